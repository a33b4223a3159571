// Puts one frame together.
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/screens/drawing.h"

// The goo for which the fence near the crosshair should be judged, and where it would stand.
static int pen_question(const zoo_screen *screen, zoo_cell *cell) {
    const zoo_pointing *pointing = &screen->pointing;
    const zoo_goo *carried = zoo_chosen_goo(screen->zoo, screen->view);
    if (pointing->goo) {
        *cell = zoo_cell_of(pointing->goo->body.at);
        return pointing->goo->kept ? pointing->goo->kind : -1;
    }
    *cell = pointing->ground.before;
    if (screen->view->tool == ZOO_TOOL_PODS && carried) {
        *cell = pointing->plan.cells[0];
        return pointing->plan.count ? carried->kind : -1;
    }
    int block = zoo_tool_block(screen->zoo, screen->view, ZOO_TOOL_PEN);
    if (screen->view->tool != ZOO_TOOL_PEN || block < 0 || !pointing->ground.hit) return -1;
    zoo_set held = screen->content->blocks.items[block].held;
    return held ? __builtin_ctzll(held) : -1;
}

static void judge_pen(zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    zoo_cell cell;
    int kind = screen->pen.kind = pen_question(screen, &cell);
    if (kind >= 0 && !zoo_barrier(&zoo->world, zoo_settle(&zoo->world, cell), ZOO_BIT(kind))) {
        zoo_pen pen = zoo_survey(&zoo->world, cell, kind);
        screen->pen.closed = pen.closed;
        screen->pen.area = pen.area;
        screen->pen.has_gap =
            !pen.closed && zoo_find_gap(&zoo->world, cell, kind, &screen->pen.gap);
        screen->pen.is_open_here = screen->pen.has_gap;
    }
    // A goo that can get out has its way shown, wherever the player looks.
    for (int i = 0, tried = 0; i < zoo->goos.count && !screen->pen.has_gap && tried < 2; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (!goo->kept || goo->where != ZOO_LOOSE || goo->pen.closed) continue;
        tried++;
        screen->pen.has_gap =
            zoo_find_gap(&zoo->world, zoo_cell_of(goo->body.at), goo->kind, &screen->pen.gap);
    }
}

void zoo_draw(const void *state, pl_ui *ui) {
    const zoo_state *zoo = state;
    zoo_screen *screen = PL_NEW(ui->arena, zoo_screen, 1);
    *screen = (zoo_screen){.zoo = zoo,
                           .content = zoo->content,
                           .view = ui->view->kit,
                           .ui = ui,
                           .arena = ui->arena,
                           .words = ui->words,
                           .seconds = (float)(zoo->tick % (3600 * ZOO_TICKS) * ZOO_DT)};
    const char *menu = zoo_open_menu(ui->session);
    zoo_point(zoo, screen->view, ui->words, &screen->pointing);
    judge_pen(screen);
    if (!pl_view_is(ui->view, "guide", "off")) screen->advice = zoo_advise(zoo, screen->view);
    zoo_draw_scene(screen);

    ui->root->style = ui->screen.touch ? "zoo touch" : "zoo";
    ui->frames_per_second = menu ? 2 : 60;
    if (screen->view->begun) pl_music_play(ui, "meadow", &zoo_music);
    pl_ui_story_news(ui, &zoo->story);
    // An answered event is closed, so that the next one does not open by itself.
    if (!menu) pl_view_set(ui->view, "menu", NULL);
    // The shop opens where the guide has sent the player.
    if (!menu &&
        (screen->advice.step == ZOO_STEP_SELL || screen->advice.step == ZOO_STEP_SELL_UNHOUSED))
        pl_view_set(ui->view, "shelf", "supplies");
    PL_BEGIN(ui, PL_SCENE, .key = "scene", .scene = screen->scene);
    if (screen->view->begun) zoo_hud(screen);
    pl_ui_end(ui);
    if (menu) zoo_menus(screen);
}
