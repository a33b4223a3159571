// A game's catalogue of words: the English of the engine and the kit, under the formats of the
// game's language, under its built-in translation, under the author's own `words` and `text`.
#pragma once

#include "content/loader.h"
#include "engine/words.h"

// Phrases are listed in .def files, as PHRASE(CONSTANT, "key", "English", "What it is for."). A
// fifth argument may name further slots that the English does not use, as "{name} {n}". The file
// is included once for each of the three macros below.
typedef struct {
    const char *key, *english, *spare_slots;
} pl_phrase;
#define PL_PHRASE_CONSTANT(constant, ...) constant,
#define PL_PHRASE_ROW(constant, key, english, help, ...) {key, english, __VA_ARGS__},
#define PL_PHRASE_HELP(constant, key, english, help, ...) help,

// Each .def file numbers its constants from the start of its own set.
typedef enum {
    PL_ENGINE_PHRASES,
    PL_PAGE_PHRASES,
    PL_ONLINE_PHRASES,
    PL_KIT_PHRASES,
    PL_PHRASE_SETS
} pl_phrase_set;
enum { PL_PHRASES_IN_A_SET = 4096 };
#define PL_BEFORE_PHRASES(set) ((set)*PL_PHRASES_IN_A_SET)

// A noun that `words` can rename. Phrases write it as `{one}` and `{many}`. Where the two are the
// same, as for "gold", the plural slot is `{golds}`, and reads "euros" in a game that renames it.
typedef struct {
    const char *one, *many, *help;
    bool has_no_gender; // a verb or an adjective, whose help says what its two forms are
    bool is_obscure;    // the guide leaves it out
} pl_noun;

// A key that a kit's phrase had before the engine or the page took it over.
typedef struct {
    const char *former, *key;
} pl_former_key;

// What a kit says. Its lists end with an empty row.
typedef struct {
    const char *name; // of the kit: its translations are src/kits/NAME/words/LANGUAGE.json
    const pl_phrase *phrases;
    const pl_noun *nouns;
    // Keys that are no phrase and no mistake. One that ends in a dot stands for its whole group,
    // whose keys the game's content names. NULL-terminated; optional.
    const char *const *open_groups;
    const pl_former_key *former_keys; // optional
    // Games of another engine's format hold texts that the kit never shows, so these are only
    // noted.
    bool inherits_keys;
} pl_vocabulary;

typedef enum { PL_MASCULINE, PL_FEMININE, PL_NEUTER, PL_GENDERS } pl_gender;

// A noun as this game has it.
typedef struct {
    const char *one, *many;
    const char *oblique, *dative_many; // German's other cases; NULL where the grammar's rule holds
    pl_gender gender;
    bool as_vowel;          // takes the articles that stand before a vowel
    const pl_json *written; // as the author or the translation gave it, or NULL
} pl_noun_forms;

// How a language writes numbers, and which numbers take which plural form.
typedef struct {
    bool right_to_left;
    const char *decimal, *group;
    const char *digits;                  // its own ten, or NULL
    int group_size, min_grouped;         // past the first three digits; the shortest grouped number
    const char *categories;              // its plural forms in CLDR's order, a letter each
    const char *wholes, *halves, *large; // the letter for 0 to 199, for 0.5 to 2.5, for a million
} pl_locale;

// A built-in file that the catalogue was made from, which a page must carry.
typedef struct {
    const char *path;
    pl_bytes bytes;
} pl_catalogue_source;

struct pl_catalogue {
    const pl_vocabulary *vocabulary;
    const char *language; // a BCP 47 tag; "en" unless the game has another
    pl_locale locale;
    const pl_json *grammar, *english_grammar;
    pl_noun_forms *nouns; // one for each of the vocabulary's
    int noun_count;
    const char **patterns[PL_PHRASE_SETS]; // by phrase; NULL where it is still English
    pl_index phrases;                      // key → constant
    pl_index written_keys;                 // key → a place in `written`
    PL_LIST_OF(const char *) written;      // the author's own patterns
    PL_LIST_OF(pl_catalogue_source) sources;
};

// `language`, `words` and `text` are the game's settings, each NULL if absent. It reads a folder's
// content/text.jsonc too.
pl_catalogue *pl_catalogue_load(pl_loader *loader, const pl_vocabulary *vocabulary,
                                const pl_json *language, const pl_json *words, const pl_json *text);
// A copy with further nouns renamed by an object like `words`, as for a look that the player picks.
pl_catalogue *pl_catalogue_renamed(pl_loader *loader, const pl_catalogue *catalogue,
                                   const pl_json *words);

// Whether a noun's forms are those that this `words` setting gives.
bool pl_noun_is_from(const pl_catalogue *catalogue, int noun, const pl_json *words);

// The kit's own English alone, for what must read the same in every language.
pl_catalogue *pl_catalogue_english(pl_arena *arena, const pl_vocabulary *vocabulary);
// Has one of the kit's phrases read as another in this copy, unless the author has written it.
void pl_catalogue_substitute(pl_arena *arena, pl_catalogue *copy, int phrase, int other);

// The row for a kit's list of file kinds.
extern const pl_field pl_text_file_root;
#define PL_TEXT_FILE                                                                               \
    {                                                                                              \
        "text", "content/text.jsonc", &pl_text_file_root,                                          \
            "Phrases in place of the built-in ones, by the keys that `playloom words` lists."      \
    }

const pl_phrase *pl_phrases_of(const pl_catalogue *catalogue, pl_phrase_set set);
const pl_phrase *pl_phrase_of(const pl_catalogue *catalogue, int phrase); // NULL: unknown
const char *pl_pattern_of(const pl_catalogue *catalogue, int phrase);
// The pattern that the author wrote for a key, whether the kit has that phrase or not; else NULL.
const char *pl_written_pattern(const pl_catalogue *catalogue, const char *key);
// The names in a pattern that are no nouns, each once.
pl_texts pl_pattern_slots(pl_words words, const char *pattern);
