#include "hub/accounts/secrets.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

enum { PASSES = 2, MEMORY = 19 << 20, SHORTEST_PASSWORD = 8, LONGEST_PASSWORD = 200 };

const char *hub_member_new_password(hub_call *call, const pl_json *body, const char *key) {
    const char *password = hub_member_text(call, body, key);
    if (!password) return NULL;
    int width = pl_text_width(password);
    if (width >= SHORTEST_PASSWORD && width <= LONGEST_PASSWORD) return password;
    hub_refuse(call, 422, "bad-password", "A password has %d to %d characters.", SHORTEST_PASSWORD,
               LONGEST_PASSWORD);
    hub_detail_int(call, "min", SHORTEST_PASSWORD);
    hub_detail_int(call, "max", LONGEST_PASSWORD);
    return NULL;
}

// With these arguments it can fail only for want of memory.
const char *hub_hash_password(hub_call *call, const char *password) {
    char *hash = pl_alloc(call->arena, 1, crypto_pwhash_STRBYTES);
    if (crypto_pwhash_str_alg(hash, password, strlen(password), PASSES, MEMORY,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        pl_out_of_memory();
    return hash;
}

bool hub_check_password(hub_call *call, const char *hash, const char *password) {
    if (!hash) hub_hash_password(call, password);
    return (hash && crypto_pwhash_str_verify(hash, password, strlen(password)) == 0) ||
           hub_refuse(call, 401, "wrong-password", "The name or the password is wrong.");
}

// 100 bits, in groups that are easy to write down.
const char *hub_new_recovery_code(pl_arena *arena) {
    const char *text = hub_random_text(arena, 20);
    return pl_format(arena, "%.5s-%.5s-%.5s-%.5s", text, text + 5, text + 10, text + 15);
}

const char *hub_recovery_hash(pl_arena *arena, const char *code) {
    pl_buf plain = {.arena = arena};
    for (const char *at = pl_text_lower(arena, code); *at; at++)
        if (isalnum((unsigned char)*at)) pl_buf_char(&plain, *at);
    return hub_digest(arena, pl_buf_bytes(&plain));
}
