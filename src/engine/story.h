// Achievements, story events and endings, for any kit. The kit names the counters that their
// conditions read (engine/condition.h) and the effects that they can have.
#pragma once

#include "engine/command.h"
#include "engine/condition.h"
#include "engine/saved.h"

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture; // after linking, the picture is an asset name
    bool hidden;
    pl_condition *when;
    const void *effect; // the kit's own struct, or NULL
} pl_achievement;

// A plain number in a kit with one currency, and amounts by id in one with several.
typedef struct {
    double number;
    pl_amounts amounts;
} pl_cost;

typedef struct {
    const pl_json *json;
    const char *id, *label;
    pl_cost cost;
    const void *effect;
    int index; // among all choices
    int first; // the first choice with this id, which is the one that conditions know
    int event;
} pl_choice;

typedef struct {
    const pl_json *json;
    const char *id, *title, *text, *picture;
    pl_condition *when;
    double every; // 0: it comes once
    PL_LIST_OF(pl_choice) choices;
} pl_story_event;

typedef struct {
    const pl_json *json;
    const char *id, *title, *message, *picture;
    pl_condition *when;
} pl_ending;

typedef struct {
    const pl_counters *counters;
    int64_t (*now)(const void *state); // game time, in the kit's smallest steps
    int64_t steps_per_unit;            // of an event's `every`
    bool (*can_pay)(const void *state, const pl_cost *cost);
    void (*pay)(void *state, const pl_cost *cost);
    // Called once it is noted in the story's state, from which a lasting effect can be worked out.
    void (*apply)(void *state, const void *effect);
    const char *(*say_cost)(pl_words words, const void *state, const pl_cost *cost);
    const char *(*say_effect)(pl_words words, const void *state, const void *effect);
} pl_story_rules;

// The kit loads the three lists, with the tables of engine/story/tables.h.
typedef struct {
    PL_LIST_OF(pl_achievement) achievements;
    PL_LIST_OF(pl_story_event) events;
    PL_LIST_OF(pl_ending) endings;
    PL_LIST_OF(pl_choice *) choices; // of all events
    const pl_story_rules *rules;
    int size; // things and terms in all: what one review costs
} pl_story;

// After pl_load_resolve.
void pl_story_link(pl_loader *loader, pl_story *story, const pl_story_rules *rules);
void pl_story_assets(const pl_story *story, pl_arena *arena, pl_texts *names);
bool pl_cost_is_free(const pl_cost *cost);

// What the kit knows of how far a game can get. Both err towards yes.
typedef struct {
    void *context;
    pl_term_test *can_hold; // for the kit's own counters
    bool (*can_ever_pay)(void *context, const pl_cost *cost);
} pl_story_reach;
// Warns of an achievement, event or ending that can never come, and of an event with no way out.
void pl_story_check(pl_loader *loader, const pl_story *story, const pl_story_reach *reach);

typedef struct {
    int64_t times; // that it has come
    int64_t due;   // of one that comes by chance, while its condition holds; else 0
} pl_event_record;

struct pl_story_state {
    const pl_story *story;
    uint64_t seed;
    int *achieved; // by achievement: its place among those earned, from 1; or 0
    int achieved_count;
    pl_event_record *events;
    int64_t *taken;     // by choice: how often
    bool *chosen;       // by `first` choice
    int waiting;        // the event that waits for an answer, or -1
    const char *ending; // the message of the one that held at the win, or NULL
    uint32_t serial;    // counts changes; no part of the save
};

void pl_story_start(pl_arena *arena, const pl_story *story, uint64_t seed, pl_story_state *state);
void pl_story_copy(pl_story_state *to, const pl_story_state *from);
// The kit saves it as PL_SAVED_OBJECT("story", story, pl_story_rows, .sparse = true), and mends it.
extern const pl_saved pl_story_rows[];
void pl_story_mend(pl_story_state *story, uint64_t seed);
// `achievements` and `event`, in what `run` prints.
void pl_story_describe(const pl_story_state *story, pl_writer *out);
// The first alone, for a kit that has events of another kind too.
void pl_story_describe_achievements(const pl_story_state *story, pl_writer *out);

// Earns what is due, and brings on an event. The kit calls it at the start, after each command, and
// at the very step of time at which a condition changes or pl_story_next_due comes, so that time
// away equals time watched. `visit` may be NULL; it gets the terms that are worth watching.
void pl_story_review(pl_story_state *story, void *state, pl_term_visitor *visit, void *context);
int64_t pl_story_next_due(const pl_story_state *story); // INT64_MAX: nothing is
// At the win: settles which ending is shown. pl_story_ending then gives it, or NULL.
void pl_story_end(pl_story_state *story, const void *state);
const pl_ending *pl_story_ending(const pl_story_state *story);

// How many answers the waiting event takes: 0 if none waits, and 1 if it has no choices.
int pl_story_answers(const pl_story_state *story);
bool pl_story_can_choose(const pl_story_state *story, const void *state, int answer); // from 0
void pl_story_choose(pl_story_state *story, void *state, int answer);
// The body of the kit's `choose N`.
const char *pl_story_command(pl_story_state *story, void *state, const pl_command *command,
                             pl_turn *turn);
#define PL_CHOOSE_VERB(function, ...)                                                              \
    {                                                                                              \
        "choose", "N", "Answers the event that is waiting, with its Nth choice.", function,        \
            __VA_ARGS__                                                                            \
    }
