// From a request to its handler within a budget, and from a database failure to another try or a
// 503.
#include "hub/handlers.h"
#include "hub/http/spool.h"
#include "hub/sharing/cache.h"

#include <stdatomic.h>

enum { SMALL_BODY = 32 << 10, MAX_TRIES = 3 };

static bool is_read(const http_request *request) {
    return pl_text_is(request->method, "GET") || pl_text_is(request->method, "HEAD");
}

static void find_route(hub_call *call) {
    http_request *request = call->http;
    const char *method = is_read(request) ? "GET" : request->method;
    pl_buf allowed = {.arena = call->arena};
    const hub_route *route = hub_routes;
    for (; route->path; route++) {
        if (!http_match(call->arena, route->path, request->path, call->params)) continue;
        if (pl_text_is(route->method, method)) break;
        pl_buf_format(&allowed, "%s%s", allowed.size ? ", " : "", route->method);
    }
    call->route = route;
    if (route->path) return;
    if (allowed.size) {
        hub_refuse(call, 405, "wrong-method", "This address takes %s.", allowed.data);
        http_add_header(request, "Allow", allowed.data);
    } else if (!is_read(request)) {
        hub_refuse(call, 404, "not-found", "There is no such route. /api/openapi.json lists them.");
    }
}

static bool has_plain_address(const http_request *request) {
    for (int i = 0; i < request->query.count; i++)
        if (!http_is_text(request->query.items[i].value)) return false;
    return http_is_text(request->path);
}

static size_t max_body(const hub_call *call) {
    const int *limits = call->hub->options.limits.of;
    switch (call->route->body) {
    case HUB_GAME_BODY: return (size_t)limits[HUB_UPLOAD_MIB] << 20;
    case HUB_SCRIPT_BODY: return (size_t)limits[HUB_SCRIPT_KIB] << 10;
    default: return SMALL_BODY;
    }
}

void hub_admit(void *hub, http_request *request) {
    hub_call *call = PL_NEW(request->arena, hub_call, 1);
    *call = (hub_call){.hub = hub, .http = request, .arena = request->arena};
    request->context = call;
    find_route(call);
    request->lane = call->route->lane;
    request->max_body = max_body(call);
    if (request->status) return;
    if (!has_plain_address(request)) {
        hub_refuse(call, 400, "bad-address", "The address is not plain UTF-8 text.");
    } else if (!is_read(request) &&
               pl_text_is(http_header(request, "Sec-Fetch-Site"), "cross-site")) {
        hub_refuse(call, 403, "cross-site", "Pages of other sites cannot write to this hub.");
    } else if (call->route->access != HUB_ANYONE && !http_bearer(request)) {
        hub_refuse(call, 401, "no-token",
                   "Send the header \"Authorization: Bearer TOKEN\" with %s.",
                   call->route->access == HUB_EDITOR ? "the game's editToken"
                                                     : "a token from POST /api/tokens");
    }
}

static void refuse_as_unavailable(hub_call *call) {
    http_refuse_for_now(call->http, 503, 1, "database-unavailable",
                        "The hub cannot reach its database. Try again in a moment.");
}

// An outage fails every request alike, so it is logged once a second.
void hub_report_failure(hub_call *call) {
    static _Atomic int64_t logged_second;
    int64_t second = hub_now() / 1000;
    db_fault fault = call->db->fault;
    if (fault == DB_BROKEN || atomic_exchange(&logged_second, second) != second)
        hub_log("%s %s: %s", call->route->method, call->route->path, call->db->message);
    if (fault == DB_BROKEN)
        hub_refuse(call, 500, "internal", "The hub failed. The cause is in its log.");
    else if (fault == DB_FULL)
        http_refuse_for_now(call->http, 503, 60, "disk-full",
                            "The hub's disk is full, so nothing was stored. Try again later.");
    else
        refuse_as_unavailable(call);
}

static void run_handler(void *context) {
    hub_call *call = context;
    http_request *request = call->http;
    if (!request->body.data)
        request->body = http_spool_read(call->arena, request->body_file, request->body.size);
    if (request->body.data)
        call->route->handle(call);
    else
        db_fail(call->db, DB_BROKEN, "the body's temporary file cannot be read");
}

void hub_forget_answer(http_request *request) {
    request->status = 0;
    request->answer = (pl_bytes){0};
    request->answer_headers = (http_pairs){0};
    request->document = NULL;
}

// The handler gets an arena of its own, so that a slow client holds on to its answer and no more.
pl_budget_result hub_attempt(hub_call *call, const pl_budget *budget, void (*work)(void *context),
                             void *context) {
    http_request *request = call->http;
    pl_arena scratch = {0}, *lasting = request->arena;
    pl_bytes body = request->body;
    hub_forget_answer(request);
    call->arena = request->arena = call->db->arena = &scratch;
    pl_budget_result result = pl_within(budget, work, context);
    if (result != PL_WITHIN_BUDGET) {
        hub_forget_answer(request);
        db_fail(call->db, DB_UNAVAILABLE, "abandoned");
    }
    http_move_answer(request, lasting);
    call->arena = call->db->arena = lasting;
    request->body = body;
    if (result == PL_WITHIN_BUDGET) pl_arena_free(&scratch);
    return result;
}

static bool is_worth_another_try(hub_call *call, int tries) {
    db_link *db = call->db;
    if (db->fault == DB_FULL && call->route->frees_space && db_spend_reserve(db->source))
        return true;
    if (db->fault != DB_UNAVAILABLE && db->fault != DB_FULL) return false;
    return tries < MAX_TRIES && !db->has_stalled;
}

void hub_handle_within(http_request *request, const pl_budget *budget) {
    hub_call *call = request->context;
    db_link *db = call->db = hub_link(call->hub, call->arena);
    // Those that queued behind a request that waited in vain do not each wait as long again.
    if (request->lane != HUB_NETWORK && request->arrived < call->hub->stalled_at) {
        refuse_as_unavailable(call);
        return;
    }
    for (int tries = 1;; tries++) {
        pl_budget_result result = hub_attempt(call, budget, run_handler, call);
        db_rollback(db);
        bool again = result == PL_WITHIN_BUDGET && is_worth_another_try(call, tries);
        if (db->has_stalled) call->hub->stalled_at = http_nanoseconds();
        if (result != PL_WITHIN_BUDGET)
            hub_outgrow(call, result);
        else if (db->fault && !again)
            hub_report_failure(call);
        db_recover(db);
        if (!again) return;
    }
}

void hub_handle(http_request *request) {
    const hub_call *call = request->context;
    hub_stopwatch stopwatch;
    pl_budget budget =
        hub_budget(call->hub, request->lane, call->route->lane == HUB_REPLAYS, &stopwatch);
    hub_handle_within(request, &budget);
}

void hub_finish(http_request *request) {
    hub_call *call = request->context;
    hub_count(call);
    hub_release_game(call->hub, call->game);
}
