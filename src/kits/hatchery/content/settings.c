// The tables of game.jsonc.
#include "kits/hatchery/content/parts.h"

static const pl_table opening_table =
    PL_TABLE(hatch_opening, "start", "What a new player has.",
             {"items", PL_MAP, offsetof(hatch_opening, items), HATCH_GOODS,
              .default_json = "{\"coins\": 50}",
              .help = "Coins, gems, items and eggs in the player's bag, by id."},
             {"eggs", PL_LIST, offsetof(hatch_opening, eggs), .one_or_many = true,
              .item = &(const pl_field){.type = PL_REF, .target = "egg"},
              .max = PL_INCLUSIVE(HATCH_MAX_BRANCHES),
              .help = "Eggs that already lie in nests. Without this, one of the first egg does."});

static const pl_table goal_table =
    PL_TABLE(hatch_goal, "goal", "What wins the game. Play goes on afterwards.",
             {"hatched", PL_INT, offsetof(hatch_goal, hatched), HATCH_RANGE(1, 100000),
              .default_json = "3", .help = "Creatures to hatch."},
             {"kinds", PL_INT, offsetof(hatch_goal, kinds), HATCH_RANGE(0, 100000),
              .help = "Different kinds of creature to discover."},
             {"wins", PL_INT, offsetof(hatch_goal, wins), HATCH_RANGE(0, 100000),
              .help = "Competitions to win."});

static const pl_table currency_table =
    PL_TABLE(hatch_currency, "currency", "How a currency is shown. Its id stays the same.",
             {"name", PL_TEXT, offsetof(hatch_currency, name), .help = "Its name, in the plural."},
             {"picture", PL_TEXT, offsetof(hatch_currency, picture), .editor = PL_EDITOR_PICTURE,
              .help = "A built-in picture's name, a file of the game, or an emoji."});

#define RATE(name, value, text)                                                                    \
    {                                                                                              \
#name, PL_NUMBER, offsetof(hatch_rates, name), HATCH_RANGE(0, 1000),                       \
            .default_json = #value, .help = (text)                                                 \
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
             {"sad_hours", PL_NUMBER, offsetof(hatch_rates, sad_hours), HATCH_RANGE(1, 10000),     \
              .default_json = #sadness,                                                            \
              .help = "Each stretch of sadness this long takes a point from the best stat."})

static const pl_table egg_rates_table = RATES_TABLE("egg needs", 4, 3.5, 3, 4, 2.5, 1, 25, 2, 24);
static const pl_table creature_rates_table =
    RATES_TABLE("creature needs", 1.5, 1, 1, 1.5, 0, 0.3, 6, 0.7, 96);

#define TEMPER_TABLE(table_name, fall, help_from_items)                                            \
    PL_TABLE(hatch_temper_rules, table_name, "What a leaning in mood changes.",                    \
             {"mood_fall", PL_NUMBER, offsetof(hatch_temper_rules, mood_fall), HATCH_RANGE(0, 10), \
              .default_json = #fall, .help = "Multiplies how fast mood falls."},                   \
             {"item_help", PL_NUMBER, offsetof(hatch_temper_rules, item_help),                     \
              HATCH_RANGE(0.1, 10), .default_json = #help_from_items,                              \
              .help = "Multiplies what items do."})

static const pl_table happy_table = TEMPER_TABLE("happy leaning", 0.8, 1.2);
static const pl_table sad_table = TEMPER_TABLE("sad leaning", 1.2, 0.85);

#define EARNS(key, need, shares)                                                                   \
    {                                                                                              \
        key "_earns", PL_MAP, offsetof(hatch_care_rules, earns[need]),                             \
            .names = HATCH_SHARED_STAT_NAMES, .any_case = true, .item = &hatch_weight_field,       \
            .min = PL_INCLUSIVE(1), .default_json = (shares),                                      \
            .help = "How the points that " key " earns are shared among the stats."                \
    }

static const pl_table care_table = PL_TABLE(
    hatch_care_rules, "care", "What care does, and what it earns.",
    {"good", PL_NUMBER, offsetof(hatch_care_rules, good), HATCH_RANGE(1, 99), .default_json = "60",
     .help = "A need at this level or above earns in full; below it, half."},
    {"low", PL_NUMBER, offsetof(hatch_care_rules, low), HATCH_RANGE(1, 99), .default_json = "30",
     .help = "Below this level a need is a trouble and earns a quarter; at 0, nothing."},
    {"points_per_day", PL_NUMBER, offsetof(hatch_care_rules, points_per_day), HATCH_RANGE(1, 100),
     .default_json = "3", .help = "Potential that each day in the nest adds."},
    {"clean", PL_NUMBER, offsetof(hatch_care_rules, clean), HATCH_RANGE(0, 100),
     .default_json = "30", .help = "Mood from cleaning when wholly dirty; less dirt gives less."},
    {"entertain", PL_NUMBER, offsetof(hatch_care_rules, entertain), HATCH_RANGE(0, 100),
     .default_json = "35", .help = "Mood from entertaining when wholly bored."},
    {"tickle", PL_NUMBER, offsetof(hatch_care_rules, tickle), HATCH_RANGE(0, 100),
     .default_json = "8", .help = "Mood from a welcome tickle."},
    {"tickles_per_hour", PL_INT, offsetof(hatch_care_rules, tickles_per_hour), HATCH_RANGE(1, 100),
     .default_json = "3", .help = "Tickles that are welcome in an hour."},
    {"annoyance", PL_NUMBER, offsetof(hatch_care_rules, annoyance), HATCH_RANGE(0, 100),
     .default_json = "10", .help = "Mood lost to a tickle too many, or to being woken."},
    {"happy", PL_OBJECT, offsetof(hatch_care_rules, tempers[HATCH_HAPPY]), .table = &happy_table,
     .help = "For eggs and creatures that lean to happy."},
    {"sad", PL_OBJECT, offsetof(hatch_care_rules, tempers[HATCH_SAD]), .table = &sad_table,
     .help = "For those that lean to sad."},
    EARNS("mood", HATCH_MOOD, "{\"INT\": 0.65, \"SPD\": 0.35}"),
    EARNS("food", HATCH_FOOD, "{\"STR\": 0.45, \"SPD\": 0.3, \"DEX\": 0.25}"),
    EARNS("rest", HATCH_REST, "{\"STR\": 0.4, \"DEX\": 0.4, \"INT\": 0.2}"));

static const pl_table tree_table = PL_TABLE(
    hatch_tree_rules, "tree", "The birthing tree. Each branch holds one nest.",
    {"branches", PL_INT, offsetof(hatch_tree_rules, branches), HATCH_RANGE(1, HATCH_MAX_BRANCHES),
     .default_json = "3", .help = "Branches at the start. These need no fertilizer."},
    {"most_branches", PL_INT, offsetof(hatch_tree_rules, most_branches),
     HATCH_RANGE(1, HATCH_MAX_BRANCHES), .default_json = "8", .help = "The most that it can have."},
    {"grow_cost", PL_MAP, offsetof(hatch_tree_rules, grow_cost), HATCH_GOODS,
     .default_json = "{\"coins\": 100}", .help = "What it takes to grow a branch over time."},
    {"grow_hours", PL_NUMBER, offsetof(hatch_tree_rules, grow_hours), HATCH_RANGE(0.01, 10000),
     .default_json = "24", .help = "How long that takes."},
    {"instant_price", PL_MAP, offsetof(hatch_tree_rules, instant_price), HATCH_GOODS,
     .default_json = "{\"gems\": 5}", .help = "The price of a branch at once."},
    {"price_growth", PL_NUMBER, offsetof(hatch_tree_rules, price_growth), HATCH_RANGE(1, 10),
     .default_json = "1.5", .help = "Multiplies both for each extra branch that the tree has."},
    {"wither_hours", PL_NUMBER, offsetof(hatch_tree_rules, wither_hours), HATCH_RANGE(1, 10000),
     .default_json = "48",
     .help = "Each stretch this long without fertilizer costs an extra branch."});

static const pl_table yard_table = PL_TABLE(
    hatch_yard_rules, "yard", "Where creatures live. Items of the type \"improvement\" better it.",
    {"space", PL_INT, offsetof(hatch_yard_rules, space), HATCH_RANGE(1, HATCH_MAX_CREATURES),
     .default_json = "6", .help = "Creatures that it holds at the start."},
    {"store_hours", PL_NUMBER, offsetof(hatch_yard_rules, store_hours), HATCH_RANGE(1, 10000),
     .default_json = "72",
     .help = "Hours of produce that an egg or creature keeps until collected."},
    {"leaning_bonus", PL_NUMBER, offsetof(hatch_yard_rules, leaning_bonus), HATCH_RANGE(1, 10),
     .default_json = "1.5",
     .help = "Multiplies the produce that an egg or creature leans toward."});

static const pl_table league_table = PL_TABLE(
    hatch_league, "league", "A level at which every competition can be entered.",
    {"name", PL_TEXT, offsetof(hatch_league, name), .required = true, .example = "\"Garden\"",
     .help = "The name that players see."},
    {"rivals", PL_NUMBER, offsetof(hatch_league, rivals), HATCH_RANGE(0, 10000), .required = true,
     .example = "2", .help = "About what its best rivals have in the stats that count."},
    {"prizes", PL_NUMBER, offsetof(hatch_league, prizes), HATCH_RANGE(0, 1000), .default_json = "1",
     .help = "Multiplies the prizes."});

static const pl_table market_table = PL_TABLE(
    hatch_market_rules, "market", "The auction house of online play. Its times are real times.",
    {"fee", PL_NUMBER, offsetof(hatch_market_rules, fee), HATCH_RANGE(0, 0.9),
     .default_json = "0.05", .help = "The house's share of each sale."},
    {"shortest_hours", PL_NUMBER, offsetof(hatch_market_rules, shortest_hours),
     HATCH_RANGE(0.0002, 720), .default_json = "1", .help = "The shortest auction."},
    {"longest_hours", PL_NUMBER, offsetof(hatch_market_rules, longest_hours),
     HATCH_RANGE(0.0002, 720), .default_json = "72", .help = "The longest auction."},
    {"closing_minutes", PL_NUMBER, offsetof(hatch_market_rules, closing_minutes),
     HATCH_RANGE(0, 1440), .default_json = "5",
     .help = "A bid this near the end keeps the lot open for this long again."},
    {"most_lots", PL_INT, offsetof(hatch_market_rules, most_lots), HATCH_RANGE(1, 1000),
     .default_json = "20", .help = "Lots that one player may have open."});

#define SECTION(name, section_table, text)                                                         \
    { #name, PL_OBJECT, offsetof(hatch_settings, name), .table = &(section_table), .help = (text) }

const pl_table hatch_settings_table = PL_TABLE(
    hatch_settings, "game", "The settings of the whole game.", PL_GAME_FIELDS(hatch_settings),
    {"picture", PL_TEXT, offsetof(hatch_settings, picture), .editor = PL_EDITOR_PICTURE,
     .help = "The game's icon: a built-in picture's name, a file of the game, or an emoji."},
    {"time_scale", PL_NUMBER, offsetof(hatch_settings, time_scale), HATCH_RANGE(0.01, 100000),
     .default_json = "1", .help = "Game seconds in a real second."},
    {"quick_time_scale", PL_NUMBER, offsetof(hatch_settings, quick_time_scale),
     HATCH_RANGE(0, 100000),
     .help = "The same in quick time, which an offline player may turn on. 0 does not offer it."},
    {"need_scale", PL_NUMBER, offsetof(hatch_settings, need_scale), HATCH_RANGE(0.0001, 100),
     .default_json = "1",
     .help = "Multiplies how fast every need falls, health included. `tune` sets it."},
    {"skin", PL_REF, offsetof(hatch_settings, skin), .target = "skin",
     .help = "The skin that a new player sees. Without this, the first."},
    SECTION(start, opening_table, "What a new player has."),
    {"spare_egg", PL_REF, offsetof(hatch_settings, spare_egg), .target = "egg",
     .help = "Given free to a player who has no egg, no creature and no means to buy an egg."},
    SECTION(goal, goal_table, "What wins the game."),
    {"coins", PL_OBJECT, offsetof(hatch_settings, currencies[HATCH_COINS]),
     .table = &currency_table, .help = "Another name and picture for coins."},
    {"gems", PL_OBJECT, offsetof(hatch_settings, currencies[HATCH_GEMS]), .table = &currency_table,
     .help = "Another name and picture for gems."},
    SECTION(egg_needs, egg_rates_table, "How fast an egg's needs change."),
    SECTION(creature_needs, creature_rates_table, "How fast a creature's needs change."),
    SECTION(care, care_table, "What care does, and what it earns."),
    SECTION(tree, tree_table, "The birthing tree."), SECTION(yard, yard_table, "The yard."),
    {"leagues", PL_LIST, offsetof(hatch_settings, leagues), HATCH_RANGE(1, 8),
     .item = &(const pl_field){.type = PL_OBJECT, .table = &league_table},
     .default_json = "[{\"name\": \"Garden\", \"rivals\": 2.4}, "
                     "{\"name\": \"Village\", \"rivals\": 5.5, \"prizes\": 1.5}, "
                     "{\"name\": \"County\", \"rivals\": 9.5, \"prizes\": 2}, "
                     "{\"name\": \"Royal\", \"rivals\": 15, \"prizes\": 3}]",
     .help = "The levels of competition, the easiest first."},
    SECTION(market, market_table, "The auction house."),
    {"names", PL_LIST, offsetof(hatch_settings, names), .item = &(const pl_field){.type = PL_TEXT},
     .help = "Names for hatchlings and rivals. Without this, the kit's own are used."},
    {"leave_out", PL_LIST, offsetof(hatch_settings, leave_out), .no_repeats = true,
     .item = &(const pl_field){.type = PL_ENUM, .names = hatch_standard_ids},
     .help = "Standard activities, competitions and skins that this game does without."});
