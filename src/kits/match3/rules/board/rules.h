// What the files of the general rules share with each other and with the bots.
#pragma once

#include "kits/match3/rules/board/board.h"

enum {
    M3_MAX_TRIES = 300, // of a deal, or of a shuffle
    // Four kinds on a very large board can cascade without end. It is shuffled at this depth.
    M3_MAX_DEPTH = 99,
};

#define M3_NO_AMULET ((m3_amulet){.kind = M3_NO_KIND, .cover = -1, .badge = -1})

// Squares, in rising order.
typedef struct {
    int count;
    int16_t items[M3_MAX_SQUARES];
} m3_square_list;

static inline bool m3_is_plain(const m3_amulet *amulet) {
    return amulet->serial && !amulet->special && !amulet->is_piece && amulet->badge < 0 &&
           amulet->cover < 0;
}

// The kind that it counts as in a run, or M3_NO_KIND.
static inline int m3_run_kind(const m3_board *board, int square) {
    const m3_amulet *amulet = &board->amulets[square];
    if (amulet->cover >= 0 && !board->content->covers.items[amulet->cover].matches) {
        return M3_NO_KIND;
    }
    return amulet->kind;
}

void m3_board_copy(m3_board *to, const m3_board *from);                  // quicker than assignment
int m3_squares_beside(const m3_board *board, int square, int beside[4]); // floor squares only
int m3_take_at_random(m3_square_list *list, pl_random *random);
void m3_put_cover(m3_board *board, int square, int cover);
void m3_tally_add(m3_tally *total, const m3_tally *tally);

// Floors. These set the size, the stone and the covers.
void m3_lay_plan(m3_board *board, const m3_plan *plan, m3_size size);
void m3_lay_small_plan(m3_board *board, const m3_plan *plan);
enum { M3_RUIN_VARIANTS = 5 };
// False if no ruin is accepted.
bool m3_lay_ruin(m3_board *board, const char *stop_id, int variant, m3_board_kind kind,
                 m3_size size);
void m3_deal(m3_board *board);
void m3_apply_hardship(m3_board *board, const m3_hardship *hardship);
void m3_lay_goal_covers(m3_board *board, const m3_plan *plan); // after the deal
// Whether the plan keeps its own proportions, whatever the screen's.
bool m3_is_laid_as_drawn(const m3_stop *stop, const m3_plan *plan);
// The budget of the floor that is laid, with `moves` as the stop's m3_stop_setting; 0 for its own.
int m3_budget_with(const m3_board *board, int stop, const m3_setup *setup, int moves);

bool m3_is_in_run(const m3_board *board, int square);
bool m3_has_run(const m3_board *board);

// One move or shatter, from its first step to its last fall.
typedef struct {
    m3_board *board;
    m3_trace *trace;
    bool has_pieces; // the board has a drop goal
    m3_tally tally;
    bool brings_piece;         // a fall may; never in a shatter, or when a bot tries a swap out
    m3_square_list covers_hit; // the types that spread, each once
} m3_move;

// What a step has decided about a square.
enum {
    M3_MARKED = 1,
    M3_CHOSEN = 2, // for a new special
    M3_SPENT = 4,  // has fired, or waits to
    M3_TO_GILD = 8,
    M3_TO_UNGILD = 16,
    M3_TO_COVER = 32,
    M3_TO_HIT = 64,
    M3_LOST_LAYER = 128,
};

typedef struct {
    m3_move *move;
    m3_board *board;
    int fired;
    uint8_t flags[M3_MAX_SQUARES];
    int16_t becomes[M3_MAX_SQUARES]; // an m3_special where M3_CHOSEN, a cover where M3_TO_COVER
    m3_square_list waiting;          // to fire, first come first served
} m3_step;

void m3_step_begin(m3_step *step, m3_move *move);
// Marks all runs and chooses their specials. `swap` is NULL beyond depth 1. False if there is none.
bool m3_mark_runs(m3_step *step, const m3_swap *swap);
void m3_fire(m3_step *step);
void m3_resolve(m3_step *step);
void m3_fall(m3_move *move);

// Pieces come in at the top of the taller columns.
void m3_list_entries(const m3_board *board, m3_square_list *entries);
void m3_deal_pieces(m3_board *board); // before the amulets
bool m3_is_piece_due(const m3_board *board);
bool m3_bring_piece(m3_board *board, const m3_square_list *arrivals); // in place of one of them
bool m3_has_piece_at_exit(const m3_board *board);
void m3_drop_pieces(m3_step *step);

// The parts of m3_play_swap, for bots that try swaps out and pay for them afterwards.
void m3_move_begin(m3_move *move, m3_board *board, m3_trace *trace);
void m3_cascade(m3_step *first);
void m3_cascade_swap(m3_move *move, m3_swap swap);
void m3_finish_swap(m3_move *move); // totals, spreading covers, and a shuffle if stuck
void m3_unstick(m3_board *board, int depth, m3_trace *trace);

void m3_note(m3_trace *trace, m3_effect_type type, int square, m3_amulet amulet, int amount);
// Closes a phase with the effects noted since the last. NULL without a trace.
m3_phase *m3_end_phase(m3_trace *trace, m3_phase_type type, const m3_board *board);
