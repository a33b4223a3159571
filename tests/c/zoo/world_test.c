#include "clearing.h"

#include "base/hash.h"

#include <string.h>

static uint64_t land_hash(const pl_session *session) {
    const pl_voxels *land = &zoo_of(session)->world.voxels;
    return pl_hash(land->cells, (size_t)land->width * land->height * land->depth, 0);
}

// Saves hold only changes, so they depend on this. If it must change, raise ZOO_GENERATOR.
TEST(the_land_follows_from_the_seed) {
    const pl_game *game = test_open(STARTER);
    assert_int_equal(land_hash(test_start(game, 1)), 0x18ffe8e3dcc20934U);
    assert_int_not_equal(land_hash(test_start(game, 2)), land_hash(test_start(game, 1)));
}

TEST(every_world_has_each_biome_with_its_goos_and_food_near_the_base) {
    const pl_game *game = test_open(EXAMPLE);
    for (uint64_t seed = 1; seed <= 6; seed++) {
        const zoo_state *zoo = zoo_of(test_start(game, seed));
        const zoo_content *content = zoo->content;
        int blocks[ZOO_MAX_BLOCKS + 1] = {0};
        for (int i = 0; i < 150 * 150; i++) {
            zoo_cell cell = {53 + i % 150, 0, 53 + i / 150};
            cell.y = zoo->world.voxels.tops[zoo_column(&zoo->world, cell)] - 1;
            blocks[zoo_block_index(&zoo->world, cell) + 1]++;
        }
        for (const char *const *id =
                 PL_NAMES("water", "leaves", "poppy", "sand", "lavarock", "dry-grass");
             *id; id++) {
            assert_true(blocks[pl_thing_find(content->things, "block", *id) + 1] > 3);
        }
        zoo_set near = 0;
        for (int i = 0; i < zoo->goos.count; i++) {
            const zoo_goo *one = &zoo->goos.items[i];
            const zoo_biome *biome =
                &content->biomes
                     .items[zoo->world.biomes[zoo_column(&zoo->world, zoo_cell_of(one->home))]];
            assert_int_equal(biome->goos.items[0].key.index, one->kind);
            if (zoo_flat_distance(one->home, zoo->player.body.at) < 60) near |= ZOO_BIT(one->kind);
        }
        assert_int_equal(near, 7);
    }
}

TEST(any_block_can_be_dug_or_placed_within_reach) {
    pl_session *session = quiet_zoo();
    play(session, "dig 128 19 123\ndig 128 18 123\nplace water 128 18 123\nplace stone 130 20 126");
    assert_string_equal(block_at(session, 128, 19, 123), "air");
    assert_int_equal(test_number(session, "money"), 10000 - 3 - 2);
    play(session, "dig 130 20 126\ndig 128 18 123");
    assert_int_equal(test_number(session, "money"), 10000);
    assert_contains(assert_refused(session, "dig 128 19 100"), "blocks away");
    assert_contains(assert_refused(session, "place stone 128 20 126"), "in the way");
    assert_contains(assert_refused(session, "place stoen 130 20 126"), "\"stone\"");
    assert_contains(assert_refused(session, "place bench 130 22 126"), "stand on");
    play(session, "give -9999");
    assert_contains(assert_refused(session, "build blue-pen 128 20 118"), "costs 96");
}

TEST(the_player_steps_up_one_block_and_jumps_two) {
    pl_session *session = quiet_zoo();
    play(session,
         "set 128 20 123 stone\nset 128 20 119 stone\nset 128 21 119 stone\nmove 1\nwait 3");
    assert_near(test_number(session, "player.z"), 120.4, 0.11);
    play(session, "jump\nwait 2");
    assert_true(test_number(session, "player.z") < 118);
    play(session, "teleport 2 40 2\nlook 315 0\nwait 5");
    assert_true(test_number(session, "player.x") > 0 && test_number(session, "player.z") > 0);
}

static int visible_faces(const pl_voxels *land) {
    int faces = 0;
    for (int i = 0; i < PL_CHUNK * PL_CHUNK * land->height * 6; i++) {
        int at[3] = {i / 6 % PL_CHUNK, i / 6 / PL_CHUNK / PL_CHUNK, i / 6 / PL_CHUNK % PL_CHUNK};
        uint8_t own = land->cells[(at[2] * land->width + at[0]) * land->height + at[1]];
        at[i % 6 / 2] += i % 2 ? 1 : -1;
        if (!own || at[0] < 0 || at[1] < 0 || at[2] < 0) continue;
        uint8_t other = at[1] == land->height
                            ? 0
                            : land->cells[(at[2] * land->width + at[0]) * land->height + at[1]];
        faces += other != own && land->materials[other].form != PL_FORM_CUBE;
    }
    return faces;
}

static int covered_faces(const pl_mesh *mesh) {
    int area = 0;
    for (int layer = 0; layer < PL_LAYERS; layer++) {
        const pl_vertex *quad = (const pl_vertex *)mesh->layers[layer].data;
        for (size_t i = 0; i < mesh->layers[layer].size / sizeof *quad; i += 4) {
            const pl_vertex *a = &quad[i], *b = &quad[i + 1], *c = &quad[i + 2];
            int u[3] = {b->x - a->x, b->y - a->y, b->z - a->z},
                v[3] = {c->x - b->x, c->y - b->y, c->z - b->z};
            int axis = a->face / 2, facing = u[(axis + 1) % 3] * v[(axis + 2) % 3] -
                                             u[(axis + 2) % 3] * v[(axis + 1) % 3];
            area +=
                a->face % 2 ? facing : -facing; // so a quad that faces inwards counts against it
        }
    }
    return area;
}

TEST(merged_quads_cover_exactly_the_visible_faces) {
    static const pl_material materials[] = {
        {0}, {PL_FORM_CUBE}, {PL_FORM_CUBE}, {PL_FORM_LATTICE}, {PL_FORM_LIQUID}};
    pl_arena *arena = test_arena();
    for (uint64_t seed = 0; seed < 6; seed++) {
        pl_voxels land = {64,
                          12,
                          64,
                          PL_NEW(arena, uint8_t, 64 * 12 * 64),
                          PL_NEW(arena, uint8_t, 64 * 64),
                          PL_NEW(arena, uint32_t, 4),
                          materials,
                          PL_COUNT(materials)};
        pl_random random = pl_random_from(seed, 0);
        for (int box = 0; box < 80; box++) {
            int x = pl_random_below(&random, 34), y = pl_random_below(&random, 9),
                z = pl_random_below(&random, 34);
            uint8_t material = (uint8_t)pl_random_below(&random, PL_COUNT(materials));
            for (int i = 0; i < 120; i++)
                pl_voxels_set(&land, x + i % 6, y + i / 30, z + i / 6 % 5, material);
        }
        pl_mesh mesh = pl_voxels_mesh(arena, &land, 0);
        assert_int_equal(mesh.faces, visible_faces(&land));
        assert_int_equal(covered_faces(&mesh), mesh.faces);
        assert_true(pl_mesh_quads(&mesh) * 3 < mesh.faces);
    }
}

static int chunks_changed_by(pl_session *session, const char *line) {
    const pl_voxels *land = &zoo_of(session)->world.voxels;
    uint32_t before[64];
    memcpy(before, land->versions, sizeof before);
    test_play(session, line);
    int changed = 0;
    for (int i = 0; i < 64; i++) changed += before[i] != land->versions[i];
    return changed;
}

TEST(a_block_changes_only_the_chunks_that_show_it) {
    pl_session *session = quiet_zoo();
    assert_int_equal(chunks_changed_by(session, "set 140 20 140 stone"), 1);
    assert_int_equal(chunks_changed_by(session, "set 128 20 140 stone"), 2);
    assert_int_equal(chunks_changed_by(session, "set 127 21 127 stone"), 4);
    assert_int_equal(chunks_changed_by(session, "set 0 40 255 stone"), 1);
    assert_int_equal(chunks_changed_by(session, "set 141 20 140 stone\nset 141 20 140 air"), 0);
}

RUN_TESTS(T(the_land_follows_from_the_seed),
          T(every_world_has_each_biome_with_its_goos_and_food_near_the_base),
          T(any_block_can_be_dug_or_placed_within_reach),
          T(the_player_steps_up_one_block_and_jumps_two),
          T(merged_quads_cover_exactly_the_visible_faces),
          T(a_block_changes_only_the_chunks_that_show_it))
