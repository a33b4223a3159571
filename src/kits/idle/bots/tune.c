// Finds a fair deadline, or prices for a wanted length.
#include "base/maths.h"
#include "engine/words.h"
#include "kits/idle/bots/diagnosis.h"
#include "kits/idle/content/reach.h"

enum { MAX_ROUNDS = 7 };
#define LENGTH_TOLERANCE 0.15

static void set_deadline(const idle_game *game, double seconds, pl_tuning *tuning) {
    pl_tuning_change(tuning, &(pl_change){game->deadline.json, "seconds", 0, game->deadline.seconds,
                                          seconds, "deadline: seconds"});
}

static void tune_deadline(const idle_trial *trial, double spare, bool was_asked,
                          pl_tuning *tuning) {
    const idle_game *game = trial->game;
    if (!game->deadline.json) {
        pl_tuning_note(
            tuning,
            "The game has no deadline, and the bot wins in %s. To change that, use --target "
            "length=30m; "
            "for a race, add \"deadline\": {\"seconds\": %s}.",
            idle_time_text(tuning->arena, trial->needed),
            pl_number_text(
                tuning->arena,
                pl_round_to_digits(fmax(1, idle_seconds(trial->needed)) / (1 - spare), 2)));
        return;
    }
    if (trial->verdict == IDLE_FAIR && (!was_asked || fabs(trial->spare - spare) < 0.02)) {
        pl_tuning_note(tuning, "The deadline is fair already, with %s to spare.",
                       pl_words_percent(tuning->arena, trial->spare));
        return;
    }
    double seconds = idle_fair_seconds(trial, spare);
    if (seconds == 0) {
        tuning->failure =
            trial->needed == 0
                ? "The game is won at once, so no deadline is fair. Raise the goal's price."
                : "No deadline is fair: the time that must be bought on the way leaves too much to "
                  "spare. Lower \"addTime\".";
        return;
    }
    pl_tuning_note(tuning, "With no deadline the bot needs %s; aiming for %s to spare.",
                   idle_time_text(tuning->arena, trial->needed),
                   pl_words_percent(tuning->arena, spare));
    set_deadline(game, seconds, tuning);
}

static idle_playthrough play_without_deadline(pl_arena *arena, const idle_trial *trial) {
    idle_game *endless = pl_copy(arena, trial->game, sizeof *endless);
    idle_result result = trial->solution.best;
    endless->deadline.json = NULL;
    return idle_play_out(arena, endless, &trial->solution.request, &result);
}

// A game's prices, raised or lowered the more the later a thing is first bought, so that the
// opening stays as its author made it.
typedef struct {
    const idle_game *game;
    double *lateness;    // by item, from 0 to 1
    const double *limit; // by resource: the most that can be held
} pricing;

static pricing pricing_of(pl_arena *arena, const idle_trial *trial) {
    const idle_game *game = trial->game;
    idle_playthrough play = trial->play;
    if (play.state->status != PL_WON) play = play_without_deadline(arena, trial);
    pricing prices = {game, PL_NEW(arena, double, game->items.count),
                      idle_reach_of(arena, game).most};
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        int64_t tick = play.first_used[i] >= 0 ? play.first_used[i] : play.shown[i];
        prices.lateness[i] = tick < 0 || i == game->goal.upgrade
                                 ? 1
                                 : (double)tick / (double)PL_MAX(1, play.state->ticks);
        // Dearer storage holds no more, and would stall sooner.
        if (prices.lateness[i] < 0.08 || game->items.items[i].cap_bonus.count)
            prices.lateness[i] = 0;
    }
    return prices;
}

static idle_game *repriced(pl_arena *arena, const pricing *prices, double factor) {
    idle_game *game = pl_copy(arena, prices->game, sizeof *game);
    game->items.items =
        pl_copy(arena, game->items.items, sizeof(idle_item) * (size_t)game->items.count);
    for (int kind = 0; kind < IDLE_KINDS; kind++)
        game->of_kind[kind].items = game->items.items + game->first[kind];
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        idle_item *item = &game->items.items[i];
        if (prices->lateness[i] == 0 || item->cost.count == 0) continue;
        item->cost.items =
            pl_copy(arena, item->cost.items, sizeof(pl_amount) * (size_t)item->cost.count);
        for (pl_amount *cost = item->cost.items; cost < item->cost.items + item->cost.count;
             cost++) {
            // Points come a few at a time, so prices in them stay as the author balanced them.
            if (game->prestige.json && cost->key.index == game->prestige.resource) continue;
            double price =
                pl_round_to_digits(idle_times(cost->value, pl_pow(factor, prices->lateness[i])), 2);
            if (cost->value >= 1 && cost->value == floor(cost->value))
                price = fmax(1, round(price));
            double limit = prices->limit[cost->key.index];
            if (price > cost->value && price > 0.6 * limit)
                price = fmax(cost->value, pl_round_to_digits(0.6 * limit, 2));
            cost->value = price;
        }
    }
    return game;
}

static void change_prices(const idle_game *old, const idle_game *game, pl_tuning *tuning) {
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        for (int part = 0; part < item->cost.count; part++) {
            const pl_amount *cost = &item->cost.items[part];
            pl_tuning_change(
                tuning,
                &(pl_change){pl_json_get(item->json, "cost"), cost->key.json->key, 0,
                             old->items.items[i].cost.items[part].value, cost->value,
                             pl_format(tuning->arena, "%s: cost in %s", item->id, cost->key.name)});
        }
    }
}

// The cap that kept the goal's price from rising further, as a sentence; or NULL.
static const char *cap_in_the_way(pl_arena *arena, const pricing *prices, const idle_game *game) {
    const idle_item *goal = &game->items.items[game->goal.upgrade];
    IDLE_EACH(cost, goal->cost) {
        double limit = prices->limit[cost->key.index];
        if (cost->value < 0.5 * limit) continue;
        return pl_format(arena,
                         "No more than %s \"%s\" can ever be held, so \"%s\" can cost little more: "
                         "raise that cap, or add storage.",
                         pl_words_amount(arena, limit, PL_ROUND_DOWN), cost->key.name, goal->id);
    }
    return NULL;
}

// Names what sets the length of a game whose prices are as near as they can be to giving `wanted`.
static const char *obstacle_text(pl_arena *arena, const pricing *prices, const idle_trial *best,
                                 double wanted) {
    const idle_game *game = best->game;
    const idle_item *goal = &game->items.items[game->goal.upgrade];
    bool is_too_short = idle_seconds(best->needed) < wanted;
    const char *cap = is_too_short ? cap_in_the_way(arena, prices, game) : NULL;
    if (cap) return cap;
    if (goal->in_season.count > 0 && goal->in_season.count < game->calendar.seasons.count) {
        pl_texts ids = {0};
        for (int s = 0; s < goal->in_season.count; s++) {
            *PL_PUSH(arena, ids) = pl_format(
                arena, "\"%s\"", game->calendar.seasons.items[goal->in_season.items[s]].id);
        }
        return pl_format(arena,
                         "\"%s\" is sold only in %s, so the game can end only then: change its "
                         "\"inSeason\" or the calendar.",
                         goal->id, pl_words_list(arena, ids.items, ids.count));
    }
    IDLE_EACH(cost, goal->cost) {
        const idle_resource *resource = &game->resources.items[cost->key.index];
        if (is_too_short && resource->decay > 0)
            return pl_format(arena,
                             "\"%s\" decays too fast for more to be saved up: lower its \"decay\".",
                             resource->id);
    }
    idle_playthrough play = play_without_deadline(arena, best);
    idle_lull lull = idle_longest_lull(&play);
    const idle_item *item = lull.item < 0 ? goal : &game->items.items[lull.item];
    const char *wait = pl_format(arena, "The longest wait, %s, is for \"%s\"",
                                 idle_time_text(arena, lull.ticks), item->id);
    if (!is_too_short && lull.item >= 0 && play.shown[lull.item] > lull.from + lull.ticks / 2) {
        return pl_format(arena, "%s to appear: ease its \"unlock\".", wait);
    }
    int season = idle_date_at(game, lull.from + lull.ticks / 2).season;
    if (season >= 0) {
        return pl_format(
            arena, "%s, and runs through \"%s\": the seasons set the length more than prices do.",
            wait, game->calendar.seasons.items[season].id);
    }
    if (item->cap_bonus.count)
        return pl_format(arena, "%s, which raises the cap of \"%s\"; tuning leaves storage alone.",
                         wait, item->cap_bonus.items[0].key.name);
    return pl_format(arena, "%s: change what it costs, or what makes that.", wait);
}

static double miss(double seconds, double wanted) {
    return fabs(seconds / wanted - 1);
}

// Narrows the factor down between one that is too short and one that is too long, on a scale of
// ratios. Each search starts from the plan before it.
static void tune_length(const idle_trial *trial, double wanted, pl_tuning *tuning) {
    pl_arena *arena = tuning->arena;
    pricing prices = pricing_of(arena, trial);
    idle_trial best = *trial;
    idle_request request = trial->solution.request;
    request.effort = 0.4;
    request.retries = 0;
    request.hint = &best.solution.best.plan;
    double x = 0, y = pl_log(fmax(1, idle_seconds(trial->needed)) / wanted), slope = 0.6;
    double low = -INFINITY, high = INFINITY;
    for (int round = 0; round < MAX_ROUNDS && miss(idle_seconds(best.needed), wanted) > 0.04;
         round++) {
        if (y < 0)
            low = x;
        else
            high = x;
        double next = x - PL_CLAMP(y / slope, -4, 4);
        if (next <= low || next >= high) next = (low + high) / 2;
        pl_progress(request.workers,
                    pl_format(arena, "Trying late prices × %s",
                              pl_words_amount(arena, pl_exp(next), PL_ROUND_NEAREST)));
        idle_trial tried = {.game = repriced(arena, &prices, pl_exp(next))};
        tried.solution = idle_solve(arena, tried.game, &request);
        tried.needed = idle_is_clean_win(&tried.solution.best.outcome)
                           ? tried.solution.best.outcome.ticks
                           : IDLE_LONGEST_GAME;
        double reached = pl_log(fmax(1, idle_seconds(tried.needed)) / wanted);
        slope = PL_CLAMP((reached - y) / (next - x), 0.15, 4);
        x = next;
        y = reached;
        if (miss(idle_seconds(tried.needed), wanted) < miss(idle_seconds(best.needed), wanted))
            best = tried;
    }
    if (miss(idle_seconds(best.needed), wanted) > LENGTH_TOLERANCE) {
        tuning->failure = pl_format(
            arena, "No prices give %s; the nearest was %s. %s", pl_words_duration(arena, wanted),
            idle_time_text(arena, best.needed), obstacle_text(arena, &prices, &best, wanted));
        return;
    }
    pl_tuning_note(tuning, "The bot needed %s; aiming for %s. Later things change the most.",
                   idle_time_text(tuning->arena, trial->needed), pl_words_duration(arena, wanted));
    change_prices(trial->game, best.game, tuning);
    if (!trial->game->deadline.json || (best.game == trial->game && trial->verdict == IDLE_FAIR))
        return;
    best.result = best.solution.best;
    double seconds = idle_fair_seconds(&best, 0.25);
    if (seconds > 0) set_deadline(trial->game, seconds, tuning);
}

void idle_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    bool is_length = pl_text_is(options->target, "length");
    double value = is_length ? options->seconds : options->spare < 0 ? 0.25 : options->spare;
    if (is_length && (value < 10 || value > IDLE_BOUND_HORIZON)) {
        tuning->mistake = "the length is from 10s to a year, as in --target length=30m";
    } else if (!is_length && (value < IDLE_LEAST_SPARE || value > IDLE_MAX_SPARE)) {
        tuning->mistake = "the time to spare is from 15% to 35%, as in --target deadline=25%";
    }
    if (tuning->mistake) return;
    idle_request request = idle_request_from(&options->playtest);
    idle_trial trial = idle_try(tuning->arena, game->content, &request, false);
    if (trial.needed < 0) {
        tuning->failure =
            pl_format(tuning->arena, "No %s helps. %s", is_length ? "price" : "deadline",
                      idle_failure_text(tuning->arena, &trial));
    } else if (is_length) {
        tune_length(&trial, value, tuning);
    } else {
        tune_deadline(&trial, value, options->value != NULL, tuning);
    }
}

void idle_confirm(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    idle_request request = idle_request_from(&options->playtest);
    idle_trial trial = idle_try(tuning->arena, game->content, &request, false);
    const idle_state *end = trial.play.state;
    if (end->status != PL_WON) {
        tuning->failure = pl_format(tuning->arena, "A fresh search did not win. %s",
                                    idle_failure_text(tuning->arena, &trial));
        return;
    }
    const char *spare = isnan(trial.spare)
                            ? ""
                            : pl_format(tuning->arena, ", with %s to spare",
                                        pl_words_percent(tuning->arena, trial.spare));
    const char *result = pl_format(tuning->arena, "A fresh search wins in %s%s",
                                   idle_time_text(tuning->arena, end->ticks), spare);
    bool is_off = pl_text_is(options->target, "length") &&
                  miss(idle_seconds(end->ticks), options->seconds) > LENGTH_TOLERANCE;
    if (is_off || trial.verdict > IDLE_FAIR)
        tuning->failure = pl_format(tuning->arena, "%s, which misses the aim.", result);
    else
        pl_tuning_note(tuning, "%s.", result);
}
