// The constants of the zoo kit's phrases and nouns.
#pragma once

#include "engine/words/catalogue.h"

enum {
    ZOO_BEFORE_PHRASES = PL_BEFORE_PHRASES(PL_KIT_PHRASES),
#define PHRASE PL_PHRASE_CONSTANT
#include "kits/zoo/words/phrases.def"
#undef PHRASE
};

typedef enum {
    ZOO_NOUN_GOO,
    ZOO_NOUN_KIND,
    ZOO_NOUN_FOOD,
    ZOO_NOUN_POD,
    ZOO_NOUN_GUN,
    ZOO_NOUN_BEAM,
    ZOO_NOUN_FREQUENCY,
    ZOO_NOUN_ZOO,
    ZOO_NOUN_PEN,
    ZOO_NOUN_VISIT_BLOCK,
    ZOO_NOUN_BASE,
    ZOO_NOUN_VISITOR,
    ZOO_NOUN_CRITTER,
    ZOO_NOUN_COIN,
    ZOO_NOUN_LAWSUIT,
    ZOO_NOUN_SLIMEPOD,
    ZOO_NOUN_COLOUR,
    ZOO_NOUN_TRAP,
    ZOO_NOUN_CATCHER,
    ZOO_NOUN_ROPE,
    ZOO_NOUN_SUPPLY,
} zoo_noun;

extern const pl_vocabulary zoo_vocabulary;
extern const char *const zoo_phrase_help[];
