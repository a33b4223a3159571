// What happened by itself: the summary on return, each hatching, and other news.
#include "kits/hatchery/screens/screens.h"

enum { SHELL_TOP_KEY = 1, SHELL_BOTTOM_KEY, EGG_KEY, CREATURE_KEY, RAYS_KEY, MAX_WARNINGS = 4 };

// The creature that this news announces, if it is still in the yard.
static const hatch_pet *hatchling_of(const hatch_state *state, const hatch_news *news) {
    for (int i = 0; i < state->creature_count && news->type == HATCH_NEWS_HATCHED; i++) {
        if (state->creatures[i].number == news->number) return &state->creatures[i];
    }
    return NULL;
}

// Hatchings and the goal get a dialog of their own.
static bool is_headline(const hatch_state *state, const hatch_news *news) {
    return news->type == HATCH_NEWS_WON || hatchling_of(state, news);
}

// A command that clears the first `count` items, and those after them that have been listed.
static const char *read_through(const hatch_screen *screen, int count, int64_t listed_before) {
    const hatch_state *state = screen->state;
    while (count < state->news_count && !is_headline(state, &state->news[count]) &&
           state->news[count].time < listed_before) {
        count++;
    }
    return count ? HATCH_TEXT(screen, "read %d", count) : "";
}

static void add_news(const hatch_screen *screen, const hatch_news *news) {
    static const char *const pictures[] = {[HATCH_NEWS_HATCHED] = "builtin:hatching-chick",
                                           [HATCH_NEWS_EGG_DIED] = "builtin:wilted-flower",
                                           [HATCH_NEWS_CREATURE_DIED] = "builtin:wilted-flower",
                                           [HATCH_NEWS_EGG_SCARRED] = "builtin:sweat-droplets",
                                           [HATCH_NEWS_CREATURE_SCARRED] = "builtin:sweat-droplets",
                                           [HATCH_NEWS_GREW] = "builtin:seedling",
                                           [HATCH_NEWS_WITHERED] = "builtin:warning",
                                           [HATCH_NEWS_STORED] = "builtin:snowflake",
                                           [HATCH_NEWS_SLOWED] = "builtin:warning",
                                           [HATCH_NEWS_WON] = "builtin:glowing-star"};
    PL_ADD(screen->ui, PL_LABEL, .style = "entry", .picture = pictures[news->type],
           .text = hatch_news_text(screen->voice, news));
}

static void summary_dialog(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    const char *close = HATCH_TEXT(screen, "@returned\n%s", read_through(screen, 0, HATCH_NEVER));
    PL_BEGIN(ui, PL_DIALOG, .key = "summary", .text = "Welcome back!", .command = close);
    pl_ui_text(ui, "muted", "You were away for %s.",
               pl_words_duration(screen->arena, screen->view->away_seconds));
    for (int i = 0; i < state->news_count; i++) add_news(screen, &state->news[i]);
    int worries = 0, wanting = 0, alive = 0;
    HATCH_EACH_PET(pet, state) {
        const char *warning = hatch_pet_warning(state, screen->voice, pet);
        if (warning && worries++ < MAX_WARNINGS) {
            PL_ADD(ui, PL_LABEL, .style = "entry bad", .picture = hatch_picture_of(screen, pet),
                   .text = warning);
        }
        alive++;
        wanting += !warning && (!hatch_need_is_met(state, pet, HATCH_FOOD) ||
                                !hatch_need_is_met(state, pet, HATCH_MOOD));
    }
    if (worries > MAX_WARNINGS)
        pl_ui_text(ui, "bad", "%d more need you badly.", worries - MAX_WARNINGS);
    if (wanting || (alive && !worries)) {
        PL_ADD(ui, PL_LABEL, .style = "entry", .picture = "builtin:red-heart",
               .text = wanting ? HATCH_TEXT(screen, "%d would like some care.", wanting)
                               : "Everyone is doing well.");
    }
    pl_tallies waiting = hatch_collectable(state, screen->arena);
    if (waiting.count) {
        PL_ADD(ui, PL_LABEL, .style = "entry", .picture = "builtin:basket", .text = "Made for you",
               .detail = hatch_goods_text(screen->arena, screen->content, waiting, 1));
    }
    PL_ADD(ui, PL_BUTTON, .key = "summary-done", .style = "primary",
           .text = waiting.count ? "Collect and carry on" : "Carry on",
           .command = waiting.count ? HATCH_TEXT(screen, "%s\ncollect", close) : close);
    pl_ui_end(ui);
}

static void draw_rays(pl_stage *stage, float size) {
    PL_DRAW(stage, PL_IMAGE, .key = RAYS_KEY, .x = 150, .y = 90, .width = size, .height = size,
            .picture = "kit:icons/rays", .motion = PL_SPIN);
}

// `open` is 0 for a whole egg and 1 once the halves have flown apart.
static void draw_hatchling(const hatch_screen *screen, pl_stage *stage, const hatch_pet *creature,
                           const hatch_egg *egg, float open) {
    float size = 40 + 100 * open;
    const hatch_species *species = &screen->content->species.items[creature->kind];
    draw_rays(stage, 180 * open);
    PL_DRAW(stage, PL_IMAGE, .key = CREATURE_KEY, .x = 150, .y = 112 - 24 * open, .width = size,
            .height = size, .ease = PL_EASE_SPRING, .motion = open > 0 ? PL_BOB : PL_STILL,
            .picture = hatch_creature_picture(
                screen->arena, species, &(hatch_pose){HATCH_FACE_JOY, .number = creature->number}));
    for (int top = 0; top < 2; top++) {
        float side = top ? 1 : -1;
        size = 130 - 60 * open;
        PL_DRAW(stage, PL_IMAGE, .key = top ? SHELL_TOP_KEY : SHELL_BOTTOM_KEY,
                .x = 150 + side * 100 * open, .y = 100 + (top ? 62 : 42) * open, .width = size,
                .height = size, .turn = side * 22 * open, .fade = open > 0 ? 0 : 1,
                .picture = hatch_shell_picture(screen->arena, egg, top));
    }
}

static const pl_stage *draw_hatching(const hatch_screen *screen, const hatch_pet *creature) {
    const hatch_egg *egg = &screen->content->eggs.items[PL_MAX(creature->shell, 0)];
    pl_stage *stage = pl_stage_new(screen->arena, 300, 180);
    static const float turns[] = {0, -14, 12, 0};
    for (int beat = 0; beat < 3 * PL_COUNT(turns); beat++) {
        int cracks = 1 + beat / PL_COUNT(turns), swing = beat % PL_COUNT(turns);
        draw_hatchling(screen, stage, creature, egg, 0);
        PL_DRAW(stage, PL_IMAGE, .key = EGG_KEY, .x = 150, .y = 100, .width = 130, .height = 130,
                .turn = turns[swing],
                .picture = hatch_egg_picture(screen->arena, egg,
                                             &(hatch_pose){HATCH_FACE_JOY, .cracks = cracks}));
        if (swing == 1) pl_stage_sound(stage, &hatch_sounds[HATCH_SOUND_CRACK]);
        pl_stage_step(stage, swing ? 0.12F : 0.25F);
    }
    draw_hatchling(screen, stage, creature, egg, 1);
    pl_stage_burst(stage, &(pl_burst){150, 90, 130, 40, "#ffd23f", "#ff7d94"});
    pl_stage_sound(stage, &hatch_sounds[HATCH_SOUND_FANFARE]);
    pl_stage_step(stage, 0.5F);
    draw_hatchling(screen, stage, creature, egg, 1);
    pl_stage_animation(stage, (uint32_t)creature->number, NULL);
    return stage;
}

static void hatching_dialog(const hatch_screen *screen, const hatch_pet *creature) {
    pl_ui *ui = screen->ui;
    const hatch_species *species = &screen->content->species.items[creature->kind];
    const char *close = read_through(screen, 1, screen->view->summarised);
    PL_BEGIN(ui, PL_DIALOG, .key = "hatching", .text = "Something is hatching!", .command = close);
    PL_ADD(ui, PL_STAGE, .key = "hatching-stage", .style = "hatching", .label = species->name,
           .stage = draw_hatching(screen, creature));
    PL_BEGIN(ui, PL_PANEL, .key = HATCH_TEXT(screen, "reveal-%d", creature->number),
             .style = "reveal");
    PL_ADD(ui, PL_LABEL, .level = 2, .style = "centre",
           .text = HATCH_TEXT(screen, "%s the %s", creature->name, species->name),
           .detail = *creature->why ? HATCH_TEXT(screen, "Because it had %s.", creature->why)
                                    : HATCH_TEXT(screen, "The usual creature of this {egg}."));
    hatch_stat_chips(screen, creature->stats);
    pl_ui_text(ui, "centre small", "Your care earned %d of %d points.",
               hatch_shared_points(creature->stats), creature->potential);
    hatch_upbringing(screen, creature);
    pl_ui_end(ui);
    PL_ADD(ui, PL_BUTTON, .key = "welcome", .style = "primary",
           .text = HATCH_TEXT(screen, "Off to the {yard}"),
           .command =
               HATCH_TEXT(screen, "%s\n@set creature %d\n@set tab yard", close, creature->number));
    pl_ui_end(ui);
}

static void goal_dialog(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const char *close = read_through(screen, 1, screen->view->summarised);
    PL_BEGIN(ui, PL_DIALOG, .key = "won", .text = "You reached the goal!", .command = close);
    PL_ADD(ui, PL_PICTURE, .style = "portrait", .picture = "builtin:trophy");
    pl_ui_text(ui, "centre", "It took %s of game time. Your creatures hope that you will stay.",
               pl_words_duration(screen->arena, (double)screen->state->won_at));
    PL_ADD(ui, PL_BUTTON, .key = "news-done", .style = "primary", .text = "Keep playing",
           .command = close);
    pl_ui_end(ui);
}

static void notice_dialog(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    const char *close = read_through(screen, 1, HATCH_NEVER);
    PL_BEGIN(screen->ui, PL_DIALOG, .key = "news", .text = "News", .command = close);
    for (int i = 0; i < state->news_count && !is_headline(state, &state->news[i]); i++) {
        add_news(screen, &state->news[i]);
    }
    PL_ADD(screen->ui, PL_BUTTON, .key = "news-done", .style = "primary", .text = "Carry on",
           .command = close);
    pl_ui_end(screen->ui);
}

bool hatch_news_dialog(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    if (screen->view->away_seconds > 0) {
        summary_dialog(screen);
    } else if (!state->news_count) {
        return false;
    } else if (hatchling_of(state, state->news)) {
        hatching_dialog(screen, hatchling_of(state, state->news));
    } else if (state->news->type == HATCH_NEWS_WON) {
        goal_dialog(screen);
    } else {
        notice_dialog(screen);
    }
    return true;
}
