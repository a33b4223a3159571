// The rules as a bot uses them. The general rules are one engine, and the fast engine is several
// more; from the same board and seeds, all of them play the same game.
#pragma once

#include "kits/match3/bots/fast/tables.h"
#include "kits/match3/rules/board/rules.h"

// Where a game stands. Only its engine can read more than the head.
typedef struct {
    int moves_left;
    bool won, stuck;
    union {
        m3_board board;
        _Alignas(16) unsigned char bits[M3_BIT_POSITION_BYTES];
    };
} m3_position;

// What a planner judges a position by.
typedef struct {
    // By goal: the layers of stone or of the cover that are left; the amulets or points still
    // wanted, which can fall below 0; or the sum of the ways down of the pieces on the board.
    int distances[M3_MAX_GOALS];
    int edge_layers;   // on squares with at most three others beside them
    int corner_layers; // with at most two
    int specials[M3_SPECIALS];
    int covers;
} m3_survey;

typedef struct m3_engine m3_engine;

// What stays the same through a game. Zero it once; it is worth keeping from game to game.
typedef struct {
    const m3_engine *engine;
    m3_board *board; // the game's board, which an engine may overwrite
    bool values_covers;
    m3_bit_tables tables;
    _Alignas(16) unsigned char layout[M3_BIT_LAYOUT_BYTES];
} m3_match;

struct m3_engine {
    const char *name;
    int columns, rows;                                    // of the largest board that it takes
    void (*load)(m3_match *match, m3_position *position); // from the match's board
    void (*store)(const m3_match *match, const m3_position *position);
    int (*list_swaps)(const m3_match *match, const m3_position *position, m3_swap *swaps);
    // The swap that `greedy` takes. Adds the number that it tried to `*tried`.
    m3_swap (*greedy)(const m3_match *match, const m3_position *position, pl_random *mind,
                      int64_t *tried);
    // A real move. As the format's own bot does, it pays after the cascade.
    void (*play)(m3_match *match, m3_position *position, m3_swap swap);
    // A swap's cascade on a copy, with other refills; nothing spreads or is shuffled.
    void (*imagine)(const m3_match *match, const m3_position *position, m3_swap swap,
                    pl_random refills, m3_position *after);
    void (*survey)(const m3_match *match, const m3_position *position, m3_survey *survey);
};

typedef enum {
    M3_FASTEST,  // the fast engine with all that this processor offers
    M3_SCALAR,   // the same without AVX-512
    M3_PORTABLE, // the same with registers of 128 bits, as WebAssembly runs it
    M3_GENERAL,
} m3_path;

extern const m3_engine m3_general_engine;
const m3_engine *m3_choose_engine(const m3_board *board, m3_path path);
static inline bool m3_only_gilds(const m3_board *board) {
    return board->goal_count == 1 && board->goals[0].type == M3_GOAL_GILD;
}

// Whether `greedy` counts cover hits: on a small board that is gilded, as the format's own bot
// does, and on a stop with goals of its own.
bool m3_values_covers(const m3_board *board, bool is_stop);
void m3_match_begin(m3_match *match, m3_board *board, m3_path path, m3_position *position);

// A piece's way down is the floor squares below it, and this for leaving the board.
enum { M3_EXIT_DISTANCE = 2 };

// `greedy` counts in hundredths of a layer of stone.
enum { M3_LAYER_WORTH = 100, M3_COVER_HIT_WORTH = 60 };

// What one unit of a goal's distance is worth to it, on a turn that begins at `distance`.
static inline int m3_worth_of(m3_goal_type goal, int distance) {
    static const int worth[M3_GOAL_TYPES] = {[M3_GOAL_GILD] = M3_LAYER_WORTH,
                                             [M3_GOAL_COLLECT] = 150,
                                             [M3_GOAL_SCORE] = 2,
                                             [M3_GOAL_BREAK] = 250,
                                             [M3_GOAL_DROP] = 400};
    bool stays_met = goal == M3_GOAL_COLLECT || goal == M3_GOAL_SCORE;
    return stays_met && distance <= 0 ? 0 : worth[goal];
}

#define M3_TRIAL_SPACING 0xd1342543de82ef95U

// Each swap that is tried has refills of its own, so the order of trying does not matter.
static inline pl_random m3_refills_for(uint64_t turn, int swap) {
    return (pl_random){turn + (uint64_t)swap * M3_TRIAL_SPACING};
}

// The place of the greatest value; among equals, one at random.
static inline int m3_pick_best(const int *values, int count, pl_random *mind) {
    int best = values[0], ties = 0;
    int16_t places[M3_MAX_SWAPS + 1];
    for (int i = 1; i < count; i++) best = PL_MAX(best, values[i]);
    for (int i = 0; i < count; i++) {
        places[ties] = (int16_t)i;
        ties += values[i] == best;
    }
    return places[pl_random_below(mind, ties)];
}
