// idle_away GAME SCRIPT: the CPU time of a day away after the script, as JSON.
#include "engine/session.h"
#include "support/bench.h"

#include <math.h>
#include <stdio.h>

int main(int count, char **arguments) {
    if (count != 3) return 2;
    pl_arena arena = {0};
    const pl_game *game = bench_open(&arena, arguments[1]);
    pl_bytes script = bench_read(&arena, arguments[2]);
    double least = INFINITY, played = 0;
    for (int round = 0; round < 7; round++) {
        pl_session *session = pl_session_new(game, &(pl_start){0});
        if (pl_session_run(session, &arena, script).count > 0) return 1;
        double before = game->kit->seconds(session->state), began = bench_cpu_seconds();
        if (pl_session_apply(session, "away 86400")) return 1;
        least = fmin(least, bench_cpu_seconds() - began);
        played = game->kit->seconds(session->state) - before;
        pl_session_free(session);
    }
    printf("{\"cpuSeconds\": %g, \"played\": %g}\n", least, played);
    return 0;
}
