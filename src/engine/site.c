#include "engine/site.h"

#include "engine/site_icons.h"

static void write_icon(pl_writer *out, const char *name, const char *type, const char *sizes,
                       const char *purpose) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "src", name);
    pl_write_text(out, "type", type);
    pl_write_text(out, "sizes", sizes);
    pl_write_text(out, "purpose", purpose);
    pl_end_object(out);
}

// The SVG stands in for every size, unless there are PNGs that were made for the purpose.
static void write_icons(pl_writer *out, pl_bitmap_icons bitmaps) {
    static const char *const uses[][2] = {
        {"any", "any"}, {"192x192", "any"}, {"512x512", "any"}, {"any", "maskable"}};
    bool has_maskable = false;
    pl_begin_array(out, "icons");
    for (int i = 0; i < bitmaps.count; i++) {
        const pl_bitmap_icon *icon = &bitmaps.items[i];
        if (icon->width != icon->height) continue;
        const char *sizes = pl_format(out->buf.arena, "%dx%d", icon->width, icon->height);
        write_icon(out, icon->name, icon->type, sizes, "any");
        if (icon->is_maskable) write_icon(out, icon->name, icon->type, sizes, "maskable");
        has_maskable |= icon->is_maskable;
    }
    for (int i = 0; i < PL_COUNT(uses) && !has_maskable; i++)
        write_icon(out, "icon.svg", "image/svg+xml", uses[i][0], uses[i][1]);
    pl_end_array(out);
}

static pl_bytes manifest(pl_arena *arena, const pl_game *game, const pl_assets *assets,
                         const char *page) {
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
    pl_write_text(&out, "background_color", pl_site_background(arena, game));
    pl_write_text(&out, "theme_color", pl_site_background(arena, game));
    write_icons(&out, pl_site_bitmap_icons(arena, game, assets));
    pl_end_object(&out);
    return pl_buf_bytes(&out.buf);
}

enum { MANIFEST, ICON, WORKER };
static const char *const names[] = {"manifest.webmanifest", "icon.svg", PL_SITE_WORKER, NULL};

pl_site_file pl_site_file_named(pl_arena *arena, const pl_game *game, const pl_assets *assets,
                                const char *name, const char *page) {
    switch (pl_text_index(names, name)) {
    case MANIFEST:
        return (pl_site_file){name, "application/manifest+json",
                              manifest(arena, game, assets, page)};
    case ICON: return (pl_site_file){name, "image/svg+xml", pl_site_svg_icon(arena, game, assets)};
    case WORKER:
        return (pl_site_file){name, "text/javascript",
                              assets->get(assets, "player/service-worker.js")};
    default: break;
    }
    pl_bitmap_icons icons = pl_site_bitmap_icons(arena, game, assets);
    for (int i = 0; i < icons.count; i++) {
        if (pl_text_is(icons.items[i].name, name))
            return (pl_site_file){name, icons.items[i].type, icons.items[i].bytes};
    }
    return (pl_site_file){0};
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
    pl_bitmap_icons icons = pl_site_bitmap_icons(arena, game, assets);
    for (int i = 0; i < icons.count; i++) {
        *PL_PUSH(arena, files->list) =
            (pl_file){.path = icons.items[i].name, .bytes = icons.items[i].bytes};
    }
    return NULL;
}
