#include "kits/match3/content/names.h"

#include <stddef.h>

const char *const m3_board_kind_names[] = {"classic", "grand", "ruins", "omega", NULL};
const char *const m3_currency_names[] = {"gold", "lapis", NULL};
const char *const m3_part_names[] = {"seals",  "badges",   "trials", "stall", "events",
                                     "curses", "chambers", "omens",  NULL};
const char *const m3_trial_goal_names[] = {
    "clear_amulets",  "make_specials",    "cascade",    "gild_in_one_move", "clear_in_one_move",
    "moves_to_spare", "make_suns",        "make_bands", "crack_thick",      "gild_half_quickly",
    "no_boons",       "combine_specials", NULL};
const char *const m3_boon_effect_names[] = {
    "extra_moves", "gild_stones", "thin_thick_stones", "cord_row", "shatter_one", "shatter_square",
    "make_banded", "make_sun",    "make_ringed",       "shuffle",  NULL};
const char *const m3_badge_power_names[] = {
    "gild_stones",  "gild_around",    "gild_wide",      "gild_row_and_column", "row_and_column",
    "clear_around", "clear_its_kind", "break_covers",   "extra_moves",         "give_lapis",
    "lose_moves",   "ungild_stones",  "thicken_stones", "cover_amulets",       NULL};
const char *const m3_hardship_names[] = {"fewer_moves",
                                         "fewer_moves_percent",
                                         "thick_stones",
                                         "thick_stones_share",
                                         "thick_edges",
                                         "buried_amulets",
                                         "covered_edges",
                                         "fewer_badges",
                                         "more_cursed_badges",
                                         "no_boons",
                                         NULL};
const char *const m3_upgrade_effect_names[] = {"extra_moves", "badge_chance", "trial_chance",
                                               "win_gold",    "win_lapis",    NULL};
const char *const m3_condition_names[] = {"stars",
                                          "three_star_stops",
                                          "stops_gilded",
                                          "stops_won",
                                          "hard_wins",
                                          "trials_finished",
                                          "river_events",
                                          "relics_found",
                                          "suns_forged",
                                          "best_cascade",
                                          "thick_stones_cracked",
                                          "gold_earned",
                                          "gold_held",
                                          "lapis_held",
                                          "win_streak",
                                          "journeys",
                                          "seals_stamped",
                                          "omens_braved",
                                          "chambers_explored",
                                          "win_moves_to_spare",
                                          "win_after_failures",
                                          "win_with_omens",
                                          "win_suns_forged",
                                          "win_best_cascade",
                                          "win_specials_made",
                                          "win_without_boons",
                                          "win_two_specials_at_once",
                                          "win_on_difficulty",
                                          "win_on_board",
                                          "win_at_stop",
                                          "relic",
                                          NULL};
const char *const m3_goal_names[] = {"gild", "collect", "score", "break", "drop", NULL};
const char *const m3_look_kind_names[] = {"amulet_set", "floor_set", "frame", "sparkle", NULL};
const char *const m3_instrument_names[] = {"harp", "lyre", "oud", "flute", "bell", NULL};
const char *const m3_scale_names[] = {
    "hijaz",    "double harmonic",  "dorian",           "minor", "major", "mixolydian", "lydian",
    "phrygian", "major pentatonic", "minor pentatonic", NULL};
const char *const m3_cover_sound_names[] = {"sand",     "splash", "crack", "stone", "gild",
                                            "blessing", "create", "land",  NULL};
const char *const m3_scenery_names[] = {"meadow", "shore", "forest", "dunes",
                                        "peaks",  "night", NULL};
const char *const m3_floor_style_names[] = {"stone",  "tiles", "panels", "glass",
                                            "garden", "wood",  NULL};
const char *const m3_map_style_names[] = {"parchment", "plain", "space",     "sea",
                                          "fields",    "city",  "blueprint", NULL};
const char *const m3_icon_noun_names[] = {
    "gold", "lapis", "journey", "traveller", "map",   "sun",   "boon",     "trial",  "curse",
    "omen", "seal",  "relic",   "chamber",   "oasis", "stall", "treasury", "museum", NULL};
