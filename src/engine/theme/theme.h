// A game's theme: its colours, font and backdrop. A kit reads it as `ui->game->info.theme`, or in
// its own settings. The page applies it and carries its art, so a kit only has to give way:
//
// With `has_colours`, <html> has `data-palette`, and the variables below are set on it and on
// <body>, over the kit's own. Colours that a kit sets further in, or writes outright, would still
// show: make them from these under `:root[data-palette]`, as web/styles/idle/themed.css does.
//   --page --surface --raised      backgrounds
//   --ink --muted --accent --good --bad --warn    text that reads on all three
//   --on-accent                    text on --accent
//   --line --gold --glass          borders; prizes; a see-through --surface for text over art
//   --sky --fog --ground --horizon the backdrop's, as below; --horizon has no unit
//   --backdrop                     its picture, or `none`. The class `pl-backdrop` paints it.
// With a font, --font and --heading-font are set too.
#pragma once

#include "content/loader.h"
#include "engine/theme/colour.h"

typedef enum {
    PL_COLOUR_PAGE,
    PL_COLOUR_SURFACE,
    PL_COLOUR_RAISED,
    PL_COLOUR_INK,
    PL_COLOUR_MUTED,
    PL_COLOUR_ACCENT,
    PL_COLOUR_GOOD,
    PL_COLOUR_BAD,
    PL_COLOUR_WARN,
    PL_COLOUR_ON_ACCENT,
    PL_COLOUR_LINE,
    PL_COLOUR_GOLD,
    PL_COLOUR_ROLES
} pl_colour_role;

// A built-in picture is 1600 by 600. Crop it from the top and from both sides: its lowest 270 make
// a banner, and its middle 300 an upright phone. Nothing stands in front of its ground line.
typedef struct {
    const char *name;        // of the built-in one that it is, or stands in for; else "plain"
    const char *picture;     // an asset name; NULL for plain, which is its three colours alone
    bool is_authors;         // the picture is the author's, of any size
    pl_rgb sky, fog, ground; // overhead, at the horizon and underfoot
    double horizon;          // the ground line, as a share of the picture's height from the bottom
    bool outdoors;           // weather, seasons and a sun make sense
} pl_backdrop;

typedef struct {
    pl_key key;
    const char *text;
} pl_written_colour;
typedef PL_LIST_OF(pl_written_colour) pl_written_colours;

typedef struct {
    const pl_json *json; // NULL unless it is an object
    const char *name, *palette, *accent, *font, *backdrop;
    pl_written_colours colours, colors;
    bool night;
} pl_written_theme;

// All zero in a game without one.
typedef struct {
    pl_written_theme written;
    bool has_colours; // and so a backdrop: the kit shows none of its own colours or scenery
    bool is_dark;
    const char *palette; // a built-in one's name, or "own"
    pl_rgb colours[PL_COLOUR_ROLES];
    pl_backdrop backdrop;
    const char *font; // a built-in one's name; NULL leaves the kit's
} pl_theme;

// The classes for a panel that shows the backdrop: "pl-backdrop", with "pl-pictured" if it has a
// picture and "pl-authors" if that is the author's. "" if the kit shows its own scenery.
const char *pl_backdrop_style(const pl_theme *theme);

// The asset name of the built-in backdrop with that name or synonym, or NULL.
const char *pl_backdrop_picture(pl_arena *arena, const char *name);

// The row for a `pl_theme` at that offset.
#define PL_THEME_FIELD(offset)                                                                     \
    {                                                                                              \
        "theme", PL_EITHER, offset,                                                                \
            .choices = pl_theme_forms, .check = pl_theme_resolve, .example = "\"space\"",          \
            .help =                                                                                \
                "The game's look: the name of a palette or a backdrop, or its parts one by one."   \
    }

extern const pl_field *const pl_theme_forms[];
void pl_theme_resolve(pl_loader *loader, const pl_json *value, void *stored);
