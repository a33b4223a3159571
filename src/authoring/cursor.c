#include "authoring/cursor.h"

#include <string.h>

typedef struct {
    pl_arena *arena;
    const char *at;
    const char *text; // the latest string
    bool cut_off;     // the text ended within a string or comment
} scanner;

static void skip_string(scanner *s) {
    const char *start = s->at;
    while (*s->at && *s->at != '"' && *s->at != '\n') s->at += s->at[0] == '\\' && s->at[1] ? 2 : 1;
    s->text = pl_text_slice(s->arena, start, (size_t)(s->at - start));
    s->cut_off = !*s->at;
    if (*s->at) s->at++;
}

// The next of { } [ ] : , or a quote for a whole string; 0 at the end.
static char next_token(scanner *s) {
    while (*s->at) {
        char c = *s->at++;
        if (c == '"') skip_string(s);
        if (strchr("{}[]:,\"", c)) return c;
        if (c != '/' || (*s->at != '/' && *s->at != '*')) continue;
        const char *end = strstr(s->at + 1, *s->at == '/' ? "\n" : "*/");
        s->cut_off = !end;
        s->at = end ? end + (*end == '*' ? 2 : 1) : s->at + strlen(s->at);
    }
    return 0;
}

static void scan_before(pl_cursor *cursor, scanner *s) {
    for (;;) {
        // A chat's words around the JSON are not JSON.
        if (cursor->depth == 0) s->at += strcspn(s->at, "{[");
        char token = next_token(s);
        if (token == '{' || token == '[') {
            s->cut_off = cursor->depth == PL_MAX_NESTING;
            if (s->cut_off) return;
            cursor->levels[cursor->depth++] = (pl_cursor_level){.is_object = token == '{'};
        }
        if (!token) return;
        pl_cursor_level *level = &cursor->levels[cursor->depth - 1];
        if (token == '}' || token == ']') cursor->depth--;
        if (token == ',') level->key = NULL;
        if (token == ':' && s->text) {
            level->key = s->text;
            pl_index_set(s->arena, &level->keys, s->text, 0);
        }
    }
}

static void scan_after(pl_cursor_level *level, scanner *s) {
    int depth = 0;
    for (char token = next_token(s); token && depth >= 0; token = next_token(s)) {
        if (token == '{' || token == '[') depth++;
        if (token == '}' || token == ']') depth--;
        if (token == ':' && depth == 0 && s->text) pl_index_set(s->arena, &level->keys, s->text, 0);
    }
}

pl_cursor *pl_cursor_between(pl_arena *arena, const char *before, const char *after) {
    pl_cursor *cursor = PL_NEW(arena, pl_cursor, 1);
    scanner s = {arena, before};
    scan_before(cursor, &s);
    if (s.cut_off) cursor->depth = 0;
    if (cursor->depth > 0) scan_after(&cursor->levels[cursor->depth - 1], &(scanner){arena, after});
    return cursor;
}
