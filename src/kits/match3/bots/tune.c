// Finds each level's moves for a wanted curve of win rates. No bot looks at its moves left, so one
// batch of games that run past their budget gives the win rate at every setting at once.
#include "kits/match3/bots/study.h"

#include "engine/words.h"

#include <math.h>
#include <string.h>

enum { SEARCH_RUNS = 10000, CONFIRM_RUNS = 6000, GOAL_RUNS = 3000, POINTS_STEP = 10 };
enum { MAX_GOAL_STEPS = 4096 };
static const double TOLERANCE = 0.03, SMALL_BOARD_RATE = 0.7;

const pl_target m3_targets[] = {
    {"curve", "FIRST[,…,LAST]",
     "the stops' win rates in percent, spread from the first stop to the last (78,62); puzzles and "
     "chambers aim at 70"},
    {"rate", "PERCENT", "one win rate for every level, or with --only for that one (70)"},
    {0},
};

typedef struct {
    m3_study study;
    const pl_tune_options *options;
    pl_tuning *tuning;
    pl_numbers curve;
    double small_board_rate;
    m3_course course; // whose goal is being searched
} tuner;

static bool read_rates(pl_arena *arena, const char *text, pl_numbers *rates) {
    for (bool more = true; more; text++) {
        size_t length = strcspn(text, ",:");
        char *word = pl_text_copy(arena, pl_text_trim(arena, pl_text_slice(arena, text, length)));
        bool is_percent = pl_text_ends(word, "%");
        if (is_percent) word[strlen(word) - 1] = '\0';
        double rate = 0;
        if (!pl_parse_number(word, &rate)) return false;
        if (is_percent || rate >= 1) rate /= 100;
        if (rate < 0.01 || rate > 0.99) return false;
        *PL_PUSH(arena, *rates) = rate;
        text += length;
        more = *text;
    }
    return true;
}

static bool begin(tuner *t, const pl_game *game, const pl_tune_options *options,
                  pl_tuning *tuning) {
    static const char *const usual_curves[M3_DIFFICULTIES] = {"97,93", "78,62", "60,44", "40,24"};
    *t = (tuner){.options = options, .tuning = tuning, .small_board_rate = SMALL_BOARD_RATE};
    tuning->mistake = m3_study_begin(&t->study, tuning->arena, game->content, &options->playtest);
    if (tuning->mistake) return false;
    bool is_flat = pl_text_is(options->target, "rate");
    const char *usual = is_flat ? "70" : usual_curves[t->study.setup.difficulty];
    if (!read_rates(tuning->arena, options->value ? options->value : usual, &t->curve) ||
        (is_flat && t->curve.count > 1)) {
        tuning->mistake = pl_format(tuning->arena, "write percentages from 1 to 99, as in %s=%s",
                                    options->target, usual);
    } else if (t->study.setup.kind == M3_RUINS || t->study.setup.kind == M3_OMEGA) {
        tuning->mistake = "ruins and omega boards take no notice of a stop's moves: tune on "
                          "classic or grand";
    } else if (t->study.courses.items[0].kind == M3_RETURN_COURSE) {
        tuning->mistake = "a return has its chamber's moves: tune the chamber";
    } else if (is_flat) {
        t->small_board_rate = t->curve.items[0];
    }
    return !tuning->mistake;
}

static double wanted_rate(const tuner *t, const m3_course *course) {
    if (course->kind != M3_STOP_COURSE) return t->small_board_rate;
    int stops = t->study.content->stops.count, last = t->curve.count - 1;
    double along = last * (stops > 1 ? (double)course->index / (stops - 1) : 0.5);
    int before = (int)along, after = PL_MIN(before + 1, last);
    return t->curve.items[before] +
           (t->curve.items[after] - t->curve.items[before]) * (along - before);
}

static int runs_for(const tuner *t, const m3_course *course, int usual) {
    int asked = t->options->playtest.runs;
    return asked ? asked : m3_runs_for(&t->study, course, usual);
}

// Of settings that do equally well, as those with the same budget do, the nearest to the author's.
static int nearest_setting(const m3_course *course, const m3_results *results, double wanted) {
    int best = course->moves;
    for (int distance = 1; distance <= M3_MAX_SETTING; distance++) {
        for (int moves = course->moves - distance; moves <= course->moves + distance;
             moves += 2 * distance) {
            if (moves < course->least_moves || moves > course->most_moves) continue;
            if (fabs(m3_win_rate_at(results, moves) - wanted) <
                fabs(m3_win_rate_at(results, best) - wanted)) {
                best = moves;
            }
        }
    }
    return best;
}

// NULL, or why no setting comes near.
static const char *out_of_reach(const tuner *t, const m3_course *course,
                                const m3_results *results) {
    double wanted = wanted_rate(t, course);
    double most = m3_win_rate_at(results, course->most_moves);
    double least = m3_win_rate_at(results, course->least_moves);
    if (most < wanted - TOLERANCE) {
        return pl_format(t->tuning->arena,
                         "%s is won only %.0f%% of the time with the most moves allowed (%d), not "
                         "%.0f%%: give it less stone, fewer covers or fewer kinds.",
                         course->id, 100 * most, course->most_moves, 100 * wanted);
    }
    if (least <= wanted + TOLERANCE) return NULL;
    return pl_format(t->tuning->arena,
                     "%s is won %.0f%% of the time with the least budget (8 moves), not %.0f%%: "
                     "give it more stone or more kinds.",
                     course->id, 100 * least, 100 * wanted);
}

static const m3_goal *goal_of(const tuner *t, const m3_course *course) {
    return &t->study.content->events.items[course->index].goal;
}

static int goal_step(const m3_goal *goal) {
    return goal->type == M3_GOAL_SCORE ? POINTS_STEP : 1;
}

static double rate_with_goal(void *context, int64_t steps) {
    tuner *t = context;
    m3_results results;
    t->course.goal_amount = (int)steps * goal_step(goal_of(t, &t->course));
    m3_measure_course(&t->study, &t->course, M3_AS_SET, runs_for(t, &t->course, GOAL_RUNS),
                      &results);
    return m3_win_rate(&results);
}

// A puzzle without stone always has 8 moves, so its goal is what can change.
static void tune_goal(tuner *t, const m3_course *course) {
    const m3_goal *goal = goal_of(t, course);
    const char *key = goal->type == M3_GOAL_SCORE ? "points" : "count";
    t->course = *course;
    int64_t steps = pl_search(1, MAX_GOAL_STEPS, wanted_rate(t, course), rate_with_goal, t);
    pl_tuning_change(t->tuning,
                     &(pl_change){
                         goal->json,
                         key,
                         .from = goal->type == M3_GOAL_SCORE ? goal->points : goal->count,
                         .to = (double)steps * goal_step(goal),
                         .what = pl_format(t->tuning->arena, "%s: %s", course->id, key),
                     });
}

void m3_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    tuner t;
    if (!begin(&t, game, options, tuning)) return;
    pl_buf faults = {.arena = tuning->arena};
    int reached = 0;
    for (int i = 0; i < t.study.courses.count; i++) {
        const m3_course *course = &t.study.courses.items[i];
        if (course->kind == M3_RETURN_COURSE) continue;
        pl_progress(t.study.workers, course->id);
        if (course->has_fixed_budget) {
            tune_goal(&t, course);
            reached++;
            continue;
        }
        m3_results results;
        m3_measure_course(&t.study, course, M3_EVERY_BUDGET, runs_for(&t, course, SEARCH_RUNS),
                          &results);
        const char *fault = out_of_reach(&t, course, &results);
        if (fault) pl_buf_format(&faults, "%s%s", faults.size ? " " : "", fault);
        reached += !fault;
        pl_tuning_change(
            tuning, &(pl_change){course->json, "moves", .from = course->moves,
                                 .to = nearest_setting(course, &results, wanted_rate(&t, course)),
                                 .what = pl_format(tuning->arena, "%s: moves", course->id)});
    }
    // A level that is out of reach gets the nearest setting, and does not hold the others back.
    if (faults.size && reached) pl_tuning_note(tuning, "%s", pl_buf_string(&faults));
    if (faults.size && !reached) tuning->failure = pl_buf_string(&faults);
}

// The win rates at the level's setting, and at the best other setting.
static void measure_again(tuner *t, const m3_course *course, int runs, double *rate, double *best) {
    double wanted = wanted_rate(t, course);
    if (!course->has_fixed_budget) {
        m3_results results;
        m3_measure_course(&t->study, course, M3_EVERY_BUDGET, runs, &results);
        *rate = m3_win_rate_at(&results, course->moves);
        *best = m3_win_rate_at(&results, nearest_setting(course, &results, wanted));
        return;
    }
    const m3_goal *goal = goal_of(t, course);
    int steps = (goal->type == M3_GOAL_SCORE ? goal->points : goal->count) / goal_step(goal);
    t->course = *course;
    *rate = rate_with_goal(t, steps);
    *best = rate_with_goal(t, *rate > wanted ? steps + 1 : PL_MAX(steps - 1, 1));
}

void m3_confirm(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    tuner t;
    if (!begin(&t, game, options, tuning)) return;
    for (int i = 0; i < t.study.courses.count; i++) {
        const m3_course *course = &t.study.courses.items[i];
        if (course->kind == M3_RETURN_COURSE) continue;
        pl_progress(t.study.workers, pl_format(tuning->arena, "confirming %s", course->id));
        int runs = runs_for(&t, course, course->has_fixed_budget ? GOAL_RUNS : CONFIRM_RUNS);
        double wanted = wanted_rate(&t, course), rate = 0, best = 0;
        measure_again(&t, course, runs, &rate, &best);
        double miss = fabs(rate - wanted), noise = 4 * sqrt(wanted * (1 - wanted) / runs);
        const char *moves = course->has_fixed_budget
                                ? "its fixed 8 moves"
                                : pl_words_count(tuning->arena, course->moves, "move", "moves");
        pl_tuning_note(tuning,
                       "%s: with %s, %.1f%% of %s fresh games are won; the aim is %.0f%%%s.",
                       course->id, moves, 100 * rate, pl_words_whole(tuning->arena, runs),
                       100 * wanted, miss > TOLERANCE ? ", and no setting is nearer" : "");
        if (miss <= PL_MAX(TOLERANCE, fabs(best - wanted)) + 2 * noise) continue;
        tuning->failure = pl_format(
            tuning->arena, "%s missed its aim on fresh seeds: try more --runs.", course->id);
    }
}
