// What the hub's handlers share. A handler answers, refuses, or moves its request to another lane.
// It runs within a budget (base/budget.h), and need not look for database failures. After a
// failure, or when it outgrows the budget, whatever it answered is replaced, and it may be called
// again from the start. So it commits once, at its end.
#pragma once

#include "content/writer.h"
#include "hub/http/server.h"
#include "hub/hub.h"

#include <pthread.h>

enum {
    HUB_NETWORK,
    HUB_QUICK,
    HUB_BATCHES, // for players' actions that can share a transaction
    HUB_BUILDS,
    HUB_CHECKS,
    HUB_REPLAYS,
    HUB_PASSWORDS,
    HUB_HEALTH,
    HUB_LARGE, // for requests that outgrew the small budget of their own lane
    HUB_LANE_COUNT
};

enum { HUB_RECENT_TOKENS = 1 << 14 };

typedef struct hub_call hub_call;
typedef struct hub_game hub_game;
typedef struct hub_action hub_action;

struct hub_state {
    hub_options options;
    db_source *source;
    pthread_key_t link; // each thread's db_link
    http_lane_config lanes[HUB_LANE_COUNT];
    http_server *_Atomic server;
    struct hub_cache *cache;
    struct hub_site *site;
    struct hub_metrics *metrics;
    struct hub_rates *rates;
    struct hub_counts *counts;
    struct hub_scheduler *scheduler;
    _Atomic bool is_stopping;
    _Atomic int64_t stalled_at; // when the database last failed after a long wait
    _Atomic uint64_t recent_tokens[HUB_RECENT_TOKENS];
};

typedef enum { HUB_ANYONE, HUB_EDITOR, HUB_PLAYER } hub_access;
typedef enum { HUB_SMALL_BODY, HUB_SCRIPT_BODY, HUB_GAME_BODY } hub_body;

typedef struct {
    const char *method, *path;
    void (*handle)(hub_call *call);
    int lane;
    int status; // when all is well
    const char *summary;
    hub_access access;
    hub_body body;
    // For the OpenAPI page, as "NAME:TYPE …". A member that may be left out has "?" after its name.
    const char *query, *members;
    const char *type;         // of the answer, if not JSON
    bool frees_space;         // it may use the disk's reserve
    const hub_action *action; // for the handler hub_act
} hub_route;

extern const hub_route hub_routes[]; // ends with the one for the site's files, which has no path

struct hub_call {
    hub_state *hub;
    http_request *http;
    const hub_route *route;
    pl_arena *arena; // lives until the handler returns
    db_link *db;
    const char *params[2]; // what stands in the path for each "{…}" of the route
    hub_game *game;        // held until the answer is sent
    uint32_t counted;      // a bit for each limit that this request has been counted against
    int64_t account;
    const char *account_name;
    pl_writer out;
};

// The three steps of a request (hub/http/server.h).
void hub_admit(void *hub, http_request *request);
void hub_handle(http_request *request);
void hub_finish(http_request *request);
// hub_handle, with another budget than that of the request's lane.
void hub_handle_within(http_request *request, const pl_budget *budget);
// Runs a handler's work once. If it outgrows the budget, the database counts as having failed.
pl_budget_result hub_attempt(hub_call *call, const pl_budget *budget, void (*work)(void *context),
                             void *context);
void hub_forget_answer(http_request *request);
void hub_report_failure(hub_call *call); // of the database

// online/batch.c
void hub_handle_batch(http_request *const *requests, int count);
void hub_handle_batch_within(http_request *const *requests, int count, const pl_budget *budget);

// budgets.c
typedef struct {
    const hub_state *hub;
    int lane;
    int64_t allowed, began; // nanoseconds of this thread's processor time
} hub_stopwatch;
// The budget of work in that lane. `stopwatch` must live as long.
pl_budget hub_budget(const hub_state *hub, int lane, bool is_replay, hub_stopwatch *stopwatch);
// Moves the request to the lane for large ones; or refuses it, if it was there already.
void hub_outgrow(hub_call *call, pl_budget_result result);

int hub_limit_of(const hub_call *call, hub_limit limit);
db_link *hub_link(hub_state *hub, pl_arena *arena); // this thread's
int64_t hub_now(void);                              // milliseconds since 1970
const char *hub_random_text(pl_arena *arena, int length);
const char *hub_digest(pl_arena *arena, pl_bytes bytes); // BLAKE2b, in hexadecimal
void hub_log(const char *format, ...) PL_PRINTF(1);

// Begins the answer's object; hub_reply ends and sends it, with the route's status.
pl_writer *hub_begin_reply(hub_call *call);
void hub_reply(hub_call *call);
void hub_reply_nothing(hub_call *call);
// Opens the object that is the answer so far, for more members; hub_reply_with sends it again.
pl_writer *hub_extend_reply(hub_call *call, pl_bytes object);
void hub_reply_with(hub_call *call, int status);
// Gives false, for a check to return.
bool hub_refuse(hub_call *call, int status, const char *code, const char *format, ...) PL_PRINTF(4);
// These add a member to a refusal, from which a page can word it in its own language.
bool hub_detail_int(hub_call *call, const char *key, int64_t value);
bool hub_detail_text(hub_call *call, const char *key, const char *text);
// The refusal of a quota, which names it.
bool hub_refuse_quota(hub_call *call, int status, const char *code, hub_limit limit,
                      const char *advice);

// Each of these gives NULL or false once it has refused the request.
const pl_json *hub_body_object(hub_call *call);
const char *hub_member_text(hub_call *call, const pl_json *body, const char *key);
bool hub_member_int(hub_call *call, const pl_json *body, const char *key, int64_t low, int64_t high,
                    int64_t *value);
// From 1 to `max`. An absent one leaves `*value` as it is.
bool hub_query_int(hub_call *call, const char *name, int64_t max, int64_t *value);
// The Idempotency-Key, which is NULL if the request has none.
bool hub_read_key(hub_call *call, const char **key);
// A name to show to others: trimmed, and free of characters that hide or reorder text.
const char *hub_member_name(hub_call *call, const pl_json *body, int shortest, int longest);

typedef struct {
    int64_t number, size, offset;
} hub_paging;

// A paged query asks for `size + 1` rows; hub_end_paging drops the last, and writes "next".
bool hub_read_paging(hub_call *call, hub_paging *page);
void hub_end_paging(hub_call *call, const hub_paging *page, db_rows *rows);

// Counts an attempt by `who` (NULL: the client's address), in the database. False, after refusing,
// if that breaches the limit.
bool hub_count_attempt(hub_call *call, hub_limit limit, const char *who);
void hub_reset_attempts(hub_call *call, hub_limit limit, const char *who);
const char *hub_client(const hub_call *call);

// The same by the minute, for requests that are too many to count in the database: each process
// counts in memory, under a number for whoever is asking.
struct hub_rates *hub_rates_new(void);
bool hub_is_within_rate(hub_call *call, hub_limit limit, uint64_t who);
