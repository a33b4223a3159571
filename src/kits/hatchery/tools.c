#include "kits/hatchery/bots/bots.h"

extern const pl_kit pl_hatchery_kit;

static const pl_target targets[] = {
    {"visits", "N",
     "Visits a day with which a keeper reaches 90% of an egg's potential. The default is 2."},
    {0},
};

// A new egg hatches into a creature that the game has.
static const char *add_value(const pl_game *game, pl_arena *arena, const char *kind,
                             const char *key, const char *id) {
    (void)id;
    const hatch_content *content = game->content;
    if (!content || !pl_text_is(kind, "egg") || !pl_text_is(key, "hatches")) return NULL;
    pl_writer id_text = {.buf = {.arena = arena}};
    pl_write_text(&id_text, NULL, content->species.items[content->species.count - 1].id);
    return pl_format(arena, "[{ \"creature\": %s }]", pl_buf_string(&id_text.buf));
}

const pl_kit_tools pl_hatchery_tools = {
    .kit = &pl_hatchery_kit,
    .bots = hatch_bots,
    .targets = targets,
    .playtest = hatch_playtest,
    .tune = hatch_tune,
    .confirm = hatch_confirm,
    .add_value = add_value,
};
