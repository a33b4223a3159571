// The toy kit: jars to fill. It is the sample that docs/adding-a-kit.md builds.
#include "kits/toy/screens/screens.h"

static bool score(const void *state, pl_score *result) {
    *result = (pl_score){
        .value = ((const toy_state *)state)->turns, .lower_is_better = true, .unit = "turns"};
    return toy_status(state) == PL_WON;
}

const pl_kit pl_toy_kit = {
    .name = "toy",
    .summary = "Jars to fill, in so many turns",
    .kinds = toy_file_kinds,
    .verbs = toy_verbs,
    .cues = toy_cues,
    .load = toy_load,
    .assets = toy_assets,
    .start = toy_start,
    .status = toy_status,
    .score = score,
    .say_score = toy_say_score,
    .describe = toy_describe,
    .saved = &toy_state_table,
    .view = toy_draw,
};
