#include "kits/idle/bots/search.h"

#include "base/maths.h"
#include "engine/words.h"
#include "kits/idle/bots/mutate.h"
#include "kits/idle/bots/openings.h"
#include "kits/idle/bots/packing.h"

#include <string.h>

enum { MAX_SEARCHES = 8, MAX_RESTARTS = 3 };
// The work that the first run of a plan may take, by the square of the game's items. It doubles
// each time that it is too little, so a plan that wanders for a year cannot starve the others.
#define FIRST_ALLOWANCE 3e4
#define LEAST_ALLOWANCE 2e6
#define LEAST_FOR_ONE_RUN 5e7
// Shares of the game's length by which a trial may fall behind the current plan: at any time, and
// at first, after an investment or another change.
#define LAG 0.004
#define INVESTORS_START 0.06
#define PLAIN_START 0.01

typedef struct {
    pl_arena arena;
    const idle_game *game;
    const idle_search_options *options;
    idle_model *model; // NULL between rounds
    idle_player *player;
    pl_random random;
    idle_result best, current;
    idle_result proven;                                // the best that was played exactly
    idle_checkpoint checkpoints[IDLE_MAX_CHECKPOINTS]; // of `current`
    int checkpoint_count;
    idle_plan trial;
    int64_t run_work;  // of the latest whole run
    int idle_tries;    // since `current` last improved on `record`
    double record;     // the best score since the latest restart
    int restarts;      // since `best` last improved
    int64_t allowance; // of work, for a run that must be finished
    bool was_cut;      // the latest run, for lack of work
    idle_fidelity fidelity;
} search;

bool idle_is_clean_win(const idle_outcome *outcome) {
    return outcome->end == IDLE_RUN_WON && outcome->rehearsal.overdue == 0;
}

#define NO_WIN 1e12

// Less is better. A win after a loss still tells how near the plan came.
static double score_of(const search *s, const idle_outcome *outcome) {
    double overdue = (double)outcome->rehearsal.overdue, ticks = (double)outcome->ticks;
    if (outcome->end != IDLE_RUN_WON) {
        double weight = outcome->end == IDLE_RUN_LOST ? 0.5 : 1e-3;
        return NO_WIN *
               (1 + pl_log(1 + outcome->remaining) + outcome->gap + weight * pl_log(1 + overdue));
    }
    double score = 0.7 * ticks + 0.3 * outcome->ready;
    if (overdue > 0)
        score += 0.05 * ticks +
                 (s->best.exists && idle_is_clean_win(&s->best.outcome) ? 8 : 40) * overdue;
    if (s->options->manner.minds_deadline) {
        score += 4 * fmax(0, ticks - (1 - s->options->spare_wanted) * (double)outcome->deadline);
    }
    return score;
}

static bool beats(const search *s, const idle_outcome *a, const idle_result *other) {
    const idle_outcome *b = &other->outcome;
    if (!other->exists) return true;
    if (idle_is_clean_win(a) != idle_is_clean_win(b)) return idle_is_clean_win(a);
    if (idle_is_clean_win(a) && a->ticks != b->ticks && s->options->spare_wanted == 0)
        return a->ticks < b->ticks;
    return score_of(s, a) < score_of(s, b);
}

static void copy_result(pl_arena *arena, idle_result *to, const idle_result *from) {
    idle_plan_copy(arena, &to->plan, &from->plan);
    idle_splice_moves(arena, &to->moves, 0, &from->moves);
    to->outcome = from->outcome;
    to->exists = true;
}

static void space_checkpoints(search *s, const idle_plan *plan) {
    int most = PL_CLAMP(100000 / (s->game->size + 1), 4, IDLE_MAX_CHECKPOINTS - 4);
    idle_record_of(s->player)->checkpoint_every = 1 + plan->count / most;
}

// Makes the run just played, from a checkpoint or with -1 from the start, the current one.
static void accept(search *s, int from, const idle_outcome *outcome) {
    idle_record *record = idle_record_of(s->player);
    idle_plan *plan = &s->current.plan;
    idle_step goal = s->trial.steps[s->trial.count - 1];
    idle_plan_copy(&s->arena, plan, &s->trial);
    plan->count = from < 0 ? 0 : s->checkpoints[from].steps;
    for (int i = 0; i < record->done.count; i++)
        idle_plan_insert(&s->arena, plan, plan->count, record->done.steps[i]);
    goal.tick = outcome->ticks;
    goal.invests = false;
    if (outcome->end != IDLE_RUN_WON) idle_plan_insert(&s->arena, plan, plan->count, goal);
    if (!outcome->is_exact) record->moves.count = 0;
    idle_splice_moves(&s->arena, &s->current.moves,
                      from < 0 || !outcome->is_exact ? 0 : s->checkpoints[from].moves,
                      &record->moves);
    s->checkpoint_count = from + 1;
    for (int i = 0; i < record->checkpoint_count && s->checkpoint_count < IDLE_MAX_CHECKPOINTS;
         i++) {
        idle_checkpoint spare = s->checkpoints[s->checkpoint_count];
        s->checkpoints[s->checkpoint_count] = record->checkpoints[i];
        // The moves are not kept, so nothing exact can follow from here.
        s->checkpoints[s->checkpoint_count++].is_exact &= outcome->is_exact;
        record->checkpoints[i] = spare;
    }
    for (int i = 0; i <= from; i++) s->checkpoints[i].is_exact &= outcome->is_exact;
    space_checkpoints(s, plan);
    s->current.outcome = *outcome;
    s->current.exists = true;
    s->model->work += 10 * plan->count + s->current.moves.count;
}

static int checkpoint_before(const search *s, const idle_difference *difference) {
    int i = s->checkpoint_count - 1;
    while (i >= 0 && (s->checkpoints[i].steps > difference->first_step ||
                      s->checkpoints[i].state->ticks > difference->first_tick))
        i--;
    return i;
}

static idle_limits limits_for(const search *s, const idle_difference *difference, double bar,
                              int64_t work) {
    idle_limits limits = {.tick = IDLE_LONGEST_GAME, .work = work, .race_from = -1};
    const idle_outcome *current = &s->current.outcome;
    // Exact play of a plan that has gone wrong could take very long.
    if (s->fidelity == IDLE_EXACT)
        limits.tick = PL_MIN(limits.tick, 3 * s->trial.steps[s->trial.count - 1].tick +
                                              3 * s->model->year_ticks + 6000);
    if (!s->current.exists || current->end != IDLE_RUN_WON || bar >= NO_WIN) return limits;
    double ticks = (double)current->ticks;
    limits.tick =
        (int64_t)fmin(fmax(ticks, bar) * 1.02 + IDLE_TICKS_PER_SECOND, (double)IDLE_LONGEST_GAME);
    limits.tick = PL_MIN(limits.tick, 3 * current->ticks + 2 * s->model->year_ticks + 600);
    limits.race_from = s->trial.count;
    if (current->rehearsal.overdue > 0 || difference->is_open) return limits;
    limits.race_from = PL_MIN(difference->last_step + 3, s->trial.count);
    limits.lag = bar - score_of(s, current) + LAG * ticks + 2 * IDLE_TICKS_PER_SECOND;
    limits.head_start = (difference->is_investment ? INVESTORS_START : PLAIN_START) * ticks;
    return limits;
}

static int extras_in(const idle_plan *plan) {
    int count = plan->policy_count;
    for (int i = 0; i < plan->count; i++) count += plan->steps[i].target.type == IDLE_HOLD;
    return count;
}

// Plays the trial from the last checkpoint before its change. Takes it if it scores no more than
// `bar`, or is the best yet.
static bool try_trial(search *s, idle_difference difference, double bar, int64_t most_work) {
    int from = checkpoint_before(s, &difference);
    idle_limits limits = limits_for(s, &difference, bar, most_work);
    int64_t began = s->model->work;
    idle_outcome outcome =
        idle_play(s->player, &s->trial, from < 0 ? NULL : &s->checkpoints[from], &limits);
    s->model->work += 500 + 8 * s->trial.count;

    s->was_cut = outcome.end == IDLE_RUN_OUT_OF_WORK;
    if (bar == INFINITY) s->run_work = s->model->work - began;
    if (outcome.end != IDLE_RUN_WON && limits.race_from >= 0) return false;
    bool is_best = beats(s, &outcome, &s->best);
    // What makes no difference is not kept.
    double clutter =
        1e-4 * (double)outcome.ticks * (extras_in(&s->trial) - extras_in(&s->current.plan));
    if (!is_best && score_of(s, &outcome) + clutter > bar) return false;
    if (!is_best && clutter > 0 && bar < INFINITY &&
        score_of(s, &outcome) + clutter > score_of(s, &s->current.outcome))
        return false;
    accept(s, from, &outcome);
    if (is_best && s->best.exists && score_of(s, &outcome) < 0.995 * score_of(s, &s->best.outcome))
        s->restarts = 0;
    if (is_best) copy_result(&s->arena, &s->best, &s->current);
    if (outcome.is_exact && beats(s, &outcome, &s->proven))
        copy_result(&s->arena, &s->proven, &s->current);
    return true;
}

static const idle_difference ALL_NEW = {.first_step = -1, .first_tick = -1, .is_open = true};

// About the work of playing the best plan exactly.
static double exact_work(const search *s) {
    return (double)s->best.outcome.ticks * (16 + 3 * s->game->resources.count);
}

static void adopt(search *s, const idle_plan *plan) {
    idle_plan_copy(&s->arena, &s->trial, plan);
    double work = 2 * (double)s->allowance + (s->fidelity == IDLE_EXACT ? 3 * exact_work(s) : 0);
    try_trial(s, ALL_NEW, INFINITY, s->model->work + (int64_t)work);
    s->record = score_of(s, &s->current.outcome);
    s->idle_tries = 0;
}

// Scores at one fidelity do not compare with those at another, so the best is played anew.
static void set_fidelity(search *s, idle_fidelity fidelity) {
    bool is_new = fidelity != s->fidelity && !(fidelity == IDLE_EXACT && s->best.outcome.is_exact);
    s->fidelity = fidelity;
    idle_set_fidelity(s->player, fidelity);
    s->best.exists &= !is_new;
    adopt(s, &s->best.plan);
    if (s->proven.exists && beats(s, &s->proven.outcome, &s->best)) {
        copy_result(&s->arena, &s->best, &s->proven);
        adopt(s, &s->best.plan);
    }
}

// A plan that is built greedily is then played once more, now knowing what it will buy.
static void build(search *s, double variation, int64_t most_work) {
    idle_plan_begin(&s->arena, &s->trial, s->model->game);
    if (variation < 1 && s->best.exists) {
        s->trial.greed = s->best.plan.greed;
        s->trial.caution = s->best.plan.caution;
    }
    bool is_outlined = s->options->outlines && variation == 1;
    if (is_outlined) idle_outline_plan(&s->trial, s->model, &s->random);
    if (!is_outlined && s->model->game->prestige.json && s->best.exists &&
        (variation < 1 || pl_random_chance(&s->random, 0.9))) {
        idle_plan_resets(&s->trial, s->model, &s->random, variation < 1 ? &s->best.plan : NULL,
                         s->best.outcome.points);
    }
    if (variation < 1 && s->best.exists)
        memcpy(s->trial.answers, s->best.plan.answers, sizeof s->trial.answers);
    if (variation > 0) idle_vary_settings(&s->trial, s->model, &s->random, variation);
    double bar = s->best.exists && idle_is_clean_win(&s->best.outcome)
                     ? 3 * score_of(s, &s->best.outcome) + 600
                     : INFINITY;
    int64_t began = s->model->work;
    bool is_taken = try_trial(s, ALL_NEW, bar, PL_MIN(most_work, began + s->allowance));
    bool needs_more = s->was_cut && s->model->work < most_work;
    if (!s->was_cut) s->allowance = PL_MAX(s->allowance, 2 * (s->model->work - began));
    if (needs_more && !idle_is_clean_win(&s->best.outcome)) s->allowance *= 2;
    if (is_taken && !needs_more) adopt(s, &s->current.plan);
}

static bool is_done(const search *s) {
    return s->options->any_win_will_do && idle_is_clean_win(&s->best.outcome);
}

static void build_until(search *s, int64_t until) {
    int64_t most_work = 2 * until - s->model->work;
    for (int tries = 0; s->model->work < until && !is_done(s) && tries < 6 + 2 * s->model->items;
         tries++) {
        build(s, tries < 3 || tries % 3 == 0 ? 1 : 0.3, most_work);
    }
}

static int patience_of(const search *s) {
    bool has_won = idle_is_clean_win(&s->best.outcome);
    return (has_won ? 12 : 25) * (s->current.plan.count + s->model->items + 4);
}

// `heat` is the share by which a worse plan may at first be longer, and still be taken.
static void anneal(search *s, double work, double heat) {
    int64_t began = s->model->work, until = began + (int64_t)work;
    while (s->model->work < until && !is_done(s)) {
        if (s->idle_tries++ > patience_of(s)) {
            if (++s->restarts > MAX_RESTARTS) return;
            s->idle_tries = 0;
            if (s->options->trusts_hint || pl_random_chance(&s->random, 0.4))
                adopt(s, &s->best.plan);
            else
                build(s, 1, until);
        }
        idle_plan_copy(&s->arena, &s->trial, &s->current.plan);
        idle_mutation mutation = {.model = s->model,
                                  .random = &s->random,
                                  .plan = &s->trial,
                                  .outcome = &s->current.outcome,
                                  .checkpoints = s->checkpoints,
                                  .checkpoint_count = s->checkpoint_count};
        idle_difference difference = idle_mutate(&mutation);
        double cooled = 1 - (double)(s->model->work - began) / work,
               score = score_of(s, &s->current.outcome);
        double slack = -heat * cooled * pl_log(1 - pl_random_unit(&s->random));
        double scale = score < NO_WIN ? fmin(score, (double)s->current.outcome.ticks) : NO_WIN;

        bool is_taken =
            try_trial(s, difference, score + slack * scale, until + (int64_t)(work / 4));

        if (!is_taken) continue;
        score = score_of(s, &s->current.outcome);
        if (score < s->record - 1e-3 * scale) {
            s->record = score;
            s->idle_tries = 0;
        }
    }
}

typedef struct tournament {
    const idle_search_options *options;
    search searches[MAX_SEARCHES];
    search *ranked[MAX_SEARCHES];
    // This round's.
    void (*turn)(const struct tournament *t, search *s, int place);
    double work, heat; // for each search
} tournament;

static void open_search(const tournament *t, search *s, int index) {
    int64_t until = (int64_t)t->work;
    s->allowance = (int64_t)(LEAST_ALLOWANCE +
                             fmin(FIRST_ALLOWANCE * s->model->items * s->model->items, t->work));
    if (t->options->hint && (index == 0 || t->options->trusts_hint)) {
        s->allowance = PL_MAX(s->allowance, until);
        adopt(s, t->options->hint);
        s->allowance = PL_MAX(2 * s->run_work, (int64_t)LEAST_ALLOWANCE);
        if (!t->options->any_win_will_do || is_done(s)) return;
    }
    build(s, index > 0 || t->options->outlines, INT64_MAX);
    build_until(s, until);
}

// A game so large that no run got to its end has the rest of the budget for one.
static void play_at_length(const tournament *t, search *s, int place) {
    (void)place;
    s->allowance = (int64_t)t->work;
    build(s, 0, INT64_MAX);
}

// It is in a slow game, where long waits lie between the commands.
static bool is_fine_play_cheap(search *s, double work) {
    double most = fmin(fmax(4 * (double)s->run_work, work / 100), exact_work(s) / 4);
    idle_limits limits = {
        .tick = IDLE_LONGEST_GAME, .work = s->model->work + (int64_t)most, .race_from = -1};
    idle_set_fidelity(s->player, IDLE_FINE);
    return idle_play(s->player, &s->best.plan, NULL, &limits).end != IDLE_RUN_OUT_OF_WORK;
}

// Exact play is the surest guide, so it is used wherever it is not much dearer.
static void choose_fidelity(search *s, double work) {
    double exact = exact_work(s);
    bool is_cheap = exact < 1.5 * (double)s->run_work || exact < work / 3000;
    idle_fidelity fidelity = s->fidelity;
    if (is_cheap && s->best.outcome.end == IDLE_RUN_WON) fidelity = IDLE_EXACT;
    if (fidelity == IDLE_COARSE && is_fine_play_cheap(s, work)) fidelity = IDLE_FINE;
    set_fidelity(s, fidelity);
}

// Plays the best plan exactly. Where coarse play has misled, the search goes on exactly.
static void prove(search *s, double work) {
    if (s->best.outcome.is_exact || exact_work(s) > work) return;
    idle_result coarse = {0};
    copy_result(&s->arena, &coarse, &s->best);
    idle_fidelity fidelity = s->fidelity;
    set_fidelity(s, IDLE_EXACT);
    bool is_misled = score_of(s, &s->best.outcome) > 1.04 * score_of(s, &coarse.outcome);
    if (is_misled && exact_work(s) < work / 40) return;
    s->fidelity = fidelity;
    idle_set_fidelity(s->player, fidelity);
    copy_result(&s->arena, &s->best, &coarse);
    adopt(s, &coarse.plan);
}

static void improve(const tournament *t, search *s, int place) {
    (void)place;
    s->restarts = 0;
    double promised = score_of(s, &s->best.outcome);
    choose_fidelity(s, t->work);
    // A plan that worked only in coarser play is a poor start.
    if (score_of(s, &s->best.outcome) > 1.3 * promised && !s->options->trusts_hint) {
        build_until(s, (int64_t)(0.4 * t->work));
        adopt(s, &s->best.plan);
    }
    anneal(s, fmax(t->work - (double)s->model->work, 0.3 * t->work), t->heat);
    prove(s, t->work / 3);
}

static void polish(const tournament *t, search *s, int place) {
    (void)place;
    double work = t->work, heat = t->heat;
    s->restarts = 1;
    if (exact_work(s) > work / 30) {
        adopt(s, &s->best.plan);
        anneal(s, work, heat);
    }
    if (exact_work(s) > 2 * work && !s->best.outcome.is_exact) return;
    set_fidelity(s, IDLE_EXACT);
    if (exact_work(s) <= work / 30 || !idle_is_clean_win(&s->best.outcome)) anneal(s, work, heat);
}

// What a search takes from one round to the next, beside its two results. The rest is made anew,
// as the next round may be played by a worker with another memory.
typedef struct {
    pl_random random;
    int64_t run_work, allowance;
    idle_fidelity fidelity;
} carried;

static pl_bytes take_turn(void *context, int place, pl_arena *arena) {
    const tournament *t = context;
    const search *before = t->ranked[place];
    search *s = pl_copy(arena, before, sizeof *before);
    s->best = s->proven = (idle_result){0};
    if (before->best.exists) copy_result(&s->arena, &s->best, &before->best);
    if (before->proven.exists) copy_result(&s->arena, &s->proven, &before->proven);
    s->model = idle_model_new(&s->arena, s->game);
    s->player = idle_player_new(s->model, s->options->manner, s->options->start);
    idle_set_fidelity(s->player, s->fidelity);
    if (s->best.exists) space_checkpoints(s, &s->best.plan);
    t->turn(t, s, place);
    pl_buf out = {.arena = arena};
    carried kept = {s->random, s->run_work, s->allowance, s->fidelity};
    pl_buf_add(&out, &kept, sizeof kept);
    idle_pack_result(&out, s->game, &s->best);
    idle_pack_result(&out, s->game, &s->proven);
    pl_arena_free(&s->arena);
    return pl_buf_bytes(&out);
}

// The first `count` of the ranked searches each take a turn.
static void play_round(pl_arena *arena, tournament *t, int count) {
    pl_bytes *given = pl_parallel_gather(arena, t->options->workers, count, take_turn, t);
    for (int i = 0; i < count; i++) {
        search *s = t->ranked[i];
        carried kept;
        pl_unpack(&given[i], &kept, sizeof kept);
        s->random = kept.random;
        s->run_work = kept.run_work;
        s->allowance = kept.allowance;
        s->fidelity = kept.fidelity;
        s->best = idle_unpack_result(arena, s->game, &given[i]);
        s->proven = idle_unpack_result(arena, s->game, &given[i]);
    }
}

static const idle_result *standing_of(const search *s) {
    return s->best.outcome.is_exact || !s->proven.exists || exact_work(s) > 1e7 ? &s->best
                                                                                : &s->proven;
}

static void rank(tournament *t, int count, bool is_proven) {
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0; j--) {
            search *a = t->ranked[j], *b = t->ranked[j - 1];
            if (!beats(a, &(is_proven ? standing_of(a) : &a->best)->outcome,
                       is_proven ? standing_of(b) : &b->best))
                break;
            t->ranked[j] = b;
            t->ranked[j - 1] = a;
        }
    }
}

static void tell_progress(const tournament *t, pl_arena *arena) {
    const idle_outcome *best = &t->ranked[0]->best.outcome;
    const char *time = pl_words_duration(arena, idle_seconds(best->ticks));
    pl_progress(t->options->workers, idle_is_clean_win(best)
                                         ? pl_format(arena, "Improving on a win in %s", time)
                                         : "Looking for a win");
}

idle_result idle_search(pl_arena *arena, const idle_game *game,
                        const idle_search_options *options) {
    pl_arena scratch = {0};
    tournament *t = PL_NEW(&scratch, tournament, 1);
    int searches = PL_CLAMP(options->searches, 1, MAX_SEARCHES), count = searches, rounds = 1;
    t->options = options;
    for (int i = 0; i < count; i++) {
        t->searches[i] = (search){.game = game,
                                  .options = options,
                                  .random = pl_random_from(options->seed, (uint64_t)i),
                                  .fidelity = options->is_careful ? IDLE_FINE : IDLE_COARSE};
        t->ranked[i] = &t->searches[i];
    }
    // Where to reset matters more than any one purchase, and is found by building whole plans.
    double building = game->prestige.json && !options->trusts_hint ? 0.45 : 0.2;
    t->work = building * options->work / count;
    t->turn = open_search;
    play_round(&scratch, t, count);
    rank(t, count, false);
    bool is_vast = t->ranked[0]->best.outcome.end == IDLE_RUN_OUT_OF_WORK;
    if (is_vast) {
        t->work = 0.5 * options->work + LEAST_FOR_ONE_RUN;
        t->turn = play_at_length;
        play_round(&scratch, t, count = 1);
    }
    double budget = (is_vast ? 0.3 : 1) * options->work;
    // A large game leaves few trials, which are better spent on one plan. Each of its steps matters
    // less, and so does each setback that is worth taking.
    search *leader = t->ranked[0];
    while (count > 1 && budget / count < 30.0 * leader->best.plan.count * (double)leader->run_work)
        count /= 2;
    for (int left = count; left > 1; left /= 2) rounds++;
    double heat = 1.0 / (30 + leader->best.plan.count);
    if (leader->best.plan.count > 100) heat *= 100.0 / leader->best.plan.count;
    for (int round = 0; round < rounds && !is_done(t->ranked[0]); round++, count /= 2) {
        tell_progress(t, &scratch);
        t->work = (0.85 - building) * budget / rounds / count;
        t->heat = heat;
        t->turn = improve;
        play_round(&scratch, t, count);
        rank(t, count, true);
    }
    leader = t->ranked[0];
    int64_t promised = idle_is_clean_win(&leader->best.outcome) ? leader->best.outcome.ticks : 0;
    t->work = 0.15 * budget;
    t->heat = 0.2 * heat;
    t->turn = polish;
    if (!is_done(leader)) play_round(&scratch, t, 1);
    const idle_result *best = &leader->best;
    for (int i = 0; i < searches; i++) {
        const idle_result *proven = &t->searches[i].proven;
        if (proven->exists && beats(leader, &proven->outcome, best)) best = proven;
    }
    idle_result result = {.promised = promised};
    copy_result(arena, &result, best);
    pl_arena_free(&scratch);
    return result;
}
