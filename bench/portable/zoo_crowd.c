// The cost of a zoo with GOOS goos and as many visitors. Usage: zoo_crowd GAME GOOS SECONDS
#include "engine/session.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"
#include "support/bench.h"

#include <stdio.h>

enum { PITCH = 10, GOOS_A_PEN = 4, PENS_A_GATE = 5, MARGIN = 12, WARM_UP = 60, SLICES = 5 };

static void level(zoo_state *zoo, zoo_cell middle) {
    for (int i = 0; i < (PITCH + 2) * (PITCH + 2) * 24; i++) {
        zoo_cell cell =
            zoo_beside(middle, i / 24 % (PITCH + 2) - 6, i % 24 - 3, i / 24 / (PITCH + 2) - 6);
        if (zoo_is_built(&zoo->world, cell)) continue;
        zoo_world_set(&zoo->world, cell, cell.y < ZOO_GROUND ? zoo->content->world.ground : -1);
    }
}

static void add_pen(zoo_state *zoo, zoo_cell middle, int index) {
    const zoo_content *content = zoo->content;
    int kind = index % content->goos.count;
    zoo_plan plan;
    level(zoo, middle);
    zoo_plan_pen(zoo, &plan, zoo_cheapest_block(content, ZOO_PEN, ZOO_BIT(kind), NULL), middle, 5);
    zoo_build_plan(zoo, &plan);
    for (int way = 0; way < 4; way++) {
        zoo_set_block(zoo, zoo_beside(middle, zoo_step_x[way] * 4, 0, zoo_step_z[way] * 4),
                      zoo_cheapest_block(content, ZOO_VISIT, 0, NULL));
    }
    for (int i = 0; i < GOOS_A_PEN; i++)
        zoo_add_goo(zoo, kind, zoo_foot_of(zoo_beside(middle, i - 2, 0, 0)));
    static const zoo_role extras[PENS_A_GATE] = {ZOO_ENTRANCE, ZOO_TOILET, ZOO_EXIT, ZOO_STALL,
                                                 ZOO_TOILET};
    int extra = zoo_cheapest_block(content, extras[index % PENS_A_GATE], 0, NULL);
    zoo_cell corner = zoo_beside(middle, -5, 0, -5);
    zoo_plan_block(zoo, &plan, extra, corner);
    if (extras[index % PENS_A_GATE] <= ZOO_EXIT) zoo_plan_gate(zoo, &plan, extra, corner, true);
    zoo_build_plan(zoo, &plan);
}

int main(int count, char **args) {
    int64_t goos, seconds;
    if (count != 4 || !pl_parse_int(args[2], &goos) || !pl_parse_int(args[3], &seconds)) return 2;
    pl_arena arena = {0};
    pl_game *game = bench_open(&arena, args[1]);
    zoo_content *content = (zoo_content *)game->content;
    content->crowd.max_visitors = (int)goos;
    content->crowd.stay_seconds = 45;
    content->crowd.per_minute = 3.0 * (double)goos;
    for (int i = 0; i < content->biomes.count; i++) content->biomes.items[i].goos.count = 0;
    for (int i = 0; i < content->blocks.count; i++) content->blocks.items[i].acid_proof = true;
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    zoo_state *zoo = session->state;
    int pens = (int)goos / GOOS_A_PEN, across = (int)ceil(sqrt(pens));
    for (int i = 0; i < pens; i++) {
        add_pen(zoo,
                (zoo_cell){MARGIN + i % across * PITCH, ZOO_GROUND, MARGIN + i / across * PITCH},
                i);
    }
    pl_session_elapse(session, WARM_UP, false);
    double least = HUGE_VAL;
    for (int i = 0; i < SLICES; i++) {
        double began = bench_cpu_seconds();
        pl_session_elapse(session, (double)seconds / SLICES, false);
        least = fmin(least, bench_cpu_seconds() - began);
    }
    printf("{\"timesRealTime\": %.1f, \"goos\": %d, \"visitors\": %d, \"paid\": %d}\n",
           (double)seconds / SLICES / least, zoo->census.penned, zoo->visitors.count,
           zoo->records.visitors);
    pl_session_free(session);
    pl_arena_free(&arena);
    return 0;
}
