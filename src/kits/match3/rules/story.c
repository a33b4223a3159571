// What conditions read of a journey, what its story does to it, and the looks that it unlocks.
#include "kits/match3/content/schema.h"
#include "kits/match3/rules/journey/private.h"
#include "kits/match3/rules/wording.h"

#include <math.h>

int m3_count_seals(const m3_stop_record *record) {
    return __builtin_popcount(record->seals);
}

bool m3_has_relic(const m3_journey *journey, int relic) {
    return journey->story.achieved[journey->content->first_relic + relic] > 0;
}

static int of_stop(const m3_stop_record *record, m3_condition_key key) {
    switch (key) {
    case M3_IF_STARS: return record->stars;
    case M3_IF_THREE_STAR_STOPS: return record->stars == 3;
    case M3_IF_STOPS_GILDED: return record->stars > 0;
    case M3_IF_SEALS_STAMPED: return m3_count_seals(record);
    default: return record->most_omens;
    }
}

int m3_measure(const m3_journey *journey, m3_condition_key key) {
    const m3_content *content = journey->content;
    const m3_win *win = &journey->last_win;
    int sum = 0;
    switch (key) {
    case M3_IF_STARS:
    case M3_IF_THREE_STAR_STOPS:
    case M3_IF_STOPS_GILDED:
    case M3_IF_SEALS_STAMPED:
    case M3_IF_OMENS_BRAVED:
        for (int i = 0; i < content->stops.count; i++) sum += of_stop(&journey->stops[i], key);
        return sum;
    case M3_IF_RELICS_FOUND:
        for (int i = 0; i < content->relics.count; i++) sum += m3_has_relic(journey, i);
        return sum;
    case M3_IF_CHAMBERS_EXPLORED:
        for (int i = 0; i < content->chambers.count; i++) sum += journey->chamber_wins[i] > 0;
        return sum;
    case M3_IF_GOLD_HELD: return journey->gold;
    case M3_IF_LAPIS_HELD: return journey->lapis;
    case M3_IF_WIN_MOVES_TO_SPARE: return win->moves_left;
    case M3_IF_WIN_AFTER_FAILURES: return win->failures;
    case M3_IF_WIN_WITH_OMENS: return win->omens;
    case M3_IF_WIN_SUNS_FORGED: return win->suns;
    case M3_IF_WIN_BEST_CASCADE: return win->depth;
    case M3_IF_WIN_SPECIALS_MADE: return win->specials;
    default: return journey->counters[key];
    }
}

static double measure(const void *state, int counter, int subject) {
    const m3_journey *journey = state;
    const m3_win *win = &journey->last_win;
    bool won = win->stop >= 0;
    switch (counter) {
    case M3_IF_WIN_WITHOUT_BOONS: return won && win->without_boons;
    case M3_IF_WIN_TWO_SPECIALS_AT_ONCE: return won && win->two_fired;
    case M3_IF_WIN_ON_DIFFICULTY: return won && win->difficulty >= subject;
    case M3_IF_WIN_ON_BOARD: return won && (int)win->kind == subject;
    case M3_IF_WIN_AT_STOP: return win->stop == subject;
    case M3_IF_RELIC: return m3_has_relic(journey, subject);
    default: return m3_measure(journey, counter);
    }
}

static const pl_story_state *story_of(const void *state) {
    return &((const m3_journey *)state)->story;
}

// The story's time is counted in wins at stops.
static int64_t now(const void *state) {
    return ((const m3_journey *)state)->counters[M3_IF_STOPS_WON];
}

static m3_prize price_of(const pl_cost *cost) {
    int amounts[] = {[M3_GOLD] = 0, [M3_LAPIS] = 0};
    for (int i = 0; i < cost->amounts.count; i++)
        amounts[cost->amounts.items[i].key.index] = (int)ceil(cost->amounts.items[i].value);
    return (m3_prize){.gold = amounts[M3_GOLD], .lapis = amounts[M3_LAPIS], .boon = -1};
}

static bool can_pay(const void *state, const pl_cost *cost) {
    const m3_journey *journey = state;
    m3_prize price = price_of(cost);
    return journey->gold >= price.gold && journey->lapis >= price.lapis;
}

static void pay(void *state, const pl_cost *cost) {
    m3_journey *journey = state;
    m3_prize price = price_of(cost);
    journey->gold -= price.gold;
    journey->lapis -= price.lapis;
}

static void apply(void *state, const void *effect) {
    m3_pay(state, effect);
}

static const char *say_cost(pl_words words, const void *state, const pl_cost *cost) {
    return m3_prize_text(words, state, price_of(cost));
}

static const char *say_effect(pl_words words, const void *state, const void *effect) {
    return m3_plain(words.arena, pl_format(words.arena, "%s %s", PL_SAY(words, SAY_EVENT_GET),
                                           m3_reward_text(words, state, effect)));
}

static const pl_counters counters = {
    .table = &m3_condition_table, .measure = measure, .say = m3_term_text, .story = story_of};

const pl_story_rules m3_story_rules = {.counters = &counters,
                                       .now = now,
                                       .steps_per_unit = 1,
                                       .can_pay = can_pay,
                                       .pay = pay,
                                       .apply = apply,
                                       .say_cost = say_cost,
                                       .say_effect = say_effect};

bool m3_owns_look(const m3_journey *journey, m3_look_kind kind, int look) {
    const m3_content *content = journey->content;
    const m3_look *its = &content->looks[kind].items[look];
    return journey->looks[kind][look] || journey->trying_out ||
           look == content->edition.starting_looks.look[kind] ||
           (!its->unlocked_by && its->price == 0);
}

void m3_discover(m3_journey *journey) {
    pl_story_state *story = &journey->story;
    int earned_before = story->achieved_count;
    pl_story_review(story, journey, NULL, NULL);
    for (int i = 0; story->achieved_count > earned_before && i < story->story->achievements.count;
         i++) {
        if (story->achieved[i] > earned_before) m3_tell(journey, M3_NEWS_ACHIEVEMENT, i, 0);
    }
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        const m3_looks *looks = &journey->content->looks[kind];
        for (int i = 0; i < looks->count; i++) {
            const pl_condition *condition = looks->items[i].unlocked_by;
            if (!condition || m3_owns_look(journey, kind, i)) continue;
            if (!pl_condition_holds(condition, journey)) continue;
            journey->looks[kind][i] = true;
            m3_tell(journey, M3_NEWS_LOOK, i, kind);
        }
    }
}

// Relics alone are looked for only after play, as their format has it, unless one needs nothing.
void m3_review_story(m3_journey *journey) {
    const m3_content *content = journey->content;
    bool has_story = content->first_relic > 0 || content->story.events.count > 0;
    for (int i = 0; i < content->relics.count; i++)
        has_story |= !content->relics.items[i].found_when;
    if (has_story) m3_discover(journey);
}
