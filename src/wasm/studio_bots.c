// Playtesting, tuning and adding stops to the game last checked, which has no errors.
#include "authoring/forms/diagram.h"
#include "kits/registry.h"
#include "playtest/generate.h"
#include "playtest/players.h"
#include "playtest/playtest.h"
#include "wasm/studio.h"

__attribute__((import_module("env"), import_name("progress"))) void
pl_studio_tell(const pl_bytes *text);

static void tell_progress(const char *text) {
    pl_bytes bytes = pl_bytes_of(text ? text : "");
    pl_studio_tell(&bytes);
}

// web/studio/sharing.ts is the other side of these, and explains them.
#define IMPORT(name) __attribute__((import_module("env"), import_name(name)))
IMPORT("beginRound") int pl_studio_begin_round(void);
IMPORT("rank") int pl_studio_rank(void);
IMPORT("giveResult") void pl_studio_give_result(int job, const pl_bytes *result);
IMPORT("endRound") void pl_studio_end_round(void);
IMPORT("resultSize") size_t pl_studio_result_size(int job);
IMPORT("takeResult") void pl_studio_take_result(int job, const pl_bytes *room);

static void share(pl_arena *arena, int count, pl_giving_job *job, void *context,
                  pl_bytes *results) {
    int workers = pl_studio_begin_round();
    for (int i = pl_studio_rank(); workers > 0 && i < count; i += workers) {
        pl_arena scratch = {0};
        pl_bytes result = job(context, i, &scratch);
        pl_studio_give_result(i, &result);
        pl_arena_free(&scratch);
    }
    pl_studio_end_round();
    for (int i = 0; i < count; i++) {
        size_t size = pl_studio_result_size(i);
        results[i] = (pl_bytes){pl_alloc(arena, 1, size), size};
        pl_studio_take_result(i, &results[i]);
    }
}

static pl_playtest_options usual_options(void) {
    return (pl_playtest_options){
        .seed = 1, .workers = {.threads = 1, .progress = tell_progress, .share = share}};
}

static void write_suggestion(pl_writer *out, pl_arena *arena, const pl_report *report) {
    if (!report->suggestion.object) return;
    const pl_json *object = report->suggestion.object;
    pl_change change = {.object = object,
                        .key = report->suggestion.key,
                        .from = pl_json_number(pl_json_get(object, report->suggestion.key), 0),
                        .to = report->suggestion.value,
                        .what = report->suggestion.label};
    pl_begin_object(out, "suggestion");
    pl_write_text(out, "label", report->suggestion.label);
    pl_studio_write_rewrites(out, pl_apply_changes(arena, pl_studio_game, &change, 1));
    pl_end_object(out);
}

// Takes a bot's name, or none.
PL_EXPORT("playtest") const pl_bytes *pl_studio_playtest(void) {
    pl_arena *arena = pl_bridge_begin();
    const pl_game *game = pl_studio_game;
    pl_playtest_options options = usual_options();
    options.bot = pl_bridge_text(0);
    options.wants_replay = options.wants_charts = true;
    const pl_report *report = pl_playtest(arena, pl_tools_named(game->kit->name), game, &options);
    pl_buf html = {.arena = arena}, text = {.arena = arena};
    if (!report->mistake) {
        pl_report_html(report, game, &html);
        pl_report_print(report, game, &text, false);
    }
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_text(&out, "verdict", report->verdict);
    pl_write_bool(&out, "fair", report->fair);
    pl_write_text(&out, "headline", report->mistake ? report->mistake : report->headline);
    pl_write_text(&out, "replay", report->replay);
    pl_write_text(&out, "html", pl_buf_string(&html));
    pl_write_text(&out, "text", pl_buf_string(&text));
    write_suggestion(&out, arena, report);
    pl_describe_findings(report, &out);
    pl_write_bots_levels(report, "levels", &out);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

// Takes a target's name, and perhaps its value.
PL_EXPORT("tune") const pl_bytes *pl_studio_tune(void) {
    pl_arena *arena = pl_bridge_begin();
    const pl_game *game = pl_studio_game;
    pl_tune_options options = {usual_options(), pl_bridge_text(0), pl_bridge_text(1)};
    const pl_tune_result *result = pl_tune(arena, pl_tools_named(game->kit->name), game, &options);
    const pl_tuning *tuning = &result->tuning;
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_text(&out, "failure", tuning->mistake ? tuning->mistake : tuning->failure);
    pl_begin_array(&out, "notes");
    for (int i = 0; i < tuning->notes.count; i++) pl_write_text(&out, NULL, tuning->notes.items[i]);
    pl_end_array(&out);
    pl_studio_write_rewrites(&out, result->rewrites);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

PL_EXPORT("generate") const pl_bytes *pl_studio_generate(int count, uint32_t seed) {
    pl_arena *arena = pl_bridge_begin();
    const pl_game *game = pl_studio_game;
    const pl_generate_result *result =
        pl_generate(arena, pl_tools_named(game->kit->name), game,
                    &(pl_generate_options){count, seed, usual_options().workers});
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_generate_write(result, game, &out);
    pl_write_text(&out, "failure", result->mistake ? result->mistake : result->generation.failure);
    pl_studio_write_rewrites(&out, result->rewrites);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}
