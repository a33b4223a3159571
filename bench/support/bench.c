#include "support/bench.h"

#include "kits/registry.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef __wasi__
#include <wasi/api.h>
#endif

double bench_cpu_seconds(void) {
#ifdef __wasi__
    __wasi_timestamp_t now = 0;
    if (__wasi_clock_time_get(__WASI_CLOCKID_PROCESS_CPUTIME_ID, 1, &now) != 0) abort();
    return (double)now / 1e9;
#else
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}

pl_bytes bench_read(pl_arena *arena, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(2);
    }
    pl_buf bytes = {.arena = arena};
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        pl_buf_add(&bytes, chunk, size);
    }
    fclose(file);
    return pl_buf_bytes(&bytes);
}

static bool add_folder(pl_files *files, const char *root, const char *inner,
                       pl_problems *problems) {
    DIR *folder = opendir(pl_format(files->arena, "%s/%s", root, inner));
    if (!folder) return false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.') continue;
        const char *path = pl_format(files->arena, "%s%s", inner, entry->d_name);
        if (add_folder(files, root, pl_format(files->arena, "%s/", path), problems)) continue;
        const char *full = pl_format(files->arena, "%s/%s", root, path);
        pl_files_add(files, path, bench_read(files->arena, full), problems);
    }
    closedir(folder);
    return true;
}

pl_game *bench_open(pl_arena *arena, const char *path) {
    pl_files files = {.arena = arena, .name = pl_path_name(path)};
    pl_problems problems = {.arena = arena};
    if (!add_folder(&files, path, "", &problems)) {
        files.single = true;
        pl_files_add(&files, files.name, bench_read(arena, path), &problems);
    }
    pl_files_finish(&files);
    pl_game *game = pl_game_load(arena, &files, &problems,
                                 &(pl_load_options){.kits = pl_kits, .no_media = true});
    if (game->content) return game;
    pl_buf out = {.arena = arena};
    pl_problems_print(&game->problems, &out, false);
    fputs(pl_buf_string(&out), stderr);
    exit(1);
}
