// The tables of the files under content/.
#include "kits/hatchery/art/art.h"
#include "kits/hatchery/content/parts.h"

const char *const hatch_stat_names[] = {"STR", "DEX", "SPD", "INT", "HP", "ENERGY", NULL};
const char *const hatch_need_names[] = {"mood", "food", "rest", "clean", "fun", "health", NULL};
const char *const hatch_temper_names[] = {"happy", "sad", NULL};
const char *const hatch_minigame_names[] = {"weights", "balance", "whack", "puzzle",
                                            "forage",  "shake",   NULL};
const char *const hatch_sport_names[] = {"running",   "hurdles",  "swimming",     "strongman",
                                         "tightrope", "shooting", "timed-puzzle", NULL};
const char *const hatch_item_type_names[] = {"food",       "toy",      "book",        "potion",
                                             "fertilizer", "material", "improvement", NULL};
const char *const hatch_word_names[] = {"tree", "branch", "branches",   "nest", "egg",
                                        "eggs", "yard",   "fertilizer", "grow", NULL};
const char *const hatch_art_names[] = {"backdrop", "nest", "nest_front", "yard", "icon", NULL};

const pl_field hatch_count_field = {.type = PL_INT, HATCH_RANGE(0, HATCH_MAX_PRICE)};
const pl_field hatch_weight_field = {
    .type = PL_NUMBER, .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1000)};
static const pl_field daily_field = {.type = PL_NUMBER, HATCH_RANGE(0, 1000000)};
static const pl_field text_field = {.type = PL_TEXT};

#define ID_AND_NAME(type, kind, group)                                                             \
    {"id",                                                                                         \
     PL_ID,                                                                                        \
     offsetof(type, id),                                                                           \
     .target = (kind),                                                                             \
     .unique_among = (group),                                                                      \
     .required = true,                                                                             \
     .example = "\"$ID\"",                                                                         \
     .help = "What other files, commands and saves call it."},                                     \
    {                                                                                              \
        "name", PL_TEXT, offsetof(type, name),                                                     \
            .help = "The name that players see. Without it, one is made from the id."              \
    }
#define ABOUT(type)                                                                                \
    { "about", PL_TEXT, offsetof(type, about), .help = "A line that describes it to players." }
#define PICTURE(type, otherwise)                                                                   \
    {                                                                                              \
        "picture", PL_TEXT, offsetof(type, picture),                                               \
            .editor = PL_EDITOR_PICTURE,                                                           \
            .help = "A built-in picture's name, a file of the game, or an emoji." otherwise        \
    }
#define FOR_SALE(type)                                                                             \
    {"price",                                                                                      \
     PL_MAP,                                                                                       \
     offsetof(type, price),                                                                        \
     HATCH_GOODS,                                                                                  \
     .example = "{\"coins\": 20}",                                                                 \
     .relation = PL_COSTS,                                                                         \
     .help = "What the shop asks: coins, gems or items, by id. Without it, it is not on sale."},   \
        {"sells_for", PL_INT, offsetof(type, sells_for), HATCH_RANGE(0, HATCH_MAX_PRICE),          \
         .help = "Coins that the shop pays for one. At 0 the shop does not buy it."},              \
    {                                                                                              \
        "tradable", PL_BOOL, offsetof(type, tradable),                                             \
            .help = "Whether online players may auction it."                                       \
    }

static const pl_table perks_table =
    PL_TABLE(hatch_perks, "improvement", "What each one that the player owns does for the yard.",
             {"space", PL_INT, offsetof(hatch_perks, space), HATCH_RANGE(0, HATCH_MAX_CREATURES),
              .help = "Room for this many more creatures, up to 60 in all."},
             {"hunger", PL_NUMBER, offsetof(hatch_perks, hunger), HATCH_RANGE(0, 0.9),
              .help = "Slows hunger by this share."},
             {"dirt", PL_NUMBER, offsetof(hatch_perks, dirt), HATCH_RANGE(0, 0.9),
              .help = "Slows dirt by this share."},
             {"boredom", PL_NUMBER, offsetof(hatch_perks, boredom), HATCH_RANGE(0, 0.9),
              .help = "Slows boredom by this share."},
             {"produce", PL_NUMBER, offsetof(hatch_perks, produce), HATCH_RANGE(0, 10),
              .help = "Raises what creatures produce by this share."});

static const pl_table item_table = PL_TABLE(
    hatch_item, "item", "Something to buy, collect, give to an egg or build in the yard.",
    ID_AND_NAME(hatch_item, "item", "good"), ABOUT(hatch_item), PICTURE(hatch_item, ""),
    {"type", PL_ENUM, offsetof(hatch_item, type), .names = hatch_item_type_names, .required = true,
     .example = "\"food\"", .help = "Its shelf in the shop and the auction house."},
    FOR_SALE(hatch_item),
    {"restores", PL_MAP, offsetof(hatch_item, restores), .names = hatch_need_names,
     .item = &(const pl_field){.type = PL_NUMBER, HATCH_RANGE(-100, 100)},
     .example = "{\"food\": 30}", .help = "Points that it adds to needs when given."},
    {"steers", PL_MAP, offsetof(hatch_item, steers), .names = hatch_stat_names, .any_case = true,
     .item = &hatch_weight_field, .help = "Points of training that it gives an egg, by stat."},
    {"fertilizer_hours", PL_NUMBER, offsetof(hatch_item, fertilizer_hours), HATCH_RANGE(0, 10000),
     .example = "72",
     .help = "How long it feeds one extra branch. Two extra branches use it twice as fast."},
    {"yard", PL_OBJECT, offsetof(hatch_item, yard), .table = &perks_table,
     .example = "{\"space\": 2}", .help = "For an improvement: what it does."},
    {"most", PL_INT, offsetof(hatch_item, most), HATCH_RANGE(1, 100), .default_json = "1",
     .help = "For an improvement: how many the yard can have."},
    {"price_growth", PL_NUMBER, offsetof(hatch_item, price_growth), HATCH_RANGE(1, 10),
     .default_json = "1.5",
     .help = "For an improvement: multiplies the price for each one owned."});

static const pl_table outcome_table = PL_TABLE(
    hatch_outcome, "outcome", "A creature, and all that must hold for the egg to become it.",
    {"creature", PL_REF, offsetof(hatch_outcome, creature), .target = "creature", .required = true,
     .example = "\"chick\"", .relation = PL_MAKES, .help = "What comes out."},
    {"best_stat", PL_ENUM, offsetof(hatch_outcome, best_stat), .names = HATCH_SHARED_STAT_NAMES,
     .any_case = true, .help = "This stat is higher than each of the other three."},
    {"care", PL_NUMBER, offsetof(hatch_outcome, care), HATCH_RANGE(0, 1),
     .help = "At least this share of the potential was reached."},
    {"at_least", PL_MAP, offsetof(hatch_outcome, at_least), .names = hatch_stat_names,
     .any_case = true, .item = &hatch_count_field, .help = "The least that these stats may be."},
    {"given", PL_REF, offsetof(hatch_outcome, given), .target = "item", .relation = PL_NEEDS,
     .help = "The egg was given this item."},
    {"temper", PL_ENUM, offsetof(hatch_outcome, temper), .names = hatch_temper_names,
     .help = "The egg leans this way in mood."},
    {"chance", PL_NUMBER, offsetof(hatch_outcome, chance), .min = PL_EXCLUSIVE(0),
     .max = PL_INCLUSIVE(1), .default_json = "1",
     .help = "How often it happens when all else holds."});

static const pl_table egg_table = PL_TABLE(
    hatch_egg, "egg", "A kind of egg.", ID_AND_NAME(hatch_egg, "egg", "good"), ABOUT(hatch_egg),
    {"days", PL_NUMBER, offsetof(hatch_egg, days), HATCH_RANGE(3, 14), .required = true,
     .example = "3",
     .help = "Game days until it hatches. Each adds potential, so dearer eggs take longer."},
    FOR_SALE(hatch_egg),
    {"colour", PL_COLOUR, offsetof(hatch_egg, colour), .help = "Of the shell."},
    {"markings", PL_COLOUR, offsetof(hatch_egg, markings), .help = "The colour of its pattern."},
    {"pattern", PL_ENUM, offsetof(hatch_egg, pattern), .names = hatch_shell_names,
     .help = "On the shell. Whatever of its looks is left out follows from the id."},
    PICTURE(hatch_egg, " It replaces the egg that the kit draws, with its face and cracks."),
    {"happy_chance", PL_NUMBER, offsetof(hatch_egg, happy_chance), HATCH_RANGE(0, 1),
     .default_json = "0.5", .help = "How often it leans to happy, not sad."},
    {"produces", PL_MAP, offsetof(hatch_egg, produces), .target = "item|egg", .item = &daily_field,
     .default_json = "{\"coins\": 6, \"gems\": 0.1}", .relation = PL_MAKES,
     .help = "What it makes in a day in a good mood."},
    {"leanings", PL_MAP, offsetof(hatch_egg, leanings), .target = "item|egg",
     .item = &hatch_weight_field, .example = "{\"coins\": 3, \"gems\": 1}",
     .help = "The odds of which produce it leans toward. Without this, they are even."},
    {"hatches", PL_LIST, offsetof(hatch_egg, hatches), HATCH_RANGE(1, HATCH_MAX_OUTCOMES),
     .one_or_many = true, .item = &(const pl_field){.type = PL_OBJECT, .table = &outcome_table},
     .required = true, .example = "[{\"creature\": \"chick\"}]",
     .help =
         "What it can become. The first that fits is taken, so end with one that always does."});

static const pl_table look_table = PL_TABLE(
    hatch_look, "look", "How the kit draws a creature. What is left out follows from its id.",
    {"colour", PL_COLOUR, offsetof(hatch_look, colour), .help = "Of its body."},
    {"accent", PL_COLOUR, offsetof(hatch_look, accent), .help = "Of its pattern and trimmings."},
    {"body", PL_ENUM, offsetof(hatch_look, body), .names = hatch_body_names, .help = "Its shape."},
    {"ears", PL_ENUM, offsetof(hatch_look, ears), .names = hatch_ear_names,
     .help = "What grows on its head."},
    {"tail", PL_ENUM, offsetof(hatch_look, tail), .names = hatch_tail_names, .help = "Its tail."},
    {"wings", PL_ENUM, offsetof(hatch_look, wings), .names = hatch_wing_names,
     .help = "Its wings."},
    {"mouth", PL_ENUM, offsetof(hatch_look, mouth), .names = hatch_mouth_names,
     .help = "Its mouth."},
    {"pattern", PL_ENUM, offsetof(hatch_look, pattern), .names = hatch_coat_names,
     .help = "Its markings."});

static const pl_table species_table =
    PL_TABLE(hatch_species, "creature", "A kind of creature.",
             ID_AND_NAME(hatch_species, "creature", NULL), ABOUT(hatch_species),
             {"look", PL_OBJECT, offsetof(hatch_species, look), .table = &look_table,
              .help = "How the kit draws it."},
             PICTURE(hatch_species, " It replaces the creature that the kit draws."),
             {"produces", PL_MAP, offsetof(hatch_species, produces), .target = "item|egg",
              .item = &daily_field, .default_json = "{\"coins\": 12}", .relation = PL_MAKES,
              .help = "What it makes in a day in a good mood. Fractions add up."},
             {"worth", PL_INT, offsetof(hatch_species, worth), HATCH_RANGE(0, HATCH_MAX_PRICE),
              .default_json = "10", .help = "Coins for finding it a new home."});

static const pl_table activity_table = PL_TABLE(
    hatch_activity, "activity", "A minigame that trains an egg.",
    ID_AND_NAME(hatch_activity, "activity", NULL), PICTURE(hatch_activity, ""),
    {"game", PL_ENUM, offsetof(hatch_activity, game), .names = hatch_minigame_names,
     .required = true, .example = "\"weights\"", .help = "The minigame that is played."},
    {"stat", PL_ENUM, offsetof(hatch_activity, stat), .names = hatch_stat_names, .any_case = true,
     .help = "What it trains. Without this, the game's own: STR, DEX, SPD, INT, HP or ENERGY."},
    {"seconds", PL_INT, offsetof(hatch_activity, seconds), HATCH_RANGE(5, 120),
     .help = "The longest that it lasts, in real seconds. Without this, the game's own."},
    {"difficulty", PL_NUMBER, offsetof(hatch_activity, difficulty), HATCH_RANGE(0.5, 2),
     .default_json = "1", .help = "Higher is faster or trickier."},
    {"points", PL_NUMBER, offsetof(hatch_activity, points), HATCH_RANGE(0, 100),
     .default_json = "1.5", .help = "Points of training for a perfect game."},
    {"rest", PL_NUMBER, offsetof(hatch_activity, rest), HATCH_RANGE(0, 100), .default_json = "15",
     .help = "Rest that it spends."});

static const pl_table competition_table = PL_TABLE(
    hatch_competition, "competition", "A contest for creatures.",
    ID_AND_NAME(hatch_competition, "competition", NULL), PICTURE(hatch_competition, ""),
    {"sport", PL_ENUM, offsetof(hatch_competition, sport), .names = hatch_sport_names,
     .required = true, .example = "\"running\"", .help = "What the player watches."},
    {"weights", PL_MAP, offsetof(hatch_competition, weights), .names = hatch_stat_names,
     .any_case = true, .item = &hatch_weight_field,
     .help = "How much each stat counts. Without this, the sport's own."},
    {"luck", PL_NUMBER, offsetof(hatch_competition, luck), HATCH_RANGE(0, 0.9),
     .default_json = "0.08",
     .help = "The most that luck adds to or takes from a showing, as a share."},
    {"field", PL_INT, offsetof(hatch_competition, field), HATCH_RANGE(2, HATCH_MAX_RUNNERS),
     .default_json = "4", .help = "How many take part."},
    {"rest", PL_NUMBER, offsetof(hatch_competition, rest), HATCH_RANGE(0, 100),
     .default_json = "40", .help = "Rest that it spends."},
    {"fee", PL_MAP, offsetof(hatch_competition, fee), HATCH_GOODS, .default_json = "{\"coins\": 3}",
     .relation = PL_COSTS, .help = "What it costs to enter."},
    {"prizes", PL_LIST, offsetof(hatch_competition, prizes), .max = PL_INCLUSIVE(HATCH_MAX_RUNNERS),
     .item = &(const pl_field){.type = PL_MAP, HATCH_GOODS},
     .default_json = "[{\"coins\": 9}, {\"coins\": 4}]", .relation = PL_MAKES,
     .help = "For first place, second, and so on."},
    {"gather_seconds", PL_INT, offsetof(hatch_competition, gather_seconds), HATCH_RANGE(1, 86400),
     .default_json = "60", .help = "Online, how long a heat waits for more players."});

static void check_date(pl_loader *loader, const pl_json *value, void *stored) {
    const char *text = *(const char **)stored;
    int year, month, day;
    if (pl_text_empty(text) || hatch_parse_date(text, &year, &month, &day)) return;
    pl_error(loader->problems, "bad-date", pl_at(value), "\"%s\" is not a date",
             pl_text_clip(loader->arena, text, 40));
    pl_fix(loader->problems, "write \"2027-03-20\" for one day, \"03-20\" for that day of every "
                             "year, or \"20\" for that day of every month");
}

static const pl_table special_table = PL_TABLE(
    hatch_special, "special", "A bonus from the auction house, for a sale that meets all of it.",
    ID_AND_NAME(hatch_special, "special", NULL), ABOUT(hatch_special),
    {"over", PL_INT, offsetof(hatch_special, over), HATCH_RANGE(0, HATCH_MAX_PRICE),
     .help = "The price is above this."},
    {"item_type", PL_ENUM, offsetof(hatch_special, item_type),
     .names = PL_NAMES("food", "toy", "book", "potion", "fertilizer", "material", "egg"),
     .help = "What is sold is of this type."},
    {"date", PL_TEXT, offsetof(hatch_special, date), .check = check_date, .example = "\"03-20\"",
     .help = "The day, in UTC: \"2027-03-20\", \"03-20\" each year, or \"20\" each month."},
    {"weekdays", PL_LIST, offsetof(hatch_special, weekdays), .one_or_many = true,
     .no_repeats = true,
     .item = &(const pl_field){.type = PL_ENUM,
                               .any_case = true,
                               .names = PL_NAMES("monday", "tuesday", "wednesday", "thursday",
                                                 "friday", "saturday", "sunday")},
     .help = "The day is one of these, in UTC."},
    {"chance", PL_NUMBER, offsetof(hatch_special, chance), .min = PL_EXCLUSIVE(0),
     .max = PL_INCLUSIVE(1), .default_json = "1",
     .help = "How often it is given when all else holds."},
    {"to", PL_ENUM, offsetof(hatch_special, to), .names = PL_NAMES("seller", "buyer", "both"),
     .default_json = "\"seller\"", .help = "Who gets it."},
    {"share", PL_NUMBER, offsetof(hatch_special, share), HATCH_RANGE(0, 1), .example = "0.02",
     .help = "This share of the price, in coins."},
    {"bonus", PL_MAP, offsetof(hatch_special, bonus), HATCH_GOODS, .example = "{\"gems\": 1}",
     .relation = PL_MAKES, .help = "And these."},
    {"daily_limit", PL_INT, offsetof(hatch_special, daily_limit), HATCH_RANGE(1, 100),
     .default_json = "1", .help = "Times that one player can get it in a day."});

static const pl_table skin_table = PL_TABLE(
    hatch_skin, "skin", "Words and pictures for the same rules. Players choose among them.",
    ID_AND_NAME(hatch_skin, "skin", NULL),
    {"like", PL_ENUM, offsetof(hatch_skin, like), .names = PL_NAMES("tree", "laboratory"),
     .default_json = "\"tree\"", .help = "Gives the colours, and every word and picture left out."},
    {"words", PL_MAP, offsetof(hatch_skin, words), .names = hatch_word_names, .item = &text_field,
     .example = "{\"yard\": \"paddock\"}",
     .help = "What to say instead of these words, in lower case."},
    {"pictures", PL_MAP, offsetof(hatch_skin, pictures), .names = hatch_art_names,
     .item = &(const pl_field){.type = PL_TEXT, .editor = PL_EDITOR_PICTURE},
     .example = "{\"icon\": \"palm-tree\"}",
     .help = "Built-in names, files or emoji. The backdrop and the yard are 5 wide to 4 high; a "
             "nest is square, drawn behind the egg and then in front."},
    {"branch_colour", PL_COLOUR, offsetof(hatch_skin, branch_colour),
     .help = "Of the branches or pipes."});

#define ROOT(root_table) (&(const pl_field){.type = PL_OBJECT, .table = &(root_table)})

const pl_file_kind hatch_kinds[] = {
    [HATCH_FILE_GAME] = {"game", "game.jsonc", ROOT(hatch_settings_table),
                         "The title, the start, the goal and the numbers of the whole game.", true},
    [HATCH_FILE_ITEM] = {"item", "content/items/", ROOT(item_table),
                         "Food, toys, books, potions, fertilizer and yard improvements.", true},
    [HATCH_FILE_EGG] = {"egg", "content/eggs/", ROOT(egg_table),
                        "The eggs, and what each can become.", true},
    [HATCH_FILE_CREATURE] = {"creature", "content/creatures/", ROOT(species_table),
                             "The creatures, and what each produces.", true},
    [HATCH_FILE_ACTIVITY] = {"activity", "content/activities/", ROOT(activity_table),
                             "Minigames beside the six standard ones. One with a standard id "
                             "replaces it."},
    [HATCH_FILE_COMPETITION] = {"competition", "content/competitions/", ROOT(competition_table),
                                "Competitions beside the seven standard ones. One with a standard "
                                "id replaces it."},
    [HATCH_FILE_SPECIAL] = {"special", "content/specials/", ROOT(special_table),
                            "Bonuses of the online auction house."},
    [HATCH_FILE_SKIN] = {"skin", "content/skins/", ROOT(skin_table),
                         "Skins beside \"tree\" and \"laboratory\". One with a standard id "
                         "replaces it."},
    {0},
};
