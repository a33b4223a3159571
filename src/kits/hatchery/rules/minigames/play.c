// What all minigames share: the lead-in, pauses, the time limit and reading an input.
#include "kits/hatchery/rules/minigames/minigames.h"

const hatch_minigame_rules *hatch_rules_of(const hatch_play *play) {
    static const hatch_minigame_rules *const all[HATCH_MINIGAMES] = {
        &hatch_weights_rules, &hatch_balance_rules, &hatch_whack_rules,
        &hatch_puzzle_rules,  &hatch_forage_rules,  &hatch_shake_rules};
    return all[play->activity->game];
}

void hatch_play_begin(hatch_play *play, const hatch_activity *activity, uint64_t seed) {
    *play = (hatch_play){.activity = activity, .seed = seed, .tick = -HATCH_LEAD_TICKS};
    const hatch_minigame_rules *rules = hatch_rules_of(play);
    if (rules->begin_round) rules->begin_round(play);
}

int hatch_play_length(const hatch_play *play) {
    return play->activity->seconds * HATCH_TICKS_PER_SECOND;
}

void hatch_play_tick(hatch_play *play) {
    const hatch_minigame_rules *rules = hatch_rules_of(play);
    if (++play->tick <= 0) return;
    if (play->pause <= 0) {
        if (rules->tick) rules->tick(play);
    } else if (--play->pause == 0 && rules->begin_round) {
        rules->begin_round(play);
    }
    if (play->tick >= hatch_play_length(play)) play->finished = true;
}

int hatch_play_find_input(const hatch_play *play, const char *word) {
    const hatch_minigame_rules *rules = hatch_rules_of(play);
    if (rules->inputs) return pl_text_index(rules->inputs, word);
    int64_t cell;
    return pl_parse_int(word, &cell) && cell >= 1 && cell <= rules->cells ? (int)cell - 1 : -1;
}

hatch_verdict hatch_play_input(hatch_play *play, int input) {
    const hatch_minigame_rules *rules = hatch_rules_of(play);
    if ((play->tick < 0 || play->pause > 0) && !rules->holds) return HATCH_NOTHING;
    hatch_verdict verdict = rules->input(play, input);
    if (verdict != HATCH_NOTHING) {
        play->verdict = verdict;
        play->verdict_tick = play->tick;
        play->last_input = input;
    }
    return verdict;
}

int hatch_play_score(const hatch_play *play) {
    int score = hatch_rules_of(play)->score(play);
    return PL_CLAMP(score, 0, HATCH_PERFECT);
}

int hatch_play_roll(const hatch_play *play, int draw, int count) {
    pl_random random = pl_random_from(play->seed, (uint64_t)draw);
    return pl_random_below(&random, count);
}

int hatch_play_harder(const hatch_play *play, int value) {
    return (int)(value * play->activity->difficulty);
}
