// From care to stats, and from an egg to a creature.
#pragma once

#include "kits/hatchery/rules/state.h"

bool hatch_is_ready(const hatch_state *state, const hatch_pet *pet); // an egg whose time is up
int hatch_points_earned(const hatch_state *state, const hatch_pet *egg);
// A creature's stats, or an egg's so far.
void hatch_stats_of(const hatch_state *state, const hatch_pet *pet, int stats[HATCH_STATS]);
int hatch_best_stat(const int stats[HATCH_STATS]);
int hatch_shared_points(const int stats[HATCH_STATS]);
void hatch_train(const hatch_state *state, hatch_pet *egg, hatch_stat stat, double points);
// How much of that many points of training it could still take.
double hatch_training_room(const hatch_state *state, const hatch_pet *egg, hatch_stat stat,
                           double points);
void hatch_note_given(const hatch_state *state, hatch_pet *egg, int good);
hatch_reason hatch_reason_of(const hatch_outcome *outcome);
const char *hatch_random_name(const hatch_content *content, int draw);
hatch_pet hatch_new_egg(hatch_state *state, int kind);
void hatch_hatch(hatch_state *state, hatch_pet *egg); // there must be room in the yard
void hatch_remove_creature(hatch_state *state, hatch_pet *creature);
