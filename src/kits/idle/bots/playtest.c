// Puts a playtest into words and JSON.
#include "engine/words.h"
#include "kits/idle/bots/trial.h"
#include "kits/idle/content/dead_ends.h"
#include "kits/idle/rules/outlook.h"
#include "kits/idle/rules/wording.h"

typedef struct {
    int item, resource;
    const char *why, *fix;
} blockage;

static const char *time_text(pl_arena *arena, int64_t ticks) {
    return pl_words_duration(arena, idle_seconds(ticks));
}

static blockage blockage_of(pl_arena *arena, const idle_trial *trial) {
    const idle_game *game = trial->game;
    idle_dead_ends ends = idle_find_dead_ends(arena, game);
    for (int i = 0; i < ends.count; i++) {
        const idle_dead_end *end = &ends.items[i];
        if (!end->blocks_goal) continue;
        return (blockage){end->item < 0 ? game->goal.upgrade : end->item, end->resource, end->cause,
                          end->fix};
    }
    const idle_outcome *outcome = &trial->result.outcome;
    const idle_block *block = &outcome->block;
    blockage found = {block->item < 0 ? game->goal.upgrade : block->item, block->resource};
    const char *item = game->items.items[found.item].id;
    if (outcome->end == IDLE_RUN_CUT_OFF && outcome->ticks < IDLE_LONGEST_GAME) {
        found.why = pl_format(arena,
                              "the bot's budget ran out %s into the game, on the way to \"%s\", so "
                              "the game may still be winnable",
                              time_text(arena, outcome->ticks), item);
        found.fix = "try --bot expert, which has a larger budget, or make the game smaller";
        return found;
    }
    if (block->resource < 0) {
        found.why = pl_format(arena, "\"%s\" never came within reach in %s", item,
                              time_text(arena, outcome->ticks));
        found.fix = "look at its \"unlock\" and \"inSeason\", and at what they wait for";
        return found;
    }
    const idle_resource *resource = &game->resources.items[block->resource];
    bool is_lossy =
        resource->decay > 0 || resource->drain.always > 0 || idle_any(resource->drain.seasonal);
    const char *reason = "what makes it ran out, or was out of reach";
    found.fix =
        pl_format(arena, "make \"%s\" easier to come by, or ask for less of it", resource->id);
    if (!idle_meets(block->cap, block->amount)) {
        reason = pl_format(arena, "its cap stayed at %s",
                           pl_words_amount(arena, block->cap, PL_ROUND_DOWN));
        found.fix = pl_format(arena, "make storage for \"%s\" cheaper or larger, or ask for less",
                              resource->id);
    } else if (block->is_made && !is_lossy &&
               (outcome->ticks >= IDLE_LONGEST_GAME || block->seconds > 86400)) {
        reason = "it comes too slowly for a game of 7 days";
    } else if (block->is_made && is_lossy) {
        reason = "it is lost as fast as it can be made";
        found.fix = pl_format(arena, "lower the \"decay\" or \"drain\" of \"%s\", or ask for less",
                              resource->id);
    }
    if (idle_meets(block->held, block->amount)) {
        reason = "it never had the whole price at once, while it was on offer";
    }
    found.why = pl_format(arena, "\"%s\" needs %s \"%s\", and the bot had %s at most: %s", item,
                          pl_words_amount(arena, block->amount, PL_ROUND_UP), resource->id,
                          pl_words_amount(arena, block->held, PL_ROUND_DOWN), reason);
    return found;
}

static const char *date_text(pl_arena *arena, const idle_state *state) {
    if (state->date.season < 0) return "";
    const char *season = state->game->calendar.seasons.items[state->date.season].name;
    if (!state->game->calendar.loop) return pl_format(arena, ", in %s", season);
    return pl_format(arena, ", in %s of year %lld", season, (long long)state->date.year);
}

const char *idle_failure_text(pl_arena *arena, const idle_trial *trial) {
    const idle_state *end = trial->story.state;
    if (trial->verdict == IDLE_STUCK)
        return pl_format(arena, "No plan won: %s.", blockage_of(arena, trial).why);
    if (trial->verdict == IDLE_LOST) {
        return pl_format(arena, "Every plan lost. The best ended after %s%s: \"%s\"",
                         time_text(arena, end->ticks), date_text(arena, end),
                         idle_loss_message(end));
    }
    if (trial->needed < 0)
        return "Time ran out, and without the deadline the bot would lose in another way.";
    if (trial->pace != trial->way.request.pace || end->status != PL_WON) {
        return pl_format(arena, "Time runs out: the bot needs %s, and the deadline is %s.",
                         time_text(arena, trial->needed),
                         time_text(arena, trial->game->deadline.ticks));
    }
    return "";
}

static const char *headline(pl_arena *arena, const idle_trial *trial) {
    const idle_state *end = trial->story.state;
    if (end->status != PL_WON) return idle_failure_text(arena, trial);
    const char *time = time_text(arena, end->ticks);
    if (trial->pace != trial->way.request.pace) {
        return pl_format(
            arena,
            "Won only at pace %d, in %s: that is more commands a second than a person can keep up.",
            trial->pace, time);
    }
    if (trial->verdict == IDLE_WON) return pl_format(arena, "Won in %s.", time);
    return pl_format(arena, "Won in %s, with %s of the deadline to spare%s.", time,
                     pl_words_percent(arena, trial->spare),
                     trial->verdict == IDLE_FAIR ? "" : "; 15% to 35% is fair");
}

static void write_loss(const idle_trial *trial, pl_writer *out) {
    const idle_state *end = trial->story.state;
    if (end->status != PL_LOST) {
        pl_write_null(out, "lostAt");
        return;
    }
    pl_begin_object(out, "lostAt");
    pl_write_number(out, "time", idle_seconds(end->ticks));
    pl_write_text(out, "season",
                  end->date.season < 0 ? NULL
                                       : trial->game->calendar.seasons.items[end->date.season].id);
    pl_write_int(out, "year", end->date.year);
    pl_write_text(out, "message", idle_loss_message(end));
    pl_end_object(out);
}

static void report_blockage(const idle_trial *trial, pl_report *report) {
    pl_writer *out = &report->fields;
    if (trial->story.state->status == PL_WON || trial->result.outcome.end == IDLE_RUN_WON) {
        pl_write_null(out, "blockedBy");
        return;
    }
    blockage found = blockage_of(report->arena, trial);
    pl_begin_object(out, "blockedBy");
    pl_write_text(out, "item", trial->game->items.items[found.item].id);
    pl_write_text(out, "resource",
                  found.resource < 0 ? NULL : trial->game->resources.items[found.resource].id);
    pl_write_text(out, "reason", found.why);
    pl_write_text(out, "fix", found.fix);
    pl_end_object(out);
    if (trial->verdict != IDLE_STUCK) pl_report_fact(report, "Blocked", "%s", found.why);
    pl_report_fact(report, "Fix", "%s", found.fix);
}

static void report_suggestion(const idle_trial *trial, pl_report *report) {
    double seconds = trial->verdict == IDLE_FAIR ? 0 : idle_fair_seconds(trial, 0.25);
    pl_write_number(&report->fields, "suggestedSeconds", seconds > 0 ? seconds : NAN);
    if (seconds == 0) return;
    const char *number = pl_number_text(report->arena, seconds);
    pl_report_fact(
        report, "Fix",
        "write \"seconds\": %s in \"deadline\"; played again with that, the game is fair", number);
    report->suggestion.object = trial->game->deadline.json;
    report->suggestion.key = "seconds";
    report->suggestion.value = seconds;
    report->suggestion.label = pl_format(report->arena, "Set the deadline to %s seconds", number);
}

static void report_unused(const idle_trial *trial, pl_report *report) {
    const idle_game *game = trial->game;
    pl_texts names = {0};
    pl_begin_array(&report->fields, "neverUsed");
    for (int i = 0; i < game->items.count; i++) {
        if (trial->story.first_used[i] >= 0) continue;
        pl_write_text(&report->fields, NULL, game->items.items[i].id);
        if (names.count < 12)
            *PL_PUSH(report->arena, names) = game->items.items[i].name;
        else if (names.count == 12)
            *PL_PUSH(report->arena, names) = "more";
    }
    pl_end_array(&report->fields);
    if (names.count == 0 || trial->story.state->status != PL_WON) return;
    pl_report_fact(report, "Never used", "%s",
                   pl_words_list(report->arena, names.items, names.count));
}

static void report_wait(const idle_trial *trial, pl_report *report) {
    const idle_story *story = &trial->story;
    const idle_item *item = story->wait_for < 0 ? NULL : &trial->game->items.items[story->wait_for];
    pl_write_number(&report->fields, "longestWait", idle_seconds(story->wait_ticks));
    pl_write_text(&report->fields, "longestWaitFor", item ? item->id : NULL);
    if (!item) return;
    pl_report_fact(report, "Longest wait", "%s without a purchase, from %s, for %s",
                   time_text(report->arena, story->wait_ticks),
                   pl_words_clock(report->arena, idle_seconds(story->wait_from)), item->name);
}

void idle_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report) {
    pl_arena *arena = report->arena;
    if (options->only && !pl_text_is(options->only, "game")) {
        report->mistake = "an idle game has no levels for --only to choose from";
        return;
    }
    idle_request request = idle_request_from(options);
    idle_trial trial =
        idle_try(arena, game->content, &request, request.bot == IDLE_STEADY && options->pace == 0);
    const idle_state *end = trial.story.state;
    bool won = end->status == PL_WON;
    report->verdict = idle_verdict_names[trial.verdict];
    report->fair = trial.verdict <= IDLE_FAIR;
    report->headline = headline(arena, &trial);
    if (won && options->wants_replay)
        report->replay = idle_script_of(arena, trial.game, &trial.result.moves);
    pl_report_level(report, &(pl_level){"game", "game", game->info.title, 1, won, report->verdict});

    pl_write_bool(&report->fields, "won", won);
    pl_write_number(&report->fields, "seconds", won ? idle_seconds(end->ticks) : NAN);
    pl_write_int(&report->fields, "pace", trial.pace);
    pl_write_number(&report->fields, "spare", trial.spare);
    pl_report_fact(report, "Pace", "at most %s a second, %s in all",
                   pl_words_count(arena, trial.pace, "command", "commands"),
                   pl_words_whole(arena, trial.story.commands));
    if (trial.pace != request.pace) {
        pl_report_fact(report, pl_format(arena, "At pace %d", request.pace), "%s",
                       trial.needed < 0 ? "no plan won"
                                        : pl_format(arena, "it needs %s, and time runs out",
                                                    time_text(arena, trial.needed)));
    }
    if (end->bought_ticks > 0)
        pl_report_fact(report, "Time bought", "%s", time_text(arena, end->bought_ticks));
    report_wait(&trial, report);
    report_unused(&trial, report);
    write_loss(&trial, &report->fields);
    report_blockage(&trial, report);
    report_suggestion(&trial, report);
    if (options->runs > 1)
        pl_report_text(report, "An idle game has no chance in it, so one run tells all.");
    if (options->wants_charts) idle_report_charts(&trial, report);
    idle_report_timeline(&trial, report);
}
