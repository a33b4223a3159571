// An estate game as its files describe it. Nothing here changes once it is loaded.
#pragma once

#include "engine/icons.h"
#include "engine/kit.h"
#include "engine/story.h"

enum {
    ESTATE_MAX_LISTED = 64, // in one list of adverts, businesses or upgrades: a set is one word
    ESTATE_MAX_MATERIALS = 256,
    ESTATE_MAX_CAPACITY = 10000,
    ESTATE_MAX_DAYS = 100000, // of one wait, deadline or piece of work
    ESTATE_LAST_DAY = 1000000000,
    ESTATE_STALLS = 3,
    ESTATE_MAX_ARRANGED = 40, // objects of a room whose stand-ins are kept apart
};
#define ESTATE_MAX_GOLD 1e15

typedef enum { ESTATE_SERVE, ESTATE_CLEAN, ESTATE_GUARD, ESTATE_LODGE } estate_role;
enum { ESTATE_ROLES = 4 };
extern const char *const estate_district_names[]; // of a game without its own
typedef struct {
    int phrase; // its name, in the game's language
    double threat;
    const char *street;
} estate_usual_district;
extern const estate_usual_district estate_usual_districts[]; // one for each of those names
extern const char *const estate_role_names[];
extern const char *const estate_front_names[];

typedef struct {
    const pl_json *json;
    const char *id; // what `location` says
    const char *name, *desc, *img;
    double threat;       // a day, at full fame with no reputation
    const char *picture; // NULL: the theme's plain backdrop
    int repeat;          // how many earlier districts have the same picture
} estate_district;

typedef struct {
    const pl_json *json;
    const char *name, *desc, *img;
    double price, upkeep;
    bool unique;
    int client;
    pl_ints fame, reputation; // the least and the most a night
    const char *picture;
} estate_advert;

// What a piece of work takes, before the building's tier multiplies it.
typedef struct {
    double gold;
    pl_amounts materials; // `key.index` is a place in estate_content.materials
    pl_ints duration;     // days, and the effectiveness lost meanwhile
    int in_slots, ex_slots;
} estate_cost;

typedef struct {
    const pl_json *json;
    const char *name, *class, *desc, *img;
    estate_cost cost;
    double effectiveness, client_flow, daily_modifier;
    const char *picture;
} estate_upgrade;

typedef struct {
    const pl_json *json;
    const char *name, *class, *desc, *img;
    estate_cost cost, expansion;
    int capacity;
    int role; // estate_role
    double income, wage;
    bool income_given, wage_given;
    double weight; // its default income, as a share of the usual one
    pl_ints upgrades;
    const char *picture;
    int base; // its place in estate_content.businesses
    bool expands, allowed, prebuilt;
} estate_business;

// An entry of a building's list of businesses: a class, or an object that overrides fields.
typedef struct {
    int named;
    estate_business over;
} estate_entry;
typedef PL_LIST_OF(estate_entry) estate_entries;

typedef enum { ESTATE_SCENERY, ESTATE_DOOR, ESTATE_REPORT, ESTATE_GAZETTE, ESTATE_EXIT } estate_use;

typedef struct {
    const pl_json *json;
    const char *name, *img, *tooltip, *location;
    const char *upgrade_class, *business_class, *business_upgrade;
    pl_numbers pos;
    double size, layer, dirt;

    estate_use use;
    int leads_to; // a section that is no alias, or -1
    // What the building needs for it to show, as places in the building's own lists, or -1.
    int needs_upgrade, needs_business, needs_pair_business, needs_pair_upgrade;
    bool never_shown;
    const char *picture;
    bool stand_in;             // its picture is missing
    float x, y, width, height; // the top left corner and the size, in pixels of the background
} estate_object;

typedef struct {
    const pl_json *json;
    const char *name, *desc, *img;
    PL_LIST_OF(estate_object) objects; // in drawing order
    const char *picture;
    bool stand_in;    // its picture is missing
    const char *view; // what shows through its windows, or NULL
    float view_depth; // the share of its height that the view is behind
    const char *desk; // for the stand-ins of the report and the gazette, or NULL
    float width, height;
} estate_room;

typedef struct {
    const char *alias;
    estate_room room;
} estate_room_or_alias;

typedef struct {
    pl_key key;
    estate_room_or_alias value;
} estate_section;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *img;
    int front; // a place in estate_front_names, or -1
    const char *location;
    int district; // a place in estate_settings.districts
    double price;
    int in_slots, ex_slots;
    int max_dirt, max_threat, max_fame, max_rep, fame, rep, tier;
    pl_ints adverts, upgrades;
    estate_entries allowed_entries, prebuilt_entries;
    bool inventory;
    int rooms;
    double daily_modifier;
    PL_LIST_OF(estate_section) sections;

    PL_LIST_OF(estate_business) offers; // allowed or pre-built here, with the overrides applied
    pl_index section_names;
    int bedroom, entry; // sections that are no alias; -1 without sections
    const char *picture;
} estate_building;

typedef struct {
    const pl_json *json;
    const char *id; // what `materials` and commands say
    const char *name, *desc, *img;
    double price;
    const char *picture;
} estate_material;

typedef struct {
    pl_key key;
    estate_material value;
} estate_material_entry;

typedef struct {
    const pl_json *json;
    const char *text, *location;
    int district; // -1: the whole city
    double clients;
} estate_headline;

typedef struct {
    const pl_json *json;
    double net_worth;
    int buildings;
    pl_texts own_ids;
    pl_ints own;
} estate_goal;

// The last three take the theme's colours.
typedef enum {
    ESTATE_TOWN_ART,
    ESTATE_MODERN_ART,
    ESTATE_FUTURE_ART,
    ESTATE_ROUND_ART,
    ESTATE_PLAIN_ART
} estate_art;
extern const char *const estate_art_names[];

typedef enum {
    ESTATE_ICON_GOLD,
    ESTATE_ICON_HOME,
    ESTATE_ICON_CITY,
    ESTATE_ICON_BUILDING,
    ESTATE_ICON_MARKET,
    ESTATE_ICON_REPORT,
    ESTATE_ICON_GAZETTE,
    ESTATE_ICON_DAY,
    ESTATE_ICON_NIGHT,
    ESTATE_ICON_GOAL,
    ESTATE_ICON_LOSS,
    ESTATE_ICON_WORKS,
    ESTATE_ICON_FAME,
    ESTATE_ICON_REPUTATION,
    ESTATE_ICON_DIRT,
    ESTATE_ICON_THREAT,
    ESTATE_ICON_ADVERT,
    ESTATE_ICON_CLIENT,
    ESTATE_ICON_WORKER,
    ESTATE_ICON_STEWARD,
    ESTATE_ICON_MATERIAL,
    ESTATE_ICON_SLOT,
    ESTATE_ICON_BED,
    ESTATE_ICON_DOOR,
    ESTATE_ICONS
} estate_icon;
extern const char *const estate_icon_names[];

// game.jsonc. The schema's rows explain each number.
typedef struct {
    const pl_json *json;
    pl_settings common;
    const char *picture, *currency_picture, *home_id, *gazette_name;
    int art; // estate_art
    pl_icons pictures;
    PL_LIST_OF(estate_district) districts;
    pl_texts ranks;
    double start_gold;
    estate_goal goal;
    int deadline, debt_days;
    double income, wage, clients_per_place, clients_per_worker, reputation_bonus;
    double skill, coaching, fatigue, rough_rest, tired_loss;
    double steward_wage, fame_fade, reputation_fade, unpaid_reputation;
    double dirt_per_client, dirt_per_inhabitant, cleaner_removes, cleaning_price;
    double dirt_limit, dirt_comfort;
    pl_amounts threat_by_district;
    double guard_removes, threat_limit, fine_limit, fine, fine_reputation;
    double resale, salvage, material_resale, market_swing, wholesale;
    PL_LIST_OF(estate_material_entry) materials;
    pl_tallies roles;
    PL_LIST_OF(estate_headline) gazette;

    int home; // the building that the hero starts with, or -1
} estate_settings;

// What conditions can read, in the order of their rows.
typedef enum {
    ESTATE_IF_DAY,
    ESTATE_IF_GOLD,
    ESTATE_IF_NET_WORTH,
    ESTATE_IF_PROFIT,
    ESTATE_IF_CLIENTS,
    ESTATE_IF_WORKERS,
    ESTATE_IF_BUILDINGS,
    ESTATE_IF_FAME,
    ESTATE_IF_REPUTATION,
    ESTATE_IF_OWN,
    ESTATE_IF_HOME,
    ESTATE_IF_BUSINESSES,
    ESTATE_IF_UPGRADES,
} estate_counter;

typedef struct {
    pl_condition whole;
    double day, gold, net_worth, profit, clients, workers, buildings, fame, reputation;
    pl_ints own;
    int home;
    pl_tallies businesses, upgrades;
} estate_condition;

// What an achievement or a choice does.
typedef struct {
    const pl_json *json;
    double gold;
    pl_tallies materials;
    int fame, reputation, dirt, threat; // added in every building that is owned
    double clients, income;             // lasting factors
} estate_effect;

typedef struct {
    estate_settings settings;
    PL_LIST_OF(estate_advert) adverts;
    PL_LIST_OF(estate_upgrade) upgrades;
    PL_LIST_OF(estate_business) businesses;
    PL_LIST_OF(estate_building) buildings;
    PL_LIST_OF(estate_material) materials;
    estate_room lodging;               // for a hero whose home has no sections, or who has no home
    const char *stalls[ESTATE_STALLS]; // what stands in the market
    const char *icons[ESTATE_ICONS];
    pl_story story;
    const pl_things *things;
} estate_content;

extern const pl_table estate_condition_table;
extern const pl_limit estate_limits[];
extern const pl_file_kind estate_file_kinds[];
enum {
    ESTATE_GAME_FILE,
    ESTATE_ADVERT_FILE,
    ESTATE_UPGRADE_FILE,
    ESTATE_BUSINESS_FILE,
    ESTATE_BUILDING_FILE,
    ESTATE_ACHIEVEMENT_FILES,
    ESTATE_EVENT_FILES,
    ESTATE_ENDING_FILES
};

estate_content *estate_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info);
void estate_content_assets(const estate_content *content, pl_arena *arena, pl_texts *names);

// Each gives a place in the building's or the business's own list, or -1.
int estate_find_offer(const estate_building *building, const char *class);
int estate_find_upgrade(const estate_content *content, pl_ints list, const char *class);
int estate_find_advert(const estate_content *content, const estate_building *building,
                       const char *name);
// The section of that name, or the one that it is an alias of.
int estate_find_section(const estate_building *building, const char *name);

const estate_building *estate_dearest_building(const estate_content *content); // NULL if none

static inline int estate_multiplier(const estate_building *building) {
    return building->tier + 1;
}

static inline const estate_district *estate_district_of(const estate_settings *settings,
                                                        const estate_building *building) {
    return &settings->districts.items[building->district];
}

static inline const estate_district *estate_market_district(const estate_settings *settings) {
    return &settings->districts.items[settings->districts.count / 2];
}

static inline bool estate_can_be_threatened(const estate_settings *settings,
                                            const estate_building *building) {
    return estate_district_of(settings, building)->threat > 0 && building->max_fame > 0 &&
           building->max_threat > 0;
}

static inline double estate_ratio(double value, double most) {
    return most > 0 ? value / most : 0;
}

// Gold is whole, and stays far from overflow.
static inline int64_t estate_gold(double amount) {
    amount = PL_CLAMP(amount, -ESTATE_MAX_GOLD, ESTATE_MAX_GOLD);
    return (int64_t)(amount < 0 ? amount - 0.5 : amount + 0.5);
}

static inline int64_t estate_gold_sum(int64_t a, int64_t b) {
    return PL_CLAMP(a + b, -(int64_t)ESTATE_MAX_GOLD, (int64_t)ESTATE_MAX_GOLD);
}

// Those of one business, or with an offer of -1 those of the whole building.
static inline pl_ints estate_upgrades_of(const estate_building *building, int offer) {
    return offer < 0 ? building->upgrades : building->offers.items[offer].upgrades;
}

typedef struct {
    int64_t in, ex;
} estate_slots;

static inline estate_slots estate_business_slots(const estate_business *business, int capacity) {
    return (estate_slots){
        business->cost.in_slots + (int64_t)capacity * business->expansion.in_slots,
        business->cost.ex_slots + (int64_t)capacity * business->expansion.ex_slots};
}

// Before the building's tier multiplies it.
static inline double estate_opening_gold(const estate_business *business) {
    return business->cost.gold + business->capacity * business->expansion.gold;
}

// Whether the author wrote a value for `key`.
bool estate_is_given(const pl_json *object, const char *key);
// Gold and materials together, at the market's usual prices.
double estate_outlay(const estate_content *content, double gold, pl_amounts materials);
// To two significant digits, and whole. Published games get their defaults from exactly this.
double estate_round_figure(double number);
