#include "content/things.h"

#include "content/loader/state.h"

#include <string.h>

pl_kind_of_thing *pl_things_kind(const pl_things *things, const char *target) {
    size_t size = strcspn(target, "|");
    for (int i = 0; i < things->kinds.count; i++) {
        pl_kind_of_thing *kind = things->kinds.items[i];
        if (strncmp(kind->name, target, size) == 0 && !kind->name[size]) return kind;
    }
    return NULL;
}

const char *pl_next_target(const char *target) {
    const char *bar = strchr(target, '|');
    return bar ? bar + 1 : NULL;
}

static int count_of_first(const pl_things *things, const char *target) {
    const pl_kind_of_thing *kind = pl_things_kind(things, target);
    return kind ? kind->ids.count : 0;
}

int pl_thing_count(const pl_things *things, const char *target) {
    int count = 0;
    for (; target; target = pl_next_target(target)) count += count_of_first(things, target);
    return count;
}

int pl_thing_find(const pl_things *things, const char *target, const char *id) {
    for (int before = 0; target && id; target = pl_next_target(target)) {
        const pl_kind_of_thing *kind = pl_things_kind(things, target);
        if (!kind) continue;
        int found = pl_index_get_any_form(&kind->places, id);
        if (found >= 0) return before + found;
        before += kind->ids.count;
    }
    return -1;
}

const char *pl_thing_id(const pl_things *things, const char *target, int index) {
    for (; target && index >= 0; target = pl_next_target(target)) {
        const pl_kind_of_thing *kind = pl_things_kind(things, target);
        if (kind && index < kind->ids.count) return kind->ids.items[index];
        if (kind) index -= kind->ids.count;
    }
    return NULL;
}

int pl_things_before(const pl_things *things, const char *all, const char *target) {
    size_t size = strcspn(target, "|");
    int before = 0;
    for (; all; all = pl_next_target(all)) {
        if (strcspn(all, "|") == size && strncmp(all, target, size) == 0) break;
        before += count_of_first(things, all);
    }
    return before;
}

const char *pl_thing_name(pl_arena *arena, const char *name, const char *id) {
    if (!pl_text_empty(name) || pl_text_empty(id)) return name;
    char *made = pl_text_copy(arena, id);
    for (char *c = made; *c; c++) {
        if (*c == '-' || *c == '_') *c = ' ';
    }
    if (*made >= 'a' && *made <= 'z') *made -= 'a' - 'A';
    return made;
}
