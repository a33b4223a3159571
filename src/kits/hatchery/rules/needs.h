// How the needs of a pet, which is an egg or a creature, change with time.
#pragma once

#include "kits/hatchery/rules/state.h"

// How a pet changes each second, for as long as nothing crosses a threshold.
typedef struct {
    int64_t rates[HATCH_NEEDS];
    int care[HATCH_EARNING_NEEDS];
    int64_t work, most_work; // a second at its best in a plain yard adds 100 × HATCH_BEST_CARE
    bool is_sad;
    int64_t lasts;
} hatch_trend;

const hatch_rates *hatch_rates_of(const hatch_state *state, const hatch_pet *pet);
hatch_trend hatch_trend_of(const hatch_state *state, const hatch_pet *pet);
void hatch_follow_trend(hatch_pet *pet, const hatch_trend *trend, int64_t seconds);
void hatch_change_need(hatch_pet *pet, hatch_need need, double points);
double hatch_need_level(const hatch_pet *pet, hatch_need need); // 0 to 100
bool hatch_need_is_low(const hatch_state *state, const hatch_pet *pet, hatch_need need);
bool hatch_need_is_met(const hatch_state *state, const hatch_pet *pet, hatch_need need);
int64_t hatch_sad_limit(const hatch_state *state, const hatch_pet *pet);
// Until it dies if it is left alone, or HATCH_NEVER.
int64_t hatch_time_to_live(const hatch_state *state, const hatch_pet *pet);
// Whether it would die before it is ready to hatch, if it were left alone.
bool hatch_would_die(const hatch_state *state, const hatch_pet *pet);
double hatch_effort(const hatch_pet *pet, double rest); // after ENERGY
