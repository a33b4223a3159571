// A game as a small web site: its page, and beside it what lets a phone install the page and open
// it offline. `build -o game.zip` and a hub both serve these.
#pragma once

#include "engine/page.h"

#define PL_SITE_WORKER "service-worker.js"

typedef struct {
    const char *name, *type;
    pl_bytes bytes; // absent if there is no such file
} pl_site_file;

// "manifest.webmanifest", "icon.svg", one of engine/site_icons.h, or "service-worker.js". `page` is
// the page's address, as seen from these. The last needs no game.
pl_site_file pl_site_file_named(pl_arena *arena, const pl_game *game, const pl_assets *assets,
                                const char *name, const char *page);

// Adds all those and "index.html" to `files`. NULL, or why there is no site.
const char *pl_site_build(const pl_game *game, const pl_assets *assets, pl_page_options options,
                          pl_files *files);
