// The commands of a bot: how one is carried out, and a log of them.
#pragma once

#include "kits/idle/rules/state.h"

typedef enum {
    IDLE_MOVE_USE,
    IDLE_MOVE_SWITCH,
    IDLE_MOVE_SELL,
    IDLE_MOVE_CHOOSE,
    IDLE_MOVE_PRESTIGE
} idle_move_type;

// Bots act on whole seconds. A move is made at `second`, and again in each of the next `repeats`.
typedef struct {
    idle_move_type type;
    int subject; // an item, or an answer from 0
    int count;   // uses in a row, or copies to sell or to leave on
    int second, repeats;
} idle_move;

typedef struct {
    idle_move *items;
    int count, capacity;
    int sealed; // so many are final, and merge with no later move
} idle_moves;

// Says whether the rules took it.
bool idle_make_move(idle_state *state, const idle_move *move);
int idle_commands_in(const idle_move *move); // in one second

void idle_log_move(pl_arena *arena, idle_moves *moves, idle_move move);
// Keeps the first `kept` of `to`, and appends `from`.
void idle_splice_moves(pl_arena *arena, idle_moves *to, int kept, const idle_moves *from);
const char *idle_script_of(pl_arena *arena, const idle_game *game, const idle_moves *moves);
