// The steps of loading, and the rows that several tables share.
#pragma once

#include "content/rows.h"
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
    HATCH_FILE_ACHIEVEMENT,
    HATCH_FILE_EVENT,
    HATCH_FILE_ENDING,
    HATCH_FILE_TEXT,
};

enum { HATCH_MAX_PRICE = 1000000000 };
enum { HATCH_TO_SELLER, HATCH_TO_BUYER, HATCH_TO_BOTH };

// A map from the ids of goods to whole numbers.
#define HATCH_GOODS .target = HATCH_GOOD_KINDS, .item = &hatch_count_field
#define HATCH_SHARED_STAT_NAMES PL_NAMES("STR", "DEX", "SPD", "INT")

extern const pl_field hatch_count_field, hatch_weight_field;
extern const pl_table hatch_settings_table;
extern const char *const hatch_standard_ids[];
extern const char *const hatch_prop_names[];

// Adds the standard activities, competitions and skins whose ids the game has not used itself.
void hatch_add_standard(pl_loader *loader, hatch_content *content, pl_words words);
// Fills in what an activity, a competition or a skin leaves to its game, sport or holder.
void hatch_complete_activity(const hatch_content *content, hatch_activity *activity);
void hatch_complete_competition(const hatch_content *content, hatch_competition *competition);
void hatch_complete_skins(pl_loader *loader, hatch_content *content, const pl_catalogue *catalogue);
// The game's catalogue, with the names that the settings "coins" and "gems" give.
const pl_catalogue *hatch_name_currencies(pl_loader *loader, const hatch_settings *settings,
                                          const pl_catalogue *catalogue);
// Gives the catalogue without the words for props that the game has replaced.
const pl_catalogue *hatch_choose_props(pl_loader *loader, hatch_content *content,
                                       const pl_catalogue *catalogue);
// In a game with its own look, its first egg and creature stand for their tabs.
void hatch_choose_tab_icons(pl_arena *arena, hatch_content *content);
// Labels, leagues and the names for creatures.
void hatch_complete_names(pl_loader *loader, hatch_content *content, pl_words words);

// "2027-03-20", "03-20" or "20"; what is left out is 0.
bool hatch_parse_date(const char *text, int *year, int *month, int *day);
void hatch_make_online_rules(pl_arena *arena, hatch_content *content);
void hatch_check(pl_loader *loader, const hatch_content *content);
double hatch_space_offered(const hatch_content *content); // by the yard with all that can add to it
// For each good, whether anything in the game hands it out.
const bool *hatch_find_sources(pl_arena *arena, const hatch_content *content);
