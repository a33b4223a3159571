#include "engine/settings.h"

void pl_settings_apply(pl_loader *loader, const pl_settings *settings, const pl_json *json,
                       const pl_vocabulary *vocabulary, pl_game_info *info) {
    info->id = settings->id;
    info->title = settings->title;
    info->tagline = settings->tagline;
    info->catalogue = pl_catalogue_load(loader, vocabulary, pl_json_get(json, "language"),
                                        settings->words, settings->text);
}
