// The constants of the toy kit's phrases.
#pragma once

#include "engine/words/catalogue.h"

enum {
    TOY_BEFORE_PHRASES = PL_BEFORE_PHRASES(PL_KIT_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "kits/toy/words/phrases.def"
#undef PHRASE
};

extern const pl_vocabulary toy_vocabulary;
extern const char *const toy_phrase_help[];
