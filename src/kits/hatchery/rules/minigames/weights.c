// Weights: a marker sweeps along a bar, and the player lifts while it is in the zone. Each lift is
// faster and narrower than the last. `position` and `speed` are the marker's; `round` counts lifts.
#include "kits/hatchery/rules/minigames/minigames.h"

#include <stdlib.h>

enum { CLEAN_LIFT = 10, SHAKY_LIFT = 7, PAUSE_TICKS = 12 };

static int lift_number(const hatch_play *play) {
    int lift = play->round - (play->pause > 0);
    return PL_CLAMP(lift, 0, HATCH_LIFTS - 1);
}

hatch_zone hatch_weights_zone(const hatch_play *play) {
    int lift = lift_number(play);
    return (hatch_zone){380 + hatch_play_roll(play, lift, 440), 150 - 8 * lift};
}

static void begin_lift(hatch_play *play) {
    play->finished = play->round >= HATCH_LIFTS;
    play->position = 0;
    play->speed = hatch_play_harder(play, 26 + 2 * lift_number(play));
}

static void sweep(hatch_play *play) {
    play->position = PL_CLAMP(play->position + play->speed, 0, HATCH_PERFECT);
    if (play->position == 0 || play->position == HATCH_PERFECT) play->speed = -play->speed;
}

static hatch_verdict lift(hatch_play *play, int input) {
    (void)input;
    hatch_zone zone = hatch_weights_zone(play);
    int off = abs(play->position - zone.centre);
    play->round++;
    play->pause = PAUSE_TICKS;
    if (off > zone.reach) return HATCH_MISS;
    bool clean = off <= zone.reach / 2;
    play->points += clean ? CLEAN_LIFT : SHAKY_LIFT;
    return clean ? HATCH_GREAT : HATCH_HIT;
}

static int score(const hatch_play *play) {
    return (int)((int64_t)play->points * HATCH_PERFECT / (HATCH_LIFTS * CLEAN_LIFT));
}

const hatch_minigame_rules hatch_weights_rules = {.inputs = PL_NAMES("lift"),
                                                  .begin_round = begin_lift,
                                                  .tick = sweep,
                                                  .input = lift,
                                                  .score = score};
