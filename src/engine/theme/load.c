// From what an author wrote to a theme. A name or colour that is not understood gets a warning,
// and the game plays without it.
#include "content/suggest.h"
#include "engine/theme/private.h"

#include <string.h>

#define HORIZON (80.0 / 600)

// What the studio offers.
static const char *const palette_names[] = {"space",   "noir",  "neon",   "ocean",     "forest",
                                            "ember",   "dusk",  "meadow", "desert",    "candy",
                                            "seaside", "frost", "slate",  "parchment", NULL};
static const char *const font_names[] = {"rounded",   "playful", "techno",      "serif",
                                         "condensed", "mono",    "handwritten", NULL};
static const char *const backdrop_names[] = {
    "space",   "city",    "indoors",    "underwater", "desert",  "farm",   "cave",
    "meadow",  "forest",  "laboratory", "snow",       "harbour", "sweets", "town",
    "station", "factory", "castle",     "plain",      NULL};

static const pl_field colour_field = {
    .type = PL_TEXT, .editor = PL_EDITOR_COLOUR, .example = "\"#1b2a49\""};

static const pl_table theme_table = PL_TABLE(
    pl_written_theme, "theme", "The parts of the game's look. Each is optional.",
    {"palette", PL_TEXT, offsetof(pl_written_theme, palette), .suggestions = palette_names,
     .example = "\"space\"",
     .help = "Dark: space, noir, neon, ocean, forest, ember or dusk. Light: meadow, desert, candy, "
             "seaside, frost, slate or parchment. It brings a backdrop and a font."},
    {"colours", PL_MAP, offsetof(pl_written_theme, colours), .item = &colour_field,
     .suggestions = PL_NAMES("page", "surface", "raised", "ink", "muted", "accent", "on-accent",
                             "good", "bad", "warn", "line", "gold"),
     .example = "{\"page\": \"#1b2a49\", \"accent\": \"gold\"}",
     .help = "Your own, for any of page, surface, raised, ink, muted, accent, on-accent, good, "
             "bad, warn, line and gold. The rest are made to match."},
    {"colors", PL_MAP, offsetof(pl_written_theme, colors), .item = &colour_field,
     .is_obscure = true, .help = "Another spelling of `colours`."},
    {"night", PL_BOOL, offsetof(pl_written_theme, night), .help = "Darkens the backdrop."},
    {"accent", PL_TEXT, offsetof(pl_written_theme, accent), .editor = PL_EDITOR_COLOUR,
     .example = "\"teal\"",
     .help = "The colour of buttons and meters, lightened or darkened to suit the palette."},
    {"font", PL_TEXT, offsetof(pl_written_theme, font), .suggestions = font_names,
     .example = "\"serif\"",
     .help = "One of rounded, playful, techno, serif, condensed, mono and handwritten."},
    {"backdrop", PL_TEXT, offsetof(pl_written_theme, backdrop), .suggestions = backdrop_names,
     .editor = PL_EDITOR_BACKDROP, .gallery = "/backdrops/", .example = "\"city\"",
     .help = "One of space (a moon's surface), station (in orbit), city (at night), town (by day), "
             "factory (its yard), castle, indoors (a living room), laboratory, underwater, desert, "
             "farm, cave, meadow, forest, snow, harbour, sweets and plain, or the path of your own "
             "picture."});

const pl_field *const pl_theme_forms[] = {
    &(const pl_field){
        .type = PL_TEXT, .offset = offsetof(pl_theme, written.name), .suggestions = palette_names},
    &(const pl_field){
        .type = PL_OBJECT, .offset = offsetof(pl_theme, written), .table = &theme_table},
    NULL,
};

// Like pl_theme_find, with a warning if something else is written.
static const void *look_up(pl_loader *loader, const char *what, const void *table, size_t row_size,
                           const char *written, pl_place place) {
    pl_arena *arena = loader->arena;
    if (pl_text_empty(written)) return NULL;
    const void *found = pl_theme_find(arena, table, row_size, written);
    if (found) return found;
    pl_buf all = {.arena = arena};
    pl_nearest nearest = {.word = pl_theme_plain_name(arena, written)};
    for (const char *at = table;; at += row_size) {
        const pl_theme_name *row = (const void *)at;
        if (!row->name) break;
        pl_buf_format(&all, "%s%s", all.size ? ", " : "", row->name);
        pl_nearest_offer(&nearest, row->name);
    }
    bool is_role = table == pl_colour_roles;
    pl_warning(loader->problems, is_role ? "unknown-key" : pl_format(arena, "unknown-%s", what),
               place, "there is no %s \"%s\"", what, pl_text_clip(arena, written, 40));
    if (nearest.best) {
        pl_fix(loader->problems, "write \"%s\"", nearest.best);
    } else {
        pl_fix(loader->problems, "write one of %s", pl_buf_string(&all));
    }
    return NULL;
}
#define LOOK_UP(loader, what, table, written, place)                                               \
    look_up(loader, what, table, sizeof *(table), written, place)

static bool read_colour(pl_loader *loader, const char *text, pl_place place, pl_rgb *colour) {
    if (pl_text_empty(text)) return false;
    if (pl_rgb_parse(loader->arena, text, colour)) return true;
    pl_warning(loader->problems, "bad-colour", place, "\"%s\" is not a colour",
               pl_text_clip(loader->arena, text, 60));
    const char *nearest =
        pl_nearest_of(pl_text_lower(loader->arena, text),
                      PL_NAMES("black", "white", "grey", "silver", "red", "crimson", "orange",
                               "gold", "yellow", "green", "turquoise", "blue", "navy", "purple",
                               "violet", "pink", "brown", "beige"));
    pl_fix(loader->problems, "write a colour such as \"%s\", \"#c08040\" or \"rgb(192, 128, 64)\"",
           nearest ? nearest : "teal");
    return false;
}

// Gives whether any was understood.
static bool read_colours(pl_loader *loader, pl_written_colours written,
                         pl_colour_choices *choices) {
    bool has_any = false;
    for (int i = 0; i < written.count; i++) {
        const pl_key *key = &written.items[i].key;
        const pl_theme_name *row =
            LOOK_UP(loader, "theme colour", pl_colour_roles, key->name, pl_at_key(key->json));
        if (!row) continue;
        ptrdiff_t role = row - pl_colour_roles;
        if (read_colour(loader, written.items[i].text, pl_at(key->json), &choices->colours[role])) {
            choices->given[role] = key->json;
            choices->has_accent |= role == PL_COLOUR_ACCENT;
            has_any = true;
        }
    }
    return has_any;
}

const char *pl_backdrop_picture(pl_arena *arena, const char *name) {
    const pl_builtin_backdrop *scene = PL_THEME_FIND(arena, pl_backdrops, name);
    return scene ? pl_format(arena, "backdrop:%s", scene->is.name) : NULL;
}

// `scene` is NULL for a plain one.
static pl_backdrop backdrop_of(pl_arena *arena, const pl_builtin_backdrop *scene,
                               const pl_rgb *colours) {
    if (scene) {
        return (pl_backdrop){.name = scene->is.name,
                             .picture = pl_backdrop_picture(arena, scene->is.name),
                             .sky = scene->sky,
                             .fog = scene->fog,
                             .ground = scene->ground,
                             .horizon = HORIZON,
                             .outdoors = scene->outdoors};
    }
    pl_rgb page = colours[PL_COLOUR_PAGE], accent = colours[PL_COLOUR_ACCENT];
    return (pl_backdrop){.name = "plain",
                         .sky = pl_rgb_mix(page, accent, 0.35),
                         .fog = pl_rgb_mix(page, accent, 0.08),
                         .ground = pl_rgb_mix(page, accent, 0.22),
                         .horizon = HORIZON};
}

static void darken(pl_backdrop *backdrop) {
    pl_rgb *const colours[] = {&backdrop->sky, &backdrop->fog, &backdrop->ground};
    for (int i = 0; i < PL_COUNT(colours); i++)
        *colours[i] = pl_rgb_mix(*colours[i], PL_NIGHT_COLOUR, PL_NIGHT_SHARE);
}

void pl_theme_resolve(pl_loader *loader, const pl_json *value, void *stored) {
    pl_arena *arena = loader->arena;
    pl_theme *theme = stored;
    const pl_written_theme *written = &theme->written;

    // A backdrop's name stands for that backdrop with the palette that suits it.
    const char *name = written->json ? written->palette : written->name;
    const pl_palette *palette = PL_THEME_FIND(arena, pl_palettes, name);
    const pl_builtin_backdrop *scene = palette
                                           ? PL_THEME_FIND(arena, pl_backdrops, palette->backdrop)
                                           : PL_THEME_FIND(arena, pl_backdrops, name);
    if (!scene) LOOK_UP(loader, "palette", pl_palettes, name, pl_at_field(value, "palette"));
    if (scene && !palette) palette = PL_THEME_FIND(arena, pl_palettes, scene->palette);

    const char *own_picture = NULL, *backdrop = written->backdrop;
    pl_place place = pl_at_field(value, "backdrop");
    bool is_plain =
        pl_text_index(PL_NAMES("plain", "none"), pl_theme_plain_name(arena, backdrop)) >= 0;
    if (strpbrk(backdrop, "./\\")) {
        own_picture = pl_load_picture(loader, backdrop, place);
    } else if (!is_plain) {
        const pl_builtin_backdrop *named =
            LOOK_UP(loader, "backdrop", pl_backdrops, backdrop, place);
        if (named) scene = named;
    }

    pl_colour_choices choices = {0};
    choices.has_accent = read_colour(loader, written->accent, pl_at_field(value, "accent"),
                                     &choices.colours[PL_COLOUR_ACCENT]);
    bool has_own = read_colours(loader, written->colours, &choices);
    has_own |= read_colours(loader, written->colors, &choices);

    const pl_font *font =
        LOOK_UP(loader, "font", pl_fonts, written->font, pl_at_field(value, "font"));
    if (scene && !palette) palette = PL_THEME_FIND(arena, pl_palettes, scene->palette);
    theme->font = font ? font->is.name : palette ? palette->font : NULL;
    theme->has_colours = palette || has_own || choices.has_accent || own_picture || is_plain;
    if (!theme->has_colours) return;

    pl_theme_derive(&choices, palette);
    if (!loader->quick) pl_theme_check_contrast(loader, &choices);
    memcpy(theme->colours, choices.colours, sizeof theme->colours);
    theme->palette = palette ? palette->is.name : "own";
    theme->is_dark = pl_rgb_is_dark(theme->colours[PL_COLOUR_SURFACE]);
    theme->backdrop = backdrop_of(arena, is_plain ? NULL : scene, theme->colours);
    if (written->night) darken(&theme->backdrop);
    if (own_picture) {
        theme->backdrop.picture = own_picture;
        theme->backdrop.is_authors = true;
    }
}
