#include "engine/page.h"

#include "content/picture.h"
#include "engine/page_data.h"
#include "engine/site_icons.h"
#include "engine/theme/style.h"
#include "engine/variant.h"
#include "engine/words/page_phrases.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM_FOR_SCRIPTS = 2 << 20 };

typedef struct {
    pl_arena *arena;
    const pl_game *game; // NULL for a page of problems
    const pl_assets *assets;
    const pl_page_options *options;
    pl_texts names; // of what the kit may show, sorted, each once
    pl_index shown; // the paths of the game's own files among them
    bool has_builtin;
    pl_buf fonts; // their @font-face rules
    pl_texts font_notices;
    pl_page_data *data;
    const char *missing; // an asset that the page cannot do without
} page;

static pl_bytes needed_asset(page *p, const char *path) {
    pl_bytes bytes = p->assets->get(p->assets, path);
    if (!bytes.data && !p->missing) p->missing = path;
    return bytes.data ? bytes : pl_bytes_of("");
}

static const char *script_path(const pl_kit *kit) {
    if (!kit) return "player/problems.js";
    if (kit->uses_scene) return "player/player-3d.js";
    return kit->online ? "player/player-online.js" : "player/player.js";
}

#define COUNTS_SCRIPT "player/counts.js"

static bool counts_play(const pl_page_options *options) {
    return options->api && options->board && !options->sandbox && !options->at && !options->replay;
}

static const char *script_source(pl_arena *arena, const pl_assets *assets, const char *path) {
    pl_bytes hash = assets->get(assets, pl_format(arena, "%s.sha256", path));
    return pl_format(arena, "'sha256-%.*s' ", (int)hash.size, hash.data ? hash.data : "");
}

const char *pl_page_policy(pl_arena *arena, const pl_kit *kit, const pl_assets *assets,
                           const pl_page_options *options) {
    return pl_format(arena,
                     "default-src 'none'; script-src %s%s'wasm-unsafe-eval'; "
                     "style-src 'unsafe-inline'; img-src data:%s; font-src data:; "
                     "base-uri 'none'; form-action 'none'%s",
                     script_source(arena, assets, script_path(kit)),
                     counts_play(options) ? script_source(arena, assets, COUNTS_SCRIPT) : "",
                     options->site ? " 'self'; manifest-src 'self'; worker-src 'self'" : "",
                     options->api || options->reload_url ? "; connect-src 'self'" : "");
}

static void gather_names(page *p) {
    const pl_game *game = p->game;
    pl_texts listed = {0};
    if (game->kit->assets) game->kit->assets(game->content, p->arena, &listed);
    *PL_PUSH(p->arena, listed) = game->info.picture;
    *PL_PUSH(p->arena, listed) = game->info.theme.backdrop.picture;
    for (int i = 0; i < game->info.recordings.count; i++) {
        *PL_PUSH(p->arena, listed) = game->info.recordings.items[i].path;
    }
    pl_index seen = {0};
    for (int i = 0; i < listed.count; i++) {
        const char *name = pl_variant_drawing(p->arena, listed.items[i]);
        const char *inset = pl_variant_inset(listed.items[i]);
        if (inset) *PL_PUSH(p->arena, listed) = inset;
        if (pl_text_empty(name) || pl_index_get(&seen, name) >= 0) continue;
        pl_index_set(p->arena, &seen, name, i);
        *PL_PUSH(p->arena, p->names) = name;
        p->has_builtin |= pl_text_starts(name, "builtin:");
        const pl_file *file = pl_files_find(&game->files, name);
        if (file) pl_index_set(p->arena, &p->shown, file->path, i);
    }
    if (p->names.count > 1) {
        qsort((void *)p->names.items, (size_t)p->names.count, sizeof(char *), pl_compare_texts);
    }
}

// Whether there are only comments and white space from `at` to `end`, in a text that ends in NUL.
static bool is_only_comments(const char *at, const char *end) {
    while ((at += strspn(at, " \t\r\n")) < end) {
        const char *closing = pl_text_starts(at, "/*") ? strstr(at + 2, "*/") : NULL;
        if (!closing && !pl_text_starts(at, "//")) return false;
        at = closing ? closing + 2 : at + strcspn(at, "\n");
    }
    return true;
}

// A file's JSON with the comments around it, but without a chat's reply or an outer file.
static pl_bytes file_bytes(const pl_file *file) {
    if (!file->json || !file->json->span.source) return file->bytes;
    const pl_span *span = &file->json->span;
    const char *first = span->source->text, *last = first + span->source->size;
    const char *start = first + span->start, *end = first + span->end;
    if (is_only_comments(first, start)) start = first;
    if (is_only_comments(end, last)) end = last;
    return (pl_bytes){start, (size_t)(end - start)};
}

static bool is_carried(const page *p, const pl_file *file, bool all_media) {
    if (p->game->files.single || pl_index_get(&p->shown, file->path) >= 0) return true;
    if (pl_media_type(file->path)) return all_media;
    return pl_text_ends(file->path, ".json") || pl_text_ends(file->path, ".jsonc");
}

// Whether the game fails to load without the pictures and recordings that it never shows.
static bool needs_all_media(const page *p) {
    const pl_files *all = &p->game->files;
    pl_arena arena = {0};
    pl_files files = {.arena = &arena, .name = all->name, .single = all->single};
    pl_problems problems = {.arena = &arena};
    bool dropped = false;
    for (int i = 0; i < all->list.count; i++) {
        const pl_file *file = &all->list.items[i];
        if (is_carried(p, file, false)) {
            pl_files_add(&files, file->path, file_bytes(file), &problems);
        } else if (pl_media_type(file->path)) {
            dropped = true;
        }
    }
    bool fails = false;
    if (dropped) {
        const pl_kit *const kits[] = {p->game->kit, NULL};
        pl_files_finish(&files);
        fails =
            !pl_game_load(&arena, &files, NULL, &(pl_load_options){kits, .quick = true})->content;
    }
    pl_arena_free(&arena);
    return fails;
}

static pl_bytes without_comments(pl_arena *arena, const char *path, pl_bytes bytes) {
    pl_problems ignored = {.arena = arena};
    const pl_json *json = pl_file_read(arena, &(pl_file){.path = path, .bytes = bytes}, &ignored);
    // A file that cannot be read is one that the game does not use.
    if (!json || ignored.errors) return pl_bytes_of("");
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_write_json(&out, NULL, json);
    return pl_buf_bytes(&out.buf);
}

// A file that the page shows goes in as the kit has reworked it.
static pl_bytes carried_bytes(const page *p, const pl_file *file) {
    const pl_game *game = p->game;
    pl_bytes bytes = file_bytes(file);
    if (p->options->without_comments && (game->files.single || pl_path_is_data(file->path))) {
        return without_comments(p->arena, file->path, bytes);
    }
    if (!game->kit->prepare || pl_index_get(&p->shown, file->path) < 0) return bytes;
    return game->kit->prepare(game->content, p->arena, file->path, bytes);
}

static void write_files(const page *p, pl_writer *out) {
    const pl_files *files = &p->game->files;
    bool all_media = needs_all_media(p);
    pl_write_text(out, "name", files->name ? files->name : "");
    pl_write_bool(out, "single", files->single);
    pl_begin_array(out, "files");
    for (int i = 0; i < files->list.count; i++) {
        const pl_file *file = &files->list.items[i];
        if (!is_carried(p, file, all_media)) continue;
        pl_page_data_write_file(p->data, file->path, pl_media_type(file->path),
                                carried_bytes(p, file));
    }
    const pl_catalogue *catalogue = p->game->info.catalogue;
    for (int i = 0; i < catalogue->sources.count; i++) {
        const pl_catalogue_source *source = &catalogue->sources.items[i];
        pl_page_data_write_file(p->data, pl_format(p->arena, PL_CARRIED_ASSET "%s", source->path),
                                NULL, source->bytes);
    }
    pl_end_array(out);
}

const char *pl_page_picture_path(pl_arena *arena, const pl_kit *kit, const char *name) {
    const char *own = strchr(name, ':');
    if (pl_text_starts(name, "builtin:")) return pl_format(arena, "pictures/%s.svg", own + 1);
    if (pl_text_starts(name, "backdrop:")) return pl_format(arena, "backdrops/%s.svg", own + 1);
    if (!pl_text_starts(name, "kit:")) return NULL;
    return pl_format(arena, "kits/%s/pictures/%s.svg", kit->name, own + 1);
}

static void write_pictures(const page *p, pl_writer *out) {
    pl_begin_array(out, "pictures");
    for (int i = 0; i < p->names.count; i++) {
        const char *path = pl_page_picture_path(p->arena, p->game->kit, p->names.items[i]);
        if (!path) continue;
        pl_bytes svg = p->assets->get(p->assets, path);
        if (!svg.data) continue;
        if (pl_text_starts(p->names.items[i], "backdrop:"))
            svg = pl_backdrop_svg(p->arena, &p->game->info.theme, svg);
        pl_page_data_write_file(p->data, p->names.items[i], "image/svg+xml", svg);
    }
    pl_end_array(out);
}

static void write_notices(page *p, pl_writer *out) {
    pl_begin_array(out, "notices");
    const char *path = pl_format(p->arena, "player/%s.notice.txt", p->game->kit->name);
    pl_write_bytes(out, NULL, needed_asset(p, path));
    path = pl_format(p->arena, "%s.notice.txt", script_path(p->game->kit));
    pl_write_bytes(out, NULL, needed_asset(p, path));
    if (p->has_builtin) pl_write_bytes(out, NULL, needed_asset(p, "pictures/NOTICE.txt"));
    for (int i = 0; i < p->font_notices.count; i++) {
        pl_write_bytes(out, NULL, needed_asset(p, p->font_notices.items[i]));
    }
    pl_end_array(out);
}

static const char *storage_key(const page *p, const char *name) {
    const char *prefix = p->options->save_prefix;
    return pl_format(p->arena, "playloom:%s%s%s:%s%s", prefix ? prefix : "", prefix ? ":" : "",
                     p->game->kit->name, name, p->options->sandbox ? ":sandbox" : "");
}

// web/player/saves/keys.ts chooses among these.
static void write_save_keys(const page *p, pl_writer *out) {
    const pl_game_info *info = &p->game->info;
    const pl_page_options *options = p->options;
    bool has_id = p->game->has_own_id || info->save_key;
    const char *name = info->save_key ? info->save_key : info->id;
    // Under a link, the name of the uploaded file means nothing.
    if (options->save_prefix && !has_id) name = "";
    if (options->at) name = info->try_key ? info->try_key : pl_format(p->arena, "%s:try", name);
    pl_write_text(out, "saveKey", storage_key(p, name));
    pl_write_bool(out, "hasId", has_id);
    if (options->at || options->sandbox) return;
    if (options->save_prefix) {
        pl_write_text(out, "linkPrefix", storage_key(p, ""));
    } else {
        pl_write_text(out, "namedKey", storage_key(p, p->game->id_by_name));
    }
}

static const char *say(const page *p, int phrase) {
    return PL_SAY(((pl_words){p->arena, p->game ? p->game->info.catalogue : NULL}), phrase);
}

static void write_game(page *p, pl_writer *out) {
    const pl_game *game = p->game;
    gather_names(p);
    pl_write_text(out, "kit", game->kit->name);
    pl_write_text(out, "id", game->info.id);
    pl_write_text(out, "title", game->info.title);
    if (game->info.picture) pl_write_text(out, "icon", game->info.picture);
    const char *backdrop = game->info.theme.backdrop.picture;
    if (backdrop) pl_write_text(out, "backdrop", backdrop);
    if (!pl_text_empty(game->info.author)) pl_write_text(out, "author", game->info.author);
    pl_begin_array(out, "credits");
    for (int i = 0; i < game->info.credits.count; i++) {
        pl_write_text(out, NULL, game->info.credits.items[i]);
    }
    pl_end_array(out);
    write_save_keys(p, out);
    pl_write_text(out, "cannotStart", say(p, PAGE_CANNOT_START));
    pl_write_int(out, "ticksPerSecond", game->kit->clock.ticks_per_second);
    pl_write_bool(out, "runsWhileAway", game->kit->clock.runs_while_away);
    pl_write_bool(out, "playsOnline", game->kit->online != NULL);
    write_files(p, out);
    write_pictures(p, out);
    write_notices(p, out);
}

static void write_options(const pl_page_options *options, pl_writer *out) {
    const char *const texts[][2] = {
        {"at", options->at},           {"reloadUrl", options->reload_url},
        {"version", options->version}, {"problems", options->problems},
        {"site", options->site},       {"api", options->api},
        {"replay", options->replay},
    };
    for (int i = 0; i < PL_COUNT(texts); i++) {
        if (texts[i][1]) pl_write_text(out, texts[i][0], texts[i][1]);
    }
    if (counts_play(options)) pl_write_int(out, "board", options->board);
    pl_write_bool(out, "sandbox", options->sandbox);
    pl_write_bool(out, "unsaved", options->unsaved || options->replay);
}

static void add_asset_element(page *p, pl_buf *out, const char *tag, const char *path) {
    pl_bytes text = needed_asset(p, path);
    pl_buf_format(out, "<%s>", tag);
    pl_buf_add(out, text.data, text.size);
    pl_buf_format(out, "</%s>\n", tag);
}

static void add_meta(pl_buf *out, const char *naming, const char *content) {
    if (pl_text_empty(content)) return;
    pl_buf_format(out, "<meta %s content=\"", naming);
    pl_buf_html(out, content);
    pl_buf_text(out, "\">\n");
}

// Few link previews show the author's tag, so the description names the author and credits too.
static void add_link_preview(pl_buf *out, const pl_game_info *info) {
    pl_buf summary = {.arena = out->arena};
    pl_buf_text(&summary, info->tagline ? info->tagline : "");
    for (int i = -1; i < info->credits.count; i++) {
        const char *part = i < 0 ? info->author : info->credits.items[i];
        if (!pl_text_empty(part)) pl_buf_format(&summary, "%s%s", summary.size ? " · " : "", part);
    }
    add_meta(out, "name=\"description\"", info->tagline);
    add_meta(out, "name=\"author\"", info->author);
    add_meta(out, "property=\"og:type\"", "website");
    add_meta(out, "name=\"twitter:card\"", "summary");
    add_meta(out, "property=\"og:title\"", info->title);
    add_meta(out, "property=\"og:description\"",
             pl_text_clip(out->arena, pl_buf_string(&summary), 300));
}

// A page that stands alone gets its icon from its script.
static void add_site_links(const page *p, pl_buf *out) {
    const char *site = p->options->site, *url = p->options->site_url;
    const char *icon = site ? pl_format(out->arena, "%sicon.svg", site) : "data:,";
    pl_buf_format(out, "<link rel=\"icon\" href=\"%s\">\n", icon);
    if (!site || !p->game) return;
    pl_buf_format(out, "<link rel=\"manifest\" href=\"%smanifest.webmanifest\">\n", site);
    pl_bitmap_icons bitmaps = pl_site_bitmap_icons(p->arena, p->game, p->assets);
    const pl_bitmap_icon *smallest = bitmaps.items;
    if (bitmaps.count && smallest->width == smallest->height)
        pl_buf_format(out, "<link rel=\"apple-touch-icon\" href=\"%s%s\">\n", site, smallest->name);
    const char *largest = bitmaps.count ? bitmaps.items[bitmaps.count - 1].name : "icon.svg";
    add_meta(out, "property=\"og:image\"",
             pl_format(out->arena, "%s%s", url ? url : site, largest));
}

static void add_head(page *p, pl_buf *out) {
    const pl_game *game = p->game;
    const pl_kit *kit = game ? game->kit : NULL;
    const pl_catalogue *catalogue = game ? game->info.catalogue : NULL;
    pl_buf_text(out, "<!doctype html>\n<html lang=\"");
    pl_buf_html(out, catalogue ? catalogue->language : "en");
    pl_buf_text(out, catalogue && catalogue->locale.right_to_left ? "\" dir=\"rtl\"" : "\"");
    pl_buf_format(out,
                  "%s>\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"%s\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta name=\"generator\" content=\"Playloom\">\n<title>",
                  game ? pl_theme_attribute(p->arena, &game->info.theme) : "",
                  pl_page_policy(p->arena, kit, p->assets, p->options));
    pl_buf_html(out, game ? game->info.title : "Problems to fix");
    pl_buf_text(out, "</title>\n");
    if (game) add_link_preview(out, &game->info);
    add_site_links(p, out);
    add_asset_element(p, out, "style",
                      pl_format(p->arena, "player/%s.css", kit ? kit->name : "base"));
    pl_buf_format(out, "<style>%s</style>\n<style id=\"pl-theme\">", pl_buf_string(&p->fonts));
    if (game) pl_theme_css(&game->info.theme, out);
    pl_buf_text(out, "</style>\n</head>\n");
}

static const char *build(page *p, pl_buf *out) {
    const pl_kit *kit = p->game ? p->game->kit : NULL;
    p->fonts.arena = p->arena;
    p->font_notices = pl_fonts_css(p->game, p->assets, &p->fonts);
    p->data = PL_NEW(p->arena, pl_page_data, 1);
    pl_writer *data = &p->data->json;
    data->buf.arena = p->arena;
    pl_begin_object(data, NULL);
    write_options(p->options, data);
    if (kit) write_game(p, data);
    pl_end_object(data);

    size_t start = out->size;
    add_head(p, out);
    pl_buf_text(out, "<body>\n<noscript>");
    pl_buf_html(out, say(p, PAGE_NO_SCRIPT_SUPPORT));
    pl_buf_text(out, "</noscript>\n<p class=\"pl-too-old\">");
    pl_buf_html(out, say(p, PAGE_TOO_OLD));
    pl_buf_text(out, "</p>\n");
    pl_page_data_add_element(p->data, ROOM_FOR_SCRIPTS, out);
    if (kit) {
        pl_buf_text(out, "<script type=\"application/octet-stream\" id=\"pl-module\">");
        pl_buf_base64(out,
                      needed_asset(p, pl_format(p->arena, "player/%s.wasm.deflate", kit->name)));
        pl_buf_text(out, "</script>\n");
    }
    if (counts_play(p->options)) add_asset_element(p, out, "script", COUNTS_SCRIPT);
    add_asset_element(p, out, "script", script_path(kit));
    pl_buf_text(out, "</body>\n</html>\n");
    if (!p->missing) return NULL;
    pl_buf_cut(out, start);
    return pl_format(p->arena, "this build of Playloom lacks %s, which the page needs", p->missing);
}

const char *pl_page_build(const pl_game *game, const pl_assets *assets,
                          const pl_page_options *options, pl_buf *out) {
    if (!game->content) return "the game has errors";
    return build(&(page){.arena = out->arena, .game = game, .assets = assets, .options = options},
                 out);
}

const char *pl_page_build_problems(const pl_assets *assets, const pl_page_options *options,
                                   pl_buf *out) {
    return build(&(page){.arena = out->arena, .assets = assets, .options = options}, out);
}
