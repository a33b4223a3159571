// Shows how far a playtest or a tuning has come, also while a kit's bot says nothing.
#pragma once

#include "engine/tools.h"

// From now on `show` gets a line such as "confirming: 120 of 400 (3 s)" twice a second, on another
// thread. A process has one meter at a time.
void pl_progress_start(pl_workers *workers, void (*show)(const char *line));
void pl_progress_stop(void); // does nothing if none was started
