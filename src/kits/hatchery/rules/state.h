// One player's hatchery. Times are game seconds.
#pragma once

#include "kits/hatchery/content/names.h"
#include "kits/hatchery/rules/minigames/minigames.h"

enum {
    // One point of a need. With this many parts, a thousandth of a point an hour is one part a
    // second.
    HATCH_POINT = 3600000,
    HATCH_FULL = 100 * HATCH_POINT,
    HATCH_BEST_CARE = 4,   // what a second of a well-met need adds to `care`
    HATCH_TRAINING = 1000, // a point of training
    HATCH_NAME_SIZE = 4 * HATCH_MAX_NAME_LENGTH + 4, // in bytes
    HATCH_NAME_LENGTH = 12,                          // the characters that a player may type
    HATCH_MAX_STAT = 100000,
    HATCH_MAX_COUNT = 1000000000,
};
#define HATCH_MAX_HELD INT64_C(1000000000000000)
#define HATCH_END_OF_TIME INT64_C(1000000000000000)
#define HATCH_NEVER INT64_MAX

typedef enum { HATCH_AWAKE, HATCH_RESTING, HATCH_ASLEEP } hatch_posture;
extern const char *const hatch_posture_names[];

// What the outcome asked for by which an egg became its creature. It is kept apart from the
// content, which an author may change, and is put in words only when shown.
typedef struct {
    int stat, least;
} hatch_least;
typedef struct {
    int best_stat, given, temper; // each -1 if it was not asked
    double care, chance;          // each 0 if it was not asked
    hatch_least at_least[HATCH_STATS];
    int at_least_count;
} hatch_reason;

// An egg, or the creature that it has become.
typedef struct {
    int number; // 0: there is none. Eggs and creatures are each numbered from 1.
    bool is_egg;
    int kind; // among the eggs or the species
    hatch_temper temper;
    int leaning; // a good, or -1
    hatch_posture posture;
    int needs[HATCH_NEEDS];
    int64_t age, sad_seconds;
    int64_t work; // toward its produce: see hatch_trend
    int64_t tickles_end;
    int tickles;
    int lost[HATCH_SHARED_STATS]; // to sadness
    int trained[HATCH_STATS];
    // Of an egg:
    uint64_t luck; // a secret from an online player
    int64_t care[HATCH_EARNING_NEEDS];
    int given[HATCH_MAX_OUTCOMES], given_count; // the items that its outcomes ask about
    // Of a creature:
    char name[HATCH_NAME_SIZE];
    bool is_named; // by the player
    hatch_reason reason;
    const char *old_reason; // from a save of version 1, if no outcome fits it any more
    int shell;              // the kind of egg that it came from, or -1
    int stats[HATCH_STATS], potential;
    int care_percent[HATCH_EARNING_NEEDS];
    int contests, wins;
} hatch_pet;

typedef struct {
    int branches;
    int64_t growing;    // until the next branch; 0 if none is on its way
    int64_t fertilizer; // seconds for one extra branch
    int64_t withering;  // without any
} hatch_tree;

typedef enum {
    HATCH_NEWS_HATCHED,
    HATCH_NEWS_EGG_DIED,
    HATCH_NEWS_CREATURE_DIED,
    HATCH_NEWS_EGG_SCARRED,
    HATCH_NEWS_CREATURE_SCARRED,
    HATCH_NEWS_GREW,
    HATCH_NEWS_WITHERED,
    HATCH_NEWS_STORED,
    HATCH_NEWS_SLOWED,
    HATCH_NEWS_WON,
} hatch_news_type;
extern const char *const hatch_news_names[];

// Something that time brought about, kept until the player has read it.
typedef struct {
    hatch_news_type type;
    int64_t time;
    int number;                 // of the egg or creature
    char name[HATCH_NAME_SIZE]; // of the creature
    bool is_named;
    int egg; // its kind, or -1
} hatch_news;

typedef struct {
    char name[HATCH_NAME_SIZE], owner[HATCH_NAME_SIZE];
    bool is_named;
    int kind, number;
    int entry; // -1 for a rival
    int form;  // how well it did, in thousandths of a point
    int place;
} hatch_runner;

typedef struct {
    int event;  // -1: there has been none
    int league; // from 1
    int count;
    int seed; // for how it is shown
    hatch_runner runners[HATCH_MAX_RUNNERS];
} hatch_contest;

typedef struct {
    int eggs, hatched, kinds, deaths, trainings, contests, wins;
    int64_t points, potential; // of all that hatched
    int64_t earned, spent;     // coins
} hatch_totals;

typedef struct {
    const hatch_content *content;
    pl_random random;
    int64_t time;
    int microseconds;
    int64_t visited; // the time of the last command
    int64_t won_at;  // -1 until then
    bool quick, sitter;
    bool is_mirror; // of a hub's state: nothing hatches here

    int64_t *held;   // for each good
    double *basket;  // produce that waits to be collected, for each good
    int *discovered; // how many have hatched, for each species
    hatch_perks perks;

    hatch_tree tree;
    hatch_pet nests[HATCH_MAX_BRANCHES];
    hatch_pet storage[HATCH_MAX_EGGS];
    hatch_pet creatures[HATCH_MAX_CREATURES];
    int stored_count, creature_count;

    hatch_play play;
    int trainee, play_milliseconds; // the egg's number, and what is short of a tick
    int last_activity, last_score;  // -1 before the first
    int last_gain;                  // of training, in parts of HATCH_TRAINING
    hatch_contest contest;          // the latest

    hatch_news news[HATCH_MAX_NEWS];
    int news_count;
    hatch_totals totals;
    pl_story_state story;
    int64_t story_wakes; // when a condition on the days next changes; worked out by each review
} hatch_state;

void *hatch_start(pl_arena *arena, const void *loaded, const pl_start *start);
void hatch_describe(const void *opaque, pl_writer *out);
// A contest's members, as saves, `run` and a hub's stored results have them.
void hatch_write_contest(const hatch_content *content, const hatch_contest *contest,
                         pl_writer *out);
void hatch_read_contest(const hatch_content *content, pl_restore *restore, const pl_json *saved,
                        hatch_contest *contest);

extern const pl_state_table hatch_state_table;
extern const pl_verb hatch_verbs[];
extern const pl_kit_online hatch_online;
