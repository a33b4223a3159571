// What the commands that work on a hub's database share.
#pragma once

#include "cli/cli.h"

#define PL_DATABASE_FLAG                                                                           \
    { "db", "PATH|URL", "a SQLite file or a postgres:// URL (PLAYLOOM_DB, or else playloom.db)" }

const char *pl_cli_database(const pl_call *call);
// Reports that it cannot be used, without a URL's password, and gives PL_EXIT_MISUSE.
int pl_cli_refuse_database(const pl_call *call, const char *cause);
