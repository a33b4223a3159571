// All that a player reads: phrases from the game's catalogue, and numbers, times and lists as its
// language writes them. docs/words.md describes the patterns.
#pragma once

#include "base/text.h"

typedef struct pl_catalogue pl_catalogue;

// Where sentences come from, and where they are kept. Without a catalogue, as in a bot's turn, the
// formats are English and a kit's phrase is "?".
typedef struct {
    pl_arena *arena;
    const pl_catalogue *catalogue;
} pl_words;

// A value for a `{name}` in a phrase. Without `text`, the number is written out. With both, the
// text is shown and the number chooses between singular and plural.
typedef struct {
    const char *name, *text;
    double number;
} pl_slot;
#define PL_SLOTS(...) ((const pl_slot[]){__VA_ARGS__, {0}})

// `phrase` is a constant from a .def file (engine/words/catalogue.h). `slots` may be NULL.
//   PL_SAY(words, SAY_CAUGHT, {"name", goo->name}, {"n", .number = count})
const char *pl_say(pl_words words, int phrase, const pl_slot *slots);
#define PL_SAY(words, ...) PL_SAY_WITH(words, __VA_ARGS__, {0})
#define PL_SAY_WITH(words, phrase, ...) pl_say(words, phrase, (const pl_slot[]){__VA_ARGS__})
// The same by key, for the page's script. NULL if there is no such phrase.
const char *pl_say_key(pl_words words, const char *key, const pl_slot *slots);
// The same for a pattern in the game's content. A slot without a value stays as typed.
const char *pl_fill(pl_words words, const char *pattern, const pl_slot *slots);

typedef enum { PL_ROUND_NEAREST, PL_ROUND_DOWN, PL_ROUND_UP } pl_rounding;

// "0.25", "12.5", "999", "12,345", "1.23 M", "4.5e42". Never above the number when rounding down,
// never below it when rounding up.
const char *pl_say_amount(pl_words words, double number, pl_rounding rounding);
const char *pl_say_signed(pl_words words, double number);              // "+1.5", "−2"
const char *pl_say_decimal(pl_words words, double number, int places); // "1,234.50"
const char *pl_say_whole(pl_words words, int64_t number);              // "1,234,567"
const char *pl_say_duration(pl_words words, double seconds); // "45 s", "3 min 20 s", "2 d 4 h"
const char *pl_say_clock(pl_words words, double seconds);    // "3:20", "1:03:20"
const char *pl_say_percent(pl_words words, double share);    // "35%"
const char *pl_say_list(pl_words words, const char *const *items, int count);    // "a, b and c"
const char *pl_say_choices(pl_words words, const char *const *items, int count); // "a, b or c"
const char *pl_say_series(pl_words words, const char *const *items, int count);  // "a, b, c"
const char *pl_capitalised(pl_arena *arena, const char *text);

// The same in English, for what authors read: problems and reports.
const char *pl_words_amount(pl_arena *arena, double number, pl_rounding rounding);
const char *pl_words_whole(pl_arena *arena, int64_t number);
const char *pl_words_duration(pl_arena *arena, double seconds);
const char *pl_words_clock(pl_arena *arena, double seconds);
const char *pl_words_percent(pl_arena *arena, double share);
const char *pl_words_count(pl_arena *arena, int64_t count, const char *one, const char *many);
const char *pl_words_list(pl_arena *arena, const char *const *items, int count);
