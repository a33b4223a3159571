#include "engine/theme/style.h"

#include "engine/theme/private.h"

#include <string.h>

// The alphabets beyond Western European that a font may have a file for (tools/fonts.mjs).
static const struct {
    const char *name;
    uint32_t ranges[3][2];
} subsets[] = {
    {"latin-ext", {{0x100, 0x130}, {0x132, 0x151}, {0x154, 0x21b}}},
    {"vietnamese", {{0x1a0, 0x1a1}, {0x1af, 0x1b0}, {0x1ea0, 0x1ef9}}},
    {"greek", {{0x370, 0x3ff}}},
    {"cyrillic", {{0x400, 0x491}}},
    {"hebrew", {{0x590, 0x5ff}}},
};
enum { SUBSETS = PL_COUNT(subsets) };

typedef struct {
    const pl_assets *assets;
    pl_buf *out;
    bool uses[SUBSETS];
    pl_texts notices;
} font_sheet;

static void note_letter(font_sheet *sheet, uint32_t letter) {
    for (int i = 0; i < SUBSETS; i++) {
        for (int r = 0; r < PL_COUNT(subsets[i].ranges); r++) {
            sheet->uses[i] |=
                letter >= subsets[i].ranges[r][0] && letter <= subsets[i].ranges[r][1];
        }
    }
}

static void note_letters(font_sheet *sheet, const pl_json *value) {
    if (pl_json_is(value, PL_JSON_STRING)) {
        for (int at = 0; at < value->count;) {
            uint32_t letter = 0;
            int length = pl_utf8_decode(value->text + at, (size_t)(value->count - at), &letter);
            if (letter > 0xff) note_letter(sheet, letter);
            at += length ? length : 1;
        }
        return;
    }
    for (int i = 0; i < pl_json_count(value); i++) note_letters(sheet, &value->items[i]);
}

static void add_face(font_sheet *sheet, const pl_font *font, const char *subset, const char *weight,
                     const char *weights) {
    pl_buf *out = sheet->out;
    const char *path = pl_format(out->arena, "fonts/%s-%s-%s.woff2", font->is.name, subset, weight);
    pl_bytes file = sheet->assets->get(sheet->assets, path);
    if (!file.data) return;
    pl_buf_format(out,
                  "@font-face{font-family:%s;font-weight:%s;size-adjust:%d%%;"
                  "src:url(data:font/woff2;base64,",
                  font->family, weights, font->size_percent);
    pl_buf_base64(out, file);
    pl_buf_text(out, ")}");
}

// A browser tries a family's faces in turn, until one has the letter.
static void add_font(font_sheet *sheet, const char *name, bool is_for_headings) {
    pl_arena *arena = sheet->out->arena;
    const pl_font *font = PL_THEME_FIND(arena, pl_fonts, name);
    for (int i = 0; i <= SUBSETS; i++) {
        if (i < SUBSETS && !sheet->uses[i]) continue;
        const char *subset = i < SUBSETS ? subsets[i].name : "latin";
        if (!is_for_headings) add_face(sheet, font, subset, "regular", "100 599");
        add_face(sheet, font, subset, "bold", is_for_headings ? "100 900" : "600 900");
    }
    *PL_PUSH(arena, sheet->notices) = pl_format(arena, "fonts/%s.notice.txt", font->is.name);
}

pl_texts pl_fonts_css(const pl_game *game, const pl_assets *assets, pl_buf *out) {
    font_sheet sheet = {.assets = assets, .out = out};
    for (int i = 0; game && i < game->files.list.count; i++) {
        note_letters(&sheet, game->files.list.items[i].json);
    }
    const char *chosen = game ? game->info.theme.font : NULL;
    add_font(&sheet, chosen ? chosen : pl_fonts[0].is.name, false);
    if (game && !chosen && game->kit->heading_font) add_font(&sheet, game->kit->heading_font, true);
    return sheet.notices;
}

const char *pl_theme_attribute(pl_arena *arena, const pl_theme *theme) {
    return theme->has_colours ? pl_format(arena, " data-palette=\"%s\"", theme->palette) : "";
}

const char *pl_backdrop_style(const pl_theme *theme) {
    if (!theme->has_colours) return "";
    if (theme->backdrop.is_authors) return "pl-backdrop pl-pictured pl-authors";
    return theme->backdrop.picture ? "pl-backdrop pl-pictured" : "pl-backdrop";
}

static void add_colour(pl_buf *out, const char *name, pl_rgb colour) {
    pl_buf_format(out, "--%s:%s;", name, pl_rgb_text(out->arena, colour));
}

void pl_theme_css(const pl_theme *theme, pl_buf *out) {
    if (!theme->font && !theme->has_colours) return;
    // Repeating :root outweighs a kit's rules for the body, whatever its classes.
    pl_buf_text(out, ":root:root:root,:root:root:root body{");
    if (theme->font) {
        const pl_font *font = PL_THEME_FIND(out->arena, pl_fonts, theme->font);
        pl_buf_format(out, "--font:%s,%s;--heading-font:var(--font);", font->family,
                      font->fallback);
    }
    if (theme->has_colours) {
        for (int role = 0; role < PL_COLOUR_ROLES; role++) {
            add_colour(out, pl_colour_roles[role].name, theme->colours[role]);
        }
        // A faint rim keeps a dark picture from melting into a dark page.
        if (theme->is_dark) pl_buf_text(out, "--rim:drop-shadow(0 0 1px #fff9);");
        add_colour(out, "sky", theme->backdrop.sky);
        add_colour(out, "fog", theme->backdrop.fog);
        add_colour(out, "ground", theme->backdrop.ground);
        pl_buf_format(out, "--glass:%se6;--horizon:%.4f;color-scheme:%s",
                      pl_rgb_text(out->arena, theme->colours[PL_COLOUR_SURFACE]),
                      theme->backdrop.horizon, theme->is_dark ? "dark" : "light");
    }
    pl_buf_char(out, '}');
}

pl_bytes pl_backdrop_svg(pl_arena *arena, const pl_theme *theme, pl_bytes svg) {
    if (!theme->written.night) return svg;
    const char *text = pl_text_slice(arena, svg.data, svg.size);
    return pl_bytes_of(pl_format(arena,
                                 "%.*s<path d='M0 0h1600v600H0z' fill='%s' opacity='%.2f'/></svg>",
                                 (int)(strrchr(text, '<') - text), text,
                                 pl_rgb_text(arena, PL_NIGHT_COLOUR), PL_NIGHT_SHARE));
}
