// Plays one level many times. Each game has a seed of its own, and each worker one set of sums,
// so neither the threads nor the number of runs changes a result or the memory needed.
#include "kits/match3/bots/study.h"

#include "base/hash.h"

#include <string.h>

enum { MAX_JOBS = 1024, LEAST_BATCH = 8, LONGEST_FIXED_BUDGETS = 3 };

struct m3_bench {
    m3_match match;
    m3_position position;
    m3_board board, dealt;
    m3_results results;
};

typedef struct {
    const m3_study *study;
    const m3_course *course;
    m3_manner manner;
    uint64_t seed;
    int runs, batch;
    m3_board usual; // whose floor the heat map shows
} job;

static int budget_at(const job *j, const m3_board *dealt, int moves) {
    const m3_course *course = j->course;
    if (course->has_fixed_budget) return moves;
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

static void map_loss(const job *j, struct m3_bench *bench) {
    size_t squares = (size_t)m3_squares(&j->usual);
    if (memcmp(bench->dealt.stone, j->usual.stone, squares) != 0) return;
    bench->match.engine->store(&bench->match, &bench->position);
    bench->results.mapped_losses++;
    for (size_t i = 0; i < squares; i++) bench->results.left_on[i] += bench->board.stone[i] > 0;
}

static bool play_once(const job *j, struct m3_bench *bench, const m3_course *course,
                      pl_random *seeds) {
    m3_board *board = &bench->board;
    m3_results *results = &bench->results;
    m3_start_course(board, j->study->content, course, pl_random_bits(seeds));
    if (j->manner == M3_WITH_HEAT || j->manner == M3_EVERY_BUDGET)
        m3_board_copy(&bench->dealt, board);
    if (j->manner == M3_EVERY_BUDGET) {
        int longest = PL_MIN(LONGEST_FIXED_BUDGETS * board->budget, M3_MAX_SETTING);
        board->moves_left =
            budget_at(j, board, course->has_fixed_budget ? longest : course->most_moves);
    }
    m3_player player = {j->study->bot, {pl_random_bits(seeds)}};
    bench->match.values_covers = m3_values_covers(board, course->kind == M3_STOP_COURSE);
    m3_match_begin(&bench->match, board, j->study->path, &bench->position);
    int needed = m3_play_out(&player, &bench->match, &bench->position);

    results->tries++;
    results->turns += player.turns;
    results->swaps_seen += player.swaps_seen;
    results->stuck += !needed && bench->position.stuck;
    if (needed) results->moves_spare += bench->position.moves_left;
    if (needed && j->manner == M3_EVERY_BUDGET) count_least_setting(j, bench, needed);
    if (!needed && j->manner == M3_WITH_HEAT) map_loss(j, bench);
    return needed > 0;
}

static void play_run(const job *j, struct m3_bench *bench, int run) {
    pl_random seeds = pl_random_from(j->seed, (uint64_t)run);
    bool won = play_once(j, bench, j->course, &seeds);
    bench->results.runs++;
    bench->results.wins += won;
    if (j->manner != M3_WITH_RETRIES) return;
    m3_course again = *j->course;
    while (!won && ++again.setup.failures < M3_MAX_TRIES_AT_A_STOP) {
        won = play_once(j, bench, &again, &seeds);
    }
    bench->results.given_up += !won;
}

static void play_batch(void *context, int index, int worker) {
    const job *j = context;
    int first = index * j->batch, count = PL_MIN(j->batch, j->runs - first);
    for (int i = 0; i < count; i++) play_run(j, &j->study->benches[worker], first + i);
}

static void add_results(m3_results *total, const m3_results *part) {
    int64_t *to = (int64_t *)total;
    const int64_t *from = (const int64_t *)part;
    for (size_t i = 0; i < sizeof *total / sizeof *to; i++) to[i] += from[i];
}

void m3_measure_course(m3_study *study, const m3_course *course, m3_manner manner, int runs,
                       m3_results *results) {
    int threads = PL_MAX(study->workers->threads, 1);
    if (!study->benches) study->benches = PL_NEW(study->arena, struct m3_bench, threads);
    for (int i = 0; i < threads; i++) study->benches[i].results = (m3_results){0};
    job j = {study,  course,
             manner, pl_hash(course->id, strlen(course->id), study->seed),
             runs,   PL_MAX(LEAST_BATCH, runs / MAX_JOBS + 1)};
    if (manner == M3_WITH_HEAT) m3_usual_floor(&j.usual, study->content, course);
    pl_parallel(study->workers, (runs - 1) / j.batch + 1, play_batch, &j);
    *results = (m3_results){0};
    for (int i = 0; i < threads; i++) add_results(results, &study->benches[i].results);
}

double m3_win_rate(const m3_results *results) {
    return (double)results->wins / (double)results->runs;
}

double m3_win_rate_at(const m3_results *results, int moves) {
    int64_t wins = 0;
    for (int i = 0; i <= moves; i++) wins += results->won_at[i];
    return (double)wins / (double)results->runs;
}
