// How needs change with time. Between two thresholds every rate is a constant whole number, so any
// stretch is crossed in one step, and gives exactly what many short ones would.
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/growth.h"

#include <math.h>

// Each point of HP slows the loss of health, and each of ENERGY the spending of rest, by this.
static const double per_point = 0.1;

const hatch_rates *hatch_rates_of(const hatch_state *state, const hatch_pet *pet) {
    const hatch_settings *settings = &state->content->settings;
    return pet->is_egg ? &settings->egg_needs : &settings->creature_needs;
}

static int good_level(const hatch_state *state) {
    return (int)(state->content->settings.care.good * HATCH_POINT);
}

static int low_level(const hatch_state *state) {
    return (int)(state->content->settings.care.low * HATCH_POINT);
}

double hatch_need_level(const hatch_pet *pet, hatch_need need) {
    return (double)pet->needs[need] / HATCH_POINT;
}

bool hatch_need_is_low(const hatch_state *state, const hatch_pet *pet, hatch_need need) {
    return pet->needs[need] < low_level(state);
}

bool hatch_need_is_met(const hatch_state *state, const hatch_pet *pet, hatch_need need) {
    return pet->needs[need] >= good_level(state);
}

void hatch_change_need(hatch_pet *pet, hatch_need need, double points) {
    double level = pet->needs[need] + round(points * HATCH_POINT);
    pet->needs[need] = (int)PL_CLAMP(level, 0, HATCH_FULL);
}

int64_t hatch_sad_limit(const hatch_state *state, const hatch_pet *pet) {
    return (int64_t)(hatch_rates_of(state, pet)->sad_hours * HATCH_HOUR);
}

static double eased_by(const hatch_pet *pet, hatch_stat stat) {
    int points = pet->is_egg ? pet->trained[stat] / HATCH_TRAINING : pet->stats[stat];
    return 1 / (1 + per_point * points);
}

double hatch_effort(const hatch_pet *pet, double rest) {
    return rest * eased_by(pet, HATCH_ENERGY);
}

// No rate is below 0, so this rounds as `round` does, which is a slow call in the hottest loop.
static int64_t per_second(double points_an_hour) {
    double exact = points_an_hour * ((double)HATCH_POINT / HATCH_HOUR);
    int64_t whole = (int64_t)exact;
    return whole + (exact - (double)whole >= 0.5);
}

static int64_t hunger_rate(const hatch_state *state, const hatch_pet *pet) {
    double scale = state->content->settings.need_scale * (pet->is_egg ? 1 : state->perks.hunger);
    return per_second(hatch_rates_of(state, pet)->hunger * scale);
}

static int64_t starving_rate(const hatch_state *state, const hatch_pet *pet) {
    double scale = state->content->settings.need_scale * eased_by(pet, HATCH_HP);
    return per_second(hatch_rates_of(state, pet)->starving * scale);
}

static int quality_of(const hatch_state *state, const hatch_pet *pet, hatch_need need) {
    if (hatch_need_is_met(state, pet, need)) return HATCH_BEST_CARE;
    if (!hatch_need_is_low(state, pet, need)) return HATCH_BEST_CARE / 2;
    return pet->needs[need] > 0;
}

static void set_rates(const hatch_state *state, const hatch_pet *pet, int64_t *out) {
    const hatch_settings *settings = &state->content->settings;
    const hatch_rates *rates = hatch_rates_of(state, pet);
    double scale = settings->need_scale;
    int troubles = 0;
    for (int need = HATCH_FOOD; need <= HATCH_FUN; need++) {
        troubles += hatch_need_is_low(state, pet, need);
    }
    double gloom = rates->mood * settings->care.tempers[pet->temper].mood_fall;
    out[HATCH_MOOD] = -per_second((gloom + troubles * rates->trouble) * scale);
    out[HATCH_FOOD] = -hunger_rate(state, pet);
    out[HATCH_CLEAN] = -per_second(rates->dirt * scale * (pet->is_egg ? 1 : state->perks.dirt));
    out[HATCH_FUN] = -per_second(rates->boredom * scale * (pet->is_egg ? 1 : state->perks.boredom));
    out[HATCH_HEALTH] =
        pet->needs[HATCH_FOOD] ? per_second(rates->healing) : -starving_rate(state, pet);
    if (pet->posture == HATCH_ASLEEP) {
        out[HATCH_REST] = per_second(rates->sleep);
    } else if (pet->posture == HATCH_RESTING || rates->tiredness == 0) {
        out[HATCH_REST] = per_second(rates->sleep / 2);
    } else {
        out[HATCH_REST] = -per_second(rates->tiredness * scale);
    }
}

// Seconds until a level that changes at `rate` is on the other side of `threshold`.
static int64_t time_to_cross(int64_t level, int64_t rate, int64_t threshold) {
    if (rate < 0 && level >= threshold) return (level - threshold) / -rate + 1;
    if (rate > 0 && level < threshold) return (threshold - level + rate - 1) / rate;
    return HATCH_NEVER;
}

static int64_t time_to_change(const hatch_state *state, const hatch_pet *pet,
                              const hatch_trend *trend) {
    const int thresholds[] = {1, low_level(state), good_level(state)};
    int64_t soonest = HATCH_NEVER;
    for (int need = 0; need < HATCH_NEEDS; need++) {
        int level = pet->needs[need], next = thresholds[need == HATCH_HEALTH ? 0 : 1];
        if (need < HATCH_EARNING_NEEDS) {
            // All three matter to these, and the next one in its direction comes first.
            int passed =
                (level >= thresholds[0]) + (level >= thresholds[1]) + (level >= thresholds[2]);
            next = thresholds[trend->rates[need] < 0 ? PL_MAX(passed - 1, 0) : PL_MIN(passed, 2)];
        }
        int64_t time = time_to_cross(level, trend->rates[need], next);
        soonest = PL_MIN(soonest, time);
    }
    if (pet->posture != HATCH_AWAKE) {
        int64_t waking =
            time_to_cross(pet->needs[HATCH_REST], trend->rates[HATCH_REST], HATCH_FULL);
        soonest = PL_MIN(soonest, pet->needs[HATCH_REST] == HATCH_FULL ? 1 : waking);
    }
    if (trend->is_sad) soonest = PL_MIN(soonest, hatch_sad_limit(state, pet) - pet->sad_seconds);
    if (pet->is_egg) {
        soonest = PL_MIN(soonest, state->content->eggs.items[pet->kind].seconds - pet->age);
    }
    return PL_MAX(soonest, 1);
}

hatch_trend hatch_trend_of(const hatch_state *state, const hatch_pet *pet) {
    hatch_trend trend = {0};
    set_rates(state, pet, trend.rates);
    for (int need = 0; need < HATCH_EARNING_NEEDS && pet->is_egg; need++) {
        trend.care[need] = quality_of(state, pet, need);
    }
    int64_t percent = pet->is_egg ? 100 : (int64_t)round(100 * state->perks.produce);
    trend.work = pet->needs[HATCH_FOOD] ? percent * quality_of(state, pet, HATCH_MOOD) : 0;
    trend.most_work = percent * HATCH_BEST_CARE *
                      (int64_t)(state->content->settings.yard.store_hours * HATCH_HOUR);
    bool has_stats = pet->is_egg || hatch_shared_points(pet->stats) > 0;
    trend.is_sad = has_stats && hatch_need_is_low(state, pet, HATCH_MOOD);
    trend.lasts = time_to_change(state, pet, &trend);
    return trend;
}

void hatch_follow_trend(hatch_pet *pet, const hatch_trend *trend, int64_t seconds) {
    // Even the slowest rate crosses the whole range in this, and the fastest cannot overflow.
    int64_t enough = PL_MIN(seconds, HATCH_FULL);
    for (int need = 0; need < HATCH_NEEDS; need++) {
        int64_t level = pet->needs[need] + trend->rates[need] * enough;
        pet->needs[need] = (int)PL_CLAMP(level, 0, HATCH_FULL);
    }
    for (int need = 0; need < HATCH_EARNING_NEEDS; need++) {
        pet->care[need] += trend->care[need] * seconds;
    }
    if (pet->work < trend->most_work) {
        pet->work = PL_MIN(pet->work + trend->work * enough, trend->most_work);
    }
    pet->sad_seconds = trend->is_sad ? pet->sad_seconds + seconds : 0;
    pet->age = PL_MIN(pet->age + seconds, HATCH_END_OF_TIME);
    if (pet->needs[HATCH_REST] == HATCH_FULL) pet->posture = HATCH_AWAKE;
}

int64_t hatch_time_to_live(const hatch_state *state, const hatch_pet *pet) {
    int64_t starving = starving_rate(state, pet), health = pet->needs[HATCH_HEALTH], fed = 0;
    if (pet->needs[HATCH_FOOD])
        fed = time_to_cross(pet->needs[HATCH_FOOD], -hunger_rate(state, pet), 1);
    if (!starving || fed == HATCH_NEVER) return HATCH_NEVER;
    health = PL_MIN(health + fed * per_second(hatch_rates_of(state, pet)->healing), HATCH_FULL);
    return fed + (health + starving - 1) / starving;
}

bool hatch_would_die(const hatch_state *state, const hatch_pet *pet) {
    int64_t hatches =
        pet->is_egg ? state->content->eggs.items[pet->kind].seconds - pet->age : HATCH_NEVER;
    return hatch_time_to_live(state, pet) < hatches;
}
