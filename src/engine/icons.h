// The `pictures` setting, by which an author replaces a kit's icons.
#pragma once

#include "content/loader.h"
#include "content/rows.h"

typedef struct {
    pl_key key; // its `index` is a place among the row's names
    const char *picture;
} pl_icon;
typedef PL_LIST_OF(pl_icon) pl_icons;

// The row for a `pl_icons` member. `icon_names` ends in NULL.
#define PL_ICONS_ROW(member, icon_names, its_example)                                              \
    PL_ANY_ROW("pictures", PL_MAP, member, "A picture in place of the kit's icon for each.",       \
               .names = (icon_names), .item = PL_ITEM(PL_TEXT, .editor = PL_EDITOR_PICTURE),       \
               .example = (its_example))

// Turns what the author wrote into asset names, and warns of pictures that are not there.
void pl_icons_load(pl_loader *loader, pl_icons icons);
const char *pl_icons_get(pl_icons icons, int index); // NULL if the author gave none
