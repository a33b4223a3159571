// An online player, open for one request: locked, restored, caught up to the hub's clock and given
// their post. Nothing is done for a player between requests.
#pragma once

#include "engine/online.h"
#include "engine/session.h"
#include "hub/online/ledger.h"
#include "hub/sharing/cache.h"

typedef struct {
    hub_call *call;
    hub_ledger ledger;
    const pl_kit_online *kit;
    const pl_online_rules *rules;
    pl_session *session;
    pl_turn turn;
    int64_t catching_up_work; // left for this request, as `turn` has it for commands
    const char *holder;
    int64_t clock;   // how far the state has been played
    int64_t *booked; // of each good, what the ledger says that the state holds
    pl_buf news;     // lines that the player has not seen yet
    db_row lot;      // the one in the path, locked; NULL if there is none
} hub_player;

struct hub_action {
    // Replies or refuses. It checks before it changes anything, as what it leaves is committed
    // either way: were a refusal to undo the catching up, a player could roll its dice again. With
    // an Idempotency-Key it runs only once.
    void (*act)(hub_player *player);
    void (*finish)(hub_player *player); // adds to the answer, also on a retry. Optional.
    bool has_lot;                       // in its path
};

// The steps of an action. `row` is the stored clock, holdings, news and state, or NULL for a new
// player.
bool hub_restore_player(hub_player *player, db_row row);
void hub_deliver(hub_player *player, db_rows rows); // id, good, amount, news, result
void hub_store_player(hub_player *player, bool is_new);

// The online rules of the game in the path, or NULL after refusing.
const pl_online_rules *hub_open_online_game(hub_call *call);
const pl_online_rules *hub_rules_of(const pl_game *game); // NULL if it is not played online
bool hub_path_number(hub_call *call, const char *what, int64_t *number); // the path's second word

uint64_t hub_secret_seed(void);
void hub_catch_up(hub_player *player);
// Applies a command with fresh randomness: NULL, or the refusal.
const char *hub_apply(hub_player *player, const char *line);
// These two give false after refusing, with nothing changed.
bool hub_can_pay(hub_player *player, int good, int64_t amount);
bool hub_take(hub_player *player, int good, int64_t amount);
// Books what hub_take took.
void hub_book_taken(hub_player *player, const char *reason, const char *taker, int good,
                    int64_t amount);
