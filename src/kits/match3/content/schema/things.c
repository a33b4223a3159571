// The files that change play: amulets, trials, boons, badges, covers, hardships, relics and shops.
#include "kits/match3/content/schema.h"

#define CURRENCY_ROW                                                                               \
    PL_ANY_ROW("currency", PL_ENUM, currency, "What it is paid for in.",                           \
               .names = m3_currency_names, M3_NEEDED("\"gold\""))
#define HARDSHIP_ROW                                                                               \
    PL_ANY_ROW("effect", PL_ENUM, effect, "The hardship.", .names = m3_hardship_names,             \
               M3_NEEDED("\"fewer_moves\""))
#define HARDSHIP_COVER_ROW                                                                         \
    PL_REF_ROW("cover", cover, "cover",                                                            \
               "For buried_amulets and covered_edges. Left out, the first cover.")

#define PL_OWNER m3_amulet_type
const pl_table m3_amulet_table = PL_TABLE(
    m3_amulet_type, "amulet",
    "A piece. It is the picture images/amulets/ID, and needs no file. In a game without that "
    "folder, the name of a built-in picture is an amulet too.",
    M3_ID_ROW("amulet"), M3_PROSE_ROW("name", name, "One of them.", M3_NEEDED("\"Acorn\"")),
    M3_PROSE_ROW("plural", plural, "Several, as goals name them.", M3_NEEDED("\"acorns\"")),
    M3_PROSE_ROW("meaning", meaning, "Its entry in the help.", .alias = "desc"),
    PL_TEXT_ROW("picture", picture, "A built-in picture, used if images/amulets/ has none for it.",
                .example = "\"chestnut\"", .editor = PL_EDITOR_PICTURE,
                .folder = "images/amulets/"));
#undef PL_OWNER

#define PL_OWNER m3_trial
const pl_table m3_trial_table = PL_TABLE(
    m3_trial, "trial", "A task that may be offered as a stop starts. Failing it brings a curse.",
    M3_ID_ROW("trial"), M3_PROSE_ROW("name", name, "A title above its task."), PL_PICTURE_ROW(),
    PL_ANY_ROW("goal", PL_ENUM, goal, "What is counted.", .names = m3_trial_goal_names,
               M3_NEEDED("\"make_specials\"")),
    PL_ANY_ROW("target", PL_INT, target, "How many.", .min = PL_INCLUSIVE(1), M3_NEEDED("3")),
    M3_PROSE_ROW("text", text, "The task. It takes {target}, and {amulets} for clear_amulets.",
                 M3_NEEDED("\"Make {target} specials\""), .alias = "desc"),
    M3_PROSE_ROW("progress_label", progress_label, "Names its meter.", .is_obscure = true),
    PL_REF_ROW("boon", boon, "boon", "The prize.", M3_NEEDED("\"hammer\""), .relation = PL_MAKES),
    PL_ANY_ROW("only_if_thick_stones", PL_INT, only_if_thick_stones,
               "It is offered only on a floor with this many thick stones.",
               .min = PL_INCLUSIVE(1)),
    PL_ANY_ROW("within_moves", PL_INT, within_moves, "The deadline of gild_half_quickly.",
               .min = PL_INCLUSIVE(1), .default_json = "10"));
#undef PL_OWNER

#define PL_OWNER m3_boon
const pl_table m3_boon_table = PL_TABLE(
    m3_boon, "boon", "A power that the player holds, and uses once at no cost in moves.",
    M3_ID_ROW("boon"),
    M3_PROSE_ROW("short", short_name, "The label of its button: 10 characters at most.",
                 M3_NEEDED("\"Hammer\"")),
    M3_PROSE_ROW("name", name, "Its full name.", M3_NEEDED("\"The mason's hammer\"")),
    M3_PROSE_ROW("description", description, "What it does. Takes {n}.",
                 M3_NEEDED("\"Shatters one amulet.\""), .alias = "desc"),
    PL_ANY_ROW("effect", PL_ENUM, effect, "Its power.", .names = m3_boon_effect_names,
               M3_NEEDED("\"shatter_one\"")),
    PL_ANY_ROW("amount", PL_INT, amount,
               "The {n}. Left out: extra_moves 6, gild_stones 8, shatter_square 5, make_ringed 3, "
               "shuffle 2.",
               PL_RANGE(1, 99)),
    M3_PROSE_ROW("popup", popup, "Shown when it is used."),
    M3_PROSE_ROW("popup_when_nothing", popup_when_nothing, "Shown instead if it changed nothing.",
                 .is_obscure = true),
    PL_ANY_ROW("random_reward", PL_BOOL, random_reward, "A \"random\" boon may be this one."),
    PL_TEXT_ROW("icon", picture,
                "A picture in images/icons/boons/, or a built-in one. Left out, its id.",
                .alias = "picture", .example = "\"hammer\"", .editor = PL_EDITOR_PICTURE,
                .folder = "images/icons/boons/"));
#undef PL_OWNER

#define PL_OWNER m3_badge
const pl_table m3_badge_table = PL_TABLE(
    m3_badge, "badge", "A mark on a falling amulet, which fires when that amulet is cleared.",
    M3_ID_ROW("badge"),
    M3_PROSE_ROW("name", name, "Its title in the help.", M3_NEEDED("\"Glint\"")),
    M3_PROSE_ROW("looks", looks, "How to know it.", M3_NEEDED("\"A yellow spark\"")),
    M3_PROSE_ROW("text", text, "What it does. Takes {n}.", M3_NEEDED("\"Gilds {n} stones.\""),
                 .alias = "desc"),
    PL_ANY_ROW("effect", PL_ENUM, effect, "Its power. The last four are for cursed badges.",
               .names = m3_badge_power_names, M3_NEEDED("\"gild_stones\"")),
    PL_ANY_ROW("amount", PL_INT, amount,
               "The {n}. Left out: gild_stones 4, gild_wide 2, clear_around 1, extra_moves 3, "
               "give_lapis 3, lose_moves 2, ungild_stones 3, thicken_stones 3, cover_amulets 2.",
               PL_RANGE(1, 99)),
    M3_PROSE_ROW("popup", popup, "Shown as it fires; {n} is what took effect.",
                 M3_NEEDED("\"{n} gilded\"")),
    M3_PROSE_ROW("popup_when_nothing", popup_when_nothing, "Shown instead when that is 0.",
                 .is_obscure = true),
    PL_ANY_ROW("cursed", PL_BOOL, cursed, "It does harm, and is ringed in red."),
    PL_REF_ROW("cover", cover, "cover", "For cover_amulets. Left out, the first cover."),
    PL_ANY_ROW("weight", PL_NUMBER, weight, "How often it falls, against the other badges.",
               PL_RANGE(0, 1000), M3_NEEDED("10")),
    PL_ANY_ROW("colour", PL_COLOUR, colour, "Its glow.", M3_NEEDED("\"#ffd24a\"")),
    PL_TEXT_ROW("picture", picture, "A built-in picture, in place of images/badges/ID.",
                .example = "\"sparkles\"", .editor = PL_EDITOR_PICTURE,
                .folder = "images/badges/"));
#undef PL_OWNER

#define PL_OWNER m3_cover
const pl_table m3_cover_table = PL_TABLE(
    m3_cover, "cover", "What lies on an amulet, so that it cannot be swapped until it is freed.",
    M3_ID_ROW("cover"), M3_PROSE_ROW("name", name, "Its title in the help.", M3_NEEDED("\"Web\"")),
    M3_PROSE_ROW("text", text, "How it works.", M3_NEEDED("\"Match beside it to clear it.\""),
                 .alias = "desc"),
    M3_PROSE_ROW("popup", popup, "Shown on a try to swap it.", M3_NEEDED("\"Stuck fast\"")),
    M3_PROSE_ROW("chamber_note", chamber_note, "Its line on a chamber's card. Left out, the popup.",
                 .is_obscure = true),
    PL_LIST_ROW("letters", letters, &m3_text_item,
                "What floor plans write for it: on bare stone, on thick.",
                .item_labels = PL_NAMES("On bare stone", "On thick stone"), PL_RANGE(2, 2),
                M3_NEEDED("[\"w\", \"W\"]")),
    PL_INT_ROW("layers", layers, 1, M3_MAX_COVER_LAYERS, 1,
               "The hits that it takes, one a step at most."),
    PL_ENUM_ROW("broken_by", broken_by, PL_NAMES("beside", "on"), "beside",
                "Whether a match next to it hits it, or only one through it."),
    PL_ANY_ROW("matches", PL_BOOL, matches, "The amulet under it counts in runs."),
    PL_ANY_ROW("spreads", PL_BOOL, spreads, "It grows after each move that does not hit it."),
    PL_ENUM_ROW("sound", sound, m3_cover_sound_names, "sand", "The sound of a hit."),
    PL_LIST_ROW("burst", burst, &m3_colour_item, "The colours of its debris.", PL_RANGE(2, 2),
                .default_json = "[\"#e8c98a\", \"#b88a48\"]"),
    PL_TEXT_ROW("amulet_on_show", written_amulet,
                "The amulet under it in the help. Left out, the first.", M3_AMULET_HINTS,
                .is_obscure = true),
    PL_TEXT_ROW("picture", picture, "A built-in picture, in place of images/covers/ID.",
                .example = "\"spider-web\"", .editor = PL_EDITOR_PICTURE,
                .folder = "images/covers/"));
#undef PL_OWNER

static const pl_field strength_item = {.type = PL_INT, PL_RANGE(0, 100)};

#define PL_OWNER m3_curse
const pl_table m3_curse_table = PL_TABLE(
    m3_curse, "curse", "The price of a failed trial, paid at the next stop.", M3_ID_ROW("curse"),
    PL_PICTURE_ROW(), M3_PROSE_ROW("name", name, "Its title.", M3_NEEDED("\"Heavy feet\"")),
    M3_PROSE_ROW("text", text, "What it does; {n} is the strength.",
                 M3_NEEDED("\"{n} fewer moves\""), .alias = "desc"),
    HARDSHIP_ROW, HARDSHIP_COVER_ROW,
    PL_ANY_ROW("strength", PL_MAP, written_strength,
               "The {n} on each of the four difficulties, by name. At 0 it is never drawn there.",
               .item = &strength_item,
               M3_NEEDED("{\"Relaxed\": 0, \"Normal\": 2, \"Hard\": 3, \"Hardest\": 4}")),
    M3_PROSE_ROW("text_at_full_strength", text_at_full_strength,
                 "Replaces the text at a strength of 100.", .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER m3_omen
const pl_table m3_omen_table = PL_TABLE(
    m3_omen, "omen", "A hardship that a player may choose at a stop already won, for more pay.",
    M3_ID_ROW("omen"), PL_PICTURE_ROW(),
    M3_PROSE_ROW("name", name, "Its title.", M3_NEEDED("\"A short day\"")),
    M3_PROSE_ROW("text", text, "What it does; {n} is the amount.", M3_NEEDED("\"{n} fewer moves\""),
                 .alias = "desc"),
    HARDSHIP_ROW, HARDSHIP_COVER_ROW,
    PL_ANY_ROW("amount", PL_INT, amount, "The {n}. Every hardship but no_boons needs 1 or more.",
               PL_RANGE(0, 100), .example = "3"));
#undef PL_OWNER

#define PL_OWNER m3_relic
const pl_table m3_relic_table = PL_TABLE(
    m3_relic, "relic", "An achievement, found once and kept in the museum.",
    M3_ID_ROW("relic", .folder = "images/relics/"),
    M3_PROSE_ROW("name", name, "Its title.", M3_NEEDED("\"Brass key\"")),
    M3_PROSE_ROW("description", description, "Its story.",
                 M3_NEEDED("\"It fits no door that you know.\""), .alias = "desc"),
    M3_CONDITION_ROW("found_when", found_when,
                     "What finds it. With null, it is there from the start.", .may_be_null = true,
                     M3_NEEDED("{\"stops_won\": 3}"), .relation = PL_NEEDS),
    PL_OBJECT_ROW("reward", reward, m3_reward_table, "Paid once.", .relation = PL_MAKES),
    PL_TEXT_ROW("icon", picture,
                "A picture in images/icons/relics/, or a built-in one. A file with its id as its "
                "name, there or in images/relics/, outranks it.",
                .alias = "picture", .example = "\"old-key\"", .editor = PL_EDITOR_PICTURE,
                .folder = "images/icons/relics/"));
#undef PL_OWNER

#define PL_OWNER m3_gift
static const pl_table gift_table = PL_TABLE(
    m3_gift, "gift", "What a stall item gives: exactly one of these.",
    PL_ANY_ROW("moves", PL_INT, moves, "Moves, at once.", PL_RANGE(1, 20)),
    PL_ANY_ROW("reshuffle", PL_BOOL, reshuffle, "A shuffle, at once.", .true_only = true),
    PL_ANY_ROW("second_wind", PL_INT, second_wind,
               "Charges that each give 3 moves when a stop's moves run out.", PL_RANGE(1, 5)),
    PL_LIST_ROW("boon", written_boons, PL_ITEM(PL_TEXT, M3_BOON_HINTS),
                "A boon's id or \"random\", or a list to draw one from.", .one_or_many = true,
                .min = PL_INCLUSIVE(1)));
#undef PL_OWNER

#define PL_OWNER m3_stall_item
const pl_table m3_stall_table = PL_TABLE(
    m3_stall_item, "stall item", "Help for sale, which costs more each time on the same board.",
    M3_ID_ROW("stall item"),
    M3_PROSE_ROW("name", name, "Its title.", M3_NEEDED("\"A short rest\"")),
    M3_PROSE_ROW("description", description, "What it gives, in words.",
                 M3_NEEDED("\"Three more moves.\""), .alias = "desc"),
    CURRENCY_ROW,
    PL_ANY_ROW("price", PL_INT, price, "The first price.", .min = PL_INCLUSIVE(1), M3_NEEDED("45")),
    PL_OBJECT_ROW("gives", gives, gift_table, "What is bought.", M3_NEEDED("{\"moves\": 3}"),
                  .relation = PL_MAKES),
    PL_TEXT_ROW("icon", picture,
                "A picture in images/icons/stall/, or a built-in one. Left out, a lone boon's.",
                .alias = "picture", .editor = PL_EDITOR_PICTURE, .folder = "images/icons/stall/"));
#undef PL_OWNER

static const pl_field price_item = {.type = PL_INT, .min = PL_INCLUSIVE(1)};

#define PL_OWNER m3_upgrade
const pl_table m3_treasury_table =
    PL_TABLE(m3_upgrade, "upgrade", "Bought a level at a time, and kept for the journey.",
             M3_ID_ROW("upgrade"), PL_PICTURE_ROW(),
             M3_PROSE_ROW("name", name, "Its title.", M3_NEEDED("\"Good boots\"")),
             M3_PROSE_ROW("description", description, "What it does, in words.",
                          M3_NEEDED("\"One more move at every stop.\""), .alias = "desc"),
             CURRENCY_ROW,
             PL_LIST_ROW("prices", prices, &price_item, "One for each level.", PL_RANGE(1, 10),
                         M3_NEEDED("[200, 450, 900]")),
             PL_ANY_ROW("effect", PL_ENUM, effect, "What it raises. Upgrades of one effect add up.",
                        .names = m3_upgrade_effect_names, M3_NEEDED("\"extra_moves\"")),
             PL_ANY_ROW("amount_per_level", PL_NUMBER, amount_per_level,
                        "What each level adds; for the two chances, in percentage points.",
                        .min = PL_INCLUSIVE(0), M3_NEEDED("1")));
#undef PL_OWNER
