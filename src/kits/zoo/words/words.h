// The constants of the zoo kit's phrases.
#pragma once

#include "engine/words/catalogue.h"

enum {
    ZOO_BEFORE_PHRASES = PL_BEFORE_PHRASES(PL_KIT_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "kits/zoo/words/phrases.def"
#undef PHRASE
};

extern const pl_vocabulary zoo_vocabulary;
extern const char *const zoo_phrase_help[];
