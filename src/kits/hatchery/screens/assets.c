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
static const char *const *const minigame_pictures[HATCH_MINIGAMES] = {
    [HATCH_WEIGHTS] = PL_NAMES("kit:games/barbell"),
    [HATCH_BALANCE] = PL_NAMES("kit:games/ball", "builtin:wind-face"),
    [HATCH_WHACK] = PL_NAMES("kit:games/mole", "builtin:lady-beetle"),
    [HATCH_PUZZLE] = PL_NAMES("kit:games/lantern", "kit:games/lantern-lit"),
    [HATCH_FORAGE] = PL_NAMES("kit:games/bush", "builtin:strawberry"),
    [HATCH_SHAKE] = PL_NAMES("kit:games/swirl"),
};
static const char *const *const sport_pictures[HATCH_SPORTS] = {
    [HATCH_RUNNING] = PL_NAMES("kit:sports/finish"),
    [HATCH_HURDLES] = PL_NAMES("kit:sports/finish", "kit:sports/hurdle"),
    [HATCH_SWIMMING] = PL_NAMES("kit:sports/finish", "kit:sports/wave"),
    [HATCH_STRONGMAN] = PL_NAMES("kit:games/ball", "builtin:rock"),
    [HATCH_TIGHTROPE] = PL_NAMES("kit:sports/finish"),
    [HATCH_SHOOTING] = PL_NAMES("kit:sports/target", "builtin:fire"),
};

static void add(pl_arena *arena, pl_texts *names, const char *name) {
    if (name && !pl_text_starts(name, "svg:")) *PL_PUSH(arena, *names) = name;
}

static void add_all(pl_arena *arena, pl_texts *names, const char *const *list) {
    for (; list && *list; list++) add(arena, names, *list);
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
        add_all(arena, names, minigame_pictures[content->activities.items[i].game]);
    if (content->activities.count)
        add_all(arena, names, PL_NAMES("builtin:star", "builtin:hot-beverage"));
    for (int i = 0; i < content->competitions.count; i++)
        add_all(arena, names, sport_pictures[content->competitions.items[i].sport]);
    if (content->competitions.count) {
        add_all(arena, names,
                PL_NAMES("builtin:1st-place-medal", "builtin:2nd-place-medal",
                         "builtin:3rd-place-medal"));
        if (!content->settings.common.theme.has_colours) add(arena, names, "kit:sports/stand");
    }
    for (int i = 0; i < content->skins.count; i++) {
        for (int art = 0; art < HATCH_ARTS; art++)
            add(arena, names, content->skins.items[i].art[art]);
        if (content->skins.items[i].hatches) add(arena, names, "builtin:hatching-chick");
    }
}
