// The tables of the files under content/.
#include "engine/story/tables.h"
#include "kits/hatchery/content/art/art.h"
#include "kits/hatchery/content/steps.h"

const char *const hatch_stat_names[] = {"STR", "DEX", "SPD", "INT", "HP", "ENERGY", NULL};
const char *const hatch_need_names[] = {"mood", "food", "rest", "clean", "fun", "health", NULL};
const char *const hatch_temper_names[] = {"happy", "sad", NULL};
const char *const hatch_minigame_names[] = {"weights", "balance", "whack", "puzzle",
                                            "forage",  "shake",   NULL};
const char *const hatch_sport_names[] = {"running",   "hurdles",  "swimming",     "strongman",
                                         "tightrope", "shooting", "timed-puzzle", NULL};
const char *const hatch_item_type_names[] = {"food",       "toy",      "book",        "potion",
                                             "fertilizer", "material", "improvement", NULL};
const char *const hatch_care_names[] = {"feed", "clean", "tickle",  "entertain",
                                        "rock", "train", "compete", NULL};
const char *const hatch_holder_names[] = {"tree", "laboratory", "shelf", NULL};
const char *const hatch_art_names[] = {"backdrop", "nest",      "nest_front", "yard",
                                       "icon",     "yard_icon", NULL};

const pl_field hatch_count_field = {.type = PL_INT, PL_RANGE(0, HATCH_MAX_PRICE)};
const pl_field hatch_weight_field = {
    .type = PL_NUMBER, .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1000)};
static const pl_field daily_field = {.type = PL_NUMBER, PL_RANGE(0, 1000000)};

#define THING_ROWS(kind, ...)                                                                      \
    PL_ID_ROW(kind, __VA_ARGS__), PL_NAME_ROW(), PL_DESC_ROW(.alias = "about"), PL_PICTURE_ROW()
#define SALE_ROWS                                                                                  \
    PL_ANY_ROW("price", PL_MAP, price,                                                             \
               "What the shop asks: coins, gems or items, by id. Without it, it is not on sale.",  \
               HATCH_GOODS, .example = "{\"coins\": 20}", .relation = PL_COSTS),                   \
        PL_ANY_ROW("sells_for", PL_INT, sells_for,                                                 \
                   "Coins that the shop pays for one. At 0 the shop does not buy it.",             \
                   PL_RANGE(0, HATCH_MAX_PRICE)),                                                  \
        PL_ANY_ROW("tradable", PL_BOOL, tradable, "Whether online players may auction it.")

#define PL_OWNER hatch_perks
static const pl_table perks_table = PL_TABLE(
    hatch_perks, "improvement", "What each one that the player owns does for the yard.",
    PL_ANY_ROW("space", PL_INT, space, "Room for this many more creatures, up to 60 in all.",
               PL_RANGE(0, HATCH_MAX_CREATURES)),
    PL_ANY_ROW("hunger", PL_NUMBER, hunger, "Slows hunger by this share.", PL_RANGE(0, 0.9)),
    PL_ANY_ROW("dirt", PL_NUMBER, dirt, "Slows dirt by this share.", PL_RANGE(0, 0.9)),
    PL_ANY_ROW("boredom", PL_NUMBER, boredom, "Slows boredom by this share.", PL_RANGE(0, 0.9)),
    PL_ANY_ROW("produce", PL_NUMBER, produce, "Raises what creatures produce by this share.",
               PL_RANGE(0, 10)));
#undef PL_OWNER

#define PL_OWNER hatch_item
static const pl_table item_table = PL_TABLE(
    hatch_item, "item", "Something to buy, collect, give to an egg or build in the yard.",
    THING_ROWS("item", .unique_among = "good"),
    PL_ANY_ROW("type", PL_ENUM, type, "Its shelf in the shop and the auction house.",
               .names = hatch_item_type_names, .required = true, .example = "\"food\""),
    SALE_ROWS,
    PL_ANY_ROW("restores", PL_MAP, restores, "Points that it adds to needs when given.",
               .names = hatch_need_names, .item = PL_ITEM(PL_NUMBER, PL_RANGE(-100, 100)),
               .example = "{\"food\": 30}"),
    PL_ANY_ROW("steers", PL_MAP, steers, "Points of training that it gives an egg, by stat.",
               .names = hatch_stat_names, .any_case = true, .item = &hatch_weight_field),
    PL_ANY_ROW("fertilizer_hours", PL_NUMBER, fertilizer_hours,
               "How long it feeds one extra branch. Two extra branches use it twice as fast.",
               PL_RANGE(0, 10000), .example = "72"),
    PL_OBJECT_ROW("yard", yard, perks_table, "For an improvement: what it does.",
                  .example = "{\"space\": 2}"),
    PL_INT_ROW("most", most, 1, 100, 1, "For an improvement: how many the yard can have."),
    PL_NUMBER_ROW("price_growth", price_growth, 1, 10, 1.5,
                  "For an improvement: multiplies the price for each one owned."));
#undef PL_OWNER

#define PL_OWNER hatch_outcome
static const pl_table outcome_table = PL_TABLE(
    hatch_outcome, "outcome", "A creature, and all that must hold for the egg to become it.",
    PL_REF_ROW("creature", creature, "creature", "What comes out.", .required = true,
               .example = "\"chick\"", .relation = PL_MAKES),
    PL_ANY_ROW("best_stat", PL_ENUM, best_stat, "This stat is higher than each of the other three.",
               .names = HATCH_SHARED_STAT_NAMES, .any_case = true),
    PL_ANY_ROW("care", PL_NUMBER, care, "At least this share of the potential was reached.",
               PL_RANGE(0, 1)),
    PL_ANY_ROW("at_least", PL_MAP, at_least, "The least that these stats may be.",
               .names = hatch_stat_names, .any_case = true, .item = &hatch_count_field),
    PL_REF_ROW("given", given, "item", "The egg was given this item.", .relation = PL_NEEDS),
    PL_ANY_ROW("temper", PL_ENUM, temper, "The egg leans this way in mood.",
               .names = hatch_temper_names),
    PL_ANY_ROW("chance", PL_NUMBER, chance, "How often it happens when all else holds.",
               .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1), .default_json = "1"));
#undef PL_OWNER

#define PL_OWNER hatch_egg
static const pl_table egg_table = PL_TABLE(
    hatch_egg, "egg", "A kind of egg.", THING_ROWS("egg", .unique_among = "good"),
    PL_ANY_ROW("days", PL_NUMBER, days,
               "Game days until it hatches. Each adds potential. Without this, they follow from "
               "its price and from what its creatures make.",
               PL_RANGE(3, 14), .example = "3"),
    SALE_ROWS, PL_ANY_ROW("colour", PL_COLOUR, colour, "Of the shell."),
    PL_ANY_ROW("shape", PL_ENUM, shape, "Of the shell. Each has a face.",
               .names = hatch_shape_names, .default_json = "\"egg\""),
    PL_ANY_ROW("markings", PL_COLOUR, markings, "The colour of its pattern."),
    PL_ANY_ROW("pattern", PL_ENUM, pattern,
               "On the shell. Whatever of its looks is left out follows from the id.",
               .names = hatch_shell_names),

    PL_LIST_ROW("stages", stages, PL_ITEM(PL_TEXT, .editor = PL_EDITOR_PICTURE),
                "Pictures that it shows in turn as it grows, in place of a drawn egg.",
                .example = "[\"seedling\", \"herb\"]"),
    PL_NUMBER_ROW("happy_chance", happy_chance, 0, 1, 0.5, "How often it leans to happy, not sad."),
    PL_ANY_ROW("produces", PL_MAP, produces, "What it makes in a day in a good mood.",
               .target = HATCH_GOOD_KINDS, .item = &daily_field,
               .default_json = "{\"coins\": 6, \"gems\": 0.1}", .relation = PL_MAKES),
    PL_ANY_ROW("leanings", PL_MAP, leanings,
               "The odds of which produce it leans toward. Without this, they are even.",
               .target = HATCH_GOOD_KINDS, .item = &hatch_weight_field,
               .example = "{\"coins\": 3, \"gems\": 1}"),
    PL_LIST_ROW(
        "hatches", hatches, PL_OBJECT_OF(outcome_table),
        "What it can become. The first that fits is taken, so end with one that always does.",
        PL_RANGE(1, HATCH_MAX_OUTCOMES), .one_or_many = true, .required = true,
        .example = "[{\"creature\": \"chick\"}]"));
#undef PL_OWNER

#define PL_OWNER hatch_look
static const pl_table look_table = PL_TABLE(
    hatch_look, "look", "How the kit draws a creature. What is left out follows from its id.",
    PL_ANY_ROW("colour", PL_COLOUR, colour, "Of its body."),
    PL_ANY_ROW("accent", PL_COLOUR, accent, "Of its pattern and trimmings."),
    PL_ANY_ROW("body", PL_ENUM, body, "Its shape.", .names = hatch_body_names),
    PL_ANY_ROW("ears", PL_ENUM, ears, "What grows on its head.", .names = hatch_ear_names),
    PL_ANY_ROW("tail", PL_ENUM, tail, "Its tail.", .names = hatch_tail_names),
    PL_ANY_ROW("wings", PL_ENUM, wings, "Its wings.", .names = hatch_wing_names),
    PL_ANY_ROW("mouth", PL_ENUM, mouth, "Its mouth. The snout is a pig's.",
               .names = hatch_mouth_names),
    PL_ANY_ROW("pattern", PL_ENUM, pattern, "Its markings.", .names = hatch_coat_names));
#undef PL_OWNER

#define PL_OWNER hatch_species
static const pl_table species_table = PL_TABLE(
    hatch_species, "creature", "A kind of creature.", THING_ROWS("creature"),
    PL_OBJECT_ROW("look", look, look_table, "How the kit draws it."),

    PL_ANY_ROW("produces", PL_MAP, produces,
               "What it makes in a day in a good mood. Fractions add up.",
               .target = HATCH_GOOD_KINDS, .item = &daily_field, .default_json = "{\"coins\": 12}",
               .relation = PL_MAKES),
    PL_INT_ROW("worth", worth, 0, HATCH_MAX_PRICE, 10, "Coins for finding it a new home."));
#undef PL_OWNER

#define PL_OWNER hatch_activity
static const pl_table activity_table = PL_TABLE(
    hatch_activity, "activity", "A minigame that trains an egg.", THING_ROWS("activity"),
    PL_ANY_ROW("game", PL_ENUM, game, "The minigame that is played.", .names = hatch_minigame_names,
               .required = true, .example = "\"weights\""),
    PL_ANY_ROW("stat", PL_ENUM, stat,
               "What it trains. Without this, the game's own: STR, DEX, SPD, INT, HP or ENERGY.",
               .names = hatch_stat_names, .any_case = true),
    PL_ANY_ROW("seconds", PL_INT, seconds,
               "The longest that it lasts, in real seconds. Without this, the game's own.",
               PL_RANGE(5, 120)),
    PL_NUMBER_ROW("difficulty", difficulty, 0.5, 2, 1, "Higher is faster or trickier."),
    PL_NUMBER_ROW("points", points, 0, 100, 1.5, "Points of training for a perfect game."),
    PL_NUMBER_ROW("rest", rest, 0, 100, 15, "Rest that it spends."));
#undef PL_OWNER

#define PL_OWNER hatch_competition
static const pl_table competition_table = PL_TABLE(
    hatch_competition, "competition", "A contest for creatures.", THING_ROWS("competition"),
    PL_ANY_ROW("sport", PL_ENUM, sport, "What the player watches.", .names = hatch_sport_names,
               .required = true, .example = "\"running\""),
    PL_ANY_ROW("weights", PL_MAP, weights,
               "How much each stat counts. Without this, the sport's own.",
               .names = hatch_stat_names, .any_case = true, .item = &hatch_weight_field),
    PL_NUMBER_ROW("luck", luck, 0, 0.9, 0.08,
                  "The most that luck adds to or takes from a showing, as a share."),
    PL_INT_ROW("field", field, 2, HATCH_MAX_RUNNERS, 4, "How many take part."),
    PL_NUMBER_ROW("rest", rest, 0, 100, 40, "Rest that it spends."),
    PL_ANY_ROW("fee", PL_MAP, fee, "What it costs to enter.", HATCH_GOODS,
               .default_json = "{\"coins\": 3}", .relation = PL_COSTS),
    PL_LIST_ROW("prizes", prizes, PL_ITEM(PL_MAP, HATCH_GOODS),
                "For first place, second, and so on.", .max = PL_INCLUSIVE(HATCH_MAX_RUNNERS),
                .default_json = "[{\"coins\": 9}, {\"coins\": 4}]", .relation = PL_MAKES),
    PL_INT_ROW("gather_seconds", gather_seconds, 1, 86400, 60,
               "Online, how long a heat waits for more players."));
#undef PL_OWNER

static void check_date(pl_loader *loader, const pl_json *value, void *stored) {
    const char *text = *(const char **)stored;
    int year, month, day;
    if (pl_text_empty(text) || hatch_parse_date(text, &year, &month, &day)) return;
    pl_error(loader->problems, "bad-date", pl_at(value), "\"%s\" is not a date",
             pl_text_clip(loader->arena, text, 40));
    pl_fix(loader->problems, "write \"2027-03-20\" for one day, \"03-20\" for that day of every "
                             "year, or \"20\" for that day of every month");
}

#define PL_OWNER hatch_special
static const pl_table special_table = PL_TABLE(
    hatch_special, "special", "A bonus from the auction house, for a sale that meets all of it.",
    THING_ROWS("special"),
    PL_ANY_ROW("over", PL_INT, over, "The price is above this.", PL_RANGE(0, HATCH_MAX_PRICE)),
    PL_ANY_ROW("item_type", PL_ENUM, item_type, "What is sold is of this type.",
               .names = PL_NAMES("food", "toy", "book", "potion", "fertilizer", "material", "egg")),
    PL_TEXT_ROW("date", date,
                "The day, in UTC: \"2027-03-20\", \"03-20\" each year, or \"20\" each month.",
                .check = check_date, .example = "\"03-20\""),
    PL_LIST_ROW("weekdays", weekdays,
                PL_ITEM(PL_ENUM, .any_case = true,
                        .names = PL_NAMES("monday", "tuesday", "wednesday", "thursday", "friday",
                                          "saturday", "sunday")),
                "The day is one of these, in UTC.", .one_or_many = true, .no_repeats = true),
    PL_ANY_ROW("chance", PL_NUMBER, chance, "How often it is given when all else holds.",
               .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1), .default_json = "1"),
    PL_ANY_ROW("to", PL_ENUM, to, "Who gets it.", .names = PL_NAMES("seller", "buyer", "both"),
               .default_json = "\"seller\""),
    PL_ANY_ROW("share", PL_NUMBER, share, "This share of the price, in coins.", PL_RANGE(0, 1),
               .example = "0.02"),
    PL_ANY_ROW("bonus", PL_MAP, bonus, "And these.", HATCH_GOODS, .example = "{\"gems\": 1}",
               .relation = PL_MAKES),
    PL_INT_ROW("daily_limit", daily_limit, 1, 100, 1,
               "Times that one player can get it in a day."));
#undef PL_OWNER

#define PL_OWNER hatch_skin
static const pl_table skin_table = PL_TABLE(
    hatch_skin, "skin", "Words and pictures for the same rules. Players choose among them.",
    THING_ROWS("skin"),
    PL_ANY_ROW("like", PL_ENUM, like,
               "What holds the nests. It gives every word and picture left out.",
               .names = hatch_holder_names, .default_json = "\"tree\""),
    PL_ANY_ROW("words", PL_ANY, words,
               "Nouns for this skin alone, written as the game's \"words\" are.",
               .example = "{\"yard\": \"paddock\"}"),
    PL_ANY_ROW("hatches", PL_BOOL, hatches,
               "Whether eggs are said to hatch, or else to grow up. Without this, they hatch "
               "except on a shelf."),
    PL_ANY_ROW("pictures", PL_MAP, pictures,
               "Built-in names, files or emoji. The backdrop and the yard are 5 wide to 4 high; a "
               "nest is square, drawn behind the egg and then in front.",
               .names = hatch_art_names, .item = PL_ITEM(PL_TEXT, .editor = PL_EDITOR_PICTURE),
               .example = "{\"icon\": \"palm-tree\"}"),
    PL_ANY_ROW("branch_colour", PL_COLOUR, branch_colour, "Of the branches, pipes or ledges."));
#undef PL_OWNER

#define COUNTER_ROW(member, help)                                                                  \
    PL_ANY_ROW(#member, PL_INT, member, help, PL_RANGE(1, HATCH_MAX_PRICE))
#define PL_OWNER hatch_condition
const pl_table hatch_condition_table = PL_TABLE(
    hatch_condition, "condition",
    "Holds when all of it does. Each number is the least that will do.",
    COUNTER_ROW(hatched, "Eggs hatched."), COUNTER_ROW(kinds, "Kinds of creature discovered."),
    COUNTER_ROW(wins, "Competitions won."), COUNTER_ROW(trainings, "Minigames played."),
    COUNTER_ROW(deaths, "Eggs and creatures that died."),
    COUNTER_ROW(creatures, "Creatures in the yard now."), COUNTER_ROW(branches, "Branches now."),
    COUNTER_ROW(earned, "Coins earned in all."),
    PL_ANY_ROW("days", PL_NUMBER, days, "Game days since the start.", PL_RANGE(0, 100000)),
    PL_ANY_ROW("items", PL_MAP, items, "Coins, gems, items and eggs held now.", HATCH_GOODS),
    PL_LIST_ROW("discovered", discovered, PL_REF_TO("creature"), "Each of these has hatched.",
                .one_or_many = true),
    PL_CONDITION_ROWS(hatch_condition_table));
#undef PL_OWNER

#define PL_OWNER hatch_effect
static const pl_table effect_table = PL_TABLE(
    hatch_effect, "effect", "What an achievement or a choice does.",
    PL_ANY_ROW("gives", PL_MAP, gives, "Coins, gems, items and eggs.", HATCH_GOODS,
               .relation = PL_MAKES, .example = "{\"gems\": 1}"),
    PL_ANY_ROW("restores", PL_MAP, restores, "Points added to the needs of every egg and creature.",
               .names = hatch_need_names, .item = PL_ITEM(PL_NUMBER, PL_RANGE(-100, 100))),
    PL_OBJECT_ROW("yard", yard, perks_table, "Betters the yard for good, as an improvement does."));
#undef PL_OWNER

static const pl_table achievement_table =
    PL_ACHIEVEMENT_TABLE(hatch_condition_table, effect_table, "{\"hatched\": 1}");
static const pl_table choice_table = PL_CHOICE_TABLE(
    effect_table, PL_COST_AMOUNTS(HATCH_GOOD_KINDS, "Coins, gems, items and eggs that it takes."));
static const pl_table event_table =
    PL_EVENT_TABLE(hatch_condition_table, choice_table, "game days");
static const pl_table ending_table = PL_ENDING_TABLE(hatch_condition_table);

const pl_file_kind hatch_kinds[] = {
    [HATCH_FILE_GAME] = {"game", "game.jsonc", PL_OBJECT_OF(hatch_settings_table),
                         "The title, the start, the goal and the numbers of the whole game.", true},
    [HATCH_FILE_ITEM] = {"item", "content/items/", PL_OBJECT_OF(item_table),
                         "Food, toys, books, potions, fertilizer and yard improvements.", true},
    [HATCH_FILE_EGG] = {"egg", "content/eggs/", PL_OBJECT_OF(egg_table),
                        "The eggs, and what each can become.", true},
    [HATCH_FILE_CREATURE] = {"creature", "content/creatures/", PL_OBJECT_OF(species_table),
                             "The creatures, and what each produces.", true},
    [HATCH_FILE_ACTIVITY] = {"activity", "content/activities/", PL_OBJECT_OF(activity_table),
                             "Minigames beside the six standard ones. One with a standard id "
                             "replaces it."},
    [HATCH_FILE_COMPETITION] = {"competition", "content/competitions/",
                                PL_OBJECT_OF(competition_table),
                                "Competitions beside the seven standard ones. One with a standard "
                                "id replaces it."},
    [HATCH_FILE_SPECIAL] = {"special", "content/specials/", PL_OBJECT_OF(special_table),
                            "Bonuses of the online auction house.", .is_obscure = true},
    [HATCH_FILE_SKIN] = {"skin", "content/skins/", PL_OBJECT_OF(skin_table),
                         "Skins beside \"tree\" and \"laboratory\". One with a standard id "
                         "replaces it.",
                         .is_obscure = true},
    [HATCH_FILE_ACHIEVEMENT] = PL_ACHIEVEMENT_FILES(achievement_table),
    [HATCH_FILE_EVENT] = PL_EVENT_FILES(event_table),
    [HATCH_FILE_ENDING] = PL_ENDING_FILES(ending_table),
    [HATCH_FILE_TEXT] = PL_TEXT_FILE,
    {0},
};
