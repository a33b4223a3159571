#include "cli/cli.h"

// clang-format off
#define COMMANDS(X) \
    X(new) X(add) X(check) X(playtest) X(tune) X(build) X(play) X(run) \
    X(serve) X(publish) X(studio) X(backup) X(audit) X(schema) X(guide) X(mcp) X(help)
// clang-format on

#define DECLARE(name) extern const pl_cli_command pl_##name##_command;
#define ROW(name) &pl_##name##_command,

COMMANDS(DECLARE)
const pl_cli_command *const pl_cli_commands[] = {COMMANDS(ROW) NULL};
