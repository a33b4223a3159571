// The estate's screens, and the view state that says which is open.
#pragma once

#include "engine/ui.h"
#include "engine/words.h"
#include "kits/estate/rules/orders.h"

typedef enum {
    ESTATE_AT_HOME,
    ESTATE_IN_CITY,
    ESTATE_AT_LIST,
    ESTATE_AT_MARKET,
    ESTATE_AT_BUILDING
} estate_screen;
typedef enum {
    ESTATE_NO_PAPER,
    ESTATE_REPORT_PAPER,
    ESTATE_GAZETTE_PAPER,
    ESTATE_HELP_PAPER,
    ESTATE_PREVIEW_PAPER
} estate_paper;

typedef struct {
    estate_screen screen;
    int building;
    estate_paper paper;
    estate_order previewed;
    int shown_more;  // how often a long list was asked for more
    int report_read; // the day on which it last was
    int days_ended;  // by the latest command, and what they brought
    int64_t gold_change;
    int rank; // the highest announced
    bool ending_seen;
} estate_view;

// What every screen is drawn from.
typedef struct {
    pl_ui *ui;
    pl_arena *arena;
    const estate_state *state;
    const estate_content *content;
    const estate_settings *settings;
    const estate_view *view;
} estate_page;

void estate_show(const void *any, pl_ui *ui);
void estate_take_input(pl_session *session, const pl_command *command);
extern const char *const estate_interface_pictures[];

void estate_show_home(const estate_page *page);
void estate_show_advice(const estate_page *page);
void estate_show_city(const estate_page *page);
void estate_show_list(const estate_page *page);
void estate_show_market(const estate_page *page);
void estate_show_building(const estate_page *page, int building);
void estate_show_businesses(const estate_page *page, int building);
void estate_show_upgrades(const estate_page *page, int building, int offer);
void estate_show_adverts(const estate_page *page, int building);
// `planned` is work to mark in it, or NULL.
void estate_show_plan(const estate_page *page, const estate_holding *holding,
                      const estate_work *planned);
void estate_show_preview(const estate_page *page, const estate_order *order);
void estate_show_report(const estate_page *page);
void estate_show_gazette(const estate_page *page);
void estate_show_help(const estate_page *page);
void estate_show_ending(const estate_page *page);

typedef struct {
    int number;
    const char *title; // NULL in a game whose goal is too near for titles
    const char *next;  // NULL at the top
    double next_worth;
} estate_rank;
estate_rank estate_rank_at(const estate_settings *settings, double worth);

#define ESTATE_TEXT(page, ...) pl_format((page)->arena, __VA_ARGS__)
const char *estate_number(const estate_page *page, double number); // whole: "12,345"
const char *estate_signed(const estate_page *page, double number); // "+12", "−3"
const char *estate_days(const estate_page *page, int64_t days);
const char *estate_tone(double change); // the style of a gain or a loss
const char *estate_goal_text(const estate_page *page);
const char *estate_news_text(const estate_state *state, const estate_news *news, pl_arena *arena);
const char *estate_slots_text(const estate_page *page, estate_slots slots); // NULL for none
// What an upgrade does: "+10 effectiveness · 20% more clients".
const char *estate_effects_text(const estate_page *page, const estate_upgrade *upgrade);

// Begins a panel with a district's street behind it.
void estate_begin_street(const estate_page *page, const char *style, int district);
void estate_chip(const estate_page *page, const char *style, const char *picture, const char *text);
// Its key is the order's line. It says why if it would be refused.
pl_widget *estate_order_button(const estate_page *page, estate_order order, const char *style,
                               const char *text);
// Opens the order's preview. Its key is "preview " and the order's line.
pl_widget *estate_preview_button(const estate_page *page, estate_order order, const char *style,
                                 const char *text);
void estate_work_button(const estate_page *page, int building, estate_work work, const char *text);
void estate_show_progress(const estate_page *page, int building, estate_work work);
// The commands that set a building's staff to what today calls for, or NULL if it is so already.
const char *estate_restaffing(const estate_page *page, int building, int *change);
// How many items of a long list to show, and the button that asks for more.
int estate_page_size(const estate_page *page);
void estate_more_button(const estate_page *page, int hidden);
