// What stands under a card: how a building is doing, its switch, selling, and automation.
#include "kits/idle/screens/parts.h"

static void draw_activity(const idle_screen *s, int building) {
    const idle_activity *activity = &s->outlook.activities[building];
    const char *lack =
        activity->short_of < 0 ? NULL : s->game->resources.items[activity->short_of].name;
    const char *style = "activity muted",
               *text = PL_SAY(s->words, activity->resting ? SAY_RESTING : SAY_WORKING);
    if (s->state->holdings[building].on == 0) {
        text = PL_SAY(s->words, SAY_SWITCHED_OFF);
    } else if (lack && activity->leaves_in >= 0) {
        text = PL_SAY(s->words, SAY_LEAVING, {"name", lack},
                      {"time", pl_say_duration(s->words, ceil(activity->leaves_in))});
        style = "activity bad";
    } else if (activity->wasting) {
        text = PL_SAY(s->words, SAY_WASTING);
        style = "activity warn";
    } else if (lack) {
        text = PL_SAY(s->words, SAY_SHORT_OF, {"name", lack},
                      {"share", pl_say_percent(s->words, activity->pace)});
        style = "activity warn";
    }
    PL_ADD(s->ui, PL_LABEL,
           .key = pl_format(s->arena, "activity-%s", s->game->items.items[building].id),
           .style = style, .text = text);
}

static void draw_stepper(const idle_screen *s, int index) {
    pl_ui *ui = s->ui;
    const idle_item *item = &s->game->items.items[index];
    const idle_holding *holding = &s->state->holdings[index];
    const char *none_on = holding->on == 0 ? PL_SAY(s->words, SAY_ARE_OFF) : NULL;
    const char *all_on = holding->on == holding->count ? PL_SAY(s->words, SAY_ARE_ON) : NULL;
    const struct {
        const char *key, *text;
        int label;
        const char *disabled;
        int64_t on;
    } steps[] = {
        {"none", PL_SAY(s->words, SAY_OFF), SAY_ALL_OFF, none_on, 0},
        {"fewer", "−", SAY_ONE_FEWER, none_on, holding->on - 1},
        {"more", "+", SAY_ONE_MORE, all_on, holding->on + 1},
        {"all", PL_SAY(s->words, SAY_ALL), SAY_ALL_ON, all_on, holding->count},
    };
    pl_ui_panel(ui, "stepper");
    for (int i = 0; i < PL_COUNT(steps); i++) {
        if (i == 2) {
            PL_UI_SAY(ui, NULL, SAY_COPIES_ON, {"n", .number = (double)holding->on})->key =
                pl_format(s->arena, "on-%s", item->id);
        }
        PL_ADD(ui, PL_BUTTON, .key = pl_format(s->arena, "%s-%s", steps[i].key, item->id),
               .style = "repeats", .text = steps[i].text, .disabled = steps[i].disabled,
               .label = PL_SAY(s->words, steps[i].label, {"name", item->name}),
               .command = pl_format(s->arena, "switch %s %lld",
                                    pl_command_quote(s->arena, item->id), (long long)steps[i].on));
    }
    pl_ui_end(ui);
}

// A sale at the full price can be undone, so only one at a loss asks first.
static void draw_sale(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    pl_amounts refund = {PL_NEW(s->arena, pl_amount, item->cost.count), item->cost.count};
    for (int part = 0; part < refund.count; part++)
        refund.items[part] =
            (pl_amount){item->cost.items[part].key, idle_refund(s->state, index, part)};
    pl_widget *button = PL_ADD(
        s->ui, PL_BUTTON, .key = pl_format(s->arena, "sell-%s", item->id), .style = "sell",
        .text = PL_SAY(s->words, SAY_SELL), .detail = idle_say_gain(s->words, s->game, refund, 1),
        .command = pl_format(s->arena, "sell %s", pl_command_quote(s->arena, item->id)),
        .disabled = idle_sale_refusal(s->words, s->state, index));
    if (item->sell_share >= 1) return;
    button->confirm =
        (pl_confirm){.question = PL_SAY(s->words, SAY_SELL_QUESTION, {"name", item->name}),
                     .loss = PL_SAY(s->words, SAY_SELL_LOSS,
                                    {"share", pl_say_percent(s->words, item->sell_share)}),
                     .yes = button->text};
}

static void draw_automation(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    const idle_holding *holding = &s->state->holdings[index];
    PL_ADD(s->ui, PL_FIELD, .key = pl_format(s->arena, "automatic-%s", item->id),
           .mode = PL_FIELD_SWITCH,
           .text = PL_SAY(s->words, SAY_AUTOMATIC, {"n", .number = holding->automation}),
           .selected = !holding->paused,
           .command = pl_format(s->arena, "switch %s", pl_command_quote(s->arena, item->id)));
}

void idle_draw_controls(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    const idle_holding *holding = &s->state->holdings[index];
    bool has_switch = holding->count > 0 && idle_has_switch(item);
    bool can_sell = holding->count > 0 && item->sell_share >= 0;
    if (!has_switch && !can_sell && holding->automation == 0) return;
    pl_ui_panel(s->ui, "switch");
    if (has_switch) draw_activity(s, index);
    if (has_switch) draw_stepper(s, index);
    if (can_sell) draw_sale(s, index);
    if (holding->automation > 0) draw_automation(s, index);
    pl_ui_end(s->ui);
}
