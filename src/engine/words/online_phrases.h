// The constants of the phrases of online play.
#pragma once

#include "engine/words/catalogue.h"

enum {
    PL_BEFORE_ONLINE_PHRASES = PL_BEFORE_PHRASES(PL_ONLINE_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "engine/words/online.def"
#undef PHRASE
};
