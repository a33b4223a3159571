// The parts of the rules, as they call on each other and as screens and bots ask them.
// A function that gives text gives why it refused, having changed nothing, or else NULL.
#pragma once

#include "kits/zoo/rules/cues.h"

// The player.
extern const zoo_shape zoo_keeper_shape;
zoo_vec zoo_eye(const zoo_state *zoo);
bool zoo_at_base(const zoo_state *zoo);
void zoo_send_home(zoo_state *zoo);
void zoo_hurt(zoo_state *zoo, double damage, zoo_vec shove);
void zoo_keeper_tick(zoo_state *zoo);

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
const char *zoo_place_pod(zoo_state *zoo, zoo_cell cell);
void zoo_collect_pod(zoo_state *zoo, int index);
void zoo_release(zoo_state *zoo, zoo_goo *goo, zoo_cell cell);
double zoo_drawn_share(const zoo_state *zoo); // how far the goo on the beam is into a pod
void zoo_pods_tick(zoo_state *zoo);

// Goos.
zoo_goo *zoo_goo_by_id(const zoo_state *zoo, int id);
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
                             pl_arena *arena);
zoo_goo *zoo_add_child(zoo_state *zoo, const zoo_goo *a, const zoo_goo *b);
void zoo_breeding_second(zoo_state *zoo);

// Wild life.
void zoo_restock(zoo_state *zoo, bool at_start);
zoo_critter *zoo_add_critter(zoo_state *zoo, int kind, zoo_vec at);
void zoo_critters_tick(zoo_state *zoo);

// Blocks. All changes to the land go through zoo_set_block.
enum { ZOO_USUAL_PEN = 5, ZOO_WIDEST_PEN = 15, ZOO_MAX_PLANNED = 400 };
typedef struct {
    zoo_cell cells[ZOO_MAX_PLANNED];
    int count, block;
    int64_t price;
} zoo_plan;
void zoo_set_block(zoo_state *zoo, zoo_cell cell, int block);
bool zoo_is_unlocked(const zoo_state *zoo, int achievement); // true for -1
void zoo_plan_block(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell cell);
void zoo_plan_pen(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell middle, int inside);
void zoo_plan_gate(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell door, bool along_x);
void zoo_plan_upgrade(const zoo_state *zoo, zoo_plan *plan, zoo_cell fence);
const char *zoo_why_not_build(const zoo_state *zoo, const zoo_plan *plan, pl_arena *arena);
const char *zoo_why_not_afford(const zoo_state *zoo, int64_t price, pl_arena *arena);
void zoo_build_plan(zoo_state *zoo, const zoo_plan *plan);
void zoo_dig(zoo_state *zoo, zoo_cell cell);

// Fixtures and portals.
int zoo_fixture_rank(const zoo_state *zoo, int place); // where in the list it is, or would be
zoo_fixture *zoo_fixture_at(const zoo_state *zoo, zoo_cell cell);
void zoo_note_fixture(zoo_state *zoo, zoo_cell cell);
bool zoo_beside_pen(const zoo_state *zoo, zoo_cell cell);
void zoo_find_portals(zoo_state *zoo);
zoo_portal *zoo_portal_at(const zoo_state *zoo, zoo_cell cell); // by its inside or its frame
int zoo_count_portals(const zoo_state *zoo, zoo_role role);     // those that are on
void zoo_judge_fixtures(zoo_state *zoo);
void zoo_count_exhibits(zoo_state *zoo);

// Visitors.
zoo_visitor *zoo_visitor_by_id(const zoo_state *zoo, int id);
zoo_visitor *zoo_add_visitor(zoo_state *zoo, zoo_cell cell);
int zoo_fair_ticket(const zoo_state *zoo);
int zoo_ticket(const zoo_state *zoo);
double zoo_visitors_a_minute(const zoo_state *zoo);
void zoo_set_errand(zoo_state *zoo, zoo_visitor *visitor, zoo_errand errand, int wait);
void zoo_choose_errand(zoo_state *zoo, zoo_visitor *visitor);
void zoo_finish_errand(zoo_state *zoo, zoo_visitor *visitor);
void zoo_engulf(zoo_state *zoo, zoo_goo *goo, zoo_visitor *visitor);
void zoo_disgorge(zoo_state *zoo, zoo_goo *goo);
void zoo_visitors_tick(zoo_state *zoo);

// Scorches, fire and acid.
void zoo_scorch(zoo_state *zoo, const zoo_ray *ray);
zoo_hazard *zoo_add_hazard(zoo_state *zoo, zoo_hazard_kind kind, zoo_cell cell);
void zoo_hazards_tick(zoo_state *zoo);

// Money and progress.
void zoo_book(zoo_state *zoo, zoo_account account, int64_t amount);
int64_t zoo_count_of(const zoo_state *zoo, zoo_count count);
bool zoo_is_met(const zoo_state *zoo, const zoo_condition *condition);
const char *zoo_why_not_buy(const zoo_state *zoo, int index, pl_arena *arena);
void zoo_fit_gear(zoo_state *zoo);
void zoo_judge_progress(zoo_state *zoo);
