// For the studio: a room as its objects are dragged, and where the preview opens.
#pragma once

#include "engine/tools.h"

void estate_canvas(const pl_game *game, pl_editor editor, const pl_json *owner, pl_canvas *canvas);
pl_opening estate_opening(const pl_game *game, pl_arena *arena, const pl_json *owner);
