// Plays a plan under the rules. At each decision it finds the next target (route.h, greedy.h) and
// makes a schedule for it (schedule.h); each second it spends its commands on that (hands.h).
#pragma once

#include "kits/idle/bots/plan.h"
#include "kits/idle/bots/playthrough.h"

typedef struct {
    int pace;
    bool is_casual;
    bool minds_deadline;
} idle_manner;

// All that a run needs to go on from just after a step.
typedef struct {
    idle_state *state;
    int steps, moves;  // done so far
    double ready, gap; // see idle_outcome; `gap` is still a product
    int commands;      // left in this second
    bool is_exact;     // nothing was skipped on the way
} idle_checkpoint;
enum { IDLE_MAX_CHECKPOINTS = 48 };

// When a run is given up.
typedef struct {
    int64_t tick, work;
    // From this step on, or with -1 never, also once it is further behind the plan's own ticks than
    // `lag` and what is left of `head_start`, which shrinks to nothing by the end.
    int race_from;
    double lag, head_start;
} idle_limits;

typedef enum {
    IDLE_RUN_WON,
    IDLE_RUN_STUCK,
    IDLE_RUN_LOST, // long ago, and it has gone on losing
    IDLE_RUN_TOO_LONG,
    IDLE_RUN_OUT_OF_WORK,
    IDLE_RUN_OUTRUN
} idle_run_end;

// What a run that did not win was waiting for.
typedef struct {
    int item;     // or -1
    int resource; // or -1
    double amount, most_held, cap;
    double supply, loss; // a second: the most that could be made, and what is lost at `amount`
    int season;          // at the end
    bool is_earned;      // `amount` is to be made, not held
} idle_shortfall;

typedef struct {
    idle_run_end end;
    bool is_exact;
    int64_t ticks;
    // A smoother measure than `ticks`: the ticks for which the goal's price was out of reach, each
    // counting less the less was missing.
    double ready;
    // Of a run that did not win: the seconds of its route to the goal, and how far the stocks were
    // from the goal's price when they were nearest, as a sum of logarithms.
    double remaining, gap;
    double points;    // of prestige, that all its earnings come to
    int64_t deadline; // with bought time
    idle_rehearsal rehearsal;
    idle_shortfall shortfall;
} idle_outcome;

// What the latest run did since its checkpoint.
typedef struct {
    idle_plan done; // the steps as they happened
    idle_moves moves;
    idle_checkpoint checkpoints[IDLE_MAX_CHECKPOINTS];
    int checkpoint_count;
    int checkpoint_every; // steps; the caller's to set
} idle_record;

// How much of a run is skipped, and not played tick by tick: see skip.h.
typedef enum {
    IDLE_EXACT,
    IDLE_FINE,   // the waits between commands
    IDLE_COARSE, // the commands too, where they only repeat
} idle_fidelity;

typedef struct idle_player idle_player;

// `start` is the state to play from, or NULL for a new game.
idle_player *idle_player_new(idle_model *model, idle_manner manner, const idle_state *start);
void idle_set_fidelity(idle_player *player, idle_fidelity fidelity);
idle_record *idle_record_of(idle_player *player);
// Starts from a checkpoint of a run whose steps so far were the plan's, or with NULL from the
// start. It plays on past a loss, to learn how near the plan came.
idle_outcome idle_play(idle_player *player, const idle_plan *plan, const idle_checkpoint *from,
                       const idle_limits *limits);
// Plays for real into a new playthrough, and logs the moves only if they are wanted.
idle_outcome idle_perform(idle_player *player, const idle_plan *plan, idle_playthrough *playthrough,
                          int64_t last_tick, bool logs_moves);
