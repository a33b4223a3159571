// Why an order cannot be carried out, in words for the player.
#include "kits/estate/rules/orders.h"

#include "engine/words.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#define REFUSE(...) (arena ? pl_format(arena, __VA_ARGS__) : "")

static const char *slots_refusal(const estate_holding *holding, const estate_quote *quote,
                                 pl_arena *arena) {
    if (estate_fits(holding, quote->slots)) return NULL;
    const estate_building *building = holding->building;
    int64_t free_in = building->in_slots - holding->used.in;
    bool indoors = quote->slots.in > free_in;
    int64_t free = indoors ? free_in : building->ex_slots - holding->used.ex;
    return REFUSE("It needs %s, and %s has %s free.",
                  indoors ? pl_words_count(arena, quote->slots.in, "indoor slot", "indoor slots")
                          : pl_words_count(arena, quote->slots.ex, "outdoor slot", "outdoor slots"),
                  building->name, free > 0 ? pl_words_whole(arena, free) : "none");
}

static const char *business_obstacle(const estate_holding *holding, estate_work work,
                                     pl_arena *arena) {
    const estate_business *offer = &holding->building->offers.items[work.offer];
    const estate_branch *branch = &holding->branches[work.offer];
    if (work.kind == ESTATE_OPENING)
        return offer->allowed ? NULL : REFUSE("%s cannot be built here.", offer->name);
    if (estate_find_work(holding, (estate_work){ESTATE_OPENING, work.offer}) >= 0)
        return REFUSE("%s is still being built.", offer->name);
    if (!branch->open) return REFUSE("Build %s first.", offer->name);
    if (work.kind == ESTATE_UPGRADE) return NULL;
    if (!offer->expands) return REFUSE("%s cannot be expanded.", offer->name);
    if (branch->capacity >= ESTATE_MAX_CAPACITY)
        return REFUSE("%s is as large as a business can be.", offer->name);
    return NULL;
}

const char *estate_work_obstacle(const estate_content *content, const estate_holding *holding,
                                 estate_work work, pl_arena *arena) {
    estate_quote quote = estate_quote_for(content, holding->building, work);
    if (estate_is_built(holding, work)) return REFUSE("%s is built already.", quote.name);
    if (estate_find_work(holding, work) >= 0)
        return work.kind == ESTATE_EXPANSION
                   ? REFUSE("%s is being expanded already: one place at a time.", quote.name)
                   : REFUSE("%s is being built already.", quote.name);
    const char *obstacle = work.offer < 0 ? NULL : business_obstacle(holding, work, arena);
    return obstacle ? obstacle : slots_refusal(holding, &quote, arena);
}

static const char *materials_refusal(const estate_state *state, const estate_holding *holding,
                                     estate_work work, pl_arena *arena) {
    pl_amounts materials = estate_quote_for(state->content, holding->building, work).materials;
    pl_texts lacking = {0};
    for (int i = 0; i < materials.count; i++) {
        int64_t units = estate_shortfall(state, holding, &materials.items[i]);
        if (units == 0) continue;
        if (!arena) return "";
        *PL_PUSH(arena, lacking) = pl_format(arena, "%s more %s", pl_words_whole(arena, units),
                                             materials.items[i].key.name);
    }
    if (lacking.count == 0) return NULL;
    return REFUSE("It needs %s from the market.",
                  pl_words_list(arena, lacking.items, lacking.count));
}

static const char *trade_refusal(const estate_state *state, const estate_order *order,
                                 pl_arena *arena) {
    const int64_t *stock = state->stock;
    if (order->building >= 0) stock = state->holdings[order->building].store;
    if (!stock)
        return REFUSE("%s has no inventory of its own.",
                      state->holdings[order->building].building->name);
    const char *name = state->content->materials.items[order->item].name;
    int64_t held = stock[order->item];
    if (order->amount == 0) return "Name an amount to buy, or one below 0 to sell.";
    if (held + order->amount > ESTATE_MAX_UNITS)
        return REFUSE("There is no room for more %s.", name);
    if (held + order->amount >= 0) return NULL;
    return held ? REFUSE("There is only %s %s to sell.", pl_words_whole(arena, held), name)
                : REFUSE("There is no %s to sell.", name);
}

static const char *hire_refusal(const estate_holding *holding, const estate_order *order,
                                pl_arena *arena) {
    const estate_business *offer = &holding->building->offers.items[order->item];
    const estate_branch *branch = &holding->branches[order->item];
    if (!branch->open && estate_find_work(holding, (estate_work){ESTATE_OPENING, order->item}) < 0)
        return REFUSE("Build %s first.", offer->name);
    if (order->amount < 0) return REFUSE("Nobody works at %s.", offer->name);
    int most = estate_most_staff(offer, branch);
    if (order->amount <= most) return NULL;
    if (offer->role == ESTATE_LODGE) return REFUSE("%s needs no workers.", offer->name);
    return REFUSE("%s has work for %s at most.%s", offer->name,
                  pl_words_count(arena, most, "worker", "workers"),
                  offer->expands ? " Expand it to hire more." : "");
}

static const char *removal_refusal(const estate_state *state, const estate_order *order,
                                   pl_arena *arena) {
    const estate_holding *holding = &state->holdings[order->building];
    const char *name = estate_quote_for(state->content, holding->building, order->work).name;
    bool under_way = estate_find_work(holding, order->work) >= 0;
    if (order->kind == ESTATE_CANCEL)
        return under_way ? NULL : REFUSE("No work on %s is under way.", name);
    if (under_way) return REFUSE("%s is still being built: cancel the work instead.", name);
    return estate_is_built(holding, order->work)
               ? NULL
               : REFUSE("%s has no %s.", holding->building->name, name);
}

static const char *holding_refusal(const estate_state *state, const estate_order *order,
                                   pl_arena *arena) {
    const estate_holding *holding = &state->holdings[order->building];
    const estate_building *building = holding->building;
    if (order->kind == ESTATE_BUY)
        return holding->owned ? REFUSE("You own %s already.", building->name) : NULL;
    if (!holding->owned) return REFUSE("You do not own %s.", building->name);
    switch (order->kind) {
    case ESTATE_SELL:
        if (order->building != state->home) return NULL;
        return REFUSE("You live in %s. Move to another home before you sell it.", building->name);
    case ESTATE_TRADE: return trade_refusal(state, order, arena);
    case ESTATE_BEGIN: {
        const char *obstacle = estate_work_obstacle(state->content, holding, order->work, arena);
        return obstacle ? obstacle : materials_refusal(state, holding, order->work, arena);
    }
    case ESTATE_CANCEL:
    case ESTATE_DEMOLISH: return removal_refusal(state, order, arena);
    case ESTATE_ADVERTISE:
        if (estate_has(holding->adverts, order->item) != (order->amount != 0)) return NULL;
        return REFUSE("%s is %s.", estate_advert_at(state->content, building, order->item)->name,
                      order->amount ? "running already" : "not running");
    case ESTATE_HIRE: return hire_refusal(holding, order, arena);
    case ESTATE_SCRUB: return holding->dirt > 0 ? NULL : REFUSE("%s is spotless.", building->name);
    case ESTATE_GO_HOME:
        if (building->bedroom >= 0 || building->rooms > 0 || order->building == state->home)
            return NULL;
        return REFUSE("%s has no rooms to live in.", building->name);
    default: return NULL;
    }
}

const char *estate_refusal(const estate_state *state, const estate_order *order, pl_arena *arena) {
    const char *refusal = order->building < 0 ? trade_refusal(state, order, arena)
                                              : holding_refusal(state, order, arena);
    if (refusal) return refusal;
    int64_t price = estate_order_price(state, order);
    if (price <= 0 || price <= state->gold) return NULL;
    return REFUSE("It costs %s gold, and you have %s.", pl_words_whole(arena, price),
                  pl_words_whole(arena, state->gold));
}
