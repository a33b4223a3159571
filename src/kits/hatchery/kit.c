#include "kits/hatchery/screens/screens.h"

static pl_status status(const void *state) {
    return ((const hatch_state *)state)->won_at >= 0 ? PL_WON : PL_PLAYING;
}

static double seconds(const void *state) {
    return (double)((const hatch_state *)state)->time;
}

static bool score(const void *opaque, pl_score *result) {
    const hatch_state *state = opaque;
    *result = (pl_score){(double)state->won_at / HATCH_DAY, true, "days"};
    return state->won_at >= 0;
}

static bool recognises(const pl_files *files) {
    return pl_files_under(files, "content/eggs/").count > 0;
}

const pl_kit pl_hatchery_kit = {
    .name = "hatchery",
    .summary = "Raise eggs in real time, train them with minigames, race and trade what hatches",
    .heading_font = "playful",
    .kinds = hatch_kinds,
    .verbs = hatch_verbs,
    .clock = {HATCH_TICKS_PER_SECOND, 2, .runs_while_away = true},
    .recognises = recognises,
    .load = hatch_load,
    .assets = hatch_assets,
    .start = hatch_start,
    .status = status,
    .seconds = seconds,
    .score = score,
    .describe = hatch_describe,
    .save = hatch_save,
    .restore = hatch_restore,
    .save_version = 1,
    .view_size = sizeof(hatch_view),
    .view = hatch_build_view,
    .input = hatch_input,
    .online = &hatch_online,
};
