// The foot of the screen: gauges, the choices of the tool in hand, and the tools.
#include "kits/zoo/screens/screens.h"

enum { MAX_CHOICES = 7 };

static void gauges(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui *ui = screen->ui;
    pl_ui_panel(ui, "gauges glass");
    PL_ADD(ui, PL_METER, .key = "health", .style = "health", .picture = "builtin:red-heart",
           .label = "Health", .value = ceil(zoo->keeper.health), .max = 100);
    PL_ADD(ui, PL_METER, .key = "tank", .style = "tank", .picture = "builtin:battery",
           .label = "Tank", .value = zoo->gun.tank, .max = zoo->stats[ZOO_TANK]);
    PL_ADD(ui, PL_METER, .key = "heat", .style = zoo->gun.overheated ? "heat overheated" : "heat",
           .picture = "builtin:fire", .label = "Heat", .value = zoo->gun.heat, .max = 1);
    pl_ui_end(ui);
}

static void step_button(const zoo_screen *screen, int step) {
    bool touch = screen->ui->screen.touch;
    PL_ADD(screen->ui, PL_BUTTON, .key = step < 0 ? "previous" : "next", .style = "step",
           .text = step < 0 ? (touch ? "‹" : "Q") : (touch ? "›" : "E"),
           .label = step < 0 ? "Previous" : "Next", .command = step < 0 ? "@cycle -1" : "@cycle 1");
}

static void dial(const zoo_screen *screen) {
    const zoo_goo_kind *goos = screen->content->goos.items;
    int kinds[ZOO_MAX_KINDS], count = zoo_dial(screen->zoo, kinds), now = 0;
    int most = screen->ui->screen.width < 940 ? 3 : MAX_CHOICES;
    while (now < count - 1 && goos[kinds[now]].frequency < screen->zoo->gun.frequency) now++;
    int first = PL_CLAMP(now - most / 2, 0, PL_MAX(count - most, 0));
    step_button(screen, -1);
    for (int i = first; i < count && i < first + most; i++) {
        const zoo_goo_kind *kind = &goos[kinds[i]];
        PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "tune-%s", kind->id),
               .picture = zoo_goo_picture(screen->arena, kind), .tooltip = kind->name,
               .text = pl_format(screen->arena, "%d", kind->frequency),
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
        PL_ADD(screen->ui, PL_LABEL, .style = "chip",
               .picture = zoo_goo_picture(screen->arena, kind), .text = kind->name);
    }
    if (carried > 1) step_button(screen, 1);
    pl_ui_text(screen->ui, "chip", "%d full, %d empty", carried, zoo_empty_pods(screen->zoo));
}

static void foods(const zoo_screen *screen) {
    for (int i = 0; i < PL_MIN(screen->content->foods.count, MAX_CHOICES); i++) {
        const zoo_food *food = &screen->content->foods.items[i];
        PL_ADD(screen->ui, PL_LABEL, .style = "chip", .picture = food->asset, .tooltip = food->name,
               .text = pl_format(screen->arena, "%d", screen->zoo->foods[i]));
    }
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
    PL_ADD(screen->ui, PL_BUTTON, .key = "shape", .style = "keyed", .detail = "R",
           .command = "@shape",
           .text = single                 ? "One block"
                   : tool == ZOO_TOOL_PEN ? pl_format(screen->arena, "%d × %d", size, size)
                                          : "Whole gate");
}

static void tool_button(const zoo_screen *screen, zoo_tool tool) {
    static const char *const names[ZOO_TOOLS] = {"Gun",   "Pods",     "Hand", "Dig",  "Pen",
                                                 "Visit", "Entrance", "Exit", "Block"};
    static const char *const pictures[] = {"kit:gun", "kit:pod", "builtin:raised-hand",
                                           "builtin:pick"};
    const zoo_goo *goo = tool == ZOO_TOOL_PODS ? zoo_chosen_goo(screen->zoo, screen->view) : NULL;
    int block = tool < ZOO_TOOL_PEN ? -1 : zoo_tool_block(screen->zoo, screen->view, tool);
    const char *picture =
        goo                   ? zoo_goo_picture(screen->arena, zoo_kind(screen->zoo, goo))
        : tool < ZOO_TOOL_PEN ? pictures[tool]
        : block < 0           ? "builtin:locked"
                    : zoo_block_picture(screen->arena, &screen->content->blocks.items[block]);
    bool selected = screen->view->tool == tool;
    PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "tool-%d", tool + 1),
           .style = screen->advice.tool == (int)tool && !selected ? "keyed marked" : "keyed",
           .picture = picture, .text = names[tool],
           .detail = pl_format(screen->arena, "%d", tool + 1), .selected = selected,
           .command = pl_format(screen->arena, "@tool %d", tool));
}

void zoo_hotbar(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    zoo_tool tool = screen->view->tool;
    gauges(screen);
    PL_BEGIN(ui, PL_PANEL, .key = "foot", .style = "foot");
    pl_ui_panel(ui, "choices row");
    if (tool == ZOO_TOOL_GUN) dial(screen);
    if (tool == ZOO_TOOL_PODS) carried_goos(screen);
    if (tool == ZOO_TOOL_HAND) foods(screen);
    if (tool >= ZOO_TOOL_PEN) block_choice(screen);
    pl_ui_end(ui);
    pl_ui_panel(ui, "hotbar glass");
    for (int i = 0; i < ZOO_TOOLS; i++) tool_button(screen, i);
    pl_ui_end(ui);
    pl_ui_end(ui);
}
