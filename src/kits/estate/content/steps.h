// The steps of loading that follow the schema tables, in the order that they run.
#pragma once

#include "content/rows.h"
#include "kits/estate/content/content.h"

extern const pl_field estate_settings_root;
extern const pl_table estate_override_table, estate_achievement_table, estate_event_table,
    estate_ending_table;

void estate_link_districts(pl_loader *loader, estate_content *content, pl_words words);
void estate_link_offers(pl_loader *loader, estate_content *content);
void estate_link_rooms(pl_loader *loader, const estate_content *content, estate_building *building);
void estate_check_buildings(pl_loader *loader, const estate_content *content);
void estate_choose_pictures(pl_loader *loader, estate_content *content);
void estate_choose_icons(pl_loader *loader, estate_content *content); // among the pictures
void estate_work_out_prices(estate_content *content);
void estate_check_story(pl_loader *loader, const estate_content *content);

// Takes repeats and unknown things out of a list of references.
void estate_tidy_list(pl_ints *list);
// A word of `text` that is in a list of lower-case words, in any letter case.
bool estate_mentions(pl_arena *arena, const char *text, const char *const *words);

// The format says `img`, and every kit understands `picture`.
#define ESTATE_IMG_ROW(...)                                                                        \
    PL_TEXT_ROW("img", img, __VA_ARGS__, .alias = "picture", .label = "Picture")
#define ESTATE_PICTURE_HELP "A built-in picture's name, or a file of the game."
