// A contest as an animation. Its result is already decided; this only stages it.
#pragma once

#include "kits/hatchery/screens/screens.h"

// With `animated` false, only how it ended.
const pl_stage *hatch_draw_contest(const hatch_screen *screen, const hatch_contest *contest,
                                   bool animated);
const char *hatch_medal_of(int place); // NULL past the third
