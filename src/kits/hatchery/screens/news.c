// What happened by itself: the summary on return, each hatching, and other news.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/wording.h"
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
    return count ? pl_format(screen->arena, "read %d", count) : "";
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
    PL_ADD(screen->ui, PL_LABEL, .style = "entry",
           .picture =
               news->type == HATCH_NEWS_HATCHED &&
                       (!screen->skin->hatches || hatch_has_own_look(&screen->content->settings))
                   ? "builtin:sparkles"
                   : pictures[news->type],
           .text = hatch_news_text(screen->content, screen->ui->words, news));
}

static void summary_dialog(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    const char *close =
        pl_format(screen->arena, "@returned\n%s", read_through(screen, 0, HATCH_NEVER));
    PL_BEGIN(ui, PL_DIALOG, .key = "summary", .text = HATCH_SAY(screen, SAY_AWAY_TITLE),
             .command = close);
    PL_UI_SAY(screen->ui, "muted", SAY_AWAY_TIME,
              {"time", pl_say_duration(screen->ui->words, screen->view->away_seconds)});
    for (int i = 0; i < state->news_count; i++) add_news(screen, &state->news[i]);
    hatch_pets troubled = hatch_troubled_pets(screen);
    int worries = troubled.count, wanting = 0, alive = 0;
    for (int i = 0; i < PL_MIN(worries, MAX_WARNINGS); i++) {
        PL_ADD(ui, PL_LABEL, .style = "entry bad",
               .picture = hatch_picture_of(screen, troubled.items[i]),
               .text = hatch_pet_warning(state, screen->ui->words, troubled.items[i]));
    }
    HATCH_EACH_PET(pet, state) {
        const char *warning = hatch_pet_warning(state, screen->ui->words, pet);
        alive++;
        wanting += !warning && (!hatch_need_is_met(state, pet, HATCH_FOOD) ||
                                !hatch_need_is_met(state, pet, HATCH_MOOD));
    }
    if (worries > MAX_WARNINGS)
        PL_UI_SAY(screen->ui, "bad", SAY_AWAY_MORE, {"n", .number = worries - MAX_WARNINGS});
    if (wanting || (alive && !worries)) {
        PL_ADD(ui, PL_LABEL, .style = "entry", .picture = "builtin:red-heart",
               .text = wanting ? HATCH_SAY(screen, SAY_AWAY_WANTING, {"n", .number = wanting})
                               : HATCH_SAY(screen, SAY_AWAY_ALL_WELL));
    }
    pl_tallies waiting = hatch_collectable(state, screen->arena);
    if (waiting.count) {
        PL_ADD(ui, PL_LABEL, .style = "entry", .picture = "builtin:basket",
               .text = HATCH_SAY(screen, SAY_AWAY_MADE),
               .detail = hatch_goods_text(screen->content, screen->ui->words, waiting, 1));
    }
    PL_ADD(ui, PL_BUTTON, .key = "summary-done", .style = "primary",
           .text = waiting.count ? HATCH_SAY(screen, SAY_AWAY_COLLECT)
                                 : HATCH_SAY(screen, SAY_NEWS_CARRY_ON),
           .command = waiting.count ? pl_format(screen->arena, "%s\ncollect", close) : close);
    pl_ui_end(ui);
}

static void draw_rays(pl_stage *stage, float size) {
    PL_DRAW(stage, PL_IMAGE, .key = RAYS_KEY, .x = 150, .y = 90, .width = size, .height = size,
            .picture = "kit:icons/rays", .motion = PL_SPIN);
}

// `open` is 0 for a whole egg and 1 once the halves have flown apart.
static void draw_hatchling(const hatch_screen *screen, pl_stage *stage, const hatch_pet *creature,
                           const hatch_egg *egg, float open) {
    float size = egg->picture ? 140 * open : 40 + 100 * open; // no shell hides it
    const hatch_species *species = &screen->content->species.items[creature->kind];
    draw_rays(stage, 180 * open);
    PL_DRAW(stage, PL_IMAGE, .key = CREATURE_KEY, .x = 150, .y = 112 - 24 * open, .width = size,
            .height = size, .ease = PL_EASE_SPRING, .motion = open > 0 ? PL_BOB : PL_STILL,
            .picture = hatch_creature_picture(
                screen->arena, species, &(hatch_pose){HATCH_FACE_JOY, .number = creature->number}));
    for (int top = 0; top < 2 && !egg->picture; top++) {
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
                .picture =
                    hatch_egg_picture(screen->arena, egg,
                                      &(hatch_pose){HATCH_FACE_JOY, .cracks = cracks, .grown = 1}));
        if (swing == 1 && screen->skin->hatches) hatch_stage_cue(screen, stage, HATCH_CUE_CRACK);
        pl_stage_step(stage, swing ? 0.12F : 0.25F);
    }
    draw_hatchling(screen, stage, creature, egg, 1);
    pl_stage_burst(stage, &(pl_burst){150, 90, 130, 40, "#ffd23f", "#ff7d94"});
    hatch_stage_cue(screen, stage, HATCH_CUE_HATCHED);
    pl_stage_step(stage, 0.5F);
    draw_hatchling(screen, stage, creature, egg, 1);
    pl_stage_animation(stage, (uint32_t)creature->number, NULL);
    return stage;
}

static void hatching_dialog(const hatch_screen *screen, const hatch_pet *creature) {
    pl_ui *ui = screen->ui;
    const hatch_species *species = &screen->content->species.items[creature->kind];
    const char *close = read_through(screen, 1, screen->view->summarised),
               *why = hatch_why_text(screen->content, screen->ui->words, creature);
    PL_BEGIN(ui, PL_DIALOG, .key = "hatching", .text = HATCH_SAY(screen, SAY_HATCHING_TITLE),
             .command = close);
    PL_ADD(ui, PL_STAGE, .key = "hatching-stage", .style = "hatching", .label = species->name,
           .stage = draw_hatching(screen, creature));
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(screen->arena, "reveal-%d", creature->number),
             .style = "reveal");
    PL_ADD(ui, PL_LABEL, .level = 2, .style = "centre",
           .text = HATCH_SAY(screen, SAY_HATCHING_NAME,
                             {"name", hatch_pet_name(screen->state, screen->ui->words, creature)},
                             {"kind", species->name}),
           .detail = *why ? HATCH_SAY(screen, SAY_HATCHING_BECAUSE, {"list", why})
                          : HATCH_SAY(screen, SAY_HATCHING_USUAL));
    hatch_stat_chips(screen, creature->stats);
    PL_UI_SAY(screen->ui, "centre small", SAY_HATCHING_POINTS,
              {"n", .number = hatch_shared_points(creature->stats)},
              {"total", .number = creature->potential});
    hatch_upbringing(screen, creature);
    pl_ui_end(ui);
    PL_ADD(ui, PL_BUTTON, .key = "welcome", .style = "primary",
           .text = HATCH_SAY(screen, SAY_HATCHING_DONE),
           .command = pl_format(screen->arena, "%s\n@set creature %d\n@set tab yard", close,
                                creature->number));
    pl_ui_end(ui);
}

static void goal_dialog(const hatch_screen *screen) {
    const char *close = read_through(screen, 1, screen->view->summarised);
    pl_ending_card card = {.won = true,
                           .title = HATCH_SAY(screen, SAY_NEWS_WON),
                           .picture = "builtin:trophy",
                           .story = &screen->state->story,
                           .close = close,
                           .play_on = close,
                           .cannot_restart =
                               pl_online_presence(screen->ui->session) == PL_SIGNED_IN};
    card.has_no_score = card.cannot_restart;
    pl_ui_begin_ending(screen->ui, &card);
    PL_UI_SAY(screen->ui, "centre", SAY_GOAL_TOOK,
              {"time", pl_say_duration(screen->ui->words, (double)screen->state->won_at)});
    pl_ui_end_ending(screen->ui, &card);
}

static void notice_dialog(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    const char *close = read_through(screen, 1, HATCH_NEVER);
    PL_BEGIN(screen->ui, PL_DIALOG, .key = "news", .text = HATCH_SAY(screen, SAY_NEWS_TITLE),
             .command = close);
    for (int i = 0; i < state->news_count && !is_headline(state, &state->news[i]); i++) {
        add_news(screen, &state->news[i]);
    }
    PL_ADD(screen->ui, PL_BUTTON, .key = "news-done", .style = "primary",
           .text = HATCH_SAY(screen, SAY_NEWS_CARRY_ON), .command = close);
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
