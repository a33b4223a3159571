// The estate's screens, and the view state that says which is open.
#pragma once

#include "engine/parts.h"
#include "kits/estate/rules/orders.h"
#include "kits/estate/rules/outcome.h"

typedef enum {
    ESTATE_AT_HOME,
    ESTATE_IN_CITY,
    ESTATE_AT_LIST,
    ESTATE_AT_MARKET,
    ESTATE_AT_BUILDING
} estate_place;

typedef enum {
    ESTATE_NO_PAPER,
    ESTATE_REPORT_PAPER,
    ESTATE_GAZETTE_PAPER,
    ESTATE_HELP_PAPER,
    ESTATE_PREVIEW_PAPER
} estate_paper;

typedef struct {
    estate_outcome outcome;
    estate_place place;
    int building;
    estate_paper paper;
    estate_order previewed;
    int report_read; // the day on which the report was last opened
    int days_ended;  // by the latest command that ended any
    int64_t gold_over_days;
    int rank; // the highest that has been announced
    bool ending_seen;
} estate_view;

// What every screen is drawn from.
typedef struct {
    pl_ui *ui;
    pl_arena *arena;
    pl_words words;
    const estate_state *state;
    const estate_content *content;
    const estate_settings *settings;
    const char *const *icons; // by estate_icon
    const estate_view *view;
} estate_screen;

extern const pl_cue estate_cues[];
void estate_show(const void *any, pl_ui *ui);
void estate_take_input(pl_session *session, const pl_command *command);
void estate_assets(const void *any, pl_arena *arena, pl_texts *names);
// Goes where the latest commands have led, and tells what they brought.
void estate_take_outcome(pl_session *session);

void estate_show_home(const estate_screen *s);
void estate_show_room(const estate_screen *s);
void estate_show_advice(const estate_screen *s);
void estate_show_city(const estate_screen *s);
void estate_show_list(const estate_screen *s);
void estate_show_market(const estate_screen *s);
void estate_show_building(const estate_screen *s, int building);
void estate_show_businesses(const estate_screen *s, int building);
void estate_show_upgrades(const estate_screen *s, int building, int offer);
void estate_show_adverts(const estate_screen *s, int building);
// `planned` is work to mark in it, or NULL.
void estate_show_plan(const estate_screen *s, const estate_holding *holding,
                      const estate_work *planned);
void estate_show_preview(const estate_screen *s, const estate_order *order);
void estate_show_report(const estate_screen *s);
void estate_show_gazette(const estate_screen *s);
void estate_show_help(const estate_screen *s);
void estate_show_ending(const estate_screen *s);
