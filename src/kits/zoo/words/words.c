#include "kits/zoo/words/words.h"

static const pl_noun nouns[] = {
    [ZOO_NOUN_GOO] = {"goo", "goos", "The creatures."},
    [ZOO_NOUN_KIND] = {"kind", "kinds", "A sort of them: a species, a model."},
    [ZOO_NOUN_FOOD] = {"food", "food", "The shop's shelf of what they live on."},
    [ZOO_NOUN_POD] = {"pod", "pods", "The trap that holds one. Keep it short: it is on a button."},
    [ZOO_NOUN_GUN] = {"gun", "guns", "The tool that catches them."},
    [ZOO_NOUN_BEAM] = {"beam", "beams", "What the tool holds them with, and can snap."},
    [ZOO_NOUN_FREQUENCY] = {"frequency", "frequencies",
                            "The tool's setting, a number that must suit the creature."},
    [ZOO_NOUN_ZOO] = {"zoo", "zoos", "The player's attraction."},
    [ZOO_NOUN_PEN] = {"pen", "pens", "An enclosure."},
    [ZOO_NOUN_VISIT_BLOCK] = {"visit block", "visit blocks", "Where a visitor stands and pays."},
    [ZOO_NOUN_BASE] = {"base", "bases", "The player's home."},
    [ZOO_NOUN_VISITOR] = {"visitor", "visitors", "Those who come to look."},
    [ZOO_NOUN_CRITTER] = {"critter", "critters", "The small animals that are caught for food."},
    [ZOO_NOUN_COIN] = {"coin", "coins", "The money."},
    [ZOO_NOUN_LAWSUIT] = {"lawsuit", "lawsuits", "What follows when a visitor is not rescued."},
    [ZOO_NOUN_SLIMEPOD] = {"slimepod", "slimepods", "A longer name for the pod.",
                           .is_obscure = true},
    [ZOO_NOUN_COLOUR] = {"colour", "colours", "A place on the breeding wheel.", .is_obscure = true},
    [ZOO_NOUN_TRAP] = {"trap", "traps", "Stands in for pod, where that is no saucer.",
                       .is_obscure = true},
    [ZOO_NOUN_CATCHER] = {"catcher", "catchers", "Stands in for gun, where that is no ray gun.",
                          .is_obscure = true},
    [ZOO_NOUN_ROPE] = {"rope", "ropes", "Stands in for beam, where the gun is a lasso.",
                       .is_obscure = true},
    [ZOO_NOUN_SUPPLY] = {"supply", "supplies", "Stands in for food, where the wording is neutral.",
                         .is_obscure = true},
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
