// The constants of the idle kit's phrases.
#pragma once

#include "engine/words/catalogue.h"

enum {
    IDLE_BEFORE_PHRASES = PL_BEFORE_PHRASES(PL_KIT_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "kits/idle/words/phrases.def"
#undef PHRASE
};

extern const pl_vocabulary idle_vocabulary;
extern const char *const idle_phrase_help[];
