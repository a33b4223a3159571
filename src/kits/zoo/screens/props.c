// How made things look: the home base, fixtures, portals, pods and what the player holds.
#include "base/maths.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/drawing.h"
#include "kits/zoo/screens/screens.h"

#define METAL "#3b4160"
#define PALE "#eef1fa"
#define PLASMA "#6ff3ff"
#define HELD_KEY (PL_FIGURE_KEYS - 1)

// A part of a model that does not move. "1" and "2" stand for the two colours that it is drawn in.
typedef struct {
    pl_solid_shape shape;
    pl_point at, size;
    const char *colour;
    float glow;
} piece;
#define MODEL(...) ((const piece[]){__VA_ARGS__, {0}})

static const piece *const models[ZOO_ROLES] = {
    [ZOO_VISIT] = MODEL({PL_SOLID_BOX, {0, 0.04F, 0}, {0.96F, 0.08F, 0.96F}, "1"}),
    [ZOO_BENCH] = MODEL({PL_SOLID_BOX, {0, 0.38F, 0.1F}, {1, 0.08F, 0.45F}, "1"},
                        {PL_SOLID_BOX, {0, 0.68F, 0.33F}, {1, 0.3F, 0.06F}, "1"},
                        {PL_SOLID_BOX, {-0.4F, 0.2F, 0.12F}, {0.08F, 0.4F, 0.45F}, "2"},
                        {PL_SOLID_BOX, {0.4F, 0.2F, 0.12F}, {0.08F, 0.4F, 0.45F}, "2"},
                        {PL_SOLID_BOX, {0, 0.5F, 0.37F}, {0.7F, 0.3F, 0.04F}, "2"}),
    [ZOO_STALL] = MODEL({PL_SOLID_BOX, {0, 0.42F, 0.3F}, {1, 0.84F, 0.4F}, "1"},
                        {PL_SOLID_BOX, {0, 0.87F, 0.27F}, {1.08F, 0.06F, 0.52F}, "2"},
                        {PL_SOLID_TUBE, {0, 1.5F, 0.35F}, {0.06F, 1.3F, 0.06F}, "2"},
                        {PL_SOLID_CONE, {0, 2.35F, 0.2F}, {1.8F, 0.55F, 1.8F}, "1"},
                        {PL_SOLID_TUBE, {0, 2.04F, 0.2F}, {1.7F, 0.1F, 1.7F}, "2"},
                        {PL_SOLID_BALL, {-0.3F, 1, 0.25F}, {0.22F, 0.22F, 0.22F}, "#9be06a", 0.5F},
                        {PL_SOLID_BALL, {0.3F, 1, 0.25F}, {0.22F, 0.22F, 0.22F}, "#ffd23f", 0.5F}),
    [ZOO_TOILET] = MODEL({PL_SOLID_BOX, {0, 1, 0}, {0.96F, 2, 0.96F}, "1"},
                         {PL_SOLID_BOX, {0, 2.06F, 0}, {1.1F, 0.14F, 1.1F}, "2"},
                         {PL_SOLID_BOX, {0, 0.92F, -0.48F}, {0.68F, 1.7F, 0.04F}, "2"},
                         {PL_SOLID_BALL, {0, 1.45F, -0.5F}, {0.26F, 0.26F, 0.05F}, "1"},
                         {PL_SOLID_BALL, {0.24F, 0.9F, -0.52F}, {0.08F, 0.08F, 0.08F}, METAL}),
    [ZOO_ORNAMENT] = MODEL({PL_SOLID_TUBE, {0, 0.12F, 0}, {0.9F, 0.24F, 0.9F}, "1"},
                           {PL_SOLID_TUBE, {0, 0.8F, 0}, {0.2F, 1.3F, 0.2F}, "1"},
                           {PL_SOLID_BALL, {0, 1.65F, 0}, {0.55F, 0.55F, 0.55F}, "2", 1},
                           {PL_SOLID_GLOW, {0, 1.65F, 0}, {1.6F, 1.6F, 1}, "2"}),
};

static const piece *const base_model =
    MODEL({PL_SOLID_TUBE, {0, 0.12F, 0}, {1.9F, 0.24F, 1.9F}, METAL},
          {PL_SOLID_TUBE, {0, 1.2F, 0}, {1, 2, 1}, PLASMA, 1},
          {PL_SOLID_TUBE, {0, 0.45F, 0}, {1.25F, 0.45F, 1.25F}, PALE},
          {PL_SOLID_TUBE, {0, 1.35F, 0}, {1.12F, 0.12F, 1.12F}, "1"},
          {PL_SOLID_BALL, {0, 2.2F, 0}, {1.3F, 0.9F, 1.3F}, PALE},
          {PL_SOLID_TUBE, {0, 3.8F, 0}, {0.08F, 2.8F, 0.08F}, METAL},
          {PL_SOLID_BOX, {0.5F, 4.75F, 0}, {0.95F, 0.6F, 0.03F}, "1", 0.4F},
          {PL_SOLID_GLOW, {0, 5.3F, 0}, {1.2F, 1.2F, 1}, PLASMA, 1});

static const piece *const pod_model =
    MODEL({PL_SOLID_TUBE, {0, 0.08F, 0}, {0.8F, 0.16F, 0.8F}, METAL},
          {PL_SOLID_TUBE, {0, 0.17F, 0}, {0.7F, 0.06F, 0.7F}, "#ffd23f"});

// Of the base and the gun.
static const char *trim_colour(const zoo_screen *screen) {
    const pl_theme *theme = &screen->ui->game->info.theme;
    return theme->has_colours ? pl_rgb_text(screen->arena, theme->colours[PL_COLOUR_ACCENT])
                              : "#ff8a3d";
}

static void draw_model(pl_figure *figure, const piece *model, const char *first,
                       const char *second) {
    for (; model->colour; model++) {
        const char *colour = model->colour;
        if (*colour == '1')
            colour = first;
        else if (*colour == '2')
            colour = second;
        PL_PART(figure, model->shape, .at = model->at, .size = model->size, .colour = colour,
                .glow = model->glow);
    }
}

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
    draw_model(&figure, models[fixture->role], block->tint, block->accent);
    if (fixture->role != ZOO_VISIT) return;
    PL_PART(&figure, PL_SOLID_TUBE, .at = {0, 0.08F, 0}, .size = {0.66F, 0.04F, 0.66F},
            .colour = fixture->working ? block->accent : "#5a5d6e", .glow = fixture->working);
}

static void draw_portal(const zoo_screen *screen, const zoo_portal *portal) {
    const zoo_block *block = &screen->content->blocks.items[portal->block];
    float width = (float)portal->width, height = (float)portal->height;
    pl_figure figure = zoo_figure(screen, 0, zoo_foot_of(portal->corner), portal->along_x ? 0 : 90);
    pl_point middle = {(width - 1) / 2, height / 2, 0};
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

static void draw_pod(const zoo_screen *screen, const zoo_pod *pod) {
    pl_figure figure = zoo_figure(screen, 0, zoo_pod_place(&screen->zoo->world, pod), 0);
    if (zoo_is(&screen->zoo->world, pod->cell, ZOO_WATER)) figure.at.y += 0.2F;
    const zoo_goo *goo = zoo_goo_by_id(screen->zoo, pod->goo);
    draw_model(&figure, pod_model, NULL, NULL);
    if (goo) {
        figure.yaw = (float)zoo_yaw_to(zoo_foot_of(pod->cell), screen->zoo->player.body.at);
        draw_captive(&figure, zoo_kind(screen->zoo, goo), 0.48F,
                     (pl_face){1.1F, -0.2F, -0.6F, 0.4F});
    }
    if (!pod->open) {
        PL_PART(&figure, PL_SOLID_BALL, .at = {0, goo ? 0.36F : 0.18F, 0},
                .size = {0.68F, goo ? 0.75F : 0.4F, 0.68F}, .colour = PALE, .fade = goo ? 0.7F : 0);
        return;
    }
    float pulse =
        (float)(1 + 0.06 * pl_sin(screen->seconds * 9)) + (float)PL_MIN(pod->drawn, 20) * 0.02F;
    PL_PART(&figure, PL_SOLID_STAIN, .at = {0, 0.03F, 0}, .size = {2.4F, 1, 2.4F}, .colour = PLASMA,
            .fade = 0.45F);
    PL_PART(&figure, PL_SOLID_CONE, .at = {0, 0.5F, 0}, .size = {1.2F * pulse, 0.9F, 1.2F * pulse},
            .pitch = 180, .yaw = screen->seconds * 200, .colour = PLASMA, .glow = 1, .fade = 0.68F);
    PL_PART(&figure, PL_SOLID_GLOW, .at = {0, 0.35F, 0}, .size = {pulse, pulse, 1},
            .colour = PLASMA, .glow = 1);
}

void zoo_draw_props(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_figure base =
        zoo_figure(screen, 0, zoo_foot_of(zoo_settle(&zoo->world, zoo->world.base)), 20);
    draw_model(&base, base_model, trim_colour(screen), NULL);
    for (int i = 0; i < zoo->fixtures.count; i++) {
        const zoo_fixture *fixture = &zoo->fixtures.items[i];
        if (fixture->role >= ZOO_VISIT && zoo_in_sight(screen, zoo_foot_of(fixture->cell), 64)) {
            draw_fixture(screen, fixture);
        }
    }
    for (int i = 0; i < zoo->portals.count; i++) draw_portal(screen, &zoo->portals.items[i]);
    for (int i = 0; i < zoo->pods.count; i++) draw_pod(screen, &zoo->pods.items[i]);
}

static const char *beam_colour(const zoo_screen *screen) {
    int kinds[ZOO_MAX_KINDS];
    for (int i = zoo_dial(screen->zoo, kinds) - 1; i >= 0; i--) {
        const zoo_goo_kind *kind = &screen->content->goos.items[kinds[i]];
        if (kind->frequency == screen->zoo->gun.frequency) return kind->tint;
    }
    return "#c9a6ff";
}

static void draw_gun(const zoo_screen *screen, pl_figure *hand) {
    const zoo_gun *gun = &screen->zoo->gun;
    const char *colour = beam_colour(screen);
    if (gun->firing) hand->at.z += 0.03F + 0.012F * (float)(screen->zoo->tick % 2);
    PL_PART(hand, PL_SOLID_BALL, .at = {0, 0, 0.04F}, .size = {0.15F, 0.15F, 0.34F}, .colour = PALE,
            .glow = 0.25F);
    PL_PART(hand, PL_SOLID_TUBE, .at = {0, 0, 0.04F}, .size = {0.158F, 0.05F, 0.158F}, .pitch = 90,
            .colour = trim_colour(screen));
    PL_PART(hand, PL_SOLID_BOX, .at = {0, 0.08F, 0.07F}, .size = {0.014F, 0.06F, 0.14F},
            .pitch = -14, .colour = trim_colour(screen));
    PL_PART(hand, PL_SOLID_BOX, .at = {0, -0.14F, 0.11F}, .size = {0.055F, 0.22F, 0.07F},
            .pitch = -15, .colour = METAL);
    PL_PART(hand, PL_SOLID_TUBE, .at = {-0.075F, -0.02F, 0.03F}, .size = {0.04F, 0.17F, 0.04F},
            .pitch = 90, .colour = gun->tank > 0 ? PLASMA : METAL, .glow = 0.8F);
    PL_PART(hand, PL_SOLID_TUBE, .at = {0, 0, -0.22F}, .size = {0.06F, 0.3F, 0.06F}, .pitch = 90,
            .colour = gun->heat > 0.7 ? "#ff5a2e" : METAL, .glow = (float)gun->heat);
    for (int i = 0; i < 3; i++) {
        float ring = 0.135F - 0.015F * (float)i;
        PL_PART(hand, PL_SOLID_TUBE, .at = {0, 0, -0.15F - 0.07F * (float)i},
                .size = {ring, 0.022F, ring}, .pitch = 90, .colour = colour,
                .glow = gun->firing ? 1 : 0.4F);
    }
    if (!gun->firing) return;
    PL_PART(hand, PL_SOLID_GLOW, .at = {0, 0, -0.4F}, .size = {0.32F, 0.32F, 1}, .colour = colour,
            .glow = 1);
    pl_point muzzle = screen->scene->solids.items[screen->scene->solids.count - 1].at;
    float slack = gun->goo ? 1 - (float)gun->tension : 0.3F;
    screen->scene->bolt = (pl_bolt){gun->tension > 0.75 ? "#ff3347" : colour,
                                    muzzle,
                                    {gun->end.x, gun->end.y, gun->end.z},
                                    slack * 0.6F,
                                    0.7F + (float)gun->tension * 1.2F};
}

void zoo_draw_held(const zoo_screen *screen) {
    const zoo_player *player = &screen->zoo->player;
    const pl_screen *window = &screen->ui->screen;
    if (player->down) return;
    bool walking = (player->forward != 0 || player->right != 0) && !window->reduced_motion;
    float bob = walking ? (float)pl_sin(screen->seconds * 10) * 0.012F : 0;
    float aside = window->width < window->height ? 0.2F : 0.46F;
    pl_figure hand = {.scene = screen->scene,
                      .key = HELD_KEY - screen->view->tool,
                      .at = {player->braced ? aside * 0.8F : aside, bob - 0.31F, -0.95F},
                      .yaw = -10,
                      .held = true};
    const zoo_goo *goo = zoo_chosen_goo(screen->zoo, screen->view);
    if (screen->view->tool == ZOO_TOOL_GUN) draw_gun(screen, &hand);
    if (screen->view->tool != ZOO_TOOL_PODS) return;
    hand.scale = 0.3F;
    hand.yaw = 205;
    draw_model(&hand, pod_model, NULL, NULL);
    if (goo) draw_captive(&hand, zoo_kind(screen->zoo, goo), 0.62F, (pl_face){1, 0.4F});
}
