// A zoo game as its files describe it.
#pragma once

#include "base/index.h"
#include "engine/icons.h"
#include "engine/kit.h"
#include "engine/scene.h"
#include "engine/story.h"

// A cell holds a block in one byte, and a set of goos or gear fits in 64 bits.
enum { ZOO_MAX_BLOCKS = 255, ZOO_MAX_KINDS = 64 };

// The other limits, which content/limits.c describes.
enum {
    ZOO_MAX_GOOS = 4000,
    ZOO_MAX_WILD = 3000,
    ZOO_MAX_VISITORS = 4000,
    ZOO_MAX_CRITTERS = 2000,
    ZOO_MAX_PODS = 999,
    ZOO_MAX_FOOD = 999,
    ZOO_MAX_BONUS = 1000,
    ZOO_MAX_HAZARDS = 96,
    ZOO_MAX_SEEN = 64,
    ZOO_MAX_IN_A_BUCKET = 24,
    ZOO_MAX_FIXTURES_SEARCHED = 1000,
    ZOO_MAX_VISIT_BLOCKS_JUDGED = 150,
    ZOO_MAX_PLANNED = 400,
    ZOO_LARGEST_PEN = 1024,
    ZOO_MAX_ON_PARADE = 16,
    ZOO_HISTORY = 120,
    ZOO_BOT_MINUTES = 180,
};
#define ZOO_MAX_COINS 0x1p50
extern const pl_limit zoo_limits[];

typedef uint64_t zoo_set;
#define ZOO_BIT(index) ((zoo_set)1 << (index))
#define ZOO_HAS(set, index) (((set) >> (index)&1) != 0)

// A colour is blue * 9 + red * 3 + yellow, each counting 0 to 2.
enum { ZOO_NO_COLOUR = 0, ZOO_BROWN = 26, ZOO_COLOUR_CODES = 27, ZOO_WHEEL = 15 };
int zoo_colour_parse(const char *code); // ZOO_NO_COLOUR if it is not one of the sixteen
const char *zoo_colour_code(int colour);
int zoo_colour_cross(int a, int b);
extern const int zoo_wheel[ZOO_WHEEL]; // the colours in their order around the wheel

// What every thing in a folder begins with. After loading, `picture` is the asset name of the
// author's picture or NULL, and `icon` is what menus show.
#define ZOO_THING                                                                                  \
    const pl_json *json;                                                                           \
    const char *id, *name, *desc, *picture, *icon, *tint

typedef struct {
    ZOO_THING;
} zoo_thing;

typedef enum {
    ZOO_SOLID,
    ZOO_WATER,
    ZOO_PLANT,
    ZOO_PEN,
    ZOO_ENTRANCE,
    ZOO_EXIT,
    ZOO_VISIT, // this and all that follow are drawn as models, and can be walked into
    ZOO_BENCH,
    ZOO_STALL,
    ZOO_TOILET,
    ZOO_ORNAMENT,
    ZOO_ROLES,
    ZOO_PROP = ZOO_ROLES // only as written: it is loaded as a plant that `is_prop`
} zoo_role;

typedef struct {
    ZOO_THING;
    int role, pattern;
    const char *accent;
    int price, unlocked_by, upgrades_to, gives;
    double hardness, appeal, comfort;
    bool burns, acid_proof;
    bool is_prop; // a plant that is drawn as its picture
    pl_ints holds;
    zoo_set held; // the same, as a set
} zoo_block;

typedef enum {
    ZOO_WANDER,
    ZOO_CHARGE,
    ZOO_SWARM,
    ZOO_CLING,
    ZOO_FLEE,
    ZOO_HOP,
    ZOO_SEEK_SHADE,
    ZOO_SEEK_SUN,
    ZOO_SEEK_HABITAT,
    ZOO_NAP,
    ZOO_ORBIT,
    ZOO_DANCE,
    ZOO_IGNITE,
    ZOO_STALK,
    ZOO_TRAITS
} zoo_trait_kind;
#define ZOO_TRAIT_NAMES                                                                            \
    "wander", "charge", "swarm", "cling", "flee", "hop", "seek_shade", "seek_sun", "seek_habitat", \
        "nap", "orbit", "dance", "ignite", "stalk"
extern const char *const zoo_trait_names[];

typedef struct {
    const pl_json *json;
    int trait;
    double chance, range, power;
} zoo_trait;

typedef enum { ZOO_STEADY, ZOO_BOLT, ZOO_ZIGZAG, ZOO_LEAP, ZOO_CIRCLE, ZOO_RAM } zoo_fight_style;
typedef enum { ZOO_ANY_LIGHT, ZOO_SHADE, ZOO_SUN } zoo_light;
typedef enum {
    ZOO_BARE,
    ZOO_HORNS,
    ZOO_EARS,
    ZOO_ANTENNA,
    ZOO_SPROUT,
    ZOO_DROP,
    ZOO_SPIKES,
    ZOO_HALO
} zoo_crest;

// The usual body is a goo, an alien or a snail. A picture stands up in the world.
typedef enum {
    ZOO_USUAL_BODY = -1,
    ZOO_BODY_GOO,
    ZOO_BODY_FOUR_LEGGED,
    ZOO_BODY_TWO_LEGGED,
    ZOO_BODY_WINGED,
    ZOO_BODY_SWIMMING,
    ZOO_BODY_ROBOT, // this and all that follow have a face of their own
    ZOO_BODY_VEHICLE,
    ZOO_BODY_GHOST,
    ZOO_BODY_PICTURE
} zoo_body_plan;

typedef enum {
    ZOO_PART_TEETH,
    ZOO_PART_BEAK,
    ZOO_PART_TRUNK,
    ZOO_PART_TUSKS,
    ZOO_PART_HORNS,
    ZOO_PART_NOSE_HORN,
    ZOO_PART_FRILL,
    ZOO_PART_EARS,
    ZOO_PART_MANE,
    ZOO_PART_HAT,
    ZOO_PART_LONG_NECK,
    ZOO_PART_PLATES,
    ZOO_PART_SPIKES,
    ZOO_PART_SAIL,
    ZOO_PART_SHELL,
    ZOO_PART_WINGS,
    ZOO_PART_TAIL,
    ZOO_PART_UPRIGHT,
    ZOO_PART_WOOL,
    ZOO_PART_SNOUT,
    ZOO_PART_FOUR_LEGS,
    ZOO_PART_WHEELS
} zoo_part;

// How a goo, a visitor or a critter is drawn, beside its `tint` and `picture`.
typedef struct {
    int body, marks, crest;
    const char *accent;
    pl_ints part_list;
    zoo_set parts; // the same, as a set
    bool is_clothed;
} zoo_look;

typedef struct {
    ZOO_THING;
    zoo_look look;
    const char *code;
    int frequency, pay;
    double size, speed;
    struct zoo_fight {
        const pl_json *json;
        int style;
        double strength, stamina;
    } fight;
    pl_ints eats, habitat;
    int light;
    PL_LIST_OF(zoo_trait) trait_list;

    int colour;
    zoo_trait traits[ZOO_TRAITS]; // by kind; one that it lacks has no chance
    bool wild;
} zoo_goo_kind;

typedef struct {
    ZOO_THING;
    int price;
    double fills;
} zoo_food;

typedef struct {
    ZOO_THING;
    zoo_look look;
    int gives;
    double speed;
} zoo_critter_kind;

typedef struct {
    ZOO_THING;
    int ground, soil, water;
    double share, hills, lakes;
    struct zoo_trees {
        const pl_json *json;
        int trunk, leaves;
        double share;
    } trees;
    pl_amounts scatter;
    pl_tallies goos, critters;
} zoo_biome;

typedef enum {
    ZOO_PODS,
    ZOO_TANK,
    ZOO_COOLING,
    ZOO_ACCURACY,
    ZOO_FREQUENCY,
    ZOO_RANGE,
    ZOO_GEAR_STATS
} zoo_gear_stat;
extern const char *const zoo_gear_stat_names[];

typedef struct {
    ZOO_THING;
    int improves, price, needs, unlocked_by;
    double to;
} zoo_gear;

typedef enum { ZOO_TALL, ZOO_SQUAT, ZOO_FLOATING } zoo_build;

typedef struct {
    ZOO_THING;
    zoo_look look;
    int build, eyes;
    double share, speed, generosity;
    pl_ints loves;
} zoo_visitor_kind;

// What conditions count, in the order of their rows.
typedef enum {
    ZOO_CAPTURED,
    ZOO_PENNED,
    ZOO_KINDS,
    ZOO_COLOURS,
    ZOO_BRED,
    ZOO_VISITORS,
    ZOO_EARNED,
    ZOO_MONEY,
    ZOO_RESCUED,
    ZOO_AMENITIES,
    ZOO_KEPT, // its subject is a kind of goo
    ZOO_SECONDS,
    ZOO_LAWSUITS,
    ZOO_ESCAPES,
    ZOO_COUNTS
} zoo_count;
extern const char *const zoo_count_names[];

// The numbers are as written. Rules and bots read the terms of `base`.
typedef struct {
    pl_condition base;
    int counts[ZOO_COUNTS];
    pl_ints kept;
} zoo_condition;
extern const pl_table zoo_condition_table;

typedef struct {
    const pl_json *json;
    int money;
    pl_tallies foods;
    double appeal, pay_multiplier;
} zoo_effect;

// As written. Its `reward` becomes part of its effect.
typedef struct {
    pl_achievement base;
    int reward;
} zoo_achievement;

typedef enum { ZOO_WORDING_SLIME, ZOO_WORDING_ANIMAL, ZOO_WORDING_NEUTRAL } zoo_wording;
typedef enum { ZOO_RAY_GUN, ZOO_LASSO, ZOO_MAGNET, ZOO_VACUUM, ZOO_WAND } zoo_gun_look;
typedef enum { ZOO_SAUCER, ZOO_CRATE, ZOO_CAGE, ZOO_NET, ZOO_JAR } zoo_pod_look;
typedef enum { ZOO_REACTOR, ZOO_HUT, ZOO_TENT, ZOO_GARAGE } zoo_base_look;

typedef struct {
    const pl_json *json;
    pl_settings common;
    int wording;
    struct zoo_looks {
        const pl_json *json;
        int gun, pod, base;
    } looks;
    pl_icons icons;
    // The same as asset names, in their order. Any but the coin may be NULL.
    struct zoo_pictures {
        const char *coin, *gun, *pod, *base;
    } pictures;
    struct zoo_land {
        const pl_json *json;
        int width, height, depth, clearing, ground, rock, pad;
        const char *sky, *horizon;
    } world;
    struct zoo_start_settings {
        const pl_json *json;
        int money;
        double gear[ZOO_GEAR_STATS];
        pl_tallies foods;
    } start;
    struct zoo_prices {
        const pl_json *json;
        int lawsuit, knockout, snack;
        double ticket, ticket_per_kind, ticket_per_appeal, refund;
    } prices;
    struct zoo_crowd {
        const pl_json *json;
        double per_minute, per_kind, per_appeal;
        double view_seconds, view_range, stay_seconds, rescue_seconds, toilet_seconds;
        int max_visitors;
    } crowd;
    struct zoo_care {
        const pl_json *json;
        double hunger_seconds, breed_seconds, room;
    } care;
    zoo_condition goal;
    int deadline, max_lawsuits; // the goal's limits; 0: none

    PL_LIST_OF(zoo_biome) biomes;
    PL_LIST_OF(zoo_block) blocks;
    PL_LIST_OF(zoo_goo_kind) goos;
    PL_LIST_OF(zoo_food) foods;
    PL_LIST_OF(zoo_critter_kind) critters;
    PL_LIST_OF(zoo_gear) gear;
    PL_LIST_OF(zoo_visitor_kind) visitors;
    pl_story story;

    const pl_things *things;
    int wild_goos, wild_critters;              // as many as the biomes ask for
    int goo_of_colour[ZOO_COLOUR_CODES];       // the first with that colour, or -1
    pl_material materials[ZOO_MAX_BLOCKS + 1]; // by cell: a block's place plus one
} zoo_content;

typedef enum {
    ZOO_FILE_GAME,
    ZOO_FILE_BIOME,
    ZOO_FILE_BLOCK,
    ZOO_FILE_GOO,
    ZOO_FILE_FOOD,
    ZOO_FILE_CRITTER,
    ZOO_FILE_GEAR,
    ZOO_FILE_VISITOR,
    ZOO_FILE_ACHIEVEMENT,
    ZOO_FILE_EVENT,
    ZOO_FILE_ENDING,
} zoo_file;
extern const pl_file_kind zoo_kinds[];

zoo_content *zoo_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info);
// Settles the wording, looks and pictures that the author has left open, and the words to match.
void zoo_settle_looks(pl_loader *loader, zoo_content *content, pl_game_info *info);
void zoo_check(pl_loader *loader, const zoo_content *content);

// The largest number that a condition, or one of its `any`, asks of a counter; else 0.
double zoo_asked(const pl_condition *condition, zoo_count count);
// A copy of a condition that asks that number of the counter, or with 0 does not ask about it.
pl_condition zoo_asking(pl_arena *arena, const pl_condition *condition, zoo_count count,
                        double value);

// The cheapest block in that role that holds all of `goos` and is unlocked; -1 if there is none.
// `achieved` is by achievement, and NULL stands for all of them.
int zoo_cheapest_block(const zoo_content *content, zoo_role role, zoo_set goos,
                       const int *achieved);
int zoo_child_kind(const zoo_content *content, int a, int b); // -1 if they have none
