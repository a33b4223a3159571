// What an author might change in a game that the bot has won.
#include "engine/words.h"
#include "kits/idle/bots/diagnosis.h"

enum {
    MAX_OF_A_KIND = 5,
    ABSENCE_TICKS = 2 * 3600 * IDLE_TICKS_PER_SECOND,
    EARLY_TICKS = 300 * IDLE_TICKS_PER_SECOND
};

static void advise_on_lull(const idle_trial *trial, pl_report *report) {
    idle_lull lull = idle_longest_lull(&trial->play);
    double share = (double)lull.ticks / (double)PL_MAX(1, trial->play.state->ticks);
    if (lull.item < 0 || share < 0.25 || idle_seconds(lull.ticks) < 120) return;
    const idle_item *item = &trial->game->items.items[lull.item];
    bool was_locked = trial->play.shown[lull.item] > lull.from + lull.ticks * 9 / 10;
    pl_report_advise(report, 0.3 + 0.4 * share, "long-wait",
                     pl_at_field(item->json, was_locked ? "unlock" : "cost"),
                     "For %s, %s of the game, the bot buys nothing while it waits for \"%s\". %s, "
                     "or add something worth buying on the way.",
                     idle_time_text(report->arena, lull.ticks),
                     pl_words_percent(report->arena, share), item->id,
                     was_locked ? "Unlock it sooner" : "Lower its price");
}

// An upgrade that the bot passed over for its rival, or that only buys time, has its use.
static bool was_an_option(const idle_trial *trial, int index) {
    const idle_item *item = &trial->game->items.items[index];
    for (int k = 0; k < item->excludes.count; k++) {
        if (trial->play.first_used[item->excludes.items[k]] >= 0) return true;
    }
    return item->effect.add_time > 0 || item->start > 0 ||
           trial->play.state->holdings[index].excluded;
}

static void advise_on_unused(const idle_trial *trial, pl_report *report) {
    const idle_game *game = trial->game;
    const idle_playthrough *play = &trial->play;
    int unbought = 0, unseen = 0, first_unseen = -1;
    for (int i = 0; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        if (play->first_used[i] >= 0 || play->state->holdings[i].count > 0 ||
            was_an_option(trial, i))
            continue;
        if (play->shown[i] < 0 && unseen++ == 0) first_unseen = i;
        if (play->shown[i] < 0 || unbought++ >= MAX_OF_A_KIND) continue;
        double share = 1 - (double)play->shown[i] / (double)PL_MAX(1, play->state->ticks);
        bool is_bought = item->kind >= IDLE_BUILDING;
        pl_report_advise(
            report, 0.15 + 0.2 * share, is_bought ? "never-worth-buying" : "never-worth-using",
            pl_at_field(item->json, item->kind == IDLE_ACTION ? "gives" : "cost"),
            "\"%s\" is on offer from %s on, and the bot wins without ever %s it. Make it %s.",
            item->id, pl_words_clock(report->arena, idle_seconds(play->shown[i])),
            is_bought ? "buying" : "using",
            item->kind == IDLE_ACTION ? "give more" : "cheaper or stronger");
    }
    const idle_item *goal = &game->items.items[game->goal.upgrade];
    if (3 * unseen > game->items.count || idle_seconds(play->state->ticks) < 20) {
        pl_report_advise(
            report, 0.75, "won-too-early", pl_at_field(goal->json, "cost"),
            "The goal is met after %s%s. Raise the price of \"%s\", or give it a later \"unlock\".",
            idle_time_text(report->arena, play->state->ticks),
            unseen ? pl_format(report->arena, ", before %d of the game's %d things have appeared",
                               unseen, game->items.count)
                   : "",
            goal->id);
    } else if (unseen > 0) {
        const idle_item *item = &game->items.items[first_unseen];
        pl_report_advise(report, 0.2, "never-unlocked", pl_at_field(item->json, "unlock"),
                         "The game is won before \"%s\"%s has appeared. Unlock it sooner.",
                         item->id,
                         unseen > 1 ? pl_format(report->arena, ", like %s,",
                                                pl_words_count(report->arena, unseen - 1,
                                                               "other thing", "other things"))
                                    : "");
    }
}

// A stock that only has to be held or earned is not money.
static bool is_money(const idle_game *game, int r) {
    for (int i = 0; i < game->items.count; i++) {
        if (idle_lookup(game->items.items[i].cost, r, 0) > 0)
            return !idle_any(game->resources.items[r].cap_bonus);
    }
    return false;
}

static void advise_on_piles(const idle_trial *trial, pl_report *report) {
    const idle_game *game = trial->game;
    for (int r = 0, told = 0; r < game->resources.count && told < MAX_OF_A_KIND; r++) {
        const idle_stock *stock = &trial->play.state->stocks[r];
        double share = stock->amount / (stock->earned + game->resources.items[r].start);
        if (stock->earned < 10 || share < 0.6 || !is_money(game, r)) continue;
        told++;
        pl_report_advise(report, 0.2 + 0.25 * share, "unspent",
                         pl_at(game->resources.items[r].json),
                         "\"%s\" piles up: %s are left at the win, %s of all that there was. Add a "
                         "use for it, or raise the prices in it.",
                         game->resources.items[r].id,
                         pl_words_amount(report->arena, stock->amount, PL_ROUND_DOWN),
                         pl_words_percent(report->arena, fmin(share, 1)));
    }
}

static void advise_on_prestige(const idle_trial *trial, pl_report *report) {
    const idle_prestige *prestige = &trial->game->prestige;
    if (!prestige->json || trial->play.resets.count > 0) return;
    pl_report_advise(report, 0.6, "prestige-never-pays", pl_at_field(prestige->json, "bonus"),
                     "The fastest win that the bot found never resets. Raise \"bonus\", lower "
                     "\"per\", or make the goal dearer.");
}

// The state of a player who plays the opening as the bot does, and then closes the game.
static idle_state *leave_early(pl_arena *arena, const idle_trial *trial, int64_t *left_at) {
    idle_result opening = trial->result;
    *left_at = PL_MIN(trial->play.state->ticks / 10, EARLY_TICKS);
    *left_at -= *left_at % IDLE_TICKS_PER_SECOND;
    idle_playthrough play = idle_playthrough_begin(arena, trial->game);
    if (opening.outcome.is_exact) {
        play = idle_replay(arena, trial->game, &opening.moves, *left_at);
    } else {
        idle_manner manner = idle_search_options_for(trial->game, &trial->solution.request).manner;
        idle_perform(idle_player_new(idle_model_new(arena, trial->game), manner, NULL),
                     &opening.plan, &play, *left_at, false);
    }
    idle_away(play.state, ABSENCE_TICKS);
    idle_wait(play.state, (IDLE_TICKS_PER_SECOND - play.state->ticks % IDLE_TICKS_PER_SECOND) %
                              IDLE_TICKS_PER_SECOND);
    return play.state;
}

static void advise_on_absence(const idle_trial *trial, pl_report *report) {
    const idle_game *game = trial->game;
    const idle_deadline *deadline = &game->deadline;
    if (deadline->json && deadline->offline == IDLE_FROZEN) return;
    pl_arena scratch = {0};
    int64_t left_at;
    const idle_state *back = leave_early(&scratch, trial, &left_at);
    bool can_win = back->status == PL_WON;
    int rule = -1;
    if (back->status == PL_PLAYING) {
        idle_search_options options = idle_search_options_for(game, &trial->solution.request);
        pl_progress(options.workers, "Playing on after an early absence");
        options.start = back;
        options.work *= 0.15;
        options.searches = 1;
        options.manner.minds_deadline = options.any_win_will_do = true;
        options.hint = &trial->result.plan;
        idle_outcome outcome = idle_search(&scratch, game, &options).outcome;
        can_win = idle_is_clean_win(&outcome) || outcome.end == IDLE_RUN_OUT_OF_WORK;
        if (outcome.rehearsal.overdue > 0) rule = outcome.rehearsal.first_rule;
    }
    if (!can_win) {
        pl_arena *arena = report->arena;
        const char *finds =
            back->status == PL_LOST ? "finds it lost"
            : deadline->json
                ? pl_format(arena,
                            "comes back with %s left, and the bot found no way to win from there",
                            idle_time_text(arena, idle_ticks_left(back)))
                : "comes back to a game in which the bot found no way to win";
        pl_place place =
            deadline->json ? pl_at_field(deadline->json, "offline")
            : rule >= 0    ? pl_at(game->lose.items[rule].json)
                           : pl_at(game->calendar.json && !game->calendar.loop ? game->calendar.json
                                                                               : game->json);
        pl_report_advise(
            report, deadline->json && deadline->offline == IDLE_RUNNING ? 0.5 : 0.8,
            "absence-loses", place, "A player who closes the game after %s, for two hours, %s. %s",
            idle_time_text(arena, left_at), finds,
            deadline->json
                ? "Write \"offline\": \"frozen\" in \"deadline\", so that nothing moves while the "
                  "game is closed."
            : rule >= 0
                ? "Give this rule more \"graceSeconds\", in which to make up what ran out."
                : "Let what runs out be made again, and seasons that are needed come round again.");
    }
    pl_arena_free(&scratch);
}

void idle_advise(const idle_trial *trial, pl_report *report) {
    advise_on_absence(trial, report);
    advise_on_prestige(trial, report);
    advise_on_lull(trial, report);
    advise_on_unused(trial, report);
    advise_on_piles(trial, report);
}
