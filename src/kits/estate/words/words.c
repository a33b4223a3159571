#include "kits/estate/words/words.h"

static const pl_noun nouns[] = {
    {"gold", "gold", "The currency. Its plural slot is {golds}."},
    {"building", "buildings", "What the player buys."},
    {"business", "businesses", "What is opened in a building."},
    {"upgrade", "upgrades", "What improves a building or a business."},
    {"advert", "adverts", "What brings fame."},
    {"client", "clients", "Who pays."},
    {"worker", "workers", "Who is hired."},
    {"steward", "stewards", "Who runs a building for the player."},
    {"guard", "guards", "Who keeps threat down."},
    {"builder", "builders", "Who is paid for works."},
    {"city", "cities", "Where the buildings stand."},
    {"town", "towns", "The city, when its people are meant. It follows a renamed city.",
     .is_obscure = true},
    {"home", "homes", "Where the player wakes."},
    {"market", "markets", "Where materials are sold."},
    {"gazette", "gazettes", "The newspaper."},
    {"report", "reports", "The day's accounts."},
    {"material", "materials", "What is built with."},
    {"slot", "slots", "A unit of a building's space."},
    {"place", "places", "A unit of a business's size."},
    {"bed", "beds", "Where one person sleeps."},
    {"fame", "fame", "What draws clients. It and the next three are not counted: \"more buzz\"."},
    {"reputation", "reputation", "What makes clients pay more."},
    {"dirt", "dirt", "What cleaning removes."},
    {"threat", "threat", "What guards remove."},
    {0},
};

static const pl_phrase phrases[] = {
#define PHRASE PL_PHRASE_ROW
#include "kits/estate/words/phrases.def"
#undef PHRASE
    {0}};

const char *const estate_phrase_help[] = {
#define PHRASE PL_PHRASE_HELP
#include "kits/estate/words/phrases.def"
#undef PHRASE
};

const pl_vocabulary estate_vocabulary = {.name = "estate", .phrases = phrases, .nouns = nouns};
