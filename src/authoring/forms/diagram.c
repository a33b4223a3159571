#include "authoring/forms/diagram.h"

#include "authoring/forms/describe.h"

#include <string.h>

typedef struct {
    const pl_node *node; // NULL for what the kit brings, such as a currency
    const char *kind, *id, *title;
    const char *note, *dead_end;
    bool is_linked, is_made, is_wanted, is_named;
    bool must_be_named;
} vertex;

typedef struct {
    int from, to;
    pl_relation relation;
} edge;

typedef struct {
    pl_arena *arena;
    const pl_outline *outline;
    PL_LIST_OF(vertex) vertices;
    PL_LIST_OF(edge) edges;
    pl_index places, known_edges;
} diagram;

// Gives its place, by which it is then known too.
static int add_vertex(diagram *d, const char *key, vertex v) {
    int place = pl_index_get(&d->places, key);
    if (place >= 0) return place;
    *PL_PUSH(d->arena, d->vertices) = v;
    pl_index_set(d->arena, &d->places, key, d->vertices.count - 1);
    return d->vertices.count - 1;
}

static int vertex_of(diagram *d, const pl_node *node, const char *kind, const char *id) {
    const char *title = *id ? pl_node_title(d->arena, node) : pl_node_label(d->arena, node);
    return add_vertex(d, pl_node_address(d->arena, node), (vertex){node, kind, id, title});
}

// Of the thing that holds a node, or else of its form.
static int holder_of(diagram *d, const pl_node *node) {
    for (const pl_node *at = node; at; at = at->parent) {
        int place = pl_index_get(&d->places, pl_node_address(d->arena, at));
        if (place >= 0 && *d->vertices.items[place].id) return place;
    }
    return vertex_of(d, pl_node_form(node), "", "");
}

static void add_edge(diagram *d, int holder, int named, pl_relation relation) {
    bool is_outward = relation == PL_MAKES || relation == PL_UNLOCKS || relation == PL_IMPROVES;
    edge e = {is_outward ? holder : named, is_outward ? named : holder,
              relation == PL_NEEDS ? PL_UNLOCKS : relation};
    const char *key = pl_format(d->arena, "%d %d %d", e.from, e.to, e.relation);
    if (holder == named || pl_index_get(&d->known_edges, key) >= 0) return;
    pl_index_set(d->arena, &d->known_edges, key, 0);
    *PL_PUSH(d->arena, d->edges) = e;
    d->vertices.items[holder].is_linked = d->vertices.items[named].is_linked = true;
    d->vertices.items[named].is_made |= relation == PL_MAKES;
    d->vertices.items[e.from].is_wanted |= relation != PL_MAKES;
}

static void add_things(diagram *d) {
    for (int i = 0, last = -1; i < d->outline->things.count; i++) {
        const pl_thing *thing = &d->outline->things.items[i];
        if (thing->scope || thing->declarer->shares_id) continue;
        const char *id = *thing->id ? thing->id : pl_node_title(d->arena, thing->node);
        int place = vertex_of(d, thing->node, thing->kind, id);
        d->vertices.items[place].must_be_named = thing->declarer->relation == PL_UNLOCKS;
        bool follows = thing->declarer->relation == PL_NEEDS && last >= 0 &&
                       pl_text_is(d->vertices.items[last].kind, thing->kind);
        if (follows) add_edge(d, place, last, PL_NEEDS);
        last = place;
    }
}

static void add_mention(diagram *d, const pl_mention *mention) {
    const pl_thing *thing = pl_outline_find(d->outline, mention->kinds, mention->id, mention->node);
    if (thing
            ? thing->scope != NULL
            : !mention->is_checked || !pl_outline_declares(d->outline, mention->kinds, mention->id))
        return;
    int holder = holder_of(d, mention->node);
    if (thing) {
        int named = holder_of(d, thing->node);
        d->vertices.items[named].is_named |= named != holder;
    }
    // Settings that merely name things would tie everything to everything.
    if (!*d->vertices.items[holder].id && mention->relation == PL_USES) return;
    int named =
        thing ? holder_of(d, thing->node)
              : add_vertex(d, mention->id,
                           (vertex){NULL, "", mention->id, pl_label_of(d->arena, mention->id)});
    add_edge(d, holder, named, mention->relation);
}

// Of a kind that is mostly there to be spent, a thing that is made and never wanted leads nowhere.
static void mark_unwanted(diagram *d) {
    pl_index surplus = {0};
    for (int i = 0; i < d->vertices.count; i++) {
        const vertex *v = &d->vertices.items[i];
        int balance = PL_MAX(pl_index_get(&surplus, v->kind), 0);
        if (balance == 0) balance = d->vertices.count + 1;
        pl_index_set(d->arena, &surplus, v->kind, balance + (v->is_made && v->is_wanted ? 1 : -1));
    }
    for (int i = 0; i < d->vertices.count; i++) {
        vertex *v = &d->vertices.items[i];
        bool is_spent = pl_index_get(&surplus, v->kind) > d->vertices.count;
        if (is_spent && v->node && v->is_made && !v->is_wanted)
            v->dead_end = "it is made, but nothing costs or needs it";
    }
}

static void mark_unreached(diagram *d) {
    for (int i = 0; i < d->vertices.count; i++) {
        vertex *v = &d->vertices.items[i];
        if (v->must_be_named && !v->is_named) v->dead_end = "nothing offers it to the player";
    }
}

static void mark_errors(diagram *d) {
    const pl_problems *problems = &d->outline->game->problems;
    for (int i = problems->list.count - 1; i >= 0; i--) {
        const pl_problem *problem = &problems->list.items[i];
        const pl_node *node =
            problem->severity == PL_NOTE ? NULL : pl_outline_locate(d->outline, problem);
        bool is_of_picture = strstr(problem->code, "picture") != NULL;
        if (!node || is_of_picture) continue;
        int holder = holder_of(d, node);
        if (*d->vertices.items[holder].id) d->vertices.items[holder].dead_end = problem->message;
    }
}

// A kit's word for a kind of level need not be its table's, so the id alone is a second key.
static void take_findings(diagram *d, const pl_json *findings) {
    pl_index places = {0};
    for (int i = 0; i < pl_json_count(findings); i++) {
        const char *kind = pl_json_text(pl_json_get(&findings->items[i], "kind"), "");
        const char *id = pl_json_text(pl_json_get(&findings->items[i], "id"), "");
        pl_index_set(d->arena, &places, pl_format(d->arena, "%s\n%s", kind, id), i);
        if (!pl_outline_find(d->outline, kind, id, NULL)) pl_index_set(d->arena, &places, id, i);
    }
    for (int i = 0; i < d->vertices.count; i++) {
        vertex *v = &d->vertices.items[i];
        int place = pl_index_get(&places, pl_format(d->arena, "%s\n%s", v->kind, v->id));
        if (place < 0 && *v->id) place = pl_index_get(&places, v->id);
        if (place < 0) continue;
        v->note = pl_json_text(pl_json_get(&findings->items[place], "text"), NULL);
        if (pl_json_bool(pl_json_get(&findings->items[place], "isDeadEnd"), false) && !v->dead_end)
            v->dead_end = v->note;
    }
}

typedef struct {
    pl_index places; // by argument
    PL_LIST_OF(pl_first_use) uses;
} first_uses;

static first_uses first_uses_in(pl_arena *arena, const char *script) {
    first_uses found = {0};
    pl_first_use now = {0};
    for (const char *at = script; *at; at += *at == '\n') {
        size_t size = strcspn(at, "\n");
        pl_command command;
        const char *fault = pl_command_parse(arena, at, size, &command);
        at += size;
        if (fault || !command.verb || pl_text_is(command.verb, "seed")) continue;
        now.commands++;
        double seconds;
        bool waits = pl_text_is(command.verb, "wait") || pl_text_is(command.verb, "away");
        if (waits && command.count && pl_parse_number(command.args[0], &seconds))
            now.seconds += seconds;
        for (int i = 0; !waits && i < command.count; i++) {
            if (pl_index_get(&found.places, command.args[i]) >= 0) continue;
            pl_index_set(arena, &found.places, command.args[i], found.uses.count);
            *PL_PUSH(arena, found.uses) = now;
        }
    }
    return found;
}

pl_first_use pl_first_use_of(pl_arena *arena, const char *script, const char *id) {
    first_uses all = first_uses_in(arena, script);
    int place = pl_index_get(&all.places, id);
    return place < 0 ? (pl_first_use){0} : all.uses.items[place];
}

// What the kit's report has no word on, the bot's commands may have.
static void take_replay(diagram *d, const char *script) {
    if (!d->outline->game->kit->clock.ticks_per_second) return;
    first_uses all = first_uses_in(d->arena, script);
    for (int i = 0; i < d->vertices.count; i++) {
        vertex *v = &d->vertices.items[i];
        int place = v->note || !*v->id ? -1 : pl_index_get(&all.places, v->id);
        if (place < 0) continue;
        double seconds = all.uses.items[place].seconds;
        v->note = seconds < 1 ? "used from the start"
                              : pl_format(d->arena, "first used after %s",
                                          pl_words_duration(d->arena, seconds));
    }
}

static void write_vertex(const diagram *d, int place, pl_writer *out) {
    const vertex *v = &d->vertices.items[place];
    pl_begin_object(out, NULL);
    pl_write_int(out, "id", place);
    pl_write_text(out, "title", v->title);
    pl_write_text(out, "kind", v->kind);
    pl_write_text(out, "note", v->note);
    pl_write_text(out, "deadEnd", v->dead_end);
    if (v->node) pl_write_text(out, "address", pl_node_address(d->arena, pl_node_form(v->node)));
    if (v->node && *v->id) pl_describe_picture_of(d->outline, v->node, out);
    pl_end_object(out);
}

void pl_describe_diagram(const pl_outline *outline, const pl_json *play, pl_writer *out) {
    static const char *const relations[] = {[PL_USES] = "uses",
                                            [PL_MAKES] = "makes",
                                            [PL_COSTS] = "costs",
                                            [PL_UNLOCKS] = "unlocks",
                                            [PL_IMPROVES] = "improves"};
    diagram d = {outline->arena, outline};
    add_things(&d);
    for (int i = 0; i < outline->mentions.count; i++) add_mention(&d, &outline->mentions.items[i]);
    mark_unwanted(&d);
    mark_unreached(&d);
    mark_errors(&d);
    take_findings(&d, pl_json_get(play, "findings"));
    if (d.vertices.count) take_replay(&d, pl_json_text(pl_json_get(play, "replay"), ""));
    pl_begin_array(out, "nodes");
    for (int i = 0; i < d.vertices.count; i++) {
        const vertex *v = &d.vertices.items[i];
        if (v->is_linked || v->note || v->dead_end) write_vertex(&d, i, out);
    }
    pl_end_array(out);
    pl_begin_array(out, "edges");
    for (int i = 0; i < d.edges.count; i++) {
        pl_begin_object(out, NULL);
        pl_write_int(out, "from", d.edges.items[i].from);
        pl_write_int(out, "to", d.edges.items[i].to);
        pl_write_text(out, "relation", relations[d.edges.items[i].relation]);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_finding(const pl_finding *finding, pl_writer *out) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "kind", finding->kind);
    pl_write_text(out, "id", finding->id);
    pl_write_text(out, "text", finding->text);
    pl_write_bool(out, "isDeadEnd", finding->is_dead_end);
    pl_end_object(out);
}

void pl_describe_findings(const pl_report *report, pl_writer *out) {
    pl_begin_array(out, "findings");
    for (int i = 0; i < report->findings.count; i++) write_finding(&report->findings.items[i], out);
    for (int i = 0; i < report->levels.count; i++) {
        const pl_level *level = &report->levels.items[i];
        if (level->runs == 0 || pl_text_is(level->kind, "game")) continue;
        const char *share = pl_words_percent(report->arena, (double)level->wins / level->runs);
        const char *text = level->wins ? pl_format(report->arena, "won %s of the time", share)
                                       : "the bot never won it";
        write_finding(&(pl_finding){level->kind, level->id, text, level->wins == 0}, out);
    }
    pl_end_array(out);
}
