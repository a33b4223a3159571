// What is made from the schema tables for authors, their editors and their chats.
#pragma once

#include "engine/assets.h"
#include "engine/tools.h"

// The JSON Schema of one kind of file, or with NULL one that has every kind in `$defs`.
void pl_json_schema(const pl_kit *kit, const pl_file_kind *kind, pl_writer *out);
// The guide for an AI chat, in Markdown. It reads the assets kits/NAME/guide.md and example.json.
void pl_guide(const pl_kit_tools *tools, const pl_assets *assets, pl_buf *out);
// The kit's reference page, in Markdown.
void pl_reference(const pl_kit_tools *tools, pl_buf *out);

// A starter game named `id`, from the files of games/KIT/starter: its files point to schemas, which
// lie beside them. A kit of single files gives the game first, with the path "".
pl_rewrites pl_starter(pl_arena *arena, const pl_kit *kit, pl_file_range starter, const char *id);
// The same for a kit of folders, as a folder in one JSON file.
pl_rewrites pl_starter_in_one_file(pl_arena *arena, const pl_kit *kit, pl_file_range starter,
                                   const char *id);

// The files to write for one more thing, the one that holds it first. NULL, or why there are none.
const char *pl_add_thing(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                         const char *kind, const char *id, pl_rewrites *rewrites);
// After the highest number in the folder, and as wide, since names are ordered as text.
const char *pl_numbered_path(pl_arena *arena, const pl_files *all, const char *folder,
                             const char *id);
// The problem that a new id itself brings, if any.
const pl_problem *pl_fault_of_new_id(const pl_game *before, const pl_game *after);
// The member by which a file of that kind names the schema that `new` wrote.
const char *pl_schema_pointer(pl_arena *arena, const pl_kit *kit, const pl_file_kind *kind);
