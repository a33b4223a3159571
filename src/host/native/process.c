#include "host/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

void pl_system_start(void) {
    signal(SIGXFSZ, SIG_IGN); // a write past a size limit then fails, and is reported
}

int pl_system_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

double pl_cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int pl_system_process_id(void) {
    return getpid();
}

// Each task is a process of its own.
int pl_system_task_id(void) {
    return 0;
}

bool pl_system_has_ended(int process_id) {
    return kill(process_id, 0) != 0 && errno == ESRCH;
}

void pl_system_hold_signals(bool is_on) {
    static _Thread_local sigset_t before;
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    if (is_on) {
        pthread_sigmask(SIG_BLOCK, &held, &before);
    } else {
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    }
}

void pl_system_open_browser(const char *url) {
    const char *browser = getenv("BROWSER");
    char *const words[] = {pl_text_empty(browser) ? "xdg-open" : (char *)browser, (char *)url,
                           NULL};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (int file = 0; file < 3; file++)
        posix_spawn_file_actions_addopen(&quiet, file, "/dev/null", O_RDWR, 0);
    pid_t child;
    posix_spawnp(&child, words[0], &quiet, NULL, words, environ);
    posix_spawn_file_actions_destroy(&quiet);
}
