#include "content/edit.h"

#include "content/reader/lexer.h"
#include "content/writer.h"

#include <stdlib.h>
#include <string.h>

static uint32_t line_start(const pl_source *source, uint32_t at) {
    return (uint32_t)source->line_starts.items[pl_source_line(source, at) - 1];
}

static uint32_t line_end(const pl_source *source, uint32_t at) {
    return at + (uint32_t)strcspn(source->text + at, "\r\n");
}

// A line end as the file writes them, and the indentation of the line that `at` is on.
static const char *new_line_like(pl_arena *arena, const pl_source *source, uint32_t at) {
    const char *line = source->text + line_start(source, at),
               *end = source->text + line_end(source, 0);
    const char *mark = *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    return pl_format(arena, "%s%.*s", mark, (int)strspn(line, " \t"), line);
}

static const char *indented(pl_arena *arena, const char *text, const char *new_line) {
    pl_buf out = {.arena = arena};
    for (; *text; text++) {
        if (*text != '\n') {
            pl_buf_char(&out, *text);
        } else {
            pl_buf_add(&out, new_line,
                       text[1] == '\n' ? strspn(new_line, "\r\n") : strlen(new_line));
        }
    }
    return pl_buf_string(&out);
}

static void insert(pl_arena *arena, pl_edits *edits, const pl_source *source, uint32_t at,
                   const char *text) {
    *PL_PUSH(arena, *edits) = (pl_edit){{source, at, at}, text};
}

static void insert_into_empty(pl_arena *arena, pl_edits *edits, const pl_span *span,
                              const char *text) {
    const char *outer = new_line_like(arena, span->source, span->start);
    bool has_lines = line_end(span->source, span->start) < span->end;
    if (has_lines || strchr(text, '\n')) {
        const char *inner = pl_format(arena, "%s  ", outer);
        text =
            pl_format(arena, "%s%s%s", inner, indented(arena, text, inner), has_lines ? "" : outer);
    } else if (pl_text_starts(span->source->text + span->start, "{}")) {
        text = pl_format(arena, " %s ", text);
    }
    insert(arena, edits, span->source, span->start + 1, text);
}

void pl_edit_insert(pl_arena *arena, pl_edits *edits, const pl_json *container, const char *text,
                    bool first) {
    if (container->count == 0) {
        insert_into_empty(arena, edits, &container->span, text);
        return;
    }
    const pl_source *source = container->span.source;
    const pl_json *neighbour = &container->items[first ? 0 : container->count - 1];
    uint32_t start = neighbour->key ? neighbour->key_start : neighbour->span.start,
             end = neighbour->span.end;
    const char *new_line = new_line_like(arena, source, start);
    bool has_lines = line_start(source, start) > container->span.start;
    const char *laid =
        pl_format(arena, "%s%s", has_lines ? new_line : " ", indented(arena, text, new_line));
    if (first) {
        insert(arena, edits, source, container->span.start + 1, pl_format(arena, "%s,", laid));
        return;
    }
    // A comment at the end of the neighbour's line stays with it.
    const char *after = source->text + end + strspn(source->text + end, " \t");
    bool has_comma = *after == ',';
    if (has_comma) after += 1 + strspn(after + 1, " \t");
    if (!has_lines || !pl_text_starts(after, "//")) {
        insert(arena, edits, source, end, pl_format(arena, ",%s", laid));
        return;
    }
    if (!has_comma) insert(arena, edits, source, end, ",");
    insert(arena, edits, source, line_end(source, end), laid);
}

static void replace(pl_arena *arena, pl_edits *edits, pl_span span, const char *text) {
    *PL_PUSH(arena, *edits) = (pl_edit){span, text};
}

void pl_edit_replace(pl_arena *arena, pl_edits *edits, const pl_json *value, const char *text) {
    const pl_span *span = &value->span;
    replace(arena, edits, *span,
            indented(arena, text, new_line_like(arena, span->source, span->start)));
}

static uint32_t start_of(const pl_json *item) {
    return item->key ? item->key_start : item->span.start;
}

static uint32_t past_blanks(const pl_source *source, uint32_t at) {
    return at + (uint32_t)strspn(source->text + at, " \t");
}

static bool begins_line(const pl_source *source, uint32_t at) {
    return past_blanks(source, line_start(source, at)) == at;
}

// The comma that follows an item, past any comments. It is empty if there is none.
static pl_span comma_after(const pl_json *container, const pl_json *item) {
    const pl_source *source = container->span.source;
    pl_lexer lexer = {.text = source->text, .at = item->span.end, .end = container->span.end};
    pl_token token = pl_lex(&lexer);
    return token.type == ',' ? (pl_span){source, token.start, token.end}
                             : (pl_span){source, item->span.end, item->span.end};
}

static bool is_blank(const pl_source *source, uint32_t from, uint32_t to) {
    return from + strspn(source->text + from, " \t\r\n") >= to;
}

void pl_edit_remove(pl_arena *arena, pl_edits *edits, const pl_json *container,
                    const pl_json *item) {
    const pl_source *source = container->span.source;
    pl_span gone = {source, start_of(item), item->span.end}, comma = comma_after(container, item);
    bool has_comma = comma.end > comma.start, is_first = item == container->items;
    if (is_blank(source, gone.end, comma.start))
        gone.end = comma.end;
    else
        replace(arena, edits, comma, "");
    pl_span inside = {source, container->span.start + 1, container->span.end - 1};
    if (is_blank(source, inside.start, gone.start) && is_blank(source, gone.end, inside.end)) {
        replace(arena, edits, inside, "");
        return;
    }
    uint32_t floor = inside.start;
    if (!is_first) {
        pl_span earlier = comma_after(container, item - 1);
        if (!has_comma) replace(arena, edits, earlier, "");
        floor = earlier.end;
    }
    uint32_t line = line_start(source, gone.start), rest = past_blanks(source, gone.end);
    if (begins_line(source, gone.start) && rest == line_end(source, rest)) {
        gone.start = line;
        gone.end = rest + (pl_text_starts(source->text + rest, "\r\n") ? 2 : 1);
    } else if (begins_line(source, gone.start) || (is_first && has_comma)) {
        gone.end = rest;
    } else {
        while (gone.start > floor && source->text[gone.start - 1] == ' ') gone.start--;
    }
    replace(arena, edits, gone, "");
}

// With the lines of comment right above it, which stand after `floor`.
static pl_span with_heading(const pl_json *item, uint32_t floor) {
    pl_span span = item->span;
    for (uint32_t line = line_start(span.source, span.start); line > floor;) {
        line = line_start(span.source, line - 1);
        uint32_t first = past_blanks(span.source, line);
        bool may_end_block = false;
        for (uint32_t at = first; at < span.start; at++)
            may_end_block |= pl_text_starts(span.source->text + at, "*/");
        if (first < floor || may_end_block || !pl_text_starts(span.source->text + first, "//"))
            break;
        span.start = first;
    }
    return span;
}

// The rest of an item's line after its comma, if that is blank or a comment; else no source.
static pl_span tail_of(const pl_json *list, const pl_json *item) {
    pl_span comma = comma_after(list, item);
    uint32_t rest = past_blanks(comma.source, comma.end),
             end = line_end(comma.source, item->span.end);
    bool is_tail = rest == end || (rest < end && pl_text_starts(comma.source->text + rest, "//"));
    return is_tail ? (pl_span){comma.source, comma.end, end} : (pl_span){0};
}

static void swap(pl_arena *arena, pl_edits *edits, pl_span a, pl_span b) {
    replace(arena, edits, a, pl_text_slice(arena, b.source->text + b.start, b.end - b.start));
    replace(arena, edits, b, pl_text_slice(arena, a.source->text + a.start, a.end - a.start));
}

void pl_edit_swap(pl_arena *arena, pl_edits *edits, const pl_json *list, int first) {
    const pl_json *a = &list->items[first], *b = a + 1;
    const pl_source *source = list->span.source;
    if (!begins_line(source, a->span.start) || !begins_line(source, b->span.start)) {
        swap(arena, edits, a->span, b->span);
        return;
    }
    uint32_t floor = first ? comma_after(list, a - 1).end : list->span.start + 1;
    swap(arena, edits, with_heading(a, floor), with_heading(b, comma_after(list, a).end));
    pl_span tail = tail_of(list, a), other = tail_of(list, b);
    if (tail.source && other.source) swap(arena, edits, tail, other);
}

static int compare_edits(const void *left, const void *right) {
    const pl_edit *a = left, *b = right;
    int order = strcmp(a->span.source->path, b->span.source->path);
    if (order) return order;
    if (a->span.start != b->span.start) return a->span.start < b->span.start ? -1 : 1;
    return strcmp(a->text, b->text);
}

// The source from `from` to `to`, with the edits, which lie inside and in order.
static pl_bytes edited(pl_arena *arena, const pl_edit *edits, int count, uint32_t from,
                       uint32_t to) {
    const char *text = edits->span.source->text;
    pl_buf out = {.arena = arena};
    for (int i = 0; i < count; i++) {
        if (edits[i].span.start < from) continue;
        pl_buf_add(&out, text + from, edits[i].span.start - from);
        pl_buf_text(&out, edits[i].text);
        from = edits[i].span.end;
    }
    pl_buf_add(&out, text + from, to - from);
    return pl_buf_bytes(&out);
}

static int add_lines(pl_buf *out, char mark, pl_bytes text) {
    int lines = 1;
    pl_buf_char(out, mark);
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '\r' && i + 1 < text.size && text.data[i + 1] == '\n') continue;
        if (c == '\r' || c == '\n') {
            pl_buf_format(out, "\n%c", mark);
            lines++;
        } else {
            pl_buf_char(out, (uint8_t)c < ' ' && c != '\t' ? ' ' : c);
        }
    }
    pl_buf_char(out, '\n');
    return lines;
}

static const char *diff_of(pl_arena *arena, const pl_edit *edits, int count) {
    const pl_source *source = edits->span.source;
    pl_buf out = {.arena = arena};
    pl_buf_format(&out, "--- %s\n+++ %s\n", source->path, source->path);
    for (int first = 0, next = 0, grown = 0; first < count; first = next) {
        uint32_t from = line_start(source, edits[first].span.start), to = from;
        while (next < count && (next == first || edits[next].span.start <= to)) {
            if (edits[next].span.end >= to) to = line_end(source, edits[next].span.end);
            next++;
        }
        pl_buf hunk = {.arena = arena};
        int before = add_lines(&hunk, '-', (pl_bytes){source->text + from, to - from});
        int after = add_lines(&hunk, '+', edited(arena, edits + first, next - first, from, to));
        int line = pl_source_line(source, from);
        pl_buf_format(&out, "@@ -%d,%d +%d,%d @@%s%s\n%s", line, before, line + grown, after,
                      edits[first].what ? " " : "", edits[first].what ? edits[first].what : "",
                      hunk.data);
        grown += after - before;
    }
    return out.data;
}

// Those of inner files first, which add edits to the files that hold them.
static void apply_pass(pl_arena *arena, pl_edits *edits, bool inner, pl_buf *inner_diffs,
                       pl_rewrites *rewrites) {
    int count = edits->count;
    if (count > 1) qsort(edits->items, (size_t)count, sizeof(pl_edit), compare_edits);
    for (int first = 0, next = 0; first < count; first = next) {
        const pl_source *source = edits->items[first].span.source;
        while (next < count && edits->items[next].span.source == source) next++;
        if (inner != (source->holder != NULL)) continue;
        pl_bytes text =
            edited(arena, edits->items + first, next - first, 0, (uint32_t)source->size);
        const char *diff = diff_of(arena, edits->items + first, next - first);
        if (inner) {
            *PL_PUSH(arena, *edits) =
                (pl_edit){source->holder->span, pl_json_quote(arena, text.data)};
            pl_buf_text(inner_diffs, diff);
        } else {
            *PL_PUSH(arena, *rewrites) =
                (pl_rewrite){source->path, pl_source_encode(arena, source, text), diff};
        }
    }
}

pl_rewrites pl_edits_apply(pl_arena *arena, pl_edits edits) {
    pl_rewrites rewrites = {0};
    pl_buf inner_diffs = {.arena = arena};
    pl_edits all = {0};
    for (int i = 0; i < edits.count; i++) *PL_PUSH(arena, all) = edits.items[i];
    apply_pass(arena, &all, true, &inner_diffs, &rewrites);
    int outer_edits = 0;
    for (int i = 0; i < edits.count; i++) outer_edits += !edits.items[i].span.source->holder;
    apply_pass(arena, &all, false, &inner_diffs, &rewrites);
    if (inner_diffs.size && outer_edits == 0) rewrites.items[0].diff = inner_diffs.data;
    return rewrites;
}
