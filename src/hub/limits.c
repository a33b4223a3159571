#include "hub/limits.h"

#include "content/suggest.h"

#include <string.h>

enum { ANY = 1000000000 };

const hub_limit_row hub_limit_rows[HUB_LIMIT_COUNT] = {
    [HUB_UPLOAD_MIB] = {"upload-mib", 32, 128, "MiB in one upload"},
    [HUB_SCRIPT_KIB] = {"script-kib", 1024, 16384, "KiB in the script of one score"},
    [HUB_REPLAY_WORK] = {"replay-ms", 2000, 600000, "milliseconds of work in one replay"},
    [HUB_CONNECTIONS] = {"connections", 4096, 1000000, "open connections"},
    [HUB_IDLE_SECONDS] = {"idle-seconds", 30, 3600, "seconds that a connection may be silent"},
    [HUB_CACHE_MIB] = {"cache-mib", 48, 65536, "MiB of loaded games and their pages"},
    [HUB_DB_THREADS] = {"db-threads", 16, 256, "threads for database work"},
    [HUB_UPLOADS] = {"uploads", 300, ANY, "uploads from one address in ten minutes"},
    [HUB_SCORES] = {"scores", 300, ANY, "scores from one address in ten minutes"},
    [HUB_SIGN_UPS] = {"sign-ups", 100, ANY, "sign-ups from one address in ten minutes"},
    [HUB_SIGN_INS] = {"sign-ins", 300, ANY, "sign-ins from one address in ten minutes"},
    [HUB_WRONG_PASSWORDS] = {"wrong-passwords", 10, ANY,
                             "wrong passwords for one name from one address in ten minutes"},
    [HUB_PLAYS] = {"plays", 3000, ANY, "online requests from one player in a minute"},
};

hub_limits hub_default_limits(void) {
    hub_limits limits;
    for (int i = 0; i < HUB_LIMIT_COUNT; i++) limits.of[i] = hub_limit_rows[i].fallback;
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
    int most = hub_limit_rows[limit].most;
    if (!setting[size] || !pl_parse_int(setting + size + 1, &value) || value < 1 || value > most)
        return pl_format(arena, "write %s=N, with a whole number from 1 to %d", name, most);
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
