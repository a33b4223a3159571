// A contest as an animation. Its result is already decided; this only stages it.
#pragma once

#include "kits/hatchery/screens/screens.h"

enum {
    HATCH_TRACK_WIDTH = 400,
    HATCH_TRACK_HEIGHT = 360,
    HATCH_STAND_HEIGHT = 62,
    HATCH_FINISH_X = 340,
    HATCH_RACE_STEPS = 72,
    HATCH_KEYS_PER_ENTRANT = 32,
};

// One competitor at one moment.
typedef struct {
    const hatch_screen *screen;
    pl_stage *stage;
    const hatch_runner *runner;
    const char *striving, *done; // its pictures
    uint32_t key;
    int lane, lanes, step;
    float y, size;  // of its lane's middle, and of itself
    float finish;   // the share of the show at which it is done
    float weakness; // 0 for the winner, 1 for the last
    float quirk;    // 0 to 1, for its own rhythm
} hatch_entrant;

float hatch_progress_of(const hatch_entrant *one); // from 0 to 1
bool hatch_is_done(const hatch_entrant *one);

typedef struct {
    void (*draw)(const hatch_entrant *one);
    const char *ground, *ground_to, *line; // colours; without a line there are no lanes
    bool has_finish;
} hatch_venue;
extern const hatch_venue hatch_venues[HATCH_SPORTS];

// With `animated` false, only how it ended.
const pl_stage *hatch_draw_contest(const hatch_screen *screen, const hatch_contest *contest,
                                   bool animated);
