// The idle kit's page: what kit.c hands to the engine.
#pragma once

#include "engine/session.h"
#include "kits/idle/rules/state.h"
#include "kits/idle/screens/icons.h"

enum { IDLE_LOG_LINES = 40 };

typedef enum {
    IDLE_LOG_UNLOCKED,
    IDLE_LOG_BOUGHT,
    IDLE_LOG_SOLD,
    IDLE_LOG_LEFT,
    IDLE_LOG_ARRIVED,
    IDLE_LOG_SEASON,
    IDLE_LOG_DANGER,
    IDLE_LOG_RESET,
} idle_log_kind;

typedef struct {
    idle_log_kind kind;
    int subject; // an item, a season or a `lose` rule
    int64_t count, tick;
} idle_log_line;

// The view state. The screens learn what happened by comparing the state with the last one drawn.
typedef struct {
    const idle_state *of; // the state that the pointers below live with
    idle_state *seen;
    idle_icons icons;
    idle_log_line log[IDLE_LOG_LINES]; // a ring
    int log_count;
    uint32_t revision, absences; // of the session and of the state, at the last frame
} idle_view;

typedef enum {
    IDLE_CUE_CLICK,
    IDLE_CUE_CRAFT,
    IDLE_CUE_BUILD,
    IDLE_CUE_UPGRADE,
    IDLE_CUE_SELL,
    IDLE_CUE_UNLOCK,
    IDLE_CUE_LEAVE,
    IDLE_CUE_SEASON,
    IDLE_CUE_DANGER,
    IDLE_CUE_FROZEN,
    IDLE_CUE_RESET,
    IDLE_CUE_WIN,
    IDLE_CUE_LOSE,
    IDLE_CUES
} idle_cue;
extern const pl_cue idle_cues[];

void idle_draw(const void *state, pl_ui *ui);
void idle_input(pl_session *session, const pl_command *command);
bool idle_paused(const pl_session *session);
void idle_assets(const void *content, pl_arena *arena, pl_texts *names);
