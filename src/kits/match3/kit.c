// The match3 kit: a journey of boards, each with a floor to gild or other goals to meet.
#include "kits/match3/screens/view.h"

#include <math.h>

static const void *load(pl_loader *loader, pl_game_info *info) {
    return m3_load(loader, &m3_story_rules, info);
}

static void *start(pl_arena *arena, const void *content, const pl_start *options) {
    m3_journey *journey = m3_journey_new(arena, content, options->seed);
    return !options->at || m3_try_out(journey, options->at) ? journey : NULL;
}

static pl_status status(const void *state) {
    return ((const m3_journey *)state)->completed ? PL_WON : PL_PLAYING;
}

// Points only break ties between equal stars, so they stand behind the decimal point.
static bool score(const void *state, pl_score *result) {
    const m3_journey *journey = state;
    int stars = m3_measure(journey, M3_IF_STARS);
    double points = 0;
    for (int i = 0; i < journey->content->stops.count; i++) points += journey->stops[i].points;
    *result = (pl_score){stars + PL_MIN(points, M3_POINTS_PER_STAR - 1) / M3_POINTS_PER_STAR,
                         .unit = "stars"};
    return stars > 0 && !journey->trying_out;
}

static const char *say_score(pl_words words, double value) {
    return PL_SAY(words, SAY_SCORE_TEXT, {"stars", .number = floor(value)},
                  {"n", .number = round((value - floor(value)) * M3_POINTS_PER_STAR)});
}

const pl_kit pl_match3_kit = {
    .name = "match3",
    .summary = "A journey of match-3 boards, whose stone floors are turned to gold",
    .heading_font = "playful",
    .kinds = m3_file_kinds,
    .verbs = m3_verbs,
    .recognises = m3_recognises,
    .limits = m3_limits,
    .cues = m3_cues,
    .load = load,
    .assets = m3_list_assets,
    .prepare = m3_prepare_icon,
    .start = start,
    .status = status,
    .score = score,
    .say_score = say_score,
    .describe = m3_describe,
    .saved = &m3_state_table,
    .view_size = sizeof(m3_view),
    .view = m3_build_screen,
    .input = m3_take_input,
};
