// The passing of time, and what it brings about.
#pragma once

#include "kits/hatchery/rules/state.h"

double hatch_pace(const hatch_state *state); // game seconds in a real one
void hatch_pass_time(hatch_state *state, int64_t milliseconds, pl_turn *turn);
void hatch_settle(hatch_state *state); // whatever is due happens: hatchings, deaths, the goal
void hatch_add_news(hatch_state *state, hatch_news_type type, const hatch_pet *pet);
const char *hatch_blocks_quick_time(const hatch_state *state, pl_words words);
// Every egg in a nest and then every creature; NULL after the last.
hatch_pet *hatch_next_pet(const hatch_state *state, const hatch_pet *pet);
#define HATCH_EACH_PET(pet, state)                                                                 \
    for (hatch_pet * (pet) = hatch_next_pet(state, NULL); (pet); (pet) = hatch_next_pet(state, pet))
