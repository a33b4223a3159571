// The simplex method with bounds, on a table that holds only the free variables' columns.
#include "kits/idle/bots/simplex.h"

#include <math.h>
#include <string.h>

#define LEAST_GAIN 1e-10
#define LEAST_PIVOT 1e-9

static void make_room(idle_program *program, int rows, int columns) {
    if (rows <= program->row_capacity && columns <= program->column_capacity) return;
    pl_arena *arena = program->arena;
    rows = program->row_capacity = PL_MAX(program->row_capacity, rows + rows / 2 + 4);
    columns = program->column_capacity =
        PL_MAX(program->column_capacity, columns + columns / 2 + 4);
    program->table = PL_NEW(arena, double, (size_t)rows *(size_t)columns);
    program->gain = PL_NEW(arena, double, columns);
    program->basic = PL_NEW(arena, int, rows);
    program->free = PL_NEW(arena, int, columns);
    program->value = PL_NEW(arena, double, rows + columns);
    program->low = PL_NEW(arena, double, rows + columns);
    program->high = PL_NEW(arena, double, rows + columns);
}

void idle_program_begin(idle_program *program, int rows, int columns) {
    make_room(program, rows, columns);
    program->rows = rows;
    program->columns = columns;
    memset(program->table, 0, sizeof(double) * (size_t)rows * (size_t)columns);
    for (int c = 0; c < columns; c++) program->free[c] = c;
    for (int r = 0; r < rows; r++) program->basic[r] = columns + r;
    for (int v = 0; v < rows + columns; v++) {
        program->value[v] = program->low[v] = 0;
        program->high[v] = v < columns ? 1 : INFINITY;
    }
    program->work += 20 + (int64_t)rows * columns;
}

static inline void subtract(double *restrict row, const double *restrict pivot_row, double factor,
                            int count) {
    for (int c = 0; c < count; c++) row[c] -= factor * pivot_row[c];
}

static void exchange(idle_program *program, int row, int column) {
    int columns = program->columns;
    double *pivot_row = program->table + (size_t)row * columns, inverse = 1 / pivot_row[column];
    pivot_row[column] = 1;
    for (int c = 0; c < columns; c++) pivot_row[c] *= inverse;
    for (int r = 0; r <= program->rows; r++) {
        double *other = r < program->rows ? program->table + (size_t)r * columns : program->gain;
        double factor = other[column];
        if (r == row || factor == 0) continue;
        other[column] = 0;
        subtract(other, pivot_row, factor, columns);
        program->work += 4 + columns / 3;
    }
    int leaving = program->basic[row];
    program->basic[row] = program->free[column];
    program->free[column] = leaving;
}

static int steepest_column(const idle_program *program) {
    int best = -1;
    double steepest = LEAST_GAIN;
    for (int c = 0; c < program->columns; c++) {
        double gain = program->gain[c];
        if (!(fabs(gain) > steepest)) continue;
        int v = program->free[c];
        if (gain > 0 ? program->value[v] >= program->high[v]
                     : program->value[v] <= program->low[v]) {
            continue;
        }
        steepest = fabs(gain);
        best = c;
    }
    return best;
}

// Moves one free variable as far as it pays. False if there is no end to that.
static bool climb(idle_program *program, int column) {
    int entering = program->free[column], blocking = -1, columns = program->columns;
    double *value = program->value, sign = program->gain[column] > 0 ? 1 : -1;
    double end = sign > 0 ? program->high[entering] : program->low[entering];
    double step = fabs(end - value[entering]), blocking_fall = 0;
    for (int r = 0; r < program->rows; r++) {
        double fall = sign * program->table[(size_t)r * columns + column];
        if (!(fabs(fall) > LEAST_PIVOT)) continue;
        int v = program->basic[r];
        double room = fall > 0 ? value[v] - program->low[v] : program->high[v] - value[v];
        room = room > 0 ? room : 0;
        double allowed = step * fabs(fall);
        if (room > allowed || (room == allowed && fabs(fall) <= fabs(blocking_fall))) continue;
        step = room / fabs(fall);
        blocking = r;
        blocking_fall = fall;
    }
    if (!(step < INFINITY)) return false;
    for (int r = 0; step > 0 && r < program->rows; r++) {
        value[program->basic[r]] -= sign * step * program->table[(size_t)r * columns + column];
    }
    program->work += 15 + 2 * program->rows + columns;
    if (blocking < 0) {
        value[entering] = end;
        return true;
    }
    value[entering] += sign * step;
    int leaving = program->basic[blocking];
    value[leaving] = blocking_fall > 0 ? program->low[leaving] : program->high[leaving];
    exchange(program, blocking, column);
    return true;
}

void idle_program_solve(idle_program *program, const double *objective) {
    int columns = program->columns;
    for (int c = 0; c < columns; c++) {
        program->gain[c] = program->free[c] < columns ? objective[program->free[c]] : 0;
    }
    for (int r = 0; r < program->rows; r++) {
        int v = program->basic[r];
        if (v >= columns || objective[v] == 0) continue;
        subtract(program->gain, program->table + (size_t)r * columns, objective[v], columns);
    }
    // Every step keeps the solution feasible, so a rare cycle is simply cut short.
    for (int steps = 4 * (program->rows + columns); steps > 0; steps--) {
        int column = steepest_column(program);
        if (column < 0 || !climb(program, column)) return;
    }
}

void idle_program_prices(const idle_program *program, double *prices) {
    for (int r = 0; r < program->rows; r++) prices[r] = 0;
    for (int c = 0; c < program->columns; c++) {
        int row = program->free[c] - program->columns;
        if (row >= 0 && program->gain[c] < 0) prices[row] = -program->gain[c];
    }
}
