// Reads a game's files through schema tables into typed content, reporting every problem.
#pragma once

#include "base/index.h"
#include "content/files.h"
#include "content/schema.h"
#include "content/things.h"

enum { PL_MAX_THINGS = 20000 };

// The built-in pictures, which the tools know and a built page does not.
typedef struct {
    const char *const *names; // sorted
    int count;
} pl_picture_names;

typedef struct pl_loader_state pl_loader_state;

struct pl_loader {
    pl_arena *arena; // lives as long as the game
    const pl_files *files;
    pl_problems *problems;
    bool no_media;                  // pictures and sounds are neither needed nor checked
    bool quick;                     // a page or the hub loads a game checked before: skip warnings
    pl_picture_names pictures;      // empty when unknown
    const struct pl_assets *assets; // built-in files, such as translations; may be NULL
    void *context;                  // the kit's own, for its `check` functions
    pl_things *things;              // those declared so far; it lives as long as the game
    pl_loader_state *state;
};

void pl_loader_begin(pl_loader *loader);

// Reads all of one kind of file into `into`: what `kind->root` stores, or for a folder a PL_LIST_OF
// that. An absent file gives the fallbacks, and an error if it is required. `.json` stands for
// `.jsonc` and the reverse. False if there was no file.
bool pl_load_kind(pl_loader *loader, const pl_file_kind *kind, void *into);
// Reads one value, or NULL for the fallback, into `base + field->offset`. `what` names it.
void pl_load_value(pl_loader *loader, const pl_field *field, const pl_json *value, void *base,
                   const char *what);
// Declares a thing that no PL_ID does (a picture's name, say), and gives its place.
int pl_load_declare(pl_loader *loader, const char *target, const char *id);
// Settles every reference read so far; until then they hold -1, and what holds them must not move.
// A reference that could mean a thing in a broken file stays -1 and is not reported.
void pl_load_resolve(pl_loader *loader);
// Looks an id up now. If there is none it gives -1, and with a `place` reports it as for a PL_REF.
int pl_load_find(pl_loader *loader, const char *target, const char *id, const pl_place *place);
// False once a file or id of that kind was broken: checks that need them all should keep quiet.
bool pl_load_is_complete(const pl_loader *loader, const char *target);
// Whether the loader found no error in this value or inside it, so a kit's check may rely on it.
bool pl_load_is_valid(const pl_loader *loader, const pl_json *value);

// The asset name ("builtin:red-apple") of a built-in picture. If there is no such picture it gives
// NULL, and with a `place` warns with the nearest name.
const char *pl_load_builtin_picture(pl_loader *loader, const char *name, const pl_place *place);
// The asset name for what an author wrote as a picture: a path in the game, a built-in picture's
// name, or an emoji ("emoji:🍎"). NULL if empty, or, with a warning at `place`, if it is not there.
const char *pl_load_picture(pl_loader *loader, const char *written, pl_place place);
