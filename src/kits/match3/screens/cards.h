// The dialogs, and the parts that more than one of them has.
#pragma once

#include "kits/match3/screens/widgets.h"

void m3_level_card(const m3_screen *screen); // what the level's progress calls for, if anything
void m3_event_card(const m3_screen *screen);
void m3_story_card(const m3_screen *screen);
void m3_menu_card(const m3_screen *screen);
void m3_stop_card(const m3_screen *screen);
void m3_chamber_card(const m3_screen *screen);
void m3_place_card(const m3_screen *screen);
void m3_stall_card(const m3_screen *screen);
void m3_treasury_card(const m3_screen *screen);
void m3_museum_card(const m3_screen *screen);
void m3_achievements_card(const m3_screen *screen);
void m3_looks_card(const m3_screen *screen);
void m3_help_card(const m3_screen *screen);
void m3_difficulty_card(const m3_screen *screen);
void m3_pace_card(const m3_screen *screen);
void m3_saves_card(const m3_screen *screen);
void m3_journey_card(const m3_screen *screen);

void m3_finds(const m3_screen *screen); // what the latest win brought
void m3_prize_note(const m3_screen *screen, m3_prize prize);
void m3_terms(const m3_screen *screen, const char *goal, int moves, const m3_reward *reward);
void m3_amulet_entry(const m3_screen *screen, int amulet);
void m3_cover_entry(const m3_screen *screen, int cover, const char *text);
void m3_relic_shelf(const m3_screen *screen);
const char *m3_price_text(const m3_screen *screen, m3_ware ware);
