// What a bot intends: an order of purchases, and habits that bend how it works towards each. Any
// plan can be played: what a step needs first is bought on the way, and the goal comes last.
#pragma once

#include "kits/idle/bots/economy.h"

enum { IDLE_MAX_HABITS = 16, IDLE_MAX_STEPS = 20000 };

typedef struct {
    int item;      // what to buy, or -1 to gather
    int resource;  // what to gather
    double amount; // how much of it
    float focus;   // the share of the effort that goes to this step and not to later ones
    bool thrifty;  // waits for the season in which it is cheapest
    bool eager;    // crafts what it needs at once, even if that may spoil or wear meanwhile
    bool reckless; // comes before what must be laid in for later seasons
    int64_t hint;  // about when it happens
    int64_t tick;  // when it did
} idle_step;

typedef enum {
    IDLE_FAVOUR, // a resource counts `amount` times as much
    IDLE_SHUN,   // an action, craft or building is not used
    IDLE_KEEP,   // `amount` of a resource is not spent
    IDLE_HOARD,  // `amount` of a resource is laid in before each `season`, and lasts through it
} idle_habit_type;

typedef struct {
    idle_habit_type type;
    int subject;
    double amount;
    int64_t from, to;
    int season;
    int64_t lead; // ticks over which a hoard is built up
} idle_habit;

// How one guard is kept.
typedef struct {
    bool ignored;
    float notice; // how much of a year ahead it buys the storage or makers that it lacks
    float trust;  // the share of the possible supply that it counts on
    float stow;   // the share that it lays in ready-made, when the ingredients are out of season
    float margin; // seconds of loss kept in hand
    float dare;   // the share of the grace that it is willing to use
} idle_caution;

// How purchases are chosen once the steps have run out.
typedef struct {
    bool invests;
    float horizon;   // how far ahead it looks, against the time played
    float breadth;   // how much all future needs count, against the next needed thing
    float drive;     // the gain that it sees in the next needed thing
    float curiosity; // the least gain that it sees in anything new
    float patience;  // the share of the time left within which a purchase must pay for itself
    float focus;
    float daring;   // the share of the first year for which it is reckless
    uint32_t taste; // seeds a liking for each item; 0 for none
} idle_temper;

typedef struct {
    idle_step *steps;
    int count, capacity;
    idle_habit habits[IDLE_MAX_HABITS];
    int habit_count;
    idle_caution *cautions; // by guard
    idle_temper temper;
} idle_plan;

idle_plan idle_plan_new(pl_arena *arena, const idle_economy *economy);
void idle_plan_copy(pl_arena *arena, const idle_economy *economy, idle_plan *to,
                    const idle_plan *from);
void idle_plan_insert(pl_arena *arena, idle_plan *plan, int place, idle_step step);
idle_step idle_plan_remove(idle_plan *plan, int place);

// `count` uses of an item in a row, or a switch to `count` copies.
typedef struct {
    int32_t tick, item, count;
    bool is_switch;
} idle_move;

typedef struct {
    idle_move *items;
    int count, capacity;
} idle_moves;

void idle_moves_add(pl_arena *arena, idle_moves *moves, idle_move move);
// Keeps the first `kept` of `to`, and appends `from`.
void idle_moves_splice(pl_arena *arena, idle_moves *to, int kept, const idle_moves *from);
