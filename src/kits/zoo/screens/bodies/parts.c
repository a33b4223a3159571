// Heads, and the parts that any built-in body can wear.
#include "base/maths.h"
#include "kits/zoo/screens/bodies/rig.h"
#include "kits/zoo/screens/drawing.h"

#define RADIANS (PL_PI / 180)

// A point near the head's middle, in head sizes.
static pl_point on_head(const zoo_rig *rig, float x, float y, float z) {
    float size = rig->head_size;
    return (pl_point){rig->head.x + x * size, rig->head.y + y * size, rig->head.z + z * size};
}

static pl_point head_sized(const zoo_rig *rig, float x, float y, float z) {
    return (pl_point){x * rig->head_size, y * rig->head_size, z * rig->head_size};
}

static void head_spike(const zoo_rig *rig, pl_point from, pl_point to, float width,
                       const char *colour) {
    zoo_draw_spike(rig, on_head(rig, from.x, from.y, from.z), on_head(rig, to.x, to.y, to.z),
                   width * rig->head_size, colour);
}

// `out` is how far to the side they are: wide on a muzzle, close on a flat face.
static void draw_eyes(const zoo_rig *rig, float out, float up, float forward) {
    const pl_face *face = &rig->pose->face;
    float open = PL_MIN(face->eyes, 1.1F);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, out * side, up, -forward),
                .size = head_sized(rig, 0.27F, 0.05F + 0.25F * open, 0.27F),
                .colour = open < 0.2F ? ZOO_INK : "#fff", .glow = 0.4F);
        PL_PART(rig->figure, PL_SOLID_BALL,
                .at = on_head(rig, out * 1.17F * side, up, -forward * 1.19F),
                .size = head_sized(rig, 0.16F, 0.19F * open + 0.01F, 0.16F), .colour = ZOO_INK);
        PL_PART(rig->figure, PL_SOLID_BALL,
                .at = on_head(rig, out * side, up + 0.17F - 0.05F * face->frown, 0.03F - forward),
                .size = head_sized(rig, 0.29F, 0.09F, 0.26F), .roll = side * (28 * face->frown - 6),
                .pitch = -16 * face->frown, .colour = rig->tint);
    }
}

static void draw_flat_face(const zoo_rig *rig) {
    const pl_face *face = &rig->pose->face;
    draw_eyes(rig, 0.18F, 0.04F, 0.34F);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0.06F * side, -0.22F, -0.45F),
                .size = head_sized(rig, 0.19F, 0.055F + 0.16F * face->mouth, 0.08F),
                .roll = 22 * side * face->smile, .colour = "#7a2434");
    }
    if (!rig->look->is_clothed) return;
    PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0, 0.15F, 0.1F),
            .size = head_sized(rig, 1.07F, 0.82F, 1.02F), .colour = "#4a3020");
}

// The jaw swings down from a hinge under the eyes.
static void draw_muzzle(const zoo_rig *rig) {
    bool toothed = zoo_wears(rig, ZOO_PART_TEETH);
    float length = toothed ? 1.4F : 0.95F,
          gape = (toothed ? 14.0F : 2.0F) + 30 * rig->pose->face.mouth;
    if (rig->look->body == ZOO_BODY_SWIMMING) length *= 0.75F;
    float down = (float)pl_sin(gape * RADIANS), ahead = (float)pl_cos(gape * RADIANS),
          reach = length * 0.38F;
    PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0, -0.02F, -reach),
            .size = head_sized(rig, 0.8F, 0.62F, length), .colour = rig->tint,
            .glow = rig->pose->glow);
    PL_PART(rig->figure, PL_SOLID_BALL,
            .at = on_head(rig, 0, -0.27F - reach * down, -reach * ahead * 0.92F),
            .size = head_sized(rig, 0.66F, 0.28F, length * 0.92F), .pitch = -gape,
            .colour = rig->accent);
    PL_PART(rig->figure, PL_SOLID_BALL,
            .at = on_head(rig, 0, -0.22F - reach * down * 0.6F, -reach * 0.75F),
            .size = head_sized(rig, 0.54F, 0.3F, length * 0.72F), .pitch = -gape * 0.6F,
            .colour = "#b8324a");
    draw_eyes(rig, 0.3F, 0.22F, 0.23F);
    if (rig->pose->is_far) return;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        PL_PART(rig->figure, PL_SOLID_BALL,
                .at = on_head(rig, 0.13F * side, 0.12F, -reach - length * 0.4F),
                .size = head_sized(rig, 0.07F, 0.05F, 0.09F), .colour = ZOO_INK);
        for (int tooth = 0; toothed && tooth < 4; tooth++) {
            float along = 0.22F * (float)tooth, x = side * (0.32F - along * along * 0.5F),
                  z = -reach + (0.1F - along * 0.72F) * length;
            head_spike(rig, (pl_point){x, -0.17F + along * 0.06F, z},
                       (pl_point){x, -0.42F + along * 0.08F, z}, 0.13F, "#fff");
        }
    }
}

static void draw_beak(const zoo_rig *rig) {
    float gape = 0.3F * rig->pose->face.mouth;
    const char *colour = "#ffb53d";
    head_spike(rig, (pl_point){0, -0.04F, -0.35F}, (pl_point){0, -0.12F, -1.3F}, 0.44F, colour);
    head_spike(rig, (pl_point){0, -0.18F, -0.3F}, (pl_point){0, -0.22F - gape, -1.1F}, 0.3F,
               colour);
    draw_eyes(rig, 0.3F, 0.16F, 0.28F);
}

void zoo_draw_head(const zoo_rig *rig) {
    bool toothed = zoo_wears(rig, ZOO_PART_TEETH);
    bool upright = rig->look->body == ZOO_BODY_TWO_LEGGED && zoo_wears(rig, ZOO_PART_UPRIGHT);
    PL_PART(rig->figure, PL_SOLID_BALL, .at = rig->head, .size = head_sized(rig, 1, 0.96F, 1.02F),
            .colour = rig->tint, .glow = rig->pose->glow);
    if (zoo_wears(rig, ZOO_PART_BEAK) || (rig->look->body == ZOO_BODY_WINGED && !toothed)) {
        draw_beak(rig);
    } else if (upright && !toothed) {
        draw_flat_face(rig);
    } else {
        draw_muzzle(rig);
    }
}

static void draw_paired_gear(const zoo_rig *rig, float side) {
    if (zoo_wears(rig, ZOO_PART_HORNS))
        head_spike(rig, (pl_point){0.24F * side, 0.34F, -0.12F},
                   (pl_point){0.38F * side, 1.1F, -0.8F}, 0.2F, ZOO_IVORY);
    if (zoo_wears(rig, ZOO_PART_TUSKS))
        head_spike(rig, (pl_point){0.26F * side, -0.26F, -0.5F},
                   (pl_point){0.42F * side, -0.2F, -1.4F}, 0.17F, ZOO_IVORY);
    if (!zoo_wears(rig, ZOO_PART_EARS)) return;
    float size = zoo_wears(rig, ZOO_PART_TRUNK) ? 1.9F : 1,
          sag = 40 * PL_MAX(-rig->pose->face.smile, 0);
    PL_PART(rig->figure, PL_SOLID_BALL,
            .at = on_head(rig, 0.36F * side * size, 0.8F - 0.34F * size, 0.08F),
            .size = head_sized(rig, 0.36F * size, 0.54F * size, 0.14F), .roll = -side * (22 + sag),
            .colour = rig->tint);
}

void zoo_draw_headgear(const zoo_rig *rig) {
    draw_paired_gear(rig, -1);
    draw_paired_gear(rig, 1);
    if (zoo_wears(rig, ZOO_PART_NOSE_HORN))
        head_spike(rig, (pl_point){0, 0.16F, -0.6F}, (pl_point){0, 0.68F, -0.8F}, 0.22F, ZOO_IVORY);
    if (zoo_wears(rig, ZOO_PART_SNOUT)) {
        PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0, -0.04F, -0.76F),
                .size = head_sized(rig, 0.62F, 0.48F, 0.3F), .colour = "#f2a0a8");
        for (int side = -1; side <= 1; side += 2)
            PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0.12F * side, -0.03F, -0.9F),
                    .size = head_sized(rig, 0.1F, 0.15F, 0.05F), .colour = "#7a2434");
    }
    if (zoo_wears(rig, ZOO_PART_TRUNK)) {
        pl_point bend = on_head(rig, 0, -0.45F, -0.95F);
        zoo_draw_limb(rig, on_head(rig, 0, 0, -0.7F), bend, 0.34F * rig->head_size, rig->tint);
        zoo_draw_limb(rig, bend, on_head(rig, 0.15F * rig->pose->sway, -1.05F, -1.05F),
                      0.24F * rig->head_size, rig->tint);
    }
    if (zoo_wears(rig, ZOO_PART_FRILL)) {
        PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0, 0.46F, 0.36F),
                .size = head_sized(rig, 1.75F, 1.6F, 0.26F), .pitch = 26, .colour = rig->accent);
        for (int i = -2; i <= 2 && !rig->pose->is_far; i++) {
            float x = (float)pl_sin(i * 0.62), y = (float)pl_cos(i * 0.62);
            head_spike(rig, (pl_point){0.8F * x, 0.46F + 0.66F * y, 0.36F + 0.32F * y},
                       (pl_point){1.08F * x, 0.46F + 0.9F * y, 0.36F + 0.44F * y}, 0.2F, rig->tint);
        }
    }
    if (zoo_wears(rig, ZOO_PART_MANE))
        PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0, -0.02F, 0.3F),
                .size = head_sized(rig, 1.6F, 1.65F, 1), .colour = rig->accent);
    if (zoo_wears(rig, ZOO_PART_HAT)) {
        PL_PART(rig->figure, PL_SOLID_TUBE, .at = on_head(rig, 0, 0.38F, 0),
                .size = head_sized(rig, 1.55F, 0.06F, 1.55F), .colour = "#e8d09a");
        PL_PART(rig->figure, PL_SOLID_BALL, .at = on_head(rig, 0, 0.45F, 0.02F),
                .size = head_sized(rig, 0.98F, 0.66F, 1), .colour = "#e8d09a");
        PL_PART(rig->figure, PL_SOLID_TUBE, .at = on_head(rig, 0, 0.46F, 0.02F),
                .size = head_sized(rig, 1, 0.11F, 1.02F), .colour = rig->accent);
    }
    // A goo's crest, at the size of this head.
    pl_figure crest = *rig->figure;
    crest.origin = on_head(rig, 0, 0.42F, 0);
    crest.part_scale = rig->head_size * 1.5F;
    zoo_draw_crest(&crest, rig->tint, rig->look, 0);
    rig->figure->parts = crest.parts;
}

// A point on the ridge of the back: -1 is at the neck, and 1 at the tail.
static pl_point on_back(const zoo_rig *rig, float along) {
    float z = along * rig->size.z / 2;
    return (pl_point){0,
                      rig->middle.y + rig->size.y / 2 * sqrtf(1 - along * along) -
                          z * (float)pl_sin(rig->lean * RADIANS),
                      rig->middle.z + z};
}

void zoo_draw_back(const zoo_rig *rig) {
    for (int i = 0; i < 6; i++) {
        float along = 0.3F * (float)i - 0.6F, side = i % 2 ? 1 : -1,
              tall = 1 - 0.5F * along * along;
        pl_point at = on_back(rig, along);
        if (zoo_wears(rig, ZOO_PART_PLATES)) {
            PL_PART(rig->figure, PL_SOLID_BOX, .at = {0.05F * side, at.y + 0.08F * tall, at.z},
                    .size = {0.035F, 0.23F * tall, 0.23F * tall}, .pitch = 45 + 30 * along,
                    .colour = rig->accent);
        }
        if (zoo_wears(rig, ZOO_PART_SPIKES)) {
            zoo_draw_spike(rig, (pl_point){0, at.y - 0.04F, at.z},
                           (pl_point){0, at.y + 0.16F * tall, at.z + 0.05F + 0.08F * along}, 0.12F,
                           rig->accent);
        }
    }
    for (int i = 0; i < 9 && zoo_wears(rig, ZOO_PART_WOOL); i++) {
        int row = i / 3 - 1, side = i % 3 - 1;
        PL_PART(rig->figure, PL_SOLID_BALL,
                .at = {0.3F * rig->size.x * side,
                       rig->middle.y + rig->size.y * (side ? 0.03F : 0.28F),
                       rig->middle.z + 0.27F * rig->size.z * row + 0.03F},
                .size = {rig->size.x * 0.7F, rig->size.y * 0.78F, rig->size.z * 0.46F},
                .colour = rig->accent);
    }
    pl_point top = on_back(rig, 0);
    if (zoo_wears(rig, ZOO_PART_SAIL)) {
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0, top.y, top.z + 0.05F},
                .size = {0.07F, 0.8F, rig->size.z * 0.85F}, .colour = rig->accent,
                .colour_too = rig->tint, .marks = PL_MARKS_STRIPES);
    }
    if (zoo_wears(rig, ZOO_PART_SHELL)) {
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0, rig->middle.y + 0.11F, rig->middle.z + 0.05F},
                .size = {rig->size.x * 1.28F, rig->size.y * 0.95F, rig->size.z * 0.98F},
                .pitch = rig->lean, .colour = rig->accent, .colour_too = rig->tint,
                .marks = PL_MARKS_SPOTS);
    }
}

// Each wing is two panels, and the outer one swings further.
void zoo_draw_wings(const zoo_rig *rig) {
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1, x = rig->size.x * 0.35F, y = rig->middle.y + rig->size.y * 0.28F;
        for (int panel = 0; panel < 2; panel++) {
            float angle = panel ? 8 + 42 * rig->pose->flap : 26 + 26 * rig->pose->flap;
            float out = 0.22F * (float)pl_cos(angle * RADIANS),
                  up = 0.22F * (float)pl_sin(angle * RADIANS);
            PL_PART(rig->figure, PL_SOLID_BALL,
                    .at = {(x + out) * side, y + up, rig->middle.z + 0.04F * (float)panel},
                    .size = {panel ? 0.7F : 0.62F, 0.06F, panel ? 0.32F : 0.44F},
                    .roll = angle * side, .pitch = 22, .colour = panel ? rig->accent : rig->tint);
            x += 1.6F * out;
            y += 1.6F * up;
        }
    }
}
