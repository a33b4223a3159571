// What the parts of a theme share. Each table ends with a row that has no name.
#pragma once

#include "engine/theme/theme.h"

#define PL_MIN_TEXT_CONTRAST 4.5 // WCAG 2, level AA

// A row's name, and other words for it that are understood without a warning.
typedef struct {
    const char *name;
    const char *const *synonyms;
} pl_theme_name;

typedef struct {
    pl_theme_name is;
    pl_rgb page, surface, ink, accent; // the other colours follow from these
    const char *backdrop, *font;
} pl_palette;

typedef struct {
    pl_theme_name is;
    pl_rgb sky, fog, ground;
    bool outdoors;
    const char *palette;
} pl_builtin_backdrop;

typedef struct {
    pl_theme_name is;
    const char *family, *fallback;
    int size_percent; // brings its width near Nunito's, for which the screens are laid out
} pl_font;

extern const pl_theme_name pl_colour_roles[]; // by pl_colour_role, named as CSS variables
extern const pl_palette pl_palettes[];
extern const pl_builtin_backdrop pl_backdrops[];
extern const pl_font pl_fonts[];

// In lower case, without spaces, hyphens or underscores: "Deep Sea" is "deepsea".
const char *pl_theme_plain_name(pl_arena *arena, const char *written);
// The row of one of those tables that has that name or synonym, or NULL.
const void *pl_theme_find(pl_arena *arena, const void *table, size_t row_size, const char *written);
#define PL_THEME_FIND(arena, table, written) pl_theme_find(arena, table, sizeof *(table), written)

typedef struct {
    pl_rgb colours[PL_COLOUR_ROLES];
    const pl_json *given[PL_COLOUR_ROLES]; // where the author chose it; such a one is never changed
    bool has_accent;                       // chosen, or to be made readable
} pl_colour_choices;

// Fills in the colours that the author left out. `palette` may be NULL.
void pl_theme_derive(pl_colour_choices *choices, const pl_palette *palette);
void pl_theme_check_contrast(pl_loader *loader, const pl_colour_choices *choices);

// What `night` lays over a backdrop, and how thickly.
enum { PL_NIGHT_COLOUR = 0x0a0c30 };
#define PL_NIGHT_SHARE 0.68
