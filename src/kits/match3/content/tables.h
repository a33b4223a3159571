// What the schema tables share. Each macro begins a row, which its user closes with the help.
#pragma once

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
extern const pl_field m3_text_item, m3_colour_item, m3_amulet_item, m3_amulets_item;

bool m3_is_id(const char *text);
void m3_check_id(pl_loader *loader, const pl_json *value, void *stored);
void m3_check_text(pl_loader *loader, const pl_json *value, void *stored);

#define M3_QUOTED(text) "\"" text "\""
#define M3_RANGE(low, high) .min = PL_INCLUSIVE(low), .max = PL_INCLUSIVE(high)
#define M3_NEEDED(json) .required = true, .example = json

// For text that names an amulet, or a boon.
#define M3_AMULET_HINTS                                                                            \
    .refers_to = "amulet", .editor = PL_EDITOR_PICTURE, .folder = "images/amulets/"
#define M3_BOON_HINTS .refers_to = "boon", .suggestions = PL_NAMES("random")

// A row whose key is the member's name.
#define M3_ROW(type, member, stored_as) #member, stored_as, offsetof(type, member)
#define M3_ID(type, kind)                                                                          \
    M3_ROW(type, id, PL_ID),                                                                       \
        .target = (kind), .check = m3_check_id, M3_NEEDED("\"$ID\""),                              \
        .help = "Lower-case letters, digits and hyphens. Saves know it by this, so keep it."
#define M3_WORDS(type, member)                                                                     \
    M3_ROW(type, member, PL_TEXT), .joins_lines = true, .check = m3_check_text
#define M3_TEXT(type, member, text) M3_WORDS(type, member), M3_NEEDED(M3_QUOTED(text))
#define M3_GROUP(type, member, group) M3_ROW(type, member, PL_OBJECT), .table = &(group)
#define M3_COLOURS(type, member, count)                                                            \
    M3_ROW(type, member, PL_LIST), .item = &m3_colour_item, M3_RANGE(count, count)
