// Limits on how often something may be tried.
#include "hub/call.h"

#include <stdatomic.h>

enum { WINDOW_MILLISECONDS = 600000, RATE_SLOTS = 1 << 14 };

_Static_assert(HUB_LIMIT_COUNT <= 32, "hub_call.counted has a bit for each limit");

const char *hub_client(const hub_call *call) {
    return http_client(call->http, call->hub->options.behind_proxy);
}

static const char *subject(const hub_call *call, hub_limit limit, const char *who) {
    return pl_format(call->arena, "%s %s", hub_limit_rows[limit].name,
                     who ? who : hub_client(call));
}

static bool refuse(hub_call *call, hub_limit limit, int seconds) {
    http_refuse_for_now(call->http, 429, seconds, "too-many",
                        pl_format(call->arena, "The limit is %d %s. Try again in %d seconds.",
                                  hub_limit_of(call, limit), hub_limit_rows[limit].help, seconds));
    hub_detail_int(call, "limit", hub_limit_of(call, limit));
    return hub_detail_int(call, "seconds", seconds);
}

bool hub_count_attempt(hub_call *call, hub_limit limit, const char *who) {
    uint32_t bit = 1U << limit;
    if (call->counted & bit) return true;
    int64_t now = hub_now();
    db_begin(call->db);
    db_row row =
        DB_ONE(call->db,
               "INSERT INTO attempts VALUES ($1, $3, 1) ON CONFLICT (subject) DO UPDATE SET"
               " count = CASE WHEN attempts.ends_at > $2 THEN attempts.count + 1 ELSE 1 END,"
               " ends_at = CASE WHEN attempts.ends_at > $2 THEN attempts.ends_at ELSE $3 END"
               " RETURNING count, ends_at",
               DB_TEXT(subject(call, limit, who)), DB_INT(now), DB_INT(now + WINDOW_MILLISECONDS));
    if (!db_commit_within_budget(call->db) || !row) return false;
    if (row[0].integer > hub_limit_of(call, limit))
        return refuse(call, limit, (int)((row[1].integer - now + 999) / 1000));
    call->counted |= bit;
    return true;
}

void hub_reset_attempts(hub_call *call, hub_limit limit, const char *who) {
    DB_DO(call->db, "DELETE FROM attempts WHERE subject = $1", DB_TEXT(subject(call, limit, who)));
}

// A slot holds a minute above a count. Numbers far apart share one, which the limits leave room
// for.
struct hub_rates {
    _Atomic uint64_t plays[RATE_SLOTS], counts[RATE_SLOTS];
};

struct hub_rates *hub_rates_new(void) {
    return pl_heap_alloc(sizeof(struct hub_rates));
}

bool hub_is_within_rate(hub_call *call, hub_limit limit, uint64_t who) {
    if (call->counted & 1U << limit) return true;
    struct hub_rates *rates = call->hub->rates;
    _Atomic uint64_t *slots = limit == HUB_PLAYS ? rates->plays : rates->counts;
    _Atomic uint64_t *slot = &slots[who % RATE_SLOTS];
    int64_t seconds = hub_now() / 1000;
    uint64_t minute = (uint64_t)(seconds / 60) << 32;
    uint64_t before = *slot;
    if (before < minute) atomic_compare_exchange_strong(slot, &before, minute);
    uint32_t count = (uint32_t)atomic_fetch_add(slot, 1);
    if (count >= (uint32_t)hub_limit_of(call, limit))
        return refuse(call, limit, (int)(60 - seconds % 60));
    call->counted |= 1U << limit;
    return true;
}
