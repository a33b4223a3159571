// What one request may cost. Each first runs in its own lane on a small budget, which all but
// outsized games fit. One that outgrows it starts again in the lane for large requests, whose one
// thread has the whole budget. So large requests wait only for each other, and never add up.
#include "hub/call.h"

#include <time.h>

enum { SMALL_MIB = 24, SMALL_REPLAY_MIB = 48, SMALL_MILLISECONDS = 500, BATCH_MILLISECONDS = 50 };
enum { STEPS_BETWEEN_CHECKS = 20000 };

static int64_t thread_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

// Reading this clock is a system call, so it starts at the first check, which few requests reach.
static bool is_out_of_time(void *context) {
    hub_stopwatch *stopwatch = context;
    int64_t now = thread_nanoseconds();
    if (!stopwatch->began) stopwatch->began = now;
    return now - stopwatch->began > stopwatch->allowed ||
           (stopwatch->lane == HUB_LARGE && stopwatch->hub->is_stopping);
}

pl_budget hub_budget(const hub_state *hub, int lane, bool is_replay, hub_stopwatch *stopwatch) {
    const int *limits = hub->options.limits.of;
    int mib = limits[HUB_REQUEST_MIB];
    int64_t milliseconds = limits[HUB_REQUEST_SECONDS] * INT64_C(1000);
    if (lane != HUB_LARGE) {
        mib = PL_MIN(mib, is_replay ? SMALL_REPLAY_MIB : SMALL_MIB);
        if (!is_replay)
            milliseconds = lane == HUB_BATCHES ? BATCH_MILLISECONDS : SMALL_MILLISECONDS;
    }
    // The rules count a replay's work themselves, alike on every machine. This is a backstop.
    if (is_replay) milliseconds += limits[HUB_REPLAY_WORK] * INT64_C(3);
    *stopwatch = (hub_stopwatch){.hub = hub, .lane = lane, .allowed = milliseconds * 1000000};
    return (pl_budget){.max_bytes = (size_t)mib << 20,
                       .is_out_of_time = is_out_of_time,
                       .clock = stopwatch,
                       .steps_between_checks = STEPS_BETWEEN_CHECKS};
}

void hub_outgrow(hub_call *call, pl_budget_result result) {
    if (call->http->lane != HUB_LARGE) {
        call->http->lane = HUB_LARGE;
    } else if (call->hub->is_stopping) {
        http_refuse_for_now(call->http, 503, 1, "stopping", "The hub is stopping. Try again.");
    } else {
        hub_limit limit = result == PL_OVER_MEMORY ? HUB_REQUEST_MIB : HUB_REQUEST_SECONDS;
        hub_refuse_quota(call, 413, "over-budget", limit,
                         "This game needs more: make its largest lists or pictures smaller.");
    }
}
