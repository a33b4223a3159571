// What players call needs, stats, care and creatures.
#pragma once

#include "kits/hatchery/content/content.h"

// The author's label, or else the built-in name.
const char *hatch_need_name(const hatch_content *content, pl_words words, hatch_need need);
const char *hatch_stat_name(const hatch_content *content, pl_words words, hatch_stat stat);
const char *hatch_care_name(const hatch_content *content, pl_words words, hatch_care care);
const char *hatch_item_type_name(const hatch_content *content, pl_words words,
                                 int type); // HATCH_ITEM_TYPES stands for eggs
// "SPD, then DEX, then STR"
const char *hatch_weights_text(const hatch_content *content, pl_words words,
                               const hatch_competition *competition);
// A built-in name is saved in English and shown translated. One that a player typed stays as it is.
const char *hatch_shown_name(const hatch_content *content, pl_words words, const char *name,
                             bool is_typed);

// Words such as "hungry" are wrong for a need that has become water, so plainer ones stand in.
static inline bool hatch_need_is_renamed(const hatch_content *content, hatch_need need) {
    return content->needs[need].name != NULL;
}
