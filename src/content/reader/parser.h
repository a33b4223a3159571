// What the parts of the JSONC reader share.
#pragma once

#include "content/json.h"
#include "content/reader/lexer.h"

// Mistakes that a file makes throughout if it makes them once: each is reported once.
typedef enum {
    HABIT_CURLY_QUOTES = 1,
    HABIT_SINGLE_QUOTES = 2,
    HABIT_BARE_KEYS = 4,
    HABIT_PYTHON_WORDS = 8,
    HABIT_CHAT_TEXT = 16,
    HABIT_TUPLES = 32,
} pl_habit;

// An object or list that is being read.
typedef struct pl_open {
    struct pl_open *parent;
    char closer;
    const char *key;
    pl_token opener;
    int depth;
    bool has_indented_member, has_flush_member; // among those that start a line
    bool damaged;
} pl_open;

typedef struct {
    pl_arena *arena;
    pl_problems *problems;
    pl_source *source;
    pl_lexer lexer;
    pl_token token; // the next to take
    uint32_t last_end;
    int tokens_since_error;
    int mistakes; // also those that were taken for an echo
    int values_left;
    int depth; // of the containers that are open
    bool forgiving;
    unsigned habits;
    // Over the rest of the file: closers missing (above 0) or to spare (below 0), for "}" and "]".
    int unclosed[2];
    bool ends_closed; // the last token closes the first, so the file is not simply cut off
    bool lost;        // the shape of the tree is in doubt: checking it would only mislead
    bool stopped;
    pl_json *stack; // members of the containers that are open
    size_t stack_size, stack_capacity;
} pl_parser;

void pl_parser_advance(pl_parser *parser);
pl_token pl_parser_peek(const pl_parser *parser, int ahead);
pl_place pl_parser_place(const pl_parser *parser, uint32_t start, uint32_t end);
const char *pl_parser_excerpt(const pl_parser *parser, uint32_t start, uint32_t end);
// Reports an error, unless it comes so soon after another that it is likely its echo.
void pl_parser_error(pl_parser *parser, const char *code, uint32_t start, uint32_t end,
                     const char *message, const char *fix);
bool pl_parser_is_new_habit(pl_parser *parser, pl_habit habit);

bool pl_is_dots(const char *text); // "..." or "…"

// scalars.c: each takes the current token.
const char *pl_parse_string(pl_parser *parser, int *size);
void pl_parse_word(pl_parser *parser, const pl_open *inside, pl_json *value);

// brackets.c
// Whether `token`, at that depth of brackets, begins a chat's text after the JSON.
bool pl_is_chat_text(const pl_token *last, const pl_token *token, int depth);
bool pl_count_brackets(pl_parser *parser);    // false if other text follows the JSON
bool pl_opener_is_missing(pl_parser *parser); // before the current token, a key
typedef enum { BRACKET_NONE, BRACKET_CLOSED, BRACKET_SKIPPED } pl_bracket;
// Before each member: takes the container's closer, supplies a missing one, or skips a spare one.
pl_bracket pl_parse_closer(pl_parser *parser, pl_open *open);
void pl_report_cut_off(pl_parser *parser, const pl_open *open);

// envelope.c: narrows the lexer to the JSON in the file. False, with an error, if there is none.
bool pl_refuse_other_formats(const char *path, pl_bytes bytes, pl_problems *problems);
bool pl_find_json(pl_parser *parser);
void pl_check_rest(pl_parser *parser);
bool pl_begins_container(pl_lexer lexer);
void pl_report_bare_members(pl_parser *parser, uint32_t at);

// reply.c: narrows the lexer to the game in a chat's reply. A refusal has its error.
typedef enum { REPLY_WITHOUT_JSON, REPLY_FOUND, REPLY_REFUSED } pl_reply_result;
pl_reply_result pl_find_in_reply(pl_parser *parser);

// omissions.c: a comment between `from` and the next token that stands for content; or zeros.
typedef struct {
    uint32_t start, end;
} pl_range;
pl_range pl_find_omission(const char *text, uint32_t from, const pl_token *next);
