// A keeper's visits over many days.
#include "kits/hatchery/bots/bots.h"
#include "kits/hatchery/rules/tree.h"

#include <math.h>

enum { LATE_BY_SECONDS = 1200 };

// Seconds from the first visit to that one. Three or more a day are spread over the waking hours.
static double time_of_visit(double visits_a_day, int visit) {
    int daily = (int)round(visits_a_day);
    if (visits_a_day < 3) return visit * HATCH_DAY / visits_a_day;
    int day = visit / daily;
    return day * (double)HATCH_DAY +
           (visit % daily) * (24.0 - HATCH_NIGHT_HOURS) * HATCH_HOUR / (daily - 1);
}

// The potential of the eggs that have died since the last visit.
static int64_t potential_lost(const hatch_state *state, const hatch_pet *nests_before) {
    int64_t lost = 0;
    for (const hatch_news *news = state->news; news < state->news + state->news_count; news++) {
        for (int i = 0; i < HATCH_MAX_BRANCHES && news->type == HATCH_NEWS_EGG_DIED; i++) {
            if (nests_before[i].number != news->number) continue;
            lost += state->content->eggs.items[nests_before[i].kind].potential;
        }
    }
    return lost;
}

// Lets time pass until then, and gives the potential that was lost meanwhile.
static int64_t stay_away(hatch_keeper *keeper, double until) {
    hatch_pet nests[HATCH_MAX_BRANCHES];
    for (int i = 0; i < HATCH_MAX_BRANCHES; i++) nests[i] = keeper->state->nests[i];
    int64_t seconds = PL_MAX((int64_t)until - keeper->milliseconds / 1000, 1);
    hatch_order(keeper, "away %lld", (long long)seconds);
    keeper->milliseconds += seconds * 1000;
    return potential_lost(keeper->state, nests);
}

const char *hatch_live_career(const pl_game *game, hatch_habit habit, uint64_t seed, int days,
                              hatch_career *career, pl_arena *arena) {
    pl_session *session = pl_session_new(game, &(pl_start){.seed = seed});
    const hatch_state *state = session->state;
    hatch_keeper keeper = {session, state, habit, pl_random_from(seed, 1)};
    int64_t lost = 0;
    *career = (hatch_career){.won_day = -1};
    for (int visit = 1, day = 0;; visit++) {
        hatch_visit(&keeper);
        for (int i = 0; i < state->tree.branches; i++) {
            int kind = state->nests[i].kind;
            if (state->nests[i].number && kind < PL_MAX_THINGS)
                career->had_egg[kind / 8] |= 1U << kind % 8;
        }
        double today = (double)keeper.milliseconds / 1000 / HATCH_DAY;
        if (state->won_at >= 0 && career->won_day < 0) career->won_day = today;
        career->was_stuck |= !hatch_egg_count(state) && !state->creature_count;
        double next = time_of_visit(habit.visits_a_day, visit);
        bool ends = next > (double)days * HATCH_DAY || (arena && state->won_at >= 0);
        for (; day <= HATCH_DAYS_PLAYED && (ends || day * (double)HATCH_DAY < next); day++) {
            career->coins[day] = (double)state->totals.earned;
            career->kinds[day] = state->totals.kinds;
        }
        if (ends) break;
        lost += stay_away(&keeper, next + pl_random_below(&keeper.random, LATE_BY_SECONDS));
    }
    career->coins_left = state->held[HATCH_COINS];
    career->totals = state->totals;
    career->branches = state->tree.branches;
    career->share =
        (double)state->totals.points / fmax((double)(state->totals.potential + lost), 1);
    const char *script = arena && state->won_at >= 0 ? pl_session_script(session, arena) : NULL;
    pl_session_free(session);
    return script;
}
