// The 3D scene as a whole: camera, controls, and the marks that guide the player.
#include "base/maths.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/drawing.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

#define FOG 96.0F

bool zoo_in_sight(const zoo_screen *screen, zoo_vec at, double range) {
    return zoo_flat_distance(at, screen->zoo->player.body.at) < range;
}

pl_figure zoo_figure(const zoo_screen *screen, int id, zoo_vec at, double yaw) {
    return (pl_figure){.scene = screen->scene,
                       .key = (uint32_t)id % PL_FIGURE_KEYS,
                       .at = {at.x, at.y, at.z},
                       .yaw = (float)yaw};
}

static const pl_binding *bindings(const zoo_screen *screen) {
    static const int uses[] = {SAY_TOUCH_FIRE, SAY_TOUCH_LET_OUT, SAY_TOUCH_USE, SAY_TOOL_DIG};
    zoo_tool tool = screen->view->tool;
    const char *use = PL_SAY(screen->words, tool < ZOO_TOOL_PEN ? uses[tool] : SAY_TOUCH_BUILD);
    const pl_binding fixed[] = {
        {"Mouse0 Enter", "@use", "@unuse", use, "use"},
        {"Mouse2 KeyF", "@pod", NULL, PL_SAY(screen->words, SAY_TOUCH_POD), "pod"},
        {"ShiftLeft ShiftRight", "brace on", "brace off", PL_SAY(screen->words, SAY_TOUCH_BRACE),
         "brace", true},
        {PL_SAY(screen->words, SAY_CONTROLS_SPACE), "@jump", NULL,
         PL_SAY(screen->words, SAY_TOUCH_JUMP), "jump"},
        {"KeyQ", "@cycle -1"},
        {"KeyE", "@cycle 1"},
        {"WheelUp", "@scroll -1"},
        {"WheelDown", "@scroll 1"},
    };
    pl_binding *all = PL_NEW(screen->arena, pl_binding, PL_COUNT(fixed) + ZOO_TOOLS + 1);
    for (int i = 0; i < PL_COUNT(fixed); i++) all[i] = fixed[i];
    for (int i = 0; i < ZOO_TOOLS; i++) {
        all[PL_COUNT(fixed) + i] = (pl_binding){pl_format(screen->arena, "Digit%d", i + 1),
                                                pl_format(screen->arena, "@tool %d", i)};
    }
    return all;
}

static void place_camera(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_scene *scene = screen->scene;
    zoo_vec eye = zoo_eye(zoo);
    // Flat on the back, and up again over the last half second.
    float lying = (float)PL_CLAMP(zoo->player.down / 15.0, 0, 1);
    if (zoo_heard_within(screen, ZOO_CUE_KNOCKED_OVER, 0.2)) {
        lying = (float)(zoo->tick + 2 - screen->view->heard[ZOO_CUE_KNOCKED_OVER]) / 7;
    }
    scene->eye = (pl_point){eye.x, eye.y - 1.25 * lying, eye.z};
    scene->yaw = (float)zoo->player.yaw;
    scene->pitch = (float)zoo->player.pitch;
    if (screen->ui->screen.reduced_motion) return;
    scene->tilt = (70 - scene->pitch) * lying;
    scene->roll = 14 * lying;
    if (zoo->gun.firing) scene->shake = (float)(0.15 + zoo->gun.tension * zoo->gun.tension);
    if (zoo_heard_within(screen, ZOO_CUE_HURT, 0.25)) scene->shake = 3;
}

static void draw_ghost(const zoo_screen *screen) {
    const zoo_pointing *pointing = &screen->pointing;
    const zoo_plan *plan = &pointing->plan;
    const zoo_block *block = plan->block < 0 ? NULL : &screen->content->blocks.items[plan->block];
    const char *colour = pointing->use.refusal ? "#ff4d5e" : block ? block->tint : "#fff";
    float height = pointing->digs || (block && block->role != ZOO_VISIT) ? 1.02F : 0.14F;
    for (int i = 0; i < plan->count; i++) {
        zoo_vec at = zoo_foot_of(plan->cells[i]);
        PL_SOLID(screen->scene, PL_SOLID_GLASS, .at = {at.x, at.y + height / 2, at.z},
                 .size = {1.02F, height, 1.02F}, .colour = colour,
                 .fade = pointing->digs ? 0.9F : 0.8F);
    }
}

static void draw_beacon(const zoo_screen *screen, zoo_vec at, const char *colour) {
    double distance = zoo_distance(at, screen->zoo->player.body.at);
    float size = (float)(0.35 + distance * 0.025);
    float bob = (float)(1.7 + size + 0.15 * pl_sin(screen->seconds * 5));
    PL_SOLID(screen->scene, PL_SOLID_CONE, .at = {at.x, at.y + bob, at.z},
             .size = {size, size, size}, .pitch = 180, .colour = colour, .glow = 0.7F);
    if (distance < 10) return;
    PL_SOLID(screen->scene, PL_SOLID_TUBE, .at = {at.x, at.y + bob + 15, at.z},
             .size = {size * 0.3F, 30, size * 0.3F}, .colour = colour, .glow = 1, .fade = 0.5F);
}

static void draw_gap(const zoo_screen *screen) {
    zoo_vec at = zoo_foot_of(screen->pen.gap);
    PL_SOLID(screen->scene, PL_SOLID_GLASS, .at = {at.x, at.y + 1, at.z}, .size = {1.04F, 2, 1.04F},
             .colour = "#ff3347", .fade = (float)(0.62 + 0.15 * pl_sin(screen->seconds * 7)));
    at.y += 0.8;
    draw_beacon(screen, at, "#ff3347");
}

void zoo_draw_scene(zoo_screen *screen) {
    const pl_view_state *values = screen->ui->view;
    pl_scene *scene = screen->scene = pl_scene_new(screen->arena, &screen->zoo->world.voxels);
    bool in_menu = zoo_open_menu(screen->ui->session);
    scene->seconds = screen->seconds;
    scene->sky = screen->content->world.sky;
    scene->horizon = screen->content->world.horizon;
    scene->fog = FOG;
    scene->sharp = pl_view_is(values, "sharp", "on");
    const pl_theme *theme = &screen->ui->game->info.theme;
    if (theme->has_colours) {
        scene->panorama = theme->backdrop.picture;
        scene->panorama_horizon = (float)theme->backdrop.horizon;
        scene->is_sunless = theme->backdrop.picture || theme->is_dark;
    }
    // A knock-out makes the player let go of everything.
    scene->controls = (pl_controls){
        .move = "move",
        .look = "look",
        .release = "@set menu pause",
        .bindings = bindings(screen),
        .sensitivity = PL_CLAMP(pl_view_get_int(values, "sensitivity", 10), 1, 30) / 10.0,
        .inverted = pl_view_is(values, "invert", "on"),
        .suspended = in_menu,
        .resets = screen->zoo->records.knockouts};
    place_camera(screen);
    zoo_draw_creatures(screen);
    zoo_draw_props(screen);
    zoo_draw_effects(screen);
    if (in_menu) return;
    zoo_draw_held(screen);
    draw_ghost(screen);
    if (screen->pen.has_gap) draw_gap(screen);
    if (!screen->advice.has_place) return;
    zoo_vec marker = screen->advice.place;
    const zoo_goo_kind *kind =
        screen->advice.goo ? zoo_kind(screen->zoo, screen->advice.goo) : NULL;
    if (kind && kind->look.body > ZOO_BODY_GOO) marker.y += PL_MAX(kind->size * 1.4 - 1.2, 0);
    draw_beacon(screen, marker, "#ffd23f");
}
