#include "kits/idle/bots/contest.h"

enum { MAX_ENTRANTS = 16, CHECKS = 3 };
#define IMPROVISING 0.2 // of all the work
#define POLISHING 0.3   // of the last round's, under the exact rules

typedef struct {
    pl_arena arena;
    idle_search *rough, *exact;
    double checked; // the rough score that was last played exactly
} entrant;

typedef struct {
    const idle_economy *economy;
    const idle_contest *contest;
    entrant entrants[MAX_ENTRANTS];
    entrant *ranked[MAX_ENTRANTS];
    double work, heat; // for each entrant in this round
} field;

static double best_score(const idle_search *search) {
    return idle_score(search, &search->best.outcome);
}

// Unless it `must`, it leaves alone what would take more than a small part of `work`.
static void check_exactly(entrant *e, double work, bool must) {
    const idle_outcome *outcome = &e->rough->best.outcome;
    double cost = (double)outcome->ticks * (12 + 3 * e->rough->economy->resources);
    if (best_score(e->rough) == e->checked) return;
    must = must && !(e->exact->best.exists && idle_is_clean_win(&e->exact->best.outcome) &&
                     e->exact->best.outcome.ticks < outcome->ticks / 2);
    if (!must && (outcome->end != IDLE_RUN_WON || cost > 0.2 * work)) return;
    e->checked = best_score(e->rough);
    idle_search_adopt(e->exact, &e->rough->best.plan);
}

static bool is_misled(const entrant *e) {
    return e->checked == best_score(e->rough) && best_score(e->exact) > 1.04 * e->checked;
}

// Where a game can only just be won, rough play may fail at it, and is then no guide.
static idle_search *guide_of(const entrant *e) {
    bool is_exact_ahead = e->exact->best.exists && e->exact->best.outcome.end == IDLE_RUN_WON &&
                          best_score(e->exact) < 0.8 * best_score(e->rough);
    return is_exact_ahead ? e->exact : e->rough;
}

static void improve(entrant *e, double work, double heat) {
    idle_search *search = guide_of(e);
    if (idle_score(search, &search->current.outcome) > 1.2 * best_score(search)) {
        idle_search_adopt(search, &search->best.plan);
    }
    idle_search_improve(search, (int64_t)work, heat);
}

static void enter(void *context, int index, int worker) {
    (void)worker;
    field *f = context;
    const idle_contest *contest = f->contest;
    entrant *e = &f->entrants[index];
    idle_manner manner = contest->manner;
    uint64_t seed = pl_mix(contest->seed) + (uint64_t)index;
    e->exact = idle_search_new(&e->arena, f->economy, manner, ~seed);
    manner.is_rough = true;
    e->rough = idle_search_new(&e->arena, f->economy, manner, seed);
    e->rough->spare_wanted = e->exact->spare_wanted = contest->spare_wanted;
    e->rough->tries = e->exact->tries = index; // the very first try is the plain temper
    if (contest->hint && (index == 0 || contest->trusts_hint)) {
        idle_search_adopt(e->rough, contest->hint);
    } else {
        idle_search_improvise(e->rough, (int64_t)(0.9 * f->work), true);
        if (f->work > 1e6) idle_search_improvise(e->exact, (int64_t)(0.1 * f->work), false);
    }
    check_exactly(e, f->work, false);
}

static void compete(void *context, int index, int worker) {
    (void)worker;
    field *f = context;
    improve(f->ranked[index], f->work, f->heat);
    check_exactly(f->ranked[index], f->work, false);
}

static void finish(void *context, int index, int worker) {
    (void)worker;
    field *f = context;
    entrant *e = f->ranked[index];
    double left = f->work, part = f->work * (1 - POLISHING) / CHECKS;
    for (int check = 1; check <= CHECKS; check++) {
        improve(e, part, f->heat * (CHECKS + 1 - check) / CHECKS);
        check_exactly(e, f->work, check == CHECKS);
        left -= part;
        // Where rough play misleads, the rest of the work is better spent on exact play.
        if (is_misled(e)) break;
    }
    if (is_misled(e)) {
        idle_search_improve(e->exact, (int64_t)(0.4 * left), f->heat);
        left *= 0.6;
    }
    if (idle_score(e->exact, &e->exact->current.outcome) > best_score(e->exact)) {
        idle_search_adopt(e->exact, &e->exact->best.plan);
    }
    idle_search_improve(e->exact, (int64_t)left, 0.2 * f->heat);
}

static void rank(field *f, int count, bool exactly) {
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0; j--) {
            entrant *a = f->ranked[j], *b = f->ranked[j - 1];
            const idle_search *ahead = exactly ? a->exact : guide_of(a),
                              *behind = exactly ? b->exact : guide_of(b);
            if (!ahead->best.exists) break;
            if (behind->best.exists &&
                !idle_is_better(ahead, &ahead->best.outcome, &behind->best.outcome))
                break;
            f->ranked[j] = b;
            f->ranked[j - 1] = a;
        }
    }
}

idle_result idle_hold_contest(pl_arena *arena, const idle_economy *economy,
                              const idle_contest *contest) {
    field f = {economy, contest};
    int entrants = PL_CLAMP(contest->entrants, 1, MAX_ENTRANTS), count = entrants, rounds = 0;
    int finalists = entrants > 4 ? 2 : 1;
    for (int left = count; left > finalists; left /= 2) rounds++;
    for (int i = 0; i < count; i++) f.ranked[i] = &f.entrants[i];
    f.work = IMPROVISING * contest->work / count;
    pl_parallel(contest->workers, count, enter, &f);
    // In a long plan each step matters less, and so does each setback that is worth taking.
    rank(&f, count, false);
    f.heat = 1.4 / (30 + f.ranked[0]->rough->best.plan.count);
    double share = (1 - IMPROVISING) / (rounds + 1.5);
    for (; count > finalists; count /= 2) {
        f.work = share * contest->work / count;
        pl_parallel(contest->workers, count, compete, &f);
        rank(&f, count, false);
    }
    f.work = 1.5 * share * contest->work / count;
    pl_parallel(contest->workers, count, finish, &f);
    rank(&f, entrants, true);
    idle_result result = idle_result_copy(arena, economy, &f.ranked[0]->exact->best);
    for (int i = 0; i < entrants; i++) pl_arena_free(&f.entrants[i].arena);
    return result;
}
