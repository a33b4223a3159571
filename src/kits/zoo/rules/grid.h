// Finding goos and visitors: by id, and by where they are.
#pragma once

#include "kits/zoo/rules/state.h"

zoo_goo *zoo_goo_by_id(const zoo_state *zoo, int id);
zoo_visitor *zoo_visitor_by_id(const zoo_state *zoo, int id);

// The goos or the visitors in the buckets around a point, as of the start of this tick:
//   for (zoo_near near = zoo_around(zoo, at, 3); zoo_next_goo(&near);) use(near.goo);
// It gives a bounded number from each bucket, so that a crowd costs no more for each in it.
typedef struct {
    zoo_state *zoo;
    zoo_vec at;
    double range;
    int west, east, south, x, z, link, allowed;
    zoo_goo *goo;
    zoo_visitor *visitor;
} zoo_near;
zoo_near zoo_around(zoo_state *zoo, zoo_vec at, double range);
bool zoo_next_goo(zoo_near *near); // loose ones only
bool zoo_next_visitor(zoo_near *near);
void zoo_fill_grids(zoo_state *zoo);
