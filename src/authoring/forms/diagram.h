// The picture of a game: what makes, costs and unlocks what. The studio lays it out.
#pragma once

#include "authoring/forms/outline.h"
#include "engine/tools.h"

// The members "findings" and "replay" of what a playtest replies are what `play` is here. It may be
// NULL. This writes the members "nodes" and "edges".
void pl_describe_diagram(const pl_outline *outline, const pl_json *play, pl_writer *out);
// The member "findings": how the bot fared with each thing and level.
void pl_describe_findings(const pl_report *report, pl_writer *out);

// When a script first names an id.
typedef struct {
    int commands;   // up to and including that one, without `seed`; 0 if it never does
    double seconds; // waited before it
} pl_first_use;
pl_first_use pl_first_use_of(pl_arena *arena, const char *script, const char *id);
