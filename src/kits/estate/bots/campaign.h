// One game played to its end by a bot, through the same orders as a player's.
#pragma once

#include "kits/estate/bots/plan.h"
#include "kits/estate/rules/orders.h"

typedef enum { ESTATE_PLANNER, ESTATE_CASUAL, ESTATE_IDLER } estate_bot_kind;

typedef struct {
    estate_bot_kind bot;
    const estate_playbook *book; // the planner's
    uint64_t seed;
    int max_days;
    // Each of these is filled in unless it is NULL.
    pl_buf *script;
    bool *bought;     // for each purchase
    double *paybacks; // lowered for homes and their comforts, which only play can judge
    double *worth;    // at the start and at each day's end: max_days + 1 of them

    pl_status status;
    int days;
    int64_t final_worth;
    // The longest run of days on which nothing was bought, and the gold in hand at its end.
    int dull_from, dull_days;
    int64_t dull_gold;
    int last_purchase; // its day
} estate_campaign;

void estate_play_campaign(pl_arena *arena, const estate_content *content,
                          estate_campaign *campaign);

// What the bots share.
typedef struct {
    estate_state *state;
    estate_campaign *campaign;
} estate_player;

bool estate_try_order(const estate_player *player, estate_order order);
bool estate_try_work(const estate_player *player, int building, estate_work work); // with supplies
void estate_keep_house(const estate_player *player, int building); // staff and cleaning

// With the choice that earns most, or given `whims` with any.
void estate_answer_events(const estate_player *player, pl_random *whims);

typedef struct estate_planner estate_planner;
estate_planner *estate_new_planner(pl_arena *arena, const estate_player *player);
void estate_planner_day(estate_planner *planner);
