// The home: the event that waits, the room, and the morning's notes beside them.
#include "kits/estate/screens/parts.h"

static void show_profit(const estate_screen *s) {
    const estate_state *state = s->state;
    int days = s->view->days_ended;
    double profit = (double)(days > 1 ? s->view->gold_over_days
                                      : state->records[(state->day - 1) % ESTATE_DAYS_KEPT].profit);
    PL_ADD(s->ui, PL_LABEL, .key = "profit",
           .style = pl_format(s->arena, "big %s", estate_tone(profit)),
           .picture = s->icons[ESTATE_ICON_GOLD], .text = estate_signed(s->words, profit),
           .detail = PL_SAY(s->words, days > 1 ? SAY_MORNING_SEVERAL : SAY_MORNING_PROFIT,
                            {"n", .number = days}));
}

static void show_morning(const estate_screen *s) {
    pl_ui *ui = s->ui;
    const estate_state *state = s->state;
    PL_BEGIN(ui, PL_PANEL, .key = "morning", .style = "card morning",
             .text = PL_SAY(s->words, state->day == 1 ? SAY_MORNING_FIRST : SAY_MORNING_TITLE));
    if (state->day == 1) {
        if (!pl_text_empty(ui->game->info.tagline))
            pl_ui_label(ui, "muted", ui->game->info.tagline);
        PL_UI_SAY(ui, NULL, SAY_GOAL_SENTENCE, {"goal", estate_goal_text(s)});
    } else {
        show_profit(s);
    }
    const estate_headline *headline = estate_headline_of(state, state->day);
    if (headline && headline->clients != 1)
        PL_ADD(ui, PL_LABEL, .style = "small hearsay", .picture = s->icons[ESTATE_ICON_GAZETTE],
               .text = headline->text);
    double worth = (double)estate_net_worth(state);
    estate_rank rank = estate_rank_at(s->settings, worth);
    if (rank.next)
        PL_ADD(ui, PL_METER, .key = "rank", .style = "small fame",
               .picture = s->icons[ESTATE_ICON_GOAL], .text = rank.title, .value = PL_MAX(0, worth),
               .max = rank.next_worth,
               .value_text = PL_SAY(s->words, SAY_MORNING_NEXT_RANK, {"rank", rank.next},
                                    estate_count(s->words, rank.next_worth)),
               .tooltip = PL_SAY(s->words, SAY_MORNING_RANK_TIP));
    if (s->settings->fatigue > 0)
        PL_ADD(ui, PL_METER, .style = "small", .picture = s->icons[ESTATE_ICON_BED],
               .text = PL_SAY(s->words, SAY_MORNING_ENERGY), .value = state->energy, .max = 1,
               .value_text = pl_say_percent(s->words, state->energy),
               .tooltip = PL_SAY(s->words, SAY_MORNING_ENERGY_TIP));
    pl_ui_achievements_button(ui, &state->story, "small");
    if (state->won_on && state->status == PL_PLAYING) pl_ui_score_buttons(ui, true, NULL);
    pl_ui_end(ui);
}

void estate_show_home(const estate_screen *s) {
    pl_ui_panel(s->ui, "walk");
    if (s->state->status == PL_PLAYING) pl_ui_story_event(s->ui, &s->state->story, s->state);
    estate_show_room(s);
    pl_ui_end(s->ui);
    pl_ui_panel(s->ui, "notes");
    bool advice_first = estate_is_narrow(s) && s->state->day == 1;
    if (advice_first) estate_show_advice(s);
    show_morning(s);
    if (!advice_first) estate_show_advice(s);
    pl_ui_end(s->ui);
}
