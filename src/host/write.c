// Writes files so that a full disk or a kill leaves either the old state or the new one.
#include "host/host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Then the writer's process id, a number, and ".tmp".
#define TEMPORARY_PREFIX ".playloom-"

static const char *failure(pl_arena *arena, const char *path) {
    return pl_format(arena, "cannot write %s: %s", path, strerror(errno));
}

// A signal to stop waits until the files are settled.
static sigset_t hold_signals(void) {
    sigset_t held, before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

static void release_signals(const sigset_t *before) {
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

// Folders are named with their final "/" here.
static const char *folder_of(pl_arena *arena, const char *path) {
    size_t size = (size_t)(pl_path_name(path) - path);
    return size ? pl_text_slice(arena, path, size) : "./";
}

// The length of the longest leading part of `path` that is a folder on disk.
static size_t existing_length(pl_arena *arena, const char *path) {
    size_t length = 0;
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        if (!pl_is_folder(pl_text_slice(arena, path, (size_t)(slash - path) + 1))) break;
        length = (size_t)(slash - path) + 1;
    }
    return length;
}

static bool make_folders(pl_arena *arena, const char *path) {
    for (const char *slash = path + existing_length(arena, path); (slash = strchr(slash, '/'));
         slash++) {
        if (mkdir(pl_text_slice(arena, path, (size_t)(slash - path)), 0777) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

static void remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static bool is_abandoned(const char *name) {
    if (!pl_text_starts(name, TEMPORARY_PREFIX) || !pl_text_ends(name, ".tmp")) return false;
    char *end;
    long writer = strtol(name + strlen(TEMPORARY_PREFIX), &end, 10);
    return writer > 0 && writer <= INT_MAX && *end == '-' && kill((pid_t)writer, 0) != 0 &&
           errno == ESRCH;
}

static pl_texts names_in(pl_arena *arena, const char *folder) {
    pl_texts names = {0};
    DIR *entries = opendir(folder);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        if (pl_text_is(entry->d_name, ".") || pl_text_is(entry->d_name, "..")) continue;
        *PL_PUSH(arena, names) = pl_text_copy(arena, entry->d_name);
    }
    if (entries) closedir(entries);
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
            remove_tree(pl_format(arena, "%s%s", folder, names.items[i]));
    }
}

static const char *temporary_in(pl_arena *arena, const char *folder, int number) {
    const char *path =
        pl_format(arena, "%s" TEMPORARY_PREFIX "%d-%d.tmp", folder, getpid(), number);
    remove_tree(path);
    return path;
}

static bool write_all(int file, pl_bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t wrote = write(file, bytes.data + done, bytes.size - done);
        if (wrote < 0 && errno != EINTR) return false;
        if (wrote > 0) done += (size_t)wrote;
    }
    return true;
}

// Gives false, with errno kept, if `is_written` is false or closing fails.
static bool finish(int file, bool is_written) {
    int error = errno;
    if (file >= 0 && close(file) != 0 && is_written) return false;
    errno = error;
    return is_written;
}

static const char *write_in_place(pl_arena *arena, const char *path, pl_bytes bytes) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return finish(file, file >= 0 && write_all(file, bytes)) ? NULL : failure(arena, path);
}

// Where the file system allows, the file has no name until it is whole, so a kill leaves nothing.
static bool stage_file(pl_arena *arena, const char *path, const char *temporary, pl_bytes bytes) {
    struct stat status;
    bool existed = stat(path, &status) == 0;
    mode_t mode = existed ? 0600 : 0666;
    int file = pl_is_folder("/proc/self/fd")
                   ? open(folder_of(arena, path), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)
                   : -1;
    bool is_named = file < 0;
    if (is_named) file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return finish(file,
                  file >= 0 && write_all(file, bytes) &&
                      (!existed || fchmod(file, status.st_mode & 07777) == 0) && fsync(file) == 0 &&
                      (is_named || linkat(AT_FDCWD, pl_format(arena, "/proc/self/fd/%d", file),
                                          AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) == 0));
}

typedef struct {
    const char *path, *temporary;
    size_t existing; // the length of the part of `path` that was on disk
} staged_file;

static void discard(pl_arena *arena, const staged_file *staged) {
    unlink(staged->temporary);
    char *folder = pl_text_copy(arena, staged->path);
    for (char *slash;
         (slash = strrchr(folder, '/')) && (size_t)(slash - folder) >= staged->existing;) {
        *slash = 0;
        rmdir(folder);
    }
}

const char *pl_replace_files(pl_arena *arena, pl_rewrites files) {
    sigset_t signals = hold_signals();
    staged_file *staged = PL_NEW(arena, staged_file, files.count);
    const char *fault = NULL, *swept = NULL;
    int count = 0, settled = 0;
    for (; count < files.count && !fault; count++) {
        const char *path = files.items[count].path;
        char real[PATH_MAX];
        if (realpath(path, real)) path = pl_text_copy(arena, real); // a link stays a link
        const char *folder = folder_of(arena, path);
        if (!pl_text_is(folder, swept)) sweep(arena, folder);
        swept = folder;
        staged[count] = (staged_file){.path = path,
                                      .temporary = temporary_in(arena, folder, count),
                                      .existing = existing_length(arena, path)};
        if (!make_folders(arena, path) ||
            !stage_file(arena, path, staged[count].temporary, files.items[count].bytes)) {
            fault = failure(arena, files.items[count].path);
        }
    }
    while (settled < count && !fault) {
        if (rename(staged[settled].temporary, staged[settled].path) == 0) {
            settled++;
        } else {
            fault = failure(arena, files.items[settled].path);
        }
    }
    while (count > settled) discard(arena, &staged[--count]);
    release_signals(&signals);
    return fault;
}

const char *pl_create_file(pl_arena *arena, const char *path, pl_bytes bytes) {
    struct stat status;
    // A device or a pipe must not be renamed over.
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_in_place(arena, path, bytes);
    return pl_replace_files(arena, (pl_rewrites){&(pl_rewrite){path, bytes}, 1});
}

const char *pl_replace_file(pl_arena *arena, const char *path, pl_bytes bytes) {
    return access(folder_of(arena, path), F_OK) == 0 ? pl_create_file(arena, path, bytes)
                                                     : failure(arena, path);
}

// A folder that is new moves in one step. In one that exists, folders move before files, so that
// the file that makes it a game comes last. `added` lists what was not there before.
static const char *move_into(pl_arena *arena, const char *from, const char *to, pl_texts *added) {
    pl_texts names = names_in(arena, from);
    for (int i = 0; i < names.count * 2; i++) {
        const char *name = names.items[i % names.count];
        const char *source = pl_format(arena, "%s/%s", from, name),
                   *target = pl_format(arena, "%s%s", to, name);
        bool is_folder = pl_is_folder(source), is_first_pass = i < names.count;
        if (is_folder != is_first_pass || access(source, F_OK) != 0) continue;
        struct stat status;
        bool is_new = lstat(target, &status) != 0;
        if (is_folder && pl_is_folder(target)) {
            const char *fault = move_into(arena, source, pl_format(arena, "%s/", target), added);
            if (fault) return fault;
        } else if (rename(source, target) != 0) {
            return failure(arena, target);
        } else if (is_new) {
            *PL_PUSH(arena, *added) = target;
        }
    }
    return NULL;
}

const char *pl_write_folder(pl_arena *arena, const char *folder, pl_rewrites files) {
    sigset_t signals = hold_signals();
    if (*folder && !pl_text_ends(folder, "/")) folder = pl_format(arena, "%s/", folder);
    size_t existing = existing_length(arena, folder);
    const char *base = existing ? pl_text_slice(arena, folder, existing) : "./";
    sweep(arena, base);
    const char *stage = temporary_in(arena, base, 0), *fault = NULL;
    for (int i = 0; i < files.count && !fault; i++) {
        const char *path =
            pl_format(arena, "%s/%s%s", stage, folder + existing, files.items[i].path);
        int file = make_folders(arena, path)
                       ? open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)
                       : -1;
        if (!finish(file, file >= 0 && write_all(file, files.items[i].bytes))) {
            fault = failure(arena, pl_format(arena, "%s%s", folder, files.items[i].path));
        }
    }
    pl_texts added = {0};
    if (!fault) fault = move_into(arena, stage, base, &added);
    for (int i = 0; fault && i < added.count; i++) remove_tree(added.items[i]);
    remove_tree(stage);
    release_signals(&signals);
    return fault;
}
