// The settings that mean the same in every kit. They begin each game.jsonc, or a game of one file.
#pragma once

#include "engine/theme/recordings.h"
#include "engine/theme/theme.h"
#include "engine/words/catalogue.h"

typedef struct {
    const char *kit, *id, *title, *tagline;
    const char *language;
    const pl_json *words, *text;
    pl_theme theme;
    pl_texts authors, credits;
    bool stats;
} pl_settings;

// What the engine knows of a game apart from its kit's content.
typedef struct {
    const char *id, *title; // when left empty, they follow from the folder's name
    const char *tagline;
    const char *picture;  // an asset name, for the gallery and the tab
    const char *save_key; // NULL: the id
    const char *try_key;  // the save of `play --at`; NULL: made from the save key
    const pl_catalogue *catalogue;
    const char *author; // NULL or "" if none is named
    pl_texts credits;   // a line each
    pl_theme theme;
    const char *const *tunes; // in place of the kit's, where the content names them
    pl_recordings recordings;
    bool stats; // on a hub, its milestones are counted
} pl_game_info;

// Their rows, for a struct with the member `pl_settings common`. A kit that asks more of the first
// four writes those itself, and adds PL_OWN_GAME_FIELDS.
// clang-format off
#define PL_GAME_FIELDS(type) \
    {"kit", PL_TEXT, offsetof(type, common.kit), .help = "The kit that plays this game."}, \
    {"id", PL_TEXT, offsetof(type, common.id), \
     .help = "Names the game's saves. Without it, the folder's name does."}, \
    {"title", PL_TEXT, offsetof(type, common.title), .help = "The name that players see."}, \
    {"tagline", PL_TEXT, offsetof(type, common.tagline), .help = "One line under the title."}, \
    PL_OWN_GAME_FIELDS(type)
#define PL_OWN_GAME_FIELDS(type) \
    {"language", PL_TEXT, offsetof(type, common.language), .example = "\"es\"", \
     .editor = PL_EDITOR_LANGUAGE, \
     .help = "The game's language, as a tag such as \"es\" or \"pt-BR\". Spanish, German and " \
             "French are built in."}, \
    {"words", PL_ANY, offsetof(type, common.words), .example = "{}", .editor = PL_EDITOR_WORDS, \
     .help = "The kit's nouns, renamed everywhere: each is [singular, plural], then perhaps its " \
             "article. `playloom words` lists them."}, \
    {"text", PL_ANY, offsetof(type, common.text), .example = "{}", .editor = PL_EDITOR_PHRASES, \
     .help = "Phrases in place of the built-in ones, by the keys that `playloom words` lists."}, \
    PL_THEME_FIELD(offsetof(type, common.theme)), \
    {"author", PL_LIST, offsetof(type, common.authors), .item = &pl_settings_line, \
     .one_or_many = true, .example = "\"Your name\"", \
     .help = "Who made the game. It is shown in the menu, the gallery and link previews."}, \
    {"credits", PL_LIST, offsetof(type, common.credits), .item = &pl_settings_line, \
     .one_or_many = true, .example = "[\"Thanks for playing\"]", \
     .help = "Lines of thanks and attribution, shown in the menu."}, \
    {"stats", PL_BOOL, offsetof(type, common.stats), .example = "true", .is_obscure = true, \
     .help = "Lets a share link count how far players get, for the studio to show you. Nothing " \
             "about a player is kept, and each can refuse."}
// clang-format on
extern const pl_field pl_settings_line;

// A kit's `load` calls this as soon as it has read the settings. `json` is the object that held
// them, or NULL. It fills in `info`, so that the kit can say its default names with the catalogue.
void pl_settings_apply(pl_loader *loader, const pl_settings *settings, const pl_json *json,
                       const pl_vocabulary *vocabulary, pl_game_info *info);
