#include "kits/idle/bots/route.h"

#include "base/maths.h"
#include "base/random.h"

// The search is depth-first over a few kinds of question, and remembers each answer.
typedef enum { PURCHASE, UNLOCKING, SOURCE, ACHIEVEMENT, CHOICE, QUESTIONS } question;
enum { MAX_DEPTH = 150, MAX_RETRIES = 400 };

typedef struct {
    uint32_t asked; // in this call, if it is the router's `call`
    bool is_open;   // it is being answered, so asking it again is a cycle
    idle_route route;
} answer;

typedef PL_LIST_OF(idle_target) targets;

struct idle_router {
    idle_model *model;
    const idle_state *state;
    const idle_rates *rates;
    uint32_t taste, call;
    double hoarding;
    answer *answers[QUESTIONS];
    targets *givers,
        *widens; // by resource: what gives some once, and the story's ways to more room
    int depth, cycles, retries;
    int too_deep; // a resource whose source lay beyond MAX_DEPTH, or -1
};

static void note_target(idle_router *router, pl_amounts map, double above, targets *lists,
                        idle_target target) {
    IDLE_EACH(entry, map) {
        if (entry->value > above) *PL_PUSH(router->model->arena, lists[entry->key.index]) = target;
    }
}

static void note_effect(idle_router *router, const idle_effect *effect, idle_target target) {
    if (!effect) return;
    note_target(router, effect->gives, 0, router->givers, target);
    if (target.type != IDLE_BUY) note_target(router, effect->caps, 1, router->widens, target);
}

idle_router *idle_router_new(idle_model *model) {
    idle_router *router = PL_NEW(model->arena, idle_router, 1);
    router->model = model;
    const pl_story *story = &model->game->story;
    int counts[QUESTIONS] = {[PURCHASE] = model->items,
                             [UNLOCKING] = model->items,
                             [SOURCE] = model->resources,
                             [ACHIEVEMENT] = story->achievements.count,
                             [CHOICE] = story->choices.count};
    for (int q = 0; q < QUESTIONS; q++)
        router->answers[q] = PL_NEW(model->arena, answer, counts[q]);
    router->givers = PL_NEW(model->arena, targets, model->resources);
    router->widens = PL_NEW(model->arena, targets, model->resources);
    for (int i = model->game->first[IDLE_BUILDING]; i < model->items; i++) {
        const idle_item *item = &model->game->items.items[i];
        if (i != model->game->goal.upgrade)
            note_effect(router, &item->effect, (idle_target){IDLE_BUY, i});
        if (item->kind == IDLE_BUILDING && item->sell_share > 0)
            note_target(router, item->cost, 0, router->givers, (idle_target){IDLE_SELL, i});
    }
    for (int i = 0; i < story->achievements.count; i++)
        note_effect(router, story->achievements.items[i].effect, (idle_target){IDLE_ACHIEVE, i});
    for (int i = 0; i < story->choices.count; i++)
        note_effect(router, story->choices.items[i]->effect, (idle_target){IDLE_CHOOSE, i});
    if (model->game->prestige.json)
        *PL_PUSH(model->arena, router->givers[model->game->prestige.resource]) =
            (idle_target){IDLE_RESET};
    return router;
}

void idle_set_hoarding(idle_router *router, double factor) {
    router->hoarding = factor;
}

double idle_liking(uint32_t taste, int item) {
    if (taste == 0) return 1;
    double unit = (double)(pl_mix((uint64_t)taste << 32 | (uint32_t)item) >> 11) * 0x1p-53;
    double spread = 0.1 + 0.12 * (taste % 8);
    return (1 + spread * (2 * unit - 1)) / (1 - spread * (2 * unit - 1));
}

static const idle_route IN_HAND = {.item = -1, .resource = -1};

static idle_route blocked(int item, int resource, double amount, double share_missing) {
    return (idle_route){.seconds = IDLE_IMPOSSIBLE * (1 + floor(20 * share_missing) / 20),
                        .item = item,
                        .resource = resource,
                        .amount = amount};
}

// Gathers the parts of a route that are all needed. The quickest part is begun first.
typedef struct {
    idle_route route;
    double quickest;
} conjunction;

static conjunction begin_parts(void) {
    return (conjunction){IN_HAND, INFINITY};
}

static void add_part(conjunction *all, idle_route part) {
    double seconds = all->route.seconds + part.seconds;
    if (!idle_is_possible(&all->route)) {
        // The first obstacle is the one to tell of.
    } else if (!idle_is_possible(&part)) {
        all->route = part;
    } else {
        seconds = fmin(seconds, IDLE_IMPOSSIBLE / 2);
        // A reset would undo the other parts, so it comes before them.
        double rank = part.first.type == IDLE_RESET ? -2
                      : part.is_urgent              ? -1 / (1 + part.seconds)
                                                    : part.seconds;
        if (part.can_wait && rank >= 0) rank += IDLE_IMPOSSIBLE;
        if (part.first.type && rank < all->quickest) {
            all->route.can_wait = part.can_wait;
            all->route.first = part.first;
            all->route.is_urgent = part.is_urgent;
            all->quickest = rank;
        }
    }
    all->route.seconds = seconds;
}

static void add_seconds(conjunction *all, double seconds) {
    add_part(all, (idle_route){.seconds = fmin(seconds, IDLE_IMPOSSIBLE / 2)});
}

static idle_route ending_in(conjunction all, idle_target last, int item) {
    if (!all.route.first.type) all.route.first = last;
    if (all.route.item < 0) all.route.item = item;
    return all.route;
}

static idle_route ask(idle_router *router, question q, int subject, double amount);

static idle_route route_to_stock(idle_router *router, int r, double amount);
static idle_route route_to_target(idle_router *router, idle_target target);

// The quickest of some targets that is still to be had, or else `otherwise`.
static idle_route quickest_of(idle_router *router, targets all, double points,
                              idle_route otherwise) {
    double least = INFINITY;
    for (int i = 0; i < all.count; i++) {
        idle_target target = all.items[i];
        if (target.type == IDLE_RESET) target.amount = router->state->legacy.points + ceil(points);
        // Nothing is sold to pay for more of itself.
        const answer *purchase =
            &router->answers[PURCHASE][target.type == IDLE_SELL ? target.subject : 0];
        if (target.type == IDLE_SELL && purchase->asked == router->call && purchase->is_open)
            continue;
        idle_route route = route_to_target(router, target);
        double seconds = route.seconds * idle_liking(router->taste, target.subject);
        if (!route.first.type || !idle_is_possible(&route) || seconds >= least) continue;
        least = seconds;
        otherwise = route;
    }
    return otherwise;
}

// The store or holder that looks to give the missing room soonest.
static idle_route route_to_room(idle_router *router, int r, double amount) {
    const idle_model *model = router->model;
    const idle_stock *stock = &router->state->stocks[r];
    if (idle_meets(stock->cap, amount) && stock->cap > 0) return IN_HAND;
    idle_route best = blocked(-1, r, amount, 1 - stock->cap / fmax(amount, 1e-9));
    double missing = (amount - stock->cap) / fmax(stock->cap_boost, 1e-9), least = INFINITY;
    for (int s = 0; s < model->stores[r].count; s++) {
        int index = model->stores[r].items[s];
        const idle_item *item = &model->game->items.items[index];
        double adds = idle_lookup(item->cap_bonus, r, 0) +
                      (idle_lookup(item->effect.caps, r, 1) - 1) * stock->room;
        idle_route route = ask(router, PURCHASE, index, 0);
        if (adds <= 0 || !route.first.type || !idle_is_possible(&route)) continue;
        double copies = PL_CLAMP(missing / adds, 1, 1e6);
        route.seconds = fmin(route.seconds * copies * sqrt(copies), IDLE_IMPOSSIBLE / 2);
        if (route.seconds * idle_liking(router->taste, index) >= least) continue;
        least = route.seconds * idle_liking(router->taste, index);
        best = route;
    }
    for (int h = 0; h < model->holders[r].count && router->depth < MAX_DEPTH; h++) {
        int holder = model->holders[r].items[h];
        const idle_stock *held = &router->state->stocks[holder];
        double adds = idle_lookup(model->game->resources.items[holder].cap_bonus, r, 0);
        double whole = idle_whole_units(held->amount);
        double wanted =
            fmin(whole + fmax(1, ceil(missing / adds - 1e-9)), fmax(whole + 1, floor(held->cap)));
        if (holder == r) continue;
        router->depth += MAX_DEPTH / 4;
        conjunction all = begin_parts();
        add_part(&all, route_to_stock(router, holder, wanted));
        router->depth -= MAX_DEPTH / 4;
        idle_route route = ending_in(all, (idle_target){IDLE_HOLD, holder, wanted}, -1);
        if (!idle_is_possible(&route) || route.seconds >= least) continue;
        least = route.seconds;
        best = route;
    }
    return least < INFINITY ? best : quickest_of(router, router->widens[r], 0, best);
}

// `from` and `to` are amounts held, or with `is_earned` amounts made.
static idle_route route_to_gain(idle_router *router, int r, double from, double to,
                                bool is_earned) {
    double supply = router->rates->supply[r];
    idle_route route = IN_HAND;
    if (supply > 0) {
        route.seconds = is_earned ? fmin((to - from) / supply, IDLE_TOO_SLOW)
                                  : idle_seconds_to_gather(router->rates, r, from, to);
        return route;
    }
    route = ask(router, SOURCE, r, to - from);
    if (idle_is_possible(&route)) return route;
    return blocked(route.resource == r ? -1 : route.item, route.resource,
                   route.resource == r ? to : route.amount, 1 - from / to);
}

static idle_route route_to_stock(idle_router *router, int r, double amount) {
    const idle_state *state = router->state;
    double held = state->stocks[r].amount;
    if (idle_meets(held, amount)) return IN_HAND;
    for (int t = 0; t < state->trip_count && router->rates->supply[r] == 0; t++) {
        const idle_item *craft = &state->game->items.items[state->trips[t].craft];
        held += idle_lookup(craft->gives, r, 0) * (double)state->trips[t].count;
    }
    conjunction all = begin_parts();
    if (!idle_meets(held, amount)) add_part(&all, route_to_gain(router, r, held, amount, false));
    idle_route room = route_to_room(router, r, amount);
    room.can_wait = room.first.type && state->stocks[r].cap > 0;
    add_part(&all, room);
    return all.route;
}

static bool plays_once(const idle_router *router) {
    return !router->model->game->calendar.loop && router->state->date.ends < INT64_MAX;
}

// A stock for a price. See idle_set_hoarding.
static idle_route route_to_price(idle_router *router, int r, double amount) {
    idle_model *model = router->model;
    idle_route route = route_to_stock(router, r, amount);
    if (router->hoarding == 0 || !plays_once(router) || !idle_is_possible(&route)) return route;
    if (idle_is_made_in(model, idle_season_period(model, model->seasons - 1), r)) return route;
    if (!idle_is_made_in(model, router->rates->period, r)) return route;
    const idle_stock *stock = &router->state->stocks[r];
    bool shrinks = router->rates->period->decay[r] + router->rates->period->drain[r] > 0;
    idle_target hoard = {
        IDLE_HOLD, r, shrinks ? fmax(amount, fmin(amount * router->hoarding, stock->cap)) : amount};
    if (stock->amount >= fmax(amount, 0.8 * hoard.amount)) return route;
    if (!route.first.type) route = route_to_target(router, hoard);
    route.is_urgent = true;
    return idle_is_possible(&route) ? route : IN_HAND;
}

// All that a process needs to run, and the time of `runs` uses or seconds of one copy.
static idle_route route_to_process(idle_router *router, int p, double runs) {
    const idle_model *model = router->model;
    const idle_process *process = &model->processes.items[p];
    const idle_state *state = router->state;
    const idle_period *period = router->rates->period;
    if (period->open[p] == 0 || process->is_automatic) return blocked(process->item, -1, 0, 1);
    conjunction all = begin_parts();
    int needed = process->is_unattended ? process->item : process->vehicle;
    if (!process->is_unattended) add_part(&all, ask(router, UNLOCKING, process->item, 0));
    if (needed >= 0 && state->holdings[needed].count == 0)
        add_part(&all, ask(router, PURCHASE, needed, 0));
    for (int t = process->inputs; t < process->outputs && idle_is_possible(&all.route); t++) {
        int r = model->resource_of[t];
        double amount = period->amount[t], held = state->stocks[r].amount;
        if (amount == 0) continue;
        double total = fmin(amount * fmax(runs, 1), IDLE_MOST);
        if (!idle_meets(held, router->rates->supply[r] > 0 ? total : amount)) {
            add_part(&all, route_to_gain(router, r, held, total, true));
        }
        add_part(&all, route_to_room(router, r, process->is_unattended ? 0 : amount));
    }
    // More copies and vehicles would be bought for a long job.
    all.route.is_urgent |=
        plays_once(router) && idle_season_period(router->model, model->seasons - 1)->open[p] == 0;
    add_seconds(&all,
                process->takes + (needed >= 0 ? 5 * sqrt(runs * fmax(1, process->takes)) : runs) /
                                     period->open[p]);
    return ending_in(all, IN_HAND.first, process->item);
}

static idle_route route_to_use(idle_router *router, int item, double runs) {
    const int *first = router->model->first_process;
    idle_route best = route_to_process(router, first[item], runs);
    for (int p = first[item] + 1; p < first[item + 1]; p++) {
        idle_route route = route_to_process(router, p, runs);
        if (route.seconds < best.seconds) best = route;
    }
    return best;
}

// A first maker for a resource that nothing makes yet.
static idle_route find_source(idle_router *router, int r, double amount) {
    const idle_model *model = router->model;
    idle_route best = blocked(-1, r, amount, 1);
    double least = INFINITY;
    for (int m = 0; m < model->makers[r].count; m++) {
        int term = model->makers[r].items[m], p = model->process_of[term], cycles = router->cycles;
        double makes = router->rates->period->amount[term];
        if (makes == 0 || model->processes.items[p].is_automatic) continue;
        idle_route route = route_to_process(router, p, fmin(amount / makes, 1e12));
        if (!idle_is_possible(&route) && least == INFINITY && cycles == router->cycles)
            best = route;
        double seconds = route.seconds * idle_liking(router->taste, model->processes.items[p].item);
        if (!idle_is_possible(&route) || !route.first.type || seconds >= least) continue;
        least = seconds;
        best = route;
    }
    return least < INFINITY ? best : quickest_of(router, router->givers[r], amount, best);
}

static idle_route route_to_need(idle_router *router, const idle_need *need) {
    const idle_state *state = router->state;
    int subject = need->subject;
    switch (need->type) {
    case IDLE_NEEDS_STOCK: return route_to_stock(router, subject, need->amount);
    case IDLE_NEEDS_LESS: return IN_HAND;
    case IDLE_NEEDS_EARNED:
        return route_to_gain(router, subject, state->stocks[subject].earned, need->amount, true);
    case IDLE_NEEDS_USES:
        return route_to_use(router, subject, need->amount - (double)state->holdings[subject].count);
    case IDLE_NEEDS_COPIES: {
        idle_route route = ask(router, PURCHASE, subject, 0);
        double copies = need->amount - (double)state->holdings[subject].count;
        if (idle_is_possible(&route))
            route.seconds = fmin(route.seconds * copies, IDLE_IMPOSSIBLE / 2);
        return route;
    }
    case IDLE_NEEDS_RESETS:
        return route_to_target(router, (idle_target){IDLE_RESET, 0, state->legacy.points + 1});
    case IDLE_NEEDS_ACHIEVEMENT: return ask(router, ACHIEVEMENT, subject, 0);
    case IDLE_NEEDS_CHOICE: {
        // Several choices may share an id.
        const pl_story *story = &state->game->story;
        idle_route best = ask(router, CHOICE, subject, 0);
        for (int c = subject + 1; c < story->choices.count; c++) {
            idle_route route =
                story->choices.items[c]->first == subject ? ask(router, CHOICE, c, 0) : best;
            if (route.seconds < best.seconds) best = route;
        }
        return best;
    }
    case IDLE_NEEDS_TIME: break;
    }
    if (need->amount == INFINITY) return blocked(-1, -1, 0, 1);
    return (idle_route){.seconds = need->amount, .item = -1, .resource = -1};
}

static void add_condition(idle_router *router, conjunction *all, const pl_condition *condition) {
    if (!condition) return;
    idle_needs needs;
    needs.count = 0;
    idle_add_needs(router->state, condition, &needs);
    for (int n = 0; n < needs.count; n++) add_part(all, route_to_need(router, &needs.items[n]));
    idle_route best = IN_HAND;
    double least = INFINITY;
    for (int i = 0; i < condition->any.count; i++) {
        idle_route route = route_to_target(
            router, (idle_target){.type = IDLE_MEET, .condition = condition->any.items[i]});
        double seconds = !route.first.type && idle_is_possible(&route)
                             ? 0
                             : route.seconds * idle_liking(router->taste, i);
        if (seconds >= least) continue;
        least = seconds;
        best = route;
    }
    add_part(all, best);
}

static idle_route route_to_condition(idle_router *router, idle_target target) {
    if (idle_is_reached(router->state, target)) return IN_HAND;
    conjunction all = begin_parts();
    add_condition(router, &all, idle_condition_of(router->model->game, target));
    return ending_in(all, target, target.type == IDLE_UNLOCK ? target.subject : -1);
}

static idle_route find_choice(idle_router *router, int index) {
    const idle_state *state = router->state;
    const pl_choice *choice = state->game->story.choices.items[index];
    const pl_story_event *event = &state->game->story.events.items[choice->event];
    conjunction all = begin_parts();
    if (state->story.waiting != choice->event) {
        if (event->every == 0 && state->story.events[choice->event].times > 0)
            return blocked(-1, -1, 0, 1);
        add_condition(router, &all, event->when);
        add_seconds(&all, event->every);
    }
    IDLE_EACH(part, choice->cost.amounts)
        add_part(&all, route_to_stock(router, part->key.index, part->value));
    return ending_in(all, (idle_target){IDLE_CHOOSE, index}, -1);
}

static idle_route route_to_reset(idle_router *router, idle_target target) {
    const idle_state *state = router->state;
    const idle_prestige *prestige = &state->game->prestige;
    if (!prestige->json || router->depth >= MAX_DEPTH) return blocked(-1, -1, 0, 1);
    conjunction all = begin_parts();
    double earned = state->stocks[prestige->from].earned,
           needed = idle_earnings_for(state, target.amount);
    router->depth += MAX_DEPTH / 3;
    if (!state->legacy.visible)
        add_part(&all,
                 route_to_condition(router, (idle_target){.type = IDLE_MEET,
                                                          .condition = &prestige->unlock.whole}));
    if (earned < needed)
        add_part(&all, route_to_gain(router, prestige->from, earned, needed, true));
    router->depth -= MAX_DEPTH / 3;
    return ending_in(all, target, -1);
}

static idle_route find_purchase(idle_router *router, int index) {
    const idle_state *state = router->state;
    const idle_item *item = &state->game->items.items[index];
    if (state->holdings[index].excluded ||
        (item->limit && state->holdings[index].count >= item->limit))
        return blocked(index, -1, 0, 1);
    int season = idle_selling_season(state, index);
    if (season == IDLE_NO_SEASON) return blocked(index, -1, 0, 1);
    conjunction all = begin_parts();
    add_part(&all, ask(router, UNLOCKING, index, 0));
    for (int part = 0; part < item->cost.count; part++) {
        double price = idle_price_in(state, index, part, season);
        if (item->seasonal_cost.count && state->game->calendar.loop) {
            price = fmin(price, state->holdings[index].price_factor *
                                    idle_lowest_price(state->game, item, part,
                                                      state->holdings[index].count));
        }
        add_part(&all, route_to_price(router, item->cost.items[part].key.index, price));
    }
    add_seconds(&all, 1 + idle_seconds_to_season(state, season));
    all.route.is_urgent |= plays_once(router) && !idle_in_season(item, router->model->seasons - 1);
    return ending_in(all, (idle_target){IDLE_BUY, index}, index);
}

static idle_route ask(idle_router *router, question q, int subject, double amount) {
    if (q == UNLOCKING && router->state->holdings[subject].visible) return IN_HAND;
    answer *known = &router->answers[q][subject];
    bool is_known = known->asked == router->call;
    if (is_known && !known->is_open) return known->route;
    if (is_known || router->depth >= MAX_DEPTH + (q == SOURCE ? 0 : 8)) {
        if (!is_known && q == SOURCE) router->too_deep = subject;
        router->cycles++;
        return blocked(q < SOURCE ? subject : -1, q == SOURCE ? subject : -1, amount, 1);
    }
    int cycles = router->cycles;
    *known = (answer){.asked = router->call, .is_open = true};
    router->depth++;
    known->route =
        q == PURCHASE ? find_purchase(router, subject)
        : q == SOURCE ? find_source(router, subject, amount)
        : q == CHOICE
            ? find_choice(router, subject)
            : route_to_condition(
                  router, (idle_target){q == UNLOCKING ? IDLE_UNLOCK : IDLE_ACHIEVE, subject});
    router->depth--;
    known->is_open = false;
    router->model->work += 70;
    // What failed on a cycle may succeed when it is asked from elsewhere.
    if (cycles != router->cycles && !idle_is_possible(&known->route) && router->retries-- > 0)
        known->asked = 0;
    return known->route;
}

static idle_route route_to_target(idle_router *router, idle_target target) {
    const idle_state *state = router->state;
    int subject = target.subject;
    switch (target.type) {
    case IDLE_BUY: return ask(router, PURCHASE, subject, 0);
    case IDLE_ENABLE: return route_to_use(router, subject, 0);
    case IDLE_UNLOCK: return ask(router, UNLOCKING, subject, 0);
    case IDLE_ACHIEVE: return ask(router, ACHIEVEMENT, subject, 0);
    case IDLE_CHOOSE: return ask(router, CHOICE, subject, 0);
    case IDLE_MEET: return route_to_condition(router, target);
    case IDLE_STORE: return route_to_room(router, subject, target.amount);
    case IDLE_RESET: return route_to_reset(router, target);
    case IDLE_SELL:
        if (idle_sellable(state, subject) == 0) return blocked(subject, -1, 0, 1);
        // What there is most of is missed least.
        return (idle_route){.seconds = 1 + 1 / (double)state->holdings[subject].count,
                            .first = target,
                            .item = subject,
                            .resource = -1};
    case IDLE_HOLD: {
        if (idle_is_reached(state, target)) return IN_HAND;
        conjunction all = begin_parts();
        add_part(&all, route_to_stock(router, subject, target.amount));
        return ending_in(all, target, -1);
    }
    case IDLE_NO_TARGET: break;
    }
    return IN_HAND;
}

idle_route idle_route_to(idle_router *router, const idle_state *state, const idle_rates *rates,
                         idle_target target, uint32_t taste) {
    router->state = state;
    router->rates = rates;
    router->taste = taste;
    idle_route route = IN_HAND;
    // A chain too long for the stack is taken up again where it was cut off.
    for (int cuts = 0, from = -1; cuts <= router->model->resources;
         cuts++, from = router->too_deep) {
        router->call++;
        router->retries = 0;
        router->too_deep = -1;
        int cycles = router->cycles;
        route = from < 0 ? route_to_target(router, target) : ask(router, SOURCE, from, 1);
        // Asking again after a cycle is dear, so it is done only where it may find a way at all.
        if (cuts == 0 && !idle_is_possible(&route) && cycles != router->cycles) {
            router->call++;
            router->retries = PL_MIN(4 * router->model->items, MAX_RETRIES);
            route = route_to_target(router, target);
        }
        if (idle_is_possible(&route) || router->too_deep < 0) break;
    }
    return route;
}
