#include "kits/idle/words/words.h"

static const pl_noun nouns[] = {
    {"resource", "resources", "What the player gathers and spends."},
    {"action", "actions", "What the player clicks."},
    {"click", "clicks", "One use of an action."},
    {"craft", "crafts", "A recipe or a trip; the plural heads their list."},
    {"building", "buildings", "What works for the player; the plural heads their list."},
    {"upgrade", "upgrades", "What is bought once; the plural heads their list."},
    {"season", "seasons", "A part of the calendar."},
    {"year", "years", "One turn of the calendar."},
    {"reset", "resets", "One taking of prestige."},
    {0},
};

static const pl_phrase phrases[] = {
#define PHRASE PL_PHRASE_ROW
#include "kits/idle/words/phrases.def"
#undef PHRASE
    {0}};

const char *const idle_phrase_help[] = {
#define PHRASE PL_PHRASE_HELP
#include "kits/idle/words/phrases.def"
#undef PHRASE
};

const pl_vocabulary idle_vocabulary = {.name = "idle", .phrases = phrases, .nouns = nouns};
