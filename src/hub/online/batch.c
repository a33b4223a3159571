// Group commit. Players' requests that have waited together share one transaction: one round trip
// locks and reads for all of them, and another writes and commits. None is answered before that.
//
// A batch takes only the usual case, and never tries again. Whatever else happens, a request moves
// to the lane where it runs alone.
#include "hub/online/act.h"
#include "hub/online/player.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    hub_pending pending;
    bool is_late; // an earlier member changes its player or its lot, so it reads at its own turn
} member;

typedef struct {
    db_link *db;
    int count;
    member members[HTTP_MAX_BATCH]; // in the order of their arrival
} batch;

static int compare_players(const void *one, const void *other) {
    const hub_call *a = (*(member *const *)one)->pending.call,
                   *b = (*(member *const *)other)->pending.call;
    int games = strcmp(a->game->id, b->game->id);
    return games ? games : (a->account > b->account) - (a->account < b->account);
}

static int compare_lots(const void *one, const void *other) {
    int64_t a = (*(member *const *)one)->pending.lot_id,
            b = (*(member *const *)other)->pending.lot_id;
    return (a > b) - (a < b);
}

static void add_member(batch *b, hub_call *call) {
    member *joining = &b->members[b->count];
    *joining = (member){{call}};
    if (!hub_read_pending(&joining->pending) || !hub_recall_game(call) ||
        !hub_rules_of(call->game->game))
        return;
    for (member *earlier = b->members; earlier < joining; earlier++) {
        joining->is_late |= !compare_players(&earlier, &joining) ||
                            (joining->pending.lot_id && !compare_lots(&earlier, &joining));
    }
    b->count++;
}

// All batches lock in one order, so no two can wait for each other.
static void lock_and_fetch(void *context) {
    batch *b = context;
    member *sorted[HTTP_MAX_BATCH];
    for (int i = 0; i < b->count; i++) sorted[i] = &b->members[i];
    db_begin(b->db);
    qsort(sorted, (size_t)b->count, sizeof *sorted, compare_players);
    for (int i = 0; i < b->count; i++) hub_lock_player(&sorted[i]->pending);
    qsort(sorted, (size_t)b->count, sizeof *sorted, compare_lots);
    for (int i = 0; i < b->count; i++) hub_lock_lot(&sorted[i]->pending);
    for (int i = 0; i < b->count; i++)
        if (!b->members[i].is_late) hub_fetch_player(&b->members[i].pending);
    db_wait(b->db);
}

static void perform(void *context) {
    member *its = context;
    db_link *db = its->pending.call->db;
    if (its->is_late) {
        hub_lock_lot(&its->pending);
        hub_fetch_player(&its->pending);
        db_wait(db);
    }
    if (!db->fault && its->pending.player.count) hub_perform(&its->pending);
}

static void transact(batch *b, const pl_budget *budget) {
    pl_arena rows = {0}, *lasting = b->db->arena;
    b->db->arena = &rows;
    bool has_rows = pl_within(budget, lock_and_fetch, b) == PL_WITHIN_BUDGET;
    if (!has_rows) db_fail(b->db, DB_UNAVAILABLE, "abandoned");
    for (int i = 0; i < b->count && !b->db->fault; i++) {
        if (budget->is_out_of_time(budget->clock)) break;
        hub_attempt(b->members[i].pending.call, budget, perform, &b->members[i]);
    }
    b->db->arena = lasting;
    db_commit(b->db);
    if (has_rows) pl_arena_free(&rows);
}

void hub_handle_batch_within(http_request *const *requests, int count, const pl_budget *budget) {
    hub_state *hub = ((hub_call *)requests[0]->context)->hub;
    db_link *db = hub_link(hub, requests[0]->arena);
    batch b = {db};
    for (int i = 0; i < count; i++) {
        hub_call *call = requests[i]->context;
        call->db = db;
        requests[i]->lane = HUB_QUICK; // for any that is left without an answer
        if (requests[i]->body.data && requests[i]->arrived >= hub->stalled_at) add_member(&b, call);
    }
    if (b.count) transact(&b, budget);
    if (db->has_stalled) hub->stalled_at = http_nanoseconds();
    for (int i = 0; db->fault && i < count; i++) {
        // What may have been committed must not be done again.
        bool is_in_doubt = db->fault == DB_IN_DOUBT && requests[i]->status;
        hub_forget_answer(requests[i]);
        if (is_in_doubt) hub_report_failure(requests[i]->context);
    }
    db_recover(db);
}

void hub_handle_batch(http_request *const *requests, int count) {
    const hub_call *call = requests[0]->context;
    hub_stopwatch stopwatch;
    pl_budget budget = hub_budget(call->hub, HUB_BATCHES, false, &stopwatch);
    hub_handle_batch_within(requests, count, &budget);
}
