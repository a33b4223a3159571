// Draws the things on a board, in the looks that are worn. A square is M3_SQUARE units wide.
#pragma once

#include "engine/stage.h"
#include "kits/match3/screens/widgets.h"

enum { M3_SQUARE = 100, M3_FRAME = 18 };

typedef struct {
    const m3_screen *screen;
    pl_stage *stage;
    const m3_stop *stop;                 // for its colours
    const m3_look *looks[M3_LOOK_KINDS]; // NULL: the kit's own
    bool lively;                         // specials and badges move by themselves
} m3_painter;

// Where and how something is drawn. Keys from `key` to `key + M3_KEYS_EACH` are its own.
enum { M3_KEYS_EACH = 20 };
typedef struct {
    uint32_t key;
    float x, y, scale, fade;
    pl_ease ease;
    pl_motion motion;
} m3_spot;

m3_painter m3_painter_for(const m3_screen *screen, float width, float height);
// `type` is the amulet's place in the content; -1 for a sun.
void m3_draw_amulet(const m3_painter *painter, const m3_amulet *amulet, int type, m3_spot spot);
void m3_draw_piece(const m3_painter *painter, const char *picture, m3_spot spot); // of a drop goal
void m3_draw_cover(const m3_painter *painter, int cover, int layers, m3_spot spot);
void m3_draw_stone(const m3_painter *painter, int layers, int variety, m3_spot spot);
void m3_draw_frame(const m3_painter *painter);                    // around the edge of the stage
const char *m3_frame_colour(const m3_painter *painter, int part); // face, shade or edge
const char *m3_sparkle_colour(const m3_painter *painter, int which);

// A small picture of one square for a card: a stone (or M3_GAP for none) with or without an amulet.
void m3_sample(const m3_screen *screen, int layers, const m3_amulet *amulet, int type);
#define M3_PLAIN_AMULET .cover = -1, .badge = -1
