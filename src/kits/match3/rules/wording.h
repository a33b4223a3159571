// Sentences about the journey that are made of several phrases. Results keep their **mark-up**.
#pragma once

#include "kits/match3/rules/journey/journey.h"

const char *m3_plain(pl_arena *arena, const char *text);                      // without its mark-up
const char *m3_with_amount(pl_words words, const char *text, int amount);     // fills {n}
const char *m3_labelled(pl_words words, const char *label, const char *text); // "label: text"
// `usual`, unless `applies` and the game has not worded `usual` itself.
int m3_variant(pl_words words, int usual, bool applies, int variant);
int m3_chamber_phrase(const m3_chamber *chamber, int at_tomb, int at_oasis);
// Whether the floor ends up gold, in the words as well as on the board.
bool m3_turns_gold(const m3_content *content);

typedef struct {
    int name, size, desc;
} m3_board_phrases;
extern const m3_board_phrases m3_board_kind_phrases[M3_BOARD_KINDS];

const char *m3_name_in_sentence(pl_words words, const char *name, bool always_has_article);
const char *m3_place_title(const m3_journey *journey);
const char *m3_place_story(const m3_journey *journey);
const char *m3_aim_text(pl_words words, const m3_content *content); // of the whole game

const char *m3_prize_text(pl_words words, const m3_journey *journey,
                          m3_prize prize); // its boon may be M3_RANDOM_BOON
const char *m3_reward_text(pl_words words, const m3_journey *journey, const m3_reward *reward);
const char *m3_term_text(pl_words words, const void *state, const pl_term *term);
const char *m3_condition_text(pl_words words, const m3_journey *journey,
                              const pl_condition *condition);
const char *m3_curse_text(pl_words words, const m3_journey *journey, int curse, int difficulty);
const char *m3_trial_text(pl_words words, const m3_trial *trial, const char *amulets);
const char *m3_offer_text(pl_words words, const m3_journey *journey, const m3_offer *offer);
const char *m3_factor_text(pl_words words, const m3_journey *journey, int omens);

// One of the goals of the board in play, as its content has it.
m3_goal m3_goal_in_play(const m3_journey *journey, int goal);
const char *m3_pieces_name(pl_words words, const m3_goal *goal);
const char *m3_goal_text(pl_words words, const m3_journey *journey, const m3_goal *goal);
const char *m3_goal_left_text(pl_words words, const m3_journey *journey, int goal); // in play
const char *m3_square_text(pl_words words, const m3_journey *journey,
                           int square); // for a screen reader
