// How each thing that happens sounds and reads.
#include "kits/toy/screens/screens.h"
#include "kits/toy/words/words.h"

const pl_cue toy_cues[TOY_CUES + 1] = {
    [TOY_CUE_POUR] = {"pour", &pl_sound_tap},
    [TOY_CUE_FULL] = {"full", &pl_sound_improved, SAY_IS_FULL, "good"},
};
