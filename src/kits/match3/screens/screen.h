// What the screens share while they build one frame, or answer one input.
#pragma once

#include "engine/session.h"
#include "kits/match3/rules/wording.h"
#include "kits/match3/screens/view.h"

typedef struct {
    pl_arena *arena;
    pl_words words;
    const m3_journey *journey;
    const m3_content *content;
    pl_session *session;
    m3_view *view;
    pl_ui *ui; // NULL outside a frame
} m3_screen;

// The kit's texts may have **mark-up**, which a widget shows only in its `text`.
#define M3_SAY(screen, ...) PL_SAY((screen)->words, __VA_ARGS__)
#define M3_SAY_PLAIN(screen, ...) m3_plain((screen)->arena, M3_SAY(screen, __VA_ARGS__))
#define M3_ADD(screen, ...) PL_ADD((screen)->ui, __VA_ARGS__, .marked_up = true)
#define M3_BEGIN(screen, ...) PL_BEGIN((screen)->ui, __VA_ARGS__, .marked_up = true)

m3_screen m3_screen_of(pl_arena *arena, pl_session *session);

void m3_title_screen(const m3_screen *screen);
void m3_map_screen(const m3_screen *screen);
void m3_board_screen(const m3_screen *screen);
