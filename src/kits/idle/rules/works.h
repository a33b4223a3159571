// What stays the same from one event to the next, worked out once, so that a tick is a few sums.
// All of it follows from the state.
#pragma once

#include "kits/idle/rules/state.h"

// One resource. Rates are for one tick.
typedef struct {
    double wanted;    // by all buildings
    double free_made; // by buildings that want nothing
    double full_made; // by all buildings, when nothing is short
    double kept, drain, limit;
    double whole; // units of a holder that the caps were set for
    // A condition may have changed once the stock leaves this range, or this much is earned.
    double wake_low, wake_high, wake_earned;
    double share, made, used, uncut; // of the latest tick
} idle_lane;

typedef struct {
    int resource;
    double rate;
} idle_link;

// A building that has a switch. Its links are what it consumes, its upkeep, then what it makes.
typedef struct {
    int item;
    const idle_link *consumes, *upkeep, *produces, *end;
    int64_t patience; // ticks of starving before a copy leaves; 0: for ever
    double pace;      // of the latest tick
    bool starving;
} idle_worker;

struct idle_works {
    bool stale; // a building, upgrade, switch or season has changed the rates
    bool any_starved, any_patience;
    pl_ints holders; // resources that have a `capBonus`
    int season;      // that `kept` and `drain` are for
    idle_lane *lanes;
    int *moving; // scratch for idle_flow: resources
    idle_worker *workers;
    int worker_count;
    idle_link *links;
    double *wake_done; // by action or craft
    bool *holding;     // by `lose` rule
    int64_t wake_tick; // at which a condition on `seconds` changes or an event is due
    int *automated;    // the actions and crafts that are used by themselves
    int automated_count;
    int danger; // the first rule that holds, or -1
};

idle_works *idle_works_new(pl_arena *arena, const idle_game *game);
void idle_works_copy(idle_works *to, const idle_works *from, const idle_game *game);
void idle_works_refresh(idle_works *works, const idle_state *state);
// Fills in each lane's share, made and used, and each worker's pace, for the coming tick.
void idle_works_share(idle_works *works, const idle_state *state);
// The same from shares that are already set.
void idle_works_work(idle_works *works, int resources);
// Runs demand, sharing, work and loss for up to `ticks` ticks in which no season, trip or deadline
// is due, and says how many. It stops after a tick that may have changed a condition or lost a
// worker. The stocks of the last tick are left uncut. `tally` may be NULL.
int64_t idle_flow(idle_state *state, int64_t ticks, idle_tally *tally);

// Works out all that follows from what is owned, earned and chosen: room, and every effect.
void idle_count_holdings(idle_state *state);
void idle_set_caps(idle_state *state);
// Caps and unlocks. Unless `thorough`, it looks at conditions only if a threshold was passed.
void idle_settle(idle_state *state, bool thorough, idle_tally *tally);
void idle_settle_restored(idle_state *state);
void idle_gain(idle_state *state, pl_amounts gives, double factor, idle_tally *tally);
void idle_add_trip(idle_state *state, idle_trip trip);
// Puts all but what prestige keeps as it is at the start. Without `keeps`, that is everything.
void idle_begin_run(idle_state *state, bool keeps);
// The automatic uses of the second that has just ended. Says whether a condition may have changed.
bool idle_automate(idle_state *state, idle_tally *tally);
void idle_pay(idle_state *state, int resource, double price);
bool idle_term_holds(const void *state, const pl_term *term);
