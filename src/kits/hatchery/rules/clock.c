// The passing of time: from one change to the next, so that its cost does not grow with its length.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/story.h"
#include "kits/hatchery/rules/training.h"
#include "kits/hatchery/rules/tree.h"
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>
#include <string.h>

enum { TICK_MILLISECONDS = 1000 / HATCH_TICKS_PER_SECOND, MICROSECONDS = 1000000 };
// Real time is taken in pieces of at most this, which no pace can make overflow.
#define LONGEST_PIECE INT64_C(10000000000)

const char *const hatch_posture_names[] = {"awake", "resting", "asleep", NULL};
const char *const hatch_news_names[] = {
    "hatched", "egg-died", "creature-died", "egg-scarred", "creature-scarred", "grew", "withered",
    "stored",  "slowed",   "won",           NULL};

hatch_pet *hatch_next_pet(const hatch_state *state, const hatch_pet *pet) {
    const hatch_pet *nests_end = state->nests + HATCH_MAX_BRANCHES;
    const hatch_pet *next = pet ? pet + 1 : state->nests;
    if (!pet || pet < nests_end) {
        while (next < nests_end && !next->number) next++;
        if (next < nests_end) return (hatch_pet *)next;
        next = state->creatures;
    }
    return next < state->creatures + state->creature_count ? (hatch_pet *)next : NULL;
}

static void drop_news(hatch_state *state, int at) {
    state->news_count--;
    memmove(&state->news[at], &state->news[at + 1],
            (size_t)(state->news_count - at) * sizeof(hatch_news));
}

void hatch_add_news(hatch_state *state, hatch_news_type type, const hatch_pet *pet) {
    hatch_news news = {.type = type, .time = state->time, .egg = -1};
    if (pet) {
        news.number = pet->number;
        news.is_named = pet->is_named;
        if (pet->is_egg) news.egg = pet->kind;
        // An egg's id stands in for its name if the game loses that kind.
        pl_text_copy_into(news.name, sizeof news.name,
                          pet->is_egg ? state->content->eggs.items[pet->kind].id : pet->name);
    }
    // The same thing again is told once.
    for (int i = state->news_count - 1; i >= 0; i--) {
        if (state->news[i].type == type && state->news[i].number == news.number)
            drop_news(state, i);
    }
    if (state->news_count == HATCH_MAX_NEWS) drop_news(state, 0);
    state->news[state->news_count++] = news;
}

static bool someone_starves(const hatch_state *state) {
    HATCH_EACH_PET(pet, state) {
        if (pet->needs[HATCH_FOOD] || hatch_is_ready(state, pet)) continue;
        if (hatch_time_to_live(state, pet) != HATCH_NEVER) return true;
    }
    return false;
}

static void scar_if_due(hatch_state *state, hatch_pet *pet) {
    if (pet->sad_seconds < hatch_sad_limit(state, pet)) return;
    int stats[HATCH_STATS];
    hatch_stats_of(state, pet, stats);
    int best = hatch_best_stat(stats);
    pet->sad_seconds = 0;
    if (!stats[best]) return;
    pet->lost[best] = PL_MIN(pet->lost[best] + 1, HATCH_MAX_STAT);
    if (!pet->is_egg) pet->stats[best]--;
    hatch_add_news(state, pet->is_egg ? HATCH_NEWS_EGG_SCARRED : HATCH_NEWS_CREATURE_SCARRED, pet);
}

static void bury_the_dead(hatch_state *state) {
    for (int i = 0; i < state->creature_count; i++) {
        hatch_pet *creature = &state->creatures[i];
        if (creature->needs[HATCH_HEALTH]) continue;
        state->totals.deaths++;
        hatch_add_news(state, HATCH_NEWS_CREATURE_DIED, creature);
        hatch_remove_creature(state, creature);
        i--;
    }
    for (int i = 0; i < HATCH_MAX_BRANCHES; i++) {
        hatch_pet *egg = &state->nests[i];
        if (!egg->number || egg->needs[HATCH_HEALTH] || hatch_is_ready(state, egg)) continue;
        state->totals.deaths++;
        hatch_add_news(state, HATCH_NEWS_EGG_DIED, egg);
        hatch_empty_into_basket(state, egg);
        *egg = (hatch_pet){0};
    }
}

// True if any hatched.
static bool hatch_ready_eggs(hatch_state *state) {
    int before = state->creature_count;
    for (int i = 0; i < HATCH_MAX_BRANCHES && !state->is_mirror; i++) {
        hatch_pet *egg = &state->nests[i];
        bool in_training = state->play.activity && state->trainee == egg->number;
        if (hatch_is_ready(state, egg) && !in_training &&
            state->creature_count < hatch_yard_space(state))
            hatch_hatch(state, egg);
    }
    return state->creature_count > before;
}

void hatch_settle(hatch_state *state) {
    HATCH_EACH_PET(pet, state) scar_if_due(state, pet);
    bury_the_dead(state);
    // A reward may make room in the yard, and a hatching may earn a reward.
    hatch_ready_eggs(state);
    do {
        hatch_review_story(state);
    } while (state->content->story.size && hatch_ready_eggs(state));
    if (state->quick && someone_starves(state)) {
        state->quick = false;
        hatch_add_news(state, HATCH_NEWS_SLOWED, NULL);
    }
    const hatch_goal *goal = &state->content->settings.goal;
    const hatch_totals *totals = &state->totals;
    if (state->won_at < 0 && totals->hatched >= goal->hatched && totals->kinds >= goal->kinds &&
        totals->wins >= goal->wins) {
        state->won_at = state->time;
        pl_story_end(&state->story, state);
        hatch_add_news(state, HATCH_NEWS_WON, NULL);
    }
}

// All that is alive and changing, and how long all of it keeps its course.
typedef struct {
    hatch_pet *pets[HATCH_MAX_BRANCHES + HATCH_MAX_CREATURES];
    hatch_trend trends[HATCH_MAX_BRANCHES + HATCH_MAX_CREATURES];
    int count;
    int64_t lasts;
} course;

static int64_t until_scheduled(const hatch_state *state) {
    int64_t tree = hatch_tree_lasts(state), story = hatch_story_lasts(state);
    return PL_MIN(tree, story);
}

static void find_course(hatch_state *state, course *now) {
    now->count = 0;
    now->lasts = until_scheduled(state);
    HATCH_EACH_PET(pet, state) {
        if (hatch_is_ready(state, pet)) continue; // it waits for room, and wants nothing
        now->pets[now->count] = pet;
        now->trends[now->count] = hatch_trend_of(state, pet);
        now->lasts = PL_MIN(now->lasts, now->trends[now->count].lasts);
        now->count++;
    }
}

// After a change, only the pets whose trends have run out need new ones.
static void mend_course(hatch_state *state, course *now, int64_t passed) {
    now->lasts = until_scheduled(state);
    for (int i = 0; i < now->count; i++) {
        hatch_trend *trend = &now->trends[i];
        trend->lasts -= passed;
        if (trend->lasts == 0 && hatch_is_ready(state, now->pets[i])) {
            find_course(state, now);
            return;
        }
        if (trend->lasts == 0) *trend = hatch_trend_of(state, now->pets[i]);
        now->lasts = PL_MIN(now->lasts, trend->lasts);
    }
}

static void pass_game_seconds(hatch_state *state, int64_t seconds) {
    course now;
    if (seconds > 0) find_course(state, &now);
    while (seconds > 0) {
        int64_t step = PL_MIN(seconds, now.lasts);
        uint32_t story = state->story.serial;
        int branches = state->tree.branches, gone = state->totals.hatched + state->totals.deaths;
        for (int i = 0; i < now.count; i++) hatch_follow_trend(now.pets[i], &now.trends[i], step);
        state->time = PL_MIN(state->time + step, HATCH_END_OF_TIME);
        hatch_age_tree(state, step);
        if (step < now.lasts) return;
        hatch_settle(state);
        seconds -= step;
        if (branches == state->tree.branches && story == state->story.serial &&
            gone == state->totals.hatched + state->totals.deaths) {
            mend_course(state, &now, step);
        } else {
            find_course(state, &now);
        }
    }
}

double hatch_pace(const hatch_state *state) {
    const hatch_settings *settings = &state->content->settings;
    return state->quick ? settings->quick_time_scale : settings->time_scale;
}

// Quick time can end at any change, so it goes no further than the millisecond of the next.
static int64_t until_next_change(hatch_state *state, int64_t microseconds_per_millisecond) {
    course now;
    find_course(state, &now);
    int64_t wanted = PL_MIN(now.lasts, LONGEST_PIECE) * MICROSECONDS - state->microseconds;
    return (wanted + microseconds_per_millisecond - 1) / microseconds_per_millisecond;
}

static void pass_real_time(hatch_state *state, int64_t milliseconds) {
    while (milliseconds > 0 && !state->sitter) {
        int64_t rate = PL_MAX((int64_t)round(hatch_pace(state) * 1000), 1);
        int64_t most = state->quick ? until_next_change(state, rate) : LONGEST_PIECE;
        int64_t piece = PL_MIN(milliseconds, PL_MIN(most, LONGEST_PIECE));
        int64_t passed = state->microseconds + piece * rate;
        state->microseconds = (int)(passed % MICROSECONDS);
        pass_game_seconds(state, passed / MICROSECONDS);
        milliseconds -= piece;
    }
}

void hatch_pass_time(hatch_state *state, int64_t milliseconds, pl_turn *turn) {
    hatch_settle(state); // an edit to the game may have made something due
    while (state->play.activity && milliseconds > 0) {
        int piece = (int)PL_MIN(milliseconds, TICK_MILLISECONDS - state->play_milliseconds);
        pass_real_time(state, piece);
        milliseconds -= piece;
        state->play_milliseconds = (state->play_milliseconds + piece) % TICK_MILLISECONDS;
        if (state->play_milliseconds) break;
        hatch_play_tick(&state->play);
        if (state->play.verdict_tick == state->play.tick) hatch_cue_verdict(&state->play, turn);
        if (state->play.finished) hatch_end_training(state, turn);
    }
    pass_real_time(state, milliseconds);
}

// Reads which of two words the command has.
static const char *read_switch(const pl_command *command, const char *off, const char *on,
                               pl_turn *turn, bool *value) {
    *value = pl_text_is(command->args[0], on);
    if (*value || pl_text_is(command->args[0], off)) return NULL;
    return hatch_either_word(turn, pl_format(turn->arena, "%s %s", command->verb, on),
                             pl_format(turn->arena, "%s %s", command->verb, off));
}

const char *hatch_blocks_quick_time(const hatch_state *state, pl_words words) {
    const hatch_content *content = state->content;
    if (content->settings.quick_time_scale == 0) return PL_SAY(words, SAY_REFUSE_NO_QUICK_TIME);
    if (!someone_starves(state)) return NULL;
    return PL_SAY(
        words, hatch_need_is_renamed(content, HATCH_FOOD) ? SAY_NEWS_RAN_OUT : SAY_REFUSE_STARVING,
        {"need", hatch_need_name(content, words, HATCH_FOOD)});
}

const char *hatch_do_pace(hatch_state *state, const pl_command *command, pl_turn *turn) {
    bool quick;
    const char *refusal = read_switch(command, "real", "quick", turn, &quick);
    if (refusal) return refusal;
    refusal = quick ? hatch_blocks_quick_time(state, turn->words) : NULL;
    if (refusal) return refusal;
    state->quick = quick;
    return NULL;
}

const char *hatch_do_sitter(hatch_state *state, const pl_command *command, pl_turn *turn) {
    bool hired;
    const char *refusal = read_switch(command, "off", "on", turn, &hired);
    if (refusal) return refusal;
    if (hired && state->play.activity) return PL_SAY(turn->words, SAY_REFUSE_FINISH_GAME);
    state->sitter = hired;
    return NULL;
}

const char *hatch_do_read(hatch_state *state, const pl_command *command, pl_turn *turn) {
    int64_t count = state->news_count;
    const char *refusal = pl_arg_int(command, 0, 1, HATCH_MAX_NEWS, &count, turn);
    if (refusal) return refusal;
    for (; count > 0 && state->news_count; count--) drop_news(state, 0);
    return NULL;
}
