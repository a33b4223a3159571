// What a bot intends: targets in order, ending with the goal, and settings that say how it works
// towards them. Any plan can be played, since what a step needs first is done on the way.
#pragma once

#include "kits/idle/bots/route.h"

enum { IDLE_MAX_POLICIES = 12, IDLE_MAX_ANSWERS = 64, IDLE_MAX_STEPS = 20000 };

typedef struct {
    idle_target target;
    int64_t tick;  // when it was done, the last time that the plan was played
    float focus;   // the share of the greatest speed that goes to this step, and not to later ones
    float lead;    // how early it starts on a stock that decays, in lifetimes of that stock
    int season;    // to wait for, or -1
    bool invests;  // purchases that bring it nearer are chosen on the way: see greedy.h
    bool sells;    // buildings are sold, once that makes up the rest of the price
    bool reckless; // no reserve is kept
    bool starves;  // a building that cannot be fed all the time is left on, to save commands
} idle_step;

// An amount of a resource is held: at the end of `season`, or with -1 all the time.
typedef struct {
    int resource, season;
    double amount;
    int64_t from, to; // ticks
} idle_policy;

// How much is kept against `lose` rules.
typedef struct {
    float margin;  // seconds of loss kept in hand
    float trust;   // the share of the possible supply that is counted on
    float scale;   // of every reserve
    int64_t until; // the tick beyond which nothing is provided for, as the game should be over
} idle_caution;

// How purchases are chosen in a step that `invests`.
typedef struct {
    float payback;         // the share of the time left in which a purchase must pay for itself
    float detour;          // the same for the wait for a choice
    float drive;           // the least gain that is seen in the next thing that the step needs
    float breadth;         // how much every resource counts, beside those that are needed next
    float momentum;        // how much those count that recent purchases cost
    float novelty;         // the gain that is seen in a resource that could not be made before
    float burst, optimism; // see idle_rates
    float rivalry;         // how much it heeds that resources compete for hands and ingredients
    float hoarding;        // see idle_set_hoarding
    float focus;
    int64_t reckless_until;
    uint32_t taste;
} idle_greed;

typedef struct {
    idle_step *steps;
    int count, capacity;
    idle_policy policies[IDLE_MAX_POLICIES];
    int policy_count;
    // By event: the choice to make, from 1. With 0, and for later events, it is judged when it
    // comes.
    uint8_t answers[IDLE_MAX_ANSWERS];
    idle_caution caution;
    idle_greed greed;
} idle_plan;

idle_step idle_step_for(idle_target target);
// Makes `plan` the one that invests its way to the goal, with plain settings.
void idle_plan_begin(pl_arena *arena, idle_plan *plan, const idle_game *game);
void idle_plan_copy(pl_arena *arena, idle_plan *to, const idle_plan *from);
void idle_plan_insert(pl_arena *arena, idle_plan *plan, int place, idle_step step);
idle_step idle_plan_remove(idle_plan *plan, int place);
