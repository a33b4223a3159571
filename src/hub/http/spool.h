// Temporary files, for bodies and pages that are too large to keep in memory. They have no name,
// so nothing is left behind however the program ends.
#pragma once

#include "base/text.h"

int http_spool_open(void); // in TMPDIR, or else /tmp; -1 if it cannot be made
bool http_spool_add(int file, const char *data, size_t size);
pl_bytes http_spool_read(pl_arena *arena, int file, size_t size); // `.data` is NULL on a failure
