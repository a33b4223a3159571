// What is wrong with a game: the place, the cause and the fix. One mistake gives one problem.
#pragma once

#include "content/source.h"

typedef struct pl_json pl_json;
typedef struct pl_writer pl_writer;

typedef enum { PL_ERROR, PL_WARNING, PL_NOTE } pl_severity;

typedef struct {
    const char *file; // NULL: the game as a whole
    pl_span span;     // span.source is NULL for a whole file
} pl_place;

typedef struct {
    pl_severity severity;
    const char *code; // stable and kebab-case, such as "unknown-id"
    pl_place place;
    const char *message, *fix;
} pl_problem;

// `pl_problems problems = {.arena = arena};`
typedef struct {
    pl_arena *arena;
    const char *game_name; // stands for a place without a file
    PL_LIST_OF(pl_problem) list;
    int errors, warnings; // also those past the most that are listed
    bool latest_is_unlisted;
    int values_read; // by pl_json_read, whose limit holds for all of a game's files together
} pl_problems;

pl_place pl_at(const pl_json *value);      // NULL gives the game as a whole
pl_place pl_at_key(const pl_json *member); // its key, or the value if it has none
pl_place pl_at_field(const pl_json *object, const char *key); // that value, or else the object
pl_place pl_at_file(const char *path);

// Messages start in lower case, name the thing, and end without a full stop. Give each a fix:
//   pl_error(problems, "bad-ratio", pl_at(node), "\"%s\" gets cheaper with each copy", id);
//   pl_fix(problems, "write 1 or more");
void pl_error(pl_problems *problems, const char *code, pl_place place, const char *format, ...)
    PL_PRINTF(4);
void pl_warning(pl_problems *problems, const char *code, pl_place place, const char *format, ...)
    PL_PRINTF(4);
void pl_note(pl_problems *problems, const char *code, pl_place place, const char *format, ...)
    PL_PRINTF(4);
void pl_fix(pl_problems *problems, const char *format, ...) PL_PRINTF(2); // of the latest problem

// If a problem of that severity would not be listed, counts it and gives true, so that the caller
// need not word it.
bool pl_problems_count_unlisted(pl_problems *problems, pl_severity severity);
// Whether more problems would still be listed. Costly searches for a fix can stop when not.
bool pl_problems_have_room(const pl_problems *problems);
void pl_problems_sort(pl_problems *problems); // by file and position
const pl_problem *pl_problems_find(const pl_problems *problems, const char *code);
int pl_problem_line(const pl_problem *problem);
int pl_problem_column(const pl_problem *problem);

// As a compiler prints them, with the line quoted. Without colour, this is the fix list for a chat.
void pl_problems_print(const pl_problems *problems, pl_buf *out, bool colour);
// What `check --json` prints.
void pl_problems_write(const pl_problems *problems, const char *kit, pl_writer *out);
