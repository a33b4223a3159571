// Numbers, times and templates in words that a player reads.
#pragma once

#include "base/text.h"

typedef enum { PL_ROUND_NEAREST, PL_ROUND_DOWN, PL_ROUND_UP } pl_rounding;

// "0.25", "12.5", "999", "12,345", "1.23 M", "4.5e42". Never above the number when rounding down,
// never below it when rounding up.
const char *pl_words_amount(pl_arena *arena, double number, pl_rounding rounding);
const char *pl_words_whole(pl_arena *arena, int64_t number);    // "1,234,567"
const char *pl_words_duration(pl_arena *arena, double seconds); // "45 s", "3 min 20 s", "2 d 4 h"
const char *pl_words_clock(pl_arena *arena, double seconds);    // "3:20", "1:03:20"
const char *pl_words_percent(pl_arena *arena, double share);    // "35%"
const char *pl_words_count(pl_arena *arena, int64_t count, const char *one, const char *many);
const char *pl_words_list(pl_arena *arena, const char *const *items, int count); // "a, b and c"

// Fills `{word}` and `{word|one|many}` from pairs of a word and its value, which end with NULL. A
// word without a value stays as typed.
const char *pl_words_fill(pl_arena *arena, const char *pattern, const char *const *pairs);
#define PL_FILL(arena, pattern, ...)                                                               \
    pl_words_fill(arena, pattern, (const char *const[]){__VA_ARGS__, NULL})
