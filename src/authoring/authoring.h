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
