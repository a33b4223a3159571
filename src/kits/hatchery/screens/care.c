// The panel for looking after one egg or creature, and the account of how it came by its stats.
#include "kits/hatchery/screens/screens.h"

#include <math.h>

static void add_needs(const hatch_screen *screen, const hatch_pet *pet) {
    PL_BEGIN(screen->ui, PL_PANEL, .style = "needs",
             .vars = HATCH_TEXT(screen, "--good-level:%g%%", screen->content->settings.care.good));
    for (int need = 0; need < HATCH_NEEDS; need++) {
        const char *level = hatch_need_is_met(screen->state, pet, need)   ? "met"
                            : hatch_need_is_low(screen->state, pet, need) ? "low"
                                                                          : "slipping";
        PL_ADD(screen->ui, PL_METER, .key = HATCH_TEXT(screen, "need-%s", hatch_need_names[need]),
               .style = level, .picture = hatch_need_pictures[need],
               .text = hatch_need_labels[need], .value = round(hatch_need_level(pet, need)),
               .max = 100);
    }
    pl_ui_end(screen->ui);
}

static void add_action(const hatch_screen *screen, const char *key, const char *text,
                       const char *picture, const char *shortcut, const char *command) {
    PL_ADD(screen->ui, PL_BUTTON, .key = key, .style = "action", .text = text, .picture = picture,
           .command = command, .shortcut = shortcut,
           .disabled = hatch_blocks_anything(screen->state));
}

static void add_actions(const hatch_screen *screen, const hatch_pet *pet) {
    const char *who = hatch_pet_word(screen->state, screen->arena, pet);
    pl_ui_panel(screen->ui, "actions");
    add_action(screen, "feed", "Feed", "builtin:red-apple", "f", "@set page\n@set sheet give");
    add_action(screen, "clean", "Wash", "builtin:soap", "w", HATCH_TEXT(screen, "clean %s", who));
    add_action(screen, "tickle", "Tickle", "builtin:feather", "t",
               HATCH_TEXT(screen, "tickle %s", who));
    int tickles = hatch_tickles_left(screen->state, pet);
    pl_widget *tickle = screen->ui->open->last;
    tickle->detail = HATCH_TEXT(screen, "%d", tickles);
    tickle->label = HATCH_TEXT(screen, "Tickle (%d more welcome this hour)", tickles);
    add_action(screen, "entertain", "Sing", "kit:icons/song", "s",
               HATCH_TEXT(screen, "entertain %s", who));
    add_action(screen, "rock", "Rock", "builtin:crescent-moon", "r",
               HATCH_TEXT(screen, "rock %s", who));
    screen->ui->open->last->selected = pet->posture == HATCH_ASLEEP;
    if (pet->is_egg) {
        add_action(screen, "train", "Train", "kit:icons/weights", "g",
                   "@set page\n@set sheet train");
    } else {
        add_action(screen, "compete", "Race", "builtin:trophy", "g",
                   "@set page\n@set tab contests");
    }
    pl_ui_end(screen->ui);
}

static const char *subtitle_of(const hatch_screen *screen, const hatch_pet *pet) {
    const char *status = hatch_status_of(screen, pet);
    if (!pet->is_egg) {
        return HATCH_TEXT(screen, "%s · %s", status,
                          screen->content->species.items[pet->kind].name);
    }
    int64_t left = screen->content->eggs.items[pet->kind].seconds - pet->age;
    if (left <= 0) return "Ready to hatch";
    return HATCH_TEXT(screen, "%s · hatches in %s", status,
                      hatch_time_text(screen->state, screen->arena, left));
}

void hatch_care_panel(const hatch_screen *screen, const hatch_pet *pet) {
    pl_ui *ui = screen->ui;
    PL_BEGIN(ui, PL_PANEL, .key = "care", .style = "card care");
    pl_ui_panel(ui, "title");
    PL_ADD(ui, PL_PICTURE, .picture = hatch_picture_of(screen, pet));
    PL_ADD(ui, PL_LABEL, .key = "pet-name", .style = "grow", .level = 2,
           .text = hatch_pet_name(screen->state, pet), .detail = subtitle_of(screen, pet));
    PL_ADD(ui, PL_BUTTON, .key = "about", .text = "About", .command = "@set sheet about");
    pl_ui_end(ui);
    add_needs(screen, pet);
    add_actions(screen, pet);
    int stats[HATCH_STATS];
    hatch_stats_of(screen->state, pet, stats);
    hatch_stat_chips(screen, stats);
    if (pet->is_egg) {
        int potential = screen->content->eggs.items[pet->kind].potential;
        PL_ADD(ui, PL_METER, .key = "points", .style = "points", .text = "Points earned",
               .value = hatch_shared_points(stats), .max = potential,
               .value_text = HATCH_TEXT(screen, "%d of %d", hatch_shared_points(stats), potential));
    }
    pl_ui_end(ui);
}

static const char *earns_text(const hatch_screen *screen, int need) {
    pl_amounts shares = screen->content->settings.care.earns[need];
    pl_buf text = {.arena = screen->arena};
    for (int i = 0; i < shares.count; i++) {
        pl_buf_format(&text, "%s%s", i ? ", " : "", hatch_stat_names[shares.items[i].key.index]);
    }
    return HATCH_TEXT(screen, "%s → %s", hatch_need_labels[need], pl_buf_string(&text));
}

// "SPD +1.5 and HP +2", or NULL if all are 0.
static const char *by_stat(const hatch_screen *screen, const int *values, int count, double unit) {
    const char *parts[HATCH_STATS];
    int listed = 0;
    for (int stat = 0; stat < count; stat++) {
        if (!values[stat]) continue;
        parts[listed++] = HATCH_TEXT(screen, "%s %+g", hatch_stat_names[stat],
                                     round(10 * values[stat] * unit) / 10);
    }
    return listed ? pl_words_list(screen->arena, parts, listed) : NULL;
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
               .picture = hatch_need_pictures[need], .text = earns_text(screen, need),
               .value = (double)percent, .max = 100,
               .value_text = HATCH_TEXT(screen, "%d%%", (int)percent));
    }
    const char *trained = by_stat(screen, pet->trained, HATCH_STATS, 1.0 / HATCH_TRAINING);
    const char *lost = by_stat(screen, pet->lost, HATCH_SHARED_STATS, -1);
    pl_ui_text(ui, "small", "Training and items: %s.", trained ? trained : "none");
    if (lost) pl_ui_text(ui, "small bad", "Long sadness: %s.", lost);
    pl_ui_end(ui);
}
