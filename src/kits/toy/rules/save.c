// The state table, and the `state` that `run` prints.
#include "kits/toy/rules/state.h"

#define PL_OWNER toy_state
static const pl_saved rows[] = {PL_SAVED_BITS("random", random.state, .secret = true),
                                PL_SAVED_INT("turns", turns, 0, 100000, .required = true),
                                PL_SAVED_MAP("drops", drops, PL_EACH_INT(0, 999), .target = "jar"),
                                {0}};
#undef PL_OWNER

const pl_state_table toy_state_table = {.version = 1, .rows = rows};

void toy_describe(const void *any_state, pl_writer *out) {
    const toy_state *state = any_state;
    pl_saved_write(
        rows, state,
        &(pl_saving){
            .out = out, .things = state->content->things, .state = state, .purpose = PL_FOR_VIEW});
}
