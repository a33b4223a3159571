#include "kits/hatchery/words/words.h"

static const pl_noun nouns[] = {
    [HATCH_NOUN_TREE] = {"tree", "trees", "What holds the nests."},
    [HATCH_NOUN_BRANCH] = {"branch", "branches", "The place of one nest."},
    [HATCH_NOUN_NEST] = {"nest", "nests", "What one egg lies in."},
    [HATCH_NOUN_EGG] = {"egg", "eggs", "What the player looks after until it becomes a creature."},
    [HATCH_NOUN_YARD] = {"yard", "yards", "Where creatures live."},
    [HATCH_NOUN_FERTILIZER] = {"fertilizer", "fertilizer", "What extra branches need."},
    [HATCH_NOUN_GROW] = {"grow", "grow", "The verb for adding a branch.", .has_no_gender = true},
    [HATCH_NOUN_CREATURE] = {"creature", "creatures", "What an egg becomes."},
    [HATCH_NOUN_COMPETITION] = {"competition", "competitions", "What creatures enter."},
    [HATCH_NOUN_COIN] = {"coin", "coins", "The common currency."},
    [HATCH_NOUN_GEM] = {"gem", "gems", "The rare currency."},
    [HATCH_NOUN_LAB] = {"lab", "labs",
                        "The laboratory's word for \"tree\", unless that is renamed.",
                        .is_obscure = true},
    [HATCH_NOUN_PIPE] = {"pipe", "pipes",
                         "The laboratory's word for \"branch\", unless that is renamed.",
                         .is_obscure = true},
    [HATCH_NOUN_TUBE] = {"tube", "tubes",
                         "The laboratory's word for \"nest\", unless that is renamed.",
                         .is_obscure = true},
    [HATCH_NOUN_SPECIMEN] = {"specimen", "specimens",
                             "The laboratory's word for \"egg\", unless that is renamed.",
                             .is_obscure = true},
    [HATCH_NOUN_HABITAT] = {"habitat", "habitats",
                            "The laboratory's word for \"yard\", unless that is renamed.",
                            .is_obscure = true},
    [HATCH_NOUN_FUEL] = {"fuel", "fuel",
                         "The laboratory's word for \"fertilizer\", unless that is renamed.",
                         .is_obscure = true},
    [HATCH_NOUN_BUILD] = {"build", "build",
                          "The laboratory's word for \"grow\", unless that is renamed.",
                          .is_obscure = true, .has_no_gender = true},
    [HATCH_NOUN_SHELF] = {"shelf", "shelves",
                          "The shelf's word for \"tree\", unless that is renamed.",
                          .is_obscure = true},
    [HATCH_NOUN_LEDGE] = {"ledge", "ledges",
                          "The shelf's word for \"branch\", unless that is renamed.",
                          .is_obscure = true},
    [HATCH_NOUN_POT] = {"pot", "pots", "The shelf's word for \"nest\", unless that is renamed.",
                        .is_obscure = true},
    [HATCH_NOUN_SEEDLING] = {"seedling", "seedlings",
                             "The shelf's word for \"egg\", unless that is renamed.",
                             .is_obscure = true},
    [HATCH_NOUN_ROOM] = {"room", "rooms", "The shelf's word for \"yard\", unless that is renamed.",
                         .is_obscure = true},
    {0},
};

static const pl_phrase phrases[] = {
#define PHRASE PL_PHRASE_ROW
#include "kits/hatchery/words/phrases.def"
#undef PHRASE
    {0}};

const char *const hatch_phrase_help[] = {
#define PHRASE PL_PHRASE_HELP
#include "kits/hatchery/words/phrases.def"
#undef PHRASE
};

const pl_vocabulary hatch_vocabulary = {.name = "hatchery", .phrases = phrases, .nouns = nouns};
