// The tree tab: the eggs in their nests, and the panel for the one that is selected.
#include "kits/hatchery/rules/tree.h"
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/wording.h"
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

static void draw_ledge(pl_stage *stage, const pl_sprite *pot, const char *colour) {
    float size = pot->height, top = pot->y + size * 0.62F;
    for (int side = -1; side <= 1; side += 2) {
        PL_DRAW(stage, PL_PATH, .x = pot->x + size * 0.52F * (float)side, .y = top + size * 0.1F,
                .text = pl_format(stage->arena, "M-3 0h6v%gl-6-5z", size * 0.2F), .fill = colour,
                .stroke = HATCH_DARK, .line = 1.5F);
    }
    PL_DRAW(stage, PL_RECT, .x = pot->x, .y = top + size * 0.055F, .width = size * 1.46F,
            .height = size * 0.11F, .radius = 3, .fill = colour, .stroke = HATCH_DARK,
            .line = 1.5F);
}

// A holder's own backdrop has its trunk or tank painted in. A theme's has none.
static void draw_trunk(const hatch_screen *screen, pl_stage *stage) {
    const hatch_skin *skin = screen->skin;
    if (skin->art[HATCH_ART_BACKDROP] || skin->like == HATCH_SHELF) return;
    const char *path = skin->like == HATCH_TREE ? "M170 300q20-14 20-70l4-140h12l4 140q0 56 20 70z"
                                                : "M176 300v-16h14V90h20v194h14v16z";
    PL_DRAW(stage, PL_PATH, .text = path, .fill = skin->branch_colour, .stroke = "#0004",
            .line = 2);
}

static void draw_branch(const hatch_screen *screen, pl_stage *stage, const pl_sprite *nest,
                        bool withering) {
    const hatch_skin *skin = screen->skin;
    const char *colour = withering ? "#a39a8c" : skin->branch_colour;
    if (skin->like == HATCH_SHELF) {
        draw_ledge(stage, nest, colour);
        return;
    }
    float end = nest->y + nest->height * 0.5F, root = PL_MIN(end + 55, 285);
    const char *path =
        skin->like == HATCH_TREE
            ? pl_format(screen->arena, "M%d %gQ%g %g %g %g", TRUNK_X, root, (TRUNK_X + nest->x) / 2,
                        end + 22, nest->x, end)
            : pl_format(screen->arena, "M%d %gH%gV%g", TRUNK_X, end + 26, nest->x, end);
    PL_DRAW(stage, PL_PATH, .text = path, .stroke = "#0003", .line = nest->height * 0.17F);
    PL_DRAW(stage, PL_PATH, .text = path, .stroke = colour, .line = nest->height * 0.13F);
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
    draw_nest_part(stage, place, NEST_KEY, screen->skin->art[HATCH_ART_NEST]);
    if (egg->number) {
        // A drawn egg has a margin, and a picture of the author's may have none.
        pl_sprite body = *place;
        if (screen->content->eggs.items[egg->kind].picture) body.width = body.height = size * 0.8F;
        hatch_draw_pet(screen, stage, egg, &body);
    }
    draw_nest_part(stage, place, FRONT_KEY, screen->skin->art[HATCH_ART_NEST_FRONT]);
    const char *text = HATCH_SAY(screen, SAY_TREE_EMPTY),
               *label = HATCH_SAY(screen, SAY_TREE_EMPTY_NEST, {"n", .number = nest + 1});
    if (egg->number) {
        int64_t left = screen->content->eggs.items[egg->kind].seconds - egg->age;
        text = left > 0 ? hatch_time_text(state, screen->ui->words, left)
                        : HATCH_SAY(screen, SAY_STATUS_READY);
        label = HATCH_SAY(screen, SAY_TREE_FULL_NEST, {"n", .number = nest + 1},
                          {"name", hatch_pet_name(state, screen->ui->words, egg)},
                          {"status", hatch_status_of(screen, egg)});
    } else {
        PL_DRAW(stage, PL_WORDS, .x = place->x, .y = place->y, .height = size * 0.5F, .text = "+",
                .fill = "#fff", .stroke = "#0004", .motion = PL_PULSE);
    }
    hatch_draw_label(stage, place->x, place->y + size * 0.68F, label_height(screen), text,
                     selected ? "#fff" : "#43303acc", selected ? HATCH_DARK : "#fff");
    pl_stage_hit(stage, &(pl_hit){pl_format(screen->arena, "nest-%d", nest + 1), place->x,
                                  place->y + size * 0.1F, size * 1.3F, size * 1.4F, label,
                                  .command = pl_format(screen->arena, "@set nest %d\n@greet %d",
                                                       nest + 1, nest + 1),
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
    hatch_draw_backdrop(screen, stage, screen->skin->art[HATCH_ART_BACKDROP], 284);
    // A theme's scenery was not drawn to stand behind nests, so it is veiled.
    if (!screen->skin->art[HATCH_ART_BACKDROP]) {
        PL_DRAW(stage, PL_RECT, .x = stage->width / 2, .y = stage->height / 2,
                .width = stage->width, .height = stage->height, .fill = "var(--page)",
                .fade = 0.5F);
    }
    draw_trunk(screen, stage);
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
                         hatch_time_text(state, screen->ui->words, state->tree.growing),
                         "#43303acc", "#fff");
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
                        .key = pl_format(screen->arena, "place-%s", egg->id),
                        .style = "choice",
                        .picture = egg->picture,
                        .text = egg->name,
                        .detail = hatch_effects_text(screen, egg, NULL),
                        .command = pl_format(screen->arena, "nest %s %d", id, nest + 1),
                        .disabled = hatch_blocks_nesting(state, screen->ui->words, true)};
    hatch_offer(screen, &button, good);
}

static void add_empty_nest(const hatch_screen *screen, int nest) {
    const hatch_state *state = screen->state;
    const hatch_content *content = screen->content;
    PL_BEGIN(screen->ui, PL_PANEL, .key = "empty-nest", .style = "card",
             .text = HATCH_SAY(screen, SAY_TREE_WHAT_GOES));
    if (!hatch_blocks_adopting(state, screen->ui->words)) {
        PL_ADD(screen->ui, PL_BUTTON, .key = "adopt", .style = "primary",
               .command = "adopt\n@set nest 1", .text = HATCH_SAY(screen, SAY_TREE_ADOPT));
    }
    for (int i = 0; i < state->stored_count; i++) {
        const hatch_pet *egg = &state->storage[i];
        PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "thaw-%d", i + 1),
               .style = "choice", .picture = hatch_picture_of(screen, egg),
               .text = hatch_pet_name(state, screen->ui->words, egg),
               .detail = HATCH_SAY(screen, SAY_TREE_THAW),
               .command = pl_format(screen->arena, "thaw %d %d", i + 1, nest + 1));
    }
    pl_ints offered = {0};
    for (int owned = 1; owned >= 0; owned--) {
        for (int i = 0; i < content->eggs.count; i++) {
            int good = hatch_good_of_egg(content, i);
            bool listed = state->held[good] ? owned : !owned && content->eggs.items[i].price.count;
            if (listed) *PL_PUSH(screen->arena, offered) = good;
        }
    }
    pl_pager pager = hatch_page(screen, offered.count);
    for (int i = pager.first; i < pager.end; i++) offer_egg(screen, offered.items[i], nest);
    pl_ui_pager(screen->ui, pager);
    pl_ui_end(screen->ui);
}

void hatch_tree_tab(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    PL_BEGIN(ui, PL_STAGE, .key = "scene", .style = "scene", .stage = draw_tree(screen),
             .label = HATCH_SAY(screen, SAY_TREE_TITLE));
    if (hatch_egg_count(state) - state->stored_count > 3) {
        PL_ADD(ui, PL_BUTTON, .key = "tend", .style = "corner top", .picture = "builtin:sparkles",
               .text = HATCH_SAY(screen, SAY_TEND_EGGS),
               .label = HATCH_SAY(screen, SAY_TEND_EGGS_LABEL), .command = "tend eggs",
               .shortcut = "a", .disabled = hatch_blocks_anything(state, screen->ui->words));
    }
    pl_ui_panel(ui, "corners");
    const hatch_tree_rules *rules = &screen->content->settings.tree;
    // On a phone the button's word would cover a low nest.
    bool is_crowded = state->tree.branches > layouts[0].up_to && ui->screen.width < 600;
    if (rules->most_branches > rules->branches || state->stored_count) {
        PL_ADD(ui, PL_BUTTON, .key = "tree-care", .command = HATCH_FIRST_PAGE "@set sheet tree",
               .style = hatch_tree_warning(state, screen->ui->words) ? "corner urgent" : "corner",
               .picture = hatch_has_own_look(&screen->content->settings)
                              ? "builtin:hammer"
                              : screen->skin->art[HATCH_ART_ICON],
               .text = is_crowded ? NULL : HATCH_SAY(screen, SAY_TREE_GROW),
               .label = HATCH_SAY(screen, SAY_TREE_GROW));
    }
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
