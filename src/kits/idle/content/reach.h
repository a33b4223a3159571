// What can ever happen in a game, judged generously: time, rates and losing are left out, so what
// is out of reach here is truly so.
#pragma once

#include "kits/idle/content/content.h"

// Storage that pays for more of itself may creep upwards for ever. After this many rises of one
// thing it is taken to have no bound, which keeps the work in line with the game's size.
enum { IDLE_MAX_RISES = 200 };

typedef enum {
    IDLE_NO_SNAG,
    IDLE_SNAG_NEVER_IN_SEASON,
    IDLE_SNAG_STOCK,  // `amount` of the resource `on` is never held
    IDLE_SNAG_EARNED, // the resource `on` is never made
    IDLE_SNAG_COPIES, // `amount` copies or uses of the item `on` are never had
    IDLE_SNAG_RIVALS, // it needs the upgrade `on`, and another that cannot be had with it
} idle_snag_type;

// The first thing that keeps an item from being shown or used.
typedef struct {
    idle_snag_type type;
    int on;
    double amount;
    const pl_json *json;
    const char *field; // "unlock", "cost", …
} idle_snag;

typedef struct {
    const idle_game *game;
    // By resource.
    bool *made;
    double *cap, *most; // the highest cap and stock
    // By item.
    double *copies; // or uses
    bool *works;    // what it gives or produces can be had
    int *order;     // from 1, as items came within reach; 0 for never
    idle_snag *snags;
} idle_reach;

idle_reach idle_reach_of(pl_arena *arena, const idle_game *game);
idle_snag idle_condition_snag(const idle_reach *reach, const idle_condition *condition);
// For pl_condition_can_hold. `reach` is an idle_reach.
bool idle_term_in_reach(void *reach, const pl_term *term);
