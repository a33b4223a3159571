// The constants of the hatchery kit's phrases and nouns.
#pragma once

#include "engine/words/catalogue.h"

enum {
    HATCH_BEFORE_PHRASES = PL_BEFORE_PHRASES(PL_KIT_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "kits/hatchery/words/phrases.def"
#undef PHRASE
};

// A holder swaps the first seven for its own, which follow the currencies.
typedef enum {
    HATCH_NOUN_TREE,
    HATCH_NOUN_BRANCH,
    HATCH_NOUN_NEST,
    HATCH_NOUN_EGG,
    HATCH_NOUN_YARD,
    HATCH_NOUN_FERTILIZER,
    HATCH_NOUN_GROW,
    HATCH_NOUN_CREATURE,
    HATCH_NOUN_COMPETITION,
    HATCH_NOUN_COIN,
    HATCH_NOUN_GEM,
    HATCH_NOUN_LAB,
    HATCH_NOUN_PIPE,
    HATCH_NOUN_TUBE,
    HATCH_NOUN_SPECIMEN,
    HATCH_NOUN_HABITAT,
    HATCH_NOUN_FUEL,
    HATCH_NOUN_BUILD,
    HATCH_NOUN_SHELF,
    HATCH_NOUN_LEDGE,
    HATCH_NOUN_POT,
    HATCH_NOUN_SEEDLING,
    HATCH_NOUN_ROOM
} hatch_noun;
enum { HATCH_HOLDER_NOUNS = HATCH_NOUN_CREATURE };

extern const pl_vocabulary hatch_vocabulary;
extern const char *const hatch_phrase_help[];
