// The bodies of machines: a robot on two legs, four legs or wheels, and a vehicle.
#include "base/maths.h"
#include "kits/zoo/screens/bodies/rig.h"
#include "kits/zoo/screens/models.h"

static void draw_robot_face(const zoo_rig *rig) {
    const pl_face *face = &rig->pose->face;
    const char *light = face->frown > 0.5F ? "#ff5a4a" : "#7dfcff";
    pl_point head = rig->head;
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {head.x, head.y, head.z - 0.16F},
            .size = {0.36F, 0.24F, 0.03F}, .colour = "#161a2e");
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        PL_PART(rig->figure, PL_SOLID_BOX,
                .at = {head.x + 0.085F * side, head.y + 0.04F, head.z - 0.18F},
                .size = {0.08F, 0.015F + 0.065F * face->eyes, 0.02F},
                .roll = 18 * side * face->frown, .colour = light, .glow = 1);
        PL_PART(rig->figure, PL_SOLID_BOX,
                .at = {head.x + 0.04F * side, head.y - 0.065F, head.z - 0.18F},
                .size = {0.085F, 0.018F + 0.04F * face->mouth, 0.02F},
                .roll = 20 * side * face->smile, .colour = light, .glow = 1);
        PL_PART(rig->figure, PL_SOLID_TUBE, .at = {head.x + 0.23F * side, head.y, head.z},
                .size = {0.13F, 0.06F, 0.13F}, .roll = 90, .colour = rig->accent);
    }
}

// The bar across its hub rocks as it rolls.
static void draw_wheel(const zoo_rig *rig, float x, float z, float size) {
    PL_PART(rig->figure, PL_SOLID_TUBE, .at = {x, size / 2, z}, .size = {size, 0.13F, size},
            .roll = 90, .colour = "#23242c");
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {x * 1.08F, size / 2, z},
            .size = {0.11F, size * 0.36F, size * 0.36F}, .pitch = 80 * rig->pose->step,
            .colour = rig->accent);
}

static void draw_leg(const zoo_rig *rig, float x, float z, float step) {
    pl_point ankle = zoo_ankle_at(x, z, step, 0.13F);
    zoo_draw_limb(rig, (pl_point){x, rig->middle.y - rig->size.y / 2, z}, ankle, 0.11F, ZOO_METAL);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {ankle.x, ankle.y - 0.03F, ankle.z - 0.03F},
            .size = {0.18F, 0.1F, z == 0 ? 0.28F : 0.2F}, .colour = rig->accent);
}

static void draw_arm(const zoo_rig *rig, float side) {
    pl_point shoulder = {0.3F * side, rig->middle.y + 0.13F, 0},
             hand = {0.36F * side, rig->middle.y - 0.17F, rig->pose->step * side * 0.15F};
    PL_PART(rig->figure, PL_SOLID_BALL, .at = shoulder, .size = {0.17F, 0.17F, 0.17F},
            .colour = rig->accent);
    zoo_draw_limb(rig, shoulder, hand, 0.085F, ZOO_METAL);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = hand, .size = {0.12F, 0.13F, 0.13F},
            .colour = rig->tint);
}

// With four legs it lies level, like a dog. With wheels as well, it has four of those.
void zoo_draw_robot(zoo_rig *rig) {
    const zoo_pose *pose = rig->pose;
    bool is_level = zoo_wears(rig, ZOO_PART_FOUR_LEGS), rolls = zoo_wears(rig, ZOO_PART_WHEELS);
    float height =
        (is_level || rolls ? 0.46F : 0.53F) + 0.02F * fabsf(pose->step) - 0.1F * pose->crouch;
    rig->middle = (pl_point){0, height, 0};
    rig->size = is_level ? (pl_point){0.44F, 0.32F, 0.8F} : (pl_point){0.5F, 0.42F, 0.36F};
    rig->head = is_level ? (pl_point){0, height + 0.34F, -0.42F} : (pl_point){0, height + 0.42F, 0};
    rig->head_size = 0.38F;
    float front = -rig->size.z / 2;
    PL_PART(rig->figure, PL_SOLID_BOX, .at = rig->middle, .size = rig->size, .colour = rig->tint,
            .glow = pose->glow);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {0, height, front}, .size = {0.3F, 0.24F, 0.03F},
            .colour = rig->accent);
    PL_PART(rig->figure, PL_SOLID_BALL, .at = {0, height, front - 0.02F},
            .size = {0.13F, 0.13F, 0.06F}, .colour = "#ffd23f", .glow = 0.7F + 0.3F * pose->sway);
    PL_PART(rig->figure, PL_SOLID_TUBE, .at = {0, rig->head.y - 0.18F, rig->head.z * 0.8F},
            .size = {0.14F, 0.1F, 0.14F}, .colour = ZOO_METAL);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = rig->head, .size = {0.44F, 0.32F, 0.32F},
            .colour = rig->tint, .glow = pose->glow);
    for (int i = 0; i < (is_level ? 4 : 2); i++) {
        float side = i % 2 ? 1 : -1, end = i < 2 ? 1 : -1, z = is_level ? 0.27F * end : 0;
        if (rolls) {
            draw_wheel(rig, 0.26F * side, z, 0.38F);
        } else {
            draw_leg(rig, (is_level ? 0.16F : 0.13F) * side, z, pose->step * side * end);
        }
        if (!is_level) draw_arm(rig, side);
    }
    draw_robot_face(rig);
    if (!zoo_wears(rig, ZOO_PART_TAIL)) return;
    pl_point tip = {0.12F * (pose->face.smile > 0.7F ? pose->flap : pose->sway), height + 0.3F,
                    0.22F - front};
    zoo_draw_limb(rig, (pl_point){0, height + 0.08F, -front}, tip, 0.05F, ZOO_METAL);
    PL_PART(rig->figure, PL_SOLID_BALL, .at = tip, .size = {0.12F, 0.12F, 0.12F},
            .colour = rig->accent);
}

// A small car, with its eyes in the windscreen and its mouth over the bumper.
void zoo_draw_vehicle(zoo_rig *rig) {
    const zoo_pose *pose = rig->pose;
    const pl_face *face = &pose->face;
    float height = 0.34F + 0.015F * pose->step + 0.006F * pose->sway - 0.07F * pose->crouch;
    float cabin = height + 0.27F;
    rig->middle = (pl_point){0, height + 0.12F, 0.1F};
    rig->size = (pl_point){0.62F, 0.6F, 0.9F};
    rig->head = (pl_point){0, cabin, 0.04F};
    rig->head_size = 0.42F;
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {0, height, 0}, .size = {0.64F, 0.27F, 1.15F},
            .colour = rig->tint, .glow = pose->glow);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {0, cabin, 0.1F}, .size = {0.56F, 0.28F, 0.6F},
            .colour = rig->tint, .glow = pose->glow);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {0, cabin + 0.15F, 0.1F},
            .size = {0.58F, 0.04F, 0.64F}, .colour = rig->accent);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {0, cabin, -0.205F}, .size = {0.48F, 0.21F, 0.02F},
            .colour = "#f2fbff", .glow = 0.4F);
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {0, cabin, 0.405F}, .size = {0.46F, 0.17F, 0.02F},
            .colour = "#bfe3f5");
    PL_PART(rig->figure, PL_SOLID_BOX, .at = {0, height - 0.12F, -0.59F},
            .size = {0.68F, 0.06F, 0.07F}, .colour = "#c9cfd8");
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        draw_wheel(rig, 0.3F * side, -0.34F, 0.32F);
        draw_wheel(rig, 0.3F * side, 0.36F, 0.32F);
        PL_PART(rig->figure, PL_SOLID_BOX, .at = {0.28F * side, cabin + 0.01F, 0.1F},
                .size = {0.02F, 0.17F, 0.46F}, .colour = "#bfe3f5");
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0.11F * side, cabin, -0.22F},
                .size = {0.1F, 0.02F + 0.12F * face->eyes, 0.03F}, .roll = -30 * side * face->frown,
                .colour = ZOO_INK);
        PL_PART(rig->figure, PL_SOLID_BALL, .at = {0.23F * side, height + 0.04F, -0.58F},
                .size = {0.12F, 0.12F, 0.05F}, .colour = face->frown > 0.5F ? "#ff5a4a" : "#fff2b0",
                .glow = 1);
        PL_PART(rig->figure, PL_SOLID_BOX, .at = {0.06F * side, height - 0.02F, -0.58F},
                .size = {0.13F, 0.025F + 0.07F * face->mouth, 0.02F},
                .roll = 18 * side * face->smile, .colour = ZOO_INK);
    }
}
