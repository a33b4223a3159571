// Filling a pattern's slots and nouns. What is filled in is never read as a pattern again.
#include "engine/words/private.h"

#include "base/platform.h"

#include <math.h>
#include <string.h>

enum { MAX_NAME_BYTES = 63, MAX_FORMS_BYTES = 2000, MAX_FORMS = 8, MAX_DEPTH = 3 };

typedef struct {
    pl_words words;
    const pl_slot *slots;
    pl_buf out;
    pl_texts *unfilled; // if set, every form is visited, and the names without a value are listed
} filling;

// `{name}`, `{name|form|form}` or `{name:form|form}`.
typedef struct {
    char name[MAX_NAME_BYTES + 1];
    char mark; // what follows the name
    pl_bytes forms[MAX_FORMS];
    int form_count;
    const char *end; // the closing brace
} placeholder;

static bool read_forms(const char *at, const char *end, placeholder *found) {
    const char *start = at;
    if (end - at > MAX_FORMS_BYTES) end = at + MAX_FORMS_BYTES;
    for (int depth = 0; at < end && found->form_count < MAX_FORMS; at++) {
        if (depth > 0 || (*at != '|' && *at != '}')) {
            depth += (*at == '{') - (*at == '}');
            continue;
        }
        found->forms[found->form_count++] = (pl_bytes){start, (size_t)(at - start)};
        found->end = at;
        if (*at == '}') return true;
        start = at + 1;
    }
    return false;
}

static bool read_placeholder(const char *brace, const char *end, placeholder *found) {
    size_t size = strcspn(brace + 1, "{}|:");
    const char *mark = brace + 1 + size;
    if (size == 0 || size > MAX_NAME_BYTES || mark >= end || *mark == '{') return false;
    *found = (placeholder){.mark = *mark, .end = mark};
    memcpy(found->name, brace + 1, size);
    return *mark == '}' || read_forms(mark + 1, end, found);
}

static const pl_slot *find_slot(const filling *f, const char *name) {
    for (const pl_slot *slot = f->slots; slot && slot->name; slot++) {
        if (strcmp(slot->name, name) == 0) return slot;
    }
    return NULL;
}

static const char *slot_text(const filling *f, const pl_slot *slot) {
    if (slot->text) return slot->text;
    bool is_whole = slot->number == floor(slot->number) && fabs(slot->number) < 1e15;
    return is_whole ? pl_say_whole(f->words, (int64_t)slot->number)
                    : pl_say_amount(f->words, slot->number, PL_ROUND_NEAREST);
}

static int form_for(const filling *f, const pl_slot *slot, int forms) {
    double number = slot->number;
    if (number == 0 && slot->text && !pl_parse_number(slot->text, &number)) number = 100;
    return pl_plural_form(pl_locale_of(f->words.catalogue), number, forms);
}

static void note_unfilled(const filling *f, const char *name) {
    if (!f->unfilled) return;
    for (int i = 0; i < f->unfilled->count; i++) {
        if (strcmp(f->unfilled->items[i], name) == 0) return;
    }
    if (f->unfilled->count < 64)
        *PL_PUSH(f->words.arena, *f->unfilled) = pl_text_copy(f->words.arena, name);
}

// A slot, a noun, a determiner and a noun ("the goo"), or a number and a noun ("n goo").
static const char *value_of(const filling *f, char *name) {
    const pl_slot *slot = find_slot(f, name);
    if (slot) return slot_text(f, slot);
    pl_noun_use noun = pl_noun_find(f->words.catalogue, name);
    if (noun.forms) return pl_noun_text(f->words, noun, NULL);
    char *space = strchr(name, ' ');
    if (space) noun = pl_noun_find(f->words.catalogue, space + 1);
    if (space && noun.forms) {
        *space = 0;
        slot = find_slot(f, name);
        if (slot) {
            const char *form = form_for(f, slot, 2) == 0 ? noun.forms->one : noun.forms->many;
            return pl_format(f->words.arena, "%s %s", slot_text(f, slot), form);
        }
        const char *text = pl_noun_text(f->words, noun, name);
        if (text) return text;
    }
    note_unfilled(f, name);
    return NULL;
}

static bool add_value(filling *f, placeholder *found) {
    bool is_capital = found->name[0] >= 'A' && found->name[0] <= 'Z';
    if (is_capital) found->name[0] += 'a' - 'A';
    const char *text = value_of(f, found->name);
    if (text) pl_buf_text(&f->out, is_capital ? pl_capitalised(f->words.arena, text) : text);
    return text != NULL;
}

// -1 if the name is unknown.
static int chosen_form(const filling *f, const placeholder *found) {
    const pl_slot *slot = found->mark == '|' ? find_slot(f, found->name) : NULL;
    if (slot) return form_for(f, slot, PL_MAX(found->form_count, 2));
    pl_noun_use noun = pl_noun_find(f->words.catalogue, found->name);
    if (noun.forms && found->mark == '|') return noun.is_plural;
    if (noun.forms)
        return (int)noun.forms->gender < found->form_count ? (int)noun.forms->gender : 0;
    note_unfilled(f, found->name);
    return -1;
}

static void fill(filling *f, pl_bytes pattern, int depth);

static bool add_form(filling *f, const placeholder *found, int depth) {
    int chosen = chosen_form(f, found);
    for (int i = 0; i < found->form_count; i++) {
        if (i == chosen || f->unfilled) fill(f, found->forms[i], depth + 1);
    }
    return chosen >= 0 || f->unfilled;
}

static void fill(filling *f, pl_bytes pattern, int depth) {
    const char *end = pattern.data + pattern.size;
    for (const char *at = pattern.data; at < end; at++) {
        placeholder found;
        bool is_filled = *at == '{' && depth < MAX_DEPTH && read_placeholder(at, end, &found) &&
                         (found.mark == '}' ? add_value(f, &found) : add_form(f, &found, depth));
        if (is_filled) {
            at = found.end;
        } else {
            pl_buf_char(&f->out, *at);
        }
    }
}

const char *pl_fill(pl_words words, const char *pattern, const pl_slot *slots) {
    if (!pattern || !strchr(pattern, '{')) return pattern ? pattern : "";
    filling f = {.words = words, .slots = slots, .out = {.arena = words.arena}};
    fill(&f, pl_bytes_of(pattern), 0);
    return pl_buf_string(&f.out);
}

pl_texts pl_pattern_slots(pl_words words, const char *pattern) {
    pl_texts names = {0};
    filling f = {.words = words, .out = {.arena = words.arena}, .unfilled = &names};
    if (pattern) fill(&f, pl_bytes_of(pattern), 0);
    return names;
}

const char *pl_capitalised(pl_arena *arena, const char *text) {
    uint32_t first = 0;
    int length = *text ? pl_utf8_decode(text, strnlen(text, 4), &first) : 0;
    if (length == 0) return text;
    pl_buf out = {.arena = arena};
    pl_buf_codepoint(&out, pl_platform_capital(first));
    pl_buf_text(&out, text + length);
    return pl_buf_string(&out);
}
