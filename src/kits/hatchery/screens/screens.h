// The screens. What is open or selected is in the view values "tab", "sheet", "nest", "creature",
// "shelf", "league", "activity" and "page-list", and the preference "skin"; the rest is in
// hatch_view.
#pragma once

#include "engine/parts.h"
#include "engine/session.h"
#include "engine/stage.h"
#include "engine/ui.h"
#include "engine/words.h"
#include "kits/hatchery/content/art/art.h"
#include "kits/hatchery/rules/cues.h"

typedef enum { HATCH_SHOW_NOTHING, HATCH_SHOW_RACING, HATCH_SHOW_RESULTS } hatch_show;

typedef struct {

    // How the egg or creature that was last cared for takes it.
    struct {
        bool showing, is_egg;
        hatch_cue_type type;
        int number, phrase, serial;
        int good, need; // what it was given, and what it wishes for
    } reaction;

    bool trained;      // the result of a minigame is on screen
    bool pointer_down; // in a minigame

    hatch_show show;
    hatch_contest contest;
    int show_serial;

    double away_seconds; // real ones; above 0 while the summary on return is due
    int64_t summarised;  // news from before this time has been in a summary
} hatch_view;

// One frame in the making.
typedef struct {
    pl_ui *ui;
    pl_arena *arena;
    const hatch_state *state;
    const hatch_content *content;
    hatch_view *view;
    const hatch_skin *skin;
} hatch_screen;

#define HATCH_SAY(screen, ...) PL_SAY((screen)->ui->words, __VA_ARGS__)
#define HATCH_FIRST_PAGE "@set page-list\n"
#define HATCH_CLOSE "@set sheet"
#define HATCH_DARK "#43303a"

enum { HATCH_SCENE_WIDTH = 400, HATCH_SCENE_HEIGHT = 320 };

void hatch_build_view(const void *opaque, pl_ui *ui);
void hatch_assets(const void *loaded, pl_arena *arena, pl_texts *names);
void hatch_input(pl_session *session, const pl_command *command);

// Tabs
void hatch_tree_tab(const hatch_screen *screen);
void hatch_yard_tab(const hatch_screen *screen);
void hatch_shop_tab(const hatch_screen *screen);
void hatch_contest_tab(const hatch_screen *screen);
void hatch_album_tab(const hatch_screen *screen);

void hatch_banner(const hatch_screen *screen);
bool hatch_offers_quick_time(const hatch_screen *screen);

// What covers them
bool hatch_news_dialog(const hatch_screen *screen); // false if there is none
void hatch_sheet(const hatch_screen *screen);
void hatch_minigame_screen(const hatch_screen *screen);
void hatch_minigame_input(pl_session *session, const pl_command *command);
const char *hatch_minigame_help(const hatch_screen *screen, hatch_minigame game);
void hatch_contest_screen(const hatch_screen *screen);

// Pets (pets.c)
// Those with a warning, the one in most danger first.
typedef PL_LIST_OF(const hatch_pet *) hatch_pets;
hatch_pets hatch_troubled_pets(const hatch_screen *screen);
const char *hatch_reaction_text(const hatch_content *content, pl_words words,
                                const hatch_view *view);
const hatch_pet *hatch_selected_creature(const hatch_screen *screen); // NULL in an empty yard
int hatch_selected_nest(const hatch_screen *screen);
const hatch_pet *hatch_selected_pet(const hatch_screen *screen); // on the open tab, or NULL
const char *hatch_picture_of(const hatch_screen *screen, const hatch_pet *pet);
bool hatch_wants_care(const hatch_screen *screen, bool eggs); // any egg, or any creature
const char *hatch_status_of(const hatch_screen *screen, const hatch_pet *pet);
// It answers a tap with what is on its mind. `who` is as in a command.
void hatch_greet(pl_session *session, const char *who);
// Its body, and then what it says or wishes for.
void hatch_draw_pet(const hatch_screen *screen, pl_stage *stage, const hatch_pet *pet,
                    const pl_sprite *place);
void hatch_draw_thoughts(const hatch_screen *screen, pl_stage *stage, const hatch_pet *pet,
                         const pl_sprite *place);
void hatch_care_panel(const hatch_screen *screen, const hatch_pet *pet);
void hatch_roster(const hatch_screen *screen);
// Why its stats are as they are.
void hatch_upbringing(const hatch_screen *screen, const hatch_pet *pet);

// Small parts (parts.c)
extern const char *const hatch_stat_colours[HATCH_STATS];
void hatch_stat_chips(const hatch_screen *screen, const int stats[HATCH_STATS]);
void hatch_price_tags(const hatch_screen *screen, pl_tallies goods, double times);
// A button with its price inside.
void hatch_priced_button(const hatch_screen *screen, const pl_widget *button, pl_tallies price,
                         double times);
// A button that uses one of a good, and first buys it if the player has none.
void hatch_offer(const hatch_screen *screen, const pl_widget *button, int good);
// With a `pet`, what the good would do for that one as it is now.
const char *hatch_effects_text(const hatch_screen *screen, const hatch_good *good,
                               const hatch_pet *pet);
const char *hatch_out_of(const hatch_screen *screen, int count, int total);
// Fills the stage with that picture of the skin, or else with the theme's backdrop, whose ground
// line is then put at `horizon`.
void hatch_draw_backdrop(const hatch_screen *screen, pl_stage *stage, const char *picture,
                         float horizon);
const char *hatch_produce_text(const hatch_screen *screen, pl_amounts produce, int leaning);
const char *hatch_quoted(const hatch_screen *screen, const char *id);
void hatch_collect_button(const hatch_screen *screen);
void hatch_draw_label(pl_stage *stage, float x, float y, float height, const char *text,
                      const char *fill, const char *ink);

// The part of a tab's or a sheet's long list to show.
pl_pager hatch_page(const hatch_screen *screen, int count);

extern const pl_cue hatch_cues[HATCH_CUES + 1];
void hatch_stage_cue(const hatch_screen *screen, pl_stage *stage,
                     hatch_cue_type type); // as a step begins
const pl_music *hatch_music(pl_arena *arena);
