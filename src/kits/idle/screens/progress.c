// What the player is working towards: the goal, achievements and prestige.
#include "kits/idle/screens/parts.h"

enum { MAX_KEPT_NAMED = 8 };

static const char *next_step(const idle_screen *s) {
    int index = s->game->goal.upgrade;
    const idle_item *goal = &s->game->items.items[index];
    if (!s->state->holdings[index].visible)
        return PL_SAY(s->words, SAY_GOAL_UNLOCK,
                      {"what", pl_condition_say(s->words, &goal->unlock.whole, s->state)});
    pl_cost price = {.amounts = {PL_NEW(s->arena, pl_amount, goal->cost.count), goal->cost.count}};
    for (int part = 0; part < goal->cost.count; part++)
        price.amounts.items[part] =
            (pl_amount){goal->cost.items[part].key, idle_least(idle_price(s->state, index, part))};
    return goal->cost.count ? PL_SAY(s->words, SAY_GOAL_PRICE,
                                     {"what", idle_say_cost(s->words, s->state, &price)})
                            : NULL;
}

void idle_draw_goal(const idle_screen *s) {
    int index = s->game->goal.upgrade;
    bool has_won = s->state->status == PL_WON;
    PL_BEGIN(s->ui, PL_PANEL, .key = "aims", .style = "aims");
    PL_ADD(s->ui, PL_LABEL, .key = "goal", .style = "grow", .picture = s->view->icons.items[index],
           .text = PL_SAY(s->words, SAY_GOAL, {"name", s->game->items.items[index].name}),
           .detail = has_won ? PL_SAY(s->words, PL_SAY_WON) : next_step(s));
    if (has_won && idle_goes_on(s->state)) {
        PL_ADD(s->ui, PL_BUTTON, .key = "show-ending", .style = "quiet", .command = "@set ending",
               .text = PL_SAY(s->words, PL_SAY_SEE_WIN));
    }
    pl_ui_achievements_button(s->ui, &s->state->story, "quiet");
    pl_ui_end(s->ui);
}

static const char *kept_text(const idle_screen *s) {
    const idle_game *game = s->game;
    const idle_prestige *prestige = &game->prestige;
    pl_texts names = {0};
    int others = 0;
    *PL_PUSH(s->arena, names) = game->resources.items[prestige->resource].name;
    if (game->story.achievements.count)
        *PL_PUSH(s->arena, names) = PL_SAY(s->words, SAY_KEPT_ACHIEVEMENTS);
    for (int i = 0; i < prestige->keeps.count; i++) {
        int kept = prestige->keeps.items[i], item = kept - game->resources.count;
        if (item < 0 ? kept == prestige->resource || !s->state->stocks[kept].visible
                     : !s->state->holdings[item].count)
            continue;
        if (names.count == MAX_KEPT_NAMED) {
            others++;
        } else {
            *PL_PUSH(s->arena, names) =
                item < 0 ? game->resources.items[kept].name : game->items.items[item].name;
        }
    }
    if (others)
        *PL_PUSH(s->arena, names) = PL_SAY(s->words, SAY_KEPT_OTHERS, {"n", .number = others});
    return pl_say_list(s->words, names.items, names.count);
}

static const char *factor_text(const idle_screen *s, double points) {
    return pl_say_amount(s->words, idle_prestige_factor(s->game, points), PL_ROUND_NEAREST);
}

void idle_draw_prestige(const idle_screen *s) {
    const idle_prestige *prestige = &s->game->prestige;
    if (!s->state->legacy.visible || !idle_goes_on(s->state)) return;
    pl_ui *ui = s->ui;
    double taken = s->state->legacy.points, offer = idle_prestige_offer(s->state);
    const char *name =
        pl_text_empty(prestige->name) ? PL_SAY(s->words, SAY_PRESTIGE) : prestige->name;
    const char *points =
        idle_say_amount(s->words, s->game, prestige->resource, offer, PL_ROUND_DOWN);
    const char *refusal = idle_prestige_refusal(s->words, s->state);
    PL_BEGIN(ui, PL_PANEL, .key = "card-prestige",
             .style = refusal ? "item prestige" : "item prestige ready");
    PL_BEGIN(ui, PL_BUTTON, .key = "prestige", .style = "use", .text = name,
             .detail = prestige->desc,
             .picture = prestige->picture ? prestige->picture
                                          : s->view->icons.resources[prestige->resource],
             .command = "prestige", .disabled = refusal,
             .confirm = {.question = PL_SAY(s->words, SAY_PRESTIGE_QUESTION, {"what", points}),
                         .loss = PL_SAY(s->words, SAY_PRESTIGE_LOSS, {"what", kept_text(s)}),
                         .yes = name});
    pl_ui_panel(ui, "effects");
    if (!refusal) {
        const char *shown = pl_say_amount(s->words, offer, PL_ROUND_DOWN);
        PL_UI_SAY(ui, "good", SAY_GIVES, {"n", shown},
                  {"name", idle_name_after(s->game, prestige->resource, shown)});
    }
    if (prestige->bonus > 0 && taken + offer > 0) {
        PL_UI_SAY(ui, NULL, refusal ? SAY_PRESTIGE_NOW : SAY_PRESTIGE_BONUS,
                  {"now", factor_text(s, taken)}, {"then", factor_text(s, taken + offer)});
    }
    if (refusal) pl_ui_label(ui, NULL, refusal);
    pl_ui_end(ui);
    pl_ui_end(ui);
    pl_ui_end(ui);
}
