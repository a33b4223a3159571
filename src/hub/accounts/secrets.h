// Passwords are kept as Argon2id hashes. Tokens and recovery codes are long and random, so BLAKE2b
// is enough for them.
#pragma once

#include "hub/call.h"

// Each of these gives NULL or false once it has refused the request.
const char *hub_member_new_password(hub_call *call, const pl_json *body, const char *key);
const char *hub_hash_password(hub_call *call, const char *password);
// `hash` may be NULL, for an account that does not exist, which takes as long.
bool hub_check_password(hub_call *call, const char *hash, const char *password);

const char *hub_new_recovery_code(pl_arena *arena);
const char *hub_recovery_hash(pl_arena *arena, const char *code); // however it was typed
