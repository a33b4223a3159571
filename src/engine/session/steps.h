// `steps DATA SHAPE…`: many commands, and the waits between them, packed into one line of a script.
//
// A shape is a command with "%" for each number that changes, such as "look % %". DATA is whole
// numbers in base 32, written as source maps write theirs: base64 letters, the low digits first,
// each with 32 added if another follows. A step is TICKS × 16 + SHAPE, and then for each "%" its
// change since the shape's last use, in tenths, as 2 × size + 1 if it is negative.
#pragma once

#include "engine/session.h"

#define PL_STEPS_VERB "steps"
enum {
    PL_MAX_SHAPES = 16,
    PL_SHAPE_SIZE = 64,
    PL_MAX_SHAPE_NUMBERS = 6,
    PL_STEPS_DATA_SIZE = 4096
};

// A line in the making.
typedef struct {
    char shapes[PL_MAX_SHAPES][PL_SHAPE_SIZE];
    int64_t tenths[PL_MAX_SHAPES][PL_MAX_SHAPE_NUMBERS];
    int shape_count;
    char data[PL_STEPS_DATA_SIZE];
    size_t size;
} pl_steps;

// Adds a wait of `ticks` and then the command. False if the line is full or cannot hold it.
bool pl_steps_add(pl_steps *steps, pl_arena *scratch, int64_t ticks, const pl_command *command);
void pl_steps_print(const pl_steps *steps, pl_buf *out); // nothing if it is empty
// Plays such a line to its end, and gives its first refusal.
const char *pl_steps_play(pl_session *session, const pl_command *line);
