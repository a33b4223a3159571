// The board on the stage: what its resting picture and its animation share.
#pragma once

#include "kits/match3/screens/feedback.h"
#include "kits/match3/screens/pieces.h"

// Ranges of sprite keys
enum {

    M3_LAMP_KEYS = 100,
    M3_STONE_KEYS = 1000,
    M3_BLAST_KEYS = 100000,
    M3_AMULET_KEYS = 1000000
};

typedef struct {
    m3_painter painter;
    const m3_board *board;        // for its size and kinds
    bool changes[M3_MAX_SQUARES]; // stones that the backdrop leaves out
    const char *piece;            // the picture of a drop goal's pieces
    bool dark;
    float lamp_row, lamp_column;
} m3_board_view;

pl_stage *m3_board_stage(const m3_screen *screen);
bool m3_is_lamplit(const m3_screen *screen);

m3_spot m3_spot_at(const m3_board *board, int square);
m3_spot m3_amulet_spot(const m3_board *board, int square, const m3_amulet *amulet);
void m3_show_amulet(const m3_board_view *shown, const m3_amulet *amulet, m3_spot spot);
void m3_show_stone(const m3_board_view *shown, int square, int layers, float fade);
void m3_show_changing_stones(const m3_board_view *shown, const int8_t *stone);
void m3_show_overlay(const m3_board_view *shown); // the darkness, if any
// Whether the phase cleared anything; if so, the middle of it.
bool m3_find_clearing(const m3_board *board, const m3_phase *phase, float *row, float *column);

// animation.c
void m3_animate(m3_board_view *shown, const m3_trace *trace, int boon_effect);

// blasts.c: what an effect looks and sounds like. A blast is drawn twice: as it begins and ends.
void m3_draw_blasts(const m3_board_view *shown, const m3_phase *phase, bool ended);
void m3_celebrate(const m3_board_view *shown, const m3_phase *phase);
void m3_pop_up(const m3_board_view *shown, float x, float y, const char *text, const char *colour);
void m3_stage_sound(const m3_board_view *shown, m3_cue cue, int rise);
