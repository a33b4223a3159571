#include "host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *failure(pl_arena *arena, const char *path) {
    return pl_format(arena, "cannot read %s: %s", path, strerror(errno));
}

bool pl_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *pl_read_file(pl_arena *arena, const char *path, size_t most, pl_bytes *bytes) {
    bool is_input = pl_text_is(path, "-");
    int file = is_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return failure(arena, path);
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
        if (got < 0) fault = failure(arena, path);
        if (got <= 0) break;
        size += (size_t)got;
    }
    if (!is_input) close(file);
    *bytes = (pl_bytes){data, size};
    return fault;
}
