// Games from disk.
#include "base/hash.h"
#include "content/picture.h"
#include "host/host.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 32 };

typedef struct walk walk;
struct walk {
    pl_arena *arena;
    const char *root;
    bool (*visit)(walk *w, const char *path, const char *full, const struct stat *status);
    const char *failure;
    const char *real_root;
    pl_files files;
    pl_problems problems;
    uint64_t fingerprint;
};

// `folder` is "" or ends in "/".
static bool walk_folder(walk *w, const char *folder, int depth) {
    const char *place = pl_format(w->arena, "%s/%s", w->root, folder);
    DIR *entries = opendir(place);
    if (!entries) {
        w->failure = pl_format(w->arena, "cannot read %s: %s", place, strerror(errno));
        return false;
    }
    bool goes_on = true;
    for (struct dirent *entry; goes_on && (entry = readdir(entries));) {
        if (entry->d_name[0] == '.' || pl_path_is_clutter(entry->d_name)) continue;
        const char *path = pl_format(w->arena, "%s%s", folder, entry->d_name);
        const char *full = pl_format(w->arena, "%s%s", place, entry->d_name);
        struct stat status;
        if (lstat(full, &status) != 0) continue;
        if (!S_ISDIR(status.st_mode)) {
            goes_on = w->visit(w, path, full, &status);
        } else if (depth < DEEPEST_FOLDER) {
            goes_on = walk_folder(w, pl_format(w->arena, "%s/", path), depth + 1);
        }
    }
    closedir(entries);
    return goes_on;
}

static bool follow_link(walk *w, const char *path, const char *full, struct stat *status) {
    char real[PATH_MAX];
    if (!realpath(full, real) || stat(real, status) != 0) return true;
    if (pl_text_starts(real, w->real_root)) return true;
    pl_error(&w->problems, "path-escapes", pl_at_file(path), "this link leaves the game's folder");
    pl_fix(&w->problems, "put a copy of what it points to in its place");
    return false;
}

static bool add_file(walk *w, const char *path, const char *full, const struct stat *seen) {
    struct stat status = *seen;
    if (S_ISLNK(status.st_mode) && !follow_link(w, path, full, &status)) return false;
    if (!S_ISREG(status.st_mode)) return true;
    // No kit reads other files, such as a page built into the folder; only their names count.
    pl_bytes bytes = {0};
    bool is_read = pl_path_is_data(path) || pl_media_type(path) || pl_text_ends(path, ".txt") ||
                   pl_text_ends(path, ".md");
    if (!pl_files_admit(&w->files, path, (size_t)status.st_size, &w->problems)) return false;
    if (is_read) w->failure = pl_read_file(w->arena, full, PL_MAX_GAME_BYTES, &bytes);
    if (w->failure || !pl_files_add(&w->files, path, bytes, &w->problems)) return false;
    if (!is_read) w->files.total_bytes += (size_t)status.st_size;
    return true;
}

static bool is_header(const char *name) {
    return pl_text_is(name, "game.jsonc") || pl_text_is(name, "edition.jsonc");
}

static bool has_header(pl_arena *arena, const char *folder) {
    return access(pl_format(arena, "%sgame.jsonc", folder), F_OK) == 0 ||
           access(pl_format(arena, "%sedition.jsonc", folder), F_OK) == 0;
}

const char *pl_host_game_root(pl_arena *arena, const char *path) {
    if (!pl_path_is_data(path) || access(path, F_OK) != 0) return path;
    for (const char *part = path; part; part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL) {
        const char *folder =
            part == path ? "./" : pl_text_slice(arena, path, (size_t)(part - path));
        if (pl_text_starts(part, "content/") && has_header(arena, folder)) return folder;
        if (is_header(part) && pl_is_folder(pl_format(arena, "%scontent", folder))) return folder;
    }
    return path;
}

pl_game *pl_host_open(pl_arena *arena, const char *path, const pl_load_options *options,
                      const char **failure) {
    path = pl_host_game_root(arena, path);
    char real[PATH_MAX];
    if (pl_text_is(path, "-") || !pl_is_folder(path) || !realpath(path, real)) {
        pl_bytes bytes;
        *failure = pl_read_file(arena, path, PL_MAX_GAME_BYTES, &bytes);
        if (*failure) return NULL;
        const char *name =
            pl_text_is(path, "-") ? "stdin" : pl_text_copy(arena, pl_path_name(path));
        return pl_host_open_bytes(arena, name, bytes, options);
    }
    walk w = {arena, path, add_file, .real_root = pl_format(arena, "%s/", real)};
    w.files = (pl_files){arena, pl_text_copy(arena, pl_path_name(real))};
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

static bool add_to_fingerprint(walk *w, const char *path, const char *full,
                               const struct stat *seen) {
    struct stat status = *seen;
    if (S_ISLNK(status.st_mode)) stat(full, &status);
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                       (int64_t)status.st_ino};
    w->fingerprint += pl_hash(facts, sizeof facts, pl_hash_text(path));
    return true;
}

uint64_t pl_host_fingerprint(const char *path) {
    pl_arena arena = {0};
    walk w = {&arena, pl_host_game_root(&arena, path), add_to_fingerprint};
    struct stat status;
    if (pl_is_folder(w.root)) {
        walk_folder(&w, "", 0);
    } else if (stat(w.root, &status) == 0) {
        add_to_fingerprint(&w, "", w.root, &status);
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
