// A hatchery game as its files describe it.
#pragma once

#include "engine/icons.h"
#include "engine/online.h"
#include "engine/story.h"
#include "kits/hatchery/words/words.h"

enum {
    HATCH_MAX_BRANCHES = 8,
    HATCH_MAX_CREATURES = 60,
    HATCH_MAX_OUTCOMES = 24,
    HATCH_MAX_RUNNERS = 8,
    HATCH_MAX_EGGS = 24,        // in nests and storage together
    HATCH_MAX_NEWS = 80,        // room for a full yard to hatch or die, and more
    HATCH_MAX_NAME_LENGTH = 24, // in characters
    HATCH_MAX_LOOP_TRIES = 200,
    HATCH_HOUR = 3600,
    HATCH_DAY = 86400,
};

// The first four share an egg's potential; the last two are trained beside them.
typedef enum {
    HATCH_STR,
    HATCH_DEX,
    HATCH_SPD,
    HATCH_INT,
    HATCH_HP,
    HATCH_ENERGY,
    HATCH_STATS
} hatch_stat;
enum { HATCH_SHARED_STATS = HATCH_HP };

// The first three earn an egg its points.
typedef enum {
    HATCH_MOOD,
    HATCH_FOOD,
    HATCH_REST,
    HATCH_CLEAN,
    HATCH_FUN,
    HATCH_HEALTH,
    HATCH_NEEDS
} hatch_need;
enum { HATCH_EARNING_NEEDS = HATCH_CLEAN };

typedef enum { HATCH_HAPPY, HATCH_SAD, HATCH_TEMPERS } hatch_temper;

typedef enum {
    HATCH_WEIGHTS,
    HATCH_BALANCE,
    HATCH_WHACK,
    HATCH_PUZZLE,
    HATCH_FORAGE,
    HATCH_SHAKE,
    HATCH_MINIGAMES
} hatch_minigame;

typedef enum {
    HATCH_RUNNING,
    HATCH_HURDLES,
    HATCH_SWIMMING,
    HATCH_STRONGMAN,
    HATCH_TIGHTROPE,
    HATCH_SHOOTING,
    HATCH_TIMED_PUZZLE,
    HATCH_SPORTS
} hatch_sport;

typedef enum {
    HATCH_ITEM_FOOD,
    HATCH_ITEM_TOY,
    HATCH_ITEM_BOOK,
    HATCH_ITEM_POTION,
    HATCH_ITEM_FERTILIZER,
    HATCH_ITEM_MATERIAL,
    HATCH_ITEM_IMPROVEMENT,
    HATCH_ITEM_TYPES
} hatch_item_type;

// The buttons of care.
typedef enum {
    HATCH_FEED,
    HATCH_WASH,
    HATCH_TICKLE,
    HATCH_ENTERTAIN,
    HATCH_ROCK,
    HATCH_TRAIN,
    HATCH_COMPETE,
    HATCH_CARES
} hatch_care;

typedef enum {
    HATCH_ART_BACKDROP,
    HATCH_ART_NEST,
    HATCH_ART_NEST_FRONT,
    HATCH_ART_YARD,
    HATCH_ART_ICON,
    HATCH_ART_YARD_ICON,
    HATCH_ARTS
} hatch_art;

// What the setting "pictures" replaces: the icons of two tabs, and the props of games and sports.
typedef enum {
    HATCH_PROP_TREE,
    HATCH_PROP_YARD,
    HATCH_PROP_WEIGHT,
    HATCH_PROP_BALL,
    HATCH_PROP_PEST,
    HATCH_PROP_FRIEND,
    HATCH_PROP_LIGHT,
    HATCH_PROP_COVER,
    HATCH_PROP_FIND,
    HATCH_PROP_HURDLE,
    HATCH_PROP_LOAD,
    HATCH_PROP_SHOT,
    HATCH_PROPS
} hatch_prop;

// What holds the nests.
typedef enum { HATCH_TREE, HATCH_LABORATORY, HATCH_SHELF, HATCH_HOLDERS } hatch_holder;

// Each ends with NULL.
extern const char *const hatch_stat_names[];
extern const char *const hatch_need_names[];
extern const char *const hatch_temper_names[];
extern const char *const hatch_care_names[];
extern const char *const hatch_minigame_names[];
extern const char *const hatch_sport_names[];
extern const char *const hatch_item_type_names[];
extern const char *const hatch_holder_names[];
extern const char *const hatch_art_names[];

// Goods are all that a player holds a number of: the two currencies, the items, then the eggs.
#define HATCH_GOOD_KINDS "item|egg"
enum { HATCH_COINS, HATCH_GEMS, HATCH_CURRENCIES };

// What improvements do for the yard. All but `space` are shares.
typedef struct {
    const pl_json *json;
    int space;
    double hunger, dirt, boredom, produce;
} hatch_perks;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture;
    int type;
    pl_tallies price;
    int sells_for;
    bool tradable;
    pl_amounts restores, steers;
    double fertilizer_hours;
    hatch_perks yard;
    int most;
    double price_growth;
} hatch_item;

typedef struct {
    const pl_json *json;
    int creature;
    int best_stat, given, temper; // each -1 for any
    double care, chance;
    pl_tallies at_least;
} hatch_outcome;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture;
    pl_texts stages;
    const char *colour, *markings;
    int shape, pattern;
    double days, happy_chance;
    pl_tallies price;
    int sells_for;
    bool tradable;
    pl_amounts produces, leanings;
    PL_LIST_OF(hatch_outcome) hatches;
    // Worked out by the loader:
    int64_t seconds;
    int potential;
} hatch_egg;

enum {
    HATCH_SHAPE_EGG,
    HATCH_SHAPE_CRYSTAL,
    HATCH_SHAPE_SEED,
    HATCH_SHAPE_ORB,
    HATCH_SHAPE_CAPSULE,
    HATCH_SHAPE_BOX
};

// Such a one opens, and does not crack.
static inline bool hatch_has_lid(const hatch_egg *egg) {
    return egg->shape == HATCH_SHAPE_CAPSULE || egg->shape == HATCH_SHAPE_BOX;
}

typedef struct {
    const pl_json *json;
    const char *colour, *accent;
    int body, ears, tail, wings, mouth, pattern;
} hatch_look;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture;
    hatch_look look;
    pl_amounts produces;
    int worth;
} hatch_species;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture;
    int game, stat, seconds;
    double difficulty, points, rest;
} hatch_activity;

typedef PL_LIST_OF(pl_tallies) hatch_prizes;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture;
    int sport, field, gather_seconds;
    pl_amounts weights;
    double luck, rest;
    pl_tallies fee;
    hatch_prizes prizes;
    double weight_of[HATCH_STATS]; // worked out by the loader; they add up to 1
} hatch_competition;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture, *date;
    int over, item_type, to, daily_limit;
    pl_ints weekdays;
    double chance, share;
    pl_tallies bonus;
} hatch_special;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture, *branch_colour;
    int like;
    bool hatches;
    const pl_json *words;
    pl_icons pictures;
    // Worked out by the loader, with what `like` gives for the rest:
    const pl_catalogue *catalogue;
    const char *art[HATCH_ARTS]; // the backdrop and the yard are NULL where the theme's stands in
} hatch_skin;

// Another name and picture for a need, a stat or a button of care.
typedef struct {
    const pl_json *json;
    const char *name, *picture, *reply;
} hatch_label;
typedef struct {
    pl_key key;
    hatch_label value;
} hatch_named_label;
typedef PL_LIST_OF(hatch_named_label) hatch_named_labels;
typedef struct {
    const pl_json *json;
    hatch_named_labels needs, stats, care;
} hatch_labels;

// The counters of a condition, in the order of their rows.
enum {
    HATCH_IF_HATCHED,
    HATCH_IF_KINDS,
    HATCH_IF_WINS,
    HATCH_IF_TRAININGS,
    HATCH_IF_DEATHS,
    HATCH_IF_CREATURES,
    HATCH_IF_BRANCHES,
    HATCH_IF_EARNED,
    HATCH_IF_DAYS,
    HATCH_IF_ITEMS,
    HATCH_IF_DISCOVERED
};
typedef struct {
    pl_condition base;
    int hatched, kinds, wins, trainings, deaths, creatures, branches, earned;
    double days;
    pl_tallies items;
    pl_ints discovered;
} hatch_condition;

// What an achievement or a choice does.
typedef struct {
    const pl_json *json;
    pl_tallies gives;
    pl_amounts restores;
    hatch_perks yard;
} hatch_effect;

// Points of 100 an hour.
typedef struct {
    const pl_json *json;
    double hunger, mood, dirt, boredom, tiredness, trouble, sleep, starving, healing, sad_hours;
} hatch_rates;

typedef struct {
    const pl_json *json;
    double mood_fall, item_help;
} hatch_temper_rules;

typedef struct {
    const pl_json *json;
    double good, low, points_per_day;
    double clean, entertain, tickle, annoyance;
    int tickles_per_hour;
    hatch_temper_rules tempers[HATCH_TEMPERS];
    pl_amounts earns[HATCH_EARNING_NEEDS];
} hatch_care_rules;

typedef struct {
    const pl_json *json;
    int branches, most_branches;
    pl_tallies grow_cost, instant_price;
    double grow_hours, price_growth, wither_hours;
} hatch_tree_rules;

typedef struct {
    const pl_json *json;
    int space;
    double store_hours, leaning_bonus;
} hatch_yard_rules;

typedef struct {
    const pl_json *json;
    const char *name;
    double rivals, prizes;
    const char *shown; // `name`, or a standard league's in the game's language
} hatch_league;

typedef struct {
    const pl_json *json;
    double fee, shortest_hours, longest_hours, closing_minutes;
    int most_lots;
} hatch_market_rules;

typedef struct {
    const pl_json *json;
    const char *name, *picture;
} hatch_currency;

typedef struct {
    const pl_json *json;
    pl_tallies items;
    pl_ints eggs;
} hatch_opening;

typedef struct {
    const pl_json *json;
    int hatched, kinds, wins;
} hatch_goal;

typedef struct {
    const pl_json *json;
    pl_settings common;
    const char *picture;
    double time_scale, quick_time_scale, need_scale;
    int holder, skin, spare_egg;
    hatch_labels labels;
    pl_icons pictures;
    hatch_opening start;
    hatch_goal goal;
    hatch_currency currencies[HATCH_CURRENCIES];
    hatch_rates egg_needs, creature_needs;
    hatch_care_rules care;
    hatch_tree_rules tree;
    hatch_yard_rules yard;
    PL_LIST_OF(hatch_league) leagues;
    hatch_market_rules market;
    pl_texts names;
    pl_ints leave_out;
} hatch_settings;

typedef struct {
    const char *id, *name, *desc, *picture;
    const pl_json *json;
    pl_tallies price; // empty: not in the shop
    int sells_for;
    const hatch_item *item; // at most one of these two
    const hatch_egg *egg;
} hatch_good;

typedef struct {
    hatch_settings settings;
    PL_LIST_OF(hatch_item) items;
    PL_LIST_OF(hatch_egg) eggs;
    PL_LIST_OF(hatch_species) species;
    PL_LIST_OF(hatch_activity) activities;
    PL_LIST_OF(hatch_competition) competitions;
    PL_LIST_OF(hatch_special) specials;
    PL_LIST_OF(hatch_skin) skins;
    PL_LIST_OF(hatch_good) goods;
    bool has_gems; // something hands them out
    pl_story story;
    const pl_things *things;
    const pl_catalogue *english; // for what `run` prints, which is the same in every language
    hatch_label needs[HATCH_NEEDS], stats[HATCH_STATS],
        care[HATCH_CARES];          // a name only if it is the author's
    pl_texts names, shown_names;    // for creatures: as saves have them, and as players read them
    const char *props[HATCH_PROPS]; // NULL where the skin's or the kit's usual one stands
    pl_online_rules online;
} hatch_content;

static inline int hatch_good_of_egg(const hatch_content *content, int egg) {
    return HATCH_CURRENCIES + content->items.count + egg;
}

// Whether the game has left the kit's garden, by a theme or by another holder.
static inline bool hatch_has_own_look(const hatch_settings *settings) {
    return settings->common.theme.has_colours || settings->holder > HATCH_TREE;
}
// The picture for a prop of a game or a sport.
const char *hatch_prop_picture(const hatch_content *content, hatch_prop prop);

// The amount for that key's index, or 0.
double hatch_amount_of(pl_amounts amounts, int index);
int hatch_tally_of(pl_tallies tallies, int index);
// Whether it does anything for an egg or a creature.
bool hatch_item_is_given(const hatch_item *item);

bool hatch_has_item_type(const hatch_content *content, hatch_item_type type);
// About what the goods are worth in coins, to compare prices.
double hatch_coin_value(const hatch_content *content, pl_tallies goods);

extern const pl_file_kind hatch_kinds[];
extern const pl_table hatch_condition_table;
extern const pl_limit hatch_limits[];
const void *hatch_load(pl_loader *loader, const pl_story_rules *story_rules, pl_game_info *info);
