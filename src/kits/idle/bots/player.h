// Plays a plan under the real rules. Once a second it spends its commands; now and then it takes
// aim at what the plan's next step needs (aim.c), works out what must be kept (reserve.c) and what
// will be wanted later (worth.c), and shares out its hands and buildings (allot.c).
#pragma once

#include "kits/idle/bots/plan.h"
#include "kits/idle/bots/simplex.h"

enum {
    IDLE_BEAT = IDLE_TICKS_PER_SECOND,
    IDLE_LONGEST_GAME = 7 * IDLE_DAY_TICKS,
    IDLE_MAX_MARKS = 64,
};

typedef struct {
    int pace;
    bool is_casual;
    bool minds_deadline;
    bool is_rough; // takes long strides, so that its moves are no replay
} idle_manner;

// All that a run needs to go on from just after a step.
typedef struct {
    idle_state *state;
    int64_t *bought; // by item, leavers included
    double *credit;  // by job: commands that are due
    int steps, moves;
    int slots; // commands left in this beat
} idle_position;

// What to work for now.
typedef struct {
    int item; // to buy, or -1
    idle_links needs;
    int earn; // a resource to make `earn_more` of, or -1
    double earn_more;
    int use; // an action or craft to use `use_more` times, or -1
    double use_more;
    int64_t not_before;
} idle_aim;

// What is in the way when a run comes to nothing.
typedef struct {
    int item;     // that was wanted, or -1
    int resource; // that it lacked, or -1
    double amount, held, cap;
    double seconds; // that the rest would take at the highest rate; 0 if nothing makes it
    bool is_made;
} idle_block;

typedef enum { IDLE_RUN_WON, IDLE_RUN_STUCK, IDLE_RUN_CUT_OFF } idle_run_end;

typedef struct {
    idle_run_end end;
    int64_t ticks;
    double ready;     // the tick, with its fraction, at which the goal's price was first in hand
    double progress;  // of a run that is stuck: more is nearer
    int64_t deadline; // with bought time
    idle_rehearsal rehearsal;
    idle_block block;
} idle_outcome;

// When a run is given up.
typedef struct {
    int64_t tick, work;
    // From this step on it is also given up once it is further behind the plan's own ticks than
    // `lag`, and than what is left of `head_start`, which shrinks to nothing by the end.
    int race_from;
    double lag, head_start;
} idle_limits;

// By resource.
typedef struct {
    double coming;  // on trips
    double peak;    // the most held in this run
    double passive; // a second, from buildings without a switch
    double supply;  // the most a second, over a year
    double floor;   // not to be spent now
    double floor_ahead, ceiling;
    bool is_guarded;
    double worth, favour;
    double promise; // what it would be worth with room for more
    double wanted;  // by the rest of the plan
    double future;  // by the goal and all that was never bought, while improvising
    bool makeable;
} idle_store;

// How a stock must run through the present season, for the sake of a `lose` rule.
typedef struct {
    int resource;
    const idle_caution *caution;
    bool is_guarded; // a rule names it; otherwise a guarded thing is made from it
    double level, at_end;
    double net;      // a second, with the supply that is counted on
    double drawn;    // a second, to make guarded things
    double pipeline; // that must be on its way or in stock, when all of it comes by trips
    double grace;    // seconds at the season's end for which it may run short
} idle_line;
#define IDLE_LONGEST_FADE 1.4 // seconds × decay, beyond which a stock is not worth carrying

// What must be bought, before anything else, to keep a `lose` rule false.
typedef struct {
    enum { IDLE_NO_SHORTAGE, IDLE_SHORT_OF_ROOM, IDLE_SHORT_OF_MAKERS, IDLE_SHORT_OF_USERS } type;
    int resource;
    double amount; // of room
    int season;    // in which makers or users must work, or -1
} idle_shortage;

// By job.
typedef struct {
    double most;  // its highest rate in a season that suits it; 0 if it cannot be done
    double rate;  // commands a second, or copies on
    double quota; // commands that the aim still needs
    bool shunned;
    int64_t on; // copies that should be on
} idle_task;

typedef struct {
    pl_arena *arena;
    const idle_economy *economy;
    const idle_game *game;
    idle_manner manner;
    int64_t work; // in units of about a nanosecond

    idle_position start, at;
    idle_state *state; // at.state
    const idle_plan *plan;
    int cursor;
    idle_plan done;   // the steps as they happened
    idle_moves moves; // since the run began
    idle_position marks[IDLE_MAX_MARKS];
    int mark_count, mark_every, most_marks;
    double *totals;   // for each step and resource, the prices up to it
    int64_t *copy_of; // by step: which copy it buys
    int totals_capacity;

    idle_aim aim;
    struct idle_lack {
        int item, resource;
        double amount;
    } lack;
    idle_store *stores;
    idle_task *tasks;
    pl_ints busy;      // jobs with a rate, or a switch to throw
    int filler;        // an action for spare commands, or -1
    double seconds;    // until the aim is met; INFINITY if it cannot be now
    double shortfall;  // then: how far its losses are from being made good
    double glance;     // seconds between looks
    int64_t next_look; // tick
    int64_t due;       // the tick at which the aim should be met
    int stride;        // beats that the present commands stand for
    bool is_reckless;
    bool changed;      // since the last survey
    bool tried_to_buy; // in this beat, with the price in hand
    PL_LIST_OF(idle_line) lines;
    idle_shortage shortage;

    // Scratch space of the steps named above.
    uint32_t visit, *visited;
    uint8_t *verdicts;
    double *supply, *prices;
    idle_link *bundle;
    struct idle_allotter *allotter;
} idle_player;

// player.c
idle_player *idle_player_new(pl_arena *arena, const idle_economy *economy, idle_manner manner);
idle_position idle_position_new(pl_arena *arena, const idle_economy *economy);
// From a mark of an earlier run whose steps up to there were the plan's, or with NULL from the
// start.
idle_outcome idle_play(idle_player *player, const idle_plan *plan, const idle_position *from,
                       const idle_limits *limits);

// hands.c
int64_t idle_next_attended(const idle_manner *manner, int64_t tick);
int64_t idle_attended_until(const idle_manner *manner, int64_t tick);
bool idle_needs_are_met(const idle_player *player);
bool idle_buy_aim(idle_player *player);
void idle_work_hands(idle_player *player);

// survey.c
void idle_survey(idle_player *player);
double idle_in_hand(const idle_player *player, int r); // with what is on its way
bool idle_has_inputs(const idle_player *player, const idle_job *job, const idle_recipe *recipe);
// By resource: what comes by itself, and unless `supply` is NULL, the most that could be made.
void idle_supply_in(idle_player *player, const idle_climate *climate, double *passive,
                    double *supply);
double idle_rough_seconds(const idle_player *player, int item); // to earn its price from nothing
double idle_liking(const idle_player *player, int item);        // about 1, by the plan's taste

// aim.c
typedef enum { IDLE_IN_HAND, IDLE_AIMED, IDLE_HOPELESS } idle_sighting;
// These set `player->aim` to the first thing on the way, unless they give IDLE_HOPELESS.
idle_sighting idle_aim_at_item(idle_player *player, int item, bool thrifty);
idle_sighting idle_aim_at_stock(idle_player *player, int resource, double amount);
idle_sighting idle_aim_at_shortage(idle_player *player);
// After IDLE_HOPELESS, sets the aim to what was lacking, so that it can be told.
void idle_aim_at_lack(idle_player *player);

// guard.c
// Whether a rule could be true at that date, with what is owned and what is about to be bought.
bool idle_threatens(const idle_player *player, const idle_condition *when, idle_date date);
// The stock to start with, to have `end` after some seconds.
double idle_stock_before(double end, double net, double decay, double seconds);
void idle_draw_lines(idle_player *player);

// leap.c
int64_t idle_leap(idle_state *state, int64_t ticks);
int idle_use_in_bulk(idle_state *state, int index, int most);

// reserve.c
void idle_set_reserves(idle_player *player);

// worth.c
void idle_add_up_plan(idle_player *player);
void idle_set_worth(idle_player *player);

// allot.c
struct idle_allotter *idle_allotter_new(pl_arena *arena, const idle_economy *economy);
void idle_allot(idle_player *player, double focus);
// Seconds to meet an aim in an average season. `prices` gets, by resource, the share by which one
// more a second would speed that up, and after them the same for one more of each vehicle by item.
double idle_estimate(idle_player *player, const idle_aim *aim, double *prices);

// invest.c
int idle_choose_purchase(idle_player *player);
// Something to buy when the aim has stopped coming nearer, or -1.
int idle_choose_remedy(idle_player *player, int tries);
