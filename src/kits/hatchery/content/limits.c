// The hatchery kit's limits.
#include "kits/hatchery/content/steps.h"

double hatch_space_offered(const hatch_content *content) {
    double space = content->settings.yard.space;
    for (int i = 0; i < content->items.count; i++)
        space += content->items.items[i].yard.space * content->items.items[i].most;
    const pl_story *story = &content->story;
    for (int i = 0; i < story->achievements.count; i++) {
        const hatch_effect *effect = story->achievements.items[i].effect;
        if (effect) space += effect->yard.space;
    }
    for (int i = 0; i < story->choices.count; i++) {
        const hatch_effect *effect = story->choices.items[i]->effect;
        if (effect) space += effect->yard.space;
    }
    return space;
}

static double measure_space(const void *any, pl_place *place) {
    const hatch_content *content = any;
    *place = pl_at_field(content->settings.json, "yard");
    for (int i = 0; i < content->items.count; i++) {
        if (content->items.items[i].yard.space)
            *place = pl_at_field(content->items.items[i].json, "yard");
    }
    return hatch_space_offered(content);
}

static double measure_names(const void *any, pl_place *place) {
    const hatch_settings *settings = &((const hatch_content *)any)->settings;
    int longest = 0;
    for (int i = 0; i < settings->names.count; i++)
        longest = PL_MAX(longest, pl_text_width(settings->names.items[i]));
    *place = pl_at_field(settings->json, "names");
    return longest;
}

static double measure_tries(const void *any, pl_place *place) {
    const hatch_content *content = any;
    int tonics = 0;
    for (int i = 0; i < content->items.count; i++) {
        const hatch_item *item = &content->items.items[i];
        tonics += item->price.count && hatch_amount_of(item->restores, HATCH_REST) > 0;
    }
    *place = pl_at(content->settings.json);
    return (double)content->competitions.count * PL_MAX(tonics, 1);
}

const pl_limit hatch_limits[] = {
    {"creatures in the yard", HATCH_MAX_CREATURES, "Further space adds no room.", measure_space,
     "lower \"space\", or the \"most\" of an improvement"},
    {"letters in a name from \"names\"", HATCH_MAX_NAME_LENGTH, "The rest may be cut off.",
     measure_names, "shorten it"},
    {"pairs of a competition and an item that restores rest", HATCH_MAX_LOOP_TRIES,
     "`playtest` does not search later ones for a money loop.", measure_tries,
     "check by hand that buying rest costs more than the prizes that it wins"},
    {"eggs in nests and storage", HATCH_MAX_EGGS, "No more can be nested, and the player is told."},
    {"pieces of unread news", HATCH_MAX_NEWS, "The oldest is dropped."},
    {0},
};
