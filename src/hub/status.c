// What the hub says about itself.
#include "hub/handlers.h"
#include "hub/sharing/cache.h"

#include <inttypes.h>
#include <stdatomic.h>

enum { MAX_ROUTES = 64, FIRST_STATUS = 200, STATUSES = 308 };

static const double buckets[] = {0.001, 0.005, 0.025, 0.1, 0.5, 2.5};

struct hub_metrics {
    _Atomic uint64_t answers[MAX_ROUTES][STATUSES];
    _Atomic uint64_t durations[PL_COUNT(buckets) + 1];
    _Atomic uint64_t microseconds;
};

struct hub_metrics *hub_metrics_new(void) {
    return pl_heap_alloc(sizeof(struct hub_metrics));
}

void hub_count(const hub_call *call) {
    struct hub_metrics *metrics = call->hub->metrics;
    int status = call->http->status - FIRST_STATUS;
    ptrdiff_t route = call->route - hub_routes;
    if (status < 0 || status >= STATUSES || route >= MAX_ROUTES) return;
    int64_t microseconds = (http_nanoseconds() - call->http->arrived) / 1000;
    int bucket = 0;
    while (bucket < PL_COUNT(buckets) && (double)microseconds > buckets[bucket] * 1e6) bucket++;
    metrics->answers[route][status]++;
    metrics->durations[bucket]++;
    metrics->microseconds += (uint64_t)microseconds;
}

static void describe(pl_buf *out, const char *name, const char *type, const char *help) {
    pl_buf_format(out, "# HELP playloom_%s %s\n# TYPE playloom_%s %s\n", name, help, name, type);
}

static void add_answers(pl_buf *out, struct hub_metrics *metrics) {
    describe(out, "requests_total", "counter", "Requests answered.");
    for (int r = 0; r < MAX_ROUTES; r++) {
        for (int s = 0; s < STATUSES; s++) {
            uint64_t count = metrics->answers[r][s];
            if (!count) continue;
            const hub_route *route = &hub_routes[r];
            pl_buf_format(out,
                          "playloom_requests_total{method=\"%s\",route=\"%s\",status=\"%d\"} "
                          "%" PRIu64 "\n",
                          route->method, route->path ? route->path : "other", s + FIRST_STATUS,
                          count);
        }
    }
}

static void add_durations(pl_buf *out, struct hub_metrics *metrics) {
    describe(out, "request_seconds", "histogram",
             "From a request's headers to its last byte sent.");
    uint64_t count = 0;
    for (int i = 0; i <= PL_COUNT(buckets); i++) {
        count += metrics->durations[i];
        pl_buf_format(out, "playloom_request_seconds_bucket{le=\"%s\"} %" PRIu64 "\n",
                      i < PL_COUNT(buckets) ? pl_number_text(out->arena, buckets[i]) : "+Inf",
                      count);
    }
    pl_buf_format(out, "playloom_request_seconds_sum %.6f\n", (double)metrics->microseconds / 1e6);
    pl_buf_format(out, "playloom_request_seconds_count %" PRIu64 "\n", count);
}

void hub_get_metrics(hub_call *call) {
    hub_state *hub = call->hub;
    pl_buf out = {.arena = call->arena};
    add_answers(&out, hub->metrics);
    add_durations(&out, hub->metrics);
    describe(&out, "cache_bytes", "gauge", "Memory in loaded games and their pages.");
    pl_buf_format(&out, "playloom_cache_bytes %zu\n", hub_cache_size(hub->cache));
    http_server *server = hub->server;
    if (server) {
        describe(&out, "connections", "gauge", "Open connections.");
        pl_buf_format(&out, "playloom_connections %d\n", http_connections(server));
        describe(&out, "waiting", "gauge", "Requests that wait for a thread.");
        for (int i = HUB_QUICK; i < HUB_LANE_COUNT; i++)
            pl_buf_format(&out, "playloom_waiting{lane=\"%s\"} %d\n", hub->lanes[i].name,
                          http_waiting(server, i));
    }
    http_answer(call->http, 200, "text/plain; version=0.0.4", pl_buf_bytes(&out));
}

void hub_get_health(hub_call *call) {
    call->db->timeout_ms = PL_MIN(call->db->timeout_ms, 3000); // monitors do not wait long
    db_begin(call->db);
    DB_DO(call->db, "UPDATE health SET checked_at = $1", DB_INT(hub_now()));
    db_commit(call->db);
    pl_write_bool(hub_begin_reply(call), "ok", true);
    hub_reply(call);
}

void hub_get_about(hub_call *call) {
    const hub_options *options = &call->hub->options;
    pl_writer *out = hub_begin_reply(call);
    pl_write_text(out, "version", PL_VERSION);
    pl_write_bool(out, "listing", options->listing);
    pl_write_int(out, "mostUploadBytes", (int64_t)options->limits.of[HUB_UPLOAD_MIB] << 20);
    hub_reply(call);
}
