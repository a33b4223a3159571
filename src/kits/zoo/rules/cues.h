// What the rules tell whoever is watching. No cue changes the game.
#pragma once

#include "kits/zoo/rules/state.h"

typedef enum {
    ZOO_CUE_BEAM,
    ZOO_CUE_HOOKED,
    ZOO_CUE_GLANCED,
    ZOO_CUE_TENSING,
    ZOO_CUE_SNAPPED,
    ZOO_CUE_UNSTUCK,
    ZOO_CUE_OVERHEATED,
    ZOO_CUE_TANK_EMPTY,
    ZOO_CUE_KNOCKED_OVER,
    ZOO_CUE_KNOCKED_OUT,
    ZOO_CUE_HURT,
    ZOO_CUE_LICKED,
    ZOO_CUE_POD_PLACED,
    ZOO_CUE_POD_OPENED,
    ZOO_CUE_CAPTURED,
    ZOO_CUE_PICKED_UP,
    ZOO_CUE_RELEASED,
    ZOO_CUE_PLACED,
    ZOO_CUE_BROKEN,
    ZOO_CUE_FED,
    ZOO_CUE_PAIRED,
    ZOO_CUE_PARTED,
    ZOO_CUE_BORN,
    ZOO_CUE_ESCAPED,
    ZOO_CUE_DISSOLVED,
    ZOO_CUE_PORTAL_OPENED,
    ZOO_CUE_PORTAL_CLOSED,
    ZOO_CUE_TELEPORTED,
    ZOO_CUE_PAID,
    ZOO_CUE_ENGULFED,
    ZOO_CUE_RESCUED,
    ZOO_CUE_SUED,
    ZOO_CUE_ACID,
    ZOO_CUE_BOUGHT,
    ZOO_CUE_TUNED,
    ZOO_CUE_WON,
    ZOO_CUE_LOST,
    ZOO_CUES
} zoo_cue_kind;

// `about` is the kind of goo or block concerned, or NULL.
void zoo_cue(const zoo_state *zoo, zoo_cue_kind cue, zoo_vec at, const void *about);
