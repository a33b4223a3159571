// The hatchery kit: eggs that are raised in real time, and the creatures that they become.
#include "engine/milestones.h"
#include "kits/hatchery/rules/story.h"
#include "kits/hatchery/screens/screens.h"

static const void *load(pl_loader *loader, pl_game_info *info) {
    return hatch_load(loader, &hatch_story_rules, info);
}

static pl_status status(const void *state) {
    return ((const hatch_state *)state)->won_at >= 0 ? PL_WON : PL_PLAYING;
}

static double seconds(const void *state) {
    return (double)((const hatch_state *)state)->time;
}

static bool score(const void *opaque, pl_score *result) {
    const hatch_state *state = opaque;
    *result = (pl_score){
        .value = (double)state->won_at / HATCH_DAY, .lower_is_better = true, .unit = "days"};
    return state->won_at >= 0;
}

static const char *say_score(pl_words words, double days) {
    return pl_say_duration(words, days * HATCH_DAY);
}

static bool recognises(const pl_files *files) {
    return pl_files_under(files, "content/eggs/").count > 0;
}

// Which creature hatches is partly chance, so it is how many kinds that counts.
static void milestones(const void *opaque, pl_milestones *all) {
    const hatch_state *state = opaque;
    const hatch_content *content = state->content;
    const hatch_goal *goal = &content->settings.goal;
    const hatch_totals *totals = &state->totals;
    pl_add_counter(all, "trainings", "Trainings", totals->trainings, 1);
    pl_add_counter(all, "hatched", "Hatched", totals->hatched, PL_MAX(goal->hatched, 5));
    pl_add_counter(all, "kinds", "Kinds found", totals->kinds, goal->kinds);
    pl_add_counter(all, "contests", "Contests entered", totals->contests, 1);
    pl_add_counter(all, "wins", "Contests won", totals->wins, PL_MAX(goal->wins, 1));
    for (int i = 0; i < content->items.count; i++) {
        const hatch_item *item = &content->items.items[i];
        if (item->type != HATCH_ITEM_IMPROVEMENT) continue;
        pl_add_milestone(all, "improvement", item->id, item->name,
                         state->held[HATCH_CURRENCIES + i] > 0);
    }
    pl_add_achievements(all, &state->story);
}

const pl_kit pl_hatchery_kit = {
    .name = "hatchery",
    .summary = "Raise eggs in real time, train them with minigames, race and trade what hatches",
    .heading_font = "playful",
    .kinds = hatch_kinds,
    .verbs = hatch_verbs,
    .clock = {HATCH_TICKS_PER_SECOND, 2, .runs_while_away = true},
    .recognises = recognises,
    .limits = hatch_limits,
    .cues = hatch_cues,
    .tunes = PL_NAMES("home"),
    .load = load,
    .assets = hatch_assets,
    .start = hatch_start,
    .status = status,
    .seconds = seconds,
    .score = score,
    .say_score = say_score,
    .milestones = milestones,
    .describe = hatch_describe,
    .saved = &hatch_state_table,
    .view_size = sizeof(hatch_view),
    .view = hatch_build_view,
    .input = hatch_input,
    .online = &hatch_online,
};
