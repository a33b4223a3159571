// Finds a fair deadline, or prices for a wanted length.
#include "base/maths.h"
#include "engine/words.h"
#include "kits/idle/bots/trial.h"
#include "kits/idle/content/reach.h"

#include <string.h>

enum { MAX_ROUNDS = 7 };
#define LENGTH_TOLERANCE 0.15

// "25", "25%" or "0.25".
static bool read_spare(const char *text, pl_tuning *tuning, double *spare) {
    *spare = 0.25;
    if (!text) return true;
    bool ok = pl_parse_number(
        pl_text_slice(tuning->arena, text, strlen(text) - pl_text_ends(text, "%")), spare);
    if (*spare >= 1) *spare /= 100;
    if (ok && *spare >= IDLE_LEAST_SPARE && *spare <= IDLE_MAX_SPARE) return true;
    tuning->mistake = "the time to spare is from 15% to 35%, as in --target deadline=25%";
    return false;
}

// "1800", "1800s", "30m", "30min" or "1.5h".
static bool read_length(const char *text, pl_tuning *tuning, double *seconds) {
    static const double units[] = {1, 1, 60, 60, 3600};
    size_t digits = text ? strspn(text, "0123456789.") : 0;
    int unit = digits ? pl_text_index(PL_NAMES("", "s", "m", "min", "h"), text + digits) : -1;
    if (unit >= 0 && pl_parse_number(pl_text_slice(tuning->arena, text, digits), seconds)) {
        *seconds *= units[unit];
        if (*seconds >= 10 && *seconds <= 2 * 86400) return true;
    }
    tuning->mistake = "the length is from 10s to 48h, as in --target length=30m";
    return false;
}

static const char *time_text(const pl_tuning *tuning, int64_t ticks) {
    return pl_words_duration(tuning->arena, idle_seconds(ticks));
}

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
            time_text(tuning, trial->needed),
            pl_number_text(tuning->arena,
                           idle_tidy(fmax(1, idle_seconds(trial->needed)) / (1 - spare), 2)));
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
                   time_text(tuning, trial->needed), pl_words_percent(tuning->arena, spare));
    set_deadline(game, seconds, tuning);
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
    idle_game endless = *game;
    endless.deadline.json = NULL;
    idle_story story = idle_tell(arena, &endless, &trial->way.best.moves, trial->needed);
    pricing prices = {game, PL_NEW(arena, double, game->items.count),
                      idle_reach_of(arena, game).most};
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        int64_t tick = story.first_used[i] >= 0 ? story.first_used[i] : story.shown[i];
        prices.lateness[i] = tick < 0 || i == game->goal.upgrade
                                 ? 1
                                 : (double)tick / (double)PL_MAX(1, trial->needed);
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
            double price =
                idle_tidy(idle_times(cost->value, pl_pow(factor, prices->lateness[i])), 2);
            if (cost->value >= 1 && cost->value == floor(cost->value))
                price = fmax(1, round(price));
            double limit = prices->limit[cost->key.index];
            if (price > cost->value && price > 0.6 * limit)
                price = fmax(cost->value, idle_tidy(0.6 * limit, 2));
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

static double miss(double seconds, double wanted) {
    return fabs(seconds / wanted - 1);
}

// Narrows the factor down between one that is too short and one that is too long, on a scale of
// ratios. Each search starts from the plan before it.
static void tune_length(const idle_trial *trial, double wanted, pl_tuning *tuning) {
    pl_arena *arena = tuning->arena;
    pricing prices = pricing_of(arena, trial);
    idle_trial best = *trial;
    idle_request request = trial->way.request;
    request.effort = 0.35;
    request.retries = 0;
    request.hint = &best.way.best.plan;
    double x = 0, y = pl_log(fmax(1, idle_seconds(trial->needed)) / wanted), slope = 0.6;
    double low = -INFINITY, high = INFINITY;
    for (int round = 0; round < MAX_ROUNDS && miss(idle_seconds(best.needed), wanted) > 0.04;
         round++) {
        *(y < 0 ? &low : &high) = x;
        double next = x - PL_CLAMP(y / slope, -4, 4);
        if (next <= low || next >= high) next = (low + high) / 2;
        pl_progress(request.workers,
                    pl_format(arena, "Trying late prices × %s",
                              pl_words_amount(arena, pl_exp(next), PL_ROUND_NEAREST)));
        idle_trial tried = {repriced(arena, &prices, pl_exp(next))};
        tried.way = idle_find_way(arena, tried.game, &request);
        tried.needed = idle_is_clean_win(&tried.way.best.outcome) ? tried.way.best.outcome.ticks
                                                                  : IDLE_LONGEST_GAME;
        double reached = pl_log(fmax(1, idle_seconds(tried.needed)) / wanted);
        slope = PL_CLAMP((reached - y) / (next - x), 0.15, 4);
        x = next;
        y = reached;
        if (miss(idle_seconds(tried.needed), wanted) < miss(idle_seconds(best.needed), wanted))
            best = tried;
    }
    if (miss(idle_seconds(best.needed), wanted) > LENGTH_TOLERANCE) {
        tuning->failure =
            pl_format(arena,
                      "No prices give %s; the nearest was %s. Caps, unlocks or seasons set this "
                      "game's length more than its prices do.",
                      pl_words_duration(arena, wanted), time_text(tuning, best.needed));
        return;
    }
    pl_tuning_note(tuning, "The bot needed %s; aiming for %s. Later things change the most.",
                   time_text(tuning, trial->needed), pl_words_duration(arena, wanted));
    change_prices(trial->game, best.game, tuning);
    if (!trial->game->deadline.json || (best.game == trial->game && trial->verdict == IDLE_FAIR))
        return;
    best.result = best.way.best;
    double seconds = idle_fair_seconds(&best, 0.25);
    if (seconds > 0) set_deadline(trial->game, seconds, tuning);
}

void idle_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    bool is_length = pl_text_is(options->target, "length");
    double value;
    if (!(is_length ? read_length : read_spare)(options->value, tuning, &value)) return;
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
    const idle_state *end = trial.story.state;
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
                                   time_text(tuning, end->ticks), spare);
    double wanted;
    bool is_off = pl_text_is(options->target, "length") &&
                  read_length(options->value, tuning, &wanted) &&
                  miss(idle_seconds(end->ticks), wanted) > LENGTH_TOLERANCE;
    if (is_off || trial.verdict > IDLE_FAIR)
        tuning->failure = pl_format(tuning->arena, "%s, which misses the aim.", result);
    else
        pl_tuning_note(tuning, "%s.", result);
}
