#include "kits/estate/rules/save_holdings.h"

#include "engine/restore.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#define PL_OWNER estate_holding
static const pl_saved holding_rows[] = {PL_SAVED_BOOL("gift", gift),
                                        PL_SAVED_BOOL("steward", steward),
                                        PL_SAVED_INT("fame", fame, 0, INT32_MAX),
                                        PL_SAVED_INT("rep", rep, 0, INT32_MAX),
                                        PL_SAVED_INT("dirt", dirt, 0, INT32_MAX),
                                        PL_SAVED_INT("threat", threat, 0, INT32_MAX),
                                        PL_SAVED_INT("came", visits.came, 0, INT32_MAX),
                                        PL_SAVED_INT("served", visits.served, 0, INT32_MAX),
                                        PL_SAVED_INT("putOff", visits.put_off, 0, INT32_MAX),
                                        PL_SAVED_MAP("materials", store,
                                                     PL_EACH_INT(0, ESTATE_MAX_UNITS),
                                                     .target = "material", .sparse = true),
                                        {0}};
#undef PL_OWNER

#define PL_OWNER estate_branch
static const pl_saved branch_rows[] = {
    PL_SAVED_BOOL("cameWith", came_with),
    PL_SAVED_INT("capacity", capacity, 0, ESTATE_MAX_CAPACITY),
    PL_SAVED_NUMBER("skill", skill, 0, 2e6),
    PL_SAVED_NUMBER("energy", energy, 0, 1),
    PL_SAVED_INT("served", served, 0, INT32_MAX),
    PL_SAVED_INT("takings", takings, -ESTATE_MAX_GOLD, ESTATE_MAX_GOLD),
    {0}};
#undef PL_OWNER

static void save_adverts(const estate_content *content, const estate_holding *holding,
                         pl_writer *out) {
    pl_begin_object(out, "adverts");
    for (estate_set set = holding->adverts_paid; set; set &= set - 1) {
        int place = __builtin_ctzll(set);
        pl_write_bool(out, estate_advert_at(content, holding->building, place)->name,
                      estate_has(holding->adverts, place));
    }
    pl_end_object(out);
}

void estate_write_buildings(const void *any, const char *key, const pl_saving *saving) {
    const estate_state *state = any;
    pl_begin_object(saving->out, key);
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (!holding->owned) continue;
        pl_begin_object(saving->out, holding->building->id);
        pl_saved_write(holding_rows, holding, saving);
        save_adverts(state->content, holding, saving->out);
        pl_end_object(saving->out);
    }
    pl_end_object(saving->out);
}

static int days_left(const estate_holding *holding, estate_work work) {
    int index = estate_find_work(holding, work);
    return index < 0 ? 0 : holding->works.items[index].days_left;
}

static void save_businesses(const estate_holding *holding, const pl_saving *saving) {
    pl_writer *out = saving->out;
    for (int i = 0; i < holding->building->offers.count; i++) {
        const estate_branch *branch = &holding->branches[i];
        int days = days_left(holding, (estate_work){ESTATE_OPENING, i});
        if (!branch->open && days == 0) continue;
        pl_begin_object(out, NULL);
        pl_write_text(out, "building", holding->building->id);
        pl_write_text(out, "class", holding->building->offers.items[i].class);
        pl_write_int(out, "daysLeft", days);
        pl_write_int(out, "staff", branch->staff);
        if (branch->open) {
            pl_write_int(out, "expanding", days_left(holding, (estate_work){ESTATE_EXPANSION, i}));
            pl_saved_write(branch_rows, branch, saving);
        }
        pl_end_object(out);
    }
}

void estate_write_businesses(const void *any, const char *key, const pl_saving *saving) {
    const estate_state *state = any;
    pl_begin_array(saving->out, key);
    for (int i = 0; i < state->content->buildings.count; i++)
        if (state->holdings[i].owned) save_businesses(&state->holdings[i], saving);
    pl_end_array(saving->out);
}

static void save_upgrades(const estate_content *content, const estate_holding *holding,
                          pl_writer *out) {
    const estate_building *building = holding->building;
    for (int offer = -1; offer < building->offers.count; offer++) {
        pl_ints list = estate_upgrades_of(building, offer);
        for (int i = 0; i < list.count; i++) {
            estate_work work = {ESTATE_UPGRADE, offer, i};
            int days = days_left(holding, work);
            if (days == 0 && !estate_is_built(holding, work)) continue;
            pl_begin_object(out, NULL);
            pl_write_text(out, "building", building->id);
            if (offer >= 0) pl_write_text(out, "business", building->offers.items[offer].class);
            pl_write_text(out, "class", content->upgrades.items[list.items[i]].class);
            pl_write_int(out, "daysLeft", days);
            pl_end_object(out);
        }
    }
}

void estate_write_upgrades(const void *any, const char *key, const pl_saving *saving) {
    const estate_state *state = any;
    pl_begin_array(saving->out, key);
    for (int i = 0; i < state->content->buildings.count; i++)
        if (state->holdings[i].owned)
            save_upgrades(state->content, &state->holdings[i], saving->out);
    pl_end_array(saving->out);
}

typedef struct {
    estate_state *state;
    const estate_content *content;
    pl_restore *restore;
} reader;

static int read_count(const reader *r, const pl_json *from, const char *key, int most) {
    return (int)pl_restore_int(r->restore, from, key, 0, most, 0);
}

static const char *read_text(const reader *r, const pl_json *from, const char *key) {
    return pl_restore_text(r->restore, from, key, "");
}

static void keep_in_range(estate_holding *holding) {
    const estate_building *building = holding->building;
    estate_visits *visits = &holding->visits;
    holding->fame = PL_MIN(holding->fame, building->max_fame);
    holding->rep = PL_MIN(holding->rep, building->max_rep);
    holding->dirt = PL_MIN(holding->dirt, building->max_dirt);
    holding->threat = PL_MIN(holding->threat, building->max_threat);
    visits->served = PL_MIN(visits->served, visits->came);
    visits->put_off = PL_MIN(visits->put_off, visits->came - visits->served);
}

// What a building kept goes to the hero if it no longer has an inventory.
static void read_holding(const reader *r, const pl_json *saved, estate_holding *holding) {
    int materials = r->content->materials.count;
    bool has_store = holding->store != NULL;
    if (!has_store && pl_json_count(pl_json_get(saved, "materials")) > 0)
        holding->store = PL_NEW(r->state->arena, int64_t, materials);
    pl_saved_read(holding_rows, holding, saved, r->restore);
    keep_in_range(holding);
    if (has_store) return;
    for (int i = 0; holding->store && i < materials; i++)
        r->state->stock[i] = PL_MIN(r->state->stock[i] + holding->store[i], ESTATE_MAX_UNITS);
    holding->store = NULL;
}

static void read_building(const reader *r, const pl_json *saved) {
    int index = pl_thing_find(r->content->things, "building", saved->key);
    if (index < 0) {
        pl_restore_keep_aside(r->restore, "buildings", saved);
        return;
    }
    estate_holding *holding = &r->state->holdings[index];
    const estate_building *building = holding->building;
    if (holding->owned || !pl_restore_object(r->restore, saved, NULL)) return;
    estate_take_over(r->state, index, false);
    for (int i = 0; i < building->offers.count; i++) holding->branches[i] = (estate_branch){0};
    read_holding(r, saved, holding);
    estate_refresh(r->content, holding);

    const pl_json *adverts = pl_restore_object(r->restore, saved, "adverts");
    for (int i = 0; i < pl_json_count(adverts); i++) {
        const pl_json *advert = pl_json_item(adverts, i);
        int place = estate_find_advert(r->content, building, advert->key);
        if (place < 0) continue;
        holding->adverts_paid |= ESTATE_BIT(place);
        if (pl_restore_bool(r->restore, advert, NULL, false)) holding->adverts |= ESTATE_BIT(place);
    }
}

void estate_read_buildings(void *any, const pl_json *value, pl_restore *restore) {
    estate_state *state = any;
    for (int i = 0; i < state->content->buildings.count; i++) state->holdings[i].owned = false;
    const pl_json *buildings = pl_restore_object(restore, value, NULL);
    for (int i = 0; i < pl_json_count(buildings); i++)
        read_building(&(reader){state, state->content, restore}, pl_json_item(buildings, i));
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
    pl_saved_read(branch_rows, branch, saved, r->restore);
    int added = offer->expands ? PL_MAX(0, branch->capacity - offer->capacity) : 0;
    while (added > 0 &&
           !estate_fits(holding, (estate_slots){(int64_t)added * offer->expansion.in_slots,
                                                (int64_t)added * offer->expansion.ex_slots}))
        added--;
    branch->capacity = offer->capacity + added;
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
        r, saved, "staff", estate_max_staff(&holding->building->offers.items[work.offer], branch));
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

static void read_parts(const reader *r, const char *section, const pl_json *value,
                       bool (*read)(const reader *, const pl_json *, estate_holding *)) {
    const pl_json *list = pl_restore_array(r->restore, value, NULL);
    for (int i = 0; i < pl_json_count(list); i++) {
        const pl_json *saved = pl_restore_object(r->restore, pl_json_item(list, i), NULL);
        if (!saved) continue;
        int index = pl_thing_find(r->content->things, "building", read_text(r, saved, "building"));
        if (index >= 0 && !r->state->holdings[index].owned) continue;
        if (index < 0 || !read(r, saved, &r->state->holdings[index]))
            pl_restore_keep_aside(r->restore, section, saved);
    }
}

void estate_read_businesses(void *any, const pl_json *value, pl_restore *restore) {
    estate_state *state = any;
    read_parts(&(reader){state, state->content, restore}, "businesses", value, read_business);
}

void estate_read_upgrades(void *any, const pl_json *value, pl_restore *restore) {
    estate_state *state = any;
    read_parts(&(reader){state, state->content, restore}, "upgrades", value, read_upgrade);
}
