#include "kits/idle/bots/greedy.h"

#include "base/maths.h"

#include <string.h>

enum { MAX_CHAIN = 30, MAX_DETOURS = 2 };
#define LEAST_GAIN 3e-4
#define LAST_HOPE 1e200

// What getting an item was last found to bring. A trial is dear, so it is made again only when the
// item looks the best, or has not been tried for a while.
typedef struct {
    double seconds;      // that it would take
    double gain;         // the share by which the economy would be faster
    double discount;     // the part of that which comes from lower prices
    bool is_known;       // false if it took too long to be worth finishing
    bool is_novel;       // something could be made that cannot be now
    int excess;          // a resource that it would raise past its ceiling, or -1
    int choice, unlocks; // at which it was tried
    int rejected_until;
} estimate;

struct idle_greedy {
    idle_model *model;
    idle_router *router;
    idle_state *trial;
    idle_rates rates, before; // of the trial, and of the state itself
    idle_mix *mix;
    double speed;        // of the state itself: see speed_of
    int candidates;      // the items, and then the achievements
    estimate *estimates; // by candidate, and one more for the next thing that the target needs
    double *bought;      // by item: its share of the recent choices
    idle_target target;
    double *hopes;  // scratch, by item
    float *savings; // by item and resource: the share of the time of making it that would be saved
    double *weight, *spent; // by resource; `spent` follows what recent choices cost
    double *shares;         // scratch, by resource
    const idle_reserves *reserves;
    int choice;
};

idle_greedy *idle_greedy_new(idle_model *model, idle_router *router,
                             const idle_reserves *reserves) {
    pl_arena *arena = model->arena;
    idle_greedy *greedy = PL_NEW(arena, idle_greedy, 1);
    int candidates = model->items + model->game->story.achievements.count;
    *greedy = (idle_greedy){
        .model = model,
        .router = router,
        .reserves = reserves,
        .trial = idle_start(arena, model->game),
        .rates = idle_rates_new(model),
        .before = idle_rates_new(model),
        .mix = idle_mix_new(model),
        .candidates = candidates,
        .estimates = PL_NEW(arena, estimate, candidates + 1),
        .bought = PL_NEW(arena, double, model->items),
        .hopes = PL_NEW(arena, double, candidates),
        .savings = PL_NEW(arena, float, (size_t)(candidates + 1) * (size_t)model->resources),
        .weight = PL_NEW(arena, double, model->resources),
        .spent = PL_NEW(arena, double, model->resources),
        .shares = PL_NEW(arena, double, model->resources)};
    return greedy;
}

void idle_greedy_forget(idle_greedy *greedy) {
    if (greedy->choice == 0) return;
    greedy->choice = 0;
    memset(greedy->estimates, 0, sizeof(estimate) * (size_t)greedy->candidates);
    memset(greedy->bought, 0, sizeof(double) * (size_t)greedy->model->items);
    memset(greedy->spent, 0, sizeof(double) * (size_t)greedy->model->resources);
}

void idle_greedy_reject(idle_greedy *greedy, idle_target choice) {
    if (choice.type != IDLE_BUY && choice.type != IDLE_ENABLE && choice.type != IDLE_ACHIEVE)
        return;
    estimate *known =
        &greedy
             ->estimates[choice.subject + (choice.type == IDLE_ACHIEVE ? greedy->model->items : 0)];
    known->rejected_until = greedy->choice + 6 + known->rejected_until / 4;
}

// The seconds of effort that a target costs, and by resource their squares added to `shares`. What
// is in stock counts in part, as it could be spent on something else.
static double effort_for(const idle_state *state, const idle_rates *rates, idle_target target,
                         double pace, double *shares) {
    idle_needs needs;
    idle_list_needs(state, rates, target, -1, &needs);
    double squares = 0, wait = 0;
    for (const idle_need *need = needs.items; need < needs.items + needs.count; need++) {
        int r = need->subject;
        double seconds = 0;
        if (need->type == IDLE_NEEDS_TIME) wait = need->amount;
        if (need->type == IDLE_NEEDS_USES)
            wait = fmax(wait, (need->amount - (double)state->holdings[r].count) / pace);
        if (need->type != IDLE_NEEDS_STOCK && need->type != IDLE_NEEDS_EARNED) continue;
        if (rates->supply[r] == 0) continue;
        if (need->type == IDLE_NEEDS_EARNED) {
            seconds = fmin((need->amount - state->stocks[r].earned) / rates->supply[r], 1e12);
        } else {
            double in_stock = fmin(state->stocks[r].amount, need->amount);
            seconds = idle_seconds_to_gather(rates, r, in_stock, need->amount) +
                      fmin(0.6 * in_stock / rates->supply[r], 1e12);
        }
        squares += seconds * seconds;
        if (shares) shares[r] += seconds * seconds;
    }
    return fmax(wait, sqrt(squares)) + 0.5 + 0.5 / pace;
}

// Gives the trial state what a target needs, and has the rules carry it out. What can never be
// made is truly spent. False if the rules will not have it.
static bool grant(idle_greedy *greedy, const idle_rates *rates, idle_target target) {
    idle_state *state = greedy->trial;
    greedy->model->work += 60 + 9 * state->game->size;
    idle_date date = state->date;
    if (target.type == IDLE_BUY) state->date.season = idle_selling_season(state, target.subject);
    if (target.type == IDLE_CHOOSE)
        state->story.waiting = state->game->story.choices.items[target.subject]->event;
    idle_needs needs;
    idle_list_needs(state, rates, target, state->date.season, &needs);
    bool is_paid = target.type == IDLE_BUY || target.type == IDLE_CHOOSE;
    for (const idle_need *need = needs.items; need < needs.items + needs.count; need++) {
        if (need->type == IDLE_NEEDS_USES)
            state->holdings[need->subject].count = (int64_t)fmin(need->amount, 1e15);
        if (need->type == IDLE_NEEDS_EARNED) state->stocks[need->subject].earned = need->amount;
        if (need->type != IDLE_NEEDS_STOCK) continue;
        double *amount = &state->stocks[need->subject].amount;
        *amount = is_paid && rates->supply[need->subject] > 0 ? *amount + need->amount
                                                              : fmax(*amount, need->amount);
    }
    if (target.type == IDLE_UNLOCK) state->holdings[target.subject].visible = true;
    idle_move move;
    bool is_done = idle_move_for(state, target, &move) && idle_make_move(state, &move);
    state->date = date;
    if (is_done) return true;
    idle_settle(state, true, NULL);
    return idle_is_reached(state, target);
}

static idle_target target_for(const idle_state *state, int candidate) {
    if (candidate >= state->game->items.count)
        return (idle_target){IDLE_ACHIEVE, candidate - state->game->items.count};
    idle_kind kind = state->game->items.items[candidate].kind;
    bool is_new = kind == IDLE_BUILDING && state->holdings[candidate].count == 0;
    return (idle_target){kind < IDLE_BUILDING || is_new ? IDLE_ENABLE : IDLE_BUY, candidate};
}

static bool is_on_offer(const idle_state *state, int candidate) {
    const idle_game *game = state->game;
    int achievement = candidate - game->items.count;
    if (achievement >= 0)
        return game->story.achievements.items[achievement].effect &&
               !state->story.achieved[achievement];
    const idle_holding *holding = &state->holdings[candidate];
    int limit = game->items.items[candidate].limit;
    return candidate != game->goal.upgrade && !holding->excluded &&
           !(limit && holding->count >= limit);
}

// The seconds of effort that the trial state has gained in stocks.
static double windfall_of(const idle_greedy *greedy, const idle_situation *now) {
    double seconds = 0;
    for (int r = 0; r < greedy->model->resources; r++) {
        double more = greedy->trial->stocks[r].amount - now->state->stocks[r].amount;
        if (now->average->supply[r] > 0)
            seconds += fmin(1, 4 * greedy->weight[r]) * more / now->average->supply[r];
    }
    return seconds;
}

// The gain from lower prices, of the target and of what is bought most.
static double discount_of(const idle_greedy *greedy, const idle_situation *now) {
    double saved = 0;
    for (int i = greedy->model->game->first[IDLE_BUILDING]; i < greedy->model->items; i++) {
        double before = now->state->holdings[i].price_factor,
               after = greedy->trial->holdings[i].price_factor;
        bool is_target = greedy->target.type == IDLE_BUY && greedy->target.subject == i;
        if (after != before && before > 0)
            saved += (0.5 * greedy->bought[i] + 0.5 * is_target) * (1 - after / before);
    }
    return saved / fmax(1 - saved, 0.01);
}

// Whether the trial state has lost, or has shut itself out of the goal.
static bool is_fatal(idle_greedy *greedy, const idle_situation *now, bool may_have_forked) {
    const idle_state *state = greedy->trial;
    if (state->works->danger >= 0 && now->state->works->danger < 0) return true;
    if (!may_have_forked) return false;
    idle_route route = idle_route_to(greedy->router, state, &greedy->rates,
                                     (idle_target){IDLE_BUY, state->game->goal.upgrade}, 0);
    return !idle_is_possible(&route);
}

// How fast the weighted resources can be made all at once, where they compete for hands, vehicles
// and ingredients. `excess` gets a resource that would then rise past its ceiling, or -1.
static double speed_of(idle_greedy *greedy, const idle_situation *now, const idle_state *state,
                       const idle_rates *rates, int *excess) {
    idle_mix *mix = greedy->mix;
    double horizon = 100 + idle_seconds(now->state->ticks);
    idle_mix_begin(mix, state, rates, now->pace);
    for (int i = 0; i < mix->row_count; i++) mix->rows[i].pull = 0;
    for (int r = 0; r < greedy->model->resources; r++) {
        double pull = sqrt(greedy->weight[r]) * now->average->supply[r],
               ceiling = greedy->reserves->ceiling[r];
        double drain = fmin(rates->period->drain[r], 0.8 * now->average->supply[r]);
        if (pull > 0 || idle_mix_uses(mix, r)) {
            double limit = rates->passive[r] + rates->held[r] * rates->trickle - drain;
            idle_mix_add(mix, (idle_row){.type = IDLE_ROW_USED,
                                         .subject = r,
                                         .limit = limit,
                                         .pull = pull,
                                         .priority = 20});
        }
        if (ceiling == INFINITY) continue;
        double room = fmax(0, ceiling - state->stocks[r].amount) / horizon;
        double loss = rates->period->decay[r] * ceiling + rates->period->drain[r];
        idle_mix_add(mix, (idle_row){.type = IDLE_ROW_GAINED,
                                     .subject = r,
                                     .limit = room + loss - rates->passive[r],
                                     .priority = 5000});
    }
    idle_mix_solve(mix, 1e6, 1);
    *excess = -1;
    for (const idle_row *row = mix->rows; row < mix->rows + mix->row_count; row++) {
        if (row->type == IDLE_ROW_GAINED && row->unmet > 1e-3) *excess = row->subject;
    }
    return mix->speed;
}

// The gain to the weighted resources, taken one by one.
static double gain_apart(const idle_greedy *greedy, const idle_situation *now, int item) {
    const float *savings = greedy->savings + (size_t)item * (size_t)greedy->model->resources;
    double saved = 0;
    for (int r = 0; r < greedy->model->resources; r++) saved += greedy->weight[r] * savings[r];
    return saved / fmax(1 - saved, 1e-6) + greedy->estimates[item].discount +
           (greedy->estimates[item].is_novel ? now->plan->greed.novelty : 0);
}

// Two measures are mixed. The linear program sees competition, but no gain in widening one of two
// equal bottlenecks; the supplies, taken one by one, see the opposite.
static void measure_gain(idle_greedy *greedy, const idle_situation *now, int item) {
    estimate *found = &greedy->estimates[item];
    float *savings = greedy->savings + (size_t)item * (size_t)greedy->model->resources;
    bool is_different = false;
    for (int r = 0; r < greedy->model->resources; r++) {
        double before = now->average->supply[r], after = greedy->rates.supply[r];
        found->is_novel |= before == 0 && after > 0 && greedy->reserves->ceiling[r] == INFINITY;
        savings[r] = before > 0 ? (float)(1 - before / fmax(after, 1e-3 * before)) : 0;
        is_different |= before != after;
    }
    found->discount = discount_of(greedy, now);
    found->gain = gain_apart(greedy, now, item);
    if (greedy->speed < 1e-6 || !is_different) return;
    double together =
        speed_of(greedy, now, greedy->trial, &greedy->rates, &found->excess) / greedy->speed - 1;
    together += found->discount + (found->is_novel ? now->plan->greed.novelty : 0);
    found->gain += now->plan->greed.rivalry * (together - found->gain);
}

// Something that would use up a resource.
static idle_target user_of(const idle_greedy *greedy, int r) {
    const idle_model *model = greedy->model;
    pl_ints users = model->users[r];
    if (users.count == 0) return (idle_target){IDLE_NO_TARGET};
    const idle_process *user =
        &model->processes.items[model->process_of[users.items[greedy->choice % users.count]]];
    return (idle_target){user->is_unattended ? IDLE_BUY : IDLE_ENABLE, user->item};
}

// Tries a target, and fills in the estimate with that index. It is given up once it has cost more
// than `most_seconds`.
static void try_target(idle_greedy *greedy, const idle_situation *now, idle_target target,
                       int index, double most_seconds) {
    idle_state *state = greedy->trial;
    const idle_rates *rates = now->average;
    estimate *found = &greedy->estimates[index];
    *found = (estimate){.excess = -1,
                        .choice = greedy->choice,
                        .unlocks = now->state->unlocks,
                        .rejected_until = found->rejected_until};
    bool may_have_forked = greedy->model->has_forks, only_buys = true;
    for (int length = 0; length < MAX_CHAIN; length++) {
        const idle_state *from = length ? state : now->state;
        idle_route route =
            idle_route_to(greedy->router, from, rates, target, now->plan->greed.taste);
        if (!idle_is_possible(&route) || (!route.first.type && length == 0)) return;
        if (!route.first.type) break;
        if (route.first.type == IDLE_RESET) return;
        only_buys &= route.first.type == IDLE_BUY;
        may_have_forked |= route.first.type == IDLE_CHOOSE || route.first.type == IDLE_SELL;
        found->seconds += effort_for(from, rates, route.first, now->pace, NULL);
        if (found->seconds > most_seconds) return;
        if (length == 0) idle_copy(state, now->state);
        if (!grant(greedy, rates, route.first)) return;
        idle_measure(greedy->model, state, now->average->period, now->pace, &greedy->rates);
        rates = &greedy->rates;
        if (route.first.type == target.type && route.first.subject == target.subject) break;
    }
    for (int r = 0; r < greedy->model->resources; r++) {
        may_have_forked |=
            now->average->supply[r] == 0 && state->stocks[r].amount < now->state->stocks[r].amount;
    }
    if (is_fatal(greedy, now, may_have_forked)) return;
    found->is_known = true;
    measure_gain(greedy, now, index);
    double windfall = only_buys ? windfall_of(greedy, now) : 0;
    if (windfall > 1.05 * found->seconds)
        found->gain = fmax(found->gain, windfall / found->seconds);
    else if (windfall > 0)
        found->seconds = fmax(1, found->seconds - windfall);
    if (found->excess < 0) return;
    // What would fill a dangerous stock is had only after something that empties it.
    idle_route user =
        idle_route_to(greedy->router, state, rates, user_of(greedy, found->excess), 0);
    found->seconds += user.seconds;
    if (!user.first.type || !idle_is_possible(&user)) found->gain = 0;
}

static void add_weights(idle_greedy *greedy, const idle_situation *now, idle_target target,
                        double total, double *weights) {
    int resources = greedy->model->resources;
    double sum = 0;
    memset(greedy->shares, 0, sizeof(double) * (size_t)resources);
    effort_for(now->state, now->average, target, now->pace, greedy->shares);
    for (int r = 0; r < resources; r++) sum += greedy->shares[r];
    for (int r = 0; sum > 0 && r < resources; r++) weights[r] += total * greedy->shares[r] / sum;
}

static void set_weights(idle_greedy *greedy, const idle_situation *now, idle_target target,
                        const idle_route *route) {
    const idle_greed *greed = &now->plan->greed;
    int resources = greedy->model->resources;
    // Near the end, only what the end needs counts.
    double ahead = route->seconds / (route->seconds + 30 + 0.5 * idle_seconds(now->state->ticks));
    if (route->first.type == target.type && route->first.subject == target.subject) ahead *= 0.15;
    for (int r = 0; r < resources; r++) {
        double loss = now->average->period->drain[r] / fmax(now->average->supply[r], 1e-100);
        greedy->weight[r] = ahead * (greed->breadth * (1.0 / resources + fmin(loss, 1)) +
                                     greed->momentum * greedy->spent[r]);
        // The effort that goes into a reserve is lost to all else.
        if (greedy->reserves->at_season_end[r] + greedy->reserves->floor[r] > 0)
            greedy->weight[r] += fmin(loss, 1);
    }
    add_weights(greedy, now, route->first, 0.7, greedy->weight);
    add_weights(greedy, now, target, 0.3, greedy->weight);
}

// The classic rule for the order of purchases: the wait for one, plus the time in which it pays for
// itself. Less is better.
static double rank_of(double seconds, double gain) {
    return gain > LEAST_GAIN ? seconds * (1 + 1 / gain) : INFINITY;
}

static bool is_stale(const idle_greedy *greedy, const idle_state *state, int item) {
    const estimate *known = &greedy->estimates[item];
    int age = greedy->choice - known->choice;
    if (known->choice == 0 || (known->unlocks != state->unlocks && age > 0)) return true;
    return age > (known->is_known ? 6 + greedy->choice / 25 : 2) + item % 3;
}

// The item that ranks best under the present weights, if it ranks below `bar` and pays for itself
// within `left` seconds; or -1.
static int best_item(idle_greedy *greedy, const idle_situation *now, double bar, double left) {
    const idle_state *state = now->state;
    idle_model *model = greedy->model;
    double total = 1e-100;
    for (int r = 0; r < model->resources; r++) total += greedy->weight[r];
    for (int r = 0; r < model->resources; r++) greedy->weight[r] /= total;
    int excess, best = -1;

    greedy->speed = speed_of(greedy, now, state, now->average, &excess);
    for (int i = 0; i < greedy->candidates; i++) {
        const estimate *known = &greedy->estimates[i];
        bool is_barred = !is_on_offer(state, i) || known->rejected_until > greedy->choice;
        double gain = known->is_known && !is_barred ? gain_apart(greedy, now, i) : 0;
        greedy->hopes[i] = is_barred                            ? INFINITY
                           : known->seconds < 1.5 * left * gain ? rank_of(known->seconds, gain)
                                                                : LAST_HOPE;
    }
    // What looks best is tried first, which sets a bar for the rest.
    for (;;) {
        int next = -1;
        double least = fmin(1.3 * bar, LAST_HOPE);
        for (int i = 0; i < greedy->candidates; i++) {
            if (greedy->hopes[i] >= least) continue;
            least = greedy->hopes[i];
            next = i;
        }
        for (int i = 0; next < 0 && i < greedy->candidates; i++) {
            if (greedy->hopes[i] < INFINITY && is_stale(greedy, state, i)) next = i;
        }
        model->work += 3 * model->items;
        if (next < 0) break;
        greedy->hopes[next] = INFINITY;
        const estimate *known = &greedy->estimates[next];
        double liking = idle_liking(now->plan->greed.taste, next);
        try_target(greedy, now, target_for(state, next), next, fmin(bar / liking, left));
        double rank = rank_of(known->seconds, known->gain) * liking;
        if (known->seconds > left * known->gain || rank >= bar) continue;
        bar = rank;
        best = next;
    }
    model->work += (int64_t)model->items * (10 + model->resources);
    return best;
}

static idle_target choose(idle_greedy *greedy, const idle_situation *now, idle_target target,
                          const idle_route *route, bool is_desperate) {
    const idle_state *state = now->state;
    const idle_greed *greed = &now->plan->greed;
    idle_model *model = greedy->model;
    greedy->choice++;
    greedy->target = target;
    set_weights(greedy, now, target, route);
    // Where the target seems out of reach, the time left says nothing.
    double left = route->seconds < IDLE_TOO_SLOW ? route->seconds
                                                 : 200 + 10 * idle_seconds(state->ticks),
           bar = INFINITY;
    left = is_desperate ? INFINITY : left * greed->payback;
    bool is_last = route->first.type == target.type && route->first.subject == target.subject;
    if (!is_last && !is_desperate) {
        const estimate *next = &greedy->estimates[greedy->candidates];
        greedy->speed = 0;
        try_target(greedy, now, route->first, greedy->candidates, INFINITY);
        bar = rank_of(next->seconds, fmax(next->gain, greed->drive));
    }
    int best = best_item(greedy, now, bar, left);
    // A long wait for the choice may itself be worth shortening first.
    idle_target first = route->first;
    for (int depth = 0; depth < MAX_DETOURS; depth++) {
        if (best >= 0)
            first = idle_route_to(greedy->router, state, now->average, target_for(state, best),
                                  greed->taste)
                        .first;
        if (depth == 0) {
            for (int r = 0; r < model->resources; r++) greedy->spent[r] *= 0.85;
            add_weights(greedy, now, first, 0.15, greedy->spent);
            for (int i = 0; i < model->items; i++) greedy->bought[i] *= 0.85;
            if (first.type == IDLE_BUY) greedy->bought[first.subject] += 0.15;
        }
        double wait = effort_for(state, now->average, first, now->pace, NULL);
        if ((best < 0 && is_last) || wait < 10 + 0.01 * idle_seconds(state->ticks) ||
            wait >= IDLE_TOO_SLOW)
            break;
        add_weights(greedy, now, first, 4, greedy->weight);
        int rejected_until = best < 0 ? 0 : greedy->estimates[best].rejected_until;
        if (best >= 0) greedy->estimates[best].rejected_until = INT32_MAX;
        int detour = best_item(greedy, now, INFINITY, fmin(left, wait * greed->detour));
        if (best >= 0) greedy->estimates[best].rejected_until = rejected_until;
        if (detour < 0) break;
        best = detour;
    }
    if (best < 0) return (idle_target){IDLE_NO_TARGET};
    int excess = greedy->estimates[best].excess;
    return excess >= 0 ? user_of(greedy, excess) : target_for(state, best);
}

idle_target idle_choose_investment(idle_greedy *greedy, const idle_situation *now,
                                   idle_target target, const idle_route *route, bool is_desperate) {
    greedy->before.burst = greedy->rates.burst = now->plan->greed.burst;
    greedy->before.optimism = greedy->rates.optimism = now->plan->greed.optimism;
    if (now->plan->greed.burst + now->plan->greed.optimism == 0)
        return choose(greedy, now, target, route, is_desperate);
    idle_situation seen = *now;
    seen.average = &greedy->before;
    idle_measure(greedy->model, now->state, now->average->period, now->pace, &greedy->before);
    idle_route own =
        idle_route_to(greedy->router, now->state, seen.average, target, now->plan->greed.taste);
    return choose(greedy, &seen, target, own.first.type ? &own : route, is_desperate);
}

int idle_choose_answer(idle_greedy *greedy, const idle_situation *now, double seconds) {
    const idle_state *state = now->state;
    const pl_story_event *event = &state->game->story.events.items[state->story.waiting];
    int resources = greedy->model->resources, best = -1, supplied = 0;
    double highest = -INFINITY;
    greedy->target = (idle_target){IDLE_BUY, state->game->goal.upgrade};
    greedy->rates.burst = greedy->rates.optimism = 0;
    for (int r = 0; r < resources; r++) supplied += now->average->supply[r] > 0;
    for (int r = 0; r < resources; r++) greedy->weight[r] = 1.0 / PL_MAX(1, supplied);
    for (const pl_choice *choice = event->choices.items;
         choice < event->choices.items + event->choices.count; choice++) {
        idle_target target = {IDLE_CHOOSE, choice->index};
        idle_route route = idle_route_to(greedy->router, state, now->average, target, 0);
        if (!idle_is_possible(&route)) continue;
        idle_copy(greedy->trial, state);
        if (!grant(greedy, now->average, target)) continue;
        idle_measure(greedy->model, greedy->trial, now->average->period, now->pace, &greedy->rates);
        double gain = discount_of(greedy, now),
               cost = fmax(route.seconds, effort_for(state, now->average, target, now->pace, NULL));
        for (int r = 0; r < resources; r++) {
            double before = now->average->supply[r];
            if (before > 0)
                gain += greedy->weight[r] * pl_log(fmax(greedy->rates.supply[r] / before, 1e-3));
        }
        double worth = gain * seconds + windfall_of(greedy, now) - cost;
        if (state->game->deadline.json)
            worth += idle_seconds(greedy->trial->bought_ticks - state->bought_ticks) / 4;
        if (is_fatal(greedy, now, true)) worth -= IDLE_IMPOSSIBLE;
        if (worth <= highest) continue;
        highest = worth;
        best = choice->index;
    }
    return best;
}
