// Shaking and circling: each move in a new direction adds charge, which leaks away. The player
// keeps it inside a band that moves. `position` is the charge, `held` the last direction plus 1,
// and `points` counts ticks in the band.
#include "kits/hatchery/rules/minigames/minigames.h"

#include <stdlib.h>

enum { BAND_TICKS = 75, CHARGE = 60, LEAK = 40 };

hatch_zone hatch_shake_zone(const hatch_play *play) {
    int band = PL_MAX(play->tick, 0) / BAND_TICKS;
    int centre = (band % 2 ? 560 : 270) + hatch_play_roll(play, band, 130);
    return (hatch_zone){centre, (int)(135 / play->activity->difficulty)};
}

static void leak(hatch_play *play) {
    hatch_zone zone = hatch_shake_zone(play);
    play->position = PL_MAX(play->position - play->position / LEAK - 1, 0);
    if (play->position > 0 && abs(play->position - zone.centre) <= zone.reach) play->points++;
}

static hatch_verdict move(hatch_play *play, int direction) {
    if (play->held == direction + 1) return HATCH_NOTHING;
    play->held = direction + 1;
    play->position = PL_MIN(play->position + CHARGE, HATCH_PERFECT);
    return HATCH_TOUCH;
}

// A seventh of the time is allowed for getting from one band to the next.
static int score(const hatch_play *play) {
    return (int)((int64_t)play->points * 1170 / hatch_play_length(play));
}

const hatch_minigame_rules hatch_shake_rules = {
    .inputs = PL_NAMES("up", "right", "down", "left"), .tick = leak, .input = move, .score = score};
