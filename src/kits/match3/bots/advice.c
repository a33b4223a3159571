// What to change: the end of a playtest's report.
#include "kits/match3/bots/study.h"

#include "engine/words.h"

#include <math.h>

enum {
    MAX_LEVELS_STUDIED = 20,
    MAX_STUDY_RUNS = 2000,
    MIN_RUNS_TO_COMPARE = 100, // with fewer, chance would give most of the advice
    MIN_STOPS_FOR_A_TREND = 6,
    DULL_STRETCH = 8, // stops
};
static const double STUBBORN_SHARE = 0.4, FALLING_BY = 0.08;

typedef struct {
    m3_study *study;
    pl_report *report;
    pl_arena *arena;
} adviser;

static const char *percent(const adviser *a, double share) {
    return pl_format(a->arena, "%.0f%%", 100 * share);
}

static const m3_stop *stop_of(const adviser *a, const m3_course *course) {
    return course->kind == M3_STOP_COURSE ? &a->study->content->stops.items[course->index] : NULL;
}

static pl_place at_setting(const m3_course *course) {
    const pl_json *value =
        pl_json_get(course->json, course->has_fixed_budget ? "goal" : course->setting.key);
    if (!value) value = pl_json_get(course->json, "moves");
    if (!value) value = pl_json_get(course->json, "budget");
    return pl_at(value);
}

// What holds the bot up, as a sentence that follows another; or "".
static const char *obstacle(const adviser *a, const m3_course *course, const m3_results *results) {
    const m3_stop *stop = stop_of(a, course);
    double losses = (double)(results->runs - results->wins);
    int worst = 0;
    for (int i = 1; stop && i < stop->goals.count; i++) {
        if (results->unmet[i] > results->unmet[worst]) worst = i;
    }
    if (results->unmet[worst] > 0 && stop) {
        return pl_format(a->arena, " Its %s goal is unmet in %s of the losses.",
                         m3_goal_names[stop->goals.items[worst].type],
                         percent(a, (double)results->unmet[worst] / losses));
    }
    m3_board floor;
    m3_usual_floor(&floor, a->study->content, course);
    for (int square = 1; square < m3_squares(&floor); square++) {
        if (results->left_on[square] > results->left_on[worst]) worst = square;
    }
    double share = (double)results->left_on[worst] / (double)PL_MAX(results->mapped_losses, 1);
    if (share < STUBBORN_SHARE || !m3_find_goal(&floor, M3_GOAL_GILD)) return "";
    return pl_format(
        a->arena,
        " The square in row %d, column %d of the board is left ungilded in %s of the losses.",
        m3_row(&floor, worst) + 1, m3_column(&floor, worst) + 1, percent(a, share));
}

static const char *remedy(const adviser *a, const m3_course *course, const m3_results *curve,
                          bool is_easy) {
    if (course->has_fixed_budget) return is_easy ? "Raise its goal." : "Lower its goal.";
    m3_band band = m3_band_of(course);
    int moves = m3_nearest_setting(course, curve, (band.low + band.high) / 2);
    double rate = m3_win_rate_at(curve, moves);
    if (rate >= band.low && rate <= band.high) {
        return pl_format(a->arena, "Set \"%s\" to %d, which wins about %s.", course->setting.key,
                         moves, percent(a, rate));
    }
    return is_easy
               ? "No number of moves mends that: give it more stone, larger goals or more kinds."
               : "No number of moves mends that: give it less stone, smaller goals, fewer covers "
                 "or fewer kinds.";
}

static double miss_of(const m3_measurement *played) {
    m3_band band = m3_band_of(&played->course);
    double rate = m3_win_rate(&played->results);
    return fmax(band.low - rate, rate - band.high);
}

// The level furthest from its band of those not yet taken, or -1.
static int take_worst(m3_measurements played, const pl_rating *ratings, bool *taken) {
    int worst = -1;
    for (int i = 0; i < played.count; i++) {
        if (ratings[i] == PL_FAIR || taken[i]) continue;
        if (worst < 0 || miss_of(&played.items[i]) > miss_of(&played.items[worst])) worst = i;
    }
    if (worst >= 0) taken[worst] = true;
    return worst;
}

static void advise_on_bands(const adviser *a, m3_measurements played, const pl_rating *ratings) {
    bool *taken = PL_NEW(a->arena, bool, played.count);
    int levels[MAX_LEVELS_STUDIED], count = 0;
    m3_measurements more = {0};
    for (; count < MAX_LEVELS_STUDIED && (levels[count] = take_worst(played, ratings, taken)) >= 0;
         count++) {
        const m3_measurement *level = &played.items[levels[count]];
        int runs = PL_MIN(level->runs, MAX_STUDY_RUNS);
        m3_ask(a->study, &more, &level->course, M3_EVERY_BUDGET, runs);
        m3_ask(a->study, &more, &level->course, M3_WITH_HEAT,
               ratings[levels[count]] == PL_TOO_EASY ? 0 : runs);
    }
    if (count) pl_progress(a->study->workers, "the levels that miss their bands");
    m3_measure_all(a->study, more);
    const m3_measurement *studied = more.items;
    for (int i = 0; i < count; i++, studied += 2) {
        const m3_measurement *level = &played.items[levels[i]];
        const m3_course *course = &level->course;
        pl_rating rating = ratings[levels[i]];
        bool is_easy = rating == PL_TOO_EASY;
        // A stop that cannot be passed bars the way to all that follows it.
        double weight = (is_easy                          ? 0.4
                         : course->kind == M3_STOP_COURSE ? 0.7
                                                          : 0.5) +
                        miss_of(level) / 2;
        pl_report_advise(a->report, fmin(weight, 1), pl_rating_name(rating), at_setting(course),
                         "%s is too %s: it is won %s of the time.%s %s", course->id,
                         is_easy ? "easy" : "hard", percent(a, m3_win_rate(&level->results)),
                         is_easy ? "" : obstacle(a, course, &studied[1].results),
                         remedy(a, course, &studied[0].results, is_easy));
    }
}

static void advise_on_goals(const adviser *a, const m3_stop *stop, const m3_results *results) {
    for (int i = 0;
         stop->goals.count > 1 && results->wins >= MIN_RUNS_TO_COMPARE && i < stop->goals.count;
         i++) {
        const m3_goal *goal = &stop->goals.items[i];
        if (goal->type != M3_GOAL_COLLECT && goal->type != M3_GOAL_SCORE) continue;
        int amount = goal->type == M3_GOAL_SCORE ? goal->points : goal->count;
        double reached = amount + (double)results->beyond[i] / (double)results->wins;
        if (reached < 2.0 * amount) continue;
        pl_report_advise(a->report, 0.2, "goal-met-early", pl_at(goal->json),
                         "%s meets its %s goal far too early: it asks for %s, and a win brings "
                         "about %s. Raise it to about %s.",
                         stop->id, m3_goal_names[goal->type], pl_words_whole(a->arena, amount),
                         pl_words_whole(a->arena, (int64_t)reached),
                         pl_words_whole(a->arena, (int64_t)pl_round_to_digits(0.75 * reached, 2)));
    }
}

static double rate_of_first_visit(const adviser *a, m3_measurements played,
                                  const m3_measurement *again) {
    for (const m3_measurement *level = played.items; level < again; level++) {
        if (level->course.kind == M3_CHAMBER_COURSE && level->course.index == again->course.index) {
            return m3_win_rate(&level->results);
        }
    }
    m3_course first = m3_chamber_course(a->study, again->course.index);
    m3_results results;
    m3_measure_course(a->study, &first, M3_AS_SET, again->runs, &results);
    return m3_win_rate(&results);
}

// False if the return is harder, as it should be.
static bool advise_on_return(const adviser *a, m3_measurements played,
                             const m3_measurement *again) {
    double first = rate_of_first_visit(a, played, again), rate = m3_win_rate(&again->results);
    if (rate < first || rate == 0) return false;
    pl_report_advise(a->report, 0.3, "return-not-harder", at_setting(&again->course),
                     "A return to %s should be harder than the first visit, but %s is won %s of "
                     "the time against %s, "
                     "as good badges fall more often too. Give it a smaller \"return_budget\"; "
                     "`playloom tune` finds it.",
                     a->study->content->chambers.items[again->course.index].id, again->course.id,
                     percent(a, rate), percent(a, first));
    return true;
}

static void advise_on_trend(const adviser *a, const m3_measurement *stops, int count) {
    int third = count / 3;
    double early = 0, late = 0;
    for (int i = 0; i < third; i++) {
        early += m3_win_rate(&stops[i].results) / third;
        late += m3_win_rate(&stops[count - 1 - i].results) / third;
    }
    if (count < MIN_STOPS_FOR_A_TREND || late < early + FALLING_BY) return;
    pl_report_advise(a->report, 0.25, "easier-as-it-goes", at_setting(&stops[count - third].course),
                     "The journey gets easier: its first %d stops are won %s of the time, and its "
                     "last %d, from %s on, %s. "
                     "`playloom tune` sets a rising curve.",
                     third, percent(a, early), third, stops[count - third].course.id,
                     percent(a, late));
}

// Its types of goal and its covers, as one number.
static uint64_t ideas_of(const m3_content *content, const m3_stop *stop) {
    uint64_t ideas = 0;
    for (m3_goal_type type = 0; type < M3_GOAL_TYPES; type++)
        ideas = 2 * ideas + m3_stop_has_goal(stop, type);
    for (int cover = 0; cover < content->covers.count; cover++) {
        ideas = pl_mix(ideas) + (m3_count_plan_covers(&stop->plan, cover) > 0);
    }
    return ideas;
}

static void advise_on_variety(const adviser *a) {
    const m3_content *content = a->study->content;
    const m3_stop *stops = content->stops.items;
    for (int first = 0, end = 0; first < content->stops.count; first = end) {
        uint64_t ideas = ideas_of(content, &stops[first]);
        while (end < content->stops.count && ideas_of(content, &stops[end]) == ideas) end++;
        if (end - first < DULL_STRETCH) continue;
        pl_report_advise(a->report, 0.15, "dull-stretch", pl_at(stops[(first + end) / 2].json),
                         "The %d stops from %s to %s have the same goals and covers. Give some of "
                         "them other \"goals\", or a cover.",
                         end - first, stops[first].id, stops[end - 1].id);
    }
}

void m3_advise(m3_study *study, m3_measurements played, const pl_rating *ratings,
               pl_report *report) {
    adviser a = {study, report, report->arena};
    advise_on_bands(&a, played, ratings);
    int stops = 0, advised_chamber = -1;
    for (const m3_measurement *level = played.items; level < played.items + played.count; level++) {
        const m3_course *course = &level->course;
        double stuck = (double)level->results.stuck / level->runs;
        if (stuck >= 0.01) {
            pl_report_advise(report, 0.6 + 0.4 * stuck, "gets-stuck",
                             pl_at_field(course->json, "floor_plan"),
                             "In %s of games of %s no shuffle can find a swap. Open its floor up, "
                             "or use fewer covers.",
                             percent(&a, stuck), course->id);
        }
        if (level->runs < MIN_RUNS_TO_COMPARE) continue;
        stops += course->kind == M3_STOP_COURSE;
        if (stop_of(&a, course)) advise_on_goals(&a, stop_of(&a, course), &level->results);
        if (course->kind == M3_RETURN_COURSE && course->index != advised_chamber &&
            advise_on_return(&a, played, level)) {
            advised_chamber = course->index;
        }
    }
    if (stops < study->content->stops.count) return;
    advise_on_trend(&a, played.items, stops);
    advise_on_variety(&a);
}
