// The state of an idle game, and the rules that change it.
#pragma once

#include "kits/idle/content/content.h"

// A shorter absence in which nothing went wrong is not worth a report.
enum { IDLE_MIN_REPORTED_TICKS = 30 * IDLE_TICKS_PER_SECOND };
#define IDLE_MAX_TICKS ((int64_t)1 << 50)
#define IDLE_MAX_COUNT ((int64_t)1 << 50)

typedef struct {
    double amount, earned;
    double cap;              // INFINITY: none
    double room;             // the cap before held things add to it and upgrades multiply it
    double cap_boost, boost; // from effects: on its cap, and on what buildings make of it
    bool visible;
} idle_stock;

typedef struct {
    int64_t count;    // copies owned, times done, or levels bought
    int64_t on;       // copies switched on
    int64_t away;     // copies on a trip
    int64_t starved;  // ticks in a row
    int64_t ready_at; // the tick at which its cooldown ends, or 0
    int64_t left;     // copies that have left, in all; no part of the save
    // From effects: the factors on what it makes or gives and on its price, and its automatic uses
    // a second.
    double boost, price_factor, automation;
    int order; // an upgrade's place among those bought, from 1
    bool visible;
    bool paused;   // its automation is switched off
    bool excluded; // by an upgrade that is owned
} idle_holding;

typedef struct {
    double points;              // ever taken
    double earned_before;       // of the resource that counts, in earlier runs
    int64_t resets, last_reset; // how many, and the tick of the latest
    bool visible;
} idle_legacy;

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
    double made, used, spoiled, drained, spilled; // spoiled: by decay; spilled: over the cap
} idle_tally;

// What the latest `away` did. It is no part of the save or the hash.
typedef struct {
    uint32_t serial;    // counts absences
    int64_t asked, ran; // ticks
    idle_stop stop;
    int rule;
    idle_tally *tally; // by resource
} idle_absence;

// The absences that the player has not read about yet, summed. It is saved, but is no part of the
// hash.
typedef struct {
    bool unread;
    int64_t asked, ran;
    int stop;          // an idle_stop
    idle_tally *tally; // by resource
    int64_t *left;     // by item: copies that left
} idle_news;

typedef struct idle_state idle_state;

// A bot that tries a plan wants to know how near it came, so it plays on past a loss.
typedef struct {
    bool on;
    bool ignores_deadline;
    int64_t overdue;    // ticks spent past a grace or the deadline
    int64_t first_tick; // of those
    int first_rule;     // -1 for the deadline
} idle_rehearsal;

typedef struct idle_works idle_works;

struct idle_state {
    const idle_game *game;
    pl_arena *arena;
    pl_status status;
    int lost_by; // a `lose` rule, or -1 for the deadline
    uint64_t seed;
    int64_t ticks;
    int64_t won_at; // a tick
    idle_date date;
    int64_t bought_ticks;  // from `addTime`
    int64_t forfeit_ticks; // of a running deadline, passed beyond the 24 hours of an absence
    int upgrades_bought;
    idle_stock *stocks;     // by resource
    idle_holding *holdings; // by item
    int64_t *losing;        // by rule: ticks since it first held, or -1
    idle_trip *trips;       // soonest first
    int trip_count, trip_capacity;
    int unlocks;        // counts up as items appear; no part of the save
    idle_legacy legacy; // what prestige has brought
    pl_story_state story;
    idle_absence absence;
    idle_news news;
    idle_rehearsal rehearsal;
    idle_works *works; // derived, for fast ticks
};

// The seed decides only when events with `every` come. idle_start takes 1.
idle_state *idle_start_seeded(pl_arena *arena, const idle_game *game, uint64_t seed);
idle_state *idle_start(pl_arena *arena, const idle_game *game);
// Between two states of one game.
void idle_copy(idle_state *to, const idle_state *from);

// Whether time and commands still count: until the end, and after a win with `playOn`.
static inline bool idle_goes_on(const idle_state *state) {
    return state->status == PL_PLAYING || (state->status == PL_WON && state->game->goal.play_on);
}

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
    IDLE_AT_MOST, // as many as its `most` are owned
    IDLE_EXCLUDED,
    IDLE_COOLING,
} idle_obstacle;

idle_obstacle idle_obstacle_to(const idle_state *state, int index);
// The part of the item's `cost` with that place, as it is now.
double idle_price(const idle_state *state, int item, int part);
// The entry of `uses` that a click would wear, or NULL if none is in stock or there is none.
const pl_amounts *idle_wear(const idle_state *state, int item);
// Clicks, crafts or buys as often as it can, up to `most` times, and says how often.
int64_t idle_use(idle_state *state, int item, int64_t most);
// Leaves that many copies of a building on, or for 0 pauses an automated action or craft.
void idle_switch(idle_state *state, int item, int64_t on);
int64_t idle_sellable(const idle_state *state, int item);        // copies
double idle_refund(const idle_state *state, int item, int part); // for the next copy sold
int64_t idle_sell(idle_state *state, int item, int64_t most);
// The waiting event's answer, from 0, which pl_story_can_choose allows.
void idle_choose(idle_state *state, int answer);
void idle_wait(idle_state *state, int64_t ticks);
// Waits until a condition may have changed, or at most that long, and gives the ticks that passed.
int64_t idle_wait_for_change(idle_state *state, int64_t most);
void idle_away(idle_state *state, int64_t ticks);
void idle_forget_news(idle_state *state);
static inline bool idle_stopped_early(int stop) {
    return stop != IDLE_RAN_ALL && stop != IDLE_STOPPED_FROZEN;
}

double idle_prestige_earned(const idle_state *state); // of the resource that counts, in all runs
double idle_prestige_offer(const idle_state *state);  // points; 0 while it is locked
double idle_prestige_factor(const idle_game *game, double points); // on all buildings' output
void idle_take_prestige(idle_state *state); // if at least a point is on offer

extern const pl_story_rules idle_story_rules;
extern const pl_verb idle_verbs[];
extern const pl_state_table idle_state_table;
void idle_describe(const void *state, pl_writer *out);
