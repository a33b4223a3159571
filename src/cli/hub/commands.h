// The commands that need a hub's libraries. Their rows are in cli/hub_commands.c.
#pragma once

#include "cli/cli.h"

int pl_cli_serve(pl_call *call);
int pl_cli_backup(pl_call *call);
int pl_cli_audit(pl_call *call);
int pl_cli_reports(pl_call *call);
int pl_cli_remove(pl_call *call);
int pl_cli_usage(pl_call *call);
