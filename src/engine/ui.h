// Screens as data. A kit builds a fresh tree of widgets for each frame; the page only draws it.
#pragma once

#include "engine/chart.h"
#include "engine/confirm.h"
#include "engine/events.h"
#include "engine/game.h"
#include "engine/view_state.h"

typedef struct pl_stage pl_stage;
typedef struct pl_scene pl_scene;

typedef enum {
    PL_PANEL,   // a box of children; `text` is its heading
    PL_LABEL,   // text; a heading with `level`
    PL_METER,   // `value` of `max`
    PL_BUTTON,  // sends `command`; may have children
    PL_FIELD,   // an input: sends `command` with its quoted value added
    PL_TABS,    // its children are buttons, one of them `selected`
    PL_GRID,    // a table: its children are rows, theirs are cells
    PL_ROW,     // with `level` 1, the headings
    PL_CHART,   // `chart`
    PL_PICTURE, // `picture`
    PL_DIALOG,  // modal; `text` is its title; `command` is sent by Escape and its close button
    PL_STAGE,   // `stage`: engine/stage.h
    PL_SCENE,   // `scene`: the 3D stage, engine/scene.h
} pl_widget_type;

typedef enum {
    PL_FIELD_TEXT,
    PL_FIELD_NUMBER,
    PL_FIELD_SLIDER,
    PL_FIELD_SWITCH,
    PL_FIELD_CHOICE,
    PL_FIELD_PASSWORD
} pl_field_mode;

typedef struct pl_widget {
    pl_widget_type type;
    const char *key;   // keeps focus and motion over frames; the page's data-key, for tests
    const char *style; // classes of the kit's style sheet
    const char *vars;  // CSS custom properties: "--hue:40;--glow:#fc0"
    const char *text;
    bool marked_up;     // `text` has **bold**, *italic* and line breaks
    const char *detail; // a second, smaller line
    const char *label;  // for screen readers, where the text does not say it
    const char *tooltip;
    const char *picture;  // an asset name (pl_kit.assets) or "emoji:🍎", shown before the text
    const char *command;  // lines for pl_session_input. "!" lines are the page's: docs/page.md.
    const char *disabled; // why it cannot be used, which the player can see
    const char *shortcut; // a KeyboardEvent.key
    pl_confirm confirm;   // of a button that discards something
    bool once;            // a double tap counts as one, though the button stays as it was
    bool selected;
    bool live; // changes are read out
    int level;
    double value, min, max, step; // a number field whose `value` is NAN is empty
    pl_field_mode mode;
    const char *value_text;
    const char *const *options; // of a choice, NULL-terminated
    const pl_chart *chart;
    const pl_stage *stage;
    const pl_scene *scene;
    struct pl_widget *parent, *first, *last, *next; // set by pl_ui
} pl_widget;

// What the page knows of the device. All zero where there is no page.
typedef struct {
    int width, height; // of the window, in CSS pixels
    double seconds;    // since the page opened: for motion that is no part of the game
    bool reduced_motion, high_contrast;
    bool touch;  // the main pointer is a finger
    bool on_hub; // "!score" and "!scores" work
} pl_screen;

typedef struct {
    const char *key, *command;
    double seconds;
} pl_timer;

struct pl_ui {
    pl_arena *arena; // lives for this frame
    pl_words words;
    const pl_game *game;
    pl_view_state *view;
    pl_session *session;
    const pl_music *music; // set it to what should be playing; NULL is silence
    pl_screen screen;
    int frames_per_second; // set it to redraw at another rate than the kit's clock says
    PL_LIST_OF(pl_timer) timers;
    pl_widget *root, *open; // the root's `style` and `vars` go on the page's body
};

// These copy the widget, not its texts.
pl_widget *pl_ui_add(pl_ui *ui, const pl_widget *widget);
pl_widget *pl_ui_begin(pl_ui *ui, const pl_widget *widget); // what follows goes inside it
void pl_ui_end(pl_ui *ui);
#define PL_ADD(ui, ...) pl_ui_add(ui, &(pl_widget){.type = __VA_ARGS__})
#define PL_BEGIN(ui, ...) pl_ui_begin(ui, &(pl_widget){.type = __VA_ARGS__})

pl_widget *pl_ui_panel(pl_ui *ui, const char *style); // begins one
pl_widget *pl_ui_text(pl_ui *ui, const char *style, const char *format, ...) PL_PRINTF(3);

pl_widget *pl_ui_label(pl_ui *ui, const char *style, const char *text);
// A label with a phrase: PL_UI_SAY(ui, "muted", SAY_LEFT, {"n", .number = left}).
#define PL_UI_SAY(ui, style, ...) pl_ui_label(ui, style, PL_SAY((ui)->words, __VA_ARGS__))

// Has the page send `command` once, when frames have given the same key for that long.
void pl_ui_after(pl_ui *ui, const char *key, double seconds, const char *command);

// Builds the session's screen.
pl_ui *pl_ui_build(pl_session *session, pl_arena *arena);
pl_ui *pl_ui_build_for(pl_session *session, pl_arena *arena, const pl_screen *screen);
const pl_widget *pl_ui_find(const pl_ui *ui, const char *key);
bool pl_ui_shows(const pl_ui *ui, const char *text); // anywhere in its texts
