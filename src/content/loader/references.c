// Ids, and the references to them.
#include "content/loader/state.h"

#include <string.h>

// Keeps a game with thousands of wrong ids from taking quadratic time.
enum { MAX_NAMES_COMPARED = 400000 };
enum { MAX_ERRORS = 20000, MAX_LOADING_BYTES = 192 << 20 };
// Tables may hold themselves.
enum { MAX_DEPTH = 5 };

void pl_loader_begin(pl_loader *loader) {
    loader->state = PL_NEW(loader->arena, pl_loader_state, 1);
    loader->state->memory_at_start = loader->arena->reserved;
    loader->things = PL_NEW(loader->arena, pl_things, 1);
}

bool pl_load_may_compare(pl_loader *loader, int names) {
    loader->state->names_compared += names;
    return loader->state->names_compared < MAX_NAMES_COMPARED &&
           pl_problems_have_room(loader->problems);
}

// `target` may go on with "|" and further kinds; this is the first.
static pl_kind_of_thing *find_kind(const pl_loader *loader, const char *target) {
    pl_kind_of_thing *kind = pl_things_kind(loader->things, target);
    if (kind) return kind;
    kind = PL_NEW(loader->arena, pl_kind_of_thing, 1);
    kind->name = pl_text_slice(loader->arena, target, strcspn(target, "|"));
    return *PL_PUSH(loader->arena, loader->things->kinds) = kind;
}

// The limit is all that is worth saying, and must not be crowded out.
static void stop_at_limit(pl_loader *loader, const char *code, const pl_json *value,
                          const char *message) {
    loader->state->over_limit = true;
    pl_problems *problems = loader->problems;
    *problems = (pl_problems){.arena = problems->arena,
                              .game_name = problems->game_name,
                              .values_read = problems->values_read};
    pl_error(problems, code, pl_at(value), "%s", message);
    pl_fix(problems, "remove some, or split it into several games");
}

bool pl_load_count_thing(pl_loader *loader, const pl_json *thing) {
    pl_loader_state *state = loader->state;
    if (++state->things > PL_MAX_THINGS && !state->over_limit) {
        stop_at_limit(loader, "too-many-things", thing,
                      "the game is over the limit of 20,000 things");
    }
    return !state->over_limit;
}

bool pl_load_has_room(pl_loader *loader, const pl_json *value, size_t count, size_t size) {
    pl_loader_state *state = loader->state;
    if (loader->problems->errors >= MAX_ERRORS) state->over_limit = true;
    uint64_t needed = loader->arena->reserved - state->memory_at_start + (uint64_t)count * size;
    if (needed > MAX_LOADING_BYTES && !state->over_limit) {
        stop_at_limit(
            loader, "too-many-things", value,
            "the game has so many entries that it is over the limit of 192 MiB of memory");
    }
    return !state->over_limit;
}

static int declare(pl_loader *loader, pl_kind_of_thing *kind, const char *id,
                   const pl_json *written) {
    if (id && pl_index_get(&kind->places, id) < 0) {
        pl_index_set(loader->arena, &kind->places, id, kind->ids.count);
    }
    *PL_PUSH(loader->arena, kind->written) = written;
    *PL_PUSH(loader->arena, kind->ids) = id;
    return kind->ids.count - 1;
}

int pl_load_declare(pl_loader *loader, const char *target, const char *id) {
    return declare(loader, find_kind(loader, target), id, NULL);
}

static void report_duplicate(pl_loader *loader, const pl_kind_of_thing *kind, int first,
                             const pl_json *second) {
    pl_arena *arena = loader->problems->arena;
    pl_place place = pl_at(kind->written.items[first]);
    const char *where = "";
    if (place.file) {
        int line = pl_source_line(place.span.source, place.span.start);
        where = place.span.source == second->span.source ? pl_format(arena, " on line %d", line)
                                                         : pl_format(arena, " in %s", place.file);
    }
    pl_error(loader->problems, "duplicate-id", pl_at(second),
             "the id \"%s\" is already used by the %s%s", second->text, kind->name, where);
    pl_fix(loader->problems, "give one of the two another id, such as \"%s2\"", second->text);
}

// Kinds are read in the order of their table, so the second use may be the one met first.
static void report_second_use(pl_loader *loader, const pl_kind_of_thing *own,
                              const pl_kind_of_thing *other, int place, const pl_json *id) {
    const pl_json *met_first = other->written.items[place];
    if (met_first && met_first->span.source == id->span.source &&
        met_first->span.start > id->span.start) {
        report_duplicate(loader, own, own->ids.count - 1, met_first);
    } else {
        report_duplicate(loader, other, place, id);
    }
}

bool pl_load_id(pl_loader *loader, const pl_field *field, const pl_location *location) {
    const pl_json *id = location->json;
    if (!*id->text) {
        pl_error(loader->problems, "bad-id", pl_at(id), "%s is empty",
                 pl_location_text(loader, location));
        pl_fix(loader->problems, "write a short name in lower case");
        return false;
    }
    pl_kind_of_thing *own = find_kind(loader, field->target);
    own->unique_among = field->unique_among;
    int own_place = declare(loader, own, id->text, id);
    if (!pl_load_count_thing(loader, id)) return true;
    for (int i = 0; i < loader->things->kinds.count; i++) {
        const pl_kind_of_thing *kind = loader->things->kinds.items[i];
        bool shares = own->unique_among && pl_text_is(own->unique_among, kind->unique_among);
        int place = kind == own || shares ? pl_index_get(&kind->places, id->text) : -1;
        if (place < 0 || (kind == own && place == own_place)) continue;
        if (field->shares_id) break;
        if (field->may_repeat) {
            pl_warning(loader->problems, "repeated-id", pl_at(id),
                       "an earlier %s also has the id \"%s\", so this one is never used",
                       kind->name, id->text);
            pl_fix(loader->problems, "give it another id, such as \"%s2\", or remove it", id->text);
            break;
        }
        report_second_use(loader, own, kind, place, id);
        // It may have been meant to have another id, which references already use.
        own->incomplete = true;
        break;
    }
    return true;
}

// Marks the kinds that the field declares: as lost to a warning, or with 0 as incomplete.
static void mark_kinds(pl_loader *loader, const pl_field *field, int lost_to, int depth) {
    pl_kind_of_thing *kind = field->type == PL_ID ? find_kind(loader, field->target) : NULL;
    if (kind && lost_to) kind->lost_to = lost_to;
    if (kind && !lost_to) kind->incomplete = true;
    if (depth == MAX_DEPTH) return;
    if (field->item) mark_kinds(loader, field->item, lost_to, depth + 1);
    for (const pl_field *row = field->table ? field->table->fields : NULL; row && row->key; row++) {
        mark_kinds(loader, row, lost_to, depth + 1);
    }
    for (const pl_field *const *choice = field->choices; choice && *choice; choice++) {
        mark_kinds(loader, *choice, lost_to, depth + 1);
    }
}

void pl_load_mark_incomplete(pl_loader *loader, const pl_field *field) {
    mark_kinds(loader, field, 0, 0);
}

void pl_load_mark_misspelt(pl_loader *loader, const pl_field *field) {
    if (!loader->problems->latest_is_unlisted)
        mark_kinds(loader, field, loader->problems->list.count, 0);
}

// A misspelt "buildings" is the one mistake behind every reference to a building that then fails.
static void blame_misspelt_key(pl_loader *loader, const char *target) {
    pl_problems *problems = loader->problems;
    for (; target && !loader->state->over_limit; target = pl_next_target(target)) {
        pl_kind_of_thing *kind = find_kind(loader, target);
        if (!kind->lost_to) continue;
        pl_problem *warning = &problems->list.items[kind->lost_to - 1];
        problems->errors += warning->severity == PL_WARNING;
        problems->warnings -= warning->severity == PL_WARNING;
        warning->severity = PL_ERROR;
        kind->incomplete = true;
    }
}

bool pl_load_is_complete(const pl_loader *loader, const char *target) {
    for (; target; target = pl_next_target(target)) {
        if (find_kind(loader, target)->incomplete) return false;
    }
    return !loader->state->over_limit;
}

static void suggest_id(pl_loader *loader, const char *target, const char *id) {
    pl_problems *problems = loader->problems;
    pl_nearest nearest = {.word = id};
    pl_texts few = {0};
    int known = 0;
    for (const char *part = target; part; part = pl_next_target(part)) {
        pl_kind_of_thing *kind = find_kind(loader, part);
        const pl_texts *ids = &kind->ids;
        known += ids->count;
        pl_nearest_offer_slips(&nearest, loader->arena, &kind->slips, *ids);
        if (nearest.best && nearest.distance <= 1) continue;
        if (!pl_load_may_compare(loader, ids->count)) continue;
        for (int i = 0; i < ids->count; i++) {
            pl_nearest_offer(&nearest, ids->items[i]);
            if (ids->items[i] && known <= 12) *PL_PUSH(problems->arena, few) = ids->items[i];
        }
    }
    const char *add =
        pl_format(problems->arena, "add %s with the id \"%s\"",
                  pl_words_article(problems->arena, find_kind(loader, target)->name), id);
    if (nearest.best) {
        pl_fix(problems, "write \"%s\", or %s", nearest.best, add);
    } else if (few.count > 0 && known <= 12) {
        pl_fix(problems, "write %s, or %s", pl_choices_text(problems->arena, few.items, few.count),
               add);
    } else {
        pl_fix(problems, "%s, or remove this", add);
    }
}

static void report_unknown(pl_loader *loader, const char *target, const char *id, pl_place place,
                           const pl_location *location) {
    blame_misspelt_key(loader, target);
    if (!pl_load_is_complete(loader, target) && loader->problems->errors > 0) return;
    if (pl_problems_count_unlisted(loader->problems, PL_ERROR)) return;
    pl_arena *arena = loader->problems->arena;
    const char *wanted = pl_target_text(arena, target), *actual = NULL;
    for (int i = 0; i < loader->things->kinds.count && !actual; i++) {
        const pl_kind_of_thing *kind = loader->things->kinds.items[i];
        if (kind->unique_among && pl_index_get(&kind->places, id) >= 0) actual = kind->name;
    }
    id = pl_text_clip(arena, id, 80);
    const char *subject = location ? pl_location_text(loader, location) : "this";
    if (actual) {
        pl_error(loader->problems, "unknown-id", place, "%s names \"%s\", which is %s, not %s",
                 subject, id, pl_words_article(arena, actual), pl_words_article(arena, wanted));
        pl_fix(loader->problems, "write the id of %s", pl_words_article(arena, wanted));
        return;
    }
    pl_error(loader->problems, "unknown-id", place, "%s names \"%s\", but no %s has that id",
             subject, id, wanted);
    suggest_id(loader, target, id);
}

int pl_load_find(pl_loader *loader, const char *target, const char *id, const pl_place *place) {
    int before = 0;
    for (const char *part = target; part; part = pl_next_target(part)) {
        const pl_kind_of_thing *kind = find_kind(loader, part);
        int found = pl_index_get_any_form(&kind->places, id);
        if (found >= 0) return before + found;
        before += kind->ids.count;
    }
    if (place) report_unknown(loader, target, id, *place, NULL);
    return -1;
}

void pl_load_refer(pl_loader *loader, pl_reference reference) {
    *reference.stored = -1;
    reference.location = pl_location_keep(loader, reference.location);
    *PL_PUSH(loader->arena, loader->state->references) = reference;
}

void pl_load_resolve(pl_loader *loader) {
    for (int i = 0; i < loader->state->references.count; i++) {
        const pl_reference *reference = &loader->state->references.items[i];
        const pl_location *location = reference->location;
        *reference->stored = pl_load_find(loader, reference->target, reference->id, NULL);
        if (*reference->stored >= 0) continue;
        pl_location_mark_invalid(location);
        report_unknown(loader, reference->target, reference->id,
                       reference->is_key ? pl_at_key(location->json) : pl_at(location->json),
                       reference->is_key ? location->parent : location);
    }
    loader->state->references.count = 0;
}
