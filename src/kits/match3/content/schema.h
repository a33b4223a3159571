// The schema's tables, and the rows and items that they share.
#pragma once

#include "content/rows.h"
#include "kits/match3/content/content.h"

// In the order of m3_file_kinds.
typedef enum {
    M3_STOP_FILES,
    M3_SHAPE_FILES,
    M3_AMULET_FILES,
    M3_TRIAL_FILES,
    M3_BOON_FILES,
    M3_BADGE_FILES,
    M3_COVER_FILES,
    M3_CURSE_FILES,
    M3_OMEN_FILES,
    M3_RELIC_FILES,
    M3_EVENT_FILES,
    M3_CHAMBER_FILES,
    M3_STALL_FILES,
    M3_TREASURY_FILES,
    M3_ACHIEVEMENT_FILES,
    M3_STORY_EVENT_FILES,
    M3_ENDING_FILES,
    M3_LOOK_FILES, // one for each m3_look_kind
    M3_SETTINGS_FILE = M3_LOOK_FILES + M3_LOOK_KINDS,
    M3_TEXT_FILE,
    M3_EDITION_FILE,
    M3_GAME_FILE,
} m3_file_kind;

extern const pl_table m3_stop_table, m3_shape_table, m3_event_table, m3_chamber_table;
extern const pl_table m3_amulet_table, m3_trial_table, m3_boon_table, m3_badge_table;
extern const pl_table m3_cover_table, m3_curse_table, m3_omen_table, m3_relic_table;
extern const pl_table m3_stall_table, m3_treasury_table, m3_look_tables[M3_LOOK_KINDS];
extern const pl_table m3_settings_table, m3_edition_table, m3_game_table;
extern const pl_table m3_condition_table, m3_reward_table, m3_cost_table;
extern const pl_table m3_achievement_table, m3_story_event_table, m3_ending_table;
extern const pl_field m3_text_item, m3_colour_item, m3_amulet_item, m3_amulets_item;

bool m3_is_id(const char *text);
void m3_check_id(pl_loader *loader, const pl_json *value, void *stored);
void m3_check_text(pl_loader *loader, const pl_json *value, void *stored);

#define M3_NEEDED(json) .required = true, .example = json

// For text that names an amulet, or a boon.
#define M3_AMULET_HINTS                                                                            \
    .refers_to = "amulet", .editor = PL_EDITOR_PICTURE, .folder = "images/amulets/"
#define M3_BOON_HINTS .refers_to = "boon", .suggestions = PL_NAMES("random")

// clang-format off
#define M3_ID_ROW(kind, ...) \
    PL_ANY_ROW("id", PL_ID, id, "Lower-case letters, digits and hyphens. Saves know it by this.", \
               .target = (kind), .check = m3_check_id, M3_NEEDED("\"$ID\""), __VA_ARGS__)
// Text that players read.
#define M3_PROSE_ROW(key, member, ...) \
    PL_TEXT_ROW(key, member, __VA_ARGS__, .joins_lines = true, .check = m3_check_text)
#define M3_CONDITION_ROW(key, member, ...) \
    PL_OBJECT_ROW(key, member, m3_condition_table, __VA_ARGS__, .boxed = true)
// clang-format on
