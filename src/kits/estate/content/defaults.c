// Works out the numbers that the files leave open, so that data of any scale makes a fair game.
//
// Each building is sketched as a player would fill it. The usual income is then the least at which
// half of the buildings, and one of the cheapest, pay for themselves in time. The starting gold
// opens the cheapest of those, and the goal is a part of what reinvesting in them would earn.
#include "kits/estate/content/steps.h"

#include <math.h>
#include <stdlib.h>

#define MATERIAL_SHARE 0.3 // of the gold of works
#define WAGE_IN_CLIENTS 1.6
#define CLEANING_IN_CLIENTS 0.06
#define FINE_IN_CLIENTS 6
#define TYPICAL_EFFECTIVENESS 0.85
#define SLOTS_FOR_TRADE 0.75
#define GOAL_SHARE 0.7 // of the estimated earnings
enum { PAYBACK_DAYS = 28, ADVERT_DAYS = 30, CAMPAIGN_DAYS = 100, MOST_SKETCHED_PLACES = 30 };

typedef struct {
    const estate_building *building;
    double opening, investment; // to serve a first client; when filled
    double opening_places, places;
    // Summed over the places: the income that files give, and the weights of the other businesses.
    double given_income, weight;
    double profit, advert_cost; // a day, at the latest income tried
} sketch;
typedef PL_LIST_OF(sketch) sketches;

static void tally_materials(double gold, pl_amounts materials, double *worth, double *units) {
    for (int i = 0; i < materials.count && gold > 0; i++) {
        worth[materials.items[i].key.index] += gold * MATERIAL_SHARE / materials.count;
        units[materials.items[i].key.index] += materials.items[i].value;
    }
}

static void price_materials(pl_arena *arena, estate_content *content) {
    double *worth = PL_NEW(arena, double, content->materials.count);
    double *units = PL_NEW(arena, double, content->materials.count);
    for (int i = 0; i < content->businesses.count; i++) {
        const estate_business *business = &content->businesses.items[i];
        tally_materials(estate_opening_gold(business), business->cost.materials, worth, units);
        tally_materials(business->expansion.gold, business->expansion.materials, worth, units);
    }
    for (int i = 0; i < content->upgrades.count; i++) {
        const estate_cost *cost = &content->upgrades.items[i].cost;
        tally_materials(cost->gold, cost->materials, worth, units);
    }
    double all_worth = 0;
    double all_units = 0;
    for (int i = 0; i < content->materials.count; i++) {
        all_worth += worth[i];
        all_units += units[i];
    }
    for (int i = 0; i < content->materials.count; i++) {
        estate_material *material = &content->materials.items[i];
        double price = units[i] > 0 ? worth[i] / units[i] : estate_ratio(all_worth, all_units);
        if (material->price == 0) material->price = estate_round_figure(PL_CLAMP(price, 2, 1e8));
    }
}

// What one place costs in a business of a typical size.
static double place_cost(const estate_content *content, const estate_business *business) {
    double opening =
        estate_outlay(content, estate_opening_gold(business), business->cost.materials);
    double more = business->expansion.gold > 0 ? 4 : 0;
    double each = estate_outlay(content, business->expansion.gold, business->expansion.materials);
    return (opening + more * each) / PL_MAX(1, business->capacity + more);
}

static int by_value(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

// For each business, its income as a share of the usual one: dearer places take more.
static double *weigh_businesses(pl_arena *arena, const estate_content *content) {
    double *weights = PL_NEW(arena, double, content->businesses.count);
    double *serving = PL_NEW(arena, double, content->businesses.count);
    int count = 0;
    for (int i = 0; i < content->businesses.count; i++) {
        weights[i] = place_cost(content, &content->businesses.items[i]);
        if (content->businesses.items[i].role == ESTATE_SERVE) serving[count++] = weights[i];
    }
    qsort(serving, (size_t)count, sizeof(double), by_value);
    double middle = count > 0 ? serving[count / 2] : 0;
    for (int i = 0; i < content->businesses.count; i++) {
        bool serves = content->businesses.items[i].role == ESTATE_SERVE;
        weights[i] = serves && middle > 0 ? PL_CLAMP(sqrt(weights[i] / middle), 0.6, 1.8) : 1;
    }
    return weights;
}

static void add_places(sketch *s, const estate_business *offer, double places, double weight) {
    s->places += places;
    if (offer->income >= 0)
        s->given_income += places * offer->income;
    else
        s->weight += places * weight;
}

static double places_that_fit(const estate_business *offer, estate_slots free) {
    double places = offer->expansion.gold > 0 ? MOST_SKETCHED_PLACES : 0;
    if (offer->expansion.in_slots > 0)
        places = PL_MIN(places, SLOTS_FOR_TRADE * (double)free.in / offer->expansion.in_slots);
    if (offer->expansion.ex_slots > 0)
        places = PL_MIN(places, SLOTS_FOR_TRADE * (double)free.ex / offer->expansion.ex_slots);
    return floor(places);
}

// The building with what it comes with, and `main` built and expanded.
static sketch sketch_with(const estate_content *content, const estate_building *building,
                          const estate_business *main, const double *weights) {
    bool is_home = building - content->buildings.items == content->settings.home;
    sketch s = {.building = building, .opening = is_home ? 0 : building->price};
    estate_slots free = {building->in_slots, building->ex_slots};
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        if (!offer->prebuilt && offer != main) continue;
        estate_slots slots = estate_business_slots(offer, offer->capacity);
        free = (estate_slots){free.in - slots.in, free.ex - slots.ex};
        if (offer->role == ESTATE_SERVE)
            add_places(&s, offer, offer->capacity, weights[offer->base]);
    }
    if (free.in < 0 || free.ex < 0) return (sketch){0};
    double tier = estate_multiplier(building);
    double each = tier * estate_outlay(content, main->expansion.gold, main->expansion.materials);
    double more = places_that_fit(main, free);
    if (!main->prebuilt)
        s.opening += tier * estate_outlay(content, estate_opening_gold(main), main->cost.materials);
    s.opening_places = s.places;
    s.investment = PL_MAX(1, s.opening + more * each);
    add_places(&s, main, more, weights[main->base]);
    if (s.opening_places == 0) {
        s.opening += each;
        s.opening_places = 1;
    }
    return s;
}

static double margin_of(const estate_settings *settings, const sketch *s, double income) {
    const estate_building *building = s->building;
    double pay = (s->given_income + s->weight * income) / s->places;
    double rep = estate_ratio(PL_CLAMP(building->rep, 0, building->max_rep), building->max_rep);
    double wage = estate_is_given(settings->json, "wage") ? settings->wage : WAGE_IN_CLIENTS * pay;
    double cleaning = building->max_dirt > 0 ? CLEANING_IN_CLIENTS * income : 0;
    return estate_multiplier(building) *
           (pay * TYPICAL_EFFECTIVENESS * (1 + settings->reputation_bonus * rep) -
            wage / settings->clients_per_worker - cleaning * settings->dirt_per_client);
}

// Runs each advert that brings more than it costs, counting either on fame or on direct clients.
static void try_adverts(const estate_content *content, sketch *s, double margin, bool on_fame) {
    const estate_building *building = s->building;
    const estate_settings *settings = &content->settings;
    double draw = estate_ratio(settings->clients_per_place * s->places, building->max_fame);
    double most = settings->clients_per_worker * s->places;
    if (on_fame) most = PL_MIN(most, draw * building->max_fame);
    double clients = on_fame ? PL_CLAMP(draw * building->fame, 0, most) : 0;
    double cost = 0;
    double days = ADVERT_DAYS / (1 + settings->fame_fade * ADVERT_DAYS);
    for (int i = 0; i < building->adverts.count; i++) {
        const estate_advert *advert = &content->adverts.items[building->adverts.items[i]];
        double fame = days * ((double)advert->fame.items[0] + advert->fame.items[1]) / 2;
        double more = PL_MIN(on_fame ? draw * fame : advert->client, most - clients);
        double daily = advert->upkeep + advert->price / (advert->unique ? 1 : 2 * ADVERT_DAYS);
        if (more * margin <= daily) continue;
        clients += more;
        cost += daily;
    }
    if (clients * margin - cost <= s->profit) return;
    s->profit = clients * margin - cost;
    s->advert_cost = cost;
}

static void estimate(const estate_content *content, sketch *s, double income) {
    double margin = PL_MAX(0, margin_of(&content->settings, s, income));
    s->profit = s->advert_cost = 0;
    try_adverts(content, s, margin, true);
    try_adverts(content, s, margin, false);
}

static int by_opening(const void *left, const void *right) {
    const sketch *a = left;
    const sketch *b = right;
    if (a->opening != b->opening) return a->opening < b->opening ? -1 : 1;
    return (a->building > b->building) - (a->building < b->building);
}

// Of the buildings that can draw clients at all, the cheapest to open first.
static sketches sketch_buildings(pl_arena *arena, const estate_content *content,
                                 const double *weights) {
    sketches all = {0};
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        sketch best = {0};
        for (int j = 0; j < building->offers.count; j++) {
            if (building->offers.items[j].role != ESTATE_SERVE) continue;
            sketch s = sketch_with(content, building, &building->offers.items[j], weights);
            if (s.places * PL_MAX(1, best.investment) > best.places * s.investment) best = s;
        }
        // At a boundless margin, any way to draw a client shows a profit.
        if (best.places > 0) try_adverts(content, &best, ESTATE_MOST_GOLD, true);
        if (best.places > 0) try_adverts(content, &best, ESTATE_MOST_GOLD, false);
        if (best.profit > 0) *PL_PUSH(arena, all) = best;
    }
    if (all.count > 1) qsort(all.items, (size_t)all.count, sizeof(sketch), by_opening);
    return all;
}

static bool pays_back(const sketch *s, double days) {
    return s->profit * days >= s->investment;
}

static bool is_enough(const estate_content *content, sketches all, double income) {
    int paying = 0;
    int open_to_change = 0;
    bool cheap_one_pays = false;
    for (int i = 0; i < all.count; i++) {
        estimate(content, &all.items[i], income);
        if (all.items[i].weight == 0) continue;
        bool pays = pays_back(&all.items[i], PAYBACK_DAYS);
        cheap_one_pays |= pays && open_to_change * 3 < all.count;
        open_to_change++;
        paying += pays;
    }
    return cheap_one_pays && 2 * paying >= open_to_change;
}

static double usual_income(const estate_content *content, sketches all) {
    double given = 0;
    double places = 0;
    double weight = 0;
    for (int i = 0; i < all.count; i++) {
        given += all.items[i].given_income;
        weight += all.items[i].weight;
        places += all.items[i].places;
    }
    if (weight == 0) return places > 0 ? given / places : 10;
    double low = 1;
    double high = 1e12;
    while (high > low * 1.02) {
        double middle = sqrt(low * high);
        *(is_enough(content, all, middle) ? &high : &low) = middle;
    }
    return PL_MAX(2, estate_round_figure(high));
}

static void fill_in_business(const estate_settings *settings, estate_business *business,
                             double weight) {
    if (business->income < 0) business->income = round(settings->income * weight * 10) / 10;
    if (business->wage >= 0) return;
    double income = business->role == ESTATE_SERVE ? business->income : settings->income;
    business->wage = estate_is_given(settings->json, "wage")
                         ? settings->wage
                         : PL_MAX(1, round(WAGE_IN_CLIENTS * income));
}

static void fill_in_rates(estate_content *content, const double *weights) {
    estate_settings *settings = &content->settings;
    if (!estate_is_given(settings->json, "cleaning_price"))
        settings->cleaning_price = CLEANING_IN_CLIENTS * settings->income;
    if (!estate_is_given(settings->json, "steward_wage")) settings->steward_wage = settings->income;
    if (!estate_is_given(settings->json, "fine"))
        settings->fine = FINE_IN_CLIENTS * settings->income;
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        for (int j = 0; j < building->offers.count; j++) {
            estate_business *offer = &building->offers.items[j];
            fill_in_business(settings, offer, weights[offer->base]);
        }
    }
}

// The cheapest to open of those that pay well, or else the one that pays best.
static const sketch *first_venture(sketches all) {
    const sketch *best = NULL;
    for (const sketch *s = all.items; s && s < all.items + all.count; s++) {
        if (pays_back(s, 1.5 * PAYBACK_DAYS)) return s;
        if (!best || s->profit * best->investment > best->profit * s->investment) best = s;
    }
    return best;
}

// What a player earns who fills the buildings one by one, the cheapest first.
static double campaign_earnings(const estate_settings *settings, sketches all,
                                const sketch *first) {
    int days = settings->deadline > 0 ? PL_MIN(settings->deadline, 2000) : CAMPAIGN_DAYS;
    double spare = settings->start_gold;
    double filled_profit = 0;
    double earned = 0;
    const sketch *s = first;
    const sketch *end = all.items + all.count;
    for (int day = ADVERT_DAYS / 2; day < days; day++) {
        for (; s < end; s++) {
            if (s != first && !pays_back(s, 2 * PAYBACK_DAYS)) continue;
            if (spare < s->investment) break;
            spare -= s->investment;
            filled_profit += s->profit;
        }
        double profit = filled_profit;
        if (s < end && spare >= s->opening) {
            double grown = estate_ratio(spare - s->opening, s->investment - s->opening);
            double opened = s->opening_places / s->places;
            profit += s->profit * (opened + grown * (1 - opened));
        }
        spare += profit;
        earned += profit;
    }
    return earned;
}

static void warn_nothing_earns(pl_loader *loader) {
    pl_warning(loader->problems, "nothing-earns",
               pl_at_file(estate_kinds[ESTATE_BUILDING_FILE].path),
               "no building can earn gold, so the game cannot be won");
    pl_fix(loader->problems, "give a building room for a business that serves clients, and either "
                             "\"maxfame\" and \"fame\", or an advert with \"client\"");
}

static void fill_in_campaign(estate_content *content, sketches all) {
    estate_settings *settings = &content->settings;
    const sketch *first = first_venture(all);
    if (!estate_is_given(settings->json, "start_gold")) {
        double needed = first ? 1.2 * first->opening + 0.25 * (first->investment - first->opening) +
                                    12 * first->advert_cost + 3 * first->profit
                              : 1000;
        settings->start_gold = estate_round_figure(PL_CLAMP(needed, 100, 1e13));
    }
    estate_goal *goal = &settings->goal;
    if (goal->net_worth > 0 || goal->buildings > 0 || goal->own.count > 0) return;
    double gain = first ? GOAL_SHARE * campaign_earnings(settings, all, first) : 0;
    double worth = settings->start_gold + PL_MAX(gain, PL_MAX(10, settings->start_gold / 10));
    goal->net_worth = estate_round_figure(PL_MIN(worth, 1e14));
}

void estate_work_out_defaults(pl_loader *loader, estate_content *content) {
    estate_settings *settings = &content->settings;
    pl_arena scratch = {0};
    price_materials(&scratch, content);
    const double *weights = weigh_businesses(&scratch, content);
    sketches all = sketch_buildings(&scratch, content, weights);
    if (!estate_is_given(settings->json, "income")) settings->income = usual_income(content, all);
    for (int i = 0; i < all.count; i++) estimate(content, &all.items[i], settings->income);
    fill_in_rates(content, weights);
    fill_in_campaign(content, all);
    if (all.count == 0) warn_nothing_earns(loader);
    pl_arena_free(&scratch);
}
