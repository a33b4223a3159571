// A page's one game, for the other files that add exports to its module.
#pragma once

#include "engine/session.h"
#include "wasm/bridge.h"

// NULL until the page has begun a game, and in the studio.
extern pl_session *pl_player_session;
