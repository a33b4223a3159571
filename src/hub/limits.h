// What the operator can change with `serve --limit NAME=N`.
#pragma once

#include "base/text.h"

typedef enum {
    HUB_UPLOAD_MIB,
    HUB_SCRIPT_KIB,
    HUB_REPLAY_WORK,
    HUB_REQUEST_MIB,
    HUB_REQUEST_SECONDS,
    HUB_CONNECTIONS,
    HUB_IDLE_SECONDS,
    HUB_CACHE_MIB,
    HUB_TEMP_MIB,
    HUB_DB_THREADS,
    HUB_DB_SECONDS,
    HUB_UPLOADS,
    HUB_SCORES,
    HUB_SIGN_UPS,
    HUB_SIGN_INS,
    HUB_WRONG_PASSWORDS,
    HUB_REPORTS,
    HUB_PLAYS,
    HUB_COUNTS,
    HUB_GAME_MIB,
    HUB_GAME_SCORES,
    HUB_GAME_PLAYERS,
    HUB_ADDRESS_MIB,
    HUB_ADDRESS_GAMES,
    HUB_TOTAL_MIB,
    HUB_TOTAL_ACCOUNTS,
    HUB_TOTAL_REPORTS,
    HUB_LIMIT_COUNT
} hub_limit;

typedef struct {
    int of[HUB_LIMIT_COUNT];
} hub_limits;

typedef struct {
    const char *name;
    int default_value, max;
    const char *help;
} hub_limit_row;

extern const hub_limit_row hub_limit_rows[HUB_LIMIT_COUNT];

hub_limits hub_default_limits(void);
// Takes "NAME=N", or several with commas between: NULL, or what is wrong with it.
const char *hub_set_limits(pl_arena *arena, hub_limits *limits, const char *settings);
