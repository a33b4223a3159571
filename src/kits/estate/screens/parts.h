// Words and widgets that several screens use.
#pragma once

#include "kits/estate/rules/wording.h"
#include "kits/estate/screens/screens.h"

enum { ESTATE_PAGE_SIZE = 24, ESTATE_NARROW_PIXELS = 900 };

typedef struct {
    int number;
    const char *title; // NULL in a game without ranks, or whose goal is too near for them
    const char *next;  // NULL at the top
    double next_worth;
} estate_rank;
estate_rank estate_rank_at(const estate_settings *settings, double worth);

bool estate_is_narrow(const estate_screen *s); // so that screens have one column
const char *estate_days(const estate_screen *s, int64_t days);
const char *estate_tone(double change); // the style of a gain or a loss
const char *estate_goal_text(const estate_screen *s);
const char *estate_news_text(pl_words words, const estate_state *state, const estate_news *news);
const char *estate_slots_text(const estate_screen *s, estate_slots slots); // NULL for none
const char *estate_effects_text(const estate_screen *s, const estate_upgrade *upgrade);

// Begins a panel with a district's street behind it.
void estate_begin_street(const estate_screen *s, const char *style,
                         const estate_district *district);
bool estate_has_town_street(const estate_district *district); // which can repeat without a seam
void estate_chip(const estate_screen *s, const char *style, const char *picture, const char *text);
// Its key is the order's line. It says why if it would be refused.
pl_widget *estate_order_button(const estate_screen *s, estate_order order, const char *style,
                               const char *text);
// Opens the order's preview. Its key is "preview " and the order's line.
pl_widget *estate_preview_button(const estate_screen *s, estate_order order, const char *style,
                                 const char *text);
void estate_work_button(const estate_screen *s, int building, estate_work work, const char *text);
void estate_show_progress(const estate_screen *s, int building, estate_work work);
// The commands that set a building's staff to what today calls for, or NULL if it is so already.
const char *estate_restaffing(const estate_screen *s, int building, int *change);
