// Names for new stops, to be replaced by the author's own.
#include "kits/match3/bots/generate/draft.h"

#include <string.h>

static const char *const firsts[] = {
    "Amber",   "Bramble", "Cedar",  "Clover",  "Copper",  "Dapple",  "Ember",   "Fern",
    "Flint",   "Harvest", "Hazel",  "Heron",   "Juniper", "Kestrel", "Lantern", "Larch",
    "Mallow",  "Misty",   "Moss",   "Otter",   "Pebble",  "Quiet",   "Raven",   "Rowan",
    "Saffron", "Silver",  "Sorrel", "Thistle", "Willow",  "Windy",   "Wren"};
static const char *const seconds[] = {"Arch",  "Bank",    "Bend",    "Bridge",  "Court", "Crossing",
                                      "Dell",  "Ford",    "Gate",    "Glade",   "Green", "Hollow",
                                      "Knoll", "Landing", "Lookout", "Mill",    "Pass",  "Reach",
                                      "Ridge", "Spring",  "Steps",   "Terrace", "Well"};

static bool is_taken(const m3_content *content, const char *id) {
    return pl_thing_find(content->things, "stop|chamber|event", id) >= 0;
}

// The lists' lengths are primes, so stepping through both meets every pair before any repeats.
void m3_name_drafts(pl_arena *arena, const m3_content *content, m3_draft *drafts, int count) {
    enum { FIRSTS = PL_COUNT(firsts), SECONDS = PL_COUNT(seconds) };
    pl_random *random = &drafts->random;
    int first = pl_random_below(random, FIRSTS),
        first_stride = pl_random_between(random, 5, FIRSTS - 5);
    int second = pl_random_below(random, SECONDS),
        second_stride = pl_random_between(random, 4, SECONDS - 4);
    for (int step = 0, named = 0; named < count; step++) {
        const char *name = pl_format(arena, "%s %s", firsts[(first + step * first_stride) % FIRSTS],
                                     seconds[(second + step * second_stride) % SECONDS]);
        if (step >= FIRSTS * SECONDS)
            name = pl_format(arena, "%s %d", name, step / (FIRSTS * SECONDS) + 1);
        char *id = pl_text_lower(arena, name);
        for (char *space = strchr(id, ' '); space; space = strchr(space, ' ')) *space = '-';
        if (is_taken(content, id)) continue;
        drafts[named].name = name;
        drafts[named++].id = id;
    }
}
