// Splits text into tokens. It reports nothing, so it can look ahead: a token carries its fault.
#pragma once

#include "content/source.h"

// Punctuation stands for itself.
enum { TOKEN_END = 0, TOKEN_STRING = 's', TOKEN_WORD = 'w' };

typedef enum {
    FAULT_NONE,
    FAULT_SINGLE_QUOTES,
    FAULT_INNER_QUOTE,
    FAULT_DOUBLED_QUOTE,
    FAULT_LINE_BREAK,
    FAULT_UNCLOSED,
    FAULT_CUT_OFF,
    FAULT_OPEN_COMMENT,
} pl_token_fault;

typedef struct {
    char type;
    bool curly;       // a string with a curly quote at either end
    bool starts_line; // nothing but white space and comments is before it on its line
    bool follows_comment;
    pl_token_fault fault;
    uint32_t fault_at;
    uint32_t start, end;
    uint32_t text_start, text_end; // inside a string's quotes
    uint32_t indent;               // of its line
} pl_token;

typedef struct {
    const char *text; // has a NUL at or after `end`
    uint32_t at, end;
    uint32_t indent;
    uint32_t hash_comment; // one past the first "#" that was skipped as a comment, or 0
    int guesses;           // how often it searched far for a closing quote, which costs time
} pl_lexer;

// Reading stops after so many, whether they are listed or not.
enum { PL_MAX_MISTAKES = 20000 };

static inline bool pl_is_line_end(char c) {
    return c == '\n' || c == '\r';
}

pl_token pl_lex(pl_lexer *lexer);
int pl_space_length(const char *text); // of the white space character there, in bytes, or 0
// The string that begins at the lexer's place, if one does.
bool pl_lex_string(pl_lexer *lexer, pl_token *token);
int pl_quote_length(const char *text); // of a double quote, straight or curly, or 0
