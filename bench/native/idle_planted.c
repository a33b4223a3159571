// idle_planted SEED: a random idle game with a planted win, as JSON: {"seconds": …, "game": …}.
#include "c/idle/planted.h"

#include <stdio.h>

enum { PRACTICE = 500 };

int main(int count, char **arguments) {
    uint64_t seed;
    if (count != 2 || !pl_parse_u64(arguments[1], &seed)) return 2;
    pl_arena arena = {0};
    planted_game planted = plant_game(&arena, seed, PRACTICE, true);
    printf("{\"seconds\": %.0f, \"game\":\n%s}\n", planted.seconds, planted.text);
    pl_arena_free(&arena);
    return 0;
}
