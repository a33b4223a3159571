// The tables of a zoo game's files.
#include "content/rows.h"
#include "engine/story/tables.h"
#include "kits/zoo/content/content.h"

const char *const zoo_trait_names[] = {ZOO_TRAIT_NAMES, NULL};
const char *const zoo_gear_stat_names[] = {"pods",      "tank",  "cooling", "accuracy",
                                           "frequency", "range", NULL};
const char *const zoo_count_names[] = {"captured", "penned",  "kinds",    "colours", "bred",
                                       "visitors", "earned",  "money",    "rescued", "amenities",
                                       "kept",     "seconds", "lawsuits", "escapes", NULL};

enum { MAX_MONEY = 1000000000 };

static const char *const body_names[] = {"goo",   "four-legged", "two-legged", "winged", "swimming",
                                         "robot", "vehicle",     "ghost",      NULL};
static const char *const part_names[] = {
    "teeth", "beak",    "trunk",     "tusks",  "horns",     "nose-horn", "frill", "ears",
    "mane",  "hat",     "long-neck", "plates", "spikes",    "sail",      "shell", "wings",
    "tail",  "upright", "wool",      "snout",  "four-legs", "wheels",    NULL};

#define THING_ROWS(kind, ...)                                                                      \
    PL_ID_ROW(kind), PL_NAME_ROW(), PL_DESC_ROW(.alias = "text"), PL_PICTURE_ROW(__VA_ARGS__)
#define IDS_ROW(key, member, kind, ...)                                                            \
    PL_LIST_ROW(key, member, PL_REF_TO(kind), __VA_ARGS__, .one_or_many = true, .no_repeats = true)
#define TALLIES_ROW(key, member, kind, high, ...)                                                  \
    PL_MAP_ROW(key, member, kind, PL_ITEM(PL_INT, PL_RANGE(0, high)), __VA_ARGS__)
#define UNLOCKED_BY_ROW                                                                            \
    PL_REF_ROW("unlockedBy", unlocked_by, "achievement",                                           \
               "The achievement that puts it in the shop.", .relation = PL_NEEDS)
#define LOOK_ROWS(usual)                                                                           \
    PL_ANY_ROW("body", PL_ENUM, look.body,                                                         \
               "Its shape. Without it, its picture stands up in the world, or else it is " usual   \
               ".",                                                                                \
               .names = body_names),                                                               \
        PL_LIST_ROW("parts", look.part_list, PL_ITEM(PL_ENUM, .names = part_names),                \
                    "What its body has besides. On two legs, a creature leans forward unless it "  \
                    "is \"upright\", and a visitor is upright unless it has a \"tail\". A robot "  \
                    "can have \"four-legs\" or \"wheels\".",                                       \
                    .one_or_many = true, .no_repeats = true),                                      \
        PL_ANY_ROW("accent", PL_COLOUR, look.accent,                                               \
                   "The colour of its marks, parts and clothes."),                                 \
        PL_ENUM_ROW("marks", look.marks,                                                           \
                    PL_NAMES("none", "spots", "stripes", "stars", "swirl", "belly"), "none",       \
                    "The pattern on its body.")

#define PL_OWNER zoo_block
static const pl_table block_table = PL_TABLE(
    PL_OWNER, "block", "Something that the world is made of, or that the player builds with.",
    THING_ROWS("block"),
    PL_ENUM_ROW("role", role,
                PL_NAMES("solid", "water", "plant", "pen", "entrance", "exit", "visit", "bench",
                         "stall", "toilet", "ornament", "prop"),
                "solid",
                "What it does. Benches, stalls, toilets and ornaments are amenities. A prop is a "
                "plant that is drawn as its picture."),
    PL_COLOUR_ROW("tint", tint, "#b9a58a",
                  "Its main colour. Without it, a theme's backdrop colours the ground."),
    PL_ANY_ROW("accent", PL_COLOUR, accent,
               "Its second colour: the soil under turf, mortar, a flower's stem."),
    PL_ANY_ROW("pattern", PL_ENUM, pattern, "Its texture. Without it, one that suits the role.",
               .names = pl_pattern_names),
    PL_INT_ROW("price", price, 0, MAX_MONEY, 2, "What one costs to place."), UNLOCKED_BY_ROW,
    PL_NUMBER_ROW("hardness", hardness, 0.1, 1000, 2, "Seconds of a held beam that destroy it.",
                  .is_obscure = true),
    PL_ANY_ROW("burns", PL_BOOL, burns, "Whether a fire on it burns it away and may spread.",
               .is_obscure = true),
    PL_ANY_ROW("acidProof", PL_BOOL, acid_proof,
               "Whether it stands up to the mess of a visitor who found no toilet.",
               .is_obscure = true),
    PL_REF_ROW("gives", gives, "food", "The food that digging it up gives.", .relation = PL_MAKES),
    PL_NUMBER_ROW(
        "appeal", appeal, 0, 100, 0,
        "An amenity's draw on visitors; each more of the same adds less. For a pen, the share "
        "that is added to what its goos earn."),
    IDS_ROW("holds", holds, "goo", "For a pen: the goos that it stops. All others climb it."),
    PL_NUMBER_ROW("comfort", comfort, 0, 1, 0, "For a pen: the happiness that it adds.",
                  .is_obscure = true),
    PL_REF_ROW("upgradesTo", upgrades_to, "block",
               "For a pen: the next tier, to be had for the difference in price."));
#undef PL_OWNER

#define PL_OWNER zoo_trait
static const pl_table trait_table = PL_TABLE(
    PL_OWNER, "trait", "One thing that a goo does.",
    PL_ANY_ROW("trait", PL_ENUM, trait,
               "wander: roams. charge: runs at the player and hurts. swarm: follows the player "
               "and slows them. cling: sticks to its own kind. flee: runs from the player. hop: "
               "jumps. seek_shade, seek_sun, seek_habitat: goes there. nap: sleeps. orbit: circles "
               "the player. dance: spins. ignite: starts fires. stalk: hunts visitors from afar.",
               .names = zoo_trait_names, .required = true, .example = "\"wander\""),
    PL_NUMBER_ROW("chance", chance, 0, 1, 1,
                  "How likely it is to act on it, each time it decides."),
    PL_NUMBER_ROW("range", range, 1, 24, 9, "How many blocks away it notices, or looks.",
                  .is_obscure = true),
    PL_NUMBER_ROW(
        "power", power, 0.1, 10, 1,
        "Multiplies the effect: a charge's 15 damage, a swarm's 3 seconds, the 1.5 seconds to "
        "pull a pack apart, a hop's height, a nap's length, or else its speed.",
        .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER struct zoo_fight
static const pl_table fight_table = PL_TABLE(
    PL_OWNER, "fight", "How a goo fights the beam.",
    PL_ENUM_ROW(
        "style", style, PL_NAMES("steady", "bolt", "zigzag", "leap", "circle", "ram"), "steady",
        "How it surges: away slowly, away fast, from side to side, through the air, around the "
        "player, or by turns away and at the player."),
    PL_NUMBER_ROW("strength", strength, 0.1, 3, 0.7,
                  "How hard it pulls: 0.5 is easy, 1.5 is hard."),
    PL_NUMBER_ROW("stamina", stamina, 1, 60, 6, "Seconds on the beam until it is worn out."));
#undef PL_OWNER

#define PL_OWNER zoo_goo_kind
static const pl_table goo_table = PL_TABLE(
    PL_OWNER, "goo", "A creature to catch, keep and breed.", THING_ROWS("goo"),
    PL_ANY_ROW(
        "colour", PL_TEXT, code,
        "Its place on the colour wheel: a count of each primary in the order b, r, y, such "
        "as \"1y\" or \"1b2y\", or \"brown\". Without one it breeds only with its own kind."),
    PL_COLOUR_ROW("tint", tint, "#7ad7c8", "The colour of its body."), LOOK_ROWS("a goo"),
    PL_ENUM_ROW("crest", look.crest,
                PL_NAMES("none", "horns", "ears", "antenna", "sprout", "drop", "spikes", "halo"),
                "none", "What it has on its head."),
    PL_INT_ROW("frequency", frequency, 1, 999, 25, "The beam holds it only at this setting."),
    PL_INT_ROW("pay", pay, 0, 1000000, 5, "What a visitor pays to see a fed and happy one."),
    PL_NUMBER_ROW("size", size, 0.3, 3, 1, "How big it looks, in blocks."),
    PL_NUMBER_ROW("speed", speed, 0.1, 6, 1.6, "Blocks a second, when it is in no hurry."),
    PL_OBJECT_ROW("fight", fight, fight_table, "How it fights the beam."),
    IDS_ROW("eats", eats, "food", "What it eats. Without any, it never gets hungry.",
            .relation = PL_COSTS),
    IDS_ROW("habitat", habitat, "block", "Blocks that it likes to have in its pen; one is enough.",
            .is_obscure = true),
    PL_ENUM_ROW("light", light, PL_NAMES("any", "shade", "sun"), "any", "The light that it likes.",
                .is_obscure = true),
    PL_ANY_ROW("traits", PL_LIST, trait_list, "How it behaves.",
               .default_json = "[{\"trait\": \"wander\"}]", .item = PL_OBJECT_OF(trait_table)));
#undef PL_OWNER

#define PL_OWNER zoo_food
static const pl_table food_table = PL_TABLE(
    PL_OWNER, "food", "What goos eat. It is dug up, caught or bought.",
    THING_ROWS("food", .default_json = "\"red-apple\""),
    PL_INT_ROW("price", price, 0, MAX_MONEY, 6, "What one costs in the shop. 0: it is not sold."),
    PL_NUMBER_ROW("fills", fills, 0.05, 1, 0.6, "The share of a goo's belly that one fills.",
                  .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER zoo_critter_kind
static const pl_table critter_table = PL_TABLE(
    PL_OWNER, "critter", "A small animal that is caught by hand, for food.", THING_ROWS("critter"),
    PL_COLOUR_ROW("tint", tint, "#c98bd9", "The colour of its body."), LOOK_ROWS("a snail"),
    PL_REF_ROW("gives", gives, "food", "The food that catching one gives.", .relation = PL_MAKES),
    PL_NUMBER_ROW("speed", speed, 0.1, 8, 3,
                  "Blocks a second when it flees. The player walks at 5.5.", .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER struct zoo_trees
static const pl_table trees_table = PL_TABLE(
    PL_OWNER, "trees", "What grows tall in a biome.",
    PL_REF_ROW("trunk", trunk, "block", "The trunk's block."),
    PL_REF_ROW("leaves", leaves, "block",
               "The crown's block. Without it, a bare stem such as a cactus."),
    PL_NUMBER_ROW("share", share, 0, 1, 0.5, "How thickly they stand: 1 is a dense wood."));
#undef PL_OWNER

#define PL_OWNER zoo_biome
static const pl_table biome_table = PL_TABLE(
    PL_OWNER, "biome", "A kind of land. One patch of each lies next to the home base.",
    THING_ROWS("biome"),
    PL_REF_ROW("ground", ground, "block", "The top block.", .required = true,
               .example = "\"grass\""),
    PL_REF_ROW("soil", soil, "block", "The blocks under that. Without it, the same.",
               .is_obscure = true),
    PL_NUMBER_ROW("share", share, 0, 100, 1, "How common it is, against the other biomes.",
                  .is_obscure = true),
    PL_NUMBER_ROW("hills", hills, 0, 20, 4, "How many blocks high its hills are."),
    PL_REF_ROW("water", water, "block",
               "The block that fills its lakes. Without it, there are none."),
    PL_NUMBER_ROW("lakes", lakes, 0, 1, 0.4, "How wet it is, if it has water.", .is_obscure = true),
    PL_OBJECT_ROW("trees", trees, trees_table, "Its trees."),
    PL_ANY_ROW("scatter", PL_MAP, scatter,
               "Blocks that lie about, each with the share of the ground that it covers.",
               .target = "block", .item = PL_ITEM(PL_NUMBER, PL_RANGE(0, 1))),
    TALLIES_ROW("goos", goos, "goo", 500,
                "How many of each goo live wild in it, over the whole world."),
    TALLIES_ROW("critters", critters, "critter", 500, "The same for critters."));
#undef PL_OWNER

#define PL_OWNER zoo_gear
static const pl_table gear_table =
    PL_TABLE(PL_OWNER, "gear", "An upgrade in the shop.", THING_ROWS("gear"),
             PL_ANY_ROW("improves", PL_ENUM, improves,
                        "Which of the numbers in game.jsonc's \"start\" it raises.",
                        .names = zoo_gear_stat_names, .required = true, .example = "\"tank\""),
             PL_ANY_ROW("to", PL_NUMBER, to, "That number's new value.", .min = PL_INCLUSIVE(0.1),
                        .max = PL_INCLUSIVE(999), .required = true, .example = "120"),
             PL_INT_ROW("price", price, 0, MAX_MONEY, 100, "What it costs."),
             PL_REF_ROW("needs", needs, "gear", "Gear that must be bought first.",
                        .relation = PL_NEEDS, .is_obscure = true),
             UNLOCKED_BY_ROW);
#undef PL_OWNER

#define PL_OWNER zoo_visitor_kind
static const pl_table visitor_table = PL_TABLE(
    PL_OWNER, "visitor", "Someone who comes to look.", THING_ROWS("visitor"),
    PL_COLOUR_ROW("tint", tint, "#9be06a", "The colour of its skin."), LOOK_ROWS("an alien"),
    PL_ENUM_ROW("build", build, PL_NAMES("tall", "squat", "floating"), "tall", "An alien's shape.",
                .is_obscure = true),
    PL_INT_ROW("eyes", eyes, 1, 5, 3, "How many eyes an alien has.", .is_obscure = true),
    PL_NUMBER_ROW("share", share, 0.01, 100, 1, "How common it is, against the other visitors.",
                  .is_obscure = true),
    PL_NUMBER_ROW("speed", speed, 0.5, 6, 2.2, "Blocks a second.", .is_obscure = true),
    PL_NUMBER_ROW("generosity", generosity, 0, 10, 1, "Multiplies what it pays to see a goo.",
                  .is_obscure = true),
    IDS_ROW("loves", loves, "goo", "Goos for which it pays half as much again."));
#undef PL_OWNER

#define PL_OWNER zoo_condition
#define COUNT_ROW(key, count, high, what)                                                          \
    PL_ANY_ROW(key, PL_INT, counts[count], what, PL_RANGE(0, high))
#define COUNT_ROWS                                                                                 \
    COUNT_ROW("captured", ZOO_CAPTURED, 100000, "Wild goos caught so far."),                       \
        COUNT_ROW("penned", ZOO_PENNED, 2000, "Goos in closed pens."),                             \
        COUNT_ROW("kinds", ZOO_KINDS, ZOO_MAX_KINDS,                                               \
                  "Kinds of goo on show: in a closed pen, in range of a working visit block."),    \
        COUNT_ROW("colours", ZOO_COLOURS, ZOO_WHEEL, "Colours on show. Brown does not count."),    \
        COUNT_ROW("bred", ZOO_BRED, 100000, "Goos born so far."),                                  \
        COUNT_ROW("visitors", ZOO_VISITORS, 1000000, "Visitors who have paid to see a goo."),      \
        COUNT_ROW("earned", ZOO_EARNED, MAX_MONEY, "Coins taken from visitors so far."),           \
        COUNT_ROW("money", ZOO_MONEY, MAX_MONEY, "Coins in hand."),                                \
        COUNT_ROW("rescued", ZOO_RESCUED, 100000, "Visitors freed from goos."),                    \
        COUNT_ROW("amenities", ZOO_AMENITIES, 10000, "Amenities standing."),                       \
        IDS_ROW("kept", kept, "goo", "Goos that must each be in a closed pen.",                    \
                .relation = PL_NEEDS)
const pl_table zoo_condition_table =
    PL_TABLE(PL_OWNER, "condition", "Least numbers, which must all hold at once.", COUNT_ROWS,
             COUNT_ROW("seconds", ZOO_SECONDS, 10000000, "Seconds of play so far."),
             COUNT_ROW("lawsuits", ZOO_LAWSUITS, 100000, "Lawsuits so far."),
             COUNT_ROW("escapes", ZOO_ESCAPES, 100000, "Escapes so far."),
             PL_CONDITION_ROWS(zoo_condition_table));
static const pl_table goal_table =
    PL_TABLE(PL_OWNER, "goal", "Least numbers, which must all hold at once, and limits.",
             COUNT_ROWS, PL_CONDITION_ROWS(zoo_condition_table),
             PL_INT_ROW("seconds", counts[ZOO_SECONDS], 0, 86400, 0,
                        "The game is lost after this long. 0: no deadline."),
             PL_INT_ROW("lawsuits", counts[ZOO_LAWSUITS], 0, 1000, 0,
                        "The game is lost at this many lawsuits. 0: never."));
#undef PL_OWNER

#define PL_OWNER zoo_effect
static const pl_table effect_table = PL_TABLE(
    PL_OWNER, "effect", "What an achievement or a choice does.",
    PL_INT_ROW("money", money, -MAX_MONEY, MAX_MONEY, 0, "Coins that it pays, or below 0 takes."),
    TALLIES_ROW("foods", foods, "food", ZOO_MAX_FOOD, "Food that it puts in the bag.",
                .relation = PL_MAKES),
    PL_NUMBER_ROW("appeal", appeal, -100, 100, 0, "Added to the zoo's appeal, for good."),
    PL_NUMBER_ROW("payMultiplier", pay_multiplier, 0.1, 10, 1,
                  "Multiplies what visitors pay to see a goo, for good.", .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER zoo_achievement
static const pl_table achievement_table = PL_TABLE(
    PL_OWNER, "achievement", "A milestone. Blocks and gear name the one that unlocks them.",
    PL_STORY_ID(pl_achievement, "achievement", .required = true),
    PL_TEXT_ROW("name", base.name, "What players see."),
    PL_TEXT_ROW("desc", base.desc, "How it is earned. Without it, the condition is put in words.",
                .alias = "text", .joins_lines = true),
    PL_STORY_PICTURE(pl_achievement),
    PL_STORY_WHEN(pl_achievement, zoo_condition_table, .required = true,
                  .example = "{\"captured\": 10}", .help = "What earns it."),
    PL_INT_ROW("reward", reward, 0, MAX_MONEY, 0, "Coins that it pays."),
    PL_STORY_EFFECT(pl_achievement, effect_table, "What else it does."),
    PL_BOOL_ROW("hidden", base.hidden, false, "Stays a secret until it is earned.",
                .is_obscure = true));
#undef PL_OWNER

static const pl_table choice_table =
    PL_CHOICE_TABLE(effect_table, PL_COST_NUMBER("The coins that it costs."));
static const pl_table event_table = PL_EVENT_TABLE(zoo_condition_table, choice_table, "seconds");
static const pl_table ending_table = PL_ENDING_TABLE(zoo_condition_table);

#define PL_OWNER struct zoo_land
static const pl_table land_table = PL_TABLE(
    PL_OWNER, "world", "The world, which is made from the seed.",
    PL_INT_ROW("width", width, 128, 512, 256, "Blocks from west to east, rounded up to 32."),
    PL_INT_ROW("height", height, 48, PL_MAX_VOXEL_HEIGHT, 64, "Blocks from bottom to top.",
               .is_obscure = true),
    PL_INT_ROW("depth", depth, 128, 512, 256, "Blocks from north to south, rounded up to 32."),
    PL_INT_ROW("clearing", clearing, 14, 36, 22,
               "How far the flat ground reaches from the home base.", .is_obscure = true),
    PL_REF_ROW("ground", ground, "block",
               "The clearing's top block. Without it, the first biome's."),
    PL_REF_ROW("rock", rock, "block", "What lies deep down. Without it, each biome's soil.",
               .is_obscure = true),
    PL_REF_ROW("pad", pad, "block", "The floor of the home base.", .is_obscure = true),
    PL_COLOUR_ROW("sky", sky, "#3f8fe8",
                  "The colour overhead. Without it, a theme's backdrop sets it.",
                  .is_obscure = true),
    PL_COLOUR_ROW("horizon", horizon, "#cfeaff", "The colour of the distance, likewise.",
                  .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER struct zoo_start_settings
static const pl_table start_table = PL_TABLE(
    PL_OWNER, "start", "What the player begins with.",
    PL_INT_ROW("money", money, 0, MAX_MONEY, 300, "Coins."),
    PL_NUMBER_ROW("pods", gear[ZOO_PODS], 1, 999, 5, "Pods."),
    PL_NUMBER_ROW("tank", gear[ZOO_TANK], 5, 999, 60, "Seconds of beam in a full tank."),
    PL_NUMBER_ROW("cooling", gear[ZOO_COOLING], 0.1, 20, 1,
                  "At 1 the gun overheats in 20 seconds."),
    PL_NUMBER_ROW("accuracy", gear[ZOO_ACCURACY], 0.1, 20, 1, "At 1 the aim wanders by 2 degrees."),
    PL_NUMBER_ROW("frequency", gear[ZOO_FREQUENCY], 1, 999, 40,
                  "The highest that the gun can be tuned."),
    PL_NUMBER_ROW("range", gear[ZOO_RANGE], 6, 999, 14, "How many blocks the beam reaches."),
    TALLIES_ROW("foods", foods, "food", 999, "Food in the bag."));
#undef PL_OWNER

#define PL_OWNER struct zoo_prices
static const pl_table prices_table = PL_TABLE(
    PL_OWNER, "prices", "Sums that belong to no one thing.",
    PL_NUMBER_ROW("ticket", ticket, 0, 1000000, 1,
                  "The ticket that visitors find fair, to begin with.", .is_obscure = true),
    PL_NUMBER_ROW("ticketPerKind", ticket_per_kind, 0, 1000000, 1,
                  "Added for each kind of goo on show.", .is_obscure = true),
    PL_NUMBER_ROW("ticketPerAppeal", ticket_per_appeal, 0, 1000000, 0.5,
                  "Added for each point of appeal.", .is_obscure = true),
    PL_INT_ROW("snack", snack, 0, 1000000, 3, "What a visitor pays at a stall.",
               .is_obscure = true),
    PL_INT_ROW("lawsuit", lawsuit, 0, MAX_MONEY, 250, "What a visitor who is not rescued costs."),
    PL_INT_ROW("knockout", knockout, 0, MAX_MONEY, 10, "The fee for being carried back to base.",
               .is_obscure = true),
    PL_NUMBER_ROW("refund", refund, 0, 1, 1,
                  "The share of its price that digging a placed block returns.",
                  .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER struct zoo_crowd
static const pl_table crowd_table = PL_TABLE(
    PL_OWNER, "crowd", "How visitors come and go.",
    PL_NUMBER_ROW("perMinute", per_minute, 0, 6000, 4, "Visitors a minute, to begin with."),
    PL_NUMBER_ROW("perKind", per_kind, 0, 600, 1.5, "Added for each kind of goo on show."),
    PL_NUMBER_ROW("perAppeal", per_appeal, 0, 600, 0.5, "Added for each point of appeal.",
                  .is_obscure = true),
    PL_INT_ROW("most", max_visitors, 1, 4000, 60, "No more come while this many are in the world."),
    PL_NUMBER_ROW("viewSeconds", view_seconds, 0.5, 120, 4, "How long one stands on a visit block.",
                  .is_obscure = true),
    PL_NUMBER_ROW("viewRange", view_range, 4, 16, 8, "How near a goo must be to a visit block.",
                  .is_obscure = true),
    PL_NUMBER_ROW("staySeconds", stay_seconds, 10, 3600, 120,
                  "After this long one looks for an exit."),
    PL_NUMBER_ROW("rescueSeconds", rescue_seconds, 2, 600, 25,
                  "The time to rescue one that a goo has seized."),
    PL_NUMBER_ROW("toiletSeconds", toilet_seconds, 5, 3600, 80,
                  "About how long one lasts without a toilet.", .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER struct zoo_care
static const pl_table care_table = PL_TABLE(
    PL_OWNER, "care", "What kept goos need.",
    PL_NUMBER_ROW("hungerSeconds", hunger_seconds, 10, 86400, 600, "How long a full belly lasts."),
    PL_NUMBER_ROW("breedSeconds", breed_seconds, 1, 3600, 30,
                  "How long a pair takes to have a child."),
    PL_NUMBER_ROW("room", room, 0.5, 100, 4, "The blocks of floor that each goo wants."));
#undef PL_OWNER

#define PL_OWNER struct zoo_looks
static const pl_table looks_table = PL_TABLE(
    PL_OWNER, "looks", "Built-in models. Each that is left out suits the first goo with a body.",
    PL_ANY_ROW("gun", PL_ENUM, gun, "The tool in the player's hand.",
               .names = PL_NAMES("ray-gun", "lasso", "magnet", "vacuum", "wand")),
    PL_ANY_ROW("pod", PL_ENUM, pod, "The trap.",
               .names = PL_NAMES("saucer", "crate", "cage", "net", "jar")),
    PL_ANY_ROW("base", PL_ENUM, base, "The player's home.",
               .names = PL_NAMES("reactor", "hut", "tent", "garage")));
#undef PL_OWNER

#define PL_OWNER zoo_content
static const pl_table game_table = PL_TABLE(
    PL_OWNER, "game", "The game as a whole.", PL_GAME_FIELDS(PL_OWNER),
    PL_ANY_ROW("wording", PL_ENUM, wording,
               "How the screens speak of goos: slimes engulf, animals eat and breed, and "
               "neutral things are topped up and combined. Without it, their bodies decide.",
               .names = PL_NAMES("slime", "animal", "neutral")),
    PL_OBJECT_ROW("looks", looks, looks_table, "The player's things."),
    PL_ICONS_ROW(icons, PL_NAMES("coin", "gun", "pod", "base"), "{\"coin\": \"gem-stone\"}"),
    PL_OBJECT_ROW("world", world, land_table, "The world's size and look."),
    PL_OBJECT_ROW("start", start, start_table, "The player's money and gear."),
    PL_OBJECT_ROW("prices", prices, prices_table, "Tickets, fees and refunds."),
    PL_OBJECT_ROW("crowd", crowd, crowd_table, "How visitors come and go.", .is_obscure = true),
    PL_OBJECT_ROW("care", care, care_table, "What kept goos need.", .is_obscure = true),
    PL_OBJECT_ROW("goal", goal, goal_table, "What wins the game.", .required = true,
                  .example = "{\"kinds\": 2, \"earned\": 200}"));
#undef PL_OWNER

const pl_file_kind zoo_kinds[] = {
    {"game", "game.jsonc", PL_OBJECT_OF(game_table), "The world, the start, prices and the goal.",
     true},
    {"biome", "content/biomes/", PL_OBJECT_OF(biome_table), "Kinds of land, and what lives there.",
     true},
    {"block", "content/blocks/", PL_OBJECT_OF(block_table), "Ground, pens, portals and amenities.",
     true},
    {"goo", "content/goos/", PL_OBJECT_OF(goo_table), "The creatures.", true},
    {"food", "content/foods/", PL_OBJECT_OF(food_table), "What they eat."},
    {"critter", "content/critters/", PL_OBJECT_OF(critter_table), "Food that runs away."},
    {"gear", "content/gear/", PL_OBJECT_OF(gear_table), "Upgrades."},
    {"visitor", "content/visitors/", PL_OBJECT_OF(visitor_table), "Those who come to look.", true},
    PL_ACHIEVEMENT_FILES(achievement_table),
    PL_EVENT_FILES(event_table),
    PL_ENDING_FILES(ending_table),
    PL_TEXT_FILE,
    {0},
};
