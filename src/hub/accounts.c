// Signing up, in and out. Passwords are kept as Argon2id hashes, and tokens as BLAKE2b hashes.
#include "hub/handlers.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { PASSES = 2, MEMORY = 19 << 20, TOKEN_LENGTH = 40, TOKEN_DAYS = 90 };
enum { SHORTEST_PASSWORD = 8, LONGEST_PASSWORD = 200 };

typedef struct {
    const char *name, *folded_name, *password;
} credentials;

static bool read_credentials(hub_call *call, credentials *given) {
    const pl_json *body = hub_body_object(call);
    given->name = body ? hub_member_name(call, body, 2, 24) : NULL;
    given->password = given->name ? hub_member_text(call, body, "password") : NULL;
    if (!given->password) return false;
    given->folded_name = pl_text_lower(call->arena, given->name);
    return true;
}

static const char *hash_password(pl_arena *arena, const char *password) {
    char *hash = pl_alloc(arena, 1, crypto_pwhash_STRBYTES);
    if (crypto_pwhash_str_alg(hash, password, strlen(password), PASSES, MEMORY,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        pl_out_of_memory();
    return hash;
}

static void commit_with_token(hub_call *call, int64_t account, const char *name) {
    const char *token = hub_random_text(call->arena, TOKEN_LENGTH);
    int64_t expires_at = hub_now() + TOKEN_DAYS * INT64_C(86400000);
    DB_DO(call->db, "INSERT INTO tokens VALUES ($1, $2, $3)",
          DB_TEXT(hub_digest(call->arena, pl_bytes_of(token))), DB_INT(account),
          DB_INT(expires_at));
    db_commit(call->db);
    pl_writer *out = hub_begin_reply(call);
    pl_write_text(out, "name", name);
    pl_write_text(out, "token", token);
    pl_write_int(out, "expiresAt", expires_at);
    hub_reply(call);
}

void hub_post_account(hub_call *call) {
    credentials given;
    if (!read_credentials(call, &given)) return;
    int width = pl_text_width(given.password);
    if (width < SHORTEST_PASSWORD || width > LONGEST_PASSWORD) {
        hub_refuse(call, 422, "bad-password", "A password has %d to %d characters.",
                   SHORTEST_PASSWORD, LONGEST_PASSWORD);
        return;
    }
    if (!hub_attempt(call, HUB_SIGN_UPS, NULL)) return;
    const char *hash = hash_password(call->arena, given.password);
    db_begin(call->db);
    db_row row =
        DB_ONE(call->db,
               "INSERT INTO accounts (name, folded_name, password_hash, created_at)"
               " VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING id",
               DB_TEXT(given.name), DB_TEXT(given.folded_name), DB_TEXT(hash), DB_INT(hub_now()));
    if (row)
        commit_with_token(call, row[0].integer, given.name);
    else
        hub_refuse(call, 409, "name-taken", "The name \"%s\" is taken.", given.name);
}

// An attempt counts as wrong until it is shown to be right, so many at once gain nothing.
void hub_post_token(hub_call *call) {
    credentials given;
    if (!read_credentials(call, &given)) return;
    const char *who = pl_format(call->arena, "%s %s", hub_client(call), given.folded_name);
    if (!hub_attempt(call, HUB_SIGN_INS, NULL) || !hub_attempt(call, HUB_WRONG_PASSWORDS, who))
        return;
    db_row row =
        DB_ONE(call->db, "SELECT id, name, password_hash FROM accounts WHERE folded_name = $1",
               DB_TEXT(given.folded_name));
    if (!row) hash_password(call->arena, given.password); // an unknown name takes as long
    if (!row ||
        crypto_pwhash_str_verify(row[2].bytes.data, given.password, strlen(given.password)) != 0) {
        hub_refuse(call, 401, "wrong-password", "The name or the password is wrong.");
        return;
    }
    db_begin(call->db);
    hub_forgive(call, HUB_WRONG_PASSWORDS, who);
    commit_with_token(call, row[0].integer, row[1].bytes.data);
}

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
