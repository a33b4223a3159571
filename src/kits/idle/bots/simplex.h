// Small dense linear programs: the most of a weighted sum of variables, each from 0 to its bound,
// where each row's sum stays within a limit that is not negative.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

// Variables below `columns` are the caller's; `columns + row` is the slack of a row.
typedef struct {
    int rows, columns;
    double *table; // row by row: how much the row's basic variable falls as each free one rises
    double *gain;  // the objective's slope along each free variable
    int *basic, *free;
    double *value, *low, *high; // by variable
    int64_t work;
    pl_arena *arena;
    int row_capacity, column_capacity;
} idle_program;

// Empties it. Then fill in `table`, `high`, and each row's limit as the `value` of its slack.
void idle_program_begin(idle_program *program, int rows, int columns);
// Goes on from the latest solution. Bounds may have been changed, if that still lies within them.
void idle_program_solve(idle_program *program, const double *objective);
// What one more unit of each row's limit would add to the objective.
void idle_program_prices(const idle_program *program, double *prices);
