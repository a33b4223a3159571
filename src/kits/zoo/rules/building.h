// What stands in the world, and what damages it.
// A function that gives text gives why it refuses, or else NULL.
#pragma once

#include "kits/zoo/rules/state.h"

// Blocks. All changes to the land go through zoo_set_block.
enum { ZOO_USUAL_PEN = 5, ZOO_WIDEST_PEN = 15 };
typedef struct {
    zoo_cell cells[ZOO_MAX_PLANNED];
    int count, block;
    zoo_cell corner; // of the ground that a whole pen encloses
    int inside;      // how wide that ground is; 0 for any other plan
    int64_t price;
} zoo_plan;
void zoo_set_block(zoo_state *zoo, zoo_cell cell, int block);
void zoo_plan_block(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell cell);
void zoo_plan_pen(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell middle, int inside);
void zoo_plan_gate(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell door, bool along_x);
void zoo_plan_upgrade(const zoo_state *zoo, zoo_plan *plan, zoo_cell fence);
const char *zoo_why_not_build(const zoo_state *zoo, const zoo_plan *plan, pl_words words);
// Whether the cell is inside a pen that holds goos, or is small enough to be meant for them.
bool zoo_is_in_pen(const zoo_state *zoo, zoo_cell cell);
void zoo_build_plan(zoo_state *zoo, const zoo_plan *plan);
void zoo_dig(zoo_state *zoo, zoo_cell cell);

// Fixtures and portals.
int zoo_fixture_rank(const zoo_state *zoo, int place); // where in the list it is, or would be
zoo_fixture *zoo_fixture_at(const zoo_state *zoo, zoo_cell cell);
void zoo_note_fixture(zoo_state *zoo, zoo_cell cell);
bool zoo_beside_pen(const zoo_state *zoo, zoo_cell cell);
void zoo_find_portals(zoo_state *zoo);
zoo_portal *zoo_portal_at(const zoo_state *zoo, zoo_cell cell); // by its inside or its frame
int zoo_count_portals(const zoo_state *zoo, zoo_role role);     // those that are on
void zoo_review_fixtures(zoo_state *zoo);
void zoo_count_exhibits(zoo_state *zoo);

// Scorches, fire and acid.
void zoo_scorch(zoo_state *zoo, const zoo_ray *ray);
zoo_hazard *zoo_add_hazard(zoo_state *zoo, zoo_hazard_kind kind, zoo_cell cell);
void zoo_hazards_tick(zoo_state *zoo);
