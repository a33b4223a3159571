// The idle kit: resources, buildings, seasons and deadlines, from one JSON file.
#include "engine/milestones.h"
#include "kits/idle/screens/screens.h"

// A game without an icon is shown by the one that its title suggests.
static const void *load(pl_loader *loader, pl_game_info *info) {
    const idle_game *game = idle_load(loader, &idle_story_rules, info);
    if (game && !info->picture && loader->problems->errors == 0) {
        const char *icon = idle_choose_icons(game, loader->arena).game;
        if (icon && pl_text_starts(icon, "builtin:")) info->picture = icon;
    }
    return game;
}

static void *start(pl_arena *arena, const void *content, const pl_start *options) {
    return options->at ? NULL : idle_start_seeded(arena, content, options->seed);
}

static pl_status status(const void *state) {
    return ((const idle_state *)state)->status;
}

static double seconds(const void *state) {
    return idle_seconds(((const idle_state *)state)->ticks);
}

static bool score(const void *state, pl_score *result) {
    *result = (pl_score){.value = idle_seconds(((const idle_state *)state)->won_at),
                         .lower_is_better = true,
                         .unit = "seconds"};
    return status(state) == PL_WON;
}

static void milestones(const void *any, pl_milestones *all) {
    const idle_state *state = any;
    for (int i = 0; i < state->game->items.count; i++) {
        const idle_item *item = &state->game->items.items[i];
        if (item->kind == IDLE_ACTION) continue;
        pl_add_milestone(all, idle_kind_names[item->kind], item->id, item->name,
                         state->holdings[i].count > item->start);
    }
    pl_add_achievements(all, &state->story);
}

const pl_kit pl_idle_kit = {
    .name = "idle",
    .summary = "Resources, buildings, seasons and deadlines, in one JSON file",
    .kinds = idle_file_kinds,
    .verbs = idle_verbs,
    .limits = idle_limit_rows,
    .cues = idle_cues,
    .single_file = true,
    .clock = {IDLE_TICKS_PER_SECOND, 10, true},
    .max_inputs_per_second = 15,
    .load = load,
    .assets = idle_assets,
    .start = start,
    .status = status,
    .seconds = seconds,
    .score = score,
    .milestones = milestones,
    .describe = idle_describe,
    .saved = &idle_state_table,
    .view_size = sizeof(idle_view),
    .view = idle_draw,
    .input = idle_input,
    .paused = idle_paused,
};
