#include "kits/match3/screens/view.h"

// Points only break ties between equal stars, so they stand behind the decimal point.
static const double points_per_star = 1e7;

static void *start(pl_arena *arena, const void *content, const pl_start *options) {
    m3_journey *journey = m3_journey_new(arena, content, options->seed);
    return !options->at || m3_try_out(journey, options->at) ? journey : NULL;
}

static pl_status status(const void *state) {
    return ((const m3_journey *)state)->completed ? PL_WON : PL_PLAYING;
}

static bool score(const void *state, pl_score *result) {
    const m3_journey *journey = state;
    int stars = m3_measure(journey, M3_IF_STARS);
    double points = 0;
    for (int i = 0; i < journey->content->stops.count; i++) points += journey->stops[i].points;
    *result =
        (pl_score){stars + PL_MIN(points, points_per_star - 1) / points_per_star, .unit = "stars"};
    return stars > 0 && !journey->trying_out;
}

const pl_kit pl_match3_kit = {
    .name = "match3",
    .summary = "A journey of match-3 boards, whose stone floors are turned to gold",
    .heading_font = "playful",
    .kinds = m3_file_kinds,
    .verbs = m3_verbs,
    .recognises = m3_recognises,
    .load = m3_load,
    .assets = m3_list_assets,
    .prepare = m3_prepare_icon,
    .start = start,
    .status = status,
    .score = score,
    .describe = m3_journey_describe,
    .save = m3_journey_save,
    .restore = m3_journey_restore,
    .save_version = 1,
    .view_size = sizeof(m3_view),
    .view = m3_build_screen,
    .input = m3_take_input,
};
