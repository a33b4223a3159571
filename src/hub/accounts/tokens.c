// Who a request's token belongs to.
#include "hub/handlers.h"

#include <stdlib.h>

const char *hub_token_hash(const hub_call *call) {
    return hub_digest(call->arena, pl_bytes_of(http_bearer(call->http)));
}

void hub_delete_token(hub_call *call) {
    if (!hub_identify(call)) return;
    db_begin(call->db);
    DB_DO(call->db, "DELETE FROM tokens WHERE hash = $1", DB_TEXT(hub_token_hash(call)));
    db_commit(call->db);
    hub_reply_nothing(call);
}

bool hub_identify(hub_call *call) {
    db_row row = NULL;
    if (http_bearer(call->http))
        row = DB_ONE(call->db,
                     "SELECT a.id, a.name FROM tokens t JOIN accounts a ON a.id = t.account"
                     " WHERE t.hash = $1 AND t.expires_at > $2",
                     DB_TEXT(hub_token_hash(call)), DB_INT(hub_now()));
    if (!row) return hub_refuse(call, 401, "signed-out", "You are not signed in. Sign in again.");
    call->account = row[0].integer;
    call->account_name = row[1].bytes.data;
    return true;
}

// A slot holds half of a token's hash above its account.
bool hub_guess_account(hub_call *call) {
    uint64_t hash = strtoull(pl_text_slice(call->arena, hub_token_hash(call), 16), NULL, 16);
    _Atomic uint64_t *slot = &call->hub->recent_tokens[hash % HUB_RECENT_TOKENS];
    uint64_t recent = *slot;
    if (!call->account && recent >> 32 == hash >> 32) {
        call->account = (uint32_t)recent;
        return true;
    }
    bool is_known = hub_identify(call);
    *slot = is_known ? hash >> 32 << 32 | (uint32_t)call->account : 0;
    return is_known;
}
