#include "content/json.h"

#include <stdlib.h>
#include <string.h>

// Errors have room of their own, so that a flood of warnings cannot hide one.
enum { MAX_LISTED = 1000, LONGEST_TEXT = 700 };

pl_place pl_at(const pl_json *value) {
    if (!value || !value->span.source || !value->span.source->path) return (pl_place){0};
    return (pl_place){value->span.source->path, value->span};
}

pl_place pl_at_key(const pl_json *member) {
    pl_place place = pl_at(member);
    if (place.file && member->key) {
        place.span.start = member->key_start;
        place.span.end = member->key_end;
    }
    return place;
}

pl_place pl_at_field(const pl_json *object, const char *key) {
    const pl_json *value = pl_json_get(object, key);
    return pl_at(value ? value : object);
}

pl_place pl_at_file(const char *path) {
    return (pl_place){.file = path};
}

// An author's text may hold line ends or a terminal's escapes.
static const char *one_safe_line(pl_arena *arena, const char *format, va_list args) {
    pl_buf text = {.arena = arena};
    pl_buf_vformat(&text, format, args);
    for (size_t i = 0; i < text.size; i++) {
        if ((uint8_t)text.data[i] < ' ' || text.data[i] == 0x7f) text.data[i] = ' ';
    }
    return pl_text_clip(arena, pl_buf_string(&text), LONGEST_TEXT);
}

bool pl_problems_count_unlisted(pl_problems *problems, pl_severity severity) {
    int rivals = severity == PL_ERROR ? problems->errors : problems->list.count;
    problems->latest_is_unlisted = rivals >= MAX_LISTED;
    if (!problems->latest_is_unlisted) return false;
    problems->errors += severity == PL_ERROR;
    problems->warnings += severity == PL_WARNING;
    return true;
}

static void add(pl_problems *problems, pl_problem problem, const char *format, va_list args) {
    if (pl_problems_count_unlisted(problems, problem.severity)) return;
    problems->errors += problem.severity == PL_ERROR;
    problems->warnings += problem.severity == PL_WARNING;
    problem.message = one_safe_line(problems->arena, format, args);
    *PL_PUSH(problems->arena, problems->list) = problem;
}

#define REPORTER(name, severity)                                                                   \
    void name(pl_problems *problems, const char *code, pl_place place, const char *format, ...) {  \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        add(problems, (pl_problem){severity, code, place}, format, args);                          \
        va_end(args);                                                                              \
    }
REPORTER(pl_error, PL_ERROR)
REPORTER(pl_warning, PL_WARNING)
REPORTER(pl_note, PL_NOTE)

void pl_fix(pl_problems *problems, const char *format, ...) {
    if (problems->latest_is_unlisted || problems->list.count == 0) return;
    va_list args;
    va_start(args, format);
    problems->list.items[problems->list.count - 1].fix =
        one_safe_line(problems->arena, format, args);
    va_end(args);
}

bool pl_problems_have_room(const pl_problems *problems) {
    return problems->list.count < MAX_LISTED;
}

static int compare_places(const void *left, const void *right) {
    const pl_problem *a = left, *b = right;
    if (!a->place.file != !b->place.file) return a->place.file ? -1 : 1;
    int order = a->place.file ? strcmp(a->place.file, b->place.file) : 0;
    if (order) return order;
    if (a->place.span.start != b->place.span.start) {
        return a->place.span.start < b->place.span.start ? -1 : 1;
    }
    return a->severity != b->severity ? (int)a->severity - (int)b->severity
                                      : strcmp(a->message, b->message);
}

void pl_problems_sort(pl_problems *problems) {
    if (problems->list.count < 2) return;
    qsort(problems->list.items, (size_t)problems->list.count, sizeof(pl_problem), compare_places);
}

const pl_problem *pl_problems_find(const pl_problems *problems, const char *code) {
    for (int i = 0; i < problems->list.count; i++) {
        if (pl_text_is(problems->list.items[i].code, code)) return &problems->list.items[i];
    }
    return NULL;
}

int pl_problem_line(const pl_problem *problem) {
    const pl_span *span = &problem->place.span;
    return span->source ? pl_source_line(span->source, span->start) : 1;
}

int pl_problem_column(const pl_problem *problem) {
    const pl_span *span = &problem->place.span;
    return span->source ? pl_source_column(span->source, span->start) : 1;
}
