#include "content/svg.h"

#include "base/index.h"
#include "base/platform.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"

// Browsers refuse deeper nesting. Ids past the most are not listed.
enum { MAX_DEPTH = 5000, MAX_IDS = 100000 };

typedef struct {
    size_t start;
    int id;              // its place in `ids`, or -1
    int prefixes_before; // how many were in scope at its parent
} element;

typedef struct {
    pl_arena *arena;
    pl_arena scratch;
    const pl_source *source;
    pl_picture_info *info;
    PL_LIST_OF(element) open; // grows to the greatest depth
    int depth;
    pl_index prefix_scopes; // for each namespace prefix, how many open elements declare it
    pl_texts prefixes;      // in the order declared
    int prefix_count;
} scanner;

// Keeps the first of the gravest faults.
static void report(scanner *s, pl_picture_damage damage, size_t offset, const char *fault) {
    if (damage <= s->info->damage) return;
    s->info->damage = damage;
    s->info->fault = fault;
    s->info->fault_line = pl_source_line(s->source, (uint32_t)offset);
}

// In pixels; 0 for a share of something else.
static double read_length(const char *text) {
    static const struct {
        const char *name;
        double pixels;
    } units[] = {{"%", 0},          {"pt", 96 / 72.0}, {"mm", 96 / 25.4},
                 {"cm", 96 / 2.54}, {"in", 96},        {"em", 16}};
    char *unit;
    double length = strtod(text, &unit);
    for (int i = 0; i < PL_COUNT(units); i++) {
        if (pl_text_starts(unit, units[i].name)) length *= units[i].pixels;
    }
    return length > 0 && length < 1e9 ? length : 0;
}

static void read_view_box(pl_picture_info *info, const char *value) {
    for (int i = 0; i < 4; i++) {
        char *end;
        value += strspn(value, " \t\r\n,");
        info->view_box[i] = strtod(value, &end);
        if (end == value || !(fabs(info->view_box[i]) < 1e9)) return;
        value = end;
    }
    info->has_view_box = info->view_box[2] > 0 && info->view_box[3] > 0;
}

static void read_root(scanner *s, const char *name, const char *const *attributes, size_t start) {
    if (!pl_text_is(name, "svg") && !pl_text_is(name, "svg:svg")) {
        report(s, PL_PICTURE_MALFORMED, start, "its outermost element is not <svg>");
    }
    for (; *attributes; attributes += 2) {
        const char *key = attributes[0], *value = attributes[1];
        if (pl_text_is(key, "width")) s->info->width = read_length(value);
        if (pl_text_is(key, "height")) s->info->height = read_length(value);
        if (pl_text_is(key, "viewBox")) read_view_box(s->info, value);
        if (pl_text_is(key, "xmlns") && pl_text_is(name, "svg") &&
            !pl_text_is(value, SVG_NAMESPACE)) {
            report(s, PL_PICTURE_UNDRAWABLE, start, "its xmlns must be \"" SVG_NAMESPACE "\"");
        }
    }
}

static void count_scope(scanner *s, const char *prefix, int change) {
    int scopes = pl_index_get(&s->prefix_scopes, prefix);
    pl_index_set(&s->scratch, &s->prefix_scopes, prefix, PL_MAX(scopes, 0) + change);
}

static void declare_prefixes(scanner *s, const char *const *attributes) {
    for (; *attributes; attributes += 2) {
        if (!pl_text_starts(*attributes, "xmlns:")) continue;
        const char *prefix = pl_text_copy(&s->scratch, *attributes + strlen("xmlns:"));
        if (s->prefix_count == s->prefixes.count) PL_PUSH(&s->scratch, s->prefixes);
        s->prefixes.items[s->prefix_count++] = prefix;
        count_scope(s, prefix, 1);
    }
}

// The page declares xlink, and the SVG namespace itself, for a picture that leaves them out.
static void check_prefix(scanner *s, const char *name, size_t start) {
    const char *colon = strchr(name, ':');
    char prefix[64] = {0};
    if (!colon || colon - name >= (int)sizeof prefix || s->info->damage >= PL_PICTURE_UNDRAWABLE)
        return;
    memcpy(prefix, name, (size_t)(colon - name));
    if (pl_text_is(prefix, "xml") || pl_text_is(prefix, "xmlns") || pl_text_is(prefix, "xlink") ||
        pl_index_get(&s->prefix_scopes, prefix) > 0) {
        return;
    }
    report(s, PL_PICTURE_UNDRAWABLE, start,
           pl_format(s->arena, "it uses \"%s:\", but has no xmlns:%s", prefix, prefix));
}

// An SVG that is shown as an image may load nothing else.
static void check_link(scanner *s, const char *name, const char *key, const char *link,
                       size_t start) {
    bool loads =
        pl_text_is(name, "image") || pl_text_is(name, "use") || pl_text_is(name, "feImage");
    if (!loads || s->info->fault || (!pl_text_is(key, "href") && !pl_text_ends(key, ":href")))
        return;
    link += strspn(link, " ");
    if (!*link || *link == '#' || pl_text_starts(link, "data:")) return;
    report(s, PL_PICTURE_INCOMPLETE, start,
           pl_format(
               s->arena,
               "it links to \"%s\", which a browser does not load into a picture; embed that in it",
               pl_text_clip(s->arena, link, 60)));
}

static bool open_element(void *context, const char *name, const char *const *attributes,
                         size_t start) {
    scanner *s = context;
    if (s->depth == 0) read_root(s, name, attributes, start);
    if (s->depth == MAX_DEPTH) {
        report(s, PL_PICTURE_UNDRAWABLE, start, "its elements are nested more than 5,000 deep");
        return false;
    }
    element opened = {.start = start, .id = -1, .prefixes_before = s->prefix_count};
    declare_prefixes(s, attributes);
    check_prefix(s, name, start);
    for (; *attributes; attributes += 2) {
        check_prefix(s, attributes[0], start);
        check_link(s, name, attributes[0], attributes[1], start);
        if (pl_text_is(attributes[0], "id") && s->info->ids.count < MAX_IDS) {
            opened.id = s->info->ids.count;
            PL_PUSH(s->arena, s->info->ids)->id = pl_text_copy(s->arena, attributes[1]);
        }
    }
    if (s->depth == s->open.count) PL_PUSH(&s->scratch, s->open);
    s->open.items[s->depth++] = opened;
    return s->info->damage != PL_PICTURE_MALFORMED;
}

static void close_element(void *context, size_t end) {
    scanner *s = context;
    const element *closed = &s->open.items[--s->depth];
    while (s->prefix_count > closed->prefixes_before) {
        count_scope(s, s->prefixes.items[--s->prefix_count], -1);
    }
    if (closed->id < 0) return;
    s->info->ids.items[closed->id].markup =
        (pl_bytes){s->source->text + closed->start, end - closed->start};
}

static void report_xml_error(scanner *s, pl_xml_error error) {
    size_t offset = PL_MIN(error.offset, s->source->size);
    if (error.is_structural && s->depth > 0) {
        size_t start = s->open.items[s->depth - 1].start;
        const char *name = s->source->text + start + 1;
        report(
            s, PL_PICTURE_MALFORMED, start,
            pl_format(s->arena, "a <%.*s> is never closed", (int)strcspn(name, " \t\r\n/>"), name));
        return;
    }
    const char *here = s->source->text + offset;
    const char *hint = "";
    if (*here == '&') {
        hint = "; write the character itself in place of an entity such as &nbsp;";
    } else if (offset > 0 && here[-1] == '&') {
        hint = "; an & must be written &amp;";
    } else if (offset > 0 && here[-1] == '=') {
        hint = "; an attribute's value needs quotes";
    }
    bool is_no_svg = error.is_structural || !strstr(s->source->text, "<svg");
    report(s, is_no_svg ? PL_PICTURE_MALFORMED : PL_PICTURE_UNDRAWABLE, offset,
           pl_format(s->arena, "line %d is not well-formed XML (%s)%s",
                     pl_source_line(s->source, (uint32_t)offset), error.message, hint));
}

static bool declares_other_encoding(const char *text) {
    char declaration[80] = {0};
    memcpy(declaration, text, PL_MIN(strcspn(text, ">"), sizeof declaration - 1));
    return strstr(declaration, "encoding") && !strstr(declaration, "UTF-8") &&
           !strstr(declaration, "utf-8");
}

static void settle_size(pl_picture_info *info) {
    if (!info->has_view_box) return;
    double aspect = info->view_box[2] / info->view_box[3];
    if (info->width == 0)
        info->width = info->height > 0 ? info->height * aspect : info->view_box[2];
    if (info->height == 0) info->height = info->width / aspect;
    if (fabs(info->height - info->view_box[3]) < 1e-6) info->height = info->view_box[3];
}

void pl_svg_scan(pl_arena *arena, const pl_source *source, pl_picture_info *info) {
    scanner s = {.arena = arena, .source = source, .info = info};
    info->mime = "image/svg+xml";
    pl_xml_handler handler = {.context = &s, .open = open_element, .close = close_element};
    pl_xml_error error =
        pl_platform_parse_xml(arena, (pl_bytes){source->text, source->size}, &handler);
    if (error.message) report_xml_error(&s, error);
    if (source->encoding == PL_WINDOWS_1252 && !declares_other_encoding(source->text)) {
        report(&s, PL_PICTURE_INCOMPLETE, 0, "it is not saved as UTF-8");
    }
    if (info->damage >= PL_PICTURE_UNDRAWABLE) info->ids.count = 0;
    settle_size(info);
    pl_arena_free(&s.scratch);
}
