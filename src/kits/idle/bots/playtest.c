// Puts a playtest into words and JSON.
#include "engine/words.h"
#include "kits/idle/bots/diagnosis.h"
#include "kits/idle/rules/wording.h"

static const char *headline(pl_arena *arena, const idle_trial *trial) {
    const idle_state *end = trial->play.state;
    if (end->status != PL_WON) return idle_failure_text(arena, trial);
    const char *time = idle_time_text(arena, end->ticks);
    if (trial->pace != trial->solution.request.pace) {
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

static void report_loss(const idle_trial *trial, pl_report *report) {
    pl_writer *out = &report->fields;
    const idle_state *end = trial->play.state;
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
    if (end->lost_by < 0) return;
    pl_report_advise(report, 1, "lost", pl_at(trial->game->lose.items[end->lost_by].json),
                     "This rule ends the bot's best plan. Give it more \"graceSeconds\", let it "
                     "begin later, or make what it asks for easier to keep.");
}

static void report_blockage(const idle_trial *trial, pl_report *report) {
    pl_writer *out = &report->fields;
    idle_run_end end = trial->result.outcome.end;
    if (trial->play.state->status == PL_WON || end == IDLE_RUN_WON || end == IDLE_RUN_LOST) {
        pl_write_null(out, "blockedBy");
        return;
    }
    idle_diagnosis found = idle_diagnose(report->arena, trial);
    pl_begin_object(out, "blockedBy");
    pl_write_text(out, "item", trial->game->items.items[found.item].id);
    pl_write_text(out, "resource",
                  found.resource < 0 ? NULL : trial->game->resources.items[found.resource].id);
    pl_write_text(out, "reason", found.why);
    pl_write_text(out, "fix", found.fix);
    pl_end_object(out);
    if (trial->verdict != IDLE_STUCK) pl_report_fact(report, "Blocked", "%s", found.why);
    pl_report_advise(report, 1, "blocked", found.place, "The bot cannot get \"%s\": %s.",
                     trial->game->items.items[found.item].id, found.fix);
}

static void report_suggestion(const idle_trial *trial, pl_report *report) {
    double seconds = trial->verdict == IDLE_FAIR ? 0 : idle_fair_seconds(trial, 0.25);
    pl_write_number(&report->fields, "suggestedSeconds", seconds > 0 ? seconds : NAN);
    if (seconds == 0) return;
    const char *number = pl_number_text(report->arena, seconds);
    pl_report_advise(
        report, 0.95, trial->verdict == IDLE_TOO_EASY ? "deadline-too-long" : "deadline-too-short",
        pl_at_field(trial->game->deadline.json, "seconds"),
        "Write \"seconds\": %s in \"deadline\". With that, the bot's play is fair.", number);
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
        if (trial->play.first_used[i] >= 0 || trial->play.state->holdings[i].count > 0) continue;
        pl_write_text(&report->fields, NULL, game->items.items[i].id);
        if (names.count < 12)
            *PL_PUSH(report->arena, names) = game->items.items[i].name;
        else if (names.count == 12)
            *PL_PUSH(report->arena, names) = "more";
    }
    pl_end_array(&report->fields);
    if (names.count == 0 || trial->play.state->status != PL_WON) return;
    pl_report_fact(report, "Never used", "%s",
                   pl_words_list(report->arena, names.items, names.count));
}

static void report_wait(const idle_trial *trial, pl_report *report) {
    idle_lull lull = idle_longest_lull(&trial->play);
    const idle_item *item = lull.item < 0 ? NULL : &trial->game->items.items[lull.item];
    pl_write_number(&report->fields, "longestWait", idle_seconds(lull.ticks));
    pl_write_text(&report->fields, "longestWaitFor", item ? item->id : NULL);
    if (!item && trial->play.resets.count == 0) return;
    pl_report_fact(report, "Longest wait", "%s without a purchase, from %s, for %s",
                   idle_time_text(report->arena, lull.ticks),
                   pl_words_clock(report->arena, idle_seconds(lull.from)),
                   item ? item->name : "the end of a run");
}

static void report_bound(const idle_trial *trial, pl_report *report) {
    pl_write_number(&report->fields, "fastestPossible", trial->bound.seconds);
    pl_write_bool(&report->fields, "cannotBeWon", idle_is_proven_unwinnable(report->arena, trial));
    if (trial->bound.seconds == 0 || trial->bound.seconds >= IDLE_BOUND_HORIZON) return;
    pl_report_fact(report, "Lower bound", "no play at this pace wins in under %s",
                   pl_words_duration(report->arena, trial->bound.seconds));
}

static void report_story(const idle_trial *trial, pl_report *report) {
    const pl_story *story = &trial->game->story;
    const pl_story_state *state = &trial->play.state->story;
    pl_texts labels = {0};
    pl_begin_array(&report->fields, "choices");
    for (int c = 0; c < story->choices.count; c++) {
        if (state->taken[c] == 0) continue;
        pl_write_text(&report->fields, NULL, story->choices.items[c]->id);
        if (story->events.items[story->choices.items[c]->event].choices.count < 2 ||
            labels.count == 12)
            continue;
        *PL_PUSH(report->arena, labels) =
            pl_format(report->arena, "\"%s\"", story->choices.items[c]->label);
    }
    pl_end_array(&report->fields);
    pl_begin_array(&report->fields, "achievements");
    for (int i = 0; i < story->achievements.count; i++) {
        if (state->achieved[i])
            pl_write_text(&report->fields, NULL, story->achievements.items[i].id);
    }
    pl_end_array(&report->fields);
    if (labels.count)
        pl_report_fact(report, "Chose", "%s",
                       pl_words_list(report->arena, labels.items, labels.count));
    if (story->achievements.count)
        pl_report_fact(report, "Achievements", "%d of %d", state->achieved_count,
                       story->achievements.count);
    if (trial->play.sales)
        pl_report_fact(report, "Sold", "%s",
                       pl_words_count(report->arena, trial->play.sales, "building", "buildings"));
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
    const idle_state *end = trial.play.state;
    bool won = end->status == PL_WON;
    report->verdict = idle_verdict_names[trial.verdict];
    report->fair = trial.verdict <= IDLE_FAIR;
    report->rating = report->fair                     ? PL_FAIR
                     : trial.verdict == IDLE_TOO_EASY ? PL_TOO_EASY
                     : trial.verdict == IDLE_TOO_HARD ? PL_TOO_HARD
                                                      : PL_UNWINNABLE;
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
                   pl_words_whole(arena, trial.play.commands));
    if (trial.pace != request.pace) {
        pl_report_fact(report, pl_format(arena, "At pace %d", request.pace), "%s",
                       trial.needed < 0 ? "no plan won"
                                        : pl_format(arena, "it needs %s, and time runs out",
                                                    idle_time_text(arena, trial.needed)));
    }
    if (end->bought_ticks > 0)
        pl_report_fact(report, "Time bought", "%s", idle_time_text(arena, end->bought_ticks));
    report_bound(&trial, report);
    report_story(&trial, report);
    report_wait(&trial, report);
    report_unused(&trial, report);
    report_loss(&trial, report);
    report_blockage(&trial, report);
    report_suggestion(&trial, report);
    if (won) idle_advise(&trial, report);
    if (options->runs > 1)
        pl_report_text(report, "An idle game is played once, whatever --runs says.");
    idle_report_runs(&trial, report);
    if (options->wants_charts) idle_report_charts(&trial, report);
    idle_report_timeline(&trial, report);
}
