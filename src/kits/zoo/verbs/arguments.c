#include "content/suggest.h"
#include "kits/zoo/verbs/verbs.h"

const char *zoo_why_not_reach(const zoo_state *zoo, zoo_vec at, double reach, pl_arena *arena) {
    if (zoo->keeper.down) return "You are flat on your back.";
    double distance = zoo_distance(zoo_eye(zoo), at);
    // The reach is to the near side of a block, and `at` is its middle.
    if (distance <= reach + 1.5) return NULL;
    return pl_format(arena, "That is %.0f blocks away, and you reach %.0f.", distance, reach);
}

const char *zoo_arg_cell(zoo_state *zoo, const pl_command *command, int first, double reach,
                         zoo_cell *cell) {
    const pl_voxels *land = &zoo->world.voxels;
    const int sizes[3] = {land->width, land->height, land->depth};
    double at[3] = {0};
    if (command->count < first + 3) return "That needs three numbers: X, Y and Z.";
    for (int i = 0; i < 3; i++) {
        ZOO_TRY(pl_arg_number(command, first + i, 0, sizes[i] - 0.001, &at[i], zoo->turn));
    }
    *cell = zoo_cell_of((zoo_vec){at[0], at[1], at[2]});
    zoo_vec middle = {cell->x + 0.5, cell->y + 0.5, cell->z + 0.5};
    return reach > 0 ? zoo_why_not_reach(zoo, middle, reach, zoo->turn->arena) : NULL;
}

const char *zoo_arg_thing(zoo_state *zoo, const char *word, zoo_things things, const char *what,
                          int *index) {
    *index = zoo_find(things, word);
    if (*index >= 0) return NULL;
    pl_nearest nearest = {.word = word};
    for (int i = 0; i < things.count; i++) pl_nearest_offer(&nearest, zoo_thing_at(things, i)->id);
    const char *shown = pl_text_clip(zoo->turn->arena, word, 40);
    if (!nearest.best) return pl_refuse(zoo->turn, "There is no %s \"%s\".", what, shown);
    return pl_refuse(zoo->turn, "There is no %s \"%s\". Did you mean \"%s\"?", what, shown,
                     nearest.best);
}

const char *zoo_arg_switch(const char *word, bool *on) {
    *on = !word || pl_text_is(word, "on");
    return *on || pl_text_is(word, "off") ? NULL : "Say \"on\" or \"off\".";
}

int zoo_goo_kind_named(const zoo_content *content, const char *word) {
    int kind = zoo_find(ZOO_THINGS(content->goos), word);
    return kind >= 0 ? kind : content->goo_of_colour[zoo_colour_parse(word)];
}

const char *zoo_arg_goo(zoo_state *zoo, const char *word, zoo_whereabouts where,
                        const zoo_goo *except, zoo_goo **goo) {
    int64_t id = 0;
    int kind = word ? zoo_goo_kind_named(zoo->content, word) : -1;
    if (word && kind < 0 && !pl_parse_int(word, &id)) {
        return zoo_arg_thing(zoo, word, ZOO_THINGS(zoo->content->goos), "goo", &kind);
    }
    double nearest = HUGE_VAL;
    *goo = NULL;
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *each = &zoo->goos.items[i];
        if (each->where != (int)where) continue;
        if (kind >= 0 ? each->kind != kind || each == except : word && each->id != id) continue;
        double distance = where == ZOO_LOOSE ? zoo_distance(each->body.at, zoo->keeper.body.at) : 0;
        if (distance < nearest) *goo = each;
        nearest = PL_MIN(nearest, distance);
    }
    if (*goo) return NULL;
    if (where == ZOO_LOOSE) return "There is no such goo about.";
    return word ? "You carry no such goo." : "You carry no goo. Catch one in a slimepod first.";
}
