// The pictures that a game's page must carry.
#include "kits/hatchery/screens/screens.h"

// What the screens name themselves.
static const char *const own_pictures[] = {"builtin:1st-place-medal",
                                           "builtin:2nd-place-medal",
                                           "builtin:3rd-place-medal",
                                           "builtin:anger-symbol",
                                           "builtin:basket",
                                           "builtin:beach-with-umbrella",
                                           "builtin:bubbles",
                                           "builtin:crescent-moon",
                                           "builtin:feather",
                                           "builtin:fire",
                                           "builtin:gear",
                                           "builtin:globe-with-meridians",
                                           "builtin:glowing-star",
                                           "builtin:hammer",
                                           "builtin:hatching-chick",
                                           "builtin:high-voltage",
                                           "builtin:hot-beverage",
                                           "builtin:hourglass-not-done",
                                           "builtin:house-with-garden",
                                           "builtin:lady-beetle",
                                           "kit:icons/song",
                                           "builtin:light-bulb",
                                           "builtin:open-book",
                                           "builtin:red-apple",
                                           "builtin:red-heart",
                                           "builtin:rock",
                                           "builtin:seedling",
                                           "builtin:shopping-bags",
                                           "builtin:smiling-face-with-smiling-eyes",
                                           "builtin:snowflake",
                                           "builtin:soap",
                                           "builtin:sparkles",
                                           "builtin:star",
                                           "builtin:strawberry",
                                           "builtin:sweat-droplets",
                                           "builtin:trophy",
                                           "builtin:warning",
                                           "builtin:wilted-flower",
                                           "builtin:wind-face",
                                           "builtin:zzz",
                                           "kit:games/ball",
                                           "kit:games/barbell",
                                           "kit:games/bush",
                                           "kit:games/lantern",
                                           "kit:games/lantern-lit",
                                           "kit:games/mole",
                                           "kit:games/swirl",
                                           "kit:icons/quick",
                                           "kit:icons/rays",
                                           "kit:icons/weights",
                                           "kit:sports/finish",
                                           "kit:sports/hurdle",
                                           "kit:sports/stand",
                                           "kit:sports/target",
                                           "kit:sports/wave"};

static void add(pl_arena *arena, pl_texts *names, const char *name) {
    if (name && !pl_text_starts(name, "svg:")) *PL_PUSH(arena, *names) = name;
}

#define ADD_PICTURES(list)                                                                         \
    for (int at = 0; at < (list).count; at++) add(arena, names, (list).items[at].picture)

void hatch_assets(const void *loaded, pl_arena *arena, pl_texts *names) {
    const hatch_content *content = loaded;
    for (int i = 0; i < PL_COUNT(own_pictures); i++) add(arena, names, own_pictures[i]);
    add(arena, names, content->settings.picture);
    ADD_PICTURES(content->goods);
    ADD_PICTURES(content->species);
    ADD_PICTURES(content->activities);
    ADD_PICTURES(content->competitions);
    for (int i = 0; i < content->skins.count; i++) {
        for (int art = 0; art < HATCH_ARTS; art++)
            add(arena, names, content->skins.items[i].art[art]);
    }
}
