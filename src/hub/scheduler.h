// The thread that does what is due: it settles lots, runs heats, stores play counts, and sweeps out
// what has expired.
#pragma once

#include "hub/call.h"

struct hub_scheduler *hub_scheduler_start(hub_state *hub); // NULL, with errno set, if it cannot
void hub_scheduler_stop(struct hub_scheduler *scheduler);
