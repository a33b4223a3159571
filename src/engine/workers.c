#include "engine/workers.h"

#include <string.h>

void pl_parallel(const pl_workers *workers, int count, pl_job *job, void *context) {
    if (workers->run && workers->threads > 1 && count > 1) {
        workers->run(workers, count, job, context);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (workers->count) workers->count(i, count);
        job(context, i, 0);
    }
}

typedef struct {
    pl_giving_job *job;
    void *context;
    pl_arena *arenas; // each holds one result
    pl_bytes *results;
} gathering;

static pl_bytes copy_of(pl_arena *arena, pl_bytes bytes) {
    return (pl_bytes){pl_copy(arena, bytes.data, bytes.size), bytes.size};
}

static void gather_one(void *context, int index, int worker) {
    (void)worker;
    const gathering *g = context;
    pl_arena scratch = {0};
    g->results[index] = copy_of(&g->arenas[index], g->job(g->context, index, &scratch));
    pl_arena_free(&scratch);
}

pl_bytes *pl_parallel_gather(pl_arena *arena, const pl_workers *workers, int count,
                             pl_giving_job *job, void *context) {
    pl_bytes *results = PL_NEW(arena, pl_bytes, count);
    if (workers->share) {
        workers->share(arena, count, job, context, results);
        return results;
    }
    gathering g = {job, context, PL_NEW(arena, pl_arena, count), results};
    pl_parallel(workers, count, gather_one, &g);
    for (int i = 0; i < count; i++) {
        results[i] = copy_of(arena, results[i]);
        pl_arena_free(&g.arenas[i]);
    }
    return results;
}

typedef struct {
    pl_job *job;
    void *context;
    char *results;
    size_t size;
} filling;

static pl_bytes fill_one(void *context, int index, pl_arena *arena) {
    (void)arena;
    const filling *f = context;
    f->job(f->context, index, 0);
    return (pl_bytes){f->results + (size_t)index * f->size, f->size};
}

void pl_parallel_into(const pl_workers *workers, int count, pl_job *job, void *context,
                      void *results, size_t size) {
    if (!workers->share || count < 2) {
        pl_parallel(workers, count, job, context);
        return;
    }
    pl_arena scratch = {0};
    filling f = {job, context, results, size};
    pl_bytes *items = pl_parallel_gather(&scratch, workers, count, fill_one, &f);
    for (int i = 0; i < count; i++) pl_unpack(&items[i], f.results + (size_t)i * size, size);
    pl_arena_free(&scratch);
}

void pl_unpack(pl_bytes *from, void *to, size_t size) {
    memcpy(to, from->data, size);
    *from = (pl_bytes){from->data + size, from->size - size};
}

void *pl_unpack_array(pl_arena *arena, pl_bytes *from, size_t size, int count) {
    void *items = pl_alloc(arena, size, (size_t)count);
    pl_unpack(from, items, size * (size_t)count);
    return items;
}

void pl_progress(const pl_workers *workers, const char *text) {
    if (workers->progress) workers->progress(text);
}
