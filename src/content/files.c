#include "content/files.h"

#include <stdlib.h>
#include <string.h>

const char *pl_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *pl_path_extension(const char *path) {
    const char *name = pl_path_name(path), *point = strrchr(name, '.');
    return point && point != name ? point : name + strlen(name);
}

const char *pl_path_stem(pl_arena *arena, const char *path) {
    const char *name = pl_path_name(path);
    return pl_text_slice(arena, name, (size_t)(pl_path_extension(path) - name));
}

bool pl_path_is_data(const char *path) {
    return pl_text_ends(path, ".json") || pl_text_ends(path, ".jsonc");
}

static bool is_part(const char *part, const char *name) {
    return strcspn(part, "/\\") == strlen(name) && pl_text_starts(part, name);
}

static const char *next_part(const char *part) {
    part += strcspn(part, "/\\");
    return *part ? part + 1 : NULL;
}

bool pl_path_is_clutter(const char *path) {
    static const char *const clutter[] = {"__MACOSX", "Thumbs.db", "desktop.ini", "node_modules"};
    for (const char *part = path; part; part = next_part(part)) {
        if (*part == '.' && !is_part(part, ".") && !is_part(part, "..")) return true;
        for (int i = 0; i < PL_COUNT(clutter); i++) {
            if (is_part(part, clutter[i])) return true;
        }
    }
    return false;
}

static bool leaves_folder(const char *path) {
    if (path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':')) return true;
    for (const char *part = path; part; part = next_part(part)) {
        if (is_part(part, "..")) return true;
    }
    return false;
}

bool pl_files_admit(const pl_files *files, const char *path, size_t size, pl_problems *problems) {
    // A built page holds a whole game, pictures and all.
    bool is_data = files->single ? !pl_text_ends(path, ".html") : pl_path_is_data(path);
    if (!files->single && leaves_folder(path)) {
        pl_error(problems, "path-escapes", pl_at(NULL), "the path \"%s\" leaves the game's folder",
                 path);
        pl_fix(problems, "keep every file inside the folder, and name it from there");
    } else if (size > PL_MAX_FILE_BYTES && is_data) {
        pl_error(problems, "too-large", pl_at_file(pl_text_copy(problems->arena, path)),
                 "this file is over the limit of 16 MiB for a data file");
        pl_fix(problems, "make it smaller; pictures and sounds belong in files of their own");
    } else if (files->list.count >= PL_MAX_FILES) {
        pl_error(problems, "too-many-files", pl_at(NULL),
                 "the game is over the limit of 10,000 files");
        pl_fix(problems, "remove the files that the game does not use");
    } else if (size > PL_MAX_GAME_BYTES - files->total_bytes) {
        pl_error(problems, "too-large", pl_at(NULL),
                 "the game is over the limit of 64 MiB unpacked, at \"%s\"", path);
        pl_fix(problems, "remove files that it does not use, or use smaller pictures and sounds");
    } else {
        return true;
    }
    return false;
}

static const char *normal_path(pl_arena *arena, const char *path) {
    pl_buf out = {.arena = arena};
    for (const char *part = path; part; part = next_part(part)) {
        if (is_part(part, "") || is_part(part, ".")) continue;
        if (out.size) pl_buf_char(&out, '/');
        pl_buf_add(&out, part, strcspn(part, "/\\"));
    }
    return pl_buf_string(&out);
}

bool pl_files_add(pl_files *files, const char *path, pl_bytes bytes, pl_problems *problems) {
    if (!files->single && pl_path_is_clutter(path) && !leaves_folder(path)) return true;
    if (!pl_files_admit(files, path, bytes.size, problems)) return false;
    path = files->single ? pl_text_copy(files->arena, path) : normal_path(files->arena, path);
    *PL_PUSH(files->arena, files->list) = (pl_file){path, bytes.data ? bytes : pl_bytes_of("")};
    files->total_bytes += bytes.size;
    return true;
}

// Compares in ASCII lower case, which is the order that things load in; at most `most` bytes.
static int compare_folded(const char *a, const char *b, size_t most) {
    for (size_t i = 0; i < most; i++) {
        int x = (uint8_t)a[i], y = (uint8_t)b[i];
        x += x >= 'A' && x <= 'Z' ? 32 : 0;
        y += y >= 'A' && y <= 'Z' ? 32 : 0;
        if (x != y || !x) return x - y;
    }
    return 0;
}

static int compare_files(const void *left, const void *right) {
    const char *a = ((const pl_file *)left)->path, *b = ((const pl_file *)right)->path;
    int order = compare_folded(a, b, SIZE_MAX);
    return order ? order : strcmp(a, b);
}

void pl_files_sort(pl_files *files) {
    if (files->list.count == 0) return;
    qsort(files->list.items, (size_t)files->list.count, sizeof(pl_file), compare_files);
    files->folded_paths = (pl_index){0};
    files->spellings = (pl_texts){0};
    for (int i = files->list.count - 1; i >= 0; i--) {
        const char *path = files->list.items[i].path;
        if (pl_text_is_ascii(path)) continue;
        pl_index_set(files->arena, &files->folded_paths, pl_text_fold(files->arena, path),
                     files->spellings.count);
        *PL_PUSH(files->arena, files->spellings) = path;
    }
}

// The length of the folder's name, with its "/", that all files lie in; or 0.
static size_t wrapper_length(const pl_files *files) {
    if (files->single || files->list.count == 0) return 0;
    const char *first = files->list.items[0].path, *slash = strchr(first, '/');
    if (!slash) return 0;
    size_t length = (size_t)(slash - first) + 1;
    bool holds_game = compare_folded(first, "content/", 8) != 0;
    for (int i = 0; i < files->list.count; i++) {
        const char *path = files->list.items[i].path;
        if (strncmp(path, first, length) != 0) return 0;
        holds_game |=
            pl_text_starts(path + length, "content/") || pl_text_starts(path + length, "game.json");
    }
    return holds_game ? length : 0;
}

const char *pl_files_finish(pl_files *files) {
    pl_buf wrapper = {.arena = files->arena};
    for (size_t length; (length = wrapper_length(files)) > 0;) {
        pl_buf_add(&wrapper, files->list.items[0].path, length);
        for (int i = 0; i < files->list.count; i++) files->list.items[i].path += length;
    }
    pl_files_sort(files);
    return files->wrapper = pl_buf_string(&wrapper);
}

// The first file whose first `size` bytes are not before `path`, or with `past` are after it.
static int bound(const pl_files *files, const char *path, size_t size, bool past) {
    int low = 0, high = files->list.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (compare_folded(files->list.items[middle].path, path, size) < (past ? 1 : 0)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static const pl_file *find_by_ascii_case(const pl_files *files, const char *path) {
    int first = bound(files, path, SIZE_MAX, false), end = bound(files, path, SIZE_MAX, true);
    for (int i = first; i < end; i++) {
        if (pl_text_is(files->list.items[i].path, path)) return &files->list.items[i];
    }
    return first < end ? &files->list.items[first] : NULL;
}

const pl_file *pl_files_find(const pl_files *files, const char *path) {
    const pl_file *file = find_by_ascii_case(files, path);
    if (file || files->spellings.count == 0) return file;
    pl_arena scratch = {0};
    int place = pl_index_get(&files->folded_paths, pl_text_fold(&scratch, path));
    pl_arena_free(&scratch);
    return place < 0 ? NULL : find_by_ascii_case(files, files->spellings.items[place]);
}

const pl_file *pl_files_find_data(const pl_files *files, const char *path) {
    const pl_file *file = pl_files_find(files, path);
    char other[256];
    size_t size = strlen(path);
    if (file || !pl_path_is_data(path) || size + 2 > sizeof other) return file;
    memcpy(other, path, size + 1);
    if (pl_text_ends(path, "c")) {
        other[size - 1] = 0;
    } else {
        memcpy(other + size, "c", 2);
    }
    return pl_files_find(files, other);
}

pl_file_range pl_files_under(const pl_files *files, const char *folder) {
    size_t size = strlen(folder);
    int first = bound(files, folder, size, false), end = bound(files, folder, size, true);
    return (pl_file_range){first < end ? files->list.items + first : NULL, end - first};
}

const pl_file *pl_files_main(const pl_files *files) {
    for (int i = 0; !files->single && i < files->list.count; i++) {
        if (pl_path_is_data(files->list.items[i].path)) return &files->list.items[i];
    }
    return files->list.items;
}

pl_json *pl_file_read(pl_arena *arena, const pl_file *file, pl_problems *problems) {
    if (!file->json) {
        pl_json *json = pl_json_read(arena, file->path, file->bytes, problems);
        if (json) ((pl_source *)json->span.source)->holder = file->holder;
        // Kept, so that a file that is asked for twice is read and reported once.
        static const pl_json broken = {PL_JSON_BROKEN};
        ((pl_file *)file)->json = json ? json : pl_copy(arena, &broken, sizeof broken);
    }
    return file->json->type == PL_JSON_BROKEN ? NULL : file->json;
}
