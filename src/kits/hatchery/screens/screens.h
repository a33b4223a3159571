// The screens. What is open or selected is in the view values "tab", "sheet", "nest", "creature",
// "shelf", "league", "activity" and "page", and the preference "skin"; the rest is in hatch_view.
#pragma once

#include "engine/session.h"
#include "engine/stage.h"
#include "engine/ui.h"
#include "engine/words.h"
#include "kits/hatchery/art/art.h"
#include "kits/hatchery/rules/rules.h"

typedef enum { HATCH_SHOW_NOTHING, HATCH_SHOW_RACING, HATCH_SHOW_RESULTS } hatch_show;

typedef struct {
    int skin; // from 1; 0 before the first frame

    // How the egg or creature that was last cared for takes it.
    struct {
        bool showing, is_egg;
        hatch_cue_type type;
        int number, good, serial;
        char words[32];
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
    hatch_voice voice;
} hatch_screen;

#define HATCH_TEXT(screen, ...) hatch_say((screen)->voice, __VA_ARGS__)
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
const char *hatch_minigame_help(hatch_minigame game);
void hatch_contest_screen(const hatch_screen *screen);

// Pets (pets.c)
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
extern const char *const hatch_stat_colours[HATCH_STATS],
    *const hatch_need_labels[HATCH_NEEDS], *const hatch_need_pictures[HATCH_NEEDS];
void hatch_stat_chips(const hatch_screen *screen, const int stats[HATCH_STATS]);
void hatch_price_tags(const hatch_screen *screen, pl_tallies goods, double times);
// A button with its price inside.
void hatch_priced_button(const hatch_screen *screen, const pl_widget *button, pl_tallies price,
                         double times);
// A button that uses one of a good, and first buys it if the player has none.
void hatch_offer(const hatch_screen *screen, const pl_widget *button, int good);
const char *hatch_effects_text(const hatch_screen *screen, const hatch_good *good);
const char *hatch_produce_text(const hatch_screen *screen, pl_amounts produce, int leaning);
const char *hatch_quoted(const hatch_screen *screen, const char *id);
void hatch_collect_button(const hatch_screen *screen);
void hatch_draw_label(pl_stage *stage, float x, float y, float height, const char *text,
                      const char *fill, const char *ink);

// A long list is shown a page at a time: ask about each thing in turn, then add the buttons.
typedef struct {
    int first, count;
} hatch_pager;
hatch_pager hatch_begin_paging(const hatch_screen *screen);
bool hatch_is_on_page(hatch_pager *pager);
void hatch_end_paging(const hatch_screen *screen, const hatch_pager *pager);

typedef enum {
    HATCH_SOUND_MUNCH,
    HATCH_SOUND_BUBBLES,
    HATCH_SOUND_GIGGLE,
    HATCH_SOUND_TUNE,
    HATCH_SOUND_GRUMBLE,
    HATCH_SOUND_LULLABY,
    HATCH_SOUND_POP,
    HATCH_SOUND_COIN,
    HATCH_SOUND_SPARKLE,
    HATCH_SOUND_CRACK,
    HATCH_SOUND_FANFARE,
    HATCH_SOUND_WHISTLE,
    HATCH_SOUND_THUD,
} hatch_sound;
extern const pl_sound hatch_sounds[];
const pl_music *hatch_music(pl_arena *arena);
