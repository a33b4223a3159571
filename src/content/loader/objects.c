// Matches an object's members with the rows of its table.
#include "content/loader/state.h"

enum { FEW_ROWS = 64 };

// An object being read, with the member found for each row.
typedef struct {
    pl_loader *loader;
    const pl_table *table;
    const pl_location *location;
    pl_json **members;
    int rows;
} reading;

static int find_row(const pl_table *table, const char *key, bool any_case) {
    for (const pl_field *row = table->fields; row->key; row++) {
        bool same = any_case ? pl_text_is_any_case(row->key, key)
                             : *row->key == *key && pl_text_is(row->key, key);
        if (same) return (int)(row - table->fields);
    }
    return -1;
}

// Keys that editors and people add for themselves.
static bool is_remark(const reading *r, const char *key) {
    return pl_text_is(key, "$schema") || pl_text_is(key, "$comment") || pl_text_starts(key, "//") ||
           pl_text_starts(key, "_comment") || (!r->location->parent && pl_text_is(key, "kit"));
}

static void take_other_case(reading *r, pl_json *member, int row) {
    pl_problems *problems = r->loader->problems;
    const char *key = r->table->fields[row].key;
    if (r->members[row]) {
        pl_error(problems, "duplicate-key", pl_at_key(member),
                 "duplicate key: \"%s\" sets \"%s\" a second time", member->key, key);
        pl_fix(problems, "keep one of the two");
        return;
    }
    if (pl_load_is_first_note(r->loader, member, NOTE_LETTER_CASE)) {
        pl_note(problems, "letter-case", pl_at_key(member), "\"%s\" is read as \"%s\"", member->key,
                key);
        pl_fix(problems, "write \"%s\"", key);
    }
    member->key = key;
    r->members[row] = member;
}

// A misspelt key that is required is one mistake, not two: it is read as what was meant.
static void report_unknown(reading *r, pl_json *member) {
    pl_problems *problems = r->loader->problems;
    pl_nearest nearest = {.word = member->key};
    bool may_search = pl_load_may_compare(r->loader, r->rows);
    for (int i = 0; i < r->rows && may_search; i++) {
        if (!r->members[i]) pl_nearest_offer(&nearest, r->table->fields[i].key);
    }
    int row = nearest.best ? find_row(r->table, nearest.best, false) : -1;
    bool is_needed = row >= 0 && r->table->fields[row].required;
    bool is_error = is_needed || r->table->closed;
    if (!is_error && r->loader->quick) return;
    if (pl_problems_count_unlisted(problems, is_error ? PL_ERROR : PL_WARNING)) return;
    (is_error ? pl_error : pl_warning)(
        problems, "unknown-key", pl_at_key(member), "%s has the unknown key \"%s\"%s",
        pl_location_text(r->loader, r->location), pl_text_clip(problems->arena, member->key, 60),
        is_error ? "" : ", which is ignored");
    if (nearest.best) {
        pl_fix(problems, "write \"%s\"%s", nearest.best,
               is_needed ? ", which is required" : ", or remove it");
    } else if (may_search) {
        const char **keys = PL_NEW(problems->arena, const char *, r->rows);
        for (int i = 0; i < r->rows; i++) keys[i] = r->table->fields[i].key;
        pl_fix(problems, "remove it, or use %s", pl_choices_text(problems->arena, keys, r->rows));
    } else {
        pl_fix(problems, "remove it");
    }
    if (is_needed) {
        member->key = nearest.best;
        r->members[row] = member;
    } else if (row >= 0 && !is_error) {
        pl_load_mark_misspelt(r->loader, &r->table->fields[row]);
    }
}

// A key written by its alias is respelt. If both are there, the alias counts, as it always has.
static void take_aliases(const reading *r) {
    for (const pl_field *row = r->table->fields; row->key; row++) {
        const pl_json *object = r->location->json;
        pl_json *member = row->alias ? (pl_json *)pl_json_get_any_case(object, row->alias) : NULL;
        if (!member) continue;
        pl_json *rival = (pl_json *)pl_json_get_any_case(object, row->key);
        if (rival && member->type == PL_JSON_NULL) {
            member->key = "$comment";
            continue;
        }
        member->key = row->key;
        if (!rival) continue;
        rival->key = "$comment";
        if (rival->type == PL_JSON_NULL) continue;
        pl_warning(r->loader->problems, "same-key", pl_at_key(rival),
                   "\"%s\" and \"%s\" mean the same, and this one is ignored", row->key,
                   row->alias);
        pl_fix(r->loader->problems, "keep one of the two");
    }
}

static void match_members(reading *r) {
    pl_json *object = r->location->json;
    take_aliases(r);
    int unmatched = 0, errors = r->loader->problems->errors;
    for (int i = 0; i < object->count; i++) {
        if (object->items[i].set_aside) continue;
        int row = find_row(r->table, object->items[i].key, false);
        if (row >= 0) r->members[row] = &object->items[i];
        unmatched += row < 0;
    }
    for (int pass = 0; pass < 2 && unmatched > 0; pass++) {
        for (int i = 0; i < object->count; i++) {
            pl_json *member = &object->items[i];
            if (member->set_aside || find_row(r->table, member->key, false) >= 0) continue;
            int row = find_row(r->table, member->key, true);
            if (pass == 0 && row >= 0) take_other_case(r, member, row);
            if (pass == 1 && row < 0 && !is_remark(r, member->key)) report_unknown(r, member);
        }
    }
    bool is_empty = errors == r->loader->problems->errors && !object->damaged;
    for (int i = 0; i < r->rows && is_empty; i++) {
        is_empty = !r->members[i] || r->members[i]->type == PL_JSON_NULL;
    }
    if (!is_empty || !r->table->not_empty) return;
    pl_problems *problems = r->loader->problems;
    pl_error(problems, "empty-object", pl_at(object), "%s is empty",
             pl_location_text(r->loader, r->location));
    pl_field whole = {.type = PL_OBJECT, .table = r->table};
    pl_fix(problems, "give it an entry, as in %s",
           pl_field_sample(problems->arena, &whole, "first"));
}

static void report_missing(const reading *r, const pl_field *row, const pl_json *null) {
    pl_problems *problems = r->loader->problems;
    pl_load_mark_incomplete(r->loader, row);
    pl_location_mark_invalid(r->location);
    if (r->location->json->damaged) return;
    pl_place place = pl_at(null ? null : r->location->json);
    if (!null) place.span.end = place.span.start + 1;
    pl_error(problems, "missing-field", place, "%s has no \"%s\", which is required",
             pl_location_text(r->loader, r->location), row->key);
    pl_fix(problems, "add \"%s\": %s", row->key, pl_field_sample(problems->arena, row, "my-id"));
}

void pl_load_members(pl_loader *loader, const pl_table *table, const pl_location *location,
                     void *stored) {
    pl_json *few[FEW_ROWS] = {0};
    pl_location own = *location;
    own.table = table;
    reading r = {loader, table, location->json ? pl_location_keep(loader, &own) : &own, few, 0};
    while (table->fields[r.rows].key) r.rows++;
    if (r.rows > FEW_ROWS) r.members = PL_NEW(loader->arena, pl_json *, r.rows);
    if (location->json) match_members(&r);
    *(const pl_json **)stored = location->json;
    for (int i = 0; i < r.rows; i++) {
        const pl_field *row = &table->fields[i];
        pl_location member = {r.location, r.members[i], row->key};
        member.placeholder = row->type == PL_ID && (location->json || location->placeholder);
        void *into = (char *)stored + row->offset;
        if (member.json && member.json->type != PL_JSON_NULL) {
            pl_load_at(loader, row, &member, into);
        } else {
            bool is_lacking = row->required && !(row->may_be_null && member.json);
            if (is_lacking && location->json) report_missing(&r, row, member.json);
            pl_load_absent(loader, row, &member, into);
        }
    }
}
