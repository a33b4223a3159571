// Reads a save, trusting nothing. What the game no longer has is kept aside.
#include "engine/restore.h"
#include "kits/hatchery/rules/fields.h"
#include "kits/hatchery/rules/rules.h"

#include <string.h>

static int64_t read_whole(pl_restore *restore, const pl_json *from, const char *key, int64_t low,
                          int64_t high) {
    return pl_restore_int(restore, from, key, low, high, PL_MAX(low, 0));
}
// Reads a member of `into` from the object `from`.
#define READ(name, low, high) into->name = read_whole(restore, from, #name, low, high);

static void read_ints(pl_restore *restore, const pl_json *from, const char *key, int *values,
                      int count, int most, int fallback) {
    const pl_json *list = pl_restore_array(restore, from, key);
    for (int i = 0; i < count; i++) {
        values[i] = (int)pl_restore_int(restore, pl_json_item(list, i), NULL, 0, most, fallback);
    }
}
#define READ_INTS(name, most, fallback)                                                            \
    read_ints(restore, from, #name, into->name, PL_COUNT(into->name), most, fallback)
#define READ_TEXT(name)                                                                            \
    hatch_copy_text(into->name, sizeof into->name, pl_restore_text(restore, from, #name, ""))

static int read_id(pl_restore *restore, const pl_json *from, const char *key, const pl_index *ids) {
    return pl_index_get(ids, pl_restore_text(restore, from, key, ""));
}

static int read_egg_id(const hatch_content *content, pl_restore *restore, const pl_json *from,
                       const char *key) {
    int egg = hatch_egg_of_good(content, read_id(restore, from, key, &content->good_ids));
    return PL_MAX(egg, -1);
}

static int read_choice(pl_restore *restore, const pl_json *from, const char *key,
                       const char *const *names) {
    int choice = pl_text_index(names, pl_restore_text(restore, from, key, names[0]));
    if (choice < 0) pl_restore_fail(restore, "\"%s\" has an unknown value", key);
    return PL_MAX(choice, 0);
}

static void read_pet(const hatch_state *state, pl_restore *restore, const pl_json *from,
                     hatch_pet *into) {
    into->temper = read_choice(restore, from, "temper", hatch_temper_names);
    into->posture = read_choice(restore, from, "posture", hatch_posture_names);
    into->leaning = read_id(restore, from, "leaning", &state->content->good_ids);
    READ_INTS(needs, HATCH_FULL, HATCH_FULL);
    READ_INTS(lost, HATCH_MAX_STAT, 0);
    READ_INTS(trained, HATCH_MAX_STAT * HATCH_TRAINING, 0);
    HATCH_PET_FIELDS(READ)
}

static bool read_egg(hatch_state *state, pl_restore *restore, const pl_json *from,
                     hatch_pet *into) {
    const hatch_content *content = state->content;
    *into = (hatch_pet){.is_egg = true, .shell = -1};
    into->kind = read_egg_id(content, restore, from, "kind");
    if (into->kind < 0) return false;
    read_pet(state, restore, from, into);
    into->age = PL_MIN(into->age, content->eggs.items[into->kind].seconds);
    into->luck = pl_restore_u64(restore, from, "luck", 0);
    const pl_json *care = pl_restore_array(restore, from, "care");
    for (int i = 0; i < HATCH_EARNING_NEEDS; i++) {
        int64_t saved = pl_restore_int(restore, pl_json_item(care, i), NULL, 0, HATCH_MAX_HELD, 0);
        into->care[i] = PL_MIN(saved, into->age * HATCH_BEST_CARE);
    }
    const pl_json *given = pl_restore_array(restore, from, "given");
    for (int i = 0; i < pl_json_count(given); i++) {
        int good = read_id(restore, pl_json_item(given, i), NULL, &content->good_ids);
        if (good >= 0) hatch_note_given(state, into, good);
    }
    hatch_train(state, into, HATCH_HP, 0); // holds both to what this egg allows
    hatch_train(state, into, HATCH_ENERGY, 0);
    state->totals.eggs = PL_MAX(state->totals.eggs, into->number);
    return true;
}

// An egg whose nest is gone or taken goes to storage.
static void read_eggs(hatch_state *state, pl_restore *restore, const char *section) {
    const pl_json *list = pl_restore_array(restore, restore->state, section);
    for (int i = 0; i < pl_json_count(list); i++) {
        const pl_json *from = pl_restore_object(restore, pl_json_item(list, i), NULL);
        hatch_pet egg;
        if (!from) continue;
        if (!read_egg(state, restore, from, &egg) || hatch_egg_count(state) == HATCH_MAX_EGGS) {
            pl_restore_keep_aside(restore, section, from);
            continue;
        }
        int64_t nest = pl_restore_int(restore, from, "nest", 1, HATCH_MAX_BRANCHES, 0);
        if (nest >= 1 && nest <= state->tree.branches && !state->nests[nest - 1].number) {
            state->nests[nest - 1] = egg;
        } else {
            state->storage[state->stored_count++] = egg;
        }
    }
}

static void read_creatures(hatch_state *state, pl_restore *restore) {
    const pl_json *list = pl_restore_array(restore, restore->state, "creatures");
    for (int i = 0; i < pl_json_count(list); i++) {
        const pl_json *from = pl_restore_object(restore, pl_json_item(list, i), NULL);
        if (!from) continue;
        int kind = read_id(restore, from, "kind", &state->content->species_ids);
        if (kind < 0 || state->creature_count == HATCH_MAX_CREATURES) {
            pl_restore_keep_aside(restore, "creatures", from);
            continue;
        }
        hatch_pet *into = &state->creatures[state->creature_count++];
        *into = (hatch_pet){.kind = kind};
        read_pet(state, restore, from, into);
        into->shell = read_egg_id(state->content, restore, from, "shell");
        READ_TEXT(name);
        READ_TEXT(why);
        READ_INTS(stats, HATCH_MAX_STAT, 0);
        READ_INTS(care_percent, 100, 0);
        HATCH_CREATURE_FIELDS(READ)
        state->totals.hatched = PL_MAX(state->totals.hatched, into->number);
        for (const hatch_pet *other = state->creatures; other < into; other++) {
            if (other->number == into->number)
                pl_restore_fail(restore, "two creatures share an id");
        }
    }
}

// The place among `ids` of a member of that section; if it has none, it is kept aside.
static int place_of(pl_restore *restore, const char *section, const pl_json *member,
                    const pl_index *ids) {
    int place = pl_index_get(ids, member->key);
    if (place < 0) pl_restore_keep_aside(restore, section, member);
    return place;
}

static void read_holdings(hatch_state *state, pl_restore *restore) {
    const hatch_content *content = state->content;
    memset(state->held, 0, sizeof *state->held * (size_t)content->goods.count);
    const pl_json *items = pl_restore_object(restore, restore->state, "items");
    for (int i = 0; i < pl_json_count(items); i++) {
        const pl_json *member = pl_json_item(items, i);
        int good = place_of(restore, "items", member, &content->good_ids);
        if (good >= 0)
            state->held[good] = pl_restore_int(restore, member, NULL, 0, HATCH_MAX_HELD, 0);
    }
    const pl_json *basket = pl_restore_object(restore, restore->state, "basket");
    for (int i = 0; i < pl_json_count(basket); i++) {
        const pl_json *member = pl_json_item(basket, i);
        int good = place_of(restore, "basket", member, &content->good_ids);
        if (good < 0) continue;
        state->basket[good] = pl_restore_number(restore, member, NULL, 0, HATCH_MAX_COUNT, 0);
    }
    const pl_json *discovered = pl_restore_object(restore, restore->state, "discovered");
    for (int i = 0; i < pl_json_count(discovered); i++) {
        const pl_json *member = pl_json_item(discovered, i);
        int kind = place_of(restore, "discovered", member, &content->species_ids);
        if (kind < 0) continue;
        state->discovered[kind] = (int)pl_restore_int(restore, member, NULL, 0, HATCH_MAX_COUNT, 0);
    }
    for (int i = 0; i < content->species.count; i++)
        state->totals.kinds += state->discovered[i] > 0;
    hatch_update_perks(state);
}

static void read_training(hatch_state *state, pl_restore *restore) {
    const hatch_content *content = state->content;
    const pl_json *from = pl_restore_object(restore, restore->state, "training");
    state->trainee = (int)pl_restore_int(restore, from, "egg", 0, HATCH_MAX_COUNT, 0);
    state->last_activity = read_id(restore, from, "last", &content->activity_ids);
    if (state->last_activity >= 0) {
        state->last_score = (int)pl_restore_int(restore, from, "score", 0, HATCH_PERFECT, 0);
    }
    int activity = read_id(restore, from, "activity", &content->activity_ids);
    if (activity < 0) return;
    hatch_play *into = &state->play;
    into->activity = &content->activities.items[activity];
    into->seed = pl_restore_u64(restore, from, "seed", 0);
    state->play_milliseconds =
        (int)pl_restore_int(restore, from, "milliseconds", 0, 1000 / HATCH_TICKS_PER_SECOND - 1, 0);
    HATCH_PLAY_FIELDS(READ)
}

void hatch_read_contest(const hatch_content *content, pl_restore *restore, const pl_json *saved,
                        hatch_contest *contest) {
    int event = read_id(restore, saved, "event", &content->competition_ids);
    *contest = (hatch_contest){0};
    if (event < 0) return;
    int64_t league = pl_restore_int(restore, saved, "league", 1, HATCH_MAX_COUNT, 1);
    contest->event = event;
    contest->league = (int)PL_MIN(league, content->settings.leagues.count) - 1;
    contest->seed = (int)pl_restore_int(restore, saved, "show", 0, HATCH_MAX_VALUE, 0);
    const pl_json *runners = pl_restore_array(restore, saved, "runners");
    while (contest->count < PL_MIN(pl_json_count(runners), HATCH_MAX_RUNNERS)) {
        const pl_json *from =
            pl_restore_object(restore, pl_json_item(runners, contest->count), NULL);
        hatch_runner *into = &contest->runners[contest->count++];
        int kind = read_id(restore, from, "kind", &content->species_ids);
        into->kind = PL_MAX(kind, 0);
        READ_TEXT(name);
        READ_TEXT(owner);
        HATCH_RUNNER_FIELDS(READ)
    }
}

static void read_news(hatch_state *state, pl_restore *restore) {
    const pl_json *list = pl_restore_array(restore, restore->state, "news");
    while (state->news_count < PL_MIN(pl_json_count(list), HATCH_MAX_NEWS)) {
        const pl_json *from =
            pl_restore_object(restore, pl_json_item(list, state->news_count), NULL);
        hatch_news *into = &state->news[state->news_count++];
        into->type = read_choice(restore, from, "type", hatch_news_names);
        READ(time, 0, HATCH_END_OF_TIME)
        READ(number, 0, HATCH_MAX_COUNT)
        READ_TEXT(name);
    }
}

static void read_tree(const hatch_tree_rules *rules, pl_restore *restore, hatch_tree *into) {
    const pl_json *from = pl_restore_object(restore, restore->state, "tree");
    HATCH_TREE_FIELDS(READ)
    into->branches = PL_CLAMP(into->branches, rules->branches, rules->most_branches);
    if (into->branches == rules->most_branches) into->growing = 0;
}

static void read_totals(pl_restore *restore, hatch_totals *into) {
    const pl_json *from = pl_restore_object(restore, restore->state, "totals");
    HATCH_TOTAL_FIELDS(READ)
}

void hatch_restore(void *state, pl_restore *restore) {
    hatch_state *into = state;
    const hatch_content *content = into->content;
    const pl_json *from = restore->state;
    if (!pl_json_get(from, "time") || !pl_json_get(from, "tree")) {
        pl_restore_fail(restore, "it has no hatchery in it");
    }
    into->random.state = pl_restore_u64(restore, from, "random", into->random.state);
    READ(time, 0, HATCH_END_OF_TIME)
    READ(microseconds, 0, 999999)
    READ(visited, 0, into->time)
    into->won_at = pl_restore_int(restore, from, "won_at", -1, into->time, -1);
    into->quick =
        pl_restore_bool(restore, from, "quick", false) && content->settings.quick_time_scale;
    into->sitter = pl_restore_bool(restore, from, "sitter", false);
    read_totals(restore, &into->totals);
    read_holdings(into, restore);
    read_tree(&content->settings.tree, restore, &into->tree);
    memset(into->nests, 0, sizeof into->nests);
    read_eggs(into, restore, "nests");
    read_eggs(into, restore, "storage");
    read_creatures(into, restore);
    read_training(into, restore);
    hatch_read_contest(content, restore, pl_restore_object(restore, from, "contest"),
                       &into->contest);
    read_news(into, restore);
}
