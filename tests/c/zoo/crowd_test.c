// The short cuts that a large crowd needs give what the plain searches give.
#include "clearing.h"

#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/visitors.h"

// A point in a square of that size, in the north-west or the south-east corner of the world.
static zoo_vec spot(const zoo_state *zoo, pl_random *random, double size) {
    double x = pl_random_unit(random) * size, z = pl_random_unit(random) * size;
    if (pl_random_chance(random, 0.5)) return (zoo_vec){x, ZOO_GROUND + pl_random_unit(random), z};
    return (zoo_vec){zoo->world.voxels.width - x, ZOO_GROUND, zoo->world.voxels.depth - z};
}

TEST(close_goos_are_those_of_a_search_in_its_order) {
    zoo_state *zoo = zoo_of(quiet_zoo());
    pl_random random = pl_random_from(1, 0);
    int found = 0;
    for (int crowd = 2; crowd < 900; crowd *= 2) {
        zoo->goos.count = 0;
        for (int i = 0; i < crowd; i++) zoo_add_goo(zoo, 0, spot(zoo, &random, 12));
        zoo_fill_grids(zoo);
        for (int i = 0; i < crowd; i++) {
            zoo_goo *its = &zoo->goos.items[i];
            int places[ZOO_MAX_CLOSE + 1], count = zoo_list_close_goos(zoo, its, 1.3, places),
                                           at = 0;
            for (zoo_near near = zoo_around(zoo, its->body.at, 1.3); zoo_next_goo(&near);) {
                if (near.goo != its)
                    assert_true(at < count && near.goo == &zoo->goos.items[places[at++]]);
            }
            assert_int_equal(at, count);
            found += count;
            // Within a tick, goos move on from their buckets and are caught.
            its->body.at = zoo_along(its->body.at, zoo_random_way(&random), 0.4);
            if (i % 7 == 0) its->where = ZOO_IN_POD;
        }
    }
    assert_true(found > 1000);
}

TEST(no_close_visitor_is_missed_and_each_is_found_by_its_id) {
    zoo_state *zoo = zoo_of(quiet_zoo());
    pl_random random = pl_random_from(2, 0);
    for (int i = 0; i < 40; i++) {
        zoo_add_visitor(zoo, zoo->world.base)->at = spot(zoo, &random, 20);
        zoo->next_id += 1023;
    }
    zoo_fill_grids(zoo);
    int found = 0, spared = 0;
    for (int i = 0; i < 5000; i++) {
        zoo_near near = zoo_around(zoo, spot(zoo, &random, 20), 1.4);
        bool may = zoo_may_have_close_visitor(zoo, near.at, 1.4), has = zoo_next_visitor(&near);
        assert_true(may || !has);
        found += has;
        spared += !may;
    }
    assert_true(found > 500 && spared > 2000);
    for (int i = 0; i < zoo->visitors.count; i++) {
        assert_ptr_equal(zoo_visitor_by_id(zoo, zoo->visitors.items[i].id),
                         &zoo->visitors.items[i]);
        assert_null(zoo_visitor_by_id(zoo, zoo->visitors.items[i].id + 1));
    }
}

TEST(a_columns_outline_tells_what_its_cells_hold_after_any_edits) {
    zoo_state *zoo = zoo_of(test_start(test_open(EXAMPLE), 3));
    zoo_world *world = &zoo->world;
    pl_random random = pl_random_from(3, 0);
    for (int edit = 0; edit < 4000; edit++) {
        zoo_cell cell = {40 + edit % 20 * 9, ZOO_GROUND + pl_random_between(&random, -3, 6), 60};
        zoo_world_set(
            world, cell,
            pl_random_between(&random, -1, edit < 2000 ? 1 : zoo->content->blocks.count - 1));
        for (cell.y = 0; cell.y < world->voxels.height; cell.y++) {
            int material = world->voxels.cells[zoo_place(world, cell)];
            assert_int_equal(zoo_block_index(world, cell), material - 1);
            assert_int_equal(zoo_solid(world, cell), world->solid[material]);
        }
    }
}

RUN_TESTS(T(close_goos_are_those_of_a_search_in_its_order),
          T(no_close_visitor_is_missed_and_each_is_found_by_its_id),
          T(a_columns_outline_tells_what_its_cells_hold_after_any_edits))
