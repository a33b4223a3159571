// The files that hold a floor: stops, floor shapes, events and chambers.
#include "kits/match3/content/tables.h"

#define EXAMPLE_PLAN                                                                               \
    "[\"00000000\", \"01111110\", \"01111110\", \"01122110\", \"01122110\", \"01111110\", "        \
    "\"01111110\", \"00000000\"]"
#define EXAMPLE_AMULETS "[\"red-apple\", \"lemon\", \"grapes\", \"blueberries\", \"kiwi-fruit\"]"

#define PLAN(type)                                                                                 \
    "floor_plan", PL_LIST, offsetof(type, plan.written),                                           \
        .item = &m3_text_item, M3_RANGE(M3_MIN_PLAN_SIZE, M3_MAX_PLAN_SIZE),                       \
        .editor = PL_EDITOR_FLOOR, .example = EXAMPLE_PLAN
#define PLAN_HELP                                                                                  \
    "5 to 12 rows of 5 to 12 squares, top row first: . is a gap, 0 gilded, 1 bare stone, 2 thick " \
    "stone, and a cover's two letters are that cover on bare and on thick stone."
#define AMULETS(type)                                                                              \
    "amulets", PL_LIST, offsetof(type, amulets.written),                                           \
        .item = &m3_amulets_item, .min = PL_INCLUSIVE(1), .example = EXAMPLE_AMULETS

static const pl_table position_table = PL_TABLE(
    m3_map_position, "map position",
    "A place on the map, which is 360 by 560 or the viewBox of images/icons/map/background.svg.",
    {M3_ROW(m3_map_position, x, PL_NUMBER), M3_NEEDED("180"), .help = "From the left edge."},
    {M3_ROW(m3_map_position, y, PL_NUMBER), M3_NEEDED("280"), .help = "From the top edge."},
    {M3_ROW(m3_map_position, label, PL_ENUM), .names = PL_NAMES("right", "left"),
     .default_json = "\"right\"", .help = "The side of the marker that the name stands on."});

static const pl_field key_in_hertz = {
    .type = PL_NUMBER, .offset = offsetof(m3_music, hertz), M3_RANGE(40, 1000)};
static const pl_field key_as_note = {.type = PL_TEXT, .offset = offsetof(m3_music, written.note)};
static const pl_field *const key_choices[] = {&key_in_hertz, &key_as_note, NULL};

static const pl_field semitone = {.type = PL_INT, M3_RANGE(0, 11)};
static const pl_field scale_by_name = {.type = PL_ENUM,
                                       .offset = offsetof(m3_music, written.scale),
                                       .names = m3_scale_names,
                                       .any_case = true};
static const pl_field scale_by_steps = {.type = PL_LIST,
                                        .offset = offsetof(m3_music, steps),
                                        .item = &semitone,
                                        .min = PL_INCLUSIVE(1)};
static const pl_field *const scale_choices[] = {&scale_by_name, &scale_by_steps, NULL};

static const pl_table music_table =
    PL_TABLE(m3_music, "music", "The tune that is made up for a stop without a recording.",
             {"key", PL_EITHER, .choices = key_choices, .default_json = "\"D3\"",
              .help = "A note such as \"D3\" or \"F#2\", or 40 to 1000 hertz."},
             {"scale", PL_EITHER, .choices = scale_choices, .default_json = "\"hijaz\"",
              .help = "A scale's name, or its semitones above the key."},
             {M3_ROW(m3_music, instrument, PL_ENUM), .names = m3_instrument_names,
              .default_json = "\"harp\"", .help = "What plays it."});

static const pl_table seal_table =
    PL_TABLE(m3_seal, "seal", "A feat at a stop, which pays lapis once.",
             {M3_TEXT(m3_seal, text, "Win with 5 moves to spare"), .help = "The feat, in words."},
             {M3_GROUP(m3_seal, when, m3_condition_table), M3_NEEDED("{\"win_moves_to_spare\": 5}"),
              .help = "Tested after each win at the stop."});

static const pl_field seal_item = {.type = PL_OBJECT, .table = &seal_table};
static const pl_field shape_item = {.type = PL_REF, .target = "floor shape"};

static const pl_table stop_goal_table = PL_TABLE(
    m3_goal, "stop goal", "One of the things that win a stop.",
    {M3_ROW(m3_goal, type, PL_ENUM), .names = m3_goal_names, M3_NEEDED("\"gild\""),
     .help = "Gild the floor, collect amulets of one kind, score points, break every cover of one "
             "kind, or drop pieces to the bottom."},
    {"amulet", PL_TEXT, offsetof(m3_goal, written_amulet),
     .help = "For collect: which. It must be in each of the stop's lists."},
    {M3_ROW(m3_goal, count, PL_INT), M3_RANGE(1, 9999),
     .help = "For collect and drop: how many. At most 30 can be dropped."},
    {M3_ROW(m3_goal, points, PL_INT), M3_RANGE(1, 10000000), .help = "For score: how many."},
    {M3_ROW(m3_goal, cover, PL_REF), .target = "cover",
     .help = "For break: which. The floor plan must have some."},
    {M3_ROW(m3_goal, picture, PL_TEXT),
     .help = "For drop: the pieces' picture, from images/pieces/ or a built-in one. They match "
             "nothing, no blast harms them, and two at most are on the board at once."},
    {M3_WORDS(m3_goal, name), .help = "For drop: what the pieces are called, in the plural."});
static const pl_field stop_goal_item = {.type = PL_OBJECT, .table = &stop_goal_table};

#define BOARD_MOVES(key, kind)                                                                     \
    key, PL_INT, offsetof(m3_stop, board_moves[kind]), M3_RANGE(1, M3_MAX_SETTING)

const pl_table m3_stop_table = PL_TABLE(
    m3_stop, "stop", "A level: gild every stone, or meet its goals, before the moves run out.",
    {M3_ID(m3_stop, "stop"), .relation = PL_NEEDS},
    {M3_TEXT(m3_stop, name, "The old mill"), .help = "Shown on the map."},
    {M3_WORDS(m3_stop, subtitle), .help = "A line under the name."},
    {M3_WORDS(m3_stop, history), .help = "A note beside the board."},
    {M3_ROW(m3_stop, moves, PL_INT), M3_RANGE(5, 120), .example = "15",
     .help = "The base of the move budget: a classic board gets 82% of it, and 8 at least. A stop "
             "needs this or \"budget\"."},
    {M3_ROW(m3_stop, budget, PL_INT), M3_RANGE(1, M3_MAX_SETTING),
     .help = "In place of \"moves\": exactly the moves that a player gets on the classic board at "
             "100%."},
    {BOARD_MOVES("grand_moves", M3_GRAND),
     .help = "The base of the budget on the grand board. Left out, it follows the classic one."},
    {BOARD_MOVES("ruins_moves", M3_RUINS),
     .help = "The base of the budget on ruins. Left out, 25 (47.5 with six kinds) for a stop that "
             "is gilded, and the classic one for any other."},
    {BOARD_MOVES("omega_moves", M3_OMEGA),
     .help = "The base of the budget on omega. Left out, 26 for a stop that is gilded, and the "
             "classic one for any other."},
    {M3_ROW(m3_stop, goals, PL_LIST), .item = &stop_goal_item, M3_RANGE(1, M3_MAX_GOALS),
     .help = "What wins the stop, in place of gilding alone. All must be met."},
    {AMULETS(m3_stop), .required = true,
     .help = "4 to 6 amulets, or several such lists, of which each start draws one. More kinds "
             "make a stop much harder."},
    {PLAN(m3_stop), .required = true, .help = PLAN_HELP},
    {"shared_floor_shapes", PL_LIST, offsetof(m3_stop, shapes), .item = &shape_item,
     .help = "Floor shapes, one of which replaces the plan in 60% of starts."},
    {M3_ROW(m3_stop, stone_colour, PL_COLOUR), .default_json = "\"#a8977a\"",
     .help = "The colour of bare stone."},
    {M3_COLOURS(m3_stop, frame_colours, 3),
     .default_json = "[\"#6a4524\", \"#2a1808\", \"#a07a44\"]",
     .help = "The frame's face, shade and edge."},
    {M3_ROW(m3_stop, scenery, PL_TEXT), .example = "\"meadow\"", .editor = PL_EDITOR_BACKDROP,
     .folder = "images/backdrops/", .gallery = "backdrops/",
     .help = "A picture in images/backdrops/, or one of the kit's: meadow, shore, forest, dunes, "
             "peaks or night. Left out, the picture is named after the stop's id or number."},
    {M3_ROW(m3_stop, board_backing, PL_TEXT), .editor = PL_EDITOR_BACKDROP,
     .folder = "images/boards/",
     .help = "A picture in images/boards/, seen through gaps. Left out, it is named after the "
             "stop's id or number; a stop with the kit's scenery needs none."},
    {M3_GROUP(m3_stop, map_position, position_table), .example = "{\"x\": 180, \"y\": 280}",
     .editor = PL_EDITOR_MAP, .help = "Where its marker stands."},
    {M3_GROUP(m3_stop, music, music_table), .help = "Its tune."},
    {M3_ROW(m3_stop, seals, PL_LIST), .item = &seal_item, M3_RANGE(3, 3),
     .help = "Three feats. Saves know them by their place in the list."});

const pl_table m3_shape_table =
    PL_TABLE(m3_shape, "floor shape", "A floor that stops may use in place of their own.",
             {M3_ID(m3_shape, "floor shape")},
             {M3_TEXT(m3_shape, name, "The courtyard"), .help = "Shown while it is played."},
             {PLAN(m3_shape), .required = true, .help = PLAN_HELP},
             {M3_ROW(m3_shape, move_multiplier, PL_NUMBER), M3_RANGE(0.5, 3), .default_json = "1",
              .help = "A factor on the stop's moves, for a floor that is harder or easier."});

static const pl_table goal_table = PL_TABLE(
    m3_goal, "goal", "What wins a puzzle.",
    {M3_ROW(m3_goal, type, PL_ENUM), .names = PL_NAMES("gild", "collect", "score"),
     M3_NEEDED("\"gild\""),
     .help = "Gild the floor, collect amulets of one kind, or score points."},
    {"amulet", PL_TEXT, offsetof(m3_goal, written_amulet), M3_AMULET_HINTS,
     .help = "For collect: which."},
    {M3_ROW(m3_goal, count, PL_INT), .min = PL_INCLUSIVE(1), .help = "For collect: how many."},
    {M3_ROW(m3_goal, points, PL_INT), .min = PL_INCLUSIVE(1), .help = "For score: how many."});

static const pl_table choice_table = PL_TABLE(
    m3_choice, "choice", "One answer to an event. With only a label, it is the way on.",
    {M3_TEXT(m3_choice, label, "Walk on"), .help = "A short action, without its price."},
    {M3_GROUP(m3_choice, cost, m3_cost_table), .help = "What it costs."},
    {M3_GROUP(m3_choice, give, m3_reward_table), .relation = PL_MAKES, .help = "What it pays."},
    {M3_ROW(m3_choice, take_a_boon, PL_BOOL), .help = "It takes the newest boon in the hand."},
    {M3_ROW(m3_choice, gamble, PL_BOOL), .help = "An even chance of a boon or a curse."});

static const pl_field choice_item = {.type = PL_OBJECT, .table = &choice_table};

// The rows after "weight" belong to one kind of event each: see events.c.
const pl_table m3_event_table = PL_TABLE(
    m3_event, "event", "A puzzle or a choice, met on the way to the next stop.",
    {M3_ID(m3_event, "event")},
    {M3_ROW(m3_event, kind, PL_ENUM), .names = PL_NAMES("puzzle", "choice"),
     M3_NEEDED("\"puzzle\""), .help = "The other kind's settings are ignored."},
    {M3_TEXT(m3_event, title, "A wayside game"), .help = "The heading of its card."},
    {M3_TEXT(m3_event, text, "A stranger lays out a small board."), .help = "What happens."},
    {M3_ROW(m3_event, weight, PL_NUMBER), M3_RANGE(0, 100), .default_json = "1",
     .help = "How often it comes, against the other events."},
    {M3_GROUP(m3_event, goal, goal_table), .example = "{\"type\": \"gild\"}",
     .help = "A puzzle needs it: what wins."},
    {M3_ROW(m3_event, amulet_types, PL_INT), M3_RANGE(4, 6), .example = "5",
     .help = "A puzzle needs it: how many kinds are in play."},
    {AMULETS(m3_event),
     .help = "A puzzle's own amulets, of which the first amulet_types are used. Left out, it has "
             "the next stop's; a collect goal needs them."},
    {M3_ROW(m3_event, moves, PL_INT), M3_RANGE(3, 80), .example = "15",
     .help = "A puzzle needs it: it gets 82% of these, and 8 at least. A floor without stone "
             "gets exactly 8."},
    {PLAN(m3_event), .help = "A puzzle needs it. " PLAN_HELP},
    {M3_GROUP(m3_event, reward, m3_reward_table), .example = "{\"gold\": 40}", .relation = PL_MAKES,
     .help = "A puzzle needs it: what a win pays."},
    {M3_ROW(m3_event, by_lamplight, PL_BOOL),
     .help = "The puzzle's board is dark but around the latest match."},
    {M3_ROW(m3_event, choices, PL_LIST), .item = &choice_item, M3_RANGE(1, 5),
     .example = "[{\"label\": \"Walk on\"}]", .help = "A choice needs them: its answers."});

const pl_table m3_chamber_table = PL_TABLE(
    m3_chamber, "chamber", "A small board to gild, which opens beside a stop that is won.",
    {M3_ID(m3_chamber, "chamber")},
    {M3_ROW(m3_chamber, at, PL_REF), .target = "stop", M3_NEEDED("\"old-mill\""), .label = "Stop",
     .relation = PL_NEEDS, .help = "Its stop, which can have only one."},
    {M3_TEXT(m3_chamber, name, "The cellar"), .help = "Shown on its doorway."},
    {M3_TEXT(m3_chamber, text, "Steps lead down into the dark."), .help = "Shown on its card."},
    {M3_ROW(m3_chamber, setting, PL_ENUM), .names = PL_NAMES("tomb", "oasis"),
     .default_json = "\"tomb\"",
     .help = "A tomb is dim, and each return brings more cursed badges and a larger reward."},
    {M3_ROW(m3_chamber, scenery, PL_TEXT), .editor = PL_EDITOR_BACKDROP,
     .folder = "images/backdrops/", .gallery = "backdrops/",
     .help = "A picture in images/backdrops/, or one of the kit's. Left out, the one named after "
             "its id, or else its stop's."},
    {M3_ROW(m3_chamber, moves, PL_INT), M3_RANGE(3, 80), M3_NEEDED("15"),
     .help = "It gets 82% of these, and 8 at least."},
    {M3_ROW(m3_chamber, return_budget, PL_INT), M3_RANGE(3, 80),
     .help = "Exactly the moves that a player gets once it has been won. Badges fall more often "
             "on a return, so a tomb needs fewer moves than at first to be harder."},
    {PLAN(m3_chamber), .required = true, .help = PLAN_HELP},
    {M3_ROW(m3_chamber, amulet_types, PL_INT), M3_RANGE(4, 6), .default_json = "5",
     .help = "How many kinds are in play."},
    {AMULETS(m3_chamber), .help = "A list, or several, in place of its stop's."},
    {M3_GROUP(m3_chamber, reward, m3_reward_table), M3_NEEDED("{\"gold\": 60}"),
     .relation = PL_MAKES, .help = "What the first win pays."},
    {M3_GROUP(m3_chamber, return_reward, m3_reward_table), .relation = PL_MAKES,
     .help = "What later wins pay. Left out, half of the reward's gold and lapis."});
