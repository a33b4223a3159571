// All that a player can do to the estate. Commands, buttons and bots each make an order, ask why it
// would be refused, and carry it out.
#pragma once

#include "kits/estate/rules/state.h"

typedef enum {
    ESTATE_BUY,
    ESTATE_SELL,
    ESTATE_TRADE, // `amount` of the material `item`, for a building's inventory or with -1 the hero
    ESTATE_BEGIN, // `work`
    ESTATE_CANCEL,
    ESTATE_DEMOLISH,
    ESTATE_ADVERTISE, // the advert `item`, with `amount` 1 or 0
    ESTATE_HIRE,      // `amount` workers in all for the offer `item`
    ESTATE_CLEAN_UP,  // `amount` of dirt, or with 0 all
    ESTATE_STEWARD,   // with `amount` 1 or 0
    ESTATE_GO_HOME,
} estate_order_kind;

typedef struct {
    estate_order_kind kind;
    int building;
    int item;
    int64_t amount;
    estate_work work;
} estate_order;

// NULL if it can be carried out. Without `words`, a reason is not put into words.
const char *estate_refusal(const estate_state *state, const estate_order *order,
                           const pl_words *words);
// The same for work, leaving gold and materials aside.
const char *estate_work_obstacle(const estate_content *content, const estate_holding *holding,
                                 estate_work work, const pl_words *words);
// The gold that it takes; below 0 if it brings some.
int64_t estate_order_price(const estate_state *state, const estate_order *order);
void estate_carry_out(estate_state *state, const estate_order *order);
const char *estate_order_line(const estate_state *state, const estate_order *order,
                              pl_arena *arena);
// "Cleaners" or "Cleaners/BroomCloset".
const char *estate_work_class(const estate_content *content, const estate_building *building,
                              estate_work work, pl_arena *arena);

int64_t estate_upkeep_due(const estate_state *state); // today, for all running adverts
// Of all the dirt, or of as much as the hero can pay for and still keep the adverts running.
estate_order estate_cleaning_order(const estate_state *state, int building);
// The order that buys what is lacking of one of a work's materials. Its amount may be 0.
estate_order estate_supply_order(const estate_state *state, int building,
                                 const pl_amount *material);
// The work's gold and that of all its supply orders.
int64_t estate_price_with_supplies(const estate_state *state, int building, estate_work work);
