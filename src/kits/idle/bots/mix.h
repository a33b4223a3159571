// A linear program whose variables are the rates of a state's processes. The caller adds the
// constraints; the limits of the hands and of the vehicles are always there.
#pragma once

#include "kits/idle/bots/model.h"
#include "kits/idle/bots/simplex.h"

typedef enum {
    IDLE_ROW_USED,   // of a resource a second, less what is made of it
    IDLE_ROW_GAINED, // the opposite
    IDLE_ROW_MADE,   // minus what is made of a resource
    IDLE_ROW_USES,   // minus the uses of an item
    IDLE_ROW_HANDS,
    IDLE_ROW_FLEET, // copies of a vehicle that are away
} idle_row_type;

// The row's sum + `pull` × speed - relief <= `limit`, where speed is 1 over the seconds to go.
typedef struct {
    idle_row_type type;
    int subject;
    double limit, pull;
    double priority;                // of meeting a limit below 0, which may be impossible
    double max_relief, relief_cost; // the cost is of as much as the row's largest term
    // Results.
    double relief, unmet; // `unmet` is a share of the limit
                          // The program's own.
    int first_column;
    double size;
} idle_row;

typedef struct {
    idle_model *model;
    const idle_state *state;
    const idle_rates *rates;
    double *limit; // by process: the caller may lower them after `idle_mix_begin`
    double pace;
    idle_row *rows;
    int row_count;
    double *rate; // by process: the result
    double speed;

    idle_program program;
    int *column_of, *process_in, column_count, speed_column;
    double *unit, *objective, speed_unit;
    bool *has_fleet_row;
} idle_mix;

idle_mix *idle_mix_new(idle_model *model);
void idle_mix_begin(idle_mix *mix, const idle_state *state, const idle_rates *rates, double pace);
void idle_mix_add(idle_mix *mix, idle_row row); // up to five for each resource
bool idle_mix_uses(const idle_mix *mix, int resource);
// The sum of some terms at the present rates.
double idle_mix_flow(const idle_mix *mix, pl_ints terms, bool with_trips);
// Meets the limits below 0, and then goes as fast as it can, up to `max_speed`. `about` is a guess
// at the speed, which sets the scale. It may be called again after `limit` or a row has changed.
void idle_mix_solve(idle_mix *mix, double max_speed, double about);
// Goes on from there: keeps `focus` of the speed, and makes the most of `gain`, by process and use.
void idle_mix_improve(idle_mix *mix, const double *gain, double focus);
