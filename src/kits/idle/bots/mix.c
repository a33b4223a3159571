#include "kits/idle/bots/mix.h"

#include "kits/idle/bots/targets.h"

// The table has a cell for each row and process. Past this size further processes are left out.
enum { MAX_CELLS = 1 << 19 };

idle_mix *idle_mix_new(idle_model *model) {
    pl_arena *arena = model->arena;
    int processes = model->processes.count,
        rows = 5 * model->resources + processes + IDLE_MAX_NEEDS + 1;
    idle_mix *mix = PL_NEW(arena, idle_mix, 1);
    *mix = (idle_mix){.model = model,
                      .limit = PL_NEW(arena, double, processes),
                      .rows = PL_NEW(arena, idle_row, rows),
                      .rate = PL_NEW(arena, double, processes),
                      .program.arena = arena,
                      .column_of = PL_NEW(arena, int, processes),
                      .process_in = PL_NEW(arena, int, processes),
                      .unit = PL_NEW(arena, double, processes),
                      .objective = PL_NEW(arena, double, processes + 2 * rows + 1),
                      .has_fleet_row = PL_NEW(arena, bool, model->items)};
    return mix;
}

void idle_mix_add(idle_mix *mix, idle_row row) {
    mix->rows[mix->row_count++] = row;
}

void idle_mix_begin(idle_mix *mix, const idle_state *state, const idle_rates *rates, double pace) {
    const idle_model *model = mix->model;
    mix->state = state;
    mix->rates = rates;
    mix->pace = pace;
    mix->row_count = 0;
    idle_mix_add(mix, (idle_row){.type = IDLE_ROW_HANDS, .limit = pace});
    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        bool is_chosen = process->has_switch || !process->is_unattended;
        mix->limit[p] = is_chosen ? rates->limit[p] : 0;
        if (mix->limit[p] == 0 || process->vehicle < 0) continue;
        if (!process->is_automatic && model->game->items.items[process->item].cooldown_ticks == 0)
            mix->limit[p] = pace;
        if (mix->has_fleet_row[process->vehicle]) continue;
        mix->has_fleet_row[process->vehicle] = true;
        // The vehicles that are at home can all set out at once.
        const idle_holding *fleet = &state->holdings[process->vehicle];
        idle_mix_add(mix, (idle_row){.type = IDLE_ROW_FLEET,
                                     .subject = process->vehicle,
                                     .limit = (double)fleet->count,
                                     .pull = -process->takes *
                                             (double)PL_MAX(0, fleet->count - fleet->away)});
    }
    for (int i = 1; i < mix->row_count; i++) mix->has_fleet_row[mix->rows[i].subject] = false;
}

bool idle_mix_uses(const idle_mix *mix, int resource) {
    pl_ints users = mix->model->users[resource];
    for (int u = 0; u < users.count; u++) {
        if (mix->limit[mix->model->process_of[users.items[u]]] > 0) return true;
    }
    return false;
}

double idle_mix_flow(const idle_mix *mix, pl_ints terms, bool with_trips) {
    double flow = 0;
    for (int i = 0; i < terms.count; i++) {
        int p = mix->model->process_of[terms.items[i]];
        if (mix->rate[p] == 0 || (!with_trips && mix->model->processes.items[p].takes > 0))
            continue;
        flow += mix->rate[p] * mix->rates->amount[terms.items[i]];
    }
    return flow;
}

// Amounts differ by many powers of ten, so a rate is counted in units of about what it can reach.
static double unit_of(const idle_mix *mix, int p, double speed) {
    const idle_process *process = &mix->model->processes.items[p];
    double unit = mix->rates->limit[p];
    for (int t = process->inputs; t < process->outputs; t++) {
        int r = mix->model->resource_of[t];
        double flow = mix->rates->supply[r] + mix->state->stocks[r].amount * speed;
        if (flow > 1e-100 && flow < unit * mix->rates->amount[t])
            unit = flow / mix->rates->amount[t];
    }
    return unit;
}

static void add_terms(const idle_mix *mix, double *cells, pl_ints terms, double sign) {
    for (int i = 0; i < terms.count; i++) {
        int t = terms.items[i], column = mix->column_of[mix->model->process_of[t]];
        if (column >= 0) cells[column] += sign * mix->rates->amount[t] * mix->unit[column];
    }
}

static void fill_row(const idle_mix *mix, const idle_row *row, double *cells) {
    const idle_model *model = mix->model;
    if (row->type <= IDLE_ROW_MADE) {
        double sign = row->type == IDLE_ROW_GAINED ? -1 : 1;
        add_terms(mix, cells, model->makers[row->subject], -sign);
        if (row->type != IDLE_ROW_MADE) add_terms(mix, cells, model->users[row->subject], sign);
        return;
    }
    for (int c = 0; c < mix->column_count; c++) {
        const idle_process *process = &model->processes.items[mix->process_in[c]];
        if (row->type == IDLE_ROW_HANDS && !process->is_unattended) cells[c] = mix->unit[c];
        if (row->type == IDLE_ROW_USES && process->item == row->subject) cells[c] = -mix->unit[c];
        if (row->type == IDLE_ROW_FLEET && process->vehicle == row->subject)
            cells[c] = mix->unit[c] * process->takes;
    }
}

// The simplex starts with everything at 0, so a limit below 0 becomes a variable to be raised to 1.
static void enter_row(idle_mix *mix, int index) {
    idle_program *program = &mix->program;
    idle_row *row = &mix->rows[index];
    double *cells = program->table + (size_t)index * (size_t)program->columns;
    fill_row(mix, row, cells);
    cells[mix->speed_column] = PL_CLAMP(row->pull * mix->speed_unit, -1e280, 1e280);
    double size = fmax(fabs(row->limit), fmax(cells[mix->speed_column], 1e-200));
    for (int c = 0; c < mix->column_count; c++) size = PL_MAX(size, fabs(cells[c]));
    double scale = 1 / size;
    row->size = size;
    for (int c = 0; c < mix->column_count; c++) cells[c] *= scale;
    cells[mix->speed_column] = fmax(cells[mix->speed_column] * scale, -1e5);
    program->value[program->columns + index] = fmax(row->limit, 0) * scale;
    int column = row->first_column;
    if (row->limit < 0) {
        cells[column] = -row->limit * scale;
        mix->objective[column++] = row->priority * fmax(-row->limit * scale, 0.02);
    }
    if (row->max_relief > 0) {
        cells[column] = -1;
        program->high[column] = fmin(row->max_relief * scale, 1e9);
        mix->objective[column] = -row->relief_cost;
    }
}

static void read_rates(idle_mix *mix) {
    idle_program *program = &mix->program;
    for (int c = 0; c < mix->column_count; c++) {
        mix->rate[mix->process_in[c]] =
            program->value[c] > 1e-9 ? program->value[c] * mix->unit[c] : 0;
    }
    mix->speed = program->value[mix->speed_column] * mix->speed_unit;
    mix->model->work +=
        program->work + 8 * (mix->model->processes.count + mix->model->terms) + 25 * mix->row_count;
    program->work = 0;
}

void idle_mix_solve(idle_mix *mix, double max_speed, double about) {
    idle_program *program = &mix->program;
    int columns = 0;
    for (int p = 0; p < mix->model->processes.count; p++) {
        mix->rate[p] = 0;
        mix->column_of[p] =
            mix->limit[p] > 0 && columns * mix->row_count < MAX_CELLS ? columns : -1;
        if (mix->column_of[p] < 0) continue;
        mix->unit[columns] = unit_of(mix, p, about);
        mix->process_in[columns++] = p;
    }
    mix->column_count = columns;
    mix->speed_column = columns++;
    mix->speed_unit = about;
    for (idle_row *row = mix->rows; row < mix->rows + mix->row_count; row++) {
        row->first_column = columns;
        columns += (row->limit < 0) + (row->max_relief > 0);
    }
    idle_program_begin(program, mix->row_count, columns);
    for (int c = 0; c < mix->column_count; c++) {
        program->high[c] = fmin(mix->limit[mix->process_in[c]] / mix->unit[c], 1e9);
        mix->objective[c] = -1e-6; // nothing is done for no reason
    }
    program->high[mix->speed_column] = max_speed / about;
    mix->objective[mix->speed_column] = 1;
    for (int i = 0; i < mix->row_count; i++) enter_row(mix, i);
    idle_program_solve(program, mix->objective);
    for (idle_row *row = mix->rows; row < mix->rows + mix->row_count; row++) {
        int column = row->first_column;
        row->unmet = row->limit < 0 ? 1 - program->value[column++] : 0;
        row->relief = row->max_relief > 0 ? row->size * program->value[column] : 0;
    }
    read_rates(mix);
}

void idle_mix_improve(idle_mix *mix, const double *gain, double focus) {
    idle_program *program = &mix->program;
    double largest = 1e-250;
    for (int c = 0; c < mix->column_count; c++) {
        mix->objective[c] = gain[mix->process_in[c]] * mix->unit[c];
        largest = PL_MAX(largest, fabs(mix->objective[c]));
    }
    for (int c = 0; c < mix->column_count; c++)
        mix->objective[c] = mix->objective[c] / largest - 1e-9;
    for (int c = mix->speed_column; c < program->columns; c++) {
        mix->objective[c] = 0;
        program->low[c] = program->high[c] = program->value[c];
    }
    if (focus < 1) {
        program->low[mix->speed_column] *= focus;
        mix->objective[mix->speed_column] = 1e-3 / fmax(program->value[mix->speed_column], 1e-6);
    }
    idle_program_solve(program, mix->objective);
    read_rates(mix);
}
