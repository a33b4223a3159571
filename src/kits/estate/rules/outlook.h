// What a building can be expected to earn. Previews, stewards and bots all judge by this.
#pragma once

#include "kits/estate/rules/state.h"

enum { ESTATE_OUTLOOK_DAYS = 40 };

// For an average day, with the best staff and with dirt and threat paid for.
typedef struct {
    double clients, served, takings, profit;
    double fame, rep;
    int staff[ESTATE_MAX_LISTED]; // for each offer
} estate_outlook;

// A copy of a holding to try things on, in which all works are finished.
typedef struct {
    estate_holding holding;
    estate_branch branches[ESTATE_MAX_LISTED];
} estate_sketch;

// Of a building that is not owned: as it would be when bought.
void estate_sketch_from(const estate_content *content, const estate_holding *holding,
                        estate_sketch *sketch);
void estate_sketch_work(const estate_content *content, estate_sketch *sketch, estate_work work);

// Over the coming days, with the holding's adverts running throughout.
void estate_look_ahead(const estate_state *state, const estate_holding *holding, double days,
                       estate_outlook *outlook);
void estate_look_at_today(const estate_state *state, const estate_holding *holding,
                          estate_outlook *outlook);
// Sets the adverts, out of `allowed`, that pay best over those days. Gives the daily profit, less
// a share of the prices of those that have yet to be started.
double estate_choose_adverts(const estate_state *state, estate_holding *holding, estate_set allowed,
                             double days);

// What all businesses would gain in a day if the hero recovered that much each night.
double estate_coaching_gain(const estate_state *state, double rest);
bool estate_wants_cleaning(const estate_state *state, const estate_holding *holding);
