// How goos, visitors and critters look.
#include "base/maths.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/screens/drawing.h"
#include "kits/zoo/screens/screens.h"

#define INK "#241435"
#define DETAIL_RANGE 36.0
#define BODY_DETAIL_RANGE 20.0
#define WATCHING_RANGE 18.0
#define VISITOR_HEIGHT 1.55F
#define CRITTER_HEIGHT 0.36F

static float wave(const zoo_screen *screen, double speed, int phase) {
    return (float)pl_sin(screen->seconds * speed + phase * 1.7);
}

static void draw_shadow(const zoo_screen *screen, pl_figure *figure, zoo_vec at, float size) {
    float ground = (float)zoo_settle(&screen->zoo->world, zoo_cell_of(at)).y;
    float scale = figure->scale > 0 ? figure->scale : 1;
    PL_PART(figure, PL_SOLID_STAIN, .at = {0, (ground - figure->at.y + 0.02F) / scale, 0},
            .size = {size, 1, size}, .colour = "#102010", .fade = 0.62F);
}

static pl_face face_of(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_gun *gun = &screen->zoo->gun;
    if (goo->engulfing) return (pl_face){0.1F, 1, 0, 0};
    if (gun->goo == goo->id && gun->phase != ZOO_CALM) return (pl_face){0.9F, -1, 1, 0.5F};
    if (gun->goo == goo->id) return (pl_face){gun->stamina < 0.3 ? 0.5F : 1.15F, -0.6F, -1, 0.7F};
    if (goo->doing == ZOO_NAP) return (pl_face){0.1F, 0.3F, 0, 0.25F};
    float eyes = (screen->zoo->tick + goo->id * 37) % 110 < 4 ? 0.1F : 1;
    switch (goo->doing) {
    case ZOO_CHARGE: return (pl_face){0.9F, -0.8F, 1, 0.6F};
    case ZOO_FLEE: return (pl_face){1.15F, -0.5F, -1, 0.5F};
    case ZOO_HUNTING: return (pl_face){1.1F, 0.8F, 0.5F, 0.8F};
    case ZOO_SWARM:
    case ZOO_DANCE:
    case ZOO_COURTING: return (pl_face){eyes, 1, 0, 0.65F};
    default: break;
    }
    float temper = zoo_kind(screen->zoo, goo)->traits[ZOO_CHARGE].chance > 0.5 ? 0.8F : 0;
    if (!goo->kept) return (pl_face){eyes, 0.4F - temper, temper};
    float smile = (float)PL_CLAMP(goo->happiness * 3 - 1.5, -1, 1);
    return (pl_face){eyes, smile, smile < 0 ? smile : temper, goo->fed < 0.3 ? 0.45F : 0};
}

void zoo_draw_crest(pl_figure *figure, const char *tint, const zoo_look *look, float top) {
    const char *accent = look->accent;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        if (look->crest == ZOO_HORNS) {
            PL_PART(figure, PL_SOLID_CONE, .at = {side * 0.27F, top - 0.02F, -0.05F},
                    .size = {0.17F, 0.32F, 0.17F}, .roll = side * -28, .colour = accent);
        } else if (look->crest == ZOO_EARS) {
            PL_PART(figure, PL_SOLID_BALL, .at = {side * 0.26F, top + 0.02F, 0},
                    .size = {0.2F, 0.38F, 0.12F}, .roll = side * -22, .colour = tint, .glow = 0.3F);
        } else if (look->crest == ZOO_SPROUT) {
            PL_PART(figure, PL_SOLID_BALL, .at = {side * 0.13F, top + 0.08F, 0},
                    .size = {0.3F, 0.1F, 0.16F}, .roll = side * 32, .colour = "#3fae49");
        }
    }
    if (look->crest == ZOO_ANTENNA) {
        PL_PART(figure, PL_SOLID_TUBE, .at = {0, top + 0.08F, 0}, .size = {0.04F, 0.3F, 0.04F},
                .colour = INK);
        PL_PART(figure, PL_SOLID_BALL, .at = {0, top + 0.27F, 0}, .size = {0.16F, 0.16F, 0.16F},
                .colour = accent, .glow = 1);
    } else if (look->crest == ZOO_DROP) {
        PL_PART(figure, PL_SOLID_CONE, .at = {0.02F, top + 0.06F, 0}, .size = {0.3F, 0.28F, 0.3F},
                .roll = -12, .colour = tint, .glow = 0.5F);
    }
    for (int i = 0; look->crest == ZOO_SPIKES && i < 3; i++) {
        PL_PART(figure, PL_SOLID_CONE, .at = {0, top + 0.05F - 0.055F * i * i, 0.2F * i - 0.03F},
                .size = {0.14F, 0.28F, 0.2F}, .pitch = 30.0F * i, .colour = accent);
    }
    for (int i = 0; look->crest == ZOO_HALO && i < 8; i++) {
        zoo_vec out = zoo_direction(45.0 * i, 0);
        PL_PART(figure, PL_SOLID_BOX, .at = {out.x * 0.24, top + 0.15F, out.z * 0.24},
                .size = {0.21F, 0.04F, 0.04F}, .yaw = 45.0F * i, .colour = accent, .glow = 1);
    }
}

static void draw_thought(const zoo_screen *screen, pl_figure *figure, const zoo_goo *goo,
                         float height) {
    bool in_love = goo->mate || screen->view->suitor == goo->id;
    float y = height + 0.06F * wave(screen, 4, goo->id);
    if (in_love && screen->content->wording == ZOO_WORDING_NEUTRAL) {
        for (int bar = 0; bar < 2; bar++) {
            PL_PART(figure, PL_SOLID_BOX, .at = {0, y, 0}, .size = {0.08F, 0.3F, 0.08F},
                    .roll = 90.0F * bar, .colour = "#7dff9b", .glow = 1);
        }
    } else if (in_love) {
        for (int side = -1; side <= 1; side += 2) {
            PL_PART(figure, PL_SOLID_BALL, .at = {0.06F * side, y, 0},
                    .size = {0.17F, 0.29F, 0.12F}, .roll = -38.0F * side, .colour = "#ff4f93",
                    .glow = 0.8F);
        }
    } else if (goo->kept && goo->fed < 0.3) {
        PL_PART(figure, PL_SOLID_BOX, .at = {0, y + 0.1F, 0}, .size = {0.08F, 0.26F, 0.08F},
                .colour = "#ff9d2e", .glow = 1);
        PL_PART(figure, PL_SOLID_BOX, .at = {0, y - 0.13F, 0}, .size = {0.08F, 0.08F, 0.08F},
                .colour = "#ff9d2e", .glow = 1);
    }
}

static zoo_pose pose_of(const zoo_screen *screen, int id, zoo_vec at, double pace, pl_face face) {
    return (zoo_pose){.step = pace > 0 ? wave(screen, pace, id) : 0,
                      .sway = wave(screen, 2.2, id),
                      .flap = wave(screen, 9, id),
                      .face = face,
                      .is_far = !zoo_in_sight(screen, at, BODY_DETAIL_RANGE)};
}

// A body climbs nose up, rears against the beam, crouches before a surge and lies down to sleep.
static void draw_beast(const zoo_screen *screen, pl_figure *figure, const zoo_goo *goo) {
    const zoo_gun *gun = &screen->zoo->gun;
    const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
    bool held = gun->goo == goo->id, tensing = held && gun->phase == ZOO_TENSING;
    bool hurries = held || goo->body.climbing || goo->doing == ZOO_CHARGE ||
                   goo->doing == ZOO_FLEE || goo->doing == ZOO_HUNTING || goo->doing == ZOO_SWARM;
    bool walks = goo->doing == ZOO_DANCE || (goo->doing != ZOO_RESTING && goo->doing != ZOO_NAP &&
                                             zoo_flat_distance(goo->goal, goo->body.at) > 0.35);
    double pace = hurries ? 15 : 8 * walks;
    zoo_pose pose =
        pose_of(screen, goo->id, goo->body.at, goo->engulfing ? 0 : pace, face_of(screen, goo));
    if (goo->engulfing)
        pose.face = (pl_face){.eyes = 0.8F, .smile = 1, .frown = 0.6F, .mouth = 0.8F};
    pose.crouch = tensing || goo->doing == ZOO_NAP;
    pose.glow = tensing ? 0.6F : 0.15F * (float)held;
    figure->scale = (float)(kind->size * goo->genes[ZOO_SIZE]);
    if (goo->engulfing) figure->scale = PL_MAX(figure->scale, 1.6F);
    draw_shadow(screen, figure, goo->body.at, 1.3F);
    // Head on, a body is hard to tell, so one at rest stands side on to the player that it watches.
    if (!held && !goo->engulfing && goo->doing == ZOO_RESTING && !zoo_faces_front(&kind->look))
        figure->yaw += goo->id % 2 ? 50 : -50;
    if (held && gun->phase == ZOO_CALM) {
        figure->yaw += 16 * pose.flap * (float)gun->stamina;
        figure->pitch = 16 * (float)gun->stamina;
    }
    if (goo->body.climbing && kind->look.body != ZOO_BODY_PICTURE) figure->pitch = 55;
    figure->at.y += figure->pitch * 0.005F * figure->scale;
    zoo_draw_body(figure, (const zoo_thing *)kind, &kind->look, &pose);
    figure->pitch = 0;
    draw_thought(screen, figure, goo, ZOO_HAS(kind->look.parts, ZOO_PART_LONG_NECK) ? 1.9F : 1.55F);
}

static void draw_goo(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_state *zoo = screen->zoo;
    const zoo_goo_kind *kind = zoo_kind(zoo, goo);
    bool held = zoo->gun.goo == goo->id, tensing = held && zoo->gun.phase == ZOO_TENSING;
    bool moving = goo->doing != ZOO_RESTING && goo->doing != ZOO_NAP;
    // A goo with nothing better to do watches the player, and so does one that is being dragged.
    bool watches =
        (held ? zoo->gun.phase != ZOO_SURGING : goo->doing == ZOO_RESTING || goo->engulfing) &&
        zoo_in_sight(screen, goo->body.at, WATCHING_RANGE);
    zoo_vec ahead = watches ? zoo->player.body.at : zoo_along(goo->body.at, goo->heading, 1);
    pl_figure figure = zoo_figure(screen, goo->id, goo->body.at, zoo_yaw_to(goo->body.at, ahead));
    if (kind->look.body > ZOO_BODY_GOO) {
        draw_beast(screen, &figure, goo);
        return;
    }
    figure.scale = goo->engulfing ? 2.7F : (float)(kind->size * goo->genes[ZOO_SIZE] * 1.1);
    float stretch = (float)PL_CLAMP(goo->body.rise * 0.03, -0.15, 0.25);
    if (moving) stretch += 0.09F * wave(screen, 9, goo->id);
    if (tensing || goo->doing == ZOO_NAP) stretch -= 0.22F;
    float tall = 0.92F + stretch, wide = 1 - stretch * 0.6F;
    draw_shadow(screen, &figure, goo->body.at, 1.35F);
    PL_PART(&figure, PL_SOLID_BLOB, .at = {0, tall / 2, 0}, .size = {wide, tall, wide},
            .pitch = goo->body.climbing ? 65 : 0, .colour = kind->tint,
            .colour_too = kind->look.accent, .fade = goo->engulfing ? 0.55F : 0.17F,
            .glow = tensing ? 0.7F
                    : held  ? 0.2F
                            : 0,
            .wobble = held     ? 1.8F
                      : moving ? 1
                               : 0.55F,
            .marks = kind->look.marks, .face = face_of(screen, goo));
    if (!zoo_in_sight(screen, goo->body.at, DETAIL_RANGE)) return;
    if (!goo->engulfing) {
        PL_PART(&figure, PL_SOLID_BALL, .at = {0, tall * 0.36F, 0.04F},
                .size = {wide * 0.56F, tall * 0.5F, wide * 0.56F}, .colour = kind->tint);
    }
    figure.parts = 3;
    if (!goo->body.climbing) zoo_draw_crest(&figure, kind->tint, &kind->look, tall * 0.88F);
    draw_thought(screen, &figure, goo, 1.35F);
    const zoo_goo *leader = zoo_goo_by_id(zoo, goo->stuck_to);
    if (!leader || leader == goo) return;
    zoo_vec a = goo->body.at, b = leader->body.at;
    PL_SOLID(screen->scene, PL_SOLID_BALL,
             .at = {(a.x + b.x) / 2, (a.y + b.y) / 2 + 0.3, (a.z + b.z) / 2},
             .size = {0.3F, 0.3F, zoo_distance(a, b) + 0.01}, .yaw = zoo_yaw_to(a, b),
             .colour = kind->tint, .fade = 0.3F, .glow = 0.4F);
}

static void draw_eyes(pl_figure *figure, const zoo_visitor_kind *kind, float top, float sway) {
    for (int i = 0; i < kind->eyes; i++) {
        float spread = (float)i - (float)(kind->eyes - 1) / 2,
              size = kind->eyes == 1 ? 0.36F : 0.19F;
        float x = spread * 0.2F + sway * 0.03F, y = top + 0.26F - fabsf(spread) * 0.07F;
        PL_PART(figure, PL_SOLID_TUBE, .at = {x * 0.75F, y - 0.18F, 0},
                .size = {0.05F, 0.34F, 0.05F}, .roll = spread * -16, .colour = kind->tint);
        PL_PART(figure, PL_SOLID_BALL, .at = {x, y, 0}, .size = {size, size, size},
                .colour = "#fff", .glow = 0.4F);
        PL_PART(figure, PL_SOLID_BALL, .at = {x, y, size * -0.36F},
                .size = {size * 0.5F, size * 0.5F, size * 0.4F}, .colour = INK);
    }
}

// Gives the height of its head's top.
static float draw_build(pl_figure *figure, const zoo_visitor_kind *kind, float step, float bob) {
    int legs = kind->build == ZOO_TALL ? 2 : kind->build == ZOO_SQUAT ? 4 : 5;
    float hip = kind->build == ZOO_TALL    ? 0.62F
                : kind->build == ZOO_SQUAT ? 0.3F
                                           : 0.85F + bob * 0.08F;
    for (int i = 0; i < legs; i++) {
        zoo_vec out = zoo_direction(360.0 * (i + 0.5) / legs, 0);
        float swing = (i % 2 ? step : -step) + (kind->build == ZOO_FLOATING ? bob * 0.4F : 0);
        float length = PL_MIN(hip, 0.62F), reach = legs == 2 ? 0.11F : 0.22F;
        PL_PART(figure, PL_SOLID_TUBE,
                .at = {out.x * reach, hip - length / 2, out.z * reach - swing * 0.12F},
                .size = {0.08F, length, 0.08F}, .pitch = swing * 26, .colour = kind->tint);
    }
    if (kind->build == ZOO_TALL) {
        PL_PART(figure, PL_SOLID_CONE, .at = {0, 0.95F, 0}, .size = {0.6F, 0.8F, 0.5F},
                .colour = kind->look.accent);
        PL_PART(figure, PL_SOLID_BALL, .at = {0, 1.36F, 0}, .size = {0.54F, 0.4F, 0.44F},
                .colour = kind->tint);
        PL_PART(figure, PL_SOLID_TUBE, .at = {0, 1.3F, -0.26F}, .size = {0.12F, 0.22F, 0.12F},
                .pitch = 80, .colour = kind->tint);
        return 1.52F;
    }
    float middle = hip + 0.26F;
    PL_PART(figure, PL_SOLID_BALL, .at = {0, middle, 0}, .size = {0.76F, 0.7F, 0.72F},
            .colour = kind->tint);
    PL_PART(
        figure, PL_SOLID_TUBE, .at = {0, middle - 0.17F, 0},
        .size = {legs == 5 ? 0.98F : 0.76F, legs == 5 ? 0.08F : 0.2F, legs == 5 ? 0.98F : 0.72F},
        .colour = kind->look.accent, .glow = legs == 5 ? 0.7F : 0);
    PL_PART(figure, PL_SOLID_BALL, .at = {0, middle + 0.07F, -0.31F}, .size = {0.3F, 0.12F, 0.12F},
            .colour = INK);
    return middle + 0.32F;
}

static double visitor_yaw(const zoo_screen *screen, const zoo_visitor *visitor) {
    for (int way = 0; visitor->errand == ZOO_USING && way < 4; way++) {
        zoo_cell near = zoo_beside(visitor->cell, zoo_step_x[way], 0, zoo_step_z[way]);
        if (zoo_is(&screen->zoo->world, near, ZOO_PEN))
            return zoo_yaw_to(visitor->at, zoo_foot_of(near));
    }
    if (visitor->errand == ZOO_ENGULFED) return screen->seconds * 160;
    return zoo_yaw_to(zoo_foot_of(visitor->from), zoo_foot_of(visitor->cell));
}

// A goo has its victim inside it. Any other body holds it up in front, kicking.
static void hold_up(const zoo_screen *screen, const zoo_visitor *visitor, pl_figure *figure) {
    for (int i = 0; i < screen->zoo->goos.count; i++) {
        const zoo_goo *goo = &screen->zoo->goos.items[i];
        const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
        if (!goo->engulfing || goo->prey != visitor->id || kind->look.body <= ZOO_BODY_GOO)
            continue;
        double size = PL_MAX(kind->size, 1.6);
        zoo_vec ahead = zoo_in_sight(screen, goo->body.at, WATCHING_RANGE)
                            ? zoo_towards(goo->body.at, screen->zoo->player.body.at)
                            : goo->heading;
        zoo_vec at = zoo_along(zoo_along(goo->body.at, ahead, size * 0.8),
                               (zoo_vec){ahead.z, 0, -ahead.x}, 0.7);
        figure->at = (pl_point){at.x, at.y + size * 0.75, at.z};
        figure->yaw = (float)zoo_yaw_to((zoo_vec){0}, ahead) + 90;
        figure->pitch = -85;
    }
}

static pl_face visitor_face(const zoo_visitor *visitor) {
    if (visitor->errand == ZOO_ENGULFED)
        return (pl_face){.eyes = 1.15F, .smile = -1, .frown = -1, .mouth = 1};
    if (visitor->errand == ZOO_USING) return (pl_face){.eyes = 1.1F, .smile = 1, .mouth = 0.5F};
    return visitor->misses ? (pl_face){.eyes = 0.8F, .smile = -0.3F, .frown = -0.5F}
                           : (pl_face){.eyes = 1, .smile = 0.6F};
}

static void draw_visitor(const zoo_screen *screen, const zoo_visitor *visitor) {
    const zoo_visitor_kind *kind = &screen->content->visitors.items[visitor->kind];
    zoo_vec at = visitor->at;
    if (visitor->errand == ZOO_USING) {
        at.y += 0.1 + 0.14 * fabsf(wave(screen, 6, visitor->id));
    } else if (visitor->errand != ZOO_ENGULFED) {
        at = zoo_along(at, zoo_direction(visitor->id * 137.0, 0), 0.18); // so that no two coincide
    }
    pl_figure figure = zoo_figure(screen, visitor->id, at, visitor_yaw(screen, visitor));
    figure.scale = 0.9F + (float)(visitor->id % 5) * 0.04F;
    float step =
        visitor->stride < 1 || visitor->errand == ZOO_ENGULFED ? wave(screen, 10, visitor->id) : 0;
    float bob = wave(screen, 2.5, visitor->id);
    draw_shadow(screen, &figure, at, 1);
    if (visitor->errand == ZOO_ENGULFED) hold_up(screen, visitor, &figure);
    if (kind->look.body == ZOO_BODY_GOO) {
        PL_PART(&figure, PL_SOLID_BLOB, .at = {0, 0.5F + 0.05F * step, 0},
                .size = {0.9F, 1 + 0.1F * step, 0.9F}, .colour = kind->tint,
                .colour_too = kind->look.accent, .marks = kind->look.marks, .fade = 0.17F,
                .wobble = 1, .face = visitor_face(visitor));
        return;
    }
    if (kind->look.body != ZOO_USUAL_BODY) {
        zoo_pose pose = pose_of(screen, visitor->id, at, 0, visitor_face(visitor));
        pose.step = step;
        figure.scale *=
            kind->look.body == ZOO_BODY_FOUR_LEGGED || kind->look.body == ZOO_BODY_VEHICLE
                ? 1
                : VISITOR_HEIGHT;
        zoo_draw_body(&figure, (const zoo_thing *)kind, &kind->look, &pose);
        return;
    }
    float top = draw_build(&figure, kind, step, bob);
    if (zoo_in_sight(screen, at, DETAIL_RANGE)) draw_eyes(&figure, kind, top, bob);
}

static void draw_critter(const zoo_screen *screen, const zoo_critter *critter) {
    zoo_vec at = critter->body.at;
    pl_figure figure =
        zoo_figure(screen, critter->id, at, zoo_yaw_to((zoo_vec){0}, critter->heading));
    const zoo_critter_kind *kind = &screen->content->critters.items[critter->kind];
    const pl_face face = {.eyes = 1, .smile = 0.3F};
    draw_shadow(screen, &figure, at, 0.7F);
    if (kind->look.body == ZOO_BODY_GOO) {
        PL_PART(&figure, PL_SOLID_BLOB, .at = {0, 0.18F, 0}, .size = {0.4F, 0.36F, 0.4F},
                .colour = kind->tint, .wobble = 1, .face = face);
        return;
    }
    if (kind->look.body != ZOO_USUAL_BODY) {
        zoo_pose pose = pose_of(screen, critter->id, at,
                                critter->moving || zoo_in_sight(screen, at, 4) ? 16 : 0, face);
        pose.is_far = true;
        figure.scale = CRITTER_HEIGHT;
        zoo_draw_body(&figure, (const zoo_thing *)kind, &kind->look, &pose);
        return;
    }
    PL_PART(&figure, PL_SOLID_BALL, .at = {0, 0.08F, -0.04F},
            .size = {0.24F, 0.18F, 0.6F + 0.06F * wave(screen, 12, critter->id)},
            .colour = kind->look.accent);
    PL_PART(&figure, PL_SOLID_BALL, .at = {0, 0.26F, 0.06F}, .size = {0.3F, 0.38F, 0.38F},
            .colour = kind->tint);
    for (int side = -1; side <= 1; side += 2) {
        PL_PART(&figure, PL_SOLID_BALL, .at = {0.07F * side, 0.24F, -0.27F},
                .size = {0.09F, 0.11F, 0.09F}, .colour = INK);
    }
}

void zoo_draw_creatures(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where == ZOO_LOOSE && zoo_in_sight(screen, goo->body.at, 72))
            draw_goo(screen, goo);
    }
    for (int i = 0; i < zoo->visitors.count; i++) {
        if (zoo_in_sight(screen, zoo->visitors.items[i].at, 64))
            draw_visitor(screen, &zoo->visitors.items[i]);
    }
    for (int i = 0; i < zoo->critters.count; i++) {
        const zoo_critter *critter = &zoo->critters.items[i];
        if (zoo_in_sight(screen, critter->body.at, DETAIL_RANGE)) draw_critter(screen, critter);
    }
}
