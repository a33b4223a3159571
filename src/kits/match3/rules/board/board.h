// One board in play: a plain struct that can be copied, and all that can happen on it.
#pragma once

#include "base/random.h"
#include "engine/restore.h"
#include "kits/match3/content/content.h"

enum {
    M3_MAX_COLUMNS = 30,
    M3_MAX_ROWS = 22,
    M3_MAX_SQUARES = M3_MAX_COLUMNS * M3_MAX_ROWS,
    M3_MAX_SWAPS = 2 * M3_MAX_SQUARES,
    M3_PIECES_AT_ONCE = 2,
    M3_NO_KIND = -1,
};

typedef enum {
    M3_NO_SPECIAL,
    M3_ROW_BAND,
    M3_COLUMN_BAND,
    M3_RING,
    M3_STAR,
    M3_SUN,
    M3_SPECIALS
} m3_special;

typedef struct {
    int8_t kind; // a place in the board's `kinds`; M3_NO_KIND for a sun, a piece, a gap or a hole
    uint8_t special; // an m3_special
    uint8_t layers;  // of its cover; 0 if it has none
    bool is_piece;   // of a drop goal: it matches nothing, and leaves at the bottom of its column
    int16_t cover;   // or -1
    int16_t badge;   // or -1
    uint32_t serial; // stays with it through swaps, falls and shuffles; 0 where there is no amulet
} m3_amulet;

// Two squares beside each other.
typedef struct {
    int16_t from, to;
} m3_swap;

// What one move or boon did, or all of an attempt's together.
typedef struct {
    int score;
    int layers; // taken in steps, by badges too
    int removed, removed_of_kind[M3_MAX_KINDS];
    int specials, made[M3_SPECIALS]; // made from runs
    int depth;                       // the greatest
    int thick_cracked;               // by marking
    int cover_hits;
    int dropped;    // pieces
    int lapis;      // given by badges
    bool two_fired; // two specials or badges fired in one step
    bool combined;  // two specials were swapped with each other
} m3_tally;

typedef enum { M3_OWN_PLAN, M3_SHARED_SHAPE, M3_ONE_RUIN, M3_TWO_RUINS } m3_floor_origin;

// One of the things that win a board, in the order of its stop's `goals`.
typedef struct {
    m3_goal_type type;
    int subject; // the kind to collect, or the cover to break
    int amount;  // amulets, points or pieces; the covers at the start; 0 for gilding
} m3_board_goal;

// Squares are numbered down each column in turn: use m3_square, m3_row and m3_column.
typedef struct {
    const m3_content *content;
    pl_random random;
    int columns, rows;
    m3_amulet_list kinds;
    m3_floor_origin floor;
    int shape;   // with M3_SHARED_SHAPE
    int channel; // with M3_TWO_RUINS, the first of the two columns of water

    int goal_count; // 1 or more
    m3_board_goal goals[M3_MAX_GOALS];
    double badge_chance; // 0 to 1
    double curse_factor; // 0: no cursed badges
    bool boons_locked;

    int budget, moves_left;
    int start_layers; // after hardships
    int moves_made, boons_used;
    bool stuck; // no shuffle could find a swap: the attempt is lost
    m3_tally total;
    uint32_t last_serial;

    int8_t stone[M3_MAX_SQUARES]; // layers, or M3_GAP
    m3_amulet amulets[M3_MAX_SQUARES];
} m3_board;

static inline int m3_squares(const m3_board *board) {
    return board->columns * board->rows;
}

static inline int m3_square(const m3_board *board, int row, int column) {
    return column * board->rows + row;
}

static inline int m3_row(const m3_board *board, int square) {
    return square % board->rows;
}

static inline int m3_column(const m3_board *board, int square) {
    return square / board->rows;
}

// False off the board, too.
static inline bool m3_is_floor(const m3_board *board, int row, int column) {
    return row >= 0 && row < board->rows && column >= 0 && column < board->columns &&
           board->stone[m3_square(board, row, column)] != M3_GAP;
}

// Setting a level up

typedef struct {
    m3_hardship_effect effect;
    int amount, cover;
} m3_hardship;

typedef struct {
    int columns, rows;
} m3_size;

typedef struct {
    int difficulty;
    m3_board_kind kind;
    m3_size size; // one that m3_size_is_allowed; zero for the usual
    bool badges_arrived, curses_arrived;
    bool first_amulets;           // always the first of the stop's lists, as the bots play
    int failures;                 // at this stop
    int extra_moves;              // from the treasury
    double extra_badge_percent;   // from the treasury
    const m3_hardship *hardships; // the omens, then a carried curse
    int hardship_count;
} m3_setup;

m3_size m3_usual_size(m3_board_kind kind);
bool m3_size_is_allowed(m3_board_kind kind, m3_size size);
// For a play area in CSS pixels. `fill` is the player's "fill the screen".
m3_size m3_size_for_area(m3_board_kind kind, double width, double height, double window_width,
                         bool fill);

void m3_start_stop(m3_board *board, const m3_content *content, int stop, const m3_setup *setup,
                   uint64_t seed);
void m3_start_puzzle(m3_board *board, const m3_content *content, int event, int next_stop,
                     uint64_t seed);
// Of the set-up, only the difficulty and `curses_arrived` matter, and only after a win.
void m3_start_chamber(m3_board *board, const m3_content *content, int chamber, int wins,
                      const m3_setup *setup, uint64_t seed);

// The budget on the stop's own plan, or on its first ruin: for a preview.
int m3_stop_budget(const m3_content *content, int stop, const m3_setup *setup);
// The number in a stop's file that sets its budget on a kind of board.
typedef struct {
    const char *key;
    int value; // what stands in for it, if it is not written
    int min, max;
} m3_moves_setting;
m3_moves_setting m3_stop_setting(const m3_stop *stop, m3_board_kind kind);
int m3_small_budget(const m3_plan *plan, int moves); // of a puzzle or a chamber
int m3_persistence_moves(const m3_content *content, int failures);

// The trace: what happened, in order, for a screen to animate

typedef enum {
    M3_REMOVED,
    M3_MADE,       // `amulet` is the new special
    M3_FIRED,      // a special; for a sun, `amount` is the kind it took, or M3_NO_KIND for all
    M3_BADGE_USED, // `amount` is what took effect
    M3_GILDED,     // lost a layer; `amount` is the layers left
    M3_UNGILDED,   // gained a layer; `amount` is the layers now
    M3_COVER_HIT,  // `amulet` is as before the hit; `amount` is the layers left
    M3_COVERED,
    M3_ARRIVED, // new in a fall; `amount` counts from 1 for the lowest in its column
    M3_DROPPED, // a piece left the board at the bottom
} m3_effect_type;

typedef struct {
    m3_effect_type type;
    int square;
    m3_amulet amulet;
    int amount;
} m3_effect;

typedef enum {
    M3_PHASE_SWAP,
    M3_PHASE_STEP, // leaves holes, which the fall after it fills
    M3_PHASE_FALL,
    M3_PHASE_SPREAD,
    M3_PHASE_SHUFFLE,
    M3_PHASE_BOON, // what a boon changed at once; a shatter is a step instead
} m3_phase_type;

typedef PL_LIST_OF(m3_effect) m3_effects;

typedef struct {
    m3_phase_type type;
    int depth, score; // of a step
    m3_effects effects;
    // The board after it
    const int8_t *stone;
    const m3_amulet *amulets;
    int moves_left;
} m3_phase;

// `m3_trace trace = {.arena = arena};` Every function that takes one also takes NULL.
typedef struct {
    pl_arena *arena;
    PL_LIST_OF(m3_phase) phases;
    m3_effects pending;
} m3_trace;

// Play

typedef enum {
    M3_SWAP_LEGAL,
    M3_SWAP_APART,   // not two floor squares beside each other
    M3_SWAP_COVERED, // one is under a cover
    M3_SWAP_NO_RUN,  // it springs back
} m3_swap_verdict;

m3_swap_verdict m3_judge_swap(const m3_board *board, m3_swap swap);
int m3_list_swaps(const m3_board *board, m3_swap swaps[M3_MAX_SWAPS]); // each pair once
bool m3_has_swap(const m3_board *board);
// Plays a legal swap out: its cost, steps and falls, spreading covers, and a shuffle if stuck.
m3_tally m3_play_swap(m3_board *board, m3_swap swap, m3_trace *trace);

typedef struct {
    m3_tally tally; // empty but for a shatter
    int changed;    // how much took effect; 0 if nothing did
} m3_boon_result;

bool m3_boon_is_aimed(const m3_boon *boon);
// Whether using it on `square` would touch `other`: for showing the aim.
bool m3_boon_reaches(const m3_board *board, const m3_boon *boon, int square, int other);
// `square` is a floor square if the boon is aimed. The caller minds `boons_locked`.
m3_boon_result m3_use_boon(m3_board *board, const m3_boon *boon, int square, m3_trace *trace);
void m3_shuffle(m3_board *board, m3_trace *trace);
void m3_add_moves(m3_board *board, int moves);

int m3_layers_left(const m3_board *board);
int m3_count_stones(const m3_board *board, int layers); // squares with exactly that many
// How far a goal is: it is met when `left` is 0. For gilding and breaking, `left` can rise again.
typedef struct {
    int left, total; // layers, amulets, points, covers or pieces
} m3_goal_state;
m3_goal_state m3_goal_progress(const m3_board *board, int goal);
const m3_board_goal *m3_find_goal(const m3_board *board, m3_goal_type type); // or NULL
bool m3_is_exit(const m3_board *board, int square); // the lowest floor square of its column
bool m3_is_won(const m3_board *board);
bool m3_is_lost(const m3_board *board); // not won, and stuck or out of moves

// Writes the board as the member `key`, with things named by id.
void m3_board_save(const m3_board *board, const char *key, pl_writer *out);
// False if the board cannot go on: it is damaged (which `restore` is told), or the game has lost an
// amulet that it uses. Then start the level afresh. Badges and covers that are gone are dropped.
bool m3_board_restore(m3_board *board, const m3_content *content, const pl_json *saved,
                      pl_restore *restore);
