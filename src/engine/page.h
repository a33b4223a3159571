// A game as one HTML file: its files, its kit's module and style sheet, and the pictures it shows.
#pragma once

#include "engine/assets.h"
#include "engine/game.h"

// All zero: the offline page, which makes no request.
typedef struct {
    const char *at; // begins at this level, on a separate save
    bool sandbox;
    // The page polls this path on its own origin, and reloads when the body is not `version`.
    const char *reload_url, *version;
    const char *problems;    // shown over the game: what pl_problems_print gives
    const char *api;         // "/api/games/ID" on a hub: scores and online play
    const char *save_prefix; // keeps the saves of two games with one id apart
    const char *replay;      // a script to watch. Nothing is saved.
    const char *site;        // the address of the folder with its manifest and icon (engine/site.h)
    const char *site_url;    // the same in full, if it is known, which link previews need
    int64_t board;           // on a hub that counts its play: which set of rules it has
    bool without_comments;   // the game's JSON files go in as bare data
    bool unsaved;            // a preview: storage is left alone
} pl_page_options;

// NULL, or why there is no page. `game` has no errors. Scratch work goes in `out`'s arena.
const char *pl_page_build(const pl_game *game, const pl_assets *assets,
                          const pl_page_options *options, pl_buf *out);

// A page of `options->problems` alone, which reloads as a game's does: for a game that has never
// loaded.
const char *pl_page_build_problems(const pl_assets *assets, const pl_page_options *options,
                                   pl_buf *out);

// The Content-Security-Policy that a page carries, for a server to send as well. `kit` is NULL for
// a page of problems.
const char *pl_page_policy(pl_arena *arena, const pl_kit *kit, const pl_assets *assets,
                           const pl_page_options *options);

// The path among the assets of a "builtin:" or "kit:" picture; NULL for any other.
const char *pl_page_picture_path(pl_arena *arena, const pl_kit *kit, const char *name);
