// Plays levels many times. Each game has a seed of its own, and each job one set of sums, so
// neither the threads nor the number of runs changes a result or the memory needed.
#include "kits/match3/bots/study.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

enum { USUAL_JOBS = 128, JOBS_PER_THREAD = 8, MIN_BATCH = 8, LONGEST_FIXED_BUDGETS = 3 };

struct m3_bench {
    m3_match match;
    m3_position position;
    m3_board board, dealt;
    m3_board usual; // whose floor the heat map shows
    m3_results results;
};

// Some of a measurement's runs.
typedef struct {
    const m3_study *study;
    m3_measurement *of;
    int first, count;
} job;

static int budget_at(const job *j, const m3_board *dealt, int moves) {
    const m3_course *course = &j->of->course;
    if (course->has_fixed_budget || course->kind == M3_RETURN_COURSE) return moves;
    if (course->kind != M3_STOP_COURSE) return m3_small_budget(&(m3_plan){.layers = 1}, moves);
    return m3_budget_with(dealt, course->index, &course->setup, moves);
}

static void count_least_setting(const job *j, struct m3_bench *bench, int needed) {
    int low = 1, high = M3_MAX_SETTING;
    while (low < high) {
        int middle = (low + high) / 2;
        if (budget_at(j, &bench->dealt, middle) >= needed) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    bench->results.won_at[low]++;
}

static void map_loss(struct m3_bench *bench) {
    size_t squares = (size_t)m3_squares(&bench->usual);
    if (bench->dealt.rows != bench->usual.rows || bench->dealt.columns != bench->usual.columns ||
        memcmp(bench->dealt.stone, bench->usual.stone, squares) != 0) {
        return;
    }
    bench->match.engine->store(&bench->match, &bench->position);
    bench->results.mapped_losses++;
    for (size_t i = 0; i < squares; i++) bench->results.left_on[i] += bench->board.stone[i] > 0;
}

static void count_goals(struct m3_bench *bench) {
    m3_survey survey;
    bench->match.engine->survey(&bench->match, &bench->position, &survey);
    for (int i = 0; i < bench->board.goal_count; i++) {
        bench->results.unmet[i] += survey.distances[i] > 0;
        if (bench->position.won) bench->results.beyond[i] -= survey.distances[i];
    }
}

static bool play_once(const job *j, struct m3_bench *bench, const m3_course *course,
                      pl_random *seeds) {
    m3_board *board = &bench->board;
    m3_results *results = &bench->results;
    m3_manner manner = j->of->manner;
    m3_start_course(board, j->study->content, course, pl_random_bits(seeds));
    if (manner == M3_WITH_HEAT || manner == M3_EVERY_BUDGET) m3_board_copy(&bench->dealt, board);
    if (manner == M3_EVERY_BUDGET) {
        int longest = PL_MIN(LONGEST_FIXED_BUDGETS * board->budget, M3_MAX_SETTING);
        board->moves_left =
            budget_at(j, board, course->has_fixed_budget ? longest : course->setting.max);
    }
    m3_player player = {j->of->bot, {pl_random_bits(seeds)}};
    bench->match.values_covers = m3_values_covers(board, course->kind == M3_STOP_COURSE);
    m3_match_begin(&bench->match, board, j->study->path, &bench->position);
    int needed = m3_play_out(&player, &bench->match, &bench->position);

    results->tries++;
    results->turns += player.turns;
    results->swaps_seen += player.swaps_seen;
    results->stuck += !needed && bench->position.stuck;
    if (board->goal_count > 1) count_goals(bench);
    if (needed) results->moves_spare += bench->position.moves_left;
    if (needed && manner == M3_EVERY_BUDGET) count_least_setting(j, bench, needed);
    if (!needed && manner == M3_WITH_HEAT) map_loss(bench);
    return needed > 0;
}

static void play_run(const job *j, struct m3_bench *bench, pl_random seeds) {
    bool won = play_once(j, bench, &j->of->course, &seeds);
    bench->results.runs++;
    bench->results.wins += won;
    if (j->of->manner != M3_WITH_RETRIES) return;
    m3_course again = j->of->course;
    while (!won && ++again.setup.failures < M3_MAX_TRIES_AT_A_STOP) {
        won = play_once(j, bench, &again, &seeds);
    }
    bench->results.given_up += !won;
}

static void play_job(void *context, int index, int worker) {
    const job *j = (const job *)context + index;
    const m3_course *course = &j->of->course;
    struct m3_bench *bench = &j->study->benches[worker];
    uint64_t seed = pl_hash(course->id, strlen(course->id), j->study->seed);
    bench->results = (m3_results){0};
    if (j->of->manner == M3_WITH_HEAT) m3_usual_floor(&bench->usual, j->study->content, course);
    for (int run = j->first; run < j->first + j->count; run++) {
        play_run(j, bench, pl_random_from(seed, (uint64_t)run));
    }
    j->study->parts.items[index] = bench->results;
}

static void add_results(m3_results *total, const m3_results *part) {
    int64_t *to = (int64_t *)total;
    const int64_t *from = (const int64_t *)part;
    for (size_t i = 0; i < sizeof *total / sizeof *to; i++) to[i] += from[i];
}

m3_measurement *m3_ask(const m3_study *study, m3_measurements *list, const m3_course *course,
                       m3_manner manner, int runs) {
    m3_measurement *asked = PL_PUSH(study->arena, *list);
    *asked = (m3_measurement){*course, manner, study->bot, runs};
    return asked;
}

void m3_measure_all(m3_study *study, m3_measurements list) {
    if (list.count == 0) return;
    int threads = PL_MAX(study->workers->threads, 1);
    int jobs_each = (PL_MAX(USUAL_JOBS, JOBS_PER_THREAD * threads) - 1) / list.count + 1;
    PL_LIST_OF(job) jobs = {0};
    for (m3_measurement *m = list.items; m < list.items + list.count; m++) {
        int batch = PL_MAX(MIN_BATCH, (m->runs - 1) / jobs_each + 1);
        for (int first = 0; first < m->runs; first += batch) {
            *PL_PUSH(study->arena, jobs) = (job){study, m, first, PL_MIN(batch, m->runs - first)};
        }
        m->results = (m3_results){0};
    }
    if (!study->benches) study->benches = PL_NEW(study->arena, struct m3_bench, threads);
    while (study->parts.count < jobs.count) (void)PL_PUSH(study->arena, study->parts);
    pl_parallel_into(study->workers, jobs.count, play_job, jobs.items, study->parts.items,
                     sizeof(m3_results));
    for (int i = 0; i < jobs.count; i++)
        add_results(&jobs.items[i].of->results, &study->parts.items[i]);
}

void m3_measure_course(m3_study *study, const m3_course *course, m3_manner manner, int runs,
                       m3_results *results) {
    m3_measurement one = {*course, manner, study->bot, runs};
    m3_measure_all(study, (m3_measurements){&one, 1});
    *results = one.results;
}

double m3_win_rate(const m3_results *results) {
    return (double)results->wins / (double)results->runs;
}

double m3_win_rate_at(const m3_results *results, int moves) {
    int64_t wins = 0;
    for (int i = 0; i <= moves; i++) wins += results->won_at[i];
    return (double)wins / (double)results->runs;
}

int m3_nearest_setting(const m3_course *course, const m3_results *results, double wanted) {
    int own = course->setting.value, best = own;
    for (int distance = 1; distance <= M3_MAX_SETTING; distance++) {
        for (int moves = own - distance; moves <= own + distance; moves += 2 * distance) {
            if (moves < course->setting.min || moves > course->setting.max) continue;
            if (fabs(m3_win_rate_at(results, moves) - wanted) <
                fabs(m3_win_rate_at(results, best) - wanted)) {
                best = moves;
            }
        }
    }
    return best;
}
