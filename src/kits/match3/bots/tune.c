// Finds each level's moves for a wanted curve of win rates. No bot looks at its moves left, so one
// batch of games that run past their budget gives the win rate at every setting at once.
#include "kits/match3/bots/study.h"

#include "engine/words.h"

#include <math.h>
#include <string.h>

enum { SEARCH_RUNS = 10000, CONFIRM_RUNS = 6000, GOAL_RUNS = 3000, POINTS_STEP = 10 };
enum { MAX_GOAL_STEPS = 4096 };
static const double TOLERANCE = 0.03, SMALL_BOARD_RATE = 0.7, USUAL_SPARE = 0.25;
// How much less often than the first visit a return to a tomb is won: at least, and as aimed at.
static const double MIN_RETURN_GAP = 0.03, RETURN_GAP = 0.08;

const pl_target m3_targets[] = {
    {"curve", "FIRST[,…,LAST]",
     "the stops' win rates in percent, spread from the first stop to the last (78,62); puzzles and "
     "chambers aim at 70"},
    {"rate", "PERCENT", "one win rate for every level, or with --only for that one (70)"},
    {"deadline", "PERCENT",
     "the share of its moves that the bot has to spare in a middling game (25)"},
    {0},
};

typedef struct {
    m3_study study;
    const pl_tune_options *options;
    pl_tuning *tuning;
    pl_numbers curve;
    double small_board_rate;
    double spare;     // of the target `deadline`; else -1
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
    bool is_deadline = pl_text_is(options->target, "deadline");
    t->spare = !is_deadline ? -1 : options->spare < 0 ? USUAL_SPARE : options->spare;
    if (!read_rates(tuning->arena, options->value && !is_deadline ? options->value : usual,
                    &t->curve) ||
        (is_flat && t->curve.count > 1)) {
        tuning->mistake = pl_format(tuning->arena, "write percentages from 1 to 99, as in %s=%s",
                                    options->target, usual);
    } else if (t->study.courses.items[0].kind == M3_RETURN_COURSE) {
        tuning->mistake = "a return is tuned with its chamber: tune the chamber";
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

// A budget follows its setting in proportion, so the middling game's setting tells the rest.
static int setting_to_spare(const tuner *t, const m3_course *course, const m3_results *results) {
    int middling = 1;
    while (middling < course->setting.max && m3_win_rate_at(results, middling) < 0.5) middling++;
    return (int)PL_CLAMP(floor(middling / (1 - t->spare) + 0.5), course->setting.min,
                         course->setting.max);
}

static int best_setting(const tuner *t, const m3_course *course, const m3_results *results) {
    return t->spare >= 0 ? setting_to_spare(t, course, results)
                         : m3_nearest_setting(course, results, wanted_rate(t, course));
}

// NULL, or why no setting comes near.
static const char *out_of_reach(const tuner *t, const m3_course *course,
                                const m3_results *results) {
    double wanted = t->spare >= 0 ? 0.5 : wanted_rate(t, course);
    double most = m3_win_rate_at(results, course->setting.max);
    double least = m3_win_rate_at(results, course->setting.min);
    if (most < wanted - TOLERANCE) {
        return pl_format(t->tuning->arena,
                         "%s is won only %.0f%% of the time with the most moves allowed (%d), not "
                         "%.0f%%: give it less stone, smaller goals, fewer covers or fewer kinds.",
                         course->id, 100 * most, course->setting.max, 100 * wanted);
    }
    if (least <= wanted + TOLERANCE) return NULL;
    bool is_exact =
        course->kind == M3_STOP_COURSE && t->study.content->stops.items[course->index].budget;
    return pl_format(t->tuning->arena,
                     "%s is won %.0f%% of the time with the least budget (%s), not %.0f%%: "
                     "give it more stone, larger goals or more kinds.",
                     course->id, 100 * least, is_exact ? "1 move" : "8 moves", 100 * wanted);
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

// The levels whose moves can change. Each tomb is followed by its two returns.
static m3_measurements measure_levels(tuner *t, int usual_runs) {
    m3_study *study = &t->study;
    m3_measurements list = {0};
    for (int i = 0; i < study->courses.count; i++) {
        const m3_course *course = &study->courses.items[i];
        if (course->kind == M3_RETURN_COURSE || course->has_fixed_budget) continue;
        int runs = runs_for(t, course, usual_runs);
        m3_ask(study, &list, course, M3_EVERY_BUDGET, runs);
        if (course->kind != M3_CHAMBER_COURSE ||
            study->content->chambers.items[course->index].setting != M3_TOMB) {
            continue;
        }
        m3_course first = m3_return_course(study, course->index, M3_FIRST_RETURN);
        m3_course late = m3_return_course(study, course->index, M3_LATE_RETURN);
        m3_ask(study, &list, &first, M3_EVERY_BUDGET, runs);
        m3_ask(study, &list, &late, M3_EVERY_BUDGET, runs);
    }
    m3_measure_all(study, list);
    return list;
}

static void change(const tuner *t, const m3_course *course, const char *id, int from, int to) {
    pl_tuning_change(
        t->tuning,
        &(pl_change){course->json, course->setting.key, .from = from, .to = to,
                     .what = pl_format(t->tuning->arena, "%s: %s", id, course->setting.key)});
}

static double easier_return(const m3_measurement returns[2], int moves) {
    return fmax(m3_win_rate_at(&returns[0].results, moves),
                m3_win_rate_at(&returns[1].results, moves));
}

// Returns that are harder than the first visit, and in their band, keep their moves.
static void tune_returns(const tuner *t, const m3_measurement *tomb, int tomb_moves) {
    const m3_measurement *returns = tomb + 1;
    const m3_course *course = &returns->course;
    const m3_chamber *chamber = &t->study.content->chambers.items[course->index];
    int now = chamber->return_budget ? chamber->return_budget
                                     : m3_small_budget(&chamber->plan, tomb_moves);
    double first = m3_win_rate_at(&tomb->results, tomb_moves);
    if (easier_return(returns, now) <= first - MIN_RETURN_GAP &&
        m3_win_rate_at(&returns[1].results, now) >= m3_band_of(course).low) {
        return;
    }
    int moves = m3_nearest_setting(course, &returns->results, first - RETURN_GAP);
    while (moves > course->setting.min && easier_return(returns, moves) > first - MIN_RETURN_GAP)
        moves--;
    if (easier_return(returns, moves) < easier_return(returns, now) || moves > now) {
        change(t, course, tomb->course.id, now, moves);
    }
}

void m3_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    tuner t;
    if (!begin(&t, game, options, tuning)) return;
    pl_buf faults = {.arena = tuning->arena};
    int reached = 0;
    pl_progress(t.study.workers, "every budget");
    m3_measurements levels = measure_levels(&t, SEARCH_RUNS);
    for (int i = 0; i < levels.count; i++) {
        const m3_measurement *level = &levels.items[i];
        const m3_course *course = &level->course;
        if (course->kind == M3_RETURN_COURSE) continue;
        const char *fault = out_of_reach(&t, course, &level->results);
        if (fault) pl_buf_format(&faults, "%s%s", faults.size ? " " : "", fault);
        reached += !fault;
        int moves = best_setting(&t, course, &level->results);
        change(&t, course, course->id, course->setting.value, moves);
        if (i + 1 < levels.count && level[1].course.kind == M3_RETURN_COURSE)
            tune_returns(&t, level, moves);
    }
    for (int i = 0; i < t.study.courses.count; i++) {
        if (!t.study.courses.items[i].has_fixed_budget) continue;
        pl_progress(t.study.workers, t.study.courses.items[i].id);
        tune_goal(&t, &t.study.courses.items[i]);
        reached++;
    }
    // A level that is out of reach gets the nearest setting, and does not hold the others back.
    if (faults.size && reached) pl_tuning_note(tuning, "%s", pl_buf_string(&faults));
    if (faults.size && !reached) tuning->failure = pl_buf_string(&faults);
}

// `best` is the win rate at the best setting, which may be another.
static void judge(const tuner *t, const m3_course *course, int runs, double rate, double best) {
    pl_tuning *tuning = t->tuning;
    bool has_aim = t->spare < 0 || course->has_fixed_budget;
    double wanted = has_aim ? wanted_rate(t, course) : best;
    double miss = fabs(rate - wanted), noise = 4 * sqrt(wanted * (1 - wanted) / runs);
    const char *moves =
        course->has_fixed_budget ? "its fixed 8 moves"
        : pl_text_is(course->setting.key, "moves")
            ? pl_words_count(tuning->arena, course->setting.value, "move", "moves")
            : pl_format(tuning->arena, "\"%s\" at %d", course->setting.key, course->setting.value);
    const char *aim =
        has_aim
            ? pl_format(tuning->arena, "the aim is %.0f%%%s", 100 * wanted,
                        miss > TOLERANCE ? ", and no setting is nearer" : "")
            : pl_format(tuning->arena, "a middling game has about %.0f%% to spare", 100 * t->spare);
    pl_tuning_note(tuning, "%s: with %s, %.1f%% of %s fresh games are won; %s.", course->id, moves,
                   100 * rate, pl_words_whole(tuning->arena, runs), aim);
    if (!has_aim || miss <= PL_MAX(TOLERANCE, fabs(best - wanted)) + 2 * noise) return;
    tuning->failure =
        pl_format(tuning->arena, "%s missed its aim on fresh seeds: try more --runs.", course->id);
}

static void confirm_goal(tuner *t, const m3_course *course) {
    const m3_goal *goal = goal_of(t, course);
    int steps = (goal->type == M3_GOAL_SCORE ? goal->points : goal->count) / goal_step(goal);
    t->course = *course;
    double rate = rate_with_goal(t, steps);
    double best =
        rate_with_goal(t, rate > wanted_rate(t, course) ? steps + 1 : PL_MAX(steps - 1, 1));
    judge(t, course, runs_for(t, course, GOAL_RUNS), rate, best);
}

static void confirm_returns(const tuner *t, const m3_measurement *tomb) {
    int moves = tomb[1].course.setting.value;
    bool is_harder =
        easier_return(tomb + 1, moves) < m3_win_rate_at(&tomb->results, tomb->course.setting.value);
    pl_tuning_note(
        t->tuning,
        "%s: with a budget of %d, %.1f%% of first returns are won, and %.1f%% of fourth ones%s.",
        tomb->course.id, moves, 100 * m3_win_rate_at(&tomb[1].results, moves),
        100 * m3_win_rate_at(&tomb[2].results, moves),
        is_harder ? ""
                  : "; that is no harder than the first visit, so lower \"returning\"'s "
                    "\"badge_chance_percent\" in the settings");
}

void m3_confirm(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    tuner t;
    if (!begin(&t, game, options, tuning)) return;
    pl_progress(t.study.workers, "confirming on fresh seeds");
    m3_measurements levels = measure_levels(&t, CONFIRM_RUNS);
    for (const m3_measurement *level = levels.items; level && level < levels.items + levels.count;
         level++) {
        const m3_course *course = &level->course;
        if (course->wins == M3_FIRST_RETURN) confirm_returns(&t, level - 1);
        if (course->kind == M3_RETURN_COURSE) continue;
        judge(&t, course, level->runs, m3_win_rate_at(&level->results, course->setting.value),
              m3_win_rate_at(&level->results, best_setting(&t, course, &level->results)));
    }
    for (int i = 0; i < t.study.courses.count; i++) {
        if (t.study.courses.items[i].has_fixed_budget) confirm_goal(&t, &t.study.courses.items[i]);
    }
}
