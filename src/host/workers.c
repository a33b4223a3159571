#include "host/host.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MAX_THREADS = 256 };

typedef struct {
    pl_job *job;
    void *context;
    int count;
    void (*report)(int done, int total);
    atomic_int next;
} batch;

typedef struct {
    batch *batch;
    int number;
    pthread_t thread;
} worker;

static void *work(void *argument) {
    const worker *self = argument;
    batch *b = self->batch;
    for (int index; (index = atomic_fetch_add(&b->next, 1)) < b->count;) {
        if (b->report && self->number == 0) b->report(index, b->count);
        b->job(b->context, index, self->number);
    }
    return NULL;
}

// The caller works too, so a thread that cannot be started only costs time.
static void run(const pl_workers *workers, int count, pl_job *job, void *context) {
    batch b = {.job = job, .context = context, .count = count, .report = workers->count};
    worker crew[MAX_THREADS] = {{&b}};
    int started = 1;
    for (; started < PL_MIN(workers->threads, count); started++) {
        crew[started] = (worker){&b, started};
        if (pthread_create(&crew[started].thread, NULL, work, &crew[started]) != 0) break;
    }
    work(crew);
    for (int i = 1; i < started; i++) pthread_join(crew[i].thread, NULL);
}

pl_workers pl_host_workers(int threads) {
    if (threads == 0) threads = pl_system_cores();
    return (pl_workers){PL_CLAMP(threads, 1, MAX_THREADS), run};
}
