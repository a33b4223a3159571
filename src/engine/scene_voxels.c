#include "engine/scene_voxels.h"

#include "base/random.h"

#include <string.h>

enum { SPAN = PL_CHUNK + 2, PLANT_FACE = 6, OPEN_SKY = 255, UNDER_COVER = 170 };

void pl_voxels_set(pl_voxels *voxels, int x, int y, int z, uint8_t material) {
    int column = z * voxels->width + x;
    uint64_t place = (uint64_t)column * (uint64_t)voxels->height + (uint64_t)y;
    // A version follows from the cells alone, so a page keeps its meshes right over a reload.
    uint32_t change =
        (uint32_t)(pl_mix(place << 8 | voxels->cells[place]) ^ pl_mix(place << 8 | material));
    voxels->cells[place] = material;
    if (material && y >= voxels->tops[column]) voxels->tops[column] = (uint8_t)(y + 1);
    int east = PL_MIN(x + 1, voxels->width - 1) / PL_CHUNK;
    int south = PL_MIN(z + 1, voxels->depth - 1) / PL_CHUNK;
    for (int row = PL_MAX(z - 1, 0) / PL_CHUNK; row <= south; row++) {
        for (int across = PL_MAX(x - 1, 0) / PL_CHUNK; across <= east; across++) {
            voxels->versions[row * (voxels->width / PL_CHUNK) + across] ^= change;
        }
    }
}

// A chunk with one cell around it on every side.
typedef struct {
    uint8_t *cells;
    int size[3], stride[3]; // of the chunk proper
    uint8_t forms[256];
    pl_mesh *mesh;
} padded;

// Past the world's edge the last column repeats, and under it the lowest cell: no face shows there.
static padded pad(pl_arena *arena, const pl_voxels *voxels, int chunk) {
    int west = chunk % (voxels->width / PL_CHUNK) * PL_CHUNK - 1;
    int north = chunk / (voxels->width / PL_CHUNK) * PL_CHUNK - 1;
    int columns[SPAN * SPAN], height = 1;
    for (int i = 0; i < SPAN * SPAN; i++) {
        columns[i] = PL_CLAMP(north + i / SPAN, 0, voxels->depth - 1) * voxels->width +
                     PL_CLAMP(west + i % SPAN, 0, voxels->width - 1);
        height = PL_MAX(height, voxels->tops[columns[i]]);
    }
    padded near = {.size = {PL_CHUNK, height, PL_CHUNK},
                   .stride = {height + 2, 1, (height + 2) * SPAN}};
    near.cells = PL_NEW(arena, uint8_t, SPAN * SPAN * (height + 2));
    for (int i = 0; i < SPAN * SPAN; i++) {
        uint8_t *column = near.cells + i * (height + 2);
        memcpy(column + 1, voxels->cells + (size_t)columns[i] * voxels->height, (size_t)height);
        column[0] = column[1];
    }
    for (int i = 1; i < voxels->material_count; i++) near.forms[i] = voxels->materials[i].form;
    return near;
}

static void light(pl_arena *arena, const padded *near) {
    int height = near->stride[0];
    near->mesh->light_height = height;
    near->mesh->light = PL_NEW(arena, uint8_t, SPAN * SPAN * height);
    for (int column = 0; column < SPAN * SPAN * height; column += height) {
        uint8_t sky = OPEN_SKY;
        for (int i = column + height - 1; i >= column; i--) {
            if (near->forms[near->cells[i]] == PL_FORM_CUBE) {
                sky = UNDER_COVER;
            } else {
                near->mesh->light[i] = sky;
            }
        }
    }
}

static void add_quad(const padded *near, int corners[4][3], int face, uint8_t material) {
    uint8_t form = near->forms[material];
    pl_layer layer = form == PL_FORM_CUBE     ? PL_LAYER_OPAQUE
                     : form == PL_FORM_LIQUID ? PL_LAYER_LIQUID
                                              : PL_LAYER_CUT_OUT;
    pl_vertex quad[4];
    for (int i = 0; i < 4; i++) {
        quad[i] = (pl_vertex){corners[i][0], corners[i][1], corners[i][2], face, material, form};
    }
    pl_buf_add(&near->mesh->layers[layer], quad, sizeof quad);
}

// Covers the marked faces of one slice with rectangles, each as wide and then as tall as it can be.
static void merge(const padded *near, uint8_t *marks, int face, int slice) {
    int axis = face / 2, u = (axis + 1) % 3, v = (axis + 2) % 3, row = near->size[u];
    for (int i = 0; i < row * near->size[v]; i++) {
        uint8_t material = marks[i];
        if (!material) continue;
        int left = i % row, low = i / row, wide = 1, tall = 1;
        while (left + wide < row && marks[i + wide] == material) wide++;
        while (low + tall < near->size[v] && !memcmp(marks + i, marks + i + tall * row, wide)) {
            tall++;
        }
        for (int k = 0; k < tall; k++) memset(marks + i + k * row, 0, (size_t)wide);
        int corners[4][3];
        for (int k = 0; k < 4; k++) {
            int *corner = corners[face % 2 ? k : 3 - k];
            corner[axis] = slice + face % 2;
            corner[u] = left + (k == 1 || k == 2 ? wide : 0);
            corner[v] = low + (k >= 2 ? tall : 0);
        }
        add_quad(near, corners, face, material);
    }
}

static void mesh_face(const padded *near, int face) {
    int axis = face / 2, u = (axis + 1) % 3, v = (axis + 2) % 3;
    int outwards = face % 2 ? near->stride[axis] : -near->stride[axis];
    uint8_t marks[PL_CHUNK * PL_MAX_VOXEL_HEIGHT] = {0};
    for (int slice = 0; slice < near->size[axis]; slice++) {
        int marked = 0;
        for (int b = 0; b < near->size[v]; b++) {
            const uint8_t *cell = near->cells + (slice + 1) * near->stride[axis] +
                                  (b + 1) * near->stride[v] + near->stride[u];
            for (int a = 0; a < near->size[u]; a++, cell += near->stride[u]) {
                if (*cell == cell[outwards] || near->forms[cell[outwards]] == PL_FORM_CUBE)
                    continue;
                uint8_t form = near->forms[*cell];
                if (form == PL_FORM_NONE || form == PL_FORM_PLANT) continue;
                marks[b * near->size[u] + a] = *cell;
                marked++;
            }
        }
        if (marked) merge(near, marks, face, slice);
        near->mesh->faces += marked;
    }
}

static void mesh_plants(const padded *near) {
    for (int i = 0; i < PL_CHUNK * PL_CHUNK; i++) {
        int x = i % PL_CHUNK, z = i / PL_CHUNK;
        const uint8_t *column = near->cells + (z + 1) * near->stride[2] + (x + 1) * near->stride[0];
        for (int y = 0; y < near->size[1]; y++) {
            if (near->forms[column[y + 1]] != PL_FORM_PLANT) continue;
            for (int turn = 0; turn < 2; turn++) {
                int corners[4][3] = {{x, y, z + turn},
                                     {x + 1, y, z + 1 - turn},
                                     {x + 1, y + 1, z + 1 - turn},
                                     {x, y + 1, z + turn}};
                add_quad(near, corners, PLANT_FACE, column[y + 1]);
                near->mesh->faces++;
            }
        }
    }
}

pl_mesh pl_voxels_mesh(pl_arena *arena, const pl_voxels *voxels, int chunk) {
    pl_mesh mesh = {0};
    for (int i = 0; i < PL_LAYERS; i++) mesh.layers[i].arena = arena;
    padded near = pad(arena, voxels, chunk);
    near.mesh = &mesh;
    for (int face = 0; face < PLANT_FACE; face++) mesh_face(&near, face);
    mesh_plants(&near);
    light(arena, &near);
    return mesh;
}

int pl_mesh_quads(const pl_mesh *mesh) {
    size_t bytes = 0;
    for (int i = 0; i < PL_LAYERS; i++) bytes += mesh->layers[i].size;
    return (int)(bytes / (4 * sizeof(pl_vertex)));
}
