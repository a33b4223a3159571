// The state table, from which saves and the hash are made.
#include "engine/restore.h"
#include "kits/idle/rules/works.h"

#define PL_OWNER idle_stock
static const pl_saved stock_amount = PL_SAVED_NUMBER(NULL, amount, 0, IDLE_MOST);
static const pl_saved stock_earned = PL_SAVED_NUMBER(NULL, earned, 0, IDLE_MOST);
static const pl_saved stock_visible = PL_SAVED_BOOL(NULL, visible);
#undef PL_OWNER

static bool has_levels(const void *holding) {
    return ((const idle_holding *)holding)->count > 1;
}

#define PL_OWNER idle_holding
static const pl_saved holding_count = PL_SAVED_INT(NULL, count, 0, IDLE_MAX_COUNT);
static const pl_saved holding_levels =
    PL_SAVED_INT(NULL, count, 0, IDLE_MAX_COUNT, .when = has_levels);
static const pl_saved holding_order = PL_SAVED_INT(NULL, order, 0, INT32_MAX);
static const pl_saved holding_ready_at = PL_SAVED_INT(NULL, ready_at, 0, 2 * IDLE_MAX_TICKS);
static const pl_saved holding_visible = PL_SAVED_BOOL(NULL, visible);
static const pl_saved holding_paused = PL_SAVED_BOOL(NULL, paused);
static const pl_saved building_rows[] = {
    PL_SAVED_INT("owned", count, 0, IDLE_MAX_COUNT),
    PL_SAVED_INT("on", on, 0, IDLE_MAX_COUNT),
    PL_SAVED_INT("starved", starved, 0, IDLE_MAX_TICKS, .sparse = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER idle_trip
static const pl_saved trip_rows[] = {
    PL_SAVED_THING("craft", craft, "craft", .within = IDLE_ITEM_KINDS),
    PL_SAVED_INT("due", due, 0, 2 * IDLE_MAX_TICKS),
    PL_SAVED_INT("count", count, 1, (int64_t)1 << 40),
    {0}};
#undef PL_OWNER

#define PL_OWNER idle_legacy
static const pl_saved legacy_rows[] = {PL_SAVED_NUMBER("points", points, 0, IDLE_MOST),
                                       PL_SAVED_NUMBER("earnedBefore", earned_before, 0, IDLE_MOST),
                                       PL_SAVED_INT("resets", resets, 0, IDLE_MAX_COUNT),
                                       PL_SAVED_INT("lastReset", last_reset, 0, IDLE_MAX_TICKS),
                                       PL_SAVED_BOOL("visible", visible),
                                       {0}};
#undef PL_OWNER

#define PL_OWNER idle_tally
static const pl_saved tally_rows[] = {
    PL_SAVED_NUMBER("made", made, 0, IDLE_MOST, .sparse = true),
    PL_SAVED_NUMBER("used", used, 0, IDLE_MOST, .sparse = true),
    PL_SAVED_NUMBER("spoiled", spoiled, 0, IDLE_MOST, .sparse = true),
    PL_SAVED_NUMBER("drained", drained, 0, IDLE_MOST, .sparse = true),
    PL_SAVED_NUMBER("spilled", spilled, 0, IDLE_MOST, .sparse = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER idle_news
static const pl_saved news_rows[] = {
    PL_SAVED_BOOL("unread", unread),
    PL_SAVED_INT("asked", asked, 0, IDLE_MAX_TICKS),
    PL_SAVED_INT("ran", ran, 0, IDLE_MAX_TICKS),
    PL_SAVED_ENUM("stop", stop, PL_NAMES("none", "frozen", "day", "danger", "deadline", "ended")),
    PL_SAVED_MAP("resources", tally, PL_EACH_OBJECT(tally_rows), .target = "resource",
                 .sparse = true),
    PL_SAVED_MAP("left", left, PL_EACH_INT(0, IDLE_MAX_COUNT), .target = IDLE_ITEM_KINDS,
                 .sparse = true),
    {0}};
#undef PL_OWNER

// Trips are put in order and take up their vehicles as they are read.
static void write_trips(const void *owner, const char *key, const pl_saving *saving) {
    const idle_state *state = owner;
    pl_begin_array(saving->out, key);
    for (int i = 0; i < state->trip_count; i++) {
        pl_begin_object(saving->out, NULL);
        pl_saved_write(trip_rows, &state->trips[i], saving);
        pl_end_object(saving->out);
    }
    pl_end_array(saving->out);
}

static void read_trips(void *state, const pl_json *value, pl_restore *restore) {
    const pl_json *trips = pl_restore_array(restore, value, NULL);
    if (pl_json_count(trips) > IDLE_MAX_TRIPS) {
        pl_restore_fail(restore, "it has more than %d trips", IDLE_MAX_TRIPS);
        return;
    }
    for (int i = 0; i < pl_json_count(trips); i++) {
        const pl_json *saved = pl_restore_object(restore, &trips->items[i], NULL);
        idle_trip trip = {.count = 1};
        if (pl_saved_read(trip_rows, &trip, saved, restore)) {
            idle_add_trip(state, trip);
        } else {
            pl_restore_keep_aside(restore, "trips", saved);
        }
    }
}

// A `lose` rule has no id, so its message names it.
static void write_dangers(const void *owner, const char *key, const pl_saving *saving) {
    const idle_state *state = owner;
    pl_writer *out = saving->out;
    pl_begin_array(out, key);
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

static void read_dangers(void *owner, const pl_json *value, pl_restore *restore) {
    idle_state *state = owner;
    const idle_game *game = state->game;
    const pl_json *losing = pl_restore_array(restore, value, NULL);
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

#define PL_OWNER idle_state
#define ITEMS(kinds) .target = (kinds), .within = IDLE_ITEM_KINDS
static const pl_saved state_rows[] = {
    PL_SAVED_ENUM("status", status, pl_status_names, .required = true),
    PL_SAVED_INT("ticks", ticks, 0, IDLE_MAX_TICKS),
    PL_SAVED_INT("wonAt", won_at, 0, IDLE_MAX_TICKS, .sparse = true),
    PL_SAVED_INT("forfeitTicks", forfeit_ticks, 0, 2 * IDLE_MAX_TICKS),
    PL_SAVED_MAP("resources", stocks, &stock_amount, .target = "resource"),
    PL_SAVED_MAP("earned", stocks, &stock_earned, .target = "resource"),
    PL_SAVED_SET("visibleResources", stocks, &stock_visible, .target = "resource"),
    PL_SAVED_SET("visible", holdings, &holding_visible, .target = IDLE_ITEM_KINDS),
    PL_SAVED_MAP("done", holdings, &holding_count, ITEMS("action|craft"), .sparse = true),
    PL_SAVED_MAP("readyAt", holdings, &holding_ready_at, ITEMS("action|craft"), .sparse = true),
    PL_SAVED_SET("paused", holdings, &holding_paused, ITEMS("action|craft"), .sparse = true),
    PL_SAVED_MAP("buildings", holdings, PL_EACH_OBJECT(building_rows), ITEMS("building")),
    PL_SAVED_ORDER("upgrades", holdings, &holding_order, ITEMS("upgrade")),
    PL_SAVED_MAP("levels", holdings, &holding_levels, ITEMS("upgrade")),
    PL_SAVED_CUSTOM("trips", write_trips, read_trips),
    PL_SAVED_CUSTOM("losing", write_dangers, read_dangers),
    PL_SAVED_OBJECT("prestige", legacy, legacy_rows, .sparse = true),
    PL_SAVED_OBJECT("story", story, pl_story_rows, .sparse = true),
    PL_SAVED_OBJECT("news", news, news_rows, .sparse = true, .unhashed = true),
    {0}};
#undef PL_OWNER

// Version 1 listed resources among the visible items, and stopped the clock at the win.
static void migrate(pl_json *state, pl_restore *restore) {
    pl_json *items = (pl_json *)pl_restore_array(restore, state, "visible");
    pl_json resources = {.type = PL_JSON_ARRAY,
                         .items = PL_NEW(restore->arena, pl_json, pl_json_count(items))};
    int kept = 0;
    for (int i = 0; i < pl_json_count(items); i++) {
        pl_json id = items->items[i];
        if (pl_thing_find(restore->things, "resource", pl_json_text(&id, "")) >= 0) {
            resources.items[resources.count++] = id;
        } else {
            items->items[kept++] = id;
        }
    }
    if (items) items->count = kept;
    pl_json_put(restore->arena, state, "visibleResources", &resources);
    if (pl_text_is(pl_json_text(pl_json_get(state, "status"), ""), "won"))
        pl_json_put(restore->arena, state, "wonAt", pl_json_get(state, "ticks"));
}

static void mend(void *any_state, pl_restore *restore) {
    idle_state *state = any_state;
    const idle_game *game = state->game;
    (void)restore;
    state->date = idle_date_at(game, state->ticks);
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        idle_holding *holding = &state->holdings[i];
        if (item->kind == IDLE_BUILDING) {
            holding->on =
                idle_has_switch(item) ? PL_MIN(holding->on, holding->count) : holding->count;
        } else {
            holding->count = holding->order ? PL_MAX(holding->count, 1) : 0;
            state->upgrades_bought += holding->order > 0;
        }
    }
    // An edit may have made the goal an upgrade that is already owned, and so cannot be bought.
    if (state->status == PL_PLAYING && state->holdings[game->goal.upgrade].count) {
        state->status = PL_WON;
        state->won_at = state->ticks;
    }
    state->legacy.visible &= game->prestige.json != NULL;
    pl_story_mend(&state->story, state->seed);
    idle_count_holdings(state);
    idle_settle_restored(state);
}

const pl_state_table idle_state_table = {
    .version = 2, .rows = state_rows, .migrate = migrate, .mend = mend};
