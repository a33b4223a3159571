// An estate game in play, and what follows from it.
#pragma once

#include "base/random.h"
#include "kits/estate/content/content.h"

enum { ESTATE_NEWS_KEPT = 24, ESTATE_DAYS_KEPT = 90, ESTATE_CREW_PER_PLACE = 3 };
#define ESTATE_MAX_UNITS 1000000000

// A set of places in one of a building's or a business's lists.
typedef uint64_t estate_set;
#define ESTATE_BIT(place) ((estate_set)1 << (place))

static inline bool estate_has(estate_set set, int place) {
    return (set >> place) & 1;
}

typedef enum { ESTATE_OPENING, ESTATE_EXPANSION, ESTATE_UPGRADE } estate_work_kind;

typedef struct {
    estate_work_kind kind;
    int offer;   // -1: an upgrade of the whole building
    int upgrade; // a place in that business's list, or in the building's
    int days_left;
} estate_work;

// One business in one building.
typedef struct {
    bool open, came_with;
    int capacity, staff;
    estate_set upgrades;
    double skill, energy;
    double bonus, penalty; // effectiveness from upgrades, and lost to works: see estate_refresh
    int served;            // on the last day
    int64_t takings;
} estate_branch;

typedef enum {
    ESTATE_TAKINGS,
    ESTATE_WAGES,
    ESTATE_ADVERTS,
    ESTATE_CLEANING,
    ESTATE_FINES,
    ESTATE_WORKS, // from here on, no part of the profit
    ESTATE_PROPERTY,
    ESTATE_MATERIALS,
    ESTATE_STORY, // events and achievements
    ESTATE_LINES
} estate_line;
extern const char *const estate_line_names[];

// Every change in gold is booked to one line of one ledger.
typedef struct {
    int64_t lines[ESTATE_LINES];
} estate_ledger;

typedef struct {
    int came, served, put_off; // those who are neither served nor put off found no free worker
} estate_visits;

// A building's part of the state, whether it is owned or not.
typedef struct {
    const estate_building *building;
    bool owned, gift, steward;
    int fame, rep, dirt, threat;
    estate_set upgrades, adverts, adverts_paid;
    estate_branch *branches; // one for each offer; NULL until it is first bought
    int64_t *store;          // of each material, if it has an inventory
    PL_LIST_OF(estate_work) works;
    estate_ledger today, yesterday;
    estate_visits visits; // on the last day

    // These follow from the rest: see estate_refresh.
    estate_slots used;
    int64_t paid;
    int places, beds;
    double client_flow, rest;
} estate_holding;

typedef enum {
    ESTATE_NEWS_BOUGHT,
    ESTATE_NEWS_SOLD,
    ESTATE_NEWS_OPENED,
    ESTATE_NEWS_EXPANDED,
    ESTATE_NEWS_UPGRADED,
    ESTATE_NEWS_UNPAID,
    ESTATE_NEWS_FINED,
    ESTATE_NEWS_FILTHY,
    ESTATE_NEWS_UNSAFE,
    ESTATE_NEWS_FAMOUS,
    ESTATE_NEWS_KINDS
} estate_news_kind;
extern const char *const estate_news_names[];

typedef struct {
    estate_news_kind kind;
    int day, building;
    int business, upgrade, advert; // what it is about, or -1
} estate_news;

// It has cost the player something.
static inline bool estate_is_bad_news(const estate_news *news) {
    return news->kind == ESTATE_NEWS_UNPAID || news->kind == ESTATE_NEWS_FINED;
}

typedef struct {
    int64_t worth, profit;
} estate_record;

typedef struct {
    const estate_content *content;
    pl_arena *arena;
    uint64_t seed; // decides each day's prices and headline
    pl_random random;
    pl_status status;
    int day, days_in_debt;
    int won_on; // the day, or 0
    int64_t gold;
    int64_t *stock; // of each material
    estate_holding *holdings;
    int home;    // -1: none
    int section; // of the home; -1: out in the city
    double energy;
    estate_ledger today, yesterday; // what belongs to no building
    int64_t dawn_gold;              // at the start of this day
    int64_t last_dawn_gold;
    pl_story_state story;
    double client_factor, income_factor; // of the story's lasting effects
    estate_news news[ESTATE_NEWS_KEPT];  // the oldest first
    int news_count;
    estate_record records[ESTATE_DAYS_KEPT]; // of each day's end, at day % ESTATE_DAYS_KEPT
} estate_state;

estate_state *estate_start(pl_arena *arena, const estate_content *content, uint64_t seed);
// Sets a holding up as it is when bought. Its `branches` have room for every offer.
void estate_reset_holding(const estate_content *content, estate_holding *holding);
void estate_take_over(estate_state *state, int building, bool gift);
// After any change to a holding's businesses, upgrades or works.
void estate_refresh(const estate_content *content, estate_holding *holding);

void estate_book(estate_state *state, estate_ledger *ledger, estate_line line, int64_t change);
// The caller sets what it is about, if that is more than the building.
estate_news *estate_add_news(estate_state *state, estate_news_kind kind, int building);
int64_t estate_profit(const estate_ledger *ledger);        // without investments
estate_ledger estate_yesterday(const estate_state *state); // over all ledgers

int64_t estate_share_of(int64_t gold, double share); // rounded down
int64_t estate_net_worth(const estate_state *state);
int estate_owned_count(const estate_state *state);
bool estate_goal_is_met(const estate_state *state, int64_t worth);

// The hero's room, or NULL out in the city.
const estate_room *estate_room_now(const estate_state *state);
bool estate_object_shows(const estate_holding *holding, const estate_object *object);
// In that room: by its name, by the section that it leads to, or by its place among those shown.
// Of several with one name, the first that is a link counts.
const estate_object *estate_find_object(const estate_state *state, const char *word);

// The morning's headline, or NULL if the game has none.
const estate_headline *estate_headline_of(const estate_state *state, int day);
void estate_end_day(estate_state *state);

void estate_describe(const void *any, pl_writer *out);
extern const pl_state_table estate_state_table;
