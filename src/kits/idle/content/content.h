// An idle game as its file describes it. After loading, every `key.index` and reference is a place
// in `resources`, `items` or `calendar.seasons`.
#pragma once

#include "engine/kit.h"
#include "engine/story.h"

#include <math.h>

#define IDLE_MOST 1e300 // where amounts stop
#define IDLE_ITEM_KINDS "action|craft|building|upgrade"
enum {
    IDLE_TICKS_PER_SECOND = 10,
    IDLE_DAY_TICKS = 24 * 3600 * IDLE_TICKS_PER_SECOND,
    IDLE_MAX_TRIPS = 10000,
    IDLE_MAX_SEASONS_NAMED = 12
};

// What conditions can read, in the order of their table.
typedef enum {
    IDLE_IF_RESOURCES,
    IDLE_IF_EARNED,
    IDLE_IF_BUILDINGS,
    IDLE_IF_UPGRADES,
    IDLE_IF_DONE,
    IDLE_IF_SEASON,
    IDLE_IF_YEAR,
    IDLE_IF_BELOW,
    IDLE_IF_SECONDS,
    IDLE_IF_RESETS,
} idle_counter;

// The members are what must hold beside `any`, `not` and the story's terms.
typedef struct {
    pl_condition whole;
    pl_amounts resources, earned, below; // by resource
    pl_amounts buildings, done;          // by item
    pl_ints upgrades;                    // items
    int season;                          // -1: any
    int year, resets;
    double seconds;
} idle_condition;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc;
    const char *singular;
    const char *picture; // an asset name, or NULL
    bool starts_visible, has_cap;
    double cap, start, decay;
    pl_amounts seasonal_decay; // by season
    struct idle_drain {
        double always;
        pl_amounts seasonal; // by season
    } drain;
    pl_amounts cap_bonus;
} idle_resource;

typedef enum { IDLE_ACTION, IDLE_CRAFT, IDLE_BUILDING, IDLE_UPGRADE, IDLE_KINDS } idle_kind;

typedef struct {
    pl_key key; // the season
    pl_amounts factors;
} idle_seasonal_cost;

typedef struct {
    const pl_json *json;
    pl_amounts production, clicks, costs; // factors, by item
    pl_amounts caps, resources;           // factors, by resource
    pl_amounts gives;                     // by resource
    pl_amounts automates;                 // uses a second, by item
    double add_time;
} idle_effect;

// An action, craft, building or upgrade. What its kind does not have is empty.
typedef struct {
    const pl_json *json;
    idle_kind kind;
    const char *id, *name, *desc;
    const char *picture; // an asset name, or NULL
    idle_condition unlock;
    pl_ints in_season;
    bool has_in_season;
    pl_amounts seasonal; // by season
    pl_amounts cost;
    PL_LIST_OF(idle_seasonal_cost) seasonal_cost;
    pl_amounts gives;
    PL_LIST_OF(pl_amounts) uses;
    double takes;
    int vehicle; // an item, or -1
    bool is_vehicle;
    double cost_ratio, leaves_after;
    pl_amounts produces, consumes, upkeep, cap_bonus;
    idle_effect effect;
    const char *group; // the tab that lists it, or ""
    int tab;           // its place in `groups`, or -1
    double cooldown;
    int64_t cooldown_ticks;
    int start;         // copies
    int limit;         // a building's `most` or an upgrade's `levels`; 0: none
    double sell_share; // below 0: it cannot be sold
    pl_ints excludes;  // items
} idle_item;
typedef PL_LIST_OF(idle_item) idle_items;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc;
    const char *picture; // an asset name, or NULL
    int weather;         // one of idle_weather_names, or -1 to guess it from the name
    double seconds;
    int64_t ends; // ticks from the start of the year
} idle_season;

typedef struct {
    const pl_json *json; // NULL: no calendar
    bool loop;
    PL_LIST_OF(idle_season) seasons;
} idle_calendar;

typedef enum { IDLE_FROZEN, IDLE_RUNNING, IDLE_SAFE } idle_offline;

typedef struct {
    const pl_json *json; // NULL: the deadline is shown as a clock
    double total;
    const char *unit, *label;
} idle_show;

typedef struct {
    const pl_json *json; // NULL: no deadline
    double seconds;
    int64_t ticks;
    idle_show show;
    int offline; // an idle_offline
    const char *lose_message, *hint;
} idle_deadline;

typedef struct {
    const pl_json *json;
    idle_condition when;
    double grace_seconds;
    int64_t grace_ticks;
    const char *message, *hint;
} idle_lose_rule;

typedef struct {
    const pl_json *json;
    int upgrade; // an item
    const char *message;
    bool play_on;
} idle_goal;

typedef struct {
    const pl_json *json; // NULL: the game has no prestige
    const char *name, *desc, *picture;
    int resource, from;
    double per, power, bonus;
    pl_ints keeps; // resources, and then items
    bool *kept_resources, *kept_items;
    idle_condition unlock;
} idle_prestige;

typedef struct {
    const pl_json *json;
    const char *palette; // one of idle_palettes, or ""
    const char *accent;  // a CSS colour, or ""
} idle_theme;

typedef struct {
    const pl_json *json;
    pl_settings common;
    const char *picture; // an asset name, or NULL
    idle_theme theme;
    PL_LIST_OF(idle_resource) resources;
    idle_items items;               // actions, then crafts, buildings and upgrades
    idle_items of_kind[IDLE_KINDS]; // the same, by kind
    int first[IDLE_KINDS + 1];      // where each kind starts in `items`
    idle_goal goal;
    idle_calendar calendar;
    idle_deadline deadline;
    PL_LIST_OF(idle_lose_rule) lose;
    idle_prestige prestige;
    pl_story story;
    pl_texts groups;
    const pl_things *things;
    int size; // things and amounts in all: what one pass over the game costs
} idle_game;

extern const pl_file_kind idle_file_kinds[];
extern const char *const idle_palettes[];
// Takes a theme that only tints the kit's own hills out of `info`.
idle_theme idle_take_tint(pl_arena *arena, pl_game_info *info);
extern const char *const idle_kind_names[]; // "action", …
extern const char *const idle_weather_names[];
extern const pl_limit idle_limit_rows[];

// `rules` are those of the story, which hold the counters of every condition.
const void *idle_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info);
extern const pl_table idle_condition_table;

// Visits the effects of upgrades, achievements and choices. `item` is the upgrade, or -1.
typedef void idle_effect_visitor(void *context, const idle_effect *effect, const char *owner,
                                 int item);
void idle_each_effect(const idle_game *game, idle_effect_visitor *visit, void *context);

// A duration in whole ticks, rounded up.
int64_t idle_ticks(double seconds);
double idle_seconds(int64_t ticks);
// The value for a resource, item or season in a map, or the fallback.
double idle_lookup(pl_amounts map, int index, double fallback);
bool idle_any(pl_amounts map); // whether some value is above 0
// NOLINTBEGIN(bugprone-macro-parentheses)
#define IDLE_EACH(entry, map)                                                                      \
    for (const pl_amount *entry = (map).items; entry && entry < (map).items + (map).count; entry++)
// NOLINTEND(bugprone-macro-parentheses)
// A product that stops at IDLE_MOST.
static inline double idle_times(double a, double b) {
    return a * b < IDLE_MOST ? a * b : IDLE_MOST;
}
// The least stock that meets a price or threshold.
static inline double idle_least(double need) {
    return need - 1e-9 * (need > 1 ? need : 1);
}
static inline bool idle_meets(double have, double need) {
    return have >= idle_least(need);
}
// How many of a held thing count towards its `capBonus`.
static inline double idle_whole_units(double amount) {
    return floor(amount * (1 + 1e-9));
}

// In all of these, `season` is -1 in a game without a calendar.
bool idle_in_season(const idle_item *item, int season);
double idle_season_factor(const idle_item *item, int season);
// One part of the price of an item of which `owned` copies are owned, before any effect on it.
double idle_price_part(const idle_item *item, int part, int64_t owned, int season);
// The same in the cheapest season in which it is sold.
double idle_lowest_price(const idle_game *game, const idle_item *item, int part, int64_t owned);
double idle_drain(const idle_resource *resource, int season); // a second
// The share of a stock that is left after `seconds`.
double idle_kept(const idle_resource *resource, int season, double seconds);
bool idle_has_switch(const idle_item *item);
int64_t idle_added_ticks(const idle_game *game, const idle_item *upgrade);
int64_t idle_effect_ticks(const idle_game *game, const idle_effect *effect);

typedef struct {
    int season; // -1 without a calendar
    int64_t year;
    int64_t ends; // the tick at which the next season starts; INT64_MAX if none does
} idle_date;
idle_date idle_date_at(const idle_game *game, int64_t tick);
