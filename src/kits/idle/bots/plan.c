#include "kits/idle/bots/plan.h"

#include <string.h>

static void make_room(pl_arena *arena, idle_plan *plan, int count) {
    if (count <= plan->capacity) return;
    plan->capacity = 2 * count + 16;
    idle_step *steps = PL_NEW(arena, idle_step, plan->capacity);
    if (plan->count) memcpy(steps, plan->steps, sizeof *steps * (size_t)plan->count);
    plan->steps = steps;
}

idle_step idle_step_for(idle_target target) {
    return (idle_step){.target = target, .focus = 1, .lead = 2, .season = -1};
}

void idle_plan_begin(pl_arena *arena, idle_plan *plan, const idle_game *game) {
    *plan = (idle_plan){.steps = plan->steps,
                        .capacity = plan->capacity,
                        .caution = {.margin = 3, .trust = 0.8f, .scale = 1, .until = INT64_MAX},
                        .greed = {.payback = 1,
                                  .detour = 1.5f,
                                  .drive = 0.1f,
                                  .breadth = 0.1f,
                                  .momentum = 0.5f,
                                  .novelty = 0.1f,
                                  .hoarding = 1.5f,
                                  .rivalry = 0.5f,
                                  .focus = 1}};
    idle_step goal = idle_step_for((idle_target){IDLE_BUY, game->goal.upgrade});
    goal.invests = goal.sells = true;
    idle_plan_insert(arena, plan, 0, goal);
}

void idle_plan_copy(pl_arena *arena, idle_plan *to, const idle_plan *from) {
    make_room(arena, to, from->count);
    idle_step *steps = to->steps;
    int capacity = to->capacity;
    if (from->count) memcpy(steps, from->steps, sizeof *steps * (size_t)from->count);
    *to = *from;
    to->steps = steps;
    to->capacity = capacity;
}

void idle_plan_insert(pl_arena *arena, idle_plan *plan, int place, idle_step step) {
    make_room(arena, plan, plan->count + 1);
    memmove(plan->steps + place + 1, plan->steps + place,
            sizeof step * (size_t)(plan->count++ - place));
    plan->steps[place] = step;
}

idle_step idle_plan_remove(idle_plan *plan, int place) {
    idle_step step = plan->steps[place];
    memmove(plan->steps + place, plan->steps + place + 1,
            sizeof step * (size_t)(--plan->count - place));
    return step;
}
