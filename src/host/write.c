// Writes files so that a full disk or a kill leaves either the old state or the new one.
#include "host/host.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Then the writer's process id, its task id, a number, and ".tmp".
#define TEMPORARY_PREFIX ".playloom-"

static const char *failure(pl_arena *arena, const char *path, const char *cause) {
    return cause ? pl_format(arena, "cannot write %s: %s", path, cause) : NULL;
}

// Folders are named with their final "/" here.
static const char *folder_of(pl_arena *arena, const char *path) {
    size_t size = (size_t)(pl_path_name(path) - path);
    return size ? pl_text_slice(arena, path, size) : "./";
}

// The length of the longest leading part of `path` that is a folder on disk. A shorter part need
// not be one: on Windows, "//server/share/" is a folder and "//server/" is not.
static size_t existing_length(pl_arena *arena, const char *path) {
    size_t length = strlen(path);
    while (length && (path[length - 1] != '/' || !pl_is_folder(pl_text_slice(arena, path, length))))
        length--;
    return length;
}

// NULL, or the cause of a failure.
static const char *make_folders(pl_arena *arena, const char *path) {
    const char *cause = NULL;
    for (const char *slash = path + existing_length(arena, path);
         !cause && (slash = strchr(slash, '/')); slash++)
        cause = pl_system_make_folder(arena, pl_text_slice(arena, path, (size_t)(slash - path)));
    return cause;
}

static bool is_abandoned(const char *name) {
    if (!pl_text_starts(name, TEMPORARY_PREFIX) || !pl_text_ends(name, ".tmp")) return false;
    char *end;
    long long writer = strtoll(name + strlen(TEMPORARY_PREFIX), &end, 10);
    return writer > 0 && writer <= INT_MAX && *end == '-' && pl_system_has_ended((int)writer);
}

static pl_texts names_in(pl_arena *arena, const char *folder) {
    pl_texts names;
    pl_list_folder(arena, folder, &names);
    return names;
}

bool pl_has_abandoned_write(pl_arena *arena, const char *folder) {
    pl_texts names = names_in(arena, folder);
    for (int i = 0; i < names.count; i++) {
        if (is_abandoned(names.items[i])) return true;
    }
    return false;
}

// Only SIGKILL or a power cut can leave a temporary file, and the next write there removes it.
static void sweep(pl_arena *arena, const char *folder) {
    pl_texts names = names_in(arena, folder);
    for (int i = 0; i < names.count; i++) {
        if (is_abandoned(names.items[i]))
            pl_system_remove_tree(pl_format(arena, "%s%s", folder, names.items[i]));
    }
}

static const char *temporary_in(pl_arena *arena, const char *folder, int number) {
    const char *path = pl_format(arena, "%s" TEMPORARY_PREFIX "%d-%d-%d.tmp", folder,
                                 pl_system_process_id(), pl_system_task_id(), number);
    pl_system_remove_tree(path);
    return path;
}

typedef struct {
    const char *path, *temporary;
    size_t existing; // the length of the part of `path` that was on disk
} staged_file;

static void discard(pl_arena *arena, const staged_file *staged) {
    pl_system_remove(staged->temporary);
    char *folder = pl_text_copy(arena, staged->path);
    for (char *slash;
         (slash = strrchr(folder, '/')) && (size_t)(slash - folder) >= staged->existing;) {
        *slash = 0;
        if (pl_system_entry(folder, false).kind == PL_FOLDER_ENTRY) pl_system_remove(folder);
    }
}

const char *pl_replace_files(pl_arena *arena, pl_rewrites files) {
    pl_system_hold_signals(true);
    staged_file *staged = PL_NEW(arena, staged_file, files.count);
    const char *fault = NULL, *swept = NULL;
    int count = 0, settled = 0;
    for (; count < files.count && !fault; count++) {
        const pl_rewrite *file = &files.items[count];
        const char *real = pl_system_real_path(arena, file->path); // a link stays a link
        const char *path = real ? real : file->path, *folder = folder_of(arena, path);
        if (!pl_text_is(folder, swept)) sweep(arena, folder);
        swept = folder;
        staged[count] = (staged_file){.path = path,
                                      .temporary = temporary_in(arena, folder, count),
                                      .existing = existing_length(arena, path)};
        const char *cause = make_folders(arena, path);
        if (!cause) cause = pl_system_stage(arena, path, staged[count].temporary, file->bytes);
        fault = failure(arena, file->path, cause);
    }
    while (settled < count && !fault) {
        const char *cause =
            pl_system_rename(arena, staged[settled].temporary, staged[settled].path);
        fault = failure(arena, files.items[settled].path, cause);
        settled += !fault;
    }
    while (count > settled) discard(arena, &staged[--count]);
    pl_system_hold_signals(false);
    return fault;
}

const char *pl_create_file(pl_arena *arena, const char *path, pl_bytes bytes) {
    pl_entry_kind kind = pl_system_entry(path, true).kind;
    // A device or a pipe must not be renamed over.
    if (kind != PL_NO_ENTRY && kind != PL_FILE_ENTRY)
        return failure(arena, path, pl_system_write(arena, path, bytes));
    return pl_replace_files(arena, (pl_rewrites){&(pl_rewrite){path, bytes}, 1});
}

const char *pl_replace_file(pl_arena *arena, const char *path, pl_bytes bytes) {
    if (pl_is_folder(folder_of(arena, path))) return pl_create_file(arena, path, bytes);
    // This can only fail, and so names the cause.
    return failure(arena, path, pl_system_write(arena, path, bytes));
}

// A folder that is new moves in one step. In one that exists, folders move before files, so that
// the file that makes it a game comes last. `added` lists what was not there before.
static const char *move_into(pl_arena *arena, const char *from, const char *to, pl_texts *added) {
    pl_texts names = names_in(arena, from);
    const char *fault = NULL;
    for (int i = 0; i < names.count * 2 && !fault; i++) {
        const char *name = names.items[i % names.count];
        const char *source = pl_format(arena, "%s/%s", from, name),
                   *target = pl_format(arena, "%s%s", to, name);
        bool is_folder = pl_is_folder(source), is_first_pass = i < names.count;
        if (is_folder != is_first_pass || !pl_exists(source)) continue;
        if (is_folder && pl_is_folder(target)) {
            fault = move_into(arena, source, pl_format(arena, "%s/", target), added);
            continue;
        }
        bool is_new = pl_system_entry(target, false).kind == PL_NO_ENTRY;
        fault = failure(arena, target, pl_system_rename(arena, source, target));
        if (is_new && !fault) *PL_PUSH(arena, *added) = target;
    }
    return fault;
}

const char *pl_write_folder(pl_arena *arena, const char *folder, pl_rewrites files) {
    pl_system_hold_signals(true);
    if (*folder && !pl_text_ends(folder, "/")) folder = pl_format(arena, "%s/", folder);
    size_t existing = existing_length(arena, folder);
    const char *base = existing ? pl_text_slice(arena, folder, existing) : "./";
    sweep(arena, base);
    const char *stage = temporary_in(arena, base, 0), *fault = NULL;
    for (int i = 0; i < files.count && !fault; i++) {
        const pl_rewrite *file = &files.items[i];
        const char *path = pl_format(arena, "%s/%s%s", stage, folder + existing, file->path);
        const char *cause = make_folders(arena, path);
        if (!cause) cause = pl_system_write(arena, path, file->bytes);
        fault = failure(arena, pl_format(arena, "%s%s", folder, file->path), cause);
    }
    pl_texts added = {0};
    if (!fault) fault = move_into(arena, stage, base, &added);
    for (int i = 0; fault && i < added.count; i++) pl_system_remove_tree(added.items[i]);
    pl_system_remove_tree(stage);
    pl_system_hold_signals(false);
    return fault;
}
