// Competitions. A contest is one running of a competition.
#pragma once

#include "kits/hatchery/rules/state.h"

double hatch_rating(const hatch_competition *event, const int stats[HATCH_STATS]);
// The highest league in which that rating has a fair chance, or else the first.
int hatch_league_for(const hatch_content *content, double rating);
// Without the fee.
const char *hatch_blocks_entering(const hatch_state *state, pl_words words,
                                  const hatch_pet *creature, const hatch_competition *event);
void hatch_spend_effort(hatch_state *state, hatch_pet *creature, const hatch_competition *event,
                        pl_turn *turn);
void hatch_add_runner(hatch_contest *contest, const hatch_runner *runner, double rating,
                      double mood);
// Fills the field with rivals, adds luck and gives out the places.
void hatch_run_contest(const hatch_content *content, hatch_contest *contest, pl_random *random);
void hatch_record_place(hatch_state *state, hatch_pet *creature, int place);
const hatch_league *hatch_league_of(const hatch_content *content, const hatch_contest *contest);
pl_tallies hatch_prize_for(const hatch_competition *event, int place);
const char *hatch_result_text(const hatch_content *content, pl_words words,
                              const hatch_contest *contest, const hatch_runner *runner);
