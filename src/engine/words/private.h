// What the parts of the catalogue share.
#pragma once

#include "engine/words/catalogue.h"

// locale.c
const pl_locale *pl_locale_of(const pl_catalogue *catalogue); // English without a catalogue
// Which of `forms` plural forms a number takes.
int pl_plural_form(const pl_locale *locale, double number, int forms);
// Sets the catalogue's language and formats. Gives the phrases that come with them, or NULL.
const pl_json *pl_locale_load(pl_loader *loader, pl_catalogue *catalogue, const pl_json *language);

// nouns.c
typedef struct {
    const pl_noun_forms *forms; // NULL: no such noun
    bool many;                  // the plural slot was named
    bool is_plural;             // and is one in grammar, as the "golds" that reads "gold" is not
} pl_noun_use;
pl_noun_use pl_noun_find(const pl_catalogue *catalogue, const char *name);
// The noun behind a determiner such as "the", which may be NULL. NULL if there is no such one.
const char *pl_noun_text(pl_words words, pl_noun_use noun, const char *determiner);
void pl_nouns_begin(pl_arena *arena, pl_catalogue *catalogue);
void pl_nouns_rename(pl_loader *loader, pl_catalogue *catalogue, const pl_json *words);
