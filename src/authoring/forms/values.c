// From what an author types to JSON, and the values that new fields begin with.
#include "authoring/forms/editing.h"

#include <string.h>

enum { MAX_ID_LENGTH = 32, MAX_STARTING_DEPTH = 4 };

static bool is_json(pl_arena *arena, const char *text, pl_json_type type) {
    return pl_json_is(pl_json_parse(arena, pl_bytes_of(text)), type);
}

// Many keyboards offer only a decimal comma. "1,000" could be read either way, so it stays.
static const char *with_decimal_point(pl_arena *arena, const char *text) {
    const char *comma = strchr(text, ',');
    bool may_be_thousands = comma && strlen(comma + 1) == 3 && !pl_text_starts(text, "0,");
    if (!comma || may_be_thousands) return text;
    return pl_format(arena, "%.*s.%s", (int)(comma - text), text, comma + 1);
}

// What does not fit its row is written as text. So it is kept, and the check says what is wrong.
const char *pl_value_as_json(pl_arena *arena, const pl_field *field, const char *typed) {
    const char *bare = pl_text_trim(arena, typed);
    if (field->type == PL_NUMBER) bare = with_decimal_point(arena, bare);
    double number;
    bool is_plain = *bare && !bare[strspn(bare, "+-.0123456789eE")];
    if ((field->type == PL_INT || field->type == PL_NUMBER) && is_plain &&
        pl_parse_number(bare, &number))
        return is_json(arena, bare, PL_JSON_NUMBER) ? bare : pl_number_text(arena, number);
    if (field->type == PL_BOOL && is_json(arena, bare, PL_JSON_BOOL)) return bare;
    if (field->type == PL_ANY) {
        const pl_json *value = pl_json_parse(arena, pl_bytes_of(bare));
        if (value) return pl_unindented_source(arena, value);
    }
    return pl_json_quote(arena, typed);
}

const char *pl_unindented_source(pl_arena *arena, const pl_json *value) {
    const pl_source *source = value->span.source;
    pl_bytes first = pl_source_line_text(source, pl_source_line(source, value->span.start));
    size_t indent = strspn(first.data, " \t");
    pl_buf out = {.arena = arena};
    for (const char *c = source->text + value->span.start; c < source->text + value->span.end;) {
        if (*c != '\r' && *c != '\n') {
            pl_buf_char(&out, *c++);
            continue;
        }
        c += c[0] == '\r' && c[1] == '\n' ? 2 : 1;
        c += PL_MIN(indent, strspn(c, " \t"));
        pl_buf_char(&out, '\n');
    }
    return pl_buf_string(&out);
}

static bool is_id_taken(const pl_editing *e, const char *id) {
    for (int i = 0; i < e->outline->things.count; i++) {
        const pl_thing *thing = &e->outline->things.items[i];
        if (pl_text_is_any_case(thing->id, id)) return true;
    }
    for (int i = 0; i < e->outline->groups.count; i++) {
        const char *kind = e->outline->groups.items[i].noun;
        if (kind && pl_outline_declares(e->outline, kind, id)) return true;
    }
    return false;
}

static const char *slug_of(pl_arena *arena, const char *name) {
    pl_buf out = {.arena = arena};
    bool has_gap = false;
    for (const char *c = pl_text_lower(arena, name); *c && out.size < MAX_ID_LENGTH; c++) {
        bool is_kept = (*c >= 'a' && *c <= 'z') || (out.size && *c >= '0' && *c <= '9');
        if (is_kept) pl_buf_format(&out, "%s%c", has_gap && out.size ? "-" : "", *c);
        if (*c != '\'' && !(*c & 0x80)) has_gap = !is_kept;
    }
    return pl_buf_string(&out);
}

const char *pl_fresh_id(const pl_editing *e, const char *name, const char *noun) {
    const char *stem = slug_of(e->arena, name);
    if (!*stem) stem = slug_of(e->arena, noun);
    const char *id = stem;
    for (int n = 2; is_id_taken(e, id); n++) id = pl_format(e->arena, "%s-%d", stem, n);
    return id;
}

// A row's example may name things of some other game.
static bool suits_game(const pl_editing *e, const pl_field *field, const char *json) {
    const pl_json *value = pl_json_parse(e->arena, pl_bytes_of(json));
    if (!value) return false;
    pl_file_kind kind = {"example", "example", field};
    pl_mentions mentions = pl_mentions_in(e->arena, pl_node_root(e->arena, &kind, "", value));
    for (int i = 0; i < mentions.count; i++) {
        const pl_mention *mention = &mentions.items[i];
        if (mention->is_checked && !pl_outline_declares(e->outline, mention->kinds, mention->id))
            return false;
    }
    return true;
}

static const char *unused_choice(const pl_editing *e, const pl_field *field,
                                 const pl_node *holder) {
    pl_form_choices choices = pl_outline_choices(e->outline, field, holder);
    const pl_json *list = holder && holder->field->type == PL_LIST ? holder->json : NULL;
    for (int i = 0; i < choices.count; i++) {
        bool is_used = pl_text_is(pl_json_text(list, NULL), choices.items[i].value);
        for (int j = 0; j < pl_json_count(list); j++)
            is_used |= pl_text_is(pl_json_text(&list->items[j], NULL), choices.items[i].value);
        if (!is_used) return choices.items[i].value;
    }
    return choices.count ? choices.items[0].value : "";
}

static const char *starting(const pl_editing *e, const pl_field *field, const pl_node *holder,
                            int depth);

static const char *starting_object(const pl_editing *e, const pl_table *table,
                                   const pl_node *holder, int depth) {
    pl_buf out = {.arena = e->arena};
    for (const pl_field *row = table->fields; row->key && depth < MAX_STARTING_DEPTH; row++) {
        if (!row->required && !(table->not_empty && row == table->fields)) continue;
        pl_buf_format(&out, "%s\"%s\": %s", out.size ? ", " : "", row->key,
                      starting(e, row, holder, depth + 1));
    }
    return out.size ? pl_format(e->arena, "{ %s }", out.data) : "{}";
}

static const char *starting(const pl_editing *e, const pl_field *field, const pl_node *holder,
                            int depth) {
    pl_arena *arena = e->arena;
    if (field->type == PL_ID) return pl_json_quote(arena, pl_fresh_id(e, "", field->target));
    const char *sample = pl_field_sample(arena, field, "new");
    if ((field->example || pl_field_default(field)) && suits_game(e, field, sample)) return sample;
    pl_buf items = {.arena = arena};
    switch (field->type) {
    case PL_REF:
    case PL_ENUM: return pl_json_quote(arena, unused_choice(e, field, holder));
    case PL_TEXT:
        return pl_json_quote(arena, field->refers_to ? unused_choice(e, field, holder) : "");
    case PL_ANY: return "\"\"";
    case PL_MAP: return "{}";
    case PL_OBJECT: return starting_object(e, field->table, holder, depth);
    case PL_EITHER: return starting(e, field->choices[0], holder, depth);
    case PL_LIST:
        for (int i = 0; i < field->min.value && depth < MAX_STARTING_DEPTH; i++)
            pl_buf_format(&items, "%s%s", i ? ", " : "",
                          starting(e, field->item, holder, depth + 1));
        return pl_format(arena, "[%s]", pl_buf_string(&items));
    default: return sample;
    }
}

const char *pl_starting_value(const pl_editing *e, const pl_field *field, const pl_node *holder) {
    return starting(e, field, holder, 0);
}
