// The custom rows of the state table for what the player owns. An edit to the game may leave no
// room for a business or an upgrade, so each is fitted in afresh, and kept aside if it does not
// fit.
#pragma once

#include "kits/estate/rules/state.h"

void estate_write_buildings(const void *any, const char *key, const pl_saving *saving);
void estate_write_businesses(const void *any, const char *key, const pl_saving *saving);
void estate_write_upgrades(const void *any, const char *key, const pl_saving *saving);
void estate_read_buildings(void *any, const pl_json *value, pl_restore *restore);
void estate_read_businesses(void *any, const pl_json *value, pl_restore *restore);
void estate_read_upgrades(void *any, const pl_json *value, pl_restore *restore);
