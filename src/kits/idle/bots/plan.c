#include "kits/idle/bots/plan.h"

#include <string.h>

static void *with_room(pl_arena *arena, void *items, int count, int *capacity, int wanted,
                       size_t size) {
    if (items && wanted <= *capacity) return items;
    *capacity = 2 * wanted + 64;
    void *larger = pl_alloc(arena, size, (size_t)*capacity);
    if (items) memcpy(larger, items, size * (size_t)count);
    return larger;
}

idle_plan idle_plan_new(pl_arena *arena, const idle_economy *economy) {
    idle_plan plan = {.cautions = PL_NEW(arena, idle_caution, economy->guards.count),
                      .temper = {true, 1, 1, 0.4F, 0.15F, 0.8F, 0.9F, 0.15F, 0}};
    plan.steps = with_room(arena, NULL, 0, &plan.capacity, 0, sizeof(idle_step));
    for (int g = 0; g < economy->guards.count; g++) {
        // One false part is enough to keep a rule false.
        bool is_first =
            g == 0 || economy->guards.items[g - 1].rule != economy->guards.items[g].rule;
        plan.cautions[g] = (idle_caution){!is_first, 0.6F, 0.6F, 0.9F, 3, 0.3F};
    }
    return plan;
}

void idle_plan_copy(pl_arena *arena, const idle_economy *economy, idle_plan *to,
                    const idle_plan *from) {
    to->steps = with_room(arena, to->steps, 0, &to->capacity, from->count, sizeof(idle_step));
    to->count = from->count;
    to->habit_count = from->habit_count;
    to->temper = from->temper;
    memcpy(to->steps, from->steps, sizeof(idle_step) * (size_t)from->count);
    memcpy(to->habits, from->habits, sizeof(idle_habit) * (size_t)from->habit_count);
    memcpy(to->cautions, from->cautions, sizeof(idle_caution) * (size_t)economy->guards.count);
}

void idle_plan_insert(pl_arena *arena, idle_plan *plan, int place, idle_step step) {
    plan->steps = with_room(arena, plan->steps, plan->count, &plan->capacity, plan->count + 1,
                            sizeof(idle_step));
    memmove(plan->steps + place + 1, plan->steps + place,
            sizeof(idle_step) * (size_t)(plan->count++ - place));
    plan->steps[place] = step;
}

idle_step idle_plan_remove(idle_plan *plan, int place) {
    idle_step step = plan->steps[place];
    memmove(plan->steps + place, plan->steps + place + 1,
            sizeof(idle_step) * (size_t)(--plan->count - place));
    return step;
}

void idle_moves_add(pl_arena *arena, idle_moves *moves, idle_move move) {
    moves->items = with_room(arena, moves->items, moves->count, &moves->capacity, moves->count + 1,
                             sizeof(idle_move));
    moves->items[moves->count++] = move;
}

void idle_moves_splice(pl_arena *arena, idle_moves *to, int kept, const idle_moves *from) {
    to->count = kept + from->count;
    to->items = with_room(arena, to->items, kept, &to->capacity, to->count, sizeof(idle_move));
    if (from->count) memcpy(to->items + kept, from->items, sizeof(idle_move) * (size_t)from->count);
}
