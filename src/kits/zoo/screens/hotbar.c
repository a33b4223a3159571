// The foot of the screen: gauges, the choices of the tool in hand, and the tools.
#include "engine/words/phrases.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

// On a narrow screen, nine tools would be too small for fingers, so the two gates share a button.
enum { MAX_CHOICES = 7, NARROW = 410 };

static void gauges(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui *ui = screen->ui;
    pl_ui_panel(ui, "gauges glass");
    PL_ADD(ui, PL_METER, .key = "health", .style = "health", .picture = "builtin:red-heart",
           .label = PL_SAY(screen->words, SAY_GAUGE_HEALTH), .value = ceil(zoo->player.health),
           .max = 100);
    PL_ADD(ui, PL_METER, .key = "tank", .style = "tank", .picture = "builtin:battery",
           .label = PL_SAY(screen->words, SAY_GAUGE_TANK), .value = zoo->gun.tank,
           .max = zoo->stats[ZOO_TANK]);
    PL_ADD(ui, PL_METER, .key = "heat", .style = zoo->gun.overheated ? "heat overheated" : "heat",
           .picture = "builtin:fire", .label = PL_SAY(screen->words, SAY_GAUGE_HEAT),
           .value = zoo->gun.heat, .max = 1);
    pl_ui_end(ui);
}

static void step_button(const zoo_screen *screen, int step) {
    bool touch = screen->ui->screen.touch;
    PL_ADD(screen->ui, PL_BUTTON, .key = step < 0 ? "previous" : "next", .style = "step repeats",
           .text = step < 0 ? (touch ? "‹" : "Q") : (touch ? "›" : "E"),
           .label = PL_SAY(screen->words, step < 0 ? PL_SAY_PREVIOUS : PL_SAY_NEXT),
           .command = step < 0 ? "@cycle -1" : "@cycle 1");
}

static void dial(const zoo_screen *screen) {
    const zoo_goo_kind *goos = screen->content->goos.items;
    int kinds[ZOO_MAX_KINDS], count = zoo_dial(screen->zoo, kinds), now = 0;
    int shown = screen->ui->screen.width < 940 ? 3 : MAX_CHOICES;
    while (now < count - 1 && goos[kinds[now]].frequency < screen->zoo->gun.frequency) now++;
    int first = PL_CLAMP(now - shown / 2, 0, PL_MAX(count - shown, 0));
    step_button(screen, -1);
    for (int i = first; i < count && i < first + shown; i++) {
        const zoo_goo_kind *kind = &goos[kinds[i]];
        PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "tune-%s", kind->id),
               .picture = kind->icon, .tooltip = kind->name,
               .text = pl_say_whole(screen->words, kind->frequency),
               .selected = kind->frequency == screen->zoo->gun.frequency,
               .command = pl_format(screen->arena, "tune %d", kind->frequency));
    }
    step_button(screen, 1);
}

static void carried_goos(const zoo_screen *screen) {
    const zoo_goo *chosen = zoo_chosen_goo(screen->zoo, screen->view);
    int carried = zoo_carried(screen->zoo);
    if (carried > 1) step_button(screen, -1);
    if (chosen) {
        const zoo_goo_kind *kind = zoo_kind(screen->zoo, chosen);
        PL_ADD(screen->ui, PL_LABEL, .style = "chip", .picture = kind->icon, .text = kind->name);
    }
    if (carried > 1) step_button(screen, 1);
    PL_UI_SAY(screen->ui, "chip", SAY_TOOL_POD_COUNT, {"full", .number = carried},
              {"empty", .number = zoo_empty_pods(screen->zoo)});
}

// With many foods, those that the bag has none of make way.
static void foods(const zoo_screen *screen) {
    int count = screen->content->foods.count, shown = 0, hidden = 0;
    int room = screen->ui->screen.width < 940 ? 4 : MAX_CHOICES;
    for (int i = 0; i < count; i++) {
        const zoo_food *food = &screen->content->foods.items[i];
        if (count > room && !screen->zoo->foods[i]) continue;
        if (shown == room) {
            hidden++;
            continue;
        }
        shown++;
        PL_ADD(screen->ui, PL_LABEL, .style = "chip", .picture = food->icon, .tooltip = food->name,
               .text = pl_say_whole(screen->words, screen->zoo->foods[i]));
    }
    if (hidden) PL_UI_SAY(screen->ui, "chip", SAY_HUD_MORE, {"n", .number = hidden});
}

static void costly_button(const zoo_screen *screen) {
    const zoo_action *action = &screen->pointing.costly;
    PL_BEGIN(screen->ui, PL_BUTTON, .key = "costly", .style = "keyed", .detail = "R",
             .shortcut = "R", .text = action->label, .command = action->command,
             .disabled = action->refusal, .confirm = action->confirm);
    if (action->price)
        PL_ADD(screen->ui, PL_LABEL, .style = "price", .picture = screen->content->pictures.coin,
               .text = pl_say_whole(screen->words, action->price));
    pl_ui_end(screen->ui);
}

static void block_choice(const zoo_screen *screen) {
    zoo_tool tool = screen->view->tool;
    int block = zoo_tool_block(screen->zoo, screen->view, tool),
        size = zoo_pen_sizes[screen->view->pen_size];
    bool several = tool == ZOO_TOOL_PEN || tool == ZOO_TOOL_BLOCK;
    if (block < 0) return;
    if (several) step_button(screen, -1);
    pl_ui_text(screen->ui, "chip", "%s", screen->content->blocks.items[block].name);
    if (several) step_button(screen, 1);
    if (tool == ZOO_TOOL_VISIT || tool == ZOO_TOOL_BLOCK) return;
    bool single = tool == ZOO_TOOL_PEN ? !size : screen->view->loose_gates;
    PL_ADD(screen->ui, PL_BUTTON, .key = "shape", .style = "keyed repeats", .detail = "R",
           .shortcut = "R", .command = "@shape",
           .text = single                 ? PL_SAY(screen->words, SAY_TOOL_ONE_BLOCK)
                   : tool == ZOO_TOOL_PEN ? pl_format(screen->arena, "%d × %d", size, size)
                                          : PL_SAY(screen->words, SAY_TOOL_WHOLE_GATE));
}

static void tool_button(const zoo_screen *screen, zoo_tool tool) {
    const char *const pictures[] = {zoo_gun_icon(screen->content), zoo_pod_icon(screen->content),
                                    "builtin:raised-hand", "builtin:pick"};
    const zoo_goo *goo = tool == ZOO_TOOL_PODS ? zoo_chosen_goo(screen->zoo, screen->view) : NULL;
    int block = tool < ZOO_TOOL_PEN ? -1 : zoo_tool_block(screen->zoo, screen->view, tool);
    const char *picture = tool < ZOO_TOOL_PEN ? pictures[tool] : "builtin:locked";
    if (goo) picture = zoo_kind(screen->zoo, goo)->icon;
    if (block >= 0) picture = screen->content->blocks.items[block].icon;
    const char *name = PL_SAY(screen->words, SAY_TOOL_GUN + tool);
    bool selected = screen->view->tool == tool;
    PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "tool-%d", tool + 1),
           .style = zoo_step_tool(screen->advice.step) == (int)tool && !selected ? "keyed marked"
                                                                                 : "keyed",
           .picture = picture, .text = name, .label = name, .tooltip = name,
           .detail = pl_format(screen->arena, "%d", tool + 1), .selected = selected,
           .command = pl_format(screen->arena, "@tool %d", tool));
}

// Of the two gates, the one that a narrow hotbar leaves to the row above it; else -1.
static int folded_tool(const zoo_screen *screen) {
    int width = screen->ui->screen.width, tool = (int)screen->view->tool;
    if (width == 0 || width >= NARROW) return -1;
    if (tool != ZOO_TOOL_ENTRANCE && tool != ZOO_TOOL_EXIT)
        tool = zoo_step_tool(screen->advice.step);
    return tool == ZOO_TOOL_EXIT ? ZOO_TOOL_ENTRANCE : ZOO_TOOL_EXIT;
}

void zoo_hotbar(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    zoo_tool tool = screen->view->tool;
    int folded = folded_tool(screen);
    gauges(screen);
    PL_BEGIN(ui, PL_PANEL, .key = "foot", .style = "foot");
    pl_ui_panel(ui, "choices row");
    if (tool == ZOO_TOOL_GUN) dial(screen);
    if (screen->pointing.costly.command) costly_button(screen);
    if (tool == ZOO_TOOL_PODS) carried_goos(screen);
    if (tool == ZOO_TOOL_HAND && !screen->pointing.costly.command) foods(screen);
    if (tool >= ZOO_TOOL_PEN) block_choice(screen);
    if (folded >= 0 && (tool == ZOO_TOOL_ENTRANCE || tool == ZOO_TOOL_EXIT))
        tool_button(screen, folded);
    pl_ui_end(ui);
    pl_ui_panel(ui, "hotbar glass");
    for (int i = 0; i < ZOO_TOOLS; i++) {
        if (i != folded) tool_button(screen, i);
    }
    pl_ui_end(ui);
    pl_ui_end(ui);
}
