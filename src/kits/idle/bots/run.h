// What player.c and steps.c share.
#pragma once

#include "kits/idle/bots/greedy.h"
#include "kits/idle/bots/hands.h"
#include "kits/idle/bots/player.h"
#include "kits/idle/bots/skip.h"

// A casual player is there for the first five minutes, and then for the last of every five.
enum { IDLE_VISIT_EVERY = 300 * IDLE_TICKS_PER_SECOND, IDLE_VISIT = 60 * IDLE_TICKS_PER_SECOND };

// What one run knows beside the state.
typedef struct {
    const idle_plan *plan;
    const idle_limits *limits;
    idle_playthrough *playthrough;
    bool logs_moves, is_over;
    idle_outcome outcome;
    int step;               // of the plan
    idle_target investment; // on the way to the step
    idle_target answer;     // to the event that is waiting, which comes before both
    uint32_t story_serial;  // at which the event was last looked at
    idle_step current;      // what is worked for now: the step, or something that it needs first
    int64_t decided_at, next_decision;
    int64_t next_choice; // of an investment, if the wait for the step goes on that long
    bool has_schedule, is_new_target;
    double horizon;
    double missing,
        spare; // for `ready`: the weight of the ticks since the decision, and the last second's
    int unlocks;
    // A target is given up when it has not come nearer for long.
    idle_target watched;
    double nearest;
    int64_t began, nearer_at, patience, lap_number;
    int stalls, desperate; // `desperate` counts down investments that need not pay
} idle_run;

struct idle_player {
    idle_model *model;
    idle_manner manner;
    idle_fidelity fidelity;
    idle_checkpoint start, at;
    idle_state *state; // at.state
    idle_record record;
    idle_rates rates, average;
    idle_router *router;
    idle_greedy *greedy;
    idle_schedule schedule;
    idle_hands hands;
    idle_lap lap;
    double *peaks;     // by resource: the most held for the present target
    idle_plan working; // the plan, less the steps that were done early
    idle_run run;
};

// player.c
bool idle_give_command(idle_player *player, idle_move move); // says whether the rules took it
void idle_end_run(idle_player *player, idle_run_end end);
double idle_ready_so_far(const idle_player *player); // see idle_outcome
void idle_copy_checkpoint(idle_player *player, idle_checkpoint *to, const idle_checkpoint *from);

// steps.c
void idle_choose_target(idle_player *player, const idle_situation *now);
// Gives the target's command, if it takes one and its needs are met. Says whether it is reached.
bool idle_try_to_finish(idle_player *player);
void idle_finish_target(idle_player *player);
bool idle_has_stalled(idle_player *player);
// For a target that is out of reach, or has stopped coming nearer.
void idle_abandon_target(idle_player *player, bool is_impossible);
// Whether the run is too far behind the plan's own ticks to be worth finishing.
bool idle_is_outrun(const idle_player *player);
void idle_give_up(idle_player *player, idle_run_end end); // and notes what was lacking
