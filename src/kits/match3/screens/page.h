// What the screens share while they build one frame, or answer one input.
#pragma once

#include "engine/stage.h"
#include "kits/match3/screens/view.h"
#include "kits/match3/words/words.h"

typedef struct {
    pl_arena *arena;
    const m3_journey *journey;
    const m3_content *content;
    m3_words words;
    m3_view *view;
    const pl_view_state *preferences; // NULL inside a verb
    pl_ui *ui;                        // NULL outside a frame
} m3_page;

// Short forms for code that has a `page`.
#define SAY(...) M3_SAY(page->words, __VA_ARGS__)
#define PLAIN(text) m3_without_mark_up(page->arena, text)
#define SAY_PLAIN(...) PLAIN(SAY(__VA_ARGS__))
#define NUMBER(number) pl_words_whole(page->arena, number)
#define FORMAT(...) pl_format(page->arena, __VA_ARGS__)
#define ADD(...) PL_ADD(page->ui, __VA_ARGS__, .marked_up = true)
#define BEGIN(...) PL_BEGIN(page->ui, __VA_ARGS__, .marked_up = true)
#define END() pl_ui_end(page->ui)

m3_page m3_page_of(pl_arena *arena, const m3_journey *journey, m3_view *view);

// feedback.c

pl_sound m3_sound(const m3_page *page, const char *name, int rise);
void m3_play_sound(const m3_page *page, pl_events *events, const char *name);
void m3_begin_action(m3_view *view, m3_action action);
void m3_end_action(const m3_page *page, pl_events *events);
// Does the view's action again. Gives how much of a boon took effect.
int m3_trace_action(const m3_page *page, m3_trace *trace);

typedef struct {
    const char *kind, *name, *text, *picture;
} m3_notice;
m3_notice m3_notice_of(const m3_page *page, m3_news news);

// pictures.c

// The game's icon of a group ("dock", "ui", "map"…), or the kit's in its place.
const char *m3_icon(const m3_content *content, const char *group, const char *name);
const char *m3_currency_icon(const m3_content *content, m3_currency currency);
const char *m3_special_picture(const m3_content *content, const char *name);
// `set` is an amulet set, or NULL. An `amulet` of -1 is the sun.
const char *m3_amulet_picture(pl_arena *arena, const m3_content *content, const m3_look *set,
                              int amulet);
const char *m3_scenery(pl_arena *arena, const m3_content *content, int stop);
const char *m3_boon_picture(const m3_boon *boon);
const char *m3_relic_picture(const m3_content *content, int relic);
const char *m3_stall_picture(const m3_content *content, int item);
const char *m3_upgrade_picture(const m3_content *content, int upgrade);
const char *m3_part_picture(const m3_content *content, m3_part part);
// How far a game's own map marker may reach from its origin, in the map's units.
double m3_marker_reach(const m3_media *marker);

// widgets.c

void m3_paragraph(const m3_page *page, const char *style, const char *text); // nothing if empty
void m3_heading(const m3_page *page, const char *text);
// A picture beside a title and a text.
void m3_entry(const m3_page *page, const char *style, const char *picture, const char *title,
              const char *text);
void m3_entry_words(const m3_page *page, const char *title, const char *text);
pl_widget *m3_button(const m3_page *page, const char *key, const char *style, const char *text,
                     const char *command);
void m3_begin_card(const m3_page *page, const char *key, const char *title, const char *on_close);
void m3_stars(const m3_page *page, const char *style, int stars);
void m3_seal_list(const m3_page *page, int stop);
void m3_purse(const m3_page *page, const char *key, int gold, int lapis);
const char *m3_open_command(const m3_page *page, m3_card card, int subject);
// Adds the board size that suits this window to `start ID`, `retry` or `travel`.
const char *m3_sized(const m3_page *page, const char *command);
m3_size m3_size_for_window(const m3_page *page);

extern const char *const m3_card_names[];

// The screens and cards

void m3_title_screen(const m3_page *page);
void m3_map_screen(const m3_page *page);
void m3_board_screen(const m3_page *page);
pl_stage *m3_board_stage(const m3_page *page);
bool m3_is_lamplit(const m3_page *page);
void m3_level_card(const m3_page *page); // what the level's progress calls for, if anything
void m3_event_card(const m3_page *page);
void m3_menu_card(const m3_page *page);
void m3_stop_card(const m3_page *page);
void m3_chamber_card(const m3_page *page);
void m3_place_card(const m3_page *page);
void m3_restart_card(const m3_page *page);
void m3_stall_card(const m3_page *page);
void m3_treasury_card(const m3_page *page);
void m3_museum_card(const m3_page *page);
void m3_looks_card(const m3_page *page);
void m3_help_card(const m3_page *page);
void m3_difficulty_card(const m3_page *page);
void m3_pace_card(const m3_page *page);
void m3_settings_card(const m3_page *page);
void m3_saves_card(const m3_page *page);
void m3_journey_card(const m3_page *page);

// Parts that more than one card has

void m3_finds(const m3_page *page); // what the latest win brought
void m3_prize_note(const m3_page *page, m3_prize prize);
void m3_terms(const m3_page *page, const char *goal, int moves, const m3_reward *reward);
void m3_amulet_entry(const m3_page *page, int amulet);
void m3_cover_entry(const m3_page *page, int cover, const char *text);
void m3_relic_shelf(const m3_page *page);
const char *m3_price_text(const m3_page *page, m3_ware ware);
bool m3_has_looks(const m3_content *content); // to choose between
