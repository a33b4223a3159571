// The zoo's screens: the 3D scene, what lies over it, and the menus.
#pragma once

#include "engine/session.h"
#include "engine/ui.h"
#include "engine/words.h"
#include "kits/zoo/rules/rules.h"

typedef enum {
    ZOO_TOOL_GUN,
    ZOO_TOOL_PODS,
    ZOO_TOOL_HAND,
    ZOO_TOOL_DIG,
    ZOO_TOOL_PEN, // this and all that follow place a block
    ZOO_TOOL_VISIT,
    ZOO_TOOL_ENTRANCE,
    ZOO_TOOL_EXIT,
    ZOO_TOOL_BLOCK,
    ZOO_TOOLS
} zoo_tool;

typedef enum { ZOO_NO_PUFF, ZOO_SPARKS, ZOO_CRUMBS, ZOO_RISING, ZOO_CONFETTI } zoo_puff_kind;

typedef struct {
    zoo_puff_kind kind;
    zoo_vec at;
    const char *colour;
    int tick;
} zoo_puff;

enum { ZOO_MAX_PUFFS = 24 };

typedef struct {
    bool begun, ending_seen;
    zoo_tool tool;
    int blocks[ZOO_TOOLS]; // the one chosen for each tool, from 1
    int pen_size;          // a place in zoo_pen_sizes
    bool loose_gates;      // gates are placed block by block
    int carried;           // the id of the goo to release
    int suitor;            // the id of the first goo of a pair
    zoo_puff puffs[ZOO_MAX_PUFFS];
    int puff_count;
    int heard[ZOO_CUES]; // the tick after the one at which each cue last came
} zoo_view;

extern const int zoo_pen_sizes[5]; // 0: block by block

// What a button would do now.
typedef struct {
    const char *label;   // NULL: nothing
    const char *command; // a line for pl_session_input
    const char *refusal;
    int64_t price;
} zoo_action;

// What the player points at.
typedef struct {
    const zoo_goo *goo;
    zoo_ray ground; // through fences
    zoo_action use, pod;
    zoo_plan plan; // to show as a ghost
    bool digs;     // the plan is a block to remove
} zoo_pointing;

typedef struct {
    const char *title, *text;
    bool has_place;
    zoo_vec place;
    int tool; // to point out on the hotbar, or -1
    int step; // of ZOO_LESSONS, from 1; 0 for later advice
} zoo_advice;
enum { ZOO_LESSONS = 8 };

// All that one frame's parts share.
typedef struct {
    const zoo_state *zoo;
    const zoo_content *content;
    const zoo_view *view;
    pl_ui *ui;
    pl_arena *arena;
    pl_scene *scene;
    zoo_pointing pointing;
    zoo_advice advice;
    float seconds;
    // The pen that is pointed at, for a goo of `kind`; that is -1 if there is none.
    struct {
        int kind;
        bool closed, has_gap;
        int area;
        zoo_cell gap;
    } pen;
} zoo_screen;

zoo_tool zoo_tool_for(const zoo_block *block);
int zoo_tool_block(const zoo_state *zoo, const zoo_view *view, zoo_tool tool); // -1: none
const zoo_goo *zoo_chosen_goo(const zoo_state *zoo, const zoo_view *view);
void zoo_point(const zoo_state *zoo, const zoo_view *view, pl_arena *arena, zoo_pointing *out);
// The frequencies of the wild and known goos that the gun reaches, rising, as a kind for each.
int zoo_dial(const zoo_state *zoo, int kinds[ZOO_MAX_KINDS]);
const char *zoo_open_menu(const pl_session *session); // NULL: none
void zoo_input(pl_session *session, const pl_command *command);
void zoo_draw(const void *state, pl_ui *ui);
zoo_advice zoo_advise(const zoo_screen *screen);

void zoo_stage(zoo_screen *screen);
bool zoo_in_sight(const zoo_screen *screen, zoo_vec at, double range);
pl_figure zoo_figure(const zoo_screen *screen, int id, zoo_vec at, double yaw);
void zoo_draw_creatures(const zoo_screen *screen);
void zoo_draw_props(const zoo_screen *screen);
void zoo_draw_effects(const zoo_screen *screen);
void zoo_draw_held(const zoo_screen *screen);
bool zoo_heard_within(const zoo_screen *screen, zoo_cue_kind cue, double seconds);

void zoo_hud(const zoo_screen *screen);
void zoo_hotbar(const zoo_screen *screen);
void zoo_menus(const zoo_screen *screen);
void zoo_shop(const zoo_screen *screen);
void zoo_book_page(const zoo_screen *screen);
void zoo_map(const zoo_screen *screen);
void zoo_ledger(const zoo_screen *screen);
void zoo_goals(const zoo_screen *screen);
void zoo_condition_meters(const zoo_screen *screen, const zoo_condition *condition);

// Pictures made from the content's colours.
const char *zoo_goo_picture(pl_arena *arena, const zoo_goo_kind *kind); // NULL: a silhouette
const char *zoo_block_picture(pl_arena *arena, const zoo_block *block);
void zoo_list_assets(const void *game, pl_arena *arena, pl_texts *names);
extern const pl_music zoo_music;
