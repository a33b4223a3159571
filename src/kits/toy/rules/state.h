// The state of a toy game. Each turn pours one to three drops into a jar; filling all of them wins.
#pragma once

#include "base/random.h"
#include "kits/toy/content/content.h"

typedef struct {
    const toy_content *content;
    pl_random random;
    int turns;  // taken
    int *drops; // by jar
} toy_state;

void *toy_start(pl_arena *arena, const void *content, const pl_start *start);
int toy_first_unfilled(const toy_state *state); // -1: all are full
pl_status toy_status(const void *state);
void toy_pour(toy_state *state, int jar);

typedef enum { TOY_CUE_POUR, TOY_CUE_FULL, TOY_CUES } toy_cue;
const char *toy_refusal(pl_words words, const toy_state *state,
                        int jar); // NULL: it can be poured into
extern const pl_verb toy_verbs[];
extern const pl_state_table toy_state_table;
void toy_describe(const void *state, pl_writer *out);
