// The props of minigames and sports, and the words that go with them.
#include "kits/hatchery/content/art/art.h"
#include "kits/hatchery/content/steps.h"

const char *const hatch_prop_names[] = {"tree",   "yard",  "weight", "ball", "pest",
                                        "friend", "light", "cover",  "find", "hurdle",
                                        "load",   "shot",  NULL};

// The kit's own picture, and the one that suits any theme if that does not.
static const struct {
    const char *usual, *neutral;
} props[HATCH_PROPS] = {
    [HATCH_PROP_WEIGHT] = {"kit:games/barbell"},
    [HATCH_PROP_BALL] = {"kit:games/ball", "kit:games/orb"},
    [HATCH_PROP_PEST] = {"kit:games/mole", "kit:games/pest"},
    [HATCH_PROP_FRIEND] = {"builtin:lady-beetle", "builtin:glowing-star"},
    [HATCH_PROP_LIGHT] = {"kit:games/lantern-lit", "builtin:light-bulb"},
    [HATCH_PROP_COVER] = {"kit:games/bush", "kit:games/tile"},
    [HATCH_PROP_FIND] = {"builtin:strawberry", "builtin:glowing-star"},
    [HATCH_PROP_HURDLE] = {"kit:sports/hurdle"},
    [HATCH_PROP_LOAD] = {"builtin:rock", "builtin:package"},
    [HATCH_PROP_SHOT] = {"builtin:fire", "builtin:star"},
};

// Each phrase that names a usual prop, and the one that names none.
static const struct {
    hatch_prop props[2];
    int usual, plain;
} phrases[] = {
    {{HATCH_PROP_PEST, HATCH_PROP_PEST}, SAY_ACTIVITY_WHACK, SAY_PLAIN_WHACK},
    {{HATCH_PROP_PEST, HATCH_PROP_FRIEND}, SAY_HELP_WHACK, SAY_PLAIN_HELP_WHACK},
    {{HATCH_PROP_LIGHT, HATCH_PROP_LIGHT}, SAY_ACTIVITY_PUZZLE, SAY_PLAIN_PUZZLE},
    {{HATCH_PROP_LIGHT, HATCH_PROP_LIGHT}, SAY_HELP_PUZZLE, SAY_PLAIN_HELP_PUZZLE},
    {{HATCH_PROP_LIGHT, HATCH_PROP_LIGHT}, SAY_GAME_LANTERN_LIT, SAY_PLAIN_LIGHT_LIT},
    {{HATCH_PROP_LIGHT, HATCH_PROP_LIGHT}, SAY_GAME_LANTERN_DARK, SAY_PLAIN_LIGHT_DARK},
    {{HATCH_PROP_FIND, HATCH_PROP_FIND}, SAY_ACTIVITY_FORAGE, SAY_PLAIN_FORAGE},
    {{HATCH_PROP_COVER, HATCH_PROP_FIND}, SAY_HELP_FORAGE, SAY_PLAIN_HELP_FORAGE},
    {{HATCH_PROP_COVER, HATCH_PROP_COVER}, SAY_GAME_BUSH, SAY_PLAIN_PLACE},
    {{HATCH_PROP_COVER, HATCH_PROP_COVER}, SAY_GAME_BUSH_CLUE, SAY_PLAIN_PLACE_CLUE},
};

static const int plain_leagues[][2] = {{SAY_LEAGUE_GARDEN, SAY_LEAGUE_BRONZE},
                                       {SAY_LEAGUE_VILLAGE, SAY_LEAGUE_SILVER},
                                       {SAY_LEAGUE_COUNTY, SAY_LEAGUE_GOLD},
                                       {SAY_LEAGUE_ROYAL, SAY_LEAGUE_ELITE}};

const char *hatch_prop_picture(const hatch_content *content, hatch_prop prop) {
    return content->props[prop] ? content->props[prop] : props[prop].usual;
}

const pl_catalogue *hatch_choose_props(pl_loader *loader, hatch_content *content,
                                       const pl_catalogue *catalogue) {
    const hatch_settings *settings = &content->settings;
    bool has_own_look = hatch_has_own_look(settings);
    pl_icons_load(loader, settings->pictures);
    for (int prop = 0; prop < HATCH_PROPS; prop++) {
        const char *written = pl_icons_get(settings->pictures, prop);
        content->props[prop] = written || !has_own_look ? written : props[prop].neutral;
    }
    pl_catalogue *own = pl_catalogue_renamed(loader, catalogue, NULL);
    for (int i = 0; i < PL_COUNT(phrases); i++) {
        if (content->props[phrases[i].props[0]] || content->props[phrases[i].props[1]])
            pl_catalogue_substitute(loader->arena, own, phrases[i].usual, phrases[i].plain);
    }
    for (int i = 0; i < PL_COUNT(plain_leagues) && has_own_look; i++)
        pl_catalogue_substitute(loader->arena, own, plain_leagues[i][0], plain_leagues[i][1]);
    return own;
}

void hatch_choose_tab_icons(pl_arena *arena, hatch_content *content) {
    const char **icons = content->props;
    if (!hatch_has_own_look(&content->settings)) return;
    const hatch_pose pose = {HATCH_FACE_CONTENT};
    if (!icons[HATCH_PROP_TREE] && content->eggs.count)
        icons[HATCH_PROP_TREE] = hatch_egg_picture(arena, &content->eggs.items[0], &pose);
    if (!icons[HATCH_PROP_YARD] && content->species.count)
        icons[HATCH_PROP_YARD] = hatch_creature_picture(arena, &content->species.items[0], &pose);
}
