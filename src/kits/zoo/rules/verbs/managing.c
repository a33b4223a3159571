// Building, buying and looking after goos.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/verbs/verbs.h"
#include "kits/zoo/words/words.h"

static const char *carry_out(zoo_state *zoo, const zoo_plan *plan) {
    ZOO_TRY(zoo_why_not_build(zoo, plan, zoo->turn->words));
    zoo_build_plan(zoo, plan);
    return NULL;
}

const char *zoo_do_place(zoo_state *zoo, const pl_command *command) {
    int block;
    zoo_cell cell;
    zoo_plan plan;
    ZOO_TRY(zoo_arg_thing(zoo, command, 0, "block", &block));
    ZOO_TRY(zoo_arg_cell(zoo, command, 1, ZOO_REACH, &cell));
    zoo_plan_block(zoo, &plan, block, cell);
    return carry_out(zoo, &plan);
}

const char *zoo_do_build(zoo_state *zoo, const pl_command *command) {
    int block;
    zoo_cell cell;
    zoo_plan plan;
    ZOO_TRY(zoo_arg_thing(zoo, command, 0, "block", &block));
    ZOO_TRY(zoo_arg_cell(zoo, command, 1, ZOO_BLUEPRINT_REACH, &cell));
    int role = zoo->content->blocks.items[block].role;
    if (role == ZOO_PEN) {
        int64_t inside = ZOO_USUAL_PEN;
        ZOO_TRY(pl_arg_int(command, 4, 1, ZOO_WIDEST_PEN, &inside, zoo->turn));
        zoo_plan_pen(zoo, &plan, block, cell, (int)inside);
    } else if (role == ZOO_ENTRANCE || role == ZOO_EXIT) {
        const char *axis = command->args[4] ? command->args[4] : "x";
        if (!pl_text_is(axis, "x") && !pl_text_is(axis, "z"))
            return ZOO_REFUSE(zoo, SAY_BUILD_AXIS);
        zoo_plan_gate(zoo, &plan, block, cell, pl_text_is(axis, "x"));
    } else {
        return ZOO_REFUSE(zoo, SAY_BUILD_NOT_WHOLE);
    }
    return carry_out(zoo, &plan);
}

const char *zoo_do_upgrade(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    zoo_plan plan;
    ZOO_TRY(zoo_arg_cell(zoo, command, 0, ZOO_REACH, &cell));
    const zoo_block *block = zoo_block_at(&zoo->world, cell);
    if (!block || block->role != ZOO_PEN) return ZOO_REFUSE(zoo, SAY_BUILD_NO_FENCE);
    if (block->upgrades_to < 0) return ZOO_REFUSE(zoo, SAY_BUILD_TOP_TIER, {"name", block->name});
    zoo_plan_upgrade(zoo, &plan, cell);
    return carry_out(zoo, &plan);
}

const char *zoo_do_dig(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    ZOO_TRY(zoo_arg_cell(zoo, command, 0, ZOO_REACH, &cell));
    if (!zoo_block_at(&zoo->world, cell)) return ZOO_REFUSE(zoo, SAY_BUILD_NOTHING_TO_DIG);
    zoo_dig(zoo, cell);
    return NULL;
}

const char *zoo_do_switch(zoo_state *zoo, const pl_command *command) {
    bool on;
    zoo_cell cell;
    const zoo_portal *only = NULL;
    ZOO_TRY(zoo_arg_switch(zoo, command->args[0], &on));
    if (command->count > 1) {
        ZOO_TRY(zoo_arg_cell(zoo, command, 1, 0, &cell));
        only = zoo_portal_at(zoo, cell);
        if (!only || only->role != ZOO_ENTRANCE)
            return ZOO_REFUSE(zoo, SAY_REFUSE_NO_ENTRANCE_THERE);
    }
    int found = 0;
    for (int i = 0; i < zoo->portals.count; i++) {
        zoo_portal *portal = &zoo->portals.items[i];
        if (portal->role != ZOO_ENTRANCE || (only && portal != only)) continue;
        portal->on = on;
        found++;
    }
    return found ? NULL : ZOO_REFUSE(zoo, SAY_REFUSE_NO_ENTRANCE);
}

const char *zoo_do_ticket(zoo_state *zoo, const pl_command *command) {
    int64_t price = -1;
    if (!pl_text_is(command->args[0], "fair")) {
        ZOO_TRY(pl_arg_int(command, 0, 0, 1000000000, &price, zoo->turn));
    }
    zoo->ticket = (int)price;
    return NULL;
}

static const char *buy_food(zoo_state *zoo, const pl_command *command, int index) {
    const zoo_food *food = &zoo->content->foods.items[index];
    int64_t count = 1;
    ZOO_TRY(pl_arg_int(command, 1, 1, ZOO_MAX_FOOD, &count, zoo->turn));
    if (!food->price) return ZOO_REFUSE(zoo, SAY_REFUSE_NOT_SOLD, {"name", food->name});
    ZOO_TRY(zoo_why_no_room(zoo, index, count, zoo->turn->words));
    ZOO_TRY(zoo_why_not_afford(zoo, food->price * count, zoo->turn->words));
    zoo_transact(zoo, ZOO_FOOD, -food->price * count);
    zoo->foods[index] += (int)count;
    return NULL;
}

const char *zoo_do_buy(zoo_state *zoo, const pl_command *command) {
    int index, foods = zoo->content->foods.count;
    ZOO_TRY(zoo_arg_thing(zoo, command, 0, "food|gear", &index));
    if (index < foods) {
        ZOO_TRY(buy_food(zoo, command, index));
    } else {
        index -= foods;
        ZOO_TRY(zoo_why_not_buy(zoo, index, zoo->turn->words));
        zoo_transact(zoo, ZOO_GEAR, -zoo->content->gear.items[index].price);
        zoo->gear |= ZOO_BIT(index);
        zoo_fit_gear(zoo);
    }
    zoo_cue(zoo, ZOO_CUE_BOUGHT, zoo->player.body.at, NULL);
    return NULL;
}

const char *zoo_do_sell(zoo_state *zoo, const pl_command *command) {
    zoo_goo *goo;
    ZOO_TRY(zoo_arg_goo(zoo, command, 0, ZOO_CARRIED, NULL, &goo));
    zoo_transact(zoo, ZOO_SALES, zoo_sale_price(zoo, goo));
    for (zoo->goos.count--; goo < zoo->goos.items + zoo->goos.count; goo++) goo[0] = goo[1];
    zoo_cue(zoo, ZOO_CUE_BOUGHT, zoo->player.body.at, NULL);
    return NULL;
}

static const char *feed(zoo_state *zoo, zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(zoo, goo);
    int food = zoo_food_for(zoo, goo);
    ZOO_TRY(zoo_why_not_reach(zoo, goo->body.at, ZOO_REACH));
    if (!kind->eats.count || goo->fed > 0.95)
        return ZOO_REFUSE(zoo, SAY_FEED_FULL, {"name", kind->name});
    if (food < 0) {
        return ZOO_REFUSE(zoo, SAY_FEED_NO_FOOD, {"name", kind->name},
                          {"food", zoo->content->foods.items[kind->eats.items[0]].name});
    }
    zoo->foods[food]--;
    zoo_eat(zoo, goo, food);
    return NULL;
}

const char *zoo_do_feed(zoo_state *zoo, const pl_command *command) {
    zoo_goo *goo;
    if (command->count) {
        ZOO_TRY(zoo_arg_goo(zoo, command, 0, ZOO_LOOSE, NULL, &goo));
        return feed(zoo, goo);
    }
    int fed = 0;
    for (goo = zoo->goos.items; goo < zoo->goos.items + zoo->goos.count; goo++) {
        if (goo->kept && goo->where == ZOO_LOOSE && goo->fed < 0.7) fed += !feed(zoo, goo);
    }
    return fed ? NULL : ZOO_REFUSE(zoo, SAY_FEED_NOBODY);
}

const char *zoo_do_pair(zoo_state *zoo, const pl_command *command) {
    zoo_goo *a, *b;
    ZOO_TRY(zoo_arg_goo(zoo, command, 0, ZOO_LOOSE, NULL, &a));
    ZOO_TRY(zoo_arg_goo(zoo, command, 1, ZOO_LOOSE, a, &b));
    ZOO_TRY(zoo_why_not_pair(zoo, a, b, zoo->turn->words));
    ZOO_TRY(zoo_why_not_reach(zoo, b->body.at, ZOO_BLUEPRINT_REACH));
    a->mate = b->id;
    b->mate = a->id;
    a->breed_left = b->breed_left = zoo_ticks(zoo->content->care.breed_seconds);
    zoo_cue(zoo, ZOO_CUE_PAIRED, b->body.at,
            &zoo->content->goos.items[zoo_child_kind(zoo->content, a->kind, b->kind)]);
    return NULL;
}

const char *zoo_do_choose(zoo_state *zoo, const pl_command *command) {
    return pl_story_command(&zoo->story, zoo, command, zoo->turn);
}
