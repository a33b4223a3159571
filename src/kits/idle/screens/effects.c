#include "kits/idle/screens/effects.h"

#include <math.h>

enum { MAX_SEASONS_NAMED = 6 };

// `pattern` has the words {amount} and {name}.
static void draw_amounts(const idle_screen *s, const char *style, const char *pattern,
                         pl_amounts amounts, double times) {
    for (int i = 0; i < amounts.count; i++) {
        const pl_amount *part = &amounts.items[i];
        const char *amount = idle_amount_words(s, idle_times(part->value, times));
        const char *name = s->game->resources.items[part->key.index].name;
        PL_ADD(s->ui, PL_LABEL, .style = style,
               .text = PL_FILL(s->arena, pattern, "amount", amount, "name", name));
    }
}

static void draw_seasons(const idle_screen *s, const idle_item *item) {
    const idle_season *seasons = s->game->calendar.seasons.items;
    for (int i = 0; i < PL_MIN(item->seasonal.count, MAX_SEASONS_NAMED); i++) {
        const pl_amount *factor = &item->seasonal.items[i];
        const char *name = seasons[factor->key.index].name;
        const char *style = factor->key.index == s->state->date.season ? "season now" : "season";
        if (factor->value == 0)
            pl_ui_text(s->ui, style, "%s: rests", name);
        else if (factor->value != 1) {
            pl_ui_text(s->ui, style, "%s ×%s", name, idle_amount_words(s, factor->value));
        }
    }
    pl_texts names = {0};
    for (int i = 0; i < item->in_season.count; i++) {
        *PL_PUSH(s->arena, names) = seasons[item->in_season.items[i]].name;
    }
    if (names.count) {
        pl_ui_text(s->ui, "season", "%s only", pl_words_list(s->arena, names.items, names.count));
    }
}

static void draw_upgrade_effects(const idle_screen *s, const idle_item *item) {
    const idle_effect *effect = &item->effect;
    const idle_show *show = &s->game->deadline.show;
    for (int i = 0; i < effect->production.count; i++) {
        const pl_amount *boost = &effect->production.items[i];
        pl_ui_text(s->ui, boost->value < 1 ? "bad" : "good", "%s ×%s",
                   s->game->items.items[boost->key.index].name, idle_amount_words(s, boost->value));
    }
    draw_amounts(s, "good", "{name} storage ×{amount}", effect->caps, 1);
    if (effect->add_time <= 0) return;
    if (show->json)
        pl_ui_text(s->ui, "good", "+%s %s", idle_amount_words(s, effect->add_time), show->unit);
    else
        pl_ui_text(s->ui, "good", "+%s of time", pl_words_duration(s->arena, effect->add_time));
}

void idle_draw_effects(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    // What rests now shows what it does when it works.
    double season = idle_season_factor(item, s->state->date.season);
    if (season == 0) season = 1;
    pl_ui_panel(s->ui, "effects");
    if (index == s->game->goal.upgrade)
        PL_ADD(s->ui, PL_LABEL, .style = "wins", .text = "Wins the game");
    draw_amounts(s, "good", "+{amount} {name}", item->gives, season);
    draw_amounts(s, "good", "+{amount} {name}/s", item->produces,
                 idle_times(season, s->state->holdings[index].boost));
    draw_amounts(s, "bad", "−{amount} {name}/s", item->consumes, season);
    draw_amounts(s, "bad", "−{amount} {name}/s upkeep", item->upkeep, 1);
    draw_amounts(s, "", "+{amount} {name} storage", item->cap_bonus, 1);
    if (item->uses.count) {
        const pl_amounts *wear = idle_wear(s->state, index);
        draw_amounts(s, "bad", "uses {amount} {name}", wear ? *wear : item->uses.items[0], 1);
    }
    if (item->takes > 0)
        pl_ui_text(s->ui, "", "takes %s", pl_words_duration(s->arena, item->takes));
    if (item->vehicle >= 0) {
        const idle_holding *fleet = &s->state->holdings[item->vehicle];
        pl_ui_text(s->ui, "", "%s: %s free", s->game->items.items[item->vehicle].name,
                   pl_words_whole(s->arena, PL_MAX(0, fleet->count - fleet->away)));
    }
    if (item->is_vehicle) PL_ADD(s->ui, PL_LABEL, .text = "makes trips");
    draw_upgrade_effects(s, item);
    draw_seasons(s, item);
    pl_ui_end(s->ui);
}

void idle_draw_activity(const idle_screen *s, int building) {
    const idle_activity *activity = &s->outlook.activities[building];
    const char *key = pl_format(s->arena, "activity-%s", s->game->items.items[building].id);
    const char *lack =
        activity->short_of < 0 ? NULL : s->game->resources.items[activity->short_of].name;
    const char *style = "activity warn", *text = "Working";
    if (s->state->holdings[building].on == 0) {
        text = "Switched off";
        style = "activity muted";
    } else if (activity->leaves_in >= 0) {
        text = pl_format(s->arena, "No %s: one leaves in %s", lack ? lack : "supplies",
                         pl_words_duration(s->arena, ceil(activity->leaves_in)));
        style = "activity bad";
    } else if (activity->wasting) {
        text = "Wasting: its output is full";
    } else if (lack) {
        text = pl_format(s->arena, "Short of %s: %s speed", lack,
                         pl_words_percent(s->arena, activity->pace));
    } else {
        if (activity->resting) text = "Resting this season";
        style = "activity muted";
    }
    PL_ADD(s->ui, PL_LABEL, .key = key, .style = style, .text = text);
}
