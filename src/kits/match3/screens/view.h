// What is on screen but not in the game, and how the verbs tell it what they did.
#pragma once

#include "engine/ui.h"
#include "kits/match3/rules/journey/journey.h"

typedef enum { M3_TITLE_SCREEN, M3_MAP_SCREEN, M3_BOARD_SCREEN } m3_screen;

// The cards that a player opens. Those that a level brings up follow from its progress.
typedef enum {
    M3_NO_CARD,
    M3_MENU_CARD,
    M3_STOP_CARD,
    M3_CHAMBER_CARD,
    M3_PLACE_CARD,
    M3_RESTART_CARD,
    M3_STALL_CARD,
    M3_TREASURY_CARD,
    M3_MUSEUM_CARD,
    M3_LOOKS_CARD,
    M3_HELP_CARD,
    M3_DIFFICULTY_CARD,
    M3_PACE_CARD,
    M3_SETTINGS_CARD,
    M3_SAVES_CARD,
    M3_JOURNEY_CARD,
    M3_CARDS
} m3_card;

typedef enum {
    M3_NO_ACTION,
    M3_DEALT,
    M3_SWAPPED,
    M3_SPRANG_BACK,
    M3_USED_BOON,
    M3_SHUFFLED
} m3_action_type;

// A board is a pure function of what is done to it, so a screen animates an action by doing it
// again, with a trace, on a copy of the board as it was.
typedef struct {
    m3_action_type type;
    m3_swap swap;
    int boon, square;
} m3_action;

typedef struct {
    m3_screen screen;
    uint32_t actions_seen;
    m3_card card, card_below;
    int subject; // the card's stop, chamber or tab

    m3_action action; // that is being animated
    m3_board before;
    uint32_t serial;
    m3_bulletin news;  // held back until the animation ends
    m3_bulletin finds; // of the latest win, for its card
    int gold_shown, lapis_shown;

    bool has_selection, has_hint, is_aiming, has_aim, has_lamp;
    int selection, boon, aim;
    m3_swap hint;
    uint32_t hints_given;
    float lamp_row, lamp_column;
} m3_view;

// A verb calls these around an action. They do nothing when nobody is watching.
void m3_watch(const m3_journey *journey, pl_turn *turn);
// Gives `refusal` back.
const char *m3_show(m3_journey *journey, pl_turn *turn, const char *refusal, m3_action action);
void m3_show_sound(const m3_journey *journey, pl_turn *turn, const char *name);

// For the kit's table
void m3_build_screen(const void *state, pl_ui *ui);
void m3_take_input(pl_session *session, const pl_command *command);
void m3_list_assets(const void *loaded, pl_arena *arena, pl_texts *names);
pl_bytes m3_prepare_icon(const void *content, pl_arena *arena, const char *name, pl_bytes bytes);
