// Finds where a string ends, also when its quotes are curly, missing or not escaped.
#include "content/reader/lexer.h"

#include <string.h>

// How far a guess looks ahead, which keeps reading linear.
enum { REACH = 600 };

static bool is_curly(const char *text, const char *last_bytes) {
    return text[0] == '\xe2' && text[1] == '\x80' && text[2] && strchr(last_bytes, text[2]);
}

int pl_quote_length(const char *text) {
    return *text == '"' ? 1 : is_curly(text, "\x9c\x9d\x9e\x9f\xb3") ? 3 : 0;
}

static int single_quote_length(const char *text) {
    return *text == '\'' ? 1 : is_curly(text, "\x98\x99") ? 3 : 0;
}

static uint32_t after_spaces(const pl_lexer *lexer, uint32_t at) {
    while (at < lexer->end && !pl_is_line_end(lexer->text[at]) &&
           pl_space_length(lexer->text + at)) {
        at += (uint32_t)pl_space_length(lexer->text + at);
    }
    return at;
}

static char next_on_line(const pl_lexer *lexer, uint32_t at) {
    at = after_spaces(lexer, at);
    return at >= lexer->end || pl_is_line_end(lexer->text[at]) ? '\n' : lexer->text[at];
}

static bool begins_literal(const char *text) {
    return pl_text_starts(text, "true") || pl_text_starts(text, "false") ||
           pl_text_starts(text, "null");
}

static bool begins_python_value(const char *text) {
    return pl_text_starts(text, "True") || pl_text_starts(text, "False") ||
           pl_text_starts(text, "None") || *text == '(' || *text == '#';
}

// Whether what follows reads as JSON, not as more of a sentence.
static bool json_follows(const pl_lexer *lexer, uint32_t at) {
    char c = next_on_line(lexer, at);
    if (c != ',' && c != ':') return c && strchr("\n}]/#", c);
    at = after_spaces(lexer, after_spaces(lexer, at) + 1);
    const char *next = lexer->text + at;
    c = next_on_line(lexer, at);
    return (c && strchr("\n{}[]/-0123456789", c)) || pl_quote_length(next) ||
           single_quote_length(next) || begins_literal(next) || begins_python_value(next);
}

static uint32_t next_quote(const pl_lexer *lexer, uint32_t at, int (*quote_length)(const char *)) {
    const char *text = lexer->text;
    while (at < lexer->end && !pl_is_line_end(text[at])) {
        if (quote_length ? quote_length(text + at) : text[at] == '"') break;
        at += text[at] == '\\' && at + 1 < lexer->end && !pl_is_line_end(text[at + 1]) ? 2 : 1;
    }
    return at;
}

static void close_at(pl_lexer *lexer, pl_token *token, uint32_t at, int quote_length) {
    token->text_end = at;
    token->curly |= quote_length > 1;
    lexer->at = at + (uint32_t)quote_length;
}

static void set_fault(pl_token *token, pl_token_fault fault, uint32_t at) {
    token->fault = fault;
    token->fault_at = at;
}

// The first quote before `stop` that JSON follows, or 0.
static uint32_t likely_close(const pl_lexer *lexer, uint32_t at, uint32_t stop, bool over_lines,
                             int (*quote_length)(const char *)) {
    stop = PL_MIN(stop, lexer->end);
    int inner = 0; // quotations open inside the text
    uint32_t fallback = 0;
    for (; at < stop && (over_lines || !pl_is_line_end(lexer->text[at])); at++) {
        const char *here = lexer->text + at;
        if (*here == '\\') at++;
        int length = quote_length(here);
        if (!length) continue;
        bool fits = json_follows(lexer, at + (uint32_t)length);
        if (fits && inner == 0) return at;
        if (fits && !fallback) fallback = at;
        if (over_lines) return 0;
        if (is_curly(here, "\x9c") && !fits) {
            inner++;
        } else if (inner > 0) {
            inner--;
        }
    }
    return fallback;
}

// The text has reached the end of its line, or of the file, at `at`.
static void end_unclosed(pl_lexer *lexer, pl_token *token, uint32_t at) {
    uint32_t rest = at;
    while (rest < lexer->end && pl_space_length(lexer->text + rest) == 1) rest++;
    if (rest >= lexer->end) {
        set_fault(token, FAULT_CUT_OFF, at);
        close_at(lexer, token, at, 0);
        return;
    }
    uint32_t close = likely_close(lexer, at, at + REACH, true, pl_quote_length);
    if (close) {
        set_fault(token, FAULT_LINE_BREAK, at);
        close_at(lexer, token, close, pl_quote_length(lexer->text + close));
        return;
    }
    while (at > token->text_start && strchr(" \t,{}[]:", lexer->text[at - 1])) at--;
    set_fault(token, FAULT_UNCLOSED, at);
    close_at(lexer, token, at, 0);
}

// The straight quote at `at` has a word after it, so it is not the one that was meant to close.
static void end_at_odd_quote(pl_lexer *lexer, pl_token *token, uint32_t at) {
    const char *text = lexer->text;
    uint32_t next = next_quote(lexer, at + 1, NULL);
    if (at == token->text_start && text[next] == '"' && next < lexer->end &&
        json_follows(lexer, next + 1)) {
        set_fault(token, FAULT_DOUBLED_QUOTE, token->text_start++);
        close_at(lexer, token, next, 1);
        return;
    }
    uint32_t curly = likely_close(lexer, token->text_start, at, false, pl_quote_length);
    if (curly) {
        close_at(lexer, token, curly, 3);
        return;
    }
    uint32_t close = likely_close(lexer, at + 1, at + REACH, false, pl_quote_length);
    uint32_t before = at;
    while (before > token->text_start && text[before - 1] == ' ') before--;
    int quotes_between = 0;
    for (uint32_t i = at + 1; i < close; i++) quotes_between += text[i] == '"';
    if (quotes_between % 2 == 0 && before > token->text_start && strchr(":,{[", text[before - 1])) {
        while (before > token->text_start && strchr(" :,{}[]", text[before - 1])) before--;
        const char *colon = memchr(text + token->text_start, ':', before - token->text_start);
        if (colon && next_on_line(lexer, close + 1) == ':') before = (uint32_t)(colon - text);
        set_fault(token, FAULT_UNCLOSED, before);
        close_at(lexer, token, before, 0);
    } else if (close && next_on_line(lexer, close + 1) != ':') {
        set_fault(token, FAULT_INNER_QUOTE, at);
        close_at(lexer, token, close, pl_quote_length(text + close));
    } else {
        close_at(lexer, token, at, 1);
    }
}

static bool word_follows(const pl_lexer *lexer, uint32_t at) {
    uint32_t next = after_spaces(lexer, at);
    const char *text = lexer->text + next;
    if (next >= lexer->end || pl_quote_length(text) || begins_literal(text)) return false;
    bool letter = (*text & 0x80) || ((*text | 32) >= 'a' && (*text | 32) <= 'z');
    return letter || (next == at && *text >= '0' && *text <= '9');
}

static void end_straight(pl_lexer *lexer, pl_token *token) {
    uint32_t at = next_quote(lexer, token->text_start, NULL);
    if (at < lexer->end && lexer->text[at] == '"') {
        word_follows(lexer, at + 1) ? end_at_odd_quote(lexer, token, at)
                                    : close_at(lexer, token, at, 1);
        return;
    }
    uint32_t curly = likely_close(lexer, token->text_start, at, false, pl_quote_length);
    curly ? close_at(lexer, token, curly, 3) : end_unclosed(lexer, token, at);
}

// Such quotes also occur inside text, so what follows one decides whether it closes.
static void end_loose(pl_lexer *lexer, pl_token *token, int (*quote_length)(const char *)) {
    uint32_t first = next_quote(lexer, token->text_start, quote_length);
    if (first >= lexer->end || pl_is_line_end(lexer->text[first])) {
        end_unclosed(lexer, token, first);
        return;
    }
    uint32_t after = after_spaces(lexer, first + (uint32_t)quote_length(lexer->text + first));
    bool lacks_comma =
        after < lexer->end && quote_length(lexer->text + after) && lexer->text[after - 1] == ' ';
    uint32_t name_size = (uint32_t)strspn(lexer->text + token->text_start,
                                          "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    bool ends_tuple = lexer->text[after] == ')' && json_follows(lexer, after + 1) &&
                      quote_length == single_quote_length;
    bool is_sure =
        ends_tuple || (token->text_start + name_size == first && lexer->text[after] == ':');
    uint32_t close =
        lacks_comma || is_sure ? 0 : likely_close(lexer, first, first + REACH, false, quote_length);
    lexer->guesses += !close && !is_sure;
    if (!close) close = first;
    close_at(lexer, token, close, quote_length(lexer->text + close));
}

bool pl_lex_string(pl_lexer *lexer, pl_token *token) {
    const char *here = lexer->text + lexer->at;
    int length = pl_quote_length(here), single = length ? 0 : single_quote_length(here);
    if (!length && !single) return false;
    token->type = TOKEN_STRING;
    token->text_start = lexer->at + (uint32_t)(length + single);
    token->curly = length > 1;
    if (length == 1) {
        end_straight(lexer, token);
    } else {
        end_loose(lexer, token, single ? single_quote_length : pl_quote_length);
    }
    lexer->guesses += token->fault != FAULT_NONE;
    if (single && !token->fault) set_fault(token, FAULT_SINGLE_QUOTES, token->start);
    return true;
}
