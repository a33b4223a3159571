// Finding food: a snack lies under one bush, and each wrong bush tells how many steps away it is.
// `marks` has a bit for each bush searched, `round` counts snacks found, and `held` digs used.
#include "kits/hatchery/rules/minigames/minigames.h"

#include <stdlib.h>

enum { SHOW_TICKS = 16, DIGS_TO_BE_SURE = 3 };

int hatch_forage_digs(const hatch_play *play) {
    int spare = (int)(3 / play->activity->difficulty) - 1;
    return HATCH_SNACKS * DIGS_TO_BE_SURE + spare - play->held;
}

int hatch_forage_steps(int from, int to) {
    return abs(from % HATCH_PATCH_COLUMNS - to % HATCH_PATCH_COLUMNS) +
           abs(from / HATCH_PATCH_COLUMNS - to / HATCH_PATCH_COLUMNS);
}

int hatch_forage_clue(const hatch_play *play, int bush) {
    return hatch_forage_steps(bush, abs(play->position) % HATCH_BUSHES);
}

static void hide_snack(hatch_play *play) {
    play->finished = play->round >= HATCH_SNACKS || hatch_forage_digs(play) <= 0;
    play->position = hatch_play_roll(play, play->round, HATCH_BUSHES);
    play->marks = 0;
}

static hatch_verdict dig(hatch_play *play, int bush) {
    if (play->marks & (1 << bush)) return HATCH_NOTHING;
    play->marks |= 1 << bush;
    play->held++;
    bool found = hatch_forage_clue(play, bush) == 0;
    play->round += found;
    if (found || hatch_forage_digs(play) <= 0) play->pause = SHOW_TICKS;
    return found ? HATCH_GREAT : HATCH_TOUCH;
}

static int score(const hatch_play *play) {
    return play->round * (HATCH_PERFECT / HATCH_SNACKS);
}

const hatch_minigame_rules hatch_forage_rules = {
    .cells = HATCH_BUSHES, .begin_round = hide_snack, .input = dig, .score = score};
