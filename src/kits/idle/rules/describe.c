// The `state` that `run` prints.
#include "kits/idle/rules/state.h"

static void write_upgrades(const idle_state *state, pl_writer *out) {
    const idle_game *game = state->game;
    pl_arena scratch = {0};
    const char **ids = PL_NEW(&scratch, const char *, state->upgrades_bought + 1);
    for (int i = game->first[IDLE_UPGRADE]; i < game->items.count; i++) {
        ids[state->holdings[i].order] = game->items.items[i].id;
    }
    pl_begin_array(out, "upgrades");
    for (int order = 1; order <= state->upgrades_bought; order++)
        pl_write_text(out, NULL, ids[order]);
    pl_end_array(out);
    pl_arena_free(&scratch);
}

static void write_visible(const idle_state *state, pl_writer *out) {
    const idle_game *game = state->game;
    pl_begin_array(out, "visible");
    for (int r = 0; r < game->resources.count; r++) {
        if (state->stocks[r].visible) pl_write_text(out, NULL, game->resources.items[r].id);
    }
    for (int i = 0; i < game->items.count; i++) {
        if (state->holdings[i].visible) pl_write_text(out, NULL, game->items.items[i].id);
    }
    pl_end_array(out);
}

static void write_stocks(const idle_state *state, pl_writer *out, const char *key, size_t member) {
    pl_begin_object(out, key);
    for (int r = 0; r < state->game->resources.count; r++) {
        const double *value = (const double *)((const char *)&state->stocks[r] + member);
        pl_write_number(out, state->game->resources.items[r].id, *value);
    }
    pl_end_object(out);
}

// Only for a game that has upgrades with levels.
static void write_levels(const idle_state *state, pl_writer *out) {
    bool is_open = false;
    for (int i = state->game->first[IDLE_UPGRADE]; i < state->game->items.count; i++) {
        if (state->game->items.items[i].limit == 1) continue;
        if (!is_open) pl_begin_object(out, "levels");
        is_open = true;
        pl_write_int(out, state->game->items.items[i].id, state->holdings[i].count);
    }
    if (is_open) pl_end_object(out);
}

static void write_prestige(const idle_state *state, pl_writer *out) {
    pl_begin_object(out, "prestige");
    pl_write_int(out, "resets", state->legacy.resets);
    pl_write_number(out, "points", state->legacy.points);
    pl_write_number(out, "offer", idle_prestige_offer(state));
    pl_end_object(out);
}

void idle_describe(const void *any_state, pl_writer *out) {
    const idle_state *state = any_state;
    const idle_game *game = state->game;
    int season = state->date.season;
    pl_write_number(out, "time", idle_seconds(state->ticks));
    pl_write_text(out, "season", season < 0 ? NULL : game->calendar.seasons.items[season].id);
    pl_write_int(out, "year", state->date.year);
    if (idle_ticks_left(state) != INT64_MAX)
        pl_write_number(out, "timeLeft", idle_seconds(idle_ticks_left(state)));
    else
        pl_write_null(out, "timeLeft");
    write_stocks(state, out, "resources", offsetof(idle_stock, amount));
    write_stocks(state, out, "earned", offsetof(idle_stock, earned));
    write_stocks(state, out, "caps", offsetof(idle_stock, cap));
    pl_begin_object(out, "buildings");
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        pl_write_int(out, game->items.items[i].id, state->holdings[i].count);
    }
    pl_end_object(out);
    write_upgrades(state, out);
    write_visible(state, out);
    write_levels(state, out);
    if (game->prestige.json) write_prestige(state, out);
    pl_story_describe(&state->story, out);
}
