// Why an order cannot be carried out, in words for the player.
#include "kits/estate/rules/orders.h"

#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/wording.h"
#include "kits/estate/rules/works.h"

// Bots ask often, and do not read the reason.
#define REFUSE(...) (words ? PL_SAY(*words, __VA_ARGS__) : "")

static const char *slots_refusal(const estate_holding *holding, const estate_quote *quote,
                                 const pl_words *words) {
    if (estate_fits(holding, quote->slots)) return NULL;
    const estate_building *building = holding->building;
    int64_t free_in = building->in_slots - holding->used.in;
    bool indoors = quote->slots.in > free_in;
    int64_t free = indoors ? free_in : building->ex_slots - holding->used.ex;
    return REFUSE(
        indoors ? SAY_REFUSE_INDOORS : SAY_REFUSE_OUTDOORS,
        estate_count(*words, (double)(indoors ? quote->slots.in : quote->slots.ex)),
        {"name", building->name},
        {"free", free > 0 ? pl_say_whole(*words, free) : PL_SAY(*words, SAY_REFUSE_NONE_FREE)});
}

static const char *business_obstacle(const estate_holding *holding, estate_work work,
                                     const pl_words *words) {
    const estate_business *offer = &holding->building->offers.items[work.offer];
    const estate_branch *branch = &holding->branches[work.offer];
    if (work.kind == ESTATE_OPENING)
        return offer->allowed ? NULL : REFUSE(SAY_REFUSE_NOT_HERE, {"name", offer->name});
    if (estate_find_work(holding, (estate_work){ESTATE_OPENING, work.offer}) >= 0)
        return REFUSE(SAY_REFUSE_UNFINISHED, {"name", offer->name});
    if (!branch->open) return REFUSE(SAY_REFUSE_BUILD_FIRST, {"name", offer->name});
    if (work.kind == ESTATE_UPGRADE) return NULL;
    if (!offer->expands) return REFUSE(SAY_REFUSE_FIXED_SIZE, {"name", offer->name});
    if (branch->capacity >= ESTATE_MAX_CAPACITY)
        return REFUSE(SAY_REFUSE_FULL_SIZE, {"name", offer->name});
    return NULL;
}

const char *estate_work_obstacle(const estate_content *content, const estate_holding *holding,
                                 estate_work work, const pl_words *words) {
    estate_quote quote = estate_quote_for(content, holding->building, work);
    if (estate_is_built(holding, work)) return REFUSE(SAY_REFUSE_BUILT, {"name", quote.name});
    if (estate_find_work(holding, work) >= 0)
        return work.kind == ESTATE_EXPANSION ? REFUSE(SAY_REFUSE_EXPANDING, {"name", quote.name})
                                             : REFUSE(SAY_REFUSE_BEGUN, {"name", quote.name});
    const char *obstacle = work.offer < 0 ? NULL : business_obstacle(holding, work, words);
    return obstacle ? obstacle : slots_refusal(holding, &quote, words);
}

static const char *materials_refusal(const estate_state *state, const estate_holding *holding,
                                     estate_work work, const pl_words *words) {
    pl_amounts materials = estate_quote_for(state->content, holding->building, work).materials;
    pl_texts lacking = {0};
    for (int i = 0; i < materials.count; i++) {
        int64_t units = estate_shortfall(state, holding, &materials.items[i]);
        if (units == 0) continue;
        if (!words) return "";
        *PL_PUSH(words->arena, lacking) =
            PL_SAY(*words, SAY_REFUSE_LACKING, estate_count(*words, (double)units),
                   {"name", state->content->materials.items[materials.items[i].key.index].name});
    }
    if (lacking.count == 0) return NULL;
    return REFUSE(SAY_REFUSE_MATERIALS,
                  {"list", pl_say_list(*words, lacking.items, lacking.count)});
}

static const char *trade_refusal(const estate_state *state, const estate_order *order,
                                 const pl_words *words) {
    const int64_t *stock = state->stock;
    if (order->building >= 0) stock = state->holdings[order->building].store;
    if (!stock)
        return REFUSE(SAY_REFUSE_NO_INVENTORY,
                      {"name", state->holdings[order->building].building->name});
    const char *name = state->content->materials.items[order->item].name;
    int64_t held = stock[order->item];
    if (order->amount == 0) return REFUSE(SAY_REFUSE_NO_AMOUNT);
    if (held + order->amount > ESTATE_MAX_UNITS)
        return REFUSE(SAY_REFUSE_STOCK_FULL, {"name", name});
    if (held + order->amount >= 0) return NULL;
    return held
               ? REFUSE(SAY_REFUSE_LITTLE_STOCK, estate_count(*words, (double)held), {"name", name})
               : REFUSE(SAY_REFUSE_NO_STOCK, {"name", name});
}

static const char *hire_refusal(const estate_holding *holding, const estate_order *order,
                                const pl_words *words) {
    const estate_business *offer = &holding->building->offers.items[order->item];
    const estate_branch *branch = &holding->branches[order->item];
    if (!branch->open && estate_find_work(holding, (estate_work){ESTATE_OPENING, order->item}) < 0)
        return REFUSE(SAY_REFUSE_BUILD_FIRST, {"name", offer->name});
    if (order->amount < 0) return REFUSE(SAY_REFUSE_NOBODY, {"name", offer->name});
    int most = estate_max_staff(offer, branch);
    if (order->amount <= most) return NULL;
    if (offer->role == ESTATE_LODGE)
        return REFUSE(SAY_REFUSE_NO_STAFF_NEEDED, {"name", offer->name});
    return REFUSE(offer->expands ? SAY_REFUSE_EXPAND_TO_HIRE : SAY_REFUSE_STAFF_FULL,
                  {"name", offer->name}, {"n", .number = most});
}

static const char *removal_refusal(const estate_state *state, const estate_order *order,
                                   const pl_words *words) {
    const estate_holding *holding = &state->holdings[order->building];
    const char *name = estate_quote_for(state->content, holding->building, order->work).name;
    bool under_way = estate_find_work(holding, order->work) >= 0;
    if (order->kind == ESTATE_CANCEL)
        return under_way ? NULL : REFUSE(SAY_REFUSE_NO_WORK, {"name", name});
    if (under_way) return REFUSE(SAY_REFUSE_CANCEL_INSTEAD, {"name", name});
    return estate_is_built(holding, order->work)
               ? NULL
               : REFUSE(SAY_REFUSE_NOT_BUILT, {"site", holding->building->name}, {"name", name});
}

static const char *holding_refusal(const estate_state *state, const estate_order *order,
                                   const pl_words *words) {
    const estate_holding *holding = &state->holdings[order->building];
    const estate_building *building = holding->building;
    if (order->kind == ESTATE_BUY)
        return holding->owned ? REFUSE(SAY_REFUSE_OWNED, {"name", building->name}) : NULL;
    if (!holding->owned) return REFUSE(SAY_REFUSE_NOT_OWNED, {"name", building->name});
    switch (order->kind) {
    case ESTATE_SELL:
        if (order->building != state->home) return NULL;
        return REFUSE(SAY_REFUSE_LIVED_IN, {"name", building->name});
    case ESTATE_TRADE: return trade_refusal(state, order, words);
    case ESTATE_BEGIN: {
        const char *obstacle = estate_work_obstacle(state->content, holding, order->work, words);
        return obstacle ? obstacle : materials_refusal(state, holding, order->work, words);
    }
    case ESTATE_CANCEL:
    case ESTATE_DEMOLISH: return removal_refusal(state, order, words);
    case ESTATE_ADVERTISE:
        if (estate_has(holding->adverts, order->item) != (order->amount != 0)) return NULL;
        return REFUSE(order->amount ? SAY_REFUSE_RUNNING : SAY_REFUSE_NOT_RUNNING,
                      {"name", estate_advert_at(state->content, building, order->item)->name});
    case ESTATE_HIRE: return hire_refusal(holding, order, words);
    case ESTATE_CLEAN_UP:
        return holding->dirt > 0 ? NULL : REFUSE(SAY_REFUSE_SPOTLESS, {"name", building->name});
    case ESTATE_GO_HOME:
        if (building->bedroom >= 0 || building->rooms > 0 || order->building == state->home)
            return NULL;
        return REFUSE(SAY_REFUSE_NO_ROOMS, {"name", building->name});
    default: return NULL;
    }
}

const char *estate_refusal(const estate_state *state, const estate_order *order,
                           const pl_words *words) {
    const char *refusal = order->building < 0 ? trade_refusal(state, order, words)
                                              : holding_refusal(state, order, words);
    if (refusal) return refusal;
    int64_t price = estate_order_price(state, order);
    if (price <= 0 || price <= state->gold) return NULL;
    return REFUSE(SAY_REFUSE_PRICE, {"price", estate_money(*words, (double)price)},
                  estate_count(*words, (double)state->gold));
}
