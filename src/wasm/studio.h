// The studio's module: every kit with its bots. web/studio/engine.ts is the other side.
#pragma once

#include "engine/assets.h"
#include "playtest/tune.h"
#include "wasm/bridge.h"

extern pl_game *pl_studio_game; // as last checked
// Has what JavaScript has supplied, and notes what else was asked for.
extern const pl_assets pl_studio_assets;

void pl_studio_write_rewrites(pl_writer *out, pl_rewrites rewrites);
