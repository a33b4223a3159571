// Runs a kit's bots, and puts their report into words, JSON or a page.
#pragma once

#include "engine/tools.h"

// Fills in the defaults and checks the bot's name. `workers` may be left zero for one thread.
pl_report *pl_playtest(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                       const pl_playtest_options *options);

void pl_report_print(const pl_report *report, const pl_game *game, pl_buf *out, bool colour);
void pl_report_write(const pl_report *report, const pl_game *game, pl_writer *out);
void pl_report_html(const pl_report *report, const pl_game *game, pl_buf *out);

// The 95 % Wilson interval of a win rate.
void pl_wilson(int wins, int runs, double *low, double *high);

// For the parts of this folder. The first gives NULL, or what is wrong with the options.
const char *pl_playtest_defaults(pl_arena *arena, const pl_kit_tools *tools,
                                 pl_playtest_options *options);
// Shown before the kit's own blocks when there are several levels.
pl_block pl_levels_table(const pl_report *report);
bool pl_column_is_numeric(const pl_block *table, int column);
