// The constants of the page's phrases.
#pragma once

#include "engine/words/catalogue.h"

enum {
    PL_BEFORE_PAGE_PHRASES = PL_BEFORE_PHRASES(PL_PAGE_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "engine/words/page.def"
#undef PHRASE
};
