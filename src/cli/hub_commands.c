// The rows of the hub's commands. The npm package has these too, but not what they run (hub/).
#include "cli/hub/commands.h"
#include "cli/studio.h"

#ifdef __wasm__

// The studio is what `serve --open` is typed for, and works without a hub.
static int run_without_hub(pl_call *call) {
    int flags = 0;
    for (const pl_flag *flag = call->command->flags; flag->name; flag++)
        flags += pl_flag_on(call, flag->name);
    if (flags == 1 && pl_flag_on(call, "open")) {
        pl_cli_fail(call, "a hub needs the native program, so this is the studio alone");
        return pl_cli_open_studio(call);
    }
    return pl_cli_fail(
        call, "a hub needs the native program, and this is the npm package.\n"
              "In Playloom's source on Debian 12, `./dev package` makes it as a .deb and a "
              "tarball.\nThe studio needs no hub: `playloom studio` opens it.");
}

#define NATIVE(run) run_without_hub
#else
#define NATIVE(run) run
#endif

#define DATABASE_FLAG                                                                               \
    {                                                                                               \
        "db", "PATH|URL",                                                                           \
            "a SQLite file, or PostgreSQL's URL or \"host=…\" (PLAYLOOM_DB, or else playloom.db)" \
    }

const pl_cli_command pl_serve_command = {
    .name = "serve",
    .usage = "",
    .summary = "run the hub and the studio",
    .details =
        "It gives share links, leaderboards and online play. Several processes can share one "
        "PostgreSQL. Whoever has the token in PLAYLOOM_ADMIN_TOKEN can remove any game.",
    .example = "playloom serve --db playloom.db --listen 127.0.0.1:8080",
    .flags = PL_FLAGS(
        DATABASE_FLAG,
        {"listen", "HOST:PORT", "where to listen (127.0.0.1, on the first free port from 8080)"},
        {"open", NULL, "open the studio in a browser"},
        {"public-url", "URL", "what share links begin with (the address that was asked)"},
        {"behind-proxy", NULL, "believe X-Forwarded-For and X-Forwarded-Proto"},
        {"listing", "yes|no",
         "let authors list games in the gallery (yes on a hub for one machine)"},
        {"limit", "NAME=N,…", "change limits"}, {"limits", NULL, "list the limits, and stop"}),
    .run = NATIVE(pl_cli_serve),
};

const pl_cli_command pl_backup_command = {
    .name = "backup",
    .usage = "",
    .summary = "copy a SQLite hub, also while it runs",
    .details = "The copy is a database of its own: serve it with --db to go back to it.",
    .example = "playloom backup --db playloom.db -o monday.db",
    .flags = PL_FLAGS(DATABASE_FLAG, {"output", "FILE", "where the copy goes", 'o', true}),
    .run = NATIVE(pl_cli_backup),
};

const pl_cli_command pl_audit_command = {
    .name = "audit",
    .usage = "",
    .summary = "prove that a hub's coins and items add up",
    .details =
        "It compares the ledger with every player's state, lot, heat and delivery, also while "
        "the hub runs. The exit status is 1 if anything differs.",
    .example = "playloom audit --db playloom.db",
    .flags = PL_FLAGS(DATABASE_FLAG, {"json", NULL, "print JSON"}),
    .run = NATIVE(pl_cli_audit),
};

const pl_cli_command pl_reports_command = {
    .name = "reports",
    .usage = "",
    .summary = "list the games and names that a hub's visitors have reported",
    .details = "A report stays until `playloom remove` removes it, or what it is about.",
    .example = "playloom reports --db playloom.db",
    .flags = PL_FLAGS(DATABASE_FLAG, {"json", NULL, "print JSON"}),
    .run = NATIVE(pl_cli_reports),
};

const pl_cli_command pl_remove_command = {
    .name = "remove",
    .usage = "KIND WHICH",
    .summary = "take a game, a name or a report off a hub",
    .details = "`game` takes an id or a share link, and `address` removes all games that came from "
               "it. `account` and `scores` take a player's name, and `name` removes both. `report` "
               "takes a report's number. The hub may be running. Nothing can be brought back.",
    .example = "playloom remove name Rude --db playloom.db",
    .flags = PL_FLAGS(DATABASE_FLAG, {"game", "ID", "with `scores`: only those of this game"}),
    .run = NATIVE(pl_cli_remove),
};

const pl_cli_command pl_usage_command = {
    .name = "usage",
    .usage = "",
    .summary = "show what takes the space on a hub",
    .details = "It lists the largest games, and the addresses that have sent the most.",
    .example = "playloom usage --db playloom.db --top 20",
    .flags = PL_FLAGS(DATABASE_FLAG, {"top", "N", "how many of each to list (10)"},
                      {"json", NULL, "print JSON"}),
    .run = NATIVE(pl_cli_usage),
};
