// A game as the core sees it: a table of path → bytes, which a front end fills.
#pragma once

#include "base/index.h"
#include "content/json.h"

enum { PL_MAX_FILES = 10000, PL_MAX_GAME_BYTES = 64 << 20 };

typedef struct {
    const char *path; // with "/", from the game's folder
    pl_bytes bytes;
    pl_json *json;         // set when already read, as in a folder that came in one JSON file
    const pl_json *holder; // the string that held it there
} pl_file;

// `pl_files files = {.arena = arena, .name = "orchard.json"};`
typedef struct {
    pl_arena *arena;
    const char *name; // of the file, folder or zip, without its directory
    bool single;      // one file, not a folder
    PL_LIST_OF(pl_file) list;
    size_t total_bytes;
    const char *wrapper;   // what pl_files_finish gave
    pl_index folded_paths; // of the paths that are not ASCII: a place in `spellings`
    pl_texts spellings;
} pl_files;

// Keeps `bytes`, copies `path`, skips clutter such as .DS_Store. False, with a problem, when a
// limit is breached or the path leaves the folder: stop adding then.
bool pl_files_add(pl_files *files, const char *path, pl_bytes bytes, pl_problems *problems);
// The same refusals, before the bytes are read or unpacked.
bool pl_files_admit(const pl_files *files, const char *path, size_t size, pl_problems *problems);
bool pl_path_is_clutter(const char *path);
bool pl_path_is_data(const char *path); // .json or .jsonc
// After the last add: sorts by lower-cased path and drops a wrapping folder, whose name with its
// "/" it gives back ("" if there was none).
const char *pl_files_finish(pl_files *files);
void pl_files_sort(pl_files *files); // finishes a table without dropping a folder

// On a finished table. An exact match wins over one in another letter case or Unicode form.
const pl_file *pl_files_find(const pl_files *files, const char *path);
// The same, with `.json` standing for `.jsonc` and the reverse.
const pl_file *pl_files_find_data(const pl_files *files, const char *path);
// The one file of a kit of single files, which may lie in a folder beside its pictures.
const pl_file *pl_files_main(const pl_files *files);
// A file's JSON. NULL, with a problem unless it had one already, if nothing could be made of it.
pl_json *pl_file_read(pl_arena *arena, const pl_file *file, pl_problems *problems);
typedef PL_LIST_OF(const pl_file) pl_file_range;
pl_file_range pl_files_under(const pl_files *files, const char *folder); // "images/", at any depth

const char *pl_path_name(const char *path);                  // "a/b.svg" → "b.svg"
const char *pl_path_extension(const char *path);             // ".svg", or ""
const char *pl_path_stem(pl_arena *arena, const char *path); // "b"
