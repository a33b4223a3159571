// The steps of loading, and the rows that several tables share.
#pragma once

#include "kits/hatchery/content/content.h"

enum {
    HATCH_FILE_GAME,
    HATCH_FILE_ITEM,
    HATCH_FILE_EGG,
    HATCH_FILE_CREATURE,
    HATCH_FILE_ACTIVITY,
    HATCH_FILE_COMPETITION,
    HATCH_FILE_SPECIAL,
    HATCH_FILE_SKIN,
};

enum { HATCH_MAX_PRICE = 1000000000 };
enum { HATCH_TO_SELLER, HATCH_TO_BUYER, HATCH_TO_BOTH };

#define HATCH_RANGE(low, high) .min = PL_INCLUSIVE(low), .max = PL_INCLUSIVE(high)
// A map from the ids of goods to whole numbers.
#define HATCH_GOODS .target = "item|egg", .item = &hatch_count_field
#define HATCH_SHARED_STAT_NAMES PL_NAMES("STR", "DEX", "SPD", "INT")

extern const pl_field hatch_count_field, hatch_weight_field;
extern const pl_table hatch_settings_table;
extern const char *const hatch_standard_ids[];

// Adds the standard activities, competitions and skins whose ids the game has not used itself.
void hatch_add_standard(pl_loader *loader, hatch_content *content);
// Fills in what an activity, a competition or a skin leaves to its game, sport or base.
void hatch_complete_activity(hatch_activity *activity);
void hatch_complete_competition(hatch_competition *competition);
void hatch_complete_skin(pl_loader *loader, hatch_skin *skin);

// "2027-03-20", "03-20" or "20"; what is left out is 0.
bool hatch_parse_date(const char *text, int *year, int *month, int *day);
void hatch_make_online_rules(pl_arena *arena, hatch_content *content);
void hatch_check(pl_loader *loader, const hatch_content *content);
