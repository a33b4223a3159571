// The small pieces that every screen and card is made of.
#pragma once

#include "kits/match3/screens/pictures.h"
#include "kits/match3/screens/screen.h"

void m3_paragraph(const m3_screen *screen, const char *style, const char *text); // nothing if empty
void m3_heading(const m3_screen *screen, const char *text);
// A picture beside a title and a text.
void m3_entry(const m3_screen *screen, const char *style, const char *picture, const char *title,
              const char *text);
void m3_entry_words(const m3_screen *screen, const char *title, const char *text);
void m3_emblem(const m3_screen *screen, const char *picture); // nothing for NULL
pl_widget *m3_button(const m3_screen *screen, const char *key, const char *style, const char *text,
                     const char *command);
void m3_begin_card(const m3_screen *screen, const char *key, const char *title,
                   const char *on_close);
void m3_stars(const m3_screen *screen, const char *style, int stars);
void m3_seal_list(const m3_screen *screen, int stop);
void m3_purse(const m3_screen *screen, const char *key, int gold, int lapis);

const char *m3_open_command(const m3_screen *screen, m3_card card, int subject);
const char *m3_choose_command(const m3_screen *screen, int number); // for the level, not the story
// Adds the board size that suits this window to `start ID`, `retry` or `travel`.
const char *m3_sized(const m3_screen *screen, const char *command);
m3_size m3_size_for_window(const m3_screen *screen);
bool m3_is_wide(const m3_screen *screen); // the style sheet's second layout
// What to ask before the board in play is dealt again, or left. Nothing, if nothing would be lost.
pl_confirm m3_confirm_restart(const m3_screen *screen);
pl_confirm m3_confirm_leaving(const m3_screen *screen);
