#include "support/apart.h"

#include "support/testing.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int test_jobs_apart;

static pl_bytes run_apart(pl_arena *arena, pl_giving_job *job, void *context, int index) {
    FILE *file = tmpfile();
    assert_non_null(file);
    pid_t child = fork();
    if (child == 0) {
        pl_arena own = {0};
        pl_bytes result = job(context, index, &own);
        _exit(write(fileno(file), result.data, result.size) != (ssize_t)result.size);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    size_t size = (size_t)lseek(fileno(file), 0, SEEK_END);
    char *data = PL_NEW(arena, char, size);
    assert_int_equal(pread(fileno(file), data, size, 0), size);
    fclose(file);
    test_jobs_apart++;
    return (pl_bytes){data, size};
}

static void share(pl_arena *arena, int count, pl_giving_job *job, void *context,
                  pl_bytes *results) {
    for (int i = count - 1; i >= 0; i--) results[i] = run_apart(arena, job, context, i);
}

const pl_workers test_workers_apart = {.threads = 1, .share = share};
