// What is on screen but not in the game.
#pragma once

#include "engine/ui.h"
#include "kits/match3/rules/trail.h"

typedef enum { M3_TITLE_SCREEN, M3_MAP_SCREEN, M3_BOARD_SCREEN } m3_screen_name;

// The cards that a player opens. Those that a level brings up follow from its progress.
typedef enum {
    M3_NO_CARD,
    M3_MENU_CARD,
    M3_STOP_CARD,
    M3_CHAMBER_CARD,
    M3_PLACE_CARD,
    M3_STALL_CARD,
    M3_TREASURY_CARD,
    M3_MUSEUM_CARD,
    M3_ACHIEVEMENTS_CARD,
    M3_LOOKS_CARD,
    M3_HELP_CARD,
    M3_DIFFICULTY_CARD,
    M3_PACE_CARD,
    M3_SAVES_CARD,
    M3_JOURNEY_CARD,
    M3_CARDS
} m3_card;
extern const char *const m3_card_names[];

typedef struct {
    m3_trail trail; // first, as the verbs know no more of the view
    m3_screen_name shown;
    m3_card card, card_below;
    int subject;         // the card's stop or chamber
    uint32_t story_told; // the story's serial when its event was last sounded
    bool story_put_off;  // its event cannot be paid for yet

    m3_action action; // that is being animated
    m3_snapshot before;
    uint32_t serial;
    m3_bulletin finds; // of the latest win, for its card

    bool has_selection, has_hint, is_aiming, has_aim, has_lamp;
    int selection, boon, aim;
    m3_swap hint;
    uint32_t hints_given;
    float lamp_row, lamp_column;
} m3_view;

// For the kit's table
extern const pl_cue m3_cues[];
void m3_build_screen(const void *state, pl_ui *ui);
void m3_take_input(pl_session *session, const pl_command *command);
void m3_list_assets(const void *loaded, pl_arena *arena, pl_texts *names);
pl_bytes m3_prepare_icon(const void *content, pl_arena *arena, const char *name, pl_bytes bytes);
