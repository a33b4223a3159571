#include "cli/mcp/jobs.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_RUNNING = 8 };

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
    if (job->process) {
        kill(job->process, SIGTERM);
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

static bool start(const pl_mcp_jobs *jobs, pl_mcp_job *job) {
    int ends[2];
    if (pipe(ends) != 0) return false;
    fflush(stdout);
    job->process = fork();
    if (job->process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        jobs->answer(job);
        _exit(fflush(stdout) != 0);
    }
    close(ends[1]);
    job->output = ends[0];
    if (job->process < 0) close(ends[0]);
    return job->process > 0;
}

// Only whole lines are passed on, so that those of two jobs never mix.
static void forward(pl_mcp_jobs *jobs, pl_mcp_job *job) {
    char piece[1 << 16];
    ssize_t size = read(job->output, piece, sizeof piece);
    if (size <= 0) {
        int status = 0;
        close(job->output);
        waitpid(job->process, &status, 0);
        if (status != 0 && !job->is_cancelled) jobs->report_loss(job);
        remove_job(jobs, job);
        return;
    }
    if (job->is_cancelled) return;
    const char *last_end = memrchr(piece, '\n', (size_t)size);
    size_t whole = last_end ? (size_t)(last_end - piece) + 1 : 0;
    if (whole) {
        fwrite(pl_buf_string(&job->unsent), 1, job->unsent.size, stdout);
        fwrite(piece, 1, whole, stdout);
        pl_buf_cut(&job->unsent, 0);
    }
    pl_buf_add(&job->unsent, piece + whole, (size_t)size - whole);
}

// Starts what may start, and gives how many are running.
static int list_running(pl_mcp_jobs *jobs, pl_mcp_job *running[MAX_RUNNING]) {
    int count = 0;
    for (pl_mcp_job *job = jobs->first; job && count < MAX_RUNNING; job = job->next) {
        if (job->process) running[count++] = job;
    }
    for (pl_mcp_job *job = jobs->first, *next; job && count < MAX_RUNNING; job = next) {
        next = job->next;
        if (job->process || must_wait(jobs, job)) continue;
        if (start(jobs, job)) {
            running[count++] = job;
        } else {
            jobs->report_loss(job);
            remove_job(jobs, job);
        }
    }
    return count;
}

void pl_mcp_jobs_run(pl_mcp_jobs *jobs, int input) {
    for (;;) {
        pl_mcp_job *running[MAX_RUNNING];
        int count = list_running(jobs, running);
        fflush(stdout);
        if (count == 0) return;
        struct pollfd watched[MAX_RUNNING + 1];
        for (int i = 0; i < count; i++)
            watched[i] = (struct pollfd){.fd = running[i]->output, .events = POLLIN};
        watched[count] = (struct pollfd){.fd = input, .events = POLLIN};
        poll(watched, (nfds_t)count + 1, -1);
        for (int i = 0; i < count; i++) {
            if (watched[i].revents) forward(jobs, running[i]);
        }
        if (watched[count].revents) return;
    }
}
