// A journey's content, typed and checked. Things refer to each other by their place in a list, and
// -1 is none. A `picture` is an asset name, or NULL where the kit should draw its own. A text that
// was left out is "". Members under `written` hold a file's words before they were resolved.
#pragma once

#include "engine/icons.h"
#include "engine/kit.h"
#include "engine/story.h"
#include "kits/match3/content/names.h"

enum {
    M3_PLAN_SIZE = 8, // of a plan that is scaled to fit the screen
    M3_MIN_PLAN_SIZE = 5,
    M3_MAX_PLAN_SIZE = 12,
    M3_MAX_GOALS = 6,
    M3_MAX_PIECES = 30,   // of a drop goal
    M3_MAX_SETTING = 200, // of `budget`, and of the moves on other boards
    M3_LEAST_KINDS = 4,
    M3_MAX_KINDS = 6,
    M3_MAX_MOVES = 9999,
    M3_MAX_COUNT = 1000000000, // of anything that is counted
    M3_MAX_RECEIPTS = 64,
    M3_MAX_NEWS = 32,
    M3_POINTS_PER_STAR = 10000000, // in a score, where points only break ties
    M3_DIFFICULTIES = 4,
    M3_MAP_WIDTH = 360, // of the kit's own map
    M3_MAP_HEIGHT = 560,
    M3_GAP = -1,             // in place of a square's layers of stone
    M3_RANDOM_BOON = -2,     // in place of a boon
    M3_AFTER_THE_JOURNEY = 0 // in place of a stop's number
};

typedef struct {
    pl_texts written;
    int columns, rows;
    int8_t stone[M3_MAX_PLAN_SIZE][M3_MAX_PLAN_SIZE];  // [row][column]: layers, or M3_GAP
    int16_t cover[M3_MAX_PLAN_SIZE][M3_MAX_PLAN_SIZE]; // or -1
    int layers;
} m3_plan;

typedef struct {
    int count;
    int amulets[M3_MAX_KINDS];
} m3_amulet_list;

typedef struct {
    const char *id;
    pl_texts ids;
} m3_written_amulets;

typedef struct {
    m3_amulet_list *items;
    int count, capacity;
    PL_LIST_OF(m3_written_amulets) written;
} m3_amulet_lists;

// A term's counter is an m3_condition_key. Its subject is the difficulty, board kind, stop or
// relic.
typedef struct {
    pl_condition base;
    int numbers[M3_CONDITION_KEYS];
    bool without_boons, two_specials;
    const char *difficulty;
} m3_condition;

typedef struct {
    const pl_json *json; // NULL: there is no reward
    int gold, lapis;
    int boon; // a boon, M3_RANDOM_BOON or -1
    const char *written_boon;
} m3_reward;

typedef struct {
    const pl_json *json;
    double hertz;
    pl_ints steps;  // semitones above the key
    int instrument; // in m3_instrument_names
    struct {
        const char *note;
        int scale;
    } written;
} m3_music;

typedef struct {
    const pl_json *json; // NULL: the map has laid it out
    double x, y;
    m3_label_side label;
    bool alone;
} m3_map_position;

// Whether the stops that have no position are laid out around this one.
static inline bool m3_anchors_route(const m3_map_position *position) {
    return position->json && !position->alone;
}

typedef struct {
    const pl_json *json;
    const char *text;
    pl_condition *when;
} m3_seal;

typedef struct {
    const pl_json *json;
    m3_goal_type type;
    int amulet, count, points;
    int cover;
    const char *picture; // of a drop goal's pieces
    const char *name;    // of those pieces, in the plural
    const char *written_amulet;
} m3_goal;

typedef struct {
    const pl_json *json;
    const char *id, *name, *subtitle, *history, *picture;
    int moves, budget;               // one of them is 0
    int board_moves[M3_BOARD_KINDS]; // in place of those on the other boards, or 0
    PL_LIST_OF(m3_goal) goals;       // none: gild the floor
    m3_amulet_lists amulets;
    m3_plan plan;
    pl_ints shapes;
    const char *stone_colour;
    pl_texts frame_colours;              // face, shade, edge
    const char *scenery, *board_backing; // pictures
    m3_map_position map_position;
    m3_music music;
    PL_LIST_OF(m3_seal) seals; // none or three
    int chamber;
} m3_stop;

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture;
    m3_plan plan;
    double move_multiplier;
} m3_shape;

// Every amulet that has a picture or is used: those with a file in its order, then the rest by id.
// Without a file `json` is NULL, and the name and plural are made from the id.
typedef struct {
    const pl_json *json;
    const char *id, *name, *plural, *meaning;
    const char *picture;
} m3_amulet_type;

typedef struct {
    const pl_json *json;
    const char *id, *name, *text, *progress_label, *picture;
    m3_trial_goal goal;
    int target, boon;
    int only_if_thick_stones; // 0: always
    int within_moves;
} m3_trial;

typedef struct {
    const pl_json *json;
    const char *id, *short_name, *name, *description, *popup, *popup_when_nothing;
    m3_boon_effect effect;
    int amount; // the effect's default if none is written
    bool random_reward;
    const char *picture;
} m3_boon;

typedef struct {
    const pl_json *json;
    const char *id, *name, *looks, *text, *popup, *popup_when_nothing, *colour;
    m3_badge_power effect;
    int amount; // the power's default if none is written
    int cover;  // for cover_amulets; the first if none is written
    bool cursed;
    double weight;
    const char *picture; // a built-in one fills its frame, where a file has margins
} m3_badge;

enum { M3_MAX_COVER_LAYERS = 9 };

typedef struct {
    const pl_json *json;
    const char *id, *name, *text, *popup, *chamber_note;
    pl_texts letters;
    int layers;
    m3_broken_by broken_by;
    bool matches, spreads;
    int sound; // in m3_cover_sound_names
    pl_texts burst;
    int amulet_on_show;
    const char *picture; // a built-in one fills its frame, where a file has margins
    const char *pictures[M3_MAX_COVER_LAYERS + 1]; // by layers left; `picture` if it has none
    const char *written_amulet;
} m3_cover;

typedef struct {
    const pl_json *json;
    const char *id, *name, *text, *text_at_full_strength, *picture;
    m3_hardship_effect effect;
    int cover; // the first if none is written
    int strength[M3_DIFFICULTIES];
    pl_tallies written_strength;
} m3_curse;

typedef struct {
    const pl_json *json;
    const char *id, *name, *text, *picture;
    m3_hardship_effect effect;
    int cover; // the first if none is written
    int amount;
} m3_omen;

typedef struct {
    const pl_json *json;
    const char *id, *name, *description;
    pl_condition *found_when; // NULL: from the start
    m3_reward reward;
    const char *picture;
} m3_relic;

typedef struct {
    const pl_json *json;
    const char *label;
    m3_reward cost, give;
    bool take_a_boon, gamble;
} m3_choice;

typedef struct {
    const pl_json *json;
    const char *id, *title, *text, *picture;
    pl_condition *when;
    m3_event_kind kind;
    double weight;
    // A puzzle
    m3_goal goal;
    int amulet_types, moves;
    m3_amulet_lists amulets; // one list, or none for the next stop's
    m3_plan plan;
    m3_reward reward;
    bool by_lamplight;
    // A choice
    PL_LIST_OF(m3_choice) choices;
    const pl_json *unread;
} m3_event;

typedef struct {
    const pl_json *json;
    const char *id, *name, *text, *picture;
    int at;
    m3_chamber_setting setting;
    const char *scenery; // a picture; the stop's if it has none
    int moves, amulet_types;
    int return_budget; // 0: that of the first visit
    m3_plan plan;
    m3_amulet_lists amulets;         // the stop's if none is written
    m3_reward reward, return_reward; // both are always there
} m3_chamber;

// Exactly one of these is set.
typedef struct {
    const pl_json *json;
    int moves, second_wind;
    bool reshuffle;
    pl_ints boons; // just M3_RANDOM_BOON if "random" is among them
    pl_texts written_boons;
} m3_gift;

typedef struct {
    const pl_json *json;
    const char *id, *name, *description;
    m3_currency currency;
    int price;
    m3_gift gives;
    const char *picture;
} m3_stall_item;

typedef struct {
    const pl_json *json;
    const char *id, *name, *description, *picture;
    m3_currency currency;
    pl_ints prices;
    m3_upgrade_effect effect;
    double amount_per_level;
} m3_upgrade;

typedef struct {
    const pl_json *json; // NULL: the stop's own
    const char *face, *shade, *edge;
} m3_frame_colours;

typedef struct {
    const pl_json *json;
    double hue_shift, saturation, brightness, contrast, sepia, greyscale;
} m3_colour_changes;

typedef struct {
    const pl_json *json;
    const char *id, *name, *description, *how_to_unlock, *picture;
    pl_condition *unlocked_by;
    int currency; // an m3_currency, or -1
    int price;    // 0: not for sale
    // An amulet set. Its own pictures are in the folder "amulet-sets/<id>".
    const char *filter; // a safe CSS filter list from `colour_changes` or `css_filter`, or ""
    const char *glow, *tint;
    double tint_strength;
    bool pixel_art;
    m3_colour_changes written_changes;
    // A floor set
    bool uses_each_stops_own_stone;
    const char *bare, *thick; // pictures
    pl_texts gilded;
    // A frame
    m3_frame_colours frame;
    // Sparkles
    pl_texts colours;
} m3_look;
typedef PL_LIST_OF(m3_look) m3_looks;

typedef struct {
    const pl_json *json;
    const char *name;
    double moves_percent, badge_chance_percent, hint_after_seconds;
    const char *label, *desc; // for players; `desc` is NULL unless the game's text has one
} m3_difficulty;

typedef struct {
    pl_key key;
    m3_difficulty value;
} m3_written_difficulty;

typedef struct {
    const pl_json *json;
    m3_pace learning_pace;
    int arrives[M3_PARTS]; // a stop's number, from 1, or M3_AFTER_THE_JOURNEY
    double extra_moves_before_badges_percent;
    int written_word;
} m3_staging;

typedef struct {
    const pl_json *json;
    double three_stars_moves_left_percent, two_stars_moves_left_percent;
} m3_star_settings;

typedef struct {
    const pl_json *json;
    int most_good_badges_at_once;
} m3_badge_settings;

typedef struct {
    const pl_json *json;
    double reward_percent_each;
} m3_omen_settings;

typedef struct {
    const pl_json *json;
    int lapis_each;
} m3_seal_settings;

typedef struct {
    const pl_json *json;
    int extra_moves_per_failure, failures_that_count, boon_after_failures;
} m3_persistence;

typedef struct {
    const pl_json *json;
    int stones_per_gold, specials_per_lapis, gold_for_winning, lapis_for_winning;
    double gold_per_spare_move;
} m3_earnings;

typedef struct {
    const pl_json *json;
    double badge_chance_percent, curse_multiplier, each_return, most, reward_percent_each_return;
} m3_returning;

typedef struct {
    const pl_json *json;
    int button, how_to_play;
    m3_amulet_list previews;
    struct {
        const char *button, *how_to_play;
        pl_texts previews;
    } written;
} m3_on_show;

typedef struct {
    const pl_json *json;
    const char *water_edge, *water_middle, *ripples, *reeds;
} m3_channel;

typedef struct {
    const pl_json *json;
    double steady_buffer_ms;
} m3_sound_settings;

typedef struct {
    const pl_json *json;
    int stops_open_at_start;
    double river_event_percent, trial_offer_percent, stall_price_rise_percent;
    m3_staging staging;
    m3_star_settings stars;
    m3_difficulty difficulty[M3_DIFFICULTIES]; // the easiest first
    m3_badge_settings badges;
    m3_omen_settings omens;
    m3_seal_settings seals;
    m3_persistence persistence;
    m3_earnings earnings;
    m3_returning returning;
    m3_on_show amulets_on_show;
    m3_channel river_channel;
    m3_sound_settings sound;
    PL_LIST_OF(m3_written_difficulty) written_difficulty;
} m3_settings;

typedef struct {
    const pl_json *json;
    int look[M3_LOOK_KINDS]; // the first if none is written; -1 if the game has none of that kind
} m3_starting_looks;

// Without edition.jsonc, `json` is NULL and the texts are "".
typedef struct {
    const pl_json *json;
    const char *name, *file, *save_key, *try_key, *device_prefix, *export_prefix, *save_file_name;
    m3_starting_looks starting_looks;
    pl_texts stops_before_ids;
} m3_edition;

typedef struct {
    const pl_json *json;
    const char *word; // a style or a colour, written in place of the object
    int style;        // an m3_floor_style
    const char *bare, *gilded;
    bool is_gold; // the kit's own stone and gold, or the game's floor sets
} m3_floor_look;

typedef struct {
    const pl_json *json;
    const char *word;
    int style; // an m3_map_style
    const char *colour;
    bool is_dark;
} m3_map_look;

typedef struct {
    const pl_json *json;
    pl_settings common;
    m3_floor_look floor;
    m3_map_look map;
    pl_icons pictures;
} m3_game_file;

typedef struct {
    double left, top, width, height;
} m3_box;

// A picture of the game's own.
typedef struct {
    const char *folder; // "amulets", "icons/map", "floors/marble", "" (favicon)
    const char *name;
    const char *path; // its asset name
    pl_bytes bytes;
    double view_box[4]; // x, y, width, height; zeros if unknown
    bool used;          // false if nothing can show it
} m3_media;

typedef struct {
    PL_LIST_OF(m3_stop) stops;
    PL_LIST_OF(m3_shape) shapes;
    PL_LIST_OF(m3_amulet_type) amulets;
    PL_LIST_OF(m3_trial) trials;
    PL_LIST_OF(m3_boon) boons;
    PL_LIST_OF(m3_badge) badges;
    PL_LIST_OF(m3_cover) covers;
    PL_LIST_OF(m3_curse) curses;
    PL_LIST_OF(m3_omen) omens;
    PL_LIST_OF(m3_relic) relics;
    PL_LIST_OF(m3_event) events;
    PL_LIST_OF(m3_chamber) chambers;
    PL_LIST_OF(m3_stall_item) stall;
    PL_LIST_OF(m3_upgrade) treasury;
    m3_looks looks[M3_LOOK_KINDS];
    pl_ints random_boons; // the pool for M3_RANDOM_BOON; empty only in a game without boons
    m3_settings settings;
    m3_edition edition;
    m3_game_file game;
    const char *title; // text `title.name`, else game.jsonc's, the edition's, the folder's
    m3_box map_sheet;  // icons/map/background, or 360 by 560: where positions can be written
    m3_box map_extent; // the same, grown to hold the stops that it laid out
    PL_LIST_OF(m3_media) media; // a page needs those that are `used`
    pl_index media_index;
    pl_story story;  // its achievements end with one for each relic
    int first_relic; // among them
    const pl_things *things;
    pl_index amulet_places; // by id; one without a file is no thing
    const pl_catalogue *catalogue;
} m3_content;

// For the kit's table.
extern const pl_file_kind m3_file_kinds[];
bool m3_recognises(const pl_files *files);
extern const pl_limit m3_limits[];
const m3_content *m3_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info);

bool m3_stop_has_goal(const m3_stop *stop, m3_goal_type type);
int m3_count_plan_covers(const m3_plan *plan, int cover);

const m3_media *m3_media_find(const m3_content *content, const char *folder, const char *name);
const char *m3_media_path(const m3_content *content, const char *folder, const char *name);
// By name, in any letter case; -1 if there is none.
int m3_find_difficulty(const m3_content *content, const char *name);

int m3_find_amulet(const m3_content *content, const char *id); // -1 if there is none
bool m3_content_has(const m3_content *content, m3_part part);
bool m3_has_looks(const m3_content *content);       // to choose between
bool m3_has_other_goals(const m3_content *content); // some stop is not won by gilding alone

static inline const pl_theme *m3_theme(const m3_content *content) {
    return &content->game.common.theme;
}
