// Every field of an idle game's file.
#include "content/rows.h"
#include "engine/story/tables.h"
#include "kits/idle/content/checks.h"

#include <math.h>

const char *const idle_kind_names[] = {"action", "craft", "building", "upgrade", NULL};
const char *const idle_kind_keys[] = {"actions", "crafts", "buildings", "upgrades", NULL};
const char *const idle_weather_names[] = {"none",   "spring", "summer", "autumn",
                                          "winter", "rain",   "night",  NULL};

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
static const pl_field rate = {.type = PL_NUMBER, .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1e6)};
static const pl_field by_resource = {.type = PL_MAP, .target = "resource", .item = &amount};

// No two resources, actions, crafts, buildings or upgrades share an id.
#define THING_ROWS(kind)                                                                           \
    PL_ID_ROW(kind, .unique_among = "thing"), PL_NAME_ROW(), PL_DESC_ROW(),                        \
        PL_PICTURE_ROW(.alias = "icon")

#define PL_OWNER idle_condition
const pl_table idle_condition_table = PL_TABLE(
    idle_condition, "condition", "An \"unlock\" or a \"when\". All of its parts must be true.",
    PL_MAP_ROW("resources", resources, "resource", &amount, "At least this much is in stock."),
    PL_MAP_ROW("earned", earned, "resource", &amount,
               "At least this much was made. Spending and spoiling do not undo it."),
    PL_MAP_ROW("buildings", buildings, "building", &amount, "At least this many copies are owned."),
    PL_LIST_ROW("upgrades", upgrades, PL_REF_TO("upgrade"), "These upgrades were bought."),
    PL_MAP_ROW("done", done, "action|craft", &times,
               "An action or craft was used at least this many times."),
    PL_REF_ROW("season", season, "season", "It is this season."),
    PL_ANY_ROW("year", PL_INT, year,
               "It is this year or later, from 1. It needs a calendar that loops.",
               .min = PL_INCLUSIVE(0)),
    PL_MAP_ROW("below", below, "resource", &amount, "Less than this is in stock."),
    PL_ANY_ROW("seconds", PL_NUMBER, seconds, "This much game time has passed.",
               .min = PL_INCLUSIVE(0)),
    PL_ANY_ROW("resets", PL_INT, resets, "Prestige was taken at least this many times.",
               .min = PL_INCLUSIVE(0)),
    PL_CONDITION_ROWS(idle_condition_table));
#undef PL_OWNER

static const pl_field *const drain_choices[] = {
    PL_ITEM(PL_NUMBER, .offset = offsetof(struct idle_drain, always), .min = PL_INCLUSIVE(0)),
    PL_ITEM(PL_MAP, .offset = offsetof(struct idle_drain, seasonal), .target = "season",
            .item = &amount),
    NULL};

#define PL_OWNER idle_resource
const pl_table idle_resource_table = PL_TABLE(
    idle_resource, "resource", "Something that the player has an amount of.",
    THING_ROWS("resource"),
    PL_TEXT_ROW("singular", singular, "Its name after the number 1, if \"name\" is a plural."),
    PL_ANY_ROW("cap", PL_NUMBER, cap,
               "The most that can be held. Leave it out for no limit; 0 holds nothing until "
               "something's \"capBonus\" makes room.",
               .min = PL_INCLUSIVE(0)),
    PL_ANY_ROW("start", PL_NUMBER, start, "The amount at the start.", .min = PL_INCLUSIVE(0),
               .default_json = "0"),
    PL_BOOL_ROW("startsVisible", starts_visible, false,
                "Shown from the start. Otherwise it appears once some is held."),
    PL_ANY_ROW("decay", PL_NUMBER, decay,
               "The share of the stock that is lost each second: 0.01 is 1%.",
               .min = PL_INCLUSIVE(0), .max = PL_EXCLUSIVE(1), .default_json = "0"),
    PL_MAP_ROW("seasonalDecay", seasonal_decay, "season", &amount,
               "How many times as fast it decays in a season. Seasons left out count as 1."),
    PL_ANY_ROW("drain", PL_EITHER, drain,
               "A fixed amount lost each second: one number, or one for each season. Seasons left "
               "out lose nothing.",
               .choices = drain_choices),
    PL_MAP_ROW("capBonus", cap_bonus, "resource", &amount,
               "Each whole unit held raises these caps by this much.", .relation = PL_IMPROVES));
#undef PL_OWNER

#define PL_OWNER idle_effect
const pl_table idle_effect_table = PL_TABLE(
    idle_effect, "effect", "What an upgrade, an achievement or a choice does.",
    PL_MAP_ROW("productionMultiplier", production, "building", &amount,
               "Multiplies what these buildings make, and not what they consume."),
    PL_MAP_ROW("resourceMultiplier", resources, "resource", &amount,
               "Multiplies all that buildings make of these."),
    PL_MAP_ROW("clickMultiplier", clicks, "action", &amount, "Multiplies what these actions give."),
    PL_MAP_ROW("costMultiplier", costs, "craft|building|upgrade", &amount,
               "Multiplies these prices."),
    PL_MAP_ROW("capMultiplier", caps, "resource", &amount,
               "Multiplies these caps, bonuses included."),
    PL_MAP_ROW("gives", gives, "resource", &amount, "Resources, given once.", .relation = PL_MAKES),
    PL_MAP_ROW("automates", automates, "action|craft", &rate,
               "Uses these by itself, this many times a second, also while the player is away."),
    PL_ANY_ROW("addTime", PL_NUMBER, add_time,
               "Moves the deadline back, in the units of its \"show\", or in seconds without one.",
               .min = PL_INCLUSIVE(0)));
#undef PL_OWNER

#define PL_OWNER idle_item
// clang-format off
#define COST_ROW(help) PL_MAP_ROW("cost", cost, "resource", &amount, help, .relation = PL_COSTS)
#define COOLDOWN_ROW \
    PL_ANY_ROW("cooldown", PL_NUMBER, cooldown, "Seconds before the next use.", .min = PL_INCLUSIVE(0))
#define SEASONAL_COST_ROW \
    PL_MAP_ROW("seasonalCost", seasonal_cost, "season", &by_resource, \
               "For a season, the factor on each part of the cost.")
#define OFFER_ROWS \
    PL_LIST_ROW("inSeason", in_season, PL_REF_TO("season"), \
                "It can be used or bought only in these seasons.", .relation = PL_NEEDS), \
    PL_OBJECT_ROW("unlock", unlock, idle_condition_table, \
                  "Hidden until this is true, and shown from then on.", .relation = PL_NEEDS), \
    PL_TEXT_ROW("group", group, "The name of the tab that lists it.")
// clang-format on

static const pl_table action_table = PL_TABLE(
    idle_item, "action", "A button that gives a little at each click.", THING_ROWS("action"),
    PL_MAP_ROW("gives", gives, "resource", &amount, "What one click gives.", .relation = PL_MAKES),
    PL_LIST_ROW("uses", uses, &by_resource,
                "What one click wears away; without it in stock there is no click. From a list, "
                "the first entry that is in stock is used.",
                .one_or_many = true, .relation = PL_COSTS),
    COOLDOWN_ROW,
    PL_MAP_ROW("seasonal", seasonal, "season", &amount,
               "The factor on \"gives\" in a season; at 0 it cannot be clicked. Seasons left out "
               "count as 1."),
    OFFER_ROWS);

static const pl_table craft_table = PL_TABLE(
    idle_item, "craft", "A recipe or a trip, which can be repeated at the same price.",
    THING_ROWS("craft"), COST_ROW("Paid at once."),
    PL_MAP_ROW("gives", gives, "resource", &amount, "What it makes.", .relation = PL_MAKES),
    PL_ANY_ROW("takes", PL_NUMBER, takes, "Seconds until \"gives\" arrives.",
               .min = PL_INCLUSIVE(0), .default_json = "0"),
    PL_REF_ROW("vehicle", vehicle, "building",
               "A building, each copy of which makes one trip at a time. It goes with \"takes\".",
               .relation = PL_NEEDS),
    COOLDOWN_ROW, SEASONAL_COST_ROW, OFFER_ROWS);

static const pl_table building_table = PL_TABLE(
    idle_item, "building", "Bought again and again, each copy dearer than the last.",
    THING_ROWS("building"), COST_ROW("The price of the first copy."),
    PL_ANY_ROW("costRatio", PL_NUMBER, cost_ratio, "Each copy owned multiplies the price by this.",
               .min = PL_INCLUSIVE(1), .default_json = "1.15"),
    PL_MAP_ROW("produces", produces, "resource", &amount, "What a copy makes a second.",
               .relation = PL_MAKES),
    PL_MAP_ROW("consumes", consumes, "resource", &amount,
               "What a copy uses a second. When that runs short, it slows down in proportion.",
               .relation = PL_COSTS),
    PL_MAP_ROW("upkeep", upkeep, "resource", &amount,
               "What a copy that is switched on uses a second, in every season, even at rest.",
               .relation = PL_COSTS),
    PL_MAP_ROW("capBonus", cap_bonus, "resource", &amount, "What each copy adds to these caps.",
               .relation = PL_IMPROVES),
    PL_ANY_ROW("leavesAfter", PL_NUMBER, leaves_after,
               "After this many seconds in a row without something that it consumes, or short of "
               "its upkeep, one copy leaves.",
               .min = PL_EXCLUSIVE(0)),
    PL_INT_ROW("start", start, 0, 1000000000, 0, "Copies at the start."),
    PL_INT_ROW("most", limit, 1, 1000000000, 0, "The most that can be owned."),
    PL_NUMBER_ROW(
        "sellShare", sell_share, 0, 1, -1,
        "It can be sold for this share of the last copy's price. At 1, workers can change jobs."),
    PL_MAP_ROW("seasonal", seasonal, "season", &amount,
               "The factor on what it makes and consumes in a season; at 0 it rests. Seasons left "
               "out count as 1."),
    SEASONAL_COST_ROW, OFFER_ROWS);

static const pl_table upgrade_table = PL_TABLE(
    idle_item, "upgrade", "Bought once, or once for each of its levels.", THING_ROWS("upgrade"),
    COST_ROW("Its price."),
    PL_OBJECT_ROW("effect", effect, idle_effect_table,
                  "What it does. The goal, or a step of the story, needs none.",
                  .relation = PL_IMPROVES),
    PL_INT_ROW("levels", limit, 1, 1000000, 1,
               "How often it can be bought. The effect applies each time."),
    PL_ANY_ROW("costRatio", PL_NUMBER, cost_ratio, "Each level multiplies the price by this.",
               .min = PL_INCLUSIVE(1), .default_json = "1.15"),
    PL_LIST_ROW("excludes", excludes, PL_REF_TO("upgrade"),
                "Upgrades that can then no longer be bought.", .one_or_many = true),
    SEASONAL_COST_ROW, OFFER_ROWS);
#undef PL_OWNER

const pl_table *const idle_item_tables[] = {&action_table, &craft_table, &building_table,
                                            &upgrade_table};

#define PL_OWNER idle_goal
static const pl_table goal_table =
    PL_TABLE(idle_goal, "goal", "How the game is won.",
             PL_REF_ROW("upgrade", upgrade, "upgrade", "Buying it wins the game.", .required = true,
                        .example = "\"festival\""),
             PL_TEXT_ROW("message", message, "Shown to the winner."),
             PL_BOOL_ROW("playOn", play_on, false, "Play goes on after the win."));
#undef PL_OWNER

#define PL_OWNER idle_prestige
static const pl_table prestige_table = PL_TABLE(
    idle_prestige, "prestige",
    "Starting again for points. On offer are (all \"from\" ever earned ÷ \"per\") to the "
    "\"power\", rounded down, less those taken.",
    PL_TEXT_ROW("name", name, "What players call it."), PL_DESC_ROW(),
    PL_PICTURE_ROW(.alias = "icon"),
    PL_REF_ROW("resource", resource, "resource", "Receives the points, and is never reset.",
               .required = true, .example = "\"fame\"", .relation = PL_MAKES),
    PL_REF_ROW("from", from, "resource", "The resource whose earnings count.", .required = true,
               .example = "\"flour\"", .relation = PL_NEEDS),
    PL_ANY_ROW("per", PL_NUMBER, per, "The earnings for the first point.", .min = PL_EXCLUSIVE(0),
               .required = true, .example = "10000"),
    PL_ANY_ROW("power", PL_NUMBER, power, "At 0.5, twice the points take four times the earnings.",
               .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(4), .default_json = "0.5"),
    PL_NUMBER_ROW("bonus", bonus, 0, 1e6, 0.02,
                  "What each point ever taken adds to the factor on all buildings' output."),
    PL_LIST_ROW("keeps", keeps, PL_REF_TO("resource|" IDLE_ITEM_KINDS),
                "What a reset leaves alone, beside achievements, the story and the clock.",
                .one_or_many = true),
    PL_OBJECT_ROW("unlock", unlock, idle_condition_table, "Hidden until this is true.",
                  .relation = PL_NEEDS));
#undef PL_OWNER

#define PL_OWNER idle_season
static const pl_table season_table =
    PL_TABLE(idle_season, "season", "A part of the year.", PL_ID_ROW("season"), PL_NAME_ROW(),
             PL_DESC_ROW(), PL_PICTURE_ROW(.alias = "icon"),
             PL_ANY_ROW("seconds", PL_NUMBER, seconds, "How long it lasts.", .min = PL_EXCLUSIVE(0),
                        .required = true, .example = "120"),
             PL_ANY_ROW("weather", PL_ENUM, weather,
                        "How the scene looks. Without it, an English name suggests one.",
                        .names = idle_weather_names));
#undef PL_OWNER

#define PL_OWNER idle_calendar
static const pl_table calendar_table = PL_TABLE(
    idle_calendar, "calendar", "The seasons, in order.",
    PL_BOOL_ROW(
        "loop", loop, false,
        "Starts over after the last season and counts years. Otherwise the last one stays."),
    PL_LIST_ROW("seasons", seasons, PL_OBJECT_OF(season_table), "The game starts in the first.",
                .min = PL_INCLUSIVE(1), .required = true,
                .example = "[{\"id\": \"summer\", \"seconds\": 120}]"));
#undef PL_OWNER

#define PL_OWNER idle_show
static const pl_table show_table = PL_TABLE(
    idle_show, "show", "Counts the deadline down in the story's units.",
    PL_ANY_ROW("total", PL_NUMBER, total, "What the whole of \"seconds\" is shown as.",
               .min = PL_EXCLUSIVE(0), .required = true, .example = "100"),
    PL_TEXT_ROW("unit", unit, "Such as \"years\"."),
    PL_TEXT_ROW("label", label,
                "The countdown's sentence. {left} and {total} are filled in; nothing else is."));
#undef PL_OWNER

#define PL_OWNER idle_deadline
static const pl_table deadline_table =
    PL_TABLE(idle_deadline, "deadline", "Makes the game a race.",
             PL_ANY_ROW("seconds", PL_NUMBER, seconds, "The time to win in, in real seconds.",
                        .min = PL_EXCLUSIVE(0), .required = true, .example = "1800"),
             PL_OBJECT_ROW("show", show, show_table,
                           "Story units for the countdown. Without it, a clock is shown."),
             PL_ENUM_ROW("offline", offline, PL_NAMES("frozen", "running", "safe"), "frozen",
                         "While the player is away, \"frozen\" stops everything, \"running\" goes "
                         "on and can lose, and \"safe\" goes on until 5% of the time is left."),
             PL_TEXT_ROW("loseMessage", lose_message, "Shown when time runs out."),
             PL_TEXT_ROW("hint", hint, "Advice for the next try."));
#undef PL_OWNER

#define PL_OWNER idle_lose_rule
static const pl_table lose_table =
    PL_TABLE(idle_lose_rule, "lose rule", "Ends the game when something stays true for too long.",
             PL_OBJECT_ROW("when", when, idle_condition_table, "The danger.", .required = true,
                           .example = "{\"below\": {\"flour\": 1}}"),
             PL_ANY_ROW("graceSeconds", PL_NUMBER, grace_seconds,
                        "How long it must be true in a row. The player sees a countdown.",
                        .min = PL_INCLUSIVE(0), .default_json = "0"),
             PL_TEXT_ROW("message", message, "Shown to the loser. Keep it kind.", .required = true,
                         .example = "\"The larder is bare. You winter with your cousins.\""),
             PL_TEXT_ROW("hint", hint, "Advice for the next try."));
#undef PL_OWNER

static const pl_table achievement_table =
    PL_ACHIEVEMENT_TABLE(idle_condition_table, idle_effect_table, "{\"seconds\": 600}");
static const pl_table choice_table =
    PL_CHOICE_TABLE(idle_effect_table, PL_COST_AMOUNTS("resource", "Its price."));
static const pl_table event_table = PL_EVENT_TABLE(idle_condition_table, choice_table, "seconds");
static const pl_table ending_table = PL_ENDING_TABLE(idle_condition_table);

#define PL_OWNER idle_game
const pl_table idle_game_table = PL_TABLE(
    idle_game, "game", "A whole idle game.",
    PL_TEXT_ROW("id", common.id, "Names the game's saves: lower-case letters, digits, - and _.",
                .required = true, .example = "\"my-game\""),
    PL_TEXT_ROW("title", common.title, "The name that players see.", .required = true,
                .example = "\"My Game\""),
    PL_TEXT_ROW("tagline", common.tagline, "One line under the title."),
    PL_TEXT_ROW("kit", common.kit, "\"idle\". It can be left out."), PL_OWN_GAME_FIELDS(idle_game),
    PL_PICTURE_ROW(.alias = "icon"),
    PL_LIST_ROW("resources", resources, PL_OBJECT_OF(idle_resource_table),
                "What the player gathers and spends."),
    PL_LIST_ROW("actions", of_kind[IDLE_ACTION], PL_OBJECT_OF(action_table),
                "What the player clicks."),
    PL_LIST_ROW("buildings", of_kind[IDLE_BUILDING], PL_OBJECT_OF(building_table),
                "What works for the player."),
    PL_LIST_ROW("crafts", of_kind[IDLE_CRAFT], PL_OBJECT_OF(craft_table), "Recipes and trips."),
    PL_LIST_ROW("upgrades", of_kind[IDLE_UPGRADE], PL_OBJECT_OF(upgrade_table),
                "What is bought once."),
    PL_OBJECT_ROW("goal", goal, goal_table, "How the game is won.", .required = true,
                  .example = "{\"upgrade\": \"festival\", \"message\": \"You won!\"}",
                  .relation = PL_NEEDS),
    PL_OBJECT_ROW("deadline", deadline, deadline_table, "Leave it out for a game without a clock."),
    PL_OBJECT_ROW("calendar", calendar, calendar_table, "Leave it out for a game without seasons."),
    PL_LIST_ROW("lose", lose, PL_OBJECT_OF(lose_table), "Ways to lose other than the deadline."),
    PL_OBJECT_ROW("prestige", prestige, prestige_table, "Leave it out for a game of one run."),
    PL_LIST_ROW("achievements", story.achievements, PL_OBJECT_OF(achievement_table),
                "Feats to earn."),
    PL_LIST_ROW("events", story.events, PL_OBJECT_OF(event_table), "The story."),
    PL_LIST_ROW("endings", story.endings, PL_OBJECT_OF(ending_table),
                "Messages for a win, in place of the goal's."));
#undef PL_OWNER

const pl_file_kind idle_file_kinds[] = {
    {"game", "", PL_OBJECT_OF(idle_game_table), "The one file that holds an idle game.", true},
    {0},
};
