// The constants of the match3 kit's phrases.
#pragma once

#include "engine/words/catalogue.h"

enum {
    M3_BEFORE_PHRASES = PL_BEFORE_PHRASES(PL_KIT_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "kits/match3/words/phrases.def"
#undef PHRASE
};

extern const pl_vocabulary m3_vocabulary;
extern const char *const m3_phrase_help[];
