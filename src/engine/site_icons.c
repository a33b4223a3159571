#include "engine/site_icons.h"

#include "content/picture.h"
#include "engine/page.h"

#include <string.h>

enum {
    MAX_ICON_BYTES = 1 << 20, // in the SVG, a larger picture gives way to the title's first letter
    MAX_BITMAP_BYTES = 5 << 20, // the most that link previews take
};

static pl_rgb background_of(const pl_game *game) {
    const pl_theme *theme = &game->info.theme;
    return theme->has_colours ? theme->colours[PL_COLOUR_PAGE] : 0xf5f2ec;
}

const char *pl_site_background(pl_arena *arena, const pl_game *game) {
    return pl_rgb_text(arena, background_of(game));
}

static void add_letters(pl_buf *out, const char *text) {
    pl_buf_text(out, "<text x=\"256\" y=\"350\" font-size=\"270\" font-family=\"sans-serif\" "
                     "font-weight=\"bold\" text-anchor=\"middle\" fill=\"#7a68f0\">");
    pl_buf_html(out, text);
    pl_buf_text(out, "</text>");
}

// The picture keeps to the middle, as a phone may cut the icon to any shape. As an image within an
// image, an author's SVG cannot run.
pl_bytes pl_site_svg_icon(pl_arena *arena, const pl_game *game, const pl_assets *assets) {
    const char *name = game->info.picture ? game->info.picture : "";
    const char *asset = pl_page_picture_path(arena, game->kit, name);
    const pl_file *own = asset ? NULL : pl_files_find(&game->files, name);
    const char *type = asset ? "image/svg+xml" : pl_media_type(name);
    pl_bytes picture = own ? own->bytes : asset ? assets->get(assets, asset) : (pl_bytes){0};
    pl_buf out = {.arena = arena};
    pl_buf_format(&out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"512\" height=\"512\" "
                  "viewBox=\"0 0 512 512\"><rect width=\"512\" height=\"512\" fill=\"%s\"/>",
                  pl_site_background(arena, game));
    if (picture.data && type && picture.size <= MAX_ICON_BYTES) {
        pl_buf_format(
            &out, "<image x=\"96\" y=\"96\" width=\"320\" height=\"320\" href=\"data:%s;base64,",
            type);
        pl_buf_base64(&out, picture);
        pl_buf_text(&out, "\"/>");
    } else if (pl_text_starts(name, "emoji:")) {
        add_letters(&out, name + strlen("emoji:"));
    } else {
        const char *title = game->info.title;
        uint32_t first = 0;
        int length = pl_utf8_decode(title, strlen(title), &first);
        add_letters(&out, first > ' ' ? pl_text_slice(arena, title, (size_t)length) : "");
    }
    pl_buf_text(&out, "</svg>\n");
    return pl_buf_bytes(&out);
}

// A PNG is a signature and then chunks: a size, a name, that much data, and a checksum.
enum { SIGNATURE_SIZE = 8, CHUNK_HEAD = 8, CHUNK_FRAME = 12 };

static size_t chunk_size(const uint8_t *chunk) {
    return (size_t)chunk[0] << 24 | (size_t)chunk[1] << 16 | (size_t)chunk[2] << 8 | chunk[3];
}

static uint8_t *find_chunk(uint8_t *png, size_t size, const char *name) {
    for (size_t at = SIGNATURE_SIZE; at < size; at += CHUNK_FRAME + chunk_size(png + at)) {
        if (!memcmp(png + at + 4, name, 4)) return png + at;
    }
    return NULL;
}

static void renew_checksum(uint8_t *chunk) {
    uint8_t *end = chunk + CHUNK_HEAD + chunk_size(chunk);
    uint32_t crc = UINT32_MAX;
    for (const uint8_t *at = chunk + 4; at < end; at++) {
        crc ^= *at;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    for (int i = 0; i < 4; i++) end[i] = (uint8_t)(~crc >> (24 - 8 * i));
}

// For a PNG of tools/icons.mjs. Only its palette changes, so the pixels need no decoding.
static pl_bytes on_background(pl_arena *arena, pl_bytes clear, pl_rgb background) {
    uint8_t *png = pl_copy(arena, clear.data, clear.size);
    uint8_t *palette = find_chunk(png, clear.size, "PLTE");
    uint8_t *alphas = find_chunk(png, clear.size, "tRNS");
    if (!palette || !alphas) return clear;
    for (size_t i = 0; i < chunk_size(alphas); i++) {
        uint8_t *colour = palette + CHUNK_HEAD + 3 * i;
        unsigned alpha = alphas[CHUNK_HEAD + i];
        for (int channel = 0; channel < 3; channel++) {
            unsigned behind = background >> (16 - 8 * channel) & 255;
            colour[channel] = (uint8_t)((colour[channel] * alpha + behind * (255 - alpha)) / 255);
        }
    }
    renew_checksum(palette);
    size_t cut = CHUNK_FRAME + chunk_size(alphas);
    memmove(alphas, alphas + cut, clear.size - (size_t)(alphas - png) - cut);
    return (pl_bytes){(const char *)png, clear.size - cut};
}

static void add_packaged(pl_arena *arena, const pl_game *game, const pl_assets *assets,
                         const char *svg, pl_bitmap_icons *icons) {
    static const int sizes[] = {192, 512};
    int stem = (int)(strlen(svg) - strlen(".svg"));
    for (int i = 0; i < PL_COUNT(sizes); i++) {
        int size = sizes[i];
        pl_bytes clear =
            assets->get(assets, pl_format(arena, "icons/%d/%.*s.png", size, stem, svg));
        if (!clear.data) continue;
        *PL_PUSH(arena, *icons) =
            (pl_bitmap_icon){.name = pl_format(arena, "icon-%d.png", size),
                             .type = "image/png",
                             .width = size,
                             .height = size,
                             .is_maskable = true,
                             .bytes = on_background(arena, clear, background_of(game))};
    }
}

static void add_own(pl_arena *arena, const pl_file *file, pl_bitmap_icons *icons) {
    if (file->bytes.size > MAX_BITMAP_BYTES) return;
    pl_picture_info picture = pl_picture_scan(arena, file->path, file->bytes);
    bool is_png = pl_text_is(picture.mime, "image/png");
    if (picture.damage || (!is_png && !pl_text_is(picture.mime, "image/jpeg"))) return;
    *PL_PUSH(arena, *icons) = (pl_bitmap_icon){.name = is_png ? "icon.png" : "icon.jpg",
                                               .type = picture.mime,
                                               .width = (int)PL_MIN(picture.width, INT32_MAX),
                                               .height = (int)PL_MIN(picture.height, INT32_MAX),
                                               .bytes = file->bytes};
}

pl_bitmap_icons pl_site_bitmap_icons(pl_arena *arena, const pl_game *game,
                                     const pl_assets *assets) {
    const char *name = game->info.picture ? game->info.picture : "";
    const char *packaged = pl_page_picture_path(arena, game->kit, name);
    const pl_file *own = packaged ? NULL : pl_files_find(&game->files, name);
    pl_bitmap_icons icons = {0};
    if (packaged) add_packaged(arena, game, assets, packaged, &icons);
    if (own) add_own(arena, own, &icons);
    return icons;
}
