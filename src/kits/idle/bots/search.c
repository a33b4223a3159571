#include "kits/idle/bots/search.h"

#include "base/maths.h"

idle_search *idle_search_new(pl_arena *arena, const idle_economy *economy, idle_manner manner,
                             uint64_t seed) {
    idle_search *search = PL_NEW(arena, idle_search, 1);
    *search = (idle_search){.arena = arena,
                            .economy = economy,
                            .player = idle_player_new(arena, economy, manner),
                            .random = pl_random_from(seed, 0),
                            .best.plan = idle_plan_new(arena, economy),
                            .current.plan = idle_plan_new(arena, economy),
                            .trial = idle_plan_new(arena, economy)};
    return search;
}

bool idle_is_clean_win(const idle_outcome *outcome) {
    return outcome->end == IDLE_RUN_WON && outcome->rehearsal.overdue == 0;
}

static double lateness_weight(const idle_search *search) {
    return search->best.exists && idle_is_clean_win(&search->best.outcome) ? 8 : 40;
}

double idle_score(const idle_search *search, const idle_outcome *outcome) {
    double overdue = (double)outcome->rehearsal.overdue, ticks = (double)outcome->ticks;
    if (outcome->end != IDLE_RUN_WON) {
        return 1e12 - 1e6 * outcome->progress + 1e-2 * (ticks + overdue);
    }
    double score = 0.7 * ticks + 0.3 * outcome->ready;
    if (overdue > 0) score += 0.05 * ticks + lateness_weight(search) * overdue;
    if (search->player->manner.minds_deadline) {
        score += 4 * fmax(0, ticks - (1 - search->spare_wanted) * (double)outcome->deadline);
    }
    return score;
}

bool idle_is_better(const idle_search *search, const idle_outcome *a, const idle_outcome *b) {
    if (idle_is_clean_win(a) != idle_is_clean_win(b)) return idle_is_clean_win(a);
    if (idle_is_clean_win(a) && a->ticks != b->ticks && search->spare_wanted == 0)
        return a->ticks < b->ticks;
    return idle_score(search, a) < idle_score(search, b);
}

static void copy_result(idle_search *search, idle_result *to, const idle_result *from) {
    idle_plan_copy(search->arena, search->economy, &to->plan, &from->plan);
    idle_moves_splice(search->arena, &to->moves, 0, &from->moves);
    to->outcome = from->outcome;
    to->exists = true;
}

idle_result idle_result_copy(pl_arena *arena, const idle_economy *economy,
                             const idle_result *result) {
    idle_result copy = {idle_plan_new(arena, economy), .outcome = result->outcome, .exists = true};
    idle_plan_copy(arena, economy, &copy.plan, &result->plan);
    idle_moves_splice(arena, &copy.moves, 0, &result->moves);
    return copy;
}

static idle_step goal_step(const idle_search *search, float focus, int64_t tick) {
    return (idle_step){search->economy->game->goal.upgrade, .focus = focus, .hint = tick,
                       .tick = tick};
}

// Makes the run just played, from the mark with that place or -1 for the start, the current one.
static void accept(idle_search *search, int mark, const idle_outcome *outcome) {
    idle_player *player = search->player;
    idle_result *current = &search->current;
    idle_plan *plan = &current->plan;
    bool was_improvised = search->trial.temper.invests;
    idle_step last = search->trial.steps[search->trial.count - 1];
    idle_plan_copy(search->arena, search->economy, plan, &search->trial);
    plan->count = mark < 0 ? 0 : search->marks[mark].steps;
    plan->temper.invests = false;
    for (int s = 0; s < player->done.count; s++) {
        idle_plan_insert(search->arena, plan, plan->count, player->done.steps[s]);
    }
    if (outcome->end != IDLE_RUN_WON) {
        idle_plan_insert(search->arena, plan, plan->count,
                         goal_step(search, last.focus, outcome->ticks));
    }
    for (int s = 0; was_improvised && s < plan->count; s++)
        plan->steps[s].hint = plan->steps[s].tick;
    idle_moves_splice(search->arena, &current->moves, mark < 0 ? 0 : search->marks[mark].moves,
                      &player->moves);
    search->mark_count = mark + 1;
    for (int m = 0; m < player->mark_count && search->mark_count < player->most_marks; m++) {
        idle_position spare = search->marks[search->mark_count];
        search->marks[search->mark_count++] = player->marks[m];
        player->marks[m] = spare;
    }
    player->mark_every = 1 + plan->count * 8 / (7 * search->player->most_marks);
    current->outcome = *outcome;
    current->exists = true;
}

static int mark_before(const idle_search *search, const idle_difference *difference) {
    int mark = search->mark_count - 1;
    for (; mark >= 0; mark--) {
        const idle_position *position = &search->marks[mark];
        if (position->steps <= difference->first_step &&
            position->state->ticks <= difference->first_tick &&
            position->state->status == PL_PLAYING) {
            break;
        }
    }
    return mark;
}

// Shares of the game's length by which a trial may fall behind the current plan: at any time, and
// at first, after an investment or another change.
#define LAG 0.004
#define INVESTORS_START 0.06
#define PLAIN_START 0.01

static idle_limits limits_for(const idle_search *search, const idle_difference *difference,
                              double bar, int64_t work) {
    idle_limits limits = {IDLE_LONGEST_GAME, work, -1};
    const idle_outcome *current = &search->current.outcome;
    if (!search->current.exists || current->end != IDLE_RUN_WON || bar == INFINITY) return limits;
    double ticks = (double)current->ticks;
    limits.tick = (int64_t)fmin(fmax(ticks, bar) * 1.01 + IDLE_BEAT,
                                fmax(3 * ticks, 2 * (double)search->economy->year_ticks + ticks));
    limits.tick = PL_MIN(limits.tick, IDLE_LONGEST_GAME);
    limits.race_from = search->trial.count;
    if (current->rehearsal.overdue > 0 || search->trial.temper.invests) return limits;
    limits.race_from = PL_MIN(difference->last_step + 3, search->trial.count);
    limits.lag = bar - idle_score(search, current) + LAG * ticks + 2 * IDLE_BEAT;
    limits.head_start = (difference->is_investment ? INVESTORS_START : PLAIN_START) * ticks;
    return limits;
}

// A small game has few plans to try. Charging more for each ends its search sooner.
static int64_t least_charge(const idle_search *search) {
    int choices = PL_MAX(search->best.plan.count, 3 * search->economy->purchases.count) + 1;
    bool has_won = search->best.exists && idle_is_clean_win(&search->best.outcome);
    return (has_won ? 40000000 : 10000000) / ((int64_t)choices * (choices + 4));
}

// Plays the trial from the last mark that comes before its change. Takes it if it scores less than
// `bar`, or is the best yet.
static bool try_trial(idle_search *search, idle_difference difference, double bar,
                      int64_t most_work) {
    int mark = mark_before(search, &difference);
    idle_limits limits = limits_for(search, &difference, bar, most_work);
    int64_t began = search->player->work;
    idle_outcome outcome =
        idle_play(search->player, &search->trial, mark < 0 ? NULL : &search->marks[mark], &limits);
    search->tries++;
    search->player->work =
        PL_MAX(search->player->work + 400 + 6 * search->trial.count, began + least_charge(search));
    if (outcome.end == IDLE_RUN_CUT_OFF && limits.race_from >= 0) return false;
    bool is_best = !search->best.exists || idle_is_better(search, &outcome, &search->best.outcome);
    if (!is_best && idle_score(search, &outcome) > bar) return false;
    accept(search, mark, &outcome);
    if (is_best) copy_result(search, &search->best, &search->current);
    return true;
}

static const idle_difference ALL_NEW = {-1, 0, -1, true};

static double current_score(const idle_search *search) {
    return search->current.exists ? idle_score(search, &search->current.outcome) : INFINITY;
}

// One run may go over the budget by this much, so that a long game is played at least once.
#define OVERRUN ((int64_t)1500000000)

void idle_search_improvise(idle_search *search, int64_t work, bool must_finish) {
    int64_t until = search->player->work + work;
    do {
        idle_plan *trial = &search->trial;
        idle_plan fresh = idle_plan_new(search->arena, search->economy);
        idle_plan_copy(search->arena, search->economy, trial, &fresh);
        if (search->tries > 0) {
            trial->temper = idle_random_temper(&search->random);
            if (pl_random_chance(&search->random, 0.7)) idle_shake_cautions(search);
        }
        int64_t hint = search->current.exists ? search->current.outcome.ticks : 0;
        idle_plan_insert(search->arena, trial, 0, goal_step(search, trial->temper.focus, hint));
        try_trial(search, ALL_NEW, current_score(search),
                  until + (must_finish && !search->best.exists ? OVERRUN : work));
    } while (search->player->work < until);
}

void idle_search_adopt(idle_search *search, const idle_plan *plan) {
    idle_plan_copy(search->arena, search->economy, &search->trial, plan);
    search->player->mark_every = 1 + plan->count * 8 / (7 * search->player->most_marks);
    try_trial(search, ALL_NEW, INFINITY, search->player->work + OVERRUN);
}

void idle_search_improve(idle_search *search, int64_t work, double heat) {
    int64_t began = search->player->work;
    while (search->player->work < began + work) {
        double cooled = 1 - (double)(search->player->work - began) / (double)work;
        idle_plan_copy(search->arena, search->economy, &search->trial, &search->current.plan);
        idle_difference difference = idle_mutate(search);
        double slack = -heat * cooled * pl_log(1 - pl_random_unit(&search->random));
        double score = current_score(search);
        try_trial(search, difference,
                  score + slack * fmin(score, (double)search->current.outcome.ticks),
                  began + work + work / 4);
    }
}
