// What lies over the scene: money, goal, advice, alerts, the crosshair and the fight's gauge.
#include "kits/zoo/screens/screens.h"

#include <stdlib.h>

enum { MAX_ALERTS = 3 };

// An arrow that turns to a place, with the distance to it.
static void compass(const zoo_screen *screen, zoo_vec place) {
    const zoo_keeper *keeper = &screen->zoo->keeper;
    int turn = (int)(zoo_yaw_to(keeper->body.at, place) - keeper->yaw);
    PL_ADD(screen->ui, PL_LABEL, .style = "compass",
           .vars = pl_format(screen->arena, "--turn:%ddeg", turn),
           .text =
               pl_format(screen->arena, "%d m", (int)zoo_flat_distance(keeper->body.at, place)));
}

static void status(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui *ui = screen->ui;
    pl_ui_panel(ui, "status row");
    PL_ADD(ui, PL_LABEL, .key = "money", .style = zoo->money < 0 ? "chip coins bad" : "chip coins",
           .picture = "builtin:coin", .text = pl_words_whole(screen->arena, zoo->money),
           .tooltip = "Coins");
    PL_ADD(ui, PL_LABEL, .key = "visitors", .style = "chip", .picture = "builtin:alien",
           .tooltip = "Visitors", .text = pl_format(screen->arena, "%d", zoo->visitors.count));
    int deadline = screen->content->goal.seconds;
    if (deadline && zoo->status == PL_PLAYING) {
        PL_ADD(ui, PL_LABEL, .key = "deadline", .style = "chip",
               .text = pl_words_clock(screen->arena, deadline - zoo->tick * ZOO_DT));
    }
    pl_ui_end(ui);
    if (zoo->status != PL_PLAYING) return;
    PL_BEGIN(ui, PL_PANEL, .key = "goal", .style = "goal glass");
    zoo_condition_meters(screen, &screen->content->goal);
    pl_ui_end(ui);
}

static void menu_buttons(pl_ui *ui) {
    static const struct {
        const char *key, *label, *picture, *shortcut;
    } menus[] = {{"shop", "Shop", "builtin:shopping-cart", "B"},
                 {"book", "Goo book", "builtin:open-book", "G"},
                 {"map", "Map", "builtin:world-map", "M"},
                 {"ledger", "Ledger", "builtin:ledger", "L"},
                 {"pause", "Pause", "builtin:pause-button", "P"}};
    pl_ui_panel(ui, "menus row");
    for (int i = 0; i < PL_COUNT(menus); i++) {
        PL_ADD(ui, PL_BUTTON, .key = menus[i].key, .style = "icon keyed",
               .picture = menus[i].picture, .detail = menus[i].shortcut, .label = menus[i].label,
               .tooltip = menus[i].label, .shortcut = menus[i].shortcut,
               .command = pl_format(ui->arena, "@set menu %s", menus[i].key));
    }
    pl_ui_end(ui);
}

static void advice(const zoo_screen *screen) {
    const zoo_advice *advice = &screen->advice;
    if (!advice->title) return;
    PL_BEGIN(screen->ui, PL_PANEL, .key = "advice", .style = "advice");
    PL_ADD(screen->ui, PL_LABEL, .key = "advice-title", .level = 2, .text = advice->title,
           .live = true,
           .detail = advice->step ? pl_format(screen->arena, "%d / %d", advice->step, ZOO_LESSONS)
                                  : NULL);
    PL_ADD(screen->ui, PL_LABEL, .text = advice->text, .marked_up = true);
    if (advice->has_place) compass(screen, advice->place);
    pl_ui_end(screen->ui);
}

// Gives whether a visitor is in danger.
static bool alerts(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    bool urgent = false;
    int shown = 0;
    for (int i = 0; i < 2 * zoo->goos.count && shown < MAX_ALERTS; i++) {
        const zoo_goo *goo = &zoo->goos.items[i % zoo->goos.count];
        const zoo_visitor *visitor = goo->engulfing ? zoo_visitor_by_id(zoo, goo->prey) : NULL;
        bool loose = goo->kept && goo->where == ZOO_LOOSE && !goo->pen.closed && !visitor;
        if (i < zoo->goos.count ? !visitor : !loose) continue;
        const zoo_goo_kind *kind = zoo_kind(zoo, goo);
        shown++;
        urgent |= visitor != NULL;
        PL_BEGIN(screen->ui, PL_PANEL, .key = pl_format(screen->arena, "alert-%d", goo->id),
                 .style = visitor ? "alert urgent row" : "alert row");
        PL_ADD(screen->ui, PL_LABEL, .picture = "builtin:warning", .style = "grow",
               .text = visitor ? pl_format(screen->arena, "Visitor engulfed! %d s",
                                           visitor->wait / ZOO_TICKS + 1)
                               : pl_format(screen->arena, "%s is loose", kind->name),
               .detail = visitor ? pl_format(screen->arena, "Beam the goo at %d", kind->frequency)
                                 : NULL);
        compass(screen, goo->body.at);
        pl_ui_end(screen->ui);
    }
    return urgent;
}

static void fight(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_gun *gun = &screen->zoo->gun;
    bool stuck = zoo_in_pack(screen->zoo, goo), calm = gun->phase == ZOO_CALM || gun->prising > 0;
    double drawn = zoo_drawn_share(screen->zoo);
    const char *call = goo->engulfing              ? "Hold on!"
                       : stuck                     ? "Pull it off the pack!"
                       : gun->phase == ZOO_SURGING ? "Follow it!"
                       : gun->phase == ZOO_TENSING ? "Here it goes…"
                       : drawn > 0                 ? "Hold it there!"
                       : screen->zoo->pods.count   ? "Drag it to the pod"
                                                   : "Throw a pod!";
    PL_BEGIN(screen->ui, PL_PANEL, .key = "fight", .style = calm ? "fight" : "fight surging");
    pl_ui_text(screen->ui, "call", "%s", call);
    PL_ADD(screen->ui, PL_METER, .key = "tension", .style = "tension", .label = "Tension",
           .value = gun->tension, .max = 1);
    PL_ADD(screen->ui, PL_METER, .key = "stamina", .style = "stamina", .max = 1,
           .text = goo->engulfing || stuck ? "Grip" : "Fight",
           .value = goo->engulfing || stuck ? 1 - gun->prising : gun->stamina);
    PL_ADD(screen->ui, PL_METER, .key = "drawn", .style = "stamina drawn", .text = "Pod",
           .value = drawn, .max = 1);
    pl_ui_end(screen->ui);
}

static const char *wishes(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
    zoo_welfare welfare = zoo_welfare_of(screen->zoo, goo);
    const char *wants[4];
    int count = 0;
    if (goo->mate) return pl_format(screen->arena, "Child in %d s", goo->breed_left / ZOO_TICKS);
    if (!welfare.fed && kind->eats.count)
        wants[count++] = screen->content->foods.items[kind->eats.items[0]].name;
    if (!welfare.habitat)
        wants[count++] = screen->content->blocks.items[kind->habitat.items[0]].name;
    if (!welfare.light) wants[count++] = kind->light == ZOO_SHADE ? "shade" : "sun";
    if (!welfare.roomy) wants[count++] = "more room";
    return count ? pl_format(screen->arena, "Wants %s", pl_words_list(screen->arena, wants, count))
                 : "Content";
}

static void goo_card(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
    pl_ui *ui = screen->ui;
    bool tuned = abs(kind->frequency - screen->zoo->gun.frequency) <= ZOO_TUNING_SLACK;
    bool far = !zoo_in_sight(screen, goo->body.at, screen->zoo->stats[ZOO_RANGE]);
    PL_BEGIN(ui, PL_PANEL, .key = "target", .style = "target glass");
    PL_ADD(ui, PL_LABEL, .style = "name", .text = kind->name,
           .detail = goo->pen.closed ? wishes(screen, goo) : NULL);
    if (screen->view->tool == ZOO_TOOL_GUN) {
        pl_ui_text(ui, tuned && !far ? "small good" : "small warn", "Frequency %d%s",
                   kind->frequency,
                   !tuned ? ": retune"
                   : far  ? ": get closer"
                          : " ✓");
    }
    if (goo->kept) {
        PL_ADD(ui, PL_METER, .style = "fed", .text = "Fed", .value = goo->fed, .max = 1);
        PL_ADD(ui, PL_METER, .style = "happy", .text = "Happy", .value = goo->happiness, .max = 1);
    }
    pl_ui_end(ui);
}

static void pen_verdict(const zoo_screen *screen) {
    if (screen->pen.kind < 0) return;
    const char *name = screen->content->goos.items[screen->pen.kind].name;
    bool closed = screen->pen.closed;
    if (!closed && !screen->pen.has_gap && screen->view->tool == ZOO_TOOL_PEN) return;
    PL_ADD(screen->ui, PL_LABEL, .key = "pen", .style = closed ? "prompt good" : "prompt bad",
           .text = closed ? pl_format(screen->arena, "Pen closed, %d blocks", screen->pen.area)
                   : screen->pen.has_gap ? "Pen open at the red mark"
                                         : pl_format(screen->arena, "No pen holds %s here", name));
}

static void prompt(const zoo_screen *screen, const char *key, const char *button,
                   const zoo_action *action) {
    const char *text = action->refusal ? action->refusal : action->label;
    if (!text) return;
    PL_BEGIN(screen->ui, PL_LABEL, .key = key, .style = action->refusal ? "prompt bad" : "prompt",
             .text = text, .detail = action->refusal ? NULL : button);
    if (action->price) {
        PL_ADD(screen->ui, PL_LABEL, .style = "price", .picture = "builtin:coin",
               .text = pl_words_whole(screen->arena, action->price));
    }
    pl_ui_end(screen->ui);
}

static void sights(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    const zoo_pointing *pointing = &screen->pointing;

    PL_ADD(screen->ui, PL_PANEL, .key = "crosshair",
           .style = zoo->gun.goo         ? "crosshair taut"
                    : zoo->keeper.braced ? "crosshair braced"
                                         : "crosshair",
           .vars = pl_format(screen->arena, "--tension:%.2f", zoo->gun.tension));
    PL_BEGIN(screen->ui, PL_PANEL, .key = "sights", .style = "sights");
    if (!zoo->gun.goo) {
        if (pointing->goo) goo_card(screen, pointing->goo);
        prompt(screen, "use", "Click", &pointing->use);
        pen_verdict(screen);
        bool hunting =
            screen->view->tool == ZOO_TOOL_GUN && pointing->goo && !pointing->goo->pen.closed;
        if (!pl_text_starts(pointing->pod.command, "pod ") || (hunting && !zoo->pods.count)) {
            prompt(screen, "pod", "F", &pointing->pod);
        }
    }
    pl_ui_end(screen->ui);
}

void zoo_hud(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    const char *veil = zoo_heard_within(screen, ZOO_CUE_HURT, 0.3) ? "veil hurt"
                       : screen->zoo->keeper.slimed                ? "veil slimed"
                                                                   : "veil";
    PL_ADD(ui, PL_PANEL, .key = "veil", .style = veil);
    PL_BEGIN(ui, PL_PANEL, .key = "corner", .style = "corner");
    status(screen);
    pl_ui_end(ui);
    menu_buttons(ui);
    PL_BEGIN(ui, PL_PANEL, .key = "notices", .style = "notices");
    const zoo_goo *held = zoo_goo_by_id(screen->zoo, screen->zoo->gun.goo);
    if (held) fight(screen, held);
    bool first_fight = !screen->zoo->census.penned && ui->screen.height > 480;
    if (!alerts(screen) && (!held || first_fight)) advice(screen);
    pl_ui_end(ui);
    sights(screen);
    zoo_hotbar(screen);
}
