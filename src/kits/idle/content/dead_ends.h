// The causes of what can never happen in a game. Each is found once, however much hangs on it.
#pragma once

#include "kits/idle/content/reach.h"

typedef struct {
    const char *code;
    const pl_json *json;
    const char *cause, *fix;
    int item, resource; // either may be -1
    int others;         // further items that it keeps out of reach
    bool blocks_goal;
} idle_dead_end;
typedef PL_LIST_OF(idle_dead_end) idle_dead_ends;

idle_dead_ends idle_find_dead_ends(pl_arena *arena, const idle_game *game);
