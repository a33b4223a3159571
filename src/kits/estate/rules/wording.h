// Amounts as the player reads them.
#pragma once

#include "kits/estate/rules/state.h"
#include "kits/estate/words/words.h"

const char *estate_number(pl_words words, double number);       // whole: "12,345", "−3"
const char *estate_signed(pl_words words, double number);       // "+12"
const char *estate_signed_share(pl_words words, double change); // "+20%" for 0.2
const char *estate_money(pl_words words, double gold);          // "12 gold"
const char *estate_signed_money(pl_words words, double gold);
// The slot `n`, written as estate_number does.
pl_slot estate_count(pl_words words, double number);
// What an upgrade or a choice does, part by part: "+10 effectiveness · +20% clients". NULL for
// none.
const char *estate_join(pl_arena *arena, pl_texts parts);
