// The thread that does what is due: it settles lots, runs heats, and sweeps out what has expired.
#pragma once

#include "hub/call.h"

struct hub_steward *hub_steward_start(hub_state *hub);
void hub_steward_stop(struct hub_steward *steward);
