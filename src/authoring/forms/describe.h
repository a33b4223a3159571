// Describes forms to the studio, as JSON. web/studio/forms/types.ts is the other side.
#pragma once

#include "authoring/forms/outline.h"
#include "engine/assets.h"
#include "engine/tools.h"

// The members "groups", "media" and "closed": the list of the game's things.
void pl_describe_outline(const pl_outline *outline, pl_writer *out);
// The members "form" and "field": the addresses at which a problem is shown, if there are any.
void pl_describe_place(const pl_outline *outline, const pl_problem *problem, pl_writer *out);
// One form, with its fields. If the address names nothing, it is the game's first form.
void pl_describe_form(const pl_outline *outline, const pl_kit_tools *tools, const char *address,
                      const char *key, pl_writer *out);
// What a thing shows as its picture, and where that is looked for. Nothing if it has none.
void pl_describe_picture_of(const pl_outline *outline, const pl_node *thing, pl_writer *out);
// The member "canvas", for a node with a direct editor.
void pl_describe_canvas(const pl_outline *outline, const pl_kit_tools *tools, const pl_node *node,
                        pl_writer *out);
