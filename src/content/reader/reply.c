// Finds the game in a chat's reply, which may also show drafts, snippets and changes.
#include "base/index.h"
#include "content/reader/parser.h"

#include <string.h>

// Bounds on what is compared, so that the search stays linear.
enum { MAX_BLOCKS = 10000, MAX_KEYS = 256, MAX_FALSE_STARTS = 100000, LOOK_AHEAD = 400 };

typedef struct {
    const char *name;
    bool holds_things; // its value is a list of objects, or a file of a folder
} block_key;

// A stretch of JSON in the reply.
typedef struct {
    uint32_t start, end;
    char opener; // '{', '[', or 0 for members without their braces
    bool is_fenced, is_reasoning;
    int unclosed; // brackets left open at its end; below 0 if it closes more than it opens
    bool leaves_out;
    bool is_folder;             // it has "files"
    PL_LIST_OF(block_key) keys; // at its top level; of a folder, the paths
} block;

typedef struct {
    pl_parser *parser;
    pl_arena arena;
    const char *text;
    uint32_t end;
    PL_LIST_OF(block) blocks;
    int false_starts;
    const block *model; // the largest block, which shows what a whole game has
    pl_index model_keys;
} reply;

// A fence stands at the start or the end of a line; anywhere else it may be part of a text.
static uint32_t next_fence(const reply *r, uint32_t at) {
    const char *text = r->text;
    for (; at + 3 <= r->end; at++) {
        if (memcmp(text + at, "```", 3) != 0 && memcmp(text + at, "~~~", 3) != 0) continue;
        uint32_t before = at, after = at + (uint32_t)strspn(text + at, "`~");
        while (before > 0 && (text[before - 1] == ' ' || text[before - 1] == '\t')) before--;
        if (before == 0 || strchr("\r\n", text[before - 1]) || strchr("\r\n", text[after]) ||
            pl_text_starts(text + after, "json")) {
            return at;
        }
        at = after - 1;
    }
    return r->end;
}

static void add_key(reply *r, block *b, pl_lexer after_colon, const pl_token *key, int level) {
    bool is_quoted = key->type == TOKEN_STRING;
    uint32_t start = is_quoted ? key->text_start : key->start,
             end = is_quoted ? key->text_end : key->end;
    const char *name = pl_text_slice(&r->arena, r->text + start, PL_MIN(end - start, 200));
    if (level == 1 && pl_text_is(name, "files")) {
        b->is_folder = true;
        b->keys.count = 0;
    } else if (level == (b->is_folder ? 2 : 1)) {
        bool is_list = pl_lex(&after_colon).type == '[';
        *PL_PUSH(&r->arena, b->keys) =
            (block_key){name, b->is_folder || (is_list && pl_lex(&after_colon).type == '{')};
    }
}

// Outside a fence the block ends where the chat's text goes on.
static block measure(reply *r, uint32_t start, uint32_t end, bool is_fenced) {
    pl_lexer lexer = {.text = r->text, .at = start, .end = end};
    pl_token last = {0}, token = pl_lex(&lexer);
    block b = {.start = token.start, .end = end, .is_fenced = is_fenced};
    if (token.type == '{' || token.type == '[') b.opener = token.type;
    for (; token.type != TOKEN_END && lexer.guesses < PL_MAX_MISTAKES;
         last = token, token = pl_lex(&lexer)) {
        if (!is_fenced && (pl_is_chat_text(&last, &token, b.unclosed) ||
                           (last.type && b.unclosed == 0 && token.type == TOKEN_WORD))) {
            b.end = last.end;
            break;
        }
        if (last.type && token.follows_comment)
            b.leaves_out |= pl_find_omission(r->text, last.end, &token).end > 0;
        if (token.type == TOKEN_WORD) b.leaves_out |= pl_is_dots(r->text + token.start);
        if (token.type == '{' || token.type == '[') b.unclosed++;
        if (token.type == '}' || token.type == ']') b.unclosed--;
        int level = b.unclosed + !b.opener;
        if (token.type == ':' && level <= 1 + b.is_folder && b.opener != '[' &&
            b.keys.count < MAX_KEYS) {
            add_key(r, &b, lexer, &last, level);
        }
    }
    return b;
}

// A brace that a key follows, or a bracket that begins a line and holds objects.
static bool begins_unfenced(reply *r, uint32_t at, uint32_t end) {
    const char *text = r->text;
    bool starts_line = at == 0 || pl_is_line_end(text[at - 1]);
    if (text[at] != '{' && !(text[at] == '[' && starts_line)) return false;
    if (r->false_starts++ > MAX_FALSE_STARTS) return false;
    pl_lexer ahead = {.text = text, .at = at + 1, .end = PL_MIN(end, at + LOOK_AHEAD)};
    char next = pl_lex(&ahead).type;
    return text[at] == '[' ? next == '{' : next == TOKEN_STRING || starts_line;
}

// Some chats print their reasoning first, and only its closing tag is sure to be there.
static void end_reasoning(reply *r) {
    for (int i = r->blocks.count - 1; i >= 0 && !r->blocks.items[i].is_reasoning; i--) {
        r->blocks.items[i].is_reasoning = true;
    }
}

static void search_prose(reply *r, uint32_t at, uint32_t end) {
    while (at < end && r->blocks.count < MAX_BLOCKS) {
        const char *here = r->text + at;
        if (*here == '<' &&
            (pl_text_starts(here, "</think") || pl_text_starts(here, "</reasoning")))
            end_reasoning(r);
        if (!begins_unfenced(r, at, end)) {
            at++;
            continue;
        }
        block found = measure(r, at, end, false);
        *PL_PUSH(&r->arena, r->blocks) = found;
        at = PL_MAX(found.end, at + 1);
    }
}

static bool begins_member(pl_lexer lexer) {
    pl_token key = pl_lex(&lexer);
    return key.type == TOKEN_STRING && pl_lex(&lexer).type == ':';
}

static void gather_blocks(reply *r) {
    for (uint32_t at = 0; at < r->end && r->blocks.count < MAX_BLOCKS;) {
        uint32_t fence = next_fence(r, at);
        search_prose(r, at, fence);
        if (fence >= r->end) return;
        at = fence + (uint32_t)strspn(r->text + fence, "`~");
        at += (uint32_t)strcspn(r->text + at, "\r\n{[");
        pl_lexer inside = {.text = r->text, .at = at, .end = next_fence(r, at)};
        if (pl_begins_container(inside) || begins_member(inside)) {
            block found = measure(r, at, inside.end, true);
            found.start = at;
            *PL_PUSH(&r->arena, r->blocks) = found;
        } else {
            search_prose(r, at, inside.end);
        }
        at = inside.end + (uint32_t)strspn(r->text + inside.end, "`~");
    }
}

static uint32_t size_of(const block *b) {
    return b->end - b->start;
}

// A stray brace in the chat's text must not outweigh a code block, nor bare members an object.
static int rank(const block *b) {
    if (!b->opener) return 1;
    return b->is_fenced || b->unclosed == 0 ? 2 : 0;
}

static void choose_model(reply *r) {
    r->model = r->blocks.items;
    for (const block *b = r->model; b < r->blocks.items + r->blocks.count; b++) {
        int lead = rank(b) - rank(r->model);
        if (lead > 0 || (lead == 0 && size_of(b) > size_of(r->model))) r->model = b;
    }
    for (int i = 0; i < r->model->keys.count; i++) {
        pl_index_set(&r->arena, &r->model_keys, r->model->keys.items[i].name, i);
    }
}

static int shared_keys(const reply *r, const block *b) {
    int shared = 0;
    for (int i = 0; i < b->keys.count; i++)
        shared += pl_index_get(&r->model_keys, b->keys.items[i].name) >= 0;
    return shared;
}

static bool has_key(const block *b, const char *name) {
    for (int i = 0; i < b->keys.count; i++) {
        if (pl_text_is_any_case(b->keys.items[i].name, name)) return true;
    }
    return false;
}

static bool has_things(const block *b) {
    for (int i = 0; i < b->keys.count; i++) {
        if (b->keys.items[i].holds_things) return true;
    }
    return false;
}

// Whether the block is one version of the game, whole or cut off, and not a piece of it.
static bool is_version(const reply *r, const block *b) {
    if (b == r->model) return true;
    if (b->opener != r->model->opener || (!b->is_fenced && b->unclosed != 0 && b->end < r->end))
        return false;
    if (b->opener == '[') return size_of(b) * 2 >= size_of(r->model);
    if (shared_keys(r, b) * 2 > r->model->keys.count) return true;
    bool has_header = b->is_folder ? has_key(b, "game.jsonc") && b->keys.count > 2
                                   : has_key(b, "id") && has_key(b, "title");
    return has_header &&
           (b->unclosed > 0 || (has_things(b) && size_of(b) * 4 >= size_of(r->model)));
}

// The last version, preferring one outside the reasoning and then one that leaves nothing out.
static const block *choose_version(const reply *r, int *versions) {
    const block *chosen = r->model;
    int best = -1;
    for (const block *b = r->blocks.items; b < r->blocks.items + r->blocks.count; b++) {
        if (!is_version(r, b)) continue;
        ++*versions;
        int merit = (b->is_reasoning ? 0 : 2) + !b->leaves_out;
        if (merit < best) continue;
        best = merit;
        chosen = b;
    }
    return chosen;
}

static pl_place place_of(const reply *r, const block *b) {
    uint32_t start = b->start + (uint32_t)strspn(r->text + b->start, " \t\r\n");
    return pl_parser_place(r->parser, start, start + 1);
}

static int line_of(const reply *r, const block *b) {
    return pl_source_line(r->parser->source, place_of(r, b).span.start);
}

// Whether the line before the block, or its first line, names a file of a game's folder.
static bool is_named_file(reply *r, const block *b) {
    uint32_t from = b->start - PL_MIN(b->start, 100);
    if (b > r->blocks.items) from = PL_MAX(from, b[-1].end);
    const char *heading =
        pl_text_slice(&r->arena, r->text + from, PL_MIN(b->start + 60, b->end) - from);
    return b->is_fenced && !b->is_folder && strstr(heading, "content/") && strstr(heading, ".json");
}

static bool report_split(reply *r, const block *chosen) {
    const block *end = r->blocks.items + r->blocks.count;
    pl_problems *problems = r->parser->problems;
    for (const block *b = r->blocks.items; b < end; b++) {
        if (b->is_reasoning || !b->is_fenced || b->unclosed <= 0) continue;
        bool goes_on = b == chosen ? next_fence(r, b->end + 3) < r->end &&
                                         (b + 1 == end || b[1].unclosed < 0 || !b[1].is_fenced)
                                   : b + 1 == chosen && chosen->unclosed < 0;
        if (!goes_on) continue;
        pl_error(problems, "split-reply", pl_parser_place(r->parser, b->end, b->end),
                 "the game is split over several code blocks, and the first ends here");
        pl_fix(problems, "delete the text and the fences between the pieces, or ask the chat for "
                         "the whole game in one code block");
        return true;
    }
    return false;
}

// A block beside the game may be a correction or a further piece, which the author would miss.
static void warn_of_unused(reply *r, const block *chosen) {
    for (const block *b = r->blocks.items; b < r->blocks.items + r->blocks.count; b++) {
        if (b == chosen || b->is_reasoning || (is_version(r, b) && (b < chosen || !b->leaves_out)))
            continue;
        bool is_change = b > chosen && (has_things(b) || b->leaves_out || !b->opener ||
                                        (b->is_fenced && has_key(b, "id")));
        bool is_piece = has_things(b) && shared_keys(r, b) == 0;
        if (!is_change && !is_piece) continue;
        pl_warning(r->parser->problems, "unused-block", place_of(r, b),
                   "this JSON is passed over: only the game that begins on line %d is read",
                   line_of(r, chosen));
        pl_fix(r->parser->problems, "if it belongs to the game, merge it in or ask the chat for "
                                    "the whole game in one code block; otherwise delete it");
        r->parser->source->is_split |= is_piece;
        return;
    }
}

static bool read_choice(reply *r) {
    pl_parser *parser = r->parser;
    choose_model(r);
    int versions = 0;
    const block *chosen = choose_version(r, &versions);
    if (report_split(r, chosen)) return false;
    if (!chosen->opener && chosen->unclosed == 0) {
        pl_report_bare_members(parser, place_of(r, chosen).span.start);
        return false;
    }
    if (versions > 1) {
        pl_warning(
            parser->problems, "several-games", place_of(r, chosen),
            "the reply holds %d versions; the last whole one, which begins on line %d, is read",
            versions, line_of(r, chosen));
        pl_fix(parser->problems, "keep only the version that you mean");
    }
    warn_of_unused(r, chosen);
    for (const block *b = r->blocks.items; b < r->blocks.items + r->blocks.count; b++) {
        if (b != chosen && !b->is_reasoning && is_named_file(r, b)) parser->source->is_split = true;
    }
    parser->source->is_named_file = is_named_file(r, chosen);
    parser->lexer.at = chosen->start;
    if (chosen->is_fenced || r->blocks.count > 1) parser->lexer.end = chosen->end;
    return true;
}

pl_reply_result pl_find_in_reply(pl_parser *parser) {
    reply r = {.parser = parser, .text = parser->lexer.text, .end = parser->lexer.end};
    gather_blocks(&r);
    pl_reply_result result = REPLY_WITHOUT_JSON;
    if (r.blocks.count > 0) result = read_choice(&r) ? REPLY_FOUND : REPLY_REFUSED;
    pl_arena_free(&r.arena);
    return result;
}
