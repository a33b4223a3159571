// What orders cost and do.
#include "kits/estate/rules/orders.h"

#include "kits/estate/rules/market.h"
#include "kits/estate/rules/story.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#include <inttypes.h>

static int64_t trade_price(const estate_state *state, const estate_order *order) {
    int64_t each = order->amount < 0
                       ? estate_selling_price(state->content, order->item)
                       : estate_buying_price(state, order->item, order->building >= 0);
    return each * order->amount;
}

static int64_t dirt_removed(const estate_holding *holding, const estate_order *order) {
    return order->amount > 0 ? PL_MIN(order->amount, holding->dirt) : holding->dirt;
}

int64_t estate_upkeep_due(const estate_state *state) {
    double upkeep = 0;
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        for (estate_set set = holding->owned ? holding->adverts : 0; set; set &= set - 1)
            upkeep +=
                estate_advert_at(state->content, holding->building, __builtin_ctzll(set))->upkeep;
    }
    return estate_gold(upkeep);
}

estate_order estate_cleaning_order(const estate_state *state, int building) {
    const estate_holding *holding = &state->holdings[building];
    int dirt =
        estate_dirt_for(&state->content->settings, holding, state->gold - estate_upkeep_due(state));
    bool in_part = dirt > 0 && dirt < holding->dirt;
    return (estate_order){ESTATE_CLEAN_UP, building, .amount = in_part ? dirt : 0};
}

int64_t estate_order_price(const estate_state *state, const estate_order *order) {
    if (order->kind == ESTATE_TRADE) return trade_price(state, order);
    const estate_content *content = state->content;
    const estate_settings *settings = &content->settings;
    const estate_holding *holding = &state->holdings[order->building];
    const estate_building *building = holding->building;
    switch (order->kind) {
    case ESTATE_BUY: return estate_gold(building->price);
    case ESTATE_SELL: return -estate_share_of(holding->paid, settings->resale);
    case ESTATE_BEGIN: return estate_quote_for(content, building, order->work).gold;
    case ESTATE_CANCEL:
        return -estate_share_of(estate_work_value(content, building, order->work),
                                settings->resale);
    case ESTATE_DEMOLISH:
        return -estate_share_of(order->work.kind == ESTATE_OPENING
                                    ? estate_branch_value(content, holding, order->work.offer)
                                    : estate_work_value(content, building, order->work),
                                settings->salvage);
    case ESTATE_ADVERTISE:
        return order->amount * estate_advert_price(estate_advert_at(content, building, order->item),
                                                   holding, order->item);
    case ESTATE_CLEAN_UP:
        return estate_cleaning_price(settings, building, dirt_removed(holding, order));
    default: return 0;
    }
}

static void sell(estate_state *state, estate_holding *holding) {
    for (int i = 0; holding->store && i < state->content->materials.count; i++) {
        state->stock[i] = PL_MIN(state->stock[i] + holding->store[i], ESTATE_MAX_UNITS);
        holding->store[i] = 0;
    }
    holding->owned = false;
    holding->visits = (estate_visits){0};
}

static void begin_work(estate_state *state, int building, estate_work work) {
    estate_holding *holding = &state->holdings[building];
    estate_quote quote = estate_quote_for(state->content, holding->building, work);
    for (int i = 0; i < quote.materials.count; i++) {
        int material = quote.materials.items[i].key.index;
        int64_t units = estate_units(holding->building, &quote.materials.items[i]);
        int64_t own = holding->store ? PL_MIN(units, holding->store[material]) : 0;
        if (own > 0) holding->store[material] -= own;
        state->stock[material] -= units - own;
    }
    work.days_left = quote.days;
    if (quote.days > 0) {
        estate_add_work(state->arena, holding, work);
    } else {
        estate_finish_work(state->content, holding, work);
        estate_announce_work(state, building, work);
    }
}

static void change_works(estate_state *state, const estate_order *order) {
    estate_holding *holding = &state->holdings[order->building];
    if (order->kind == ESTATE_BEGIN)
        begin_work(state, order->building, order->work);
    else if (order->kind == ESTATE_DEMOLISH || order->work.kind == ESTATE_OPENING)
        estate_tear_down(holding, order->work);
    else
        estate_drop_work(holding, estate_find_work(holding, order->work));
    estate_refresh(state->content, holding);
}

void estate_carry_out(estate_state *state, const estate_order *order) {
    int64_t change = -estate_order_price(state, order);
    if (order->building < 0) {
        state->stock[order->item] += order->amount;
        estate_book(state, &state->today, ESTATE_MATERIALS, change);
        estate_review_story(state);
        return;
    }
    estate_holding *holding = &state->holdings[order->building];
    estate_line line = ESTATE_PROPERTY;
    switch (order->kind) {
    case ESTATE_BUY:
        estate_take_over(state, order->building, false);
        estate_add_news(state, ESTATE_NEWS_BOUGHT, order->building);
        break;
    case ESTATE_SELL:
        sell(state, holding);
        estate_add_news(state, ESTATE_NEWS_SOLD, order->building);
        break;
    case ESTATE_TRADE:
        holding->store[order->item] += order->amount;
        line = ESTATE_MATERIALS;
        break;
    case ESTATE_BEGIN:
    case ESTATE_CANCEL:
    case ESTATE_DEMOLISH:
        change_works(state, order);
        line = ESTATE_WORKS;
        break;
    case ESTATE_ADVERTISE:
        holding->adverts ^= ESTATE_BIT(order->item);
        holding->adverts_paid |= ESTATE_BIT(order->item);
        line = ESTATE_ADVERTS;
        break;
    case ESTATE_HIRE: holding->branches[order->item].staff = (int)order->amount; break;
    case ESTATE_CLEAN_UP:
        holding->dirt -= (int)dirt_removed(holding, order);
        line = ESTATE_CLEANING;
        break;
    case ESTATE_STEWARD: holding->steward = order->amount; break;
    case ESTATE_GO_HOME:
        state->home = order->building;
        state->section = holding->building->entry;
        break;
    }
    estate_book(state, &holding->today, line, change);
    estate_review_story(state);
}

const char *estate_work_class(const estate_content *content, const estate_building *building,
                              estate_work work, pl_arena *arena) {
    if (work.kind != ESTATE_UPGRADE) return building->offers.items[work.offer].class;
    const char *class = estate_quote_for(content, building, work).upgrade->class;
    if (work.offer < 0) return class;
    return pl_format(arena, "%s/%s", building->offers.items[work.offer].class, class);
}

const char *estate_order_line(const estate_state *state, const estate_order *order,
                              pl_arena *arena) {
    static const char *const verbs[] = {"buy",    "sell", "market", NULL,      "cancel", "demolish",
                                        "advert", "hire", "clean",  "steward", "home"};
    static const char *const work_verbs[] = {"build", "expand", "upgrade"};
    const estate_content *content = state->content;
    if (order->kind == ESTATE_TRADE) {
        const char *name = pl_command_quote(arena, content->materials.items[order->item].id);
        const char *where = order->building < 0 ? "" : pl_format(arena, " %d", order->building + 1);
        return pl_format(arena, "market %s %" PRId64 "%s", name, order->amount, where);
    }
    const estate_building *building = &content->buildings.items[order->building];
    const char *verb =
        order->kind == ESTATE_BEGIN ? work_verbs[order->work.kind] : verbs[order->kind];
    const char *name = NULL;
    const char *value = NULL;
    if (order->kind >= ESTATE_BEGIN && order->kind <= ESTATE_DEMOLISH)
        name = estate_work_class(content, building, order->work, arena);
    // A leading slash picks the building's upgrade over a business of the same class.
    if (name && order->work.offer < 0 && estate_find_offer(building, name) >= 0)
        name = pl_format(arena, "/%s", name);
    if (order->kind == ESTATE_ADVERTISE)
        name = estate_advert_at(content, building, order->item)->name;
    if (order->kind == ESTATE_ADVERTISE || order->kind == ESTATE_STEWARD)
        value = order->amount ? "on" : "off";
    if (order->kind == ESTATE_HIRE) name = building->offers.items[order->item].class;
    if (order->kind == ESTATE_HIRE || (order->kind == ESTATE_CLEAN_UP && order->amount > 0))
        value = pl_format(arena, "%" PRId64, order->amount);
    pl_buf line = {.arena = arena};
    pl_buf_format(&line, "%s %d", verb, order->building + 1);
    if (name) pl_buf_format(&line, " %s", pl_command_quote(arena, name));
    if (value) pl_buf_format(&line, " %s", value);
    return pl_buf_string(&line);
}

estate_order estate_supply_order(const estate_state *state, int building,
                                 const pl_amount *material) {
    const estate_holding *holding = &state->holdings[building];
    return (estate_order){ESTATE_TRADE, holding->building->inventory ? building : -1,
                          material->key.index, estate_shortfall(state, holding, material)};
}

int64_t estate_price_with_supplies(const estate_state *state, int building, estate_work work) {
    estate_quote quote = estate_quote_for(state->content, state->holdings[building].building, work);
    int64_t price = quote.gold;
    for (int i = 0; i < quote.materials.count; i++) {
        estate_order supply = estate_supply_order(state, building, &quote.materials.items[i]);
        price = estate_gold_sum(price, trade_price(state, &supply));
    }
    return price;
}
