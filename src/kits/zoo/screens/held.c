// What the player holds: the gun with its beam, or a pod.
#include "base/maths.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/models.h"

#define HELD_KEY (PL_FIGURE_KEYS - 1)

enum { COIL_PIECES = 14 };

static const char *beam_colour(const zoo_screen *screen) {
    int kinds[ZOO_MAX_KINDS];
    for (int i = zoo_dial(screen->zoo, kinds) - 1; i >= 0; i--) {
        const zoo_goo_kind *kind = &screen->content->goos.items[kinds[i]];
        if (kind->frequency == screen->zoo->gun.frequency) return kind->tint;
    }
    return "#c9a6ff";
}

static void draw_ray_gun(const zoo_screen *screen, pl_figure *hand, const char *colour) {
    const zoo_gun *gun = &screen->zoo->gun;
    PL_PART(hand, PL_SOLID_BALL, .at = {0, 0, 0.04F}, .size = {0.15F, 0.15F, 0.34F},
            .colour = ZOO_PALE, .glow = 0.25F);
    PL_PART(hand, PL_SOLID_TUBE, .at = {0, 0, 0.04F}, .size = {0.158F, 0.05F, 0.158F}, .pitch = 90,
            .colour = zoo_trim_colour(screen));
    PL_PART(hand, PL_SOLID_BOX, .at = {0, 0.08F, 0.07F}, .size = {0.014F, 0.06F, 0.14F},
            .pitch = -14, .colour = zoo_trim_colour(screen));
    PL_PART(hand, PL_SOLID_BOX, .at = {0, -0.14F, 0.11F}, .size = {0.055F, 0.22F, 0.07F},
            .pitch = -15, .colour = ZOO_METAL);
    PL_PART(hand, PL_SOLID_TUBE, .at = {-0.075F, -0.02F, 0.03F}, .size = {0.04F, 0.17F, 0.04F},
            .pitch = 90, .colour = gun->tank > 0 ? ZOO_PLASMA : ZOO_METAL, .glow = 0.8F);
    PL_PART(hand, PL_SOLID_TUBE, .at = {0, 0, -0.22F}, .size = {0.06F, 0.3F, 0.06F}, .pitch = 90,
            .colour = gun->heat > 0.7 ? "#ff5a2e" : ZOO_METAL, .glow = (float)gun->heat);
    for (int i = 0; i < 3; i++) {
        float ring = 0.135F - 0.015F * (float)i;
        PL_PART(hand, PL_SOLID_TUBE, .at = {0, 0, -0.15F - 0.07F * (float)i},
                .size = {ring, 0.022F, ring}, .pitch = 90, .colour = colour,
                .glow = gun->firing ? 1 : 0.4F);
    }
}

// Coils of rope hang from a grip in the colour that the gun is tuned to. A throw takes one of them.
static void draw_lasso(pl_figure *hand, const char *colour, bool is_thrown) {
    for (int i = 0; i < COIL_PIECES * (is_thrown ? 2 : 3); i++) {
        int coil = i / COIL_PIECES;
        double turn = 2 * PL_PI * i / COIL_PIECES, radius = 0.1 + 0.014 * coil;
        PL_PART(
            hand, PL_SOLID_BALL,
            .at = {radius * pl_sin(turn), radius * (pl_cos(turn) - 1) + 0.06, -0.1 - 0.03 * coil},
            .size = {0.085F, 0.024F, 0.024F}, .roll = -turn * 180 / PL_PI,
            .colour = (i + coil) % 2 ? ZOO_ROPE : "#c4964f", .glow = 0.3F);
    }
    PL_PART(hand, PL_SOLID_TUBE, .at = {0, 0.06F, -0.13F}, .size = {0.05F, 0.11F, 0.05F},
            .pitch = 90, .colour = colour, .glow = 0.4F);
}

static void draw_gun(const zoo_screen *screen, pl_figure *hand) {
    const zoo_content *content = screen->content;
    const zoo_gun *gun = &screen->zoo->gun;
    const char *colour = beam_colour(screen);
    bool is_rope = content->looks.gun == ZOO_LASSO;
    if (gun->firing) hand->at.z += 0.03F + 0.012F * (float)(screen->zoo->tick % 2);
    if (content->pictures.gun) {
        PL_PART(hand, PL_SOLID_PICTURE, .at = {0, 0, -0.1F}, .size = {0.34F, 0.34F, 1},
                .picture = content->pictures.gun);
    } else if (is_rope) {
        draw_lasso(hand, colour, gun->firing);
    } else if (content->looks.gun == ZOO_RAY_GUN) {
        draw_ray_gun(screen, hand, colour);
    } else {
        zoo_draw_model(hand, zoo_gun_models[content->looks.gun], zoo_trim_colour(screen), colour);
    }
    if (!gun->firing) return;
    float flare = is_rope ? 0.01F : 0.32F;
    PL_PART(hand, PL_SOLID_GLOW, .at = {0, is_rope ? 0.06F : 0, is_rope ? -0.18F : -0.4F},
            .size = {flare, flare, 1}, .colour = colour, .glow = 1);
    pl_point muzzle = screen->scene->solids.items[screen->scene->solids.count - 1].at;
    float slack = gun->goo ? 1 - (float)gun->tension : 0.3F;
    if (is_rope) colour = ZOO_ROPE;
    screen->scene->bolt = (pl_bolt){.colour = gun->tension > 0.75 ? "#ff3347" : colour,
                                    .from = muzzle,
                                    .to = {gun->end.x, gun->end.y, gun->end.z},
                                    .sag = slack * (is_rope ? -0.4F : 0.6F),
                                    .crackle = is_rope ? 0 : 0.7F + (float)gun->tension * 1.2F};
}

void zoo_draw_held(const zoo_screen *screen) {
    const zoo_player *player = &screen->zoo->player;
    const pl_screen *window = &screen->ui->screen;
    if (player->down) return;
    bool walking = (player->forward != 0 || player->right != 0) && !window->reduced_motion;
    float bob = walking ? (float)pl_sin(screen->seconds * 10) * 0.012F : 0;
    float aside = player->braced ? 0.368F : 0.46F;
    pl_figure hand = {.scene = screen->scene,
                      .key = HELD_KEY - screen->view->tool,
                      .at = {aside, bob - 0.31F, -0.95F},
                      .yaw = -10,
                      .scale = 1,
                      .held = true};
    if (window->width < window->height) hand.at.x *= 0.435F;
    // On an upright phone the only free place is between the stick and the buttons.
    if (window->touch && window->width < window->height) {
        hand.at = (pl_point){-0.05F, bob - 0.43F, -0.95F};
        hand.yaw = 14;
        hand.pitch = 12;
        hand.scale = 0.62F;
    }
    const zoo_goo *goo = zoo_chosen_goo(screen->zoo, screen->view);
    if (screen->view->tool == ZOO_TOOL_GUN) draw_gun(screen, &hand);
    if (screen->view->tool != ZOO_TOOL_PODS) return;
    hand.scale *= 0.3F;
    hand.yaw = 205;
    hand.pitch = 0;
    zoo_draw_pod(screen->content, &hand, false, goo ? zoo_kind(screen->zoo, goo) : NULL,
                 screen->content->looks.pod == ZOO_SAUCER ? 0.62F : 0.5F, (pl_face){1, 0.4F});
}
