// POSIX threads on Node's workers, each an instance of the module on the same memory.
#ifdef __wasm__

#include "base/budget.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

// Starts a worker that calls pl_node_work(self) on the stack that ends at `stack_top`.
void pl_node_start_worker(void *self, char *stack_top);

enum { STACK_BYTES = 2 << 20, SPINS = 100 };
enum { FOR_EVER = -1 };

static void wait_while(atomic_int *word, int value, int64_t nanoseconds) {
    __builtin_wasm_memory_atomic_wait32((int *)word, value, nanoseconds);
}

static void wake(atomic_int *word, unsigned count) {
    __builtin_wasm_memory_atomic_notify((int *)word, count);
}

enum { UNLOCKED, LOCKED, CONTENDED };

int pthread_mutex_lock(pthread_mutex_t *mutex) {
    atomic_int *state = (atomic_int *)mutex;
    for (int i = 0; i < SPINS; i++) {
        if (*state == UNLOCKED && atomic_compare_exchange_strong(state, &(int){UNLOCKED}, LOCKED))
            return 0;
    }
    while (atomic_exchange(state, CONTENDED) != UNLOCKED) wait_while(state, CONTENDED, FOR_EVER);
    return 0;
}

int pthread_mutex_unlock(pthread_mutex_t *mutex) {
    atomic_int *state = (atomic_int *)mutex;
    if (atomic_exchange(state, UNLOCKED) == CONTENDED) wake(state, 1);
    return 0;
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *due) {
    atomic_int *signals = (atomic_int *)condition;
    int seen = *signals;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t left = (due->tv_sec - now.tv_sec) * 1000000000 + due->tv_nsec - now.tv_nsec;
    pthread_mutex_unlock(mutex);
    if (left > 0) wait_while(signals, seen, left);
    pthread_mutex_lock(mutex);
    return *signals == seen ? ETIMEDOUT : 0;
}

int pthread_cond_signal(pthread_cond_t *condition) {
    atomic_int *signals = (atomic_int *)condition;
    ++*signals;
    wake(signals, 1);
    return 0;
}

int pthread_once(pthread_once_t *once, void (*run)(void)) {
    enum { NOT_BEGUN, BEGUN, FINISHED };
    atomic_int *state = (atomic_int *)once;
    if (*state == NOT_BEGUN && atomic_compare_exchange_strong(state, &(int){NOT_BEGUN}, BEGUN)) {
        run();
        *state = FINISHED;
        wake(state, UINT32_MAX);
    }
    while (*state == BEGUN) wait_while(state, BEGUN, FOR_EVER);
    return 0;
}

// A worker takes tens of milliseconds to start, so it is kept for the next thread.
enum { IDLE, OFFERED, RUNNING };

typedef struct worker {
    atomic_int state;
    void *(*run)(void *);
    void *argument, *result;
    struct worker *next_idle;
} worker;

static worker *idle_workers;
static pthread_mutex_t idle_lock = PTHREAD_MUTEX_INITIALIZER;

static void run_if_offered(worker *self) {
    if (!atomic_compare_exchange_strong(&self->state, &(int){OFFERED}, RUNNING)) return;
    self->result = self->run(self->argument);
    self->state = IDLE;
    wake(&self->state, UINT32_MAX);
}

__attribute__((export_name("pl_node_work"))) void pl_node_work(worker *self) {
    for (;;) {
        run_if_offered(self);
        int state = self->state;
        if (state != OFFERED) wait_while(&self->state, state, FOR_EVER);
    }
}

int pthread_create(pthread_t *thread, const pthread_attr_t *unused, void *(*run)(void *),
                   void *argument) {
    (void)unused;
    pthread_mutex_lock(&idle_lock);
    worker *self = idle_workers;
    if (self) idle_workers = self->next_idle;
    pthread_mutex_unlock(&idle_lock);
    if (!self) {
        self = pl_heap_alloc(sizeof *self);
        char *stack = pl_heap_resize(NULL, STACK_BYTES);
        pl_node_start_worker(self, stack + STACK_BYTES);
    }
    self->run = run;
    self->argument = argument;
    self->state = OFFERED;
    wake(&self->state, UINT32_MAX);
    *thread = (pthread_t)self;
    return 0;
}

// What a worker has not yet begun is done here, so nothing waits for a worker to start.
int pthread_join(pthread_t thread, void **result) {
    worker *self = (worker *)thread;
    run_if_offered(self);
    while (self->state == RUNNING) wait_while(&self->state, RUNNING, FOR_EVER);
    if (result) *result = self->result;
    pthread_mutex_lock(&idle_lock);
    self->next_idle = idle_workers;
    idle_workers = self;
    pthread_mutex_unlock(&idle_lock);
    return 0;
}

#endif
