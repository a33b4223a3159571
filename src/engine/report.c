#include "engine/report.h"

#include "engine/words.h"

#define FORMATTED(result, arena, format)                                                           \
    va_list args;                                                                                  \
    va_start(args, format);                                                                        \
    const char *result = pl_vformat(arena, format, args); /* NOLINT(bugprone-macro-parentheses) */ \
    va_end(args)

static void add_block(pl_report *report, pl_block block) {
    block.title = pl_text_copy(report->arena, block.title);
    *PL_PUSH(report->arena, report->blocks) = block;
}

void pl_report_level(pl_report *report, const pl_level *level) {
    *PL_PUSH(report->arena, report->levels) = *level;
}

void pl_report_timing(pl_report *report, const char *kind, const char *id, double seconds) {
    pl_arena *arena = report->arena;
    bool reached = seconds >= 0;
    const char *text = reached ? pl_format(arena, "first at %s", pl_words_clock(arena, seconds))
                               : "the bot never got it";
    *PL_PUSH(arena, report->findings) = (pl_finding){kind, id, text, !reached};
}

void pl_report_text(pl_report *report, const char *format, ...) {
    FORMATTED(text, report->arena, format);
    add_block(report, (pl_block){PL_BLOCK_TEXT, .text = text});
}

void pl_report_fact(pl_report *report, const char *label, const char *format, ...) {
    FORMATTED(text, report->arena, format);
    add_block(report, (pl_block){PL_BLOCK_FACT, label, text});
}

void pl_report_warning(pl_report *report, const char *format, ...) {
    FORMATTED(text, report->arena, format);
    add_block(report, (pl_block){PL_BLOCK_WARNING, .text = text});
}

void pl_report_table(pl_report *report, const char *title, const char *const *headings) {
    pl_block table = {PL_BLOCK_TABLE, title};
    for (; headings[table.columns]; table.columns++) {
        *PL_PUSH(report->arena, table.cells) = pl_text_copy(report->arena, headings[table.columns]);
    }
    add_block(report, table);
}

void pl_report_cell(pl_report *report, const char *format, ...) {
    FORMATTED(text, report->arena, format);
    for (int i = report->blocks.count - 1; i >= 0; i--) {
        if (report->blocks.items[i].type != PL_BLOCK_TABLE) continue;
        *PL_PUSH(report->arena, report->blocks.items[i].cells) = text;
        return;
    }
}

void pl_report_chart(pl_report *report, const pl_chart *chart) {
    add_block(report, (pl_block){PL_BLOCK_CHART, chart->title,
                                 .chart = pl_copy(report->arena, chart, sizeof *chart)});
}

const char *pl_rating_name(pl_rating rating) {
    static const char *const names[] = {"fair", "too-easy", "too-hard", "unwinnable"};
    return names[rating];
}

void pl_report_advise(pl_report *report, double weight, const char *code, pl_place place,
                      const char *format, ...) {
    FORMATTED(text, report->arena, format);
    PL_PUSH(report->arena, report->advice);
    pl_advice *slot = &report->advice.items[report->advice.count - 1];
    for (; slot > report->advice.items && slot[-1].weight < weight; slot--) *slot = slot[-1];
    *slot = (pl_advice){.weight = weight, .code = code, .place = place, .text = text};
}

const char *pl_advice_place(pl_arena *arena, const pl_advice *advice) {
    if (!advice->place.file) return "";
    int line = pl_problem_line(&(pl_problem){.place = advice->place});
    return line > 0 ? pl_format(arena, "%s:%d", advice->place.file, line) : advice->place.file;
}
