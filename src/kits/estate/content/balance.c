// Each building is sketched with one business, at several sizes. The usual income is the least at
// which half of the buildings, and one of the cheapest, pay for themselves in a month. The starting
// gold opens the cheapest of those, and the goal is a part of what reinvesting in them would earn.
// Published games depend on these results, so a change to them is a change of rules.
#include "kits/estate/content/balance.h"

#include "kits/estate/rules/orders.h"
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#include <math.h>
#include <stdlib.h>

#define WAGE_IN_CLIENTS 1.6
#define CLEANING_IN_CLIENTS 0.06
#define FINE_IN_CLIENTS 4
#define GOAL_SHARE 0.8 // of the estimated earnings
#define LEAST_GAIN 3   // times the starting gold
enum {
    PAYBACK_DAYS = 30,
    OPENING_DAYS = 15, // before fame has grown and the works are done
    CAMPAIGN_DAYS = 105
};

typedef struct {
    double cost, profit;
    double mature_profit; // once fame has had time to grow
    double cushion;       // for upkeep and cleaning until it pays
} stage;

typedef struct {
    int building;
    stage first, best; // the cheapest that pays passably, and the one that pays soonest
} venture;
typedef PL_LIST_OF(venture) ventures;

static void fill_in_building(estate_content *content, const estate_building *building) {
    const estate_settings *settings = &content->settings;
    bool wage_given = estate_is_given(settings->json, "wage");
    for (int i = 0; i < building->offers.count; i++) {
        estate_business *offer = &building->offers.items[i];
        double usual = settings->income * content->businesses.items[offer->base].weight;
        if (!offer->income_given)
            offer->income = usual < 20 ? round(usual * 10) / 10 : round(usual);
        double income = offer->role == ESTATE_SERVE ? offer->income : settings->income;
        if (!offer->wage_given)
            offer->wage = wage_given ? settings->wage : PL_MAX(1, round(WAGE_IN_CLIENTS * income));
    }
}

static void set_income(estate_settings *settings, double income) {
    settings->income = income;
    if (!estate_is_given(settings->json, "cleaning_price"))
        settings->cleaning_price = CLEANING_IN_CLIENTS * income;
    if (!estate_is_given(settings->json, "steward_wage")) settings->steward_wage = income;
    if (!estate_is_given(settings->json, "fine")) settings->fine = FINE_IN_CLIENTS * income;
}

static bool pays_back(const stage *s, double days) {
    return s->profit > 0 && s->profit * days >= s->cost;
}

static bool pays_sooner(const stage *a, const stage *b) {
    return a->profit > 0 && (b->profit <= 0 || a->profit * b->cost > b->profit * a->cost);
}

static stage weigh(const estate_state *state, estate_holding *holding, double cost) {
    const estate_settings *settings = &state->content->settings;
    const estate_building *building = holding->building;
    stage s = {cost, estate_choose_adverts(state, holding, ~(estate_set)0, ESTATE_OUTLOOK_DAYS)};
    s.cushion = 0.5 * PL_MIN(building->max_dirt, 1000) * estate_cleaning_rate(settings, building);
    for (estate_set set = holding->adverts; set; set &= set - 1) {
        const estate_advert *advert =
            estate_advert_at(state->content, building, __builtin_ctzll(set));
        s.cost += advert->price;
        s.cushion += OPENING_DAYS * advert->upkeep;
    }
    estate_holding later = *holding;
    s.mature_profit = estate_choose_adverts(state, &later, ~(estate_set)0, CAMPAIGN_DAYS);
    return s;
}

static void try_offer(const estate_state *state, venture *v, int offer) {
    const estate_content *content = state->content;
    const estate_holding *holding = &state->holdings[v->building];
    estate_sketch sketch;
    estate_sketch_from(content, holding, &sketch);
    double cost = holding->owned ? 0 : holding->building->price;
    for (int added = sketch.branches[offer].open ? 0 : -1; added <= ESTATE_MAX_ADDED_PLACES;
         added++) {
        if (added >= 0 && (added < 8 || added % 4 == 0)) {
            stage s = weigh(state, &sketch.holding, cost);
            if (pays_sooner(&s, &v->best)) v->best = s;
            if (pays_back(&s, 2 * PAYBACK_DAYS) && (v->first.profit <= 0 || s.cost < v->first.cost))
                v->first = s;
        }
        estate_work work = {added < 0 ? ESTATE_OPENING : ESTATE_EXPANSION, offer};
        if (estate_work_obstacle(content, &sketch.holding, work, NULL)) return;
        estate_sketch_work(content, &sketch, work);
        cost += estate_work_outlay(content, holding->building, work);
    }
}

static void appraise(const estate_state *state, venture *v) {
    const estate_building *building = state->holdings[v->building].building;
    *v = (venture){v->building};
    for (int i = 0, tried = 0; i < building->offers.count; i++)
        if (building->offers.items[i].role == ESTATE_SERVE && tried++ < ESTATE_MAX_OFFERS_TRIED)
            try_offer(state, v, i);
    if (v->first.profit <= 0) v->first = v->best;
}

static bool can_draw_clients(const estate_content *content, const estate_building *building) {
    bool serves = false;
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        estate_slots slots = estate_business_slots(offer, PL_MAX(offer->capacity, 1));
        serves |= offer->role == ESTATE_SERVE && (offer->capacity > 0 || offer->expands) &&
                  slots.in <= building->in_slots && slots.ex <= building->ex_slots;
    }
    bool draws = building->max_fame > 0 && building->fame > 0;
    for (int i = 0; i < building->adverts.count; i++) {
        const estate_advert *advert = estate_advert_at(content, building, i);
        draws |= advert->client > 0 ||
                 (building->max_fame > 0 && advert->fame.items[0] + advert->fame.items[1] > 0);
    }
    return serves && draws;
}

static int by_first_cost(const void *left, const void *right) {
    const venture *a = left;
    const venture *b = right;
    if (a->first.cost != b->first.cost) return a->first.cost < b->first.cost ? -1 : 1;
    return a->building - b->building;
}

static ventures cheapest_ventures(pl_arena *arena, const estate_content *content) {
    ventures all = {0};
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        if (can_draw_clients(content, building))
            *PL_PUSH(arena, all) =
                (venture){i, {i == content->settings.home ? 0 : building->price}};
    }
    if (all.count > 1) qsort(all.items, (size_t)all.count, sizeof(venture), by_first_cost);
    all.count = PL_MIN(all.count, ESTATE_MAX_VENTURES);
    return all;
}

static bool is_enough(estate_content *content, const estate_state *state, ventures all,
                      double income) {
    set_income(&content->settings, income);
    int paying = 0;
    bool cheap_one_pays = false;
    for (int i = 0; i < all.count; i++) {
        fill_in_building(content, &content->buildings.items[all.items[i].building]);
        appraise(state, &all.items[i]);
        bool pays = pays_back(&all.items[i].best, PAYBACK_DAYS);
        cheap_one_pays |= pays && i * 3 < all.count;
        paying += pays;
    }
    return cheap_one_pays && 2 * paying >= all.count;
}

// Where the files give some incomes, their mean sets the scale.
static double usual_income(estate_content *content, const estate_state *state, ventures all) {
    double given = 0;
    int count = 0;
    for (int i = 0; i < content->businesses.count; i++) {
        const estate_business *business = &content->businesses.items[i];
        if (business->role != ESTATE_SERVE || !business->income_given) continue;
        given += business->income;
        count++;
    }
    if (count > 0 || all.count == 0) return count > 0 ? given / count : 10;
    double high = 4;
    while (high < 1e11 && !is_enough(content, state, all, high)) high *= 4;
    if (high >= 1e11) return 10;
    double low = high / 4;
    while (high > low * 1.04) {
        double middle = sqrt(low * high);
        if (is_enough(content, state, all, middle)) {
            high = middle;
        } else {
            low = middle;
        }
    }
    return PL_MAX(2, estate_round_figure(high));
}

// The cheapest to open of those that pay well, or else the one that pays best.
static const venture *first_venture(ventures all) {
    const venture *best = NULL;
    for (int i = 0; i < all.count; i++) {
        const venture *v = &all.items[i];
        if (pays_back(&v->best, 1.3 * PAYBACK_DAYS)) return v;
        if (v->best.profit > 0 && (!best || pays_sooner(&v->best, &best->best))) best = v;
    }
    return best;
}

// What a player earns who fills the buildings one by one, from `v` on.
static double campaign_earnings(const estate_settings *settings, const venture *v,
                                const venture *end) {
    int days = settings->deadline > 0 ? PL_MIN(3 * settings->deadline / 4, 2000) : CAMPAIGN_DAYS;
    double spare = settings->start_gold;
    double filled_profit = 0;
    double earned = 0;
    const venture *first = v;
    for (int day = OPENING_DAYS; day < days; day++) {
        for (; v < end; v++) {
            if (v != first && !pays_back(&v->best, 2 * PAYBACK_DAYS)) continue;
            if (spare < v->best.cost) break;
            spare -= v->best.cost;
            filled_profit += v->best.mature_profit;
        }
        double profit = filled_profit;
        if (v < end && spare >= v->first.cost) {
            double grown = estate_ratio(spare - v->first.cost, v->best.cost - v->first.cost);
            profit += v->first.profit + grown * (v->best.profit - v->first.profit);
        }
        spare += profit;
        earned += profit;
    }
    return earned;
}

static void fill_in_campaign(estate_settings *settings, ventures all) {
    if (all.count > 1) qsort(all.items, (size_t)all.count, sizeof(venture), by_first_cost);
    const venture *first = first_venture(all);
    if (!estate_is_given(settings->json, "start_gold")) {
        double needed = first ? 1.15 * first->first.cost + first->first.cushion +
                                    0.4 * (first->best.cost - first->first.cost)
                              : 1000;
        settings->start_gold = estate_round_figure(PL_CLAMP(1.05 * needed, 100, 1e13));
    }
    estate_goal *goal = &settings->goal;
    if (goal->net_worth > 0 || goal->buildings > 0 || goal->own.count > 0) return;
    double gain =
        first ? GOAL_SHARE * campaign_earnings(settings, first, all.items + all.count) : 0;
    if (first && !estate_is_given(settings->json, "start_gold"))
        gain = PL_MAX(
            gain, PL_MIN(LEAST_GAIN * settings->start_gold, CAMPAIGN_DAYS * first->best.profit));
    double worth = settings->start_gold + PL_MAX(gain, PL_MAX(10, settings->start_gold / 10));
    goal->net_worth = estate_round_figure(PL_MIN(worth, 1e14));
}

static void note_sample(const estate_content *content, ventures all, pl_problems *problems) {
    const pl_json *json = content->settings.json;
    if (estate_is_given(json, "income") && estate_is_given(json, "start_gold") &&
        estate_is_given(json, "goal"))
        return;
    bool is_sample = all.count == ESTATE_MAX_VENTURES;
    for (int i = 0; i < all.count; i++) {
        const estate_building *building = &content->buildings.items[all.items[i].building];
        int serving = 0;
        for (int j = 0; j < building->offers.count; j++)
            serving += building->offers.items[j].role == ESTATE_SERVE;
        is_sample |= serving > ESTATE_MAX_OFFERS_TRIED;
    }
    if (!is_sample) return;
    pl_note(problems, "sampled-defaults", pl_at_file(estate_file_kinds[ESTATE_BUILDING_FILE].path),
            "omitted numbers are worked out from only the %d cheapest buildings, and the first %d "
            "businesses of each",
            ESTATE_MAX_VENTURES, ESTATE_MAX_OFFERS_TRIED);
    pl_fix(problems, "set \"income\", \"start_gold\" and \"goal\" in game.jsonc");
}

void estate_balance(estate_content *content, pl_problems *problems) {
    estate_settings *settings = &content->settings;
    pl_arena scratch = {0};
    const estate_state *state = estate_start(&scratch, content, 0);
    ventures all = cheapest_ventures(&scratch, content);
    bool income_given = estate_is_given(settings->json, "income");
    set_income(settings, income_given ? settings->income : usual_income(content, state, all));
    for (int i = 0; i < content->buildings.count; i++)
        fill_in_building(content, &content->buildings.items[i]);
    for (int i = 0; i < all.count; i++) appraise(state, &all.items[i]);
    fill_in_campaign(settings, all);
    note_sample(content, all, problems);
    pl_arena_free(&scratch);
    if (all.count > 0) return;
    pl_note(problems, "nothing-earns", pl_at_file(estate_file_kinds[ESTATE_BUILDING_FILE].path),
            "no building can draw clients yet, so nothing earns gold");
    pl_fix(problems, "give a building room for a business that serves clients, and either "
                     "\"maxfame\" and \"fame\", or an advert with \"client\"");
}
