#include "playtest/playtest.h"

#include "content/suggest.h"

#include <math.h>

const char *pl_playtest_defaults(pl_arena *arena, const pl_kit_tools *tools,
                                 pl_playtest_options *options) {
    options->workers.threads = PL_MAX(options->workers.threads, 1);
    pl_texts names = {0};
    for (const pl_bot *bot = tools->bots; bot->name; bot++) {
        *PL_PUSH(arena, names) = bot->name;
        if (options->bot && !pl_text_is_any_case(options->bot, bot->name)) continue;
        options->bot = bot->name;
        return NULL;
    }
    return pl_format(arena, "the %s kit has no bot \"%s\": choose %s", tools->kit->name,
                     options->bot, pl_choices_text(arena, names.items, names.count));
}

pl_report *pl_playtest(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                       const pl_playtest_options *options) {
    pl_playtest_options filled = *options;
    pl_report *report = PL_NEW(arena, pl_report, 1);
    *report = (pl_report){arena, .fields = {.buf = {.arena = arena}}};
    report->mistake = pl_playtest_defaults(arena, tools, &filled);
    if (report->mistake) return report;
    report->bot = filled.bot;
    pl_begin_object(&report->fields, NULL);
    tools->playtest(game, &filled, report);
    pl_end_object(&report->fields);
    return report;
}

void pl_wilson(int wins, int runs, double *low, double *high) {
    const double z = 1.959963984540054;
    *low = 0;
    *high = 1;
    if (runs <= 0) return;
    double n = runs, rate = wins / n, scale = 1 + z * z / n;
    double middle = (rate + z * z / (2 * n)) / scale;
    double spread = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
    if (wins > 0) *low = middle - spread;
    if (wins < runs) *high = middle + spread;
}

pl_block pl_levels_table(const pl_report *report) {
    pl_report scratch = {report->arena};
    pl_report_table(&scratch, "Levels",
                    PL_NAMES("level", "kind", "runs", "wins", "95% interval", "verdict"));
    for (int i = 0; i < report->levels.count; i++) {
        const pl_level *level = &report->levels.items[i];
        double low, high;
        pl_wilson(level->wins, level->runs, &low, &high);
        pl_report_cell(&scratch, "%s", level->name ? level->name : level->id);
        pl_report_cell(&scratch, "%s", level->kind ? level->kind : "");
        pl_report_cell(&scratch, "%d", level->runs);
        pl_report_cell(&scratch, "%.1f%%", level->runs ? 100.0 * level->wins / level->runs : 0);
        pl_report_cell(&scratch, "%.1f–%.1f%%", 100 * low, 100 * high);
        pl_report_cell(&scratch, "%s", level->verdict ? level->verdict : "");
    }
    return scratch.blocks.items[0];
}

static void write_members(const char *object, pl_writer *out) {
    const pl_json *members = object ? pl_json_parse(out->buf.arena, pl_bytes_of(object)) : NULL;
    for (int i = 0; i < pl_json_count(members); i++)
        pl_write_json(out, members->items[i].key, &members->items[i]);
}

static void write_level(const pl_level *level, pl_writer *out) {
    double low, high;
    pl_wilson(level->wins, level->runs, &low, &high);
    pl_begin_object(out, NULL);
    pl_write_text(out, "id", level->id);
    pl_write_text(out, "kind", level->kind);
    pl_write_int(out, "runs", level->runs);
    pl_write_int(out, "wins", level->wins);
    pl_write_number(out, "winRate", level->runs ? (double)level->wins / level->runs : 0);
    pl_write_number(out, "low", low);
    pl_write_number(out, "high", high);
    pl_write_text(out, "verdict", level->verdict);
    write_members(level->fields, out);
    pl_end_object(out);
}

static void write_advice(const pl_report *report, pl_writer *out) {
    pl_begin_array(out, "advice");
    for (int i = 0; i < report->advice.count; i++) {
        const pl_advice *advice = &report->advice.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "code", advice->code);
        pl_write_text(out, "file", advice->place.file);
        pl_write_int(out, "line", pl_problem_line(&(pl_problem){.place = advice->place}));
        pl_write_text(out, "message", advice->text);
        pl_end_object(out);
    }
    pl_end_array(out);
}

void pl_report_write(const pl_report *report, const pl_game *game, pl_writer *out) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "kit", game->kit->name);
    pl_write_text(out, "bot", report->bot);
    pl_write_text(out, "verdict", report->verdict);
    pl_write_text(out, "rating", pl_rating_name(report->rating));
    pl_write_text(out, "summary", report->headline);
    pl_write_number(out, "cpuSeconds", round(report->cpu_seconds * 1e6) / 1e6);
    pl_begin_array(out, "levels");
    for (int i = 0; i < report->levels.count; i++) write_level(&report->levels.items[i], out);
    pl_end_array(out);
    write_members(pl_buf_string(&report->fields.buf), out);
    write_advice(report, out);
    pl_end_object(out);
}
