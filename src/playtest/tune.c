#include "playtest/tune.h"

#include "base/random.h"
#include "content/suggest.h"
#include "playtest/playtest.h"
#include "playtest/targets.h"

#include <string.h>

static const pl_json *changed_value(const pl_change *change) {
    return change->key ? pl_json_get(change->object, change->key)
                       : pl_json_item(change->object, change->index);
}

static void create_file(pl_arena *arena, const pl_game *game, const pl_change *change,
                        pl_edits *edits, pl_rewrites *created) {
    const char *text =
        pl_format(arena, "{ \"%s\": %s }", change->key, pl_number_text(arena, change->to));
    if (game->given.single) {
        pl_edit_insert(arena, edits, game->packed_files,
                       pl_format(arena, "\"%s\": %s", change->file, text), true);
        return;
    }
    *PL_PUSH(arena, *created) = (pl_rewrite){
        change->file, pl_bytes_of(pl_format(arena, "%s\n", text)),
        pl_format(arena, "--- /dev/null\n+++ %s\n@@ -0,0 +1 @@\n+%s\n", change->file, text)};
}

pl_rewrites pl_apply_changes(pl_arena *arena, const pl_game *game, const pl_change *changes,
                             int count) {
    pl_edits edits = {0};
    pl_rewrites created = {0};
    for (int i = 0; i < count; i++) {
        const pl_change *change = &changes[i];
        const pl_json *value = changed_value(change);
        const char *number = pl_number_text(arena, change->to);
        if (!change->object && change->file) create_file(arena, game, change, &edits, &created);
        if (!pl_at(change->object).file || (!value && !change->key)) continue;
        if (value) {
            *PL_PUSH(arena, edits) = (pl_edit){value->span, number};
        } else {
            pl_edit_insert(arena, &edits, change->object,
                           pl_format(arena, "\"%s\": %s", change->key, number), false);
        }
        edits.items[edits.count - 1].what = change->what;
    }
    pl_rewrites rewrites = pl_edits_apply(arena, edits);
    for (int i = 0; i < created.count; i++) *PL_PUSH(arena, rewrites) = created.items[i];
    return rewrites;
}

static void confirm(const pl_kit_tools *tools, const pl_game *game, pl_tune_options options,
                    pl_tune_result *result) {
    pl_tuning *tuning = &result->tuning;
    pl_arena *arena = tuning->arena;
    if (result->rewrites.count)
        game =
            pl_game_rewritten(arena, game, result->rewrites, &(pl_load_options){.no_media = true});
    for (int i = 0; i < game->problems.list.count; i++) {
        const pl_problem *problem = &game->problems.list.items[i];
        if (problem->severity != PL_ERROR) continue;
        tuning->failure =
            pl_format(arena, "The numbers found would break the game: %s.", problem->message);
        return;
    }
    options.playtest.seed = pl_mix(options.playtest.seed + 1) >> 32;
    if (tools->confirm) tools->confirm(game, &options, tuning);
}

pl_tune_result *pl_tune(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                        const pl_tune_options *options) {
    pl_tune_result *result = PL_NEW(arena, pl_tune_result, 1);
    pl_tuning *tuning = &result->tuning;
    pl_tune_options filled = *options;
    tuning->arena = arena;
    tuning->mistake = pl_playtest_defaults(arena, tools, &filled.playtest);
    if (!tuning->mistake) tuning->mistake = pl_target_read(arena, tools, &filled);
    if (!tuning->mistake) tools->tune(game, &filled, tuning);
    if (tuning->mistake || tuning->failure) return result;
    result->rewrites = pl_apply_changes(arena, game, tuning->changes.items, tuning->changes.count);
    confirm(tools, game, filled, result);
    if (tuning->failure) result->rewrites = (pl_rewrites){0};
    return result;
}

static void print_diff(const char *diff, pl_buf *out, bool colour) {
    while (*diff) {
        int size = (int)strcspn(diff, "\n");
        bool is_header = pl_text_starts(diff, "--- ") || pl_text_starts(diff, "+++ ");
        const char *style = is_header ? "1" : *diff == '-' ? "31" : *diff == '+' ? "32" : "36";
        if (colour) pl_buf_format(out, "\33[%sm", style);
        pl_buf_format(out, "%.*s%s\n", size, diff, colour ? "\33[0m" : "");
        diff += size + (diff[size] != 0);
    }
}

void pl_tune_print(const pl_tune_result *result, pl_buf *out, bool colour) {
    const pl_tuning *tuning = &result->tuning;
    for (int i = 0; i < result->rewrites.count; i++)
        print_diff(result->rewrites.items[i].diff, out, colour);
    if (result->rewrites.count) pl_buf_char(out, '\n');
    for (int i = 0; i < tuning->notes.count; i++)
        pl_buf_format(out, "%s\n", tuning->notes.items[i]);
    if (tuning->failure) {
        pl_buf_format(out, "No value works. %s\n", tuning->failure);
    } else if (result->rewrites.count == 0) {
        pl_buf_text(out, "Nothing needs to change.\n");
    }
}

static void write_change(const pl_change *change, pl_writer *out) {
    const pl_json *value = changed_value(change);
    pl_problem at = {.place = pl_at(value ? value : change->object)};
    pl_begin_object(out, NULL);
    pl_write_text(out, "what", change->what);
    pl_write_text(out, "file", change->object ? at.place.file : change->file);
    pl_write_int(out, "line", pl_problem_line(&at));
    pl_write_text(out, "key", change->key);
    pl_write_number(out, "from", change->from);
    pl_write_number(out, "to", change->to);
    pl_end_object(out);
}

void pl_tune_write(const pl_tune_result *result, const pl_game *game, pl_writer *out) {
    const pl_tuning *tuning = &result->tuning;
    pl_begin_object(out, NULL);
    pl_write_bool(out, "ok", !tuning->failure);
    pl_write_text(out, "kit", game->kit->name);
    pl_write_text(out, "reason", tuning->failure);
    pl_begin_array(out, "changes");
    for (int i = 0; i < tuning->changes.count && !tuning->failure; i++)
        write_change(&tuning->changes.items[i], out);
    pl_end_array(out);
    pl_begin_array(out, "notes");
    for (int i = 0; i < tuning->notes.count; i++) pl_write_text(out, NULL, tuning->notes.items[i]);
    pl_end_array(out);
    pl_buf diff = {.arena = out->buf.arena};
    for (int i = 0; i < result->rewrites.count; i++)
        pl_buf_text(&diff, result->rewrites.items[i].diff);
    pl_write_text(out, "diff", pl_buf_string(&diff));
    pl_end_object(out);
}
