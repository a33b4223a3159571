// What every game has unless it says otherwise: six activities, seven competitions and two skins.
#include "kits/hatchery/content/steps.h"

enum { FIRST_SPORT = HATCH_MINIGAMES, FIRST_SKIN = FIRST_SPORT + HATCH_SPORTS };

const char *const hatch_standard_ids[] = {
    "weights",      "balance", "whack",      "puzzle",    "forage",    "shake",
    "running",      "hurdles", "swimming",   "strongman", "tightrope", "shooting",
    "timed-puzzle", "tree",    "laboratory", "shelf",     NULL};

static const struct {
    int name;
    const char *picture;
    int seconds;
} minigames[HATCH_MINIGAMES] = {
    {SAY_ACTIVITY_WEIGHTS, "kit:icons/weights", 25},
    {SAY_ACTIVITY_BALANCE, "builtin:balance-scale", 15},
    {SAY_ACTIVITY_WHACK, "kit:games/mole", 18},
    {SAY_ACTIVITY_PUZZLE, "builtin:puzzle-piece", 45},
    {SAY_ACTIVITY_FORAGE, "builtin:strawberry", 40},
    {SAY_ACTIVITY_SHAKE, "builtin:high-voltage", 15},
};

static const struct {
    int name;
    const char *picture;
    int stats[3]; // in order of weight; -1 for none
} sports[HATCH_SPORTS] = {
    {SAY_SPORT_RUNNING, "builtin:running-shoe", {HATCH_SPD, HATCH_DEX, HATCH_STR}},
    {SAY_SPORT_HURDLES, "builtin:construction", {HATCH_DEX, HATCH_SPD, HATCH_STR}},
    {SAY_SPORT_SWIMMING, "builtin:water-wave", {HATCH_STR, HATCH_SPD, HATCH_DEX}},
    {SAY_SPORT_STRONGMAN, "builtin:rock", {HATCH_STR, HATCH_DEX, -1}},
    {SAY_SPORT_TIGHTROPE, "builtin:circus-tent", {HATCH_DEX, HATCH_SPD, -1}},
    {SAY_SPORT_SHOOTING, "builtin:bullseye", {HATCH_INT, HATCH_SPD, HATCH_DEX}},
    {SAY_SPORT_TIMED_PUZZLE, "builtin:hourglass-not-done", {HATCH_INT, HATCH_SPD, -1}},
};

static const int skin_names[HATCH_HOLDERS] = {SAY_SKIN_TREE, SAY_SKIN_LABORATORY, SAY_SKIN_SHELF};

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
    const char *text = pl_format(loader->arena, "{\"id\":\"%s\",\"%s\":\"%s\",\"name\":%s}", id,
                                 base_key, id, pl_json_quote(loader->arena, name));
    const pl_json *json = pl_json_parse(loader->arena, pl_bytes_of(text));
    pl_load_value(loader, hatch_kinds[file].root, json, into, id);
}

// Without a holder there is a choice of two, unless a theme has settled the game's look.
static bool is_standard_skin(const hatch_settings *settings, hatch_holder holder) {
    if (settings->holder >= 0) return (int)holder == settings->holder;
    if (settings->common.theme.has_colours && holder == HATCH_LABORATORY) {
        for (int i = 0; i < settings->leave_out.count; i++) {
            if (settings->leave_out.items[i] == FIRST_SKIN + HATCH_TREE) return true;
        }
        return pl_text_is(pl_json_text(pl_json_get(settings->json, "skin"), ""), "laboratory");
    }
    return holder != HATCH_SHELF;
}

void hatch_add_standard(pl_loader *loader, hatch_content *content, pl_words words) {
    for (int i = 0; i < HATCH_MINIGAMES; i++) {
        if (!is_wanted(loader, content, "activity", i)) continue;
        read_standard(loader, HATCH_FILE_ACTIVITY, i, "game", PL_SAY(words, minigames[i].name),
                      PL_PUSH(loader->arena, content->activities));
    }
    for (int i = 0; i < HATCH_SPORTS; i++) {
        if (!is_wanted(loader, content, "competition", FIRST_SPORT + i)) continue;
        read_standard(loader, HATCH_FILE_COMPETITION, FIRST_SPORT + i, "sport",
                      PL_SAY(words, sports[i].name), PL_PUSH(loader->arena, content->competitions));
    }
    for (int i = 0; i < HATCH_HOLDERS; i++) {
        if (!is_standard_skin(&content->settings, i) ||
            !is_wanted(loader, content, "skin", FIRST_SKIN + i))
            continue;
        read_standard(loader, HATCH_FILE_SKIN, FIRST_SKIN + i, "like", PL_SAY(words, skin_names[i]),
                      PL_PUSH(loader->arena, content->skins));
    }
}

void hatch_complete_activity(const hatch_content *content, hatch_activity *activity) {
    if (activity->game < 0) return;
    if (activity->stat < 0) activity->stat = activity->game;
    if (!activity->seconds) activity->seconds = minigames[activity->game].seconds;
    if (!activity->picture && activity->game == HATCH_WHACK)
        activity->picture = content->props[HATCH_PROP_PEST];
    if (!activity->picture && activity->game == HATCH_FORAGE)
        activity->picture = content->props[HATCH_PROP_FIND];
    if (!activity->picture) activity->picture = minigames[activity->game].picture;
}

void hatch_complete_competition(const hatch_content *content, hatch_competition *competition) {
    if (competition->sport < 0) return;
    if (!competition->picture && competition->sport == HATCH_STRONGMAN)
        competition->picture = content->props[HATCH_PROP_LOAD];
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
