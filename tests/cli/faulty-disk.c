// Preloaded into the program: the disk is full from write number FAULT_AT on, or with FAULT_SIGNAL
// the program gets that signal there.
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static long setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : 0;
}

static bool fails(void) {
    static long writes;
    if (++writes < setting("FAULT_AT")) return false;
    if (setting("FAULT_SIGNAL")) return raise((int)setting("FAULT_SIGNAL")) != 0;
    errno = ENOSPC;
    return true;
}

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
ssize_t write(int file, const void *data, size_t size) {
    struct stat status;
    // Node also writes to pipes of its own.
    bool is_on_disk = file > STDERR_FILENO && fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    return is_on_disk && fails() ? -1 : REAL(write)(file, data, size);
}

int fsync(int file) {
    (void)file;
    return fails() ? -1 : 0;
}

int mkdir(const char *path, mode_t mode) {
    return fails() ? -1 : REAL(mkdir)(path, mode);
}

int rename(const char *from, const char *to) {
    return fails() ? -1 : REAL(rename)(from, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
