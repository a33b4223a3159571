// What commands leave for the screens to show.
#pragma once

#include "engine/cues.h"

typedef enum {
    ESTATE_CUE_TAP,
    ESTATE_CUE_PAY,
    ESTATE_CUE_BUY,
    ESTATE_CUE_BUILD,
    ESTATE_CUE_CLEAN,
    ESTATE_CUE_WALK,
    ESTATE_CUE_READ,
    ESTATE_CUE_MORNING,
    ESTATE_CUE_STOPPED,
    ESTATE_CUE_RANK,
    ESTATE_CUE_WIN,
    ESTATE_CUE_LOSE,
    ESTATE_CUES
} estate_cue;

typedef enum {
    ESTATE_STAY,
    ESTATE_TO_HOME,
    ESTATE_TO_CITY,
    ESTATE_TO_LIST,
    ESTATE_TO_REPORT,
    ESTATE_TO_GAZETTE
} estate_destination;

// The view state begins with this. It adds up until the screens take it.
typedef struct {
    bool has_order;
    estate_destination destination;
    int64_t gold_change;
    int days_ended; // by the latest command that ended any
    int64_t gold_over_days;
} estate_outcome;
