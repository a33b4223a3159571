// The flags that `playtest` and `tune` share.
#pragma once

#include "cli/cli.h"

enum { PL_MAX_RUNS = 1000000000, PL_MAX_PACE = 100 };

// clang-format off
#define PL_BOT_FLAGS \
    {"bot", "B", "which of the kit's bots plays"}, \
    {"only", "ID", "one level alone"}, \
    {"runs", "N", "how many times to play each level"}, \
    {"pace", "N", "the most commands in a second, in a real-time kit"}, \
    {"seed", "S", "the same seed gives the same result on any number of threads (default 1)"}, \
    {"threads", "T", "default: one for each core"}
// clang-format on

// The options that kits declare for their bots, each once, with its kit named in its help.
const pl_option *pl_cli_kit_options(pl_arena *arena);

// False after reporting a bad value.
bool pl_cli_bot_options(const pl_call *call, pl_playtest_options *options);
void pl_cli_begin_progress(pl_playtest_options *options); // on a terminal
void pl_cli_end_progress(void);
