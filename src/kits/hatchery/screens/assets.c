// The pictures that a game's page must carry.
#include "kits/hatchery/screens/screens.h"

// What the screens name themselves: in every game, for each minigame, and for each sport.
static const char *const own_pictures[] = {"builtin:anger-symbol",
                                           "builtin:basket",
                                           "builtin:beach-with-umbrella",
                                           "builtin:bubbles",
                                           "builtin:gear",
                                           "builtin:globe-with-meridians",
                                           "builtin:glowing-star",
                                           "builtin:hammer",
                                           "builtin:high-voltage",
                                           "builtin:hourglass-not-done",
                                           "builtin:light-bulb",
                                           "builtin:open-book",
                                           "builtin:red-heart",
                                           "builtin:seedling",
                                           "builtin:shopping-bags",
                                           "builtin:snowflake",
                                           "builtin:sparkles",
                                           "builtin:sweat-droplets",
                                           "builtin:trophy",
                                           "builtin:warning",
                                           "builtin:wilted-flower",
                                           "builtin:zzz",
                                           "kit:icons/quick",
                                           "kit:icons/rays",
                                           NULL};

// What one minigame or sport shows: props, which a game may replace, and other pictures.
typedef struct {
    int prop_count;
    hatch_prop props[2];
    const char *others[3];
} scenery;

static const scenery minigames[HATCH_MINIGAMES] = {
    [HATCH_WEIGHTS] = {1, {HATCH_PROP_WEIGHT}},
    [HATCH_BALANCE] = {1, {HATCH_PROP_BALL}, {"builtin:wind-face"}},
    [HATCH_WHACK] = {2, {HATCH_PROP_PEST, HATCH_PROP_FRIEND}},
    [HATCH_PUZZLE] = {1, {HATCH_PROP_LIGHT}},
    [HATCH_FORAGE] = {2, {HATCH_PROP_COVER, HATCH_PROP_FIND}},
    [HATCH_SHAKE] = {.others = {"kit:games/swirl"}},
};
static const scenery sports[HATCH_SPORTS] = {
    [HATCH_RUNNING] = {.others = {"kit:sports/finish"}},
    [HATCH_HURDLES] = {1, {HATCH_PROP_HURDLE}, {"kit:sports/finish"}},
    [HATCH_SWIMMING] = {.others = {"kit:sports/finish", "kit:sports/wave"}},
    [HATCH_STRONGMAN] = {2, {HATCH_PROP_BALL, HATCH_PROP_LOAD}},
    [HATCH_TIGHTROPE] = {.others = {"kit:sports/finish"}},
    [HATCH_SHOOTING] = {1, {HATCH_PROP_SHOT}, {"kit:sports/target"}},
};

static void add(pl_arena *arena, pl_texts *names, const char *name) {
    if (name && !pl_text_starts(name, "svg:")) *PL_PUSH(arena, *names) = name;
}

static void add_all(pl_arena *arena, pl_texts *names, const char *const *list) {
    for (; list && *list; list++) add(arena, names, *list);
}

static void add_scenery(const hatch_content *content, pl_arena *arena, pl_texts *names,
                        const scenery *shown) {
    add_all(arena, names, shown->others);
    for (int i = 0; i < shown->prop_count; i++) {
        add(arena, names, hatch_prop_picture(content, shown->props[i]));
        if (shown->props[i] == HATCH_PROP_LIGHT && !content->props[HATCH_PROP_LIGHT])
            add(arena, names, "kit:games/lantern");
    }
}

#define HATCH_ADD_PICTURES(things, count)                                                          \
    for (int at = 0; at < (count); at++) add(arena, names, (things)[at].picture)

void hatch_assets(const void *loaded, pl_arena *arena, pl_texts *names) {
    const hatch_content *content = loaded;
    add_all(arena, names, own_pictures);
    add(arena, names, content->settings.picture);
    pl_story_assets(&content->story, arena, names);
    HATCH_ADD_PICTURES(content->goods.items, content->goods.count);
    HATCH_ADD_PICTURES(content->species.items, content->species.count);
    HATCH_ADD_PICTURES(content->activities.items, content->activities.count);
    HATCH_ADD_PICTURES(content->competitions.items, content->competitions.count);
    HATCH_ADD_PICTURES(content->specials.items, content->specials.count);
    HATCH_ADD_PICTURES(content->needs, HATCH_NEEDS);
    HATCH_ADD_PICTURES(content->stats, HATCH_STATS);
    HATCH_ADD_PICTURES(content->care, HATCH_CARES);
    for (int i = 0; i < content->eggs.count; i++) {
        for (int stage = 0; stage < content->eggs.items[i].stages.count; stage++)
            add(arena, names, content->eggs.items[i].stages.items[stage]);
    }
    for (int i = 0; i < content->activities.count; i++)
        add_scenery(content, arena, names, &minigames[content->activities.items[i].game]);
    if (content->activities.count) add(arena, names, "builtin:star");
    for (int i = 0; i < content->competitions.count; i++)
        add_scenery(content, arena, names, &sports[content->competitions.items[i].sport]);
    if (content->competitions.count) {
        add_all(arena, names,
                PL_NAMES("builtin:1st-place-medal", "builtin:2nd-place-medal",
                         "builtin:3rd-place-medal"));
        if (!content->settings.common.theme.has_colours) add(arena, names, "kit:sports/stand");
    }
    for (int i = 0; i < content->skins.count; i++) {
        for (int art = 0; art < HATCH_ARTS; art++)
            add(arena, names, content->skins.items[i].art[art]);
    }
    if (!hatch_has_own_look(&content->settings)) add(arena, names, "builtin:hatching-chick");
}
