#include "engine/game.h"

#include "engine/built_page.h"
#include "engine/detect.h"
#include "engine/partial.h"

#include <math.h>

const char *const pl_status_names[] = {"playing", "won", "lost", NULL};

const char *pl_status_name(pl_status status) {
    return pl_status_names[status];
}

const char *const *pl_sound_names(pl_arena *arena, const pl_kit *kit) {
    pl_texts names = {0};
    for (const pl_cue *cue = kit->cues; cue && cue->name; cue++) *PL_PUSH(arena, names) = cue->name;
    *PL_PUSH(arena, names) = "achievement";
    *PL_PUSH(arena, names) = "event";
    *PL_PUSH(arena, names) = NULL;
    return names.items;
}

const char *pl_say_score(const pl_game *game, pl_arena *arena, double value) {
    pl_words words = pl_words_of(game, arena);
    return game->kit->say_score ? game->kit->say_score(words, value)
                                : pl_say_clock(words, floor(value));
}

static void fill_info(pl_game *game, const pl_json *header) {
    pl_game_info *info = &game->info;
    const char *name = game->files.name ? game->files.name : "game";
    if (game->given.single || pl_text_ends(name, ".zip"))
        name = pl_path_stem(game->files.arena, name);
    game->id_by_name = name;
    if (pl_text_empty(info->id)) info->id = pl_json_text(pl_json_get_any_case(header, "id"), NULL);
    if (pl_text_empty(info->title))
        info->title = pl_json_text(pl_json_get_any_case(header, "title"), NULL);
    game->has_own_id = !pl_text_empty(info->id);
    if (!game->has_own_id) info->id = name;
    if (pl_text_empty(info->title)) info->title = info->id;
}

static void load_content(pl_game *game, const pl_load_options *options) {
    pl_loader loader = {.arena = game->files.arena,
                        .files = &game->files,
                        .problems = &game->problems,
                        .no_media = options->no_media,
                        .quick = options->quick,
                        .pictures = options->pictures,
                        .assets = options->assets};
    pl_loader_begin(&loader);
    if (game->kit->single_file &&
        !pl_file_read(loader.arena, pl_files_main(&game->files), loader.problems))
        return;
    const void *content = game->kit->load(&loader, &game->info);
    game->things = loader.things;
    if (game->kit->cues)
        game->info.recordings =
            pl_load_recordings(&loader, pl_sound_names(loader.arena, game->kit),
                               game->info.tunes ? game->info.tunes : game->kit->tunes);
    if (game->problems.errors == 0) game->content = content;
    if (game->content && !options->quick)
        pl_limits_check(game->kit->limits, content, &game->problems);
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
    pl_files unpacked = *files;
    pl_problems of_page = {.arena = arena};
    unpacked.arena = arena;
    game->is_from_page = pl_built_page_open(&unpacked, &of_page);
    files = &unpacked;
    if (of_page.errors) earlier = &of_page;
    game->given = game->files = *files;
    game->files.arena = arena;
    game->assets = options->assets;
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
    if (game->problems.errors == 0) game->kit = pl_detect_kit(game, options, &header);
    if (game->kit) load_content(game, options);
    pl_explain_partial_game(game);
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
    if (!own.assets) own.assets = game->assets;
    return pl_game_load(arena, &files, NULL, &own);
}

void pl_game_advise_id(pl_game *game) {
    if (!game->content || game->has_own_id || game->info.save_key) return;
    pl_warning(&game->problems, "no-id", pl_at(NULL),
               "the game has no id, so its saves are named after its file or folder: another game "
               "of that name would share them, and renaming it would lose them");
    pl_fix(&game->problems,
           "add an \"id\" that no other game has to game.jsonc; if it has players already, \"id\": "
           "\"%s\" keeps their saves",
           game->info.id);
}
