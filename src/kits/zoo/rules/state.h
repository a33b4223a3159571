// A zoo in play. Times are in ticks.
#pragma once

#include "kits/zoo/rules/world/world.h"

enum { ZOO_PATH_SIZE = 64, ZOO_BUCKET = 4 };

#define ZOO_REACH 8.0
#define ZOO_BLUEPRINT_REACH 14.0
#define ZOO_HAND_REACH 3.0
#define ZOO_BASE_REACH 4.5
#define ZOO_CONTENTED 0.5 // how fed and happy a goo must be to breed

typedef enum { ZOO_SIZE, ZOO_SPEED, ZOO_STRENGTH, ZOO_CHARM, ZOO_FIRST_TRAIT } zoo_gene;
enum { ZOO_GENES = ZOO_FIRST_TRAIT + ZOO_TRAITS };
extern const char *const zoo_gene_names[], *const zoo_doing_names[], *const zoo_errand_names[],
                                                                         *const zoo_phase_names[];

typedef enum { ZOO_LOOSE, ZOO_IN_POD, ZOO_CARRIED, ZOO_GONE } zoo_location;
// What a goo is doing is one of its traits, or else one of these.
enum { ZOO_RESTING = ZOO_TRAITS, ZOO_HUNTING, ZOO_FORAGING, ZOO_COURTING, ZOO_DOINGS };

typedef struct {
    int id, kind;
    int where;
    int next;  // in its bucket of the grid
    bool kept; // caught or bred, and so the player's to feed
    zoo_body body;
    zoo_vec home, goal;
    zoo_vec heading; // level, and one long
    int doing, doing_left;
    int cooldown; // until it can hurt, lick, cling or engulf again
    int stuck_to; // the id of its pack's leader, or 0
    int prey;     // the id of the visitor that it hunts or holds, or 0
    bool engulfing;
    double fed, happiness, health;
    double genes[ZOO_GENES]; // the first four are near 1; a trait's is its chance
    int mate, breed_left;
    zoo_pen pen;
    zoo_cell surveyed_at; // where `pen` was judged, and after how many edits of the world
    int surveyed_after;
    int pen_mates; // itself included
    bool on_show;
} zoo_goo;

typedef enum { ZOO_ROAMING, ZOO_GOING, ZOO_USING, ZOO_LEAVING, ZOO_ENGULFED, ZOO_LEFT } zoo_errand;

typedef struct {
    int id, kind;
    int errand;
    int next; // in its bucket of the grid
    zoo_vec at;
    zoo_cell cell, from; // the step that it is taking
    double stride;       // how much of it is done
    zoo_cell target;     // of its last errand, or where it arrived
    int wait;            // until it has done using something, decides again, or is digested
    int age, misses;
    int bladder, appetite, energy; // until each need is felt
    char path[ZOO_PATH_SIZE];
    int seen_count, seen[ZOO_MAX_SEEN];
} zoo_visitor;

typedef struct {
    int id, kind;
    zoo_body body;
    zoo_vec heading;
    int moving; // for this long
} zoo_critter;

typedef struct {
    zoo_cell cell;
    bool open;
    int goo;   // the id of the one inside, or 0
    int drawn; // how long one has been drawn into it
} zoo_pod;

typedef enum { ZOO_SCORCH, ZOO_FIRE, ZOO_ACID, ZOO_HAZARD_KINDS } zoo_hazard_kind;

typedef struct {
    zoo_cell cell; // a scorched block; or the cell that a fire or puddle is in
    int left;
    double harm; // seconds of beam or acid that the block has had
} zoo_hazard;

// A visit block, an amenity or a piece of a portal's frame.
typedef struct {
    int place; // they are sorted by it
    zoo_cell cell;
    int block, role;
    bool working; // a visit block: beside a pen block, and in range of a goo
    int user;     // a visitor's id, or 0
} zoo_fixture;

typedef struct {
    int role;
    zoo_cell corner; // the lowest cell inside
    bool along_x, on;
    int width, height;
    int block;
} zoo_portal;

typedef struct {
    zoo_body body;
    double yaw, pitch, forward, right;
    bool braced, trigger;
    double health;
    int down, slimed, unbraced;
    zoo_vec shove;
} zoo_player;

typedef enum { ZOO_CALM, ZOO_TENSING, ZOO_SURGING } zoo_fight_phase;

typedef struct {
    int frequency;
    double tank, heat;
    bool overheated, firing;
    int recoil; // until the beam can take hold again
    zoo_vec end;
    int glancing; // the id of a goo that it hits at the wrong frequency, or 0

    int goo; // the id of the one that it holds, or 0
    zoo_vec lure, dash;
    double tension, stamina, prising;
    int phase, phase_left, surges;
} zoo_gun;

typedef enum {
    ZOO_TICKETS,
    ZOO_VIEWS,
    ZOO_SNACKS,
    ZOO_REWARDS,
    ZOO_SALES,
    ZOO_BUILDING,
    ZOO_GEAR,
    ZOO_FOOD,
    ZOO_DAMAGES,
    ZOO_FEES,
    ZOO_ACCOUNTS
} zoo_account;
extern const char *const zoo_account_names[];

typedef struct {
    int captured, bred, arrivals, visitors, rescued, escapes, lawsuits, knockdowns, knockouts,
        snaps;
} zoo_records;

// What is counted afresh each second.
typedef struct {
    int penned, amenities;
    zoo_set roles; // of the fixtures that stand
    zoo_set kinds_penned, kinds_shown;
    int colours;
    double appeal;
} zoo_census;

typedef struct {
    const zoo_content *content;
    pl_arena *arena;
    pl_turn *turn; // of the command that is being carried out
    pl_random random;
    zoo_world world;
    int tick, ended; // `ended` is the tick at which it was won or lost
    int status;
    zoo_records final_records; // as they were at that tick
    bool was_won_on_loading;   // so the win is no news; not saved
    bool sandboxed;            // an author's command was used, so there is no score
    int next_id;

    zoo_player player;
    zoo_gun gun;
    int64_t money, accounts[ZOO_ACCOUNTS];
    int ticket; // -1: what visitors find fair
    double arriving;
    int foods[ZOO_MAX_KINDS];
    zoo_set gear, known;
    pl_story_state story;
    double appeal_bonus, pay_multiplier; // what the story's effects have added up to
    double stats[ZOO_GEAR_STATS];
    zoo_records records;
    zoo_census census;
    int last_bred;              // a kind, or -1
    PL_LIST_OF(double) takings; // what had been earned at each of the last minutes

    // Each of these has room for its limit, and is sorted by id.
    PL_LIST_OF(zoo_goo) goos;
    PL_LIST_OF(zoo_visitor) visitors;
    PL_LIST_OF(zoo_critter) critters;
    PL_LIST_OF(zoo_pod) pods;
    PL_LIST_OF(zoo_hazard) hazards[ZOO_HAZARD_KINDS];

    PL_LIST_OF(zoo_fixture) fixtures;
    PL_LIST_OF(zoo_portal) portals;
    bool rebuilt; // blocks changed since pens, portals and visit blocks were last judged
    struct zoo_grids *grids;
} zoo_state;

void *zoo_start(pl_arena *arena, const void *game, const pl_start *start);
void zoo_make_world(zoo_state *zoo, uint64_t seed, zoo_cell size);
void zoo_tick(zoo_state *zoo);
void zoo_review(zoo_state *zoo); // judges pens, portals, visit blocks and progress afresh

void zoo_describe(const void *state, pl_writer *out);
extern const pl_state_table zoo_state_table;
extern const pl_story_rules zoo_story_rules;
extern const pl_verb zoo_verbs[];

static inline int zoo_ticks(double seconds) {
    return (int)(seconds * ZOO_TICKS + 0.5);
}

static inline const zoo_goo_kind *zoo_kind(const zoo_state *zoo, const zoo_goo *goo) {
    return &zoo->content->goos.items[goo->kind];
}
