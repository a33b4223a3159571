// The files that change play: amulets, trials, boons, badges, covers, hardships, relics and shops.
#include "kits/match3/content/tables.h"

#include <string.h>

#define AMOUNT(type) M3_ROW(type, amount, PL_INT), M3_RANGE(1, 99)
#define ICON(type) "icon", PL_TEXT, offsetof(type, picture)
#define CURRENCY(type)                                                                             \
    M3_ROW(type, currency, PL_ENUM), .names = m3_currency_names, M3_NEEDED("\"gold\""),            \
                                     .help = "What it is paid for in."
#define HARDSHIP(type)                                                                             \
    M3_ROW(type, effect, PL_ENUM), .names = m3_hardship_names, M3_NEEDED("\"fewer_moves\""),       \
                                   .help = "The hardship."
#define HARDSHIP_COVER(type)                                                                       \
    M3_ROW(type, cover, PL_REF),                                                                   \
        .target = "cover",                                                                         \
        .help = "For buried_amulets and covered_edges. Left out, the first cover."

const pl_table m3_amulet_table = PL_TABLE(
    m3_amulet_type, "amulet",
    "A piece. It is the picture images/amulets/ID, and needs no file. In a game without that "
    "folder, the name of a built-in picture is an amulet too.",
    {M3_ID(m3_amulet_type, "amulet")},
    {M3_TEXT(m3_amulet_type, name, "Acorn"), .help = "One of them."},
    {M3_TEXT(m3_amulet_type, plural, "acorns"), .help = "Several, as goals name them."},
    {M3_WORDS(m3_amulet_type, meaning), .help = "Its entry in the help."},
    {M3_ROW(m3_amulet_type, picture, PL_TEXT), .example = "\"chestnut\"",
     .editor = PL_EDITOR_PICTURE, .folder = "images/amulets/",
     .help = "A built-in picture, used if images/amulets/ has none for it."});

const pl_table m3_trial_table = PL_TABLE(
    m3_trial, "trial", "A task that may be offered as a stop starts. Failing it brings a curse.",
    {M3_ID(m3_trial, "trial")},
    {M3_ROW(m3_trial, goal, PL_ENUM), .names = m3_trial_goal_names, M3_NEEDED("\"make_specials\""),
     .help = "What is counted."},
    {M3_ROW(m3_trial, target, PL_INT), .min = PL_INCLUSIVE(1), M3_NEEDED("3"), .help = "How many."},
    {M3_TEXT(m3_trial, text, "Make {target} specials"),
     .help = "The task. It takes {target}, and {amulets} for clear_amulets."},
    {M3_WORDS(m3_trial, progress_label), .default_json = "\"Progress\"",
     .help = "Names its meter."},
    {M3_ROW(m3_trial, boon, PL_REF), .target = "boon", M3_NEEDED("\"hammer\""),
     .relation = PL_MAKES, .help = "The prize."},
    {M3_ROW(m3_trial, only_if_thick_stones, PL_INT), .min = PL_INCLUSIVE(1),
     .help = "It is offered only on a floor with this many thick stones."},
    {M3_ROW(m3_trial, within_moves, PL_INT), .min = PL_INCLUSIVE(1), .default_json = "10",
     .help = "The deadline of gild_half_quickly."});

const pl_table m3_boon_table = PL_TABLE(
    m3_boon, "boon", "A power that the player holds, and uses once at no cost in moves.",
    {M3_ID(m3_boon, "boon")},
    {"short", PL_TEXT, offsetof(m3_boon, short_name), .joins_lines = true, .check = m3_check_text,
     M3_NEEDED("\"Hammer\""), .help = "The label of its button: 10 characters at most."},
    {M3_TEXT(m3_boon, name, "The mason's hammer"), .help = "Its full name."},
    {M3_TEXT(m3_boon, description, "Shatters one amulet."), .help = "What it does. Takes {n}."},
    {M3_ROW(m3_boon, effect, PL_ENUM), .names = m3_boon_effect_names, M3_NEEDED("\"shatter_one\""),
     .help = "Its power."},
    {AMOUNT(m3_boon), .help = "The {n}. Left out: extra_moves 6, gild_stones 8, shatter_square 5, "
                              "make_ringed 3, shuffle 2."},
    {M3_WORDS(m3_boon, popup), .help = "Shown when it is used."},
    {M3_WORDS(m3_boon, popup_when_nothing), .help = "Shown instead if it changed nothing."},
    {M3_ROW(m3_boon, random_reward, PL_BOOL), .help = "A \"random\" boon may be this one."},
    {ICON(m3_boon), .example = "\"hammer\"", .editor = PL_EDITOR_PICTURE,
     .folder = "images/icons/boons/",
     .help = "A picture in images/icons/boons/, or a built-in one. Left out, its id."});

static void check_full_colour(pl_loader *loader, const pl_json *value, void *stored) {
    const char *colour = *(const char **)stored;
    if (colour[0] == '#' && strlen(colour) == 7) return;
    pl_error(loader->problems, "bad-colour", pl_at(value),
             "a badge's colour must be written as #rrggbb, and \"%s\" is not", colour);
    pl_fix(loader->problems, "write six hexadecimal digits, such as \"#ffd24a\"");
}

const pl_table m3_badge_table = PL_TABLE(
    m3_badge, "badge", "A mark on a falling amulet, which fires when that amulet is cleared.",
    {M3_ID(m3_badge, "badge")},
    {M3_TEXT(m3_badge, name, "Glint"), .help = "Its title in the help."},
    {M3_TEXT(m3_badge, looks, "A yellow spark"), .help = "How to know it."},
    {M3_TEXT(m3_badge, text, "Gilds {n} stones."), .help = "What it does. Takes {n}."},
    {M3_ROW(m3_badge, effect, PL_ENUM), .names = m3_badge_power_names, M3_NEEDED("\"gild_stones\""),
     .help = "Its power. The last four are for cursed badges."},
    {AMOUNT(m3_badge),
     .help = "The {n}. Left out: gild_stones 4, gild_wide 2, clear_around 1, extra_moves 3, "
             "give_lapis 3, lose_moves 2, ungild_stones 3, thicken_stones 3, cover_amulets 2."},
    {M3_TEXT(m3_badge, popup, "{n} gilded"), .help = "Shown as it fires; {n} is what took effect."},
    {M3_WORDS(m3_badge, popup_when_nothing), .help = "Shown instead when that is 0."},
    {M3_ROW(m3_badge, cursed, PL_BOOL), .help = "It does harm, and is ringed in red."},
    {M3_ROW(m3_badge, weight, PL_NUMBER), M3_RANGE(0, 1000), M3_NEEDED("10"),
     .help = "How often it falls, against the other badges."},
    {M3_ROW(m3_badge, colour, PL_COLOUR), .check = check_full_colour, M3_NEEDED("\"#ffd24a\""),
     .help = "Its glow, as #rrggbb."},
    {M3_ROW(m3_badge, picture, PL_TEXT), .example = "\"sparkles\"", .editor = PL_EDITOR_PICTURE,
     .folder = "images/badges/", .help = "A built-in picture, in place of images/badges/ID."});

const pl_table m3_cover_table = PL_TABLE(
    m3_cover, "cover", "What lies on an amulet, so that it cannot be swapped until it is freed.",
    {M3_ID(m3_cover, "cover")}, {M3_TEXT(m3_cover, name, "Web"), .help = "Its title in the help."},
    {M3_TEXT(m3_cover, text, "Match beside it to clear it."), .help = "How it works."},
    {M3_TEXT(m3_cover, popup, "Stuck fast"), .help = "Shown on a try to swap it."},
    {M3_WORDS(m3_cover, chamber_note),
     .help = "Its line on a chamber's card. Left out, the popup."},
    {M3_ROW(m3_cover, letters, PL_LIST), .item = &m3_text_item, M3_RANGE(2, 2),
     M3_NEEDED("[\"w\", \"W\"]"),
     .help = "What floor plans write for it: on bare stone, on thick."},
    {M3_ROW(m3_cover, layers, PL_INT), M3_RANGE(1, M3_MAX_COVER_LAYERS), .default_json = "1",
     .help = "The hits that it takes, one a step at most."},
    {M3_ROW(m3_cover, broken_by, PL_ENUM), .names = PL_NAMES("beside", "on"),
     .default_json = "\"beside\"",
     .help = "Whether a match next to it hits it, or only one through it."},
    {M3_ROW(m3_cover, matches, PL_BOOL), .help = "The amulet under it counts in runs."},
    {M3_ROW(m3_cover, spreads, PL_BOOL), .help = "It grows after each move that does not hit it."},
    {M3_ROW(m3_cover, sound, PL_ENUM), .names = m3_cover_sound_names, .default_json = "\"sand\"",
     .help = "The sound of a hit."},
    {M3_COLOURS(m3_cover, burst, 2), .default_json = "[\"#e8c98a\", \"#b88a48\"]",
     .help = "The colours of its debris."},
    {"amulet_on_show", PL_TEXT, offsetof(m3_cover, written_amulet), M3_AMULET_HINTS,
     .help = "The amulet under it in the help. Left out, the first by name."},
    {M3_ROW(m3_cover, picture, PL_TEXT), .example = "\"spider-web\"", .editor = PL_EDITOR_PICTURE,
     .folder = "images/covers/", .help = "A built-in picture, in place of images/covers/ID."});

static const pl_field strength_item = {.type = PL_INT, M3_RANGE(0, 100)};

const pl_table m3_curse_table = PL_TABLE(
    m3_curse, "curse", "The price of a failed trial, paid at the next stop.",
    {M3_ID(m3_curse, "curse")}, {M3_TEXT(m3_curse, name, "Heavy feet"), .help = "Its title."},
    {M3_TEXT(m3_curse, text, "{n} fewer moves"), .help = "What it does; {n} is the strength."},
    {HARDSHIP(m3_curse)}, {HARDSHIP_COVER(m3_curse)},
    {"strength", PL_MAP, offsetof(m3_curse, written_strength), .item = &strength_item,
     M3_NEEDED("{\"Relaxed\": 0, \"Normal\": 2, \"Hard\": 3, \"Hardest\": 4}"),
     .help = "The {n} on each of the four difficulties, by name. At 0 it is never drawn there."},
    {M3_WORDS(m3_curse, text_at_full_strength), .help = "Replaces the text at a strength of 100."});

const pl_table m3_omen_table = PL_TABLE(
    m3_omen, "omen", "A hardship that a player may choose at a stop already won, for more pay.",
    {M3_ID(m3_omen, "omen")}, {M3_TEXT(m3_omen, name, "A short day"), .help = "Its title."},
    {M3_TEXT(m3_omen, text, "{n} fewer moves"), .help = "What it does; {n} is the amount."},
    {HARDSHIP(m3_omen)}, {HARDSHIP_COVER(m3_omen)},
    {M3_ROW(m3_omen, amount, PL_INT), M3_RANGE(0, 100), .example = "3",
     .help = "The {n}. Every hardship but no_boons needs 1 or more."});

const pl_table m3_relic_table = PL_TABLE(
    m3_relic, "relic", "An achievement, found once and kept in the museum.",
    {M3_ID(m3_relic, "relic"), .folder = "images/relics/"},
    {M3_TEXT(m3_relic, name, "Brass key"), .help = "Its title."},
    {M3_TEXT(m3_relic, description, "It fits no door that you know."), .help = "Its story."},
    {M3_GROUP(m3_relic, found_when, m3_condition_table), M3_NEEDED("{\"stops_won\": 3}"),
     .relation = PL_NEEDS, .help = "What finds it."},
    {M3_GROUP(m3_relic, reward, m3_reward_table), .relation = PL_MAKES,
     .help = "Paid once. Its boon cannot be random."},
    {ICON(m3_relic), .example = "\"old-key\"", .editor = PL_EDITOR_PICTURE,
     .folder = "images/icons/relics/",
     .help = "A picture in images/icons/relics/, or a built-in one. images/relics/ID outranks it; "
             "with neither, it is a gold disc."});

static const pl_table gift_table = PL_TABLE(
    m3_gift, "gift", "What a stall item gives: exactly one of these.",
    {M3_ROW(m3_gift, moves, PL_INT), M3_RANGE(1, 20), .help = "Moves, at once."},
    {M3_ROW(m3_gift, reshuffle, PL_BOOL), .true_only = true, .help = "A shuffle, at once."},
    {M3_ROW(m3_gift, second_wind, PL_INT), M3_RANGE(1, 5),
     .help = "Charges that each give 3 moves when a stop's moves run out."},
    {"boon", PL_LIST, offsetof(m3_gift, written_boons),
     .item = &(const pl_field){.type = PL_TEXT, M3_BOON_HINTS}, .one_or_many = true,
     .min = PL_INCLUSIVE(1), .help = "A boon's id or \"random\", or a list to draw one from."});

const pl_table m3_stall_table = PL_TABLE(
    m3_stall_item, "stall item", "Help for sale, which costs more each time on the same board.",
    {M3_ID(m3_stall_item, "stall item")},
    {M3_TEXT(m3_stall_item, name, "A short rest"), .help = "Its title."},
    {M3_TEXT(m3_stall_item, description, "Three more moves."), .help = "What it gives, in words."},
    {CURRENCY(m3_stall_item)},
    {M3_ROW(m3_stall_item, price, PL_INT), .min = PL_INCLUSIVE(1), M3_NEEDED("45"),
     .help = "The first price."},
    {M3_GROUP(m3_stall_item, gives, gift_table), M3_NEEDED("{\"moves\": 3}"), .relation = PL_MAKES,
     .help = "What is bought."},
    {ICON(m3_stall_item), .editor = PL_EDITOR_PICTURE, .folder = "images/icons/stall/",
     .help = "A picture in images/icons/stall/, or a built-in one. Left out, a lone boon's."});

static const pl_field price_item = {.type = PL_INT, .min = PL_INCLUSIVE(1)};

const pl_table m3_treasury_table = PL_TABLE(
    m3_upgrade, "upgrade", "Bought a level at a time, and kept for the journey.",
    {M3_ID(m3_upgrade, "upgrade")}, {M3_TEXT(m3_upgrade, name, "Good boots"), .help = "Its title."},
    {M3_TEXT(m3_upgrade, description, "One more move at every stop."),
     .help = "What it does, in words."},
    {CURRENCY(m3_upgrade)},
    {M3_ROW(m3_upgrade, prices, PL_LIST), .item = &price_item, M3_RANGE(1, 10),
     M3_NEEDED("[200, 450, 900]"), .help = "One for each level."},
    {M3_ROW(m3_upgrade, effect, PL_ENUM), .names = m3_upgrade_effect_names,
     M3_NEEDED("\"extra_moves\""), .help = "What it raises. Upgrades of one effect add up."},
    {M3_ROW(m3_upgrade, amount_per_level, PL_NUMBER), .min = PL_INCLUSIVE(0), M3_NEEDED("1"),
     .help = "What each level adds; for the two chances, in percentage points."});
