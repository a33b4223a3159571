// How each thing that happens sounds and reads.
#include "kits/idle/screens/screens.h"
#include "kits/idle/words/words.h"

const pl_cue idle_cues[IDLE_CUES + 1] = {
    [IDLE_CUE_CLICK] = {"click", &pl_sound_tap},
    [IDLE_CUE_CRAFT] = {"craft", &pl_sound_tap},
    [IDLE_CUE_BUILD] = {"build", &pl_sound_bought},
    [IDLE_CUE_UPGRADE] = {"upgrade", &pl_sound_improved},
    [IDLE_CUE_SELL] = {"sell", &pl_sound_coins},
    [IDLE_CUE_UNLOCK] = {"unlock", &pl_sound_unlocked, SAY_NEW},
    [IDLE_CUE_LEAVE] = {"leave", &pl_sound_warning, SAY_LEFT, "bad"},
    [IDLE_CUE_SEASON] = {"season", NULL, SAY_SEASON_BEGINS},
    [IDLE_CUE_DANGER] = {"danger", &pl_sound_warning},
    [IDLE_CUE_FROZEN] = {"return", NULL, SAY_STOOD_STILL},
    [IDLE_CUE_RESET] = {"prestige", &pl_sound_won},
    [IDLE_CUE_WIN] = {"win", &pl_sound_won},
    [IDLE_CUE_LOSE] = {"lose", &pl_sound_lost},
};
