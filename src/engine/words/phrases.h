// The constants of the engine's own phrases.
#pragma once

#include "engine/words/catalogue.h"

enum {
    PL_BEFORE_ENGINE_PHRASES = PL_BEFORE_PHRASES(PL_ENGINE_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "engine/words/engine.def"
#undef PHRASE
};
