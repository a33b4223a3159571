// Building work: what it takes, and what it does to a holding.
#pragma once

#include "kits/estate/rules/state.h"

typedef struct {
    const char *name, *picture, *desc;
    const estate_upgrade *upgrade; // NULL unless it is one
    int64_t gold;
    pl_amounts materials; // see estate_units
    estate_slots slots;
    int days, penalty;
} estate_quote;

estate_quote estate_quote_for(const estate_content *content, const estate_building *building,
                              estate_work work);
int64_t estate_units(const estate_building *building, const pl_amount *material);
// Its gold, and its materials at what the market pays: the base of any refund.
int64_t estate_work_value(const estate_content *content, const estate_building *building,
                          estate_work work);
// Its gold, and its materials at their usual prices.
double estate_work_outlay(const estate_content *content, const estate_building *building,
                          estate_work work);

// The units of a material that neither the building nor the hero has.
int64_t estate_shortfall(const estate_state *state, const estate_holding *holding,
                         const pl_amount *material);
bool estate_fits(const estate_holding *holding, estate_slots slots);
int estate_find_work(const estate_holding *holding, estate_work work); // under way; else -1
bool estate_is_built(const estate_holding *holding, estate_work work); // false for an expansion
// What was paid for a business with its places, upgrades and works under way.
int64_t estate_branch_value(const estate_content *content, const estate_holding *holding,
                            int offer);

// These leave estate_refresh to the caller.
void estate_finish_work(const estate_content *content, estate_holding *holding, estate_work work);
void estate_add_work(pl_arena *arena, estate_holding *holding, estate_work work);
void estate_drop_work(estate_holding *holding, int index);
void estate_tear_down(estate_holding *holding, estate_work work);
void estate_announce_work(estate_state *state, int building, estate_work work);
