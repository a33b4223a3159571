#include "authoring/authoring.h"
#include "cli/cli.h"
#include "engine/command.h"

#include <stdio.h>
#include <string.h>

// A `new` that was killed may have left all of a game but its game.jsonc.
static bool is_free(pl_arena *arena, const char *path) {
    bool has_game = pl_exists(pl_format(arena, "%s/game.jsonc", path));
    if (!has_game && pl_has_abandoned_write(arena, path)) return true;
    pl_texts names;
    if (pl_list_folder(arena, path, &names)) return !pl_exists(path);
    for (int i = 0; i < names.count; i++) {
        if (names.items[i][0] != '.') return false;
    }
    return true;
}

// "My Game.json" gives "my-game-" and six random digits, as saves are named by the id.
static const char *id_from(pl_arena *arena, const char *path) {
    const char *real = pl_system_real_path(arena, path);
    pl_buf id = {.arena = arena};
    bool has_gap = false;
    for (const char *c = pl_text_lower(arena, pl_path_stem(arena, real ? real : path)); *c; c++) {
        bool is_kept = (*c >= 'a' && *c <= 'z') || (id.size && *c >= '0' && *c <= '9');
        if (is_kept) pl_buf_format(&id, "%s%c", has_gap && id.size ? "-" : "", *c);
        has_gap = !is_kept;
    }
    return pl_format(arena, "%.32s-%s", id.size ? id.data : "my-game",
                     pl_cli_random_text(arena, "0123456789abcdef", 6));
}

static pl_file_range starter_files(pl_arena *arena, const pl_kit *kit) {
    const char *folder =
        pl_format(arena, "games/%s/starter%s", kit->name, kit->single_file ? ".json" : "/");
    pl_file_range assets = pl_host_assets_under(folder);
    pl_file *files = pl_copy(arena, assets.items, (size_t)assets.count * sizeof(pl_file));
    for (int i = 0; i < assets.count && !kit->single_file; i++) files[i].path += strlen(folder);
    return (pl_file_range){files, assets.count};
}

static int new_game(pl_call *call) {
    pl_arena *arena = call->arena;
    const pl_kit_tools *tools = pl_cli_kit(call, call->args.items[0]);
    if (!tools) return PL_EXIT_MISUSE;
    const pl_kit *kit = tools->kit;
    const char *path = call->args.items[1];
    bool names_folder = pl_is_folder(path) || pl_text_ends(path, "/");
    while (strlen(path) > 1 && pl_text_ends(path, "/"))
        path = pl_text_slice(arena, path, strlen(path) - 1);
    const char *id = id_from(arena, path);
    if (kit->single_file && names_folder) path = pl_format(arena, "%s/game.json", path);
    if (!is_free(arena, path))
        return pl_cli_fail(call, "%s is there already, and is left as it is: choose another name",
                           path);

    pl_file_range starter = starter_files(arena, kit);
    bool is_packed = !kit->single_file && pl_path_is_data(path);
    pl_rewrites all = (is_packed ? pl_starter_in_one_file : pl_starter)(arena, kit, starter, id),
                files = {0};
    const char *folder = *all.items->path
                             ? pl_format(arena, "%s/", path)
                             : pl_text_slice(arena, path, (size_t)(pl_path_name(path) - path));
    for (int i = 0; i < all.count; i++) {
        const char *own = *all.items[i].path ? all.items[i].path : pl_path_name(path);
        if (pl_text_starts(own, ".vscode/") && pl_exists(pl_format(arena, "%s%s", folder, own)))
            continue;
        *PL_PUSH(arena, files) = (pl_rewrite){own, all.items[i].bytes};
    }
    const char *fault = pl_write_folder(arena, folder, files);
    if (fault) return pl_cli_fail(call, "%s", fault);
    const char *word = pl_command_quote(arena, path);
    printf("Made %s, a small %s game. Next:\n  playloom play %s\n  playloom playtest %s\n", path,
           kit->name, word, word);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_new_command = {
    "new",
    "KIT PATH",
    "start from a small, commented game that can be won",
    "Its files point to schemas in .playloom/, so that an editor completes and explains them. A "
    "PATH that ends in .json gives any kit's "
    "game as one file. Nothing is overwritten.",
    "playloom new idle orchard.json",
    NULL,
    new_game};
