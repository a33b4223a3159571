#include "hub/handlers.h"
#include "hub/scheduler.h"
#include "hub/sharing/cache.h"
#include "hub/sharing/counts.h"

#include <malloc.h>
#include <sodium.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static void close_link(void *link) {
    pl_arena scratch = {0};
    ((db_link *)link)->arena = &scratch;
    db_close(link);
    pl_arena_free(&scratch);
    pl_heap_free(link);
}

db_link *hub_link(hub_state *hub, pl_arena *arena) {
    db_link *link = pthread_getspecific(hub->link);
    if (!link) {
        link = pl_heap_alloc(sizeof *link);
        link->source = hub->source;
        pthread_setspecific(hub->link, link);
    }
    link->arena = arena;
    link->timeout_ms = hub->options.limits.of[HUB_DB_SECONDS] * 1000;
    return link;
}

static void configure_lanes(hub_state *hub) {
    int cores = (int)PL_CLAMP(sysconf(_SC_NPROCESSORS_ONLN), 2, 16);
    int slow = PL_MAX(cores / 2, 2);
    const int *limits = hub->options.limits.of;
    const http_lane_config lanes[HUB_LANE_COUNT] = {
        [HUB_NETWORK] = {"network", PL_MIN(cores, 4)},
        [HUB_QUICK] = {"database", limits[HUB_DB_THREADS], limits[HUB_CONNECTIONS]},
        [HUB_BATCHES] = {"batches", PL_MIN(limits[HUB_DB_THREADS], 4), limits[HUB_CONNECTIONS],
                         .batch = HTTP_MAX_BATCH},
        [HUB_BUILDS] = {"pages", slow, limits[HUB_CONNECTIONS]},
        [HUB_CHECKS] = {"uploads", slow, 128, 5},
        [HUB_REPLAYS] = {"replays", slow, 128, 10},
        [HUB_PASSWORDS] = {"passwords", 2, 128, 5},
        [HUB_HEALTH] = {"health", 1, 128},
        [HUB_LARGE] = {"large", 1, 256, 10},
    };
    memcpy(hub->lanes, lanes, sizeof lanes);
}

hub_state *hub_open(pl_arena *arena, const hub_options *options, const char **failure) {
    if (sodium_init() < 0) {
        *failure = "libsodium cannot start";
        return NULL;
    }
    hub_state *hub = PL_NEW(arena, hub_state, 1);
    hub->options = *options;
    hub->source = db_source_new(options->database, true);
    pthread_key_create(&hub->link, close_link);
    configure_lanes(hub);
    hub->cache = hub_cache_new(&options->limits);
    hub->site = hub_site_new();
    hub->metrics = hub_metrics_new();
    hub->counts = hub_counts_new();
    hub->rates = hub_rates_new();
    db_link *db = hub_link(hub, arena);
    db->timeout_ms = 0; // a migration takes as long as the database is large
    const char *fault = db_migrate(db);
    if (!fault) return hub;
    *failure = pl_text_copy(arena, fault);
    hub_close(hub);
    return NULL;
}

// Leaves room for the database and for large pages. If it can, it also gets a file for each body.
static int connections_that_fit(int wanted) {
    enum { OTHER_FILES = 384 };
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur =
        PL_MAX(files.rlim_cur, PL_MIN(files.rlim_max, (rlim_t)wanted * 2 + OTHER_FILES));
    setrlimit(RLIMIT_NOFILE, &files);
    if (files.rlim_cur >= (rlim_t)wanted + OTHER_FILES) return wanted;
    int fitting = PL_MAX((int)files.rlim_cur - OTHER_FILES, 16);
    hub_log("the limit on open files leaves room for %d connections, not %d", fitting, wanted);
    return fitting;
}

bool hub_serve(hub_state *hub, int socket) {
#ifdef M_MMAP_THRESHOLD
    // Otherwise each thread keeps the memory of the largest game that it has ever handled.
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
    // The default is so little that each request would give its pages back and fault them in again.
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
#endif
    const int *limits = hub->options.limits.of;
    http_config config = {
        .application = hub,
        .admit = hub_admit,
        .handle = hub_handle,
        .handle_batch = hub_handle_batch,
        .finish = hub_finish,
        .lanes = hub->lanes,
        .lane_count = HUB_LANE_COUNT,
        .max_connections = connections_that_fit(limits[HUB_CONNECTIONS]),
        .idle_seconds = limits[HUB_IDLE_SECONDS],
        .max_buffered = (size_t)PL_MAX(limits[HUB_UPLOAD_MIB], limits[HUB_TEMP_MIB]) << 20,
    };
    db_keep_reserve(hub->source);
    hub->server = http_start(socket, &config);
    if (hub->server) hub->scheduler = hub_scheduler_start(hub);
    return hub->scheduler != NULL;
}

void hub_close(hub_state *hub) {
    hub->is_stopping = true;
    if (hub->scheduler) hub_scheduler_stop(hub->scheduler);
    if (hub->server) http_stop(hub->server);
    pl_arena scratch = {0};
    hub_store_counts(hub, hub_link(hub, &scratch));
    pl_arena_free(&scratch);
    hub_counts_free(hub);
    close_link(pthread_getspecific(hub->link));
    pthread_key_delete(hub->link);
    hub_cache_free(hub->cache);
    hub_site_free(hub->site);
    pl_heap_free(hub->metrics);
    pl_heap_free(hub->rates);
    db_source_free(hub->source);
}
