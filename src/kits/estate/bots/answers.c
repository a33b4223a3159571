// How the bots answer events.
#include "kits/estate/bots/campaign.h"
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/story.h"
#include "kits/estate/rules/trade.h"

// What the estate is expected to earn over the coming days, after an effect.
static double earnings_with(const estate_state *state, const estate_effect *effect) {
    estate_state trial = *state;
    trial.client_factor *= effect->clients;
    trial.income_factor *= effect->income;
    double earnings = effect->gold;
    for (int i = 0; i < effect->materials.count; i++) {
        const pl_tally *gift = &effect->materials.items[i];
        earnings += gift->value * state->content->materials.items[gift->key.index].price;
    }
    for (int i = 0; i < state->content->buildings.count; i++) {
        if (!state->holdings[i].owned) continue;
        estate_holding holding = state->holdings[i];
        estate_move_meters(&holding, effect);
        estate_outlook outlook;
        estate_look_ahead(&trial, &holding, ESTATE_OUTLOOK_DAYS, &outlook);
        earnings +=
            outlook.profit * ESTATE_OUTLOOK_DAYS -
            holding.dirt * estate_cleaning_rate(&state->content->settings, holding.building);
    }
    return earnings;
}

static double worth_of(const estate_state *state, int answer) {
    static const estate_effect nothing = {.clients = 1, .income = 1};
    const pl_story_event *event = &state->content->story.events.items[state->story.waiting];
    if (event->choices.count == 0) return 0;
    const pl_choice *choice = &event->choices.items[answer];
    return earnings_with(state, choice->effect ? choice->effect : &nothing) - choice->cost.number;
}

void estate_answer_events(const estate_player *player, pl_random *whims) {
    estate_state *state = player->state;
    while (state->story.waiting >= 0) {
        int best = -1;
        double best_worth = 0;
        for (int i = 0; i < pl_story_answers(&state->story); i++) {
            if (!pl_story_can_choose(&state->story, state, i)) continue;
            double worth = whims ? pl_random_unit(whims) : worth_of(state, i);
            if (best >= 0 && worth <= best_worth) continue;
            best = i;
            best_worth = worth;
        }
        if (best < 0) return;
        if (player->campaign->script)
            pl_buf_format(player->campaign->script, "choose %d\n", best + 1);
        pl_story_choose(&state->story, state, best);
        estate_review_story(state);
    }
}
