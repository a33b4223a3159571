// Selling buildings to make up the rest of a price.
#pragma once

#include "kits/idle/bots/targets.h"

// Lowers the stocks that an item's price asks for by what sales would bring.
void idle_deduct_refunds(const idle_state *state, int item, idle_needs *needs);
// The sale that does most for what the item's price lacks. False if it lacks nothing, or none
// helps.
bool idle_next_sale(const idle_state *state, int item, idle_move *move);
