// What the commands that work on a hub's database share.
#pragma once

#include "cli/cli.h"
#include "hub/db/db.h"

const char *pl_cli_database(const pl_call *call);
// Reports that it cannot be used, without a URL's password, and gives PL_EXIT_MISUSE.
int pl_cli_refuse_database(const pl_call *call, const char *cause);
// Opens a hub's database, which must be of this version. False after reporting why not.
bool pl_cli_open_database(const pl_call *call, db_link *db);
// False after reporting that something failed while it was open.
bool pl_cli_close_database(const pl_call *call, db_link *db);
