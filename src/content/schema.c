#include "content/schema.h"

#include "content/files.h"
#include "content/suggest.h"

#include <string.h>

const pl_field *pl_table_field(const pl_table *table, const char *key) {
    for (const pl_field *field = table->fields; field->key; field++) {
        if (pl_text_is(field->key, key) || (field->alias && pl_text_is(field->alias, key)))
            return field;
    }
    return NULL;
}

size_t pl_field_size(const pl_field *field) {
    switch (field->type) {
    case PL_BOOL: return sizeof(bool);
    case PL_INT:
    case PL_REF:
    case PL_ENUM: return sizeof(int);
    case PL_NUMBER: return sizeof(double);
    case PL_OBJECT: return field->boxed ? sizeof(void *) : field->table->size;
    case PL_LIST:
    case PL_MAP: return sizeof(pl_ints);
    case PL_EITHER: return field->size;
    default: return sizeof(void *);
    }
}

const char *pl_words_article(pl_arena *arena, const char *noun) {
    bool vowel = pl_text_index(PL_NAMES("a", "e", "i", "o", "u"), (char[]){*noun, 0}) >= 0 &&
                 !pl_text_starts(noun, "uni") && !pl_text_starts(noun, "use");
    return pl_format(arena, "%s %s", vowel ? "an" : "a", noun);
}

const char *pl_target_text(pl_arena *arena, const char *target) {
    pl_buf out = {.arena = arena};
    for (; *target; target++)
        *target == '|' ? pl_buf_text(&out, " or ") : pl_buf_char(&out, *target);
    return pl_buf_string(&out);
}

const char *pl_field_range_text(pl_arena *arena, const pl_field *field) {
    const pl_bound *min = &field->min, *max = &field->max;
    const char *low = pl_number_text(arena, min->value), *high = pl_number_text(arena, max->value);
    if (min->set && max->set && !min->exclusive && !max->exclusive) {
        return min->value == max->value ? pl_format(arena, "exactly %s", low)
                                        : pl_format(arena, "from %s to %s", low, high);
    }
    low = pl_format(arena, min->exclusive ? "above %s" : "at least %s", low);
    high = pl_format(arena, max->exclusive ? "below %s" : "at most %s", high);
    if (min->set && max->set) return pl_format(arena, "%s and %s", low, high);
    return min->set ? low : max->set ? high : "";
}

static const char *either_text(pl_arena *arena, const pl_field *field) {
    pl_buf out = {.arena = arena};
    for (const pl_field *const *choice = field->choices; *choice; choice++) {
        pl_buf_format(&out, "%s%s", out.size ? ", or " : "", pl_field_type_text(arena, *choice));
    }
    return pl_buf_string(&out);
}

const char *pl_field_type_text(pl_arena *arena, const pl_field *field) {
    switch (field->type) {
    case PL_BOOL: return field->true_only ? "true" : "true or false";
    case PL_INT: return "a whole number";
    case PL_NUMBER: return "a number";
    case PL_TEXT: return "text";
    case PL_COLOUR: return "a colour";
    case PL_ID: return "an id in quotes";
    case PL_REF:
        return pl_format(arena, "the id of %s",
                         pl_words_article(arena, pl_target_text(arena, field->target)));
    case PL_ENUM: return pl_choices_text(arena, field->names, -1);
    case PL_LIST: return "a list";
    case PL_OBJECT:
    case PL_MAP: return "an object";
    case PL_EITHER: return either_text(arena, field);
    default: return "any value";
    }
}

bool pl_field_admits(const pl_field *field, double number) {
    const pl_bound *min = &field->min, *max = &field->max;
    if (min->set && (min->exclusive ? number <= min->value : number < min->value)) return false;
    return !max->set || (max->exclusive ? number < max->value : number <= max->value);
}

const char *pl_field_default(const pl_field *field) {
    double number;
    bool is_mark = pl_parse_number(field->default_json, &number) && !pl_field_admits(field, number);
    return is_mark ? NULL : field->default_json;
}

static double sample_number(const pl_field *field) {
    const pl_bound *min = &field->min, *max = &field->max;
    double number = 1;
    if (min->set && (number < min->value || (min->exclusive && number == min->value))) {
        number = min->value + min->exclusive;
    }
    if (!max->set || number < max->value || (!max->exclusive && number == max->value))
        return number;
    if (!max->exclusive) return max->value;
    return field->type == PL_INT || !min->set ? max->value - 1 : (min->value + max->value) / 2;
}

static const char *sample_id(pl_arena *arena, const pl_field *field) {
    if (!field->target) return "name";
    return pl_format(arena, "%.*s-id", (int)strcspn(field->target, "|"), field->target);
}

static const char *sample_at(pl_arena *arena, const pl_field *field, int depth);

static const char *sample_object(pl_arena *arena, const pl_table *table, int depth) {
    pl_buf out = {.arena = arena};
    for (const pl_field *row = table->fields; row->key && depth < 4; row++) {
        if (!row->required && !(table->not_empty && row == table->fields)) continue;
        pl_buf_format(&out, "%s\"%s\": %s", out.size ? ", " : "", row->key,
                      sample_at(arena, row, depth + 1));
    }
    return out.size ? pl_format(arena, "{ %s }", out.data) : "{}";
}

static const char *sample_list(pl_arena *arena, const pl_field *field, int depth) {
    pl_buf out = {.arena = arena};
    for (int i = 0; i < PL_CLAMP(field->min.value, 1, 8) && depth < 4; i++) {
        pl_buf_format(&out, "%s%s", i ? ", " : "", sample_at(arena, field->item, depth + 1));
    }
    return pl_format(arena, "[%s]", pl_buf_string(&out));
}

static const char *sample_at(pl_arena *arena, const pl_field *field, int depth) {
    if (field->example) return field->example;
    if (pl_field_default(field)) return field->default_json;
    switch (field->type) {
    case PL_BOOL: return "true";
    case PL_INT:
    case PL_NUMBER: return pl_number_text(arena, sample_number(field));
    case PL_COLOUR: return "\"#c08040\"";
    case PL_ID: return "\"$ID\"";
    case PL_REF: return pl_format(arena, "\"%s\"", sample_id(arena, field));
    case PL_ENUM: return pl_format(arena, "\"%s\"", field->names[0]);
    case PL_OBJECT: return sample_object(arena, field->table, depth);
    case PL_LIST: return sample_list(arena, field, depth);
    case PL_MAP:
        return pl_format(arena, "{ \"%s\": %s }",
                         field->names ? field->names[0] : sample_id(arena, field),
                         depth < 4 ? sample_at(arena, field->item, depth + 1) : "…");
    case PL_EITHER: return sample_at(arena, field->choices[0], depth);
    default: return "\"…\"";
    }
}

const char *pl_field_sample(pl_arena *arena, const pl_field *field, const char *id) {
    pl_buf out = {.arena = arena};
    for (const char *c = sample_at(arena, field, 0); *c; c++) {
        if (pl_text_starts(c, "$ID")) {
            pl_buf_text(&out, id);
            c += 2;
        } else {
            pl_buf_char(&out, *c);
        }
    }
    return pl_buf_string(&out);
}

bool pl_file_kind_is(const pl_file_kind *kind, const char *name) {
    pl_arena arena = {0};
    const char *path =
        pl_text_slice(&arena, kind->path, strlen(kind->path) - pl_text_ends(kind->path, "/"));
    const pl_table *items = kind->root->type == PL_LIST ? kind->root->item->table : NULL;
    bool same = pl_text_is_any_case(kind->name, name) ||
                (items && pl_text_is_any_case(items->name, name)) ||
                (*path && pl_text_is_any_case(pl_path_stem(&arena, path), name));
    pl_arena_free(&arena);
    return same;
}
