// Chooses the art for a theme, and paints the kit's drawings in the theme's colours.
#include "kits/estate/content/drawings.h"

#include "engine/variant.h"

#include <stdlib.h>
#include <string.h>

// The first three are the colours that the SVG files in future/, round/ and plain/ are drawn in.
enum { WALL = 0xe6ddd0, ACCENT = 0x2a9db0, DARK = 0x353a50 };
enum { STEEL = 0xe8edf5, CREAM = 0xfbf1dc, CLAY = 0xdba673, LEAST_DIFFERENCE = 150 };

const char *const estate_art_names[] = {"town", "modern", "future", "round", "plain", NULL};

estate_art estate_usual_art(pl_arena *arena, const estate_settings *settings) {
    const pl_theme *theme = &settings->common.theme;
    if (!theme->has_colours && settings->districts.count == 0) return ESTATE_TOWN_ART;
    const char *scene = theme->backdrop.name;
    if (!theme->has_colours) {
        const char *written = settings->districts.items[0].img;
        const char *picture = pl_text_empty(written) ? NULL : pl_backdrop_picture(arena, written);
        scene = picture ? strchr(picture, ':') + 1 : "city";
    }
    if (pl_text_index(PL_NAMES("space", "station", "laboratory"), scene) >= 0 ||
        (pl_text_is(scene, "city") && pl_text_is(theme->palette, "neon")))
        return ESTATE_FUTURE_ART;
    if (pl_text_index(PL_NAMES("desert", "cave", "underwater", "forest", "snow", "sweets"),
                      scene) >= 0)
        return ESTATE_ROUND_ART;
    if (pl_text_index(PL_NAMES("city", "town", "harbour", "factory"), scene) >= 0)
        return ESTATE_MODERN_ART;
    return ESTATE_PLAIN_ART;
}

static int channel(pl_rgb colour, int index) {
    return (int)(colour >> (16 - 8 * index) & 0xff);
}

static int difference(pl_rgb a, pl_rgb b) {
    int sum = 0;
    for (int i = 0; i < 3; i++) sum += abs(channel(a, i) - channel(b, i));
    return sum;
}

// The first district has the theme's accent, and each later one a colour that is unlike it.
static pl_rgb accent_of(const pl_theme *theme, int district) {
    static const pl_rgb others[] = {0xeda239, 0xde5a78, 0x7a68de, 0x2fa589, 0x4488dd, 0xd9603b};
    pl_rgb own = theme->has_colours ? theme->colours[PL_COLOUR_ACCENT] : ACCENT;
    pl_rgb accents[PL_COUNT(others) + 1] = {pl_rgb_mix(own, pl_rgb_vivid(own), 0.4)};
    int count = 1;
    for (int i = 0; i < PL_COUNT(others); i++)
        if (difference(others[i], accents[0]) >= LEAST_DIFFERENCE) accents[count++] = others[i];
    return accents[district % count];
}

// Round buildings are made of the ground, where that is sand, snow or sugar.
static pl_rgb wall_of(const estate_settings *settings, pl_rgb accent) {
    if (settings->art == ESTATE_FUTURE_ART) return pl_rgb_mix(STEEL, accent, 0.07);
    if (settings->art == ESTATE_PLAIN_ART) return pl_rgb_mix(CREAM, accent, 0.06);
    pl_rgb ground = settings->common.theme.backdrop.ground;
    bool is_grass = channel(ground, 1) > PL_MAX(channel(ground, 0), channel(ground, 2));
    return pl_rgb_mix(is_grass || pl_rgb_is_dark(ground) ? CLAY : ground, PL_WHITE, 0.18);
}

const char *estate_painted(pl_arena *arena, const estate_settings *settings, int district,
                           const char *picture, const char *sign) {
    if (settings->art == ESTATE_TOWN_ART || !pl_text_starts(picture, "kit:")) return picture;
    if (settings->art == ESTATE_MODERN_ART)
        return sign ? pl_variant(arena, picture, NULL, 0, sign) : picture;
    const char *name = picture + strlen("kit:");
    if (estate_find_drawing(name)->has_one_form) return picture;
    if (settings->art != ESTATE_FUTURE_ART && pl_text_is(name, "front-van")) name = "front-truck";
    pl_rgb accent = accent_of(&settings->common.theme, district);
    const pl_recolouring colours[] = {{WALL, wall_of(settings, accent)},
                                      {ACCENT, accent},
                                      {DARK, pl_rgb_mix(0x2b2a3a, accent, 0.12)}};
    return pl_variant(arena, pl_format(arena, "kit:%s/%s", estate_art_names[settings->art], name),
                      colours, PL_COUNT(colours), sign);
}
