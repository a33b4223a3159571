// A screen on its way to the page: the widgets and events as JSON, the stages' sprites as binary.
// web/player/frame.ts reads both.
#pragma once

#include "engine/stage.h"
#include "engine/ui.h"

// A sprite as the page reads it. Each text is a place in its stage's `texts`, from 1; 0 is none.
typedef struct {
    uint32_t key, shape, motion, ease, mirrored, pixelated, cover;
    uint32_t picture, text, fill, stroke, fill_to, filter, tint;
    float x, y, width, height, turn, fade, line, radius, tint_strength, ease_seconds;
} pl_packed_sprite;

// Writes one object to `out`, and adds the pl_packed_sprite records that it counts to `sprites`.
// `events` may be NULL.
void pl_frame_write(const pl_ui *ui, const pl_events *events, pl_writer *out, pl_buf *sprites);
