// Commands: the one door into the rules, for players, scripts and bots alike.
#pragma once

#include "content/things.h"
#include "engine/words.h"

enum { PL_MAX_WORDS = 24 };

// One line of a script, split at spaces. Double quotes keep a word with spaces whole.
typedef struct {
    const char *verb;
    const char *args[PL_MAX_WORDS]; // NULL past the last
    int count;
} pl_command;

typedef struct pl_events pl_events;

// What a command may use beside the state.
typedef struct {
    pl_arena *arena;   // lives until the next command: for reasons and scratch work
    pl_events *events; // what to animate or sound; NULL when nobody is watching
    void *view;        // the kit's view state, to note what to show; NULL when nobody is watching
    bool sandbox;      // authors' commands are allowed
    int64_t work_left; // see pl_turn_spend
    bool over_budget;
    // How many of a player's inputs the command stood for, if the kit limits their pace.
    int inputs;
    pl_words words;             // for refusals
    struct pl_session *watcher; // for pl_cue_play; NULL when nobody is watching
} pl_turn;

// A kit's table of verbs ends with one that has no name.
typedef struct {
    const char *name;
    const char *usage; // "ID [N|max]": words in brackets are optional, and "…" allows any more
    const char *help;
    // NULL when done; else why it was refused, as a sentence for a player, with nothing changed.
    const char *(*apply)(void *state, const pl_command *command, pl_turn *turn);
    bool sandbox;   // only with --sandbox
    bool after_end; // allowed once the game is won or lost
} pl_verb;

// NULL, or why the line cannot be read. A blank line or a comment gives a NULL verb.
const char *pl_command_read(pl_words words, const char *line, size_t size, pl_command *command);
// The same in English.
const char *pl_command_parse(pl_arena *arena, const char *line, size_t size, pl_command *command);
const char *pl_command_quote(pl_arena *arena, const char *word); // in quotes if it needs them

const char *pl_quoted_choices(pl_words words, pl_texts names); // "a", "b" or "c"

// These give NULL, or a refusal that names the argument. An absent one leaves `*value` as it is.
const char *pl_arg_int(const pl_command *command, int index, int64_t low, int64_t high,
                       int64_t *value, pl_turn *turn);
const char *pl_arg_number(const pl_command *command, int index, double low, double high,
                          double *value, pl_turn *turn);
// One of the things of `target` by its id, or one of `names`. A refusal suggests the nearest.
const char *pl_arg_thing(const pl_command *command, int index, const pl_things *things,
                         const char *target, int *found, pl_turn *turn);
const char *pl_arg_name(const pl_command *command, int index, const char *kind,
                        const char *const *names, int *found, pl_turn *turn);

// A command whose cost an argument decides (`wait`, `day N`) asks first, in units of about 10 ns,
// and returns the refusal if it gets one. That is what bounds the work of a replay.
const char *pl_turn_spend(pl_turn *turn, double work);
