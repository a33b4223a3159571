#pragma once

#include "cli/cli.h"

// Serves the studio without a hub, until Ctrl-C. Gives an exit status.
int pl_cli_open_studio(const pl_call *call);
