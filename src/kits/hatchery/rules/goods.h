// What the player holds. A function named for what "blocks" something gives NULL, or why it cannot
// be done now.
#pragma once

#include "kits/hatchery/rules/state.h"

int64_t hatch_times(int count, double times);
void hatch_gain(hatch_state *state, int good, int64_t count);
void hatch_pay(hatch_state *state, pl_tallies price, double times);
bool hatch_can_pay(const hatch_state *state, pl_tallies price, double times);
const char *hatch_blocks_payment(const hatch_state *state, pl_words words, pl_tallies price,
                                 double times);
// Having none. What blocks giving, nesting or fertilizing leaves that out, as one can be bought.
const char *hatch_blocks_using(const hatch_state *state, pl_words words, int good);
double hatch_price_factor(const hatch_state *state, int good);
const char *hatch_blocks_buying(const hatch_state *state, pl_words words, int good, int count);
void hatch_update_perks(hatch_state *state);
int hatch_yard_space(const hatch_state *state);
pl_amounts hatch_produce_of(const hatch_state *state, const hatch_pet *pet);
void hatch_empty_into_basket(hatch_state *state, hatch_pet *pet);
pl_tallies hatch_collectable(const hatch_state *state, pl_arena *arena);
const char *hatch_find_good(const hatch_state *state, const pl_command *command, int index,
                            pl_turn *turn, int *good);
