// What lies over the scene: money, goal, advice, alerts, the crosshair and the fight's gauge.
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/drawing.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

#include <stdlib.h>

enum { MAX_ALERTS = 3 };

static void status(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui *ui = screen->ui;
    pl_ui_panel(ui, "status row");
    PL_ADD(ui, PL_LABEL, .key = "money", .style = zoo->money < 0 ? "chip coins bad" : "chip coins",
           .picture = screen->content->pictures.coin,
           .text = pl_say_whole(screen->words, zoo->money),
           .tooltip = PL_SAY(screen->words, SAY_HUD_COINS));
    PL_ADD(ui, PL_LABEL, .key = "visitors", .style = "chip",
           .picture = zoo_visitor_icon(screen->content),
           .tooltip = PL_SAY(screen->words, SAY_HUD_VISITORS),
           .text = pl_say_whole(screen->words, zoo->visitors.count));
    int deadline = screen->content->deadline;
    if (deadline && zoo->status == PL_PLAYING) {
        PL_ADD(ui, PL_LABEL, .key = "deadline", .style = "chip",
               .text = pl_say_clock(screen->words, deadline - zoo->tick * ZOO_DT));
    }
    pl_ui_end(ui);
    if (zoo->status != PL_PLAYING) return;
    PL_BEGIN(ui, PL_PANEL, .key = "goal", .style = "goal glass");
    zoo_goal_meters(screen);
    pl_ui_end(ui);
}

static void menu_buttons(pl_ui *ui) {
    static const struct {
        const char *key;
        int label;
        const char *picture, *shortcut;
    } menus[] = {{"shop", SAY_MENU_SHOP, "builtin:shopping-cart", "B"},
                 {"book", SAY_MENU_BOOK, "builtin:open-book", "G"},
                 {"map", SAY_MENU_MAP, "builtin:world-map", "M"},
                 {"ledger", SAY_MENU_LEDGER, "builtin:ledger", "L"},
                 {"pause", SAY_MENU_PAUSE, "builtin:pause-button", "P"}};
    pl_ui_panel(ui, "menus row");
    for (int i = 0; i < PL_COUNT(menus); i++) {
        const char *label = PL_SAY(ui->words, menus[i].label);
        PL_ADD(ui, PL_BUTTON, .key = menus[i].key, .style = "icon keyed",
               .picture = menus[i].picture, .detail = menus[i].shortcut, .label = label,
               .tooltip = label, .shortcut = menus[i].shortcut,
               .command = pl_format(ui->arena, "@set menu %s", menus[i].key));
    }
    pl_ui_end(ui);
}

// What to do about a goo that the gun cannot be tuned to; NULL if it can.
static const char *beyond_gun(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
    if (kind->frequency <= screen->zoo->stats[ZOO_FREQUENCY]) return NULL;
    int tuner = zoo_tuner_for(screen->zoo, kind->frequency);
    bool is_loose = goo->kept && !goo->pen.closed && !goo->engulfing;
    if (tuner < 0)
        return PL_SAY(screen->words, is_loose ? SAY_HUD_NO_TUNER : SAY_HUD_NO_GEAR,
                      {"n", .number = kind->frequency});
    return PL_SAY(screen->words, SAY_HUD_BUY_TUNER, {"n", .number = kind->frequency},
                  {"name", screen->content->gear.items[tuner].name});
}

static void alert(const zoo_screen *screen, const zoo_goo *goo, const zoo_visitor *visitor) {
    const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
    const char *text = PL_SAY(screen->words, SAY_HUD_LOOSE, {"name", kind->name}),
               *detail = beyond_gun(screen, goo);
    if (visitor) {
        text = PL_SAY(screen->words, SAY_HUD_ENGULFED,
                      {"n", .number = floor(visitor->wait * ZOO_DT) + 1});
        if (!detail)
            detail = PL_SAY(screen->words, SAY_HUD_BEAM_AT, {"n", .number = kind->frequency});
    }
    PL_BEGIN(screen->ui, PL_PANEL, .key = pl_format(screen->arena, "alert-%d", goo->id),
             .style = visitor ? "alert urgent row" : "alert row");
    PL_ADD(screen->ui, PL_LABEL, .picture = "builtin:warning", .style = "grow", .text = text,
           .detail = detail);
    zoo_compass(screen, goo->body.at);
    pl_ui_end(screen->ui);
}

// Visitors in danger come before loose goos. Gives whether there is one.
static bool alerts(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    int count = 0,
        room = screen->ui->screen.height > 0 && screen->ui->screen.height < 660 ? 1 : MAX_ALERTS;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        const zoo_visitor *visitor = goo->engulfing ? zoo_visitor_by_id(zoo, goo->prey) : NULL;
        if (visitor && count++ < room) alert(screen, goo, visitor);
    }
    bool urgent = count > 0;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        bool loose = goo->kept && goo->where == ZOO_LOOSE && !goo->pen.closed && !goo->engulfing;
        if (loose && count++ < room) alert(screen, goo, NULL);
    }
    if (count > room)
        PL_UI_SAY(screen->ui, "alert small", SAY_HUD_MORE, {"n", .number = count - room});
    return urgent;
}

// An event waits behind a button, as the mouse is busy looking around.
static void event_button(const zoo_screen *screen) {
    if (screen->zoo->story.waiting < 0) return;
    const pl_story_event *event = &screen->content->story.events.items[screen->zoo->story.waiting];
    PL_ADD(screen->ui, PL_BUTTON, .key = "event", .style = "news keyed", .picture = event->picture,
           .text = PL_SAY(screen->words, SAY_HUD_EVENT, {"name", event->title}), .detail = "N",
           .shortcut = "N", .command = "@set menu event");
}

static int fight_call(const zoo_state *zoo, const zoo_goo *goo) {
    if (goo->engulfing) return SAY_FIGHT_HOLD_ON;
    if (zoo_in_pack(zoo, goo)) return SAY_FIGHT_PULL;
    if (zoo->gun.phase == ZOO_SURGING) return SAY_FIGHT_FOLLOW;
    if (zoo->gun.phase == ZOO_TENSING) return SAY_FIGHT_TENSING;
    if (zoo_drawn_share(zoo) > 0) return SAY_FIGHT_HOLD_THERE;
    return zoo->pods.count ? SAY_FIGHT_DRAG : SAY_FIGHT_THROW;
}

static void fight(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_gun *gun = &screen->zoo->gun;
    bool stuck = zoo_in_pack(screen->zoo, goo), calm = gun->phase == ZOO_CALM || gun->prising > 0;
    double drawn = zoo_drawn_share(screen->zoo);
    PL_BEGIN(screen->ui, PL_PANEL, .key = "fight", .style = calm ? "fight" : "fight surging");
    PL_UI_SAY(screen->ui, "call", fight_call(screen->zoo, goo));
    PL_ADD(screen->ui, PL_METER, .key = "tension", .style = "tension",
           .label = PL_SAY(screen->words, SAY_GAUGE_TENSION), .value = gun->tension, .max = 1);
    PL_ADD(screen->ui, PL_METER, .key = "stamina", .style = "stamina", .max = 1,
           .text = goo->engulfing || stuck ? PL_SAY(screen->words, SAY_GAUGE_GRIP)
                                           : PL_SAY(screen->words, SAY_GAUGE_FIGHT),
           .value = goo->engulfing || stuck ? 1 - gun->prising : gun->stamina);
    PL_ADD(screen->ui, PL_METER, .key = "drawn", .style = "stamina drawn",
           .text = PL_SAY(screen->words, SAY_TOUCH_POD), .value = drawn, .max = 1);
    pl_ui_end(screen->ui);
}

static const char *wishes(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
    zoo_welfare welfare = zoo_welfare_of(screen->zoo, goo);
    const char *wants[4];
    int count = 0;
    if (goo->mate)
        return PL_SAY(screen->words, SAY_TARGET_CHILD,
                      {"n", .number = round(goo->breed_left * ZOO_DT)});
    if (!welfare.fed && kind->eats.count)
        wants[count++] = screen->content->foods.items[kind->eats.items[0]].name;
    if (!welfare.habitat)
        wants[count++] = screen->content->blocks.items[kind->habitat.items[0]].name;
    if (!welfare.light)
        wants[count++] =
            PL_SAY(screen->words, kind->light == ZOO_SHADE ? SAY_TARGET_SHADE : SAY_TARGET_SUN);
    if (!welfare.roomy) wants[count++] = PL_SAY(screen->words, SAY_TARGET_ROOM);
    return count ? PL_SAY(screen->words, SAY_TARGET_WANTS,
                          {"wishes", pl_say_list(screen->words, wants, count)})
                 : PL_SAY(screen->words, SAY_TARGET_CONTENT);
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
        const char *text = beyond_gun(screen, goo);
        int phrase = far ? SAY_TARGET_FAR : SAY_TARGET_TUNED;
        if (!text)
            text = PL_SAY(screen->words, tuned ? phrase : SAY_TARGET_RETUNE,
                          {"n", .number = kind->frequency});
        pl_ui_label(ui, tuned && !far ? "small good" : "small warn", text);
    }
    if (goo->kept) {
        PL_ADD(ui, PL_METER, .style = "fed", .text = PL_SAY(screen->words, SAY_GAUGE_FED),
               .value = goo->fed, .max = 1);
        PL_ADD(ui, PL_METER, .style = "happy", .text = PL_SAY(screen->words, SAY_GAUGE_HAPPY),
               .value = goo->happiness, .max = 1);
    }
    pl_ui_end(ui);
}

static void pen_verdict(const zoo_screen *screen) {
    if (screen->pen.kind < 0) return;
    const char *name = screen->content->goos.items[screen->pen.kind].name;
    bool closed = screen->pen.closed;
    int phrase = screen->pen.is_open_here ? SAY_TARGET_PEN_OPEN : SAY_TARGET_NO_PEN;
    if (closed) phrase = SAY_TARGET_PEN_CLOSED;
    if (phrase == SAY_TARGET_NO_PEN && screen->view->tool == ZOO_TOOL_PEN) return;
    PL_ADD(screen->ui, PL_LABEL, .key = "pen", .style = closed ? "prompt good" : "prompt bad",
           .text =
               PL_SAY(screen->words, phrase, {"n", .number = screen->pen.area}, {"name", name}));
}

static void prompt(const zoo_screen *screen, const char *key, const char *button,
                   const zoo_action *action) {
    const char *text = action->refusal ? action->refusal : action->label;
    if (!text) return;
    PL_BEGIN(screen->ui, PL_LABEL, .key = key, .style = action->refusal ? "prompt bad" : "prompt",
             .text = text, .detail = action->refusal ? NULL : button);
    if (action->price) {
        PL_ADD(screen->ui, PL_LABEL, .style = "price", .picture = screen->content->pictures.coin,
               .text = pl_say_whole(screen->words, action->price));
    }
    pl_ui_end(screen->ui);
}

static void sights(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    const zoo_pointing *pointing = &screen->pointing;

    PL_ADD(screen->ui, PL_PANEL, .key = "crosshair",
           .style = zoo->gun.goo         ? "crosshair taut"
                    : zoo->player.braced ? "crosshair braced"
                                         : "crosshair",
           .vars = pl_format(screen->arena, "--tension:%.2f", zoo->gun.tension));
    PL_BEGIN(screen->ui, PL_PANEL, .key = "sights", .style = "sights");
    if (!zoo->gun.goo) {
        if (pointing->goo) goo_card(screen, pointing->goo);
        prompt(screen, "use", PL_SAY(screen->words, SAY_CONTROLS_CLICK), &pointing->use);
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
    const char *slowed =
        screen->content->wording == ZOO_WORDING_SLIME ? "veil slimed" : "veil slowed";
    const char *veil = zoo_heard_within(screen, ZOO_CUE_HURT, 0.3) ? "veil hurt"
                       : screen->zoo->player.slimed                ? slowed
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
    if (!alerts(screen) && (!held || first_fight)) zoo_advice_card(screen);
    if (!held) event_button(screen);
    pl_ui_end(ui);
    sights(screen);
    zoo_hotbar(screen);
}
