// The tables of game.jsonc.
#include "kits/hatchery/content/steps.h"

#define PL_OWNER hatch_opening
static const pl_table opening_table = PL_TABLE(
    hatch_opening, "start", "What a new player has.",
    PL_ANY_ROW("items", PL_MAP, items, "Coins, gems, items and eggs in the player's bag, by id.",
               HATCH_GOODS, .default_json = "{\"coins\": 50}"),
    PL_LIST_ROW("eggs", eggs, PL_ITEM(PL_REF, .target = "egg"),
                "Eggs that already lie in nests. Without this, one of the first egg does.",
                .one_or_many = true, .max = PL_INCLUSIVE(HATCH_MAX_BRANCHES)));
#undef PL_OWNER

#define PL_OWNER hatch_goal
static const pl_table goal_table =
    PL_TABLE(hatch_goal, "goal", "What wins the game. Play goes on afterwards.",
             PL_INT_ROW("hatched", hatched, 1, 100000, 3, "Creatures to hatch."),
             PL_ANY_ROW("kinds", PL_INT, kinds, "Different kinds of creature to discover.",
                        PL_RANGE(0, 100000)),
             PL_ANY_ROW("wins", PL_INT, wins, "Competitions to win.", PL_RANGE(0, 100000)));
#undef PL_OWNER

#define PL_OWNER hatch_currency
static const pl_table currency_table = PL_TABLE(
    hatch_currency, "currency", "How a currency is shown. Its id stays the same.",
    PL_TEXT_ROW("name", name, "Its name, in the plural. \"words\" can give the singular too."),
    PL_TEXT_ROW("picture", picture, "A built-in picture's name, a file of the game, or an emoji.",
                .editor = PL_EDITOR_PICTURE));
#undef PL_OWNER

#define RATE(name, value, text)                                                                    \
    {                                                                                              \
#name, PL_NUMBER, offsetof(hatch_rates, name), PL_RANGE(0, 1000), .default_json = #value,  \
                                                                          .help = (text)           \
    }
#define RATES_TABLE(table_name, food, cheer, grime, dull, tired, worry, nap, starve, sadness)      \
    PL_TABLE(hatch_rates, table_name, "Each need runs from 0 to 100. Rates are points an hour.",   \
             RATE(hunger, food, "How fast food falls."),                                           \
             RATE(mood, cheer, "How fast mood falls when nothing is wrong."),                      \
             RATE(dirt, grime, "How fast cleanliness falls."),                                     \
             RATE(boredom, dull, "How fast fun falls."),                                           \
             RATE(tiredness, tired,                                                                \
                  "How fast rest falls while awake. At 0 it rests whenever it is not asleep."),    \
             RATE(trouble, worry,                                                                  \
                  "How much faster mood falls for each of hunger, dirt, boredom and tiredness."),  \
             RATE(sleep, nap, "How fast sleep restores rest. Resting restores half as much."),     \
             RATE(starving, starve, "How fast health falls without food. At 0, none dies."),       \
             RATE(healing, 5, "How fast health returns while there is food."),                     \
             {"sad_hours", PL_NUMBER, offsetof(hatch_rates, sad_hours), PL_RANGE(1, 10000),        \
              .default_json = #sadness,                                                            \
              .help = "Each stretch of sadness this long takes a point from the best stat."})

static const pl_table egg_rates_table = RATES_TABLE("egg needs", 4, 3.5, 3, 4, 2.5, 1, 25, 2, 24);
static const pl_table creature_rates_table =
    RATES_TABLE("creature needs", 1.5, 1, 1, 1.5, 0, 0.3, 6, 0.7, 96);

#define TEMPER_TABLE(table_name, fall, help_from_items)                                            \
    PL_TABLE(hatch_temper_rules, table_name, "What a leaning in mood changes.",                    \
             {"mood_fall", PL_NUMBER, offsetof(hatch_temper_rules, mood_fall), PL_RANGE(0, 10),    \
              .default_json = #fall, .help = "Multiplies how fast mood falls."},                   \
             {"item_help", PL_NUMBER, offsetof(hatch_temper_rules, item_help), PL_RANGE(0.1, 10),  \
              .default_json = #help_from_items, .help = "Multiplies what items do."})

static const pl_table happy_table = TEMPER_TABLE("happy leaning", 0.8, 1.2);
static const pl_table sad_table = TEMPER_TABLE("sad leaning", 1.2, 0.85);

#define EARNS(key, need, shares)                                                                   \
    {                                                                                              \
        key "_earns", PL_MAP, offsetof(hatch_care_rules, earns[need]),                             \
            .names = HATCH_SHARED_STAT_NAMES, .any_case = true, .item = &hatch_weight_field,       \
            .min = PL_INCLUSIVE(1), .default_json = (shares), .is_obscure = true,                  \
            .help = "How the points that " key " earns are shared among the stats."                \
    }

#define PL_OWNER hatch_care_rules
static const pl_table care_table = PL_TABLE(
    hatch_care_rules, "care", "What care does, and what it earns.",
    PL_NUMBER_ROW("good", good, 1, 99, 60,
                  "A need at this level or above earns in full; below it, half."),
    PL_NUMBER_ROW("low", low, 1, 99, 30,
                  "Below this level a need is a trouble and earns a quarter; at 0, nothing."),
    PL_NUMBER_ROW("points_per_day", points_per_day, 1, 100, 3,
                  "Potential that each day in the nest adds."),
    PL_NUMBER_ROW("clean", clean, 0, 100, 30,
                  "Mood from cleaning when wholly dirty; less dirt gives less."),
    PL_NUMBER_ROW("entertain", entertain, 0, 100, 35, "Mood from entertaining when wholly bored."),
    PL_NUMBER_ROW("tickle", tickle, 0, 100, 8, "Mood from a welcome tickle."),
    PL_INT_ROW("tickles_per_hour", tickles_per_hour, 1, 100, 3,
               "Tickles that are welcome in an hour."),
    PL_NUMBER_ROW("annoyance", annoyance, 0, 100, 10,
                  "Mood lost to a tickle too many, or to being woken."),
    PL_OBJECT_ROW("happy", tempers[HATCH_HAPPY], happy_table,
                  "For eggs and creatures that lean to happy.", .is_obscure = true),
    PL_OBJECT_ROW("sad", tempers[HATCH_SAD], sad_table, "For those that lean to sad.",
                  .is_obscure = true),
    EARNS("mood", HATCH_MOOD, "{\"INT\": 0.65, \"SPD\": 0.35}"),
    EARNS("food", HATCH_FOOD, "{\"STR\": 0.45, \"SPD\": 0.3, \"DEX\": 0.25}"),
    EARNS("rest", HATCH_REST, "{\"STR\": 0.4, \"DEX\": 0.4, \"INT\": 0.2}"));
#undef PL_OWNER

#define PL_OWNER hatch_tree_rules
static const pl_table tree_table =
    PL_TABLE(hatch_tree_rules, "tree", "The birthing tree. Each branch holds one nest.",
             PL_INT_ROW("branches", branches, 1, HATCH_MAX_BRANCHES, 3,
                        "Branches at the start. These need no fertilizer."),
             PL_INT_ROW("most_branches", most_branches, 1, HATCH_MAX_BRANCHES, 8,
                        "The most that it can have."),
             PL_ANY_ROW("grow_cost", PL_MAP, grow_cost, "What it takes to grow a branch over time.",
                        HATCH_GOODS, .default_json = "{\"coins\": 100}"),
             PL_NUMBER_ROW("grow_hours", grow_hours, 0.01, 10000, 24, "How long that takes."),
             PL_ANY_ROW("instant_price", PL_MAP, instant_price, "The price of a branch at once.",
                        HATCH_GOODS, .default_json = "{\"gems\": 5}"),
             PL_NUMBER_ROW("price_growth", price_growth, 1, 10, 1.5,
                           "Multiplies both for each extra branch that the tree has."),
             PL_NUMBER_ROW("wither_hours", wither_hours, 1, 10000, 48,
                           "Each stretch this long without fertilizer costs an extra branch."));
#undef PL_OWNER

#define PL_OWNER hatch_yard_rules
static const pl_table yard_table = PL_TABLE(
    hatch_yard_rules, "yard", "Where creatures live. Items of the type \"improvement\" better it.",
    PL_INT_ROW("space", space, 1, HATCH_MAX_CREATURES, 6, "Creatures that it holds at the start."),
    PL_NUMBER_ROW("store_hours", store_hours, 1, 10000, 72,
                  "Hours of produce that an egg or creature keeps until collected."),
    PL_NUMBER_ROW("leaning_bonus", leaning_bonus, 1, 10, 1.5,
                  "Multiplies the produce that an egg or creature leans toward."));
#undef PL_OWNER

#define PL_OWNER hatch_league
static const pl_table league_table =
    PL_TABLE(hatch_league, "league", "A level at which every competition can be entered.",
             PL_TEXT_ROW("name", name, "The name that players see.", .required = true,
                         .example = "\"Garden\""),
             PL_ANY_ROW("rivals", PL_NUMBER, rivals,
                        "About what its best rivals have in the stats that count.",
                        PL_RANGE(0, 10000), .required = true, .example = "2"),
             PL_NUMBER_ROW("prizes", prizes, 0, 1000, 1, "Multiplies the prizes."));
#undef PL_OWNER

#define PL_OWNER hatch_market_rules
static const pl_table market_table = PL_TABLE(
    hatch_market_rules, "market", "The auction house of online play. Its times are real times.",
    PL_NUMBER_ROW("fee", fee, 0, 0.9, 0.05, "The house's share of each sale."),
    PL_NUMBER_ROW("shortest_hours", shortest_hours, 0.0002, 720, 1, "The shortest auction."),
    PL_NUMBER_ROW("longest_hours", longest_hours, 0.0002, 720, 72, "The longest auction."),
    PL_NUMBER_ROW("closing_minutes", closing_minutes, 0, 1440, 5,
                  "A bid this near the end keeps the lot open for this long again."),
    PL_INT_ROW("most_lots", most_lots, 1, 1000, 20, "Lots that one player may have open."));
#undef PL_OWNER

#define PL_OWNER hatch_label
static const pl_table label_table =
    PL_TABLE(hatch_label, "label", "How a need, a stat or a button of care is shown.",
             PL_TEXT_ROW("name", name, "What players see. Keep it short."), PL_PICTURE_ROW(),
             PL_TEXT_ROW("reply", reply, "For care: what the egg or creature answers."));
#undef PL_OWNER
static const pl_field label_as_name = {.type = PL_TEXT, .offset = offsetof(hatch_label, name)};
static const pl_field label_in_full = {.type = PL_OBJECT, .table = &label_table};
static const pl_field *const label_forms[] = {&label_as_name, &label_in_full, NULL};
static const pl_field label_field = {
    .type = PL_EITHER, .choices = label_forms, .size = sizeof(hatch_label)};

#define PL_OWNER hatch_labels
static const pl_table labels_table =
    PL_TABLE(hatch_labels, "labels", "Each is a name, or a label. The rules stay the same.",
             PL_ANY_ROW("needs", PL_MAP, needs, "For the six bars.", .names = hatch_need_names,
                        .item = &label_field, .example = "{\"food\": \"Water\"}"),
             PL_ANY_ROW("stats", PL_MAP, stats, "For the six stats.", .names = hatch_stat_names,
                        .any_case = true, .item = &label_field, .example = "{\"STR\": \"Roots\"}"),
             PL_ANY_ROW("care", PL_MAP, care, "For the buttons.", .names = hatch_care_names,
                        .item = &label_field, .example = "{\"tickle\": \"Mist\"}"));
#undef PL_OWNER

#define PL_OWNER hatch_settings
const pl_table hatch_settings_table = PL_TABLE(
    hatch_settings, "game", "The settings of the whole game.", PL_GAME_FIELDS(hatch_settings),
    PL_TEXT_ROW("picture", picture,
                "The game's icon: a built-in picture's name, a file of the game, or an emoji.",
                .editor = PL_EDITOR_PICTURE),
    PL_NUMBER_ROW("time_scale", time_scale, 0.01, 100000, 1, "Game seconds in a real second."),
    PL_ANY_ROW("quick_time_scale", PL_NUMBER, quick_time_scale,
               "The same in quick time, which an offline player may turn on. 0 does not offer it.",
               PL_RANGE(0, 100000)),
    PL_NUMBER_ROW("need_scale", need_scale, 0.0001, 100, 1,
                  "Multiplies how fast every need falls, health included. `tune` sets it."),
    PL_ANY_ROW("holder", PL_ENUM, holder,
               "What holds the nests. It is then the only standard skin.",
               .names = hatch_holder_names),
    PL_OBJECT_ROW("labels", labels, labels_table,
                  "Other names and pictures for needs, stats and care."),
    PL_ICONS_ROW(pictures, hatch_prop_names, "{\"pest\": \"microbe\"}"),
    PL_REF_ROW("skin", skin, "skin", "The skin that a new player sees. Without this, the first.",
               .is_obscure = true),
    PL_OBJECT_ROW("start", start, opening_table, "What a new player has."),
    PL_REF_ROW("spare_egg", spare_egg, "egg",
               "Given free to a player who has no egg, no creature and no means to buy an egg."),
    PL_OBJECT_ROW("goal", goal, goal_table, "What wins the game."),
    PL_OBJECT_ROW("coins", currencies[HATCH_COINS], currency_table,
                  "Another name and picture for coins."),
    PL_OBJECT_ROW("gems", currencies[HATCH_GEMS], currency_table,
                  "Another name and picture for gems."),
    PL_OBJECT_ROW("egg_needs", egg_needs, egg_rates_table, "How fast an egg's needs change."),
    PL_OBJECT_ROW("creature_needs", creature_needs, creature_rates_table,
                  "How fast a creature's needs change."),
    PL_OBJECT_ROW("care", care, care_table, "What care does, and what it earns."),
    PL_OBJECT_ROW("tree", tree, tree_table, "The birthing tree."),
    PL_OBJECT_ROW("yard", yard, yard_table, "The yard."),
    PL_LIST_ROW("leagues", leagues, PL_OBJECT_OF(league_table),
                "The levels of competition, the easiest first.", .is_obscure = true, PL_RANGE(1, 8),
                .default_json = "[{\"name\": \"Garden\", \"rivals\": 2.4}, "
                                "{\"name\": \"Village\", \"rivals\": 5.5, \"prizes\": 1.5}, "
                                "{\"name\": \"County\", \"rivals\": 9.5, \"prizes\": 2}, "
                                "{\"name\": \"Royal\", \"rivals\": 15, \"prizes\": 3}]"),
    PL_OBJECT_ROW("market", market, market_table, "The auction house.", .is_obscure = true),
    PL_LIST_ROW("names", names, PL_ITEM(PL_TEXT),
                "Names for hatchlings and rivals. Without this, the kit's own are used."),
    PL_LIST_ROW("leave_out", leave_out, PL_ITEM(PL_ENUM, .names = hatch_standard_ids),
                "Standard activities, competitions and skins that this game does without.",
                .no_repeats = true));
#undef PL_OWNER
