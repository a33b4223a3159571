#include "hub/http/lane.h"

#include "base/arena.h"

#include <errno.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

struct http_lane {
    http_lane_config config;
    void (*work)(http_job *jobs);
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    http_job *first, *last;
    int waiting;
    bool stopping;
    pthread_t threads[];
};

static http_job *take_jobs(http_lane *lane) {
    pthread_mutex_lock(&lane->mutex);
    while (!lane->first && !lane->stopping) pthread_cond_wait(&lane->changed, &lane->mutex);
    http_job *jobs = lane->first, **end = &jobs;
    for (int room = PL_MAX(lane->config.batch, 1); room > 0 && *end; room--) {
        end = &(*end)->next;
        lane->waiting--;
    }
    lane->first = *end;
    *end = NULL;
    pthread_mutex_unlock(&lane->mutex);
    return jobs;
}

static void *run(void *argument) {
    http_lane *lane = argument;
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + lane->config.niceness);
    for (http_job *jobs = take_jobs(lane); jobs; jobs = take_jobs(lane)) lane->work(jobs);
    return NULL;
}

http_lane *http_lane_start(const http_lane_config *config, void (*work)(http_job *jobs)) {
    http_lane *lane = pl_heap_alloc(sizeof *lane + (size_t)config->threads * sizeof(pthread_t));
    lane->config = *config;
    lane->work = work;
    pthread_mutex_init(&lane->mutex, NULL);
    pthread_cond_init(&lane->changed, NULL);
    for (int i = 0; i < config->threads; i++) {
        int cause = pthread_create(&lane->threads[i], NULL, run, lane);
        if (!cause) continue;
        lane->config.threads = i;
        http_lane_stop(lane);
        http_lane_free(lane);
        errno = cause;
        return NULL;
    }
    return lane;
}

bool http_lane_add(http_lane *lane, http_job *job) {
    pthread_mutex_lock(&lane->mutex);
    bool has_room = !lane->stopping && lane->waiting < lane->config.max_waiting;
    if (has_room) {
        job->next = NULL;
        if (lane->first)
            lane->last->next = job;
        else
            lane->first = job;
        lane->last = job;
        lane->waiting++;
    }
    pthread_mutex_unlock(&lane->mutex);
    if (has_room) pthread_cond_signal(&lane->changed);
    return has_room;
}

int http_lane_waiting(http_lane *lane) {
    pthread_mutex_lock(&lane->mutex);
    int waiting = lane->waiting;
    pthread_mutex_unlock(&lane->mutex);
    return waiting;
}

void http_lane_stop(http_lane *lane) {
    pthread_mutex_lock(&lane->mutex);
    lane->stopping = true;
    pthread_cond_broadcast(&lane->changed);
    pthread_mutex_unlock(&lane->mutex);
    for (int i = 0; i < lane->config.threads; i++) pthread_join(lane->threads[i], NULL);
}

void http_lane_free(http_lane *lane) {
    pthread_mutex_destroy(&lane->mutex);
    pthread_cond_destroy(&lane->changed);
    pl_heap_free(lane);
}
