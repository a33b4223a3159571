// The files of which a game has one at most: settings.jsonc, edition.jsonc and game.jsonc.
#include "kits/match3/content/schema.h"

#include <string.h>

static const char *const after_the_journey[] = {"after the journey", NULL};
static const pl_field arrival_word = {
    .type = PL_ENUM, .offset = offsetof(m3_staging, written_word), .names = after_the_journey};

// The word leaves the number at zero, which is M3_AFTER_THE_JOURNEY.
#define ARRIVAL(name, part, usual, what)                                                           \
    {                                                                                              \
        name, PL_EITHER,                                                                           \
            .choices =                                                                             \
                (const pl_field *const[]){                                                         \
                    &(const pl_field){.type = PL_INT,                                              \
                                      .offset = offsetof(m3_staging, arrives[part]),               \
                                      PL_RANGE(1, 99)},                                            \
                    &arrival_word, NULL},                                                          \
            .default_json = #usual,                                                                \
            .help = "The stop that brings " what ", or \"after the journey\"."                     \
    }

#define PL_OWNER m3_staging
static const pl_table staging_table = PL_TABLE(
    m3_staging, "staging", "On a first journey, the parts of the game arrive one at a time.",
    PL_ENUM_ROW("learning_pace", learning_pace, PL_NAMES("one at a time", "everything now"),
                "one at a time", "The pace that a new player starts with."),
    ARRIVAL("seals", M3_PART_SEALS, 2, "seals"), ARRIVAL("badges", M3_PART_BADGES, 3, "badges"),
    ARRIVAL("trials", M3_PART_TRIALS, 4, "trials"), ARRIVAL("stall", M3_PART_STALL, 5, "the stall"),
    ARRIVAL("events", M3_PART_EVENTS, 6, "events"),
    ARRIVAL("curses", M3_PART_CURSES, 8, "cursed badges"),
    ARRIVAL("chambers", M3_PART_CHAMBERS, 9, "chambers"),
    ARRIVAL("omens", M3_PART_OMENS, "after the journey", "omens"),
    PL_NUMBER_ROW("extra_moves_before_badges_percent", extra_moves_before_badges_percent, 0, 200,
                  50, "More moves at each stop, to make up for badges that have not arrived."));
#undef PL_OWNER

#define PL_OWNER m3_star_settings
static const pl_table stars_table =
    PL_TABLE(m3_star_settings, "stars", "A win earns one star, or more for moves left over.",
             PL_NUMBER_ROW("three_stars_moves_left_percent", three_stars_moves_left_percent, 0, 100,
                           30, "The share of the budget left for three."),
             PL_NUMBER_ROW("two_stars_moves_left_percent", two_stars_moves_left_percent, 0, 100, 15,
                           "The share of the budget left for two."));
#undef PL_OWNER

#define PL_OWNER m3_difficulty
// These defaults go by a difficulty's place, so settings.c fills them in.
static const pl_table difficulty_table = PL_TABLE(
    m3_difficulty, "difficulty", "One of the four difficulties.",
    PL_ANY_ROW("moves_percent", PL_NUMBER, moves_percent,
               "Scales every stop's moves. Left out: 140, 100, 85, 72.", PL_RANGE(30, 300)),
    PL_ANY_ROW("badge_chance_percent", PL_NUMBER, badge_chance_percent,
               "The chance that a new amulet has a badge. Left out: 4, 2.2, 1.5, 0.8.",
               PL_RANGE(0, 20)),
    PL_ANY_ROW("hint_after_seconds", PL_NUMBER, hint_after_seconds,
               "The wait before a hint; 0 for never. Left out: 6, 9, 15, 0.", PL_RANGE(0, 120)));
#undef PL_OWNER

static const pl_field difficulty_item = {.type = PL_OBJECT, .table = &difficulty_table};

#define PL_OWNER m3_badge_settings
static const pl_table badges_table =
    PL_TABLE(m3_badge_settings, "badge settings", "A limit on badges.",
             PL_INT_ROW("most_good_badges_at_once", most_good_badges_at_once, 0, 10, 2,
                        "No badge falls while the board has this many good ones."));
#undef PL_OWNER

#define PL_OWNER m3_omen_settings
static const pl_table omens_table =
    PL_TABLE(m3_omen_settings, "omen settings", "What omens pay.",
             PL_NUMBER_ROW("reward_percent_each", reward_percent_each, 0, 500, 30,
                           "What each omen adds to a win's gold and lapis."));
#undef PL_OWNER

#define PL_OWNER m3_seal_settings
static const pl_table seals_table =
    PL_TABLE(m3_seal_settings, "seal settings", "What seals pay.",
             PL_INT_ROW("lapis_each", lapis_each, 0, 1000, 6, "Paid as it is stamped."));
#undef PL_OWNER

#define PL_OWNER m3_persistence
static const pl_table persistence_table =
    PL_TABLE(m3_persistence, "persistence", "Help for a player who keeps losing a stop.",
             PL_INT_ROW("extra_moves_per_failure", extra_moves_per_failure, 0, 10, 2,
                        "Moves for each loss."),
             PL_INT_ROW("failures_that_count", failures_that_count, 0, 10, 3,
                        "The most losses that give moves."),
             PL_INT_ROW("boon_after_failures", boon_after_failures, 0, 20, 2,
                        "The loss that gives a random boon; 0 for none."));
#undef PL_OWNER

#define PL_OWNER m3_earnings
static const pl_table earnings_table = PL_TABLE(
    m3_earnings, "earnings", "Gold and lapis from play.",
    PL_INT_ROW("stones_per_gold", stones_per_gold, 1, 50, 2, "Layers of stone for one gold."),
    PL_INT_ROW("specials_per_lapis", specials_per_lapis, 1, 50, 2, "Specials made for one lapis."),
    PL_INT_ROW("gold_for_winning", gold_for_winning, 0, 10000, 25, "Paid for each stop won."),
    PL_NUMBER_ROW("gold_per_spare_move", gold_per_spare_move, 0, 1000, 2,
                  "Paid for each move left."),
    PL_INT_ROW("lapis_for_winning", lapis_for_winning, 0, 1000, 1, "Paid for each stop won."));
#undef PL_OWNER

#define PL_OWNER m3_returning
static const pl_table returning_table = PL_TABLE(
    m3_returning, "returning", "A chamber that has been won before.",
    PL_NUMBER_ROW("badge_chance_percent", badge_chance_percent, 0, 20, 5,
                  "The chance that a new amulet has a badge."),
    PL_NUMBER_ROW("curse_multiplier", curse_multiplier, 1, 50, 3,
                  "A factor on the weight of cursed badges, at the first return to a tomb."),
    PL_NUMBER_ROW("each_return", each_return, 0, 50, 2, "What each further return adds to it."),
    PL_NUMBER_ROW("most", most, 1, 100, 12, "Where it stops growing."),
    PL_NUMBER_ROW("reward_percent_each_return", reward_percent_each_return, 0, 500, 50,
                  "What each further return adds to a tomb's reward."));
#undef PL_OWNER

#define PL_OWNER m3_on_show
static const pl_table on_show_table =
    PL_TABLE(m3_on_show, "amulets on show", "Sample amulets. Left out, the first.",
             PL_TEXT_ROW("button", written.button, "On the Amulets button.", M3_AMULET_HINTS),
             PL_TEXT_ROW("how_to_play", written.how_to_play, "In the help.", M3_AMULET_HINTS),
             PL_LIST_ROW("previews", written.previews, &m3_amulet_item,
                         "Four, in the previews of looks.", PL_RANGE(4, 4)));
#undef PL_OWNER

#define PL_OWNER m3_channel
static const pl_table channel_table =
    PL_TABLE(m3_channel, "river channel", "The water between the two ruins of a wide omega board.",
             PL_COLOUR_ROW("water_edge", water_edge, "#1d4f73", "By the banks."),
             PL_COLOUR_ROW("water_middle", water_middle, "#2f78a6", "In midstream."),
             PL_COLOUR_ROW("ripples", ripples, "rgba(220,240,255,.35)", "The lines on it."),
             PL_COLOUR_ROW("reeds", reeds, "none", "The plants on the banks, or \"none\"."));
#undef PL_OWNER

#define PL_OWNER m3_sound_settings
static const pl_table sound_table =
    PL_TABLE(m3_sound_settings, "sound settings", "For devices on which sound crackles.",
             PL_NUMBER_ROW("steady_buffer_ms", steady_buffer_ms, 20, 500, 80,
                           "The buffer of the steadier-sound option, in milliseconds."));
#undef PL_OWNER

#define PL_OWNER m3_settings
const pl_table m3_settings_table = PL_TABLE(
    m3_settings, "settings", "The numbers of the whole game. Each is optional.",
    PL_INT_ROW("stops_open_at_start", stops_open_at_start, 1, 99, 1,
               "Stops that need no win to open."),
    PL_NUMBER_ROW("river_event_percent", river_event_percent, 0, 100, 30,
                  "The chance of an event on the way to the next stop."),
    PL_NUMBER_ROW("trial_offer_percent", trial_offer_percent, 0, 100, 35,
                  "The chance that a stop offers a trial."),
    PL_NUMBER_ROW("stall_price_rise_percent", stall_price_rise_percent, 0, 200, 30,
                  "How much dearer an item gets with each purchase on one board."),
    PL_OBJECT_ROW("staging", staging, staging_table, "When each part arrives."),
    PL_OBJECT_ROW("stars", stars, stars_table, "What earns stars.", .is_obscure = true),
    PL_ANY_ROW(
        "difficulty", PL_MAP, written_difficulty,
        "Some of Relaxed, Normal, Hard and Hardest; or four names of your own, easiest first.",
        .item = &difficulty_item, .is_obscure = true),
    PL_OBJECT_ROW("badges", badges, badges_table, "How many may be on the board.",
                  .is_obscure = true),
    PL_OBJECT_ROW("omens", omens, omens_table, "What they pay.", .is_obscure = true),
    PL_OBJECT_ROW("seals", seals, seals_table, "What they pay.", .is_obscure = true),
    PL_OBJECT_ROW("persistence", persistence, persistence_table, "Help after losses.",
                  .is_obscure = true),
    PL_OBJECT_ROW("earnings", earnings, earnings_table, "What play pays.", .is_obscure = true),
    PL_OBJECT_ROW("returning", returning, returning_table, "Going back into chambers.",
                  .is_obscure = true),
    PL_OBJECT_ROW("amulets_on_show", amulets_on_show, on_show_table, "Which stand as samples.",
                  .is_obscure = true),
    PL_OBJECT_ROW("river_channel", river_channel, channel_table, "Its colours.",
                  .is_obscure = true),
    PL_OBJECT_ROW("sound", sound, sound_table, "Its buffer.", .is_obscure = true));
#undef PL_OWNER

static void check_file_name(pl_loader *loader, const pl_json *value, void *stored) {
    const char *name = *(const char **)stored;
    if (*name && *name != '-' && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")])
        return;
    pl_error(loader->problems, "bad-name", pl_at(value),
             "\"file\" takes lower-case letters, digits and hyphens, and no hyphen first");
    pl_fix(loader->problems, "write something like \"my-journey\", without \".html\"");
}

static void check_word(pl_loader *loader, const pl_json *value, void *stored) {
    const char *word = *(const char **)stored;
    if (*word && !strpbrk(word, " \t\r\n\f\v")) return;
    pl_error(loader->problems, "bad-name", pl_at(value), "\"%s\" must be one word, without spaces",
             value->key);
    pl_fix(loader->problems, "write something like \"my-journey\"");
}

#define STARTING(name, kind, what)                                                                 \
    {                                                                                              \
        name, PL_REF, offsetof(m3_starting_looks, look[kind]),                                     \
            .target = (what), .help = "The id of one. Left out, the first."                        \
    }

#define PL_OWNER m3_starting_looks
static const pl_table starting_looks_table =
    PL_TABLE(m3_starting_looks, "starting looks", "The looks that every player begins with.",
             STARTING("amulet_set", M3_AMULET_SETS, "amulet set"),
             STARTING("floor_set", M3_FLOOR_SETS, "floor set"),
             STARTING("frame", M3_FRAMES, "frame"), STARTING("sparkle", M3_SPARKLES, "sparkle"));
#undef PL_OWNER

static const pl_field former_stop = {.type = PL_TEXT, .check = m3_check_id};

#define PL_OWNER m3_edition
const pl_table m3_edition_table = PL_TABLE(
    m3_edition, "edition", "Names for the game's saves. Without it, they follow from game.jsonc.",
    M3_PROSE_ROW("name", name, "Names the game where it has no title.",
                 .example = "\"My journey\""),
    PL_TEXT_ROW("file", file, "The built game's file name, without its ending.",
                .check = check_file_name, .example = "\"my-journey\""),
    PL_TEXT_ROW("save_key", save_key, "Names the player's save.", .check = check_word,
                .example = "\"my-journey-save\""),
    PL_TEXT_ROW("try_key", try_key, "Names the save of play --at. It must differ.",
                .check = check_word, .example = "\"my-journey-try\""),
    PL_TEXT_ROW("device_prefix", device_prefix, "Begins the names of a device's settings.",
                .check = check_word, .example = "\"my-journey-\""),
    PL_TEXT_ROW("export_prefix", export_prefix, "Begins a save code.", .check = check_word,
                .example = "\"MYJOURNEY1:\""),
    PL_TEXT_ROW("save_file_name", save_file_name, "Begins an exported save's file name.",
                .check = check_word, .example = "\"my-journey-save\""),
    PL_OBJECT_ROW("starting_looks", starting_looks, starting_looks_table, "One of each kind."),
    PL_LIST_ROW("stops_before_ids", stops_before_ids, &former_stop,
                "The order of stops in saves that recorded none.", .min = PL_INCLUSIVE(1)));
#undef PL_OWNER

#define PL_OWNER m3_floor_look
static const pl_table floor_table = PL_TABLE(
    m3_floor_look, "floor look", "The two states of the floor.",
    PL_ANY_ROW("style", PL_ENUM, style, "Its pattern and colours.", .names = m3_floor_style_names,
               .any_case = true),
    PL_ANY_ROW("bare", PL_COLOUR, bare, "A square that is still to do. Thick ones are darker."),
    PL_ANY_ROW("gilded", PL_COLOUR, gilded, "A square that is done.", .alias = "done"));
#undef PL_OWNER

#define PL_OWNER m3_map_look
static const pl_table map_table =
    PL_TABLE(m3_map_look, "map look", "What the stops stand on.",
             PL_ANY_ROW("style", PL_ENUM, style, "What is drawn on it.",
                        .names = m3_map_style_names, .any_case = true),
             PL_ANY_ROW("colour", PL_COLOUR, colour, "Its ground.", .alias = "color"));
#undef PL_OWNER

// Either takes one word in place of its object.
#define WORD_OR_OBJECT(owner, its_table, its_names)                                                \
    .choices = (const pl_field *const[]) {                                                         \
        PL_ITEM(PL_TEXT, .offset = offsetof(owner, word), .suggestions = (its_names)),             \
            PL_OBJECT_OF(its_table), NULL                                                          \
    }

#define PL_OWNER m3_game_file
const pl_table m3_game_table = PL_TABLE(
    m3_game_file, "game", "What the game is called, and how it reads and looks.",
    PL_GAME_FIELDS(m3_game_file),
    PL_ANY_ROW(
        "floor", PL_EITHER, floor,
        "A style, the colour of a square that is done, or both. Left out, it suits the theme.",
        WORD_OR_OBJECT(m3_floor_look, floor_table, m3_floor_style_names), .example = "\"panels\""),
    PL_ANY_ROW("map", PL_EITHER, map, "A style, a colour, or both. Left out, it suits the theme.",
               WORD_OR_OBJECT(m3_map_look, map_table, m3_map_style_names), .example = "\"space\""),
    PL_ICONS_ROW(pictures, m3_icon_noun_names, "{\"gold\": \"battery\"}"));
#undef PL_OWNER
