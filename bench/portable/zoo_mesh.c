// Meshes a whole world, and then what one placed block changes. Usage: zoo_mesh GAME
#include "engine/session.h"
#include "kits/zoo/rules/state.h"
#include "support/bench.h"

#include <stdio.h>
#include <string.h>

enum { PLACINGS = 100 };

int main(int count, char **args) {
    if (count != 2) return 2;
    pl_arena arena = {0}, frame = {0};
    pl_session *session =
        pl_session_new(bench_open(&arena, args[1]), &(pl_start){.seed = 1, .sandbox = true});
    const pl_voxels *land = &((zoo_state *)session->state)->world.voxels;
    int chunks = land->width / PL_CHUNK * (land->depth / PL_CHUNK), faces = 0, quads = 0,
        remeshed = 0;
    double began = bench_cpu_seconds();
    for (int i = 0; i < chunks; i++) {
        pl_arena_reset(&frame);
        pl_mesh mesh = pl_voxels_mesh(&frame, land, i);
        faces += mesh.faces;
        quads += pl_mesh_quads(&mesh);
    }
    double whole = bench_cpu_seconds() - began;

    // On a corner of four chunks in the forest, the worst place for it.
    uint32_t *before = PL_NEW(&arena, uint32_t, chunks);
    began = bench_cpu_seconds();
    for (int i = 0; i < PLACINGS; i++) {
        memcpy(before, land->versions, sizeof *before * (size_t)chunks);
        pl_session_apply(session, i % 2 ? "set 128 24 64 stone" : "set 128 24 64 bricks");
        pl_arena_reset(&frame);
        for (int k = 0; k < chunks; k++) {
            if (before[k] == land->versions[k]) continue;
            pl_voxels_mesh(&frame, land, k);
            remeshed++;
        }
    }
    printf("{\"faces\": %d, \"quads\": %d, \"chunks\": %d, \"wholeSeconds\": %g, \"remeshed\": %g, "
           "\"placingSeconds\": %g}\n",
           faces, quads, chunks, whole, (double)remeshed / PLACINGS,
           (bench_cpu_seconds() - began) / PLACINGS);
    pl_session_free(session);
    pl_arena_free(&frame);
    pl_arena_free(&arena);
    return 0;
}
