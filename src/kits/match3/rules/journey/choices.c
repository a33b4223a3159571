// What a player picks from: events on the way, their choices, and the trials on offer.
#include "kits/match3/rules/journey/private.h"

int m3_draw_event(m3_journey *journey) {
    int drawn = -1;
    double total = 0;
    for (int i = 0; i < journey->content->events.count; i++) {
        double weight = journey->content->events.items[i].weight;
        if (i == journey->last_event || weight <= 0) continue;
        if (!pl_condition_holds(journey->content->events.items[i].when, journey)) continue;
        total += weight;
        if (pl_random_chance(&journey->random, weight / total)) drawn = i;
    }
    return drawn;
}

bool m3_choice_does_something(const m3_choice *choice) {
    return choice->cost.json || choice->give.json || choice->take_a_boon || choice->gamble;
}

m3_refusal m3_choice_lacks(const m3_journey *journey, const m3_choice *choice) {
    if (journey->gold < choice->cost.gold) return SAY_EVENT_SHORT_GOLD;
    if (journey->lapis < choice->cost.lapis) return SAY_EVENT_SHORT_LAPIS;
    return choice->take_a_boon && journey->hand.count == 0 ? SAY_EVENT_NO_BOON : M3_ALLOWED;
}

static void gamble(m3_journey *journey) {
    m3_outcome *outcome = &journey->level.outcome;
    if (pl_random_chance(&journey->random, 0.5)) outcome->curse = m3_draw_curse(journey);
    if (outcome->curse >= 0) {
        journey->curse = outcome->curse;
    } else {
        outcome->boon_won = m3_give_boon(journey, M3_RANDOM_BOON);
    }
}

static m3_refusal take_choice(m3_journey *journey, const m3_event *event, int index) {
    const m3_choice *choice = &event->choices.items[index];
    m3_outcome *outcome = &journey->level.outcome;
    if (m3_choice_lacks(journey, choice)) return SAY_REFUSAL_CHOICE_TOO_DEAR;
    journey->level.progress = M3_WON;
    outcome->choice = index;
    journey->gold -= choice->cost.gold;
    journey->lapis -= choice->cost.lapis;
    if (choice->take_a_boon) outcome->boon_given_up = journey->hand.items[--journey->hand.count];
    if (choice->give.json) outcome->prize = m3_pay(journey, &choice->give);
    if (choice->gamble) gamble(journey);
    m3_add(&journey->counters[M3_IF_RIVER_EVENTS], m3_choice_does_something(choice));
    m3_discover(journey);
    return M3_ALLOWED;
}

static m3_refusal choose_at_event(m3_journey *journey, int number) {
    m3_level *level = &journey->level;
    const m3_event *event = &journey->content->events.items[level->index];
    bool puzzle = event->kind == M3_EVENT_PUZZLE;
    if (number > (puzzle ? 1 : event->choices.count)) return SAY_REFUSAL_NO_SUCH_CHOICE;
    if (number == 0) {
        level->progress = puzzle ? M3_LOST : M3_WON;
        return M3_ALLOWED;
    }
    if (!puzzle) return take_choice(journey, event, number - 1);
    level->progress = M3_PLAYING;
    m3_settle(journey);
    return M3_ALLOWED;
}

static m3_refusal choose_trial(m3_level *level, int number) {
    if (number > level->offer_count) return SAY_REFUSAL_NO_SUCH_TRIAL;
    if (number > 0) {
        level->trial = level->offers[number - 1];
        level->trial_state = M3_TRIAL_OPEN;
    }
    level->offer_count = 0;
    level->progress = M3_PLAYING;
    return M3_ALLOWED;
}

m3_refusal m3_choose(m3_journey *journey, int number) {
    m3_level *level = &journey->level;
    if (level->progress != M3_CHOOSING) return SAY_REFUSAL_NOTHING_TO_CHOOSE;
    m3_refusal refusal = level->place == M3_AT_EVENT ? choose_at_event(journey, number)
                                                     : choose_trial(level, number);
    if (!refusal) journey->receipt_count = 0;
    return refusal;
}
