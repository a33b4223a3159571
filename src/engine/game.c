#include "engine/game.h"

#include "content/suggest.h"

#include <string.h>

const char *pl_status_name(pl_status status) {
    return status == PL_WON ? "won" : status == PL_LOST ? "lost" : "playing";
}

static const char *kit_choices(pl_arena *arena, const pl_load_options *options,
                               pl_nearest *nearest) {
    pl_texts names = {0};
    for (const pl_kit *const *kit = options->kits; *kit; kit++) {
        *PL_PUSH(arena, names) = (*kit)->name;
        if (nearest) pl_nearest_offer(nearest, (*kit)->name);
    }
    return pl_choices_text(arena, names.items, names.count);
}

static const pl_kit *named_kit(pl_game *game, const pl_json *name, const pl_load_options *options) {
    pl_nearest nearest = {.word = pl_json_text(name, "")};
    for (const pl_kit *const *kit = options->kits; *kit; kit++) {
        if (pl_text_is_any_case((*kit)->name, nearest.word)) return *kit;
    }
    if (name->type == PL_JSON_BROKEN) return NULL;
    const char *choices = kit_choices(game->problems.arena, options, &nearest);
    pl_error(&game->problems, "unknown-kit", pl_at(name), "there is no kit \"%s\"", nearest.word);
    if (nearest.best) {
        pl_fix(&game->problems, "write \"%s\"", nearest.best);
    } else {
        pl_fix(&game->problems, "write %s", choices);
    }
    return NULL;
}

static const pl_kit *single_file_kit(const pl_load_options *options) {
    const pl_kit *const *kit = options->kits;
    while (*kit && !(*kit)->single_file) kit++;
    return *kit;
}

static const pl_json *member(const pl_json *object, const char *key) {
    const pl_json *value = pl_json_get_any_case(object, key);
    return pl_json_is(value, PL_JSON_NULL) ? NULL : value;
}

// A file inside a JSON file: JSON as it stands, text in a string, or a base64 data: URL.
static bool add_inner_file(pl_game *game, pl_json *content) {
    pl_files *files = &game->files;
    const pl_span *span = &content->span;
    pl_bytes bytes = {span->source->text + span->start, span->end - span->start};
    bool is_text = content->type == PL_JSON_STRING;
    const char *encoded = is_text && pl_text_starts(content->text, "data:")
                              ? strstr(content->text, ";base64,")
                              : NULL;
    if (is_text) bytes = (pl_bytes){content->text, (size_t)content->count};
    if (encoded) bytes = pl_base64_decode(files->arena, encoded + 8, strlen(encoded + 8));
    if (!bytes.data) {
        pl_error(&game->problems, "bad-base64", pl_at(content), "the data of \"%s\" is not base64",
                 content->key);
        pl_fix(&game->problems, "encode the file again, or name a built-in picture in its place");
        return true;
    }
    int before = files->list.count;
    if (!pl_files_add(files, content->key, bytes, &game->problems)) {
        pl_problem *refusal = &game->problems.list.items[game->problems.list.count - 1];
        refusal->place = pl_at_key(content);
        return false;
    }
    if (files->list.count == before) return true;
    files->list.items[before].holder = is_text && !encoded ? content : NULL;
    if (!is_text) files->list.items[before].json = content;
    return true;
}

static bool unpack(pl_game *game, const pl_json *inner) {
    if (inner->type != PL_JSON_OBJECT) {
        if (inner->type == PL_JSON_BROKEN) return false;
        pl_error(&game->problems, "wrong-type", pl_at(inner),
                 "\"files\" must be an object, but is %s", pl_json_type_name(inner));
        pl_fix(&game->problems,
               "write \"files\": { \"game.jsonc\": { … }, … }, with each path as a key");
        return false;
    }
    game->packed_files = inner;
    game->files = (pl_files){.arena = game->files.arena, .name = game->files.name};
    for (int i = 0; i < inner->count; i++) {
        if (inner->items[i].type != PL_JSON_NULL && !add_inner_file(game, &inner->items[i]))
            return false;
    }
    pl_files_finish(&game->files);
    return true;
}

// Narrows a folder to its one data file, if it has just one beside a game.jsonc.
static bool take_only_file(pl_game *game) {
    const pl_file *header = pl_files_find_data(&game->files, "game.jsonc"), *only = NULL;
    for (int i = 0; i < game->files.list.count; i++) {
        const pl_file *file = &game->files.list.items[i];
        if (file == header || !pl_path_is_data(file->path) ||
            pl_text_ends(file->path, ".schema.json"))
            continue;
        if (only) return false;
        only = file;
    }
    if (!only && !header) return false;
    game->files.list.items = (pl_file *)(only ? only : header);
    game->files.list.count = 1;
    game->files.single = true;
    return true;
}

static void report_no_kit(pl_game *game, const pl_load_options *options) {
    pl_problems *problems = &game->problems;
    if (pl_files_find(&game->files, "word/document.xml") ||
        pl_files_find(&game->files, "mimetype")) {
        pl_error(problems, "not-plain-text", pl_at(NULL),
                 "this is a Word document, not plain text");
        pl_fix(problems, "copy the game's JSON out of it, and save that as a plain text file");
        return;
    }
    pl_error(problems, "unknown-kit", pl_at(NULL), "%s",
             game->files.list.count ? "nothing here says which kit plays this game"
                                    : "there are no files here");
    pl_fix(problems, "add a game.jsonc whose \"kit\" is %s",
           kit_choices(problems->arena, options, NULL));
}

static const pl_kit *kit_of_layout(const pl_game *game, const pl_load_options *options) {
    for (const pl_kit *const *kit = options->kits; *kit; kit++) {
        if ((*kit)->recognises && (*kit)->recognises(&game->files)) return *kit;
    }
    return NULL;
}

static const pl_kit *kit_of_file(pl_game *game, const pl_load_options *options,
                                 const pl_json **header);

// `*header` is the JSON file that held the folder, or NULL; it becomes the game.jsonc, if any.
static const pl_kit *kit_of_folder(pl_game *game, const pl_load_options *options,
                                   const pl_json **header) {
    const pl_json *outer = *header;
    const pl_file *file = pl_files_find_data(&game->files, "game.jsonc");
    const pl_json *own = file ? pl_file_read(game->files.arena, file, &game->problems) : NULL;
    if (own) *header = own;
    const pl_json *name = member(own, "kit") ? member(own, "kit") : member(outer, "kit");
    const pl_kit *kit = name ? named_kit(game, name, options) : kit_of_layout(game, options);
    if (kit ? !kit->single_file : name || (file && !own)) return kit;
    // A page carries one kit, and no word on which if the word came from a file around the folder.
    if (!kit && options->kits[0] && !options->kits[1] && !options->kits[0]->single_file) {
        return options->kits[0];
    }
    if (take_only_file(game))
        return outer ? single_file_kit(options) : kit_of_file(game, options, header);
    if (!kit) {
        report_no_kit(game, options);
        return NULL;
    }
    pl_error(&game->problems, "wrong-layout", pl_at(name), "a game of the %s kit is one JSON file",
             kit->name);
    pl_fix(&game->problems, "give that file alone");
    return NULL;
}

static const pl_kit *kit_of_file(pl_game *game, const pl_load_options *options,
                                 const pl_json **header) {
    const pl_json *root = pl_file_read(game->files.arena, game->files.list.items, &game->problems);
    if (!root) return NULL;
    const pl_json *name = member(root, "kit"), *inner = member(root, "files");
    if (inner) {
        *header = root;
        return unpack(game, inner) ? kit_of_folder(game, options, header) : NULL;
    }
    const pl_kit *kit = name ? named_kit(game, name, options) : single_file_kit(options);
    if (kit ? kit->single_file : name != NULL) return kit;
    pl_error(&game->problems, "wrong-layout", pl_at(name),
             "this kit's games have several files, and this is one");
    pl_fix(&game->problems,
           "give the whole folder, or put its files in \"files\": { path: content }");
    return NULL;
}

static void fill_info(pl_game *game, const pl_json *header) {
    pl_game_info *info = &game->info;
    const char *name = game->files.name ? game->files.name : "game";
    if (game->given.single || pl_text_ends(name, ".zip"))
        name = pl_path_stem(game->files.arena, name);
    if (pl_text_empty(info->id)) info->id = pl_json_text(member(header, "id"), NULL);
    if (pl_text_empty(info->title)) info->title = pl_json_text(member(header, "title"), NULL);
    game->has_own_id = !pl_text_empty(info->id);
    if (!game->has_own_id) info->id = name;
    if (pl_text_empty(info->title)) info->title = info->id;
}

static void load_content(pl_game *game, const pl_load_options *options) {
    pl_loader loader = {game->files.arena, &game->files,   &game->problems,
                        options->no_media, options->quick, options->pictures};
    pl_loader_begin(&loader);
    if (game->kit->single_file &&
        !pl_file_read(loader.arena, game->files.list.items, loader.problems))
        return;
    const void *content = game->kit->load(&loader, &game->info);
    if (game->problems.errors == 0) game->content = content;
    // What a kit says of content that was cut short at a limit is noise.
    if (game->problems.list.count &&
        pl_text_is(game->problems.list.items[0].code, "too-many-things")) {
        game->problems.list.count = game->problems.errors = 1;
        game->problems.warnings = 0;
    }
}

pl_game *pl_game_load(pl_arena *arena, const pl_files *files, const pl_problems *earlier,
                      const pl_load_options *options) {
    pl_game *game = PL_NEW(arena, pl_game, 1);
    game->given = game->files = *files;
    game->files.arena = arena;
    // Reading notes its result in the table, so the game has its own.
    game->files.list.items =
        pl_copy(arena, files->list.items, (size_t)files->list.count * sizeof(pl_file));
    game->problems = (pl_problems){.arena = arena, .game_name = files->name};
    for (int i = 0; earlier && i < earlier->list.count; i++) {
        *PL_PUSH(arena, game->problems.list) = earlier->list.items[i];
    }
    if (earlier) {
        game->problems.errors = earlier->errors;
        game->problems.warnings = earlier->warnings;
    }
    const pl_json *header = NULL;
    if (game->problems.errors == 0) {
        game->kit = files->single && files->list.count == 1 ? kit_of_file(game, options, &header)
                                                            : kit_of_folder(game, options, &header);
    }
    if (game->kit) load_content(game, options);
    fill_info(game, header);
    pl_problems_sort(&game->problems);
    return game;
}

pl_game *pl_game_rewritten(pl_arena *arena, const pl_game *game, pl_rewrites rewrites,
                           const pl_load_options *options) {
    const pl_files *given = &game->given;
    pl_files files = {arena, given->name, given->single, .wrapper = given->wrapper};
    for (int i = 0; i < given->list.count; i++) *PL_PUSH(arena, files.list) = given->list.items[i];
    for (int i = 0; i < rewrites.count; i++) {
        const pl_file *old = pl_files_find(given, rewrites.items[i].path);
        pl_file *file =
            old ? &files.list.items[old - given->list.items] : PL_PUSH(arena, files.list);
        *file = (pl_file){rewrites.items[i].path, rewrites.items[i].bytes};
    }
    pl_files_sort(&files);
    pl_load_options own = *options;
    const pl_kit *const kits[] = {game->kit, NULL};
    if (!own.kits) own.kits = kits;
    return pl_game_load(arena, &files, NULL, &own);
}
