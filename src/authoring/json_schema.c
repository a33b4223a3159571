// The schema tables as JSON Schema (draft 7, which editors support best).
#include "authoring/authoring.h"

// The tables being written, to stop at one that holds itself.
typedef struct enclosing {
    const struct enclosing *outer;
    const pl_table *table;
} enclosing;

static void write_field(const pl_field *field, const char *key, const enclosing *inside,
                        pl_writer *out);
static void write_shape(const pl_field *field, const enclosing *inside, pl_writer *out);

static void write_names(const char *key, const char *const *names, pl_writer *out) {
    pl_begin_array(out, key);
    for (; *names; names++) pl_write_text(out, NULL, *names);
    pl_end_array(out);
}

static void write_bounds(const pl_field *field, pl_writer *out) {
    if (field->min.set)
        pl_write_number(out, field->min.exclusive ? "exclusiveMinimum" : "minimum",
                        field->min.value);
    if (field->max.set)
        pl_write_number(out, field->max.exclusive ? "exclusiveMaximum" : "maximum",
                        field->max.value);
}

static void write_counts(const pl_field *field, const char *least, const char *most,
                         pl_writer *out) {
    if (field->min.set) pl_write_number(out, least, field->min.value + field->min.exclusive);
    if (field->max.set) pl_write_number(out, most, field->max.value - field->max.exclusive);
}

static void write_object(const pl_table *table, const enclosing *inside, pl_writer *out) {
    pl_write_text(out, "type", "object");
    for (const enclosing *outer = inside; outer; outer = outer->outer) {
        if (outer->table == table) return;
    }
    pl_texts required = {0};
    pl_begin_object(out, "properties");
    for (const pl_field *row = table->fields; row->key; row++) {
        write_field(row, row->key, &(enclosing){inside, table}, out);
        if (row->alias) write_field(row, row->alias, &(enclosing){inside, table}, out);
        if (row->required && !row->alias) *PL_PUSH(out->buf.arena, required) = row->key;
    }
    if (!inside) pl_write_raw(out, "$schema", "{\"type\": \"string\"}");
    pl_end_object(out);
    PL_PUSH(out->buf.arena, required);
    if (required.items[0]) write_names("required", required.items, out);
    if (table->closed) pl_write_bool(out, "additionalProperties", false);
    if (table->not_empty) pl_write_int(out, "minProperties", 1);
}

static void write_choices(const pl_field *const *choices, const enclosing *inside, pl_writer *out) {
    pl_begin_array(out, "anyOf");
    for (; *choices; choices++) write_field(*choices, NULL, inside, out);
    pl_end_array(out);
}

static void write_list(const pl_field *field, const enclosing *inside, pl_writer *out) {
    if (field->one_or_many) {
        pl_field many = *field;
        many.one_or_many = false;
        many.help = many.default_json = many.example = NULL;
        write_choices((const pl_field *const[]){&many, field->item, NULL}, inside, out);
        return;
    }
    pl_write_text(out, "type", "array");
    write_field(field->item, "items", inside, out);
    write_counts(field, "minItems", "maxItems", out);
    if (field->no_repeats) pl_write_bool(out, "uniqueItems", true);
}

static void write_map(const pl_field *field, const enclosing *inside, pl_writer *out) {
    pl_write_text(out, "type", "object");
    pl_begin_object(out, "properties");
    for (const char *const *name = field->names; name && *name; name++)
        write_field(field->item, *name, inside, out);
    if (!inside) pl_write_raw(out, "$schema", "{\"type\": \"string\"}");
    pl_end_object(out);
    write_field(field->item, "additionalProperties", inside, out);
    write_counts(field, "minProperties", "maxProperties", out);
}

// Names that are taken in any letter case are offered as they are listed, and accepted by a
// pattern.
static void write_enum(const pl_field *field, pl_writer *out) {
    pl_write_text(out, "type", "string");
    if (!field->any_case) {
        write_names("enum", field->names, out);
        return;
    }
    pl_buf pattern = {.arena = out->buf.arena};
    for (const char *const *name = field->names; *name; name++) {
        pl_buf_text(&pattern, name == field->names ? "^(" : "|");
        for (const char *c = *name; *c; c++) {
            int lower = *c | 32;
            lower >= 'a' && lower <= 'z' ? pl_buf_format(&pattern, "[%c%c]", lower - 32, lower)
                                         : pl_buf_format(&pattern, "[%c]", *c);
        }
    }
    pl_buf_text(&pattern, ")$");
    pl_write_text(out, "pattern", pattern.data);
    if (!field->example) write_names("examples", field->names, out);
}

static void write_shape(const pl_field *field, const enclosing *inside, pl_writer *out) {
    static const pl_field text = {.type = PL_TEXT},
                          lines = {.type = PL_LIST, .item = &text, .min = PL_INCLUSIVE(1)};
    switch (field->type) {
    case PL_BOOL:
        pl_write_text(out, "type", "boolean");
        if (field->true_only) pl_write_bool(out, "const", true);
        break;
    case PL_INT:
    case PL_NUMBER:
        pl_write_text(out, "type", field->type == PL_INT ? "integer" : "number");
        write_bounds(field, out);
        break;
    case PL_ENUM: write_enum(field, out); break;
    case PL_OBJECT: write_object(field->table, inside, out); break;
    case PL_LIST: write_list(field, inside, out); break;
    case PL_MAP: write_map(field, inside, out); break;
    case PL_EITHER: write_choices(field->choices, inside, out); break;
    case PL_ANY: break;
    default:
        if (field->joins_lines) {
            write_choices((const pl_field *const[]){&text, &lines, NULL}, inside, out);
        } else {
            pl_write_text(out, "type", "string");
        }
    }
}

static void write_field(const pl_field *field, const char *key, const enclosing *inside,
                        pl_writer *out) {
    pl_arena *arena = out->buf.arena;
    const char *help = field->help ? field->help : field->table ? field->table->help : NULL;
    pl_begin_object(out, key);
    if (help) pl_write_text(out, "description", help);
    write_shape(field, inside, out);
    const char *fallback = pl_field_default(field);
    if (fallback) pl_write_json(out, "default", pl_json_parse(arena, pl_bytes_of(fallback)));
    if (field->example) {
        pl_begin_array(out, "examples");
        pl_write_json(out, NULL,
                      pl_json_parse(arena, pl_bytes_of(pl_field_sample(arena, field, "my-id"))));
        pl_end_array(out);
    }
    pl_end_object(out);
}

static void write_kind(const pl_file_kind *kind, pl_writer *out) {
    if (kind->help) pl_write_text(out, "description", kind->help);
    write_shape(kind->root, NULL, out);
}

static const char *path_pattern(pl_arena *arena, const char *path) {
    if (pl_text_ends(path, "/")) return pl_format(arena, "^%s[^/_.][^/]*\\.jsonc?$", path);
    return pl_format(arena, "^%.*s\\.jsonc?$", (int)(pl_path_extension(path) - path), path);
}

static const char *definition_of(pl_arena *arena, const pl_file_kind *kind) {
    return pl_format(arena, "#/$defs/%s", kind->name);
}

static void write_one_file_form(const pl_kit *kit, pl_writer *out) {
    pl_arena *arena = out->buf.arena;
    pl_write_text(out, "description", "A game's folder in one file.");
    pl_write_text(out, "type", "object");
    write_names("required", PL_NAMES("files"), out);
    pl_begin_object(out, "properties");
    pl_write_raw(out, "$schema", "{\"type\": \"string\"}");
    pl_write_raw(out, "kit", pl_format(arena, "{\"const\": \"%s\"}", kit->name));
    pl_begin_object(out, "files");
    pl_write_text(out, "type", "object");
    pl_begin_object(out, "patternProperties");
    for (const pl_file_kind *kind = kit->kinds; kind->name; kind++) {
        pl_write_raw(out, path_pattern(arena, kind->path),
                     pl_format(arena, "{\"anyOf\": [{\"$ref\": \"%s\"}, {\"type\": \"string\"}]}",
                               definition_of(arena, kind)));
    }
    for (int i = 0; i < 3; i++) pl_end_object(out);
}

void pl_json_schema(const pl_kit *kit, const pl_file_kind *kind, pl_writer *out) {
    pl_arena *arena = out->buf.arena;
    pl_begin_object(out, NULL);
    pl_write_text(out, "$schema", "http://json-schema.org/draft-07/schema#");
    // VS Code reads these two.
    pl_write_bool(out, "allowComments", true);
    pl_write_bool(out, "allowTrailingCommas", true);
    pl_write_text(out, "title",
                  pl_format(arena, "Playloom %s %s", kit->name, kind ? kind->name : "game"));
    if (kind) {
        write_kind(kind, out);
        pl_end_object(out);
        return;
    }
    if (kit->single_file) {
        pl_write_text(out, "$ref", definition_of(arena, kit->kinds));
    } else {
        write_one_file_form(kit, out);
    }
    pl_begin_object(out, "$defs");
    for (kind = kit->kinds; kind->name; kind++) {
        pl_begin_object(out, kind->name);
        write_kind(kind, out);
        pl_end_object(out);
    }
    pl_end_object(out);
    pl_end_object(out);
}
