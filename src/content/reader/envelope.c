// What surrounds the JSON in a file: a chat's text and code fences, or another format altogether.
#include "content/reader/parser.h"

#include <string.h>

bool pl_refuse_other_formats(const char *path, pl_bytes bytes, pl_problems *problems) {
    static const char *const formats[][2] = {
        {"{\\rtf", "an RTF (rich text) document"},
        {"\xd0\xcf\x11\xe0", "a Word or other Office document"},
        {"PK\3\4", "a Word document or another zip archive"},
        {"%PDF", "a PDF document"},
        {"\x89PNG", "a PNG picture"},
        {"\xff\xd8\xff", "a JPEG picture"},
        {"\x1f\x8b", "a gzip archive"},
        {"<!DOCTYPE", "a web page"},
        {"<!doctype", "a web page"},
        {"<html", "a web page"},
    };
    if (bytes.size > PL_MAX_FILE_BYTES) {
        pl_error(problems, "too-large", pl_at_file(path),
                 "this file is over the limit of 16 MiB for a data file");
        pl_fix(problems, "make it smaller; pictures and sounds belong in files of their own");
        return true;
    }
    for (int i = 0; i < PL_COUNT(formats); i++) {
        size_t size = strlen(formats[i][0]);
        if (bytes.size < size || memcmp(bytes.data, formats[i][0], size) != 0) continue;
        pl_error(problems, "not-plain-text", pl_at_file(path), "this is %s, not plain text",
                 formats[i][1]);
        pl_fix(problems,
               "save the game's JSON as plain text (in TextEdit: Format, Make Plain Text)");
        return true;
    }
    return false;
}

static bool begins_container(pl_lexer lexer) {
    char first = pl_lex(&lexer).type;
    pl_token second = pl_lex(&lexer);
    if (first == '{') return true;
    if (first != '[' || second.type != TOKEN_WORD) return first == '[';
    return strchr("-0123456789tfn", lexer.text[second.start]) != NULL;
}

// A lone value, or an object's members without their opening brace.
static bool begins_bare_json(pl_lexer lexer) {
    pl_token first = pl_lex(&lexer), second = pl_lex(&lexer);
    if (first.type == TOKEN_STRING) return second.type == TOKEN_END || second.type == ':';
    const char *word = lexer.text + first.start;
    return second.type == TOKEN_END &&
           (strchr("-0123456789", *word) || pl_text_starts(word, "true") ||
            pl_text_starts(word, "false") || pl_text_starts(word, "null"));
}

// A fence stands at the start or the end of a line; anywhere else it may be part of a text.
static uint32_t next_fence(const pl_lexer *lexer, uint32_t at) {
    const char *text = lexer->text;
    for (; at + 3 <= lexer->end; at++) {
        if (memcmp(text + at, "```", 3) != 0 && memcmp(text + at, "~~~", 3) != 0) continue;
        uint32_t before = at, after = at + (uint32_t)strspn(text + at, "`~");
        while (before > 0 && (text[before - 1] == ' ' || text[before - 1] == '\t')) before--;
        if (before == 0 || strchr("\r\n", text[before - 1]) || strchr("\r\n", text[after]) ||
            pl_text_starts(text + after, "json")) {
            return at;
        }
        at = after - 1;
    }
    return lexer->end;
}

// A chat may show snippets beside the game: the game is the largest block.
static bool find_largest_block(pl_lexer *lexer) {
    pl_lexer best = {0};
    for (uint32_t at = next_fence(lexer, 0); at < lexer->end;) {
        at += (uint32_t)strspn(lexer->text + at, "`~");
        at += (uint32_t)strcspn(lexer->text + at, "\r\n{[");
        pl_lexer block = {.text = lexer->text, .at = at, .end = next_fence(lexer, at)};
        if (block.end - block.at > best.end - best.at && begins_container(block)) best = block;
        at = next_fence(lexer, block.end + (uint32_t)strspn(lexer->text + block.end, "`~"));
    }
    if (best.text) *lexer = best;
    return best.text != NULL;
}

// The first brace that a key follows, or a bracket that begins a line and holds objects.
static bool find_unfenced(pl_lexer *lexer) {
    const char *text = lexer->text;
    for (uint32_t at = 0; at < lexer->end; at++) {
        bool starts_line = at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
        if (text[at] != '{' && !(text[at] == '[' && starts_line)) continue;
        pl_lexer ahead = {.text = text, .at = at + 1, .end = PL_MIN(lexer->end, at + 400)};
        char next = pl_lex(&ahead).type;
        if (text[at] == '[' ? next != '{' : next != TOKEN_STRING && !starts_line) continue;
        lexer->at = at;
        return true;
    }
    return false;
}

static void note_chat_text(pl_parser *parser, uint32_t at) {
    if (!pl_parser_is_new_habit(parser, HABIT_CHAT_TEXT)) return;
    pl_note(parser->problems, "chat-text", pl_parser_place(parser, at, at),
            "the text around the JSON is passed over");
    pl_fix(parser->problems, "keep only the JSON, as other programs need");
}

bool pl_find_json(pl_parser *parser) {
    pl_lexer *lexer = &parser->lexer, ahead = *lexer;
    pl_token first = pl_lex(&ahead);
    if (first.type == TOKEN_END) {
        pl_error(parser->problems, "empty-file", pl_parser_place(parser, 0, 0),
                 first.fault ? "the file is cut off inside a comment" : "the file is empty");
        pl_fix(parser->problems, "write or paste its JSON, and save it");
        return false;
    }
    if (!ahead.hash_comment && (begins_container(*lexer) || begins_bare_json(*lexer))) return true;
    if (find_largest_block(lexer) || find_unfenced(lexer)) {
        note_chat_text(parser, 0);
        return true;
    }
    if (first.type == '[') return true;
    pl_error(parser->problems, "not-json", pl_parser_place(parser, first.start, first.end),
             "there is no JSON in this file");
    pl_fix(parser->problems, "paste the game itself, from its first { to its last }");
    return false;
}

void pl_check_rest(pl_parser *parser) {
    while (parser->token.type == ',') pl_parser_advance(parser);
    const pl_token *token = &parser->token;
    if (token->type == TOKEN_END) return;
    if (token->type == '}' || token->type == ']') {
        pl_parser_error(parser, "extra-bracket", token->start, token->end,
                        pl_format(parser->arena, "this bracket %c closes nothing", token->type),
                        "remove it, or add the opening bracket that it belongs to");
        parser->lost = true;
    } else if (token->type == '{' || pl_parser_peek(parser, token->type == '[').type == '{' ||
               (token->type == TOKEN_STRING && pl_parser_peek(parser, 1).type == ':')) {
        pl_parser_error(parser, "extra-json", token->start, token->end,
                        "more JSON follows here, after the file's closing bracket",
                        "keep one value in a file, and look for a bracket that closes too early");
        parser->lost = true;
    } else {
        note_chat_text(parser, token->start);
    }
}
