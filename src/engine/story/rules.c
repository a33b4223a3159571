// Earning achievements, and bringing on and answering events.
#include "base/hash.h"
#include "base/maths.h"
#include "base/random.h"
#include "engine/story.h"
#include "engine/words/phrases.h"

#include <math.h>
#include <string.h>

#define MAX_COUNT ((int64_t)1 << 52)

void pl_story_start(pl_arena *arena, const pl_story *story, uint64_t seed, pl_story_state *state) {
    *state = (pl_story_state){.story = story,
                              .achieved = PL_NEW(arena, int, story->achievements.count),
                              .events = PL_NEW(arena, pl_event_record, story->events.count),
                              .taken = PL_NEW(arena, int64_t, story->choices.count),
                              .chosen = PL_NEW(arena, bool, story->choices.count),
                              .waiting = -1};
    pl_story_mend(state, seed);
}

void pl_story_copy(pl_story_state *to, const pl_story_state *from) {
    const pl_story *story = from->story;
    if (story->size > 0) {
        memcpy(to->achieved, from->achieved, sizeof(int) * (size_t)story->achievements.count);
        memcpy(to->events, from->events, sizeof(pl_event_record) * (size_t)story->events.count);
        memcpy(to->taken, from->taken, sizeof(int64_t) * (size_t)story->choices.count);
        memcpy(to->chosen, from->chosen, sizeof(bool) * (size_t)story->choices.count);
    }
    to->seed = from->seed;
    to->achieved_count = from->achieved_count;
    to->waiting = from->waiting;
    to->ending = from->ending;
    to->serial = from->serial;
}

#define PL_OWNER pl_event_record
static const pl_saved record_rows[] = {
    PL_SAVED_INT("times", times, 0, MAX_COUNT, .sparse = true),
    PL_SAVED_INT("due", due, 0, 2 * MAX_COUNT, .sparse = true, .secret = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER pl_story_state
const pl_saved pl_story_rows[] = {
    PL_SAVED_BITS("seed", seed, .sparse = true, .secret = true),
    PL_SAVED_ORDER("achievements", achieved, PL_EACH_INT(0, INT32_MAX), .target = "achievement",
                   .sparse = true),
    PL_SAVED_MAP("events", events, PL_EACH_OBJECT(record_rows), .target = "story event",
                 .sparse = true),
    PL_SAVED_MAP("choices", taken, PL_EACH_INT(0, MAX_COUNT), .target = "answer", .sparse = true),
    PL_SAVED_THING("waiting", waiting, "story event", .optional = true, .sparse = true),
    PL_SAVED_TEXT("ending", ending, .sparse = true),
    {0}};
#undef PL_OWNER

// A game without chance events keeps no seed, so that its state is the same for every one.
void pl_story_mend(pl_story_state *story, uint64_t seed) {
    const pl_story *content = story->story;
    story->achieved_count = 0;
    for (int i = 0; i < content->achievements.count; i++)
        story->achieved_count += story->achieved[i] > 0;
    for (int i = 0; i < content->choices.count; i++) story->chosen[i] = false;
    for (int i = 0; i < content->choices.count; i++)
        story->chosen[content->choices.items[i]->first] |= story->taken[i] > 0;
    for (int i = 0; i < content->events.count; i++) {
        if (content->events.items[i].every == 0) story->events[i].due = 0;
        if (content->events.items[i].every > 0 && story->seed == 0) story->seed = pl_mix(seed) | 1;
    }
}

void pl_story_describe_achievements(const pl_story_state *story, pl_writer *out) {
    const pl_story *content = story->story;
    const char **ids = PL_NEW(out->buf.arena, const char *, story->achieved_count + 1);
    for (int i = 0; i < content->achievements.count; i++)
        ids[story->achieved[i]] = content->achievements.items[i].id;
    pl_begin_array(out, "achievements");
    for (int rank = 1; rank <= story->achieved_count; rank++) pl_write_text(out, NULL, ids[rank]);
    pl_end_array(out);
}

void pl_story_describe(const pl_story_state *story, pl_writer *out) {
    const pl_story *content = story->story;
    pl_story_describe_achievements(story, out);
    pl_write_text(out, "event",
                  story->waiting < 0 ? NULL : content->events.items[story->waiting].id);
}

typedef struct {
    pl_story_state *story;
    void *state;
    pl_term_visitor *visit;
    void *context;
} review;

static bool holds(const review *r, const pl_condition *condition) {
    return r->visit ? pl_condition_explain(condition, r->state, r->visit, r->context)
                    : pl_condition_holds(condition, r->state);
}

static bool earn_achievements(const review *r) {
    const pl_story *content = r->story->story;
    bool earned = false;
    for (int i = 0; i < content->achievements.count; i++) {
        const pl_achievement *achievement = &content->achievements.items[i];
        if (r->story->achieved[i] || !holds(r, achievement->when)) continue;
        r->story->achieved[i] = ++r->story->achieved_count;
        r->story->serial++;
        earned = true;
        if (achievement->effect) content->rules->apply(r->state, achievement->effect);
    }
    return earned;
}

// Each wait is drawn from the event's id and the time, so no order of review can change it.
static int64_t draw_due(const pl_story_state *story, const pl_story_event *event, int64_t now) {
    pl_random random =
        pl_random_from(story->seed ^ pl_hash(event->id, strlen(event->id), 0), (uint64_t)now);
    double mean = event->every * (double)story->story->rules->steps_per_unit;
    if (mean <= 1) return now + 1;
    // The chance is the same at every step.
    return now + 1 + (int64_t)floor(pl_log(1 - pl_random_unit(&random)) / pl_log(1 - 1 / mean));
}

static bool is_ready(const review *r, int index, int64_t now) {
    const pl_story_event *event = &r->story->story->events.items[index];
    pl_event_record *record = &r->story->events[index];
    if (event->every == 0) return record->times == 0 && holds(r, event->when);
    if (!holds(r, event->when)) {
        record->due = 0;
    } else if (record->due == 0) {
        record->due = draw_due(r->story, event, now);
    }
    return record->due != 0 && record->due <= now;
}

static void bring_on_event(const review *r) {
    pl_story_state *story = r->story;
    int count = story->story->events.count;
    int64_t now = count ? story->story->rules->now(r->state) : 0;
    for (int i = 0; i < count && story->waiting < 0; i++) {
        if (!is_ready(r, i, now)) continue;
        story->waiting = i;
        story->events[i].times = PL_MIN(story->events[i].times + 1, MAX_COUNT);
        story->serial++;
        // No chance runs while an event waits, so answering it brings no backlog.
        for (int k = 0; k < count; k++) story->events[k].due = 0;
    }
}

void pl_story_review(pl_story_state *story, void *state, pl_term_visitor *visit, void *context) {
    review r = {story, state, visit, context};
    while (earn_achievements(&r)) continue;
    bring_on_event(&r);
}

int64_t pl_story_next_due(const pl_story_state *story) {
    int64_t next = INT64_MAX;
    for (int i = 0; story->waiting < 0 && i < story->story->events.count; i++) {
        if (story->events[i].due) next = PL_MIN(next, story->events[i].due);
    }
    return next;
}

void pl_story_end(pl_story_state *story, const void *state) {
    for (int i = 0; i < story->story->endings.count && !story->ending; i++) {
        const pl_ending *ending = &story->story->endings.items[i];
        if (pl_condition_holds(ending->when, state)) story->ending = ending->message;
    }
}

const pl_ending *pl_story_ending(const pl_story_state *story) {
    for (int i = 0; story->ending && i < story->story->endings.count; i++) {
        const pl_ending *ending = &story->story->endings.items[i];
        if (pl_text_is(ending->message, story->ending)) return ending;
    }
    return NULL;
}

int pl_story_answers(const pl_story_state *story) {
    if (story->waiting < 0) return 0;
    return PL_MAX(1, story->story->events.items[story->waiting].choices.count);
}

static const pl_choice *choice_for(const pl_story_state *story, int answer) {
    const pl_story_event *event = &story->story->events.items[story->waiting];
    return event->choices.count ? &event->choices.items[answer] : NULL;
}

bool pl_story_can_choose(const pl_story_state *story, const void *state, int answer) {
    if (answer < 0 || answer >= pl_story_answers(story)) return false;
    const pl_choice *choice = choice_for(story, answer);
    return !choice || pl_cost_is_free(&choice->cost) ||
           story->story->rules->can_pay(state, &choice->cost);
}

void pl_story_choose(pl_story_state *story, void *state, int answer) {
    const pl_choice *choice = choice_for(story, answer);
    story->waiting = -1;
    story->serial++;
    if (!choice) return;
    story->taken[choice->index] = PL_MIN(story->taken[choice->index] + 1, MAX_COUNT);
    story->chosen[choice->first] = true;
    if (!pl_cost_is_free(&choice->cost)) story->story->rules->pay(state, &choice->cost);
    if (choice->effect) story->story->rules->apply(state, choice->effect);
}

const char *pl_story_command(pl_story_state *story, void *state, const pl_command *command,
                             pl_turn *turn) {
    if (story->waiting < 0) return PL_SAY(turn->words, PL_SAY_NO_EVENT);
    int64_t number = 1;
    const char *refusal = pl_arg_int(command, 0, 1, pl_story_answers(story), &number, turn);
    if (!refusal) refusal = pl_turn_spend(turn, story->story->size);
    if (refusal) return refusal;
    if (!pl_story_can_choose(story, state, (int)number - 1))
        return PL_SAY(turn->words, PL_SAY_CHOICE_TOO_DEAR);
    pl_story_choose(story, state, (int)number - 1);
    return NULL;
}
