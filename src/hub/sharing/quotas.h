// How much room games may take: each by itself, those from one address, and all together.
#pragma once

#include "hub/call.h"

// Before the work of checking an upload of that size. False after refusing.
bool hub_has_room_for(hub_call *call, size_t size);
// Last in the transaction that has stored a game, which had `old_size` before (0 if it is new).
// False after refusing; then the transaction must not be committed.
bool hub_is_within_quotas(hub_call *call, const char *id, int64_t size, int64_t old_size);
