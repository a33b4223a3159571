// Tool calls run as tasks of their own: a long one blocks nothing, and ends when cancelled.
#pragma once

#include "host/system.h"

typedef struct pl_mcp_job pl_mcp_job;
struct pl_mcp_job {
    pl_arena arena; // holds the job and its message
    pl_bytes line;
    const void *message;
    const char *id;   // as JSON; NULL for a batch
    const char *path; // of the game on disk, if any
    bool writes;      // later calls on that path wait for it
    int task;         // 0 until it starts
    pl_buf unsent;    // the line that is coming in
    bool is_cancelled;
    pl_mcp_job *next;
};

typedef struct {
    pl_mcp_job *first;
    void (*answer)(const pl_bytes *line);       // in the job's task: prints its lines
    void (*report_loss)(const pl_mcp_job *job); // the task could not start, or died
} pl_mcp_jobs;

void pl_mcp_jobs_add(pl_mcp_jobs *jobs, pl_mcp_job *job); // takes it over
void pl_mcp_jobs_cancel(pl_mcp_jobs *jobs, const char *id);
// Starts jobs and passes their lines to standard output, until `piece` holds more of standard input
// or its end.
void pl_mcp_jobs_run_until_input(pl_mcp_jobs *jobs, pl_piece *piece);
void pl_mcp_jobs_finish(pl_mcp_jobs *jobs); // the same, until all have ended
