// Small random changes to a plan's steps, and the choice among all changes.
#include "kits/idle/bots/change.h"

static void insert(change *c, int place, idle_step step) {
    place = PL_CLAMP(place, 0, c->last);
    if (c->plan->count >= IDLE_MAX_STEPS) return;
    step.hint = c->plan->steps[place].hint;
    step.tick = c->plan->steps[place].tick;
    if (place > 0 && place == c->last) step.hint = step.tick = c->plan->steps[place - 1].hint;
    if (step.focus == 0) {
        step.focus = c->plan->steps[place].focus;
        step.reckless = c->plan->steps[place > 0 && chance(c, 0.5) ? place - 1 : place].reckless;
    }
    idle_plan_insert(c->search->arena, c->plan, place, step);
    touch(c, place);
}

static idle_step take_out(change *c, int place) {
    idle_step step = idle_plan_remove(c->plan, place);
    touch(c, place);
    return step;
}

// Something that makes, carries, stores or uses up the resource; -1 if the draw finds none.
static int purchase_for(const change *c, int r) {
    const idle_economy *economy = c->economy;
    if (chance(c, 0.25) && economy->stores[r].count)
        return economy->stores[r].items[below(c, economy->stores[r].count)];
    pl_ints jobs = r == c->culprit && chance(c, 0.2) ? economy->users[r] : economy->makers[r];
    if (jobs.count == 0) return -1;
    const idle_job *job = &economy->jobs.items[jobs.items[below(c, jobs.count)]];
    return job->type >= IDLE_WORK ? job->item : job->vehicle;
}

static int first_place_of(const change *c, int item) {
    int step = 0;
    while (step < c->last && c->plan->steps[step].item != item) step++;
    return step;
}

static int item_near(const change *c, int place) {
    const idle_economy *economy = c->economy;
    for (int tries = 0; tries < 6; tries++) {
        int item;
        if (chance(c, c->culprit < 0 ? 0.5 : 0.2)) {
            int near = place + (chance(c, 0.6) ? -distance(c) : distance(c) - 1);
            item = c->plan->steps[PL_CLAMP(near, 0, c->last)].item;
        } else if (chance(c, 0.6)) {
            item = purchase_for(
                c, idle_draw_resource(c, chance(c, 0.3) ? c->last : place + distance(c) - 1));
        } else {
            item = economy->purchases.count
                       ? economy->purchases.items[below(c, economy->purchases.count)]
                       : -1;
        }
        if (item < 0 || item == economy->game->goal.upgrade) continue;
        int first = first_place_of(c, item);
        if (economy->game->items.items[item].kind == IDLE_UPGRADE && first < c->last) continue;
        // What is first bought much later is likely out of reach here.
        if (first < c->last && first > place + 8 + c->last / 8 && c->culprit < 0) continue;
        return item;
    }
    return -1;
}

static bool add_purchase(change *c) {
    int place = any_step(c), item = item_near(c, place);
    if (item < 0) return false;
    insert(c, place, (idle_step){item});
    while (c->economy->game->items.items[item].kind == IDLE_BUILDING && chance(c, 0.25)) {
        place += distance(c);
        insert(c, place, (idle_step){item});
    }
    return true;
}

static bool drop_purchase(change *c) {
    int place = any_step(c);
    if (place == c->last && (place = c->last - 1 - below(c, 3)) < 0) return false;
    int item = c->plan->steps[place].item;
    if (chance(c, 0.6)) {
        for (place = c->last - 1; c->plan->steps[place].item != item;) place--;
    }
    take_out(c, place);
    bool all = chance(c, 0.08);
    while (place-- > 0) {
        if (c->plan->steps[place].item != item) continue;
        if (!all && !chance(c, 0.25)) break;
        take_out(c, place);
    }
    return true;
}

static bool replace_purchase(change *c) {
    return drop_purchase(c) && add_purchase(c);
}

static bool move_steps(change *c) {
    int from = any_step(c), count = chance(c, 0.75) ? 1 : 2 + below(c, 4);
    int by = chance(c, 0.55) ? -distance(c) : distance(c);
    if (from + count > c->last || from + by < 0) return false;
    by = PL_MIN(by, c->last - from - count);
    bool differs = false;
    for (int s = PL_MIN(from, from + by); s < PL_MAX(from, from + by) + count; s++) {
        differs |= c->plan->steps[s].item != c->plan->steps[from].item;
    }
    if (!differs) return false;
    for (int i = 0; i < count; i++) {
        int place = by < 0 ? from + i : from + count - 1 - i;
        insert(c, place + by, take_out(c, place));
    }
    return true;
}

// Every copy of one building within a stretch, a little sooner or later.
static bool shift_copies(change *c) {
    int from = any_step(c), item = c->plan->steps[from].item;
    if (from == c->last) return false;
    int end = chance(c, 0.5) ? c->last : from + 4 * distance(c);
    end = PL_MIN(end, c->last);
    int by = 1 + distance(c) / 2;
    if (chance(c, 0.5)) {
        for (int s = from; s < end; s++) {
            if (c->plan->steps[s].item == item) insert(c, s - by, take_out(c, s));
        }
    } else {
        for (int s = end - 1; s >= from; s--) {
            if (c->plan->steps[s].item == item) insert(c, s + by, take_out(c, s));
        }
    }
    return true;
}

static bool refocus(change *c) {
    static const float choices[] = {1, 1, 0.95F, 0.85F, 0.7F, 0.5F, 0.25F};
    int from = any_step(c), end = from + (chance(c, 0.2) ? c->last + 1 : 2 * distance(c) - 1);
    end = PL_MIN(end, c->last + 1);
    float focus = choices[below(c, PL_COUNT(choices))];
    for (int s = from; s < end; s++) c->plan->steps[s].focus = focus;
    touch(c, from);
    return true;
}

static bool retime(change *c) {
    int place = chance(c, 0.3) ? c->last : any_step(c);
    idle_step *step = &c->plan->steps[place];
    if (step->item < 0) return false;
    const idle_item *item = &c->economy->game->items.items[step->item];
    bool may_spoil = false;
    IDLE_EACH(cost, item->cost) {
        int r = cost->key.index;
        may_spoil |= c->economy->is_tool[r] || c->economy->game->resources.items[r].decay > 0;
    }
    if (item->seasonal_cost.count && (!may_spoil || chance(c, 0.5)))
        step->thrifty = !step->thrifty;
    else if (may_spoil)
        step->eager = !step->eager;
    else
        return false;
    touch(c, place);
    return true;
}

static bool gather_first(change *c) {
    int place = chance(c, 0.4) ? c->last : any_step(c), r = idle_draw_resource(c, place);
    int item = c->plan->steps[place].item;
    double amount = item < 0 ? 0 : idle_lookup(c->economy->game->items.items[item].cost, r, 0);
    if (amount == 0 || chance(c, 0.3))
        amount = idle_draw_amount(c, r, c->plan->steps[place].tick);
    else if (chance(c, 0.5))
        amount *= 0.5 + 0.7 * pl_random_unit(c->random);
    insert(c, chance(c, 0.8) ? place : place - distance(c), (idle_step){-1, r, amount});
    return true;
}

static bool resize_gathering(change *c) {
    for (int place = any_step(c); place < c->last; place++) {
        if (c->plan->steps[place].item >= 0) continue;
        if (chance(c, 0.4))
            take_out(c, place);
        else
            c->plan->steps[place].amount *= spread(c->random, 0.6, 1.6);
        touch(c, place);
        return true;
    }
    return false;
}

idle_temper idle_random_temper(pl_random *random) {
    static const float focus[] = {1, 0.95F, 0.9F, 0.8F, 0.6F};
    return (idle_temper){true,
                         (float)spread(random, 0.3, 4),
                         (float)spread(random, 0.2, 6),
                         (float)spread(random, 0.08, 1.5),
                         (float)spread(random, 0.02, 0.6),
                         (float)spread(random, 0.5, 2),
                         focus[pl_random_below(random, PL_COUNT(focus))],
                         (float)fmax(0, 0.8 * pl_random_unit(random) - 0.15),
                         pl_random_chance(random, 0.5) ? (uint32_t)pl_random_bits(random) : 0};
}

static bool improvise_the_rest(change *c) {
    int place = any_step(c);
    c->plan->temper = idle_random_temper(c->random);
    c->plan->steps[place] = c->plan->steps[c->last];
    c->plan->steps[place].focus = c->plan->temper.focus;
    c->plan->count = place + 1;
    touch(c, place);
    return true;
}

static bool go_for_the_goal(change *c) {
    int from = any_step(c), end = chance(c, 0.5) ? c->last : from + 2 * distance(c);
    end = PL_MIN(end, c->last);
    for (int s = from; s < end; s++) take_out(c, from);
    return end > from;
}

static bool update_hints(change *c) {
    int from = any_step(c);
    for (int s = 0; s <= c->last; s++) c->plan->steps[s].hint = c->plan->steps[s].tick;
    touch(c, from);
    return true;
}

static bool buy_time(change *c) {
    const idle_economy *economy = c->economy;
    const idle_outcome *outcome = &c->search->current.outcome;
    if (!c->search->player->manner.minds_deadline || economy->purchases.count == 0) return false;
    for (int i = 0, first = below(c, economy->purchases.count); i < economy->purchases.count; i++) {
        int item = economy->purchases.items[(first + i) % economy->purchases.count];
        if (economy->game->items.items[item].effect.add_time == 0) continue;
        int place = first_place_of(c, item);
        if (place < c->last && chance(c, 0.7)) continue;
        if (place < c->last) take_out(c, place);
        int64_t by = outcome->rehearsal.overdue ? outcome->rehearsal.first_tick : outcome->ticks;
        insert(c,
               step_at(c, (int64_t)((double)by * (1 - 0.7 * pl_random_unit(c->random) *
                                                          pl_random_unit(c->random)))),
               (idle_step){item});
        return true;
    }
    return false;
}

static const struct {
    bool (*apply)(change *c); // false if it found nothing to change
    int weight;
    bool is_investment;
} changes[] = {
    {add_purchase, 22, true},
    {drop_purchase, 16, false},
    {replace_purchase, 5, true},
    {move_steps, 24, false},
    {shift_copies, 6, false},
    {refocus, 6, true},
    {retime, 3, true},
    {gather_first, 2, true},
    {resize_gathering, 2, true},
    {idle_add_habit, 5, true},
    {idle_alter_habit, 5, true},
    {idle_alter_caution, 6, true},
    {improvise_the_rest, 2, true},
    {update_hints, 1, true},
    {buy_time, 15, true},
    {go_for_the_goal, 2, false},
};

// What went wrong in the current run is where changes are most likely to help.
static void find_culprit(change *c) {
    const idle_outcome *outcome = &c->search->current.outcome;
    const idle_economy *economy = c->economy;
    if (outcome->end != IDLE_RUN_WON) c->culprit = outcome->block.resource;
    if (outcome->rehearsal.overdue == 0 || chance(c, 0.3)) return;
    c->span = outcome->rehearsal.first_tick;
    for (int g = 0, seen = 0; g < economy->guards.count; g++) {
        if (economy->guards.items[g].rule != outcome->rehearsal.first_rule) continue;
        if (below(c, ++seen) == 0) c->culprit = economy->guards.items[g].resource;
    }
}

idle_difference idle_mutate(idle_search *search) {
    idle_plan *plan = &search->trial;
    change c = {search,
                search->economy,
                plan,
                &search->random,
                plan->count,
                INT64_MAX,
                plan->count - 1,
                search->current.outcome.ticks,
                -1};
    find_culprit(&c);
    int total = 0;
    bool is_investment = false;
    for (int i = 0; i < PL_COUNT(changes); i++) total += changes[i].weight;
    for (int tries = 0; tries < 50; tries++) {
        int pick = below(&c, total), kind = 0;
        for (; pick >= changes[kind].weight; kind++) pick -= changes[kind].weight;
        if (!changes[kind].apply(&c)) continue;
        is_investment |= changes[kind].is_investment;
        if (plan->temper.invests || !chance(&c, 0.12)) break;
    }
    int first_step = PL_MIN(c.first_step, c.last) - (chance(&c, 0.3) ? below(&c, 3) : 0);
    if (c.first_tick < INT64_MAX) c.last_step = PL_MAX(c.last_step, step_at(&c, c.first_tick));
    return (idle_difference){first_step, c.last_step, c.first_tick, is_investment};
}
