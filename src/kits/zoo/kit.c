// The zoo kit: wrangle, breed and exhibit goos in a voxel world.
#include "engine/milestones.h"
#include "kits/zoo/screens/screens.h"

static const void *load(pl_loader *loader, pl_game_info *info) {
    zoo_content *content = zoo_load(loader, &zoo_story_rules, info);
    if (loader->problems->errors) return content;
    zoo_make_icons(loader->arena, content);
    info->picture = zoo_game_icon(content);
    return content;
}

static pl_status status(const void *state) {
    return ((const zoo_state *)state)->status;
}

static double seconds(const void *state) {
    return ((const zoo_state *)state)->tick * ZOO_DT;
}

static bool score(const void *state, pl_score *result) {
    const zoo_state *zoo = state;
    *result = (pl_score){
        .value = (double)zoo->ended / ZOO_TICKS, .lower_is_better = true, .unit = "seconds"};
    return zoo->status == PL_WON && !zoo->sandboxed;
}

static bool paused(const pl_session *session) {
    return zoo_open_menu(session) != NULL;
}

static void milestones(const void *state, pl_milestones *all) {
    const zoo_state *zoo = state;
    const zoo_content *content = zoo->content;
    pl_add_counter(all, "captured", "Captures", zoo->records.captured, 10);
    pl_add_counter(all, "penned", "In pens", zoo->census.penned, 10);
    pl_add_counter(all, "visitors", "Visitors", zoo->records.visitors, 100);
    pl_add_counter(all, "bred", "Bred", zoo->records.bred, 1);
    for (int i = 0; i < content->gear.count; i++) {
        const zoo_gear *gear = &content->gear.items[i];
        pl_add_milestone(all, "gear", gear->id, gear->name, ZOO_HAS(zoo->gear, i));
    }
    for (int i = 0; i < content->goos.count; i++) {
        const zoo_goo_kind *goo = &content->goos.items[i];
        pl_add_milestone(all, "exhibit", goo->id, goo->name, ZOO_HAS(zoo->census.kinds_shown, i));
    }
    pl_add_achievements(all, &zoo->story);
}

const pl_kit pl_zoo_kit = {
    .name = "zoo",
    .summary = "Wrangle, breed and exhibit goos in a first-person voxel world",
    .heading_font = "playful",
    .kinds = zoo_kinds,
    .verbs = zoo_verbs,
    .uses_scene = true,
    .clock = {ZOO_TICKS, 60},
    .limits = zoo_limits,
    .cues = zoo_cues,
    .tunes = PL_NAMES("meadow"),
    .load = load,
    .assets = zoo_list_assets,
    .start = zoo_start,
    .status = status,
    .seconds = seconds,
    .score = score,
    .milestones = milestones,
    .describe = zoo_describe,
    .saved = &zoo_state_table,
    .view_size = sizeof(zoo_view),
    .view = zoo_draw,
    .input = zoo_input,
    .paused = paused,
};
