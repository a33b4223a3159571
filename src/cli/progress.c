#include "cli/progress.h"

#include <pthread.h>
#include <stdio.h>
#include <time.h>

static struct {
    pthread_mutex_t lock;
    pthread_cond_t stopping;
    pthread_t thread;
    bool is_running;
    void (*show)(const char *line);
    char stage[200];
    int done, total;
} meter = {.lock = PTHREAD_MUTEX_INITIALIZER, .stopping = PTHREAD_COND_INITIALIZER};

static void set_stage(const char *text) {
    pthread_mutex_lock(&meter.lock);
    snprintf(meter.stage, sizeof meter.stage, "%s", text);
    meter.total = 0;
    pthread_mutex_unlock(&meter.lock);
}

static void set_count(int done, int total) {
    pthread_mutex_lock(&meter.lock);
    meter.done = done;
    meter.total = total;
    pthread_mutex_unlock(&meter.lock);
}

static void show_line(int seconds) {
    char line[sizeof meter.stage + 64], count[32] = "";
    if (meter.total > 1) snprintf(count, sizeof count, ": %d of %d", meter.done, meter.total);
    snprintf(line, sizeof line, "%s%s (%d s)", *meter.stage ? meter.stage : "playing", count,
             seconds);
    meter.show(line);
}

static void *tick(void *unused) {
    struct timespec began;
    clock_gettime(CLOCK_REALTIME, &began);
    pthread_mutex_lock(&meter.lock);
    for (int ticks = 1; meter.is_running; ticks++) {
        long nanoseconds = began.tv_nsec + ticks % 2 * 500000000L;
        struct timespec due = {.tv_sec = began.tv_sec + ticks / 2 + nanoseconds / 1000000000,
                               .tv_nsec = nanoseconds % 1000000000};
        pthread_cond_timedwait(&meter.stopping, &meter.lock, &due);
        if (meter.is_running) show_line(ticks / 2);
    }
    pthread_mutex_unlock(&meter.lock);
    return unused;
}

void pl_progress_start(pl_workers *workers, void (*show)(const char *line)) {
    workers->progress = set_stage;
    workers->count = set_count;
    meter.show = show;
    meter.is_running = true;
    if (pthread_create(&meter.thread, NULL, tick, NULL) != 0) meter.is_running = false;
}

void pl_progress_stop(void) {
    if (!meter.is_running) return;
    pthread_mutex_lock(&meter.lock);
    meter.is_running = false;
    pthread_cond_signal(&meter.stopping);
    pthread_mutex_unlock(&meter.lock);
    pthread_join(meter.thread, NULL);
}
