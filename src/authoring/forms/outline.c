#include "authoring/forms/outline.h"

#include <string.h>

static bool is_list_of_objects(const pl_field *field) {
    return field->type == PL_LIST && field->item->type == PL_OBJECT;
}

static bool may_be_object(const pl_field *row) {
    for (const pl_field *const *choice = row->choices; choice && *choice; choice++) {
        if ((*choice)->type == PL_OBJECT) return true;
    }
    return row->type == PL_OBJECT;
}

static bool is_in_main_file(const pl_node *node) {
    return node->parent && !node->parent->parent && pl_text_is(node->kind->name, "game");
}

bool pl_node_is_group(const pl_node *node) {
    if (!is_list_of_objects(node->row)) return false;
    return !node->parent || (is_in_main_file(node) && pl_table_id_row(node->row->item->table));
}

bool pl_node_has_form(const pl_node *node) {
    if (!node->parent || pl_node_is_group(node->parent)) return true;
    pl_editor editor = node->field->editor;
    if (editor == PL_EDITOR_ROOM) return true;
    if (editor == PL_EDITOR_WORDS) return is_in_main_file(node);
    return is_in_main_file(node) && (may_be_object(node->row) || is_list_of_objects(node->row));
}

const pl_node *pl_node_form(const pl_node *node) {
    while (!pl_node_has_form(node)) node = node->parent;
    return node;
}

bool pl_node_is_wording(const pl_node *node) {
    while (node->parent && node->parent->parent) node = node->parent;
    pl_editor editor = node->row->editor;
    return pl_text_is(node->kind->name, "text") || editor == PL_EDITOR_LANGUAGE ||
           editor == PL_EDITOR_WORDS || editor == PL_EDITOR_PHRASES;
}

const pl_node *pl_outline_form(const pl_outline *outline, const pl_node *node) {
    return outline->words && pl_node_is_wording(node) ? outline->words : pl_node_form(node);
}

// The nearest object that holds a map whose keys are ids of these kinds.
static const pl_node *scope_of(const char *kinds, const pl_node *from) {
    for (; from; from = from->parent) {
        const pl_table *table = from->field->type == PL_OBJECT ? from->field->table : NULL;
        for (const pl_field *row = table ? table->fields : NULL; row && row->key; row++) {
            if (row->type == PL_MAP && pl_text_is(row->declares, kinds)) return from;
        }
    }
    return NULL;
}

static const char *index_key(pl_arena *arena, const char *kind, const char *id,
                             const pl_node *scope) {
    return pl_format(arena, "%s\n%s\n%s", kind, scope ? pl_node_address(arena, scope) : "", id);
}

static void add_thing(pl_outline *outline, pl_thing thing) {
    const char *key = index_key(outline->arena, thing.kind, thing.id, thing.scope);
    if (pl_index_get(&outline->places, key) < 0)
        pl_index_set(outline->arena, &outline->places, key, outline->things.count);
    *PL_PUSH(outline->arena, outline->things) = thing;
}

static void add_text_mentions(pl_outline *outline, pl_mention mention) {
    pl_arena *arena = outline->arena;
    const char *kinds = mention.kinds, *id = mention.id;
    const char *second_kind = strchr(kinds, '/'), *second_id = strchr(id, '/');
    if (!second_kind) *PL_PUSH(arena, outline->mentions) = mention;
    for (mention.part = 1; second_kind && second_id && mention.part <= 2; mention.part++) {
        bool is_first = mention.part == 1;
        mention.kinds =
            is_first ? pl_text_slice(arena, kinds, (size_t)(second_kind - kinds)) : second_kind + 1;
        mention.id = is_first ? pl_text_slice(arena, id, (size_t)(second_id - id)) : second_id + 1;
        *PL_PUSH(arena, outline->mentions) = mention;
    }
}

static void gather(pl_outline *outline, const pl_node *node, pl_relation relation) {
    const pl_field *field = node->field, *holder = node->parent ? node->parent->field : NULL;
    const char *text = pl_node_text(node);
    if (holder && holder->type == PL_MAP && holder->target) {
        *PL_PUSH(outline->arena, outline->mentions) =
            (pl_mention){node, holder->target, node->key, true, true, .relation = relation};
    } else if (holder && holder->type == PL_MAP && holder->declares) {
        add_thing(outline,
                  (pl_thing){node, holder, holder->declares, node->key, node->parent->parent});
    }
    if (node->row->relation != PL_USES) relation = node->row->relation;
    if (*text && (field->type == PL_REF || field->refers_to)) {
        bool is_checked = field->type == PL_REF;
        add_text_mentions(outline, (pl_mention){node, is_checked ? field->target : field->refers_to,
                                                text, false, is_checked, .relation = relation});
    }
    const pl_field *id_row = field->type == PL_OBJECT ? pl_table_id_row(field->table) : NULL;
    if (id_row && node->json) {
        const char *id = pl_node_text(pl_node_child(outline->arena, node, id_row->key));
        add_thing(outline, (pl_thing){node, id_row,
                                      id_row->declares ? id_row->declares : id_row->target, id});
    }
    pl_nodes children = pl_node_children(outline->arena, node);
    for (int i = 0; i < children.count; i++) {
        if (children.items[i]->json) gather(outline, children.items[i], relation);
    }
}

pl_mentions pl_mentions_in(pl_arena *arena, const pl_node *node) {
    pl_outline part = {.arena = arena};
    gather(&part, node, PL_USES);
    return part.mentions;
}

static const pl_problem *first_syntax_error(pl_arena *arena, const pl_file *file) {
    pl_problems problems = {.arena = arena};
    pl_json_read(arena, file->path, file->bytes, &problems);
    for (int i = 0; i < problems.list.count; i++) {
        if (problems.list.items[i].severity == PL_ERROR) return &problems.list.items[i];
    }
    return NULL;
}

// NULL if the file is closed.
static const pl_node *open_file(pl_outline *outline, const pl_file_kind *kind,
                                const pl_file *file) {
    pl_arena *arena = outline->arena;
    const pl_game *game = outline->game;
    const pl_problem *reason = game->content ? NULL : first_syntax_error(arena, file);
    pl_problems ignored = {.arena = game->files.arena};
    const pl_json *json = reason ? NULL : pl_file_read(game->files.arena, file, &ignored);
    if (reason) *PL_PUSH(arena, outline->closed) = (pl_closed_file){file->path, reason};
    if (!json) return NULL;
    const pl_node *root = pl_node_root(arena, kind, file->path, json);
    *PL_PUSH(arena, outline->roots) = root;
    gather(outline, root, PL_USES);
    return root;
}

static void add_folder(pl_outline *outline, const pl_file_kind *kind) {
    pl_arena *arena = outline->arena;
    const char *folder = pl_text_slice(arena, kind->path, strlen(kind->path) - 1);
    pl_group group = {kind->name, kind->root->table->name, pl_label_of(arena, pl_path_name(folder)),
                      kind->help, kind};
    pl_file_range files = pl_files_under(&outline->game->files, kind->path);
    for (int i = 0; i < files.count; i++) {
        if (pl_kind_of_file(arena, outline->game->kit, files.items[i].path) != kind) continue;
        const pl_node *root = open_file(outline, kind, &files.items[i]);
        if (root) *PL_PUSH(arena, group.forms) = root;
    }
    *PL_PUSH(arena, outline->groups) = group;
}

static void add_list(pl_outline *outline, const pl_node *list) {
    pl_arena *arena = outline->arena;
    const char *noun = list->row->item->table->name;
    const char *label = list->key ? pl_node_label(arena, list)
                                  : pl_label_of(arena, pl_path_stem(arena, list->kind->path));
    *PL_PUSH(arena, outline->groups) = (pl_group){
        .name = list->key ? noun : list->kind->name,
        .noun = noun,
        .label = label,
        .help = list->key ? list->row->help : list->kind->help,
        .kind = list->kind,
        .list = list,
        .forms = pl_node_children(arena, list),
    };
}

static void add_file(pl_outline *outline, const pl_file_kind *kind, pl_nodes *settings) {
    pl_arena *arena = outline->arena;
    const pl_files *files = &outline->game->files;
    const pl_file *file =
        *kind->path ? pl_files_find_data(files, kind->path) : pl_files_main(files);
    const pl_node *root =
        file ? open_file(outline, kind, file) : pl_node_root(arena, kind, kind->path, NULL);
    if (!root) return;
    if (pl_node_is_group(root)) {
        add_list(outline, root);
        return;
    }
    if (outline->words && pl_node_is_wording(root)) {
        *PL_PUSH(arena, outline->phrases) = root;
        return;
    }
    *PL_PUSH(arena, *settings) = root;
    pl_nodes parts = pl_node_children(arena, root);
    for (int i = 0; i < parts.count; i++) {
        pl_editor editor = parts.items[i]->row->editor;
        if (editor == PL_EDITOR_WORDS) outline->words = parts.items[i];
        if (editor == PL_EDITOR_PHRASES) *PL_PUSH(arena, outline->phrases) = parts.items[i];
        if (pl_node_is_group(parts.items[i]))
            add_list(outline, parts.items[i]);
        else if (pl_node_has_form(parts.items[i]))
            *PL_PUSH(arena, *settings) = parts.items[i];
    }
}

pl_outline *pl_outline_of(pl_arena *arena, const pl_game *game) {
    pl_outline *outline = PL_NEW(arena, pl_outline, 1);
    *outline = (pl_outline){arena, game};
    // One file that holds the others closes them all.
    bool is_one_file = game->given.single && game->given.list.count == 1;
    const pl_file *only = game->given.list.items;
    const pl_problem *reason =
        is_one_file && !game->content ? first_syntax_error(arena, only) : NULL;
    if (reason) *PL_PUSH(arena, outline->closed) = (pl_closed_file){only->path, reason};
    if (reason || !game->kit) return outline;

    pl_nodes settings = {0};
    for (int main = 1; main >= 0; main--) {
        for (const pl_file_kind *kind = game->kit->kinds; kind->name; kind++) {
            if (pl_text_is(kind->name, "game") != main) continue;
            pl_text_ends(kind->path, "/") ? add_folder(outline, kind)
                                          : add_file(outline, kind, &settings);
        }
    }
    *PL_PUSH(arena, outline->groups) = (pl_group){.label = "Settings", .forms = settings};
    return outline;
}

const pl_problem *pl_outline_closure(const pl_outline *outline, const char *path) {
    for (int i = 0; i < outline->closed.count; i++) {
        const pl_closed_file *file = &outline->closed.items[i];
        if (outline->groups.count == 0 || pl_text_is(file->path, path)) return file->reason;
    }
    return NULL;
}

const pl_group *pl_outline_group(const pl_outline *outline, const char *name) {
    for (int i = 0; name && i < outline->groups.count; i++) {
        if (pl_text_is(outline->groups.items[i].name, name)) return &outline->groups.items[i];
    }
    return NULL;
}

const pl_thing *pl_outline_thing_at(const pl_outline *outline, const pl_node *node) {
    for (int i = 0; node->json && i < outline->things.count; i++) {
        if (outline->things.items[i].node->json == node->json) return &outline->things.items[i];
    }
    return NULL;
}

static pl_texts split_kinds(pl_arena *arena, const char *kinds) {
    pl_texts all = {0};
    for (const char *at = kinds; *at; at += *at == '|') {
        size_t size = strcspn(at, "|");
        *PL_PUSH(arena, all) = pl_text_slice(arena, at, size);
        at += size;
    }
    return all;
}

const pl_thing *pl_outline_find(const pl_outline *outline, const char *kinds, const char *id,
                                const pl_node *from) {
    pl_texts each = split_kinds(outline->arena, kinds);
    for (int i = 0; i < each.count; i++) {
        const char *key = index_key(outline->arena, each.items[i], id, scope_of(kinds, from));
        int place = pl_index_get(&outline->places, key);
        if (place >= 0) return &outline->things.items[place];
    }
    return NULL;
}

bool pl_outline_declares(const pl_outline *outline, const char *kinds, const char *id) {
    return outline->game->things && pl_thing_find(outline->game->things, kinds, id) >= 0;
}

pl_mentions pl_outline_mentions_of(const pl_outline *outline, const pl_thing *thing) {
    pl_mentions found = {0};
    // While another thing shares its id, the references are that one's too.
    for (int i = 0; thing->declarer->shares_id && i < outline->things.count; i++) {
        const pl_thing *other = &outline->things.items[i];
        if (other != thing && other->declarer == thing->declarer &&
            pl_text_is(other->id, thing->id))
            return found;
    }
    for (int i = 0; i < outline->mentions.count; i++) {
        const pl_mention *mention = &outline->mentions.items[i];
        if (!mention->node->is_written || !pl_text_is(mention->id, thing->id)) continue;
        if (pl_outline_find(outline, mention->kinds, mention->id, mention->node) == thing)
            *PL_PUSH(outline->arena, found) = *mention;
    }
    return found;
}

static void add_ids(const pl_outline *outline, const char *kind, const pl_node *scope,
                    pl_form_choices *choices) {
    pl_arena *arena = outline->arena;
    const pl_things *declared = outline->game->things;
    for (int i = 0, count = declared ? pl_thing_count(declared, kind) : 0; i < count; i++) {
        const char *id = pl_thing_id(declared, kind, i);
        if (id && !pl_outline_find(outline, kind, id, NULL))
            *PL_PUSH(arena, *choices) = (pl_form_choice){id, pl_label_of(arena, id)};
    }
    for (int i = 0; i < outline->things.count; i++) {
        const pl_thing *thing = &outline->things.items[i];
        bool is_known = !thing->scope || (scope && thing->scope->json == scope->json);
        bool is_first = is_known && pl_text_is(thing->kind, kind) &&
                        pl_outline_find(outline, kind, thing->id, scope) == thing;
        if (is_first && *thing->id)
            *PL_PUSH(arena, *choices) =
                (pl_form_choice){thing->id, pl_node_title(arena, thing->node)};
    }
}

pl_form_choices pl_outline_choices(const pl_outline *outline, const pl_field *field,
                                   const pl_node *from) {
    pl_arena *arena = outline->arena;
    pl_form_choices choices = {0};
    const char *kinds = field->refers_to ? field->refers_to : field->target;
    pl_texts each = split_kinds(arena, kinds ? kinds : "");
    for (int i = 0; i < each.count; i++)
        add_ids(outline, each.items[i], scope_of(kinds, from), &choices);
    const char *const *names = field->names ? field->names : field->suggestions;
    for (; names && *names; names++)
        *PL_PUSH(arena, choices) = (pl_form_choice){*names, pl_label_of(arena, *names)};
    return choices;
}

static bool covers(const pl_json *json, pl_span place) {
    uint32_t start = json->key ? json->key_start : json->span.start;
    return json->span.source == place.source && start <= place.start &&
           place.start < json->span.end;
}

static const pl_node *deepest_at(pl_arena *arena, const pl_node *node, pl_span place) {
    if (node->field->type == PL_LIST) {
        for (int i = 0, count = pl_node_count(node); i < count; i++) {
            if (pl_node_is_bare(node) || covers(&node->json->items[i], place))
                return deepest_at(arena, pl_node_item(arena, node, i), place);
        }
        return node;
    }
    pl_nodes children = pl_node_children(arena, node);
    for (int i = 0; i < children.count; i++) {
        const pl_node *child = children.items[i];
        if (child->is_written && covers(child->json, place)) return deepest_at(arena, child, place);
    }
    return node;
}

const pl_node *pl_outline_locate(const pl_outline *outline, const pl_problem *problem) {
    pl_place place = problem->place;
    for (int i = 0; i < outline->roots.count; i++) {
        const pl_node *root = outline->roots.items[i];
        if (!place.span.source && pl_text_is(place.file, root->path)) return root;
        if (root->json && covers(root->json, place.span))
            return deepest_at(outline->arena, root, place.span);
    }
    return NULL;
}
