// Times coming back to a full hatchery after 30 days: the rules alone, the same with the save read
// and written as a hub does, and a baseline that steps the same rules once a minute.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/growth.h"
#include "support/bench.h"

#include "engine/session.h"

#include <stdio.h>

enum { DAYS = 30, TRIES = 20 };

// Eight eggs and a yard of that many creatures, no two of which are due for anything at once.
static pl_bytes full_save(pl_arena *arena, const pl_game *game, int creatures) {
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    hatch_state *state = session->state;
    pl_random random = pl_random_from(1, 0);
    state->tree = (hatch_tree){.branches = HATCH_MAX_BRANCHES, .fertilizer = 20 * HATCH_DAY};
    for (int i = 0; i < creatures + HATCH_MAX_BRANCHES; i++) {
        hatch_pet egg = hatch_new_egg(state, i % state->content->eggs.count);
        hatch_pet *pet = i < creatures ? &state->creatures[i] : &state->nests[i - creatures];
        if (i < creatures) {
            for (int need = 0; need < HATCH_EARNING_NEEDS; need++) {
                egg.care[need] = state->content->eggs.items[egg.kind].seconds * HATCH_BEST_CARE;
            }
            hatch_hatch(state, &egg);
        } else {
            *pet = egg;
        }
        for (int need = 0; need < HATCH_HEALTH; need++) {
            pet->needs[need] = pl_random_between(&random, 65 * HATCH_POINT, HATCH_FULL);
        }
    }
    pl_writer out = {.buf = {.arena = arena}};
    pl_session_save(session, &out);
    pl_session_free(session);
    return pl_buf_bytes(&out.buf);
}

typedef struct {
    double rules, with_save;
    uint64_t hash;
} timing;

// The least of a few tries, in milliseconds.
static timing time_return(const pl_game *game, pl_bytes save, int steps, int tries) {
    timing best = {1e9, 1e9};
    for (int i = 0; i < tries; i++) {
        pl_arena arena = {0};
        double began = bench_cpu_seconds();
        pl_session *session = pl_session_new(game, &(pl_start){0});
        pl_session_load(session, &arena, save);
        double loaded = bench_cpu_seconds();
        for (int step = 0; step < steps; step++) {
            hatch_pass_time(session->state, 1000LL * DAYS * HATCH_DAY / steps, &(pl_turn){0});
        }
        double caught_up = bench_cpu_seconds();
        pl_session_save(session, &(pl_writer){.buf = {.arena = &arena}});
        double saved = bench_cpu_seconds();
        best = (timing){PL_MIN(best.rules, 1000 * (caught_up - loaded)),
                        PL_MIN(best.with_save, 1000 * (saved - began)), pl_session_hash(session)};
        pl_session_free(session);
        pl_arena_free(&arena);
    }
    return best;
}

int main(int count, char **args) {
    int64_t creatures;
    if (count != 3 || !pl_parse_int(args[2], &creatures) || creatures < 0 ||
        creatures > HATCH_MAX_CREATURES) {
        fputs("usage: hatchery_catch_up GAME CREATURES\n", stderr);
        return 2;
    }
    pl_arena arena = {0};
    const pl_game *game = bench_open(&arena, args[1]);
    pl_bytes save = full_save(&arena, game, (int)creatures);
    timing whole = time_return(game, save, 1, TRIES),
           stepped = time_return(game, save, DAYS * 24 * 60, 2);
    printf("{\"rules\": %g, \"withSave\": %g, \"stepped\": %g, \"same\": %s, \"hash\": \"%llx\"}\n",
           whole.rules, whole.with_save, stepped.rules,
           whole.hash == stepped.hash ? "true" : "false", (unsigned long long)whole.hash);
    pl_arena_free(&arena);
    return 0;
}
