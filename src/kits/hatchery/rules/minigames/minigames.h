// The six minigames. Each is a small machine in whole numbers, moved by ticks and by inputs, so
// that a page, a script and a hub all give the same score.
#pragma once

#include "base/random.h"
#include "kits/hatchery/content/content.h"

enum {
    HATCH_TICKS_PER_SECOND = 20,
    HATCH_LEAD_TICKS = 30, // "Ready…", before tick 0
    HATCH_PERFECT = 1000,  // scores, and places along a bar, run up to this
};

typedef enum { HATCH_NOTHING, HATCH_TOUCH, HATCH_MISS, HATCH_HIT, HATCH_GREAT } hatch_verdict;

// A game in progress. Each game's file says what it keeps in the members from `round` on. They come
// from saves too, so any value from -HATCH_MAX_VALUE to HATCH_MAX_VALUE must be safe.
enum { HATCH_MAX_VALUE = 1 << 21 };
typedef struct {
    const hatch_activity *activity; // NULL: no game is going on
    uint64_t seed;
    int tick;
    bool finished;
    int round, points, position, speed, held, marks;
    int pause;             // ticks until inputs count again
    hatch_verdict verdict; // of the latest input
    int verdict_tick, last_input;
} hatch_play;

typedef struct {
    const char *const *inputs; // NULL: the numbers from 1 to `cells`
    int cells;
    bool holds; // an input lasts until the next, so it counts even in a pause
    void (*begin_round)(hatch_play *play); // at the start and after each pause. Optional.
    void (*tick)(hatch_play *play);        // outside pauses. Optional.
    hatch_verdict (*input)(hatch_play *play, int input);
    int (*score)(const hatch_play *play);
} hatch_minigame_rules;

extern const hatch_minigame_rules hatch_weights_rules, hatch_balance_rules, hatch_whack_rules,
    hatch_puzzle_rules, hatch_forage_rules, hatch_shake_rules;

const hatch_minigame_rules *hatch_rules_of(const hatch_play *play);
void hatch_play_begin(hatch_play *play, const hatch_activity *activity, uint64_t seed);
void hatch_play_tick(hatch_play *play);
int hatch_play_find_input(const hatch_play *play, const char *word); // -1 if it is none
hatch_verdict hatch_play_input(hatch_play *play, int input);
int hatch_play_score(const hatch_play *play);
int hatch_play_length(const hatch_play *play); // in ticks
// The same number below `count` for the same game and `draw`.
int hatch_play_roll(const hatch_play *play, int draw, int count);
// `value` made larger by the activity's difficulty.
int hatch_play_harder(const hatch_play *play, int value);

// What a player sees of each game, for the screens and the bots.

enum { HATCH_LIFTS = 8 };
typedef struct {
    int centre, reach;
} hatch_zone;
hatch_zone hatch_weights_zone(const hatch_play *play);

enum { HATCH_LEAN_LEFT, HATCH_LEAN_RIGHT, HATCH_LEAN_STILL };
enum { HATCH_TILT_STEADY = 3000, HATCH_TILT_FALLEN = 10000 };
int hatch_balance_wind(const hatch_play *play);

enum { HATCH_HOLES = 8 };
typedef struct {
    bool is_up, is_friend;
    int number;
    int age, life; // in ticks
} hatch_visitor;
typedef struct {
    hatch_visitor at[HATCH_HOLES];
} hatch_holes;
hatch_holes hatch_whack_holes(const hatch_play *play);

enum { HATCH_LANTERNS = 9, HATCH_PUZZLES = 5 };
int hatch_puzzle_flips(int lantern); // a bit for each lantern that it switches

enum { HATCH_PATCH_COLUMNS = 5, HATCH_BUSHES = 20, HATCH_SNACKS = 4 };
int hatch_forage_digs(const hatch_play *play); // left
int hatch_forage_steps(int from, int to);
int hatch_forage_clue(const hatch_play *play, int bush); // steps from it to the food

hatch_zone hatch_shake_zone(const hatch_play *play);
