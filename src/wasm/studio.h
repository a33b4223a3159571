// The studio's module: every kit with its bots. web/studio/engine.ts is the other side.
#pragma once

#include "authoring/forms/outline.h"
#include "engine/assets.h"
#include "playtest/tune.h"
#include "wasm/bridge.h"

extern pl_game *pl_studio_game; // as last checked
extern const pl_outline *pl_studio_outline;
// Has what JavaScript has supplied, and notes what else was asked for.
extern const pl_assets pl_studio_assets;

void pl_studio_write_rewrites(pl_writer *out, pl_rewrites rewrites);
