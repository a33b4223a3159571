#include "kits/idle/bots/variation.h"

#include "base/maths.h"

double idle_random_size(pl_random *random, double low, double high) {
    return low * pl_pow(high / low, pl_random_unit(random));
}

void idle_vary_settings(idle_plan *plan, const idle_model *model, pl_random *random, double share) {
    idle_greed *greed = &plan->greed;
    const struct {
        float *value;
        double low, high;
        double plain, plain_share; // a value that it has that often
    } settings[] = {{&greed->payback, 0.4, 3},         {&greed->detour, 0.5, 5},
                    {&greed->drive, 0.015, 1.5},       {&greed->breadth, 0.005, 2},
                    {&greed->momentum, 0.03, 3},       {&greed->novelty, 0.02, 1, 0, 0.4},
                    {&greed->hoarding, 1, 8, 0, 0.2},  {&greed->optimism, 0.3, 2, 0, 0.5},
                    {&greed->burst, 0.1, 0.6, 0, 0.4}, {&greed->rivalry, 0.25, 1, 0, 0.15},
                    {&greed->focus, 0.5, 1, 1, 0.6}};
    for (int i = 0; i < PL_COUNT(settings); i++) {
        if (!pl_random_chance(random, share)) continue;
        bool is_plain = pl_random_chance(random, settings[i].plain_share);
        *settings[i].value =
            (float)(is_plain ? settings[i].plain
                             : idle_random_size(random, settings[i].low, settings[i].high));
    }
    if (pl_random_chance(random, share))
        greed->taste = pl_random_chance(random, 0.4) ? 0 : (uint32_t)pl_random_bits(random);
    if (pl_random_chance(random, share))
        greed->reckless_until = (int64_t)(pl_random_unit(random) * (double)model->year_ticks * 0.7);
    if (share < 1) return;
    plan->caution.margin = (float)idle_random_size(random, 1, 20);
    plan->caution.trust = (float)idle_random_size(random, 0.5, 1.1);
}

static void add_reset(idle_plan *plan, idle_model *model, double points) {
    idle_step step = idle_step_for((idle_target){IDLE_RESET, 0, ceil(points)});
    step.invests = true;
    int place = 0;
    while (place < plan->count - 1 && plan->steps[place].target.amount < step.target.amount)
        place++;
    if (idle_same_target(plan->steps[place].target, step.target)) return;
    idle_plan_insert(model->arena, plan, place, step);
}

void idle_plan_resets(idle_plan *plan, idle_model *model, pl_random *random, const idle_plan *like,
                      double points) {
    points = PL_CLAMP(points, 2, 1e100);
    double all = pl_random_chance(random, 0.3) ? idle_random_size(random, 0.5, 2) : 1;
    for (int s = 0; like && s < like->count; s++) {
        if (like->steps[s].target.type != IDLE_RESET || pl_random_chance(random, 0.08)) continue;
        add_reset(plan, model,
                  all * like->steps[s].target.amount *
                      (pl_random_chance(random, 0.35) ? idle_random_size(random, 0.55, 1.8) : 1));
    }
    if (plan->count > 1) {
        if (pl_random_chance(random, 0.3))
            add_reset(plan, model,
                      idle_random_size(random, 0.2 * plan->steps[0].target.amount,
                                       fmax(points, plan->steps[0].target.amount)));
        return;
    }
    double ratio = idle_random_size(random, 1.8, 8),
           total = idle_random_size(random, sqrt(points) / 2, points);
    for (int count = pl_random_between(random, 1, 8); count > 0 && total > 0.5; count--) {
        add_reset(plan, model, total);
        total /= ratio;
    }
}
