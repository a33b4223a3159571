// The commands, and how their words become orders.
#pragma once

#include "kits/estate/rules/orders.h"

extern const pl_verb estate_verbs[];

// Reads a command that stands for an order: NULL, or why it does not.
const char *estate_read_order(const estate_state *state, const pl_command *command, pl_turn *turn,
                              estate_order *order);
