// The idle kit: resources, buildings, seasons and deadlines, from one JSON file.
#include "engine/ui.h"
#include "kits/idle/rules/state.h"

static void add_picture(pl_arena *arena, pl_texts *names, const char *picture) {
    if (picture) *PL_PUSH(arena, *names) = picture;
}

static void assets(const void *content, pl_arena *arena, pl_texts *names) {
    const idle_game *game = content;
    add_picture(arena, names, game->picture);
    for (int r = 0; r < game->resources.count; r++) {
        add_picture(arena, names, game->resources.items[r].picture);
    }
    for (int i = 0; i < game->items.count; i++) {
        add_picture(arena, names, game->items.items[i].picture);
    }
    for (int i = 0; i < game->calendar.seasons.count; i++) {
        add_picture(arena, names, game->calendar.seasons.items[i].picture);
    }
}

static void *start(pl_arena *arena, const void *content, const pl_start *options) {
    return options->at ? NULL : idle_start(arena, content);
}

static pl_status status(const void *state) {
    return ((const idle_state *)state)->status;
}

static double seconds(const void *state) {
    return idle_seconds(((const idle_state *)state)->ticks);
}

static bool score(const void *state, pl_score *result) {
    *result = (pl_score){seconds(state), true, "seconds"};
    return status(state) == PL_WON;
}

static void view(const void *state, pl_ui *ui) {
    (void)state, (void)ui;
}

const pl_kit pl_idle_kit = {
    .name = "idle",
    .summary = "Resources, buildings, seasons and deadlines, in one JSON file",
    .kinds = idle_file_kinds,
    .verbs = idle_verbs,
    .single_file = true,
    .clock = {IDLE_TICKS_PER_SECOND, 10, true},
    .most_inputs_per_second = 15,
    .load = idle_load,
    .assets = assets,
    .start = start,
    .status = status,
    .seconds = seconds,
    .score = score,
    .describe = idle_describe,
    .save = idle_save,
    .restore = idle_restore,
    .save_version = 1,
    .view = view,
};
