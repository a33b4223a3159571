// Finding things in loaded content, and small sums over it.
#include "kits/estate/content/steps.h"

#include <math.h>
#include <string.h>

int estate_find_offer(const estate_building *building, const char *class) {
    for (int i = 0; i < building->offers.count; i++)
        if (pl_text_is(building->offers.items[i].class, class)) return i;
    return -1;
}

int estate_find_upgrade(const estate_content *content, pl_ints list, const char *class) {
    for (int i = 0; i < list.count; i++)
        if (pl_text_is(content->upgrades.items[list.items[i]].class, class)) return i;
    return -1;
}

int estate_find_advert(const estate_content *content, const estate_building *building,
                       const char *name) {
    for (int i = 0; i < building->adverts.count; i++)
        if (pl_text_is(content->adverts.items[building->adverts.items[i]].name, name)) return i;
    return -1;
}

int estate_find_section(const estate_building *building, const char *name) {
    int index = pl_index_get(&building->section_names, name);
    if (index >= 0 && !pl_text_empty(building->sections.items[index].value.alias))
        index = pl_index_get(&building->section_names, building->sections.items[index].value.alias);
    return index >= 0 && building->sections.items[index].value.room.json ? index : -1;
}

double estate_outlay(const estate_content *content, double gold, pl_amounts materials) {
    for (int i = 0; i < materials.count; i++)
        gold +=
            materials.items[i].value * content->materials.items[materials.items[i].key.index].price;
    return gold;
}

double estate_round_figure(double number) {
    double step = 1;
    while (number / step >= 100) step *= 10;
    return round(number / step) * step;
}

bool estate_is_given(const pl_json *object, const char *key) {
    const pl_json *value = pl_json_get(object, key);
    return value && value->type != PL_JSON_NULL;
}

void estate_tidy_list(pl_ints *list) {
    int kept = 0;
    for (int i = 0; i < list->count && kept < ESTATE_MAX_LISTED; i++) {
        bool skip = list->items[i] < 0;
        for (int j = 0; j < kept; j++) skip |= list->items[j] == list->items[i];
        if (!skip) list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

bool estate_mentions(pl_arena *arena, const char *text, const char *const *words) {
    const char *lower = pl_text_lower(arena, text ? text : "");
    for (; *words; words++)
        if (strstr(lower, *words)) return true;
    return false;
}

const estate_building *estate_dearest_building(const estate_content *content) {
    const estate_building *dearest = NULL;
    for (int i = 0; i < content->buildings.count; i++)
        if (!dearest || content->buildings.items[i].price > dearest->price)
            dearest = &content->buildings.items[i];
    return dearest;
}
