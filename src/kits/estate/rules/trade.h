// The formulas of a day's trade, which the day itself and the outlook share.
#pragma once

#include "kits/estate/rules/state.h"

#include <math.h>

static inline double estate_effectiveness(const estate_settings *settings, double skill,
                                          double energy) {
    return PL_MAX(0, skill) * (1 - settings->tired_loss * (1 - energy));
}

static inline double estate_effectiveness_now(const estate_settings *settings,
                                              const estate_branch *branch) {
    return estate_effectiveness(settings, branch->skill + branch->bonus - branch->penalty,
                                branch->energy);
}

static inline int64_t estate_wage(const estate_building *building, const estate_business *offer) {
    return estate_gold(offer->wage * estate_multiplier(building));
}

static inline int64_t estate_steward_wage(const estate_settings *settings,
                                          const estate_building *building) {
    return estate_gold(settings->steward_wage * estate_multiplier(building));
}

// For one unit of dirt.
static inline double estate_cleaning_rate(const estate_settings *settings,
                                          const estate_building *building) {
    return settings->cleaning_price * estate_multiplier(building);
}

static inline int64_t estate_cleaning_price(const estate_settings *settings,
                                            const estate_building *building, int64_t dirt) {
    double price = (double)dirt * estate_cleaning_rate(settings, building);
    return price > 0 ? PL_MAX(1, estate_gold(ceil(price - 1e-9))) : 0;
}

// All of its dirt, or as much as that gold has removed.
static inline int estate_dirt_for(const estate_settings *settings, const estate_holding *holding,
                                  int64_t gold) {
    double rate = estate_cleaning_rate(settings, holding->building);
    return rate > 0 ? (int)PL_CLAMP((double)gold / rate, 0, holding->dirt) : holding->dirt;
}

static inline double estate_fine(const estate_settings *settings, const estate_holding *holding) {
    return settings->fine * PL_MAX(1, holding->places) * estate_multiplier(holding->building);
}

// A business that is still being built can hire for the places that it will open with.
static inline int estate_max_staff(const estate_business *offer, const estate_branch *branch) {
    int capacity = branch->open ? branch->capacity : offer->capacity;
    if (offer->role == ESTATE_LODGE) return 0;
    return offer->role == ESTATE_SERVE ? capacity : ESTATE_CREW_PER_PLACE * PL_MAX(1, capacity);
}

static inline double estate_expected_clients(const estate_settings *settings,
                                             const estate_holding *holding, double fame,
                                             double advertised) {
    double drawn = settings->clients_per_place * holding->places *
                   estate_ratio(fame, holding->building->max_fame) * holding->client_flow;
    return PL_MAX(advertised, drawn);
}

// What multiplies a business's income for each client.
static inline double estate_price_level(const estate_settings *settings,
                                        const estate_building *building, double rep) {
    return estate_multiplier(building) *
           (1 + settings->reputation_bonus * estate_ratio(rep, building->max_rep));
}

static inline double estate_threat_growth(const estate_settings *settings,
                                          const estate_building *building, double fame,
                                          double rep) {
    double gap = estate_ratio(fame, building->max_fame) - estate_ratio(rep, building->max_rep);
    return building->max_threat > 0
               ? estate_district_of(settings, building)->threat * PL_MAX(0, gap)
               : 0;
}

static inline bool estate_is_past(int value, int most, double share) {
    return value > 0 && value >= most * share - 1e-9;
}

// Half of the clients stay at a meter's limit, and a quarter at its maximum.
static inline double estate_tolerance(int value, int most, double limit) {
    if (!estate_is_past(value, most, limit)) return 1;
    return 0.25 + 0.25 * estate_ratio(1 - estate_ratio(value, most), 1 - limit);
}

static inline double estate_share_staying(const estate_settings *settings,
                                          const estate_holding *holding) {
    return estate_tolerance(holding->dirt, holding->building->max_dirt, settings->dirt_limit) *
           estate_tolerance(holding->threat, holding->building->max_threat, settings->threat_limit);
}

// The share of their energy that inhabitants recover in a night.
static inline double estate_rest(const estate_settings *settings, const estate_holding *holding) {
    double dirt = estate_ratio(holding->dirt, holding->building->max_dirt);
    return holding->rest * (1 - PL_MAX(0, dirt - settings->dirt_comfort));
}

// The same for a crew, of whom some may have no bed.
static inline double estate_crew_rest(const estate_settings *settings, double rest, int beds,
                                      int workers) {
    double housed = workers > 0 ? PL_MIN(1, (double)beds / workers) : beds > 0;
    return housed * rest + (1 - housed) * settings->rough_rest;
}

static inline bool estate_hero_lives_in(const estate_state *state,
                                        const estate_building *building) {
    return state->home >= 0 && state->holdings[state->home].building == building;
}

static inline int estate_workers(const estate_holding *holding) {
    int workers = 0;
    for (int i = 0; i < holding->building->offers.count; i++)
        if (holding->branches[i].open) workers += holding->branches[i].staff;
    return workers;
}

static inline const estate_advert *estate_advert_at(const estate_content *content,
                                                    const estate_building *building, int place) {
    return &content->adverts.items[building->adverts.items[place]];
}

// What starting it costs now.
static inline int64_t estate_advert_price(const estate_advert *advert,
                                          const estate_holding *holding, int place) {
    return advert->unique || !estate_has(holding->adverts_paid, place) ? estate_gold(advert->price)
                                                                       : 0;
}

// What a headline, or NULL, multiplies a building's clients by.
static inline double estate_pull(const estate_headline *headline, const estate_building *building) {
    bool applies = headline && (headline->district < 0 || headline->district == building->district);
    return applies ? headline->clients : 1;
}
