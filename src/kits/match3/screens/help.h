// The chapters of the help.
#pragma once

#include "kits/match3/screens/cards.h"

void m3_help_basics(const m3_screen *screen);
void m3_help_amulets(const m3_screen *screen);
void m3_help_specials(const m3_screen *screen);
void m3_help_badges(const m3_screen *screen);
void m3_help_boons(const m3_screen *screen);
void m3_help_floors(const m3_screen *screen);
