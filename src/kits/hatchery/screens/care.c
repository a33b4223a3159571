// The panel for looking after one egg or creature, and the account of how it came by its stats.
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

#include <math.h>

static void add_needs(const hatch_screen *screen, const hatch_pet *pet) {
    PL_BEGIN(
        screen->ui, PL_PANEL, .style = "needs",
        .vars = pl_format(screen->arena, "--good-level:%g%%", screen->content->settings.care.good));
    for (int need = 0; need < HATCH_NEEDS; need++) {
        const char *level = hatch_need_is_met(screen->state, pet, need)   ? "met"
                            : hatch_need_is_low(screen->state, pet, need) ? "low"
                                                                          : "slipping";
        PL_ADD(screen->ui, PL_METER,
               .key = pl_format(screen->arena, "need-%s", hatch_need_names[need]), .style = level,
               .picture = screen->content->needs[need].picture,
               .text = hatch_need_name(screen->content, screen->ui->words, need),
               .value = round(hatch_need_level(pet, need)), .max = 100);
    }
    pl_ui_end(screen->ui);
}

static pl_widget *add_action(const hatch_screen *screen, hatch_care care, const char *shortcut,
                             const char *command) {
    return PL_ADD(screen->ui, PL_BUTTON, .key = hatch_care_names[care], .style = "action",
                  .text = hatch_care_name(screen->content, screen->ui->words, care),
                  .picture = screen->content->care[care].picture, .command = command,
                  .shortcut = shortcut,
                  .disabled = hatch_blocks_anything(screen->state, screen->ui->words));
}

static void add_actions(const hatch_screen *screen, const hatch_pet *pet) {
    const char *who = hatch_pet_word(screen->state, screen->arena, pet);
    pl_ui_panel(screen->ui, "actions");
    add_action(screen, HATCH_FEED, "f", HATCH_FIRST_PAGE "@set sheet give");
    add_action(screen, HATCH_WASH, "w", pl_format(screen->arena, "clean %s", who));
    pl_widget *tickle =
        add_action(screen, HATCH_TICKLE, "t", pl_format(screen->arena, "tickle %s", who));
    int tickles = hatch_tickles_left(screen->state, pet);
    tickle->detail = pl_say_whole(screen->ui->words, tickles);
    tickle->tooltip =
        HATCH_SAY(screen, SAY_PANEL_TICKLES, {"care", tickle->text}, {"n", .number = tickles});
    add_action(screen, HATCH_ENTERTAIN, "s", pl_format(screen->arena, "entertain %s", who));
    pl_widget *rock = add_action(screen, HATCH_ROCK, "r", pl_format(screen->arena, "rock %s", who));
    rock->selected = pet->posture == HATCH_ASLEEP;
    if (pet->is_egg && screen->content->activities.count)
        add_action(screen, HATCH_TRAIN, "g", HATCH_FIRST_PAGE "@set sheet train");
    if (!pet->is_egg && screen->content->competitions.count)
        add_action(screen, HATCH_COMPETE, "g", HATCH_FIRST_PAGE "@set tab contests");
    pl_ui_end(screen->ui);
}

static const char *subtitle_of(const hatch_screen *screen, const hatch_pet *pet) {
    const char *status = hatch_status_of(screen, pet);
    if (!pet->is_egg) {
        return pl_format(screen->arena, "%s · %s", status,
                         screen->content->species.items[pet->kind].name);
    }
    int64_t left = screen->content->eggs.items[pet->kind].seconds - pet->age;
    if (left <= 0) return HATCH_SAY(screen, SAY_STATUS_READY_TO_HATCH);
    return HATCH_SAY(screen, SAY_STATUS_HATCHES_IN, {"status", status},
                     {"time", hatch_time_text(screen->state, screen->ui->words, left)});
}

void hatch_care_panel(const hatch_screen *screen, const hatch_pet *pet) {
    pl_ui *ui = screen->ui;
    PL_BEGIN(ui, PL_PANEL, .key = "care", .style = "card care");
    pl_ui_panel(ui, "title");
    PL_ADD(ui, PL_PICTURE, .picture = hatch_picture_of(screen, pet));
    PL_ADD(ui, PL_LABEL, .key = "pet-name", .style = "grow", .level = 2,
           .text = hatch_pet_name(screen->state, screen->ui->words, pet),
           .detail = subtitle_of(screen, pet));
    PL_ADD(ui, PL_BUTTON, .key = "about", .text = HATCH_SAY(screen, SAY_PANEL_ABOUT),
           .command = "@set sheet about");
    pl_ui_end(ui);
    add_needs(screen, pet);
    add_actions(screen, pet);
    int stats[HATCH_STATS];
    hatch_stats_of(screen->state, pet, stats);
    hatch_stat_chips(screen, stats);
    if (pet->is_egg) {
        int potential = screen->content->eggs.items[pet->kind].potential;
        PL_ADD(ui, PL_METER, .key = "points", .style = "points",
               .text = HATCH_SAY(screen, SAY_PANEL_POINTS), .value = hatch_shared_points(stats),
               .max = potential,
               .value_text = hatch_out_of(screen, hatch_shared_points(stats), potential));
    }
    pl_ui_end(ui);
}

static const char *earns_text(const hatch_screen *screen, int need) {
    pl_amounts shares = screen->content->settings.care.earns[need];
    pl_texts stats = {0};
    for (int i = 0; i < shares.count; i++)
        *PL_PUSH(screen->arena, stats) =
            hatch_stat_name(screen->content, screen->ui->words, shares.items[i].key.index);
    return HATCH_SAY(screen, SAY_ABOUT_EARNS,
                     {"need", hatch_need_name(screen->content, screen->ui->words, need)},
                     {"list", pl_say_series(screen->ui->words, stats.items, stats.count)});
}

// "SPD +1.5 and HP +2", or NULL if all are 0.
static const char *by_stat(const hatch_screen *screen, const int *values, int count, double unit) {
    const char *parts[HATCH_STATS];
    int listed = 0;
    for (int stat = 0; stat < count; stat++) {
        if (!values[stat]) continue;
        parts[listed++] = HATCH_SAY(
            screen, SAY_AMOUNT_CHANGE,
            {"name", hatch_stat_name(screen->content, screen->ui->words, stat)},
            {"n", pl_say_signed(screen->ui->words, round(10 * values[stat] * unit) / 10)});
    }
    return listed ? pl_say_list(screen->ui->words, parts, listed) : NULL;
}

void hatch_upbringing(const hatch_screen *screen, const hatch_pet *pet) {
    pl_ui *ui = screen->ui;
    PL_BEGIN(ui, PL_PANEL, .key = "upbringing", .style = "upbringing");
    for (int need = 0; need < HATCH_EARNING_NEEDS; need++) {
        int64_t percent = !pet->is_egg ? pet->care_percent[need]
                          : pet->age   ? 100 * pet->care[need] / (pet->age * HATCH_BEST_CARE)
                                       : 100;
        PL_ADD(ui, PL_METER,
               .style = percent >= 85   ? "met"
                        : percent >= 50 ? "slipping"
                                        : "low",
               .picture = screen->content->needs[need].picture, .text = earns_text(screen, need),
               .value = (double)percent, .max = 100,
               .value_text = pl_say_percent(screen->ui->words, (double)percent / 100));
    }
    const char *trained = by_stat(screen, pet->trained, HATCH_STATS, 1.0 / HATCH_TRAINING);
    const char *lost = by_stat(screen, pet->lost, HATCH_SHARED_STATS, -1);
    PL_UI_SAY(ui, "small", trained ? SAY_ABOUT_TRAINED : SAY_ABOUT_UNTRAINED, {"list", trained});
    if (lost) PL_UI_SAY(screen->ui, "small bad", SAY_ABOUT_LOST, {"list", lost});
    pl_ui_end(ui);
}
