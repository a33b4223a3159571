// The player, the gun and the slimepods.
// A function that gives text gives why it refuses, or else NULL.
#pragma once

#include "kits/zoo/rules/state.h"

// The player.
extern const zoo_shape zoo_player_shape;
zoo_vec zoo_eye(const zoo_state *zoo);
bool zoo_at_base(const zoo_state *zoo);
void zoo_send_home(zoo_state *zoo);
void zoo_hurt(zoo_state *zoo, double damage, zoo_vec shove);
void zoo_player_tick(zoo_state *zoo);

// The gun, and the fight with a goo on its beam.
enum { ZOO_TUNING_SLACK = 1 };
zoo_vec zoo_aim(const zoo_state *zoo); // where the gun points, as it wanders
zoo_goo *zoo_goo_on_ray(const zoo_state *zoo, zoo_vec way, double range);
void zoo_gun_tick(zoo_state *zoo);
void zoo_hook(zoo_state *zoo, zoo_goo *goo);
void zoo_unhook(zoo_state *zoo);
double zoo_vigour(const zoo_state *zoo, const zoo_goo *goo); // of the one on the beam
void zoo_fight_tick(zoo_state *zoo, zoo_goo *goo);

// Slimepods.
int zoo_carried(const zoo_state *zoo);
int zoo_empty_pods(const zoo_state *zoo);
const zoo_goo *zoo_first_carried(const zoo_state *zoo, int kind); // of any kind, for -1
const char *zoo_place_pod(zoo_state *zoo, zoo_cell cell, pl_words words);
zoo_cell zoo_pod_cell(const zoo_world *world, zoo_cell cell);      // where one comes to rest
zoo_vec zoo_pod_place(const zoo_world *world, const zoo_pod *pod); // on the ground, or afloat
void zoo_collect_pod(zoo_state *zoo, int index);
void zoo_release(zoo_state *zoo, zoo_goo *goo, zoo_cell cell);
double zoo_drawn_share(const zoo_state *zoo); // how far the goo on the beam is into a pod
void zoo_pods_tick(zoo_state *zoo);
