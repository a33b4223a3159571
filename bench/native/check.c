// Usage: check FILE. Prints the least CPU time of several checks.
#include "host/host.h"
#include "support/bench.h"

#include <stdio.h>

int main(int count, char **words) {
    if (count != 2) return 2;
    static pl_arena input;
    pl_bytes bytes = bench_read(&input, words[1]);
    pl_load_options options = pl_host_load_options();
    double least = 1e9;
    for (double began = bench_cpu_seconds(); bench_cpu_seconds() - began < 0.5;) {
        double before = bench_cpu_seconds();
        pl_arena arena = {0};
        pl_buf out = {.arena = &arena};
        pl_problems_print(&pl_host_open_bytes(&arena, "game.json", bytes, &options)->problems, &out,
                          false);
        pl_arena_free(&arena);
        double took = bench_cpu_seconds() - before;
        least = PL_MIN(least, took);
    }
    printf("{\"seconds\": %.9f}\n", least);
    return 0;
}
