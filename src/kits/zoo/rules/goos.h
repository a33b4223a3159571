// Goos and critters, wild and kept.
// A function that gives text gives why it refuses, or else NULL.
#pragma once

#include "kits/zoo/rules/state.h"

// Goos.
zoo_goo *zoo_add_goo(zoo_state *zoo, int kind, zoo_vec at); // NULL when the world is full
zoo_shape zoo_goo_shape(const zoo_goo *goo);
double zoo_trait_chance(const zoo_state *zoo, const zoo_goo *goo, zoo_trait_kind trait);
bool zoo_in_pack(const zoo_state *zoo, const zoo_goo *goo);
void zoo_leave_pack(zoo_state *zoo, zoo_goo *goo);
void zoo_startle(zoo_goo *goo, zoo_vec from);
void zoo_decide(zoo_state *zoo, zoo_goo *goo);
void zoo_goos_tick(zoo_state *zoo);

// Keeping and breeding.
typedef struct {
    bool fed, habitat, light, roomy;
    double happiness; // what it is heading for
} zoo_welfare;
zoo_welfare zoo_welfare_of(const zoo_state *zoo, const zoo_goo *goo);
double zoo_worth(const zoo_state *zoo, const zoo_goo *goo); // to a visitor
int zoo_sale_price(const zoo_state *zoo, const zoo_goo *goo);
int zoo_food_for(const zoo_state *zoo, const zoo_goo *goo); // one in the bag that it eats, or -1
void zoo_eat(zoo_state *zoo, zoo_goo *goo, int food);
void zoo_survey_pens(zoo_state *zoo);
void zoo_care_second(zoo_state *zoo);
const char *zoo_why_not_pair(const zoo_state *zoo, const zoo_goo *a, const zoo_goo *b,
                             pl_words words);
zoo_goo *zoo_add_child(zoo_state *zoo, const zoo_goo *a, const zoo_goo *b);
void zoo_breeding_second(zoo_state *zoo);

// Wild life.
void zoo_restock(zoo_state *zoo, bool at_start);
zoo_critter *zoo_add_critter(zoo_state *zoo, int kind, zoo_vec at);
void zoo_critters_tick(zoo_state *zoo);
