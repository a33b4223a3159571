// A hatchery game as its files describe it.
#pragma once

#include "engine/online.h"

enum {
    HATCH_MAX_BRANCHES = 8,
    HATCH_MAX_CREATURES = 60,
    HATCH_MAX_OUTCOMES = 24,
    HATCH_MAX_RUNNERS = 8,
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

typedef enum {
    HATCH_WORD_TREE,
    HATCH_WORD_BRANCH,
    HATCH_WORD_BRANCHES,
    HATCH_WORD_NEST,
    HATCH_WORD_EGG,
    HATCH_WORD_EGGS,
    HATCH_WORD_YARD,
    HATCH_WORD_FERTILIZER,
    HATCH_WORD_GROW,
    HATCH_WORDS
} hatch_word;

typedef enum {
    HATCH_ART_BACKDROP,
    HATCH_ART_NEST,
    HATCH_ART_NEST_FRONT,
    HATCH_ART_YARD,
    HATCH_ART_ICON,
    HATCH_ARTS
} hatch_art;

typedef enum { HATCH_LIKE_TREE, HATCH_LIKE_LABORATORY } hatch_skin_base;

// Each ends with NULL.
extern const char *const hatch_stat_names[],
    *const hatch_need_names[], *const hatch_temper_names[],
                                   *const hatch_minigame_names[],
                                       *const hatch_sport_names[], *const hatch_item_type_names[],
                                                                       *const hatch_word_names[],
                                                                           *const hatch_art_names[];

// Goods are all that a player holds a number of: the two currencies, the items, then the eggs.
enum { HATCH_COINS, HATCH_GEMS, HATCH_CURRENCIES };

// What improvements do for the yard. All but `space` are shares.
typedef struct {
    const pl_json *json;
    int space;
    double hunger, dirt, boredom, produce;
} hatch_perks;

typedef struct {
    const pl_json *json;
    const char *id, *name, *about, *picture;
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
    const char *id, *name, *about, *picture;
    const char *colour, *markings;
    int pattern;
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

typedef struct {
    const pl_json *json;
    const char *colour, *accent;
    int body, ears, tail, wings, mouth, pattern;
} hatch_look;

typedef struct {
    const pl_json *json;
    const char *id, *name, *about, *picture;
    hatch_look look;
    pl_amounts produces;
    int worth;
} hatch_species;

typedef struct {
    const pl_json *json;
    const char *id, *name, *picture;
    int game, stat, seconds;
    double difficulty, points, rest;
} hatch_activity;

typedef PL_LIST_OF(pl_tallies) hatch_prizes;

typedef struct {
    const pl_json *json;
    const char *id, *name, *picture;
    int sport, field, gather_seconds;
    pl_amounts weights;
    double luck, rest;
    pl_tallies fee;
    hatch_prizes prizes;
    double weight_of[HATCH_STATS]; // worked out by the loader; they add up to 1
} hatch_competition;

typedef struct {
    const pl_json *json;
    const char *id, *name, *about, *date;
    int over, item_type, to, daily_limit;
    pl_ints weekdays;
    double chance, share;
    pl_tallies bonus;
} hatch_special;

typedef struct {
    pl_key key;
    const char *value;
} hatch_named_text;
typedef PL_LIST_OF(hatch_named_text) hatch_named_texts;

typedef struct {
    const pl_json *json;
    const char *id, *name, *branch_colour;
    int like;
    hatch_named_texts words, pictures;
    // Worked out by the loader, with what `like` gives for the rest:
    const char *word[HATCH_WORDS], *art[HATCH_ARTS];
} hatch_skin;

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
    int skin, spare_egg;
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
    const char *id, *name, *about, *picture;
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
    pl_index good_ids, species_ids, activity_ids, competition_ids, skin_ids;
    pl_online_rules online;
} hatch_content;

static inline int hatch_good_of_egg(const hatch_content *content, int egg) {
    return HATCH_CURRENCIES + content->items.count + egg;
}

static inline int hatch_egg_of_good(const hatch_content *content, int good) {
    return good - HATCH_CURRENCIES - content->items.count;
}

// The amount for that key's index, or 0.
double hatch_amount_of(pl_amounts amounts, int index);
int hatch_tally_of(pl_tallies tallies, int index);
// Whether it does anything for an egg or a creature.
bool hatch_item_is_given(const hatch_item *item);
// "SPD, then DEX, then STR"
const char *hatch_weights_text(pl_arena *arena, const hatch_competition *competition);

extern const pl_file_kind hatch_kinds[];
const void *hatch_load(pl_loader *loader, pl_game_info *info);
