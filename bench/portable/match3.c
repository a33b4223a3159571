// Usage: match3 GAME LEVEL BOT fastest|scalar|portable|general RUNS [BOARD]
// Plays one level on one thread, and prints as JSON the win rate, and the speed of the median round
// and of the quickest, which is the one least disturbed by whatever else the machine is doing.
#include "support/bench.h"

#include "kits/match3/bots/study.h"

#include <stdio.h>

enum { ROUNDS = 5 };

int main(int count, char **arguments) {
    int64_t runs = 0;
    int path = count < 6 ? -1
                         : pl_text_index(PL_NAMES("fastest", "scalar", "portable", "general"),
                                         arguments[4]);
    if (path < 0 || !pl_parse_int(arguments[5], &runs) || runs < ROUNDS) {
        fputs("usage: match3 GAME LEVEL BOT fastest|scalar|portable|general RUNS [BOARD]\n",
              stderr);
        return 2;
    }
    pl_arena arena = {0};
    const pl_game *game = bench_open(&arena, arguments[1]);
    pl_playtest_options options = {arguments[3], arguments[2],
                                   .given = count > 6 ? PL_NAMES("board", arguments[6]) : NULL};
    m3_study study;
    const char *mistake = m3_study_begin(&study, &arena, game->content, &options);
    if (mistake) {
        fprintf(stderr, "%s\n", mistake);
        return 2;
    }
    study.path = (m3_path)path;
    double speeds[ROUNDS], rate = 0;
    for (study.seed = 0; study.seed < ROUNDS; study.seed++) {
        m3_results results;
        double began = bench_cpu_seconds();
        m3_measure_course(&study, study.courses.items, M3_AS_SET, (int)(runs / ROUNDS), &results);
        speeds[study.seed] = (double)results.runs / (bench_cpu_seconds() - began);
        rate += m3_win_rate(&results) / ROUNDS;
    }
    m3_board board;
    m3_usual_floor(&board, game->content, study.courses.items);
    printf("{\"engine\": \"%s\", \"median\": %.1f, \"gamesPerSecond\": %.1f, \"winRate\": %.4f}\n",
           m3_choose_engine(&board, study.path)->name, pl_percentile(speeds, ROUNDS, 0.5),
           pl_percentile(speeds, ROUNDS, 1), rate);
    pl_arena_free(&arena);
    return 0;
}
