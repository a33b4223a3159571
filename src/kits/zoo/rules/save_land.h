// How the land and places in it are saved. Of the land, a save holds the seed and what was changed.
#pragma once

#include "kits/zoo/rules/state.h"

// For custom rows. A vector is [x, y, z], and points and cells are kept inside the world.
void zoo_write_vector(const void *member, const char *key, const pl_saving *saving);
void zoo_write_cell(const void *member, const char *key, const pl_saving *saving);
void zoo_read_vector(void *member, const pl_json *value, pl_restore *restore);
void zoo_read_point(void *member, const pl_json *value, pl_restore *restore);
void zoo_read_cell(void *member, const pl_json *value, pl_restore *restore);

// These take the whole state. Reading the first makes the world, so it comes before all else.
void zoo_write_land(const void *state, const char *key, const pl_saving *saving);
void zoo_read_land(void *state, const pl_json *value, pl_restore *restore);
void zoo_write_changes(const void *state, const char *key, const pl_saving *saving);
void zoo_read_changes(void *state, const pl_json *value, pl_restore *restore);
