// How JavaScript talks to a module (web/player/module.ts is the other side). It stages its
// arguments with `stage`, calls an export, and reads the reply.
#pragma once

#include "engine/game.h"

#define PL_EXPORT(name) __attribute__((export_name(name)))

// Begins an export that takes texts or replies. The arena and the texts live until the next one.
pl_arena *pl_bridge_begin(void);
pl_bytes pl_bridge_bytes(int index);   // of the staged arguments; absent past the last
const char *pl_bridge_text(int index); // NULL past the last

// An export returns one of these. NULL text is no reply.
const pl_bytes *pl_bridge_reply(pl_bytes bytes);
const pl_bytes *pl_bridge_reply_text(const char *text);

// Loads a game into `arena` from the staged arguments: its name, the built-in pictures' names (one
// a line), then a path and the bytes for each file.
pl_game *pl_bridge_load(pl_arena *arena, bool single, pl_load_options options);
