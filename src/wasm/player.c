// A page's module: one kit, without its bots. PL_KIT names it.
#include "wasm/player.h"

#include "engine/frame.h"
#include "engine/milestones.h"
#include "engine/words/phrases.h"

extern const pl_kit PL_KIT;

static pl_arena game_arena, frame_arena, event_arena;
static pl_game *game;
static pl_events events = {.arena = &event_arena};
static pl_buf sprites;
static int loads;

static void forget_events(void) {
    pl_arena_reset(&event_arena);
    events = (pl_events){.arena = &event_arena};
}

// Replies with the problems, if the game has errors.
PL_EXPORT("open") const pl_bytes *pl_player_open(bool single) {
    static const pl_kit *const kits[] = {&PL_KIT, NULL};
    pl_buf problems = {.arena = pl_bridge_begin()};
    game = pl_bridge_load(&game_arena, single, (pl_load_options){kits, .quick = true});
    if (game->content) return NULL;
    pl_problems_print(&game->problems, &problems, false);
    return pl_bridge_reply_text(pl_buf_string(&problems));
}

static uint64_t staged_seed(void) {
    uint64_t seed = 1;
    return pl_parse_u64(pl_bridge_text(0), &seed) ? seed : 1;
}

// Takes the seed and perhaps a level. Replies with why not.
PL_EXPORT("begin") const pl_bytes *pl_player_begin(bool sandbox, int hub_version) {
    pl_arena *arena = pl_bridge_begin();
    const char *at = pl_bridge_text(1) ? pl_text_copy(&game_arena, pl_bridge_text(1)) : NULL;
    pl_player_session = pl_session_new(game, &(pl_start){staged_seed(), at, sandbox});
    if (!pl_player_session) {
        return pl_bridge_reply_text(
            PL_SAY(pl_words_of(game, arena), PL_SAY_NO_LEVEL, {"word", at}));
    }
    pl_player_session->events = &events;
    pl_session_note_version(pl_player_session, hub_version);
    return NULL;
}

PL_EXPORT("restart") void pl_player_restart(void) {
    pl_bridge_begin();
    pl_session_restart(pl_player_session, staged_seed());
    forget_events();
}

// Replies with the refusal.
PL_EXPORT("input") const pl_bytes *pl_player_input(void) {
    pl_bridge_begin();
    return pl_bridge_reply_text(pl_session_input(pl_player_session, pl_bridge_text(0)));
}

static const char *refuse_watcher(pl_session *session, const char *line) {
    (void)session, (void)line;
    return PL_SAY(pl_words_of(game, &event_arena), PL_SAY_ONLY_WATCHING);
}

// The same for one who watches a replay: the view may change, and the game may not.
PL_EXPORT("look") const pl_bytes *pl_player_look(void) {
    pl_player_session->forward = refuse_watcher;
    const pl_bytes *refusal = pl_player_input();
    pl_player_session->forward = NULL;
    return refusal;
}

PL_EXPORT("elapse") void pl_player_elapse(double seconds, bool away) {
    if (PL_KIT.paused && PL_KIT.paused(pl_player_session)) return;
    pl_session_elapse(pl_player_session, seconds, away);
}

PL_EXPORT("run") const pl_bytes *pl_player_run(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = {.buf = {.arena = arena}};
    pl_player_session->events = NULL;
    pl_refusals refused = pl_session_run(pl_player_session, arena, pl_bridge_bytes(0));
    pl_player_session->events = &events;
    pl_session_write_result(pl_player_session, refused, &out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

PL_EXPORT("save") const pl_bytes *pl_player_save(void) {
    pl_writer out = {.buf = {.arena = pl_bridge_begin()}};
    pl_session_save(pl_player_session, &out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

// Replies with why not.
PL_EXPORT("load") const pl_bytes *pl_player_load(void) {
    pl_arena *arena = pl_bridge_begin();
    loads++;
    return pl_bridge_reply_text(pl_session_load(pl_player_session, arena, pl_bridge_bytes(0)));
}

// Replies with the result and the script that earned it, if there is one that counts.
PL_EXPORT("score") const pl_bytes *pl_player_score(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_score score = {0};
    if (!PL_KIT.score || !PL_KIT.score(pl_player_session->state, &score)) return NULL;
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_number(&out, "score", score.value);
    pl_write_text(&out, "script", pl_session_score_script(pl_player_session, arena));
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

// Replies with the events that hold now. What a loaded save brings did not just happen, so it also
// says how many have been loaded.
PL_EXPORT("milestones") const pl_bytes *pl_player_milestones(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_milestones all = pl_milestones_of(pl_player_session, arena);
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_int(&out, "loads", loads);
    pl_begin_array(&out, "events");
    for (int i = 0; i < all.list.count; i++) {
        const pl_milestone *milestone = &all.list.items[i];
        if (milestone->status != PL_PLAYING)
            pl_write_text(&out, NULL, pl_milestone_event(arena, milestone, milestone->status));
    }
    pl_end_array(&out);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

// The frame, its sprites and its scene stay in memory until the next frame.
PL_EXPORT("frame")
const pl_bytes *pl_player_frame(int width, int height, double seconds, bool reduced_motion,
                                bool high_contrast, bool touch, bool on_hub) {
    pl_screen screen = {width, height, seconds, reduced_motion, high_contrast, touch, on_hub};
    pl_arena_reset(&frame_arena);
    pl_writer out = {.buf = {.arena = &frame_arena}};
    sprites = (pl_buf){.arena = &frame_arena};
    const pl_ui *ui = pl_ui_build_for(pl_player_session, &frame_arena, &screen);
    pl_frame_write(ui, &events, &out, &sprites);
    forget_events();
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

PL_EXPORT("sprites") const pl_bytes *pl_player_sprites(void) {
    return pl_bridge_reply(pl_buf_bytes(&sprites));
}
