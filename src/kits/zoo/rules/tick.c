// The start of a game, and the order in which things happen in it.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/rules/wrangling.h"

#include <string.h>

enum { RESTOCK_SECONDS = 20 };

void zoo_make_world(zoo_state *zoo, uint64_t seed, zoo_cell size) {
    zoo_world_generate(&zoo->world, zoo->arena, zoo->content, seed, size);
    zoo_make_grids(zoo);
}

void *zoo_start(pl_arena *arena, const void *game, const pl_start *start) {
    if (start->at) return NULL;
    const zoo_content *content = game;
    zoo_state *zoo = PL_NEW(arena, zoo_state, 1);
    *zoo = (zoo_state){
        .content = content,
        .arena = arena,
        .random = pl_random_from(start->seed, 0),
        .next_id = 1,
        .money = content->start.money,
        .ticket = -1,
        .last_bred = -1,
        .pay_multiplier = 1,
        .takings.items = PL_NEW(arena, double, ZOO_HISTORY),
        .goos.items = PL_NEW(arena, zoo_goo, ZOO_MAX_GOOS),
        .visitors.items = PL_NEW(arena, zoo_visitor, ZOO_MAX_VISITORS),
        .critters.items = PL_NEW(arena, zoo_critter, ZOO_MAX_CRITTERS),
        .pods.items = PL_NEW(arena, zoo_pod, ZOO_MAX_PODS),
    };
    for (int i = 0; i < ZOO_HAZARD_KINDS; i++) {
        zoo->hazards[i].items = PL_NEW(arena, zoo_hazard, ZOO_MAX_HAZARDS);
    }
    for (int i = 0; i < content->start.foods.count; i++) {
        zoo->foods[content->start.foods.items[i].key.index] = content->start.foods.items[i].value;
    }
    const struct zoo_land *land = &content->world;
    zoo_make_world(zoo, start->seed, (zoo_cell){land->width, land->height, land->depth});
    zoo_fit_gear(zoo);
    zoo->gun.tank = zoo->stats[ZOO_TANK];
    zoo->gun.frequency = 1;
    zoo_send_home(zoo);
    zoo_restock(zoo, true);
    pl_story_start(arena, &content->story, start->seed, &zoo->story);
    if (content->story.events.count) zoo_review_progress(zoo);
    return zoo;
}

void zoo_review(zoo_state *zoo) {
    if (zoo->rebuilt) zoo_find_portals(zoo);
    zoo->rebuilt = false;
    zoo_fill_grids(zoo);
    zoo_survey_pens(zoo);
    zoo_review_fixtures(zoo);
    zoo_review_progress(zoo);
}

static void note_takings(zoo_state *zoo) {
    if (zoo->takings.count == ZOO_HISTORY) {
        zoo->takings.count--;
        for (int i = 0; i < zoo->takings.count; i++)
            zoo->takings.items[i] = zoo->takings.items[i + 1];
    }
    zoo->takings.items[zoo->takings.count++] = (double)zoo_count_of(zoo, ZOO_EARNED);
}

// Most of a visitor is room for goos that it has not seen, and a crowd moves up at every tick.
static void move_visitor(zoo_visitor *to, const zoo_visitor *from) {
    enum { FEW = 16 };
    if (from->seen_count > FEW)
        *to = *from;
    else
        memcpy(to, from, offsetof(zoo_visitor, seen[FEW]));
}

static void clear_away(zoo_state *zoo) {
    int kept = 0;
    for (int i = 0; i < zoo->goos.count; i++) {
        if (zoo->goos.items[i].where == ZOO_GONE) continue;
        if (kept++ != i) zoo->goos.items[kept - 1] = zoo->goos.items[i];
    }
    zoo->goos.count = kept;
    kept = 0;
    for (int i = 0; i < zoo->visitors.count; i++) {
        if (zoo->visitors.items[i].errand == ZOO_LEFT) continue;
        if (kept++ != i) move_visitor(&zoo->visitors.items[kept - 1], &zoo->visitors.items[i]);
    }
    zoo->visitors.count = kept;
}

void zoo_tick(zoo_state *zoo) {
    zoo->tick++;
    zoo_fill_grids(zoo);
    zoo_player_tick(zoo);
    zoo_gun_tick(zoo);
    zoo_goos_tick(zoo);
    zoo_pods_tick(zoo);
    zoo_critters_tick(zoo);
    zoo_visitors_tick(zoo);
    zoo_hazards_tick(zoo);
    bool whole_second = zoo->tick % ZOO_TICKS == 0;
    if (whole_second) {
        zoo_care_second(zoo);
        zoo_breeding_second(zoo);
    }
    if (zoo->tick % (RESTOCK_SECONDS * ZOO_TICKS) == 0) zoo_restock(zoo, false);
    if (zoo->tick % (60 * ZOO_TICKS) == 0) note_takings(zoo);
    clear_away(zoo);
    if (whole_second || zoo->rebuilt) zoo_review(zoo);
}
