// The yard tab: creatures wander about, each near a spot of its own.
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

#include <math.h>

enum { KEYS_PER_CREATURE = 8, FRAMES_PER_SECOND = 5 };
enum { LAWN_LEFT = 10, LAWN_WIDTH = 380, LAWN_BOTTOM = 268 };

// A theme's backdrop has all of its interest above the ground line, so it gets more of the stage.
static float lawn_top(const hatch_screen *screen) {
    return screen->skin->art[HATCH_ART_YARD] ? 112 : 166;
}

typedef struct {
    const hatch_pet *creature;
    pl_sprite place;
} stroller;

static float drift(const hatch_pet *creature, int leg, int axis) {
    pl_random random = pl_random_from((uint64_t)creature->number, (uint64_t)leg * 2 + axis);
    return (float)pl_random_unit(&random) - 0.5F;
}

// It walks for the first part of each leg and stands for the rest. The quick ones take shorter
// legs.
static pl_sprite place_of(const hatch_screen *screen, int index) {
    const hatch_state *state = screen->state;
    const hatch_pet *creature = &state->creatures[index];
    int columns = (int)ceil(sqrt(state->creature_count * 1.8));
    columns = PL_MIN(columns, state->creature_count);
    int rows = (state->creature_count + columns - 1) / columns, row = index / columns;
    float width = (float)LAWN_WIDTH / (float)PL_MIN(columns, state->creature_count - row * columns);
    float height = (LAWN_BOTTOM - lawn_top(screen)) / (float)rows;
    float size = PL_CLAMP(0.85F * LAWN_WIDTH / (float)columns, 34, 84);

    bool stays = screen->ui->screen.reduced_motion || state->sitter ||
                 creature->posture != HATCH_AWAKE || !creature->needs[HATCH_FOOD];
    double period = 4 + 20.0 / (4 + creature->stats[HATCH_SPD]);
    double legs = stays ? 0 : screen->ui->screen.seconds / period + creature->number % 7 / 7.0;
    int leg = (int)legs;
    float walked = (float)fmin((legs - leg) / 0.55, 1), offset[2];
    for (int axis = 0; axis < 2; axis++) {
        float from = drift(creature, leg, axis);
        offset[axis] = from + (drift(creature, leg + 1, axis) - from) * walked;
    }
    float x = LAWN_LEFT + width * ((float)(index % columns) + 0.5F + offset[0] * 0.8F);
    return (pl_sprite){.key = (uint32_t)creature->number * KEYS_PER_CREATURE,
                       .x = PL_CLAMP(x, size / 2, HATCH_SCENE_WIDTH - size / 2),
                       .y = lawn_top(screen) + height * ((float)row + 0.5F + offset[1] * 0.6F),
                       .width = size,
                       .height = size,
                       .mirrored = drift(creature, leg + 1, 0) < drift(creature, leg, 0),
                       .motion = !stays && walked < 1 ? PL_WOBBLE : PL_STILL,
                       .ease = PL_EASE_LINEAR,
                       .ease_seconds = 1.2F / FRAMES_PER_SECOND};
}

// They stand in a row at the back, and shrink when there are many.
static void draw_improvements(const hatch_screen *screen, pl_stage *stage) {
    static const float spots[] = {225, 125, 325, 30, 175, 275, 75, 372};
    pl_texts owned = {0};
    for (int i = 0; i < screen->content->items.count; i++) {
        const hatch_item *item = &screen->content->items.items[i];
        if (item->type == HATCH_ITEM_IMPROVEMENT && screen->state->held[HATCH_CURRENCIES + i])
            *PL_PUSH(screen->arena, owned) = item->picture;
    }
    bool are_few = owned.count <= PL_COUNT(spots);
    float size = are_few ? 50 : stage->width / (float)owned.count;
    for (int i = 0; i < owned.count; i++)
        PL_DRAW(stage, PL_IMAGE, .x = are_few ? spots[i] : size * ((float)i + 0.5F),
                .y = lawn_top(screen) + 5 - size / 2, .width = size, .height = size,
                .picture = owned.items[i]);
}

static void draw_stroller(const hatch_screen *screen, pl_stage *stage, const stroller *one) {
    pl_sprite shadow = one->place;
    shadow.shape = PL_ELLIPSE;
    shadow.y += shadow.height * 0.44F;
    shadow.width *= 0.8F;
    shadow.height *= 0.2F;
    shadow.motion = PL_STILL;
    shadow.fill = "#0002";
    if (one->creature == hatch_selected_creature(screen)) {
        shadow.stroke = "#fff";
        shadow.line = 2.5F;
    }
    pl_stage_sprite(stage, &shadow);
    hatch_draw_pet(screen, stage, one->creature, &one->place);
}

static const pl_stage *draw_yard(const hatch_screen *screen) {
    pl_stage *stage = pl_stage_new(screen->arena, HATCH_SCENE_WIDTH, HATCH_SCENE_HEIGHT);
    hatch_draw_backdrop(screen, stage, screen->skin->art[HATCH_ART_YARD], lawn_top(screen) + 4);
    draw_improvements(screen, stage);
    pl_stage_backdrop(stage);

    int count = screen->state->creature_count;
    stroller *strollers = PL_NEW(screen->arena, stroller, count); // the farthest first
    for (int i = 0; i < count; i++) {
        stroller next = {&screen->state->creatures[i], place_of(screen, i)};
        int at = i, number = next.creature->number;
        for (; at > 0 && strollers[at - 1].place.y > next.place.y; at--)
            strollers[at] = strollers[at - 1];
        strollers[at] = next;
        pl_stage_hit(
            stage,
            &(pl_hit){pl_format(screen->arena, "c%d", number), next.place.x, next.place.y,
                      next.place.width, next.place.height,
                      pl_format(screen->arena, "%s, %s",
                                hatch_pet_name(screen->state, screen->ui->words, next.creature),
                                hatch_status_of(screen, next.creature)),
                      .command =
                          pl_format(screen->arena, "@set creature %d\n@greet c%d", number, number),
                      .selected = next.creature == hatch_selected_creature(screen)});
    }
    for (int i = 0; i < count; i++) draw_stroller(screen, stage, &strollers[i]);
    for (int i = 0; i < count; i++) {
        hatch_draw_thoughts(screen, stage, strollers[i].creature, &strollers[i].place);
    }
    return stage;
}

void hatch_yard_tab(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    const hatch_pet *selected = hatch_selected_creature(screen);
    ui->frames_per_second = FRAMES_PER_SECOND;
    PL_BEGIN(ui, PL_STAGE, .key = "scene", .style = "scene", .stage = draw_yard(screen),
             .label = HATCH_SAY(screen, SAY_YARD_TITLE));
    int space = hatch_yard_space(state);
    bool can_improve = hatch_has_item_type(screen->content, HATCH_ITEM_IMPROVEMENT);
    pl_widget places = {.type = PL_LABEL,
                        .key = "improve",
                        .style = "corner top",
                        .text = hatch_out_of(screen, state->creature_count, space),
                        .label = HATCH_SAY(screen, can_improve ? SAY_YARD_IMPROVE : SAY_YARD_PLACES,
                                           {"n", .number = state->creature_count},
                                           {"total", .number = space})};
    if (can_improve) {
        places.type = PL_BUTTON;
        places.picture = "builtin:hammer";
        places.command = HATCH_FIRST_PAGE "@set shelf improvement\n@set tab shop";
    }
    pl_ui_add(ui, &places);
    pl_ui_panel(ui, "corners");
    if (selected) {
        PL_ADD(ui, PL_BUTTON, .key = "tend", .style = "corner", .picture = "builtin:sparkles",
               .text = HATCH_SAY(screen, SAY_TEND_CREATURES), .command = "tend", .shortcut = "a",
               .disabled = hatch_blocks_anything(state, screen->ui->words));
    }
    hatch_collect_button(screen);
    pl_ui_end(ui);
    pl_ui_end(ui);

    pl_ui_panel(ui, "side");
    if (selected) {
        hatch_care_panel(screen, selected);
        if (state->creature_count > 1) hatch_roster(screen);
    } else {
        PL_BEGIN(ui, PL_PANEL, .style = "card centre", .text = HATCH_SAY(screen, SAY_YARD_EMPTY));
        PL_UI_SAY(screen->ui, "muted", SAY_YARD_EMPTY_HELP);
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
}
