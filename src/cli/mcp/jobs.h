// Tool calls run in processes of their own: a long one blocks nothing, and ends when cancelled.
#pragma once

#include "base/text.h"

#include <sys/types.h>

typedef struct pl_mcp_job pl_mcp_job;
struct pl_mcp_job {
    pl_arena arena; // holds the job and its message
    const void *message;
    const char *id;   // as JSON; NULL for a batch
    const char *path; // of the game on disk, if any
    bool writes;      // later calls on that path wait for it
    pid_t process;    // 0 until it starts
    int output;
    pl_buf unsent; // the line that is coming in
    bool is_cancelled;
    pl_mcp_job *next;
};

typedef struct {
    pl_mcp_job *first;
    void (*answer)(const pl_mcp_job *job);      // in the job's process: prints its lines
    void (*report_loss)(const pl_mcp_job *job); // the process could not start, or died
} pl_mcp_jobs;

void pl_mcp_jobs_add(pl_mcp_jobs *jobs, pl_mcp_job *job); // takes it over
void pl_mcp_jobs_cancel(pl_mcp_jobs *jobs, const char *id);
// Starts jobs and passes their lines to standard output, until `input` can be read. With -1, until
// all have ended.
void pl_mcp_jobs_run(pl_mcp_jobs *jobs, int input);
