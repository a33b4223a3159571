// A queue with threads of its own. Each kind of slow work has one, so none holds up another.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *name;
    int threads, max_waiting;
    int niceness;
    int batch; // the most jobs that a thread takes at once, if more than one
} http_lane_config;

typedef struct http_job {
    struct http_job *next;
} http_job;

typedef struct http_lane http_lane;

// NULL, with errno set, if its threads cannot be started. `work` gets a list of the jobs that have
// waited longest, and never waits for more to come.
http_lane *http_lane_start(const http_lane_config *config, void (*work)(http_job *jobs));
bool http_lane_add(http_lane *lane, http_job *job); // false if it is full or has stopped
int http_lane_waiting(http_lane *lane);
void http_lane_stop(http_lane *lane); // after doing what waits
void http_lane_free(http_lane *lane);
