// The kit's own wording for every text key that it shows. A game's text.jsonc outranks it.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *key, *text;
    bool own; // a game may word it too, but is not warned for leaving it out
} m3_phrase;

extern const m3_phrase m3_wording[]; // ends with one that has no key
