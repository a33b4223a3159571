#include "hub/http/spool.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int http_spool_open(void) {
    const char *folder = getenv("TMPDIR");
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%s/playloom-XXXXXX",
                   pl_text_empty(folder) ? "/tmp" : folder);
    int file = mkostemp(name, O_CLOEXEC);
    if (file >= 0) unlink(name);
    return file;
}

bool http_spool_add(int file, const char *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, data + done, size - done);
        if (written <= 0) return false;
        done += (size_t)written;
    }
    return true;
}

pl_bytes http_spool_read(pl_arena *arena, int file, size_t size) {
    char *data = pl_alloc(arena, 1, size + 1);
    return pread(file, data, size, 0) == (ssize_t)size ? (pl_bytes){data, size} : (pl_bytes){0};
}
