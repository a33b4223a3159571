// What the player points at, and what each tool would do to it.
#pragma once

#include "engine/confirm.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/screens/view.h"

extern const int zoo_pen_sizes[5]; // 0: block by block

// What a button would do now.
typedef struct {
    const char *label;   // NULL: nothing
    const char *command; // a line for pl_session_input
    const char *refusal;
    int64_t price;
    pl_confirm confirm;
} zoo_action;

// What the player points at.
typedef struct {
    const zoo_goo *goo;
    zoo_ray ground; // through fences
    zoo_action use, pod;
    zoo_action costly; // what no stray click may do: it has a button of its own, which asks first
    zoo_plan plan;     // to show as a ghost
    bool digs;         // the plan is a block to remove
} zoo_pointing;

zoo_tool zoo_tool_for(const zoo_block *block);
int zoo_tool_block(const zoo_state *zoo, const zoo_view *view, zoo_tool tool); // -1: none
const zoo_goo *zoo_chosen_goo(const zoo_state *zoo, const zoo_view *view);
void zoo_point(const zoo_state *zoo, const zoo_view *view, pl_words words, zoo_pointing *out);
// The frequencies of the wild and known goos that the gun reaches, rising, as a kind for each.
int zoo_dial(const zoo_state *zoo, int kinds[ZOO_MAX_KINDS]);
