// From a table of files to a checked game: finds the kit and has it load.
#pragma once

#include "content/edit.h"
#include "engine/assets.h"
#include "engine/kit.h"

typedef struct {
    const pl_kit *const *kits; // NULL-terminated
    pl_picture_names pictures;
    bool no_media;
    bool quick;              // see pl_loader
    const pl_assets *assets; // without them, a game is in English
} pl_load_options;

typedef struct {
    const pl_kit *kit;   // NULL if none could be told
    const void *content; // NULL if there is any error
    pl_game_info info;
    const pl_things *things;
    pl_files files;              // a folder that came in one JSON file is unpacked here
    pl_files given;              // the table as it came
    const pl_assets *assets;     // those that it was loaded with
    bool has_own_id;             // its id is written in it, not made from its name
    const pl_json *outer_json;   // of a game that was given as one file
    bool is_from_page;           // `given` was taken out of a built page
    const char *id_by_name;      // the id that it has without one
    const pl_json *packed_files; // "files", in a folder that came in one JSON file
    pl_problems problems;
} pl_game;

static inline pl_words pl_words_of(const pl_game *game, pl_arena *arena) {
    return (pl_words){arena, game->info.catalogue};
}

// `files` is finished. `earlier` holds the problems met while filling it, or is NULL; with an error
// among them nothing is loaded. The game lives in `arena`, and never changes.
pl_game *pl_game_load(pl_arena *arena, const pl_files *files, const pl_problems *earlier,
                      const pl_load_options *options);
// The game as it would be with those files written. `options->kits` may be NULL for its own kit.
pl_game *pl_game_rewritten(pl_arena *arena, const pl_game *game, pl_rewrites rewrites,
                           const pl_load_options *options);
// For a check: warns of a game whose saves would be named after its file or folder.
void pl_game_advise_id(pl_game *game);

const char *pl_say_score(const pl_game *game, pl_arena *arena, double value);

// The members of a state, by its kit's table, inside an open object.
void pl_state_write(const pl_game *game, const void *state, pl_save_purpose purpose,
                    pl_writer *out);
// Fills a state that `start` has made. The save may be damaged, forged or of an earlier version.
void pl_state_restore(const pl_game *game, void *state, pl_restore *restore);
