// From care to stats, and from an egg to a creature.
#include "kits/hatchery/rules/growth.h"
#include "engine/words.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/goods.h"

#include <math.h>
#include <string.h>

static const hatch_egg *kind_of(const hatch_state *state, const hatch_pet *egg) {
    return &state->content->eggs.items[egg->kind];
}

bool hatch_is_ready(const hatch_state *state, const hatch_pet *pet) {
    return pet->is_egg && pet->age >= kind_of(state, pet)->seconds;
}

// Each of the three needs earns a third of the potential.
static double points_from(const hatch_state *state, const hatch_pet *egg, int64_t care) {
    const hatch_egg *kind = kind_of(state, egg);
    return (double)(care * kind->potential) /
           (double)(kind->seconds * HATCH_BEST_CARE * HATCH_EARNING_NEEDS);
}

int hatch_points_earned(const hatch_state *state, const hatch_pet *egg) {
    int64_t care = egg->care[HATCH_MOOD] + egg->care[HATCH_FOOD] + egg->care[HATCH_REST];
    return (int)round(points_from(state, egg, care));
}

// Care and training each pull points toward a stat; care alone decides how many there are.
static void find_pulls(const hatch_state *state, const hatch_pet *egg, double *pulls) {
    for (int stat = 0; stat < HATCH_SHARED_STATS; stat++) {
        pulls[stat] = (double)egg->trained[stat] / HATCH_TRAINING;
    }
    for (int need = 0; need < HATCH_EARNING_NEEDS; need++) {
        pl_amounts shares = state->content->settings.care.earns[need];
        double sum = 0, points = points_from(state, egg, egg->care[need]);
        for (int i = 0; i < shares.count; i++) sum += shares.items[i].value;
        for (int i = 0; i < shares.count; i++) {
            pulls[shares.items[i].key.index] += points * shares.items[i].value / sum;
        }
    }
}

// Shares out whole points by largest remainder.
static void share_out(int points, const double *pulls, int *stats) {
    double sum = 0, remainders[HATCH_SHARED_STATS];
    for (int stat = 0; stat < HATCH_SHARED_STATS; stat++) sum += pulls[stat];
    int left = points;
    for (int stat = 0; stat < HATCH_SHARED_STATS; stat++) {
        double exact = points ? points * pulls[stat] / sum : 0;
        stats[stat] = (int)exact;
        remainders[stat] = exact - stats[stat];
        left -= stats[stat];
    }
    for (; left > 0; left--) {
        int next = 0;
        for (int stat = 1; stat < HATCH_SHARED_STATS; stat++) {
            if (remainders[stat] > remainders[next]) next = stat;
        }
        stats[next]++;
        remainders[next] = -1;
    }
}

void hatch_stats_of(const hatch_state *state, const hatch_pet *pet, int stats[HATCH_STATS]) {
    if (!pet->is_egg) {
        memcpy(stats, pet->stats, sizeof pet->stats);
        return;
    }
    double pulls[HATCH_SHARED_STATS];
    find_pulls(state, pet, pulls);
    share_out(hatch_points_earned(state, pet), pulls, stats);
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        stats[stat] = stat < HATCH_SHARED_STATS ? PL_MAX(stats[stat] - pet->lost[stat], 0)
                                                : pet->trained[stat] / HATCH_TRAINING;
    }
}

int hatch_best_stat(const int stats[HATCH_STATS]) {
    int best = 0;
    for (int stat = 1; stat < HATCH_SHARED_STATS; stat++) {
        if (stats[stat] > stats[best]) best = stat;
    }
    return best;
}

int hatch_shared_points(const int stats[HATCH_STATS]) {
    return stats[HATCH_STR] + stats[HATCH_DEX] + stats[HATCH_SPD] + stats[HATCH_INT];
}

void hatch_train(const hatch_state *state, hatch_pet *egg, hatch_stat stat, double points) {
    int most = stat < HATCH_SHARED_STATS ? HATCH_MAX_STAT : kind_of(state, egg)->potential / 2;
    double trained = egg->trained[stat] + round(points * HATCH_TRAINING);
    egg->trained[stat] = (int)fmin(trained, most * HATCH_TRAINING);
}

double hatch_training_room(const hatch_state *state, const hatch_pet *egg, hatch_stat stat,
                           double points) {
    hatch_pet after = *egg;
    hatch_train(state, &after, stat, points);
    return (double)(after.trained[stat] - egg->trained[stat]) / HATCH_TRAINING;
}

static bool was_given(const hatch_pet *egg, int good) {
    for (int i = 0; i < egg->given_count; i++) {
        if (egg->given[i] == good) return true;
    }
    return false;
}

void hatch_note_given(const hatch_state *state, hatch_pet *egg, int good) {
    const hatch_egg *kind = kind_of(state, egg);
    for (int i = 0; i < kind->hatches.count; i++) {
        if (kind->hatches.items[i].given == good && !was_given(egg, good)) {
            egg->given[egg->given_count++] = good;
        }
    }
}

static bool fits(const hatch_state *state, const hatch_pet *egg, const int *stats,
                 const hatch_outcome *outcome) {
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        if (stats[stat] < hatch_tally_of(outcome->at_least, stat)) return false;
        bool is_rival =
            outcome->best_stat >= 0 && stat != outcome->best_stat && stat < HATCH_SHARED_STATS;
        if (is_rival && stats[stat] >= stats[outcome->best_stat]) return false;
    }
    double reached = (double)hatch_shared_points(stats) / kind_of(state, egg)->potential;
    return reached >= outcome->care && (outcome->given < 0 || was_given(egg, outcome->given)) &&
           (outcome->temper < 0 || outcome->temper == (int)egg->temper);
}

static const hatch_outcome *choose_outcome(const hatch_state *state, const hatch_pet *egg,
                                           const int *stats, pl_random *luck) {
    const hatch_egg *kind = kind_of(state, egg);
    for (int i = 0; i < kind->hatches.count; i++) {
        const hatch_outcome *outcome = &kind->hatches.items[i];
        if (pl_random_chance(luck, outcome->chance) && fits(state, egg, stats, outcome)) {
            return outcome;
        }
    }
    return NULL;
}

hatch_reason hatch_reason_of(const hatch_outcome *outcome) {
    if (!outcome) return (hatch_reason){.best_stat = -1, .given = -1, .temper = -1};
    hatch_reason reason = {.best_stat = outcome->best_stat,
                           .given = outcome->given,
                           .temper = outcome->temper,
                           .care = outcome->care,
                           .chance = outcome->chance < 1 ? outcome->chance : 0,
                           .at_least_count = PL_MIN(outcome->at_least.count, HATCH_STATS)};
    for (int i = 0; i < reason.at_least_count; i++)
        reason.at_least[i] =
            (hatch_least){outcome->at_least.items[i].key.index, outcome->at_least.items[i].value};
    return reason;
}

const char *hatch_random_name(const hatch_content *content, int draw) {
    return content->names.items[draw % content->names.count];
}

static void choose_name(const hatch_state *state, hatch_pet *creature, pl_random *luck) {
    int draw = pl_random_below(luck, 1 << 20);
    for (int tries = 0; tries <= state->creature_count; tries++) {
        pl_text_copy_into(creature->name, sizeof creature->name,
                          hatch_random_name(state->content, draw + tries));
        bool taken = false;
        for (int i = 0; i < state->creature_count; i++) {
            taken |= pl_text_is(state->creatures[i].name, creature->name);
        }
        if (!taken) return;
    }
}

static int choose_leaning(pl_amounts choices, bool weighted, pl_random *random) {
    double sum = 0;
    for (int i = 0; i < choices.count; i++) sum += weighted ? choices.items[i].value : 1;
    double roll = pl_random_unit(random) * sum;
    for (int i = 0; i < choices.count; i++) {
        roll -= weighted ? choices.items[i].value : 1;
        if (roll < 0) return choices.items[i].key.index;
    }
    return -1;
}

hatch_pet hatch_new_egg(hatch_state *state, int kind) {
    const hatch_egg *egg = &state->content->eggs.items[kind];
    bool weighted = egg->leanings.count > 0;
    hatch_pet made = {.number = ++state->totals.eggs, .is_egg = true, .kind = kind, .shell = -1};
    made.temper = pl_random_chance(&state->random, egg->happy_chance) ? HATCH_HAPPY : HATCH_SAD;
    made.leaning =
        choose_leaning(weighted ? egg->leanings : egg->produces, weighted, &state->random);
    made.luck = pl_random_bits(&state->random);
    // Short of full, so that a player has something to do at once.
    static const int levels[HATCH_NEEDS] = {70, 70, 95, 70, 70, 100};
    for (int need = 0; need < HATCH_NEEDS; need++) made.needs[need] = levels[need] * HATCH_POINT;
    return made;
}

void hatch_hatch(hatch_state *state, hatch_pet *egg) {
    const hatch_egg *kind = kind_of(state, egg);
    pl_random luck = {egg->luck};
    hatch_pet born = {.number = ++state->totals.hatched,
                      .temper = egg->temper,
                      .shell = egg->kind,
                      .potential = kind->potential};
    hatch_stats_of(state, egg, born.stats);
    const hatch_outcome *outcome = choose_outcome(state, egg, born.stats, &luck);
    born.kind = (outcome ? outcome : &kind->hatches.items[kind->hatches.count - 1])->creature;
    born.reason = hatch_reason_of(outcome);
    choose_name(state, &born, &luck);
    born.leaning = choose_leaning(hatch_produce_of(state, &born), false, &luck);
    memcpy(born.trained, egg->trained, sizeof born.trained);
    memcpy(born.lost, egg->lost, sizeof born.lost);
    for (int need = 0; need < HATCH_NEEDS; need++) born.needs[need] = HATCH_FULL;
    for (int need = 0; need < HATCH_EARNING_NEEDS; need++) {
        born.care_percent[need] = (int)(100 * egg->care[need] / (kind->seconds * HATCH_BEST_CARE));
    }

    hatch_empty_into_basket(state, egg);
    *egg = (hatch_pet){0};
    state->creatures[state->creature_count++] = born;
    state->totals.kinds += state->discovered[born.kind]++ == 0;
    state->totals.points += hatch_shared_points(born.stats);
    state->totals.potential += born.potential;
    hatch_add_news(state, HATCH_NEWS_HATCHED, &born);
}

void hatch_remove_creature(hatch_state *state, hatch_pet *creature) {
    hatch_empty_into_basket(state, creature);
    hatch_pet *end = &state->creatures[--state->creature_count];
    memmove(creature, creature + 1, (size_t)(end - creature) * sizeof *creature);
    *end = (hatch_pet){0};
}
