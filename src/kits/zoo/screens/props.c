// Made things in the world: the home base, props, fixtures, portals and pods.
#include "base/maths.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/models.h"

enum { PROP_RANGE = 36, PROP_SPAN = 2 * PROP_RANGE + 1, PROP_DEPTH = 10 };

// Amenities face the home base.
static void draw_fixture(const zoo_screen *screen, const zoo_fixture *fixture) {
    const zoo_block *block = &screen->content->blocks.items[fixture->block];
    zoo_vec at = zoo_foot_of(fixture->cell);
    double yaw = round(zoo_yaw_to(at, zoo_foot_of(screen->zoo->world.base)) / 90) * 90;
    pl_figure figure = zoo_figure(screen, 0, at, yaw);
    if (block->picture && fixture->role != ZOO_VISIT) {
        PL_PART(&figure, PL_SOLID_PICTURE, .at = {0, 0.8F, 0}, .size = {1.6F, 1.6F, 1},
                .picture = block->picture);
        return;
    }
    zoo_draw_model(&figure, zoo_fixture_models[fixture->role], block->tint, block->accent);
    if (fixture->role != ZOO_VISIT) return;
    PL_PART(&figure, PL_SOLID_TUBE, .at = {0, 0.08F, 0}, .size = {0.66F, 0.04F, 0.66F},
            .colour = fixture->working ? block->accent : "#5a5d6e", .glow = fixture->working);
}

static void draw_portal(const zoo_screen *screen, const zoo_portal *portal) {
    const zoo_block *block = &screen->content->blocks.items[portal->block];
    float width = (float)portal->width, height = (float)portal->height;
    pl_figure figure = zoo_figure(screen, 0, zoo_foot_of(portal->corner), portal->along_x ? 0 : 90);
    pl_point middle = {(width - 1) / 2, height / 2, 0};
    // Only among slimes is a gate a portal. Elsewhere it flies a banner while it is open.
    if (screen->content->wording != ZOO_WORDING_SLIME) {
        PL_PART(&figure, PL_SOLID_BOX, .at = {middle.x, portal->on ? height - 0.2F : 0.9F, 0},
                .size = {width, portal->on ? 0.4F : 0.16F, 0.08F},
                .colour = portal->on ? block->accent : "#d8382e", .glow = 0.5F);
        return;
    }
    PL_PART(&figure, PL_SOLID_GLASS, .at = middle, .size = {width, height, 0.1F},
            .colour = portal->on ? block->accent : "#30323f", .fade = portal->on ? 0.45F : 0.6F);
    for (int i = 0; portal->on && i < 10; i++) {
        double turn = screen->seconds * 2.2 + i * 2.4,
               out = fmod(i * 0.1 + screen->seconds * 0.25, 1);
        PL_PART(&figure, PL_SOLID_GLOW,
                .at = {middle.x + pl_sin(turn) * out * width * 0.45,
                       middle.y + pl_cos(turn) * out * height * 0.45, i % 2 ? 0.15F : -0.15F},
                .size = {1.1 - out * 0.8, 1.1 - out * 0.8, 1}, .colour = block->accent, .glow = 1);
    }
}

// The goo in a pod, shrunk to fit.
static void draw_captive(const pl_figure *pod, const zoo_goo_kind *kind, float size, pl_face face) {
    pl_figure figure = *pod;
    if (kind->look.body <= ZOO_BODY_GOO) {
        PL_PART(&figure, PL_SOLID_BLOB, .at = {0, 0.18F + size / 2, 0},
                .size = {size, size * 0.96F, size}, .wobble = 1.3F, .colour = kind->tint,
                .face = face);
        return;
    }
    float scale = pod->scale > 0 ? pod->scale : 1;
    figure.at.y += 0.2F * scale;
    figure.scale = scale * size * 0.75F;
    figure.yaw += 50;
    zoo_draw_body(&figure, (const zoo_thing *)kind, &kind->look, &(zoo_pose){.face = face});
}

void zoo_draw_pod(const zoo_content *content, pl_figure *figure, bool is_open,
                  const zoo_goo_kind *kind, float size, pl_face face) {
    const zoo_pod_model *model = &zoo_pod_models[content->looks.pod];
    if (content->pictures.pod) {
        PL_PART(figure, PL_SOLID_PICTURE, .at = {0, 0.4F, 0}, .size = {0.8F, 0.8F, 1},
                .picture = content->pictures.pod);
    } else {
        zoo_draw_model(figure, model->always, NULL, NULL);
        zoo_draw_model(figure, is_open ? model->open : model->shut, NULL, NULL);
    }
    // A picture has no inside, so its goo sits on top.
    pl_figure seat = *figure;
    if (content->pictures.pod) seat.at.y += 0.55F * (figure->scale > 0 ? figure->scale : 1);
    if (kind) draw_captive(&seat, kind, size, face);
}

static void draw_pod(const zoo_screen *screen, const zoo_pod *pod) {
    pl_figure figure = zoo_figure(screen, 0, zoo_pod_place(&screen->zoo->world, pod), 0);
    if (zoo_is(&screen->zoo->world, pod->cell, ZOO_WATER)) figure.at.y += 0.2F;
    const zoo_goo *goo = zoo_goo_by_id(screen->zoo, pod->goo);
    figure.yaw = (float)zoo_yaw_to(zoo_foot_of(pod->cell), screen->zoo->player.body.at);
    bool is_saucer = screen->content->looks.pod == ZOO_SAUCER && !screen->content->pictures.pod;
    if (!is_saucer) figure.yaw = roundf(figure.yaw / 90) * 90;
    zoo_draw_pod(screen->content, &figure, pod->open, goo ? zoo_kind(screen->zoo, goo) : NULL,
                 0.48F, (pl_face){1.1F, -0.2F, -0.6F, 0.4F});
    if (!is_saucer) {
        if (!pod->open) return;
        float spread = 2.4F + 0.2F * (float)pl_sin(screen->seconds * 6);
        PL_PART(&figure, PL_SOLID_STAIN, .at = {0, 0.02F, 0}, .size = {spread, 1, spread},
                .colour = "#ffe27a", .fade = 0.35F);
        return;
    }
    if (!pod->open) {
        PL_PART(&figure, PL_SOLID_BALL, .at = {0, goo ? 0.36F : 0.18F, 0},
                .size = {0.68F, goo ? 0.75F : 0.4F, 0.68F}, .colour = ZOO_PALE,
                .fade = goo ? 0.7F : 0);
        return;
    }
    float pulse =
        (float)(1 + 0.06 * pl_sin(screen->seconds * 9)) + (float)PL_MIN(pod->drawn, 20) * 0.02F;
    PL_PART(&figure, PL_SOLID_STAIN, .at = {0, 0.03F, 0}, .size = {2.4F, 1, 2.4F},
            .colour = ZOO_PLASMA, .fade = 0.45F);
    PL_PART(&figure, PL_SOLID_CONE, .at = {0, 0.5F, 0}, .size = {1.2F * pulse, 0.9F, 1.2F * pulse},
            .pitch = 180, .yaw = screen->seconds * 200, .colour = ZOO_PLASMA, .glow = 1,
            .fade = 0.68F);
    PL_PART(&figure, PL_SOLID_GLOW, .at = {0, 0.35F, 0}, .size = {pulse, pulse, 1},
            .colour = ZOO_PLASMA, .glow = 1);
}

// From inside, the base would fill the screen, so it is left out.
static void draw_base(const zoo_screen *screen) {
    const zoo_content *content = screen->content;
    zoo_vec at = zoo_foot_of(zoo_settle(&screen->zoo->world, screen->zoo->world.base));
    if (zoo_in_sight(screen, at, 1.5)) return;
    pl_figure base = zoo_figure(screen, 0, at, 20);
    if (content->pictures.base) {
        PL_PART(&base, PL_SOLID_PICTURE, .at = {0, 1.6F, 0}, .size = {3.2F, 3.2F, 1},
                .picture = content->pictures.base);
        return;
    }
    zoo_draw_model(&base, zoo_base_models[content->looks.base], zoo_trim_colour(screen), NULL);
}

// The blocks whose role is `prop`, in the highest cells of each column near the player.
static void draw_scatter(const zoo_screen *screen) {
    const zoo_world *world = &screen->zoo->world;
    bool has_props = false;
    for (int i = 0; i < screen->content->blocks.count; i++)
        has_props |= screen->content->blocks.items[i].is_prop;
    zoo_cell here = zoo_cell_of(screen->zoo->player.body.at);
    for (int i = 0; has_props && i < PROP_SPAN * PROP_SPAN; i++) {
        zoo_cell cell = zoo_beside(here, i % PROP_SPAN - PROP_RANGE, 0, i / PROP_SPAN - PROP_RANGE);
        if (!zoo_has_column(world, cell.x, cell.z)) continue;
        double distance = zoo_flat_distance(zoo_foot_of(cell), screen->zoo->player.body.at);
        // They grow out of the ground at the edge of sight, rather than appear.
        float size = (float)PL_MIN((PROP_RANGE - distance) / 6, 1) * 1.1F;
        int top = world->voxels.tops[zoo_column(world, cell)];
        for (cell.y = top - 1; size > 0 && cell.y >= PL_MAX(top - PROP_DEPTH, 0); cell.y--) {
            const zoo_block *block = zoo_block_at(world, cell);
            if (!block || !block->is_prop) continue;
            zoo_vec at = zoo_foot_of(cell);
            PL_SOLID(screen->scene, PL_SOLID_PICTURE, .at = {at.x, at.y + size / 2, at.z},
                     .size = {size, size, 1}, .picture = block->picture);
        }
    }
}

void zoo_draw_props(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    draw_base(screen);
    draw_scatter(screen);
    for (int i = 0; i < zoo->fixtures.count; i++) {
        const zoo_fixture *fixture = &zoo->fixtures.items[i];
        if (fixture->role >= ZOO_VISIT && zoo_in_sight(screen, zoo_foot_of(fixture->cell), 64)) {
            draw_fixture(screen, fixture);
        }
    }
    for (int i = 0; i < zoo->portals.count; i++) draw_portal(screen, &zoo->portals.items[i]);
    for (int i = 0; i < zoo->pods.count; i++) draw_pod(screen, &zoo->pods.items[i]);
}
