// Every field of an idle game's file.
#include "content/suggest.h"
#include "kits/idle/content/checks.h"

#include <math.h>

const char *const idle_kind_names[] = {"action", "craft", "building", "upgrade", NULL};
const char *const idle_kind_keys[] = {"actions", "crafts", "buildings", "upgrades", NULL};
static void check_whole(pl_loader *loader, const pl_json *value, void *stored) {
    double number = *(double *)stored;
    if (number == floor(number)) return;
    pl_error(loader->problems, "not-whole", pl_at(value),
             "\"done\" counts uses of an action or craft, and %s is not a whole number",
             pl_number_text(loader->arena, number));
    pl_fix(loader->problems, "write %s", pl_number_text(loader->arena, ceil(number)));
}

static const pl_field amount = {.type = PL_NUMBER, .min = PL_INCLUSIVE(0)};
static const pl_field times = {.type = PL_NUMBER, .min = PL_INCLUSIVE(1), .check = check_whole};
static const pl_field by_resource = {.type = PL_MAP, .target = "resource", .item = &amount};

#define AMOUNTS(key, type, member, kind)                                                           \
    key, PL_MAP, offsetof(type, member), .target = (kind), .item = &amount
#define OBJECT_OF(inner) (&(const pl_field){.type = PL_OBJECT, .table = &(inner)})
#define REFERENCE_TO(kind) (&(const pl_field){.type = PL_REF, .target = (kind)})

#define ID_ROW(type, kind, sample)                                                                 \
    "id", PL_ID, offsetof(type, id), .target = (kind), .unique_among = "thing", .required = true,  \
                                     .example = "\"" sample "\"",                                  \
                                     .help = "Names it everywhere else. No two resources, "        \
                                             "actions, buildings, crafts or upgrades share one."
#define NAME_ROW(type)                                                                             \
    "name", PL_TEXT, offsetof(type, name), .help = "What players see. Without it, the id."
#define DESC_ROW(type)                                                                             \
    "desc", PL_TEXT, offsetof(type, desc), .label = "Description", .help = "A line of story."
#define ICON_ROW(type)                                                                             \
    "icon", PL_TEXT, offsetof(type, icon),                                                         \
        .editor = PL_EDITOR_PICTURE,                                                               \
        .help = "An emoji, or the name of a built-in picture such as \"red-apple\"."
#define THING_ROWS(type, kind, sample)                                                             \
    {ID_ROW(type, kind, sample)}, {NAME_ROW(type)}, {DESC_ROW(type)}, {                            \
        ICON_ROW(type)                                                                             \
    }

const pl_table idle_condition_table = PL_TABLE(
    idle_condition, "condition", "An \"unlock\" or a \"when\". All of its parts must be true.",
    {AMOUNTS("resources", idle_condition, resources, "resource"),
     .help = "At least this much is in stock."},
    {AMOUNTS("earned", idle_condition, earned, "resource"),
     .help = "At least this much was made in all. Spending and spoiling do not undo it."},
    {AMOUNTS("buildings", idle_condition, buildings, "building"),
     .help = "At least this many copies are owned."},
    {"upgrades", PL_LIST, offsetof(idle_condition, upgrades), .item = REFERENCE_TO("upgrade"),
     .help = "These upgrades were bought."},
    {"done", PL_MAP, offsetof(idle_condition, done), .target = "action|craft", .item = &times,
     .help = "An action or craft was used at least this many times, a whole number."},
    {"season", PL_REF, offsetof(idle_condition, season), .target = "season",
     .help = "It is this season."},
    {"year", PL_INT, offsetof(idle_condition, year), .min = PL_INCLUSIVE(0),
     .help = "It is this year or later. Years count from 1, and need a calendar that loops."},
    {AMOUNTS("below", idle_condition, below, "resource"),
     .help = "Less than this is in stock. Meant for \"lose\" rules."});

static const pl_field *const drain_choices[] = {
    &(const pl_field){
        .type = PL_NUMBER, .offset = offsetof(struct idle_drain, always), .min = PL_INCLUSIVE(0)},
    &(const pl_field){AMOUNTS(NULL, struct idle_drain, seasonal, "season")}, NULL};

const pl_table idle_resource_table = PL_TABLE(
    idle_resource, "resource", "Something that the player has an amount of.",
    THING_ROWS(idle_resource, "resource", "flour"),
    {"cap", PL_NUMBER, offsetof(idle_resource, cap), .min = PL_INCLUSIVE(0),
     .help = "The most that can be held. Leave it out for no limit; 0 holds nothing until "
             "something's \"capBonus\" makes room."},
    {"start", PL_NUMBER, offsetof(idle_resource, start), .min = PL_INCLUSIVE(0),
     .default_json = "0", .help = "The amount at the start."},
    {"startsVisible", PL_BOOL, offsetof(idle_resource, starts_visible), .default_json = "false",
     .help = "Shown from the start. Otherwise it appears once some is held."},
    {"decay", PL_NUMBER, offsetof(idle_resource, decay), .min = PL_INCLUSIVE(0),
     .max = PL_EXCLUSIVE(1), .default_json = "0",
     .help = "The share of the stock that is lost each second: 0.01 is 1%."},
    {AMOUNTS("seasonalDecay", idle_resource, seasonal_decay, "season"),
     .help = "How many times as fast it decays in a season. Seasons left out count as 1."},
    {"drain", PL_EITHER, offsetof(idle_resource, drain), .choices = drain_choices,
     .help = "A fixed amount lost each second: one number, or one for each season. Seasons left "
             "out lose nothing."},
    {AMOUNTS("capBonus", idle_resource, cap_bonus, "resource"), .relation = PL_IMPROVES,
     .help = "Each whole unit held raises these caps by this much."});

#define UNLOCK_ROW                                                                                 \
    "unlock", PL_OBJECT, offsetof(idle_item, unlock),                                              \
        .table = &idle_condition_table, .relation = PL_NEEDS,                                      \
        .help = "Hidden until this is true, and shown for good from then on."
#define IN_SEASON_ROW                                                                              \
    "inSeason", PL_LIST, offsetof(idle_item, in_season),                                           \
        .item = REFERENCE_TO("season"), .relation = PL_NEEDS,                                      \
        .help = "It can be used or bought only in these seasons."
#define SEASONAL_COST_ROW                                                                          \
    "seasonalCost", PL_MAP, offsetof(idle_item, seasonal_cost),                                    \
        .target = "season", .item = &by_resource,                                                  \
        .help = "For a season, the factor on each part of the cost."

static const pl_table action_table = PL_TABLE(
    idle_item, "action", "A button that gives a little at each click.",
    THING_ROWS(idle_item, "action", "gather"),
    {AMOUNTS("gives", idle_item, gives, "resource"), .relation = PL_MAKES,
     .help = "What one click gives."},
    {"uses", PL_LIST, offsetof(idle_item, uses), .item = &by_resource, .one_or_many = true,
     .relation = PL_COSTS,
     .help = "What one click wears away; without it in stock there is no click. From a list, the "
             "first entry that is in stock is used."},
    {AMOUNTS("seasonal", idle_item, seasonal, "season"),
     .help = "The factor on \"gives\" in a season; at 0 it cannot be clicked. Seasons left out "
             "count as 1."},
    {IN_SEASON_ROW}, {UNLOCK_ROW});

static const pl_table craft_table = PL_TABLE(
    idle_item, "craft", "A recipe or a trip, which can be repeated at the same price.",
    THING_ROWS(idle_item, "craft", "bake"),
    {AMOUNTS("cost", idle_item, cost, "resource"), .relation = PL_COSTS, .help = "Paid at once."},
    {AMOUNTS("gives", idle_item, gives, "resource"), .relation = PL_MAKES,
     .help = "What it makes."},
    {"takes", PL_NUMBER, offsetof(idle_item, takes), .min = PL_INCLUSIVE(0), .default_json = "0",
     .help = "Seconds until \"gives\" arrives."},
    {"vehicle", PL_REF, offsetof(idle_item, vehicle), .target = "building", .relation = PL_NEEDS,
     .help = "A building, each copy of which makes one trip at a time. It goes with \"takes\"."},
    {SEASONAL_COST_ROW}, {IN_SEASON_ROW}, {UNLOCK_ROW});

static const pl_table building_table = PL_TABLE(
    idle_item, "building", "Bought copy by copy. It works, stores or travels.",
    THING_ROWS(idle_item, "building", "mill"),
    {AMOUNTS("cost", idle_item, cost, "resource"), .relation = PL_COSTS,
     .help = "The price of the first copy."},
    {"costRatio", PL_NUMBER, offsetof(idle_item, cost_ratio), .min = PL_INCLUSIVE(1),
     .default_json = "1.15", .help = "Each copy owned multiplies the price by this."},
    {AMOUNTS("produces", idle_item, produces, "resource"), .relation = PL_MAKES,
     .help = "What a copy makes a second."},
    {AMOUNTS("consumes", idle_item, consumes, "resource"), .relation = PL_COSTS,
     .help = "What a copy uses a second. When that runs short, it slows down in proportion."},
    {AMOUNTS("upkeep", idle_item, upkeep, "resource"), .relation = PL_COSTS,
     .help = "What a copy that is switched on uses a second, in every season, even at rest."},
    {AMOUNTS("capBonus", idle_item, cap_bonus, "resource"), .relation = PL_IMPROVES,
     .help = "What each copy adds to these caps."},
    {"leavesAfter", PL_NUMBER, offsetof(idle_item, leaves_after), .min = PL_EXCLUSIVE(0),
     .help = "After this many seconds in a row without something that it consumes, or short of "
             "its upkeep, one copy leaves."},
    {AMOUNTS("seasonal", idle_item, seasonal, "season"),
     .help = "The factor on what it makes and consumes in a season; at 0 it rests. Seasons left "
             "out count as 1."},
    {SEASONAL_COST_ROW}, {IN_SEASON_ROW}, {UNLOCK_ROW});

const pl_table idle_effect_table = PL_TABLE(
    idle_effect, "effect", "What an upgrade does.",
    {AMOUNTS("productionMultiplier", idle_effect, production, "building"),
     .help = "Multiplies what these buildings make, and not what they consume."},
    {AMOUNTS("capMultiplier", idle_effect, caps, "resource"),
     .help = "Multiplies these caps, bonuses included."},
    {"addTime", PL_NUMBER, offsetof(idle_effect, add_time), .min = PL_INCLUSIVE(0),
     .help = "Moves the deadline back, in the units of its \"show\", or in seconds without one."});

static const pl_table upgrade_table = PL_TABLE(
    idle_item, "upgrade", "Bought once.", THING_ROWS(idle_item, "upgrade", "festival"),
    {AMOUNTS("cost", idle_item, cost, "resource"), .relation = PL_COSTS, .help = "Its price."},
    {"effect", PL_OBJECT, offsetof(idle_item, effect), .table = &idle_effect_table,
     .relation = PL_IMPROVES,
     .help = "What it does. The goal, or a step of the story, needs none."},
    {SEASONAL_COST_ROW}, {IN_SEASON_ROW}, {UNLOCK_ROW});

const pl_table *const idle_item_tables[] = {&action_table, &craft_table, &building_table,
                                            &upgrade_table};

static const pl_table goal_table =
    PL_TABLE(idle_goal, "goal", "How the game is won.",
             {"upgrade", PL_REF, offsetof(idle_goal, upgrade), .target = "upgrade",
              .required = true, .example = "\"festival\"", .help = "Buying it wins the game."},
             {"message", PL_TEXT, offsetof(idle_goal, message), .help = "Shown to the winner."});

static const pl_table season_table =
    PL_TABLE(idle_season, "season", "A part of the year.",
             {"id", PL_ID, offsetof(idle_season, id), .target = "season", .required = true,
              .example = "\"summer\"", .help = "Names it everywhere else."},
             {NAME_ROW(idle_season)}, {ICON_ROW(idle_season)},
             {"seconds", PL_NUMBER, offsetof(idle_season, seconds), .min = PL_EXCLUSIVE(0),
              .required = true, .example = "120", .help = "How long it lasts."});

static const pl_table calendar_table = PL_TABLE(
    idle_calendar, "calendar", "The seasons, in order.",
    {"loop", PL_BOOL, offsetof(idle_calendar, loop), .default_json = "false",
     .help = "Starts over after the last season and counts years. Otherwise the last one stays."},
    {"seasons", PL_LIST, offsetof(idle_calendar, seasons), .item = OBJECT_OF(season_table),
     .min = PL_INCLUSIVE(1), .required = true,
     .example = "[{\"id\": \"summer\", \"seconds\": 120}]",
     .help = "The game starts in the first."});

static const pl_table show_table = PL_TABLE(
    idle_show, "show", "Counts the deadline down in the story's units.",
    {"total", PL_NUMBER, offsetof(idle_show, total), .min = PL_EXCLUSIVE(0), .required = true,
     .example = "100", .help = "What the whole of \"seconds\" is shown as."},
    {"unit", PL_TEXT, offsetof(idle_show, unit), .help = "Such as \"years\"."},
    {"label", PL_TEXT, offsetof(idle_show, label),
     .help = "The countdown's sentence. {left} and {total} are filled in; nothing else is."});

static const pl_table deadline_table = PL_TABLE(
    idle_deadline, "deadline", "Makes the game a race.",
    {"seconds", PL_NUMBER, offsetof(idle_deadline, seconds), .min = PL_EXCLUSIVE(0),
     .required = true, .example = "1800", .help = "The time to win in, in real seconds."},
    {"show", PL_OBJECT, offsetof(idle_deadline, show), .table = &show_table,
     .help = "Story units for the countdown. Without it, a clock is shown."},
    {"offline", PL_ENUM, offsetof(idle_deadline, offline),
     .names = PL_NAMES("frozen", "running", "safe"), .default_json = "\"frozen\"",
     .help = "While the player is away, \"frozen\" stops everything, \"running\" goes on and can "
             "lose, and \"safe\" goes on until 5% of the time is left."},
    {"loseMessage", PL_TEXT, offsetof(idle_deadline, lose_message),
     .help = "Shown when time runs out."},
    {"hint", PL_TEXT, offsetof(idle_deadline, hint), .help = "Advice for the next try."});

static const pl_table lose_table =
    PL_TABLE(idle_lose_rule, "lose rule", "Ends the game when something stays true for too long.",
             {"when", PL_OBJECT, offsetof(idle_lose_rule, when), .table = &idle_condition_table,
              .required = true, .example = "{\"below\": {\"flour\": 1}}", .help = "The danger."},
             {"graceSeconds", PL_NUMBER, offsetof(idle_lose_rule, grace_seconds),
              .min = PL_INCLUSIVE(0), .default_json = "0",
              .help = "How long it must be true in a row. The player sees a countdown."},
             {"message", PL_TEXT, offsetof(idle_lose_rule, message), .required = true,
              .example = "\"The larder is bare. You winter with your cousins.\"",
              .help = "Shown to the loser. Keep it kind."},
             {"hint", PL_TEXT, offsetof(idle_lose_rule, hint), .help = "Advice for the next try."});

#define ITEMS(key, kind, inner)                                                                    \
    key, PL_LIST, offsetof(idle_game, of_kind[kind]), .item = OBJECT_OF(inner)

const pl_table idle_game_table = PL_TABLE(
    idle_game, "game", "A whole idle game.",
    {"id", PL_TEXT, offsetof(idle_game, common.id), .required = true, .example = "\"my-game\"",
     .help = "Names the game's saves: lower-case letters, digits, - and _."},
    {"title", PL_TEXT, offsetof(idle_game, common.title), .required = true,
     .example = "\"My Game\"", .help = "The name that players see."},
    {"tagline", PL_TEXT, offsetof(idle_game, common.tagline), .help = "One line under the title."},
    {"kit", PL_TEXT, offsetof(idle_game, common.kit), .help = "\"idle\". It can be left out."},
    PL_OWN_GAME_FIELDS(idle_game), {ICON_ROW(idle_game)},
    {"resources", PL_LIST, offsetof(idle_game, resources), .item = OBJECT_OF(idle_resource_table),
     .help = "What the player gathers and spends."},
    {ITEMS("actions", IDLE_ACTION, action_table), .help = "What the player clicks."},
    {ITEMS("buildings", IDLE_BUILDING, building_table), .help = "What works for the player."},
    {ITEMS("crafts", IDLE_CRAFT, craft_table), .help = "Recipes and trips."},
    {ITEMS("upgrades", IDLE_UPGRADE, upgrade_table), .help = "What is bought once."},
    {"goal", PL_OBJECT, offsetof(idle_game, goal), .table = &goal_table, .required = true,
     .example = "{\"upgrade\": \"festival\", \"message\": \"You won!\"}", .relation = PL_NEEDS,
     .help = "How the game is won."},
    {"deadline", PL_OBJECT, offsetof(idle_game, deadline), .table = &deadline_table,
     .help = "Leave it out for a game without a clock."},
    {"calendar", PL_OBJECT, offsetof(idle_game, calendar), .table = &calendar_table,
     .help = "Leave it out for a game without seasons."},
    {"lose", PL_LIST, offsetof(idle_game, lose), .item = OBJECT_OF(lose_table),
     .help = "Ways to lose other than the deadline."});

const pl_file_kind idle_file_kinds[] = {
    {"game", "", OBJECT_OF(idle_game_table), "The one file that holds an idle game.", true},
    {0},
};
