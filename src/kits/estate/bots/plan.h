// The planner's homework: for each building, the order in which to fill it.
#pragma once

#include "kits/estate/rules/state.h"

// Everything that can be bought has a number: buildings first, then these in turn.
typedef enum {
    ESTATE_A_BUILDING,
    ESTATE_A_BUSINESS,
    ESTATE_AN_EXPANSION,
    ESTATE_AN_UPGRADE,
    ESTATE_AN_ADVERT,
    ESTATE_PURCHASE_KINDS
} estate_purchase_kind;

int estate_purchase(const estate_content *content, estate_purchase_kind kind, int index);
int estate_purchase_count(const estate_content *content);
int estate_purchase_of(const estate_content *content, const estate_building *building,
                       estate_work work);

typedef struct {
    estate_work work;
    double cost, gain; // with the adverts that it makes worth running; a day
    int days;
} estate_step;

typedef struct {
    int building;
    double cost, gain; // of buying it and running it as it comes
    PL_LIST_OF(estate_step) steps;
} estate_plan;

typedef struct {
    bool weighed;
    double best_payback; // in days, or INFINITY
    double cost, gain;   // summed over the plans that have it
} estate_appraisal;

// One player's plans. Players differ in how they weigh slots against gold, and misjudge a little.
typedef struct {
    int player;
    int banned; // a purchase that it must do without, or -1
    PL_LIST_OF(estate_plan) plans;
    estate_appraisal *appraisals; // of each purchase
} estate_playbook;

estate_playbook estate_make_playbook(pl_arena *arena, const estate_content *content, int player);
estate_playbook estate_playbook_without(pl_arena *arena, const estate_content *content,
                                        const estate_playbook *book, int purchase);
estate_set estate_allowed_adverts(const estate_content *content, const estate_building *building,
                                  int banned);
void estate_note_payback(double *payback, double cost, double gain);
