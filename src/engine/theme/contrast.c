// Derives the colours that an author left out so that text can be read, and checks those given.
#include "engine/theme/private.h"

#include <math.h>

// A margin over the minimum, as kits tint their backgrounds a little.
#define DERIVED_CONTRAST 5.6
enum { STEPS = 50 };

// The background on which a colour reads worst.
static pl_colour_role worst_background(const pl_rgb *colours, pl_rgb text) {
    pl_colour_role worst = PL_COLOUR_PAGE;
    for (pl_colour_role role = PL_COLOUR_SURFACE; role <= PL_COLOUR_RAISED; role++) {
        if (pl_rgb_contrast(text, colours[role]) < pl_rgb_contrast(text, colours[worst])) {
            worst = role;
        }
    }
    return worst;
}

static double least_contrast(const pl_rgb *colours, pl_rgb text) {
    return pl_rgb_contrast(text, colours[worst_background(colours, text)]);
}

static pl_rgb opposite(pl_rgb background) {
    return pl_rgb_is_dark(background) ? PL_WHITE : PL_BLACK;
}

// Lightens or darkens a colour no more than it takes.
static pl_rgb made_readable(const pl_rgb *colours, pl_rgb text, double contrast) {
    pl_rgb limit = opposite(colours[PL_COLOUR_SURFACE]);
    for (int step = 0; step < STEPS; step++) {
        pl_rgb tried = pl_rgb_mix(text, limit, (double)step / STEPS);
        if (least_contrast(colours, tried) >= contrast) return tried;
    }
    return limit;
}

// A background that stands out from another. Near mid-grey, it moves away from the text.
static pl_rgb lifted(pl_rgb under, double share_if_light) {
    if (!pl_rgb_is_dark(under)) return pl_rgb_mix(under, PL_WHITE, share_if_light);
    bool has_room = pl_rgb_contrast(under, PL_WHITE) > 9;
    return has_room ? pl_rgb_mix(under, PL_WHITE, 0.07) : pl_rgb_mix(under, PL_BLACK, 0.2);
}

static pl_rgb sunk(pl_rgb surface) {
    if (pl_rgb_is_dark(surface)) return pl_rgb_mix(surface, PL_BLACK, 0.35);
    bool has_room = pl_rgb_contrast(surface, PL_BLACK) > 9;
    return pl_rgb_mix(surface, has_room ? PL_BLACK : PL_WHITE, 0.07);
}

static void offer(pl_colour_choices *choices, pl_colour_role role, pl_rgb colour) {
    if (!choices->given[role]) choices->colours[role] = colour;
}

// A palette's backgrounds give way to the author's, and to text that was meant for other ones.
static bool suits(const pl_colour_choices *choices, const pl_palette *palette) {
    if (!palette || choices->given[PL_COLOUR_PAGE] || choices->given[PL_COLOUR_SURFACE]) {
        return false;
    }
    return !choices->given[PL_COLOUR_INK] ||
           pl_rgb_is_dark(choices->colours[PL_COLOUR_INK]) != pl_rgb_is_dark(palette->page);
}

static void derive_backgrounds(pl_colour_choices *choices, const pl_palette *palette) {
    pl_rgb *colours = choices->colours, accent = colours[PL_COLOUR_ACCENT];
    if (suits(choices, palette)) {
        colours[PL_COLOUR_PAGE] = palette->page;
        colours[PL_COLOUR_SURFACE] = palette->surface;
    } else if (choices->given[PL_COLOUR_SURFACE]) {
        offer(choices, PL_COLOUR_PAGE, sunk(colours[PL_COLOUR_SURFACE]));
    } else {
        pl_colour_role lead = choices->given[PL_COLOUR_INK] ? PL_COLOUR_INK : PL_COLOUR_ACCENT;
        pl_rgb neutral = pl_rgb_is_dark(colours[lead]) ? 0xf8f8f8 : 0x0c0c10;
        offer(choices, PL_COLOUR_PAGE, pl_rgb_mix(neutral, accent, 0.08));
        colours[PL_COLOUR_SURFACE] = lifted(colours[PL_COLOUR_PAGE], 0.75);
    }
    pl_rgb surface = colours[PL_COLOUR_SURFACE];
    pl_rgb raised = pl_rgb_is_dark(surface) ? lifted(surface, 0)
                                            : pl_rgb_mix(surface, colours[PL_COLOUR_PAGE], 0.85);
    offer(choices, PL_COLOUR_RAISED, raised);
}

void pl_theme_derive(pl_colour_choices *choices, const pl_palette *palette) {
    pl_rgb *colours = choices->colours;
    if (!choices->has_accent) {
        pl_colour_role lead = choices->given[PL_COLOUR_PAGE] ? PL_COLOUR_PAGE : PL_COLOUR_SURFACE;
        colours[PL_COLOUR_ACCENT] = palette ? palette->accent : pl_rgb_vivid(colours[lead]);
    }
    derive_backgrounds(choices, palette);
    pl_rgb surface = colours[PL_COLOUR_SURFACE];
    bool is_dark = pl_rgb_is_dark(surface);
    pl_rgb ink = suits(choices, palette)
                     ? palette->ink
                     : pl_rgb_mix(colours[PL_COLOUR_PAGE], opposite(surface), 0.88);
    offer(choices, PL_COLOUR_INK, made_readable(colours, ink, DERIVED_CONTRAST));
    const pl_rgb wanted[] = {
        [PL_COLOUR_MUTED] = pl_rgb_mix(colours[PL_COLOUR_INK], surface, 0.35),
        [PL_COLOUR_ACCENT] = colours[PL_COLOUR_ACCENT],
        [PL_COLOUR_GOOD] = is_dark ? 0x6fdc9a : 0x17753f,
        [PL_COLOUR_BAD] = is_dark ? 0xff8f96 : 0xc22f3b,
        [PL_COLOUR_WARN] = is_dark ? 0xffc766 : 0x96590a,
    };
    for (pl_colour_role role = PL_COLOUR_MUTED; role <= PL_COLOUR_WARN; role++) {
        offer(choices, role, made_readable(colours, wanted[role], DERIVED_CONTRAST));
    }
    pl_rgb accent = colours[PL_COLOUR_ACCENT], tinted = pl_rgb_mix(accent, PL_BLACK, 0.86);
    bool takes_tint = pl_rgb_contrast(accent, tinted) >= DERIVED_CONTRAST;
    offer(choices, PL_COLOUR_ON_ACCENT, takes_tint ? tinted : opposite(accent));
    pl_rgb edge = pl_rgb_mix(colours[PL_COLOUR_INK], accent, 0.4);
    offer(choices, PL_COLOUR_LINE, pl_rgb_mix(colours[PL_COLOUR_RAISED], edge, 0.16));
    offer(choices, PL_COLOUR_GOLD, is_dark ? 0xf7c948 : 0xc98a00);
}

static void warn(pl_loader *loader, const pl_rgb *colours, const pl_json *cause,
                 pl_colour_role text, pl_colour_role background, double needed) {
    pl_arena *arena = loader->arena;
    pl_warning(loader->problems, "low-contrast", pl_at(cause),
               "the %s colour %s is hard to make out on the %s colour %s: their contrast is %.1f, "
               "and should be %.1f or more",
               pl_colour_roles[text].name, pl_rgb_text(arena, colours[text]),
               pl_colour_roles[background].name, pl_rgb_text(arena, colours[background]),
               floor(pl_rgb_contrast(colours[text], colours[background]) * 10) / 10, needed);
}

// No text suits a dark background and a light one, so nothing else is worth saying then.
static bool check_backgrounds(pl_loader *loader, const pl_colour_choices *choices) {
    const pl_rgb *colours = choices->colours;
    pl_rgb limit = opposite(colours[PL_COLOUR_SURFACE]);
    if (least_contrast(colours, limit) >= PL_MIN_TEXT_CONTRAST) return true;
    pl_colour_role odd = worst_background(colours, limit);
    if (!choices->given[odd]) odd = PL_COLOUR_PAGE;
    warn(loader, colours, choices->given[odd], PL_COLOUR_INK, odd, PL_MIN_TEXT_CONTRAST);
    pl_fix(loader->problems, "make it %s, like the surface colour %s: the same text stands on both",
           limit == PL_WHITE ? "dark" : "light",
           pl_rgb_text(loader->arena, colours[PL_COLOUR_SURFACE]));
    return false;
}

void pl_theme_check_contrast(pl_loader *loader, const pl_colour_choices *choices) {
    const pl_rgb *colours = choices->colours;
    if (!check_backgrounds(loader, choices)) return;
    for (pl_colour_role role = PL_COLOUR_INK; role <= PL_COLOUR_WARN; role++) {
        // The accent is mostly buttons and meters, for which WCAG asks less.
        double needed = role == PL_COLOUR_ACCENT ? 3 : PL_MIN_TEXT_CONTRAST;
        if (least_contrast(colours, colours[role]) >= needed) continue;
        warn(loader, colours, choices->given[role], role, worst_background(colours, colours[role]),
             needed);
        pl_fix(loader->problems, "write \"%s\", or leave it out",
               pl_rgb_text(loader->arena, made_readable(colours, colours[role], needed + 0.5)));
    }
    pl_rgb accent = colours[PL_COLOUR_ACCENT];
    if (pl_rgb_contrast(colours[PL_COLOUR_ON_ACCENT], accent) >= PL_MIN_TEXT_CONTRAST) return;
    warn(loader, colours, choices->given[PL_COLOUR_ON_ACCENT], PL_COLOUR_ON_ACCENT,
         PL_COLOUR_ACCENT, PL_MIN_TEXT_CONTRAST);
    pl_fix(loader->problems, "write \"%s\", or leave it out",
           pl_rgb_text(loader->arena, opposite(accent)));
}
