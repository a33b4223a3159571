// One visit of a keeper: collect, care, train, compete, and spend what is left.
#include "kits/hatchery/bots/trip.h"
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/contest.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"

#include <math.h>
#include <stdio.h>

enum { MAX_HELPINGS = 12 };

bool hatch_order(hatch_keeper *keeper, const char *format, ...) {
    char line[1024];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    return !pl_session_apply(keeper->session, line);
}

static void feed(const hatch_trip *trip, const hatch_pet *pet, const char *who, double up_to) {
    for (int i = 0; i < MAX_HELPINGS && hatch_need_level(pet, HATCH_FOOD) < up_to; i++) {
        int good = hatch_best_food(trip->state, pet);
        if (good < 0) good = hatch_bot_best_buy(trip, HATCH_FOOD);
        if (good < 0 || !hatch_bot_obtain(trip, good) ||
            !hatch_order(trip->keeper, "feed %s %s", who, hatch_bot_word_for(trip, good)))
            return;
    }
}

static void cheer(const hatch_trip *trip, const hatch_pet *egg, const char *who) {
    hatch_order(trip->keeper, "clean %s", who);
    hatch_order(trip->keeper, "entertain %s", who);
    for (int left = hatch_tickles_left(trip->state, egg);
         left && hatch_need_level(egg, HATCH_MOOD) < 97; left--) {
        hatch_order(trip->keeper, "tickle %s", who);
    }
    for (int good = HATCH_CURRENCIES; good < HATCH_CURRENCIES + trip->content->items.count;
         good++) {
        const hatch_item *item = trip->content->goods.items[good].item;
        bool cheers = hatch_item_is_given(item) && hatch_amount_of(item->restores, HATCH_MOOD) > 0;
        if (cheers && trip->state->held[good] && hatch_need_level(egg, HATCH_MOOD) < 85) {
            hatch_order(trip->keeper, "feed %s %s", who, hatch_bot_word_for(trip, good));
        }
    }
}

// A creature not yet in the album, or else each outcome in turn.
static const hatch_outcome *aim_for(const hatch_trip *trip, const hatch_pet *egg) {
    const hatch_egg *kind = &trip->content->eggs.items[egg->kind];
    for (int i = 0; i < kind->hatches.count; i++) {
        const hatch_outcome *outcome =
            &kind->hatches.items[(egg->number + i) % kind->hatches.count];
        bool possible = outcome->temper < 0 || outcome->temper == (int)egg->temper;
        if (possible && !trip->state->discovered[outcome->creature]) return outcome;
    }
    return &kind->hatches.items[egg->number % kind->hatches.count];
}

// The stat to train toward that outcome, or -1 to leave well alone.
static int stat_to_train(const hatch_trip *trip, const hatch_pet *egg, const hatch_outcome *aim) {
    int stats[HATCH_STATS];
    hatch_stats_of(trip->state, egg, stats);
    for (int stat = HATCH_STATS - 1; stat >= 0; stat--) {
        if (stats[stat] < hatch_tally_of(aim->at_least, stat)) return stat;
    }
    if (aim->best_stat >= 0) return aim->best_stat;
    // Otherwise any that leads to none of the outcomes which come before it.
    unsigned avoided = 0;
    for (const hatch_outcome *other = trip->content->eggs.items[egg->kind].hatches.items;
         other < aim; other++) {
        if (other->best_stat >= 0) avoided |= 1U << other->best_stat;
        for (int i = 0; i < other->at_least.count; i++)
            avoided |= 1U << other->at_least.items[i].key.index;
    }
    for (int i = 0; i < HATCH_SHARED_STATS; i++) {
        int stat = (egg->number + i) % HATCH_SHARED_STATS;
        if (!(avoided & (1U << stat))) return stat;
    }
    return -1;
}

static void train(const hatch_trip *trip, const hatch_pet *egg, const char *who) {
    const hatch_outcome *aim = aim_for(trip, egg);
    if (aim->given >= 0 && !egg->given_count && hatch_bot_obtain(trip, aim->given)) {
        hatch_order(trip->keeper, "feed %s %s", who, hatch_bot_word_for(trip, aim->given));
    }
    int stat = stat_to_train(trip, egg, aim), number = egg->number;
    if (stat < 0 ||
        egg->trained[stat] >= trip->content->eggs.items[egg->kind].potential * HATCH_TRAINING)
        return;
    const hatch_activity *activity = trip->content->activities.items,
                         *end = activity + trip->content->activities.count;
    while (activity < end && activity->stat != stat) activity++;
    for (int game = 0; activity < end && game < trip->keeper->habit.games && egg->number == number;
         game++) {
        double left = hatch_need_level(egg, HATCH_REST) - hatch_effort(egg, activity->rest);
        if (left < trip->content->settings.care.good - 10 ||
            !hatch_order(trip->keeper, "train %s %s", who,
                         pl_command_quote(trip->arena, activity->id))) {
            return;
        }
        hatch_play_minigame(trip->keeper);
    }
}

static void care_for_eggs(const hatch_trip *trip) {
    for (int nest = 0; nest < trip->state->tree.branches; nest++) {
        const hatch_pet *egg = &trip->state->nests[nest];
        if (!egg->number || hatch_is_ready(trip->state, egg)) continue;
        const char *who = hatch_pet_word(trip->state, trip->arena, egg);
        feed(trip, egg, who, 88);
        if (egg->posture == HATCH_ASLEEP) continue;
        cheer(trip, egg, who);
        train(trip, egg, who);
        if (egg->number) hatch_order(trip->keeper, "rock %s", who);
    }
}

static void compete(const hatch_trip *trip, const hatch_pet *creature) {
    const hatch_competition *best = NULL;
    for (int i = 0; i < trip->content->competitions.count; i++) {
        const hatch_competition *event = &trip->content->competitions.items[i];
        if (!best || hatch_rating(event, creature->stats) > hatch_rating(best, creature->stats))
            best = event;
    }
    if (!best || hatch_need_level(creature, HATCH_REST) <
                     trip->content->settings.care.low + best->rest * 0.7)
        return;
    double rating = hatch_rating(best, creature->stats);
    int league = hatch_league_for(trip->content, rating);
    if (rating < 0.8 * trip->content->settings.leagues.items[league].rivals) return;
    hatch_order(trip->keeper, "compete c%d %s %d", creature->number,
                pl_command_quote(trip->arena, best->id), league + 1);
}

static void care_for_creatures(const hatch_trip *trip) {
    double fall = trip->content->settings.creature_needs.hunger *
                  trip->content->settings.need_scale * trip->gap / HATCH_HOUR;
    for (int i = 0; i < trip->state->creature_count; i++) {
        const hatch_pet *creature = &trip->state->creatures[i];
        feed(trip, creature, hatch_pet_word(trip->state, trip->arena, creature),
             fmin(45 + fall, 90));
    }
    if (trip->state->creature_count) hatch_order(trip->keeper, "tend");
    for (int i = 0; i < trip->state->creature_count; i++) compete(trip, &trip->state->creatures[i]);
}

// It takes an answer at random, so that the runs try every branch of the story.
static void answer_events(const hatch_trip *trip) {
    const pl_story_state *story = &trip->state->story;
    for (int answered = 0; answered < trip->content->story.events.count && story->waiting >= 0;
         answered++) {
        int count = pl_story_answers(story), first = pl_random_below(&trip->keeper->random, count),
            tried = 0;
        while (tried < count && !pl_story_can_choose(story, trip->state, (first + tried) % count))
            tried++;
        if (tried == count) return;
        hatch_order(trip->keeper, "choose %d", (first + tried) % count + 1);
    }
}

void hatch_visit(hatch_keeper *keeper) {
    pl_arena arena = {0};
    const hatch_state *state = keeper->state;
    hatch_trip trip = {.keeper = keeper,
                       .state = state,
                       .content = state->content,
                       .arena = &arena,
                       .words = {.arena = &arena},
                       .gap = HATCH_DAY / keeper->habit.visits_a_day * hatch_pace(state)};
    if (state->news_count) hatch_order(keeper, "read");
    if (hatch_collectable(state, &arena).count) hatch_order(keeper, "collect");
    answer_events(&trip);
    care_for_creatures(&trip);
    hatch_bot_make_room(&trip);
    hatch_bot_fill_nests(&trip);
    care_for_eggs(&trip);
    hatch_bot_keep_tree(&trip);
    hatch_bot_trade(&trip);
    pl_arena_free(&arena);
}
