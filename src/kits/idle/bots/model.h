// A game as an input-output model. Every action, craft and building is a process that turns some
// resources into others. Which of them can run, and how fast, is read from a state of the rules.
#pragma once

#include "kits/idle/rules/works.h"

#define IDLE_LONGEST_GAME ((int64_t)366 * IDLE_DAY_TICKS)

// Amounts are for one use, or for one copy and a second. A term is one input or output.
typedef struct {
    int item;
    int wear;                 // its entry of the action's `uses`
    int inputs, outputs, end; // terms: from `inputs` to `outputs`, and from there to `end`
    int vehicle;              // an item, or -1
    double takes;
    bool is_unattended; // it takes no command: a building, or an automated action or craft
    bool is_automatic, has_switch;
    bool is_periodic; // a use that is put off is lost: it has a vehicle or a cooldown
} idle_process;

// What the content says of a season, or of the seasons to come on average.
typedef struct {
    double *amount;        // by term
    double *open;          // by process: the share of the time in which it can run
    double *decay, *drain; // by resource, a second; `decay` is a continuous rate
    double *respite;       // by resource: the seconds of the period in which it does not drain
} idle_period;

// One thread at a time.
typedef struct {
    pl_arena *arena;
    const idle_game *game;
    int resources, items, seasons, terms;
    PL_LIST_OF(idle_process) processes;
    int *resource_of, *process_of; // by term
    int *first_process;            // by item; the next item's is the end
    pl_ints *makers, *users;       // by resource: terms
    pl_ints *stores, *holders;     // by resource: the items and the resources that raise its cap
    bool *is_worn_first; // by resource: clicks wear it while any is held, though they could wear
                         // another
    pl_ints order;       // resources, ingredients first
    bool has_cycle;
    bool has_forks;     // a purchase or a choice can rule something out for good
    int64_t year_ticks; // 0 without a calendar
    double longest_trip, longest_cooldown;
    idle_period *periods; // worked out on first use
    int64_t work;         // done by all who use this model, in units of about a nanosecond
} idle_model;

idle_model *idle_model_new(pl_arena *arena, const idle_game *game);
const idle_period *idle_season_period(idle_model *model, int season);
const idle_period *idle_average_period(idle_model *model, int season); // from that season on

// Whether any process, had it all that it needs, would make the resource in that period.
bool idle_is_made_in(const idle_model *model, const idle_period *period, int resource);

// What a state can do in a period.
typedef struct {
    const idle_period *period;
    double *amount;  // by term, with the state's multipliers; set for processes with a `limit`
    double *limit;   // by process: the most uses a second, or copies
    double *passive; // by resource: made a second, whatever the player does
    double *supply;  // by resource: about the most a second, were nothing else wanted
    double *prompt;  // by resource: the part of that which takes no trip
    double *held;    // by resource: in stock or on its way
    // The caller's to set: how far full stores count as a supply for what decays, and the share by
    // which a building's suppliers are expected to grow.
    double burst, optimism;
    double trickle; // the share of that which counts as a supply each second
} idle_rates;

idle_rates idle_rates_new(const idle_model *model);
void idle_measure(idle_model *model, const idle_state *state, const idle_period *period,
                  double pace, idle_rates *rates);

// Works out `supply` again as it would be with all stocks spent.
void idle_measure_without_stocks(idle_model *model, const idle_state *state, idle_rates *rates);

#define IDLE_TOO_SLOW 1e8 // seconds; at least this stands for a stock that slips away
// About how long a stock takes to rise from one amount to another, with all effort spent on it.
double idle_seconds_to_gather(const idle_rates *rates, int resource, double from, double to);

// Sets, by resource, what is on its way.
void idle_count_cargo(const idle_state *state, double *cargo);
