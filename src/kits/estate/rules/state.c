#include "kits/estate/rules/market.h"
#include "kits/estate/rules/story.h"
#include "kits/estate/rules/works.h"

#include <string.h>

const char *const estate_line_names[] = {"takings", "wages",    "adverts",   "cleaning", "fines",
                                         "works",   "property", "materials", "story",    NULL};
const char *const estate_news_names[] = {"bought",   "sold",   "opened", "expanded",
                                         "upgraded", "unpaid", "fined",  "filthy",
                                         "unsafe",   "famous", NULL};

estate_state *estate_start(pl_arena *arena, const estate_content *content, uint64_t seed) {
    estate_state *state = PL_NEW(arena, estate_state, 1);
    state->content = content;
    state->arena = arena;
    state->seed = seed;
    state->random = pl_random_from(seed, 0);
    state->day = 1;
    state->energy = 1;
    state->gold = state->dawn_gold = estate_gold(content->settings.start_gold);
    state->last_dawn_gold = state->gold;
    state->stock = PL_NEW(arena, int64_t, content->materials.count);
    state->holdings = PL_NEW(arena, estate_holding, content->buildings.count);
    for (int i = 0; i < content->buildings.count; i++)
        state->holdings[i].building = &content->buildings.items[i];
    state->home = content->settings.home;
    state->section = -1;
    if (state->home >= 0) {
        estate_take_over(state, state->home, true);
        state->section = content->buildings.items[state->home].bedroom;
    }
    state->records[0].worth = state->gold;
    state->client_factor = state->income_factor = 1;
    pl_story_start(arena, &content->story, seed, &state->story);
    estate_review_story(state);
    return state;
}

void estate_reset_holding(const estate_content *content, estate_holding *holding) {
    const estate_building *building = holding->building;
    holding->fame = PL_CLAMP(building->fame, 0, building->max_fame);
    holding->rep = PL_CLAMP(building->rep, 0, building->max_rep);
    holding->dirt = holding->threat = holding->works.count = 0;
    holding->upgrades = holding->adverts = holding->adverts_paid = 0;
    holding->steward = false;
    for (int i = 0; i < building->offers.count; i++) {
        holding->branches[i] = (estate_branch){0};
        if (!building->offers.items[i].prebuilt) continue;
        estate_finish_work(content, holding, (estate_work){ESTATE_OPENING, i});
        holding->branches[i].came_with = true;
    }
    estate_refresh(content, holding);
}

void estate_take_over(estate_state *state, int building, bool gift) {
    estate_holding *holding = &state->holdings[building];
    if (!holding->branches) {
        holding->branches = PL_NEW(state->arena, estate_branch, holding->building->offers.count);
        if (holding->building->inventory)
            holding->store = PL_NEW(state->arena, int64_t, state->content->materials.count);
    }
    holding->owned = true;
    holding->gift = gift;
    estate_reset_holding(state->content, holding);
}

void estate_book(estate_state *state, estate_ledger *ledger, estate_line line, int64_t change) {
    int64_t gold = estate_gold_sum(state->gold, change);
    ledger->lines[line] += gold - state->gold;
    state->gold = gold;
}

estate_news *estate_add_news(estate_state *state, estate_news_kind kind, int building) {
    if (state->news_count == ESTATE_NEWS_KEPT)
        memmove(state->news, state->news + 1, (size_t)--state->news_count * sizeof(estate_news));
    estate_news *news = &state->news[state->news_count++];
    *news = (estate_news){.kind = kind,
                          .day = state->day,
                          .building = building,
                          .business = -1,
                          .upgrade = -1,
                          .advert = -1};
    return news;
}

int64_t estate_profit(const estate_ledger *ledger) {
    int64_t profit = 0;
    for (int line = 0; line < ESTATE_WORKS; line++) profit += ledger->lines[line];
    return profit;
}

estate_ledger estate_yesterday(const estate_state *state) {
    estate_ledger total = state->yesterday;
    for (int i = 0; i < state->content->buildings.count; i++)
        for (int line = 0; line < ESTATE_LINES; line++)
            total.lines[line] =
                estate_gold_sum(total.lines[line], state->holdings[i].yesterday.lines[line]);
    return total;
}

// In whole numbers, so that the shares of some parts never add up to more than that of their sum.
int64_t estate_share_of(int64_t gold, double share) {
    return gold * (int64_t)(share * 1000 + 1e-6) / 1000;
}

int64_t estate_net_worth(const estate_state *state) {
    const estate_content *content = state->content;
    int64_t worth = estate_gold_sum(state->gold, estate_stock_value(content, state->stock));
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (!holding->owned) continue;
        worth = estate_gold_sum(worth, estate_share_of(holding->paid, content->settings.resale));
        if (holding->store)
            worth = estate_gold_sum(worth, estate_stock_value(content, holding->store));
    }
    return worth;
}

int estate_owned_count(const estate_state *state) {
    int count = 0;
    for (int i = 0; i < state->content->buildings.count; i++) count += state->holdings[i].owned;
    return count;
}

bool estate_goal_is_met(const estate_state *state, int64_t worth) {
    const estate_goal *goal = &state->content->settings.goal;
    if ((double)worth < goal->net_worth) return false;
    for (int i = 0; i < goal->own.count; i++)
        if (!state->holdings[goal->own.items[i]].owned) return false;
    return estate_owned_count(state) >= goal->buildings;
}

const estate_room *estate_room_now(const estate_state *state) {
    if (state->home < 0 || state->section < 0) return NULL;
    return &state->holdings[state->home].building->sections.items[state->section].value.room;
}

bool estate_object_shows(const estate_holding *holding, const estate_object *object) {
    if (object->never_shown || holding->dirt < object->dirt) return false;
    if (object->needs_upgrade >= 0 && !estate_has(holding->upgrades, object->needs_upgrade))
        return false;
    if (object->needs_business >= 0 && !holding->branches[object->needs_business].open)
        return false;
    return object->needs_pair_business < 0 ||
           estate_has(holding->branches[object->needs_pair_business].upgrades,
                      object->needs_pair_upgrade);
}

const estate_headline *estate_headline_of(const estate_state *state, int day) {
    const estate_settings *settings = &state->content->settings;
    if (settings->gazette.count == 0) return NULL;
    pl_random random = pl_random_from(state->seed, (uint64_t)day << 16);
    return &settings->gazette.items[pl_random_below(&random, settings->gazette.count)];
}

const estate_object *estate_find_object(const estate_state *state, const char *word) {
    const estate_room *room = estate_room_now(state);
    const estate_object *best = NULL;
    int best_rank = 0;
    int64_t number = 0;
    if (!pl_parse_int(word, &number)) number = 0;
    for (int i = 0, shown = 0; i < room->objects.count; i++) {
        const estate_object *object = &room->objects.items[i];
        if (!estate_object_shows(&state->holdings[state->home], object)) continue;
        int rank = ++shown == number                         ? 4
                   : pl_text_is(object->name, word)          ? 3
                   : pl_text_is_any_case(object->name, word) ? 2
                   : pl_text_is(object->location, word)      ? 1
                                                             : 0;
        if (rank > 0 && object->use != ESTATE_SCENERY) rank += 4;
        if (rank > best_rank) best = object;
        best_rank = PL_MAX(best_rank, rank);
    }
    return best;
}
