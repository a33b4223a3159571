// Which kit plays a table of files.
#pragma once

#include "engine/game.h"

// Leaves in `game->files` what the kit is to load: a folder that came in one JSON file is unpacked.
// `*header` becomes the object that holds the game's id and title, if there is one. Returns NULL,
// with an error, if no kit can be told.
const pl_kit *pl_detect_kit(pl_game *game, const pl_load_options *options, const pl_json **header);
