// The tree tab: the eggs in their nests, and the panel for the one that is selected.
#include "kits/hatchery/screens/screens.h"

enum { KEYS_PER_NEST = 16, NEST_KEY = 8, FRONT_KEY, GLOW_KEY, TRUNK_X = 200 };

typedef struct {
    int up_to; // branches
    float size;
    float places[HATCH_MAX_BRANCHES][2];
} layout;

// The view draws back as the tree grows.
static const layout layouts[] = {
    {3, 96, {{200, 84}, {78, 172}, {322, 172}}},
    {5, 74, {{200, 62}, {72, 104}, {328, 104}, {104, 210}, {296, 210}}},
    {8,
     60,
     {{146, 46}, {254, 46}, {50, 120}, {350, 120}, {96, 216}, {304, 216}, {152, 136}, {248, 136}}},
};

static const layout *layout_for(int branches) {
    const layout *found = layouts;
    while (found->up_to < branches) found++;
    return found;
}

static void draw_branch(const hatch_screen *screen, pl_stage *stage, const pl_sprite *nest,
                        bool withering) {
    const hatch_skin *skin = screen->voice.skin;
    float end = nest->y + nest->height * 0.5F, root = PL_MIN(end + 55, 285);
    const char *path = skin->like == HATCH_LIKE_TREE
                           ? HATCH_TEXT(screen, "M%d %gQ%g %g %g %g", TRUNK_X, root,
                                        (TRUNK_X + nest->x) / 2, end + 22, nest->x, end)
                           : HATCH_TEXT(screen, "M%d %gH%gV%g", TRUNK_X, end + 26, nest->x, end);
    PL_DRAW(stage, PL_PATH, .text = path, .stroke = "#0003", .line = nest->height * 0.17F);
    PL_DRAW(stage, PL_PATH, .text = path, .stroke = withering ? "#a39a8c" : skin->branch_colour,
            .line = nest->height * 0.13F);
}

// A wide window shows the scene at twice the size, where smaller words will do.
static float label_height(const hatch_screen *screen) {
    return screen->ui->screen.width >= 900 && screen->ui->screen.height >= 600 ? 13 : 18;
}

static void draw_nest_part(pl_stage *stage, const pl_sprite *place, int key, const char *picture) {
    if (!picture) return;
    PL_DRAW(stage, PL_IMAGE, .key = place->key + key, .x = place->x, .y = place->y,
            .width = place->width * 1.4F, .height = place->height * 1.4F, .picture = picture);
}

static void draw_nest(const hatch_screen *screen, pl_stage *stage, int nest,
                      const pl_sprite *place) {
    const hatch_state *state = screen->state;
    const hatch_pet *egg = &state->nests[nest];
    bool selected = nest == hatch_selected_nest(screen);
    float size = place->height;
    if (selected) {
        PL_DRAW(stage, PL_ELLIPSE, .key = GLOW_KEY, .x = place->x, .y = place->y + size * 0.05F,
                .width = size * 1.9F, .height = size * 1.9F, .fill = "var(--glow)",
                .fill_to = "var(--glow-edge)");
    }
    draw_nest_part(stage, place, NEST_KEY, screen->voice.skin->art[HATCH_ART_NEST]);
    if (egg->number) hatch_draw_pet(screen, stage, egg, place);
    draw_nest_part(stage, place, FRONT_KEY, screen->voice.skin->art[HATCH_ART_NEST_FRONT]);
    const char *text = "Empty", *label = HATCH_TEXT(screen, "{Nest} %d: empty", nest + 1);
    if (egg->number) {
        int64_t left = screen->content->eggs.items[egg->kind].seconds - egg->age;
        text = left > 0 ? hatch_time_text(state, screen->arena, left) : "Ready";
        label = HATCH_TEXT(screen, "{Nest} %d: %s, %s", nest + 1, hatch_pet_name(state, egg),
                           hatch_status_of(screen, egg));
    } else {
        PL_DRAW(stage, PL_WORDS, .x = place->x, .y = place->y, .height = size * 0.5F, .text = "+",
                .fill = "#fff", .stroke = "#0004", .motion = PL_PULSE);
    }
    hatch_draw_label(stage, place->x, place->y + size * 0.68F, label_height(screen), text,
                     selected ? "#fff" : "#43303acc", selected ? HATCH_DARK : "#fff");
    pl_stage_hit(stage, &(pl_hit){HATCH_TEXT(screen, "nest-%d", nest + 1), place->x,
                                  place->y + size * 0.1F, size * 1.3F, size * 1.4F, label,
                                  .command = HATCH_TEXT(screen, "@set nest %d\n@greet %d", nest + 1,
                                                        nest + 1),
                                  .selected = selected});
}

static pl_sprite place_of(const layout *plan, int nest) {
    return (pl_sprite){.key = (uint32_t)(nest + 1) * KEYS_PER_NEST,
                       .x = plan->places[nest][0],
                       .y = plan->places[nest][1],
                       .width = plan->size,
                       .height = plan->size};
}

static const pl_stage *draw_tree(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    pl_stage *stage = pl_stage_new(screen->arena, HATCH_SCENE_WIDTH, HATCH_SCENE_HEIGHT);
    int branches = state->tree.branches, shown = branches + (state->tree.growing > 0);
    const layout *plan = layout_for(shown);
    PL_DRAW(stage, PL_IMAGE, .x = stage->width / 2, .y = stage->height / 2, .width = stage->width,
            .height = stage->height, .cover = true,
            .picture = screen->voice.skin->art[HATCH_ART_BACKDROP]);
    for (int nest = 0; nest < shown; nest++) {
        pl_sprite place = place_of(plan, nest);
        bool extra = nest >= screen->content->settings.tree.branches && nest < branches;
        draw_branch(screen, stage, &place, extra && !state->tree.fertilizer);
    }
    pl_stage_backdrop(stage);
    if (shown > branches) {
        pl_sprite bud = place_of(plan, branches);
        PL_DRAW(stage, PL_IMAGE, .x = bud.x, .y = bud.y + bud.height * 0.2F, .width = bud.width / 2,
                .height = bud.height / 2, .picture = "builtin:hourglass-not-done",
                .motion = PL_WOBBLE);
        hatch_draw_label(stage, bud.x, bud.y + bud.height * 0.68F, label_height(screen),
                         hatch_time_text(state, screen->arena, state->tree.growing), "#43303acc",
                         "#fff");
    }
    for (int nest = 0; nest < branches; nest++) {
        pl_sprite place = place_of(plan, nest);
        draw_nest(screen, stage, nest, &place);
    }
    for (int nest = 0; nest < branches; nest++) {
        pl_sprite place = place_of(plan, nest);
        if (state->nests[nest].number)
            hatch_draw_thoughts(screen, stage, &state->nests[nest], &place);
    }
    return stage;
}

static void offer_egg(const hatch_screen *screen, int good, int nest) {
    const hatch_state *state = screen->state;
    const hatch_good *egg = &screen->content->goods.items[good];
    const char *id = hatch_quoted(screen, egg->id);
    pl_widget button = {.type = PL_BUTTON,
                        .key = HATCH_TEXT(screen, "place-%s", egg->id),
                        .style = "choice",
                        .picture = egg->picture,
                        .text = egg->name,
                        .detail = hatch_effects_text(screen, egg),
                        .command = HATCH_TEXT(screen, "nest %s %d", id, nest + 1),
                        .disabled = hatch_blocks_nesting(state, screen->voice, true)};
    hatch_offer(screen, &button, good);
}

static void add_empty_nest(const hatch_screen *screen, int nest) {
    const hatch_state *state = screen->state;
    const hatch_content *content = screen->content;
    PL_BEGIN(screen->ui, PL_PANEL, .key = "empty-nest", .style = "card",
             .text = HATCH_TEXT(screen, "What goes in this {nest}?"));
    if (!hatch_blocks_adopting(state, screen->voice)) {
        PL_ADD(screen->ui, PL_BUTTON, .key = "adopt", .style = "primary",
               .command = "adopt\n@set nest 1",
               .text = HATCH_TEXT(screen, "Take in a stray {egg}, free"));
    }
    for (int i = 0; i < state->stored_count; i++) {
        const hatch_pet *egg = &state->storage[i];
        PL_ADD(screen->ui, PL_BUTTON, .key = HATCH_TEXT(screen, "thaw-%d", i + 1),
               .style = "choice", .picture = hatch_picture_of(screen, egg),
               .text = hatch_pet_name(state, egg), .detail = "Frozen in storage: thaw it",
               .command = HATCH_TEXT(screen, "thaw %d %d", i + 1, nest + 1));
    }
    hatch_pager pager = hatch_begin_paging(screen);
    for (int owned = 1; owned >= 0; owned--) {
        for (int i = 0; i < content->eggs.count; i++) {
            int good = hatch_good_of_egg(content, i);
            bool listed = state->held[good] ? owned : !owned && content->eggs.items[i].price.count;
            if (listed && hatch_is_on_page(&pager)) offer_egg(screen, good, nest);
        }
    }
    hatch_end_paging(screen, &pager);
    pl_ui_end(screen->ui);
}

void hatch_tree_tab(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    PL_BEGIN(ui, PL_STAGE, .key = "scene", .style = "scene", .stage = draw_tree(screen),
             .label = HATCH_TEXT(screen, "The {tree}"));
    if (hatch_egg_count(state) - state->stored_count > 3) {
        PL_ADD(ui, PL_BUTTON, .key = "tend", .style = "corner top", .picture = "builtin:sparkles",
               .text = "Tend", .label = HATCH_TEXT(screen, "Tend all {eggs}"),
               .command = "tend eggs", .shortcut = "a", .disabled = hatch_blocks_anything(state));
    }
    pl_ui_panel(ui, "corners");
    PL_ADD(ui, PL_BUTTON, .key = "tree-care", .command = "@set sheet tree",
           .style = hatch_tree_warning(state, screen->voice) ? "corner urgent" : "corner",
           .picture = screen->voice.skin->art[HATCH_ART_ICON],
           .text = HATCH_TEXT(screen, "{Grow}"));
    hatch_collect_button(screen);
    pl_ui_end(ui);
    pl_ui_end(ui);

    pl_ui_panel(ui, "side");
    int nest = hatch_selected_nest(screen);
    if (state->nests[nest].number) {
        hatch_care_panel(screen, &state->nests[nest]);
    } else {
        add_empty_nest(screen, nest);
    }
    pl_ui_end(ui);
}
