// The pieces of a chat's answer: its code blocks, each with the file that the chat says it is.
#pragma once

#include "authoring/forms/node.h"

typedef struct {
    const char *path;    // NULL if none was named
    const char *text;    // the block, as a whole file
    const pl_json *json; // NULL for a file that is not JSON, such as an SVG
    bool is_abridged;    // a comment or dots stand for something that is left out
    const char *fault;   // why its JSON cannot be read
} pl_piece;
typedef PL_LIST_OF(pl_piece) pl_pieces;

// `name` is that of the file which the answer came in, or NULL. The files of a folder in one JSON
// file are a piece each.
pl_pieces pl_pieces_of(pl_arena *arena, const pl_game *game, const char *name, const char *answer);
