#include "content/reader/lexer.h"

#include <string.h>

int pl_space_length(const char *text) {
    uint32_t c = (uint8_t)*text;
    if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x1a;
    int length = pl_utf8_decode(text, strnlen(text, 3), &c);
    bool is_space = c == 0x85 || c == 0xa0 || c == 0xad || (c >= 0x2000 && c <= 0x200f) ||
                    (c >= 0x2028 && c <= 0x202f) || (c >= 0x205f && c <= 0x2064) || c == 0x3000 ||
                    c == 0xfeff;
    return is_space ? length : 0;
}

static bool begins_comment(const char *text) {
    return text[0] == '/' && (text[1] == '/' || text[1] == '*');
}

static bool skip_block_comment(pl_lexer *lexer) {
    for (uint32_t at = lexer->at + 2; at + 1 < lexer->end; at++) {
        if (lexer->text[at] != '*' || lexer->text[at + 1] != '/') continue;
        lexer->at = at + 2;
        return true;
    }
    return false;
}

static void skip_blanks(pl_lexer *lexer, pl_token *token) {
    const char *text = lexer->text;
    bool indenting = false;
    while (lexer->at < lexer->end) {
        const char *here = text + lexer->at;
        int space = *here == ' ' ? 1 : pl_space_length(here);
        if (pl_is_line_end(*here)) {
            token->starts_line = indenting = true;
            lexer->indent = 0;
        } else if (space && indenting) {
            lexer->indent += *here == '\t' ? 4 : 1;
        }
        lexer->at += (uint32_t)space;
        if (space) continue;
        indenting = false;
        bool hash = *here == '#' && (token->starts_line || here[1] == ' ');
        if (!hash && !begins_comment(here)) return;
        token->follows_comment |= !hash;
        if (hash && !lexer->hash_comment) lexer->hash_comment = lexer->at + 1;
        if (hash || here[1] == '/') {
            while (lexer->at < lexer->end && !pl_is_line_end(text[lexer->at])) lexer->at++;
        } else if (!skip_block_comment(lexer)) {
            token->fault = FAULT_OPEN_COMMENT;
            token->fault_at = lexer->at;
            lexer->at = lexer->end;
        }
    }
}

static bool is_punctuation(char c) {
    return c == '{' || c == '}' || c == '[' || c == ']' || c == ':' || c == ',';
}

static bool ends_word(const char *text) {
    return is_punctuation(*text) || pl_space_length(text) || pl_quote_length(text) ||
           begins_comment(text);
}

pl_token pl_lex(pl_lexer *lexer) {
    pl_token token = {0};
    skip_blanks(lexer, &token);
    token.indent = lexer->indent;
    token.start = token.end = lexer->at;
    if (lexer->at >= lexer->end) return token;
    char c = lexer->text[lexer->at];
    if (is_punctuation(c)) {
        token.type = c;
        lexer->at++;
    } else if (!pl_lex_string(lexer, &token)) {
        token.type = TOKEN_WORD;
        do lexer->at++;
        while (lexer->at < lexer->end && !ends_word(lexer->text + lexer->at));
    }
    token.end = lexer->at;
    return token;
}
