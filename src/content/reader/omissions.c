// Comments that a chat writes in place of content: /* ... the other buildings, unchanged ... */
#include "content/reader/parser.h"

#include <string.h>

enum { LONGEST_COMMENT = 160 };

static const char *const omitting[] = {
    " unchanged ", " omitted ", " truncated ", " brevity ",   " as before ", " as above ",
    " the same ",  " same as ", " go here ",   " goes here ", " no change",  " not shown ",
    " left out ",  " as is ",   " as they ",   " etc ",       " and so on ", NULL};
static const char *const the_rest[] = {" rest ",      " other ",    " others ",     " existing ",
                                       " remaining ", " previous ", " original ",   " more ",
                                       " all ",       " keep ",     " everything ", NULL};
static const char *const openings[] = {" rest of ",   " the rest of ",   " keep existing ",
                                       " keep your ", " keep the rest ", " your existing ",
                                       NULL};

static bool has_any(const char *words, const char *const *phrases, bool at_start) {
    for (; *phrases; phrases++) {
        if (at_start ? pl_text_starts(words, *phrases) : strstr(words, *phrases) != NULL)
            return true;
    }
    return false;
}

static bool is_ellipsis(const char *text) {
    return pl_text_starts(text, "...") || pl_text_starts(text, "…");
}

typedef enum { BESIDE_VALUE, BEFORE_MEMBER, BEFORE_CLOSER, ALONE_IN_CONTAINER } comment_place;

// The less else a comment could be describing, the less it needs to say.
static bool is_omission(const char *text, size_t size, comment_place place) {
    char words[LONGEST_COMMENT + 3] = " ";
    size_t length = 1;
    bool has_dots = false, begins_with_dots = false;
    for (size_t i = 0; i < size; i++) {
        bool is_letter = (text[i] | 32) >= 'a' && (text[i] | 32) <= 'z';
        if (is_ellipsis(text + i)) {
            has_dots = true;
            begins_with_dots |= length == 1;
        }
        if (is_letter || words[length - 1] != ' ')
            words[length++] = is_letter ? (char)(text[i] | 32) : ' ';
    }
    words[length] = ' ';
    bool omits = has_any(words, omitting, false), names_rest = has_any(words, the_rest, false);
    if (place == BESIDE_VALUE) return names_rest && (has_dots || strstr(words, " unchanged "));
    if (begins_with_dots || has_any(words, openings, true) || (names_rest && has_dots)) return true;
    if (place == ALONE_IN_CONTAINER) return has_dots || omits || strstr(words, " existing ");
    if (place == BEFORE_CLOSER) return omits || strstr(words, " existing ") == words;
    return names_rest && (strstr(words, " unchanged ") || strstr(words, " omitted ") ||
                          strstr(words, " as before ") || strstr(words, " go here "));
}

// Where the last field that is commented out begins, as in `// "cap": 5`, or else `from`.
static uint32_t last_spare_field(const char *text, uint32_t from, uint32_t to) {
    for (uint32_t at = to; at-- > from;) {
        if (pl_text_starts(text + at, "// \"")) return at;
    }
    return from;
}

pl_range pl_find_omission(const char *text, uint32_t from, const pl_token *next) {
    bool closes = next->type == '}' || next->type == ']';
    // A comment above such a field describes it.
    uint32_t spare = closes ? last_spare_field(text, from, next->start) : from;
    bool is_first = text[from - 1] == '{' || text[from - 1] == '[', on_own_line = is_first;
    for (uint32_t at = from; at < next->start; at++) {
        on_own_line |= pl_is_line_end(text[at]);
        if (text[at] != '/') continue;
        uint32_t start = at;
        bool is_block = text[at + 1] == '*';
        at += 2;
        while (at < next->start &&
               !(is_block ? text[at] == '*' && text[at + 1] == '/' : pl_is_line_end(text[at])))
            at++;
        uint32_t end = PL_MIN(at + (is_block ? 2 : 0), next->start);
        comment_place place = on_own_line || !next->starts_line ? BEFORE_MEMBER : BESIDE_VALUE;
        if (closes && place == BEFORE_MEMBER && start >= spare)
            place = is_first ? ALONE_IN_CONTAINER : BEFORE_CLOSER;
        if (end - start <= LONGEST_COMMENT && is_omission(text + start, end - start, place)) {
            return (pl_range){start, end};
        }
        at = end - 1;
    }
    return (pl_range){0};
}
