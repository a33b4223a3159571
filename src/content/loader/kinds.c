// Finds and reads the files of one kind.
#include "content/loader/state.h"

#include <string.h>

typedef PL_LIST_OF(char) any_list;

static void report_absent(pl_loader *loader, const pl_file_kind *kind) {
    pl_problems *problems = loader->problems;
    bool is_folder = pl_text_ends(kind->path, "/");
    pl_nearest nearest = {.word = kind->path};
    for (int i = 0; i < loader->files->list.count; i++) {
        const char *path = loader->files->list.items[i].path;
        size_t size = is_folder ? (size_t)(pl_path_name(path) - path) : strlen(path);
        pl_nearest_offer(&nearest, pl_text_slice(problems->arena, path, size));
    }
    pl_error(problems, "missing-file", pl_at_file(kind->path),
             is_folder ? "the game needs at least one file in %s" : "the game needs the file %s",
             kind->path);
    if (nearest.best && nearest.distance <= 2 && !pl_text_is(nearest.best, kind->path)) {
        pl_fix(problems, "rename %s to %s", nearest.best, kind->path);
    } else {
        pl_fix(problems, "create it; \"playloom add %s ID\" writes one", kind->name);
    }
    pl_load_mark_incomplete(loader, kind->root);
}

static bool load_file(pl_loader *loader, const pl_file_kind *kind, const pl_file *file,
                      void *into) {
    pl_json *json =
        loader->state->over_limit ? NULL : pl_file_read(loader->arena, file, loader->problems);
    if (!json) {
        pl_load_mark_incomplete(loader, kind->root);
        return false;
    }
    pl_load_at(loader, kind->root, &(pl_location){.json = json, .placeholder = true}, into);
    return true;
}

static bool is_content(pl_loader *loader, const pl_file_kind *kind, const pl_file *file) {
    const char *name = file->path + strlen(kind->path);
    if (strchr(name, '/') || *name == '.' || *name == '_') return false;
    if (pl_path_is_data(name)) return true;
    bool is_misnamed = pl_text_ends(name, ".json.txt") || pl_text_ends(name, ".jsonc.txt");
    if (loader->quick || pl_text_ends(name, ".md") ||
        (pl_text_ends(name, ".txt") && !is_misnamed)) {
        return false;
    }
    (is_misnamed ? pl_note : pl_warning)(loader->problems, "stray-file", pl_at_file(file->path),
                                         "this file is passed over: it is not .json or .jsonc");
    pl_fix(loader->problems, "rename it to end in .jsonc if it is %s, or else move it out of %s",
           pl_words_article(loader->arena, kind->name), kind->path);
    return false;
}

static bool load_folder(pl_loader *loader, const pl_file_kind *kind, any_list *list) {
    pl_file_range files = pl_files_under(loader->files, kind->path);
    size_t stride = pl_field_size(kind->root);
    *list = (any_list){pl_alloc(loader->arena, stride, (size_t)files.count)};
    bool found = false;
    for (int i = 0; i < files.count; i++) {
        if (!is_content(loader, kind, &files.items[i])) continue;
        found = true;
        list->count +=
            load_file(loader, kind, &files.items[i], list->items + stride * (size_t)list->count);
    }
    return found;
}

static void warn_of_twin(pl_loader *loader, const pl_file *file) {
    pl_arena *arena = loader->arena;
    const char *twin = pl_text_ends(file->path, "c")
                           ? pl_text_slice(arena, file->path, strlen(file->path) - 1)
                           : pl_format(arena, "%sc", file->path);
    if (loader->quick || !pl_files_find(loader->files, twin)) return;
    pl_warning(loader->problems, "stray-file", pl_at_file(twin),
               "this file is passed over, as %s is there too", file->path);
    pl_fix(loader->problems, "keep one of the two");
}

bool pl_load_kind(pl_loader *loader, const pl_file_kind *kind, void *into) {
    bool found;
    if (pl_text_ends(kind->path, "/")) {
        found = load_folder(loader, kind, into);
    } else {
        const pl_file *file = *kind->path ? pl_files_find_data(loader->files, kind->path)
                                          : pl_files_main(loader->files);
        found = file != NULL;
        if (file && *kind->path) warn_of_twin(loader, file);
        if (!file || !load_file(loader, kind, file, into)) {
            pl_load_absent(loader, kind->root, &(pl_location){0}, into);
        }
    }
    if (!found && kind->required) report_absent(loader, kind);
    return found;
}
