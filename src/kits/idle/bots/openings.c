#include "kits/idle/bots/openings.h"

#include "kits/idle/bots/variation.h"

enum { MAX_OUTLINE = 60, STORES_DEPTH = 3 };

static void add_step(idle_plan *plan, idle_model *model, idle_target target, bool invests) {
    idle_step step = idle_step_for(target);
    step.invests = invests;
    idle_plan_insert(model->arena, plan, plan->count - 1, step);
}

// Answers are otherwise judged by what they bring at once, which is the same in every plan.
static void draw_answers(idle_plan *plan, const pl_story *story, pl_random *random) {
    for (int e = 0; e < PL_MIN(story->events.count, IDLE_MAX_ANSWERS); e++) {
        int choices = PL_MIN(story->events.items[e].choices.count, UINT8_MAX);
        if (choices > 1) plan->answers[e] = (uint8_t)pl_random_between(random, 1, choices);
    }
}

static int any_maker(const idle_model *model, pl_random *random, int r) {
    pl_ints makers = model->makers[r];
    return makers.items[pl_random_below(random, makers.count)];
}

// Stores what a maker takes for an amount of its product, and before that what that is made from.
static void add_stores(idle_plan *plan, idle_model *model, pl_random *random, int term,
                       double amount, int depth) {
    const idle_process *maker = &model->processes.items[model->process_of[term]];
    const idle_period *period = idle_average_period(model, 0);
    if (period->amount[term] == 0) return;
    for (int t = maker->inputs; t < maker->outputs && plan->count < MAX_OUTLINE; t++) {
        int r = model->resource_of[t];
        double used = fmin(amount / period->amount[term] * period->amount[t], IDLE_MOST);
        if (depth > 1 && model->makers[r].count > 0)
            add_stores(plan, model, random, any_maker(model, random, r), used, depth - 1);
        if (period->decay[r] > 0 && pl_random_chance(random, 0.6)) continue;
        // Coming within a few per cent of where a stock levels off takes several times its amount.
        double stored = used * (period->decay[r] > 0 ? idle_random_size(random, 0.1, 1.5)
                                                     : idle_random_size(random, 3, 30));
        if (model->stores[r].count == 0) stored = fmin(stored, model->game->resources.items[r].cap);
        add_step(plan, model, (idle_target){IDLE_HOLD, r, stored}, false);
    }
}

// A stock that melts as fast as it is made can still be reached in a burst, in which its makers
// work from stores and the hands have nothing else to do.
static void add_burst(idle_plan *plan, idle_model *model, pl_random *random,
                      const pl_amount *part) {
    int term = any_maker(model, random, part->key.index);
    const idle_process *maker = &model->processes.items[model->process_of[term]];
    int item = maker->is_unattended && !maker->is_automatic ? maker->item : maker->vehicle;
    const idle_period *period = idle_average_period(model, model->seasons - 1);
    if (period->amount[term] == 0) return;
    // So many makers just keep up with the melting.
    double copies =
        period->decay[part->key.index] * part->value * fmax(1, maker->takes) / period->amount[term];
    bool is_lean = pl_random_chance(random, 0.5);
    if (!is_lean) copies *= idle_random_size(random, 1, 6);
    // The stores would melt while the goal was being unlocked.
    add_step(plan, model, (idle_target){IDLE_UNLOCK, model->game->goal.upgrade}, !is_lean);
    add_step(plan, model, (idle_target){IDLE_ENABLE, maker->item}, !is_lean);
    for (int c = 0; item >= 0 && c < copies && plan->count < MAX_OUTLINE; c++)
        add_step(plan, model, (idle_target){IDLE_BUY, item}, false);
    add_stores(plan, model, random, term, part->value, STORES_DEPTH);
    plan->steps[plan->count - 1].invests = false;
    plan->steps[plan->count - 1].starves = is_lean;
}

void idle_outline_plan(idle_plan *plan, idle_model *model, pl_random *random) {
    const idle_game *game = model->game;
    pl_amounts price = game->items.items[game->goal.upgrade].cost;
    const idle_period *whole = idle_average_period(model, 0),
                      *last = idle_average_period(model, model->seasons - 1);
    draw_answers(plan, &game->story, random);
    // A reset loses the stocks, so the first comes early.
    if (game->prestige.json && pl_random_chance(random, 0.8)) {
        idle_target reset = {IDLE_RESET, 0, floor(idle_random_size(random, 1, 12))};
        add_step(plan, model, reset, pl_random_chance(random, 0.5));
    }
    // What the last season does not make is laid in first, with some to lose on the way.
    IDLE_EACH(part, price) {
        int r = part->key.index;
        if (idle_is_made_in(model, last, r) || !idle_is_made_in(model, whole, r)) continue;
        bool shrinks = whole->decay[r] + whole->drain[r] > 0;
        double amount = part->value * (shrinks ? idle_random_size(random, 1.2, 10) : 1);
        add_step(plan, model, (idle_target){IDLE_HOLD, r, amount}, pl_random_chance(random, 0.7));
    }
    IDLE_EACH(part, price) {
        int r = part->key.index;
        if (last->decay[r] > 0 && idle_is_made_in(model, last, r) && pl_random_chance(random, 0.7))
            add_burst(plan, model, random, part);
    }
}
