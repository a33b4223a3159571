// Commands for authors and tests.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/verbs/verbs.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/words/words.h"

const char *zoo_do_set(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    int block = -1;
    ZOO_TRY(zoo_arg_cell(zoo, command, 0, 0, &cell));
    if (!pl_text_is(command->args[3], "air")) {
        ZOO_TRY(zoo_arg_thing(zoo, command, 3, "block", &block));
    }
    zoo_set_block(zoo, cell, block);
    return NULL;
}

static const char *arg_kind(zoo_state *zoo, const pl_command *command, int index, int *kind) {
    *kind = zoo_goo_kind_named(zoo->content, command->args[index]);
    return *kind >= 0 ? NULL : zoo_arg_thing(zoo, command, index, "goo", kind);
}

static zoo_cell out_of_the_ground(const zoo_state *zoo, zoo_cell cell) {
    return zoo_solid(&zoo->world, cell) ? zoo_settle(&zoo->world, cell) : cell;
}

const char *zoo_do_spawn(zoo_state *zoo, const pl_command *command) {
    const char *word = command->args[0];
    zoo_cell cell;
    ZOO_TRY(zoo_arg_cell(zoo, command, 1, 0, &cell));
    cell = out_of_the_ground(zoo, cell);
    int critter = pl_thing_find(zoo->content->things, "critter", word), kind;
    if (zoo_goo_kind_named(zoo->content, word) < 0) {
        if (critter >= 0)
            return zoo_add_critter(zoo, critter, zoo_foot_of(cell))
                       ? NULL
                       : ZOO_REFUSE(zoo, SAY_REFUSE_WORLD_FULL);
        if (pl_text_is(word, "visitor") && zoo_inside(&zoo->world, cell)) {
            return zoo_add_visitor(zoo, zoo_settle(&zoo->world, cell))
                       ? NULL
                       : ZOO_REFUSE(zoo, SAY_REFUSE_WORLD_FULL);
        }
    }
    ZOO_TRY(arg_kind(zoo, command, 0, &kind));
    zoo_goo *goo = zoo_add_goo(zoo, kind, zoo_foot_of(cell));
    if (!goo) return ZOO_REFUSE(zoo, SAY_REFUSE_WORLD_FULL);
    goo->pen = zoo_survey(&zoo->world, cell, kind);
    if (goo->pen.closed) zoo_review(zoo);
    return NULL;
}

const char *zoo_do_teleport(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    ZOO_TRY(zoo_arg_cell(zoo, command, 0, 0, &cell));
    cell = out_of_the_ground(zoo, cell);
    zoo->player.body = (zoo_body){zoo_foot_of(cell),
                                  .grounded = zoo_solid(&zoo->world, zoo_beside(cell, 0, -1, 0))};
    return NULL;
}

// A parent is a goo's number, or a kind, which stands for an average one of it.
static const char *arg_parent(zoo_state *zoo, const pl_command *command, int index,
                              zoo_goo *parent) {
    const char *word = command->args[index];
    int64_t id;
    const zoo_goo *living =
        pl_parse_int(word, &id) && id <= INT32_MAX ? zoo_goo_by_id(zoo, (int)PL_MAX(id, 0)) : NULL;
    *parent = living ? *living : (zoo_goo){.genes = {1, 1, 1, 1}};
    if (!living) ZOO_TRY(arg_kind(zoo, command, index, &parent->kind));
    for (int i = 0; !living && i < ZOO_TRAITS; i++) {
        parent->genes[ZOO_FIRST_TRAIT + i] = zoo_kind(zoo, parent)->traits[i].chance;
    }
    zoo_vec ahead = zoo_along(zoo->player.body.at, zoo_direction(zoo->player.yaw, 0), 4);
    parent->body.at = zoo_foot_of(zoo_settle(&zoo->world, zoo_cell_of(ahead)));
    parent->pen = (zoo_pen){.id = -1, .snack.y = -1};
    return NULL;
}

const char *zoo_do_cross(zoo_state *zoo, const pl_command *command) {
    zoo_goo a, b;
    ZOO_TRY(arg_parent(zoo, command, 0, &a));
    ZOO_TRY(arg_parent(zoo, command, 1, &b));
    if (zoo_child_kind(zoo->content, a.kind, b.kind) < 0) return ZOO_REFUSE(zoo, SAY_PAIR_NO_CROSS);
    return zoo_add_child(zoo, &a, &b) ? NULL : ZOO_REFUSE(zoo, SAY_REFUSE_WORLD_FULL);
}

const char *zoo_do_give(zoo_state *zoo, const pl_command *command) {
    int64_t coins = 0;
    int achievement = pl_thing_find(zoo->content->things, "achievement", command->args[0]);
    if (achievement >= 0) {
        if (!zoo->story.achieved[achievement])
            zoo->story.achieved[achievement] = ++zoo->story.achieved_count;
        return NULL;
    }
    ZOO_TRY(pl_arg_int(command, 0, -1000000000, 1000000000, &coins, zoo->turn));
    zoo_transact(zoo, ZOO_REWARDS, coins);
    return NULL;
}
