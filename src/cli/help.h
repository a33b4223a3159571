// The command table in words.
#pragma once

#include "cli/cli.h"

const char *pl_help_overview(pl_arena *arena);
const char *pl_help_synopsis(pl_arena *arena, const pl_cli_command *command);
const char *pl_help_of_command(pl_arena *arena, const pl_cli_command *command);
