// The idle kit's page: what kit.c hands to the engine.
#pragma once

#include "engine/session.h"
#include "kits/idle/rules/state.h"
#include "kits/idle/screens/icons.h"

enum { IDLE_LOG_LINES = 40 };

typedef enum {
    IDLE_LOG_UNLOCKED,
    IDLE_LOG_BOUGHT,
    IDLE_LOG_LEFT,
    IDLE_LOG_ARRIVED,
    IDLE_LOG_SEASON,
    IDLE_LOG_DANGER,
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
    idle_absence absence; // all absences that the player has not read about yet, summed
    bool has_news;
} idle_view;

void idle_draw(const void *state, pl_ui *ui);
void idle_input(pl_session *session, const pl_command *command);
bool idle_paused(const pl_session *session);
void idle_assets(const void *content, pl_arena *arena, pl_texts *names);
