// Finds how many creatures the goal should ask for, so that it takes a keeper the wanted time.
#include "base/hash.h"
#include "kits/hatchery/bots/bots.h"

#include <math.h>

enum { RUNS = 3, MAX_HATCHED = 512 };

typedef struct {
    pl_game game;
    hatch_content content; // a copy, whose goal is varied
    const pl_playtest_options *options;
    double seconds[RUNS];
} search;

static void play_one(void *context, int index, int worker) {
    (void)worker;
    search *s = context;
    hatch_career career = {0};
    pl_arena arena = {0};
    hatch_live_career(&s->game, (hatch_habit){.visits_a_day = 2, .skill = 0.8, .games = 1},
                      pl_mix(s->options->seed + (uint64_t)index), HATCH_DAYS_PLAYED, &career,
                      &arena);
    pl_arena_free(&arena);
    double days = career.won_day < 0 ? 10 * HATCH_DAYS_PLAYED : career.won_day;
    s->seconds[index] = days * HATCH_DAY * s->content.settings.time_scale;
}

static double length_with(void *context, int64_t hatched) {
    search *s = context;
    s->game.content = &s->content;
    s->content.settings.goal.hatched = (int)hatched;
    pl_progress(&s->options->workers, "Trying goals");
    pl_parallel_into(&s->options->workers, RUNS, play_one, s, s->seconds, sizeof *s->seconds);
    return pl_percentile(s->seconds, RUNS, 0.5);
}

static search search_in(const pl_game *game, const pl_tune_options *options) {
    return (search){.game = *game,
                    .content = *(const hatch_content *)game->content,
                    .options = &options->playtest};
}

// Eggs hatch days apart, so no goal can come nearer than that.
static bool is_near(double seconds, double wanted) {
    return fabs(seconds - wanted) <= fmax(0.2 * wanted, 1.5 * HATCH_DAY);
}

void hatch_tune_length(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    search s = search_in(game, options);
    hatch_goal goal = s.content.settings.goal;
    double longest = (double)HATCH_DAYS_PLAYED * HATCH_DAY * s.content.settings.time_scale;
    if (options->seconds <= 0 || options->seconds > longest) {
        tuning->mistake =
            pl_format(tuning->arena, "give a length of up to %s, as in --target length=30d",
                      pl_words_duration(tuning->arena, longest));
        return;
    }
    int64_t hatched = pl_search(1, MAX_HATCHED, options->seconds, length_with, &s);
    double reached = length_with(&s, hatched);
    if (!is_near(reached, options->seconds)) {
        bool is_held_up = length_with(&s, 1) > options->seconds;
        tuning->failure = is_held_up ? "even with one creature to hatch it takes longer. Lower "
                                       "\"kinds\" or \"wins\" in \"goal\", or the eggs' \"days\""
                                     : "no number of creatures to hatch takes about that long. Add "
                                       "eggs, so that the keeper goes on hatching";
    } else if (!goal.json) {
        tuning->failure = pl_format(
            tuning->arena, "game.jsonc has no \"goal\" to change. Add \"goal\": {\"hatched\": %d}",
            (int)hatched);
    } else {
        pl_tuning_change(tuning, &(pl_change){.object = goal.json,
                                              .key = "hatched",
                                              .from = goal.hatched,
                                              .to = (double)hatched,
                                              .what = "goal: creatures to hatch"});
    }
}

void hatch_confirm_length(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning) {
    search s = search_in(tuned, options);
    double reached = length_with(&s, s.content.settings.goal.hatched);
    pl_tuning_note(tuning, "On fresh seeds a keeper with two visits a day reaches the goal in %s.",
                   pl_words_duration(tuning->arena, reached));
    if (!is_near(reached, options->seconds))
        tuning->failure =
            "the result did not hold on fresh seeds: when the goal is met is mostly luck";
}
