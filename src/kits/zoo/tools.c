// What authors use: the bots, tuning, and values for new files.
#include "kits/zoo/bots/bot.h"
#include "kits/zoo/words/words.h"

extern const pl_kit pl_zoo_kit;

static const char *add_value(const pl_game *game, pl_arena *arena, const char *kind,
                             const char *key, const char *id) {
    (void)id;
    const zoo_content *content = game->content;
    if (!content) return NULL;
    if (pl_text_is(kind, "biome") && pl_text_is(key, "ground")) {
        return pl_json_quote(arena, content->blocks.items[content->world.ground].id);
    }
    if (pl_text_is(kind, "gear") && pl_text_is(key, "to")) {
        return pl_number_text(arena, PL_MIN(content->start.gear[ZOO_TANK] * 2, 999));
    }
    return NULL;
}

const pl_kit_tools pl_zoo_tools = {
    .kit = &pl_zoo_kit,
    .bots = (const pl_bot[]){{"keeper", "Reacts in a fifth of a second, and never dawdles."},
                             {"novice", "Reacts in half a second, and thinks before each task."},
                             {"newcomer",
                              "Does only what the screen's guide says, and so never breeds."},
                             {0}},
    .targets =
        (const pl_target[]){{"length", "length=10m",
                             "Sets the goal's \"earned\" so that the bot wins in about that time."},
                            {"deadline", "deadline[=50%]",
                             "Sets the goal's \"seconds\" so that the bot has that share to spare. "
                             "A bare number from 1 is a factor on its time.",
                             .unit = "x"},
                            {"minutes", .same_as = "length", .unit = "m"},
                            {0}},
    .playtest = zoo_playtest,
    .tune = zoo_tune,
    .confirm = zoo_confirm,
    .add_value = add_value,
    .vocabulary = &zoo_vocabulary,
    .phrase_help = zoo_phrase_help,
};
