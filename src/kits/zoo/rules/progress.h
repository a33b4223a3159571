// Money, gear, achievements and the goal.
// A function that gives text gives why it refuses, or else NULL.
#pragma once

#include "kits/zoo/rules/state.h"

void zoo_transact(zoo_state *zoo, zoo_account account, int64_t amount);
int64_t zoo_count_of(const zoo_state *zoo, zoo_count count);
const char *zoo_why_not_buy(const zoo_state *zoo, int index, pl_words words);
void zoo_fit_gear(zoo_state *zoo);
void zoo_review_progress(zoo_state *zoo);
bool zoo_is_unlocked(const zoo_state *zoo, int achievement); // true for -1
const char *zoo_why_locked(const zoo_state *zoo, int achievement, pl_words words);
const char *zoo_why_not_afford(const zoo_state *zoo, int64_t price, pl_words words);
const char *zoo_why_no_room(const zoo_state *zoo, int food, int64_t count,
                            pl_words words); // in the bag
// The gear to buy next on the way to a frequency, or -1 if none is unlocked.
int zoo_tuner_for(const zoo_state *zoo, int frequency);
