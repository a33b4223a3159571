// What the journey's files share among themselves.
#pragma once

#include "kits/match3/rules/journey/journey.h"

void m3_add(int *count, double amount); // rounds halves up, and stays within M3_MAX_COUNT
void m3_tell(m3_journey *journey, m3_news_type type, int index, int detail);
unsigned m3_parts_on(const m3_journey *journey);
void m3_tell_arrivals(m3_journey *journey, unsigned parts_before);

int m3_give_boon(m3_journey *journey, int boon); // also M3_RANDOM_BOON or -1; gives what it gave
void m3_take_boon(m3_journey *journey, int boon);
m3_prize m3_pay(m3_journey *journey, const m3_reward *reward);

void m3_clear_level(m3_journey *journey, m3_place place, int index, int stop);
void m3_discover(m3_journey *journey); // achievements and relics, a story event, then looks
// The same after any other command, in a game with achievements or story events of its own.
void m3_review_story(m3_journey *journey);
// Ends the level if its board is won or lost.
void m3_settle(m3_journey *journey);
void m3_resume_after_loss(m3_journey *journey);

int m3_draw_curse(m3_journey *journey); // -1 if there is none to draw
void m3_offer_trials(m3_journey *journey);
void m3_advance_trial(m3_journey *journey, const m3_tally *move);
void m3_trial_sees_boon(m3_journey *journey, const m3_tally *cleared);
void m3_close_trial(m3_journey *journey, bool won);

int m3_draw_event(m3_journey *journey); // -1 if there is none to draw

void m3_mend(void *state, pl_restore *restore); // for the state table
