// The format's icons are written to stand inside one page, where they share ids, take their colour
// from the text, and, as map markers, spill out of their box. Here each is made to stand alone.
#include "content/picture.h"
#include "kits/match3/screens/pictures.h"
#include "kits/match3/screens/view.h"

#include <string.h>

static const char *const text_colour = "#d9a441"; // shows on both the dark bars and the cards

typedef struct {
    const m3_content *content;
    pl_arena *arena;
    pl_index defined; // ids that the icon has, or has been given
    pl_buf borrowed;  // the elements that it has been given
} icon;

static bool is_icon(const m3_media *media) {
    return pl_text_starts(media->folder, "icons/");
}

static void define_ids(icon *it, const pl_picture_info *info) {
    for (int i = 0; i < info->ids.count; i++)
        pl_index_set(it->arena, &it->defined, info->ids.items[i].id, 0);
}

static void borrow(icon *it, const char *id) {
    if (pl_index_get(&it->defined, id) >= 0) return;
    pl_index_set(it->arena, &it->defined, id, 0);
    for (int i = 0; i < it->content->media.count; i++) {
        const m3_media *other = &it->content->media.items[i];
        if (!is_icon(other) ||
            !strstr(pl_text_slice(it->arena, other->bytes.data, other->bytes.size), id)) {
            continue;
        }
        pl_picture_info info = pl_picture_scan(it->arena, other->path, other->bytes);
        for (int n = 0; n < info.ids.count; n++) {
            if (!pl_text_is(info.ids.items[n].id, id)) continue;
            pl_buf_add(&it->borrowed, info.ids.items[n].markup.data, info.ids.items[n].markup.size);
            return;
        }
    }
}

// Finds url(#ID) and href="#ID", with any quotes.
static void borrow_for(icon *it, const char *markup) {
    for (const char *hash = strchr(markup, '#'); hash; hash = strchr(hash + 1, '#')) {
        const char *before = hash;
        while (before > markup && strchr("\"' ", before[-1])) before--;
        size_t room = (size_t)(before - markup);
        bool refers = (room >= 4 && !strncmp(before - 4, "url(", 4)) ||
                      (room >= 5 && !strncmp(before - 5, "href=", 5));
        if (refers)
            borrow(it, pl_text_slice(it->arena, hash + 1, strcspn(hash + 1, "\"') \t\r\n")));
    }
}

// The "<svg" of the root, past any prolog and comments.
static const char *find_root(const char *text) {
    for (const char *at = strchr(text, '<'); at; at = strchr(at + 1, '<')) {
        if (pl_text_starts(at, "<svg")) return at;
        if (pl_text_starts(at, "<!--")) at = strstr(at, "-->");
        if (!at) break;
    }
    return NULL;
}

// Copies the root's attributes but for its size, which the page decides. Gives the end of its tag.
static const char *copy_attributes(const char *at, bool keeps_box, pl_buf *out) {
    for (;;) {
        at += strspn(at, " \t\r\n");
        size_t name = strcspn(at, "= \t\r\n/>");
        const char *quote = strpbrk(at, "\"'");
        const char *end = name > 0 && quote ? strchr(quote + 1, *quote) : NULL;
        if (!end) return at;
        const char *key = pl_text_slice(out->arena, at, name);
        if (!pl_text_is(key, "width") && !pl_text_is(key, "height") &&
            (keeps_box || !pl_text_is(key, "viewBox"))) {
            pl_buf_format(out, " %s=", key);
            pl_buf_add(out, quote, (size_t)(end + 1 - quote));
        }
        at = end + 1;
    }
}

static void add_if_absent(pl_buf *root, const char *name, const char *value) {
    const char *pattern = pl_format(root->arena, " %s=", name);
    if (!strstr(pl_buf_string(root), pattern)) pl_buf_format(root, "%s\"%s\"", pattern, value);
}

static const m3_media *find_icon(const m3_content *content, const char *path) {
    for (int i = 0; i < content->media.count; i++) {
        const m3_media *media = &content->media.items[i];
        if (is_icon(media) && pl_text_is(media->path, path)) return media;
    }
    return NULL;
}

pl_bytes m3_prepare_icon(const void *content, pl_arena *arena, const char *name, pl_bytes bytes) {
    const m3_media *media = find_icon(content, name);
    const char *text = media ? pl_text_slice(arena, bytes.data, bytes.size) : "";
    const char *root = find_root(text);
    if (!root) return bytes;

    icon it = {content, arena, .borrowed = {.arena = arena}};
    pl_picture_info info = pl_picture_scan(arena, name, bytes);
    define_ids(&it, &info);
    borrow_for(&it, text);
    for (size_t done = 0; done < it.borrowed.size;) {
        const char *fresh = pl_text_copy(arena, pl_buf_string(&it.borrowed) + done);
        done = it.borrowed.size;
        borrow_for(&it, fresh);
    }

    bool marker = pl_text_is(media->folder, "icons/map") && !pl_text_is(media->name, "background");
    pl_buf tag = {.arena = arena};
    const char *rest = copy_attributes(root + strlen("<svg"), !marker, &tag);
    if (*rest != '>') return bytes;
    double reach = m3_marker_reach(media);
    add_if_absent(&tag, "viewBox",
                  pl_format(arena, "%g %g %g %g", -reach, -reach, 2 * reach, 2 * reach));
    add_if_absent(&tag, "xmlns", "http://www.w3.org/2000/svg");
    add_if_absent(&tag, "xmlns:xlink", "http://www.w3.org/1999/xlink");
    add_if_absent(&tag, "color", text_colour);

    pl_buf out = {.arena = arena};
    pl_buf_add(&out, text, (size_t)(root - text));
    pl_buf_format(&out, "<svg%s>", pl_buf_string(&tag));
    if (it.borrowed.size > 0) pl_buf_format(&out, "<defs>%s</defs>", pl_buf_string(&it.borrowed));
    pl_buf_text(&out, rest + 1);
    return pl_buf_bytes(&out);
}
