// The half of a kit that only authors need: bots and tuning. A built page does not carry it.
#pragma once

#include "engine/canvas.h"
#include "engine/game.h"
#include "engine/new_files.h"
#include "engine/report.h"
#include "engine/workers.h"

// Zero means the kit's default.
typedef struct {
    const char *bot; // one of the kit's; never NULL by the time a kit sees it
    const char *only;
    int runs;
    int pace;
    const char *const
        *given; // the kit's own options: a name and its value, again and again, then NULL
    uint64_t seed;
    bool wants_replay;
    bool wants_charts;  // work that only the HTML report shows is worth doing
    pl_workers workers; // threads is at least 1
} pl_playtest_options;

// An option that one kit's bots take, such as `--board`. A kit's list ends with one that has no
// name.
typedef struct {
    const char *name, *usage, *help;
} pl_option;
const char *pl_option_value(const pl_playtest_options *options,
                            const char *name); // NULL: not given

// A number in an author's file to change, or to add if the object lacks the key.
typedef struct {
    const pl_json *object; // an object with `key`, or a list with `index`
    const char *key;
    int index;
    double from, to;
    const char *what; // "stop-3: moves"
    const char *file; // without an `object`: a file to create, with `key` as its one member
} pl_change;

typedef struct {
    pl_arena *arena;
    PL_LIST_OF(pl_change) changes;
    pl_texts notes;      // what was aimed at and reached, a sentence each
    const char *failure; // why no value works
    const char *mistake; // the options make no sense: exit status 2
} pl_tuning;

// What `tune --target NAME=VALUE` can aim at. A kit's list ends with one that has no name.
// Two mean the same in every kit, and the engine reads their values: `length` is the game time in
// which the bot wins, and `deadline` the share of the time or moves allowed that it has to spare.
typedef struct {
    const char *name, *usage, *help;
    const char *same_as; // of an older name, which is accepted but not listed
    const char *unit;    // of a bare number, if not "s" or "%": "m", "d", or "x" for a factor
} pl_target;

typedef struct {
    pl_playtest_options playtest;
    const char *target;    // one of the kit's; never NULL by the time a kit sees it
    const char *value;     // NULL: the kit's default
    double seconds, spare; // the value of `length` or `deadline`; -1 if none is given
} pl_tune_options;

void pl_tuning_change(pl_tuning *tuning, const pl_change *change); // drops one that changes nothing
void pl_tuning_note(pl_tuning *tuning, const char *format, ...) PL_PRINTF(2);

// The whole number from `low` to `high` whose measure is nearest `wanted`, by bisection: the
// measure must rise with the number, or fall with it.
typedef double pl_measure(void *context, int64_t value);
int64_t pl_search(int64_t low, int64_t high, double wanted, pl_measure *measure, void *context);

double pl_round_to_digits(double number, int digits); // significant ones, as an author would write
// The value at that share of the way through the sorted values, which it sorts. 0 if there are
// none.
double pl_percentile(double *values, int count, double share);

typedef struct {
    const char *name, *help;
} pl_bot;

typedef struct {
    int count;
    uint64_t seed;
    pl_workers workers; // threads is at least 1
} pl_generate_options;

// A level that `generate` made, and how the kit's first bot fared with it on fresh seeds.
typedef struct {
    const char *id, *name;
    const char *summary; // a few words: its size and goals
    pl_new_file file;
    int runs, wins;
} pl_new_level;

typedef struct {
    pl_arena *arena;
    PL_LIST_OF(pl_new_level) levels;
    pl_texts notes;      // what to do next, a sentence each
    const char *failure; // why no fair levels were found
} pl_generation;

// What a game has while it lists no things of some kind. The values are JSON, and any may be NULL.
typedef struct {
    const char *list;
    // A setting beside that list whose default depends on it: with none listed, and with some.
    const char *setting, *with_none, *with_some;
} pl_default_things;

typedef struct {
    const pl_kit *kit;
    const pl_bot *bots;       // the default first; ends with one that has no name
    const pl_target *targets; // the default first
    void (*playtest)(const pl_game *game, const pl_playtest_options *options, pl_report *report);
    // Searches for numbers. The engine then writes them into a copy of the files, loads that, and
    // has `confirm` judge it on a seed that the search did not see.
    void (*tune)(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
    // Notes what it measured; sets `failure` if the target is missed.
    void (*confirm)(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning);
    // For `add`, both optional: a value as JSON that suits this game better than the row's
    // `example` (NULL for none), and further files. `game->content` is NULL if it has errors.
    const char *(*add_value)(const pl_game *game, pl_arena *arena, const char *kind,
                             const char *key, const char *id);
    void (*add_files)(const pl_game *game, pl_arena *arena, const char *kind, const char *id,
                      pl_new_files *files);
    // Optional, and also asked about a game with errors.
    pl_default_things (*default_things)(const pl_game *game, pl_arena *arena, const char *kind);
    // For the studio, all optional. `owner` is the object that holds a row with a direct editor, or
    // for a room the room. Only `canvas` is also asked about a game with errors.
    void (*canvas)(const pl_game *game, pl_editor editor, const pl_json *owner, pl_canvas *canvas);
    // False if no level has that floor.
    bool (*try_floor)(const pl_game *game, pl_arena *arena, const pl_json *owner,
                      const pl_playtest_options *options, pl_floor_trial *trial);
    // For any object of the game; all zero if it has no place of its own.
    pl_opening (*opening)(const pl_game *game, pl_arena *arena, const pl_json *owner);
    // Optional: makes new levels for a game, each confirmed fair.
    void (*generate)(const pl_game *game, const pl_generate_options *options,
                     pl_generation *generation);
    const pl_option *options;
    const pl_vocabulary *vocabulary;
    const char *const *phrase_help; // for each of the kit's phrases; see PL_PHRASE_HELP
} pl_kit_tools;
