// What to do next. It follows from the state, so it never nags about what is done, and from every
// state it leads on.
#include "kits/zoo/screens/advice.h"

#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/pointing.h"

#include <stdlib.h>

#define LASSO_RANGE 11.0
#define POD_RANGE 14.0 // a pod further off than this is no use to the catch at hand
#define HOME_RANGE 12.0
enum { LOW_TANK = 4, PEN_BLOCKS = 48, GATE_BLOCKS = 7, MAX_PENS_TRIED = 60 };

// The kept goos that need something.
typedef struct {
    const zoo_goo *loose, *unseen, *hungry;
} needs;

static zoo_advice at(zoo_advice advice, zoo_vec place) {
    advice.has_place = true;
    advice.place = place;
    return advice;
}

static zoo_advice about(const zoo_state *zoo, zoo_step step, const zoo_goo *goo, int64_t number) {
    zoo_advice advice = {
        .step = step, .goo = goo, .name = zoo_kind(zoo, goo)->name, .number = number};
    return goo->where == ZOO_LOOSE ? at(advice, goo->body.at) : advice;
}

static double distance_to(const zoo_state *zoo, zoo_vec place) {
    return zoo_flat_distance(place, zoo->player.body.at);
}

static int cheapest(const zoo_state *zoo, zoo_role role, zoo_set goos) {
    return zoo_cheapest_block(zoo->content, role, goos, zoo->story.achieved);
}

// How many coins the player lacks for that many of a block.
static int64_t shortfall(const zoo_state *zoo, int block, int count) {
    int64_t price = (int64_t)zoo->content->blocks.items[block].price * count;
    return price > 0 ? PL_MAX(price - zoo->money, 0) : 0;
}

static bool can_tune_to(const zoo_state *zoo, const zoo_goo *goo) {
    return zoo_kind(zoo, goo)->frequency <= zoo->stats[ZOO_FREQUENCY];
}

// A wild goo of one of those kinds: the weakest first, unless the player has walked up to another.
static const zoo_goo *quarry(const zoo_state *zoo, zoo_set kinds) {
    const zoo_goo *best = NULL;
    double least = HUGE_VAL;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->kept || !ZOO_HAS(kinds, goo->kind) || !can_tune_to(zoo, goo)) continue;
        double distance = zoo_distance(goo->body.at, zoo->player.body.at);
        double rank = distance + (distance < 8 ? 0 : zoo_kind(zoo, goo)->fight.strength * 100);
        if (rank < least) best = goo;
        least = PL_MIN(least, rank);
    }
    return best;
}

static zoo_set kinds_to_collect(const zoo_state *zoo) {
    zoo_set kinds = 0;
    for (int i = 0; i < zoo->content->blocks.count; i++) {
        const zoo_block *block = &zoo->content->blocks.items[i];
        if (zoo_is_unlocked(zoo, block->unlocked_by)) kinds |= block->held;
    }
    return kinds & ~zoo->census.kinds_penned;
}

static const zoo_pod *nearest_pod(const zoo_state *zoo, bool full) {
    const zoo_pod *best = NULL;
    for (int i = 0; i < zoo->pods.count; i++) {
        const zoo_pod *pod = &zoo->pods.items[i];
        if ((pod->goo != 0) != full) continue;
        if (!best ||
            distance_to(zoo, zoo_foot_of(pod->cell)) < distance_to(zoo, zoo_foot_of(best->cell)))
            best = pod;
    }
    return best;
}

static bool has_clear_shot(const zoo_state *zoo, const zoo_goo *goo) {
    zoo_vec eye = zoo_eye(zoo), to = {goo->body.at.x, goo->body.at.y + 0.4, goo->body.at.z};
    double distance = zoo_distance(eye, to);
    if (distance >= PL_MIN(LASSO_RANGE, zoo->stats[ZOO_RANGE] - 1)) return false;
    zoo_vec way = zoo_direction(zoo_yaw_to(eye, to), zoo_pitch_to(eye, to));
    return !zoo_cast(&zoo->world, eye, way, distance, ZOO_GROUND_ROLES).hit;
}

// The next step of a catch. `approach` is the advice while the goo is out of reach.
static zoo_advice catching(const zoo_state *zoo, zoo_advice approach) {
    const zoo_goo *goo = approach.goo;
    const zoo_pod *pod = nearest_pod(zoo, false);
    bool has_pod = pod && distance_to(zoo, zoo_foot_of(pod->cell)) < POD_RANGE;
    if (pod && !has_pod && !zoo_empty_pods(zoo))
        return at((zoo_advice){.step = ZOO_STEP_FETCH}, zoo_foot_of(pod->cell));
    if (!has_clear_shot(zoo, goo)) return approach;
    int frequency = zoo_kind(zoo, goo)->frequency;
    if (abs(zoo->gun.frequency - frequency) > ZOO_TUNING_SLACK)
        return about(zoo, ZOO_STEP_TUNE, goo, frequency);
    return about(zoo,
                 !has_pod    ? ZOO_STEP_THROW
                 : pod->open ? ZOO_STEP_LASSO
                             : ZOO_STEP_OPEN,
                 goo, 0);
}

// Without an income, the only money is in selling goos.
static zoo_advice raising(const zoo_state *zoo, const zoo_goo *carried, int64_t lacking) {
    if (carried) return about(zoo, ZOO_STEP_SELL, carried, lacking);
    const zoo_goo *goo = quarry(zoo, ~(zoo_set)0);
    return goo ? catching(zoo, about(zoo, ZOO_STEP_RAISE, goo, lacking)) : (zoo_advice){0};
}

// Looks inside each corner of a fence for ground that is closed for that kind.
static bool find_pen(const zoo_state *zoo, int kind, zoo_vec *middle) {
    const zoo_world *world = &zoo->world;
    int width = world->voxels.width, tries = 0;
    for (int column = 0; column < width * (world->voxels.depth - 1) - 1 && tries < MAX_PENS_TRIED;
         column++) {
        if (!zoo_has_pen(world, column) || zoo_has_pen(world, column + width + 1) ||
            !zoo_has_pen(world, column + 1) || !zoo_has_pen(world, column + width))
            continue;
        tries++;
        zoo_cell corner =
            zoo_settle(world, (zoo_cell){column % width + 1, ZOO_GROUND, column / width + 1});
        zoo_pen pen = zoo_survey(world, corner, kind);
        if (!pen.closed) continue;
        int half = (int)sqrt(pen.area) / 2;
        zoo_cell inside = zoo_settle(world, zoo_beside(corner, half, 0, half));
        bool is_square = !zoo_barrier(world, inside, ZOO_BIT(kind)) &&
                         zoo_survey(world, inside, kind).id == pen.id;
        *middle = zoo_foot_of(is_square ? inside : corner);
        return true;
    }
    return false;
}

// Gives `advice` once the player is near the base.
static zoo_advice near_home(const zoo_state *zoo, zoo_advice advice) {
    zoo_vec base = zoo_foot_of(zoo->world.base);
    return distance_to(zoo, base) < HOME_RANGE ? advice
                                               : at((zoo_advice){.step = ZOO_STEP_HOME}, base);
}

static zoo_advice housing(const zoo_state *zoo, const zoo_goo *goo) {
    zoo_vec middle;
    if (find_pen(zoo, goo->kind, &middle)) return at(about(zoo, ZOO_STEP_LET_OUT, goo, 0), middle);
    int block = cheapest(zoo, ZOO_PEN, ZOO_BIT(goo->kind));
    if (block < 0) return about(zoo, ZOO_STEP_SELL_UNHOUSED, goo, 0);
    int64_t lacking = shortfall(zoo, block, PEN_BLOCKS);
    if (!lacking) return near_home(zoo, about(zoo, ZOO_STEP_PEN, goo, 0));
    return about(zoo, zoo->census.kinds_shown ? ZOO_STEP_SAVE_UP : ZOO_STEP_SELL, goo, lacking);
}

static bool has_portal(const zoo_state *zoo, zoo_role role) {
    for (int i = 0; i < zoo->portals.count; i++) {
        if (zoo->portals.items[i].role == (int)role) return true;
    }
    return false;
}

// Gives `advice` if the player can pay for that many blocks in the role.
static zoo_advice building(const zoo_state *zoo, const zoo_goo *carried, zoo_role role, int count,
                           zoo_advice advice) {
    int block = cheapest(zoo, role, 0);
    if (block < 0) return (zoo_advice){0};
    int64_t lacking = shortfall(zoo, block, count);
    return lacking ? raising(zoo, carried, lacking) : advice;
}

// A fence that is laid block by block can close around what visitors need.
static zoo_advice freeing(const zoo_state *zoo) {
    for (int i = 0; i < PL_MIN(zoo->fixtures.count, MAX_PENS_TRIED); i++) {
        const zoo_fixture *fixture = &zoo->fixtures.items[i];
        if (fixture->role > ZOO_VISIT || !zoo_is_in_pen(zoo, fixture->cell)) continue;
        return at((zoo_advice){.step = ZOO_STEP_MOVE_FIXTURE,
                               .name = zoo->content->blocks.items[fixture->block].name},
                  zoo_foot_of(fixture->cell));
    }
    return (zoo_advice){0};
}

// All that stands between a penned goo and an income.
static zoo_advice opening(const zoo_state *zoo, const zoo_goo *carried, const zoo_goo *unseen) {
    if (unseen && !zoo->census.kinds_shown)
        return building(zoo, carried, ZOO_VISIT, 1, about(zoo, ZOO_STEP_VISIT, unseen, 0));
    if (!has_portal(zoo, ZOO_EXIT))
        return building(zoo, carried, ZOO_EXIT, GATE_BLOCKS,
                        near_home(zoo, (zoo_advice){.step = ZOO_STEP_EXIT}));
    if (!has_portal(zoo, ZOO_ENTRANCE))
        return building(zoo, carried, ZOO_ENTRANCE, GATE_BLOCKS,
                        near_home(zoo, (zoo_advice){.step = ZOO_STEP_ENTRANCE}));
    if (!zoo_count_portals(zoo, ZOO_ENTRANCE)) return (zoo_advice){.step = ZOO_STEP_SWITCH_ON};
    if (zoo->ticket > zoo_fair_ticket(zoo) && zoo_visitors_a_minute(zoo) <= 0)
        return (zoo_advice){.step = ZOO_STEP_LOWER_TICKET};
    if (zoo->records.visitors) return (zoo_advice){0};
    zoo_advice advice = freeing(zoo);
    return advice.step || carried ? advice : (zoo_advice){.step = ZOO_STEP_OPENED};
}

static bool can_breed_new_kind(const zoo_state *zoo) {
    zoo_set have = zoo->census.kinds_penned;
    for (int a = 0; a < zoo->content->goos.count; a++) {
        for (int b = 0; ZOO_HAS(have, a) && b < a; b++) {
            int child = ZOO_HAS(have, b) ? zoo_child_kind(zoo->content, a, b) : -1;
            if (child >= 0 && !ZOO_HAS(have, child) &&
                cheapest(zoo, ZOO_PEN, ZOO_BIT(a) | ZOO_BIT(b)) >= 0)
                return true;
        }
    }
    return false;
}

static bool affords_one(const zoo_state *zoo, zoo_role role) {
    int block = cheapest(zoo, role, 0);
    return block >= 0 && !shortfall(zoo, block, 1);
}

static zoo_advice growing(const zoo_state *zoo, const zoo_goo *carried, const needs *need) {
    zoo_advice house = carried ? housing(zoo, carried) : (zoo_advice){0};
    if (carried && house.step != ZOO_STEP_SAVE_UP) return house;
    if (need->unseen && affords_one(zoo, ZOO_VISIT))
        return about(zoo, ZOO_STEP_VISIT, need->unseen, 0);
    if (need->hungry) return about(zoo, ZOO_STEP_FEED, need->hungry, 0);
    if (!ZOO_HAS(zoo->census.roles, ZOO_TOILET) && affords_one(zoo, ZOO_TOILET))
        return (zoo_advice){.step = ZOO_STEP_TOILET};
    if (carried) return house;
    const zoo_goo *goo = quarry(zoo, kinds_to_collect(zoo));
    if (goo) return catching(zoo, about(zoo, ZOO_STEP_CATCH, goo, 0));
    return (zoo_advice){.step = !zoo->records.bred && can_breed_new_kind(zoo) ? ZOO_STEP_BREED
                                                                              : ZOO_STEP_NONE};
}

static needs find_needs(const zoo_state *zoo) {
    needs need = {0};
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (!goo->kept || goo->where != ZOO_LOOSE) continue;
        if (!goo->pen.closed && can_tune_to(zoo, goo)) need.loose = goo;
        if (goo->pen.closed && !ZOO_HAS(zoo->census.kinds_shown, goo->kind)) need.unseen = goo;
        if (goo->pen.closed && goo->fed < 0.35 && zoo_kind(zoo, goo)->eats.count) need.hungry = goo;
    }
    return need;
}

zoo_advice zoo_advise(const zoo_state *zoo, const zoo_view *view) {
    const zoo_goo *carried = zoo_chosen_goo(zoo, view), *held = zoo_goo_by_id(zoo, zoo->gun.goo);
    const zoo_pod *full = nearest_pod(zoo, true);
    if (held) {
        zoo_advice advice = catching(zoo, (zoo_advice){.step = ZOO_STEP_LASSO, .goo = held});
        return advice.step == ZOO_STEP_LASSO ? (zoo_advice){.step = ZOO_STEP_REEL} : advice;
    }
    if (full) return at((zoo_advice){.step = ZOO_STEP_PICK_UP}, zoo_foot_of(full->cell));
    if (zoo->gun.tank < LOW_TANK)
        return at((zoo_advice){.step = ZOO_STEP_REFILL}, zoo_foot_of(zoo->world.base));
    needs need = find_needs(zoo);
    bool has_spare_pod = zoo->pods.count || zoo_empty_pods(zoo);
    if (need.loose && has_spare_pod)
        return catching(zoo, about(zoo, ZOO_STEP_RECAPTURE, need.loose, 0));
    if (zoo->census.penned) {
        zoo_advice advice = opening(zoo, carried, need.unseen);
        return advice.step ? advice : growing(zoo, carried, &need);
    }
    if (carried) return housing(zoo, carried);
    const zoo_goo *goo = quarry(zoo, kinds_to_collect(zoo));
    return goo ? catching(zoo, about(zoo, ZOO_STEP_FIND, goo, 0)) : (zoo_advice){0};
}
