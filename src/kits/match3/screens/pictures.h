// Which picture stands for what: the game's own where it has one, else the kit's.
#pragma once

#include "engine/canvas.h"
#include "kits/match3/content/content.h"

// An icon by its group ("dock", "ui", "map"…) and its name in the format's images/icons/.
const char *m3_icon(const m3_content *content, const char *group, const char *name);
// A thing's own picture, or else that icon.
const char *m3_picture_or(const m3_content *content, const char *picture, const char *group,
                          const char *name);
const char *m3_currency_icon(const m3_content *content, m3_currency currency);
const char *m3_special_picture(const m3_content *content, const char *name);
// `set` is an amulet set, or NULL. An `amulet` of -1 is the sun.
const char *m3_amulet_picture(pl_arena *arena, const m3_content *content, const m3_look *set,
                              int amulet);
const char *m3_piece_picture(const m3_goal *goal);
const char *m3_floor_picture(pl_arena *arena, const m3_content *content, int layers, int variety);
const char *m3_scenery(pl_arena *arena, const m3_content *content, int stop); // NULL: plain
const char *m3_boon_picture(const m3_content *content, int boon);
const char *m3_chamber_picture(const m3_content *content, const m3_chamber *chamber);
const char *m3_relic_picture(const m3_content *content, int relic);
const char *m3_stall_picture(const m3_content *content, int item);
const char *m3_upgrade_picture(const m3_content *content, int upgrade);
const char *m3_part_picture(const m3_content *content, m3_part part);

// The map is one picture of its sheet, a pattern that is repeated, or the first over the second.
pl_backgrounds m3_map_backgrounds(pl_arena *arena, const m3_content *content);
const char *m3_map_sheet_picture(const m3_content *content); // may be NULL
const char *m3_map_pattern(const m3_content *content);       // may be NULL
// How far a game's own map marker may reach from its origin, in the map's units.
double m3_marker_reach(const m3_media *marker);
