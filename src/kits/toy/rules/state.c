#include "kits/toy/rules/state.h"

void *toy_start(pl_arena *arena, const void *content, const pl_start *start) {
    toy_state *state = PL_NEW(arena, toy_state, 1);
    state->content = content;
    state->random = pl_random_from(start->seed, 0);
    state->drops = PL_NEW(arena, int, state->content->jars.count);
    return start->at ? NULL : state;
}

int toy_first_unfilled(const toy_state *state) {
    for (int i = 0; i < state->content->jars.count; i++) {
        if (state->drops[i] < state->content->jars.items[i].size) return i;
    }
    return -1;
}

pl_status toy_status(const void *any_state) {
    const toy_state *state = any_state;
    if (toy_first_unfilled(state) < 0) return PL_WON;
    return state->turns < state->content->turns ? PL_PLAYING : PL_LOST;
}

void toy_pour(toy_state *state, int jar) {
    int drops = state->drops[jar] + pl_random_between(&state->random, 1, 3);
    state->drops[jar] = PL_MIN(drops, state->content->jars.items[jar].size);
    state->turns++;
}
