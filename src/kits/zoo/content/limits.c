// The zoo kit's limits.
#include "kits/zoo/content/content.h"
#include "kits/zoo/rules/building.h"

static pl_place last_biome_with(const zoo_content *content, const char *key) {
    int last = content->biomes.count - 1;
    while (last > 0 && !pl_json_get(content->biomes.items[last].json, key)) last--;
    return pl_at_field(content->biomes.items[last].json, key);
}

static double wild_goos(const void *content, pl_place *place) {
    *place = last_biome_with(content, "goos");
    return ((const zoo_content *)content)->wild_goos;
}

static double wild_critters(const void *content, pl_place *place) {
    *place = last_biome_with(content, "critters");
    return ((const zoo_content *)content)->wild_critters;
}

const pl_limit zoo_limits[] = {
    {"kinds of block", ZOO_MAX_BLOCKS, "`check` refuses the game."},
    {"biomes, goos, foods, critters, pieces of gear or visitors, each", ZOO_MAX_KINDS,
     "`check` refuses the game."},
    {"wild goos in all biomes", ZOO_MAX_WILD, "Every biome gets fewer, in proportion.", wild_goos,
     "lower the biomes' \"goos\""},
    {"critters in all biomes", ZOO_MAX_CRITTERS, "Every biome gets fewer, in proportion.",
     wild_critters, "lower the biomes' \"critters\""},
    {"goos in the world, kept ones included", ZOO_MAX_GOOS,
     "No more come, and pairing is refused."},
    {"of one food in the bag", ZOO_MAX_FOOD,
     "Buying or catching more is refused, and digging gives no more."},
    {"appeal, or times the pay, from all effects together", ZOO_MAX_BONUS,
     "Later effects add no more."},
    {"blocks of floor in a pen", ZOO_LARGEST_PEN,
     "The pen counts as open, and the screen says so."},
    {"blocks in one upgrade of a fence", ZOO_MAX_PLANNED, "The rest take another upgrade."},
    {"goos that one visitor pays for", ZOO_MAX_SEEN, "The visitor goes home."},
    {"goos, or visitors, noticed on one patch of 4 by 4 blocks", ZOO_MAX_IN_A_BUCKET,
     "The others are not seen, paid for or caught until the crowd spreads out."},
    {"visit blocks, amenities and gate blocks that a visitor looks through, on each side",
     ZOO_MAX_FIXTURES_SEARCHED, "It takes the best of the nearer ones."},
    {"visit blocks that a visitor compares", ZOO_MAX_VISIT_BLOCKS_JUDGED,
     "It takes the best so far."},
    {"scorches, fires or puddles of acid at once, each", ZOO_MAX_HAZARDS, "The oldest goes."},
    {"kinds of goo pictured on the title and the ending", ZOO_MAX_ON_PARADE,
     "The book has them all."},
    {"minutes in the ledger's chart", ZOO_HISTORY, "The oldest go."},
    {"minutes that a bot plays", ZOO_BOT_MINUTES,
     "It gives up, and the report says how far it got."},
    {0},
};
