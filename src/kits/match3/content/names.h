// The format's closed lists. Each enum is in the order of its NULL-terminated list of names.
#pragma once

typedef enum { M3_CLASSIC, M3_GRAND, M3_RUINS, M3_OMEGA, M3_BOARD_KINDS } m3_board_kind;
extern const char *const m3_board_kind_names[];

typedef enum { M3_GOLD, M3_LAPIS } m3_currency;
extern const char *const m3_currency_names[];

typedef enum {
    M3_PART_SEALS,
    M3_PART_BADGES,
    M3_PART_TRIALS,
    M3_PART_STALL,
    M3_PART_EVENTS,
    M3_PART_CURSES,
    M3_PART_CHAMBERS,
    M3_PART_OMENS,
    M3_PARTS
} m3_part;
extern const char *const m3_part_names[];

typedef enum {
    M3_TRIAL_CLEAR_AMULETS,
    M3_TRIAL_MAKE_SPECIALS,
    M3_TRIAL_CASCADE,
    M3_TRIAL_GILD_IN_ONE_MOVE,
    M3_TRIAL_CLEAR_IN_ONE_MOVE,
    M3_TRIAL_MOVES_TO_SPARE,
    M3_TRIAL_MAKE_SUNS,
    M3_TRIAL_MAKE_BANDS,
    M3_TRIAL_CRACK_THICK,
    M3_TRIAL_GILD_HALF_QUICKLY,
    M3_TRIAL_NO_BOONS,
    M3_TRIAL_COMBINE_SPECIALS,
} m3_trial_goal;
extern const char *const m3_trial_goal_names[];

typedef enum {
    M3_BOON_EXTRA_MOVES,
    M3_BOON_GILD_STONES,
    M3_BOON_THIN_THICK_STONES,
    M3_BOON_CORD_ROW,
    M3_BOON_SHATTER_ONE,
    M3_BOON_SHATTER_SQUARE,
    M3_BOON_MAKE_BANDED,
    M3_BOON_MAKE_SUN,
    M3_BOON_MAKE_RINGED,
    M3_BOON_SHUFFLE,
    M3_BOON_EFFECTS
} m3_boon_effect;
extern const char *const m3_boon_effect_names[];

typedef enum {
    M3_BADGE_GILD_STONES,
    M3_BADGE_GILD_AROUND,
    M3_BADGE_GILD_WIDE,
    M3_BADGE_GILD_ROW_AND_COLUMN,
    M3_BADGE_ROW_AND_COLUMN,
    M3_BADGE_CLEAR_AROUND,
    M3_BADGE_CLEAR_ITS_KIND,
    M3_BADGE_BREAK_COVERS,
    M3_BADGE_EXTRA_MOVES,
    M3_BADGE_GIVE_LAPIS,
    M3_BADGE_LOSE_MOVES,
    M3_BADGE_UNGILD_STONES,
    M3_BADGE_THICKEN_STONES,
    M3_BADGE_COVER_AMULETS,
    M3_BADGE_POWERS
} m3_badge_power;
extern const char *const m3_badge_power_names[];

typedef enum {
    M3_FEWER_MOVES,
    M3_FEWER_MOVES_PERCENT,
    M3_THICK_STONES,
    M3_THICK_STONES_SHARE,
    M3_THICK_EDGES,
    M3_BURIED_AMULETS,
    M3_COVERED_EDGES,
    M3_FEWER_BADGES,
    M3_MORE_CURSED_BADGES,
    M3_NO_BOONS,
} m3_hardship_effect;
extern const char *const m3_hardship_names[];

typedef enum {
    M3_UPGRADE_EXTRA_MOVES,
    M3_UPGRADE_BADGE_CHANCE,
    M3_UPGRADE_TRIAL_CHANCE,
    M3_UPGRADE_WIN_GOLD,
    M3_UPGRADE_WIN_LAPIS,
} m3_upgrade_effect;
extern const char *const m3_upgrade_effect_names[];

typedef enum {
    M3_IF_STARS,
    M3_IF_THREE_STAR_STOPS,
    M3_IF_STOPS_GILDED,
    M3_IF_STOPS_WON,
    M3_IF_HARD_WINS,
    M3_IF_TRIALS_FINISHED,
    M3_IF_RIVER_EVENTS,
    M3_IF_RELICS_FOUND,
    M3_IF_SUNS_FORGED,
    M3_IF_BEST_CASCADE,
    M3_IF_THICK_STONES_CRACKED,
    M3_IF_GOLD_EARNED,
    M3_IF_GOLD_HELD,
    M3_IF_LAPIS_HELD,
    M3_IF_WIN_STREAK,
    M3_IF_JOURNEYS,
    M3_IF_SEALS_STAMPED,
    M3_IF_OMENS_BRAVED,
    M3_IF_CHAMBERS_EXPLORED,
    M3_IF_WIN_MOVES_TO_SPARE, // from here to M3_IF_WIN_AT_STOP: about the latest win
    M3_IF_WIN_AFTER_FAILURES,
    M3_IF_WIN_WITH_OMENS,
    M3_IF_WIN_SUNS_FORGED,
    M3_IF_WIN_BEST_CASCADE,
    M3_IF_WIN_SPECIALS_MADE, // the last that is a count
    M3_IF_WIN_WITHOUT_BOONS,
    M3_IF_WIN_TWO_SPECIALS_AT_ONCE,
    M3_IF_WIN_ON_DIFFICULTY,
    M3_IF_WIN_ON_BOARD,
    M3_IF_WIN_AT_STOP,
    M3_IF_RELIC,
    M3_CONDITION_KEYS
} m3_condition_key;
extern const char *const m3_condition_names[];

typedef enum {
    M3_GOAL_GILD,
    M3_GOAL_COLLECT,
    M3_GOAL_SCORE,
    M3_GOAL_BREAK,
    M3_GOAL_DROP,
    M3_GOAL_TYPES
} m3_goal_type;
extern const char *const m3_goal_names[];

typedef enum { M3_EVENT_PUZZLE, M3_EVENT_CHOICE } m3_event_kind;
typedef enum { M3_TOMB, M3_OASIS } m3_chamber_setting;
typedef enum { M3_BROKEN_BESIDE, M3_BROKEN_ON } m3_broken_by;
typedef enum { M3_LABEL_RIGHT, M3_LABEL_LEFT } m3_label_side;
typedef enum { M3_ONE_AT_A_TIME, M3_EVERYTHING_NOW } m3_pace;

typedef enum { M3_AMULET_SETS, M3_FLOOR_SETS, M3_FRAMES, M3_SPARKLES, M3_LOOK_KINDS } m3_look_kind;
extern const char *const m3_look_kind_names[]; // "amulet_set", "floor_set", "frame", "sparkle"

extern const char *const m3_instrument_names[];
extern const char *const m3_scale_names[];
extern const char *const m3_cover_sound_names[];
extern const char *const m3_scenery_names[]; // the kit's own backdrops

typedef enum {
    M3_FLOOR_STONE,
    M3_FLOOR_TILES,
    M3_FLOOR_PANELS,
    M3_FLOOR_GLASS,
    M3_FLOOR_GARDEN,
    M3_FLOOR_WOOD,
    M3_FLOOR_STYLES
} m3_floor_style;
extern const char *const m3_floor_style_names[];

typedef enum {
    M3_MAP_PARCHMENT,
    M3_MAP_PLAIN,
    M3_MAP_SPACE,
    M3_MAP_SEA,
    M3_MAP_FIELDS,
    M3_MAP_CITY,
    M3_MAP_BLUEPRINT,
    M3_MAP_STYLES
} m3_map_style;
extern const char *const m3_map_style_names[];

extern const char *const m3_icon_noun_names[]; // those that "pictures" can give an icon
