#include "hub/scheduler.h"

#include "hub/accounts/erase.h"
#include "hub/online/settle.h"
#include "hub/sharing/cache.h"
#include "hub/sharing/counts.h"

#include <errno.h>
#include <semaphore.h>
#include <time.h>

// Times are in milliseconds.
enum { PAUSE = 400, COUNTS_EVERY = 2000, SWEEP_EVERY = 600000, DAY = 86400000, BATCH = 64 };

struct hub_scheduler {
    hub_state *hub;
    pthread_t thread;
    sem_t stop;
    int64_t swept_at, counted_at;
};

typedef void settler(const hub_ledger *ledger, const pl_game *game, int64_t id);

typedef struct {
    hub_state *hub;
    db_link *db;
    const char *game_id;
    int64_t id;
    settler *end;
    hub_game *game;
} settlement;

static void settle_with_rules(void *context) {
    settlement *s = context;
    s->game = hub_hold_game(s->hub, s->db, s->game_id, HUB_LOADED, http_nanoseconds());
    if (s->game) hub_load_game(s->hub, s->db, s->game, true);
    db_begin(s->db);
    if (s->game) hub_pin_game(s->db, s->game);
    hub_ledger ledger = {s->db, s->game_id, hub_now()};
    if (!s->db->fault) s->end(&ledger, s->game ? s->game->game : NULL, s->id);
    db_commit(s->db);
}

// What cannot be settled within the budget is called off, so that nothing stays in escrow.
static void settle(hub_state *hub, db_link *db, db_row due, settler *end) {
    settlement s = {hub, db, due[1].bytes.data, due[0].integer, end};
    hub_stopwatch stopwatch;
    pl_budget budget = hub_budget(hub, HUB_LARGE, false, &stopwatch);
    pl_arena scratch = {0}, *lasting = db->arena;
    db->arena = &scratch;
    pl_budget_result result = pl_within(&budget, settle_with_rules, &s);
    db->arena = lasting;
    hub_release_game(hub, s.game);
    if (result == PL_WITHIN_BUDGET) {
        pl_arena_free(&scratch);
        return;
    }
    db_fail(db, DB_UNAVAILABLE, "abandoned");
    db_recover(db);
    if (hub->is_stopping) return;
    hub_log("the game %s is over the budget of a request, so a lot or heat is off", s.game_id);
    db_begin(db);
    end(&(hub_ledger){db, s.game_id, hub_now()}, NULL, s.id);
    db_commit(db);
}

// Whether all went well. An outage is not logged here, as it would be at every round.
static bool recover(db_link *db) {
    bool is_fine = !db->fault;
    if (db->fault == DB_BROKEN) hub_log("scheduled work: %s", db->message);
    db_recover(db);
    return is_fine;
}

// Whether more may be waiting.
static bool settle_due(hub_state *hub, db_link *db, const char *sql, settler *end) {
    db_rows due = DB_ALL(db, sql, DB_INT(hub_now()), DB_INT(BATCH));
    bool is_fine = recover(db);
    for (int i = 0; i < due.count && !hub->is_stopping; i++) {
        settle(hub, db, due.items[i], end);
        is_fine &= recover(db);
    }
    return is_fine && due.count == BATCH;
}

static void sweep(db_link *db, int64_t now) {
    db_keep_reserve(db->source);
    db->timeout_ms *= 3; // it may have much to delete
    db_begin(db);
    db_lock(db, NULL, "sweep");
    DB_DO(db, "DELETE FROM attempts WHERE ends_at < $1", DB_INT(now));
    DB_DO(db, "DELETE FROM tokens WHERE expires_at < $1", DB_INT(now));
    DB_DO(db, "DELETE FROM receipts WHERE created_at < $1", DB_INT(now - DAY));
    DB_DO(db, "DELETE FROM bonuses WHERE day < $1", DB_INT(now / DAY - 30));
    DB_DO(db, "DELETE FROM uploads WHERE created_at < $1", DB_INT(now - DAY));
    db_commit(db);
    db_begin(db);
    DB_DO(db, "UPDATE games SET address = NULL WHERE address IS NOT NULL AND created_at < $1",
          DB_INT(now - INT64_C(30) * DAY));
    DB_DO(db, "DELETE FROM rulesets WHERE replaced_at < $1", DB_INT(now - INT64_C(90) * DAY));
    db_commit(db);
    hub_erase_leftovers(db);
    recover(db);
}

static bool do_round(struct hub_scheduler *scheduler) {
    pl_arena arena = {0};
    db_link *db = hub_link(scheduler->hub, &arena);
    bool has_more = settle_due(scheduler->hub, db,
                               "SELECT id, game FROM lots WHERE status = 'open' AND ends_at <= $1"
                               " ORDER BY ends_at, id LIMIT $2",
                               hub_settle_lot);
    has_more |= settle_due(scheduler->hub, db,
                           "SELECT id, game FROM heats WHERE status = 'open' AND starts_at <= $1"
                           " ORDER BY starts_at, id LIMIT $2",
                           hub_settle_heat);
    int64_t now = hub_now();
    if (now - scheduler->counted_at > COUNTS_EVERY) {
        hub_store_counts(scheduler->hub, db);
        recover(db);
        scheduler->counted_at = now;
    }
    if (!scheduler->hub->is_stopping && now - scheduler->swept_at > SWEEP_EVERY) {
        sweep(db, now);
        scheduler->swept_at = now;
    }
    pl_arena_free(&arena);
    return has_more;
}

static bool is_stopped_within(struct hub_scheduler *scheduler, int milliseconds) {
    int64_t until = http_nanoseconds() + milliseconds * INT64_C(1000000);
    struct timespec deadline = {until / 1000000000, until % 1000000000};
    return sem_clockwait(&scheduler->stop, CLOCK_MONOTONIC, &deadline) == 0;
}

static void *run(void *scheduler) {
    while (!is_stopped_within(scheduler, do_round(scheduler) ? 0 : PAUSE)) continue;
    return NULL;
}

struct hub_scheduler *hub_scheduler_start(hub_state *hub) {
    struct hub_scheduler *scheduler = pl_heap_alloc(sizeof *scheduler);
    scheduler->hub = hub;
    sem_init(&scheduler->stop, 0, 0);
    errno = pthread_create(&scheduler->thread, NULL, run, scheduler);
    if (!errno) return scheduler;
    pl_heap_free(scheduler);
    return NULL;
}

void hub_scheduler_stop(struct hub_scheduler *scheduler) {
    sem_post(&scheduler->stop);
    pthread_join(scheduler->thread, NULL);
    sem_destroy(&scheduler->stop);
    pl_heap_free(scheduler);
}
