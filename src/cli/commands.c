#include "cli/bots.h"
#include "kits/registry.h"

// clang-format off
#define COMMANDS(X) \
    X(new) X(add) X(check) X(playtest) X(tune) X(generate) X(build) X(unpack) X(play) \
    X(run) X(serve) X(publish) X(players) X(studio) X(backup) X(audit) X(reports) X(remove) \
    X(usage) X(schema) X(guide) X(words) X(mcp) X(help)
// clang-format on

#define DECLARE(name) extern const pl_cli_command pl_##name##_command;
#define ROW(name) &pl_##name##_command,

COMMANDS(DECLARE)
const pl_cli_command *pl_cli_commands[] = {COMMANDS(ROW) NULL};

const pl_option *pl_cli_kit_options(pl_arena *arena) {
    PL_LIST_OF(pl_option) all = {0};
    pl_index seen = {0};
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        for (const pl_option *option = pl_tools_named((*kit)->name)->options;
             option && option->name; option++) {
            if (pl_index_get(&seen, option->name) >= 0) continue;
            pl_index_set(arena, &seen, option->name, 0);
            *PL_PUSH(arena, all) =
                (pl_option){option->name, option->usage,
                            pl_format(arena, "%s: %s", (*kit)->name, option->help)};
        }
    }
    PL_PUSH(arena, all);
    return all.items;
}

void pl_cli_add_kit_options(pl_arena *arena) {
    for (const pl_cli_command **command = pl_cli_commands; *command; command++) {
        if (!(*command)->takes_kit_options) continue;
        PL_LIST_OF(pl_flag) flags = {0};
        for (const pl_flag *flag = (*command)->flags; flag->name; flag++)
            *PL_PUSH(arena, flags) = *flag;
        for (const pl_option *option = pl_cli_kit_options(arena); option->name; option++)
            *PL_PUSH(arena, flags) =
                (pl_flag){.name = option->name, .value = option->usage, .help = option->help};
        PL_PUSH(arena, flags);
        pl_cli_command *whole = pl_copy(arena, *command, sizeof **command);
        whole->flags = flags.items;
        *command = whole;
    }
}
