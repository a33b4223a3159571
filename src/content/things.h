// A game's things by id, as the loader declared them. A kit keeps `loader->things` in its content.
//
// A *target* is a kind of thing, such as "goo", or several with "|" between them. The things of a
// kind are numbered in the order declared, and those of several count on from one kind to the next.
#pragma once

#include "content/json.h"

typedef struct pl_things pl_things;

int pl_thing_count(const pl_things *things, const char *target);
int pl_thing_find(const pl_things *things, const char *target, const char *id);  // -1: none
const char *pl_thing_id(const pl_things *things, const char *target, int index); // NULL: none
// How many things of `all` come before those of `target`, whose kinds are a run of its own.
int pl_things_before(const pl_things *things, const char *all, const char *target);

// What players see of a thing: its `name`, or "Moon moth" for one that has only the id "moon-moth".
const char *pl_thing_name(pl_arena *arena, const char *name, const char *id);
