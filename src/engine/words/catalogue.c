// Finding a phrase's pattern.
#include "engine/words/catalogue.h"

#define PHRASE PL_PHRASE_ROW
static const pl_phrase engine_phrases[] = {
#include "engine/words/engine.def"
    {0}};
static const pl_phrase page_phrases[] = {
#include "engine/words/page.def"
    {0}};
static const pl_phrase online_phrases[] = {
#include "engine/words/online.def"
    {0}};
#undef PHRASE

const pl_phrase *pl_phrases_of(const pl_catalogue *catalogue, pl_phrase_set set) {
    switch (set) {
    case PL_ENGINE_PHRASES: return engine_phrases;
    case PL_PAGE_PHRASES: return page_phrases;
    case PL_ONLINE_PHRASES: return online_phrases;
    default: return catalogue ? catalogue->vocabulary->phrases : NULL;
    }
}

// Constants count from 1 in their set, so that 0 can stand for no phrase.
static int place_in_set(int phrase) {
    return phrase % PL_PHRASES_IN_A_SET - 1;
}

const pl_phrase *pl_phrase_of(const pl_catalogue *catalogue, int phrase) {
    const pl_phrase *set = pl_phrases_of(catalogue, phrase / PL_PHRASES_IN_A_SET);
    return set && place_in_set(phrase) >= 0 ? &set[place_in_set(phrase)] : NULL;
}

const char *pl_pattern_of(const pl_catalogue *catalogue, int phrase) {
    const pl_phrase *row = pl_phrase_of(catalogue, phrase);
    if (!row) return "?";
    const char **patterns = catalogue ? catalogue->patterns[phrase / PL_PHRASES_IN_A_SET] : NULL;
    const char *pattern = patterns ? patterns[place_in_set(phrase)] : NULL;
    return pattern ? pattern : row->english;
}

const char *pl_written_pattern(const pl_catalogue *catalogue, const char *key) {
    int place = pl_index_get(&catalogue->written_keys, key);
    return place < 0 ? NULL : catalogue->written.items[place];
}

const char *pl_say(pl_words words, int phrase, const pl_slot *slots) {
    return pl_fill(words, pl_pattern_of(words.catalogue, phrase), slots);
}

const char *pl_say_key(pl_words words, const char *key, const pl_slot *slots) {
    int phrase = pl_index_get(&words.catalogue->phrases, key);
    return phrase < 0 ? NULL : pl_say(words, phrase, slots);
}
