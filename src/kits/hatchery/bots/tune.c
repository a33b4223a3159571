// Finds how fast needs should fall for a keeper with a wanted number of visits a day to reach nine
// tenths of the eggs' potential: enough to do well, while one who comes more often does better.
#include "base/maths.h"
#include "engine/words.h"
#include "kits/hatchery/bots/bots.h"

#include <math.h>

enum { RUNS = 4, DAYS = 40, MAX_VISITS = 24, LOWEST_RUNG = -300, HIGHEST_RUNG = 150 };
static const double wanted_share = 0.9, tolerance = 0.04, fewest_visits = 0.1;

typedef struct {
    const pl_game *game;
    const pl_playtest_options *options;
    double visits;
    hatch_career careers[RUNS];
} trial;

static void play_one(void *context, int index, int worker) {
    (void)worker;
    trial *t = context;
    hatch_live_career(t->game, (hatch_habit){t->visits, 0.8, 1},
                      pl_mix(t->options->seed + (uint64_t)index), DAYS, &t->careers[index], NULL);
}

static double share_reached(const pl_game *game, const pl_playtest_options *options,
                            double visits) {
    trial t = {game, options, visits};
    pl_parallel_into(&options->workers, RUNS, play_one, &t, t.careers, sizeof *t.careers);
    double sum = 0;
    for (int run = 0; run < RUNS; run++) sum += t.careers[run].share;
    return sum / RUNS;
}

// The scales that are tried: each about 3% above the last, with two significant digits.
static double scale_at(int64_t rung) {
    return pl_round_to_digits(pl_pow(1.03, (double)rung), 2);
}

typedef struct {
    pl_game game;
    hatch_content content; // a copy, whose scale is varied
    const pl_playtest_options *options;
    double visits;
} search;

static double share_at(void *context, int64_t rung) {
    search *s = context;
    s->content.settings.need_scale = scale_at(rung);
    pl_progress(&s->options->workers, "Trying how fast needs fall");
    return share_reached(&s->game, s->options, s->visits);
}

static bool read_visits(const pl_tune_options *options, pl_tuning *tuning, double *visits) {
    *visits = 2;
    if (!options->value) return true;
    if (pl_parse_number(options->value, visits) && *visits >= fewest_visits &&
        *visits <= MAX_VISITS)
        return true;
    tuning->mistake = "visits must be a number from 0.1 to 24, as in --target visits=3";
    return false;
}

static bool is_night_safe(search *s, int64_t rung) {
    s->content.settings.need_scale = scale_at(rung);
    return fmin(hatch_hours_unattended(&s->game, true), hatch_hours_unattended(&s->game, false)) >
           2 * HATCH_NIGHT_HOURS;
}

void hatch_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    if (pl_text_is(options->target, "length")) {
        hatch_tune_length(game, options, tuning);
        return;
    }
    const hatch_content *content = game->content;
    search s = {*game, *content, &options->playtest};
    s.game.content = &s.content;
    if (!read_visits(options, tuning, &s.visits)) return;
    double now = share_reached(game, &options->playtest, s.visits);
    pl_tuning_note(
        tuning, "With %g %s a day, a keeper now reaches %s of the eggs' potential; the aim is %s.",
        s.visits, s.visits == 1 ? "visit" : "visits", pl_words_percent(tuning->arena, now),
        pl_words_percent(tuning->arena, wanted_share));
    if (fabs(now - wanted_share) <= tolerance / 2 && !hatch_find_fatal_night(game, tuning->arena))
        return;

    int64_t highest = HIGHEST_RUNG;
    while (highest > LOWEST_RUNG && !is_night_safe(&s, highest)) highest--;
    int64_t rung = pl_search(LOWEST_RUNG, highest, wanted_share, share_at, &s);
    double share = share_at(&s, rung);
    if (share > wanted_share + tolerance) {
        tuning->failure =
            pl_format(tuning->arena,
                      "even with needs as fast as a night's sleep allows, that keeper reaches %s. "
                      "Aim at fewer visits, or raise \"good\" in \"care\"",
                      pl_words_percent(tuning->arena, share));
    } else if (share < wanted_share - tolerance) {
        tuning->failure =
            pl_format(tuning->arena,
                      "no rate brings that keeper nearer than %s: it cannot get or feed its eggs. "
                      "Check the prices of eggs and food with `playloom playtest`",
                      pl_words_percent(tuning->arena, share));
    } else {
        pl_tuning_change(tuning, &(pl_change){.object = content->settings.json,
                                              .key = "need_scale",
                                              .from = content->settings.need_scale,
                                              .to = scale_at(rung),
                                              .what = "how fast needs fall"});
    }
}

void hatch_confirm(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning) {
    if (pl_text_is(options->target, "length")) {
        hatch_confirm_length(tuned, options, tuning);
        return;
    }
    double visits;
    if (!read_visits(options, tuning, &visits)) return;
    double share = share_reached(tuned, &options->playtest, visits);
    pl_tuning_note(tuning, "On fresh seeds that keeper reaches %s.",
                   pl_words_percent(tuning->arena, share));
    if (visits >= 1) {
        double rarer = share_reached(tuned, &options->playtest, visits / 2);
        pl_tuning_note(tuning, "One who comes half as often reaches %s.",
                       pl_words_percent(tuning->arena, rarer));
    }
    if (fabs(share - wanted_share) > 1.5 * tolerance) {
        tuning->failure =
            "the result did not hold on fresh seeds: the game's outcome is mostly luck";
    }
}
