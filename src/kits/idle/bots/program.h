// The linear program behind a bot's choices. Its variables are the rates of jobs, how much of each
// steady loss is made good, and `haste`: one over the seconds until the aim is met.
#pragma once

#include "kits/idle/bots/player.h"

// What one resource's rows are built from, and where they went.
typedef struct {
    double demand; // to have in the end
    double bonus;  // from crafts that are committed to
    double passive;
    bool backs_a_reserve; // a reserve is made from it, and may take from its stock
    bool is_put_off;      // all that is lacking will be crafted at the end
    bool slips_away;      // it is lost faster than it can be made
    bool flows;           // something that can start makes it
    bool clipped;         // its loss is more than its passive supply, and was left out
    int row, fade_row, floor_row, ceiling_row;
} idle_ledger;

// A variable that eases one row: a steady loss to make good for a reward, or, with both numbers
// below 0, an overdraft at a penalty.
typedef struct {
    int row;
    double shortfall, weight;
    int blocks; // a resource of the aim that cannot be had unless it is made good in full, or -1
} idle_upkeep;

typedef struct idle_allotter {
    idle_program program;
    const idle_climate *climate;
    const idle_aim *aim;
    bool is_estimate; // reserves and habits are left out
    double pace, least_seconds;
    idle_ledger *ledgers;
    double *committed; // by job: whole crafts that the aim is to include
    bool *left_out;    // by job
    int *jobs, job_count;
    double *most; // by column: the rate that 1 stands for
    idle_upkeep *upkeeps;
    int upkeep_count;
    int *fleet_row; // by item
    int row_count, haste;
    double *limit, *pull, *scale; // by row; `pull` is haste's column
    double shortfall;             // how far the aim's losses are from being made good
    double seconds_scale, *objective, *row_prices;
} idle_allotter;

// Sets each ledger's demand from the aim.
void idle_state_demand(idle_player *player);
// Builds the program and solves it for haste. Gives the seconds, or INFINITY.
double idle_solve_for_haste(idle_player *player);

// haste.c
// Solves for the aim, or for keeping what it has so far. Gives the seconds that were planned for.
double idle_solve_for_aim(idle_player *player);
void idle_look_again_in(idle_player *player, double seconds);
