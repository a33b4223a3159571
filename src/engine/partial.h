// Tells a part of a game, as a chat sends when asked for a change, from a game with mistakes.
#pragma once

#include "engine/game.h"

// If the game failed to load because it is only a part, one error that says so replaces the
// others, whose advice would be to write the rest anew.
void pl_explain_partial_game(pl_game *game);
