// Real players beside the bot, for the game last checked, which has no errors.
#include "playtest/players.h"
#include "wasm/studio.h"

// Takes the hub's counts, the levels of the bot's report, and perhaps its replay.
PL_EXPORT("compare_players") const pl_bytes *pl_studio_compare_players(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_comparison found =
        pl_compare_players(arena, pl_studio_game, pl_json_parse(arena, pl_bridge_bytes(0)),
                           pl_bridge_text(2), pl_json_parse(arena, pl_bridge_bytes(1)));
    pl_writer out = {.buf = {.arena = arena}};
    pl_comparison_write(&found, &out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}
