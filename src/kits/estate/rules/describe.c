// The `state` that `run` prints.
#include "kits/estate/rules/orders.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

static void describe_stock(const estate_content *content, const char *key, const int64_t *stock,
                           pl_writer *out) {
    pl_begin_object(out, key);
    for (int i = 0; i < content->materials.count; i++)
        pl_write_int(out, content->materials.items[i].id, stock[i]);
    pl_end_object(out);
}

static void describe_businesses(const estate_content *content, const estate_holding *holding,
                                pl_writer *out) {
    pl_begin_object(out, "businesses");
    for (int i = 0; i < holding->building->offers.count; i++) {
        const estate_business *offer = &holding->building->offers.items[i];
        const estate_branch *branch = &holding->branches[i];
        if (!branch->open && estate_find_work(holding, (estate_work){ESTATE_OPENING, i}) < 0)
            continue;
        pl_begin_object(out, offer->class);
        pl_write_int(out, "capacity", branch->open ? branch->capacity : offer->capacity);
        pl_write_bool(out, "ready", branch->open);
        pl_write_text(out, "role", estate_role_names[offer->role]);
        pl_write_int(out, "staff", branch->staff);
        pl_write_number(out, "effectiveness", estate_effectiveness_now(&content->settings, branch));
        pl_write_number(out, "energy", branch->energy);
        pl_write_int(out, "served", branch->served);
        pl_end_object(out);
    }
    pl_end_object(out);
}

static void describe_works(const estate_content *content, const estate_holding *holding,
                           pl_writer *out) {
    const estate_building *building = holding->building;
    pl_begin_array(out, "upgrades");
    for (int offer = -1; offer < building->offers.count; offer++) {
        estate_set set = offer < 0 ? holding->upgrades : holding->branches[offer].upgrades;
        for (; set; set &= set - 1) {
            estate_work work = {ESTATE_UPGRADE, offer, __builtin_ctzll(set)};
            pl_write_text(out, NULL, estate_work_class(content, building, work, out->buf.arena));
        }
    }
    pl_end_array(out);
    pl_begin_array(out, "works");
    for (int i = 0; i < holding->works.count; i++) {
        estate_work work = holding->works.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", PL_NAMES("build", "expand", "upgrade")[work.kind]);
        pl_write_text(out, "class", estate_work_class(content, building, work, out->buf.arena));
        pl_write_int(out, "daysLeft", work.days_left);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void describe_holding(const estate_state *state, int index, pl_writer *out) {
    const estate_holding *holding = &state->holdings[index];
    pl_begin_object(out, NULL);
    pl_write_int(out, "index", index + 1);
    pl_write_text(out, "id", holding->building->id);
    pl_write_int(out, "inSlots", holding->used.in);
    pl_write_int(out, "exSlots", holding->used.ex);
    pl_write_int(out, "fame", holding->fame);
    pl_write_int(out, "rep", holding->rep);
    pl_write_int(out, "dirt", holding->dirt);
    pl_write_int(out, "threat", holding->threat);
    pl_write_int(out, "rooms", holding->beds);
    pl_write_int(out, "clients", holding->visits.came);
    pl_write_int(out, "served", holding->visits.served);
    pl_write_bool(out, "steward", holding->steward);
    describe_businesses(state->content, holding, out);
    describe_works(state->content, holding, out);
    pl_begin_array(out, "adverts");
    for (estate_set set = holding->adverts; set; set &= set - 1)
        pl_write_text(
            out, NULL,
            estate_advert_at(state->content, holding->building, __builtin_ctzll(set))->name);
    pl_end_array(out);
    if (holding->store) describe_stock(state->content, "inventory", holding->store, out);
    pl_end_object(out);
}

static void describe_room(const estate_state *state, pl_writer *out) {
    const estate_room *room = estate_room_now(state);
    const estate_holding *home = room ? &state->holdings[state->home] : NULL;
    pl_write_text(out, "section",
                  room ? home->building->sections.items[state->section].key.name : NULL);
    pl_begin_array(out, "objects");
    for (int i = 0; room && i < room->objects.count; i++)
        if (estate_object_shows(home, &room->objects.items[i]))
            pl_write_text(out, NULL, room->objects.items[i].name);
    pl_end_array(out);
}

void estate_describe(const void *any, pl_writer *out) {
    const estate_state *state = any;
    pl_write_int(out, "day", state->day);
    pl_write_int(out, "gold", state->gold);
    pl_write_int(out, "netWorth", estate_net_worth(state));
    pl_write_number(out, "goal", state->content->settings.goal.net_worth);
    pl_write_int(out, "daysInDebt", state->days_in_debt);
    pl_write_number(out, "energy", state->energy);
    describe_stock(state->content, "materials", state->stock, out);
    if (state->home >= 0)
        pl_write_int(out, "home", state->home + 1);
    else
        pl_write_null(out, "home");
    describe_room(state, out);
    pl_begin_array(out, "buildings");
    for (int i = 0; i < state->content->buildings.count; i++)
        if (state->holdings[i].owned) describe_holding(state, i, out);
    pl_end_array(out);
    estate_ledger total = estate_yesterday(state);
    pl_begin_object(out, "report");
    pl_write_int(out, "opening", state->last_dawn_gold);
    pl_begin_object(out, "lines");
    for (int line = 0; line < (state->content->story.size ? ESTATE_LINES : ESTATE_STORY); line++)
        pl_write_int(out, estate_line_names[line], total.lines[line]);
    pl_end_object(out);
    pl_write_int(out, "closing", state->dawn_gold);
    pl_end_object(out);
    pl_story_describe(&state->story, out);
}
