// A world of voxels, and the meshes and textures that draw it.
#pragma once

#include "base/text.h"

enum { PL_CHUNK = 32, PL_TILE = 16, PL_MAX_VOXEL_HEIGHT = 128 };

typedef enum {
    PL_FORM_NONE,    // air, or a cell that the kit draws itself
    PL_FORM_CUBE,    // opaque
    PL_FORM_LATTICE, // a cube with holes
    PL_FORM_LIQUID,
    PL_FORM_PLANT, // two crossed pictures
} pl_form;

// In the order of pl_pattern_names.
typedef enum {
    PL_PATTERN_SPECKLE,
    PL_PATTERN_TURF,
    PL_PATTERN_ROCK,
    PL_PATTERN_RIPPLES,
    PL_PATTERN_BARK,
    PL_PATTERN_LEAVES,
    PL_PATTERN_PLANKS,
    PL_PATTERN_BRICKS,
    PL_PATTERN_TILES,
    PL_PATTERN_VEINS,
    PL_PATTERN_RUNES,
    PL_PATTERN_BARS,
    PL_PATTERN_MESH,
    PL_PATTERN_PANE,
    PL_PATTERN_FLOWER,
    PL_PATTERN_TUFT,
} pl_pattern;
extern const char *const pl_pattern_names[];

typedef struct {
    pl_form form;
    pl_pattern pattern;
    const char *colour, *colour_too; // CSS colours
} pl_material;

// A chunk is PL_CHUNK cells wide and deep, and as high as the world.
typedef struct {
    int width, height, depth; // width and depth are multiples of PL_CHUNK
    uint8_t *cells;           // a material each, at (z * width + x) * height + y; 0 is air
    uint8_t *tops;            // for each column, a height from which all is air
    uint32_t *versions;       // for each chunk, row by row: differs whenever its mesh may
    const pl_material *materials;
    int material_count;
} pl_voxels;

// Sets a cell, with its column's top and the versions of the chunks that show it.
void pl_voxels_set(pl_voxels *voxels, int x, int y, int z, uint8_t material);

// Four of these make a quad. `face` is 0 to 5 for -X, +X, -Y, +Y, -Z and +Z, and 6 for a plant.
typedef struct {
    uint8_t x, y, z, face;
    uint8_t material, form, unused[2];
} pl_vertex;

typedef enum { PL_LAYER_OPAQUE, PL_LAYER_CUT_OUT, PL_LAYER_LIQUID, PL_LAYERS } pl_layer;

typedef struct {
    pl_buf layers[PL_LAYERS]; // of pl_vertex
    int faces;                // visible, before merging
    // How much sky each cell sees, over the chunk and one cell around it; y runs fastest, then x.
    // Read between cells it gives ambient occlusion and soft shade, so neither splits a quad.
    uint8_t *light;
    int light_height;
} pl_mesh;

// Neighbouring faces of one material are merged into rectangles.
pl_mesh pl_voxels_mesh(pl_arena *arena, const pl_voxels *voxels, int chunk);
int pl_mesh_quads(const pl_mesh *mesh);

// PL_TILE rows of PL_TILE texels, from the top. A texel is its brightness, its share of the second
// colour, its glow and its opacity.
typedef struct {
    uint8_t brightness, blend, glow, opacity;
} pl_texel;
typedef enum { PL_TILE_TOP, PL_TILE_SIDE, PL_TILE_BOTTOM, PL_TILE_SIDES } pl_tile_side;
void pl_pattern_paint(pl_pattern pattern, pl_tile_side side, pl_texel *texels);
