// How far players get (engine/milestones.h). The hub adds the numbers up and keeps nothing else.
// A request only adds in memory; the sums go to the database every so often.
#pragma once

#include "engine/game.h"
#include "hub/call.h"

struct hub_counts *hub_counts_new(void);
void hub_counts_free(hub_state *hub);
void hub_store_counts(hub_state *hub, db_link *db); // those that wait
// For a game that has just been loaded: the table of what may be counted, in the game's arena.
struct hub_count_table *hub_count_table_new(pl_arena *arena, const pl_game *game);
