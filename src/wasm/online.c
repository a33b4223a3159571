// The exports for online play (web/player/online.ts). Only a kit that has it may be asked.
#include "engine/online/page.h"
#include "wasm/player.h"

static const pl_online_page *page(void) {
    return pl_player_session->game->kit->online->page;
}

// Takes the game's address on the hub.
PL_EXPORT("online_open") void pl_player_online_open(void) {
    pl_bridge_begin();
    page()->open(pl_player_session, pl_bridge_text(0));
}

PL_EXPORT("online_enter") void pl_player_online_enter(void) {
    page()->enter(pl_player_session);
}

// Leaves a new offline game.
PL_EXPORT("online_close") void pl_player_online_close(void) {
    page()->close(pl_player_session);
    pl_session_restart(pl_player_session, 1);
}

PL_EXPORT("online_link") void pl_player_online_link(bool has_account, bool is_cut_off) {
    page()->set_link(pl_player_session,
                     (pl_online_link){.has_account = has_account, .is_cut_off = is_cut_off});
}

PL_EXPORT("online_unsent") const pl_bytes *pl_player_online_unsent(void) {
    pl_bridge_begin();
    return pl_bridge_reply_text(page()->unsent(pl_player_session));
}

PL_EXPORT("online_is_watching") bool pl_player_online_is_watching(void) {
    return page()->is_watching(pl_player_session);
}

// Replies with the request to make, if there is one.
PL_EXPORT("online_next") const pl_bytes *pl_player_online_next(double seconds) {
    pl_writer out = {.buf = {.arena = pl_bridge_begin()}};
    if (!page()->next(pl_player_session, seconds, &out)) return NULL;
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

// Takes the answer's body.
PL_EXPORT("online_answer") void pl_player_online_answer(int status) {
    pl_bridge_begin();
    page()->answer(pl_player_session, status, pl_bridge_bytes(0));
}
