// Real players beside the bot, for the game last checked, which has no errors.
#include "engine/words.h"
#include "playtest/players.h"
#include "wasm/studio.h"

static void write_share(pl_writer *out, const char *key, pl_share share) {
    pl_begin_object(out, key);
    pl_write_int(out, "count", share.count);
    pl_write_int(out, "total", share.total);
    pl_write_rounded(out, "low", share.low);
    pl_write_rounded(out, "high", share.high);
    pl_end_object(out);
}

static void write_rows(pl_writer *out, const char *key, pl_compared_list rows) {
    pl_begin_array(out, key);
    for (int i = 0; i < rows.count; i++) {
        const pl_compared *row = &rows.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", row->kind);
        pl_write_text(out, "name", row->name);
        write_share(out, "people", row->people);
        write_share(out, "bot", row->bot);
        pl_write_text(out, "botTime",
                      row->bot_seconds < 0 ? NULL
                                           : pl_words_clock(out->buf.arena, row->bot_seconds));
        pl_write_bool(out, "partsMost", row->parts_most);
        pl_end_object(out);
    }
    pl_end_array(out);
}

// Takes the hub's counts, the levels of the bot's report, and perhaps its replay.
PL_EXPORT("compare_players") const pl_bytes *pl_studio_compare_players(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_comparison found =
        pl_compare_players(arena, pl_studio_game, pl_json_parse(arena, pl_bridge_bytes(0)),
                           pl_bridge_text(2), pl_json_parse(arena, pl_bridge_bytes(1)));
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_int(&out, "starts", found.starts);
    pl_write_text(&out, "headline", found.headline);
    write_rows(&out, "levels", found.levels);
    write_rows(&out, "milestones", found.milestones);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}
