// A picture for everything. Where the author gave none, the thing's name suggests one.
#pragma once

#include "kits/idle/content/content.h"

typedef struct {
    const char *picture, *words;
} idle_icon_words;
extern const idle_icon_words idle_icon_table[];
extern const char idle_icon_names[]; // further pictures, which only their own names suggest

// Asset names. Only the game's and a season's may be NULL.
typedef struct {
    const char *game;
    const char **resources, **items, **seasons;
} idle_icons;

idle_icons idle_choose_icons(const idle_game *game, pl_arena *arena);
