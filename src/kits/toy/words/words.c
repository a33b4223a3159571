#include "kits/toy/words/words.h"

static const pl_noun nouns[] = {
    {"jar", "jars", "What the player fills."},
    {"drop", "drops", "What it is filled with."},
    {0},
};

static const pl_phrase phrases[] = {
#define PHRASE PL_PHRASE_ROW
#include "kits/toy/words/phrases.def"
#undef PHRASE
    {0}};

const char *const toy_phrase_help[] = {
#define PHRASE PL_PHRASE_HELP
#include "kits/toy/words/phrases.def"
#undef PHRASE
};

const pl_vocabulary toy_vocabulary = {.name = "toy", .phrases = phrases, .nouns = nouns};
