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

bool pl_begins_container(pl_lexer lexer) {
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

void pl_report_bare_members(pl_parser *parser, uint32_t at) {
    pl_lexer lexer = {.text = parser->lexer.text, .at = at, .end = parser->lexer.end};
    pl_token key = pl_lex(&lexer);
    pl_error(parser->problems, "partial-reply", pl_parser_place(parser, key.start, key.end),
             "this is only a part of a game: %s, without the rest",
             pl_parser_excerpt(parser, key.start, key.end));
    pl_fix(
        parser->problems,
        "put it in its place in your game, or ask the chat for the whole game in one code block");
}

static void note_chat_text(pl_parser *parser, uint32_t at) {
    parser->source->is_reply = true;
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
    bool is_container = pl_begins_container(*lexer);
    if (!ahead.hash_comment && (is_container || begins_bare_json(*lexer))) {
        bool is_alone = pl_count_brackets(parser);
        bool is_member = first.type == TOKEN_STRING && pl_lex(&ahead).type == ':';
        if (is_member && parser->unclosed[0] == 0 && parser->unclosed[1] == 0) {
            pl_report_bare_members(parser, first.start);
            return false;
        }
        if (is_alone || !is_container) return true;
    }
    pl_reply_result result = pl_find_in_reply(parser);
    if (result == REPLY_REFUSED) return false;
    // Text that only follows the JSON is noted where it begins, by pl_check_rest.
    bool is_narrowed = lexer->at > first.start || lexer->end < parser->source->size;
    if (is_narrowed) note_chat_text(parser, 0);
    if (result == REPLY_FOUND || first.type == '[' || first.type == '{') {
        pl_count_brackets(parser);
        return true;
    }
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
