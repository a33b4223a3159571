// The journey as a save.
#include "kits/match3/rules/journey/private.h"

// A game names its own four difficulties, so a save knows them by these.
static const char *const difficulty_ranks[] = {"easiest", "usual", "hard", "hardest", NULL};
static const char *const pace_names[] = {"one", "all", NULL};

#define COUNT_ROW(key, member) PL_SAVED_INT(key, member, 0, M3_MAX_COUNT)
#define OPTIONAL_ROW(key, member, kind, ...)                                                       \
    PL_SAVED_THING(key, member, kind, .optional = true, __VA_ARGS__)
#define DIFFICULTY_ROW(member)                                                                     \
    PL_SAVED_ENUM("difficulty", member, difficulty_ranks, .old_order = difficulty_ranks)

#define PL_OWNER m3_stop_record
static const pl_saved stop_rows[] = {PL_SAVED_INT("stars", stars, 0, 3),
                                     COUNT_ROW("points", points),
                                     COUNT_ROW("failures", failures),
                                     PL_SAVED_BOOL("consoled", consoled),
                                     PL_SAVED_INT("seals", seals, 0, (1 << M3_SEALS) - 1),
                                     PL_SAVED_INT("omens", most_omens, 0, PL_MAX_THINGS),
                                     {0}};
#undef PL_OWNER

#define PL_OWNER m3_win
static const pl_saved win_rows[] = {OPTIONAL_ROW("stop", stop, "stop"),
                                    DIFFICULTY_ROW(difficulty),
                                    PL_SAVED_ENUM("boardKind", kind, m3_board_kind_names),
                                    COUNT_ROW("movesLeft", moves_left),
                                    COUNT_ROW("failures", failures),
                                    COUNT_ROW("omens", omens),
                                    COUNT_ROW("suns", suns),
                                    COUNT_ROW("specials", specials),
                                    COUNT_ROW("depth", depth),
                                    PL_SAVED_BOOL("withoutBoons", without_boons),
                                    PL_SAVED_BOOL("twoFired", two_fired),
                                    {0}};
#undef PL_OWNER

#define PL_OWNER m3_offer
static const pl_saved offer_rows[] = {OPTIONAL_ROW("id", trial, "trial"),
                                      OPTIONAL_ROW("curse", curse, "curse"),
                                      PL_SAVED_INT("kind", kind, 0, M3_MAX_KINDS - 1),
                                      {0}};
#undef PL_OWNER

#define PL_OWNER m3_outcome
static const pl_saved outcome_rows[] = {PL_SAVED_INT("stars", stars, 0, 3),
                                        COUNT_ROW("bonus", bonus),
                                        COUNT_ROW("gold", prize.gold),
                                        COUNT_ROW("lapis", prize.lapis),
                                        OPTIONAL_ROW("boon", prize.boon, "boon"),
                                        PL_SAVED_INT("choice", choice, -1, 99),
                                        OPTIONAL_ROW("boonGivenUp", boon_given_up, "boon"),
                                        OPTIONAL_ROW("boonWon", boon_won, "boon"),
                                        OPTIONAL_ROW("curse", curse, "curse"),
                                        COUNT_ROW("streakBefore", streak_before),
                                        OPTIONAL_ROW("curseBefore", curse_before, "curse"),
                                        PL_SAVED_BOOL("failedTrial", failed_trial),
                                        {0}};
#undef PL_OWNER

#define PL_OWNER m3_level
static const pl_saved trial_rows[] = {OPTIONAL_ROW("id", trial.trial, "trial"),
                                      OPTIONAL_ROW("curse", trial.curse, "curse"),
                                      PL_SAVED_INT("kind", trial.kind, 0, M3_MAX_KINDS - 1),
                                      PL_SAVED_ENUM("state", trial_state, m3_trial_state_names),
                                      COUNT_ROW("progress", trial_progress),
                                      {0}};
#undef PL_OWNER

static bool is_at_stop(const void *journey) {
    return ((const m3_journey *)journey)->level.place == M3_AT_STOP;
}

static bool is_at_event(const void *journey) {
    return ((const m3_journey *)journey)->level.place == M3_AT_EVENT;
}

static bool is_at_chamber(const void *journey) {
    return ((const m3_journey *)journey)->level.place == M3_AT_CHAMBER;
}

static void write_board(const void *state, const char *key, const pl_saving *saving) {
    const m3_journey *journey = state;
    if (m3_has_board(journey)) m3_board_save(&journey->board, key, saving->out);
}

// A board that cannot go on is left without content, for `mend` to deal afresh.
static void read_board(void *state, const pl_json *value, pl_restore *restore) {
    m3_journey *journey = state;
    const pl_json *saved = pl_restore_object(restore, value, NULL);
    if (!saved || !m3_board_restore(&journey->board, journey->content, saved, restore))
        journey->board.content = NULL;
}

#define PL_OWNER m3_journey
static const pl_saved level_rows[] = {
    PL_SAVED_ENUM("place", level.place, m3_place_names),
    OPTIONAL_ROW("id", level.index, "stop", .when = is_at_stop),
    OPTIONAL_ROW("id", level.index, "event", .when = is_at_event),
    OPTIONAL_ROW("id", level.index, "chamber", .when = is_at_chamber),
    OPTIONAL_ROW("stop", level.stop, "stop"),
    PL_SAVED_ENUM("progress", level.progress, m3_progress_names),
    DIFFICULTY_ROW(level.difficulty),
    PL_SAVED_ENUM("boardKind", level.kind, m3_board_kind_names),
    OPTIONAL_ROW("curse", level.curse, "curse"),
    PL_SAVED_BOOL("fromWin", level.from_win, .when = is_at_chamber),
    PL_SAVED_SET("omens", omens_braved, PL_EACH_BOOL, .target = "omen"),
    PL_SAVED_MAP("purchases", stall_purchases, PL_EACH_INT(0, M3_MAX_COUNT), .target = "stall item",
                 .sparse = true),
    PL_SAVED_LIST("offers", level.offers, level.offer_count, PL_EACH_OBJECT(offer_rows),
                  .when = is_at_stop),
    PL_SAVED_OBJECT("trial", level, trial_rows, .when = is_at_stop),
    PL_SAVED_OBJECT("outcome", level.outcome, outcome_rows),
    PL_SAVED_CUSTOM("board", write_board, read_board),
    {0}};
#undef PL_OWNER

// The level has a table of its own so that nothing of it is kept aside, to turn up on a later one.
static void write_level(const void *state, const char *key, const pl_saving *saving) {
    if (((const m3_journey *)state)->level.place == M3_NOWHERE) return;
    pl_begin_object(saving->out, key);
    pl_saved_write(level_rows, state, saving);
    pl_end_object(saving->out);
}

static void read_level(void *state, const pl_json *value, pl_restore *restore) {
    const pl_json *saved = pl_restore_object(restore, value, NULL);
    m3_clear_level(state, M3_NOWHERE, -1, 0);
    if (saved) pl_saved_read(level_rows, state, saved, restore);
}

// Open stops go by id, so that adding or removing a stop closes nothing.
static void write_open(const void *state, const char *key, const pl_saving *saving) {
    pl_begin_array(saving->out, key);
    for (int i = 0; i < ((const m3_journey *)state)->open; i++)
        pl_write_text(saving->out, NULL, pl_thing_id(saving->things, "stop", i));
    pl_end_array(saving->out);
}

static void read_open(void *state, const pl_json *value, pl_restore *restore) {
    m3_journey *journey = state;
    const pl_json *ids = pl_restore_array(restore, value, NULL);
    for (int i = 0; i < pl_json_count(ids); i++) {
        int stop = pl_thing_find(restore->things, "stop", pl_json_text(&ids->items[i], NULL));
        journey->open = PL_MAX(journey->open, stop + 1);
    }
}

// A receipt's shop decides what kinds of thing it names.
static const char *detail_target(const m3_receipt *receipt) {
    return receipt->ware.shop < M3_LOOK_SHOP ? "boon" : m3_shop_targets[receipt->ware.shop];
}

static void write_ware(const void *owner, const char *key, const pl_saving *saving) {
    const m3_receipt *receipt = owner;
    pl_write_text(
        saving->out, key,
        pl_thing_id(saving->things, m3_shop_targets[receipt->ware.shop], receipt->ware.index));
}

static void read_ware(void *owner, const pl_json *value, pl_restore *restore) {
    m3_receipt *receipt = owner;
    receipt->ware.index = pl_thing_find(restore->things, m3_shop_targets[receipt->ware.shop],
                                        pl_json_text(value, NULL));
}

static void write_detail(const void *owner, const char *key, const pl_saving *saving) {
    const m3_receipt *receipt = owner;
    pl_write_text(saving->out, key,
                  pl_thing_id(saving->things, detail_target(receipt), receipt->detail));
}

static void read_detail(void *owner, const pl_json *value, pl_restore *restore) {
    m3_receipt *receipt = owner;
    receipt->detail =
        pl_thing_find(restore->things, detail_target(receipt), pl_json_text(value, NULL));
}

#define PL_OWNER m3_receipt
static const pl_saved receipt_rows[] = {PL_SAVED_ENUM("shop", ware.shop, m3_shop_names),
                                        PL_SAVED_CUSTOM("id", write_ware, read_ware),
                                        COUNT_ROW("price", price),
                                        PL_SAVED_CUSTOM("detail", write_detail, read_detail),
                                        {0}};
#undef PL_OWNER

#define PL_OWNER m3_journey
#define LOOK_ROWS(kind, its_target, owned_key, worn_key, old)                                      \
    PL_SAVED_SET(owned_key, looks[kind], PL_EACH_BOOL, .target = (its_target), .old_key = (old)),  \
        OPTIONAL_ROW(worn_key, worn[kind], its_target)

static const pl_saved journey_rows[] = {
    PL_SAVED_BITS("random", random.state, .secret = true),
    PL_SAVED_BOOL("tryingOut", trying_out),
    PL_SAVED_BOOL("completed", completed),
    DIFFICULTY_ROW(difficulty),
    PL_SAVED_ENUM("boardKind", kind, m3_board_kind_names),
    PL_SAVED_ENUM("pace", pace, pace_names),
    PL_SAVED_MAP("counters", counters, PL_EACH_INT(0, M3_MAX_COUNT), .names = m3_condition_names,
                 .sparse = true),
    PL_SAVED_MAP("stops", stops, PL_EACH_OBJECT(stop_rows), .target = "stop", .sparse = true),
    PL_SAVED_CUSTOM("open", write_open, read_open),
    PL_SAVED_MAP("chambers", chamber_wins, PL_EACH_INT(0, M3_MAX_COUNT), .target = "chamber",
                 .sparse = true),
    COUNT_ROW("gold", gold),
    COUNT_ROW("lapis", lapis),
    COUNT_ROW("secondWinds", second_winds),
    COUNT_ROW("spareLayers", spare_layers),
    COUNT_ROW("spareSpecials", spare_specials),
    PL_SAVED_GROWING("boons", hand, M3_MAX_COUNT, PL_EACH_THING("boon")),
    PL_SAVED_MAP("upgrades", upgrade_levels, PL_EACH_INT(0, M3_MAX_COUNT), .target = "upgrade",
                 .sparse = true),
    LOOK_ROWS(M3_AMULET_SETS, "amulet set", "amuletSets", "amuletSetWorn", "amulet_set"),
    LOOK_ROWS(M3_FLOOR_SETS, "floor set", "floorSets", "floorSetWorn", "floor_set"),
    LOOK_ROWS(M3_FRAMES, "frame", "frames", "frameWorn", "frame"),
    LOOK_ROWS(M3_SPARKLES, "sparkle", "sparkles", "sparkleWorn", "sparkle"),
    OPTIONAL_ROW("curse", curse, "curse"),
    OPTIONAL_ROW("lastEvent", last_event, "event"),
    OPTIONAL_ROW("omenStop", omen_stop, "stop"),
    PL_SAVED_SET("omens", omens_chosen, PL_EACH_BOOL, .target = "omen"),
    PL_SAVED_OBJECT("lastWin", last_win, win_rows),
    PL_SAVED_OBJECT("story", story, pl_story_rows, .sparse = true),
    PL_SAVED_CUSTOM("level", write_level, read_level),
    PL_SAVED_LIST("receipts", receipts, receipt_count, PL_EACH_OBJECT(receipt_rows)),
    {0}};
#undef PL_OWNER

static void put_text(pl_restore *restore, pl_json *object, const char *key, const char *text) {
    pl_json_put(restore->arena, object, key, &(pl_json){.type = PL_JSON_STRING, .text = text});
}

// Version 1 marked each open stop, listed relics apart, and held the worn looks in one object.
static void migrate(pl_json *state, pl_restore *restore) {
    static const char *const worn_keys[] = {"amuletSetWorn", "floorSetWorn", "frameWorn",
                                            "sparkleWorn"};
    const pl_json *stops = pl_json_get(state, "stops"), *worn = pl_json_get(state, "worn");
    pl_json open = {.type = PL_JSON_ARRAY,
                    .items = PL_NEW(restore->arena, pl_json, pl_json_count(stops))};
    for (int i = 0; i < pl_json_count(stops); i++) {
        if (pl_json_bool(pl_json_get(&stops->items[i], "open"), false))
            open.items[open.count++] =
                (pl_json){.type = PL_JSON_STRING, .text = stops->items[i].key};
    }
    pl_json_put(restore->arena, state, "open", &open);
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++)
        pl_json_put(restore->arena, state, worn_keys[kind],
                    pl_json_get(worn, m3_look_kind_names[kind]));
    put_text(restore, state, "pace",
             pace_names[pl_restore_bool(restore, state, "everythingNow", false)]);
    pl_json story = {.type = PL_JSON_OBJECT};
    pl_json_put(restore->arena, &story, "achievements", pl_json_get(state, "relics"));
    pl_json_put(restore->arena, state, "story", &story);
}

const pl_state_table m3_state_table = {
    .version = 2, .rows = journey_rows, .migrate = migrate, .mend = m3_mend};
