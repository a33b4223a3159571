#include "content/svg.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

typedef struct {
    const char *start;
    pl_bytes name;
    int id; // its place in `ids`, or -1
} element;

typedef struct {
    pl_arena *arena;
    const pl_source *source;
    pl_picture_info *info;
    const char *at;
    element *open;
    int depth, capacity;
    bool has_root;
} scanner;

static bool fail(scanner *s, const char *at, const char *fault) {
    s->info->fault = fault;
    s->info->fault_line = pl_source_line(s->source, (uint32_t)(at - s->source->text));
    return false;
}

static bool is_named(pl_bytes name, const char *text) {
    return name.size == strlen(text) && memcmp(name.data, text, name.size) == 0;
}

static pl_bytes take_name(scanner *s) {
    pl_bytes name = {s->at, strcspn(s->at, " \t\r\n/>=<\"'")};
    s->at += name.size;
    s->at += strspn(s->at, blanks);
    return name;
}

static bool skip_past(scanner *s, const char *end) {
    const char *found = strstr(s->at, end);
    if (!found)
        return fail(s, s->at, pl_format(s->arena, "something here never ends with %s", end));
    s->at = found + strlen(end);
    return true;
}

static bool check_ampersands(scanner *s, const char *from, const char *to) {
    while ((from = memchr(from, '&', (size_t)(to - from)))) {
        size_t size = strcspn(++from, " \t\r\n;&<\"'");
        if (size == 0 || from[size] != ';') return fail(s, from, "an & must be written &amp;");
    }
    return true;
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

static void read_root_attribute(pl_picture_info *info, pl_bytes name, const char *value) {
    if (is_named(name, "width")) info->width = read_length(value);
    if (is_named(name, "height")) info->height = read_length(value);
    if (!is_named(name, "viewBox")) return;
    for (int i = 0; i < 4; i++) {
        char *end;
        value += strspn(value, " \t\r\n,");
        info->view_box[i] = strtod(value, &end);
        if (end == value || !(fabs(info->view_box[i]) < 1e9)) return;
        value = end;
    }
    info->has_view_box = info->view_box[2] > 0 && info->view_box[3] > 0;
}

static bool read_attributes(scanner *s, element *tag) {
    while (*s->at != '>' && !pl_text_starts(s->at, "/>")) {
        pl_bytes name = take_name(s);
        if (!*s->at) return fail(s, tag->start, "it is cut off inside a tag");
        if (!name.size || *s->at != '=') return fail(s, s->at, "an attribute lacks its =\"value\"");
        s->at += 1 + strspn(s->at + 1, blanks);
        const char *value = s->at + 1;
        const char *end = *s->at == '"' || *s->at == '\'' ? strchr(value, *s->at) : NULL;
        if (!end || memchr(value, '<', (size_t)(end - value))) {
            return fail(s, s->at, "an attribute's value lacks a quote");
        }
        if (!check_ampersands(s, value, end)) return false;
        if (s->depth == 0) read_root_attribute(s->info, name, value);
        if (is_named(name, "id")) {
            tag->id = s->info->ids.count;
            PL_PUSH(s->arena, s->info->ids)->id =
                pl_text_slice(s->arena, value, (size_t)(end - value));
        }
        s->at = end + 1 + strspn(end + 1, blanks);
    }
    return true;
}

static void end_element(scanner *s, const element *tag) {
    if (tag->id < 0) return;
    s->info->ids.items[tag->id].markup = (pl_bytes){tag->start, (size_t)(s->at - tag->start)};
}

static bool open_tag(scanner *s) {
    element tag = {.start = s->at++, .id = -1};
    tag.name = take_name(s);
    if (s->depth == 0 && s->has_root) return fail(s, tag.start, "something follows its </svg>");
    if (s->depth == 0 && !is_named(tag.name, "svg") && !is_named(tag.name, "svg:svg")) {
        return fail(s, tag.start, "its outermost element is not <svg>");
    }
    if (!tag.name.size) return fail(s, tag.start, "a < in text must be written &lt;");
    s->has_root = true;
    if (!read_attributes(s, &tag)) return false;
    bool is_empty = *s->at == '/';
    s->at += 1 + is_empty;
    if (is_empty) {
        end_element(s, &tag);
        return true;
    }
    s->open = pl_grow(s->arena, s->open, s->depth, &s->capacity, sizeof(element));
    s->open[s->depth++] = tag;
    return true;
}

static bool never_closed(scanner *s) {
    const element *tag = &s->open[s->depth - 1];
    return fail(
        s, tag->start,
        pl_format(s->arena, "a <%.*s> is never closed", (int)tag->name.size, tag->name.data));
}

static bool close_tag(scanner *s) {
    s->at += 2;
    pl_bytes name = take_name(s);
    if (s->depth == 0) return fail(s, s->at, "a closing tag has nothing to close");
    const element *tag = &s->open[s->depth - 1];
    if (*s->at != '>' || name.size != tag->name.size ||
        memcmp(name.data, tag->name.data, name.size) != 0) {
        return never_closed(s);
    }
    s->at++;
    s->depth--;
    end_element(s, tag);
    return true;
}

static bool step(scanner *s) {
    if (*s->at != '<') {
        const char *text = s->at;
        s->at += strcspn(text, "<");
        if (s->depth > 0) return check_ampersands(s, text, s->at);
        return text + strspn(text, blanks) == s->at || fail(s, text, "it has text outside <svg>");
    }
    if (pl_text_starts(s->at, "<!--")) return skip_past(s, "-->");
    if (pl_text_starts(s->at, "<![CDATA[")) return skip_past(s, "]]>");
    if (s->at[1] == '?') return skip_past(s, "?>");
    if (s->at[1] == '!') {
        return (s->at[strcspn(s->at, "[>")] != '[' || skip_past(s, "]")) && skip_past(s, ">");
    }
    return s->at[1] == '/' ? close_tag(s) : open_tag(s);
}

void pl_svg_scan(pl_arena *arena, const pl_source *source, pl_picture_info *info) {
    scanner s = {arena, source, info, source->text};
    info->mime = "image/svg+xml";
    while (*s.at && step(&s)) continue;
    if (!info->fault && s.depth > 0) never_closed(&s);
    if (!info->fault && !s.has_root) fail(&s, s.at, "it has no <svg> element");
    if (info->fault) info->ids.count = 0;
    if (!info->has_view_box) return;
    double aspect = info->view_box[2] / info->view_box[3];
    if (info->width == 0)
        info->width = info->height > 0 ? info->height * aspect : info->view_box[2];
    if (info->height == 0) info->height = info->width / aspect;
    if (fabs(info->height - info->view_box[3]) < 1e-6) info->height = info->view_box[3];
}
