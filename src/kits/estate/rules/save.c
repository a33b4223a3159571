// Writes a save. Businesses, upgrades and ledgers stand in lists of their own, so that each can be
// kept aside when an edit to the game takes its place away.
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

static void save_stock(const estate_content *content, const int64_t *stock, pl_writer *out) {
    pl_begin_object(out, "materials");
    for (int i = 0; stock && i < content->materials.count; i++)
        if (stock[i]) pl_write_int(out, content->materials.items[i].name, stock[i]);
    pl_end_object(out);
}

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

static void save_building(const estate_content *content, const estate_holding *holding,
                          pl_writer *out) {
    pl_begin_object(out, holding->building->id);
    pl_write_bool(out, "gift", holding->gift);
    pl_write_bool(out, "steward", holding->steward);
    pl_write_int(out, "fame", holding->fame);
    pl_write_int(out, "rep", holding->rep);
    pl_write_int(out, "dirt", holding->dirt);
    pl_write_int(out, "threat", holding->threat);
    pl_write_int(out, "came", holding->visits.came);
    pl_write_int(out, "served", holding->visits.served);
    pl_write_int(out, "putOff", holding->visits.put_off);
    save_adverts(content, holding, out);
    save_stock(content, holding->store, out);
    pl_end_object(out);
}

static int days_left(const estate_holding *holding, estate_work work) {
    int index = estate_find_work(holding, work);
    return index < 0 ? 0 : holding->works.items[index].days_left;
}

static void save_businesses(const estate_content *content, const estate_holding *holding,
                            pl_writer *out) {
    (void)content;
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
            pl_write_bool(out, "cameWith", branch->came_with);
            pl_write_int(out, "capacity", branch->capacity);
            pl_write_int(out, "expanding", days_left(holding, (estate_work){ESTATE_EXPANSION, i}));
            pl_write_number(out, "skill", branch->skill);
            pl_write_number(out, "energy", branch->energy);
            pl_write_int(out, "served", branch->served);
            pl_write_int(out, "takings", branch->takings);
        }
        pl_end_object(out);
    }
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

static void save_each(const estate_state *state, pl_writer *out,
                      void (*save)(const estate_content *, const estate_holding *, pl_writer *)) {
    for (int i = 0; i < state->content->buildings.count; i++)
        if (state->holdings[i].owned) save(state->content, &state->holdings[i], out);
}

static void save_ledger(const char *building, const estate_ledger *ledger, pl_writer *out) {
    bool begun = false;
    for (int line = 0; line < ESTATE_LINES; line++) {
        if (ledger->lines[line] == 0) continue;
        if (!begun) pl_begin_object(out, building);
        begun = true;
        pl_write_int(out, estate_line_names[line], ledger->lines[line]);
    }
    if (begun) pl_end_object(out);
}

static void save_ledgers(const estate_state *state, bool today, pl_writer *out) {
    pl_begin_object(out, today ? "today" : "yesterday");
    save_ledger("", today ? &state->today : &state->yesterday, out);
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        save_ledger(holding->building->id, today ? &holding->today : &holding->yesterday, out);
    }
    pl_end_object(out);
}

static void save_history(const estate_state *state, pl_writer *out) {
    pl_begin_array(out, "news");
    for (int i = 0; i < state->news_count; i++) {
        const estate_news *news = &state->news[i];
        pl_begin_object(out, NULL);
        pl_write_int(out, "day", news->day);
        pl_write_text(out, "kind", estate_news_names[news->kind]);
        pl_write_text(out, "building", state->holdings[news->building].building->id);
        pl_write_text(out, "subject", news->subject);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_begin_array(out, "records"); // the latest day first
    for (int day = state->day - 1; day >= PL_MAX(0, state->day - ESTATE_DAYS_KEPT); day--) {
        pl_begin_array(out, NULL);
        pl_write_int(out, NULL, state->records[day % ESTATE_DAYS_KEPT].worth);
        pl_write_int(out, NULL, state->records[day % ESTATE_DAYS_KEPT].profit);
        pl_end_array(out);
    }
    pl_end_array(out);
}

void estate_save(const void *any, pl_writer *out) {
    const estate_state *state = any;
    pl_write_u64(out, "seed", state->seed);
    pl_write_u64(out, "random", state->random.state);
    pl_write_text(out, "status", pl_status_name(state->status));
    pl_write_int(out, "day", state->day);
    pl_write_int(out, "daysInDebt", state->days_in_debt);
    pl_write_int(out, "wonOn", state->won_on);
    pl_write_int(out, "gold", state->gold);
    pl_write_int(out, "dawnGold", state->dawn_gold);
    pl_write_int(out, "lastDawnGold", state->last_dawn_gold);
    pl_write_number(out, "energy", state->energy);
    if (state->home >= 0) {
        const estate_building *home = state->holdings[state->home].building;
        pl_write_text(out, "home", home->id);
        if (state->section >= 0)
            pl_write_text(out, "section", home->sections.items[state->section].key.name);
    }
    save_stock(state->content, state->stock, out);
    pl_begin_object(out, "buildings");
    save_each(state, out, save_building);
    pl_end_object(out);
    pl_begin_array(out, "businesses");
    save_each(state, out, save_businesses);
    pl_end_array(out);
    pl_begin_array(out, "upgrades");
    save_each(state, out, save_upgrades);
    pl_end_array(out);
    save_ledgers(state, true, out);
    save_ledgers(state, false, out);
    save_history(state, out);
}
