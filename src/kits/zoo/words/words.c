#include "kits/zoo/words/words.h"

static const pl_noun nouns[] = {
    {"goo", "goos", "The creatures that are caught and shown."},
    {"slimepod", "slimepods", "The trap that holds one."},
    {"pod", "pods", "The same in short, as on its button."},
    {"gun", "guns", "What catches them."},
    {"beam", "beams", "What the gun holds them with. In English it is also the verb."},
    {"frequency", "frequencies", "The gun's setting, which must suit the creature."},
    {"zoo", "zoos", "The player's attraction."},
    {"pen", "pens", "An enclosure."},
    {"visit block", "visit blocks", "Where a visitor stands and pays."},
    {"base", "bases", "The player's home, where the tank refills."},
    {"visitor", "visitors", "Those who come to look."},
    {"critter", "critters", "The small animals that are caught for food."},
    {"colour", "colours", "A place on the breeding wheel."},
    {"coin", "coins", "The money."},
    {"lawsuit", "lawsuits", "What follows when a visitor is eaten."},
    {0},
};

static const pl_phrase phrases[] = {
#define PHRASE PL_PHRASE_ROW
#include "kits/zoo/words/phrases.def"
#undef PHRASE
    {0}};

const char *const zoo_phrase_help[] = {
#define PHRASE PL_PHRASE_HELP
#include "kits/zoo/words/phrases.def"
#undef PHRASE
};

const pl_vocabulary zoo_vocabulary = {.name = "zoo", .phrases = phrases, .nouns = nouns};
