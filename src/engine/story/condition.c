#include "engine/condition.h"

#include "engine/story.h"
#include "engine/words/phrases.h"

static double stored_number(const pl_field *field, const void *stored) {
    if (field->type == PL_NUMBER) return *(const double *)stored;
    return field->type == PL_BOOL ? *(const bool *)stored : *(const int *)stored;
}

// What names an unknown thing has been reported, and makes no term.
static void add_term(pl_arena *arena, pl_condition *condition, pl_term term, bool has_subject) {
    if (!has_subject || term.subject >= 0) *PL_PUSH(arena, condition->terms) = term;
}

static void add_terms(pl_arena *arena, pl_condition *condition, const pl_field *row, int counter,
                      const pl_json *json) {
    const char *stored = (const char *)condition + row->offset;
    if (row->type == PL_LIST) {
        const pl_ints *subjects = (const pl_ints *)stored;
        for (int i = 0; i < subjects->count; i++) {
            const pl_json *item = json->type == PL_JSON_ARRAY ? pl_json_item(json, i) : json;
            add_term(arena, condition, (pl_term){counter, subjects->items[i], 1, item}, true);
        }
    } else if (row->type == PL_MAP) {
        // An entry takes as much room for a whole number as for any other.
        const pl_amounts *map = (const pl_amounts *)stored;
        for (int i = 0; i < map->count; i++) {
            const pl_key *key = &map->items[i].key;
            double value = stored_number(row->item, &map->items[i].value);
            add_term(arena, condition, (pl_term){counter, key->index, value, key->json}, true);
        }
    } else if (row->type == PL_REF || row->type == PL_ENUM) {
        add_term(arena, condition, (pl_term){counter, *(const int *)stored, 1, json}, true);
    } else {
        double value = row->type == PL_TEXT ? 1 : stored_number(row, stored);
        add_term(arena, condition, (pl_term){counter, -1, value, json}, false);
    }
}

int pl_condition_link(pl_arena *arena, const pl_counters *counters, pl_condition *condition) {
    if (!condition) return 0;
    condition->counters = counters;
    const pl_field *rows = counters->table->fields,
                   *shared = pl_table_field(counters->table, "any");
    for (int i = 0; i < pl_json_count(condition->json); i++) {
        const pl_json *member = &condition->json->items[i];
        const pl_field *row = pl_table_field(counters->table, member->key);
        if (!row || member->type == PL_JSON_NULL) continue;
        if (row < shared) {
            add_terms(arena, condition, row, (int)(row - rows), member);
        } else if (row->offset == offsetof(pl_condition, achievements)) {
            add_terms(arena, condition, row, PL_COUNTER_ACHIEVEMENT, member);
        } else if (row->offset == offsetof(pl_condition, choices)) {
            add_terms(arena, condition, row, PL_COUNTER_CHOICE, member);
        }
    }
    int count = condition->terms.count + pl_condition_link(arena, counters, condition->negated);
    for (int i = 0; i < condition->any.count; i++)
        count += pl_condition_link(arena, counters, condition->any.items[i]);
    return count;
}

bool pl_term_holds(const pl_counters *counters, const pl_term *term, const void *state) {
    if (term->counter == PL_COUNTER_ACHIEVEMENT)
        return counters->story(state)->achieved[term->subject] > 0;
    if (term->counter == PL_COUNTER_CHOICE) return counters->story(state)->chosen[term->subject];
    if (counters->holds) return counters->holds(state, term);
    return counters->measure(state, term->counter, term->subject) >= term->value;
}

static const pl_term *first_false_term(const pl_condition *condition, const void *state) {
    for (int i = 0; i < condition->terms.count; i++) {
        const pl_term *term = &condition->terms.items[i];
        if (!pl_term_holds(condition->counters, term, state)) return term;
    }
    return NULL;
}

// -1 if none of `any` holds.
static int first_true_option(const pl_condition *condition, const void *state) {
    for (int i = 0; i < condition->any.count; i++) {
        if (pl_condition_holds(condition->any.items[i], state)) return i;
    }
    return -1;
}

bool pl_condition_holds(const pl_condition *condition, const void *state) {
    if (!condition) return true;
    if (first_false_term(condition, state)) return false;
    if (condition->negated && pl_condition_holds(condition->negated, state)) return false;
    return condition->any.count == 0 || first_true_option(condition, state) >= 0;
}

bool pl_condition_explain(const pl_condition *condition, const void *state, pl_term_visitor *visit,
                          void *context) {
    if (!condition) return true;
    const pl_term *failed = first_false_term(condition, state);
    if (failed) {
        visit(context, failed, false);
        return false;
    }
    if (condition->negated && pl_condition_explain(condition->negated, state, visit, context))
        return false;
    bool holds = condition->any.count == 0;
    for (int i = 0; i < condition->any.count && !holds; i++)
        holds = pl_condition_explain(condition->any.items[i], state, visit, context);
    for (int i = 0; holds && i < condition->terms.count; i++)
        visit(context, &condition->terms.items[i], true);
    return holds;
}

// Whether `inner` holds whenever the terms of `outer` do.
static bool is_implied(const pl_condition *outer, const pl_condition *inner) {
    if (inner->negated || inner->any.count || inner->terms.count * outer->terms.count > 10000)
        return false;
    for (int i = 0; i < inner->terms.count; i++) {
        const pl_term *needed = &inner->terms.items[i];
        bool is_given = false;
        for (int k = 0; k < outer->terms.count; k++) {
            const pl_term *given = &outer->terms.items[k];
            bool is_text = given->subject < 0 && pl_json_is(given->json, PL_JSON_STRING);
            bool is_enough = outer->counters->holds ? given->value == needed->value
                                                    : given->value >= needed->value;
            is_given |= given->counter == needed->counter && given->subject == needed->subject &&
                        is_enough && !is_text;
        }
        if (!is_given) return false;
    }
    return true;
}

bool pl_condition_can_hold(const pl_condition *condition, pl_term_test *can_hold, void *context) {
    if (!condition) return true;
    for (int i = 0; i < condition->terms.count; i++) {
        if (!can_hold(context, &condition->terms.items[i])) return false;
    }
    if (condition->negated && is_implied(condition, condition->negated)) return false;
    for (int i = 0; i < condition->any.count; i++) {
        if (pl_condition_can_hold(condition->any.items[i], can_hold, context)) return true;
    }
    return condition->any.count == 0;
}

static double term_progress(const pl_counters *counters, const pl_term *term, const void *state) {
    if (pl_term_holds(counters, term, state)) return 1;
    if (term->counter < 0 || term->value <= 0) return 0;
    double share = counters->measure(state, term->counter, term->subject) / term->value;
    return share > 0 && share < 1 ? share : 0;
}

double pl_condition_progress(const pl_condition *condition, const void *state) {
    if (!condition) return 1;
    double sum = 0, best = 0;
    for (int i = 0; i < condition->terms.count; i++)
        sum += term_progress(condition->counters, &condition->terms.items[i], state);
    for (int i = 0; i < condition->any.count; i++) {
        double progress = pl_condition_progress(condition->any.items[i], state);
        best = PL_MAX(best, progress);
    }
    int parts = condition->terms.count + (condition->any.count > 0);
    return parts ? (sum + best) / parts : pl_condition_holds(condition, state);
}

static const char *say_term(pl_words words, const pl_counters *counters, const pl_term *term,
                            const void *state) {
    if (term->counter >= 0) return counters->say(words, state, term);
    const pl_story *story = counters->story(state)->story;
    if (term->counter == PL_COUNTER_CHOICE)
        return PL_SAY(words, PL_SAY_CONDITION_CHOICE,
                      {"name", story->choices.items[term->subject]->label});
    const pl_achievement *achievement = &story->achievements.items[term->subject];
    bool is_secret = achievement->hidden && !pl_term_holds(counters, term, state);
    return PL_SAY(words, PL_SAY_CONDITION_ACHIEVEMENT,
                  {"name", is_secret ? PL_SAY(words, PL_SAY_SECRET) : achievement->name});
}

const char *pl_condition_say(pl_words words, const pl_condition *condition, const void *state) {
    pl_texts parts = {0}, options = {0};
    if (!condition) return "";
    for (int i = 0; i < condition->terms.count; i++) {
        *PL_PUSH(words.arena, parts) =
            say_term(words, condition->counters, &condition->terms.items[i], state);
    }
    for (int i = 0; i < condition->any.count; i++)
        *PL_PUSH(words.arena, options) = pl_condition_say(words, condition->any.items[i], state);
    if (options.count)
        *PL_PUSH(words.arena, parts) = pl_say_choices(words, options.items, options.count);
    if (condition->negated) {
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, PL_SAY_CONDITION_NOT,
                   {"condition", pl_condition_say(words, condition->negated, state)});
    }
    return pl_say_list(words, parts.items, parts.count);
}
