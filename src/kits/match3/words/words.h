// Everything that a player reads, in the game's own words or else the kit's. Results keep their
// **mark-up**.
#pragma once

#include "engine/words.h"
#include "kits/match3/rules/journey/journey.h"

typedef struct {
    pl_arena *arena;
    const m3_journey *journey;
} m3_words;

// `pairs` is a word and its value, again and again, then NULL. An unknown key gives "".
const char *m3_say(m3_words words, const char *key, const char *const *pairs);
#define M3_SAY(words, ...) M3_SAY_PAIRS(words, __VA_ARGS__, NULL)
#define M3_SAY_PAIRS(words, key, ...) m3_say(words, key, (const char *const[]){__VA_ARGS__})

const char *m3_without_mark_up(pl_arena *arena, const char *text);
const char *m3_with_amount(pl_arena *arena, const char *text, int amount); // fills {n}

const char *m3_difficulty_label(m3_words words, int difficulty);
const char *m3_board_label(m3_words words, m3_board_kind kind, const char *part);
const char *m3_chamber_in_sentence(m3_words words, int chamber);
const char *m3_place_title(m3_words words);
const char *m3_place_story(m3_words words);
// A chamber's wording, or its stand-in at an oasis.
const char *m3_chamber_key(const m3_chamber *chamber, const char *tomb_key, const char *oasis_key);

const char *m3_prize_text(m3_words words, m3_prize prize); // its boon may be M3_RANDOM_BOON
const char *m3_reward_text(m3_words words, const m3_reward *reward);
const char *m3_condition_text(m3_words words, const m3_condition *condition);
const char *m3_curse_text(m3_words words, int curse, int difficulty);
const char *m3_trial_text(m3_words words, const m3_trial *trial, const char *amulets);
const char *m3_offer_text(m3_words words, const m3_offer *offer);
const char *m3_goal_text(m3_words words, const m3_goal *goal, const char *key_start);
const char *m3_factor_text(m3_words words, int omens);
const char *m3_square_text(m3_words words, int square); // for a screen reader
