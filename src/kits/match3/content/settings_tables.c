// The files of which a game has one at most: settings.jsonc, edition.jsonc and game.jsonc.
#include "kits/match3/content/tables.h"

#include <string.h>

#define WHOLE(type, member, low, high, usual)                                                      \
    M3_ROW(type, member, PL_INT), M3_RANGE(low, high), .default_json = #usual
#define NUMBER(type, member, low, high, usual)                                                     \
    M3_ROW(type, member, PL_NUMBER), M3_RANGE(low, high), .default_json = #usual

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
                                      M3_RANGE(1, 99)},                                            \
                    &arrival_word, NULL},                                                          \
            .default_json = #usual,                                                                \
            .help = "The stop that brings " what ", or \"after the journey\"."                     \
    }

static const pl_table staging_table = PL_TABLE(
    m3_staging, "staging", "On a first journey, the parts of the game arrive one at a time.",
    {M3_ROW(m3_staging, learning_pace, PL_ENUM),
     .names = PL_NAMES("one at a time", "everything now"), .default_json = "\"one at a time\"",
     .help = "The pace that a new player starts with."},
    ARRIVAL("seals", M3_PART_SEALS, 2, "seals"), ARRIVAL("badges", M3_PART_BADGES, 3, "badges"),
    ARRIVAL("trials", M3_PART_TRIALS, 4, "trials"), ARRIVAL("stall", M3_PART_STALL, 5, "the stall"),
    ARRIVAL("events", M3_PART_EVENTS, 6, "events"),
    ARRIVAL("curses", M3_PART_CURSES, 8, "cursed badges"),
    ARRIVAL("chambers", M3_PART_CHAMBERS, 9, "chambers"),
    ARRIVAL("omens", M3_PART_OMENS, "after the journey", "omens"),
    {NUMBER(m3_staging, extra_moves_before_badges_percent, 0, 200, 50),
     .help = "More moves at each stop, to make up for badges that have not arrived."});

static const pl_table stars_table =
    PL_TABLE(m3_star_settings, "stars", "A win earns one star, or more for moves left over.",
             {NUMBER(m3_star_settings, three_stars_moves_left_percent, 0, 100, 30),
              .help = "The share of the budget left for three."},
             {NUMBER(m3_star_settings, two_stars_moves_left_percent, 0, 100, 15),
              .help = "The share of the budget left for two."});

// These defaults go by a difficulty's place, so settings.c fills them in.
static const pl_table difficulty_table =
    PL_TABLE(m3_difficulty, "difficulty", "One of the four difficulties.",
             {M3_ROW(m3_difficulty, moves_percent, PL_NUMBER), M3_RANGE(30, 300),
              .help = "Scales every stop's moves. Left out: 140, 100, 85, 72."},
             {M3_ROW(m3_difficulty, badge_chance_percent, PL_NUMBER), M3_RANGE(0, 20),
              .help = "The chance that a new amulet has a badge. Left out: 4, 2.2, 1.5, 0.8."},
             {M3_ROW(m3_difficulty, hint_after_seconds, PL_NUMBER), M3_RANGE(0, 120),
              .help = "The wait before a hint; 0 for never. Left out: 6, 9, 15, 0."});
static const pl_field difficulty_item = {.type = PL_OBJECT, .table = &difficulty_table};

static const pl_table badges_table =
    PL_TABLE(m3_badge_settings, "badge settings", "A limit on badges.",
             {WHOLE(m3_badge_settings, most_good_badges_at_once, 0, 10, 2),
              .help = "No badge falls while the board has this many good ones."});

static const pl_table omens_table =
    PL_TABLE(m3_omen_settings, "omen settings", "What omens pay.",
             {NUMBER(m3_omen_settings, reward_percent_each, 0, 500, 30),
              .help = "What each omen adds to a win's gold and lapis."});

static const pl_table seals_table =
    PL_TABLE(m3_seal_settings, "seal settings", "What seals pay.",
             {WHOLE(m3_seal_settings, lapis_each, 0, 1000, 6), .help = "Paid as it is stamped."});

static const pl_table persistence_table = PL_TABLE(
    m3_persistence, "persistence", "Help for a player who keeps losing a stop.",
    {WHOLE(m3_persistence, extra_moves_per_failure, 0, 10, 2), .help = "Moves for each loss."},
    {WHOLE(m3_persistence, failures_that_count, 0, 10, 3),
     .help = "The most losses that give moves."},
    {WHOLE(m3_persistence, boon_after_failures, 0, 20, 2),
     .help = "The loss that gives a random boon; 0 for none."});

static const pl_table earnings_table = PL_TABLE(
    m3_earnings, "earnings", "Gold and lapis from play.",
    {WHOLE(m3_earnings, stones_per_gold, 1, 50, 2), .help = "Layers of stone for one gold."},
    {WHOLE(m3_earnings, specials_per_lapis, 1, 50, 2), .help = "Specials made for one lapis."},
    {WHOLE(m3_earnings, gold_for_winning, 0, 10000, 25), .help = "Paid for each stop won."},
    {NUMBER(m3_earnings, gold_per_spare_move, 0, 1000, 2), .help = "Paid for each move left."},
    {WHOLE(m3_earnings, lapis_for_winning, 0, 1000, 1), .help = "Paid for each stop won."});

static const pl_table returning_table = PL_TABLE(
    m3_returning, "returning", "A chamber that has been won before.",
    {NUMBER(m3_returning, badge_chance_percent, 0, 20, 5),
     .help = "The chance that a new amulet has a badge."},
    {NUMBER(m3_returning, curse_multiplier, 1, 50, 3),
     .help = "A factor on the weight of cursed badges, at the first return to a tomb."},
    {NUMBER(m3_returning, each_return, 0, 50, 2), .help = "What each further return adds to it."},
    {NUMBER(m3_returning, most, 1, 100, 12), .help = "Where it stops growing."},
    {NUMBER(m3_returning, reward_percent_each_return, 0, 500, 50),
     .help = "What each further return adds to a tomb's reward."});

static const pl_table on_show_table =
    PL_TABLE(m3_on_show, "amulets on show", "Sample amulets. Left out, the first by name.",
             {"button", PL_TEXT, offsetof(m3_on_show, written.button), M3_AMULET_HINTS,
              .help = "On the Amulets button."},
             {"how_to_play", PL_TEXT, offsetof(m3_on_show, written.how_to_play), M3_AMULET_HINTS,
              .help = "In the help."},
             {"previews", PL_LIST, offsetof(m3_on_show, written.previews), .item = &m3_amulet_item,
              M3_RANGE(4, 4), .help = "Four, in the previews of looks."});

#define WATER(member, usual) M3_ROW(m3_channel, member, PL_COLOUR), .default_json = M3_QUOTED(usual)

static const pl_table channel_table =
    PL_TABLE(m3_channel, "river channel", "The water between the two ruins of a wide omega board.",
             {WATER(water_edge, "#1d4f73"), .help = "By the banks."},
             {WATER(water_middle, "#2f78a6"), .help = "In midstream."},
             {WATER(ripples, "rgba(220,240,255,.35)"), .help = "The lines on it."},
             {WATER(reeds, "none"), .help = "The plants on the banks, or \"none\"."});

static const pl_table sound_table =
    PL_TABLE(m3_sound_settings, "sound settings", "For devices on which sound crackles.",
             {NUMBER(m3_sound_settings, steady_buffer_ms, 20, 500, 80),
              .help = "The buffer of the steadier-sound option, in milliseconds."});

const pl_table m3_settings_table = PL_TABLE(
    m3_settings, "settings", "The numbers of the whole game. Each is optional.",
    {WHOLE(m3_settings, stops_open_at_start, 1, 99, 1), .help = "Stops that need no win to open."},
    {NUMBER(m3_settings, river_event_percent, 0, 100, 30),
     .help = "The chance of an event on the way to the next stop."},
    {NUMBER(m3_settings, trial_offer_percent, 0, 100, 35),
     .help = "The chance that a stop offers a trial."},
    {NUMBER(m3_settings, stall_price_rise_percent, 0, 200, 30),
     .help = "How much dearer an item gets with each purchase on one board."},
    {M3_GROUP(m3_settings, staging, staging_table), .help = "When each part arrives."},
    {M3_GROUP(m3_settings, stars, stars_table), .help = "What earns stars."},
    {"difficulty", PL_MAP, offsetof(m3_settings, written_difficulty), .item = &difficulty_item,
     .help =
         "Some of Relaxed, Normal, Hard and Hardest; or four names of your own, easiest first."},
    {M3_GROUP(m3_settings, badges, badges_table), .help = "How many may be on the board."},
    {M3_GROUP(m3_settings, omens, omens_table), .help = "What they pay."},
    {M3_GROUP(m3_settings, seals, seals_table), .help = "What they pay."},
    {M3_GROUP(m3_settings, persistence, persistence_table), .help = "Help after losses."},
    {M3_GROUP(m3_settings, earnings, earnings_table), .help = "What play pays."},
    {M3_GROUP(m3_settings, returning, returning_table), .help = "Going back into chambers."},
    {M3_GROUP(m3_settings, amulets_on_show, on_show_table), .help = "Which stand as samples."},
    {M3_GROUP(m3_settings, river_channel, channel_table), .help = "Its colours."},
    {M3_GROUP(m3_settings, sound, sound_table), .help = "Its buffer."});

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

#define WORD(member, text)                                                                         \
    M3_ROW(m3_edition, member, PL_TEXT), .check = check_word, M3_NEEDED(M3_QUOTED(text))
#define STARTING(name, kind, what)                                                                 \
    {                                                                                              \
        name, PL_REF, offsetof(m3_starting_looks, look[kind]),                                     \
            .target = (what), .help = "The id of one. Left out, the first."                        \
    }

static const pl_table starting_looks_table =
    PL_TABLE(m3_starting_looks, "starting looks", "The looks that every player begins with.",
             STARTING("amulet_set", M3_AMULET_SETS, "amulet set"),
             STARTING("floor_set", M3_FLOOR_SETS, "floor set"),
             STARTING("frame", M3_FRAMES, "frame"), STARTING("sparkle", M3_SPARKLES, "sparkle"));

static const pl_field former_stop = {.type = PL_TEXT, .check = m3_check_id};

const pl_table m3_edition_table = PL_TABLE(
    m3_edition, "edition", "Names for the game's saves. Without it, they follow from game.jsonc.",
    {M3_TEXT(m3_edition, name, "My journey"), .help = "Names the game where it has no title."},
    {M3_ROW(m3_edition, file, PL_TEXT), .check = check_file_name, M3_NEEDED("\"my-journey\""),
     .help = "The built game's file name, without its ending."},
    {WORD(save_key, "my-journey-save"), .help = "Names the player's save."},
    {WORD(try_key, "my-journey-try"), .help = "Names the save of play --at. It must differ."},
    {WORD(device_prefix, "my-journey-"), .help = "Begins the names of a device's settings."},
    {WORD(export_prefix, "MYJOURNEY1:"), .help = "Begins a save code."},
    {WORD(save_file_name, "my-journey-save"), .help = "Begins an exported save's file name."},
    {M3_GROUP(m3_edition, starting_looks, starting_looks_table), .help = "One of each kind."},
    {M3_ROW(m3_edition, stops_before_ids, PL_LIST), .item = &former_stop, .min = PL_INCLUSIVE(1),
     .help = "The order of stops in saves that recorded none."});

const pl_table m3_game_table =
    PL_TABLE(m3_game_file, "game", "What the game is called.", PL_GAME_FIELDS(m3_game_file));
