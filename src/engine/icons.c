#include "engine/icons.h"

void pl_icons_load(pl_loader *loader, pl_icons icons) {
    for (int i = 0; i < icons.count; i++) {
        pl_icon *icon = &icons.items[i];
        icon->picture = pl_load_picture(loader, icon->picture, pl_at(icon->key.json));
    }
}

const char *pl_icons_get(pl_icons icons, int index) {
    for (int i = 0; index >= 0 && i < icons.count; i++)
        if (icons.items[i].key.index == index) return icons.items[i].picture;
    return NULL;
}
