#include "kits/estate/rules/works.h"

#include "kits/estate/rules/market.h"

#include <math.h>

#define MAX_FACTOR 1e6 // keeps a product of many modifiers finite

static const estate_upgrade *upgrade_of(const estate_content *content,
                                        const estate_building *building, estate_work work) {
    pl_ints list = estate_upgrades_of(building, work.offer);
    return &content->upgrades.items[list.items[work.upgrade]];
}

estate_quote estate_quote_for(const estate_content *content, const estate_building *building,
                              estate_work work) {
    estate_quote quote;
    estate_cost cost;
    if (work.kind == ESTATE_UPGRADE) {
        const estate_upgrade *upgrade = upgrade_of(content, building, work);
        quote = (estate_quote){upgrade->name, upgrade->picture, upgrade->desc, upgrade};
        cost = upgrade->cost;
    } else {
        const estate_business *offer = &building->offers.items[work.offer];
        quote = (estate_quote){offer->name, offer->picture, offer->desc};
        cost = work.kind == ESTATE_OPENING ? offer->cost : offer->expansion;
    }
    quote.slots = (estate_slots){cost.in_slots, cost.ex_slots};
    if (work.kind == ESTATE_OPENING) {
        const estate_business *offer = &building->offers.items[work.offer];
        cost.gold = estate_opening_gold(offer);
        quote.slots = estate_business_slots(offer, offer->capacity);
    }
    quote.gold = estate_gold(cost.gold * estate_multiplier(building));
    quote.materials = cost.materials;
    quote.days = cost.duration.items[0];
    quote.penalty = cost.duration.items[1];
    return quote;
}

int64_t estate_units(const estate_building *building, const pl_amount *material) {
    return (int64_t)ceil(material->value * estate_multiplier(building) - 1e-6);
}

int64_t estate_work_value(const estate_content *content, const estate_building *building,
                          estate_work work) {
    estate_quote quote = estate_quote_for(content, building, work);
    int64_t value = quote.gold;
    for (int i = 0; i < quote.materials.count; i++) {
        const pl_amount *material = &quote.materials.items[i];
        value = estate_gold_sum(value, estate_units(building, material) *
                                           estate_selling_price(content, material->key.index));
    }
    return value;
}

double estate_work_outlay(const estate_content *content, const estate_building *building,
                          estate_work work) {
    estate_quote quote = estate_quote_for(content, building, work);
    return (double)quote.gold +
           estate_multiplier(building) * estate_outlay(content, 0, quote.materials);
}

int64_t estate_shortfall(const estate_state *state, const estate_holding *holding,
                         const pl_amount *material) {
    int index = material->key.index;
    int64_t at_hand = state->stock[index] + (holding->store ? holding->store[index] : 0);
    return PL_MAX(0, estate_units(holding->building, material) - at_hand);
}

bool estate_fits(const estate_holding *holding, estate_slots slots) {
    return holding->used.in + slots.in <= holding->building->in_slots &&
           holding->used.ex + slots.ex <= holding->building->ex_slots;
}

int estate_find_work(const estate_holding *holding, estate_work work) {
    for (int i = 0; i < holding->works.count; i++) {
        const estate_work *other = &holding->works.items[i];
        if (other->kind == work.kind && other->offer == work.offer &&
            other->upgrade == work.upgrade)
            return i;
    }
    return -1;
}

bool estate_is_built(const estate_holding *holding, estate_work work) {
    if (work.kind == ESTATE_EXPANSION) return false;
    if (work.offer < 0) return estate_has(holding->upgrades, work.upgrade);
    const estate_branch *branch = &holding->branches[work.offer];
    return work.kind == ESTATE_OPENING ? branch->open : estate_has(branch->upgrades, work.upgrade);
}

// Of the business's upgrades, or with an offer of -1 the building's, and their works under way.
static int64_t additions_value(const estate_content *content, const estate_holding *holding,
                               int offer) {
    int64_t value = 0;
    estate_set set = offer < 0 ? holding->upgrades : holding->branches[offer].upgrades;
    for (; set; set &= set - 1) {
        estate_work work = {ESTATE_UPGRADE, offer, __builtin_ctzll(set)};
        value = estate_gold_sum(value, estate_work_value(content, holding->building, work));
    }
    for (int i = 0; i < holding->works.count; i++) {
        estate_work work = holding->works.items[i];
        if (work.offer == offer)
            value = estate_gold_sum(value, estate_work_value(content, holding->building, work));
    }
    return value;
}

int64_t estate_branch_value(const estate_content *content, const estate_holding *holding,
                            int offer) {
    const estate_building *building = holding->building;
    const estate_branch *branch = &holding->branches[offer];
    double value = (double)additions_value(content, holding, offer);
    int added = branch->capacity - building->offers.items[offer].capacity;
    if (branch->open && !branch->came_with)
        value += (double)estate_work_value(content, building, (estate_work){ESTATE_OPENING, offer});
    if (added > 0)
        value += added * (double)estate_work_value(content, building,
                                                   (estate_work){ESTATE_EXPANSION, offer});
    return estate_gold(value);
}

// Counts a set of upgrades into the holding's slots and modifiers, and gives their effectiveness.
static double count_upgrades(const estate_content *content, estate_holding *holding, int offer,
                             estate_set set) {
    double effectiveness = 0;
    for (; set; set &= set - 1) {
        const estate_upgrade *upgrade = upgrade_of(
            content, holding->building, (estate_work){ESTATE_UPGRADE, offer, __builtin_ctzll(set)});
        holding->used.in += upgrade->cost.in_slots;
        holding->used.ex += upgrade->cost.ex_slots;
        holding->client_flow = PL_MIN(holding->client_flow * upgrade->client_flow, MAX_FACTOR);
        holding->rest = PL_CLAMP(holding->rest * upgrade->daily_modifier, -MAX_FACTOR, MAX_FACTOR);
        effectiveness += upgrade->effectiveness;
    }
    return effectiveness;
}

static void count_works(const estate_content *content, estate_holding *holding) {
    for (int i = 0; i < holding->works.count; i++) {
        estate_work work = holding->works.items[i];
        estate_quote quote = estate_quote_for(content, holding->building, work);
        holding->used.in += quote.slots.in;
        holding->used.ex += quote.slots.ex;
        bool everywhere = work.offer < 0 || work.kind == ESTATE_OPENING;
        for (int j = 0; j < holding->building->offers.count; j++)
            if (everywhere || j == work.offer) holding->branches[j].penalty += quote.penalty;
    }
}

void estate_refresh(const estate_content *content, estate_holding *holding) {
    const estate_building *building = holding->building;
    holding->used = (estate_slots){0};
    holding->places = 0;
    holding->beds = building->rooms;
    holding->client_flow = 1;
    holding->rest = building->daily_modifier;
    holding->paid = estate_gold_sum(holding->gift ? 0 : estate_gold(building->price),
                                    additions_value(content, holding, -1));
    double bonus = count_upgrades(content, holding, -1, holding->upgrades);
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        estate_branch *branch = &holding->branches[i];
        branch->penalty = 0;
        if (branch->open || holding->works.count > 0)
            holding->paid =
                estate_gold_sum(holding->paid, estate_branch_value(content, holding, i));
        if (!branch->open) continue;
        branch->bonus = bonus + count_upgrades(content, holding, i, branch->upgrades);
        estate_slots slots = estate_business_slots(offer, branch->capacity);
        holding->used.in += slots.in;
        holding->used.ex += slots.ex;
        if (offer->role == ESTATE_SERVE) holding->places += branch->capacity;
        if (offer->role == ESTATE_LODGE) holding->beds += branch->capacity;
    }
    count_works(content, holding);
}

void estate_finish_work(const estate_content *content, estate_holding *holding, estate_work work) {
    if (work.offer < 0) {
        holding->upgrades |= ESTATE_BIT(work.upgrade);
        return;
    }
    estate_branch *branch = &holding->branches[work.offer];
    switch (work.kind) {
    case ESTATE_OPENING:
        branch->open = true;
        branch->capacity = holding->building->offers.items[work.offer].capacity;
        branch->skill = content->settings.skill;
        branch->energy = 1;
        break;
    case ESTATE_EXPANSION: branch->capacity++; break;
    case ESTATE_UPGRADE: branch->upgrades |= ESTATE_BIT(work.upgrade); break;
    }
}

static int rank_of(estate_work work) {
    return (work.offer * 4 + (int)work.kind) * ESTATE_MAX_LISTED + work.upgrade;
}

// Works keep one order however they were begun, so a restored game goes on exactly alike.
void estate_add_work(pl_arena *arena, estate_holding *holding, estate_work work) {
    estate_work *place = PL_PUSH(arena, holding->works);
    for (; place > holding->works.items && rank_of(place[-1]) > rank_of(work); place--)
        *place = place[-1];
    *place = work;
}

void estate_drop_work(estate_holding *holding, int index) {
    holding->works.count--;
    for (int i = index; i < holding->works.count; i++)
        holding->works.items[i] = holding->works.items[i + 1];
}

void estate_tear_down(estate_holding *holding, estate_work work) {
    if (work.kind == ESTATE_UPGRADE) {
        estate_set *built =
            work.offer < 0 ? &holding->upgrades : &holding->branches[work.offer].upgrades;
        *built &= ~ESTATE_BIT(work.upgrade);
        return;
    }
    holding->branches[work.offer] = (estate_branch){0};
    for (int i = holding->works.count - 1; i >= 0; i--)
        if (holding->works.items[i].offer == work.offer) estate_drop_work(holding, i);
}

void estate_announce_work(estate_state *state, int building, estate_work work) {
    static const estate_news_kind kinds[] = {ESTATE_NEWS_OPENED, ESTATE_NEWS_EXPANDED,
                                             ESTATE_NEWS_UPGRADED};
    const estate_building *site = state->holdings[building].building;
    estate_news *news = estate_add_news(state, kinds[work.kind], building);
    if (work.kind == ESTATE_UPGRADE) {
        news->upgrade = estate_upgrades_of(site, work.offer).items[work.upgrade];
    } else {
        news->business = site->offers.items[work.offer].base;
    }
}
