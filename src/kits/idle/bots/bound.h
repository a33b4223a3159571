// A proven lower bound on the time to win. It comes from a relaxation of the rules in which nothing
// is ever spent, so that every purchase and process can draw on all that was ever made, and no
// `lose` rule holds. Whatever a player can have by some time, the relaxed game has too.
#pragma once

#include "kits/idle/content/content.h"

#define IDLE_BOUND_HORIZON (366 * 86400.0) // seconds: the bound looks no further

typedef struct {
    double seconds; // no play at that pace wins sooner; IDLE_BOUND_HORIZON if none wins by then
    bool is_late;   // the deadline passes first, whatever time is bought
    // The part of the goal's price that was last out of reach, or -1, and the most held of it.
    int resource;
    double most_held;
} idle_bound;

// `pace` is the most clicks, crafts, purchases and answers in a second.
idle_bound idle_bound_of(const idle_game *game, int pace);
