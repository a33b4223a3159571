// The zoo's screens: the 3D scene, what lies over it, and the menus.
#pragma once

#include "engine/parts.h"
#include "engine/session.h"
#include "kits/zoo/screens/advice.h"
#include "kits/zoo/screens/pointing.h"

// All that one frame's parts share.
typedef struct {
    const zoo_state *zoo;
    const zoo_content *content;
    const zoo_view *view;
    pl_ui *ui;
    pl_arena *arena;
    pl_words words;
    pl_scene *scene;
    zoo_pointing pointing;
    zoo_advice advice;
    float seconds;
    // The pen that is pointed at, for a goo of `kind`; that is -1 if there is none.
    struct {
        int kind;
        bool closed, is_open_here;
        bool has_gap; // in this pen, or in that of a goo that is loose
        int area;
        zoo_cell gap;
    } pen;
} zoo_screen;

const char *zoo_open_menu(const pl_session *session); // NULL: none
void zoo_input(pl_session *session, const pl_command *command);
void zoo_draw(const void *state, pl_ui *ui);

extern const pl_cue zoo_cues[];
extern const pl_music zoo_music;
bool zoo_heard_within(const zoo_screen *screen, zoo_cue_kind cue, double seconds);

void zoo_hud(const zoo_screen *screen);
void zoo_advice_card(const zoo_screen *screen);
void zoo_compass(const zoo_screen *screen, zoo_vec place);
void zoo_hotbar(const zoo_screen *screen);
void zoo_menus(const zoo_screen *screen);
void zoo_shop(const zoo_screen *screen);
void zoo_book_page(const zoo_screen *screen);
void zoo_map(const zoo_screen *screen);
void zoo_ledger(const zoo_screen *screen);
void zoo_goals(const zoo_screen *screen);
void zoo_goal_meters(const zoo_screen *screen);
// A thing's picture, name and `desc`; nothing if its author gave it neither of the two.
void zoo_thing_card(const zoo_screen *screen, const zoo_thing *thing);

// Gives each thing without a picture an icon, made from its colours and shape.
void zoo_make_icons(pl_arena *arena, zoo_content *content);
const char *zoo_unknown_icon(const zoo_goo_kind *kind); // for a kind that is yet to be bred
const char *zoo_game_icon(const zoo_content *content);
const char *zoo_gun_icon(const zoo_content *content);
const char *zoo_pod_icon(const zoo_content *content);
const char *zoo_visitor_icon(const zoo_content *content);
void zoo_list_assets(const void *game, pl_arena *arena, pl_texts *names);
