// The zoo kit: wrangle, breed and exhibit goos in a voxel world.
#include "kits/zoo/screens/screens.h"

static pl_status status(const void *state) {
    return ((const zoo_state *)state)->status;
}

static double seconds(const void *state) {
    return ((const zoo_state *)state)->tick * ZOO_DT;
}

static bool score(const void *state, pl_score *result) {
    const zoo_state *zoo = state;
    *result = (pl_score){(double)zoo->ended / ZOO_TICKS, true, "seconds"};
    return zoo->status == PL_WON && !zoo->sandboxed;
}

static bool paused(const pl_session *session) {
    return zoo_open_menu(session) != NULL;
}

const pl_kit pl_zoo_kit = {
    .name = "zoo",
    .summary = "Wrangle, breed and exhibit goos in a first-person voxel world",
    .heading_font = "playful",
    .kinds = zoo_kinds,
    .verbs = zoo_verbs,
    .uses_scene = true,
    .clock = {ZOO_TICKS, 60},
    .load = zoo_load,
    .assets = zoo_list_assets,
    .start = zoo_start,
    .status = status,
    .seconds = seconds,
    .score = score,
    .describe = zoo_describe,
    .save = zoo_save,
    .restore = zoo_restore,
    .save_version = 1,
    .view_size = sizeof(zoo_view),
    .view = zoo_draw,
    .input = zoo_input,
    .paused = paused,
};
