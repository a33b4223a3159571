// The things that a bot can aim at, and what each asks for.
#pragma once

#include "kits/idle/bots/model.h"
#include "kits/idle/bots/moves.h"

typedef enum {
    IDLE_NO_TARGET,
    IDLE_BUY,     // one more copy or level of an item
    IDLE_ENABLE,  // an item: have it, and all that it needs to run
    IDLE_UNLOCK,  // an item
    IDLE_HOLD,    // an amount of a resource
    IDLE_STORE,   // have room for an amount of a resource
    IDLE_SELL,    // one copy of an item
    IDLE_CHOOSE,  // a choice in an event
    IDLE_ACHIEVE, // an achievement
    IDLE_MEET,    // a condition
    IDLE_RESET,   // take prestige, so as to have taken `amount` points in all
} idle_target_type;

typedef struct {
    idle_target_type type;
    int subject;
    double amount;
    const pl_condition *condition;
} idle_target;

static inline bool idle_same_target(idle_target a, idle_target b) {
    return a.type == b.type && a.subject == b.subject && a.amount == b.amount &&
           a.condition == b.condition;
}
// What must hold for a target that takes no command; otherwise NULL.
const pl_condition *idle_condition_of(const idle_game *game, idle_target target);
// Whether such a target has been reached.
bool idle_is_reached(const idle_state *state, idle_target target);
// The command that reaches a target once its needs are met. False if there is none now.
bool idle_move_for(const idle_state *state, idle_target target, idle_move *move);

typedef enum {
    IDLE_NEEDS_STOCK,
    IDLE_NEEDS_LESS, // stock
    IDLE_NEEDS_EARNED,
    IDLE_NEEDS_USES,
    IDLE_NEEDS_TIME,
    // These are had through other targets.
    IDLE_NEEDS_COPIES,
    IDLE_NEEDS_RESETS,
    IDLE_NEEDS_ACHIEVEMENT,
    IDLE_NEEDS_CHOICE,
} idle_need_type;

typedef struct {
    idle_need_type type;
    int subject;
    double amount; // in all; for IDLE_NEEDS_TIME, the seconds to wait, which may be INFINITY
} idle_need;

enum { IDLE_MAX_NEEDS = 32 }; // any further ones come up once these are met
typedef struct {
    int count;
    idle_need items[IDLE_MAX_NEEDS];
} idle_needs;

// Adds what a condition still lacks, apart from its `any`. Stocks are listed even if they are in
// hand, since they must stay so.
void idle_add_needs(const idle_state *state, const pl_condition *condition, idle_needs *needs);
// What a target asks for, once all that it needs first is done. `season` is one to wait for, or -1.
void idle_list_needs(const idle_state *state, const idle_rates *average, idle_target target,
                     int season, idle_needs *needs);

// The next season, this one included, in which an item is sold; IDLE_NO_SEASON if none will come.
enum { IDLE_NO_SEASON = -2 };
int idle_selling_season(const idle_state *state, int item);
// Seconds until a season begins: 0 during it, INFINITY if it will not come.
double idle_seconds_to_season(const idle_state *state, int season);
double idle_price_in(const idle_state *state, int item, int part, int season);
// What must have been earned in this run for prestige to bring the points to that total.
double idle_earnings_for(const idle_state *state, double points);
