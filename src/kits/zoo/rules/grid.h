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

// Each goo asks these two at every tick. A processor cannot predict the branches of a search for a
// large crowd, so they have hardly any.
enum { ZOO_MAX_CLOSE = 4 * ZOO_MAX_IN_A_BUCKET };
// Lists the places of the other goos that zoo_next_goo would give, and gives how many there are.
// The range is under half a bucket.
int zoo_list_close_goos(zoo_state *zoo, const zoo_goo *goo, double range,
                        int places[ZOO_MAX_CLOSE + 1]);
// False if zoo_next_visitor would give none. The range is under a block and a half.
bool zoo_may_have_close_visitor(const zoo_state *zoo, zoo_vec at, double range);

void zoo_make_grids(zoo_state *zoo); // for a new world
void zoo_fill_grids(zoo_state *zoo);
