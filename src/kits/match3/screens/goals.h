// A board's goals: beside the board, on cards, and for a screen reader.
#pragma once

#include "kits/match3/screens/screen.h"

bool m3_only_gilds(const m3_board *board);
void m3_goal_meters(const m3_screen *screen);
void m3_goal_entry(const m3_screen *screen, const m3_goal *goal, const char *detail);
void m3_goals_left(const m3_screen *screen); // an entry for each goal in play
const char *m3_goals_text(const m3_screen *screen, bool with_progress);
const char *m3_drop_help(const m3_screen *screen); // NULL on a board without pieces
