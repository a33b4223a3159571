// What every game has unless it says otherwise: six activities, seven competitions and two skins.
#include "kits/hatchery/content/parts.h"

#include <string.h>

enum { FIRST_SPORT = HATCH_MINIGAMES, FIRST_SKIN = FIRST_SPORT + HATCH_SPORTS };

const char *const hatch_standard_ids[] = {"weights",      "balance",   "whack",      "puzzle",
                                          "forage",       "shake",     "running",    "hurdles",
                                          "swimming",     "strongman", "tightrope",  "shooting",
                                          "timed-puzzle", "tree",      "laboratory", NULL};

static const struct {
    const char *name, *picture;
    int seconds;
} minigames[HATCH_MINIGAMES] = {
    {"Weights", "kit:icons/weights", 25},        {"Balancing", "builtin:balance-scale", 15},
    {"Whack-a-mole", "kit:games/mole", 18},      {"Lantern puzzle", "builtin:puzzle-piece", 45},
    {"Find the food", "builtin:strawberry", 40}, {"Shake and swirl", "builtin:high-voltage", 15},
};

static const struct {
    const char *name, *picture;
    int stats[3]; // in order of weight; -1 for none
} sports[HATCH_SPORTS] = {
    {"Running", "builtin:running-shoe", {HATCH_SPD, HATCH_DEX, HATCH_STR}},
    {"Hurdles", "builtin:construction", {HATCH_DEX, HATCH_SPD, HATCH_STR}},
    {"Swimming", "builtin:water-wave", {HATCH_STR, HATCH_SPD, HATCH_DEX}},
    {"Strongman balancing", "builtin:rock", {HATCH_STR, HATCH_DEX, -1}},
    {"Tightrope", "builtin:circus-tent", {HATCH_DEX, HATCH_SPD, -1}},
    {"Target shooting", "builtin:bullseye", {HATCH_INT, HATCH_SPD, HATCH_DEX}},
    {"Timed puzzle", "builtin:hourglass-not-done", {HATCH_INT, HATCH_SPD, -1}},
};

static const hatch_skin bases[] = {
    [HATCH_LIKE_TREE] = {.name = "Tree",
                         .branch_colour = "#8a5a3b",
                         .word = {"tree", "branch", "branches", "nest", "egg", "eggs", "yard",
                                  "fertilizer", "grow"},
                         .art = {"kit:tree/backdrop", "kit:tree/nest", "kit:tree/nest-front",
                                 "kit:tree/yard", "builtin:deciduous-tree"}},
    [HATCH_LIKE_LABORATORY] = {.name = "Laboratory",
                               .branch_colour = "#64789b",
                               .word = {"lab", "pipe", "pipes", "tube", "specimen", "specimens",
                                        "habitat", "fuel", "build"},
                               .art = {"kit:lab/backdrop", "kit:lab/tube", "kit:lab/tube-front",
                                       "kit:lab/habitat", "builtin:test-tube"}},
};

static bool is_wanted(pl_loader *loader, const hatch_content *content, const char *kind,
                      int standard) {
    const pl_ints *left_out = &content->settings.leave_out;
    for (int i = 0; i < left_out->count; i++) {
        if (left_out->items[i] == standard) return false;
    }
    return pl_load_find(loader, kind, hatch_standard_ids[standard], NULL) < 0;
}

// Reads a standard thing as if it were a file, so that it gets the table's fallbacks.
static void read_standard(pl_loader *loader, int file, int standard, const char *base_key,
                          const char *name, void *into) {
    const char *id = hatch_standard_ids[standard];
    const char *text = pl_format(loader->arena, "{\"id\":\"%s\",\"%s\":\"%s\",\"name\":\"%s\"}", id,
                                 base_key, id, name);
    const pl_json *json = pl_json_parse(loader->arena, pl_bytes_of(text));
    pl_load_value(loader, hatch_kinds[file].root, json, into, id);
}

static void *with_room(pl_arena *arena, const void *items, int count, int more, size_t size) {
    void *grown = pl_alloc(arena, size, (size_t)count + (size_t)more);
    if (count) memcpy(grown, items, size * (size_t)count);
    return grown;
}
#define MAKE_ROOM(arena, list, more)                                                               \
    ((list).items = with_room(arena, (list).items, (list).count, more, sizeof *(list).items))

void hatch_add_standard(pl_loader *loader, hatch_content *content) {
    MAKE_ROOM(loader->arena, content->activities, HATCH_MINIGAMES);
    for (int i = 0; i < HATCH_MINIGAMES; i++) {
        if (!is_wanted(loader, content, "activity", i)) continue;
        read_standard(loader, HATCH_FILE_ACTIVITY, i, "game", minigames[i].name,
                      &content->activities.items[content->activities.count++]);
    }
    MAKE_ROOM(loader->arena, content->competitions, HATCH_SPORTS);
    for (int i = 0; i < HATCH_SPORTS; i++) {
        if (!is_wanted(loader, content, "competition", FIRST_SPORT + i)) continue;
        read_standard(loader, HATCH_FILE_COMPETITION, FIRST_SPORT + i, "sport", sports[i].name,
                      &content->competitions.items[content->competitions.count++]);
    }
    MAKE_ROOM(loader->arena, content->skins, PL_COUNT(bases));
    for (int i = 0; i < PL_COUNT(bases); i++) {
        if (!is_wanted(loader, content, "skin", FIRST_SKIN + i)) continue;
        read_standard(loader, HATCH_FILE_SKIN, FIRST_SKIN + i, "like", bases[i].name,
                      &content->skins.items[content->skins.count++]);
    }
}

void hatch_complete_activity(hatch_activity *activity) {
    if (activity->game < 0) return;
    if (activity->stat < 0) activity->stat = activity->game;
    if (!activity->seconds) activity->seconds = minigames[activity->game].seconds;
    if (!activity->picture) activity->picture = minigames[activity->game].picture;
}

void hatch_complete_competition(hatch_competition *competition) {
    if (competition->sport < 0) return;
    if (!competition->picture) competition->picture = sports[competition->sport].picture;
    double sum = 0;
    for (int stat = 0; stat < HATCH_STATS; stat++)
        sum += hatch_amount_of(competition->weights, stat);
    if (sum > 0) {
        for (int stat = 0; stat < HATCH_STATS; stat++) {
            competition->weight_of[stat] = hatch_amount_of(competition->weights, stat) / sum;
        }
        return;
    }
    const int *stats = sports[competition->sport].stats;
    competition->weight_of[stats[0]] = stats[2] < 0 ? 0.7 : 0.6;
    competition->weight_of[stats[1]] = 0.3;
    if (stats[2] >= 0) competition->weight_of[stats[2]] = 0.1;
}

void hatch_complete_skin(pl_loader *loader, hatch_skin *skin) {
    const hatch_skin *base = &bases[PL_MAX(skin->like, 0)];
    memcpy(skin->word, base->word, sizeof skin->word);
    memcpy(skin->art, base->art, sizeof skin->art);
    if (pl_text_empty(skin->branch_colour)) skin->branch_colour = base->branch_colour;
    for (int i = 0; i < skin->words.count; i++) {
        const hatch_named_text *word = &skin->words.items[i];
        if (word->key.index < 0 || pl_text_empty(word->value)) continue;
        skin->word[word->key.index] = word->value;
    }
    for (int i = 0; i < skin->pictures.count; i++) {
        const hatch_named_text *written = &skin->pictures.items[i];
        const char *picture = pl_load_picture(loader, written->value, pl_at(written->key.json));
        if (written->key.index >= 0 && picture) skin->art[written->key.index] = picture;
    }
    // The base's front half would not fit a nest of the author's.
    if (skin->art[HATCH_ART_NEST] != base->art[HATCH_ART_NEST] &&
        skin->art[HATCH_ART_NEST_FRONT] == base->art[HATCH_ART_NEST_FRONT]) {
        skin->art[HATCH_ART_NEST_FRONT] = NULL;
    }
}
