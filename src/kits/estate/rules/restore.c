// Reads a save. What the game no longer has, or has no room for, is kept aside.
#include "engine/restore.h"

#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#define MAX_GOLD ((int64_t)ESTATE_MAX_GOLD)

typedef struct {
    estate_state *state;
    const estate_content *content;
    pl_restore *restore;
} reader;

static int read_count(const reader *r, const pl_json *from, const char *key, int most) {
    return (int)pl_restore_int(r->restore, from, key, 0, most, 0);
}

static int64_t read_gold(const reader *r, const pl_json *from, const char *key) {
    return pl_restore_int(r->restore, from, key, -MAX_GOLD, MAX_GOLD, 0);
}

static const char *read_text(const reader *r, const pl_json *from, const char *key) {
    return pl_restore_text(r->restore, from, key, "");
}

static void read_stock(const reader *r, const pl_json *from, int64_t *stock) {
    const pl_json *materials = pl_restore_object(r->restore, from, "materials");
    for (int i = 0; i < pl_json_count(materials); i++) {
        const pl_json *member = pl_json_item(materials, i);
        int index = pl_index_get(&r->content->material_names, member->key);
        int64_t units = read_count(r, member, NULL, ESTATE_MAX_UNITS);
        if (index >= 0)
            stock[index] = PL_MIN(stock[index] + units, ESTATE_MAX_UNITS);
        else if (from == r->restore->state)
            pl_restore_keep_aside(r->restore, "materials", member);
    }
}

static void read_building(const reader *r, const pl_json *saved) {
    int index = pl_index_get(&r->content->building_ids, saved->key);
    if (index < 0) {
        pl_restore_keep_aside(r->restore, "buildings", saved);
        return;
    }
    estate_holding *holding = &r->state->holdings[index];
    const estate_building *building = holding->building;
    if (holding->owned || !pl_restore_object(r->restore, saved, NULL)) return;
    estate_take_over(r->state, index, pl_restore_bool(r->restore, saved, "gift", false));
    for (int i = 0; i < building->offers.count; i++) holding->branches[i] = (estate_branch){0};
    estate_refresh(r->content, holding);
    holding->steward = pl_restore_bool(r->restore, saved, "steward", false);
    holding->fame = read_count(r, saved, "fame", building->max_fame);
    holding->rep = read_count(r, saved, "rep", building->max_rep);
    holding->dirt = read_count(r, saved, "dirt", building->max_dirt);
    holding->threat = read_count(r, saved, "threat", building->max_threat);
    estate_visits *visits = &holding->visits;
    visits->came = read_count(r, saved, "came", INT32_MAX);
    visits->served = read_count(r, saved, "served", visits->came);
    visits->put_off = read_count(r, saved, "putOff", visits->came - visits->served);
    const pl_json *adverts = pl_restore_object(r->restore, saved, "adverts");
    for (int i = 0; i < pl_json_count(adverts); i++) {
        const pl_json *advert = pl_json_item(adverts, i);
        int place = estate_find_advert(r->content, building, advert->key);
        if (place < 0) continue;
        holding->adverts_paid |= ESTATE_BIT(place);
        if (pl_restore_bool(r->restore, advert, NULL, false)) holding->adverts |= ESTATE_BIT(place);
    }
    read_stock(r, saved, holding->store ? holding->store : r->state->stock);
}

// False if it does not fit. What is there already is left as it is.
static bool place_work(const reader *r, estate_holding *holding, estate_work work, int days) {
    if (estate_is_built(holding, work) || estate_find_work(holding, work) >= 0) return true;
    if (!estate_fits(holding, estate_quote_for(r->content, holding->building, work).slots))
        return false;
    work.days_left = days;
    if (days > 0)
        estate_add_work(r->state->arena, holding, work);
    else
        estate_finish_work(r->content, holding, work);
    estate_refresh(r->content, holding);
    return true;
}

// It keeps as many of its added places as still fit.
static void read_branch(const reader *r, const pl_json *saved, estate_holding *holding, int index) {
    const estate_business *offer = &holding->building->offers.items[index];
    estate_branch *branch = &holding->branches[index];
    int added = offer->expands ? read_count(r, saved, "capacity", ESTATE_MAX_CAPACITY) : 0;
    added = PL_MAX(0, added - offer->capacity);
    while (!estate_fits(holding, (estate_slots){(int64_t)added * offer->expansion.in_slots,
                                                (int64_t)added * offer->expansion.ex_slots}))
        added--;
    branch->capacity += added;
    branch->came_with = pl_restore_bool(r->restore, saved, "cameWith", false);
    branch->skill = pl_restore_number(r->restore, saved, "skill", 0, 2e6, branch->skill);
    branch->energy = pl_restore_number(r->restore, saved, "energy", 0, 1, 1);
    branch->served = read_count(r, saved, "served", INT32_MAX);
    branch->takings = read_gold(r, saved, "takings");
    estate_refresh(r->content, holding);
    int days = read_count(r, saved, "expanding", ESTATE_MAX_DAYS);
    if (days > 0 && offer->expands && branch->capacity < ESTATE_MAX_CAPACITY)
        place_work(r, holding, (estate_work){ESTATE_EXPANSION, index}, days);
}

static bool read_business(const reader *r, const pl_json *saved, estate_holding *holding) {
    estate_work work = {ESTATE_OPENING,
                        estate_find_offer(holding->building, read_text(r, saved, "class"))};
    if (work.offer < 0) return false;
    if (estate_is_built(holding, work) || estate_find_work(holding, work) >= 0) return true;
    if (!place_work(r, holding, work, read_count(r, saved, "daysLeft", ESTATE_MAX_DAYS)))
        return false;
    estate_branch *branch = &holding->branches[work.offer];
    if (branch->open) read_branch(r, saved, holding, work.offer);
    branch->staff = read_count(
        r, saved, "staff", estate_most_staff(&holding->building->offers.items[work.offer], branch));
    return true;
}

static bool read_upgrade(const reader *r, const pl_json *saved, estate_holding *holding) {
    estate_work work = {ESTATE_UPGRADE, -1};
    const char *business = read_text(r, saved, "business");
    if (*business) {
        work.offer = estate_find_offer(holding->building, business);
        if (work.offer < 0 || !holding->branches[work.offer].open) return false;
    }
    work.upgrade =
        estate_find_upgrade(r->content, estate_upgrades_of(holding->building, work.offer),
                            read_text(r, saved, "class"));
    return work.upgrade >= 0 &&
           place_work(r, holding, work, read_count(r, saved, "daysLeft", ESTATE_MAX_DAYS));
}

static void read_parts(const reader *r, const char *section,
                       bool (*read)(const reader *, const pl_json *, estate_holding *)) {
    const pl_json *list = pl_restore_array(r->restore, r->restore->state, section);
    for (int i = 0; i < pl_json_count(list); i++) {
        const pl_json *saved = pl_restore_object(r->restore, pl_json_item(list, i), NULL);
        if (!saved) continue;
        int index = pl_index_get(&r->content->building_ids, read_text(r, saved, "building"));
        if (index >= 0 && !r->state->holdings[index].owned) continue;
        if (index < 0 || !read(r, saved, &r->state->holdings[index]))
            pl_restore_keep_aside(r->restore, section, saved);
    }
}

// The lines of a building that is gone join those of no building, so that the day still adds up.
static void read_ledgers(const reader *r, bool today) {
    const pl_json *all =
        pl_restore_object(r->restore, r->restore->state, today ? "today" : "yesterday");
    for (int i = 0; i < pl_json_count(all); i++) {
        const pl_json *saved = pl_restore_object(r->restore, pl_json_item(all, i), NULL);
        if (!saved) continue;
        int index = pl_index_get(&r->content->building_ids, saved->key);
        estate_ledger *ledger = today ? &r->state->today : &r->state->yesterday;
        if (index >= 0)
            ledger =
                today ? &r->state->holdings[index].today : &r->state->holdings[index].yesterday;
        for (int line = 0; line < ESTATE_LINES; line++)
            ledger->lines[line] =
                estate_gold_sum(ledger->lines[line], read_gold(r, saved, estate_line_names[line]));
    }
}

static void read_history(const reader *r) {
    estate_state *state = r->state;
    const pl_json *news = pl_restore_array(r->restore, r->restore->state, "news");
    for (int i = 0; i < pl_json_count(news) && state->news_count < ESTATE_NEWS_KEPT; i++) {
        const pl_json *saved = pl_json_item(news, i);
        int kind = pl_text_index(estate_news_names, read_text(r, saved, "kind"));
        int building = pl_index_get(&r->content->building_ids, read_text(r, saved, "building"));
        if (kind < 0 || building < 0) continue;
        state->news[state->news_count++] =
            (estate_news){(estate_news_kind)kind, read_count(r, saved, "day", state->day), building,
                          pl_text_copy(state->arena, read_text(r, saved, "subject"))};
    }
    const pl_json *records = pl_restore_array(r->restore, r->restore->state, "records");
    int count = PL_MIN(pl_json_count(records), PL_MIN(state->day, ESTATE_DAYS_KEPT));
    for (int i = 0; i < count; i++) {
        const pl_json *pair = pl_json_item(records, i);
        state->records[(state->day - 1 - i) % ESTATE_DAYS_KEPT] = (estate_record){
            read_gold(r, pl_json_item(pair, 0), NULL), read_gold(r, pl_json_item(pair, 1), NULL)};
    }
}

// If the saved home is gone, the hero is given the game's first home.
static void read_home(const reader *r) {
    estate_state *state = r->state;
    const char *id = read_text(r, r->restore->state, "home");
    const char *section = read_text(r, r->restore->state, "section");
    state->home = pl_index_get(&r->content->building_ids, id);
    if (state->home < 0 || !state->holdings[state->home].owned)
        state->home = r->content->settings.home;
    state->section = -1;
    if (state->home < 0) return;
    if (!state->holdings[state->home].owned) estate_take_over(state, state->home, true);
    const estate_building *home = state->holdings[state->home].building;
    if (*section) state->section = estate_find_section(home, section);
    if (*section && state->section < 0) state->section = home->bedroom;
}

void estate_restore(void *any, pl_restore *restore) {
    estate_state *state = any;
    const reader r = {state, state->content, restore};
    const pl_json *saved = restore->state;
    state->seed = pl_restore_u64(restore, saved, "seed", state->seed);
    state->random.state = pl_restore_u64(restore, saved, "random", state->random.state);
    state->day = (int)pl_restore_int(restore, saved, "day", 1, ESTATE_LAST_DAY, 1);
    state->days_in_debt = read_count(&r, saved, "daysInDebt", ESTATE_MAX_DAYS);
    state->won_on = read_count(&r, saved, "wonOn", state->day);
    for (pl_status status = PL_PLAYING; status <= PL_LOST; status++)
        if (pl_text_is(read_text(&r, saved, "status"), pl_status_name(status)))
            state->status = status;
    state->gold = pl_restore_int(restore, saved, "gold", -MAX_GOLD, MAX_GOLD, state->gold);
    state->dawn_gold = read_gold(&r, saved, "dawnGold");
    state->last_dawn_gold = read_gold(&r, saved, "lastDawnGold");
    state->energy = pl_restore_number(restore, saved, "energy", 0, 1, 1);
    read_stock(&r, saved, state->stock);
    if (state->home >= 0) state->holdings[state->home].owned = false;
    const pl_json *buildings = pl_restore_object(restore, saved, "buildings");
    for (int i = 0; i < pl_json_count(buildings); i++)
        read_building(&r, pl_json_item(buildings, i));
    read_parts(&r, "businesses", read_business);
    read_parts(&r, "upgrades", read_upgrade);
    read_home(&r);
    read_ledgers(&r, true);
    read_ledgers(&r, false);
    read_history(&r);
}
