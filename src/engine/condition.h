// Conditions: "these counters have reached these values", with `any`, `not`, `achievements` and
// `choices` in every kit.
//
// A kit's condition is a struct that begins with a pl_condition, and goes on with a member for each
// counter. Its schema table has a row for each counter, then PL_CONDITION_ROWS, then any rows that
// are no counters. A counter is known by the place of its row, and the row's type says what it
// asks:
//
//   a number              the counter has reached it
//   true                  the counter is at least 1
//   an id or a name       the counter is at least 1 for that subject; a list asks it of each
//   a map                 for each subject, the counter has reached that number
//   text                  the kit's own `holds` reads the term's `json`
#pragma once

#include "content/loader.h"
#include "engine/words.h"

typedef struct pl_story_state pl_story_state;
typedef struct pl_counters pl_counters;

enum { PL_COUNTER_ACHIEVEMENT = -1, PL_COUNTER_CHOICE = -2 };

typedef struct {
    int counter;
    int subject; // a place in the row's target or names; else -1
    double value;
    const pl_json *json; // where it is written
} pl_term;
typedef PL_LIST_OF(pl_term) pl_terms;

typedef struct pl_condition {
    const pl_json *json; // NULL: there is none, and it holds
    PL_LIST_OF(struct pl_condition *) any;
    struct pl_condition *negated;
    pl_ints achievements, choices;
    // Set by pl_condition_link. All terms must hold; they are in written order.
    const pl_counters *counters;
    pl_terms terms;
} pl_condition;

// What a kit's conditions can read.
struct pl_counters {
    const pl_table *table;
    double (*measure)(const void *state, int counter, int subject);
    // For a kit with counters that are not "at least". Optional.
    bool (*holds)(const void *state, const pl_term *term);
    // The term for a player, to stand in a list: "20 visitors".
    const char *(*say)(pl_words words, const void *state, const pl_term *term);
    const pl_story_state *(*story)(const void *state);
};

// clang-format off
#define PL_CONDITION_ROWS(own_table) \
    {"any", PL_LIST, offsetof(pl_condition, any), .min = PL_INCLUSIVE(1), .example = "[{}]", \
     .item = &(const pl_field){.type = PL_OBJECT, .table = &(own_table), .boxed = true}, \
     .help = "At least one of these conditions is true."}, \
    {"not", PL_OBJECT, offsetof(pl_condition, negated), .table = &(own_table), .boxed = true, \
     .example = "{}", .help = "This condition is false."}, \
    {"achievements", PL_LIST, offsetof(pl_condition, achievements), .one_or_many = true, \
     .item = &(const pl_field){.type = PL_REF, .target = "achievement"}, \
     .help = "These achievements are earned."}, \
    {"choices", PL_LIST, offsetof(pl_condition, choices), .one_or_many = true, \
     .item = &(const pl_field){.type = PL_REF, .target = "choice"}, \
     .help = "These choices were made in events."}
// clang-format on

// After pl_load_resolve. It takes NULL, as the others do. Gives how many terms there are in all.
int pl_condition_link(pl_arena *arena, const pl_counters *counters, pl_condition *condition);

bool pl_condition_holds(const pl_condition *condition, const void *state);
bool pl_term_holds(const pl_counters *counters, const pl_term *term, const void *state);

// As pl_condition_holds, and visits enough terms that the answer stands while they stay as they
// are.
typedef void pl_term_visitor(void *context, const pl_term *term, bool holds);
bool pl_condition_explain(const pl_condition *condition, const void *state, pl_term_visitor *visit,
                          void *context);

// Whether it can ever hold, given which terms can. It errs towards yes.
typedef bool pl_term_test(void *context, const pl_term *term);
bool pl_condition_can_hold(const pl_condition *condition, pl_term_test *can_hold, void *context);

// How much of it is done, from 0 to 1.
double pl_condition_progress(const pl_condition *condition, const void *state);
const char *pl_condition_say(pl_words words, const pl_condition *condition, const void *state);
