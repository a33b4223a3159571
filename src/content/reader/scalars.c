// Strings, numbers and words, and what people write in their place.
#include "content/reader/parser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

static int read_hex(const char *text, const char *end) {
    int value = 0;
    for (int i = 0; i < 4; i++) {
        int c = text + i < end ? text[i] : 0, letter = c | 32;
        if (c >= '0' && c <= '9') {
            value = value * 16 + c - '0';
        } else if (letter >= 'a' && letter <= 'f') {
            value = value * 16 + letter - 'a' + 10;
        } else {
            return -1;
        }
    }
    return value;
}

// Adds what the escape at `text` stands for, and gives its length: 0 if it is none.
static int add_escape(pl_buf *out, const char *text, const char *end) {
    static const char written[] = "\"\\/bfnrt'", meant[] = "\"\\/\b\f\n\r\t'";
    if (text + 1 >= end || !text[1]) return 0;
    const char *simple = strchr(written, text[1]);
    if (simple || pl_quote_length(text + 1)) {
        pl_buf_char(out, simple ? meant[simple - written] : '"');
        return simple ? 2 : 4;
    }
    int unit = text[1] == 'u' ? read_hex(text + 2, end) : -1;
    if (unit < 0) return 0;
    int low = text + 7 < end && text[6] == '\\' && text[7] == 'u' ? read_hex(text + 8, end) : -1;
    if ((unit & 0xfc00) == 0xd800 && low >= 0xdc00 && low <= 0xdfff) {
        pl_buf_codepoint(out, (uint32_t)(0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff))));
        return 12;
    }
    pl_buf_codepoint(out, unit ? (uint32_t)unit : 0xfffd); // NUL would end the text early
    return 6;
}

static void report_string_fault(pl_parser *parser) {
    const pl_token *token = &parser->token;
    uint32_t at = token->fault_at;
    if (token->fault == FAULT_INNER_QUOTE) {
        pl_parser_error(parser, "inner-quote", at, at + 1, "this quote ends the text too early",
                        "write each quote inside a text as \\\"");
    } else if (token->fault == FAULT_DOUBLED_QUOTE) {
        pl_parser_error(parser, "extra-quote", at, at + 1, "this quote is doubled", "remove one");
    } else if (token->fault == FAULT_LINE_BREAK) {
        pl_parser_error(parser, "line-break", at, at, "a text cannot run over a line break",
                        "keep it on one line, with \\n where a new line should begin");
    } else if (token->fault == FAULT_UNCLOSED) {
        pl_parser_error(parser, "missing-quote", at, at,
                        "the closing quote of this text is missing", "add \" at this place");
    } else if (token->fault == FAULT_SINGLE_QUOTES) {
        if (!pl_parser_is_new_habit(parser, HABIT_SINGLE_QUOTES)) return;
        pl_parser_error(parser, "single-quotes", token->start, token->end,
                        "JSON has no single quotes", "write \" in place of ' around every text");
    } else if (token->curly && pl_parser_is_new_habit(parser, HABIT_CURLY_QUOTES)) {
        pl_note(parser->problems, "curly-quotes", pl_parser_place(parser, token->start, token->end),
                "curly quotes are read as straight ones");
        pl_fix(parser->problems, "write \" around texts, as other programs need");
    }
}

static const char *unescape(pl_parser *parser, const char *text, const char *end, int *size) {
    pl_buf out = {.arena = parser->arena};
    while (text < end) {
        const char *plain = text;
        while (text < end && *text && *text != '\\') text++;
        pl_buf_add(&out, plain, (size_t)(text - plain));
        if (text == end) break;
        int length = *text ? add_escape(&out, text, end) : 0;
        if (length == 0 && *text && parser->token.fault != FAULT_CUT_OFF && !parser->stopped) {
            uint32_t at = (uint32_t)(text - parser->source->text);
            pl_parser_error(parser, "bad-escape", at, at + 2, "this backslash begins no escape",
                            "write \\\\ for a backslash, or / in a path");
        }
        if (length == 0) pl_buf_text(&out, *text ? "\\" : "\xef\xbf\xbd");
        text += length ? length : 1;
    }
    *size = (int)out.size;
    return pl_buf_string(&out);
}

const char *pl_parse_string(pl_parser *parser, int *size) {
    const pl_token token = parser->token;
    const char *start = parser->source->text + token.text_start;
    size_t length = token.text_end - token.text_start;
    report_string_fault(parser);
    *size = (int)length;
    const char *text = memchr(start, '\\', length) || memchr(start, 0, length)
                           ? unescape(parser, start, start + length, size)
                           : pl_text_slice(parser->arena, start, length);
    pl_parser_advance(parser);
    return text;
}

// The length of the JSON number at `text`, or 0.
static size_t number_length(const char *text) {
    const char *c = text + (*text == '-');
    size_t whole = *c == '0' ? 1 : strspn(c, digits);
    if (!whole) return 0;
    c += whole;
    if (*c == '.' && strspn(c + 1, digits)) c += 1 + strspn(c + 1, digits);
    if ((*c | 32) == 'e') {
        const char *exponent = c + 1 + (c[1] == '+' || c[1] == '-');
        if (strspn(exponent, digits)) c = exponent + strspn(exponent, digits);
    }
    return (size_t)(c - text);
}

static const char *without(pl_arena *arena, const char *text, const char *unwanted) {
    pl_buf out = {.arena = arena};
    for (; *text; text++) {
        if (!strchr(unwanted, *text) && !(*text & 0x80)) pl_buf_char(&out, *text);
    }
    return pl_buf_string(&out);
}

static const char *number_fix(pl_arena *arena, const char *word) {
    double number;
    const char *comma = strchr(word, ',');
    if (comma && !strchr(comma + 1, ',') && strspn(comma + 1, digits) != 3 && !strchr(word, '.')) {
        return pl_format(arena, "write %.*s.%s, with a point", (int)(comma - word), word,
                         comma + 1);
    }
    if (pl_text_ends(word, "%") && pl_parse_number(without(arena, word, "% "), &number)) {
        return pl_format(arena, "write %g for a share, or %g, without the %%", number / 100,
                         number);
    }
    if (pl_parse_number(without(arena, word, ",_' "), &number)) {
        bool has_minus_sign = pl_text_starts(word, "−") || pl_text_starts(word, "–");
        return pl_format(arena, "write %s",
                         pl_number_text(arena, has_minus_sign ? -number : number));
    }
    return "write one plain number, such as 1500 or 0.25, without units or arithmetic";
}

static bool read_python_word(pl_parser *parser, const char *word, pl_json *value) {
    bool is_null = pl_text_is_any_case(word, "none") || pl_text_is_any_case(word, "null");
    value->boolean = pl_text_is_any_case(word, "true");
    if (!is_null && !value->boolean && !pl_text_is_any_case(word, "false")) return false;
    value->type = is_null ? PL_JSON_NULL : PL_JSON_BOOL;
    if (!pl_parser_is_new_habit(parser, HABIT_PYTHON_WORDS)) return true;
    pl_parser_error(parser, "bad-word", value->span.start, value->span.end,
                    pl_format(parser->arena, "JSON has no word %s", word),
                    "write true, false and null in lower case, throughout");
    return true;
}

static void report_word(pl_parser *parser, pl_json *value) {
    pl_arena *arena = parser->arena;
    uint32_t start = value->span.start, end = value->span.end;
    const char *word = pl_parser_excerpt(parser, start, end);
    const char *bare = word + strspn(word, "+-.$");
    if (pl_text_starts(bare, "−") || pl_text_starts(bare, "–")) bare += 3;
    if (read_python_word(parser, word, value)) return;
    if (pl_is_dots(word)) {
        pl_parser_error(parser, "left-out", start, end,
                        "these dots stand for a part that is left out",
                        "write that part in full; ask a chat for the whole file");
    } else if (pl_text_is_any_case(bare, "nan") || pl_text_is_any_case(bare, "infinity") ||
               pl_text_is_any_case(bare, "inf")) {
        pl_parser_error(parser, "bad-number", start, end,
                        pl_format(arena, "%s is not a number that JSON can hold", word),
                        "write a finite number, or leave the field out");
    } else if (*bare >= '0' && *bare <= '9') {
        const char *cause =
            strchr(word, ',') ? ": a number has no comma or thousands separator" : "";
        pl_parser_error(parser, "bad-number", start, end,
                        pl_format(arena, "%s is not a JSON number%s", word, cause),
                        number_fix(arena, word));
    } else {
        pl_parser_error(parser, "unquoted-text", start, end,
                        pl_format(arena, "%s is not a value: text needs quotes", word),
                        pl_format(arena, "write \"%s\"", word));
    }
}

// Whether the comma at `at` is inside a number. In a list, [1,250] is two numbers and [1,000] not.
static bool is_inner_comma(const pl_parser *parser, const pl_open *inside, uint32_t at) {
    const char *text = parser->source->text + at;
    if (text[0] != ',' || text[-1] < '0' || text[-1] > '9') return false;
    size_t following = strspn(text + 1, digits);
    if (inside && inside->closer == ']') return following == 3 && text[1] == '0';
    return following > 0 && text[1 + following] != ':';
}

// Words that follow on the same line are one mistake with this one: 60 * 60, or Apple tree.
static bool take_rest_of_phrase(pl_parser *parser, const pl_open *inside, bool is_value) {
    for (bool took = false;; took = true) {
        const pl_token *next = &parser->token;
        const char *text = parser->source->text + next->start;
        if (next->type == ',' && next->start == parser->last_end &&
            is_inner_comma(parser, inside, next->start)) {
            pl_parser_advance(parser);
        } else if (next->type == TOKEN_STRING && !is_value && next->start == parser->last_end &&
                   text[0] == '"' && strchr(",\n\r }]", text[1])) {
            // The closing quote of a text that lacks its opening one.
            parser->lexer.at = parser->token.end = next->start + 1;
        } else if (next->type != TOKEN_WORD || next->starts_line || *text == ';' || !inside ||
                   pl_parser_peek(parser, 1).type == ':' ||
                   (is_value && !took && inside->closer == ']' && number_length(text))) {
            return took;
        }
        pl_parser_advance(parser);
    }
}

void pl_parse_word(pl_parser *parser, const pl_open *inside, pl_json *value) {
    const char *text = parser->source->text + parser->token.start;
    size_t size = parser->token.end - parser->token.start, number_size = number_length(text);
    size_t known = number_size;
    static const char *const literals[] = {"true", "false", "null"};
    for (int i = 0; i < PL_COUNT(literals) && !known; i++) {
        if (pl_text_starts(text, literals[i])) known = strlen(literals[i]);
    }
    if (known && known + 1 == size && text[known] == ';') {
        size = known;
        parser->lexer.at = --parser->token.end;
    }
    value->span = (pl_span){parser->source, parser->token.start};
    pl_parser_advance(parser);
    bool is_value = !take_rest_of_phrase(parser, inside, known == size) && known == size;
    value->span.end = parser->last_end;
    if (!is_value) {
        if (parser->token.type != TOKEN_END || !inside) report_word(parser, value);
        return;
    }
    if (!number_size) {
        value->type = *text == 'n' ? PL_JSON_NULL : PL_JSON_BOOL;
        value->boolean = *text == 't';
        return;
    }
    value->number = strtod(text, NULL) + 0.0; // -0 becomes 0
    value->has_point = memchr(text, '.', size) != NULL;
    if (isfinite(value->number)) {
        value->type = PL_JSON_NUMBER;
        return;
    }
    pl_parser_error(parser, "bad-number", value->span.start, value->span.end,
                    pl_format(parser->arena, "%s is too large to be a number",
                              pl_parser_excerpt(parser, value->span.start, value->span.end)),
                    "write 1e300 at most");
}
