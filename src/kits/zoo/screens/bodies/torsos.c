// The built-in bodies: a torso and its limbs, which carry a head and any further parts.
#include "base/maths.h"
#include "kits/zoo/screens/bodies/rig.h"
#include "kits/zoo/screens/drawing.h"

#define DEGREES (180 / PL_PI)

// Turns an upright solid to lie from one point to the other, and gives the distance between them.
static float lay_along(pl_solid *solid, pl_point from, pl_point to) {
    float x = to.x - from.x, y = to.y - from.y, z = to.z - from.z;
    solid->at = (pl_point){from.x + x / 2, from.y + y / 2, from.z + z / 2};
    solid->roll = (float)(-pl_atan2(x, sqrtf(y * y + z * z)) * DEGREES);
    solid->pitch = (float)(pl_atan2(z, y) * DEGREES);
    return sqrtf(x * x + y * y + z * z);
}

void zoo_draw_limb(const zoo_rig *rig, pl_point from, pl_point to, float width,
                   const char *colour) {
    pl_solid limb = {.shape = PL_SOLID_BALL, .colour = colour, .glow = rig->pose->glow};
    float length = lay_along(&limb, from, to);
    limb.size = (pl_point){width, length * 1.15F + width * 0.6F, width};
    pl_figure_add(rig->figure, &limb);
}

void zoo_draw_spike(const zoo_rig *rig, pl_point from, pl_point to, float width,
                    const char *colour) {
    pl_solid spike = {.shape = PL_SOLID_CONE, .colour = colour, .glow = rig->pose->glow};
    float length = lay_along(&spike, from, to);
    spike.size = (pl_point){width, length, width};
    pl_figure_add(rig->figure, &spike);
}

static void draw_torso(zoo_rig *rig, pl_point middle, pl_point size, float lean) {
    middle.y +=
        0.012F * rig->pose->sway + 0.02F * fabsf(rig->pose->step) - 0.12F * rig->pose->crouch;
    rig->middle = middle;
    rig->size = size;
    rig->lean = lean;
    PL_PART(rig->figure, PL_SOLID_BALL, .at = middle, .size = size, .pitch = lean,
            .colour = rig->tint, .colour_too = rig->accent, .marks = rig->look->marks,
            .glow = rig->pose->glow);
}

// An unhappy head hangs, and one that is about to spring is held low and forward.
static void draw_neck(zoo_rig *rig, pl_point shoulder, pl_point head, float size, float width) {
    float droop = 0.1F * PL_MAX(-rig->pose->face.smile, 0) + 0.2F * rig->pose->crouch;
    if (zoo_wears(rig, ZOO_PART_LONG_NECK)) {
        pl_point bend = {0, shoulder.y + 0.36F, shoulder.z - 0.24F};
        zoo_draw_limb(rig, shoulder, bend, width * 0.9F, rig->tint);
        head = (pl_point){0, shoulder.y + 0.9F, shoulder.z - 0.38F};
        shoulder = bend;
        size *= 0.75F;
        width *= 0.66F;
    }
    rig->head =
        (pl_point){head.x + 0.025F * rig->pose->sway, head.y - droop, head.z - droop * 0.4F};
    rig->head_size = zoo_wears(rig, ZOO_PART_TEETH) ? size * 1.2F : size;
    zoo_draw_limb(rig, shoulder, rig->head, width, rig->tint);
}

// A happy tail is held high, and wags.
static void draw_tail(const zoo_rig *rig, float length) {
    float joy = rig->pose->face.smile,
          width = PL_MIN(rig->size.x, rig->size.y) * (length > 0.5F ? 0.66F : 0.3F);
    float swing = (joy > 0.7F ? rig->pose->flap : rig->pose->sway) * 0.22F * length;
    pl_point root = {0, rig->middle.y - 0.03F, rig->middle.z + rig->size.z * 0.26F};
    pl_point bend = {swing * 0.3F, root.y - 0.05F, root.z + length * 0.42F};
    pl_point tip = {swing, root.y + (0.16F * joy - 0.12F) * length, root.z + length * 1.05F};
    zoo_draw_limb(rig, root, bend, width, rig->tint);
    zoo_draw_spike(rig, (pl_point){bend.x * 0.7F, bend.y + 0.012F, bend.z - length * 0.1F}, tip,
                   width * 0.9F, rig->tint);
    for (int side = -1; side <= 1 && length > 0.5F &&
                        (zoo_wears(rig, ZOO_PART_PLATES) || zoo_wears(rig, ZOO_PART_SPIKES));
         side += 2) {
        pl_point base = {tip.x * 0.8F, (bend.y + 2 * tip.y) / 3, tip.z - length * 0.22F};
        zoo_draw_spike(rig, base,
                       (pl_point){base.x + 0.17F * (float)side, base.y + 0.17F, base.z + 0.1F},
                       0.07F, ZOO_IVORY);
    }
}

static void draw_foot(const zoo_rig *rig, pl_point ankle, float width, float length,
                      const char *colour) {
    PL_PART(rig->figure, PL_SOLID_BALL, .at = {ankle.x, ankle.y - 0.03F, ankle.z - length * 0.25F},
            .size = {width, 0.11F, length}, .colour = colour, .glow = rig->pose->glow);
}

pl_point zoo_ankle_at(float x, float z, float step, float stride) {
    return (pl_point){x, 0.08F + 0.07F * PL_MAX(step, 0), z - step * stride};
}

static void draw_four_legged(zoo_rig *rig) {
    draw_torso(rig, (pl_point){0, 0.52F, 0}, (pl_point){0.6F, 0.56F, 0.98F}, 0);
    for (int leg = 0; leg < 4; leg++) {
        float side = leg % 2 ? 1 : -1, end = leg < 2 ? -1 : 1;
        pl_point ankle =
            zoo_ankle_at(0.2F * side, 0.27F * end, rig->pose->step * side * end, 0.15F);
        zoo_draw_limb(rig, (pl_point){0.18F * side, rig->middle.y - 0.06F, 0.26F * end},
                      (pl_point){ankle.x, ankle.y + 0.04F, ankle.z}, leg < 2 ? 0.2F : 0.23F,
                      rig->tint);
        draw_foot(rig, ankle, 0.19F, 0.23F, rig->accent);
    }
    draw_neck(rig, (pl_point){0, rig->middle.y + 0.06F, -0.28F}, (pl_point){0, 0.72F, -0.6F}, 0.38F,
              0.32F);
    draw_tail(rig, zoo_wears(rig, ZOO_PART_TAIL) ? 0.95F : 0.36F);
}

// Like a tyrannosaur: the tail balances the head over the hips, and the arms are small.
static void draw_leaning(zoo_rig *rig) {
    draw_torso(rig, (pl_point){0, 0.66F, -0.04F}, (pl_point){0.48F, 0.52F, 0.88F}, 16);
    float height = rig->middle.y;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1, step = rig->pose->step * side;
        pl_point knee = {0.23F * side, 0.36F, -0.04F - step * 0.13F},
                 ankle = zoo_ankle_at(0.22F * side, 0.1F, step, 0.22F);
        zoo_draw_limb(rig, (pl_point){0.18F * side, height - 0.04F, 0.12F}, knee, 0.27F, rig->tint);
        zoo_draw_limb(rig, knee, ankle, 0.135F, rig->tint);
        draw_foot(rig, ankle, 0.19F, 0.32F, rig->tint);
        pl_point elbow = {0.22F * side, height - 0.07F, -0.4F},
                 hand = {0.19F * side, height - 0.04F + 0.04F * step, -0.51F};
        zoo_draw_limb(rig, (pl_point){0.17F * side, height + 0.03F, -0.32F}, elbow, 0.08F,
                      rig->tint);
        zoo_draw_limb(rig, elbow, hand, 0.06F, rig->tint);
        for (int toe = -1; toe <= 1 && !rig->pose->is_far; toe++) {
            pl_point base = {ankle.x + 0.055F * (float)toe, ankle.y - 0.035F, ankle.z - 0.19F};
            zoo_draw_spike(rig, base,
                           (pl_point){base.x + 0.02F * (float)toe, base.y - 0.03F, base.z - 0.11F},
                           0.05F, ZOO_IVORY);
        }
    }
    draw_neck(rig, (pl_point){0, height + 0.1F, -0.26F}, (pl_point){0, 1.05F, -0.48F}, 0.36F,
              0.31F);
    draw_tail(rig, 1);
}

static void draw_upright(zoo_rig *rig) {
    bool clothed = rig->look->is_clothed;
    zoo_rig dressed = *rig;
    if (clothed) {
        dressed.tint = rig->accent;
        dressed.accent = "#fff";
    }
    draw_torso(&dressed, (pl_point){0, 0.55F, 0},
               (pl_point){clothed ? 0.34F : 0.46F, 0.48F, clothed ? 0.26F : 0.38F}, 0);
    rig->middle = dressed.middle;
    rig->size = dressed.size;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1, step = rig->pose->step * side, out = rig->size.x / 2;
        float cheer = rig->pose->face.smile > 0.7F ? 0.42F + 0.04F * rig->pose->flap : 0;
        pl_point ankle = zoo_ankle_at(0.085F * side, 0, step, 0.14F),
                 hand = {(out + 0.08F) * side, rig->middle.y - 0.13F + cheer, step * 0.13F};
        zoo_draw_limb(rig, (pl_point){0.075F * side, rig->middle.y - 0.16F, 0}, ankle, 0.135F,
                      clothed ? "#3b4160" : rig->tint);
        draw_foot(rig, ankle, 0.13F, 0.21F, clothed ? "#5a4030" : rig->accent);
        zoo_draw_limb(rig, (pl_point){(out - 0.03F) * side, rig->middle.y + 0.13F, 0}, hand, 0.095F,
                      dressed.tint);
        PL_PART(rig->figure, PL_SOLID_BALL, .at = hand, .size = {0.1F, 0.1F, 0.1F},
                .colour = rig->tint);
    }
    draw_neck(rig, (pl_point){0, rig->middle.y + 0.18F, 0}, (pl_point){0, 0.94F, -0.01F}, 0.34F,
              0.13F);
    if (zoo_wears(rig, ZOO_PART_TAIL)) draw_tail(rig, 0.49F);
}

static void draw_winged(zoo_rig *rig) {
    float lift = 0.22F + 0.05F * rig->pose->flap;
    draw_torso(rig, (pl_point){0, 0.45F + lift, 0}, (pl_point){0.4F, 0.42F, 0.68F}, 18);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        pl_point ankle = {0.1F * side, rig->middle.y - 0.38F,
                          0.14F - 0.06F * rig->pose->step * side};
        zoo_draw_limb(rig, (pl_point){0.09F * side, rig->middle.y - 0.14F, 0.06F}, ankle, 0.065F,
                      rig->accent);
        draw_foot(rig, ankle, 0.1F, 0.16F, rig->accent);
    }
    draw_neck(rig, (pl_point){0, rig->middle.y + 0.08F, -0.2F}, (pl_point){0, 0.76F + lift, -0.38F},
              0.31F, 0.2F);
    if (zoo_wears(rig, ZOO_PART_TAIL)) {
        draw_tail(rig, 0.8F);
        return;
    }
    PL_PART(rig->figure, PL_SOLID_BALL, .at = {0, rig->middle.y - 0.1F, 0.44F},
            .size = {0.3F, 0.05F, 0.42F}, .pitch = 14, .colour = rig->accent);
}

// It swims through the air as it does through water.
static void draw_swimming(zoo_rig *rig) {
    float beat = rig->pose->step + 0.4F * rig->pose->sway;
    draw_torso(rig, (pl_point){0, 0.52F + 0.04F * rig->pose->sway, 0},
               (pl_point){0.46F, 0.58F, 1.05F}, 0);
    float height = rig->middle.y;
    pl_point root = {0.1F * beat, height, 0.66F};
    zoo_draw_limb(rig, (pl_point){0, height, 0.25F}, root, 0.26F, rig->tint);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0.17F * beat, height + 0.15F * side, 0.84F},
                .size = {0.06F, 0.5F, 0.2F}, .pitch = 40 * side, .colour = rig->accent);
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0.33F * side, height - 0.17F, -0.08F},
                .size = {0.4F, 0.05F, 0.2F}, .roll = side * (14 * rig->pose->flap - 28),
                .colour = rig->accent);
    }
    if (zoo_wears(rig, ZOO_PART_LONG_NECK)) {
        draw_neck(rig, (pl_point){0, height, -0.32F}, (pl_point){0}, 0.38F, 0.28F);
        return;
    }
    PL_PART(rig->figure, PL_SOLID_CONE, .at = {0, height + 0.37F, 0.1F},
            .size = {0.07F, 0.34F, 0.38F}, .pitch = 24, .colour = rig->accent);
    rig->head = (pl_point){0, height + 0.01F, -0.33F};
    rig->head_size = 0.45F;
}

// A sheet that floats, with a hem that ripples.
static void draw_ghost(zoo_rig *rig) {
    const zoo_pose *pose = rig->pose;
    float height = 0.82F + 0.05F * pose->sway - 0.2F * pose->crouch, glow = 0.45F + pose->glow;
    rig->middle = (pl_point){0, height - 0.2F, 0};
    rig->size = (pl_point){0.62F, 0.6F, 0.62F};
    rig->head = (pl_point){0, height, 0};
    rig->head_size = 0.62F;
    PL_PART(rig->figure, PL_SOLID_BALL, .at = rig->head, .size = {0.64F, 0.64F, 0.64F},
            .colour = rig->tint, .glow = glow);
    PL_PART(rig->figure, PL_SOLID_BALL, .at = {0, height - 0.22F, 0.02F},
            .size = {0.68F, 0.7F, 0.66F}, .colour = rig->tint, .colour_too = rig->accent,
            .marks = rig->look->marks, .glow = glow);
    for (int i = 0; i < 7; i++) {
        float x = (float)pl_sin(i * 0.9), z = (float)pl_cos(i * 0.9),
              ripple = i % 2 ? 0.04F : -0.04F;
        PL_PART(rig->figure, PL_SOLID_BALL,
                .at = {0.24F * x, height - 0.44F + ripple * (pose->sway + pose->step),
                       0.24F * z + 0.04F},
                .size = {0.24F, 0.42F, 0.24F}, .pitch = -16 * z, .roll = 16 * x,
                .colour = rig->tint, .glow = glow);
    }
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1, raised = 0.12F * pose->face.smile + 0.06F * pose->step * side;
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0.38F * side, height - 0.18F + raised, -0.08F},
                .size = {0.3F, 0.15F, 0.16F}, .roll = side * raised * 260, .colour = rig->tint,
                .glow = glow);
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0.12F * side, height + 0.04F, -0.28F},
                .size = {0.11F, 0.03F + 0.14F * pose->face.eyes, 0.07F},
                .roll = -24 * side * pose->face.frown, .colour = ZOO_INK);
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0.035F * side, height - 0.13F, -0.31F},
                .size = {0.11F, 0.04F + 0.12F * pose->face.mouth, 0.05F},
                .roll = 24 * side * pose->face.smile, .colour = ZOO_INK);
    }
}

// A picture has no limbs, so it rocks as it walks, bounces when it is happy and sags when it is
// not.
static void draw_picture(pl_figure *figure, const char *picture, const zoo_pose *pose) {
    float joy = pose->face.smile;
    float tall = 1.15F * (1 + 0.02F * pose->sway - 0.2F * pose->crouch + 0.1F * PL_MIN(joy, 0));
    float hop = 0.07F * fabsf(joy > 0.7F ? pose->flap : pose->step);
    PL_PART(figure, PL_SOLID_PICTURE, .at = {0, tall / 2 + hop, 0},
            .size = {1.15F + 0.15F * pose->crouch, tall, 1}, .roll = 9 * pose->step,
            .picture = picture, .colour = pose->face.frown > 0.9F ? "#ffb0a0" : "#fff",
            .glow = pose->glow);
}

bool zoo_faces_front(const zoo_look *look) {
    if (look->body == ZOO_BODY_ROBOT) return !ZOO_HAS(look->parts, ZOO_PART_FOUR_LEGS);
    return look->body == ZOO_BODY_GHOST ||
           (look->body == ZOO_BODY_TWO_LEGGED && ZOO_HAS(look->parts, ZOO_PART_UPRIGHT));
}

void zoo_draw_body(pl_figure *figure, const zoo_thing *thing, const zoo_look *look,
                   const zoo_pose *pose) {
    zoo_rig rig = {
        .figure = figure, .tint = thing->tint, .accent = look->accent, .look = look, .pose = pose};
    switch (look->body) {
    case ZOO_BODY_PICTURE: draw_picture(figure, thing->picture, pose); return;
    case ZOO_BODY_FOUR_LEGGED: draw_four_legged(&rig); break;
    case ZOO_BODY_WINGED: draw_winged(&rig); break;
    case ZOO_BODY_SWIMMING: draw_swimming(&rig); break;
    case ZOO_BODY_ROBOT: zoo_draw_robot(&rig); break;
    case ZOO_BODY_VEHICLE: zoo_draw_vehicle(&rig); break;
    case ZOO_BODY_GHOST: draw_ghost(&rig); break;
    default: (zoo_wears(&rig, ZOO_PART_UPRIGHT) ? draw_upright : draw_leaning)(&rig);
    }
    if (look->body == ZOO_BODY_WINGED || zoo_wears(&rig, ZOO_PART_WINGS)) zoo_draw_wings(&rig);
    zoo_draw_back(&rig);
    if (look->body < ZOO_BODY_ROBOT) zoo_draw_head(&rig);
    zoo_draw_headgear(&rig);
}
