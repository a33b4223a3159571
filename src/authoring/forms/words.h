// The form of a game's language, nouns and phrases, which are spread over several settings.
#pragma once

#include "authoring/forms/editing.h"

// The member "words": the kit's nouns and phrases, each with what the author has put in its place.
void pl_describe_words(const pl_outline *outline, const pl_kit_tools *tools, pl_writer *out);
// An empty text brings the kit's own back.
const char *pl_words_set_noun(pl_editing *e, const char *noun, const char *one, const char *many,
                              const char *article);
const char *pl_words_set_phrase(pl_editing *e, const char *key, const char *text);
