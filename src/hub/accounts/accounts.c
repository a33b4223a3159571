// Signing up and in, and what a player can do to their account.
#include "hub/accounts/secrets.h"
#include "hub/handlers.h"
#include "hub/operator.h"

enum { TOKEN_LENGTH = 40, TOKEN_DAYS = 90 };

static const char *read_name(hub_call *call, const pl_json *body) {
    return body ? hub_member_name(call, body, 2, 24) : NULL;
}

// A guess counts as wrong until it is shown to be right, so many at once gain nothing.
static const char *guesser(hub_call *call, const char *name) {
    return pl_format(call->arena, "%s %s", hub_client(call), pl_text_lower(call->arena, name));
}

static bool may_guess(hub_call *call, const char *name) {
    return hub_count_attempt(call, HUB_SIGN_INS, NULL) &&
           hub_count_attempt(call, HUB_WRONG_PASSWORDS, guesser(call, name));
}

static void commit_with_token(hub_call *call, int64_t account, const char *name,
                              const char *recovery_code) {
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
    if (recovery_code) pl_write_text(out, "recoveryCode", recovery_code);
    hub_reply(call);
}

static bool has_room_for_an_account(hub_call *call) {
    db_row count = db_one(call->db, "SELECT COUNT(*) FROM accounts WHERE name <> ''", NULL, 0);
    return (count && count[0].integer < hub_limit_of(call, HUB_TOTAL_ACCOUNTS)) ||
           hub_refuse_quota(call, 507, "hub-full", HUB_TOTAL_ACCOUNTS,
                            "The hub takes no more players: tell its operator.");
}

void hub_post_account(hub_call *call) {
    const pl_json *body = hub_body_object(call);
    const char *name = read_name(call, body);
    const char *password = name ? hub_member_new_password(call, body, "password") : NULL;
    if (!password || !hub_count_attempt(call, HUB_SIGN_UPS, NULL)) return;
    const char *hash = hub_hash_password(call, password);
    const char *code = hub_new_recovery_code(call->arena);
    db_begin(call->db);
    db_lock(call->db, NULL, "sign-ups");
    if (!has_room_for_an_account(call)) return;
    db_row row =
        DB_ONE(call->db,
               "INSERT INTO accounts (name, folded_name, password_hash, created_at, recovery_hash)"
               " VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id",
               DB_TEXT(name), DB_TEXT(pl_text_lower(call->arena, name)), DB_TEXT(hash),
               DB_INT(hub_now()), DB_TEXT(hub_recovery_hash(call->arena, code)));
    if (row) {
        commit_with_token(call, row[0].integer, name, code);
    } else {
        hub_refuse(call, 409, "name-taken", "The name \"%s\" is taken.", name);
        hub_detail_text(call, "name", name);
    }
}

enum { ID, NAME, PASSWORD_HASH };

// Checks the password, which is slow, and only then begins a transaction with the account locked.
// NULL after refusing.
static db_row begin_as_owner(hub_call *call, const char *name, const char *password) {
    db_link *db = call->db;
    if (!may_guess(call, name)) return NULL;
    db_row account =
        DB_ONE(db, "SELECT id, name, password_hash FROM accounts WHERE folded_name = $1",
               DB_TEXT(pl_text_lower(call->arena, name)));
    const char *hash = account ? account[PASSWORD_HASH].bytes.data : NULL;
    if (!hub_check_password(call, hash, password) || !account) return NULL;
    db_begin(db);
    if (!DB_ONE(db, "SELECT 1 FROM accounts WHERE id = $1 AND password_hash = $2 FOR UPDATE",
                DB_INT(account[ID].integer), DB_TEXT(hash))) {
        db_fail(db, DB_UNAVAILABLE, "the password changed during the request");
        return NULL;
    }
    hub_reset_attempts(call, HUB_WRONG_PASSWORDS, guesser(call, name));
    return account;
}

void hub_post_token(hub_call *call) {
    const pl_json *body = hub_body_object(call);
    const char *name = read_name(call, body);
    const char *password = name ? hub_member_text(call, body, "password") : NULL;
    db_row account = password ? begin_as_owner(call, name, password) : NULL;
    if (account) commit_with_token(call, account[ID].integer, account[NAME].bytes.data, NULL);
}

// A code works once. Whoever had the old password is signed out.
void hub_post_recovery(hub_call *call) {
    const pl_json *body = hub_body_object(call);
    const char *name = read_name(call, body);
    const char *code = name ? hub_member_text(call, body, "recoveryCode") : NULL;
    const char *password = code ? hub_member_new_password(call, body, "password") : NULL;
    // Forgetting a password leads to wrong ones, which must not bar the way back.
    if (!password || !hub_count_attempt(call, HUB_SIGN_INS, NULL)) return;
    const char *hash = hub_hash_password(call, password);
    const char *next_code = hub_new_recovery_code(call->arena);
    db_begin(call->db);
    db_row account = DB_ONE(call->db,
                            "UPDATE accounts SET password_hash = $3, recovery_hash = $4"
                            " WHERE folded_name = $1 AND recovery_hash = $2 RETURNING id, name",
                            DB_TEXT(pl_text_lower(call->arena, name)),
                            DB_TEXT(hub_recovery_hash(call->arena, code)), DB_TEXT(hash),
                            DB_TEXT(hub_recovery_hash(call->arena, next_code)));
    if (!account) {
        hub_refuse(call, 401, "wrong-code", "The name or the recovery code is wrong.");
        return;
    }
    DB_DO(call->db, "DELETE FROM tokens WHERE account = $1", DB_INT(account[ID].integer));
    hub_reset_attempts(call, HUB_WRONG_PASSWORDS, guesser(call, name));
    commit_with_token(call, account[ID].integer, account[NAME].bytes.data, next_code);
}

// A token is not enough for what follows: it may have been left on a shared computer.
static bool begin_as_signed_in_owner(hub_call *call, const pl_json *body) {
    const char *password = body ? hub_member_text(call, body, "password") : NULL;
    return password && begin_as_owner(call, call->account_name, password);
}

void hub_put_password(hub_call *call) {
    const pl_json *body = hub_identify(call) ? hub_body_object(call) : NULL;
    const char *password = body ? hub_member_new_password(call, body, "newPassword") : NULL;
    const char *hash = password ? hub_hash_password(call, password) : NULL;
    if (!hash || !begin_as_signed_in_owner(call, body)) return;
    DB_DO(call->db, "UPDATE accounts SET password_hash = $2 WHERE id = $1", DB_INT(call->account),
          DB_TEXT(hash));
    DB_DO(call->db, "DELETE FROM tokens WHERE account = $1 AND hash <> $2", DB_INT(call->account),
          DB_TEXT(hub_token_hash(call)));
    db_commit(call->db);
    hub_reply_nothing(call);
}

void hub_post_recovery_code(hub_call *call) {
    if (!hub_identify(call) || !begin_as_signed_in_owner(call, hub_body_object(call))) return;
    const char *code = hub_new_recovery_code(call->arena);
    DB_DO(call->db, "UPDATE accounts SET recovery_hash = $2 WHERE id = $1", DB_INT(call->account),
          DB_TEXT(hub_recovery_hash(call->arena, code)));
    db_commit(call->db);
    pl_write_text(hub_begin_reply(call), "recoveryCode", code);
    hub_reply(call);
}

void hub_delete_account(hub_call *call) {
    if (!hub_identify(call) || !begin_as_signed_in_owner(call, hub_body_object(call))) return;
    hub_remove_account(call->db, call->account_name);
    db_commit(call->db);
    hub_reply_nothing(call);
}
