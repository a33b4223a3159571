// The state table, from which saves and the hash are made.
#include "engine/restore.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/save_land.h"

#include <stdlib.h>
#include <string.h>

const char *const zoo_gene_names[] = {"size", "speed", "strength", "charm", ZOO_TRAIT_NAMES, NULL};
const char *const zoo_doing_names[] = {ZOO_TRAIT_NAMES, "rest", "hunt", "forage", "court", NULL};
const char *const zoo_errand_names[] = {"roaming", "going", "using", "leaving", "engulfed", NULL};
const char *const zoo_phase_names[] = {"calm", "tensing", "surging", NULL};

// Version 1 saved enums as places in these lists, and left out the first of each.
static const char *const old_statuses[] = {"playing", "won", "lost", NULL};
static const char *const old_locations[] = {"loose", "podded", "carried", NULL};
static const char *const old_doings[] = {
    "wander",   "charge",       "swarm",  "cling", "flee",  "hop",    "seek_shade",
    "seek_sun", "seek_habitat", "nap",    "orbit", "dance", "ignite", "stalk",
    "rest",     "hunt",         "forage", "court", NULL};
static const char *const old_errands[] = {"roaming", "going", "using", "leaving", "engulfed", NULL};
static const char *const old_phases[] = {"calm", "tensing", "surging", NULL};

enum { MAX_COUNT = 1 << 30 };

// There are thousands of goos and visitors, so their rows leave out what is zero.
#define FLAG_ROW(key, member) PL_SAVED_BOOL(key, member, .sparse = true)
#define COUNT_ROW(key, member) PL_SAVED_INT(key, member, 0, MAX_COUNT, .sparse = true)
#define NUMBER_ROW(key, member, low, high) PL_SAVED_NUMBER(key, member, low, high, .sparse = true)
#define VECTOR_ROW(key, member)                                                                    \
    PL_SAVED(key, PL_SAVED_IS_CUSTOM, member, .write = zoo_write_vector, .read = zoo_read_vector)
#define POINT_ROW(key, member)                                                                     \
    PL_SAVED(key, PL_SAVED_IS_CUSTOM, member, .write = zoo_write_vector, .read = zoo_read_point)
#define CELL_ROW(key, member)                                                                      \
    PL_SAVED(key, PL_SAVED_IS_CUSTOM, member, .write = zoo_write_cell, .read = zoo_read_cell)
#define BODY_ROWS                                                                                  \
    POINT_ROW("at", body.at), NUMBER_ROW("rise", body.rise, -50, 50),                              \
        FLAG_ROW("grounded", body.grounded), FLAG_ROW("climbing", body.climbing)

#define PL_OWNER zoo_player
static const pl_saved player_rows[] = {BODY_ROWS,
                                       NUMBER_ROW("yaw", yaw, 0, 360),
                                       NUMBER_ROW("pitch", pitch, -90, 90),
                                       NUMBER_ROW("forward", forward, -1, 1),
                                       NUMBER_ROW("right", right, -1, 1),
                                       FLAG_ROW("braced", braced),
                                       FLAG_ROW("trigger", trigger),
                                       NUMBER_ROW("health", health, 0, 100),
                                       PL_SAVED_INT("down", down, 0, 300, .sparse = true),
                                       PL_SAVED_INT("slimed", slimed, 0, 3000, .sparse = true),
                                       COUNT_ROW("unbraced", unbraced),
                                       VECTOR_ROW("shove", shove),
                                       {0}};
#undef PL_OWNER

#define PL_OWNER zoo_gun
static const pl_saved gun_rows[] = {
    PL_SAVED_INT("frequency", frequency, 1, 999),
    NUMBER_ROW("tank", tank, 0, 999),
    NUMBER_ROW("heat", heat, 0, 1),
    FLAG_ROW("overheated", overheated),
    FLAG_ROW("firing", firing),
    PL_SAVED_INT("recoil", recoil, 0, 300, .sparse = true),
    VECTOR_ROW("end", end),
    COUNT_ROW("glancing", glancing),
    COUNT_ROW("goo", goo),
    VECTOR_ROW("lure", lure),
    VECTOR_ROW("dash", dash),
    NUMBER_ROW("tension", tension, 0, 1),
    NUMBER_ROW("stamina", stamina, 0, 1),
    NUMBER_ROW("prising", prising, 0, 2),
    PL_SAVED_ENUM("phase", phase, zoo_phase_names, .old_order = old_phases),
    COUNT_ROW("phaseLeft", phase_left),
    COUNT_ROW("surges", surges),
    {0}};
#undef PL_OWNER

#define PL_OWNER zoo_records
static const pl_saved record_rows[] = {COUNT_ROW("captured", captured),
                                       COUNT_ROW("bred", bred),
                                       COUNT_ROW("arrivals", arrivals),
                                       COUNT_ROW("paying", visitors),
                                       COUNT_ROW("rescued", rescued),
                                       COUNT_ROW("escapes", escapes),
                                       COUNT_ROW("lawsuits", lawsuits),
                                       COUNT_ROW("knockdowns", knockdowns),
                                       COUNT_ROW("knockouts", knockouts),
                                       COUNT_ROW("snaps", snaps),
                                       {0}};
#undef PL_OWNER

#define PL_OWNER zoo_goo
static const pl_saved goo_rows[] = {
    PL_SAVED_THING("kind", kind, "goo"),
    COUNT_ROW("id", id),
    PL_SAVED_ENUM("where", where, PL_NAMES("loose", "podded", "carried"),
                  .old_order = old_locations),
    FLAG_ROW("kept", kept),
    BODY_ROWS,
    POINT_ROW("home", home),
    VECTOR_ROW("goal", goal),
    VECTOR_ROW("heading", heading),
    PL_SAVED_ENUM("doing", doing, zoo_doing_names, .old_order = old_doings),
    COUNT_ROW("doingLeft", doing_left),
    COUNT_ROW("cooldown", cooldown),
    COUNT_ROW("stuckTo", stuck_to),
    COUNT_ROW("prey", prey),
    FLAG_ROW("engulfing", engulfing),
    NUMBER_ROW("fed", fed, 0, 1),
    NUMBER_ROW("happiness", happiness, 0, 1),
    NUMBER_ROW("health", health, 0, 1),
    COUNT_ROW("mate", mate),
    COUNT_ROW("breedLeft", breed_left),
    FLAG_ROW("onShow", on_show),
    PL_SAVED_MAP("genes", genes, PL_EACH_NUMBER(0, 2), .names = zoo_gene_names, .sparse = true),
    {0}};
#undef PL_OWNER

// Whether the fixture that a visitor is bound for is kept for it.
static void write_claim(const void *owner, const char *key, const pl_saving *saving) {
    const zoo_visitor *visitor = owner;
    const zoo_fixture *fixture = zoo_fixture_at(saving->state, visitor->target);
    if (fixture && fixture->user == visitor->id) pl_write_bool(saving->out, key, true);
}

static void read_claim(void *owner, const pl_json *value, pl_restore *restore) {
    const zoo_visitor *visitor = owner;
    zoo_fixture *fixture = zoo_fixture_at(restore->into, visitor->target);
    if (pl_restore_bool(restore, value, NULL, false) && fixture) fixture->user = visitor->id;
}

#define PL_OWNER zoo_visitor
static const pl_saved visitor_rows[] = {
    PL_SAVED_THING("kind", kind, "visitor", .optional = true),
    COUNT_ROW("id", id),
    PL_SAVED_ENUM("errand", errand, zoo_errand_names, .old_order = old_errands),
    CELL_ROW("cell", cell),
    CELL_ROW("from", from),
    NUMBER_ROW("stride", stride, 0, 1),
    CELL_ROW("target", target),
    COUNT_ROW("wait", wait),
    COUNT_ROW("age", age),
    COUNT_ROW("misses", misses),
    COUNT_ROW("bladder", bladder),
    COUNT_ROW("appetite", appetite),
    COUNT_ROW("energy", energy),
    POINT_ROW("at", at),
    PL_SAVED_TEXT("path", path, .sparse = true),
    PL_SAVED_CUSTOM("claims", write_claim, read_claim),
    PL_SAVED_LIST("seen", seen, seen_count, PL_EACH_INT(0, INT32_MAX), .sparse = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER zoo_critter
static const pl_saved critter_rows[] = {
    PL_SAVED_THING("kind", kind, "critter"), COUNT_ROW("id", id),         BODY_ROWS,
    VECTOR_ROW("heading", heading),          COUNT_ROW("moving", moving), {0}};
#undef PL_OWNER

#define PL_OWNER zoo_pod
static const pl_saved pod_rows[] = {CELL_ROW("cell", cell),
                                    FLAG_ROW("open", open),
                                    COUNT_ROW("goo", goo),
                                    COUNT_ROW("drawn", drawn),
                                    {0}};
#undef PL_OWNER

#define PL_OWNER zoo_hazard
static const pl_saved hazard_rows[] = {CELL_ROW("cell", cell),
                                       PL_SAVED_INT("left", left, 1, 3000),
                                       NUMBER_ROW("harm", harm, 0, 2000),
                                       {0}};
#undef PL_OWNER

#define PL_OWNER zoo_portal
static const pl_saved portal_rows[] = {
    CELL_ROW("corner", corner), FLAG_ROW("alongX", along_x), FLAG_ROW("on", on), {0}};
#undef PL_OWNER

// Visit blocks are judged once a second, so it is the save that says how that last came out.
static void write_working(const void *state, const char *key, const pl_saving *saving) {
    const zoo_state *zoo = state;
    pl_begin_array(saving->out, key);
    for (int i = 0; i < zoo->fixtures.count; i++) {
        if (zoo->fixtures.items[i].working)
            pl_write_int(saving->out, NULL, zoo->fixtures.items[i].place);
    }
    pl_end_array(saving->out);
}

static void read_working(void *state, const pl_json *value, pl_restore *restore) {
    zoo_state *zoo = state;
    const pl_json *list = pl_restore_array(restore, value, NULL);
    const pl_voxels *land = &zoo->world.voxels;
    int last = land->width * land->height * land->depth - 1;
    for (int i = 0; i < pl_json_count(list); i++) {
        int place = (int)pl_restore_int(restore, &list->items[i], NULL, 0, last, 0);
        zoo_fixture *fixture = zoo_fixture_at(zoo, zoo_cell_at_place(&zoo->world, place));
        if (fixture) fixture->working = true;
    }
}

#define PL_OWNER zoo_state
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LIST_ROW(key, list, max, its_rows)                                                         \
    PL_SAVED_LIST(key, list.items, list.count, PL_EACH_OBJECT(its_rows), .capacity = (max))
// NOLINTEND(bugprone-macro-parentheses)
static const pl_saved state_rows[] = {
    PL_SAVED_CUSTOM("land", zoo_write_land, zoo_read_land),
    PL_SAVED_CUSTOM("changes", zoo_write_changes, zoo_read_changes),
    PL_SAVED_BITS("random", random.state),
    COUNT_ROW("tick", tick),
    COUNT_ROW("ended", ended),
    PL_SAVED_ENUM("status", status, pl_status_names, .old_order = old_statuses),
    FLAG_ROW("sandboxed", sandboxed),
    COUNT_ROW("nextId", next_id),
    PL_SAVED_INT("ticket", ticket, -1, MAX_COUNT, .sparse = true),
    NUMBER_ROW("arriving", arriving, 0, 1),
    PL_SAVED_OBJECT("player", player, player_rows, .old_key = "keeper"),
    PL_SAVED_OBJECT("gun", gun, gun_rows),
    PL_SAVED_OBJECT("records", records, record_rows),
    PL_SAVED_OBJECT("finalRecords", final_records, record_rows, .sparse = true),
    PL_SAVED_INT("money", money, -ZOO_MAX_COINS, ZOO_MAX_COINS),
    PL_SAVED_MAP("accounts", accounts, PL_EACH_INT(-ZOO_MAX_COINS, ZOO_MAX_COINS),
                 .names = zoo_account_names),
    PL_SAVED_LIST("takings", takings.items, takings.count, PL_EACH_NUMBER(0, 1e16),
                  .capacity = ZOO_HISTORY),
    PL_SAVED_MAP("foods", foods, PL_EACH_INT(0, ZOO_MAX_FOOD), .target = "food"),
    PL_SAVED_MASK("gear", gear, .target = "gear"),
    PL_SAVED_MASK("known", known, .target = "goo"),
    PL_SAVED_THING("lastBred", last_bred, "goo", .optional = true, .sparse = true),
    PL_SAVED_OBJECT("story", story, pl_story_rows, .sparse = true),
    NUMBER_ROW("appealBonus", appeal_bonus, -ZOO_MAX_BONUS, ZOO_MAX_BONUS),
    PL_SAVED_NUMBER("payMultiplier", pay_multiplier, 0, ZOO_MAX_BONUS),
    LIST_ROW("goos", goos, ZOO_MAX_GOOS, goo_rows),
    LIST_ROW("visitors", visitors, ZOO_MAX_VISITORS, visitor_rows),
    LIST_ROW("critters", critters, ZOO_MAX_CRITTERS, critter_rows),
    LIST_ROW("pods", pods, ZOO_MAX_PODS, pod_rows),
    LIST_ROW("scorches", hazards[ZOO_SCORCH], ZOO_MAX_HAZARDS, hazard_rows),
    LIST_ROW("fires", hazards[ZOO_FIRE], ZOO_MAX_HAZARDS, hazard_rows),
    LIST_ROW("acid", hazards[ZOO_ACID], ZOO_MAX_HAZARDS, hazard_rows),
    PL_SAVED_GROWING("portals", portals, MAX_COUNT, PL_EACH_OBJECT(portal_rows)),
    PL_SAVED_CUSTOM("working", write_working, read_working),
    {0}};
#undef PL_OWNER

// Version 1 had the land and the achievements at the top level, and kept no figures from the end.
static void migrate(pl_json *state, pl_restore *restore) {
    pl_arena *arena = restore->arena;
    pl_json land = {.type = PL_JSON_OBJECT}, story = land;
    pl_json_put(arena, &land, "generator", pl_json_get(state, "generator"));
    pl_json_put(arena, &land, "seed", pl_json_get(state, "seed"));
    pl_json_put(arena, &land, "size", pl_json_get(state, "size"));
    pl_json_put(arena, &story, "achievements", pl_json_get(state, "achieved"));
    pl_json_put(arena, state, "land", &land);
    pl_json_put(arena, state, "story", &story);
    if (pl_json_get(state, "status"))
        pl_json_put(arena, state, "finalRecords", pl_json_get(state, "records"));
}

static int by_id(const void *a, const void *b) {
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

// Goos and visitors begin with their id, and are looked up by it.
static void sort_by_id(const zoo_state *zoo, void *items, int count, size_t size,
                       pl_restore *restore) {
    qsort(items, (size_t)count, size, by_id);
    for (int i = 0, last = 0; i < count; i++) {
        int id = *(const int *)((const char *)items + size * (size_t)i);
        if (id <= last || id >= zoo->next_id) pl_restore_fail(restore, "an id is used twice");
        last = id;
    }
}

// The frames say which portals there are; the save gives their order and their switches.
static void mend_portals(zoo_state *zoo) {
    int standing = 0;
    for (int i = 0; i < zoo->portals.count; i++) {
        zoo_portal portal = zoo->portals.items[i];
        const zoo_fixture *frame =
            zoo_fixture_at(zoo, zoo_beside(portal.corner, -portal.along_x, 0, -!portal.along_x));
        if (!frame || frame->role > ZOO_EXIT) continue;
        portal.role = frame->role;
        portal.block = frame->block;
        zoo->portals.items[standing++] = portal;
    }
    zoo->portals.count = standing;
    zoo_find_portals(zoo);
}

// What a goo refers to may have been lost to an edit of the game.
static void mend_goo(const zoo_state *zoo, zoo_goo *goo) {
    const zoo_visitor *prey = zoo_visitor_by_id(zoo, goo->prey);
    goo->engulfing &= prey && prey->errand == ZOO_ENGULFED;
    bool in_pod = false;
    for (int i = 0; i < zoo->pods.count; i++) in_pod |= zoo->pods.items[i].goo == goo->id;
    if (goo->where == ZOO_IN_POD && !in_pod) goo->where = ZOO_CARRIED;
    for (int i = 0; i < ZOO_GENES; i++) {
        goo->genes[i] = i < ZOO_FIRST_TRAIT ? PL_MAX(goo->genes[i], 0.5) : PL_MIN(goo->genes[i], 1);
    }
    goo->pen = (zoo_pen){.id = -1, .snack.y = -1};
}

static void mend(void *state, pl_restore *restore) {
    zoo_state *zoo = state;
    sort_by_id(zoo, zoo->goos.items, zoo->goos.count, sizeof(zoo_goo), restore);
    sort_by_id(zoo, zoo->visitors.items, zoo->visitors.count, sizeof(zoo_visitor), restore);
    if (restore->damage) return;
    for (int i = 0; i < zoo->visitors.count; i++) {
        zoo_visitor *visitor = &zoo->visitors.items[i];
        visitor->kind = PL_MAX(visitor->kind, 0);
        // In version 1, one that had not yet gone anywhere had no target.
        if (restore->version == 1 && zoo_same_cell(visitor->target, (zoo_cell){0}))
            visitor->target = visitor->cell;
        visitor->path[strspn(visitor->path, "01234567")] = '\0';
    }
    for (int i = 0; i < zoo->pods.count; i++) {
        const zoo_goo *goo = zoo_goo_by_id(zoo, zoo->pods.items[i].goo);
        if (!goo || goo->where != ZOO_IN_POD) zoo->pods.items[i].goo = 0;
    }
    for (int i = 0; i < zoo->goos.count; i++) mend_goo(zoo, &zoo->goos.items[i]);
    zoo->was_won_on_loading = zoo->status == PL_WON;
    pl_story_mend(&zoo->story, zoo->world.seed);
    mend_portals(zoo);
    zoo_fit_gear(zoo);
    zoo_survey_pens(zoo);
    zoo_count_exhibits(zoo);
}

const pl_state_table zoo_state_table = {
    .version = 2, .rows = state_rows, .migrate = migrate, .mend = mend};
