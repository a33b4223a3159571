// The arguments that several commands share.
#include "kits/zoo/rules/verbs/verbs.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/words/words.h"

const char *zoo_why_not_reach(const zoo_state *zoo, zoo_vec at, double reach) {
    if (zoo->player.down) return ZOO_REFUSE(zoo, SAY_REFUSE_DOWN);
    double distance = zoo_distance(zoo_eye(zoo), at);
    // The reach is to the near side of a block, and `at` is its middle.
    if (distance <= reach + 1.5) return NULL;
    return ZOO_REFUSE(zoo, SAY_REFUSE_TOO_FAR, {"n", .number = round(distance)},
                      {"reach", .number = reach});
}

const char *zoo_arg_cell(zoo_state *zoo, const pl_command *command, int first, double reach,
                         zoo_cell *cell) {
    const pl_voxels *land = &zoo->world.voxels;
    const int sizes[3] = {land->width, land->height, land->depth};
    double at[3] = {0};
    if (command->count < first + 3) return ZOO_REFUSE(zoo, SAY_REFUSE_NEEDS_PLACE);
    for (int i = 0; i < 3; i++) {
        ZOO_TRY(pl_arg_number(command, first + i, 0, sizes[i] - 0.001, &at[i], zoo->turn));
    }
    *cell = zoo_cell_of((zoo_vec){at[0], at[1], at[2]});
    zoo_vec middle = {cell->x + 0.5, cell->y + 0.5, cell->z + 0.5};
    return reach > 0 ? zoo_why_not_reach(zoo, middle, reach) : NULL;
}

const char *zoo_arg_thing(zoo_state *zoo, const pl_command *command, int index, const char *target,
                          int *found) {
    return pl_arg_thing(command, index, zoo->content->things, target, found, zoo->turn);
}

const char *zoo_arg_switch(const zoo_state *zoo, const char *word, bool *on) {
    *on = !word || pl_text_is(word, "on");
    return *on || pl_text_is(word, "off") ? NULL : ZOO_REFUSE(zoo, SAY_REFUSE_ON_OR_OFF);
}

int zoo_goo_kind_named(const zoo_content *content, const char *word) {
    int kind = pl_thing_find(content->things, "goo", word);
    return kind >= 0 ? kind : content->goo_of_colour[zoo_colour_parse(word)];
}

const char *zoo_arg_goo(zoo_state *zoo, const pl_command *command, int index, zoo_location where,
                        const zoo_goo *except, zoo_goo **goo) {
    const char *word = index < 0 ? NULL : command->args[index];
    int64_t id = 0;
    int kind = word ? zoo_goo_kind_named(zoo->content, word) : -1;
    if (word && kind < 0 && !pl_parse_int(word, &id)) {
        return zoo_arg_thing(zoo, command, index, "goo", &kind);
    }
    double nearest = HUGE_VAL;
    *goo = NULL;
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *each = &zoo->goos.items[i];
        if (each->where != (int)where) continue;
        if (kind >= 0 ? each->kind != kind || each == except : word && each->id != id) continue;
        double distance = where == ZOO_LOOSE ? zoo_distance(each->body.at, zoo->player.body.at) : 0;
        if (distance < nearest) *goo = each;
        nearest = PL_MIN(nearest, distance);
    }
    if (*goo) return NULL;
    if (where == ZOO_LOOSE) return ZOO_REFUSE(zoo, SAY_REFUSE_NO_SUCH_GOO);
    return word ? ZOO_REFUSE(zoo, SAY_REFUSE_NOT_CARRIED)
                : ZOO_REFUSE(zoo, SAY_REFUSE_NONE_CARRIED);
}
