// Objects and lists, and going on after a mistake in one.
#include "content/reader/parser.h"

#include "base/index.h"

#include <string.h>

enum { ECHO_TOKENS = 2, FEW_KEYS = 12 };

static void check_comments(pl_parser *parser) {
    pl_range comment = pl_find_omission(parser->source->text, parser->last_end, &parser->token);
    if (!comment.end) return;
    pl_warning(parser->problems, "left-out", pl_parser_place(parser, comment.start, comment.end),
               "this comment stands for a part that is left out, so the game lacks that part");
    pl_fix(parser->problems, "write that part in full, or ask the chat for the whole file; if "
                             "nothing is missing, remove the comment");
}

bool pl_is_dots(const char *text) {
    return pl_text_starts(text, "..") || pl_text_starts(text, "…");
}

void pl_parser_advance(pl_parser *parser) {
    parser->last_end = parser->token.end;
    parser->token = pl_lex(&parser->lexer);
    parser->tokens_since_error++;
    if (parser->token.follows_comment && parser->forgiving && parser->depth > 0)
        check_comments(parser);
}

pl_token pl_parser_peek(const pl_parser *parser, int ahead) {
    pl_lexer lexer = parser->lexer;
    pl_token token = parser->token;
    while (ahead--) token = pl_lex(&lexer);
    return token;
}

pl_place pl_parser_place(const pl_parser *parser, uint32_t start, uint32_t end) {
    return (pl_place){parser->source->path, {parser->source, start, end}};
}

const char *pl_parser_excerpt(const pl_parser *parser, uint32_t start, uint32_t end) {
    const char *text =
        pl_text_slice(parser->arena, parser->source->text + start, PL_MIN(end - start, 200));
    return pl_text_clip(parser->arena, text, 40);
}

void pl_parser_error(pl_parser *parser, const char *code, uint32_t start, uint32_t end,
                     const char *message, const char *fix) {
    if (parser->tokens_since_error >= ECHO_TOKENS) {
        pl_error(parser->problems, code, pl_parser_place(parser, start, end), "%s", message);
        pl_fix(parser->problems, "%s", fix);
    }
    parser->tokens_since_error = 0;
    if (!pl_problems_have_room(parser->problems) || ++parser->mistakes > PL_MAX_MISTAKES)
        parser->stopped = parser->lost = true;
}

bool pl_parser_is_new_habit(pl_parser *parser, pl_habit habit) {
    bool is_new = !(parser->habits & habit);
    parser->habits |= habit;
    return is_new;
}

static void push(pl_parser *parser, const pl_json *member) {
    if (--parser->values_left < 0) {
        pl_error(
            parser->problems, "too-many-values",
            pl_parser_place(parser, member->span.start, member->span.start),
            "the game is over the limit of 2,000,000 values (numbers, texts, lists and objects)");
        pl_fix(parser->problems, "remove the data that it does not use");
        parser->stopped = parser->lost = true;
        return;
    }
    if (parser->stack_size == parser->stack_capacity) {
        parser->stack_capacity = parser->stack_capacity * 2 + 64;
        parser->stack = pl_heap_resize(parser->stack, parser->stack_capacity * sizeof(pl_json));
    }
    parser->stack[parser->stack_size++] = *member;
}

static void report_duplicate(pl_parser *parser, const pl_json *first, const pl_json *second) {
    pl_error(parser->problems, "duplicate-key",
             pl_parser_place(parser, second->key_start, second->key_end),
             "duplicate key: \"%s\" is already set on line %d of this object", second->key,
             pl_source_line(parser->source, first->key_start));
    pl_fix(parser->problems, "keep one of the two, or merge them");
}

static void drop_duplicates(pl_parser *parser, pl_json *object) {
    pl_arena scratch = {0};
    pl_index seen = {0};
    bool many = object->count > FEW_KEYS;
    int kept = 0;
    for (int i = 0; i < object->count; i++) {
        const pl_json *member = &object->items[i];
        int first = many ? pl_index_get(&seen, member->key) : -1;
        for (int j = 0; j < kept && !many; j++) {
            if (pl_text_is(object->items[j].key, member->key)) first = j;
        }
        if (first >= 0) {
            if (!parser->lost) report_duplicate(parser, &object->items[first], member);
            object->damaged = object->items[first].damaged = true;
            continue;
        }
        if (many) pl_index_set(&scratch, &seen, member->key, kept);
        object->items[kept++] = *member;
    }
    object->count = kept;
    pl_arena_free(&scratch);
}

static void parse_value(pl_parser *parser, pl_open *inside, pl_json *value);

static void skip_member(pl_parser *parser, pl_open *open) {
    const pl_token token = parser->token;
    const char *seen = pl_parser_excerpt(parser, token.start, token.end);
    if (token.type != TOKEN_WORD || !pl_is_dots(seen)) {
        pl_parser_error(parser, "missing-key", token.start, token.end,
                        pl_format(parser->arena, "%s stands where a key should", seen),
                        "inside { }, write each entry as \"key\": value");
    }
    open->damaged = true;
    pl_json ignored = {0};
    token.type == ':' ? pl_parser_advance(parser) : parse_value(parser, open, &ignored);
}

static bool parse_key(pl_parser *parser, pl_open *open, pl_json *member) {
    const pl_token token = parser->token;
    member->key_start = token.start;
    member->key_end = token.end;
    if (token.type == TOKEN_STRING) {
        int size;
        member->key = pl_parse_string(parser, &size);
        return true;
    }
    char next = pl_parser_peek(parser, 1).type;
    if (token.type != TOKEN_WORD || next != ':') {
        if (next == TOKEN_END && token.type == TOKEN_WORD) {
            pl_parser_advance(parser);
        } else {
            skip_member(parser, open);
        }
        return false;
    }
    member->key =
        pl_text_slice(parser->arena, parser->source->text + token.start, token.end - token.start);
    if (pl_parser_is_new_habit(parser, HABIT_BARE_KEYS)) {
        pl_parser_error(
            parser, "unquoted-key", token.start, token.end,
            pl_format(parser->arena, "the key %s has no quotes", member->key),
            pl_format(parser->arena, "write \"%s\", and likewise every other key", member->key));
    }
    pl_parser_advance(parser);
    return true;
}

static void parse_colon(pl_parser *parser, const pl_json *member) {
    const pl_token token = parser->token;
    if (token.type == TOKEN_END) return;
    if (token.type != ':') {
        pl_parser_error(parser, "missing-colon", parser->last_end, parser->last_end,
                        pl_format(parser->arena, "a colon is missing after \"%s\"", member->key),
                        pl_format(parser->arena, "write \"%s\": and then its value", member->key));
    }
    bool is_equals = token.type == TOKEN_WORD && parser->source->text[token.start] == '=';
    if (token.type == ':' || is_equals) pl_parser_advance(parser);
}

static void parse_separator(pl_parser *parser, bool is_first, bool *separated) {
    const pl_token token = parser->token;
    bool is_semicolon = token.type == TOKEN_WORD && parser->source->text[token.start] == ';';
    if (token.type == ',' && (is_first || *separated)) {
        pl_parser_error(parser, "extra-comma", token.start, token.end,
                        "this comma has nothing before it", "remove it");
    } else if (is_semicolon) {
        pl_parser_error(parser, "missing-comma", token.start, token.end,
                        "a semicolon stands where a comma should", "write , instead");
    }
    *separated = true;
    pl_parser_advance(parser);
}

static void parse_members(pl_parser *parser, pl_open *open) {
    bool is_first = true, separated = true;
    while (!parser->stopped) {
        const pl_token token = parser->token;
        if (token.type == TOKEN_END) {
            pl_report_cut_off(parser, open);
            return;
        }
        if (token.type == ',' || (!separated && parser->source->text[token.start] == ';')) {
            parse_separator(parser, is_first, &separated);
            continue;
        }
        pl_bracket bracket = pl_parse_closer(parser, open);
        if (bracket == BRACKET_CLOSED) return;
        if (bracket == BRACKET_SKIPPED) continue;
        if (!separated && parser->source->text[parser->last_end - 1] != ',') {
            pl_parser_error(parser, "missing-comma", parser->last_end, parser->last_end,
                            pl_format(parser->arena, "a comma is missing here, before %s",
                                      pl_parser_excerpt(parser, token.start, token.end)),
                            "add , at this place");
        }
        is_first = separated = false;
        pl_json member = {0};
        if (open->closer == '}') {
            if (!parse_key(parser, open, &member)) continue;
            parse_colon(parser, &member);
        } else if (token.type == ':') {
            skip_member(parser, open);
            continue;
        }
        parse_value(parser, open, &member);
        push(parser, &member);
    }
}

static void parse_container(pl_parser *parser, pl_open *inside, pl_json *value, bool has_opener) {
    pl_open open = {.parent = inside,
                    .closer = parser->token.type == '[' ? ']' : '}',
                    .key = value->key,
                    .opener = parser->token,
                    .depth = inside ? inside->depth + 1 : 1};
    if (open.depth > PL_MAX_NESTING) {
        parser->tokens_since_error = ECHO_TOKENS;
        pl_parser_error(parser, "too-deep", open.opener.start, open.opener.end,
                        "objects and lists go past the nesting limit of 64 levels here",
                        "flatten the data, and look for brackets that are never closed");
        parser->stopped = parser->lost = true;
        return;
    }
    parser->depth++;
    if (has_opener) {
        pl_parser_advance(parser);
    } else {
        open.has_flush_member = true;
    }
    size_t first = parser->stack_size;
    parse_members(parser, &open);
    parser->depth--;
    value->type = open.closer == '}' ? PL_JSON_OBJECT : PL_JSON_ARRAY;
    value->damaged = open.damaged;
    value->count = parser->values_left < 0 ? 0 : (int)(parser->stack_size - first);
    if (value->count) {
        value->items =
            pl_copy(parser->arena, parser->stack + first, (size_t)value->count * sizeof(pl_json));
    }
    parser->stack_size = first;
    if (value->type == PL_JSON_OBJECT) drop_duplicates(parser, value);
}

static void report_missing_value(pl_parser *parser, const pl_json *value) {
    pl_parser_error(parser, "missing-value", parser->last_end, parser->last_end,
                    pl_format(parser->arena, "\"%s\" has no value", value->key ? value->key : ""),
                    "write one after the colon, or remove the key");
}

// Python's (1, 2).
static void skip_tuple(pl_parser *parser) {
    uint32_t start = parser->token.start;
    if (pl_parser_is_new_habit(parser, HABIT_TUPLES)) {
        parser->tokens_since_error = ECHO_TOKENS;
        pl_parser_error(parser, "round-brackets", start, start + 1, "JSON has no round brackets",
                        "write each list as [ ]");
    }
    do pl_parser_advance(parser);
    while (parser->source->text[parser->last_end - 1] != ')' &&
           !strchr("{}[]:", parser->token.type));
}

static void parse_value(pl_parser *parser, pl_open *inside, pl_json *value) {
    const pl_token token = parser->token;
    value->type = PL_JSON_BROKEN;
    bool is_key = token.type == TOKEN_STRING && pl_parser_peek(parser, 1).type == ':';
    if (token.type == '{' || token.type == '[') {
        parse_container(parser, inside, value, true);
    } else if (is_key && pl_opener_is_missing(parser)) {
        parse_container(parser, inside, value, false);
    } else if (is_key && inside && !value->key) {
        pl_parser_error(parser, "key-in-list", token.start, token.end,
                        "a list holds values, but this is a key",
                        "put { } around the entry, or use { } in place of the list's [ ]");
        parser->stopped = parser->lost = true;
    } else if (token.type == TOKEN_STRING && !(is_key && value->key)) {
        value->text = pl_parse_string(parser, &value->count);
        if (token.fault != FAULT_UNCLOSED) value->type = PL_JSON_STRING;
    } else if (token.type == TOKEN_WORD && parser->source->text[token.start] == '(') {
        skip_tuple(parser);
    } else if (token.type == TOKEN_WORD) {
        pl_parse_word(parser, inside, value);
    } else if (token.type != TOKEN_END) {
        report_missing_value(parser, value);
    }
    value->span = (pl_span){parser->source, token.start, PL_MAX(parser->last_end, token.start)};
}

static pl_json *parse(pl_parser *parser) {
    bool forgiving = parser->forgiving;
    parser->lexer = (pl_lexer){.text = parser->source->text, .end = (uint32_t)parser->source->size};
    parser->tokens_since_error = ECHO_TOKENS;
    if (forgiving && !pl_find_json(parser)) return NULL;
    pl_parser_advance(parser);
    pl_json *root = PL_NEW(parser->arena, pl_json, 1);
    parse_value(parser, NULL, root);
    pl_heap_free(parser->stack);
    uint32_t hash = parser->lexer.hash_comment;
    if (hash && hash <= parser->last_end) {
        pl_error(parser->problems, "hash-comment", pl_parser_place(parser, hash - 1, hash),
                 "# does not begin a comment in JSON");
        pl_fix(parser->problems, "write // instead, here and in every other comment");
    }
    if (forgiving && !parser->stopped) pl_check_rest(parser);
    if (!forgiving && parser->token.type != TOKEN_END) return NULL;
    return parser->lost || root->type == PL_JSON_BROKEN ? NULL : root;
}

pl_json *pl_json_read(pl_arena *arena, const char *path, pl_bytes bytes, pl_problems *problems) {
    if (problems->values_read > PL_MAX_VALUES || pl_refuse_other_formats(path, bytes, problems))
        return NULL;
    pl_parser parser = {.arena = arena,
                        .problems = problems,
                        .source = pl_source_decode(arena, path, bytes),
                        .values_left = PL_MAX_VALUES - problems->values_read,
                        .forgiving = true};
    int errors = problems->errors;
    pl_json *root = parse(&parser);
    problems->values_read = PL_MAX_VALUES - parser.values_left;
    if (!root && problems->errors == errors) {
        pl_error(problems, "not-json", pl_at_file(path), "this file cannot be read as JSON");
        pl_fix(problems, "a game begins with { and ends with }");
    }
    return root;
}

pl_json *pl_json_parse(pl_arena *arena, pl_bytes bytes) {
    if (bytes.size > INT32_MAX / 4) return NULL;
    pl_problems problems = {.arena = arena};
    pl_parser parser = {.arena = arena,
                        .problems = &problems,
                        .source = pl_source_decode(arena, NULL, bytes),
                        .values_left = 2 * PL_MAX_VALUES};
    pl_json *root = parse(&parser);
    return problems.errors ? NULL : root;
}
