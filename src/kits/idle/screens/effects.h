// What an item does, and how a building is doing, in a few words each.
#pragma once

#include "kits/idle/screens/parts.h"

void idle_draw_effects(const idle_screen *s, int index);
void idle_draw_activity(const idle_screen *s, int building);
