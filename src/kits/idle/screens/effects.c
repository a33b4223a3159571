// What an item does, in a few words for each thing.
#include "kits/idle/screens/parts.h"

static const char *amount_text(const idle_screen *s, double amount) {
    return pl_say_amount(s->words, amount, PL_ROUND_NEAREST);
}

static void draw_amounts(const idle_screen *s, const char *style, int phrase, pl_amounts amounts,
                         double times) {
    IDLE_EACH(part, amounts) {
        double amount = idle_times(part->value, times);
        if (phrase == SAY_PRODUCES)
            amount = idle_times(amount, s->state->stocks[part->key.index].boost);
        const char *shown = amount_text(s, amount);
        // "+1 {name} storage" counts no resource.
        const char *name =
            idle_name_after(s->game, part->key.index, phrase == SAY_STORES ? "" : shown);
        PL_UI_SAY(s->ui, style, phrase, {"n", shown}, {"name", name});
    }
}

static void draw_seasons(const idle_screen *s, const idle_item *item) {
    const idle_season *seasons = s->game->calendar.seasons.items;
    IDLE_EACH(factor, item->seasonal) {
        bool is_now = factor->key.index == s->state->date.season;
        if (factor->value == 1 || (!is_now && item->seasonal.count > IDLE_MAX_SEASONS_NAMED))
            continue;
        PL_UI_SAY(s->ui, is_now ? "season now" : "season",
                  factor->value == 0 ? SAY_RESTS_IN : SAY_TIMES,
                  {"name", seasons[factor->key.index].name}, {"n", amount_text(s, factor->value)});
    }
    pl_texts names = {0};
    for (int i = 0; i < item->in_season.count; i++)
        *PL_PUSH(s->arena, names) = seasons[item->in_season.items[i]].name;
    if (names.count)
        PL_UI_SAY(s->ui, "season", SAY_ONLY_IN,
                  {"when", pl_say_list(s->words, names.items, names.count)});
}

static void draw_use(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    if (item->uses.count) {
        const pl_amounts *wear = idle_wear(s->state, index);
        draw_amounts(s, "bad", SAY_USES, wear ? *wear : item->uses.items[0], 1);
    }
    if (item->takes > 0)
        PL_UI_SAY(s->ui, NULL, SAY_TAKES, {"time", pl_say_duration(s->words, item->takes)});
    if (item->cooldown > 0)
        PL_UI_SAY(s->ui, NULL, SAY_EVERY, {"time", pl_say_duration(s->words, item->cooldown)});
    if (item->vehicle >= 0) {
        const idle_holding *fleet = &s->state->holdings[item->vehicle];
        PL_UI_SAY(s->ui, NULL, SAY_FREE_VEHICLES,
                  {"name", s->game->items.items[item->vehicle].name},
                  {"n", .number = (double)PL_MAX(0, fleet->count - fleet->away)});
    }
}

void idle_draw_effects(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    // What rests now shows what it does when it works.
    double season = idle_season_factor(item, s->state->date.season);
    if (season == 0) season = 1;
    double output = idle_times(season, s->state->holdings[index].boost);
    pl_ui_panel(s->ui, "effects");
    if (index == s->game->goal.upgrade && s->state->status != PL_WON)
        PL_UI_SAY(s->ui, "wins", SAY_WINS);
    draw_amounts(s, "good", SAY_GIVES, item->gives, output);
    draw_amounts(s, "good", SAY_PRODUCES, item->produces, output);
    draw_amounts(s, "bad", SAY_CONSUMES, item->consumes, season);
    draw_amounts(s, "bad", SAY_UPKEEP, item->upkeep, 1);
    draw_amounts(s, NULL, SAY_STORES, item->cap_bonus, 1);
    draw_use(s, index);
    if (item->is_vehicle) PL_UI_SAY(s->ui, NULL, SAY_MAKES_TRIPS);
    idle_effect_lines lines = idle_say_effect_lines(s->words, s->game, &item->effect);
    for (int i = 0; i < lines.count; i++)
        pl_ui_label(s->ui, lines.items[i].is_good ? "good" : "bad", lines.items[i].text);
    for (int i = 0; i < item->excludes.count; i++)
        PL_UI_SAY(s->ui, "bad", SAY_RULES_OUT,
                  {"name", s->game->items.items[item->excludes.items[i]].name});
    draw_seasons(s, item);
    pl_ui_end(s->ui);
}
