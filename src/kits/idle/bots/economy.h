// A game as a bot sees it: jobs that turn some resources into others, season by season.
#pragma once

#include "kits/idle/rules/works.h"

typedef PL_LIST_OF(idle_link) idle_links;

typedef enum {
    IDLE_CLICK, // an action, with one entry of its `uses`
    IDLE_MAKE,  // a craft that is done at once
    IDLE_TRIP,  // a craft that takes time
    IDLE_WORK,  // a building that has a switch
    IDLE_FREE,  // a building that has none
} idle_job_type;

// For one click or craft, or for one copy and a second.
typedef struct {
    idle_links in, out;
    double open; // the share of the time in which it can be done
} idle_recipe;

typedef struct {
    idle_job_type type;
    int item;
    int wear;    // its entry of `uses`
    int vehicle; // an item, or -1
    double takes;
} idle_job;

// A season, or the average over a year.
typedef struct {
    idle_recipe *recipes;  // by job
    double *decay, *drain; // by resource, a second; `decay` is continuous
} idle_climate;

// A stock that keeps a `lose` rule false by staying above a level, or below it.
typedef struct {
    int rule, resource;
    double level;
    bool is_ceiling;
} idle_guard;

typedef struct {
    const idle_game *game;
    int resources, items, seasons;
    PL_LIST_OF(idle_job) jobs; // those that can be had sooner come first
    idle_climate *climates;    // by season, and then the average
    pl_ints *makers, *users;   // by resource: jobs
    pl_ints *stores;           // by resource: items that raise its cap
    pl_ints *holders;          // by resource: resources that raise its cap
    pl_ints *jobs_of;          // by item: the jobs that it does or carries
    pl_ints purchases;         // the buildings and upgrades that may be of use, but for the goal
    bool *is_tool;             // by resource: clicks wear it, though they could wear another
    int64_t *most_copies;      // by item: any more would lose the game
    PL_LIST_OF(idle_guard) guards;
    int64_t year_ticks; // 0 without a calendar
    double longest_trip;
    bool sells_time;
    bool has_rings; // some job may feed one that it depends on
} idle_economy;

const idle_economy *idle_economy_of(pl_arena *arena, const idle_game *game);

static inline const idle_climate *idle_climate_in(const idle_economy *economy, int season) {
    return &economy->climates[season < 0 ? 0 : season];
}
static inline const idle_climate *idle_average_climate(const idle_economy *economy) {
    return &economy->climates[economy->seasons];
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define IDLE_LINKS(link, list)                                                                     \
    for (const idle_link *link = (list).items; link && link < (list).items + (list).count; link++)
// NOLINTEND(bugprone-macro-parentheses)

static inline double idle_rate_in(idle_links links, int resource) {
    IDLE_LINKS(link, links) {
        if (link->resource == resource) return link->rate;
    }
    return 0;
}
