// What the parts of the screen share.
#pragma once

#include "engine/ui.h"
#include "engine/words.h"
#include "kits/idle/rules/outlook.h"
#include "kits/idle/screens/screens.h"

typedef struct {
    pl_ui *ui;
    pl_arena *arena;
    const idle_game *game;
    const idle_state *state;
    idle_view *view;
    idle_outlook outlook;
} idle_screen;

// Brings the view state up to date: the log, the absence to report, sounds and toasts.
void idle_notice_changes(const idle_screen *s);
bool idle_stopped_early(const idle_absence *absence);

void idle_draw_header(const idle_screen *s);
void idle_draw_dangers(const idle_screen *s);
void idle_draw_stocks(const idle_screen *s);
void idle_draw_breakdown(const idle_screen *s);
void idle_draw_items(const idle_screen *s, idle_kind kind);
void idle_draw_trips(const idle_screen *s);
void idle_draw_log(const idle_screen *s);
void idle_draw_absence(const idle_screen *s);
void idle_draw_ending(const idle_screen *s);

extern const char *const idle_headings[]; // by kind

const char *idle_amount_words(const idle_screen *s, double amount);
const char *idle_signed_words(const idle_screen *s, double amount); // "+1.5", "−2"
const char *idle_gain_words(const idle_screen *s, pl_amounts amounts, double times); // "+2 Flour"
const char *idle_item_key(const idle_screen *s, int item); // of its button: "buy-mill"

// A long list shows its beginning, and a button for more. This is how many to show.
int idle_most_shown(const idle_screen *s, const char *list);
void idle_offer_more(const idle_screen *s, const char *list, int count);
