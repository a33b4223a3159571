// The runs, the timeline and the charts of a playtest.
#include "engine/words.h"
#include "kits/idle/bots/trial.h"

#include <stdlib.h>

enum { MAX_ROWS = 80, MAX_LINES = 8, MAX_MARKS = 12 };

typedef struct {
    const char *id, *name, *kind;
    int64_t shown, used, count; // ticks are -1 for never
    int place;
} moment;

static int by_time(const void *left, const void *right) {
    const moment *a = left, *b = right;
    if (a->shown != b->shown) return (uint64_t)a->shown < (uint64_t)b->shown ? -1 : 1;
    if (a->used != b->used) return (uint64_t)a->used < (uint64_t)b->used ? -1 : 1;
    return a->place - b->place;
}

static const char *clock_text(pl_arena *arena, int64_t tick) {
    return tick < 0 ? "never" : pl_words_clock(arena, idle_seconds(tick));
}

void idle_report_timeline(const idle_trial *trial, pl_report *report) {
    const idle_game *game = trial->game;
    const idle_playthrough *play = &trial->play;
    int count = 0, rows = 0;
    moment *moments = PL_NEW(report->arena, moment, game->resources.count + game->items.count);
    for (int r = 0; r < game->resources.count; r++, count++) {
        const idle_resource *resource = &game->resources.items[r];
        moments[count] =
            (moment){resource->id, resource->name, "resource", play->first_held[r], -1, -1, count};
    }
    for (int i = 0; i < game->items.count; i++, count++) {
        const idle_item *item = &game->items.items[i];
        moments[count] =
            (moment){item->id,       item->name,          idle_kind_names[item->kind],
                     play->shown[i], play->first_used[i], play->state->holdings[i].count,
                     count};
    }
    qsort(moments, (size_t)count, sizeof *moments, by_time);
    pl_writer *out = &report->fields;
    pl_begin_array(out, "timeline");
    pl_report_table(report, "Timeline",
                    PL_NAMES("Thing", "Kind", "Appears", "First used", "In all"));
    for (const moment *m = moments; m < moments + count; m++) {
        pl_begin_object(out, NULL);
        pl_write_text(out, "id", m->id);
        pl_write_text(out, "kind", m->kind);
        pl_write_number(out, "unlocked", m->shown < 0 ? NAN : idle_seconds(m->shown));
        pl_write_number(out, "bought", m->used < 0 ? NAN : idle_seconds(m->used));
        if (m->count >= 0) pl_write_int(out, "count", m->count);
        pl_end_object(out);
        int64_t first = m->count < 0 ? m->shown : m->used;
        if (first >= 0 || m->shown < 0) {
            pl_report_timing(report, m->kind, m->id, first < 0 ? -1 : idle_seconds(first));
        } else {
            *PL_PUSH(report->arena, report->findings) = (pl_finding){m->kind, m->id, "never used"};
        }
        if (m->count < 0 || ++rows > MAX_ROWS) continue;
        pl_report_cell(report, "%s", m->name);
        pl_report_cell(report, "%s", m->kind);
        pl_report_cell(report, "%s", clock_text(report->arena, m->shown));
        pl_report_cell(report, "%s", clock_text(report->arena, m->used));
        pl_report_cell(report, "%s", pl_words_whole(report->arena, m->count));
    }
    pl_end_array(out);
    if (rows > MAX_ROWS) pl_report_text(report, "--json lists %d more.", rows - MAX_ROWS);
}

void idle_report_runs(const idle_trial *trial, pl_report *report) {
    const idle_playthrough *play = &trial->play;
    const idle_prestige *prestige = &trial->game->prestige;
    pl_writer *out = &report->fields;
    if (!prestige->json) {
        pl_write_null(out, "prestigeRuns");
        return;
    }
    pl_arena *arena = report->arena;
    idle_reset before = {0}, last = {.tick = play->state->ticks,
                                     .earned = play->state->stocks[prestige->from].earned,
                                     .purchases = play->purchases.count};
    pl_begin_array(out, "prestigeRuns");
    pl_report_table(report, "Runs",
                    PL_NAMES("Run", "Starts", "Lasts", "Purchases", "Earned", "Points"));
    for (int i = 0; i <= play->resets.count; i++) {
        idle_reset end = i < play->resets.count ? play->resets.items[i] : last;
        pl_begin_object(out, NULL);
        pl_write_number(out, "start", idle_seconds(before.tick));
        pl_write_number(out, "seconds", idle_seconds(end.tick - before.tick));
        pl_write_int(out, "purchases", end.purchases - before.purchases);
        pl_write_number(out, "earned", end.earned);
        pl_write_number(out, "points", i < play->resets.count ? end.points : NAN);
        pl_end_object(out);
        if (i < MAX_ROWS) {
            pl_report_cell(report, "%d", i + 1);
            pl_report_cell(report, "%s", clock_text(arena, before.tick));
            pl_report_cell(report, "%s",
                           pl_words_duration(arena, idle_seconds(end.tick - before.tick)));
            pl_report_cell(report, "%d", end.purchases - before.purchases);
            pl_report_cell(report, "%s", pl_words_amount(arena, end.earned, PL_ROUND_DOWN));
            pl_report_cell(report, "%s",
                           i < play->resets.count
                               ? pl_words_amount(arena, end.points, PL_ROUND_DOWN)
                               : "none");
        }
        before = end;
    }
    pl_end_array(out);
}

typedef PL_LIST_OF(pl_series) lines;

// As many charts as it takes to keep each one readable.
static void add_charts(pl_report *report, pl_chart chart, lines all) {
    const char *title = chart.title;
    int charts = (all.count + MAX_LINES - 1) / MAX_LINES;
    for (int c = 0, first = 0; c < PL_MIN(charts, 6); c++, first += chart.series_count) {
        chart.series = all.items + first;
        chart.series_count = (all.count - first) / (charts - c);
        if (charts > 1)
            chart.title = pl_format(report->arena, "%s (%d of %d)", title, c + 1, charts);
        pl_report_chart(report, &chart);
    }
}

void idle_report_charts(const idle_trial *trial, pl_report *report) {
    const idle_game *game = trial->game;
    const idle_playthrough *play = &trial->play;
    pl_arena *arena = report->arena;
    PL_LIST_OF(pl_chart_mark) marks = {0};
    lines stocks = {0}, buildings = {0};
    double highest = 0;
    for (int r = 0; r < game->resources.count; r++) {
        if (play->first_held[r] < 0) continue;
        const double *values = play->stocks + r * IDLE_MAX_SAMPLES;
        *PL_PUSH(arena, stocks) =
            (pl_series){game->resources.items[r].name, play->times, values, play->sample_count};
        for (int s = 0; s < play->sample_count; s++) highest = fmax(highest, values[s]);
    }
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        if (play->first_used[i] < 0) continue;
        if (item->kind == IDLE_BUILDING) {
            *PL_PUSH(arena, buildings) = (pl_series){
                item->name, play->times, play->counts + i * IDLE_MAX_SAMPLES, play->sample_count};
        } else if (play->state->upgrades_bought <= MAX_MARKS) {
            *PL_PUSH(arena, marks) = (pl_chart_mark){item->name, idle_seconds(play->first_used[i])};
        }
    }
    pl_chart chart = {PL_CHART_LINES,
                      "Stocks",
                      "Time",
                      "Held",
                      .x_is_seconds = true,
                      .y_is_logarithmic = highest > 5000};
    add_charts(report, chart, stocks);
    chart = (pl_chart){
        PL_CHART_LINES,       "Buildings and upgrades", "Time", "Owned", .x_is_seconds = true,
        .marks = marks.items, .mark_count = marks.count};
    add_charts(report, chart, buildings);
}
