// The textures of voxels, painted without colour: the page tints them for each material.
#include "engine/scene_voxels.h"

#include "base/random.h"

#include <stdlib.h>

const char *const pl_pattern_names[] = {"speckle", "turf",   "rock",   "ripples", "bark",  "leaves",
                                        "planks",  "bricks", "tiles",  "veins",   "runes", "bars",
                                        "mesh",    "pane",   "flower", "tuft",    NULL};

enum { LAST = PL_TILE - 1, FULL = 255 };

// From 0 up to `range`, the same for the same spot.
static int grain(int x, int y, int range) {
    return (int)(pl_mix((uint64_t)(x + 40) * 7919 + (uint64_t)(y + 40) * 104729) % (uint64_t)range);
}

static pl_texel texel(int brightness, int blend) {
    return (pl_texel){PL_CLAMP(brightness, 0, FULL), PL_CLAMP(blend, 0, FULL), 0, FULL};
}

static pl_texel glowing(int brightness, int glow) {
    return (pl_texel){PL_MIN(brightness, FULL), FULL, glow, FULL};
}

static const pl_texel hole = {220, 0, 0, 0};

// How much nearer a spot is to one of a few scattered stones than to the next: 0 on a crack.
static int crack_distance(int x, int y, int *stone) {
    int nearest = 999, second = 999;
    for (int i = 0; i < 6; i++) {
        int dx = abs(x - (i % 3 * 5 + grain(i, 1, 5))), dy = abs(y - (i / 3 * 8 + grain(i, 2, 7)));
        dx = PL_MIN(dx, PL_TILE - dx);
        dy = PL_MIN(dy, PL_TILE - dy);
        int distance = dx * dx + dy * dy;
        second = PL_MIN(second, PL_MAX(distance, nearest));
        if (distance < nearest) *stone = i;
        nearest = PL_MIN(nearest, distance);
    }
    return second - nearest;
}

static pl_texel flower(int x, int y) {
    static const int heads[3][2] = {{4, 6}, {11, 4}, {8, 10}};
    for (int i = 0; i < 3; i++) {
        int dx = abs(x - heads[i][0]), dy = abs(y - heads[i][1]);
        if (dx + dy == 0) return texel(150, 0);
        if (dx + dy <= 2) return texel(FULL - 18 * (dx + dy - 1), 0);
    }
    for (int i = 0; i < 3; i++) {
        int dx = x - heads[i][0], dy = y - heads[i][1];
        if (dy > 0 && (dx == 0 || (dy == 6 && abs(dx) == 1))) return texel(225, FULL);
    }
    return hole;
}

static pl_texel natural(pl_pattern pattern, pl_tile_side side, int x, int y) {
    int noise = grain(x, y, 22) + grain(x / 2, y / 2 + 20, 16), stone = 0;
    switch (pattern) {
    case PL_PATTERN_TURF: {
        int fringe = side == PL_TILE_TOP ? PL_TILE : side == PL_TILE_SIDE ? 3 + grain(x, 0, 3) : -1;
        return texel(218 + noise - (y == fringe ? 45 : 0), y < fringe ? 0 : FULL);
    }
    case PL_PATTERN_ROCK:
        if (crack_distance(x, y, &stone) < 7) return texel(190, 200);
        return texel(205 + stone * 4 + noise, 0);
    case PL_PATTERN_VEINS:
        if (crack_distance(x, y, &stone) < 9) return glowing(225 + noise, FULL);
        return texel(180 + stone * 6 + noise, 0);
    case PL_PATTERN_RIPPLES:
        return texel(228 + noise * 2 / 3, (y + abs(x - 8) / 3) % 8 == 0 ? 130 : 0);
    case PL_PATTERN_BARK: {
        int ring = PL_MAX(abs(2 * x - LAST), abs(2 * y - LAST)) / 2;
        if (side != PL_TILE_SIDE && ring < 7) return texel(245 - ring % 2 * 35, FULL);
        return texel(175 + grain(x, (y + x * 3) / 6, 60) + noise / 2, 0);
    }
    case PL_PATTERN_LEAVES:
        return texel(165 + grain((x + y / 2 % 2) / 2, y / 2, 70) + noise / 2,
                     grain(x, y + 9, 6) ? 0 : 220);
    case PL_PATTERN_FLOWER: return flower(x, y);
    case PL_PATTERN_TUFT: {
        int tip = 5 + grain(x, 5, 6) + abs(x - 8) / 2;
        return x % 2 && y >= tip ? texel(FULL - (y - tip) * 7, y - tip < 2 ? FULL : 0) : hole;
    }
    default: return texel(218 + noise, grain(x, y + 31, 9) ? 0 : 200);
    }
}

static pl_texel built(pl_pattern pattern, pl_tile_side side, int x, int y) {
    int noise = grain(x, y, 14), inset = PL_MIN(PL_MIN(x, LAST - x), PL_MIN(y, LAST - y));
    switch (pattern) {
    case PL_PATTERN_PLANKS:
        if (y % 4 == 3 || x == (y / 4 * 7 + 2) % PL_TILE) return texel(200, FULL);
        return texel(215 + grain(x / 5, y, 26) + noise, 0);
    case PL_PATTERN_BRICKS:
        if (y % 4 == 3 || (x + y / 4 * 4) % 8 == 7) return texel(235, FULL);
        return texel(205 + grain((x + y / 4 * 4) / 8 % 2, y / 4, 36) + noise, 0);
    case PL_PATTERN_TILES:
        return texel(x % 8 == 7 || y % 8 == 7 ? 200 : 240 + noise, (x / 8 + y / 8) % 2 * FULL);
    case PL_PATTERN_RUNES: {
        int diamond = (abs(2 * x - LAST) + abs(2 * y - LAST)) / 2;
        if (diamond == 5 || diamond == 1) return glowing(FULL, FULL);
        return texel(inset == 0 ? 160 : inset == 1 ? FULL : 205 + noise, 0);
    }
    case PL_PATTERN_BARS:
        if (side != PL_TILE_SIDE) return inset == 0 ? texel(240, 0) : hole;
        if (y == 0 || y == LAST || x == 0) return texel(y ? 225 : FULL, 0);
        return x == 8 ? glowing(240 + noise, 160) : hole;
    case PL_PATTERN_MESH:
        if (inset == 0) return texel(235 + noise, 0);
        return side == PL_TILE_SIDE && (x == y || x == LAST - y) ? glowing(245, 190) : hole;
    default:
        if (inset == 0) return texel(235 + noise, 0);
        return (x + y == 7 && inset > 1) || (x + y == 23 && inset > 2) ? glowing(FULL, 200) : hole;
    }
}

void pl_pattern_paint(pl_pattern pattern, pl_tile_side side, pl_texel *texels) {
    bool is_built =
        pattern >= PL_PATTERN_PLANKS && pattern <= PL_PATTERN_PANE && pattern != PL_PATTERN_VEINS;
    for (int i = 0; i < PL_TILE * PL_TILE; i++) {
        texels[i] = (is_built ? built : natural)(pattern, side, i % PL_TILE, i / PL_TILE);
    }
}
