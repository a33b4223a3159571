#include "engine/site.h"

#include "content/picture.h"

#include <string.h>

enum { MAX_ICON_BYTES = 1 << 20 }; // a larger picture gives way to the title's first letter

static const char *background_of(pl_arena *arena, const pl_game *game) {
    const pl_theme *theme = &game->info.theme;
    return theme->has_colours ? pl_rgb_text(arena, theme->colours[PL_COLOUR_PAGE]) : "#f5f2ec";
}

static void add_letters(pl_buf *out, const char *text) {
    pl_buf_text(out, "<text x=\"256\" y=\"350\" font-size=\"270\" font-family=\"sans-serif\" "
                     "font-weight=\"bold\" text-anchor=\"middle\" fill=\"#7a68f0\">");
    pl_buf_html(out, text);
    pl_buf_text(out, "</text>");
}

// The picture keeps to the middle, as a phone may cut the icon to any shape. As an image within an
// image, an author's SVG cannot run.
static pl_bytes icon(pl_arena *arena, const pl_game *game, const pl_assets *assets) {
    const char *name = game->info.picture ? game->info.picture : "";
    const char *asset = pl_page_picture_path(arena, game->kit, name);
    const pl_file *own = asset ? NULL : pl_files_find(&game->files, name);
    const char *type = asset ? "image/svg+xml" : pl_media_type(name);
    pl_bytes picture = own ? own->bytes : asset ? assets->get(assets, asset) : (pl_bytes){0};
    pl_buf out = {.arena = arena};
    pl_buf_format(&out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"512\" height=\"512\" "
                  "viewBox=\"0 0 512 512\"><rect width=\"512\" height=\"512\" fill=\"%s\"/>",
                  background_of(arena, game));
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

static pl_bytes manifest(pl_arena *arena, const pl_game *game, const char *page) {
    const pl_catalogue *catalogue = game->info.catalogue;
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_begin_object(&out, NULL);
    pl_write_text(&out, "name", game->info.title);
    pl_write_text(&out, "short_name", game->info.title);
    if (!pl_text_empty(game->info.tagline)) pl_write_text(&out, "description", game->info.tagline);
    pl_write_text(&out, "lang", catalogue->language);
    pl_write_text(&out, "dir", catalogue->locale.right_to_left ? "rtl" : "ltr");
    pl_write_text(&out, "start_url", page);
    pl_write_text(&out, "scope", *page == '/' ? page : "./");
    pl_write_text(&out, "display", "standalone");
    pl_write_text(&out, "background_color", background_of(arena, game));
    pl_write_text(&out, "theme_color", background_of(arena, game));
    pl_begin_array(&out, "icons");
    static const char *const uses[][2] = {
        {"any", "any"}, {"192x192", "any"}, {"512x512", "any"}, {"any", "maskable"}};
    for (int i = 0; i < PL_COUNT(uses); i++) {
        pl_begin_object(&out, NULL);
        pl_write_text(&out, "src", "icon.svg");
        pl_write_text(&out, "type", "image/svg+xml");
        pl_write_text(&out, "sizes", uses[i][0]);
        pl_write_text(&out, "purpose", uses[i][1]);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    pl_end_object(&out);
    return pl_buf_bytes(&out.buf);
}

enum { MANIFEST, ICON, WORKER };
static const char *const names[] = {"manifest.webmanifest", "icon.svg", PL_SITE_WORKER, NULL};

pl_site_file pl_site_file_named(pl_arena *arena, const pl_game *game, const pl_assets *assets,
                                const char *name, const char *page) {
    switch (pl_text_index(names, name)) {
    case MANIFEST:
        return (pl_site_file){name, "application/manifest+json", manifest(arena, game, page)};
    case ICON: return (pl_site_file){name, "image/svg+xml", icon(arena, game, assets)};
    case WORKER:
        return (pl_site_file){name, "text/javascript",
                              assets->get(assets, "player/service-worker.js")};
    default: return (pl_site_file){0};
    }
}

const char *pl_site_build(const pl_game *game, const pl_assets *assets, pl_page_options options,
                          pl_files *files) {
    pl_arena *arena = files->arena;
    pl_buf page = {.arena = arena};
    options.site = "./";
    const char *fault = pl_page_build(game, assets, &options, &page);
    if (fault) return fault;
    *PL_PUSH(arena, files->list) = (pl_file){.path = "index.html", .bytes = pl_buf_bytes(&page)};
    for (const char *const *name = names; *name; name++) {
        pl_site_file file = pl_site_file_named(arena, game, assets, *name, "./index.html");
        if (!file.bytes.data) return pl_format(arena, "this build of Playloom lacks %s", *name);
        *PL_PUSH(arena, files->list) = (pl_file){.path = *name, .bytes = file.bytes};
    }
    return NULL;
}
