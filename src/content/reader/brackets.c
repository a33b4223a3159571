// Finds the place of a missing or spare bracket. The counts over the whole file say that there is
// one; grammar and indentation say where. A file whose brackets balance is never second-guessed.
#include "content/reader/parser.h"

static int *unclosed(pl_parser *parser, char closer) {
    return &parser->unclosed[closer == ']'];
}

static bool is_closer(char type) {
    return type == '}' || type == ']';
}

bool pl_is_chat_text(const pl_token *last, const pl_token *token, int depth) {
    return token->type == TOKEN_WORD && is_closer(last->type) && token->starts_line &&
           token->indent == 0 && (depth <= 0 || last->indent == 0);
}

bool pl_count_brackets(pl_parser *parser) {
    pl_lexer lexer = parser->lexer;
    pl_token first = pl_lex(&lexer), last = first, token = first;
    int depth = parser->unclosed[0] = parser->unclosed[1] = 0;
    bool is_alone = true;
    for (; token.type != TOKEN_END && lexer.guesses < PL_MAX_MISTAKES; token = pl_lex(&lexer)) {
        if (depth == 0 && is_closer(last.type) && token.type == TOKEN_WORD) is_alone = false;
        if (pl_is_chat_text(&last, &token, depth)) break;
        int step = token.type == '{' || token.type == '[' ? 1 : is_closer(token.type) ? -1 : 0;
        parser->unclosed[token.type == '[' || token.type == ']'] += step;
        depth += step;
        last = token;
    }
    parser->ends_closed =
        last.type == (first.type == '[' ? ']' : '}') &&
        (last.starts_line ? last.indent <= first.indent : depth == 1 || depth <= 0);
    return is_alone && token.type != TOKEN_WORD;
}

static const char *name_of(const pl_parser *parser, const pl_open *open) {
    const char *kind = open->closer == '}' ? "object" : "list";
    int line = pl_source_line(parser->source, open->opener.start);
    if (!open->key) return pl_format(parser->arena, "the %s that opens on line %d", kind, line);
    return pl_format(parser->arena, "the %s \"%s\" that opens on line %d", kind, open->key, line);
}

void pl_report_cut_off(pl_parser *parser, const pl_open *open) {
    parser->stopped = parser->lost = true;
    const pl_token *token = &parser->token;
    if (token->fault == FAULT_OPEN_COMMENT) {
        pl_error(parser->problems, "cut-off",
                 pl_parser_place(parser, token->fault_at, token->fault_at + 2),
                 "this comment is never closed, or the file is cut off inside it");
        pl_fix(parser->problems, "end it with */");
        return;
    }
    pl_place end = pl_parser_place(parser, parser->last_end, parser->last_end);
    if (open && !open->parent && parser->source->text[parser->last_end - 1] == open->closer) {
        pl_error(parser->problems, "cut-off", end,
                 "the file ends before %s is closed: it is cut off, or a bracket is missing",
                 name_of(parser, open));
        pl_fix(parser->problems, "paste the rest of it, or add the missing %c", open->closer);
        return;
    }
    pl_error(parser->problems, "cut-off", end, "the file is cut off: it ends inside %s",
             open ? name_of(parser, open) : "a text");
    pl_fix(parser->problems,
           "paste the rest of it; if a chat stopped early, ask for the whole file");
}

bool pl_opener_is_missing(pl_parser *parser) {
    if (*unclosed(parser, '}') >= 0) return false;
    ++*unclosed(parser, '}');
    pl_parser_error(parser, "missing-bracket", parser->token.start, parser->token.end,
                    "an opening bracket { is missing before this key", "add { at this place");
    return true;
}

static pl_bracket supply_closer(pl_parser *parser, pl_open *open, bool is_sure) {
    --*unclosed(parser, open->closer);
    uint32_t at = parser->last_end - (parser->source->text[parser->last_end - 1] == ',');
    pl_parser_error(parser, "missing-bracket", at, at,
                    pl_format(parser->arena, "a closing bracket %c is missing: %s is never closed",
                              open->closer, name_of(parser, open)),
                    pl_format(parser->arena, "add %c %s", open->closer,
                              is_sure ? "at this place" : "here or earlier, where that ends"));
    parser->lost |= !is_sure;
    return BRACKET_CLOSED;
}

static pl_bracket skip_closer(pl_parser *parser, bool is_sure) {
    const pl_token *token = &parser->token;
    ++*unclosed(parser, token->type);
    pl_parser_error(parser, "extra-bracket", token->start, token->end,
                    pl_format(parser->arena, "this bracket %c has no %c to close", token->type,
                              token->type == '}' ? '{' : '['),
                    "remove it, or add the opening bracket that it belongs to");
    parser->lost |= !is_sure;
    pl_parser_advance(parser);
    return BRACKET_SKIPPED;
}

// Whether the layout shows that the current token is no longer inside the container.
static bool has_left(const pl_parser *parser, const pl_open *open) {
    const pl_token *token = &parser->token;
    if (!token->starts_line || !open->parent || open->has_flush_member) return false;
    if (is_closer(token->type)) return token->indent < open->opener.indent;
    return token->indent <= open->opener.indent && (open->has_indented_member || token->indent > 0);
}

// Whether the container's members go on after the current token, a closer.
static bool goes_on(const pl_parser *parser, const pl_open *open) {
    pl_token next = pl_parser_peek(parser, 1);
    if (next.type == ',') next = pl_parser_peek(parser, 2);
    if (!open->has_indented_member) return !open->parent && next.type == TOKEN_STRING;
    if (!next.starts_line || next.type == TOKEN_END || next.type == TOKEN_WORD) return false;
    return next.indent + (next.type == open->closer) > open->opener.indent;
}

static pl_bracket meet_other_closer(pl_parser *parser, pl_open *open) {
    const pl_token token = parser->token;
    bool lacks_own = *unclosed(parser, open->closer) > 0;
    bool is_spare = *unclosed(parser, token.type) < 0;
    if (lacks_own && !is_spare && open->parent) {
        return supply_closer(parser, open, token.starts_line && open->has_indented_member);
    }
    if (is_spare && !lacks_own) return skip_closer(parser, goes_on(parser, open));
    --*unclosed(parser, open->closer);
    ++*unclosed(parser, token.type);
    pl_parser_error(parser, "wrong-bracket", token.start, token.end,
                    pl_format(parser->arena, "the bracket %c cannot close %s", token.type,
                              name_of(parser, open)),
                    pl_format(parser->arena, "write %c", open->closer));
    if (!lacks_own || !is_spare) parser->stopped = parser->lost = true;
    pl_parser_advance(parser);
    return BRACKET_CLOSED;
}

// Whether the current token would fit in the parent, and does not fit here.
static bool belongs_to_parent(const pl_parser *parser, const pl_open *open) {
    if (!open->parent || open->parent->closer == open->closer) return false;
    if (open->closer == '}') return parser->token.type == '{';
    return parser->token.type == TOKEN_STRING && pl_parser_peek(parser, 1).type == ':';
}

// {{ is never right, and [[ is seldom the end of a line.
static bool doubles_opener(const pl_parser *parser, const pl_open *open) {
    const pl_token *token = &parser->token;
    return token->type == open->opener.type && token->start == open->opener.end &&
           (token->type == '{' || pl_parser_peek(parser, 1).starts_line);
}

pl_bracket pl_parse_closer(pl_parser *parser, pl_open *open) {
    const pl_token token = parser->token;
    if (*unclosed(parser, open->closer) > 0 && parser->ends_closed &&
        doubles_opener(parser, open)) {
        --*unclosed(parser, open->closer);
        pl_parser_error(parser, "extra-bracket", token.start, token.end, "this bracket is doubled",
                        "remove one");
        pl_parser_advance(parser);
        return BRACKET_SKIPPED;
    }
    if (*unclosed(parser, open->closer) > 0 && parser->ends_closed) {
        bool is_replaced = is_closer(token.type) && *unclosed(parser, token.type) < 0;
        if (has_left(parser, open) && !is_replaced) return supply_closer(parser, open, true);
        if (belongs_to_parent(parser, open)) return supply_closer(parser, open, false);
    }
    if (token.type == open->closer) {
        if (*unclosed(parser, token.type) < 0 && goes_on(parser, open)) {
            return skip_closer(parser, false);
        }
        pl_parser_advance(parser);
        return BRACKET_CLOSED;
    }
    if (is_closer(token.type)) return meet_other_closer(parser, open);
    if (open->closer == '}' && *unclosed(parser, ']') < 0 &&
        pl_parser_peek(parser, 1).type != ':') {
        uint32_t first =
            parser->stack_size ? parser->stack[parser->stack_size - 1].span.start : token.start;
        pl_parser_error(parser, "missing-bracket", first, first + 1,
                        "a list seems to begin here, but its opening bracket [ is missing",
                        "add [ at this place");
        parser->stopped = parser->lost = true;
        return BRACKET_CLOSED;
    }
    if (token.starts_line && token.indent > open->opener.indent) {
        open->has_indented_member = true;
    } else if (token.starts_line) {
        open->has_flush_member = true;
    }
    return BRACKET_NONE;
}
