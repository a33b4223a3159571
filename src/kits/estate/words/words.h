// The constants of the estate kit's phrases.
#pragma once

#include "engine/words/catalogue.h"

enum {
    ESTATE_BEFORE_PHRASES = PL_BEFORE_PHRASES(PL_KIT_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "kits/estate/words/phrases.def"
#undef PHRASE
};

enum { ESTATE_NOUN_GOLD = 0 }; // its place among the nouns

extern const pl_vocabulary estate_vocabulary;
extern const char *const estate_phrase_help[];
