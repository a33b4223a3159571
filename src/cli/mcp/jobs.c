#include "cli/mcp/jobs.h"

#include <stdio.h>
#include <string.h>

void pl_mcp_jobs_add(pl_mcp_jobs *jobs, pl_mcp_job *job) {
    pl_mcp_job **last = &jobs->first;
    while (*last) last = &(*last)->next;
    *last = job;
    job->unsent.arena = &job->arena;
}

static void remove_job(pl_mcp_jobs *jobs, pl_mcp_job *job) {
    pl_mcp_job **link = &jobs->first;
    while (*link && *link != job) link = &(*link)->next;
    *link = job->next;
    pl_arena arena = job->arena;
    pl_arena_free(&arena);
}

void pl_mcp_jobs_cancel(pl_mcp_jobs *jobs, const char *id) {
    pl_mcp_job *job = jobs->first;
    while (job && !pl_text_is(job->id, id)) job = job->next;
    if (!job) return;
    job->is_cancelled = true;
    if (job->task) {
        pl_system_stop_task(job->task);
    } else {
        remove_job(jobs, job);
    }
}

static bool must_wait(const pl_mcp_jobs *jobs, const pl_mcp_job *job) {
    for (const pl_mcp_job *earlier = jobs->first; job->path && earlier != job;
         earlier = earlier->next) {
        if (earlier->writes && pl_text_is(earlier->path, job->path)) return true;
    }
    return false;
}

// Only whole lines are passed on, so that those of two jobs never mix.
static void forward(pl_mcp_jobs *jobs, const pl_piece *piece) {
    pl_mcp_job *job = jobs->first;
    while (job->task != piece->source) job = job->next;
    if (piece->size == 0) {
        if (piece->has_failed && !job->is_cancelled) jobs->report_loss(job);
        remove_job(jobs, job);
        return;
    }
    if (job->is_cancelled) return;
    const char *last_end = memrchr(piece->data, '\n', piece->size);
    size_t whole = last_end ? (size_t)(last_end - piece->data) + 1 : 0;
    if (whole) {
        fwrite(pl_buf_string(&job->unsent), 1, job->unsent.size, stdout);
        fwrite(piece->data, 1, whole, stdout);
        pl_buf_cut(&job->unsent, 0);
    }
    pl_buf_add(&job->unsent, piece->data + whole, piece->size - whole);
}

// Starts what may start, and gives how many are running.
static int start_jobs(pl_mcp_jobs *jobs) {
    int count = 0;
    for (const pl_mcp_job *job = jobs->first; job; job = job->next) count += job->task != 0;
    for (pl_mcp_job *job = jobs->first, *next; job && count < PL_MAX_TASKS; job = next) {
        next = job->next;
        if (job->task || must_wait(jobs, job)) continue;
        job->task = pl_system_start_task(jobs->answer, job->line);
        if (job->task) {
            count++;
        } else {
            jobs->report_loss(job);
            remove_job(jobs, job);
        }
    }
    fflush(stdout);
    return count;
}

void pl_mcp_jobs_run_until_input(pl_mcp_jobs *jobs, pl_piece *piece) {
    for (;;) {
        start_jobs(jobs);
        pl_system_receive(true, piece);
        if (piece->source == PL_STANDARD_INPUT) return;
        forward(jobs, piece);
    }
}

void pl_mcp_jobs_finish(pl_mcp_jobs *jobs) {
    pl_piece piece;
    while (start_jobs(jobs)) {
        pl_system_receive(false, &piece);
        forward(jobs, &piece);
    }
}
