#include "kits/hatchery/bots/bots.h"

extern const pl_kit pl_hatchery_kit;

static const pl_target targets[] = {
    {"visits", "N",
     "Visits a day with which a keeper reaches 90% of an egg's potential. The default is 2."},
    {"length", "length=30d",
     "Creatures to hatch with which the goal takes about that much game time.", .unit = "d"},
    {0},
};

// Optional settings without which a new thing would be of no use.
static const char *const starting_values[][3] = {
    {"egg", "price", "{ \"coins\": 40 }"},
    {"item", "price", "{ \"coins\": 3 }"},
    {"item", "restores", "{ \"food\": 30 }"},
    {"creature", "look",
     "{ \"body\": \"round\", \"ears\": \"pointed\", \"tail\": \"bushy\", \"mouth\": \"smile\" }"},
    {"special", "over", "100"},
    {"special", "bonus", "{ \"gems\": 1 }"},
};

static const char *add_value(const pl_game *game, pl_arena *arena, const char *kind,
                             const char *key, const char *id) {
    (void)id;
    for (int i = 0; i < PL_COUNT(starting_values); i++) {
        const char *const *row = starting_values[i];
        if (pl_text_is(kind, row[0]) && pl_text_is(key, row[1])) return row[2];
    }
    // A new egg hatches into the newest creature.
    const hatch_content *content = game->content;
    if (!content || !pl_text_is(kind, "egg") || !pl_text_is(key, "hatches")) return NULL;
    const char *newest = content->species.items[content->species.count - 1].id;
    return pl_format(arena, "[{ \"creature\": %s }]", pl_json_quote(arena, newest));
}

static pl_opening shelf(pl_arena *arena, const char *id) {
    return (pl_opening){.input = pl_format(arena, "@set shelf %s\n@set tab shop", id)};
}

static pl_opening opening(const pl_game *game, pl_arena *arena, const pl_json *owner) {
    const hatch_content *content = game->content;
    for (int i = 0; i < content->goods.count; i++) {
        const hatch_good *good = &content->goods.items[i];
        if (good->price.count == 0) continue;
        if (good->egg && good->egg->json == owner) return shelf(arena, "egg");
        if (good->item && good->item->json == owner)
            return shelf(arena, hatch_item_type_names[good->item->type]);
    }
    for (int i = 0; i < content->species.count; i++) {
        if (content->species.items[i].json == owner) return (pl_opening){.input = "@set tab album"};
    }
    for (int i = 0; i < content->competitions.count; i++) {
        if (content->competitions.items[i].json == owner)
            return (pl_opening){.input = "@set tab contests"};
    }
    return (pl_opening){0};
}

const pl_kit_tools pl_hatchery_tools = {
    .kit = &pl_hatchery_kit,
    .bots = hatch_bots,
    .targets = targets,
    .playtest = hatch_playtest,
    .tune = hatch_tune,
    .confirm = hatch_confirm,
    .add_value = add_value,
    .opening = opening,
    .vocabulary = &hatch_vocabulary,
    .phrase_help = hatch_phrase_help,
};
