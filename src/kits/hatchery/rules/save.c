// The state table, from which saves, the hash and a hub's view without secrets are made.
#include "engine/restore.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/tree.h"
#include "kits/hatchery/rules/wording.h"

#include <string.h>

static const char *const earning_needs[] = {"mood", "food", "rest", NULL};
static const char *const shared_stats[] = {"STR", "DEX", "SPD", "INT", NULL};
// Version 1 saved needs and stats by their places in these lists.
static const char *const old_needs[] = {"mood", "food", "rest", "clean", "fun", "health", NULL};
static const char *const old_stats[] = {"STR", "DEX", "SPD", "INT", "HP", "ENERGY", NULL};

#define COUNT_ROW(key, member, ...) PL_SAVED_INT(key, member, 0, HATCH_MAX_COUNT, __VA_ARGS__)
#define BY_NEED(key, member, its_names, high, ...)                                                 \
    PL_SAVED_MAP(key, member, PL_EACH_INT(0, high), .names = (its_names), .old_order = old_needs,  \
                 __VA_ARGS__)
#define BY_STAT(key, member, its_names, high, ...)                                                 \
    PL_SAVED_MAP(key, member, PL_EACH_INT(0, high), .names = (its_names), .old_order = old_stats,  \
                 __VA_ARGS__)
#define NAME_ROWS PL_SAVED_TEXT("name", name), PL_SAVED_BOOL("isNamed", is_named, .sparse = true)

#define PL_OWNER hatch_least
static const pl_saved least_rows[] = {
    PL_SAVED_ENUM("stat", stat, hatch_stat_names), COUNT_ROW("least", least), {0}};
#undef PL_OWNER

#define PL_OWNER hatch_reason
static const pl_saved reason_rows[] = {
    PL_SAVED_ENUM("bestStat", best_stat, shared_stats, .optional = true, .sparse = true),
    PL_SAVED_LIST("atLeast", at_least, at_least_count, PL_EACH_OBJECT(least_rows), .sparse = true),
    PL_SAVED_NUMBER("care", care, 0, 1, .sparse = true),
    PL_SAVED_THING("given", given, "item", .optional = true, .sparse = true),
    PL_SAVED_ENUM("temper", temper, hatch_temper_names, .optional = true, .sparse = true),
    PL_SAVED_NUMBER("chance", chance, 0, 1, .sparse = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER hatch_pet
#define PET_ROWS                                                                                   \
    PL_SAVED_INT("number", number, 1, HATCH_MAX_COUNT, .required = true),                          \
        PL_SAVED_ENUM("temper", temper, hatch_temper_names),                                       \
        PL_SAVED_ENUM("posture", posture, hatch_posture_names),                                    \
        PL_SAVED_THING("leaning", leaning, HATCH_GOOD_KINDS, .optional = true, .sparse = true),    \
        BY_NEED("needs", needs, hatch_need_names, HATCH_FULL, .required = true),                   \
        BY_STAT("lost", lost, shared_stats, HATCH_MAX_STAT, .sparse = true),                       \
        BY_STAT("trained", trained, hatch_stat_names, HATCH_MAX_STAT *HATCH_TRAINING,              \
                .sparse = true),                                                                   \
        PL_SAVED_INT("age", age, 0, HATCH_END_OF_TIME),                                            \
        COUNT_ROW("sadSeconds", sad_seconds, .old_key = "sad_seconds"),                            \
        PL_SAVED_INT("work", work, 0, HATCH_MAX_HELD),                                             \
        PL_SAVED_INT("ticklesEnd", tickles_end, 0, 2 * HATCH_END_OF_TIME,                          \
                     .old_key = "tickles_end"),                                                    \
        PL_SAVED_INT("tickles", tickles, 0, 100)

static const pl_saved egg_rows[] = {
    PL_SAVED_THING("kind", kind, "egg"),
    PL_SAVED_BITS("luck", luck, .secret = true),
    BY_NEED("care", care, earning_needs, HATCH_MAX_HELD),
    PL_SAVED_LIST("given", given, given_count, PL_EACH_THING("item")),
    PET_ROWS,
    {0}};

static const pl_saved creature_rows[] = {
    PL_SAVED_THING("kind", kind, "creature"),
    NAME_ROWS,
    PL_SAVED_OBJECT("reason", reason, reason_rows, .sparse = true),
    PL_SAVED_TEXT("why", old_reason, .sparse = true),
    PL_SAVED_THING("shell", shell, "egg", .optional = true, .sparse = true),
    BY_STAT("stats", stats, hatch_stat_names, HATCH_MAX_STAT),
    BY_NEED("carePercent", care_percent, earning_needs, 100, .old_key = "care_percent"),
    PL_SAVED_INT("potential", potential, 1, HATCH_MAX_STAT),
    COUNT_ROW("contests", contests),
    COUNT_ROW("wins", wins),
    PET_ROWS,
    {0}};
#undef PL_OWNER

#define PL_OWNER hatch_tree
static const pl_saved tree_rows[] = {PL_SAVED_INT("branches", branches, 1, HATCH_MAX_BRANCHES),
                                     COUNT_ROW("growing", growing),
                                     COUNT_ROW("fertilizer", fertilizer),
                                     COUNT_ROW("withering", withering),
                                     {0}};
#undef PL_OWNER

#define PL_OWNER hatch_totals
static const pl_saved totals_rows[] = {COUNT_ROW("eggs", eggs),
                                       COUNT_ROW("hatched", hatched),
                                       COUNT_ROW("deaths", deaths),
                                       COUNT_ROW("trainings", trainings),
                                       COUNT_ROW("contests", contests),
                                       COUNT_ROW("wins", wins),
                                       PL_SAVED_INT("points", points, 0, HATCH_MAX_HELD),
                                       PL_SAVED_INT("potential", potential, 0, HATCH_MAX_HELD),
                                       PL_SAVED_INT("earned", earned, 0, HATCH_MAX_HELD),
                                       PL_SAVED_INT("spent", spent, 0, HATCH_MAX_HELD),
                                       {0}};
#undef PL_OWNER

#define PL_OWNER hatch_news
static const pl_saved news_rows[] = {
    PL_SAVED_ENUM("type", type, hatch_news_names),
    PL_SAVED_INT("time", time, 0, HATCH_END_OF_TIME),
    COUNT_ROW("number", number),
    NAME_ROWS,
    PL_SAVED_THING("egg", egg, "egg", .optional = true, .sparse = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER hatch_runner
static const pl_saved runner_rows[] = {
    NAME_ROWS,
    PL_SAVED_TEXT("owner", owner, .sparse = true),
    PL_SAVED_THING("kind", kind, "creature", .optional = true),
    COUNT_ROW("number", number),
    PL_SAVED_INT("entry", entry, -1, HATCH_MAX_RUNNERS),
    COUNT_ROW("form", form),
    PL_SAVED_INT("place", place, 1, HATCH_MAX_RUNNERS, .required = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER hatch_contest
static const pl_saved contest_rows[] = {
    PL_SAVED_THING("event", event, "competition", .optional = true),
    PL_SAVED_INT("league", league, 1, HATCH_MAX_COUNT),
    PL_SAVED_INT("show", seed, 0, HATCH_MAX_VALUE),
    PL_SAVED_LIST("runners", runners, count, PL_EACH_OBJECT(runner_rows)),
    {0}};
#undef PL_OWNER

// A contest outlives the kind of a runner, but not its competition.
static void mend_contest(const hatch_content *content, hatch_contest *contest) {
    contest->league = PL_CLAMP(contest->league, 1, content->settings.leagues.count);
    for (int i = 0; i < contest->count; i++)
        contest->runners[i].kind = PL_MAX(contest->runners[i].kind, 0);
    if (contest->event < 0 || !contest->count) *contest = (hatch_contest){.event = -1};
}

void hatch_write_contest(const hatch_content *content, const hatch_contest *contest,
                         pl_writer *out) {
    pl_saved_write(contest_rows, contest, &(pl_saving){.out = out, .things = content->things});
}

void hatch_read_contest(const hatch_content *content, pl_restore *restore, const pl_json *saved,
                        hatch_contest *contest) {
    *contest = (hatch_contest){.event = -1};
    restore->things = content->things;
    pl_saved_read(contest_rows, contest, saved, restore);
    mend_contest(content, contest);
}

// Nests are a list of the eggs in them, so that one which was kept aside can come back.
static void write_nests(const void *owner, const char *key, const pl_saving *saving) {
    const hatch_state *state = owner;
    pl_begin_array(saving->out, key);
    for (int i = 0; i < HATCH_MAX_BRANCHES; i++) {
        if (!state->nests[i].number) continue;
        pl_begin_object(saving->out, NULL);
        pl_write_int(saving->out, "nest", i + 1);
        pl_saved_write(egg_rows, &state->nests[i], saving);
        pl_end_object(saving->out);
    }
    pl_end_array(saving->out);
}

static void write_storage(const void *owner, const char *key, const pl_saving *saving) {
    const hatch_state *state = owner;
    pl_begin_array(saving->out, key);
    for (int i = 0; i < state->stored_count; i++) {
        pl_begin_object(saving->out, NULL);
        pl_saved_write(egg_rows, &state->storage[i], saving);
        pl_end_object(saving->out);
    }
    pl_end_array(saving->out);
}

// Holds an egg to what its kind allows, which an edit of the game may have changed.
static void mend_egg(hatch_state *state, hatch_pet *egg) {
    egg->age = PL_MIN(egg->age, state->content->eggs.items[egg->kind].seconds);
    for (int need = 0; need < HATCH_EARNING_NEEDS; need++)
        egg->care[need] = PL_MIN(egg->care[need], egg->age * HATCH_BEST_CARE);
    int given = egg->given_count;
    egg->given_count = 0;
    for (int i = 0; i < given; i++) hatch_note_given(state, egg, egg->given[i]);
    hatch_train(state, egg, HATCH_HP, 0);
    hatch_train(state, egg, HATCH_ENERGY, 0);
    state->totals.eggs = PL_MAX(state->totals.eggs, egg->number);
}

// An egg whose nest is gone or taken goes to storage.
static void read_eggs(hatch_state *state, const char *section, const pl_json *value,
                      pl_restore *restore) {
    const pl_json *list = pl_restore_array(restore, value, NULL);
    for (int i = 0; i < pl_json_count(list); i++) {
        const pl_json *saved = pl_restore_object(restore, &list->items[i], NULL);
        hatch_pet egg = {.is_egg = true, .shell = -1};
        if (!saved) continue;
        if (!pl_saved_read(egg_rows, &egg, saved, restore) ||
            hatch_egg_count(state) == HATCH_MAX_EGGS) {
            pl_restore_keep_aside(restore, section, saved);
            continue;
        }
        mend_egg(state, &egg);
        int64_t nest = pl_restore_int(restore, saved, "nest", 1, HATCH_MAX_BRANCHES, 0);
        if (nest >= 1 && nest <= state->tree.branches && !state->nests[nest - 1].number) {
            state->nests[nest - 1] = egg;
        } else {
            state->storage[state->stored_count++] = egg;
        }
    }
}

static void read_nests(void *owner, const pl_json *value, pl_restore *restore) {
    hatch_state *state = owner;
    const hatch_tree_rules *rules = &state->content->settings.tree;
    state->tree.branches = PL_CLAMP(state->tree.branches, rules->branches, rules->most_branches);
    if (state->tree.branches == rules->most_branches) state->tree.growing = 0;
    memset(state->nests, 0, sizeof state->nests);
    read_eggs(state, "nests", value, restore);
}

static void read_storage(void *state, const pl_json *value, pl_restore *restore) {
    read_eggs(state, "storage", value, restore);
}

static void write_activity(const void *owner, const char *key, const pl_saving *saving) {
    const hatch_activity *activity = ((const hatch_state *)owner)->play.activity;
    if (activity) pl_write_text(saving->out, key, activity->id);
}

static void read_activity(void *owner, const pl_json *value, pl_restore *restore) {
    hatch_state *state = owner;
    int found =
        pl_thing_find(restore->things, "activity", pl_restore_text(restore, value, NULL, NULL));
    state->play.activity = found < 0 ? NULL : &state->content->activities.items[found];
}

static bool is_playing(const void *state) {
    return ((const hatch_state *)state)->play.activity != NULL;
}

static bool has_played(const void *state) {
    return ((const hatch_state *)state)->last_activity >= 0;
}

#define PL_OWNER hatch_state
#define PLAY_ROW(key, member, low, high, ...)                                                      \
    PL_SAVED_INT(key, play.member, low, high, .when = is_playing, __VA_ARGS__)
static const pl_saved training_rows[] = {
    COUNT_ROW("egg", trainee),
    PL_SAVED_THING("last", last_activity, "activity", .optional = true, .sparse = true),
    PL_SAVED_INT("score", last_score, 0, HATCH_PERFECT, .when = has_played),
    COUNT_ROW("gain", last_gain, .when = has_played),
    PL_SAVED_CUSTOM("activity", write_activity, read_activity),
    PL_SAVED_BITS("seed", play.seed, .when = is_playing),
    PL_SAVED_INT("milliseconds", play_milliseconds, 0, 1000.0 / HATCH_TICKS_PER_SECOND - 1,
                 .when = is_playing),
    PLAY_ROW("tick", tick, -HATCH_LEAD_TICKS, 10000),
    PLAY_ROW("round", round, 0, 1000),
    PLAY_ROW("points", points, -1000, HATCH_MAX_VALUE),
    PLAY_ROW("position", position, -HATCH_TILT_FALLEN, HATCH_TILT_FALLEN),
    PLAY_ROW("speed", speed, -HATCH_TILT_FALLEN, HATCH_TILT_FALLEN),
    PLAY_ROW("held", held, -1000, 1000),
    PLAY_ROW("marks", marks, 0, HATCH_MAX_VALUE),
    PLAY_ROW("pause", pause, 0, 100),
    PL_SAVED_ENUM("verdict", play.verdict, PL_NAMES("nothing", "touch", "miss", "hit", "great"),
                  .old_order = PL_NAMES("nothing", "touch", "miss", "hit", "great"),
                  .when = is_playing),
    PLAY_ROW("verdictTick", verdict_tick, -HATCH_LEAD_TICKS, 10000, .old_key = "verdict_tick"),
    PLAY_ROW("lastInput", last_input, 0, HATCH_BUSHES - 1, .old_key = "last_input"),
    {0}};

static const pl_saved state_rows[] = {
    PL_SAVED_BITS("random", random.state, .secret = true),
    PL_SAVED_INT("time", time, 0, HATCH_END_OF_TIME, .required = true),
    PL_SAVED_INT("microseconds", microseconds, 0, 999999),
    PL_SAVED_INT("visited", visited, 0, HATCH_END_OF_TIME),
    PL_SAVED_INT("wonAt", won_at, -1, HATCH_END_OF_TIME, .old_key = "won_at"),
    PL_SAVED_BOOL("quick", quick),
    PL_SAVED_BOOL("sitter", sitter),
    PL_SAVED_OBJECT("totals", totals, totals_rows),
    PL_SAVED_MAP("items", held, PL_EACH_INT(0, HATCH_MAX_HELD), .target = HATCH_GOOD_KINDS,
                 .sparse = true),
    PL_SAVED_MAP("basket", basket, PL_EACH_NUMBER(0, HATCH_MAX_COUNT), .target = HATCH_GOOD_KINDS,
                 .sparse = true),
    PL_SAVED_MAP("discovered", discovered, PL_EACH_INT(0, HATCH_MAX_COUNT), .target = "creature",
                 .sparse = true),
    PL_SAVED_OBJECT("tree", tree, tree_rows, .required = true),
    PL_SAVED_CUSTOM("nests", write_nests, read_nests),
    PL_SAVED_CUSTOM("storage", write_storage, read_storage),
    PL_SAVED_LIST("creatures", creatures, creature_count, PL_EACH_OBJECT(creature_rows)),
    {.key = "training",
     .type = PL_SAVED_IS_OBJECT,
     .size = sizeof(hatch_state),
     .rows = training_rows},
    PL_SAVED_OBJECT("contest", contest, contest_rows, .sparse = true),
    PL_SAVED_LIST("news", news, news_count, PL_EACH_OBJECT(news_rows)),
    PL_SAVED_OBJECT("story", story, pl_story_rows, .sparse = true),
    {0}};
#undef PL_OWNER

// Version 1 kept a reason as an English sentence. The outcome that reads so gives it back as data.
static void recover_reason(const hatch_content *content, pl_arena *arena, hatch_pet *creature) {
    if (pl_text_empty(creature->old_reason) || creature->shell < 0) return;
    const hatch_egg *shell = &content->eggs.items[creature->shell];
    for (int i = 0; i < shell->hatches.count; i++) {
        hatch_reason reason = hatch_reason_of(&shell->hatches.items[i]);
        if (!pl_text_is(hatch_reason_text(content, (pl_words){arena, content->english}, reason),
                        creature->old_reason))
            continue;
        creature->reason = reason;
        creature->old_reason = NULL;
        return;
    }
}

// Version 1 named the egg in a piece of news by its name.
static void recover_egg(const hatch_content *content, hatch_news *news) {
    bool is_of_an_egg = news->type == HATCH_NEWS_EGG_DIED || news->type == HATCH_NEWS_EGG_SCARRED ||
                        news->type == HATCH_NEWS_STORED;
    for (int i = 0; is_of_an_egg && news->egg < 0 && i < content->eggs.count; i++) {
        if (pl_text_is(content->eggs.items[i].name, news->name)) news->egg = i;
    }
    if (news->egg >= 0)
        pl_text_copy_into(news->name, sizeof news->name, content->eggs.items[news->egg].id);
}

static void mend(void *any, pl_restore *restore) {
    hatch_state *state = any;
    const hatch_content *content = state->content;
    state->visited = PL_MIN(state->visited, state->time);
    state->won_at = PL_MIN(state->won_at, state->time);
    state->quick &= content->settings.quick_time_scale > 0;
    if (state->last_activity >= 0) state->last_score = PL_MAX(state->last_score, 0);
    for (int i = 0; i < content->species.count; i++)
        state->totals.kinds += state->discovered[i] > 0;
    for (int i = 0; i < state->creature_count; i++) {
        hatch_pet *creature = &state->creatures[i];
        recover_reason(content, restore->arena, creature);
        state->totals.hatched = PL_MAX(state->totals.hatched, creature->number);
        for (int other = 0; other < i; other++) {
            if (state->creatures[other].number == creature->number)
                pl_restore_fail(restore, "two creatures share an id");
        }
    }
    for (int i = 0; i < state->news_count; i++) recover_egg(content, &state->news[i]);
    mend_contest(content, &state->contest);
    pl_story_mend(&state->story, state->random.state);
    state->story_wakes = HATCH_NEVER;
    hatch_update_perks(state);
}

const pl_state_table hatch_state_table = {.version = 2, .rows = state_rows, .mend = mend};
