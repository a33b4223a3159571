// The match3 kit: a journey of boards, each with a floor to gild or other goals to meet.
#include "engine/milestones.h"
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

// Only a try that is set up as the bot's are can be compared with them.
static pl_status outcome_at(const m3_journey *journey, m3_place place, int index) {
    const m3_level *level = &journey->level;
    if (level->place != place || level->index != index || level->difficulty != 1 ||
        level->kind != M3_CLASSIC || level->omens)
        return PL_PLAYING;
    return level->progress == M3_WON ? PL_WON : level->progress == M3_LOST ? PL_LOST : PL_PLAYING;
}

static void milestones(const void *state, pl_milestones *all) {
    const m3_journey *journey = state;
    const m3_content *content = journey->content;
    for (int i = 0; i < content->stops.count; i++) {
        const m3_stop *stop = &content->stops.items[i];
        pl_add_level(all, "stop", stop->id, stop->name, outcome_at(journey, M3_AT_STOP, i));
        pl_add_milestone(all, "stop", stop->id, stop->name, journey->stops[i].stars > 0);
    }
    for (int i = 0; i < content->events.count; i++) {
        const m3_event *event = &content->events.items[i];
        if (event->kind != M3_EVENT_PUZZLE) continue;
        // One that is passed by ends as lost, with its board unplayed.
        pl_status outcome = outcome_at(journey, M3_AT_EVENT, i);
        if (outcome == PL_LOST && !m3_is_lost(&journey->board)) outcome = PL_PLAYING;
        pl_add_level(all, "puzzle", event->id, event->title, outcome);
    }
    for (int i = 0; i < content->chambers.count; i++) {
        const m3_chamber *chamber = &content->chambers.items[i];
        // A return to a chamber that has been won is another, harder level.
        pl_status outcome = outcome_at(journey, M3_AT_CHAMBER, i);
        bool is_return = journey->chamber_wins[i] > (outcome == PL_WON);
        pl_add_level(all, "chamber", chamber->id, chamber->name, is_return ? PL_PLAYING : outcome);
    }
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
    .milestones = milestones,
    .describe = m3_describe,
    .saved = &m3_state_table,
    .view_size = sizeof(m3_view),
    .view = m3_build_screen,
    .input = m3_take_input,
};
