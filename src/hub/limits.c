#include "hub/limits.h"

#include "content/suggest.h"

#include <string.h>

enum { ANY = 1000000000 };

const hub_limit_row hub_limit_rows[HUB_LIMIT_COUNT] = {
    [HUB_UPLOAD_MIB] = {"upload-mib", 32, 128, "MiB in one upload"},
    [HUB_SCRIPT_KIB] = {"script-kib", 2560, 16384, "KiB in the script of one score"},
    [HUB_REPLAY_WORK] = {"replay-ms", 10000, 600000, "milliseconds of work in one replay"},
    [HUB_REQUEST_MIB] = {"request-mib", 256, 65536, "MiB of memory for one request"},
    [HUB_REQUEST_SECONDS] = {"request-seconds", 5, 3600,
                             "seconds of processor time for one request"},
    [HUB_CONNECTIONS] = {"connections", 4096, 1000000, "open connections"},
    [HUB_IDLE_SECONDS] = {"idle-seconds", 30, 3600, "seconds that a connection may be silent"},
    [HUB_CACHE_MIB] = {"cache-mib", 96, 65536, "MiB of loaded games and their pages"},
    [HUB_TEMP_MIB] = {"temp-mib", 1024, 1048576,
                      "MiB of temporary files for large pages, and as much for uploads"},
    [HUB_DB_THREADS] = {"db-threads", 16, 256, "threads for database work"},
    [HUB_DB_SECONDS] = {"db-seconds", 10, 3600, "seconds that PostgreSQL may take to answer"},
    [HUB_UPLOADS] = {"uploads", 1800, ANY, "uploads from one address in ten minutes"},
    [HUB_SCORES] = {"scores", 1800, ANY, "scores from one address in ten minutes"},
    [HUB_SIGN_UPS] = {"sign-ups", 300, ANY, "sign-ups from one address in ten minutes"},
    [HUB_SIGN_INS] = {"sign-ins", 900, ANY, "sign-ins from one address in ten minutes"},
    [HUB_WRONG_PASSWORDS] = {"wrong-passwords", 10, ANY,
                             "wrong passwords for one name from one address in ten minutes"},
    [HUB_REPORTS] = {"reports", 100, ANY, "reports from one address in ten minutes"},
    [HUB_PLAYS] = {"plays", 3000, ANY, "online requests from one player in a minute"},
    [HUB_COUNTS] = {"counts", 1200, ANY, "batches of play counts from one address in a minute"},
    [HUB_GAME_MIB] = {"game-mib", 128, ANY, "MiB for one game with its earlier versions"},
    [HUB_GAME_SCORES] = {"game-scores", 100000, ANY, "scores of one game"},
    [HUB_GAME_PLAYERS] = {"game-players", 10000, ANY, "online players of one game"},
    [HUB_ADDRESS_MIB] = {"address-mib", 2048, ANY, "MiB of games from one address in 30 days"},
    [HUB_ADDRESS_GAMES] = {"address-games", 5000, ANY, "games from one address in 30 days"},
    [HUB_TOTAL_MIB] = {"hub-mib", 20480, ANY, "MiB of games on the hub"},
    [HUB_TOTAL_ACCOUNTS] = {"hub-accounts", 100000, ANY, "accounts on the hub"},
    [HUB_TOTAL_REPORTS] = {"hub-reports", 10000, ANY, "reports that wait for the operator"},
};

hub_limits hub_default_limits(void) {
    hub_limits limits;
    for (int i = 0; i < HUB_LIMIT_COUNT; i++) limits.of[i] = hub_limit_rows[i].default_value;
    return limits;
}

static const char *set_limit(pl_arena *arena, hub_limits *limits, const char *setting) {
    const char *names[HUB_LIMIT_COUNT + 1] = {0};
    for (int i = 0; i < HUB_LIMIT_COUNT; i++) names[i] = hub_limit_rows[i].name;
    size_t size = strcspn(setting, "=");
    const char *name = pl_text_slice(arena, setting, size);
    int limit = pl_text_index(names, name);
    if (limit < 0) {
        const char *near = pl_nearest_of(name, names);
        return near ? pl_format(arena, "there is no limit \"%s\"; write \"%s\"", name, near)
                    : pl_format(arena, "there is no limit \"%s\"; --limits lists them", name);
    }
    int64_t value = 0;
    int max = hub_limit_rows[limit].max;
    if (!setting[size] || !pl_parse_int(setting + size + 1, &value) || value < 1 || value > max)
        return pl_format(arena, "write %s=N, with a whole number from 1 to %d", name, max);
    limits->of[limit] = (int)value;
    return NULL;
}

const char *hub_set_limits(pl_arena *arena, hub_limits *limits, const char *settings) {
    for (const char *at = settings;; at++) {
        size_t size = strcspn(at, ",");
        const char *fault = set_limit(arena, limits, pl_text_slice(arena, at, size));
        at += size;
        if (fault || !*at) return fault;
    }
}
