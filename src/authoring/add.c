// One more thing for a game, written from its table with every field explained.
#include "authoring/authoring.h"

#include <stdlib.h>
#include <string.h>

// Where things of one kind go: a file each, or a list that is a file or one of its fields.
typedef struct {
    const char *name;
    const pl_file_kind *kind;
    const pl_field *list;
} home;
typedef PL_LIST_OF(home) homes;

typedef struct {
    pl_arena *arena;
    const pl_kit_tools *tools;
    const pl_game *game;
    home home;
    const char *id;
} addition;

static bool is_list_of_objects(const pl_field *field) {
    return field->type == PL_LIST && field->item->type == PL_OBJECT;
}

static bool declares_id(const pl_table *table) {
    for (const pl_field *row = table->fields; row->key; row++) {
        if (row->type == PL_ID) return true;
    }
    return false;
}

static homes homes_of(pl_arena *arena, const pl_kit *kit) {
    homes all = {0};
    for (const pl_file_kind *kind = kit->kinds; kind->name; kind++) {
        const pl_field *root = kind->root;
        if (*kind->path)
            *PL_PUSH(arena, all) = (home){kind->name, kind, is_list_of_objects(root) ? root : NULL};
        for (const pl_field *row = kit->single_file ? root->table->fields : NULL; row && row->key;
             row++) {
            if (!is_list_of_objects(row) || !declares_id(row->item->table)) continue;
            *PL_PUSH(arena, all) = (home){row->item->table->name, kind, row};
        }
    }
    return all;
}

static pl_texts addable_kinds(pl_arena *arena, const pl_kit *kit) {
    homes all = homes_of(arena, kit);
    pl_texts names = {0};
    for (int i = 0; i < all.count; i++) *PL_PUSH(arena, names) = all.items[i].name;
    return names;
}

static void add_comment(pl_buf *out, const char *indent, const char *text) {
    while (!pl_text_empty(text)) {
        size_t size = strlen(text);
        if (size > 88) {
            for (size = 88; size > 40 && text[size] != ' ';) size--;
            size += strcspn(text + size, " ");
        }
        pl_buf_format(out, "%s// %.*s\n", indent, (int)size, text);
        text += size + (text[size] == ' ');
    }
}

// The id comes out as JSON text, without its quotes.
static const char *escaped_id(const addition *a) {
    const char *quoted = pl_json_quote(a->arena, a->id);
    return pl_text_slice(a->arena, quoted + 1, strlen(quoted) - 2);
}

static void add_member(const addition *a, const pl_field *row, bool is_last, pl_buf *out) {
    const char *value = a->tools->add_value
                            ? a->tools->add_value(a->game, a->arena, a->home.name, row->key, a->id)
                            : NULL;
    const char *mark = value || row->required || row->type == PL_ID ? "" : "// ";
    if (row->type == PL_ID) value = pl_json_quote(a->arena, a->id);
    if (!value) value = pl_field_sample(a->arena, row, escaped_id(a));
    add_comment(out, "  ", row->help);
    pl_buf_format(out, "  %s\"%s\": ", mark, row->key);
    for (; *value; value++)
        *value == '\n' ? pl_buf_format(out, "\n  %s", mark) : pl_buf_char(out, *value);
    pl_buf_text(out, is_last ? ",\n" : ",\n\n");
}

// Required fields are set; the others are there to be switched on.
static const char *thing_text(const addition *a, const pl_field *field, bool is_file) {
    pl_buf out = {.arena = a->arena};
    pl_buf_text(&out, "{\n");
    if (is_file)
        pl_buf_format(&out, "  %s,\n\n", pl_schema_pointer(a->arena, a->game->kit, a->home.kind));
    for (const pl_field *row = field->table ? field->table->fields : NULL; row && row->key; row++) {
        add_member(a, row, !row[1].key, &out);
    }
    pl_buf_char(&out, '}');
    return out.data;
}

const char *pl_numbered_path(pl_arena *arena, const pl_files *all, const char *folder,
                             const char *id) {
    pl_file_range files = pl_files_under(all, folder);
    long highest = 0;
    int width = 2;
    for (int i = 0; i < files.count; i++) {
        const char *name = pl_path_name(files.items[i].path);
        int digits = (int)strspn(name, "0123456789");
        long number = digits && digits < 9 ? strtol(name, NULL, 10) : 0;
        if (number > highest) highest = number, width = digits;
    }
    const char *number = pl_format(arena, "%0*ld", width, highest + 1);
    if ((int)strlen(number) > width)
        return pl_format(arena, "%s%ldz-%s.jsonc", folder, highest, id);
    return pl_format(arena, "%s%s-%s.jsonc", folder, number, id);
}

static void add_file(const addition *a, const char *path, const char *text, pl_edits *edits,
                     pl_rewrites *rewrites) {
    pl_add_file(a->arena, a->game, (pl_new_file){path, text}, edits, rewrites);
}

static const char *add_to_list(const addition *a, pl_edits *edits, pl_rewrites *rewrites) {
    const pl_file_kind *kind = a->home.kind;
    const pl_field *list = a->home.list;
    const pl_file *file = *kind->path ? pl_files_find_data(&a->game->files, kind->path)
                                      : pl_files_main(&a->game->files);
    const char *thing = thing_text(a, list->item, false);
    if (!file) {
        add_file(a, kind->path, pl_format(a->arena, "[%s]", thing), edits, rewrites);
        return NULL;
    }
    const pl_json *holder = list == kind->root ? file->json : pl_json_get(file->json, list->key);
    if (pl_json_is(holder, PL_JSON_ARRAY)) {
        pl_edit_insert(a->arena, edits, holder, thing, false);
    } else if (!holder && pl_json_is(file->json, PL_JSON_OBJECT)) {
        pl_edit_insert(a->arena, edits, file->json,
                       pl_format(a->arena, "\"%s\": [%s]", list->key, thing), false);
    } else {
        return pl_format(a->arena, "%s has errors: mend them first", file->path);
    }
    return NULL;
}

static const char *add_own_file(const addition *a, pl_edits *edits, pl_rewrites *rewrites) {
    const pl_file_kind *kind = a->home.kind;
    bool is_folder = pl_text_ends(kind->path, "/");
    if (is_folder && strpbrk(a->id, "/\\")) return "an id cannot hold a slash";
    const char *path =
        is_folder ? pl_numbered_path(a->arena, &a->game->files, kind->path, a->id) : kind->path;
    if (pl_files_find_data(&a->game->files, path))
        return pl_format(a->arena, "the game already has %s", path);
    pl_buf text = {.arena = a->arena};
    if (!a->game->given.single) add_comment(&text, "", kind->help);
    pl_buf_text(&text, thing_text(a, kind->root, !a->game->given.single));
    add_file(a, path, text.data, edits, rewrites);
    return NULL;
}

const char *pl_add_thing(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                         const char *kind, const char *id, pl_rewrites *rewrites) {
    addition a = {arena, tools, game, .id = id};
    homes all = homes_of(arena, game->kit);
    for (int i = 0; i < all.count; i++) {
        const home *h = &all.items[i];
        bool is_named = *h->kind->path ? pl_file_kind_is(h->kind, kind)
                                       : pl_text_is_any_case(h->name, kind) ||
                                             pl_text_is_any_case(h->list->key, kind);
        if (is_named && !a.home.name) a.home = *h;
    }
    if (!a.home.name) {
        pl_texts names = addable_kinds(arena, game->kit);
        pl_buf list = {.arena = arena};
        for (int i = 0; i < names.count; i++)
            pl_buf_format(&list, "%s%s", i ? ", " : "", names.items[i]);
        return pl_format(arena, "the %s kit has no kind \"%s\". It has: %s", game->kit->name, kind,
                         list.data);
    }
    pl_edits edits = {0};
    pl_rewrites new_files = {0};
    const char *fault =
        a.home.list ? add_to_list(&a, &edits, &new_files) : add_own_file(&a, &edits, &new_files);
    if (fault) return fault;
    pl_new_files more = {0};
    if (tools->add_files) tools->add_files(game, arena, a.home.name, id, &more);
    for (int i = 0; i < more.count; i++) {
        if (!pl_files_find(&game->files, more.items[i].path))
            add_file(&a, more.items[i].path, more.items[i].text, &edits, &new_files);
    }
    *rewrites = pl_edits_apply(arena, edits);
    for (int i = 0; i < new_files.count; i++) *PL_PUSH(arena, *rewrites) = new_files.items[i];
    return NULL;
}

static int count_code(const pl_game *game, const char *code) {
    int count = 0;
    for (int i = 0; i < game->problems.list.count; i++)
        count += pl_text_is(game->problems.list.items[i].code, code);
    return count;
}

const pl_problem *pl_fault_of_new_id(const pl_game *before, const pl_game *after) {
    for (int i = after->problems.list.count - 1; i >= 0; i--) {
        const pl_problem *problem = &after->problems.list.items[i];
        bool is_of_id =
            pl_text_starts(problem->code, "duplicate-") || pl_text_is(problem->code, "bad-id");
        if (is_of_id && count_code(after, problem->code) > count_code(before, problem->code))
            return problem;
    }
    return NULL;
}
