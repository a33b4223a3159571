// One visit in progress.
#pragma once

#include "kits/hatchery/bots/bots.h"

typedef struct {
    hatch_keeper *keeper;
    const hatch_state *state;
    const hatch_content *content;
    pl_arena *arena;
    pl_words words; // without a catalogue, as nobody reads a refusal
    double gap;     // game seconds until the next visit
} hatch_trip;

const char *hatch_bot_word_for(const hatch_trip *trip, int good);
bool hatch_bot_obtain(const hatch_trip *trip, int good); // has one, buying it if need be
// The item on sale that gives a need the most for its price, or -1.
int hatch_bot_best_buy(const hatch_trip *trip, hatch_need need);
// For every egg that will be ready by the next visit, by parting with the weakest creatures.
void hatch_bot_make_room(const hatch_trip *trip);
void hatch_bot_fill_nests(const hatch_trip *trip);
void hatch_bot_keep_tree(const hatch_trip *trip);
void hatch_bot_trade(const hatch_trip *trip); // sells what is spare, and improves the yard
