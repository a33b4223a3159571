// The state as JSON: what `run` prints, and the save, which names everything by id.
#include "engine/restore.h"
#include "kits/idle/rules/works.h"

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

void idle_describe(const void *any_state, pl_writer *out) {
    const idle_state *state = any_state;
    const idle_game *game = state->game;
    int season = state->date.season;
    pl_write_number(out, "time", idle_seconds(state->ticks));
    pl_write_text(out, "season", season < 0 ? NULL : game->calendar.seasons.items[season].id);
    pl_write_int(out, "year", state->date.year);
    if (game->deadline.json)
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
}

static void save_holdings(const idle_state *state, pl_writer *out) {
    const idle_game *game = state->game;
    pl_begin_object(out, "done");
    for (int i = 0; i < game->first[IDLE_BUILDING]; i++) {
        int64_t count = state->holdings[i].count;
        if (count) pl_write_int(out, game->items.items[i].id, count);
    }
    pl_end_object(out);
    pl_begin_object(out, "buildings");
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        const idle_holding *holding = &state->holdings[i];
        if (holding->count == 0) continue;
        pl_begin_object(out, game->items.items[i].id);
        pl_write_int(out, "owned", holding->count);
        pl_write_int(out, "on", holding->on);
        if (holding->starved) pl_write_int(out, "starved", holding->starved);
        pl_end_object(out);
    }
    pl_end_object(out);
    pl_begin_array(out, "trips");
    for (int i = 0; i < state->trip_count; i++) {
        pl_begin_object(out, NULL);
        pl_write_text(out, "craft", game->items.items[state->trips[i].craft].id);
        pl_write_int(out, "due", state->trips[i].due);
        pl_write_int(out, "count", state->trips[i].count);
        pl_end_object(out);
    }
    pl_end_array(out);
}

// A `lose` rule has no id, so its message names it.
static void save_dangers(const idle_state *state, pl_writer *out) {
    pl_begin_array(out, "losing");
    for (int i = 0; i < state->game->lose.count; i++) {
        if (state->losing[i] < 0) continue;
        pl_begin_object(out, NULL);
        pl_write_int(out, "rule", i);
        pl_write_text(out, "message", state->game->lose.items[i].message);
        pl_write_int(out, "ticks", state->losing[i]);
        if (state->lost_by == i) pl_write_bool(out, "fatal", true);
        pl_end_object(out);
    }
    pl_end_array(out);
}

void idle_save(const void *any_state, pl_writer *out) {
    const idle_state *state = any_state;
    pl_write_text(out, "status", pl_status_name(state->status));
    pl_write_int(out, "ticks", state->ticks);
    pl_write_int(out, "forfeitTicks", state->forfeit_ticks);
    write_stocks(state, out, "resources", offsetof(idle_stock, amount));
    write_stocks(state, out, "earned", offsetof(idle_stock, earned));
    save_holdings(state, out);
    write_upgrades(state, out);
    write_visible(state, out);
    save_dangers(state, out);
}

// The item with that id, if it is of one of these kinds. Otherwise the member is kept aside.
static int item_or_aside(const idle_state *state, pl_restore *restore, const char *section,
                         const pl_json *member, const char *id, idle_kind first, idle_kind last) {
    int item = pl_index_get(&state->game->item_ids, id);
    if (item >= state->game->first[first] && item < state->game->first[last + 1]) return item;
    pl_restore_keep_aside(restore, section, member);
    return -1;
}

static void restore_stocks(idle_state *state, pl_restore *restore, const char *section,
                           size_t offset) {
    const pl_json *saved = pl_restore_object(restore, restore->state, section);
    for (int i = 0; i < pl_json_count(saved); i++) {
        const pl_json *member = &saved->items[i];
        double value = pl_restore_number(restore, member, NULL, 0, IDLE_MOST, 0);
        int r = pl_index_get(&state->game->resource_ids, member->key);
        if (r < 0)
            pl_restore_keep_aside(restore, section, member);
        else
            *(double *)((char *)&state->stocks[r] + offset) = value;
    }
}

static void restore_holdings(idle_state *state, pl_restore *restore) {
    const pl_json *done = pl_restore_object(restore, restore->state, "done");
    for (int i = 0; i < pl_json_count(done); i++) {
        const pl_json *member = &done->items[i];
        int64_t count = pl_restore_int(restore, member, NULL, 0, IDLE_MAX_COUNT, 0);
        int item =
            item_or_aside(state, restore, "done", member, member->key, IDLE_ACTION, IDLE_CRAFT);
        if (item >= 0) state->holdings[item].count = count;
    }
    const pl_json *buildings = pl_restore_object(restore, restore->state, "buildings");
    for (int i = 0; i < pl_json_count(buildings); i++) {
        const pl_json *member = pl_restore_object(restore, &buildings->items[i], NULL);
        if (!member) continue;
        int item = item_or_aside(state, restore, "buildings", member, member->key, IDLE_BUILDING,
                                 IDLE_BUILDING);
        if (item < 0) continue;
        idle_holding *holding = &state->holdings[item];
        holding->count = pl_restore_int(restore, member, "owned", 0, IDLE_MAX_COUNT, 0);
        holding->on = pl_restore_int(restore, member, "on", 0, holding->count, holding->count);
        if (!idle_has_switch(&state->game->items.items[item])) holding->on = holding->count;
        holding->starved = pl_restore_int(restore, member, "starved", 0, IDLE_MAX_TICKS, 0);
    }
    const pl_json *upgrades = pl_restore_array(restore, restore->state, "upgrades");
    for (int i = 0; i < pl_json_count(upgrades); i++) {
        const pl_json *member = &upgrades->items[i];
        const char *id = pl_restore_text(restore, member, NULL, "");
        int item =
            item_or_aside(state, restore, "upgrades", member, id, IDLE_UPGRADE, IDLE_UPGRADE);
        if (item < 0 || state->holdings[item].count) continue;
        state->holdings[item].count = 1;
        state->holdings[item].order = ++state->upgrades_bought;
    }
}

static void restore_trips(idle_state *state, pl_restore *restore) {
    const pl_json *trips = pl_restore_array(restore, restore->state, "trips");
    if (pl_json_count(trips) > IDLE_MAX_TRIPS) {
        pl_restore_fail(restore, "it has more than %d trips", IDLE_MAX_TRIPS);
        return;
    }
    for (int i = 0; i < pl_json_count(trips); i++) {
        const pl_json *trip = pl_restore_object(restore, &trips->items[i], NULL);
        if (!trip) continue;
        const char *id = pl_restore_text(restore, trip, "craft", "");
        int craft = item_or_aside(state, restore, "trips", trip, id, IDLE_CRAFT, IDLE_CRAFT);
        int64_t due = pl_restore_int(restore, trip, "due", 0, 2 * IDLE_MAX_TICKS, 0);
        int64_t count = pl_restore_int(restore, trip, "count", 1, (int64_t)1 << 40, 1);
        if (craft >= 0) idle_add_trip(state, (idle_trip){due, count, craft});
    }
}

static void restore_visible(idle_state *state, pl_restore *restore) {
    const pl_json *visible = pl_restore_array(restore, restore->state, "visible");
    for (int i = 0; i < pl_json_count(visible); i++) {
        const char *id = pl_restore_text(restore, &visible->items[i], NULL, "");
        int resource = pl_index_get(&state->game->resource_ids, id);
        int item = pl_index_get(&state->game->item_ids, id);
        if (resource >= 0)
            state->stocks[resource].visible = true;
        else if (item >= 0)
            state->holdings[item].visible = true;
        else
            pl_restore_keep_aside(restore, "visible", &visible->items[i]);
    }
}

static void restore_dangers(idle_state *state, pl_restore *restore) {
    const idle_game *game = state->game;
    const pl_json *losing = pl_restore_array(restore, restore->state, "losing");
    pl_index by_message = {0};
    for (int i = 0; pl_json_count(losing) && i < game->lose.count; i++) {
        pl_index_set(restore->arena, &by_message, game->lose.items[i].message, i);
    }
    for (int i = 0; i < pl_json_count(losing); i++) {
        const pl_json *saved = pl_restore_object(restore, &losing->items[i], NULL);
        const char *message = pl_restore_text(restore, saved, "message", "");
        int rule = (int)pl_restore_int(restore, saved, "rule", 0, PL_MAX_FILE_BYTES, 0);
        if (rule >= game->lose.count || !pl_text_is(game->lose.items[rule].message, message)) {
            rule = pl_index_get(&by_message, message);
        }
        if (rule < 0) continue;
        state->losing[rule] = pl_restore_int(restore, saved, "ticks", 0, IDLE_MAX_TICKS, 0);
        if (pl_restore_bool(restore, saved, "fatal", false)) state->lost_by = rule;
    }
}

void idle_restore(void *any_state, pl_restore *restore) {
    idle_state *state = any_state;
    const pl_json *saved = restore->state;
    int status = pl_text_index(PL_NAMES("playing", "won", "lost"),
                               pl_restore_text(restore, saved, "status", ""));
    if (status < 0) pl_restore_fail(restore, "it does not say whether the game is over");
    state->status = status < 0 ? PL_PLAYING : (pl_status)status;
    state->ticks = pl_restore_int(restore, saved, "ticks", 0, IDLE_MAX_TICKS, 0);
    state->forfeit_ticks = pl_restore_int(restore, saved, "forfeitTicks", 0, 2 * IDLE_MAX_TICKS, 0);
    state->date = idle_date_at(state->game, state->ticks);
    restore_stocks(state, restore, "resources", offsetof(idle_stock, amount));
    restore_stocks(state, restore, "earned", offsetof(idle_stock, earned));
    restore_holdings(state, restore);
    restore_trips(state, restore);
    restore_visible(state, restore);
    restore_dangers(state, restore);
    // An edit may have made the goal an upgrade that is already owned, and so cannot be bought.
    if (state->status == PL_PLAYING && state->holdings[state->game->goal.upgrade].count) {
        state->status = PL_WON;
    }
    idle_count_holdings(state);
    idle_settle_restored(state);
}
