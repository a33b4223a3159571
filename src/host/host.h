// What the command line and the hub share: the kits, the built-in assets, and games from disk or
// memory.
#pragma once

#include "engine/assets.h"
#include "engine/tools.h"
#include "host/system.h"

const pl_assets *pl_host_assets(void);
// The assets whose paths begin with `prefix`, sorted.
pl_file_range pl_host_assets_under(const char *prefix);
pl_load_options pl_host_load_options(void);
// The studio as a site: the web pack's studio/X is "X", any other asset is "assets/PATH", and
// "assets/index.json" lists their paths. Sorted; safe from any thread.
pl_file_range pl_host_site(void);
pl_bytes pl_host_site_file(const char *path);    // `.data` is NULL if there is none
const char *pl_host_site_type(const char *path); // its Content-Type
// The Content-Security-Policy to serve it under. NULL for a file that is no page or script.
const char *pl_host_site_policy(pl_arena *arena, const char *path);

// From a file, a folder, a zip or "-". NULL, with `*failure` set, when it cannot be read at all.
pl_game *pl_host_open(pl_arena *arena, const char *path, const pl_load_options *options,
                      const char **failure);
// The folder or file that pl_host_open reads for `path`: one of a folder's data files stands for
// the folder.
const char *pl_host_game_root(pl_arena *arena, const char *path);
// Where a file of the game that was opened from `path` lies on disk. NULL in a zip or a pipe.
const char *pl_host_disk_path(pl_arena *arena, const char *path, const pl_game *game,
                              const char *file);
// Writes files of that game: all of them, or none. NULL, or what went wrong.
const char *pl_host_rewrite(pl_arena *arena, const char *path, const pl_game *game,
                            pl_rewrites rewrites);
// Changes whenever a file at or under `path` does.
uint64_t pl_host_fingerprint(const char *path);
// From a JSON file's or a zip's bytes, which must outlive the game.
pl_game *pl_host_open_bytes(pl_arena *arena, const char *name, pl_bytes bytes,
                            const pl_load_options *options);
// A finished table as a zip.
pl_bytes pl_host_zip(pl_arena *arena, const pl_files *files);

bool pl_exists(const char *path);
bool pl_is_folder(const char *path);
// These give NULL, or what went wrong.
const char *pl_list_folder(pl_arena *arena, const char *path, pl_texts *names); // sorted
// Reading stops just past `most` bytes; "-" is standard input.
const char *pl_read_file(pl_arena *arena, const char *path, size_t most, pl_bytes *bytes);
// On a failure these leave nothing behind. All but the first make the folders that are missing.
const char *pl_replace_file(pl_arena *arena, const char *path, pl_bytes bytes);
const char *pl_create_file(pl_arena *arena, const char *path, pl_bytes bytes);
const char *pl_replace_files(pl_arena *arena, pl_rewrites files); // all of them, or none
// Many files, with paths from `folder`, which is "" for the current one. Others in it stay.
const char *pl_write_folder(pl_arena *arena, const char *folder, pl_rewrites files);
bool pl_has_abandoned_write(pl_arena *arena, const char *folder); // of a process that was killed

pl_workers pl_host_workers(int threads); // 0: one for each core
