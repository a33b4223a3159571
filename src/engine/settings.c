#include "engine/settings.h"

const pl_field pl_settings_line = {.type = PL_TEXT};

void pl_settings_apply(pl_loader *loader, const pl_settings *settings, const pl_json *json,
                       const pl_vocabulary *vocabulary, pl_game_info *info) {
    info->id = settings->id;
    info->title = settings->title;
    info->tagline = settings->tagline;
    info->credits = settings->credits;
    info->stats = settings->stats;
    info->theme = settings->theme;
    pl_buf author = {.arena = loader->arena};
    for (int i = 0; i < settings->authors.count; i++) {
        pl_buf_format(&author, "%s%s", i ? ", " : "", settings->authors.items[i]);
    }
    info->author = pl_buf_string(&author);
    info->catalogue = pl_catalogue_load(loader, vocabulary, pl_json_get(json, "language"),
                                        settings->words, settings->text);
}
