// A zoo game as its files describe it.
#pragma once

#include "base/index.h"
#include "engine/kit.h"
#include "engine/scene.h"

// A cell holds a block in one byte, and a set of goos or achievements fits in 64 bits.
enum { ZOO_MAX_BLOCKS = 255, ZOO_MAX_KINDS = 64 };
typedef uint64_t zoo_set;
#define ZOO_BIT(index) ((zoo_set)1 << (index))
#define ZOO_HAS(set, index) (((set) >> (index)&1) != 0)

// A colour is blue * 9 + red * 3 + yellow, each counting 0 to 2.
enum { ZOO_NO_COLOUR = 0, ZOO_BROWN = 26, ZOO_COLOUR_CODES = 27, ZOO_WHEEL = 15 };
int zoo_colour_parse(const char *code); // ZOO_NO_COLOUR if it is not one of the sixteen
const char *zoo_colour_code(int colour);
int zoo_colour_cross(int a, int b);
extern const int zoo_wheel[ZOO_WHEEL]; // the colours in their order around the wheel

// What every thing in a folder begins with.
#define ZOO_THING                                                                                  \
    const pl_json *json;                                                                           \
    const char *id, *name, *text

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
    ZOO_ROLES
} zoo_role;

typedef struct {
    ZOO_THING;
    int role, pattern;
    const char *tint, *accent;
    int price, unlocked_by, upgrades_to, gives;
    double hardness, appeal, comfort;
    bool burns, acid_proof;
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

typedef struct {
    ZOO_THING;
    const char *code, *tint, *accent;
    int marks, crest;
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
    const char *picture, *asset;
    int price;
    double fills;
} zoo_food;

typedef struct {
    ZOO_THING;
    const char *tint;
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
    const char *tint, *accent;
    int build, eyes;
    double share, speed, generosity;
    pl_ints loves;
} zoo_visitor_kind;

// What goals and achievements count.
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
    ZOO_COUNTS
} zoo_count;
extern const char *const zoo_count_names[];

typedef struct {
    const pl_json *json;
    int counts[ZOO_COUNTS];
    pl_ints kept;
    int seconds, lawsuits; // a goal's limits; 0: none
} zoo_condition;

typedef struct {
    ZOO_THING;
    zoo_condition when;
    int reward;
} zoo_achievement;

typedef struct {
    const pl_json *json;
    pl_settings common;
    struct zoo_land {
        const pl_json *json;
        int width, height, depth, clearing, ground, rock, pad;
        const char *sky, *horizon;
    } world;
    struct zoo_outfit {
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
        int most;
    } crowd;
    struct zoo_care {
        const pl_json *json;
        double hunger_seconds, breed_seconds, room;
    } care;
    zoo_condition goal;

    PL_LIST_OF(zoo_biome) biomes;
    PL_LIST_OF(zoo_block) blocks;
    PL_LIST_OF(zoo_goo_kind) goos;
    PL_LIST_OF(zoo_food) foods;
    PL_LIST_OF(zoo_critter_kind) critters;
    PL_LIST_OF(zoo_gear) gear;
    PL_LIST_OF(zoo_visitor_kind) visitors;
    PL_LIST_OF(zoo_achievement) achievements;

    int goo_of_colour[ZOO_COLOUR_CODES];       // the first with that colour, or -1
    pl_material materials[ZOO_MAX_BLOCKS + 1]; // by cell: a block's place plus one
} zoo_content;

// Any of the lists above, seen as its things.
typedef struct {
    const char *items;
    size_t size;
    int count;
} zoo_things;
#define ZOO_THINGS(list)                                                                           \
    ((zoo_things){(const char *)(list).items, sizeof *(list).items, (list).count})
const zoo_thing *zoo_thing_at(zoo_things things, int index);
int zoo_find(zoo_things things, const char *id); // -1 if there is none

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
} zoo_file;
extern const pl_file_kind zoo_kinds[];

const void *zoo_load(pl_loader *loader, pl_game_info *info);
void zoo_check(pl_loader *loader, const zoo_content *content);

// The cheapest block for sale in that role that holds all of `goos` and is unlocked by the set of
// achievements; -1 if there is none.
int zoo_cheapest_block(const zoo_content *content, zoo_role role, zoo_set goos, zoo_set achieved);
int zoo_child_kind(const zoo_content *content, int a, int b); // -1 if they have none
