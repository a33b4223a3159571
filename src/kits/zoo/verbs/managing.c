// Building, buying and looking after goos.
#include "kits/zoo/verbs/verbs.h"

static const char *carry_out(zoo_state *zoo, const zoo_plan *plan) {
    ZOO_TRY(zoo_why_not_build(zoo, plan, zoo->turn->arena));
    zoo_build_plan(zoo, plan);
    return NULL;
}

static const char *arg_block(zoo_state *zoo, const pl_command *command, int *block) {
    return zoo_arg_thing(zoo, command->args[0], ZOO_THINGS(zoo->content->blocks), "block", block);
}

const char *zoo_do_place(zoo_state *zoo, const pl_command *command) {
    int block;
    zoo_cell cell;
    zoo_plan plan;
    ZOO_TRY(arg_block(zoo, command, &block));
    ZOO_TRY(zoo_arg_cell(zoo, command, 1, ZOO_REACH, &cell));
    zoo_plan_block(zoo, &plan, block, cell);
    return carry_out(zoo, &plan);
}

const char *zoo_do_build(zoo_state *zoo, const pl_command *command) {
    int block;
    zoo_cell cell;
    zoo_plan plan;
    ZOO_TRY(arg_block(zoo, command, &block));
    ZOO_TRY(zoo_arg_cell(zoo, command, 1, ZOO_BLUEPRINT_REACH, &cell));
    int role = zoo->content->blocks.items[block].role;
    if (role == ZOO_PEN) {
        int64_t inside = ZOO_USUAL_PEN;
        ZOO_TRY(pl_arg_int(command, 4, 1, ZOO_WIDEST_PEN, &inside, zoo->turn));
        zoo_plan_pen(zoo, &plan, block, cell, (int)inside);
    } else if (role == ZOO_ENTRANCE || role == ZOO_EXIT) {
        const char *axis = command->args[4] ? command->args[4] : "x";
        if (!pl_text_is(axis, "x") && !pl_text_is(axis, "z")) return "A gate runs along x or z.";
        zoo_plan_gate(zoo, &plan, block, cell, pl_text_is(axis, "x"));
    } else {
        return "Only pens and gates are built whole. Use \"place\" for other blocks.";
    }
    return carry_out(zoo, &plan);
}

const char *zoo_do_upgrade(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    zoo_plan plan;
    ZOO_TRY(zoo_arg_cell(zoo, command, 0, ZOO_REACH, &cell));
    const zoo_block *block = zoo_block_at(&zoo->world, cell);
    if (!block || block->role != ZOO_PEN) return "There is no pen block there.";
    if (block->upgrades_to < 0) return pl_refuse(zoo->turn, "%s has no higher tier.", block->name);
    zoo_plan_upgrade(zoo, &plan, cell);
    return carry_out(zoo, &plan);
}

const char *zoo_do_dig(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    ZOO_TRY(zoo_arg_cell(zoo, command, 0, ZOO_REACH, &cell));
    if (!zoo_block_at(&zoo->world, cell)) return "There is nothing there to dig.";
    zoo_dig(zoo, cell);
    return NULL;
}

const char *zoo_do_switch(zoo_state *zoo, const pl_command *command) {
    bool on;
    zoo_cell cell;
    const zoo_portal *only = NULL;
    ZOO_TRY(zoo_arg_switch(command->args[0], &on));
    if (command->count > 1) {
        ZOO_TRY(zoo_arg_cell(zoo, command, 1, 0, &cell));
        only = zoo_portal_at(zoo, cell);
        if (!only || only->role != ZOO_ENTRANCE) return "There is no entrance there.";
    }
    int found = 0;
    for (int i = 0; i < zoo->portals.count; i++) {
        zoo_portal *portal = &zoo->portals.items[i];
        if (portal->role != ZOO_ENTRANCE || (only && portal != only)) continue;
        portal->on = on;
        found++;
    }
    return found ? NULL : "You have no entrance.";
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
    if (!food->price)
        return pl_refuse(zoo->turn, "%s is not sold. Find it in the wild.", food->name);
    if (zoo->foods[index] + count > ZOO_MAX_FOOD) return "Your bag has no room for that many.";
    ZOO_TRY(zoo_why_not_afford(zoo, food->price * count, zoo->turn->arena));
    zoo_book(zoo, ZOO_FOOD, -food->price * count);
    zoo->foods[index] += (int)count;
    return NULL;
}

const char *zoo_do_buy(zoo_state *zoo, const pl_command *command) {
    int index = zoo_find(ZOO_THINGS(zoo->content->foods), command->args[0]);
    if (index >= 0) {
        ZOO_TRY(buy_food(zoo, command, index));
    } else {
        ZOO_TRY(zoo_arg_thing(zoo, command->args[0], ZOO_THINGS(zoo->content->gear), "gear or food",
                              &index));
        ZOO_TRY(zoo_why_not_buy(zoo, index, zoo->turn->arena));
        zoo_book(zoo, ZOO_GEAR, -zoo->content->gear.items[index].price);
        zoo->gear |= ZOO_BIT(index);
        zoo_fit_gear(zoo);
    }
    zoo_cue(zoo, ZOO_CUE_BOUGHT, zoo->keeper.body.at, NULL);
    return NULL;
}

const char *zoo_do_sell(zoo_state *zoo, const pl_command *command) {
    zoo_goo *goo;
    ZOO_TRY(zoo_arg_goo(zoo, command->args[0], ZOO_CARRIED, NULL, &goo));
    zoo_book(zoo, ZOO_SALES, zoo_sale_price(zoo, goo));
    for (zoo->goos.count--; goo < zoo->goos.items + zoo->goos.count; goo++) goo[0] = goo[1];
    zoo_cue(zoo, ZOO_CUE_BOUGHT, zoo->keeper.body.at, NULL);
    return NULL;
}

static const char *feed(zoo_state *zoo, zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(zoo, goo);
    int food = zoo_food_for(zoo, goo);
    ZOO_TRY(zoo_why_not_reach(zoo, goo->body.at, ZOO_REACH, zoo->turn->arena));
    if (!kind->eats.count || goo->fed > 0.95)
        return pl_refuse(zoo->turn, "%s is not hungry.", kind->name);
    if (food < 0) {
        return pl_refuse(zoo->turn, "%s eats %s, and you have none.", kind->name,
                         zoo->content->foods.items[kind->eats.items[0]].name);
    }
    zoo->foods[food]--;
    zoo_eat(zoo, goo, food);
    return NULL;
}

const char *zoo_do_feed(zoo_state *zoo, const pl_command *command) {
    zoo_goo *goo;
    if (command->count) {
        ZOO_TRY(zoo_arg_goo(zoo, command->args[0], ZOO_LOOSE, NULL, &goo));
        return feed(zoo, goo);
    }
    int fed = 0;
    for (goo = zoo->goos.items; goo < zoo->goos.items + zoo->goos.count; goo++) {
        if (goo->kept && goo->where == ZOO_LOOSE && goo->fed < 0.7) fed += !feed(zoo, goo);
    }
    return fed ? NULL : "No goo within reach is hungry for what you have.";
}

const char *zoo_do_pair(zoo_state *zoo, const pl_command *command) {
    zoo_goo *a, *b;
    ZOO_TRY(zoo_arg_goo(zoo, command->args[0], ZOO_LOOSE, NULL, &a));
    ZOO_TRY(zoo_arg_goo(zoo, command->args[1], ZOO_LOOSE, a, &b));
    ZOO_TRY(zoo_why_not_pair(zoo, a, b, zoo->turn->arena));
    ZOO_TRY(zoo_why_not_reach(zoo, b->body.at, ZOO_BLUEPRINT_REACH, zoo->turn->arena));
    a->mate = b->id;
    b->mate = a->id;
    a->breed_left = b->breed_left = zoo_ticks(zoo->content->care.breed_seconds);
    zoo_cue(zoo, ZOO_CUE_PAIRED, b->body.at,
            &zoo->content->goos.items[zoo_child_kind(zoo->content, a->kind, b->kind)]);
    return NULL;
}
