#include "kits/estate/content/drawings.h"

#include <string.h>

static const estate_drawing drawings[] = {
    {"front-stall", 240, 200, "front-kiosk"},
    {"front-cottage", 240, 200, "front-house"},
    {"front-shop", 240, 200, "front-store"},
    {"front-boathouse", 240, 200, "front-depot"},
    {"front-warehouse", 240, 200, "front-depot"},
    {"front-inn", 240, 200, "front-block"},
    {"front-townhouse", 240, 200, "front-block"},
    {"front-mill", 240, 200, "front-tower"},
    {"front-hall", 240, 200, "front-store"},
    {"front-glasshouse", 240, 200, "front-dome"},
    {"front-theatre", 240, 200, "front-dome"},
    {"front-manor", 240, 200, "front-tower"},
    {"front-truck", 240, 200},
    {"front-van", 240, 200},
    {"front-kiosk", 240, 200},
    {"front-house", 240, 200},
    {"front-store", 240, 200},
    {"front-depot", 240, 200},
    {"front-block", 240, 200},
    {"front-tower", 240, 200},
    {"front-dome", 240, 200},
    {"room-bedroom", 1280, 720, "room-studio"},
    {"room-suite", 1280, 720, "room-studio"},
    {"room-hall", 1280, 720, "room-lounge"},
    {"room-foyer", 1280, 720, "room-lounge"},
    {"room-kitchen", 1280, 720, "room-lounge"},
    {"room-study", 1280, 720, "room-lounge"},
    {"room-garden", 1280, 720, "room-terrace"},
    {"room-studio", 1280, 720, .view_depth = 0.54F},
    {"room-lounge", 1280, 720, .view_depth = 0.56F},
    {"room-terrace", 1280, 720, .view_depth = 0.73F},
    {"prop-door", 170, 340, "prop-plain-door"},
    {"prop-plain-door", 170, 340},
    {"prop-front-door", 200, 370, "prop-glass-door"},
    {"prop-glass-door", 200, 370},
    {"prop-gate", 200, 260, "prop-glass-gate"},
    {"prop-glass-gate", 200, 260},
    {"prop-desk", 230, 190, "prop-table"},
    {"prop-table", 230, 190},
    {"prop-grand-bed", 400, 400, "prop-low-bed"},
    {"prop-low-bed", 400, 400},
    {"prop-stove", 190, 420, "prop-fridge"},
    {"prop-fridge", 190, 420, .has_one_form = true},
    {"prop-shelf", 200, 320, "prop-rack"},
    {"prop-rack", 200, 320},
    {"prop-rug", 460, 110},
    {"prop-stain", 170, 60, .has_one_form = true},
    {"prop-flower-bed", 300, 130, .has_one_form = true},
};

const estate_drawing *estate_find_drawing(const char *name) {
    for (int i = 0; i < PL_COUNT(drawings); i++)
        if (pl_text_is(drawings[i].name, name)) return &drawings[i];
    return NULL;
}

const char *estate_in_style(pl_arena *arena, estate_art art, const char *picture) {
    if (art == ESTATE_TOWN_ART || !pl_text_starts(picture, "kit:")) return picture;
    const char *modern = estate_find_drawing(picture + strlen("kit:"))->modern;
    return modern ? pl_format(arena, "kit:%s", modern) : picture;
}
