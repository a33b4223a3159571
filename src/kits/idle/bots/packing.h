// A search's result as bytes, in which it goes from one worker to another.
#pragma once

#include "kits/idle/bots/search.h"

void idle_pack_result(pl_buf *out, const idle_game *game, const idle_result *result);
idle_result idle_unpack_result(pl_arena *arena, const idle_game *game, pl_bytes *from);
