#include "hub/online/ledger.h"

#include <inttypes.h>
#include <stdlib.h>

const char *hub_holder(pl_arena *arena, const char *kind, int64_t id) {
    return pl_format(arena, "%s %" PRId64, kind, id);
}

void hub_book(const hub_ledger *ledger, const char *reason, const char *giver, const char *taker,
              const char *good, int64_t amount) {
    if (amount == 0) return;
    DB_DO(ledger->db,
          "INSERT INTO ledger (game, reason, giver, taker, good, amount, created_at)"
          " VALUES ($1, $2, $3, $4, $5, $6, $7)",
          DB_TEXT(ledger->game), DB_TEXT(reason), DB_TEXT(amount > 0 ? giver : taker),
          DB_TEXT(amount > 0 ? taker : giver), DB_TEXT(good), DB_INT(llabs(amount)),
          DB_INT(ledger->now));
}

static void add_delivery(const hub_ledger *ledger, int64_t account, const char *good,
                         int64_t amount, const char *news, const char *result) {
    DB_DO(ledger->db,
          "INSERT INTO deliveries (game, account, good, amount, news, result)"
          " VALUES ($1, $2, $3, $4, $5, $6)",
          DB_TEXT(ledger->game), DB_INT(account), DB_TEXT(good), DB_INT(amount), DB_TEXT(news),
          DB_TEXT(result));
}

void hub_send(const hub_ledger *ledger, const char *reason, const char *giver, int64_t account,
              const char *good, int64_t amount, const char *news) {
    if (amount == 0 && !news) return;
    hub_book(ledger, reason, giver, hub_holder(ledger->db->arena, "post", account), good, amount);
    add_delivery(ledger, account, good, amount, news, NULL);
}

void hub_tell(const hub_ledger *ledger, int64_t account, const char *news, const char *result) {
    add_delivery(ledger, account, "", 0, news, result);
}
