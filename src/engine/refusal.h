// A hub's refusal, as a player reads it.
#pragma once

#include "content/json.h"
#include "engine/words.h"

// `answer` is the hub's {"error", "code", …}, or NULL if there was none. The phrase for the code
// "bid-too-low" is "online.hub.bid_too_low" or "page.hub.bid_too_low", and its slots are the
// answer's members.
const char *pl_say_refusal(pl_words words, const pl_json *answer);
