// The tables of a zoo game's files.
#include "kits/zoo/content/content.h"

const char *const zoo_trait_names[] = {"wander", "charge",     "swarm",    "cling",        "flee",
                                       "hop",    "seek_shade", "seek_sun", "seek_habitat", "nap",
                                       "orbit",  "dance",      "ignite",   "stalk",        NULL};
const char *const zoo_gear_stat_names[] = {"pods",      "tank",  "cooling", "accuracy",
                                           "frequency", "range", NULL};
const char *const zoo_count_names[] = {"captured", "penned",    "kinds",  "colours",
                                       "bred",     "visitors",  "earned", "money",
                                       "rescued",  "amenities", NULL};

enum { MAX_MONEY = 1000000000 };

// These rows are for the struct that OWNER names.
#define ROW(key, type, member, ...)                                                                \
    { key, type, offsetof(OWNER, member), __VA_ARGS__ }
#define RANGED(key, type, member, low, high, usual, ...)                                           \
    ROW(key, type, member, .min = PL_INCLUSIVE(low), .max = PL_INCLUSIVE(high),                    \
        .default_json = #usual, .help = __VA_ARGS__)
#define WHOLE(key, member, ...) RANGED(key, PL_INT, member, __VA_ARGS__)
#define NUMBER(key, member, ...) RANGED(key, PL_NUMBER, member, __VA_ARGS__)
#define REF(key, member, kind, ...) ROW(key, PL_REF, member, .target = (kind), .help = __VA_ARGS__)
#define REFS(key, member, kind, ...)                                                               \
    ROW(key, PL_LIST, member, .item = &(const pl_field){.type = PL_REF, .target = (kind)},         \
        .one_or_many = true, .no_repeats = true, .help = __VA_ARGS__)
#define TALLIES(key, member, kind, most, ...)                                                      \
    ROW(key, PL_MAP, member, .target = (kind),                                                     \
        .item =                                                                                    \
            &(const pl_field){.type = PL_INT, .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(most)},  \
        .help = __VA_ARGS__)
#define PART(key, member, part, ...)                                                               \
    ROW(key, PL_OBJECT, member, .table = &(part), .help = __VA_ARGS__)
#define CHOICE(key, member, choices, usual, ...)                                                   \
    ROW(key, PL_ENUM, member, .names = (choices), .default_json = "\"" usual "\"",                 \
        .help = __VA_ARGS__)
#define COLOUR(key, member, usual, ...)                                                            \
    ROW(key, PL_COLOUR, member, .default_json = "\"" usual "\"", .help = __VA_ARGS__)
#define THING(kind)                                                                                \
    ROW("id", PL_ID, id, .target = (kind), .required = true, .example = "\"$ID\"",                 \
        .help = "The name that other files, commands and saves use."),                             \
        ROW("name", PL_TEXT, name, .help = "The name that players see. Without it, the id."),      \
        ROW("text", PL_TEXT, text, .joins_lines = true, .help = "A line about it, for players.")
#define UNLOCKED_BY                                                                                \
    REF("unlockedBy", unlocked_by, "achievement", "The achievement that puts it in the shop.",     \
        .relation = PL_NEEDS)
#define ACCENT(what) ROW("accent", PL_COLOUR, accent, .help = (what))

#define OWNER zoo_block
static const pl_table block_table = PL_TABLE(
    OWNER, "block", "Something that the world is made of, or that the player builds with.",
    THING("block"),
    CHOICE("role", role,
           PL_NAMES("solid", "water", "plant", "pen", "entrance", "exit", "visit", "bench", "stall",
                    "toilet", "ornament"),
           "solid", "What it does. Benches, stalls, toilets and ornaments are amenities."),
    COLOUR("tint", tint, "#b9a58a", "Its main colour."),
    ACCENT("Its second colour: the soil under turf, mortar, a flower's stem."),
    ROW("pattern", PL_ENUM, pattern, .names = pl_pattern_names,
        .help = "Its texture. Without it, one that suits the role."),
    WHOLE("price", price, 0, MAX_MONEY, 2, "What one costs to place."), UNLOCKED_BY,
    NUMBER("hardness", hardness, 0.1, 1000, 2, "Seconds of a held beam that destroy it."),
    ROW("burns", PL_BOOL, burns, .help = "Whether a fire on it burns it away and may spread."),
    ROW("acidProof", PL_BOOL, acid_proof, .help = "Whether it stands up to a visitor's acid."),
    REF("gives", gives, "food", "The food that digging it up gives.", .relation = PL_MAKES),
    NUMBER("appeal", appeal, 0, 100, 0,
           "An amenity's draw on visitors; each more of the same adds less. For a pen, the share "
           "that is added to what its goos earn."),
    REFS("holds", holds, "goo", "For a pen: the goos that it stops. All others climb it."),
    NUMBER("comfort", comfort, 0, 1, 0, "For a pen: the happiness that it adds."),
    REF("upgradesTo", upgrades_to, "block",
        "For a pen: the next tier, to be had for the difference in price."));
#undef OWNER

#define OWNER zoo_trait
static const pl_table trait_table = PL_TABLE(
    OWNER, "trait", "One thing that a goo does.",
    ROW("trait", PL_ENUM, trait, .names = zoo_trait_names, .required = true,
        .example = "\"wander\"",
        .help =
            "wander: roams. charge: runs at the player and hurts. swarm: follows the player "
            "and slimes them. cling: sticks to its own kind. flee: runs from the player. hop: "
            "jumps. seek_shade, seek_sun, seek_habitat: goes there. nap: sleeps. orbit: circles "
            "the player. dance: spins. ignite: starts fires. stalk: hunts visitors from afar."),
    NUMBER("chance", chance, 0, 1, 1, "How likely it is to act on it, each time it decides."),
    NUMBER("range", range, 1, 24, 9, "How many blocks away it notices, or looks."),
    NUMBER("power", power, 0.1, 10, 1,
           "Multiplies the effect: a charge's 15 damage, slime's 3 seconds, the 1.5 seconds to "
           "pull a pack apart, a hop's height, a nap's length, or else its speed."));
#undef OWNER

#define OWNER struct zoo_fight
static const pl_table fight_table = PL_TABLE(
    OWNER, "fight", "How a goo fights the beam.",
    CHOICE("style", style, PL_NAMES("steady", "bolt", "zigzag", "leap", "circle", "ram"), "steady",
           "How it surges: away slowly, away fast, from side to side, through the air, around the "
           "player, or by turns away and at the player."),
    NUMBER("strength", strength, 0.1, 3, 0.7, "How hard it pulls: 0.5 is easy, 1.5 is hard."),
    NUMBER("stamina", stamina, 1, 60, 6, "Seconds on the beam until it is worn out."));
#undef OWNER

#define OWNER zoo_goo_kind
static const pl_table goo_table = PL_TABLE(
    OWNER, "goo", "A creature to catch, keep and breed.", THING("goo"),
    ROW("colour", PL_TEXT, code,
        .help =
            "Its place on the colour wheel: a count of each primary in the order b, r, y, such "
            "as \"1y\" or \"1b2y\", or \"brown\". Without one it breeds only with its own kind."),
    COLOUR("tint", tint, "#7ad7c8", "The colour of its body."), ACCENT("The colour of its marks."),
    CHOICE("marks", marks, PL_NAMES("none", "spots", "stripes", "stars", "swirl", "belly"), "none",
           "The pattern on its body."),
    CHOICE("crest", crest,
           PL_NAMES("none", "horns", "ears", "antenna", "sprout", "drop", "spikes", "halo"), "none",
           "What it has on its head."),
    WHOLE("frequency", frequency, 1, 999, 25, "The beam holds it only at this setting."),
    WHOLE("pay", pay, 0, 1000000, 5, "What a visitor pays to see a fed and happy one."),
    NUMBER("size", size, 0.5, 1.5, 1, "How big it looks, in blocks."),
    NUMBER("speed", speed, 0.1, 6, 1.6, "Blocks a second, when it is in no hurry."),
    PART("fight", fight, fight_table, "How it fights the beam."),
    REFS("eats", eats, "food", "What it eats. Without any, it never gets hungry.",
         .relation = PL_COSTS),
    REFS("habitat", habitat, "block", "Blocks that it likes to have in its pen; one is enough."),
    CHOICE("light", light, PL_NAMES("any", "shade", "sun"), "any", "The light that it likes."),
    ROW("traits", PL_LIST, trait_list, .default_json = "[{\"trait\": \"wander\"}]",
        .item = &(const pl_field){.type = PL_OBJECT, .table = &trait_table},
        .help = "How it behaves."));
#undef OWNER

#define OWNER zoo_food
static const pl_table food_table = PL_TABLE(
    OWNER, "food", "What goos eat. It is dug up, caught or bought.", THING("food"),
    ROW("picture", PL_TEXT, picture, .default_json = "\"red-apple\"", .editor = PL_EDITOR_PICTURE,
        .help = "A built-in picture's name, an emoji or a file in the game."),
    WHOLE("price", price, 0, MAX_MONEY, 6, "What one costs in the shop. 0: it is not sold."),
    NUMBER("fills", fills, 0.05, 1, 0.6, "The share of a goo's belly that one fills."));
#undef OWNER

#define OWNER zoo_critter_kind
static const pl_table critter_table = PL_TABLE(
    OWNER, "critter", "A small animal that is caught by hand, for food.", THING("critter"),
    COLOUR("tint", tint, "#c98bd9", "The colour of its shell."),
    REF("gives", gives, "food", "The food that catching one gives.", .relation = PL_MAKES),
    NUMBER("speed", speed, 0.1, 8, 3, "Blocks a second when it flees. The player walks at 5.5."));
#undef OWNER

#define OWNER struct zoo_trees
static const pl_table trees_table = PL_TABLE(
    OWNER, "trees", "What grows tall in a biome.",
    REF("trunk", trunk, "block", "The trunk's block."),
    REF("leaves", leaves, "block", "The crown's block. Without it, a bare stem such as a cactus."),
    NUMBER("share", share, 0, 1, 0.5, "How thickly they stand: 1 is a dense wood."));
#undef OWNER

#define OWNER zoo_biome
static const pl_table biome_table = PL_TABLE(
    OWNER, "biome", "A kind of land. One patch of each lies next to the home base.", THING("biome"),
    REF("ground", ground, "block", "The top block.", .required = true, .example = "\"grass\""),
    REF("soil", soil, "block", "The blocks under that. Without it, the same."),
    NUMBER("share", share, 0, 100, 1, "How common it is, against the other biomes."),
    NUMBER("hills", hills, 0, 20, 4, "How many blocks high its hills are."),
    REF("water", water, "block", "The block that fills its lakes. Without it, there are none."),
    NUMBER("lakes", lakes, 0, 1, 0.4, "How wet it is, if it has water."),
    PART("trees", trees, trees_table, "Its trees."),
    ROW("scatter", PL_MAP, scatter, .target = "block",
        .item =
            &(const pl_field){.type = PL_NUMBER, .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1)},
        .help = "Blocks that lie about, each with the share of the ground that it covers."),
    TALLIES("goos", goos, "goo", 500,
            "How many of each goo live wild in it, over the whole world."),
    TALLIES("critters", critters, "critter", 500, "The same for critters."));
#undef OWNER

#define OWNER zoo_gear
static const pl_table gear_table = PL_TABLE(
    OWNER, "gear", "An upgrade in the shop.", THING("gear"),
    ROW("improves", PL_ENUM, improves, .names = zoo_gear_stat_names, .required = true,
        .example = "\"tank\"", .help = "Which of the numbers in game.jsonc's \"start\" it raises."),
    ROW("to", PL_NUMBER, to, .min = PL_INCLUSIVE(0.1), .max = PL_INCLUSIVE(999), .required = true,
        .example = "120", .help = "That number's new value."),
    WHOLE("price", price, 0, MAX_MONEY, 100, "What it costs."),
    REF("needs", needs, "gear", "Gear that must be bought first.", .relation = PL_NEEDS),
    UNLOCKED_BY);
#undef OWNER

#define OWNER zoo_visitor_kind
static const pl_table visitor_table =
    PL_TABLE(OWNER, "visitor", "A kind of alien that comes to look.", THING("visitor"),
             COLOUR("tint", tint, "#9be06a", "The colour of its skin."),
             ACCENT("The colour of its clothes."),
             CHOICE("build", build, PL_NAMES("tall", "squat", "floating"), "tall", "Its shape."),
             WHOLE("eyes", eyes, 1, 5, 3, "How many eyes it has."),
             NUMBER("share", share, 0.01, 100, 1, "How common it is, against the other visitors."),
             NUMBER("speed", speed, 0.5, 6, 2.2, "Blocks a second."),
             NUMBER("generosity", generosity, 0, 10, 1, "Multiplies what it pays to see a goo."),
             REFS("loves", loves, "goo", "Goos for which it pays half as much again."));
#undef OWNER

#define OWNER zoo_condition
#define COUNT(key, count, most, what)                                                              \
    ROW(key, PL_INT, counts[count], .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(most),             \
        .help = (what))
#define CONDITION_ROWS                                                                             \
    COUNT("captured", ZOO_CAPTURED, 100000, "Wild goos caught so far."),                           \
        COUNT("penned", ZOO_PENNED, 2000, "Goos in closed pens."),                                 \
        COUNT("kinds", ZOO_KINDS, ZOO_MAX_KINDS,                                                   \
              "Kinds of goo on show: in a closed pen, in range of a working visit block."),        \
        COUNT("colours", ZOO_COLOURS, ZOO_WHEEL, "Colours on show. Brown does not count."),        \
        COUNT("bred", ZOO_BRED, 100000, "Goos born so far."),                                      \
        COUNT("visitors", ZOO_VISITORS, 1000000, "Visitors who have paid to see a goo."),          \
        COUNT("earned", ZOO_EARNED, MAX_MONEY, "Coins taken from visitors so far."),               \
        COUNT("money", ZOO_MONEY, MAX_MONEY, "Coins in hand."),                                    \
        COUNT("rescued", ZOO_RESCUED, 100000, "Visitors pulled out of goos."),                     \
        COUNT("amenities", ZOO_AMENITIES, 10000, "Amenities standing."),                           \
        REFS("kept", kept, "goo", "Goos that must each be in a closed pen.", .relation = PL_NEEDS)
static const pl_table condition_table =
    PL_TABLE(OWNER, "condition", "Least numbers, which must all hold at once.", CONDITION_ROWS);
static const pl_table goal_table = PL_TABLE(
    OWNER, "goal", "Least numbers, which must all hold at once, and limits.", CONDITION_ROWS,
    WHOLE("seconds", seconds, 0, 86400, 0, "The game is lost after this long. 0: no deadline."),
    WHOLE("lawsuits", lawsuits, 0, 1000, 0, "The game is lost at this many lawsuits. 0: never."));
#undef OWNER

#define OWNER zoo_achievement
static const pl_table achievement_table =
    PL_TABLE(OWNER, "achievement", "A milestone. Blocks and gear name the one that unlocks them.",
             THING("achievement"),
             PART("when", when, condition_table, "What earns it.", .required = true,
                  .example = "{\"captured\": 10}"),
             WHOLE("reward", reward, 0, MAX_MONEY, 0, "Coins that it pays."));
#undef OWNER

#define OWNER struct zoo_land
static const pl_table land_table = PL_TABLE(
    OWNER, "world", "The world, which is made from the seed.",
    WHOLE("width", width, 128, 512, 256, "Blocks from west to east, rounded up to 32."),
    WHOLE("height", height, 48, PL_MAX_VOXEL_HEIGHT, 64, "Blocks from bottom to top."),
    WHOLE("depth", depth, 128, 512, 256, "Blocks from north to south, rounded up to 32."),
    WHOLE("clearing", clearing, 14, 36, 22, "How far the flat ground reaches from the home base."),
    REF("ground", ground, "block", "The clearing's top block. Without it, the first biome's."),
    REF("rock", rock, "block", "What lies deep down. Without it, each biome's soil."),
    REF("pad", pad, "block", "The floor of the home base."),
    COLOUR("sky", sky, "#3f8fe8", "The colour overhead."),
    COLOUR("horizon", horizon, "#cfeaff", "The colour of the distance."));
#undef OWNER

#define OWNER struct zoo_outfit
static const pl_table outfit_table = PL_TABLE(
    OWNER, "start", "What the player begins with.",
    WHOLE("money", money, 0, MAX_MONEY, 300, "Coins."),
    NUMBER("pods", gear[ZOO_PODS], 1, 40, 5, "Slimepods."),
    NUMBER("tank", gear[ZOO_TANK], 5, 999, 60, "Seconds of beam in a full tank."),
    NUMBER("cooling", gear[ZOO_COOLING], 0.1, 20, 1, "At 1 the gun overheats in 20 seconds."),
    NUMBER("accuracy", gear[ZOO_ACCURACY], 0.1, 20, 1, "At 1 the aim wanders by 2 degrees."),
    NUMBER("frequency", gear[ZOO_FREQUENCY], 1, 999, 40, "The highest that the gun can be tuned."),
    NUMBER("range", gear[ZOO_RANGE], 6, 40, 14, "How many blocks the beam reaches."),
    TALLIES("foods", foods, "food", 999, "Food in the bag."));
#undef OWNER

#define OWNER struct zoo_prices
static const pl_table prices_table = PL_TABLE(
    OWNER, "prices", "Sums that belong to no one thing.",
    NUMBER("ticket", ticket, 0, 1000000, 1, "The ticket that visitors find fair, to begin with."),
    NUMBER("ticketPerKind", ticket_per_kind, 0, 1000000, 1, "Added for each kind of goo on show."),
    NUMBER("ticketPerAppeal", ticket_per_appeal, 0, 1000000, 0.5,
           "Added for each point of appeal."),
    WHOLE("snack", snack, 0, 1000000, 3, "What a visitor pays at a stall."),
    WHOLE("lawsuit", lawsuit, 0, MAX_MONEY, 250, "What a digested visitor's family sues for."),
    WHOLE("knockout", knockout, 0, MAX_MONEY, 10, "The fee for being carried back to base."),
    NUMBER("refund", refund, 0, 1, 1,
           "The share of its price that digging a placed block returns."));
#undef OWNER

#define OWNER struct zoo_crowd
static const pl_table crowd_table = PL_TABLE(
    OWNER, "crowd", "How visitors come and go.",
    NUMBER("perMinute", per_minute, 0, 6000, 4, "Visitors a minute, to begin with."),
    NUMBER("perKind", per_kind, 0, 600, 1.5, "Added for each kind of goo on show."),
    NUMBER("perAppeal", per_appeal, 0, 600, 0.5, "Added for each point of appeal."),
    WHOLE("most", most, 1, 4000, 60, "No more come while this many are in the world."),
    NUMBER("viewSeconds", view_seconds, 0.5, 120, 4, "How long one stands on a visit block."),
    NUMBER("viewRange", view_range, 4, 16, 8, "How near a goo must be to a visit block."),
    NUMBER("staySeconds", stay_seconds, 10, 3600, 120, "After this long one looks for an exit."),
    NUMBER("rescueSeconds", rescue_seconds, 2, 600, 25, "How long a goo takes to digest one."),
    NUMBER("toiletSeconds", toilet_seconds, 5, 3600, 80,
           "About how long one lasts without a toilet."));
#undef OWNER

#define OWNER struct zoo_care
static const pl_table care_table = PL_TABLE(
    OWNER, "care", "What kept goos need.",
    NUMBER("hungerSeconds", hunger_seconds, 10, 86400, 600, "How long a full belly lasts."),
    NUMBER("breedSeconds", breed_seconds, 1, 3600, 30, "How long a pair takes to have a child."),
    NUMBER("room", room, 0.5, 100, 4, "The blocks of floor that each goo wants."));
#undef OWNER

#define OWNER zoo_content
static const pl_table game_table =
    PL_TABLE(OWNER, "game", "The game as a whole.", PL_GAME_FIELDS(OWNER),
             PART("world", world, land_table, "The world's size and look."),
             PART("start", start, outfit_table, "The player's money and gear."),
             PART("prices", prices, prices_table, "Tickets, fees and refunds."),
             PART("crowd", crowd, crowd_table, "How visitors come and go."),
             PART("care", care, care_table, "What kept goos need."),
             PART("goal", goal, goal_table, "What wins the game.", .required = true,
                  .example = "{\"kinds\": 2, \"earned\": 200}"));
#undef OWNER

#define ROOT(of)                                                                                   \
    &(const pl_field) {                                                                            \
        .type = PL_OBJECT, .table = &(of)                                                          \
    }
const pl_file_kind zoo_kinds[] = {
    {"game", "game.jsonc", ROOT(game_table), "The world, the start, prices and the goal.", true},
    {"biome", "content/biomes/", ROOT(biome_table), "Kinds of land, and what lives there.", true},
    {"block", "content/blocks/", ROOT(block_table), "Ground, pens, portals and amenities.", true},
    {"goo", "content/goos/", ROOT(goo_table), "The creatures.", true},
    {"food", "content/foods/", ROOT(food_table), "What they eat."},
    {"critter", "content/critters/", ROOT(critter_table), "Food that runs away."},
    {"gear", "content/gear/", ROOT(gear_table), "Upgrades."},
    {"visitor", "content/visitors/", ROOT(visitor_table), "Those who come to look.", true},
    {"achievement", "content/achievements/", ROOT(achievement_table), "Milestones."},
    {0},
};
