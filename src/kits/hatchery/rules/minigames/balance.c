// Balancing: the egg topples from a ball, pushed by gusts, and the player leans it back. `position`
// and `speed` are its tilt; `held` is the push, -1 to 1; `points` counts steady ticks, less falls.
#include "kits/hatchery/rules/minigames/minigames.h"

#include <stdlib.h>

enum { GUST_TICKS = 30, PUSH = 42, FALL_TICKS = 16, FALL_COST = 30 };

int hatch_balance_wind(const hatch_play *play) {
    int gust = PL_MAX(play->tick, 0) / GUST_TICKS;
    int strength = hatch_play_harder(play, 9 + hatch_play_roll(play, 2 * gust, 8));
    return hatch_play_roll(play, 2 * gust + 1, 2) ? strength : -strength;
}

static void stand_up(hatch_play *play) {
    play->speed = 0;
    play->position = hatch_balance_wind(play) > 0 ? 800 : -800;
}

static void topple(hatch_play *play) {
    int force =
        play->position / 400 + hatch_balance_wind(play) + PL_CLAMP(play->held, -1, 1) * PUSH;
    play->speed = (play->speed + force) * 9 / 10;
    play->position = PL_CLAMP(play->position + play->speed, -HATCH_TILT_FALLEN, HATCH_TILT_FALLEN);
    if (abs(play->position) <= HATCH_TILT_STEADY) play->points++;
    if (abs(play->position) < HATCH_TILT_FALLEN) return;
    play->pause = FALL_TICKS;
    play->points = PL_MAX(play->points - FALL_COST, 0);
    play->verdict = HATCH_MISS;
    play->verdict_tick = play->tick;
}

static hatch_verdict lean(hatch_play *play, int input) {
    play->held = input == HATCH_LEAN_LEFT ? -1 : input == HATCH_LEAN_RIGHT;
    if (play->held) play->marks = 1;
    return HATCH_NOTHING;
}

// `marks` is 1 once the player has leant: an egg that the wind happens to hold up earns nothing.
static int score(const hatch_play *play) {
    return play->marks ? (int)((int64_t)play->points * 1050 / hatch_play_length(play)) : 0;
}

const hatch_minigame_rules hatch_balance_rules = {.inputs = PL_NAMES("left", "right", "still"),
                                                  .holds = true,
                                                  .begin_round = stand_up,
                                                  .tick = topple,
                                                  .input = lean,
                                                  .score = score};
