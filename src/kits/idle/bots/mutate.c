#include "kits/idle/bots/mutate.h"

typedef idle_mutation mutation;

static bool chance(mutation *m, double share) {
    return pl_random_chance(m->random, share);
}

static int below(mutation *m, int count) {
    return pl_random_below(m->random, count);
}

// A whole number from 1 to `most`, more often small.
static int some(mutation *m, int most) {
    return (int)idle_random_size(m->random, 1, most + 0.999);
}

static int goal_place(const mutation *m) {
    return m->plan->count - 1;
}

static int any_place(mutation *m) {
    return below(m, m->plan->count);
}

static int64_t start_of(const mutation *m, int place) {
    return place > 0 ? m->plan->steps[place - 1].tick : 0;
}

static int place_at(const mutation *m, int64_t tick) {
    int place = 0;
    while (place < goal_place(m) && m->plan->steps[place].tick < tick) place++;
    return place;
}

static void touch(mutation *m, int first, int last) {
    m->difference.first_step = PL_MIN(m->difference.first_step, first);
    m->difference.last_step = PL_MAX(m->difference.last_step, last);
}

// The new step takes the settings and the time of its neighbour.
static void insert(mutation *m, int place, idle_target target) {
    idle_step step = m->plan->steps[place];
    step.target = target;
    step.season = -1;
    step.invests = step.sells = false;
    step.tick = start_of(m, place);
    idle_plan_insert(m->model->arena, m->plan, place, step);
    if (m->difference.last_step >= place) m->difference.last_step++;
    touch(m, place, place);
    m->difference.is_investment = true;
}

// The state at the last checkpoint before a step, or NULL.
static const idle_state *state_before(const mutation *m, int place) {
    int i = m->checkpoint_count - 1;
    while (i >= 0 && m->checkpoints[i].steps > place) i--;
    return i < 0 ? NULL : m->checkpoints[i].state;
}

static void insert_item(mutation *m, int place, int item, int copies) {
    idle_kind kind = m->model->game->items.items[item].kind;
    if (item == m->model->game->goal.upgrade) return;
    int limit = m->model->game->items.items[item].limit;
    if (limit) copies = PL_MIN(copies, limit);
    for (int c = 0; kind >= IDLE_BUILDING && c < copies; c++)
        insert(m, place, (idle_target){IDLE_BUY, item});
    const idle_state *state = state_before(m, place);
    bool is_new = !state || state->holdings[item].count == 0;
    if (kind < IDLE_BUILDING || (kind == IDLE_BUILDING && is_new))
        insert(m, place, (idle_target){IDLE_ENABLE, item});
}

// Leaves the purchases from `place` on to be chosen anew.
static void reopen(mutation *m, int place) {
    idle_plan *plan = m->plan;
    int count = place;
    for (int s = place; s < plan->count; s++) {
        if (plan->steps[s].target.type != IDLE_RESET && s < plan->count - 1) continue;
        plan->steps[count] = plan->steps[s];
        plan->steps[count++].invests = true;
    }
    plan->count = count;
    touch(m, place, place);
    m->difference.is_open = true;
}

// The place of the reset or goal that ends a step's run.
static int end_of_run(const mutation *m, int place) {
    while (place < goal_place(m) && m->plan->steps[place].target.type != IDLE_RESET) place++;
    return place;
}

static int start_of_run(const mutation *m, int place) {
    while (place > 0 && m->plan->steps[place - 1].target.type != IDLE_RESET) place--;
    return place;
}

// A step that is neither a reset nor the goal, or -1.
static int any_plain_step(mutation *m) {
    int place = any_place(m);
    return end_of_run(m, place) == place ? -1 : place;
}

// Any item that is still to be had before a step, and more likely one that is on offer.
static int new_item(mutation *m, int place) {
    const idle_state *state = state_before(m, place);
    int index = below(m, m->model->items);
    for (int tries = 0; state && tries < 12; tries++, index = below(m, m->model->items)) {
        const idle_item *item = &m->model->game->items.items[index];
        const idle_holding *holding = &state->holdings[index];
        bool is_had = item->kind < IDLE_BUILDING ? holding->count > 0 && item->vehicle < 0
                                                 : item->limit && holding->count >= item->limit;
        if (!is_had && !holding->excluded && index != m->model->game->goal.upgrade &&
            (holding->visible || chance(m, 0.4)))
            break;
    }
    int vehicle = m->model->game->items.items[index].vehicle;
    return state && vehicle >= 0 && state->holdings[index].count > 0 ? vehicle : index;
}

// An item that the plan buys about there, or a new one.
static int item_near(mutation *m, int place) {
    int reach = some(m, m->plan->count), near = place + (chance(m, 0.5) ? reach - 1 : -reach);
    idle_target target = m->plan->steps[PL_CLAMP(near, 0, goal_place(m))].target;
    bool is_building =
        target.type == IDLE_BUY && target.subject < m->model->game->first[IDLE_UPGRADE];
    return is_building && chance(m, 0.55) ? target.subject : new_item(m, place);
}

static int item_for(mutation *m, int r, bool is_excess);

// A building may be of no use without more of what it takes.
static bool add_item(mutation *m) {
    const idle_model *model = m->model;
    int place = any_place(m), item = item_near(m, place), first = model->first_process[item];
    insert_item(m, place, item, chance(m, 0.75) ? 1 : some(m, 8));
    if (first == model->first_process[item + 1] || chance(m, 0.6)) return true;
    const idle_process *process = &model->processes.items[first];
    if (process->inputs == process->outputs) return true;
    int input = model->resource_of[process->inputs + below(m, process->outputs - process->inputs)];
    insert_item(m, place + 1 - some(m, PL_MIN(place + 1, 6)), item_for(m, input, false),
                some(m, 5));
    return true;
}

static int last_like(const mutation *m, int place) {
    idle_target target = m->plan->steps[place].target;
    int last = end_of_run(m, place) - 1;
    while (m->plan->steps[last].target.type != target.type ||
           m->plan->steps[last].target.subject != target.subject)
        last--;
    return last;
}

// Later copies of an item take the place of one that is removed, so it is the last that goes.
static bool remove_step(mutation *m) {
    int place = any_plain_step(m);
    if (place < 0) return false;
    if (chance(m, 0.5)) place = last_like(m, place);
    int count = chance(m, 0.85) ? 1 : some(m, PL_MIN(6, end_of_run(m, place) - place));
    for (int i = 0; i < count; i++) idle_plan_remove(m->plan, place);
    touch(m, place, end_of_run(m, place));
    return true;
}

static void remove_all(mutation *m, int from, idle_target target) {
    for (int s = end_of_run(m, from) - 1; s >= from; s--) {
        if (m->plan->steps[s].target.type == target.type &&
            m->plan->steps[s].target.subject == target.subject)
            idle_plan_remove(m->plan, s);
    }
    touch(m, from, end_of_run(m, from));
}

static bool remove_item(mutation *m) {
    int place = any_plain_step(m);
    if (place < 0) return false;
    int from = chance(m, 0.5) ? start_of_run(m, place) : place;
    idle_target target = m->plan->steps[place].target;
    while (m->plan->steps[from].target.subject != target.subject) from++;
    remove_all(m, from, target);
    // What it was bought for may go with it.
    if (chance(m, 0.4)) remove_all(m, from, m->plan->steps[from].target);
    return true;
}

static bool replace_item(mutation *m) {
    int place = any_plain_step(m);
    if (place < 0) return false;
    idle_target old = m->plan->steps[place].target;
    int item = item_near(m, place);
    pl_ints rivals =
        old.type == IDLE_BUY ? m->model->game->items.items[old.subject].excludes : (pl_ints){0};
    if (rivals.count > 0) {
        insert_item(m, place, rivals.items[below(m, rivals.count)], 1);
        if (chance(m, 0.7)) reopen(m, place + 1);
        return true;
    }
    if (chance(m, 0.6)) {
        idle_plan_remove(m->plan, place);
        touch(m, place, goal_place(m));
    } else {
        while (place > 0 && m->plan->steps[place - 1].target.subject == old.subject) place--;
        remove_all(m, place, old);
    }
    insert_item(m, place, item, 1);
    return true;
}

static bool move_steps(mutation *m) {
    int steps = goal_place(m);
    if (steps < 2) return false;
    int from = below(m, steps), count = chance(m, 0.7) ? 1 : some(m, PL_MIN(8, steps - from));
    int reach = some(m, PL_MIN(steps, 40)), to = from + (chance(m, 0.5) ? reach : -reach);
    to = PL_CLAMP(to, 0, steps - count);
    if (to == from) return false;
    for (int i = 0; i < count; i++) {
        int source = to < from ? from + i : from, place = to < from ? to + i : to + count - 1;
        idle_step step = idle_plan_remove(m->plan, source);
        step.tick = start_of(m, place);
        idle_plan_insert(m->model->arena, m->plan, place, step);
    }
    touch(m, PL_MIN(from, to), PL_MAX(from, to) + count - 1);
    return true;
}

static bool change_settings(mutation *m) {
    int first = any_place(m), count = some(m, m->plan->count);
    if (chance(m, 0.3)) first = PL_MAX(0, m->plan->count - some(m, m->plan->count));
    int last = PL_MIN(first + count - 1, goal_place(m)), which = below(m, 5);
    idle_step *steps = m->plan->steps, like = steps[first];
    const idle_game *game = m->model->game;
    bool decays = false;
    for (int r = 0; r < game->resources.count; r++) decays |= game->resources.items[r].decay > 0;
    if (which <= 1)
        like.focus = chance(m, 0.4) ? 1 : (float)(1 - idle_random_size(m->random, 0.03, 0.9));
    if (which == 3 && !decays) return false;
    if (which == 3) like.lead = (float)idle_random_size(m->random, 0.3, 20);
    if (which == 4 && game->lose.count + m->plan->policy_count == 0) return false;
    if (which == 4) like.reckless = !like.reckless;
    if (which == 2 && m->model->seasons == 1) return false;
    if (which == 2) {
        steps[first].season = steps[first].season >= 0 ? -1 : below(m, m->model->seasons);
        last = first;
    }
    for (int s = first; s <= last; s++) {
        if (which <= 1) steps[s].focus = like.focus;
        if (which == 3) steps[s].lead = like.lead;
        if (which == 4) steps[s].reckless = like.reckless;
    }
    touch(m, first, last);
    m->difference.is_investment = true;
    return true;
}

// Goes from an amount of a resource to what one of its makers would use for it, if any does.
static void to_ingredient(mutation *m, int *r, double *amount) {
    idle_model *model = m->model;
    pl_ints makers = model->makers[*r];
    if (makers.count == 0) return;
    int term = makers.items[below(m, makers.count)];
    const idle_process *process = &model->processes.items[model->process_of[term]];
    const double *amounts = idle_average_period(model, 0)->amount;
    if (process->inputs == process->outputs || amounts[term] == 0) return;
    int input = process->inputs + below(m, process->outputs - process->inputs);
    *r = model->resource_of[input];
    *amount = fmin(amounts[input] * fmax(1, *amount / amounts[term]), IDLE_MOST);
}

// Something that a step costs, or an ingredient of that.
static bool pick_stock(mutation *m, int place, int *r, double *amount) {
    idle_target target = m->plan->steps[place].target;
    if (target.type != IDLE_BUY) return false;
    const idle_item *item = &m->model->game->items.items[target.subject];
    if (item->cost.count == 0) return false;
    int part = below(m, item->cost.count), owned = 0;
    for (int s = start_of_run(m, place); s < place; s++)
        owned += m->plan->steps[s].target.type == IDLE_BUY &&
                 m->plan->steps[s].target.subject == target.subject;
    *r = item->cost.items[part].key.index;
    *amount = idle_price_part(item, part, owned, -1);
    while (chance(m, 0.35)) to_ingredient(m, r, amount);
    if (chance(m, 0.7)) *amount *= idle_random_size(m->random, 0.3, 3);
    return *amount > 0;
}

static int place_with_long_wait(mutation *m) {
    return place_at(m, (int64_t)(pl_random_unit(m->random) * (double)m->outcome->ticks));
}

static bool add_stock(mutation *m) {
    int place = chance(m, 0.4) ? goal_place(m) : place_with_long_wait(m), r;
    double amount;
    if (!pick_stock(m, place, &r, &amount)) return false;
    if (chance(m, 0.5)) place -= some(m, place + 1) - 1;
    insert(m, place, (idle_target){chance(m, 0.8) ? IDLE_HOLD : IDLE_STORE, r, amount});
    touch(m, place, goal_place(m));
    return true;
}

static bool scale_stock(mutation *m) {
    for (int i = 0, place = any_place(m); i < m->plan->count;
         i++, place = (place + 1) % m->plan->count) {
        idle_target *target = &m->plan->steps[place].target;
        if (target->type != IDLE_HOLD) continue;
        double factor = 1 + idle_random_size(m->random, 0.02, 1);
        target->amount *= chance(m, 0.5) ? factor : 1 / factor;
        touch(m, place, goal_place(m));
        return true;
    }
    return false;
}

static void touch_from(mutation *m, int64_t tick) {
    m->difference.first_tick = PL_MIN(m->difference.first_tick, tick);
    touch(m, goal_place(m), goal_place(m));
}

static void put_policy(mutation *m, idle_policy policy) {
    idle_plan *plan = m->plan;
    int place =
        plan->policy_count < IDLE_MAX_POLICIES ? plan->policy_count++ : below(m, IDLE_MAX_POLICIES);
    if (place < plan->policy_count - 1) touch_from(m, 0);
    plan->policies[place] = policy;
    touch_from(m, policy.season >= 0 ? policy.from - m->model->year_ticks : policy.from);
}

static bool add_policy(mutation *m) {
    int place = place_with_long_wait(m), last = place + some(m, m->plan->count) - 1;
    idle_policy policy = {.season = -1,
                          .from = chance(m, 0.3) ? 0 : start_of(m, place),
                          .to = last < goal_place(m) ? m->plan->steps[last].tick : INT64_MAX};
    if (chance(m, 0.3))
        policy.from += (int64_t)(pl_random_unit(m->random) *
                                 (double)(m->plan->steps[place].tick - policy.from));
    if (m->model->seasons > 1 && chance(m, 0.6)) policy.season = below(m, m->model->seasons);
    if (!pick_stock(m, chance(m, 0.5) ? goal_place(m) : PL_MIN(last, goal_place(m)),
                    &policy.resource, &policy.amount))
        return false;
    if (policy.season < 0) policy.amount *= idle_random_size(m->random, 0.02, 1);
    put_policy(m, policy);
    return true;
}

static bool change_policy(mutation *m) {
    idle_plan *plan = m->plan;
    if (plan->policy_count == 0) return false;
    idle_policy *policy = &plan->policies[below(m, plan->policy_count)];
    int64_t from = policy->from,
            shift = (int64_t)(idle_random_size(m->random, 0.005, 0.3) * (double)m->outcome->ticks);
    int64_t ahead = policy->season >= 0 ? m->model->year_ticks : 0;
    double factor = 1 + idle_random_size(m->random, 0.02, 1);
    if (chance(m, 0.5)) {
        shift = -shift;
        factor = 1 / factor;
    }
    int which = below(m, 5);
    if (which == 0) *policy = plan->policies[--plan->policy_count];
    if (which == 1) policy->from = PL_MAX(0, from + shift);
    if (which == 2) policy->to = PL_MIN(policy->to, m->outcome->ticks) + shift;
    if (which >= 3) policy->amount *= factor;
    touch_from(m, PL_MIN(from, policy->from) - ahead);
    return true;
}

static bool change_caution(mutation *m) {
    idle_caution *caution = &m->plan->caution;
    if (m->model->game->lose.count == 0) return false;
    int which = below(m, 4);
    if (which == 0) caution->margin = (float)idle_random_size(m->random, 0.5, 60);
    if (which == 1) caution->trust = (float)idle_random_size(m->random, 0.3, 1.3);
    if (which == 2)
        caution->scale = chance(m, 0.3) ? 1 : (float)idle_random_size(m->random, 0.7, 1.4);
    if (which == 3)
        caution->until =
            chance(m, 0.3)
                ? INT64_MAX
                : (int64_t)((double)m->outcome->ticks * idle_random_size(m->random, 0.8, 1.02));
    touch_from(m, which == 3 ? m->outcome->ticks / 2 - m->model->year_ticks : 0);
    return true;
}

static bool regrow(mutation *m) {
    int place = any_place(m);
    idle_vary_settings(m->plan, m->model, m->random, 0.3);
    if (chance(m, 0.25)) {
        m->plan->steps[place].invests = true;
        touch(m, place, goal_place(m));
        return true;
    }
    reopen(m, place);
    if (chance(m, 0.6)) insert_item(m, place, item_near(m, place), 1);
    return true;
}

static bool change_answer(mutation *m) {
    const pl_story *story = &m->model->game->story;
    if (story->events.count == 0) return false;
    int event = below(m, PL_MIN(story->events.count, IDLE_MAX_ANSWERS)),
        choices = story->events.items[event].choices.count;
    if (choices < 2) return false;
    m->plan->answers[event] = (uint8_t)(chance(m, 0.15) ? 0 : 1 + below(m, PL_MIN(choices, 255)));
    touch_from(m, 0);
    if (chance(m, 0.3)) reopen(m, any_place(m));
    return true;
}

static bool add_sale(mutation *m) {
    const idle_game *game = m->model->game;
    int place = any_place(m), item = item_near(m, place);
    if (game->items.items[item].kind != IDLE_BUILDING || game->items.items[item].sell_share < 0)
        return false;
    if (chance(m, 0.4)) {
        m->plan->steps[place].sells = !m->plan->steps[place].sells;
        touch(m, place, end_of_run(m, place));
        return true;
    }
    int copies = some(m, 6);
    if (chance(m, 0.7)) insert_item(m, place, item_near(m, place), copies);
    for (int c = 0; c < copies; c++) insert(m, place, (idle_target){IDLE_SELL, item});
    touch(m, place, end_of_run(m, place));
    return true;
}

// Makes a run longer or shorter, splits it in two, or joins it to the next.
static bool change_reset(mutation *m) {
    if (!m->model->game->prestige.json) return false;
    idle_plan *plan = m->plan;
    int place = end_of_run(m, any_place(m)), start = start_of_run(m, place), which = below(m, 4);
    double before = start > 0 ? plan->steps[start - 1].target.amount : 0;
    double after = place < goal_place(m) ? plan->steps[place].target.amount : m->outcome->points;
    double factor = 1 + idle_random_size(m->random, 0.05, 1.5);
    if (place == goal_place(m) || which == 0) {
        if (after < before + 2) return false;
        int split = start + below(m, place - start + 1) / 2;
        insert(m, split,
               (idle_target){IDLE_RESET, 0,
                             floor(before + idle_random_size(m->random, 1, after - before))});
        reopen(m, split);
    } else if (which == 1) {
        idle_plan_remove(plan, place);
        reopen(m, place);
    } else {
        bool is_longer = chance(m, 0.5);
        plan->steps[place].target.amount =
            before + (is_longer ? ceil((after - before) * factor)
                                : fmax(1, floor((after - before) / factor)));
        touch(m, place, goal_place(m));
        if (which == 2) reopen(m, is_longer ? place : (start + place) / 2);
    }
    return true;
}

// An item that bears on a resource: it makes, stores or uses it, carries it, or improves a maker.
static int item_for(mutation *m, int r, bool is_excess) {
    const idle_model *model = m->model;
    if (!is_excess && model->stores[r].count && chance(m, 0.35))
        return model->stores[r].items[below(m, model->stores[r].count)];
    pl_ints terms = is_excess ? model->users[r] : model->makers[r];
    if (terms.count == 0 || chance(m, 0.15)) return below(m, model->items);
    const idle_process *process =
        &model->processes.items[model->process_of[terms.items[below(m, terms.count)]]];
    return process->vehicle >= 0 && chance(m, 0.7) ? process->vehicle : process->item;
}

// The resource behind a failure, or -1.
static int culprit_of(mutation *m, double *amount, bool *is_excess) {
    const idle_outcome *outcome = m->outcome;
    bool is_lost =
        outcome->rehearsal.overdue > 0 && (outcome->end == IDLE_RUN_WON || chance(m, 0.3));
    *amount = outcome->shortfall.amount;
    // What is lacking at the end may be so because another part of the price came too late.
    pl_amounts price = m->model->game->items.items[m->model->game->goal.upgrade].cost;
    if (!is_lost && price.count > 1 && chance(m, 0.3)) {
        const pl_amount *part = &price.items[below(m, price.count)];
        *amount = part->value;
        return part->key.index;
    }
    if (!is_lost) return outcome->shortfall.resource;
    if (outcome->rehearsal.first_rule < 0) return -1;
    const pl_condition *when =
        &m->model->game->lose.items[outcome->rehearsal.first_rule].when.whole;
    while (when->any.count > 0 && (when->terms.count == 0 || chance(m, 0.7)))
        when = when->any.items[below(m, when->any.count)];
    bool is_denied = when->negated && (when->terms.count == 0 || chance(m, 0.5));
    if (is_denied) when = when->negated;
    for (int i = 0, first = when->terms.count ? below(m, when->terms.count) : 0;
         i < when->terms.count; i++) {
        const pl_term *term = &when->terms.items[(first + i) % when->terms.count];
        if (term->counter != IDLE_IF_BELOW && term->counter != IDLE_IF_RESOURCES) continue;
        *is_excess = (term->counter == IDLE_IF_RESOURCES) != is_denied;
        *amount = term->value * idle_random_size(m->random, 1, 30);
        return term->subject;
    }
    return -1;
}

// Provides for an amount of a resource before the step at `place`: with makers, storage or a
// stock, and perhaps the same for an ingredient.
static void provide(mutation *m, int place, int r, double amount) {
    while (chance(m, 0.25)) to_ingredient(m, &r, &amount);
    do {
        int which = below(m, 10), count = m->plan->count;
        double enough = amount * idle_random_size(m->random, 0.9, 4);
        if (which < 5) {
            insert_item(m, place, item_for(m, r, false), some(m, 12));
        } else if (which < 9) {
            insert(m, place, (idle_target){IDLE_HOLD, r, enough});
            m->plan->steps[place].invests = chance(m, 0.4);
        } else {
            int season = m->model->seasons > 1 && chance(m, 0.7) ? below(m, m->model->seasons) : -1;
            if (season < 0) enough *= idle_random_size(m->random, 0.001, 1);
            put_policy(m, (idle_policy){
                              .resource = r, .season = season, .amount = enough, .to = INT64_MAX});
        }
        place += m->plan->count - count;
        if (chance(m, 0.7)) to_ingredient(m, &r, &amount);
    } while (chance(m, 0.45));
}

// Buys time shortly before the deadline first passed.
static bool buy_time(mutation *m) {
    const idle_game *game = m->model->game;
    const idle_rehearsal *rehearsal = &m->outcome->rehearsal;
    if (rehearsal->overdue == 0 || rehearsal->first_rule >= 0 || chance(m, 0.5)) return false;
    int place = place_at(m, rehearsal->first_tick);
    for (int i = 0, item = below(m, game->items.count); i < game->items.count;
         i++, item = (item + 1) % game->items.count) {
        if (game->items.items[item].effect.add_time == 0) continue;
        insert_item(m, place + 1 - some(m, place + 1), item, 1);
        return true;
    }
    return false;
}

// Aims a change at what a plan that failed was short of, some time before it failed.
static bool repair(mutation *m) {
    const idle_outcome *outcome = m->outcome;
    if (outcome->end == IDLE_RUN_WON && outcome->rehearsal.overdue == 0) return false;
    if (buy_time(m)) return true;
    double amount;
    bool is_excess = false;
    int r = culprit_of(m, &amount, &is_excess);
    int place =
        outcome->rehearsal.overdue > 0 ? place_at(m, outcome->rehearsal.first_tick) : goal_place(m);
    place = chance(m, 0.3) ? below(m, place + 1) : place + 1 - some(m, place + 1);
    if (chance(m, outcome->end == IDLE_RUN_WON ? 0.1 : 0.5)) reopen(m, place);
    if (m->model->game->prestige.json && r == m->model->game->prestige.resource && change_reset(m))
        return true;
    if (r < 0 || is_excess) {
        int item = outcome->shortfall.item >= 0 && chance(m, 0.3) ? outcome->shortfall.item
                                                                  : below(m, m->model->items);
        insert_item(m, place, r < 0 ? item : item_for(m, r, true), some(m, 3));
    } else {
        provide(m, place, r, amount);
    }
    return true;
}

// Aims a change at what a long wait was for.
static bool shorten_wait(mutation *m) {
    int place = chance(m, 0.4) ? goal_place(m) : place_with_long_wait(m), r;
    double amount;
    if (!pick_stock(m, place, &r, &amount)) return false;
    bool is_goal = place == goal_place(m);
    place += 1 - some(m, place + 1);
    if (is_goal && chance(m, 0.3)) {
        place = any_place(m);
        reopen(m, place);
        m->plan->steps[place].invests = chance(m, 0.5);
    }
    provide(m, place, r, amount);
    return true;
}

idle_difference idle_mutate(idle_mutation *m) {
    static const struct {
        bool (*change)(mutation *m);
        int weight;
    } kinds[] = {{add_item, 18},   {remove_step, 18},     {remove_item, 4},   {replace_item, 6},
                 {move_steps, 26}, {change_settings, 10}, {add_stock, 3},     {shorten_wait, 6},
                 {scale_stock, 4}, {add_policy, 2},       {change_policy, 2}, {change_caution, 3},
                 {regrow, 3},      {repair, 90},          {change_answer, 4}, {add_sale, 8},
                 {change_reset, 6}};
    int total = 0;
    for (int k = 0; k < PL_COUNT(kinds); k++) total += kinds[k].weight;
    m->difference =
        (idle_difference){.first_step = INT32_MAX, .last_step = -1, .first_tick = INT64_MAX};
    do {
        int k = 0;
        for (int draw = below(m, total); draw >= kinds[k].weight; k++) draw -= kinds[k].weight;
        kinds[k].change(m);

    } while (m->difference.last_step < 0 ||
             (!m->difference.is_open && chance(m, m->plan->count < 60 ? 0.25 : 0.05)));
    return m->difference;
}
