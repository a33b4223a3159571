// Games from disk.
#include "base/hash.h"
#include "content/picture.h"
#include "host/host.h"

#include <string.h>

enum { DEEPEST_FOLDER = 32 };

typedef struct walk walk;
struct walk {
    pl_arena *arena;
    const char *root;
    bool (*visit)(walk *w, const char *path, const char *full, pl_disk_entry entry);
    const char *failure;
    const char *real_root;
    pl_files files;
    pl_problems problems;
    uint64_t fingerprint;
};

// `folder` is "" or ends in "/".
static bool walk_folder(walk *w, const char *folder, int depth) {
    const char *place = pl_format(w->arena, "%s/%s", w->root, folder);
    pl_texts names;
    w->failure = pl_list_folder(w->arena, place, &names);
    bool goes_on = !w->failure;
    for (int i = 0; goes_on && i < names.count; i++) {
        if (pl_path_is_clutter(names.items[i])) continue;
        const char *path = pl_format(w->arena, "%s%s", folder, names.items[i]);
        const char *full = pl_format(w->arena, "%s%s", place, names.items[i]);
        pl_disk_entry entry = pl_system_entry(full, false);
        if (entry.kind != PL_FOLDER_ENTRY) {
            goes_on = w->visit(w, path, full, entry);
        } else if (depth < DEEPEST_FOLDER) {
            goes_on = walk_folder(w, pl_format(w->arena, "%s/", path), depth + 1);
        }
    }
    return goes_on;
}

static bool follow_link(walk *w, const char *path, const char *full, pl_disk_entry *entry) {
    const char *real = pl_system_real_path(w->arena, full);
    *entry = pl_system_entry(full, true);
    if (!real || pl_text_starts(real, w->real_root)) return true;
    pl_error(&w->problems, "path-escapes", pl_at_file(path), "this link leaves the game's folder");
    pl_fix(&w->problems, "put a copy of what it points to in its place");
    return false;
}

static bool add_file(walk *w, const char *path, const char *full, pl_disk_entry entry) {
    if (entry.kind == PL_LINK_ENTRY && !follow_link(w, path, full, &entry)) return false;
    if (entry.kind != PL_FILE_ENTRY) return true;
    // No kit reads other files, such as a page built into the folder; only their names count.
    // A folder with an index.html may be an unpacked site, whose game is in that page.
    pl_bytes bytes = {0};
    bool is_read = pl_path_is_data(path) || pl_media_type(path) || pl_text_ends(path, ".txt") ||
                   pl_text_ends(path, ".md") || pl_text_is(pl_path_name(path), "index.html");
    size_t size = (size_t)PL_MIN(entry.size, SIZE_MAX);
    if (!pl_files_admit(&w->files, path, size, &w->problems)) return false;
    if (is_read) w->failure = pl_read_file(w->arena, full, PL_MAX_GAME_BYTES, &bytes);
    if (w->failure || !pl_files_add(&w->files, path, bytes, &w->problems)) return false;
    if (!is_read) w->files.total_bytes += size;
    return true;
}

// Windows and macOS find a file by its name in any letter case.
static bool is_header(const char *name) {
    return pl_text_is_any_case(name, "game.jsonc") || pl_text_is_any_case(name, "edition.jsonc");
}

static bool has_header(pl_arena *arena, const char *folder) {
    return pl_exists(pl_format(arena, "%sgame.jsonc", folder)) ||
           pl_exists(pl_format(arena, "%sedition.jsonc", folder));
}

const char *pl_host_game_root(pl_arena *arena, const char *path) {
    if (!pl_path_is_data(path) || !pl_exists(path)) return path;
    for (const char *part = path; part; part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL) {
        const char *folder =
            part == path ? "./" : pl_text_slice(arena, path, (size_t)(part - path));
        bool is_content = pl_text_starts(pl_text_lower(arena, part), "content/");
        if (is_content && has_header(arena, folder)) return folder;
        if (is_header(part) && pl_is_folder(pl_format(arena, "%scontent", folder))) return folder;
    }
    return path;
}

pl_game *pl_host_open(pl_arena *arena, const char *path, const pl_load_options *options,
                      const char **failure) {
    path = pl_host_game_root(arena, path);
    bool is_folder = !pl_text_is(path, "-") && pl_is_folder(path);
    const char *real = is_folder ? pl_system_real_path(arena, path) : NULL;
    if (!real) {
        pl_bytes bytes;
        *failure = pl_read_file(arena, path, PL_MAX_GAME_BYTES, &bytes);
        if (*failure) return NULL;
        const char *name =
            pl_text_is(path, "-") ? "stdin" : pl_text_copy(arena, pl_path_name(path));
        return pl_host_open_bytes(arena, name, bytes, options);
    }
    walk w = {arena, path, add_file, .real_root = pl_format(arena, "%s/", real)};
    w.files = (pl_files){arena, pl_path_name(real)};
    w.problems = (pl_problems){.arena = arena};
    walk_folder(&w, "", 0);
    *failure = w.failure;
    if (w.failure) return NULL;
    pl_files_finish(&w.files);
    return pl_game_load(arena, &w.files, &w.problems, options);
}

const char *pl_host_disk_path(pl_arena *arena, const char *path, const pl_game *game,
                              const char *file) {
    path = pl_host_game_root(arena, path);
    if (pl_text_is(path, "-") || game->is_from_page) return NULL;
    if (!pl_is_folder(path)) return game->given.single ? path : NULL;
    const char *wrapper = game->given.wrapper ? game->given.wrapper : "";
    if (pl_text_is(path, ".")) return pl_format(arena, "%s%s", wrapper, file);
    return pl_format(arena, "%s%s%s%s", path, pl_text_ends(path, "/") ? "" : "/", wrapper, file);
}

static bool add_to_fingerprint(walk *w, const char *path, const char *full, pl_disk_entry entry) {
    if (entry.kind == PL_LINK_ENTRY) entry = pl_system_entry(full, true);
    uint64_t facts[] = {entry.size, entry.modified, entry.inode};
    w->fingerprint += pl_hash(facts, sizeof facts, pl_hash_text(path));
    return true;
}

uint64_t pl_host_fingerprint(const char *path) {
    pl_arena arena = {0};
    walk w = {&arena, pl_host_game_root(&arena, path), add_to_fingerprint};
    pl_disk_entry entry = pl_system_entry(w.root, true);
    if (entry.kind == PL_FOLDER_ENTRY) {
        walk_folder(&w, "", 0);
    } else if (entry.kind != PL_NO_ENTRY) {
        add_to_fingerprint(&w, "", w.root, entry);
    }
    pl_arena_free(&arena);
    return w.fingerprint;
}

const char *pl_host_rewrite(pl_arena *arena, const char *path, const pl_game *game,
                            pl_rewrites rewrites) {
    pl_rewrites files = {0};
    for (int i = 0; i < rewrites.count; i++) {
        const char *place = pl_host_disk_path(arena, path, game, rewrites.items[i].path);
        if (!place)
            return "a zip, a built page or standard input cannot be changed: `playloom unpack` "
                   "writes out its files";
        *PL_PUSH(arena, files) = (pl_rewrite){place, rewrites.items[i].bytes};
    }
    return pl_replace_files(arena, files);
}
