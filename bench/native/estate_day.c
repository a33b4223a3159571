// Prints the CPU time of one day in a busy estate of 10 buildings, and in one of 100.
#include "support/bench.h"

#include "kits/estate/rules/orders.h"

#include <stdio.h>

enum { BUILDING_DAYS = 400000, TRIES = 7 };

// The game with one of its buildings repeated, each bought, staffed and advertised.
static estate_state *busy_estate(pl_arena *arena, const estate_content *game, int model,
                                 int count) {
    estate_content *content = pl_copy(arena, game, sizeof *game);
    content->buildings.items = PL_NEW(arena, estate_building, count);
    content->buildings.count = count;
    for (int i = 0; i < count; i++) content->buildings.items[i] = game->buildings.items[model];
    content->story = (pl_story){0};
    content->settings.home = -1;
    content->settings.start_gold = 1e12;
    content->settings.goal = (estate_goal){.net_worth = 1e14};
    content->settings.deadline = 0;
    estate_state *state = estate_start(arena, content, 1);
    for (int i = 0; i < count; i++) {
        estate_carry_out(state, &(estate_order){ESTATE_BUY, i});
        estate_carry_out(state, &(estate_order){ESTATE_STEWARD, i, .amount = 1});
        estate_carry_out(state, &(estate_order){ESTATE_ADVERTISE, i, 1, 1});
    }
    return state;
}

static double seconds_a_day(estate_state *state) {
    int days = BUILDING_DAYS / state->content->buildings.count;
    double began = bench_cpu_seconds();
    for (int day = 0; day < days; day++) estate_end_day(state);
    return (bench_cpu_seconds() - began) / days;
}

int main(int count, char **args) {
    if (count != 3) return 2;
    pl_arena arena = {0};
    const estate_content *game = bench_open(&arena, args[1])->content;
    int model = pl_thing_find(game->things, "building", args[2]);
    if (model < 0) return 2;
    estate_state *states[] = {busy_estate(&arena, game, model, 10),
                              busy_estate(&arena, game, model, 100)};
    double least[] = {1, 1};
    for (int i = 0; i < 2 * TRIES; i++) {
        double seconds = seconds_a_day(states[i % 2]);
        least[i % 2] = PL_MIN(least[i % 2], seconds);
    }
    printf("{\"ten\": %g, \"hundred\": %g}\n", least[0], least[1]);
    return 0;
}
