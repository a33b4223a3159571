// How bots use every core: by threads, or in the studio by workers with no memory in common.
//
// Jobs run in any order. Seed each by its index, and sum in whole numbers or in index order, so
// that the result is the same for any number of workers.
#pragma once

#include "base/text.h"

// `worker` is below `threads`, and no two jobs with the same worker run at once.
typedef void pl_job(void *context, int index, int worker);
// Changes nothing, and gives its result as bytes. A pointer among them means nothing elsewhere.
// `arena` is its own.
typedef pl_bytes pl_giving_job(void *context, int index, pl_arena *arena);

typedef struct pl_workers {
    int threads;
    void (*run)(const struct pl_workers *workers, int count, pl_job *job, void *context);
    void (*progress)(const char *text); // may be NULL
    void (*count)(int done, int total); // of a pl_parallel; may be NULL
    // Fills `results` with copies in `arena`, where workers have no memory in common. May be NULL.
    void (*share)(pl_arena *arena, int count, pl_giving_job *job, void *context, pl_bytes *results);
} pl_workers;

// Runs `job` for each index below `count`. It uses threads only, and so one core in the studio.
void pl_parallel(const pl_workers *workers, int count, pl_job *job, void *context);

// The next two use every core in the studio as well. Each call there makes the workers run again
// all that came before it but the jobs. So make few calls, and make long work between them a call
// with one job.

// Gives what each job gave, in `arena`.
pl_bytes *pl_parallel_gather(pl_arena *arena, const pl_workers *workers, int count,
                             pl_giving_job *job, void *context);
// For jobs that only fill their own item of `results`, each `size` bytes that hold no pointer.
void pl_parallel_into(const pl_workers *workers, int count, pl_job *job, void *context,
                      void *results, size_t size);

// These take from the front of a job's result what pl_buf_add put there.
void pl_unpack(pl_bytes *from, void *to, size_t size);
void *pl_unpack_array(pl_arena *arena, pl_bytes *from, size_t size, int count);

void pl_progress(const pl_workers *workers, const char *text); // from the calling thread only
