#include "host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *failure(pl_arena *arena, const char *verb, const char *path) {
    return pl_format(arena, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool pl_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *pl_read_file(pl_arena *arena, const char *path, size_t most, pl_bytes *bytes) {
    bool is_input = pl_text_is(path, "-");
    int file = is_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return failure(arena, "read", path);
    struct stat status;
    size_t expected =
        fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 1 << 16;
    size_t capacity = PL_MIN(expected, most) + 1, size = 0;
    char *data = pl_alloc(arena, capacity + 1, 1);
    const char *fault = NULL;
    while (size <= most) {
        if (size == capacity) {
            capacity = PL_MIN(capacity * 4, most + 1);
            data = memcpy(pl_alloc(arena, capacity + 1, 1), data, size);
        }
        ssize_t got = read(file, data + size, capacity - size);
        if (got < 0 && errno == EINTR) continue;
        if (got < 0) fault = failure(arena, "read", path);
        if (got <= 0) break;
        size += (size_t)got;
    }
    if (!is_input) close(file);
    *bytes = (pl_bytes){data, size};
    return fault;
}

static bool write_all(int file, pl_bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t wrote = write(file, bytes.data + done, bytes.size - done);
        if (wrote < 0 && errno != EINTR) return false;
        if (wrote > 0) done += (size_t)wrote;
    }
    return true;
}

const char *pl_write_file(pl_arena *arena, const char *path, pl_bytes bytes) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    const char *fault = file >= 0 && write_all(file, bytes) ? NULL : failure(arena, "write", path);
    if (file >= 0 && close(file) != 0 && !fault) fault = failure(arena, "write", path);
    return fault;
}

const char *pl_stage_file(pl_arena *arena, const char *path, pl_bytes bytes,
                          pl_staged_file *staged) {
    char real[PATH_MAX];
    staged->path = pl_text_copy(arena, realpath(path, real) ? real : path); // a link stays a link
    const char *name = pl_path_name(staged->path);
    staged->temporary = pl_format(arena, "%.*s.%.100s.%d.tmp", (int)(name - staged->path),
                                  staged->path, name, getpid());
    struct stat status;
    bool existed = stat(staged->path, &status) == 0;
    unlink(staged->temporary);
    int file =
        open(staged->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, existed ? 0600 : 0666);
    if (file < 0) return failure(arena, "write", path);
    bool written = write_all(file, bytes) &&
                   (!existed || fchmod(file, status.st_mode & 07777) == 0) && fsync(file) == 0;
    const char *fault = written ? NULL : failure(arena, "write", path);
    if (close(file) != 0 && !fault) fault = failure(arena, "write", path);
    if (fault) unlink(staged->temporary);
    return fault;
}

const char *pl_settle_files(pl_arena *arena, const pl_staged_file *staged, int count, bool keep) {
    const char *fault = NULL;
    for (int i = 0; i < count; i++) {
        if (keep && !fault && rename(staged[i].temporary, staged[i].path) == 0) continue;
        if (keep && !fault) fault = failure(arena, "write", staged[i].path);
        unlink(staged[i].temporary);
    }
    return fault;
}

const char *pl_replace_file(pl_arena *arena, const char *path, pl_bytes bytes) {
    struct stat status;
    // A device or a pipe must not be renamed over.
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return pl_write_file(arena, path, bytes);
    pl_staged_file staged;
    const char *fault = pl_stage_file(arena, path, bytes, &staged);
    return fault ? fault : pl_settle_files(arena, &staged, 1, true);
}

const char *pl_make_folders(pl_arena *arena, const char *path) {
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        const char *folder = pl_text_slice(arena, path, (size_t)(slash - path));
        if (mkdir(folder, 0777) != 0 && errno != EEXIST)
            return failure(arena, "make the folder", folder);
    }
    return NULL;
}
