// A game's nouns and phrases, listed for a translator. The game must have a catalogue.
#pragma once

#include "engine/tools.h"

typedef struct {
    const char *key, *english, *help;
    const char *pattern; // as the game has it
} pl_listed_phrase;
typedef PL_LIST_OF(pl_listed_phrase) pl_listed_phrases;

// The kit's first, then the engine's and the page's.
pl_listed_phrases pl_list_phrases(pl_arena *arena, const pl_kit_tools *tools,
                                  const pl_catalogue *catalogue);
void pl_words_write(const pl_kit_tools *tools, const pl_game *game, pl_writer *out);
// The same with comments that say what each is for.
void pl_words_print(const pl_kit_tools *tools, const pl_game *game, pl_buf *out);
