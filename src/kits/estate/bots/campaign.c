#include "kits/estate/bots/campaign.h"

#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/works.h"

#include <inttypes.h>

enum { CASUAL_TRIES = 4 };

static int purchase_of_order(const estate_content *content, const estate_order *order) {
    if (order->kind == ESTATE_BUY) return order->building;
    if (order->kind == ESTATE_TRADE) return -1;
    const estate_building *building = &content->buildings.items[order->building];
    if (order->kind == ESTATE_BEGIN) return estate_purchase_of(content, building, order->work);
    if (order->kind != ESTATE_ADVERTISE) return -1;
    return estate_purchase(content, ESTATE_AN_ADVERT, building->adverts.items[order->item]);
}

bool estate_try_order(const estate_player *player, estate_order order) {
    estate_state *state = player->state;
    if (estate_refusal(state, &order, NULL)) return false;
    pl_buf *script = player->campaign->script;
    if (script) pl_buf_format(script, "%s\n", estate_order_line(state, &order, state->arena));
    int purchase = player->campaign->bought ? purchase_of_order(state->content, &order) : -1;
    if (purchase >= 0) player->campaign->bought[purchase] = true;
    if (order.kind == ESTATE_BUY || order.kind == ESTATE_BEGIN)
        player->campaign->last_purchase = state->day;
    estate_carry_out(state, &order);
    return true;
}

bool estate_try_work(const estate_player *player, int building, estate_work work) {
    const estate_state *state = player->state;
    const estate_holding *holding = &state->holdings[building];
    if (estate_work_obstacle(state->content, holding, work, NULL) ||
        estate_price_with_supplies(state, building, work) > state->gold)
        return false;
    pl_amounts materials = estate_quote_for(state->content, holding->building, work).materials;
    for (int i = 0; i < materials.count; i++)
        estate_try_order(player, estate_supply_order(state, building, &materials.items[i]));
    return estate_try_order(player, (estate_order){ESTATE_BEGIN, building, .work = work});
}

void estate_keep_house(const estate_player *player, int building) {
    const estate_holding *holding = &player->state->holdings[building];
    const estate_state *state = player->state;
    if (estate_wants_cleaning(state, holding)) {
        estate_order cleaning = estate_cleaning_order(state, building);
        // A home that earns nothing is cleaned only out of plenty.
        int64_t price = estate_order_price(state, &cleaning) * (holding->places > 0 ? 1 : 3);
        if (price + estate_upkeep_due(state) <= state->gold) estate_try_order(player, cleaning);
    }
    estate_outlook outlook;
    estate_look_at_today(player->state, holding, &outlook);
    for (int i = 0; i < holding->building->offers.count; i++)
        if (holding->branches[i].open && holding->branches[i].staff != outlook.staff[i])
            estate_try_order(player, (estate_order){ESTATE_HIRE, building, i, outlook.staff[i]});
}

static void buy_on_a_whim(const estate_player *player, int index, pl_random *random) {
    const estate_holding *holding = &player->state->holdings[index];
    const estate_building *building = holding->building;
    int offer = pl_random_below(random, building->offers.count + 1) - 1;
    int upgrades = estate_upgrades_of(building, offer).count;
    int whim = pl_random_below(random, 8);
    if (whim == 0 && building->adverts.count > 0 && holding->places > 0) {
        int advert = pl_random_below(random, building->adverts.count);
        bool losing = estate_profit(&holding->yesterday) < 0;
        estate_try_order(player, (estate_order){ESTATE_ADVERTISE, index, advert,
                                                !(losing && estate_has(holding->adverts, advert))});
    } else if (whim == 1 && upgrades > 0) {
        estate_try_work(player, index,
                        (estate_work){ESTATE_UPGRADE, offer, pl_random_below(random, upgrades)});
    } else if (offer >= 0) {
        bool open = holding->branches[offer].open;
        if (building->offers.items[offer].role == ESTATE_SERVE || whim == 2)
            estate_try_work(player, index,
                            (estate_work){open ? ESTATE_EXPANSION : ESTATE_OPENING, offer});
    }
}

// Staffs its buildings well, but buys whatever catches its eye.
static void casual_day(const estate_player *player, pl_random *random) {
    const estate_state *state = player->state;
    int count = state->content->buildings.count;
    for (int i = 0; i < CASUAL_TRIES; i++) {
        int index = pl_random_below(random, count);
        const estate_holding *holding = &state->holdings[index];
        if (!holding->owned && 1.3 * holding->building->price < (double)state->gold)
            estate_try_order(player, (estate_order){ESTATE_BUY, index});
    }
    for (int i = 0; i < count; i++) {
        if (!state->holdings[i].owned) continue;
        buy_on_a_whim(player, i, random);
        estate_keep_house(player, i);
    }
}

void estate_play_campaign(pl_arena *arena, const estate_content *content,
                          estate_campaign *campaign) {
    estate_state *state = estate_start(arena, content, campaign->seed);
    estate_player player = {state, campaign};
    estate_planner *planner =
        campaign->bot == ESTATE_PLANNER ? estate_new_planner(arena, &player) : NULL;
    pl_random whims = pl_random_from(campaign->seed, 1);
    if (campaign->script) pl_buf_format(campaign->script, "seed %" PRIu64 "\n", campaign->seed);
    if (campaign->worth) campaign->worth[0] = (double)state->gold;
    while (state->status == PL_PLAYING && state->day <= campaign->max_days) {
        if (campaign->bot != ESTATE_IDLER) estate_answer_events(&player, planner ? NULL : &whims);
        if (planner) estate_planner_day(planner);
        if (campaign->bot == ESTATE_CASUAL) casual_day(&player, &whims);
        if (campaign->script) pl_buf_text(campaign->script, "day\n");
        int day = state->day;
        if (day - campaign->last_purchase > campaign->dull_days) {
            campaign->dull_from = campaign->last_purchase + 1;
            campaign->dull_days = day - campaign->last_purchase;
            campaign->dull_gold = state->gold;
        }
        estate_end_day(state);
        if (campaign->worth)
            campaign->worth[day] = (double)state->records[day % ESTATE_DAYS_KEPT].worth;
    }
    campaign->status = state->status;
    campaign->days = state->day - 1;
    campaign->final_worth = estate_net_worth(state);
}
