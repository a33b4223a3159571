// Problems as a compiler prints them, and as JSON.
#include "content/writer.h"

enum { SHOWN_BEFORE = 60, SHOWN_AFTER = 60 };

static const char *const severities[] = {"error", "warning", "note"};
static const char *const colours[] = {"\33[1;31m", "\33[1;33m", "\33[1;36m"};

static const char *file_of(const pl_problems *problems, const pl_problem *problem) {
    if (problem->place.file) return problem->place.file;
    return problems->game_name ? problems->game_name : "game";
}

static bool continues(const char *byte) {
    return (*byte & 0xc0) == 0x80;
}

// Gives how many characters it added.
static int add_visible(pl_buf *out, const char *from, const char *to) {
    int width = 0;
    for (; from < to; from++) {
        pl_buf_char(out, (uint8_t)*from < ' ' || *from == 0x7f ? ' ' : *from);
        width += !continues(from);
    }
    return width;
}

// A long line is cut to the stretch around the place.
static void quote_line(const pl_problem *problem, pl_buf *out, bool colour) {
    const pl_span *span = &problem->place.span;
    int number = pl_problem_line(problem);
    pl_bytes line = pl_source_line_text(span->source, number);
    const char *end = line.data + line.size;
    const char *start = PL_MIN(span->source->text + span->start, end);
    const char *from = start - PL_MIN(start - line.data, SHOWN_BEFORE);
    const char *to = start + PL_MIN(end - start, SHOWN_AFTER);
    if (line.size <= SHOWN_BEFORE + SHOWN_AFTER) from = line.data, to = end;
    while (from < start && continues(from)) from++;
    while (to < end && continues(to)) to++;
    const char *stop = PL_CLAMP(span->source->text + span->end, start, to);

    pl_buf_format(out, "%5d | %s", number, from > line.data ? "…" : "");
    int before = add_visible(out, from, start) + (from > line.data);
    int width = add_visible(out, start, stop);
    add_visible(out, stop, to);
    pl_buf_format(out, "%s\n      | ", to < end ? "…" : "");
    pl_buf_repeat(out, ' ', before);
    pl_buf_format(out, "%s^", colour ? colours[problem->severity] : "");
    pl_buf_repeat(out, '~', width - 1);
    pl_buf_text(out, colour ? "\33[0m\n" : "\n");
}

static int count_unlisted(const pl_problems *problems) {
    int unlisted = problems->errors + problems->warnings;
    for (int i = 0; i < problems->list.count; i++) {
        unlisted -= problems->list.items[i].severity != PL_NOTE;
    }
    return unlisted;
}

void pl_problems_print(const pl_problems *problems, pl_buf *out, bool colour) {
    const char *bold = colour ? "\33[1m" : "", *plain = colour ? "\33[0m" : "";
    for (int i = 0; i < problems->list.count; i++) {
        const pl_problem *problem = &problems->list.items[i];
        pl_bytes file = pl_bytes_of(file_of(problems, problem));
        pl_buf_text(out, bold);
        add_visible(out, file.data, file.data + file.size);
        if (problem->place.span.source) {
            pl_buf_format(out, ":%d:%d", pl_problem_line(problem), pl_problem_column(problem));
        }
        pl_buf_format(out, ": %s%s:%s %s [%s]\n", colour ? colours[problem->severity] : "",
                      severities[problem->severity], plain, problem->message, problem->code);
        if (problem->place.span.source) quote_line(problem, out, colour);
        if (problem->fix) pl_buf_format(out, "  %sfix:%s %s\n", bold, plain, problem->fix);
    }
    int unlisted = count_unlisted(problems);
    if (unlisted > 0) pl_buf_format(out, "…and %d more. Mend these, then check again.\n", unlisted);
}

void pl_problems_write(const pl_problems *problems, const char *kit, pl_writer *out) {
    pl_begin_object(out, NULL);
    pl_write_bool(out, "ok", problems->errors == 0);
    pl_write_text(out, "kit", kit);
    pl_begin_array(out, "problems");
    for (int i = 0; i < problems->list.count; i++) {
        const pl_problem *problem = &problems->list.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "severity", severities[problem->severity]);
        pl_write_text(out, "code", problem->code);
        pl_write_text(out, "file", file_of(problems, problem));
        pl_write_int(out, "line", pl_problem_line(problem));
        pl_write_int(out, "column", pl_problem_column(problem));
        const pl_span *span = &problem->place.span;
        if (span->source) {
            pl_write_int(out, "endLine", pl_source_line(span->source, span->end));
            pl_write_int(out, "endColumn", pl_source_column(span->source, span->end));
        }
        pl_write_text(out, "message", problem->message);
        pl_write_text(out, "fix", problem->fix ? problem->fix : "");
        pl_end_object(out);
    }
    pl_end_array(out);
    if (count_unlisted(problems) > 0) pl_write_int(out, "unlisted", count_unlisted(problems));
    pl_end_object(out);
}
