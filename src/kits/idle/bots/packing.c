#include "kits/idle/bots/packing.h"

typedef PL_LIST_OF(const pl_condition *) conditions;

static void add_condition(pl_arena *arena, conditions *all, const pl_condition *condition) {
    if (!condition) return;
    *PL_PUSH(arena, *all) = condition;
    for (int i = 0; i < condition->any.count; i++)
        add_condition(arena, all, condition->any.items[i]);
}

// All that a step can have as its target, after NULL. A place in this list stands for the pointer.
static conditions conditions_of(pl_arena *arena, const idle_game *game) {
    conditions all = {0};
    *PL_PUSH(arena, all) = NULL;
    add_condition(arena, &all, &game->prestige.unlock.whole);
    for (int i = 0; i < game->items.count; i++)
        add_condition(arena, &all, &game->items.items[i].unlock.whole);
    for (int i = 0; i < game->story.events.count; i++)
        add_condition(arena, &all, game->story.events.items[i].when);
    for (int i = 0; i < game->story.achievements.count; i++)
        add_condition(arena, &all, game->story.achievements.items[i].when);
    return all;
}

static int place_of(conditions all, const pl_condition *condition) {
    for (int i = 0; i < all.count; i++) {
        if (all.items[i] == condition) return i;
    }
    return 0;
}

void idle_pack_result(pl_buf *out, const idle_game *game, const idle_result *result) {
    const idle_plan *plan = &result->plan;
    pl_buf_add(out, result, sizeof *result);
    pl_buf_add(out, result->moves.items, sizeof(idle_move) * (size_t)result->moves.count);
    pl_buf_add(out, plan->steps, sizeof(idle_step) * (size_t)plan->count);
    conditions all = conditions_of(out->arena, game);
    for (int i = 0; i < plan->count; i++) {
        int place = place_of(all, plan->steps[i].target.condition);
        pl_buf_add(out, &place, sizeof place);
    }
}

idle_result idle_unpack_result(pl_arena *arena, const idle_game *game, pl_bytes *from) {
    idle_result result;
    idle_plan *plan = &result.plan;
    pl_unpack(from, &result, sizeof result);
    result.moves.items = pl_unpack_array(arena, from, sizeof(idle_move), result.moves.count);
    result.moves.capacity = result.moves.count;
    plan->steps = pl_unpack_array(arena, from, sizeof(idle_step), plan->count);
    plan->capacity = plan->count;
    conditions all = conditions_of(arena, game);
    for (int i = 0; i < plan->count; i++) {
        int place;
        pl_unpack(from, &place, sizeof place);
        plan->steps[i].target.condition = all.items[place];
    }
    return result;
}
