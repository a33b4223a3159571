// Linking a game's achievements, events and endings, and finding those that can never come.
#include "engine/story.h"

// Each round of the search finds something new, so a chain longer than this is left unjudged.
enum { MAX_ROUNDS = 100 };

static const char *picture_of(pl_loader *loader, const pl_json *thing, const char *written,
                              const char *usual) {
    const char *picture = pl_load_picture(loader, written, pl_at_field(thing, "picture"));
    return picture ? picture : usual;
}

static void link_event(pl_loader *loader, pl_story *story, int index) {
    pl_story_event *event = &story->events.items[index];
    event->title = pl_thing_name(loader->arena, event->title, event->id);
    event->picture = picture_of(loader, event->json, event->picture, "builtin:scroll");
    story->size += 1 + pl_condition_link(loader->arena, story->rules->counters, event->when);
    for (int i = 0; i < event->choices.count; i++) {
        pl_choice *choice = &event->choices.items[i];
        choice->event = index;
        choice->index = story->choices.count;
        choice->first = pl_thing_find(loader->things, "choice", choice->id);
        *PL_PUSH(loader->arena, story->choices) = choice;
        // Two events may each have a "yes", so a save knows a choice by both ids.
        pl_load_declare(loader, "answer", pl_format(loader->arena, "%s:%s", event->id, choice->id));
        if (choice->first < event->choices.items[0].index || choice->first == choice->index)
            continue;
        if (loader->problems->errors) continue;
        pl_error(loader->problems, "duplicate-id", pl_at_field(choice->json, "id"),
                 "the event \"%s\" has two choices with the id \"%s\"", event->id, choice->id);
        pl_fix(loader->problems, "give one of the two another id");
    }
}

void pl_story_link(pl_loader *loader, pl_story *story, const pl_story_rules *rules) {
    story->rules = rules;
    for (int i = 0; i < story->achievements.count; i++) {
        pl_achievement *it = &story->achievements.items[i];
        it->name = pl_thing_name(loader->arena, it->name, it->id);
        it->picture = picture_of(loader, it->json, it->picture, "builtin:trophy");
        story->size += 1 + pl_condition_link(loader->arena, rules->counters, it->when);
    }
    for (int i = 0; i < story->events.count; i++) link_event(loader, story, i);
    for (int i = 0; i < story->endings.count; i++) {
        pl_ending *ending = &story->endings.items[i];
        ending->picture = picture_of(loader, ending->json, ending->picture, NULL);
        pl_condition_link(loader->arena, rules->counters, ending->when);
    }
}

void pl_story_assets(const pl_story *story, pl_arena *arena, pl_texts *names) {
    if (story->achievements.count) *PL_PUSH(arena, *names) = "builtin:trophy";
    for (int i = 0; i < story->achievements.count; i++)
        *PL_PUSH(arena, *names) = story->achievements.items[i].picture;
    for (int i = 0; i < story->events.count; i++)
        *PL_PUSH(arena, *names) = story->events.items[i].picture;
    for (int i = 0; i < story->endings.count; i++) {
        if (story->endings.items[i].picture)
            *PL_PUSH(arena, *names) = story->endings.items[i].picture;
    }
}

bool pl_cost_is_free(const pl_cost *cost) {
    for (int i = 0; i < cost->amounts.count; i++) {
        if (cost->amounts.items[i].value > 0) return false;
    }
    return cost->number <= 0;
}

typedef struct {
    const pl_story *story;
    const pl_story_reach *reach;
    bool *achievements, *events, *choices; // which can come, as far as is known
    int *namesakes;                        // by `first` choice: how many have its id
} search;

static bool can_term_hold(void *context, const pl_term *term) {
    const search *s = context;
    if (term->counter == PL_COUNTER_ACHIEVEMENT) return s->achievements[term->subject];
    if (term->counter == PL_COUNTER_CHOICE) return s->choices[term->subject];
    return s->reach->can_hold(s->reach->context, term);
}

// An event that comes once gets one answer.
static bool needs_rival_choices(const search *s, const pl_condition *condition) {
    const pl_ints *choices = &condition->choices;
    for (int i = 0; i < PL_MIN(choices->count, 100); i++) {
        for (int k = 0; k < i; k++) {
            const pl_choice *a = s->story->choices.items[choices->items[i]];
            const pl_choice *b = s->story->choices.items[choices->items[k]];
            if (a != b && a->event == b->event && s->story->events.items[a->event].every == 0 &&
                s->namesakes[a->first] == 1 && s->namesakes[b->first] == 1)
                return true;
        }
    }
    return false;
}

static bool can_hold(search *s, const pl_condition *condition) {
    return !condition || (!needs_rival_choices(s, condition) &&
                          pl_condition_can_hold(condition, can_term_hold, s));
}

static bool can_be_paid(const search *s, const pl_choice *choice) {
    return pl_cost_is_free(&choice->cost) ||
           s->reach->can_ever_pay(s->reach->context, &choice->cost);
}

static bool find_more(search *s) {
    bool found = false;
    for (int i = 0; i < s->story->achievements.count; i++) {
        if (s->achievements[i] || !can_hold(s, s->story->achievements.items[i].when)) continue;
        s->achievements[i] = found = true;
    }
    for (int i = 0; i < s->story->events.count; i++) {
        const pl_story_event *event = &s->story->events.items[i];
        if (s->events[i] || !can_hold(s, event->when)) continue;
        s->events[i] = found = true;
        for (int k = 0; k < event->choices.count; k++)
            s->choices[event->choices.items[k].first] |= can_be_paid(s, &event->choices.items[k]);
    }
    return found;
}

static void warn_of_never(pl_loader *loader, search *s, const char *code, const char *what,
                          const pl_json *thing, const pl_condition *when) {
    pl_place place = pl_at_field(thing, "when");
    const char *cause = needs_rival_choices(s, when)
                            ? "it needs two answers to an event that comes only once"
                            : "its condition can never be true";
    for (int i = when->terms.count - 1; i >= 0; i--) {
        if (can_term_hold(s, &when->terms.items[i])) continue;
        place = pl_at(when->terms.items[i].json);
        cause = "no player can reach this part of its condition";
    }
    pl_warning(loader->problems, code, place, "%s can never come: %s", what, cause);
    pl_fix(loader->problems, "ask for less in \"when\", or add what makes it possible");
}

static void check_way_out(pl_loader *loader, const search *s, const pl_story_event *event) {
    bool has_free = event->choices.count == 0, has_payable = has_free;
    for (int i = 0; i < event->choices.count; i++) {
        has_free |= pl_cost_is_free(&event->choices.items[i].cost);
        has_payable |= can_be_paid(s, &event->choices.items[i]);
    }
    if (has_free) return;
    (has_payable ? pl_note : pl_warning)(
        loader->problems, "event-trap", pl_at_field(event->json, "choices"),
        has_payable
            ? "every choice of the event \"%s\" has a cost, and no other event comes until one is "
              "paid"
            : "no choice of the event \"%s\" can ever be paid, so it blocks all later events",
        event->id);
    pl_fix(loader->problems, "add a choice without a \"cost\"");
}

static void check_endings(pl_loader *loader, search *s) {
    bool is_covered = false;
    for (int i = 0; i < s->story->endings.count; i++) {
        const pl_ending *ending = &s->story->endings.items[i];
        const char *what = pl_format(loader->arena, "ending %d", i + 1);
        if (is_covered) {
            pl_warning(loader->problems, "unreachable-ending", pl_at(ending->json),
                       "%s can never come: an earlier one has no condition, and always holds",
                       what);
            pl_fix(loader->problems, "put the ending without a \"when\" last");
        } else if (!can_hold(s, ending->when)) {
            warn_of_never(loader, s, "unreachable-ending", what, ending->json, ending->when);
        }
        const pl_condition *when = ending->when;
        is_covered |= !when || (!when->terms.count && !when->any.count && !when->negated);
    }
}

void pl_story_check(pl_loader *loader, const pl_story *story, const pl_story_reach *reach) {
    if (loader->quick || loader->problems->errors) return;
    pl_arena *arena = loader->arena;
    search s = {.story = story,
                .reach = reach,
                .achievements = PL_NEW(arena, bool, story->achievements.count),
                .events = PL_NEW(arena, bool, story->events.count),
                .choices = PL_NEW(arena, bool, story->choices.count),
                .namesakes = PL_NEW(arena, int, story->choices.count)};
    for (int i = 0; i < story->choices.count; i++) s.namesakes[story->choices.items[i]->first]++;
    for (int round = 0; find_more(&s); round++) {
        if (round == MAX_ROUNDS) return;
    }
    for (int i = 0; i < story->achievements.count; i++) {
        const pl_achievement *it = &story->achievements.items[i];
        if (s.achievements[i]) continue;
        warn_of_never(loader, &s, "unreachable-achievement",
                      pl_format(arena, "the achievement \"%s\"", it->id), it->json, it->when);
    }
    for (int i = 0; i < story->events.count; i++) {
        const pl_story_event *event = &story->events.items[i];
        if (s.events[i]) {
            check_way_out(loader, &s, event);
        } else {
            warn_of_never(loader, &s, "unreachable-event",
                          pl_format(arena, "the event \"%s\"", event->id), event->json,
                          event->when);
        }
    }
    check_endings(loader, &s);
}
