// From the files to a checked toy_content.
#include "kits/toy/content/content.h"
#include "kits/toy/words/words.h"

const void *toy_load(pl_loader *loader, pl_game_info *info) {
    toy_content *content = PL_NEW(loader->arena, toy_content, 1);
    pl_load_kind(loader, &toy_file_kinds[0], content);
    pl_settings_apply(loader, &content->common, content->json, &toy_vocabulary, info);
    pl_load_kind(loader, &toy_file_kinds[1], &content->jars);
    pl_load_resolve(loader);
    content->things = loader->things;
    for (int i = 0; i < content->jars.count; i++) {
        toy_jar *jar = &content->jars.items[i];
        jar->name = pl_thing_name(loader->arena, jar->name, jar->id);
        jar->picture = pl_load_picture(loader, jar->picture, pl_at_field(jar->json, "picture"));
    }
    return content;
}
