// Competitions: who enters, how each does, and the prizes.
#include "kits/hatchery/rules/contest.h"
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

// Added to every rating, so that a creature with nothing in a stat still gets to the finish.
static const double base_form = 2;
static const double cost_of_sadness = 0.1; // of its form, at a mood of 0
static const double mood_from_winning = 15;

double hatch_rating(const hatch_competition *event, const int stats[HATCH_STATS]) {
    double rating = 0;
    for (int stat = 0; stat < HATCH_STATS; stat++) rating += event->weight_of[stat] * stats[stat];
    return rating;
}

int hatch_league_for(const hatch_content *content, double rating) {
    int league = 0;
    for (int i = 1; i < content->settings.leagues.count; i++) {
        if (rating >= content->settings.leagues.items[i].rivals) league = i;
    }
    return league;
}

const char *hatch_blocks_entering(const hatch_state *state, pl_words words,
                                  const hatch_pet *creature, const hatch_competition *event) {
    if (state->sitter) return hatch_blocks_anything(state, words);
    if (!creature->needs[HATCH_FOOD])
        return PL_SAY(words,
                      hatch_need_is_renamed(state->content, HATCH_FOOD) ? SAY_WARNING_LOW
                                                                        : SAY_REFUSE_ENTER_HUNGRY,
                      {"name", hatch_pet_name(state, words, creature)},
                      {"need", hatch_need_name(state->content, words, HATCH_FOOD)});
    double effort = hatch_effort(creature, event->rest);
    if (hatch_need_level(creature, HATCH_REST) >= effort) return NULL;
    return hatch_too_tired(state, words, creature, SAY_REFUSE_ENTER_TIRED, effort);
}

void hatch_spend_effort(hatch_state *state, hatch_pet *creature, const hatch_competition *event,
                        pl_turn *turn) {
    hatch_disturb(state, creature, turn);
    hatch_change_need(creature, HATCH_REST, -hatch_effort(creature, event->rest));
    creature->needs[HATCH_FUN] = HATCH_FULL;
}

void hatch_add_runner(hatch_contest *contest, const hatch_runner *runner, double rating,
                      double mood) {
    hatch_runner *added = &contest->runners[contest->count++];
    *added = *runner;
    added->form = (int)(1000 * (rating + base_form) * (1 - cost_of_sadness * (1 - mood / 100)));
}

static void add_rivals(const hatch_content *content, hatch_contest *contest, pl_random *random) {
    double strength = hatch_league_of(content, contest)->rivals;
    int draw = pl_random_below(random, 1 << 20),
        kind = pl_random_below(random, content->species.count);
    while (contest->count < content->competitions.items[contest->event].field) {
        kind =
            (kind + 1 + pl_random_below(random, 1 + content->species.count / HATCH_MAX_RUNNERS)) %
            content->species.count;
        hatch_runner rival = {.kind = kind, .entry = -1};
        const char *name = hatch_random_name(content, draw++);
        if (pl_text_is(name, contest->runners[0].name)) name = hatch_random_name(content, draw++);
        pl_text_copy_into(rival.name, sizeof rival.name, name);
        hatch_add_runner(contest, &rival, strength * (0.6 + 0.45 * pl_random_unit(random)), 100);
    }
}

void hatch_run_contest(const hatch_content *content, hatch_contest *contest, pl_random *random) {
    double luck = content->competitions.items[contest->event].luck;
    add_rivals(content, contest, random);
    for (int i = 0; i < contest->count; i++) {
        hatch_runner *runner = &contest->runners[i];
        runner->form = (int)(runner->form * (1 + luck * (2 * pl_random_unit(random) - 1)));
    }
    for (int i = 0; i < contest->count; i++) {
        hatch_runner *runner = &contest->runners[i];
        runner->place = 1;
        for (int other = 0; other < contest->count; other++) {
            int form = contest->runners[other].form;
            runner->place += form > runner->form || (form == runner->form && other < i);
        }
    }
    contest->seed = pl_random_below(random, HATCH_MAX_VALUE);
}

void hatch_record_place(hatch_state *state, hatch_pet *creature, int place) {
    state->totals.contests = PL_MIN(state->totals.contests + 1, HATCH_MAX_COUNT);
    state->totals.wins = PL_MIN(state->totals.wins + (place == 1), HATCH_MAX_COUNT);
    if (!creature) return;
    creature->contests = PL_MIN(creature->contests + 1, HATCH_MAX_COUNT);
    creature->wins = PL_MIN(creature->wins + (place == 1), HATCH_MAX_COUNT);
    if (place == 1) hatch_change_need(creature, HATCH_MOOD, mood_from_winning);
}

const hatch_league *hatch_league_of(const hatch_content *content, const hatch_contest *contest) {
    return &content->settings.leagues.items[contest->league - 1];
}

pl_tallies hatch_prize_for(const hatch_competition *event, int place) {
    bool paid = place >= 1 && place <= event->prizes.count;
    return paid ? event->prizes.items[place - 1] : (pl_tallies){0};
}

const char *hatch_result_text(const hatch_content *content, pl_words words,
                              const hatch_contest *contest, const hatch_runner *runner) {
    double form = PL_MAX(runner->form, 1) / 1000.0;
    switch (content->competitions.items[contest->event].sport) {
    case HATCH_STRONGMAN:
        return PL_SAY(words, SAY_RACE_HELD, {"n", pl_say_decimal(words, 8 * sqrt(form), 2)});
    case HATCH_SHOOTING:
        return PL_SAY(words, SAY_RACE_POINTS, {"n", .number = round(200 * sqrt(form))});
    case HATCH_RUNNING:
        return PL_SAY(words, SAY_RACE_SECONDS, {"n", pl_say_decimal(words, 30 / sqrt(form), 2)});
    default:
        return PL_SAY(words, SAY_RACE_SECONDS, {"n", pl_say_decimal(words, 45 / sqrt(form), 2)});
    }
}

static const char *find_league(const hatch_state *state, const pl_command *command, pl_turn *turn,
                               int *league) {
    const hatch_settings *settings = &state->content->settings;
    int64_t number = 1;
    for (int i = 0; command->args[2] && i < settings->leagues.count; i++) {
        *league = i + 1;
        if (pl_text_is_any_case(settings->leagues.items[i].name, command->args[2])) return NULL;
    }
    const char *refusal = pl_arg_int(command, 2, 1, settings->leagues.count, &number, turn);
    *league = (int)number;
    return refusal;
}

const char *hatch_do_compete(hatch_state *state, const pl_command *command, pl_turn *turn) {
    const hatch_content *content = state->content;
    hatch_contest contest = {0};
    hatch_pet *creature;
    const char *refusal = hatch_find_creature(state, command->args[0], turn, &creature);
    if (!refusal)
        refusal = pl_arg_thing(command, 1, content->things, "competition", &contest.event, turn);
    if (refusal) return refusal;
    const hatch_competition *event = &content->competitions.items[contest.event];
    pl_words words = turn->words;
    refusal = find_league(state, command, turn, &contest.league);
    if (!refusal) refusal = hatch_blocks_entering(state, words, creature, event);
    if (!refusal) refusal = hatch_blocks_payment(state, words, event->fee, 1);
    if (refusal) return refusal;

    hatch_pay(state, event->fee, 1);
    hatch_spend_effort(state, creature, event, turn);
    hatch_runner runner = {
        .kind = creature->kind, .number = creature->number, .is_named = creature->is_named};
    pl_text_copy_into(runner.name, sizeof runner.name, creature->name);
    hatch_add_runner(&contest, &runner, hatch_rating(event, creature->stats),
                     hatch_need_level(creature, HATCH_MOOD));
    hatch_run_contest(content, &contest, &state->random);
    state->contest = contest;

    int place = contest.runners[0].place;
    pl_tallies prize = hatch_prize_for(event, place);
    double times = hatch_league_of(content, &contest)->prizes;
    for (int i = 0; i < prize.count; i++) {
        hatch_gain(state, prize.items[i].key.index, hatch_times(prize.items[i].value, times));
    }
    hatch_record_place(state, creature, place);
    hatch_cue_contest(turn, &contest);
    return NULL;
}
