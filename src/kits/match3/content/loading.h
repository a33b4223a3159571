// What the steps of loading share. Each step settles what the tables read, and checks it.
#pragma once

#include "kits/match3/content/schema.h"

typedef struct {
    pl_loader *loader;
    pl_arena *arena;
    pl_problems *problems;
    m3_content *content;
    const pl_story_rules *rules;
    bool has_media;          // pictures are read and checked
    bool warns;              // false when warnings would not be shown
    bool knows_difficulties; // false if settings.jsonc is too broken to tell their names
    bool knows_map;          // the same for the map's size
    bool has_amulet_pictures;
    pl_index cover_letters;             // letter → twice the cover, plus one on thick stone
    bool knows_letters, knows_matching; // of every cover
} m3_loading;

// The member if it is written, not null, and free of errors; else NULL.
const pl_json *m3_sound_member(const m3_loading *load, const pl_json *object, const char *key);
bool m3_is_written(const pl_json *object, const char *key); // there, and not null
// Reports a member that only some things need, unless it is written.
void m3_require(const m3_loading *load, const pl_json *object, const char *key, const char *owner,
                const char *example);
const char *m3_clip(const m3_loading *load, const char *text); // short enough for a message

void m3_read_media(m3_loading *load);
// The path of one of the game's own files, which now counts as used; or NULL.
const char *m3_use_media(const m3_loading *load, const char *folder, const char *name);
const char *m3_nearest_media(const m3_loading *load, const char *folder, const char *name);
void m3_find_pictures(m3_loading *load);

void m3_gather_amulets(m3_loading *load);
// These give -1, or an empty list, after reporting a fault.
int m3_settle_amulet(const m3_loading *load, const char *id, const pl_json *place);
m3_amulet_list m3_settle_amulet_list(const m3_loading *load, pl_texts ids, const pl_json *list,
                                     int least);
void m3_settle_amulet_lists(const m3_loading *load, m3_amulet_lists *lists, const pl_json *owner,
                            int least);

void m3_gather_letters(m3_loading *load);
void m3_settle_plan(const m3_loading *load, m3_plan *plan, const pl_json *owner, bool needs_stone);

bool m3_stop_needs_stone(const m3_loading *load, const m3_stop *stop);
void m3_settle_goals(const m3_loading *load, m3_stop *stop); // and its budget; after its plan

void m3_settle_condition(const m3_loading *load, pl_condition *condition);  // takes NULL
void m3_find_difficulties(const m3_loading *load, pl_condition *condition); // once it is linked
void m3_settle_reward(const m3_loading *load, m3_reward *reward);
int m3_settle_boon(const m3_loading *load, const char *id, const pl_json *place);
int m3_settle_difficulty(const m3_loading *load, const char *name, pl_place place, bool any_case);

void m3_read_events(m3_loading *load);
void m3_settle_events(const m3_loading *load);
void m3_settle_settings(m3_loading *load);
void m3_declare_relics(const m3_loading *load); // as achievements, before references are resolved
void m3_settle_story(const m3_loading *load);   // after the pictures
void m3_settle_appearance(const m3_loading *load, pl_game_info *info);
void m3_lay_out_map(const m3_loading *load);
void m3_note_raised_budget(const m3_loading *load, const pl_json *level, int moves);
void m3_settle_levels(const m3_loading *load);
void m3_settle_things(const m3_loading *load);
void m3_settle_looks(const m3_loading *load);
