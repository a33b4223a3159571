// Events, whose settings depend on their kind: those of the other kind are not even read.
#include "kits/match3/content/loading.h"

#include <string.h>

static const char *const puzzle_needs[] = {"goal",       "amulet_types", "moves",
                                           "floor_plan", "reward",       NULL};

static int count_rows(const pl_table *table) {
    int count = 0;
    while (table->fields[count].key) count++;
    return count;
}

static void read_own_settings(m3_loading *load, m3_event *event, const pl_field *first) {
    bool is_puzzle = event->kind == M3_EVENT_PUZZLE, is_choice = event->kind == M3_EVENT_CHOICE;
    const char *what = pl_format(load->arena, "the %s \"%s\"", is_puzzle ? "puzzle" : "event",
                                 m3_clip(load, event->id));
    for (const pl_field *field = first; field->key; field++) {
        bool for_choices = pl_text_is(field->key, "choices");
        if (for_choices ? !is_choice : !is_puzzle) continue;
        if (for_choices || pl_text_index(puzzle_needs, field->key) >= 0) {
            m3_require(load, event->json, field->key, what, field->example);
        }
        const pl_json *value = pl_json_get(event->json, field->key);
        pl_load_value(load->loader, field, m3_is_written(event->json, field->key) ? value : NULL,
                      event, what);
    }
}

// The files of content/events/ that have a "kind", or else the others.
static pl_files *event_files(const m3_loading *load, bool with_kind) {
    pl_files *files = PL_NEW(load->arena, pl_files, 1);
    const char *folder = m3_file_kinds[M3_STORY_EVENT_FILES].path;
    pl_file_range all = pl_files_under(load->loader->files, folder);
    files->arena = load->arena;
    for (int i = 0; i < all.count; i++) {
        const pl_file *file = &all.items[i];
        const char *name = file->path + strlen(folder);
        bool is_read = pl_path_is_data(name) && !strchr(name, '/') && !strchr("._", *name);
        const pl_json *json = is_read ? pl_file_read(load->arena, file, load->problems) : NULL;
        if ((pl_json_get_any_case(json, "kind") != NULL) == with_kind)
            *PL_PUSH(load->arena, files->list) = *file;
    }
    return files;
}

static void read_both_forms(const m3_loading *load, pl_file_kind kind) {
    pl_loader *loader = load->loader;
    const pl_files *all = loader->files, *on_the_way = event_files(load, true),
                   *story = event_files(load, false);
    PL_LIST_OF(m3_event) more = {0};
    pl_load_kind(loader, &kind, &load->content->events);
    kind.path = m3_file_kinds[M3_STORY_EVENT_FILES].path;
    loader->files = on_the_way;
    pl_load_kind(loader, &kind, &more);
    loader->files = story;
    pl_load_kind(loader, &m3_file_kinds[M3_STORY_EVENT_FILES], &load->content->story.events);
    loader->files = all;
    for (int i = 0; i < more.count; i++)
        *PL_PUSH(load->arena, load->content->events) = more.items[i];
}

void m3_read_events(m3_loading *load) {
    int count = count_rows(&m3_event_table);
    const pl_field *first_own = pl_table_field(&m3_event_table, "goal");
    pl_field *fields = pl_copy(load->arena, m3_event_table.fields, (count + 1) * sizeof *fields);
    for (ptrdiff_t i = first_own - m3_event_table.fields; i < count; i++) {
        fields[i] = (pl_field){fields[i].key, PL_ANY, offsetof(m3_event, unread)};
    }
    pl_table *table = pl_copy(load->arena, &m3_event_table, sizeof *table);
    table->fields = fields;
    pl_field *root = PL_NEW(load->arena, pl_field, 1);
    *root = (pl_field){.type = PL_OBJECT, .table = table};
    pl_file_kind kind = m3_file_kinds[M3_EVENT_FILES];
    kind.root = root;
    read_both_forms(load, kind);
    for (int i = 0; i < load->content->events.count; i++) {
        read_own_settings(load, &load->content->events.items[i], first_own);
    }
}

static void settle_collect(const m3_loading *load, m3_event *puzzle) {
    m3_goal *goal = &puzzle->goal;
    m3_require(load, goal->json, "amulet", "a collect goal", "the id of one of its amulets");
    m3_require(load, goal->json, "count", "a collect goal", "15");
    m3_require(load, puzzle->json, "amulets", "a puzzle with a collect goal",
               "a list that begins with the amulet to collect");
    const pl_json *wanted = m3_sound_member(load, goal->json, "amulet");
    if (!wanted) return;
    const m3_amulet_list *list = puzzle->amulets.items;
    if (puzzle->amulets.count != 1 || list->count == 0) return;
    goal->amulet = m3_settle_amulet(load, goal->written_amulet, wanted);
    if (goal->amulet < 0 || !m3_sound_member(load, puzzle->json, "amulet_types")) return;
    for (int i = 0; i < puzzle->amulet_types; i++) {
        if (list->amulets[i] == goal->amulet) return;
    }
    pl_error(load->problems, "not-in-play", pl_at(wanted),
             "\"%s\" is not among the first %d of the puzzle's amulets, so none would ever fall",
             goal->written_amulet, puzzle->amulet_types);
    pl_fix(load->problems, "put it first in \"amulets\"");
}

static void settle_puzzle(const m3_loading *load, m3_event *puzzle) {
    bool knows_types = m3_sound_member(load, puzzle->json, "amulet_types");
    m3_settle_amulet_lists(load, &puzzle->amulets, puzzle->json,
                           knows_types ? puzzle->amulet_types : M3_LEAST_KINDS);
    if (puzzle->amulets.count > 1) {
        pl_error(load->problems, "wrong-type", pl_at_field(puzzle->json, "amulets"),
                 "a puzzle has one list of amulets, not several");
        pl_fix(load->problems, "keep one of the lists");
    }
    bool has_goal = m3_sound_member(load, puzzle->goal.json, "type");
    m3_settle_plan(load, &puzzle->plan, puzzle->json,
                   has_goal && puzzle->goal.type == M3_GOAL_GILD);
    m3_settle_reward(load, &puzzle->reward);
    m3_note_raised_budget(load, puzzle->json, puzzle->moves);
    if (!has_goal) return;
    if (puzzle->goal.type == M3_GOAL_COLLECT) settle_collect(load, puzzle);
    if (puzzle->goal.type == M3_GOAL_SCORE) {
        m3_require(load, puzzle->goal.json, "points", "a score goal", "2000");
    }
}

static void settle_choices(const m3_loading *load, m3_event *event) {
    bool has_way_on = false;
    for (int i = 0; i < event->choices.count; i++) {
        m3_choice *choice = &event->choices.items[i];
        m3_settle_reward(load, &choice->cost);
        m3_settle_reward(load, &choice->give);
        has_way_on |=
            !choice->cost.json && !choice->give.json && !choice->take_a_boon && !choice->gamble;
    }
    const pl_json *choices = m3_sound_member(load, event->json, "choices");
    if (has_way_on || !choices) return;
    pl_warning(load->problems, "no-way-on", pl_at_key(choices),
               "every choice of \"%s\" does something, so a player cannot simply go on",
               m3_clip(load, event->id));
    pl_fix(load->problems, "add one with only a label, such as {\"label\": \"Walk on\"}");
}

void m3_settle_events(const m3_loading *load) {
    for (int i = 0; i < load->content->events.count; i++) {
        m3_event *event = &load->content->events.items[i];
        m3_settle_condition(load, event->when);
        event->reward.boon = event->goal.amulet = -1;
        if (event->kind == M3_EVENT_PUZZLE) settle_puzzle(load, event);
        if (event->kind == M3_EVENT_CHOICE) settle_choices(load, event);
    }
}
