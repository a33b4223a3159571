// The sentences that the rules and the screens share.
#pragma once

#include "engine/view_state.h"
#include "kits/hatchery/rules/state.h"

// The skin that the player has picked. `view` may be NULL, for the game's own.
const hatch_skin *hatch_skin_in(const hatch_content *content, const pl_view_state *view);
pl_words hatch_words_of(const hatch_state *state, const pl_turn *turn); // in the watcher's skin
const char *hatch_pet_name(const hatch_state *state, pl_words words, const hatch_pet *pet);
const char *hatch_runner_name(const hatch_content *content, pl_words words,
                              const hatch_runner *runner);
const char *hatch_amount_text(const hatch_content *content, pl_words words, int good,
                              double count); // "30 coins"
// "30 coins and 2 × Berry", each count multiplied by `times`; "nothing" if there are none.
const char *hatch_goods_text(const hatch_content *content, pl_words words, pl_tallies goods,
                             double times);
// Adds what each does, as "Room for 2 more". `space` is the room that can still be added.
void hatch_add_perks_text(const hatch_content *content, pl_words words, const hatch_perks *perks,
                          int space, pl_texts *parts);
// "SPD as its best stat and a gift of Honey". Empty if nothing was asked.
const char *hatch_reason_text(const hatch_content *content, pl_words words, hatch_reason reason);
const char *hatch_why_text(const hatch_content *content, pl_words words, const hatch_pet *creature);
const char *hatch_news_text(const hatch_content *content, pl_words words, const hatch_news *news);
// What is going wrong and what will follow, or NULL.
const char *hatch_pet_warning(const hatch_state *state, pl_words words, const hatch_pet *pet);
const char *hatch_tree_warning(const hatch_state *state, pl_words words);
// A refusal for want of rest. `phrase` is the one for a game in which rest has its usual name.
const char *hatch_too_tired(const hatch_state *state, pl_words words, const hatch_pet *pet,
                            int phrase, double effort);
// How long that much game time takes at the present pace.
const char *hatch_time_text(const hatch_state *state, pl_words words, int64_t seconds);
const char *hatch_either_word(pl_turn *turn, const char *one, const char *other); // refuses a third
