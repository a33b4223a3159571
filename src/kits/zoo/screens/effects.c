// Fire, acid, scorches and puffs. Each particle's place follows from the time alone.
#include "base/maths.h"
#include "kits/zoo/screens/models.h"

static double scatter(int seed, int index) {
    return (double)(pl_mix((uint64_t)seed * 131 + (uint64_t)index + 1) >> 40) / (1 << 24);
}

static void draw_puff(const zoo_screen *screen, const zoo_puff *puff) {
    static const char *const confetti[] = {"#ffd23f", "#ff7ab0", "#6ff3ff"};
    static const struct {
        int count;
        double seconds, speed, lift, gravity;
    } looks[] = {[ZOO_SPARKS] = {12, 0.45, 5, 3, 12},
                 [ZOO_CRUMBS] = {12, 0.7, 2.2, 4, 16},
                 [ZOO_RISING] = {6, 1.1, 0.5, 1.6, 0},
                 [ZOO_CONFETTI] = {30, 1.3, 2.6, 7, 12}};
    double age = (screen->zoo->tick - puff->tick) * ZOO_DT;
    if (!puff->kind || age < 0 || age >= looks[puff->kind].seconds) return;
    bool glows = puff->kind == ZOO_SPARKS || puff->kind == ZOO_RISING;
    for (int i = 0; i < looks[puff->kind].count; i++) {
        zoo_vec way = zoo_direction(scatter(puff->tick, i) * 360, 0);
        double vigour = 0.4 + 0.6 * scatter(puff->tick, i + 50);
        zoo_vec at = zoo_along(puff->at, way, 0.2 + age * vigour * looks[puff->kind].speed);
        at.y += (puff->kind == ZOO_RISING ? 1 : 0.5) +
                age * looks[puff->kind].lift * (1.4 - vigour) -
                age * age * looks[puff->kind].gravity / 2;
        float size = (float)((glows ? 0.45 : 0.17) * (1 - age / looks[puff->kind].seconds * 0.8));
        PL_SOLID(screen->scene, glows ? PL_SOLID_GLOW : PL_SOLID_BOX, .at = {at.x, at.y, at.z},
                 .size = {size, size, size}, .yaw = age * 400 * vigour, .pitch = age * 300,
                 .glow = 0.6F,
                 .colour = puff->kind == ZOO_CONFETTI && i % 2 ? confetti[i % 3] : puff->colour);
    }
}

static void draw_fire(const zoo_screen *screen, const zoo_hazard *fire) {
    static const char *const flames[] = {"#ffe45c", "#ffa51f", "#ff5a1f", "#4a4048"};
    zoo_vec at = zoo_foot_of(fire->cell);
    int seed = fire->cell.x * 31 + fire->cell.z;
    double vigour = PL_MIN(fire->left / 20.0, 1);
    PL_SOLID(screen->scene, PL_SOLID_GLOW, .at = {at.x, at.y + 0.35, at.z},
             .size = {1.5 * vigour, 1.5 * vigour, 1}, .colour = flames[1], .fade = 0.4F);
    for (int i = 0; i < 20; i++) {
        double age = fmod(screen->seconds * 1.3 + i / 20.0 + scatter(seed, 0), 1);
        zoo_vec flame = zoo_along(at, zoo_direction(scatter(seed, i) * 360, 0),
                                  (0.1 + 0.3 * scatter(seed, i + 30)) * (1 - age * 0.7));
        float size = (float)(0.19 * (1 - age * 0.8) * vigour + 0.01);
        PL_SOLID(screen->scene, PL_SOLID_BOX, .at = {flame.x, at.y + 0.1 + age * 1.1, flame.z},
                 .size = {size, size * 1.3F, size}, .yaw = 40.0F * i, .roll = age * 120,
                 .colour = flames[(int)(age * 3.6)], .glow = 1);
    }
}

static void draw_acid(const zoo_screen *screen, const zoo_hazard *acid) {
    zoo_vec at = zoo_foot_of(acid->cell);
    const char *colour = screen->content->wording == ZOO_WORDING_SLIME ? "#c8ff1f" : "#6b4f2a";
    PL_SOLID(screen->scene, PL_SOLID_STAIN, .at = {at.x, at.y + 0.1, at.z}, .size = {1.9F, 1, 1.9F},
             .colour = colour, .fade = 0.1F);
    for (int i = 0; i < 4; i++) {
        double age = fmod(screen->seconds * 0.8 + i * 0.25, 1);
        zoo_vec bubble = zoo_along(at, zoo_direction(scatter(acid->cell.x, i) * 360, 0), 0.4);
        PL_SOLID(screen->scene, PL_SOLID_GLOW, .at = {bubble.x, at.y + 0.1 + age * 0.7, bubble.z},
                 .size = {0.3F, 0.3F, 1}, .colour = colour, .fade = age);
    }
}

static void draw_scorch(const zoo_screen *screen, const zoo_hazard *scorch) {
    const zoo_block *block = zoo_block_at(&screen->zoo->world, scorch->cell);
    if (!block) return;
    zoo_vec at = zoo_foot_of(scorch->cell);
    double dark =
        PL_MIN(0.3 + scorch->harm / block->hardness, 0.85) * PL_MIN(scorch->left / 90.0, 1);
    if (zoo_solid(&screen->zoo->world, zoo_beside(scorch->cell, 0, 1, 0))) {
        PL_SOLID(screen->scene, PL_SOLID_BOX, .at = {at.x, at.y + 0.5, at.z},
                 .size = {1.02F, 1, 1.02F}, .colour = "#1a1210", .fade = 1 - dark * 0.8);
    } else {
        PL_SOLID(screen->scene, PL_SOLID_STAIN, .at = {at.x, at.y + 1.02, at.z},
                 .size = {1.4F, 1, 1.4F}, .colour = "#1a1210", .fade = 1 - dark);
    }
}

static void draw_noose(const zoo_screen *screen) {
    const zoo_gun *gun = &screen->zoo->gun;
    for (int i = 0; i < 12; i++) {
        double yaw = i * 30 + (gun->goo ? 0 : screen->seconds * 500);
        zoo_vec at = zoo_along(gun->end, zoo_direction(yaw, 0), 0.55);
        PL_SOLID(screen->scene, PL_SOLID_BOX, .at = {at.x, at.y + 0.05, at.z},
                 .size = {0.32F, 0.06F, 0.06F}, .yaw = yaw, .glow = 0.3F,
                 .colour = gun->tension > 0.75 ? "#ff3347" : ZOO_ROPE);
    }
}

static void draw_impact(const zoo_screen *screen) {
    const zoo_gun *gun = &screen->zoo->gun;
    pl_point end = {gun->end.x, gun->end.y, gun->end.z};
    if (screen->content->looks.gun == ZOO_LASSO) {
        draw_noose(screen);
        return;
    }
    if (!gun->goo) {
        PL_SOLID(screen->scene, PL_SOLID_GLOW, .at = end, .size = {1.3F, 1.3F, 1},
                 .colour = "#ffd9a0", .glow = 1);
    }
    int burst = screen->zoo->tick - screen->zoo->tick % 6;
    zoo_vec from = {end.x, end.y - 0.5, end.z};
    draw_puff(screen, &(zoo_puff){ZOO_SPARKS, from, gun->goo ? "#8ff6ff" : "#ffb347", burst});
    // The lasso, turning about the goo.
    for (int i = 0; gun->goo && i < 16; i++) {
        zoo_vec at = zoo_along(gun->end, zoo_direction(i * 22.5 + screen->seconds * 500, 0), 0.68);
        PL_SOLID(screen->scene, PL_SOLID_GLOW,
                 .at = {at.x, at.y + 0.12 * pl_sin(i * PL_PI / 8) - 0.15, at.z},
                 .size = {0.36F, 0.36F, 1}, .colour = gun->tension > 0.75 ? "#ff3347" : "#6ff3ff",
                 .glow = 1);
    }
}

void zoo_draw_effects(const zoo_screen *screen) {
    static void (*const draw[ZOO_HAZARD_KINDS])(const zoo_screen *, const zoo_hazard *) = {
        draw_scorch, draw_fire, draw_acid};
    const zoo_state *zoo = screen->zoo;
    for (int kind = 0; kind < ZOO_HAZARD_KINDS; kind++) {
        for (int i = 0; i < zoo->hazards[kind].count; i++)
            draw[kind](screen, &zoo->hazards[kind].items[i]);
    }
    for (int i = 0; i < ZOO_MAX_PUFFS; i++) draw_puff(screen, &screen->view->puffs[i]);
    if (zoo->gun.firing) draw_impact(screen);
}
