#include "hub/online/steward.h"

#include "hub/online/settle.h"
#include "hub/sharing/cache.h"

#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

enum { PAUSE = 400, SWEEP_EVERY = 600000, DAY = 86400000, BATCH = 64 }; // times in milliseconds

struct hub_steward {
    hub_state *hub;
    pthread_t thread;
    sem_t stop;
    int64_t swept_at;
};

typedef void settler(const hub_books *books, const pl_game *game, int64_t id);

static void settle(hub_state *hub, db_link *db, db_row due, settler *end) {
    const char *id = due[1].bytes.data;
    hub_game *game = hub_hold_game(hub, db, id, http_nanoseconds());
    if (game) hub_load_game(hub, db, game);
    db_begin(db);
    if (game) hub_pin_game(db, game);
    if (!db->fault) end(&(hub_books){db, id, hub_now()}, game ? game->game : NULL, due[0].integer);
    db_commit(db);
    hub_release_game(hub, game);
}

// Whether all went well. An outage is not logged here, as it would be at every round.
static bool recover(db_link *db) {
    bool is_fine = !db->fault;
    if (db->fault == DB_BROKEN) hub_log("settling: %s", db->message);
    db_recover(db);
    return is_fine;
}

// Whether more may be waiting.
static bool settle_due(hub_state *hub, db_link *db, const char *sql, settler *end) {
    db_rows due = DB_ALL(db, sql, DB_INT(hub_now()), DB_INT(BATCH));
    bool is_fine = recover(db);
    for (int i = 0; i < due.count; i++) {
        settle(hub, db, due.items[i], end);
        is_fine &= recover(db);
    }
    return is_fine && due.count == BATCH;
}

static void sweep(db_link *db, int64_t now) {
    db_begin(db);
    db_lock(db, NULL, "sweep");
    DB_DO(db, "DELETE FROM attempts WHERE ends_at < $1", DB_INT(now));
    DB_DO(db, "DELETE FROM tokens WHERE expires_at < $1", DB_INT(now));
    DB_DO(db, "DELETE FROM receipts WHERE created_at < $1", DB_INT(now - DAY));
    DB_DO(db, "DELETE FROM bonuses WHERE day < $1", DB_INT(now / DAY - 30));
    db_commit(db);
    recover(db);
}

static bool do_round(struct hub_steward *steward) {
    pl_arena arena = {0};
    db_link *db = hub_link(steward->hub, &arena);
    bool has_more = settle_due(steward->hub, db,
                               "SELECT id, game FROM lots WHERE status = 'open' AND ends_at <= $1"
                               " ORDER BY ends_at, id LIMIT $2",
                               hub_settle_lot);
    has_more |= settle_due(steward->hub, db,
                           "SELECT id, game FROM heats WHERE status = 'open' AND starts_at <= $1"
                           " ORDER BY starts_at, id LIMIT $2",
                           hub_settle_heat);
    int64_t now = hub_now();
    if (now - steward->swept_at > SWEEP_EVERY) {
        sweep(db, now);
        steward->swept_at = now;
    }
    pl_arena_free(&arena);
    return has_more;
}

static bool is_stopped_within(struct hub_steward *steward, int milliseconds) {
    int64_t until = http_nanoseconds() + milliseconds * INT64_C(1000000);
    struct timespec deadline = {until / 1000000000, until % 1000000000};
    return sem_clockwait(&steward->stop, CLOCK_MONOTONIC, &deadline) == 0;
}

static void *run(void *steward) {
    while (!is_stopped_within(steward, do_round(steward) ? 0 : PAUSE)) continue;
    return NULL;
}

struct hub_steward *hub_steward_start(hub_state *hub) {
    struct hub_steward *steward = calloc(1, sizeof *steward);
    if (!steward) pl_out_of_memory();
    steward->hub = hub;
    sem_init(&steward->stop, 0, 0);
    if (pthread_create(&steward->thread, NULL, run, steward) != 0) pl_out_of_memory();
    return steward;
}

void hub_steward_stop(struct hub_steward *steward) {
    sem_post(&steward->stop);
    pthread_join(steward->thread, NULL);
    sem_destroy(&steward->stop);
    free(steward);
}
