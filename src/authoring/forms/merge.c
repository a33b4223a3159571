#include "authoring/forms/merge.h"

#include "authoring/forms/changes.h"
#include "authoring/forms/pieces.h"
#include "content/picture.h"

#include <string.h>

typedef struct {
    const char *address, *json;
} addition;

typedef struct {
    pl_editing *e;
    pl_arena *arena;
    pl_merge result;
    bool removes, is_abridged;           // of the piece in hand
    PL_LIST_OF(addition) members, items; // written after all replacements, which move nothing
} merger;

static bool has_required_rows(const pl_table *table, const pl_json *object) {
    for (const pl_field *row = table->fields; row->key; row++) {
        if (row->required && !pl_json_get_any_case(object, row->key)) return false;
    }
    return true;
}

bool pl_is_whole_game(const pl_game *game, const pl_game *other) {
    const char *const *signs = PL_NAMES("partial-reply", "split-reply", "left-out", "missing-file");
    for (; *signs; signs++) {
        if (pl_problems_find(&other->problems, *signs)) return false;
    }
    if (!other->kit) return !game->kit && game->given.single;
    if (!other->kit->single_file) {
        bool lacks_header = pl_files_find_data(&game->files, "game.jsonc") &&
                            !pl_files_find_data(&other->files, "game.jsonc");
        return other->kit != game->kit || !lacks_header;
    }
    const pl_json *root = pl_files_main(&other->files)->json;
    return pl_json_is(root, PL_JSON_OBJECT) &&
           has_required_rows(other->kit->kinds->root->table, root);
}

bool pl_merge_keeping_media(pl_editing *e, const pl_game *other) {
    const pl_files *own = &e->game->files;
    bool has_media = false;
    for (int i = 0; i < own->list.count; i++)
        has_media |= pl_media_type(own->list.items[i].path) != NULL;
    if (!has_media || e->game->given.single || other->kit != e->game->kit) return false;
    for (int i = 0; i < own->list.count; i++) {
        if (pl_path_is_data(own->list.items[i].path))
            pl_editing_remove_file(e, own->list.items[i].path);
    }
    for (int i = 0; i < other->files.list.count; i++) {
        const pl_file *file = &other->files.list.items[i];
        bool is_inner = other->packed_files && file->json && !file->holder;
        pl_editing_add_file(e, file->path,
                            is_inner ? pl_bytes_of(pl_unindented_source(e->arena, file->json))
                                     : file->bytes);
    }
    pl_editing_step(e);
    return true;
}

static const pl_field *row_for(const pl_table *table, const char *key) {
    for (const pl_field *row = table->fields; row->key; row++) {
        if (pl_text_is_any_case(row->key, key) ||
            (row->alias && pl_text_is_any_case(row->alias, key)))
            return row;
    }
    return NULL;
}

// Above 0 if more of an object's keys are the table's than are not.
static int fit_of(const pl_table *table, const pl_json *object) {
    int fit = 0;
    for (int i = 0; pl_json_is(object, PL_JSON_OBJECT) && i < object->count; i++) {
        if (*object->items[i].key != '$') fit += row_for(table, object->items[i].key) ? 2 : -3;
    }
    return fit > 0 ? 2 * fit + has_required_rows(table, object) : 0;
}

static void note_omitted(merger *m, const char *what) {
    *PL_PUSH(m->arena, m->result.omitted) = what;
}

static void merge_value(merger *m, const pl_node *node, const pl_json *given);

static void merge_members(merger *m, const pl_node *node, const pl_json *given, bool is_selection) {
    pl_nodes children = pl_node_children(m->arena, node);
    pl_texts omitted = {0};
    for (int i = 0; i < children.count && !is_selection; i++) {
        const pl_node *child = children.items[i];
        bool is_given = pl_json_get_any_case(given, child->key) ||
                        (child->row->alias && pl_json_get_any_case(given, child->row->alias));
        if (child->is_written && !is_given)
            *PL_PUSH(m->arena, omitted) = pl_node_label(m->arena, child);
    }
    if (omitted.count > 0) {
        const char *what = omitted.count > 2
                               ? pl_format(m->arena, "%d fields", omitted.count)
                               : pl_words_list(m->arena, omitted.items, omitted.count);
        note_omitted(m, pl_format(m->arena, "%s of %s", what, pl_node_title(m->arena, node)));
    }
    for (int i = 0; i < given->count; i++) {
        const pl_json *member = &given->items[i];
        const pl_field *row =
            node->field->type == PL_OBJECT ? row_for(node->field->table, member->key) : NULL;
        const pl_node *child = pl_node_child(m->arena, node, row ? row->key : member->key);
        if (child)
            merge_value(m, child, member);
        else if (*member->key != '$')
            *PL_PUSH(m->arena, m->result.passed_over) =
                pl_format(m->arena, "\"%s\" is no setting of this kit", member->key);
    }
}

static bool is_list_of_things(const pl_node *node) {
    const pl_field *item = node->field->item;
    return node->field->type == PL_LIST && item->type == PL_OBJECT && pl_table_id_row(item->table);
}

static void merge_things(merger *m, const pl_node *list, const pl_json *given) {
    const pl_table *table = list->field->item->table;
    pl_nodes things = pl_node_children(m->arena, list);
    pl_index places = {0};
    bool *is_given = PL_NEW(m->arena, bool, things.count);
    for (int i = things.count - 1; i >= 0; i--)
        pl_index_set(m->arena, &places, pl_identity_of(table, things.items[i]->json), i);
    for (int i = 0; i < given->count; i++) {
        int place = pl_index_get(&places, pl_identity_of(table, &given->items[i]));
        if (place >= 0 && !is_given[place]) {
            is_given[place] = true;
            merge_value(m, things.items[place], &given->items[i]);
        } else if (given->items[i].type == PL_JSON_OBJECT) {
            *PL_PUSH(m->arena, m->items) = (addition){
                pl_node_address(m->arena, list), pl_unindented_source(m->arena, &given->items[i])};
        }
    }
    for (int i = 0; i < things.count; i++) {
        if (!is_given[i]) note_omitted(m, pl_node_title(m->arena, things.items[i]));
    }
}

// Only what differs is written, so the author's comments on the rest stay.
static void merge_value(merger *m, const pl_node *node, const pl_json *given) {
    if (node->is_written && pl_json_equals(node->json, given)) return;
    bool is_container = given->type == PL_JSON_OBJECT || given->type == PL_JSON_ARRAY;
    if (m->is_abridged && is_container && given->count == 0) return;
    const char *text = pl_unindented_source(m->arena, given);
    if (!node->is_written) {
        *PL_PUSH(m->arena, m->members) = (addition){pl_node_address(m->arena, node), text};
        return;
    }
    // Amounts, such as a cost, are meant whole. Rooms and phrases are given a few at a time.
    bool is_keyed = node->field->type == PL_OBJECT || node->field->declares ||
                    (m->is_abridged && node->field->type == PL_MAP) || pl_node_is_wording(node);
    bool by_member =
        is_keyed && node->json->type == PL_JSON_OBJECT && given->type == PL_JSON_OBJECT;
    bool by_thing = is_list_of_things(node) && node->json->type == PL_JSON_ARRAY &&
                    given->type == PL_JSON_ARRAY;
    merger before = *m;
    int edits = m->e->edits.count;
    if (by_member) merge_members(m, node, given, false);
    if (by_thing) merge_things(m, node, given);
    bool omits = m->result.omitted.count > before.result.omitted.count;
    if ((by_member || by_thing) && !(m->removes && omits)) return;
    m->e->edits.count = edits;
    m->members.count = before.members.count;
    m->items.count = before.items.count;
    pl_editing_replace(m->e, node->json, text);
}

static bool is_writable(const merger *m, const char *address) {
    const pl_node *node = pl_node_at(m->arena, m->e->game, address);
    return node && !pl_outline_closure(m->e->outline, node->path);
}

static void finish_piece(merger *m) {
    pl_editing *e = m->e;
    pl_editing_step(e);
    for (int i = 0; i < m->members.count && is_writable(m, m->members.items[i].address); i++)
        pl_editing_write(e, m->members.items[i].address, m->members.items[i].json);
    for (int first = 0, next = 0; first < m->items.count; first = next) {
        const char *address = m->items.items[first].address;
        if (!is_writable(m, address)) break;
        pl_buf all = {.arena = m->arena};
        for (; next < m->items.count && pl_text_is(m->items.items[next].address, address); next++)
            pl_buf_format(&all, "%s%s", all.size ? ",\n" : "", m->items.items[next].json);
        pl_thing_append(e, &(pl_group){.list = pl_node_at(m->arena, e->game, address)}, NULL,
                        all.data);
    }
    m->members.count = m->items.count = 0;
}

static void recognise(merger *m, const char *what) {
    *PL_PUSH(m->arena, m->result.recognised) = what;
}

static const pl_table *table_of(const pl_group *group) {
    return group->list ? group->list->row->item->table : group->kind->root->table;
}

static const pl_node *thing_like(const pl_group *group, const pl_json *given) {
    const char *identity = pl_identity_of(table_of(group), given);
    for (int i = 0; *identity && i < group->forms.count; i++) {
        if (pl_text_is(pl_identity_of(table_of(group), group->forms.items[i]->json), identity))
            return group->forms.items[i];
    }
    return NULL;
}

// The group that has a thing of that id, or else the one whose table fits best. With `kind`, only
// those of that kind of file count.
static const pl_group *group_for(const merger *m, const pl_json *given, const pl_file_kind *kind,
                                 int *best) {
    enum { KNOWN_ID = 1000 };
    const pl_group *found = NULL;
    for (int i = 0; i < m->e->outline->groups.count; i++) {
        const pl_group *group = &m->e->outline->groups.items[i];
        if (!group->name || (kind && group->kind != kind) ||
            !*pl_identity_of(table_of(group), given))
            continue;
        int fit = fit_of(table_of(group), given);
        if (fit > 0 && thing_like(group, given)) fit += KNOWN_ID;
        if (fit > *best) *best = fit, found = group;
    }
    return found;
}

static void merge_thing(merger *m, const pl_group *group, const pl_json *given) {
    const pl_node *thing = thing_like(group, given);
    const char *identity = pl_identity_of(table_of(group), given);
    recognise(m, pl_format(m->arena, "%s %s “%s”", thing ? "the" : "a new", group->noun,
                           thing ? pl_node_title(m->arena, thing) : identity));
    if (thing)
        merge_value(m, thing, given);
    else
        pl_thing_append(m->e, group, identity, pl_unindented_source(m->arena, given));
}

// The file of settings, or the part of the main file, whose table fits better than `best`.
static const pl_node *settings_for(const merger *m, const pl_json *given, int *best) {
    const pl_outline *outline = m->e->outline;
    pl_nodes forms = outline->groups.items[outline->groups.count - 1].forms;
    const pl_node *found = NULL;
    for (int i = 0; i < forms.count; i++) {
        const pl_node *node = forms.items[i];
        int fit = node->field->type == PL_OBJECT ? fit_of(node->field->table, given) : 0;
        if (fit > *best && !pl_node_is_misfit(node)) *best = fit, found = node;
    }
    return found;
}

static bool merge_object(merger *m, const pl_json *given, const pl_file_kind *kind) {
    int best = 0;
    const pl_group *group = group_for(m, given, kind, &best);
    const pl_node *settings = kind ? NULL : settings_for(m, given, &best);
    if (settings) {
        const char *label = given->count == 1 ? pl_label_of(m->arena, given->items->key)
                                              : pl_node_label(m->arena, settings);
        recognise(m, pl_format(m->arena, "“%s”", label));
        merge_members(m, settings, given, true);
    } else if (group) {
        merge_thing(m, group, given);
    }
    finish_piece(m);
    return settings || group;
}

static bool merge_list(merger *m, const pl_json *given) {
    const pl_group *group = NULL;
    for (int i = 0, best = 0; i < given->count; i++) {
        const pl_group *better = group_for(m, &given->items[i], NULL, &best);
        if (better) group = better;
    }
    if (!group) return false;
    if (group->list) {
        recognise(m, pl_format(m->arena, "the list “%s”", group->label));
        merge_value(m, group->list, given);
        finish_piece(m);
    }
    for (int i = 0; !group->list && i < given->count; i++)
        merge_object(m, &given->items[i], group->kind);
    return true;
}

static bool merge_file(merger *m, const pl_piece *piece) {
    pl_editing *e = m->e;
    const pl_node *root =
        pl_node_at(m->arena, e->game, pl_address_within(m->arena, "", piece->path));
    const pl_file_kind *kind = pl_kind_of_file(m->arena, e->game->kit, piece->path);
    if (piece->json && kind &&
        (kind->root->type == PL_LIST) != (piece->json->type == PL_JSON_ARRAY))
        return piece->json->type == PL_JSON_OBJECT ? merge_object(m, piece->json, kind)
                                                   : merge_list(m, piece->json);
    // A chat does not know a file's number, so the thing may be in the game under another.
    int best = 0;
    const pl_group *group = !root && kind ? group_for(m, piece->json, kind, &best) : NULL;
    if (group && thing_like(group, piece->json)) return merge_object(m, piece->json, kind);

    recognise(m, pl_format(m->arena, "the file %s", piece->path));
    bool is_open = root && root->is_written && !pl_outline_closure(e->outline, root->path);
    int omitted = m->result.omitted.count;
    if (is_open) merge_value(m, root, piece->json);
    if (!is_open || m->removes || (m->result.omitted.count == omitted && !piece->is_abridged)) {
        e->edits.count = m->members.count = m->items.count = 0;
        pl_editing_add_file(e, piece->path, pl_bytes_of(pl_format(m->arena, "%s\n", piece->text)));
    }
    finish_piece(m);
    return true;
}

// Under a file's path, a chat may also show only what it changed there.
static bool is_whole_file(const merger *m, const pl_piece *piece) {
    const pl_file_kind *kind =
        piece->path ? pl_kind_of_file(m->arena, m->e->game->kit, piece->path) : NULL;
    if (!kind || !piece->json || piece->is_abridged) return false;
    if (kind->root->type != PL_OBJECT) return kind->root->type == PL_LIST;
    return pl_text_ends(kind->path, "/") && has_required_rows(kind->root->table, piece->json);
}

// A broken file has no things to match, so its mended version is known by its shape and its id.
static const char *closed_file_like(const merger *m, const pl_json *given) {
    const pl_outline *outline = m->e->outline;
    for (int i = 0; given && i < outline->closed.count; i++) {
        const pl_file *file = pl_files_find(&outline->game->files, outline->closed.items[i].path);
        const pl_field *root = pl_kind_of_file(m->arena, outline->game->kit, file->path)->root;
        const pl_json *first = root->type == PL_LIST ? pl_json_item(given, 0) : given;
        const pl_table *table = root->type == PL_LIST ? root->item->table : root->table;
        if (!table || (root->type == PL_LIST) != (given->type == PL_JSON_ARRAY) ||
            fit_of(table, first) == 0)
            continue;
        const char *identity = pl_identity_of(table, first);
        const char *text = pl_text_slice(m->arena, file->bytes.data, file->bytes.size);
        if (strstr(text, *identity ? identity : first->items->key)) return file->path;
    }
    return NULL;
}

// While no kit is known, as when game.jsonc is broken, only whole files can be placed.
static void write_piece(merger *m, const pl_piece *piece) {
    const pl_file *header = pl_files_find_data(&m->e->game->files, "game.jsonc");
    const char *path = piece->path;
    if (!path && pl_json_get(piece->json, "kit")) path = header ? header->path : "game.jsonc";
    if (!path || piece->fault || piece->is_abridged) {
        *PL_PUSH(m->arena, m->result.passed_over) =
            "a block is no whole file under its path, and the draft's kit is not known";
        return;
    }
    recognise(m, pl_format(m->arena, "the file %s", path));
    pl_editing_add_file(m->e, path, pl_bytes_of(pl_format(m->arena, "%s\n", piece->text)));
    pl_editing_step(m->e);
}

static void merge_piece(merger *m, pl_piece *piece, pl_omissions omissions) {
    if (!piece->path && !piece->is_abridged) piece->path = closed_file_like(m, piece->json);
    m->is_abridged = piece->is_abridged;
    m->removes = omissions == PL_OMITTED_REMOVED ||
                 (omissions == PL_OMITTED_AS_MEANT && is_whole_file(m, piece));
    int omitted = m->result.omitted.count;
    bool fits = piece->fault                             ? false
                : piece->path                            ? merge_file(m, piece)
                : pl_json_is(piece->json, PL_JSON_ARRAY) ? merge_list(m, piece->json)
                                                         : merge_object(m, piece->json, NULL);
    if (m->result.omitted.count > omitted) m->result.removes_omitted |= m->removes;
    if (fits) return;
    const char *name = piece->path ? piece->path : "a block";
    *PL_PUSH(m->arena, m->result.passed_over) =
        piece->fault ? pl_format(m->arena, "%s cannot be read: %s", name, piece->fault)
                     : pl_format(m->arena, "%s is like nothing in %s game", name,
                                 pl_words_article(m->arena, m->e->game->kit->name));
}

pl_merge pl_merge_answer(pl_editing *e, const char *name, const char *answer,
                         pl_omissions omissions) {
    merger m = {e, e->arena};
    if (e->outline->groups.count == 0 && e->game->given.single) {
        m.result.failure =
            "This is only a part of a game, and the draft's own text has an error, so "
            "there is nowhere to put it. Ask the chat for the whole game.";
        return m.result;
    }
    pl_pieces pieces = pl_pieces_of(e->arena, e->game, name, answer);
    for (int i = 0; i < pieces.count; i++) {
        const pl_outline *before = e->outline;
        pl_merge so_far = m.result;
        before->groups.count > 0 ? merge_piece(&m, &pieces.items[i], omissions)
                                 : write_piece(&m, &pieces.items[i]);
        if (before->groups.count == 0 || e->outline->closed.count <= before->closed.count) continue;
        // What can be read alone may not be once it is in place, as when it nests too deeply there.
        *e = pl_editing_begin(e->arena, e->tools, before->game, &e->options);
        m.result = so_far;
        *PL_PUSH(e->arena, m.result.passed_over) = "a block would break the text of its file";
    }
    if (m.result.recognised.count > 0) return m.result;
    m.result.failure =
        m.result.passed_over.count
            ? pl_format(e->arena, "Nothing was changed, as %s.", m.result.passed_over.items[0])
            : "There is no game in this, nor a part of one. Paste the chat's code too.";
    return m.result;
}
