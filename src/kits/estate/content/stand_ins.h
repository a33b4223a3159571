// Fitting pictures for things whose own are missing, chosen by their names.
#pragma once

#include "kits/estate/content/content.h"

enum { ESTATE_ROOM_WIDTH = 1280, ESTATE_ROOM_HEIGHT = 720 }; // of the kit's own backgrounds

// The arena is for scratch work.
const char *estate_advert_stand_in(pl_arena *arena, const estate_advert *advert);
const char *estate_upgrade_stand_in(pl_arena *arena, const estate_upgrade *upgrade);
const char *estate_business_stand_in(pl_arena *arena, const estate_business *business);
const char *estate_building_stand_in(pl_arena *arena, const estate_building *building, int index);
const char *estate_material_picture(pl_arena *arena, const estate_material *material);
const char *estate_room_stand_in(pl_arena *arena, const estate_building *building, int section);
const char *estate_object_stand_in(pl_arena *arena, const estate_object *object);

// Positions that were meant for other pictures may hide one stand-in behind another, or suit
// nothing in a stand-in background.
void estate_arrange_stand_ins(estate_room *room);
