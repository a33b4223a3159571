// What a player wants to know about a state: rates, prices and waits. Changes nothing.
#pragma once

#include "kits/idle/rules/state.h"

typedef enum {
    IDLE_PRODUCES,
    IDLE_CONSUMES,
    IDLE_UPKEEP,
    IDLE_DECAY,
    IDLE_DRAIN,
    IDLE_AUTOMATION
} idle_cause;

typedef struct {
    idle_cause cause;
    int item;    // the building or what is automated; else -1
    double rate; // a second; below 0 for what is taken
} idle_rate_part;

typedef struct {
    double net;    // the sum of the parts, a second
    double wasted; // how much of that spills over the cap
    PL_LIST_OF(idle_rate_part) parts;
} idle_rate;

typedef struct {
    double pace;  // 0 to 1
    int short_of; // the resource that slows it, or -1
    bool resting; // its seasonal factor is 0
    bool starving;
    bool wasting;     // it consumes while something that it makes is full
    double leaves_in; // seconds until a copy leaves, or -1
} idle_activity;

// The coming tick, scaled to a second.
typedef struct {
    idle_rate *rates;          // by resource
    idle_activity *activities; // by item; filled for buildings
} idle_outlook;

idle_outlook idle_look(const idle_state *state, pl_arena *arena);

// One part of the price of the next `copies` together.
double idle_price_of_many(const idle_state *state, int index, int part, int64_t copies);
// How many times in a row it could be bought or crafted now, up to `most`.
int64_t idle_affordable(const idle_state *state, pl_arena *arena, int item, int64_t most);
// Seconds until `copies` are affordable at today's rates: 0 if they are, INFINITY if never.
double idle_seconds_until(const idle_state *state, const idle_outlook *outlook, int item,
                          int64_t copies);
// A resource whose cap is below its part of the price of `copies`, or -1.
int idle_cap_in_the_way(const idle_state *state, int item, int64_t copies);

// Seconds until a `lose` rule ends the game, or -1 if it is not counting.
double idle_seconds_to_lose(const idle_state *state, int rule);
