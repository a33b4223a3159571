#include "content/files.h"
#include "host/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *cause_unless(pl_arena *arena, bool is_done) {
    return is_done ? NULL : pl_text_copy(arena, strerror(errno));
}

const char *pl_system_path(pl_arena *arena, const char *typed) {
    (void)arena;
    return typed;
}

const char *pl_system_real_path(pl_arena *arena, const char *path) {
    char real[PATH_MAX];
    return pl_text_copy(arena, realpath(path, real));
}

pl_disk_entry pl_system_entry(const char *path, bool follows_link) {
    struct stat status;
    if ((follows_link ? stat : lstat)(path, &status) != 0)
        return (pl_disk_entry){.kind = PL_NO_ENTRY};
    return (pl_disk_entry){.size = (uint64_t)status.st_size,
                           .modified = (uint64_t)status.st_mtim.tv_sec * 1000000000 +
                                       (uint64_t)status.st_mtim.tv_nsec,
                           .inode = status.st_ino,
                           .kind = S_ISREG(status.st_mode)   ? PL_FILE_ENTRY
                                   : S_ISDIR(status.st_mode) ? PL_FOLDER_ENTRY
                                   : S_ISLNK(status.st_mode) ? PL_LINK_ENTRY
                                                             : PL_OTHER_ENTRY};
}

const char *pl_system_list(pl_arena *arena, const char *folder, pl_texts *names) {
    DIR *entries = opendir(folder);
    if (!entries) return cause_unless(arena, false);
    for (struct dirent *entry; (entry = readdir(entries));) {
        if (pl_text_is(entry->d_name, ".") || pl_text_is(entry->d_name, "..")) continue;
        *PL_PUSH(arena, *names) = pl_text_copy(arena, entry->d_name);
    }
    closedir(entries);
    return NULL;
}

const char *pl_system_read(pl_arena *arena, const char *path, size_t most, pl_bytes *bytes) {
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (file < 0) return cause_unless(arena, false);
    struct stat status;
    size_t expected =
        fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 1 << 16;
    size_t capacity = PL_MIN(expected, most) + 1, size = 0;
    char *data = pl_alloc(arena, capacity + 1, 1);
    const char *cause = NULL;
    while (size <= most) {
        if (size == capacity) {
            capacity = PL_MIN(capacity * 4, most + 1);
            data = memcpy(pl_alloc(arena, capacity + 1, 1), data, size);
        }
        ssize_t got = read(file, data + size, capacity - size);
        if (got < 0 && errno == EINTR) continue;
        cause = cause_unless(arena, got >= 0);
        if (got <= 0) break;
        size += (size_t)got;
    }
    if (path) close(file);
    *bytes = (pl_bytes){data, size};
    return cause;
}

static bool write_all(int file, pl_bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t wrote = write(file, bytes.data + done, bytes.size - done);
        if (wrote < 0 && errno != EINTR) return false;
        if (wrote > 0) done += (size_t)wrote;
    }
    return true;
}

// Closing can fail too.
static const char *finish(pl_arena *arena, int file, bool is_written) {
    const char *cause = cause_unless(arena, is_written);
    bool is_closed = file >= 0 && close(file) == 0;
    return cause ? cause : cause_unless(arena, is_closed);
}

const char *pl_system_write(pl_arena *arena, const char *path, pl_bytes bytes) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return finish(arena, file, file >= 0 && write_all(file, bytes));
}

// Where the file system allows, the file has no name until it is whole, so a kill leaves nothing.
const char *pl_system_stage(pl_arena *arena, const char *path, const char *temporary,
                            pl_bytes bytes) {
    struct stat status;
    bool existed = stat(path, &status) == 0;
    mode_t mode = existed ? 0600 : 0666;
    const char *folder = pl_format(arena, "%.*s.", (int)(pl_path_name(path) - path), path);
    int file = access("/proc/self/fd", F_OK) == 0
                   ? open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)
                   : -1;
    bool is_named = file < 0;
    if (is_named) file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return finish(arena, file,
                  file >= 0 && write_all(file, bytes) &&
                      (!existed || fchmod(file, status.st_mode & 07777) == 0) && fsync(file) == 0 &&
                      (is_named || linkat(AT_FDCWD, pl_format(arena, "/proc/self/fd/%d", file),
                                          AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) == 0));
}

const char *pl_system_make_folder(pl_arena *arena, const char *path) {
    return cause_unless(arena, mkdir(path, 0777) == 0 || errno == EEXIST);
}

const char *pl_system_rename(pl_arena *arena, const char *from, const char *to) {
    return cause_unless(arena, rename(from, to) == 0);
}

bool pl_system_remove(const char *path) {
    return remove(path) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void pl_system_remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void pl_system_write_privately(bool is_on) {
    static mode_t before;
    before = umask(is_on ? 077 : before);
}
