// From a request to its handler, and from a database failure to another try or a 503.
#include "hub/handlers.h"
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
        if (!http_match(call->arena, route->path, request->path, call->words)) continue;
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

static size_t most_body(const hub_call *call) {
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
    request->most_body = most_body(call);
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

// An outage fails every request alike, so it is logged once a second.
static void report_failure(hub_call *call) {
    static _Atomic int64_t logged_second;
    int64_t second = hub_now() / 1000;
    if (call->db->fault == DB_BROKEN || atomic_exchange(&logged_second, second) != second)
        hub_log("%s %s: %s", call->route->method, call->route->path, call->db->message);
    if (call->db->fault == DB_BROKEN) {
        hub_refuse(call, 500, "internal", "The hub failed. The cause is in its log.");
    } else {
        http_refuse_for_now(call->http, 503, 1, "database-unavailable",
                            "The hub cannot reach its database. Try again in a moment.");
    }
}

void hub_handle(http_request *request) {
    hub_call *call = request->context;
    db_link *db = call->db = hub_link(call->hub, call->arena);
    for (int tries = 1;; tries++) {
        request->status = 0;
        call->route->handle(call);
        db_rollback(db);
        bool again = db->fault == DB_UNAVAILABLE && tries < MAX_TRIES;
        if (db->fault && !again) report_failure(call);
        db_recover(db);
        if (!again) return;
    }
}

void hub_finish(http_request *request) {
    hub_call *call = request->context;
    hub_count(call);
    hub_release_game(call->hub, call->game);
}
