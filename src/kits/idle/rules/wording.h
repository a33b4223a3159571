// The sentences that the rules and the screens share.
#pragma once

#include "kits/idle/rules/outlook.h"
#include "kits/idle/words/words.h"

const char *idle_verb_for(const idle_item *item); // "click", "craft" or "buy"
// The resource's name as it stands after a number that reads `shown`.
const char *idle_name_after(const idle_game *game, int resource, const char *shown);
const char *idle_say_amount(pl_words words, const idle_game *game, int resource, double amount,
                            pl_rounding rounding); // "3 Flour"
const char *idle_say_gain(pl_words words, const idle_game *game, pl_amounts amounts,
                          double times); // "+2 Flour, +1 Salt"

// Each is NULL if the command can be carried out now.
const char *idle_refusal(pl_words words, const idle_state *state, int index);
const char *idle_sale_refusal(pl_words words, const idle_state *state, int index);
const char *idle_prestige_refusal(pl_words words, const idle_state *state);

// One line for each part of an effect, with whether it is to the player's good.
typedef struct {
    const char *text;
    bool is_good;
} idle_effect_line;
typedef PL_LIST_OF(idle_effect_line) idle_effect_lines;
idle_effect_lines idle_say_effect_lines(pl_words words, const idle_game *game,
                                        const idle_effect *effect);

// For the story's rules.
const char *idle_say_effect(pl_words words, const void *state, const void *effect);
const char *idle_say_cost(pl_words words, const void *state, const pl_cost *cost);
const char *idle_say_term(pl_words words, const void *state, const pl_term *term);

// The deadline in its story units: "You have 42 years remaining", or a clock.
const char *idle_say_deadline(pl_words words, const idle_state *state);
// The message of the lost rule or deadline, or a plain one if the author gave none.
const char *idle_say_loss(pl_words words, const idle_state *state);
const char *idle_loss_message(const idle_state *state); // the same for a report, in English
