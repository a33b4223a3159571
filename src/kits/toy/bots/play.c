#include "kits/toy/bots/bots.h"

enum { USUAL_RUNS = 200, MAX_RUNS = 100000 };

int toy_play(const toy_content *content, uint64_t seed, pl_buf *script) {
    pl_arena arena = {0};
    toy_state *state = toy_start(&arena, content, &(pl_start){.seed = seed});
    if (script) pl_buf_format(script, "seed %llu\n", (unsigned long long)seed);
    for (int jar = toy_first_unfilled(state); jar >= 0; jar = toy_first_unfilled(state)) {
        toy_pour(state, jar);
        if (script)
            pl_buf_format(script, "pour %s\n",
                          pl_command_quote(&arena, content->jars.items[jar].id));
    }
    int turns = state->turns;
    pl_arena_free(&arena);
    return turns;
}

typedef struct {
    const toy_content *content;
    uint64_t seed;
    double *turns;
} series;

static void play_one(void *context, int index, int worker) {
    series *all = context;
    (void)worker;
    all->turns[index] = toy_play(all->content, all->seed + (uint64_t)index, NULL);
}

double *toy_play_all(const toy_content *content, const pl_playtest_options *options,
                     pl_arena *arena, int *runs) {
    *runs = options->runs ? PL_MIN(options->runs, MAX_RUNS) : USUAL_RUNS;
    series all = {.content = content, .seed = options->seed, .turns = PL_NEW(arena, double, *runs)};
    pl_parallel(&options->workers, *runs, play_one, &all);
    return all.turns;
}
