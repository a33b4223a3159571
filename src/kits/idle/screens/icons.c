#include "kits/idle/screens/icons.h"

#include <string.h>

// Each suggested picture adds a few kilobytes to the page.
enum { MAX_SUGGESTED = 34 };

typedef struct {
    pl_arena *arena;
    pl_index rows; // word → place in `pictures`
    pl_texts pictures;
    pl_index used;
    int suggested;
} chooser;

// Without a picture, each word is one's name.
static void add_words(chooser *c, const char *words, const char *picture) {
    for (const char *at = words; *at; at += *at == ' ') {
        size_t size = strcspn(at, " ");
        const char *word = pl_text_slice(c->arena, at, size);
        pl_index_set(c->arena, &c->rows, word, c->pictures.count);
        *PL_PUSH(c->arena, c->pictures) = picture ? picture : word;
        at += size;
    }
}

static int row_of_word(const chooser *c, const char *word, size_t size) {
    static const char *const endings[][2] = {{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}};
    for (int i = 0; i < PL_COUNT(endings); i++) {
        size_t cut = strlen(endings[i][0]);
        if (size <= cut || strncmp(word + size - cut, endings[i][0], cut) != 0) continue;
        const char *single = pl_format(c->arena, "%.*s%s", (int)(size - cut), word, endings[i][1]);
        int row = pl_index_get(&c->rows, single);
        if (row >= 0) return row;
    }
    return -1;
}

// The last word that is known, as that is what a name is about: "Crater Mill" is a mill.
static const char *suggest(chooser *c, const char *name) {
    int found = -1;
    for (const char *at = pl_text_lower(c->arena, name ? name : ""); *at;) {
        size_t size = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        int row = size ? row_of_word(c, at, size) : -1;
        if (row >= 0) found = row;
        at += size ? size : 1;
    }
    if (found < 0) return NULL;
    const char *picture = c->pictures.items[found];
    if (pl_index_get(&c->used, picture) < 0) {
        if (c->suggested == MAX_SUGGESTED) return NULL;
        pl_index_set(c->arena, &c->used, picture, c->suggested++);
    }
    return pl_format(c->arena, "builtin:%s", picture);
}

static const char *choose(chooser *c, const char *given, const char *name, const char *id) {
    const char *picture = given ? given : suggest(c, name);
    return picture ? picture : suggest(c, id);
}

// Each resource's has a colour of its own.
static const char *token(pl_arena *arena, int place) {
    int hue = (200 + place * 137) % 360;
    return pl_format(arena,
                     "svg:<svg viewBox='0 0 32 32'><path d='M16 3l12 7v12l-12 7-12-7V10z' "
                     "fill='hsl(%d 62%% 50%%)'/><path d='M16 3l12 7-12 7-12-7z' "
                     "fill='hsl(%d 80%% 74%%)'/><path d='M4 10l12 7v12l-12-7z' "
                     "fill='hsl(%d 70%% 61%%)'/></svg>",
                     hue, hue, hue);
}

// The picture of what an item makes or improves.
static const char *borrow(const idle_icons *icons, const idle_item *item) {
    if (item->effect.production.count) {
        return icons->items[item->effect.production.items[0].key.index];
    }
    const pl_amounts maps[] = {item->gives, item->produces, item->cap_bonus, item->effect.caps};
    for (int i = 0; i < PL_COUNT(maps); i++) {
        if (maps[i].count) return icons->resources[maps[i].items[0].key.index];
    }
    return NULL;
}

idle_icons idle_choose_icons(const idle_game *game, pl_arena *arena) {
    chooser c = {.arena = arena};
    for (const idle_icon_words *row = idle_icon_table; row->picture; row++) {
        add_words(&c, row->words, row->picture);
    }
    add_words(&c, idle_icon_names, NULL);
    pl_index taken = {0};
    idle_icons icons = {
        .game = choose(&c, game->picture, game->common.title, game->common.id),
        .resources = PL_NEW(arena, const char *, game->resources.count),
        .items = PL_NEW(arena, const char *, game->items.count),
        .seasons = PL_NEW(arena, const char *, game->calendar.seasons.count),
    };
    for (int r = 0; r < game->resources.count; r++) {
        const idle_resource *resource = &game->resources.items[r];
        const char *picture = choose(&c, resource->picture, resource->name, resource->id);
        // Prices are read by their pictures, so no two resources are given the same one.
        if (picture && !resource->picture && pl_index_get(&taken, picture) >= 0) picture = NULL;
        if (picture) pl_index_set(arena, &taken, picture, r);
        icons.resources[r] = picture ? picture : token(arena, r);
    }
    for (int s = 0; s < game->calendar.seasons.count; s++) {
        const idle_season *season = &game->calendar.seasons.items[s];
        icons.seasons[s] = choose(&c, season->picture, season->name, season->id);
    }
    for (int i = 0; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        const char *picture = item->picture;
        if (!picture && i == game->goal.upgrade) picture = "builtin:trophy";
        if (!picture && item->kind <= IDLE_CRAFT) picture = borrow(&icons, item);
        if (!picture) picture = choose(&c, NULL, item->name, item->id);
        if (!picture) picture = borrow(&icons, item);
        icons.items[i] = picture ? picture : "builtin:sparkles";
    }
    if (!icons.game && game->resources.count) icons.game = icons.resources[0];
    return icons;
}
