// The files that hold a floor: stops, floor shapes, events and chambers.
#include "kits/match3/content/schema.h"

#define EXAMPLE_PLAN                                                                               \
    "[\"00000000\", \"01111110\", \"01111110\", \"01122110\", \"01122110\", \"01111110\", "        \
    "\"01111110\", \"00000000\"]"
#define EXAMPLE_AMULETS "[\"red-apple\", \"lemon\", \"grapes\", \"blueberries\", \"kiwi-fruit\"]"

#define PLAN_ROW(...)                                                                              \
    PL_LIST_ROW("floor_plan", plan.written, &m3_text_item, __VA_ARGS__,                            \
                PL_RANGE(M3_MIN_PLAN_SIZE, M3_MAX_PLAN_SIZE), .editor = PL_EDITOR_FLOOR,           \
                .example = EXAMPLE_PLAN)
#define PLAN_HELP                                                                                  \
    "5 to 12 rows of 5 to 12 squares, top row first: . is a gap, 0 gilded, 1 bare stone, 2 thick " \
    "stone, and a cover's two letters are that cover on bare and on thick stone."
#define AMULETS_ROW(...)                                                                           \
    PL_LIST_ROW("amulets", amulets.written, &m3_amulets_item, __VA_ARGS__, .min = PL_INCLUSIVE(1), \
                .example = EXAMPLE_AMULETS)

#define PL_OWNER m3_map_position
static const pl_table position_table = PL_TABLE(
    m3_map_position, "map position",
    "A place on the map, which is 360 by 560 or the viewBox of images/icons/map/background.svg.",
    PL_ANY_ROW("x", PL_NUMBER, x, "From the left edge.", M3_NEEDED("180")),
    PL_ANY_ROW("y", PL_NUMBER, y, "From the top edge.", M3_NEEDED("280")),
    PL_ENUM_ROW("label", label, PL_NAMES("right", "left"), "right",
                "The side of the marker that the name stands on."),
    PL_BOOL_ROW("alone", alone, false,
                "The other stops are laid out as if this one had no position, and it may stand "
                "above or below the map, which grows to fit.",
                .is_obscure = true));
#undef PL_OWNER

static const pl_field key_in_hertz = {
    .type = PL_NUMBER, .offset = offsetof(m3_music, hertz), PL_RANGE(40, 1000)};
static const pl_field key_as_note = {.type = PL_TEXT, .offset = offsetof(m3_music, written.note)};
static const pl_field *const key_choices[] = {&key_in_hertz, &key_as_note, NULL};

static const pl_field semitone = {.type = PL_INT, PL_RANGE(0, 11)};
static const pl_field scale_by_name = {.type = PL_ENUM,
                                       .offset = offsetof(m3_music, written.scale),
                                       .names = m3_scale_names,
                                       .any_case = true};
static const pl_field scale_by_steps = {.type = PL_LIST,
                                        .offset = offsetof(m3_music, steps),
                                        .item = &semitone,
                                        .min = PL_INCLUSIVE(1)};
static const pl_field *const scale_choices[] = {&scale_by_name, &scale_by_steps, NULL};

#define PL_OWNER m3_music
static const pl_table music_table =
    PL_TABLE(m3_music, "music", "The tune that is made up for a stop without a recording.",
             {"key", PL_EITHER, .choices = key_choices, .default_json = "\"D3\"",
              .help = "A note such as \"D3\" or \"F#2\", or 40 to 1000 hertz."},
             {"scale", PL_EITHER, .choices = scale_choices, .default_json = "\"hijaz\"",
              .help = "A scale's name, or its semitones above the key."},
             PL_ENUM_ROW("instrument", instrument, m3_instrument_names, "harp", "What plays it."));
#undef PL_OWNER

#define PL_OWNER m3_seal
static const pl_table seal_table = PL_TABLE(
    m3_seal, "seal", "A feat at a stop, which pays lapis once.",
    M3_PROSE_ROW("text", text, "The feat, in words.", M3_NEEDED("\"Win with 5 moves to spare\"")),
    M3_CONDITION_ROW("when", when, "Tested after each win at the stop.",
                     M3_NEEDED("{\"win_moves_to_spare\": 5}")));
#undef PL_OWNER

static const pl_field seal_item = {.type = PL_OBJECT, .table = &seal_table};
static const pl_field shape_item = {.type = PL_REF, .target = "floor shape"};

#define PL_OWNER m3_goal
static const pl_table stop_goal_table = PL_TABLE(
    m3_goal, "stop goal", "One of the things that win a stop.",
    PL_ANY_ROW("type", PL_ENUM, type,
               "Gild the floor, collect amulets of one kind, score points, break every cover of "
               "one kind, or drop pieces to the bottom.",
               .names = m3_goal_names, M3_NEEDED("\"gild\"")),
    PL_TEXT_ROW("amulet", written_amulet,
                "For collect: which. It must be in each of the stop's lists."),
    PL_ANY_ROW("count", PL_INT, count, "For collect and drop: how many. At most 30 can be dropped.",
               PL_RANGE(1, 9999)),
    PL_ANY_ROW("points", PL_INT, points, "For score: how many.", PL_RANGE(1, 10000000)),
    PL_REF_ROW("cover", cover, "cover", "For break: which. The floor plan must have some."),
    PL_TEXT_ROW("picture", picture,
                "For drop: the pieces' picture, from images/pieces/ or a built-in one. They match "
                "nothing, no blast harms them, and two at most are on the board at once."),
    M3_PROSE_ROW("name", name, "For drop: what the pieces are called, in the plural."));
#undef PL_OWNER

static const pl_field stop_goal_item = {.type = PL_OBJECT, .table = &stop_goal_table};

#define BOARD_MOVES_ROW(key, kind, text)                                                           \
    PL_ANY_ROW(key, PL_INT, board_moves[kind], text, PL_RANGE(1, M3_MAX_SETTING),                  \
               .is_obscure = true)

#define PL_OWNER m3_stop
const pl_table m3_stop_table = PL_TABLE(
    m3_stop, "stop", "A level: gild every stone, or meet its goals, before the moves run out.",
    M3_ID_ROW("stop", .relation = PL_NEEDS),
    M3_PROSE_ROW("name", name, "Shown on the map.", M3_NEEDED("\"The old mill\"")),
    M3_PROSE_ROW("subtitle", subtitle, "A line under the name."),
    M3_PROSE_ROW("history", history, "A note beside the board.", .alias = "desc"), PL_PICTURE_ROW(),
    PL_ANY_ROW("moves", PL_INT, moves,
               "The base of the move budget: a classic board gets 82% of it, and 8 at least. A "
               "stop needs this or \"budget\".",
               PL_RANGE(5, 120), .example = "15"),
    PL_ANY_ROW(
        "budget", PL_INT, budget,
        "In place of \"moves\": exactly the moves that a player gets on the classic board at 100%.",
        PL_RANGE(1, M3_MAX_SETTING)),
    BOARD_MOVES_ROW(
        "grand_moves", M3_GRAND,
        "The base of the budget on the grand board. Left out, it follows the classic one."),
    BOARD_MOVES_ROW("ruins_moves", M3_RUINS,
                    "The base of the budget on ruins. Left out, 25 (47.5 with six kinds) for a "
                    "stop that is gilded, and the classic one for any other."),
    BOARD_MOVES_ROW("omega_moves", M3_OMEGA,
                    "The base of the budget on omega. Left out, 26 for a stop that is gilded, and "
                    "the classic one for any other."),
    PL_LIST_ROW("goals", goals, &stop_goal_item,
                "What wins the stop, in place of gilding alone. All must be met.",
                PL_RANGE(1, M3_MAX_GOALS)),
    AMULETS_ROW("4 to 6 amulets, or several such lists, of which each start draws one. More kinds "
                "make a stop much harder.",
                .required = true),
    PLAN_ROW(PLAN_HELP, .required = true),
    PL_LIST_ROW("shared_floor_shapes", shapes, &shape_item,
                "Floor shapes, one of which replaces the plan in 60% of starts.",
                .is_obscure = true),
    PL_COLOUR_ROW("stone_colour", stone_colour, "#a8977a", "The colour of bare stone."),
    PL_LIST_ROW("frame_colours", frame_colours, &m3_colour_item,
                "The frame's face, shade and edge.",
                .item_labels = PL_NAMES("Face", "Shade", "Edge"), PL_RANGE(3, 3),
                .default_json = "[\"#6a4524\", \"#2a1808\", \"#a07a44\"]", .is_obscure = true),
    PL_TEXT_ROW("scenery", scenery,
                "A backdrop such as space or city, or a picture in images/backdrops/. Left out, "
                "the picture named after the stop's id or number, or else the theme's.",
                .example = "\"meadow\"", .editor = PL_EDITOR_BACKDROP,
                .folder = "images/backdrops/", .gallery = "backdrops/"),
    PL_TEXT_ROW("board_backing", board_backing,
                "A picture in images/boards/, seen through gaps. Left out, it is named after the "
                "stop's id or number; a game with built-in amulets and no such folder needs none.",
                .editor = PL_EDITOR_BACKDROP, .folder = "images/boards/", .is_obscure = true),
    PL_OBJECT_ROW("map_position", map_position, position_table,
                  "Where its marker stands. Left out, the map lays it out, and grows to fit.",
                  .example = "{\"x\": 180, \"y\": 280}", .is_obscure = true,
                  .editor = PL_EDITOR_MAP),
    PL_OBJECT_ROW("music", music, music_table, "Its tune."),
    PL_LIST_ROW("seals", seals, &seal_item,
                "Three feats. Saves know them by their place in the list.", PL_RANGE(3, 3)));
#undef PL_OWNER

#define PL_OWNER m3_shape
const pl_table m3_shape_table = PL_TABLE(
    m3_shape, "floor shape", "A floor that stops may use in place of their own.",
    M3_ID_ROW("floor shape"),
    M3_PROSE_ROW("name", name, "Shown while it is played.", M3_NEEDED("\"The courtyard\"")),
    PL_DESC_ROW(), PL_PICTURE_ROW(), PLAN_ROW(PLAN_HELP, .required = true),
    PL_NUMBER_ROW("move_multiplier", move_multiplier, 0.5, 3, 1,
                  "A factor on the stop's moves, for a floor that is harder or easier."));
#undef PL_OWNER

#define PL_OWNER m3_goal
static const pl_table goal_table =
    PL_TABLE(m3_goal, "goal", "What wins a puzzle.",
             PL_ANY_ROW("type", PL_ENUM, type,
                        "Gild the floor, collect amulets of one kind, or score points.",
                        .names = PL_NAMES("gild", "collect", "score"), M3_NEEDED("\"gild\"")),
             PL_TEXT_ROW("amulet", written_amulet, "For collect: which.", M3_AMULET_HINTS),
             PL_ANY_ROW("count", PL_INT, count, "For collect: how many.", .min = PL_INCLUSIVE(1)),
             PL_ANY_ROW("points", PL_INT, points, "For score: how many.", .min = PL_INCLUSIVE(1)));
#undef PL_OWNER

#define PL_OWNER m3_choice
static const pl_table choice_table = PL_TABLE(
    m3_choice, "choice", "One answer to an event. With only a label, it is the way on.",
    M3_PROSE_ROW("label", label, "A short action, without its price.", M3_NEEDED("\"Walk on\"")),
    PL_OBJECT_ROW("cost", cost, m3_cost_table, "What it costs."),
    PL_OBJECT_ROW("give", give, m3_reward_table, "What it pays.", .relation = PL_MAKES),
    PL_ANY_ROW("take_a_boon", PL_BOOL, take_a_boon, "It takes the newest boon in the hand."),
    PL_ANY_ROW("gamble", PL_BOOL, gamble, "An even chance of a boon or a curse."));
#undef PL_OWNER

static const pl_field choice_item = {.type = PL_OBJECT, .table = &choice_table};

#define PL_OWNER m3_event
// The rows from "goal" on belong to one kind of event each: see events.c.
const pl_table m3_event_table = PL_TABLE(
    m3_event, "event", "A puzzle or a choice, met on the way to the next stop.", M3_ID_ROW("event"),
    PL_ANY_ROW("kind", PL_ENUM, kind, "The other kind's settings are ignored.",
               .names = PL_NAMES("puzzle", "choice"), M3_NEEDED("\"puzzle\"")),
    M3_PROSE_ROW("title", title, "The heading of its card.", M3_NEEDED("\"A wayside game\""),
                 .alias = "name"),
    M3_PROSE_ROW("text", text, "What happens.", M3_NEEDED("\"A stranger lays out a small board.\""),
                 .alias = "desc"),
    PL_PICTURE_ROW(),
    PL_NUMBER_ROW("weight", weight, 0, 100, 1, "How often it comes, against the other events."),
    M3_CONDITION_ROW("when", when, "It is met only while this holds.", .relation = PL_NEEDS),
    PL_OBJECT_ROW("goal", goal, goal_table, "A puzzle needs it: what wins.",
                  .example = "{\"type\": \"gild\"}"),
    PL_ANY_ROW("amulet_types", PL_INT, amulet_types,
               "A puzzle needs it: how many kinds are in play.", PL_RANGE(4, 6), .example = "5"),
    AMULETS_ROW("A puzzle's own amulets, of which the first amulet_types are used. Left out, it "
                "has the next stop's; a collect goal needs them."),
    PL_ANY_ROW("moves", PL_INT, moves,
               "A puzzle needs it: it gets 82% of these, and 8 at least. A floor without stone "
               "gets exactly 8.",
               PL_RANGE(3, 80), .example = "15"),
    PLAN_ROW("A puzzle needs it: as a stop's."),
    PL_OBJECT_ROW("reward", reward, m3_reward_table, "A puzzle needs it: what a win pays.",
                  .example = "{\"gold\": 40}", .relation = PL_MAKES),
    PL_ANY_ROW("by_lamplight", PL_BOOL, by_lamplight,
               "The puzzle's board is dark but around the latest match.", .is_obscure = true),
    PL_LIST_ROW("choices", choices, &choice_item, "A choice needs them: its answers.",
                PL_RANGE(1, 5), .example = "[{\"label\": \"Walk on\"}]"));
#undef PL_OWNER

#define PL_OWNER m3_chamber
const pl_table m3_chamber_table = PL_TABLE(
    m3_chamber, "chamber", "A small board to gild, which opens beside a stop that is won.",
    M3_ID_ROW("chamber"),
    PL_REF_ROW("at", at, "stop", "Its stop, which can have only one.", M3_NEEDED("\"old-mill\""),
               .label = "Stop", .relation = PL_NEEDS),
    M3_PROSE_ROW("name", name, "Shown on its doorway.", M3_NEEDED("\"The cellar\"")),
    M3_PROSE_ROW("text", text, "Shown on its card.",
                 M3_NEEDED("\"Steps lead down into the dark.\""), .alias = "desc"),
    PL_PICTURE_ROW(),
    PL_ENUM_ROW("setting", setting, PL_NAMES("tomb", "oasis"), "tomb",
                "A tomb is dim, and each return brings more cursed badges and a larger reward."),
    PL_TEXT_ROW("scenery", scenery,
                "As a stop's. Left out, the picture named after its id, or else its stop's.",
                .editor = PL_EDITOR_BACKDROP, .folder = "images/backdrops/",
                .gallery = "backdrops/"),
    PL_ANY_ROW("moves", PL_INT, moves, "It gets 82% of these, and 8 at least.", PL_RANGE(3, 80),
               M3_NEEDED("15")),
    PL_ANY_ROW("return_budget", PL_INT, return_budget,
               "Exactly the moves that a player gets once it has been won. Badges fall more often "
               "on a return, so a tomb needs fewer moves than at first to be harder.",
               PL_RANGE(3, 80)),
    PLAN_ROW(PLAN_HELP, .required = true),
    PL_INT_ROW("amulet_types", amulet_types, 4, 6, 5, "The most kinds that are in play."),
    AMULETS_ROW("A list, or several, in place of its stop's."),
    PL_OBJECT_ROW("reward", reward, m3_reward_table, "What the first win pays.",
                  M3_NEEDED("{\"gold\": 60}"), .relation = PL_MAKES),
    PL_OBJECT_ROW("return_reward", return_reward, m3_reward_table,
                  "What later wins pay. Left out, half of the reward's gold and lapis.",
                  .relation = PL_MAKES));
#undef PL_OWNER
