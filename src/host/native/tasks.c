// A task is a child process, whose id is the task's.
#include "host/system.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
    pid_t process;
    int output;
} tasks[PL_MAX_TASKS];
static int task_count;

int pl_system_start_task(void (*run)(const pl_bytes *input), pl_bytes input) {
    int ends[2];
    if (task_count == PL_MAX_TASKS || pipe(ends) != 0) return 0;
    fflush(stdout);
    pid_t process = fork();
    if (process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        run(&input);
        _exit(fflush(stdout) != 0);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return 0;
    }
    tasks[task_count].process = process;
    tasks[task_count++].output = ends[0];
    return process;
}

void pl_system_stop_task(int id) {
    kill(id, SIGTERM);
}

// The index of a task that has output or has ended, or `task_count` for standard input.
static int wait_for_source(bool takes_input) {
    struct pollfd watched[PL_MAX_TASKS + 1];
    for (int i = 0; i < task_count; i++)
        watched[i] = (struct pollfd){.fd = tasks[i].output, .events = POLLIN};
    watched[task_count] = (struct pollfd){.fd = takes_input ? STDIN_FILENO : -1, .events = POLLIN};
    while (poll(watched, (nfds_t)task_count + 1, -1) <= 0) continue;
    int ready = 0;
    while (ready < task_count && !watched[ready].revents) ready++;
    return ready;
}

void pl_system_receive(bool takes_input, pl_piece *piece) {
    int ready = wait_for_source(takes_input), status = 0;
    bool is_task = ready < task_count;
    ssize_t size =
        read(is_task ? tasks[ready].output : STDIN_FILENO, piece->data, sizeof piece->data);
    piece->source = is_task ? tasks[ready].process : PL_STANDARD_INPUT;
    piece->size = (size_t)PL_MAX(size, 0);
    if (is_task && size <= 0) {
        close(tasks[ready].output);
        waitpid(tasks[ready].process, &status, 0);
        tasks[ready] = tasks[--task_count];
    }
    piece->has_failed = status != 0;
}
