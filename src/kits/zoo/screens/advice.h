// The guide: what a player should do next. The screen shows it, and the newcomer bot follows it.
#pragma once

#include "kits/zoo/screens/view.h"

typedef enum {
    ZOO_STEP_NONE,
    ZOO_STEP_FIND,
    ZOO_STEP_CATCH,     // the same, for a further kind
    ZOO_STEP_RAISE,     // the same, for one to sell
    ZOO_STEP_RECAPTURE, // the same, for one that is loose
    ZOO_STEP_TUNE,
    ZOO_STEP_THROW,
    ZOO_STEP_FETCH,
    ZOO_STEP_OPEN,
    ZOO_STEP_LASSO,
    ZOO_STEP_REEL,
    ZOO_STEP_PICK_UP,
    ZOO_STEP_HOME,
    ZOO_STEP_PEN,
    ZOO_STEP_LET_OUT,
    ZOO_STEP_VISIT,
    ZOO_STEP_EXIT,
    ZOO_STEP_ENTRANCE,
    ZOO_STEP_OPENED,
    ZOO_STEP_FEED,
    ZOO_STEP_TOILET,
    ZOO_STEP_BREED,
    ZOO_STEP_REFILL,
    ZOO_STEP_SELL,
    ZOO_STEP_SELL_UNHOUSED,
    ZOO_STEP_SAVE_UP,
    ZOO_STEP_SWITCH_ON,
    ZOO_STEP_LOWER_TICKET,
    ZOO_STEP_MOVE_FIXTURE,
    ZOO_STEPS
} zoo_step;

typedef struct {
    zoo_step step;
    const zoo_goo *goo; // that it is about, or NULL
    const char *name;   // of that, or of a block
    int64_t number;     // a frequency, or the coins that are lacking
    bool has_place;     // for the marker
    zoo_vec place;
} zoo_advice;

zoo_advice zoo_advise(const zoo_state *zoo, const zoo_view *view);
int zoo_step_tool(zoo_step step); // the one to point out on the hotbar, or -1
