// The state of an idle game, and the rules that change it.
#pragma once

#include "kits/idle/content/content.h"

enum { IDLE_DAY_TICKS = 24 * 3600 * IDLE_TICKS_PER_SECOND, IDLE_MAX_TRIPS = 10000 };
#define IDLE_MAX_TICKS ((int64_t)1 << 50)
#define IDLE_MAX_COUNT ((int64_t)1 << 50)

typedef struct {
    double amount, earned;
    double cap;       // INFINITY: none
    double room;      // the cap before held things add to it and upgrades multiply it
    double cap_boost; // from upgrades
    bool visible;
} idle_stock;

typedef struct {
    int64_t count;   // copies owned, times done, or 1 for a bought upgrade
    int64_t on;      // copies switched on
    int64_t away;    // copies on a trip
    int64_t starved; // ticks in a row
    double boost;    // from upgrades
    int order;       // an upgrade's place among those bought, from 1
    bool visible;
} idle_holding;

// `count` trips of one craft that set out together.
typedef struct {
    int64_t due, count;
    int craft;
} idle_trip;

typedef enum {
    IDLE_RAN_ALL,
    IDLE_STOPPED_FROZEN,   // the deadline freezes the game
    IDLE_STOPPED_DAY,      // 24 hours had run
    IDLE_STOPPED_DANGER,   // a `lose` condition became true: see `rule`
    IDLE_STOPPED_DEADLINE, // a safe deadline has 5 % left
    IDLE_STOPPED_ENDED,    // the game was lost
} idle_stop;

typedef struct {
    double made, used, spoiled, spilled; // spoiled: decay and drain; spilled: over the cap
} idle_tally;

// What the latest `away` did. It is no part of the save or the hash.
typedef struct {
    uint32_t serial;    // counts absences
    int64_t asked, ran; // ticks
    idle_stop stop;
    int rule;
    idle_tally *tally; // by resource
} idle_absence;

typedef struct idle_state idle_state;

// A bot that tries a plan wants to know how near it came, so it plays on past a loss.
typedef struct {
    bool on;
    bool ignores_deadline;
    int64_t overdue;    // ticks spent past a grace or the deadline
    int64_t first_tick; // of those
    int first_rule;     // -1 for the deadline
    // Stands in for the ticks of a quiet span, roughly. Gives 0 if it will not. May be NULL.
    int64_t (*leap)(idle_state *state, int64_t ticks);
} idle_rehearsal;

typedef struct idle_works idle_works;

struct idle_state {
    const idle_game *game;
    pl_arena *arena;
    pl_status status;
    int lost_by; // a `lose` rule, or -1 for the deadline
    int64_t ticks;
    idle_date date;
    int64_t bought_ticks;  // from `addTime`
    int64_t forfeit_ticks; // of a running deadline, passed beyond the 24 hours of an absence
    int upgrades_bought;
    idle_stock *stocks;     // by resource
    idle_holding *holdings; // by item
    int64_t *losing;        // by rule: ticks since it first held, or -1
    idle_trip *trips;       // soonest first
    int trip_count, trip_capacity;
    int unlocks; // counts up as items appear; no part of the save
    idle_absence absence;
    idle_rehearsal rehearsal;
    idle_works *works; // derived, for fast ticks
};

idle_state *idle_start(pl_arena *arena, const idle_game *game);
// Between two states of one game.
void idle_copy(idle_state *to, const idle_state *from);

// The part of a condition that only a command, a leaver or a new season can change.
bool idle_holds_apart_from_stocks(const idle_state *state, const idle_condition *condition);
int64_t idle_deadline_ticks(const idle_state *state); // bought time included
int64_t idle_ticks_left(const idle_state *state);     // INT64_MAX without a deadline

// Why an item cannot be clicked, crafted or bought now.
typedef enum {
    IDLE_READY,
    IDLE_ENDED,
    IDLE_LOCKED,
    IDLE_BOUGHT,
    IDLE_OUT_OF_SEASON,
    IDLE_RESTING, // an action whose seasonal factor is 0
    IDLE_NO_TOOL,
    IDLE_TOO_DEAR,
    IDLE_NO_VEHICLE,
    IDLE_TOO_MANY,
} idle_obstacle;

idle_obstacle idle_obstacle_to(const idle_state *state, int index);
// The part of the item's `cost` with that place, as it is now.
double idle_price(const idle_state *state, int item, int part);
// The entry of `uses` that a click would wear, or NULL if none is in stock or there is none.
const pl_amounts *idle_wear(const idle_state *state, int item);
// Clicks, crafts or buys as often as it can, up to `most` times, and says how often.
int64_t idle_use(idle_state *state, int item, int64_t most);
void idle_switch(idle_state *state, int item, int64_t on);
void idle_wait(idle_state *state, int64_t ticks);
void idle_away(idle_state *state, int64_t ticks);

extern const pl_verb idle_verbs[];
void idle_describe(const void *state, pl_writer *out);
void idle_save(const void *state, pl_writer *out);
void idle_restore(void *state, pl_restore *restore);
