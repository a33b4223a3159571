// The planner's day: it runs the adverts that pay, and buys what will have paid for itself soonest,
// counting the days of saving up for it, for as long as that brings the goal nearer.
#include "kits/estate/bots/campaign.h"

#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#include <math.h>
#include <string.h>

#define DAYS_IN_RESERVE 2
#define DAYS_OF_LOSSES 10
#define LOST_ON_PURCHASE 0.05 // beside the resale share: materials sell for less than they cost
enum { REVIEW_DAYS = 4, STEPS_IN_VIEW = 24, PASSABLE_PAYBACK = 60, LONG_WAIT = 10, FAR_OFF = 400 };

typedef struct {
    const estate_plan *plan;
    bool *done; // of each step
    int first_undone;
    estate_set adverts; // those that it wants running
    int review_on;      // the day to think about them again
    double profit;
} project;

struct estate_planner {
    const estate_player *player;
    estate_state *state;
    const estate_playbook *book;
    project *projects;
    double profit, reserve;
    double days_left;
    double wait; // the days of saving before the next step of its plans
    bool saving; // for buildings that the goal names, so gold counts and net worth does not
};

typedef struct {
    project *project;   // NULL: something for the home
    int building, step; // a step of -1 buys the building
    estate_work work;
    double entry; // the gold needed before any of it pays
    double score; // days; the lower the better
} choice;

estate_planner *estate_new_planner(pl_arena *arena, const estate_player *player) {
    estate_planner *p = PL_NEW(arena, estate_planner, 1);
    *p = (estate_planner){player, player->state, player->campaign->book};
    p->projects = PL_NEW(arena, project, p->book->plans.count);
    for (int i = 0; i < p->book->plans.count; i++) {
        const estate_plan *plan = &p->book->plans.items[i];
        p->projects[i] = (project){plan, PL_NEW(arena, bool, plan->steps.count)};
    }
    return p;
}

static void run_adverts(estate_planner *p, project *project) {
    int index = project->plan->building;
    const estate_content *content = p->state->content;
    const estate_holding *holding = &p->state->holdings[index];
    bool review = p->state->day >= project->review_on;
    if (review) {
        estate_sketch sketch;
        estate_sketch_from(content, holding, &sketch);
        sketch.holding.adverts = project->adverts;
        estate_set allowed = estate_allowed_adverts(content, holding->building, p->book->banned);
        project->profit = estate_choose_adverts(p->state, &sketch.holding, allowed,
                                                PL_CLAMP(p->days_left, 10, ESTATE_OUTLOOK_DAYS));
        project->adverts = sketch.holding.adverts;
        project->review_on = p->state->day + REVIEW_DAYS;
    }
    estate_set wanted = holding->places > 0 ? project->adverts : 0;
    for (estate_set set = wanted | holding->adverts | project->adverts; set; set &= set - 1) {
        int place = __builtin_ctzll(set);
        const estate_advert *advert = estate_advert_at(content, holding->building, place);
        bool on = estate_has(wanted, place);
        double due = (double)estate_advert_price(advert, holding, place) + advert->upkeep;
        bool affordable = due + p->reserve / DAYS_IN_RESERVE <= (double)p->state->gold;
        if (on != estate_has(holding->adverts, place) && (!on || affordable))
            estate_try_order(p->player, (estate_order){ESTATE_ADVERTISE, index, place, on});
        if (!estate_has(project->adverts, place)) continue;
        p->reserve += DAYS_IN_RESERVE * advert->upkeep;
        if (advert->unique)
            project->review_on = p->state->day + 1;
        else if (!estate_has(holding->adverts, place))
            p->reserve += due;
    }
}

// Cleaning and fines come in lumps, so gold is put by for them as they near.
static double coming_bills(const estate_state *state, const estate_holding *holding) {
    const estate_settings *settings = &state->content->settings;
    const estate_building *building = holding->building;
    double dirt = estate_ratio(holding->dirt, building->max_dirt);
    double threat = estate_ratio(holding->threat, building->max_threat * settings->fine_limit);
    double bills = threat * threat * estate_fine(settings, holding);
    if (holding->places > 0)
        bills += dirt * holding->dirt * estate_cleaning_rate(settings, building);
    return bills - (double)holding->yesterday.lines[ESTATE_WAGES];
}

static void take_stock(estate_planner *p) {
    const estate_state *state = p->state;
    double bills = 0;
    p->profit = p->reserve = 0;
    for (int i = 0; i < p->book->plans.count; i++) {
        if (!state->holdings[p->projects[i].plan->building].owned) continue;
        run_adverts(p, &p->projects[i]);
        p->profit += p->projects[i].profit;
        bills += coming_bills(state, &state->holdings[p->projects[i].plan->building]);
    }
    int64_t yesterday = state->records[(state->day - 1) % ESTATE_DAYS_KEPT].profit;
    if (yesterday < 0)
        p->reserve += PL_MIN(p->reserve * DAYS_OF_LOSSES, -DAYS_OF_LOSSES * (double)yesterday);
    p->reserve += bills;
}

// The next building that the goal asks for, or -1. Adds up the prices of them all.
static int wanted_building(const estate_state *state, double *price) {
    const estate_goal *goal = &state->content->settings.goal;
    int wanted = -1;
    int short_of = goal->buildings ? goal->buildings - estate_owned_count(state) : 0;
    for (int i = 0; i < goal->own.count; i++) {
        if (state->holdings[goal->own.items[i]].owned) continue;
        wanted = goal->own.items[i];
        *price += state->holdings[wanted].building->price;
        short_of--;
    }
    int cheapest = -1;
    for (int i = 0; short_of > 0 && i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (!holding->owned &&
            (cheapest < 0 || holding->building->price < state->holdings[cheapest].building->price))
            cheapest = i;
    }
    if (cheapest >= 0) *price += short_of * state->holdings[cheapest].building->price;
    return wanted >= 0 ? wanted : cheapest;
}

static void look_at_the_goal(estate_planner *p) {
    const estate_state *state = p->state;
    const estate_settings *settings = &state->content->settings;
    double price = 0;
    int wanted = wanted_building(state, &price);
    double worth_short = settings->goal.net_worth + price * (1 - settings->resale) -
                         (double)state->records[(state->day - 1) % ESTATE_DAYS_KEPT].worth;
    double gold_short = price - (double)state->gold;
    bool within_reach = gold_short <= 0 && worth_short <= PL_MAX(0, p->profit);
    while (wanted >= 0 && within_reach &&
           estate_try_order(p->player, (estate_order){ESTATE_BUY, wanted}))
        wanted = wanted_building(state, &price);
    p->saving = wanted >= 0 && gold_short > worth_short;
    double days = p->profit > 0 ? (p->saving ? gold_short : worth_short) / p->profit : FAR_OFF;
    if (settings->deadline > 0) days = PL_MIN(days, settings->deadline - state->day + 1);
    p->days_left = PL_MIN(days, FAR_OFF);
}

// INFINITY if it would not bring the goal nearer, or can never be afforded.
static double days_to_pay(const estate_planner *p, double cost, double gain, double days) {
    if (gain <= 0) return INFINITY;
    double lacking = cost + p->reserve - (double)p->state->gold;
    if (lacking > 0 && p->profit <= 0) return INFINITY;
    double wait = lacking > 0 ? lacking / p->profit : 0;
    double lost = cost * (1 - p->state->content->settings.resale + LOST_ON_PURCHASE);
    if (gain * (p->days_left - days - wait) <= (p->saving ? cost : lost)) return INFINITY;
    return wait + days / 2 + cost / gain;
}

// The first step that can begin now, or -1.
static int next_step(const estate_planner *p, project *project) {
    const estate_plan *plan = project->plan;
    const estate_holding *holding = &p->state->holdings[plan->building];
    while (project->first_undone < plan->steps.count && project->done[project->first_undone])
        project->first_undone++;
    int end = PL_MIN(plan->steps.count, project->first_undone + STEPS_IN_VIEW);
    for (int i = project->first_undone; i < end; i++) {
        estate_work work = plan->steps.items[i].work;
        project->done[i] |= estate_is_built(holding, work);
        if (!project->done[i] && !estate_work_obstacle(p->state->content, holding, work, NULL))
            return i;
    }
    return -1;
}

static void weigh_project(const estate_planner *p, project *project, choice *best) {
    const estate_plan *plan = project->plan;
    bool owned = p->state->holdings[plan->building].owned;
    int step = owned ? next_step(p, project) : -1;
    if (owned && step < 0) return;
    double cost = 0;
    double gain = 0;
    double days = 0;
    double entry = 0;
    for (int i = step; i < PL_MIN(plan->steps.count, step + STEPS_IN_VIEW); i++) {
        if (i >= 0 && project->done[i]) continue;
        bool paid_off = gain > 0;
        cost += i < 0 ? plan->cost : plan->steps.items[i].cost;
        gain += i < 0 ? plan->gain : plan->steps.items[i].gain;
        days += i < 0 ? 0 : plan->steps.items[i].days;
        if (!paid_off) entry = cost;
        double score = days_to_pay(p, cost, gain, days);
        if (score >= best->score) continue;
        *best = (choice){project, plan->building, step, .entry = entry, .score = score};
        if (step >= 0) best->work = plan->steps.items[step].work;
    }
}

static void weigh_comfort(const estate_planner *p, choice option, int purchase, double rest,
                          choice *best) {
    double gain = estate_coaching_gain(p->state, rest);
    double *paybacks = p->player->campaign->paybacks;
    if (paybacks) estate_note_payback(&paybacks[purchase], option.entry, gain);
    option.score = days_to_pay(p, option.entry, gain, 1 / p->state->content->settings.fatigue);
    if (purchase != p->book->banned && option.score < best->score) *best = option;
}

// A rested hero coaches every crew, so a better home is an investment too.
static void weigh_homes(const estate_planner *p, choice *best) {
    const estate_state *state = p->state;
    const estate_content *content = state->content;
    if (content->settings.fatigue == 0) return;
    for (int i = 0; i < p->book->plans.count; i++) {
        int index = p->projects[i].plan->building;
        const estate_holding *holding = &state->holdings[index];
        const estate_building *building = holding->building;
        if (index == state->home || (building->bedroom < 0 && building->rooms == 0)) continue;
        double rest = holding->owned ? holding->rest : building->daily_modifier;
        if (state->home >= 0 && rest <= state->holdings[state->home].rest) continue;
        if (holding->owned)
            estate_try_order(p->player, (estate_order){ESTATE_GO_HOME, index});
        else
            weigh_comfort(p, (choice){NULL, index, -1, .entry = building->price}, index, rest,
                          best);
    }
    if (state->home < 0) return;
    const estate_holding *home = &state->holdings[state->home];
    for (int i = 0; i < home->building->upgrades.count; i++) {
        estate_work work = {ESTATE_UPGRADE, -1, i};
        double factor = estate_quote_for(content, home->building, work).upgrade->daily_modifier;
        if (factor <= 1 || estate_work_obstacle(content, home, work, NULL)) continue;
        choice option = {NULL, state->home, 0, work,
                         estate_work_outlay(content, home->building, work)};
        weigh_comfort(p, option, estate_purchase_of(content, home->building, work),
                      home->rest * factor, best);
    }
}

// What the work's disturbance would take out of the till, beyond the daily profit.
static double disturbance(const estate_planner *p, const choice *c) {
    if (c->step < 0) return 0;

    const estate_holding *holding = &p->state->holdings[c->building];
    estate_quote quote = estate_quote_for(p->state->content, holding->building, c->work);
    double lost =
        (double)holding->yesterday.lines[ESTATE_TAKINGS] * PL_MIN(quote.penalty, 100) / 100;
    return quote.days * PL_MAX(0, lost - 0.5 * PL_MAX(0, p->profit));
}

// What a project that was begun still needs before it earns its keep.
static double still_owed(const estate_planner *p, const project *project) {
    const estate_plan *plan = project->plan;
    const estate_holding *holding = &p->state->holdings[plan->building];
    if (!holding->owned || holding->paid == 0) return 0;
    double cost = holding->gift ? 0 : plan->cost;
    double gain = plan->gain;
    double owed = 0;
    for (int i = 0; gain * PASSABLE_PAYBACK < cost || gain <= 0; i++) {
        if (i == plan->steps.count) return 0;
        cost += plan->steps.items[i].cost;
        gain += plan->steps.items[i].gain;
        if (!project->done[i]) owed += plan->steps.items[i].cost;
    }
    return owed;
}

// A new building, or a later step, must not take the gold of steps that only wait for builders.
static double commitments(const estate_planner *p, const choice *c) {
    double owed = 0;
    for (int i = 0; c->step < 0 && i < p->book->plans.count; i++)
        owed += still_owed(p, &p->projects[i]);
    for (int i = 0; c->project && i < c->step; i++)
        if (!c->project->done[i]) owed += c->project->plan->steps.items[i].cost;
    return PL_MAX(0, owed - DAYS_OF_LOSSES * PL_MAX(0, p->profit));
}

static bool invest(estate_planner *p) {
    choice best = {.score = INFINITY};
    for (int i = 0; i < p->book->plans.count; i++) weigh_project(p, &p->projects[i], &best);
    if (p->state->day % REVIEW_DAYS == 0) weigh_homes(p, &best);
    p->wait = p->days_left;
    if (best.score == INFINITY) return false;
    double spare = (double)p->state->gold - p->reserve - best.entry;
    if (p->profit > 0) p->wait = PL_MIN(p->wait, -spare / p->profit);
    if (spare < commitments(p, &best) + disturbance(p, &best)) return false;
    bool done = best.step < 0
                    ? estate_try_order(p->player, (estate_order){ESTATE_BUY, best.building})
                    : estate_try_work(p->player, best.building, best.work);
    if (!done || !best.project) return done;
    if (best.step >= 0) best.project->done[best.step] = true;
    best.project->review_on = 0;
    take_stock(p);
    return true;
}

static bool is_waiting_for_works(const estate_planner *p) {
    for (int i = 0; i < p->book->plans.count; i++)
        if (p->state->holdings[p->projects[i].plan->building].works.count > 0) return true;
    return false;
}

// Opening or expanding one business, with its building if that is not owned.
static void weigh_stopgap(const estate_planner *p, project *project, int offer, choice *best) {
    const estate_state *state = p->state;
    const estate_content *content = state->content;
    int index = project->plan->building;
    const estate_holding *holding = &state->holdings[index];
    const estate_building *building = holding->building;
    estate_sketch sketch;
    estate_sketch_from(content, holding, &sketch);
    estate_work work = {sketch.branches[offer].open ? ESTATE_EXPANSION : ESTATE_OPENING, offer};
    if (building->offers.items[offer].role != ESTATE_SERVE ||
        estate_purchase_of(content, building, work) == p->book->banned ||
        estate_work_obstacle(content, &sketch.holding, work, NULL))
        return;
    double cost = holding->owned ? (double)estate_price_with_supplies(state, index, work)
                                 : building->price + estate_work_outlay(content, building, work);
    if (cost + (p->profit > 0 ? p->reserve : 0) > (double)state->gold) return;
    estate_sketch_work(content, &sketch, work);
    estate_set allowed = estate_allowed_adverts(content, building, p->book->banned);
    for (estate_set set = allowed; set; set &= set - 1) {
        int place = __builtin_ctzll(set);
        const estate_advert *advert = estate_advert_at(content, building, place);
        if (cost + advert->price + DAYS_IN_RESERVE * advert->upkeep > (double)state->gold)
            allowed &= ~((estate_set)1 << place);
    }
    double gain = estate_choose_adverts(state, &sketch.holding, allowed, ESTATE_OUTLOOK_DAYS) -
                  project->profit;
    // With no profit at all, even a poor start is better than none.
    if (gain > 0 && cost / gain < best->score && (p->profit <= 0 || cost / gain < p->wait))
        *best = (choice){project, index, 0, work, cost, cost / gain};
}

// A plan may begin with more than the gold in hand can buy. Saving up for it could last for ever,
// so whatever can be afforded, and pays for itself meanwhile, comes first.
static void buy_meanwhile(estate_planner *p) {
    if (p->wait < LONG_WAIT || is_waiting_for_works(p)) return;
    choice best = {.score = INFINITY};
    for (int i = 0; i < p->book->plans.count; i++) {
        int offers = p->state->holdings[p->projects[i].plan->building].building->offers.count;
        for (int offer = 0; offer < offers; offer++)
            weigh_stopgap(p, &p->projects[i], offer, &best);
    }
    if (!best.project) return;
    if (!p->state->holdings[best.building].owned)
        estate_try_order(p->player, (estate_order){ESTATE_BUY, best.building});
    if (estate_try_work(p->player, best.building, best.work)) best.project->review_on = 0;
}

// On the last day of grace, the building that earns least for its worth has to go.
static void clear_debt(estate_planner *p) {
    const estate_state *state = p->state;
    while (state->gold < 0 && state->days_in_debt + 1 >= state->content->settings.debt_days) {
        project *worst = NULL;
        double least = INFINITY;
        for (int i = 0; i < p->book->plans.count; i++) {
            int building = p->projects[i].plan->building;
            const estate_holding *holding = &state->holdings[building];
            double yield = estate_ratio(p->projects[i].profit, (double)holding->paid);
            if (!holding->owned || building == state->home || yield >= least) continue;
            worst = &p->projects[i];
            least = yield;
        }
        if (!worst) return;
        estate_try_order(p->player, (estate_order){ESTATE_SELL, worst->plan->building});
        memset(worst->done, 0, (size_t)worst->plan->steps.count * sizeof(bool));
        *worst = (project){worst->plan, worst->done};
    }
}

void estate_planner_day(estate_planner *planner) {
    clear_debt(planner);
    if (planner->state->day == 1) planner->days_left = FAR_OFF;
    take_stock(planner);
    look_at_the_goal(planner);
    while (invest(planner)) {
    }
    if (planner->state->day % REVIEW_DAYS == 1) buy_meanwhile(planner);
    for (int i = 0; i < planner->book->plans.count; i++) {
        int building = planner->projects[i].plan->building;
        if (planner->state->holdings[building].owned) estate_keep_house(planner->player, building);
    }
}
