// What the parts of the screen share.
#pragma once

#include "engine/parts.h"
#include "engine/words/phrases.h"
#include "kits/idle/rules/wording.h"
#include "kits/idle/screens/screens.h"

enum { IDLE_ITEMS_ON_A_PAGE = 40 };

// What one frame is drawn from.
typedef struct {
    pl_ui *ui;
    pl_arena *arena;
    pl_words words;
    const idle_game *game;
    const idle_state *state;
    idle_view *view;
    idle_outlook outlook;
} idle_screen;

// A list of cards: the items of a `group`, or else those of a kind that have no group.
typedef struct {
    int tab; // -1 for a kind
    idle_kind kind;
} idle_list;
const char *idle_list_id(const idle_screen *s, idle_list list);
const char *idle_list_heading(const idle_screen *s, idle_list list);

// Brings the view state up to date: the log, sounds and toasts.
void idle_notice_changes(const idle_screen *s);

void idle_draw_header(const idle_screen *s);
void idle_draw_goal(const idle_screen *s);
void idle_draw_dangers(const idle_screen *s);
void idle_draw_stocks(const idle_screen *s);
void idle_draw_breakdown(const idle_screen *s);
void idle_draw_list(const idle_screen *s, idle_list list);
void idle_draw_card(const idle_screen *s, int index);
void idle_draw_controls(const idle_screen *s, int index); // under a card: its switch, and selling
void idle_draw_effects(const idle_screen *s, int index);
void idle_draw_prestige(const idle_screen *s);
void idle_draw_trips(const idle_screen *s);
void idle_draw_log(const idle_screen *s);
void idle_draw_absence(const idle_screen *s);
void idle_draw_ending(const idle_screen *s);

const char *idle_item_key(const idle_screen *s, int item); // of its button: "buy-mill"
const char *idle_say_copies(const idle_screen *s, const char *name,
                            int64_t count); // "Mill ×3", "Mill"
