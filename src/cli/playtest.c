#include "playtest/playtest.h"

#include "cli/bots.h"
#include "cli/progress.h"
#include "kits/registry.h"

#include <stdio.h>
#include <unistd.h>

static void show_progress(const char *text) {
    fprintf(stderr, "\r\33[K%.70s", text);
}

static const char *const *given_options(const pl_call *call) {
    pl_texts pairs = {0};
    for (const pl_option *option = pl_cli_kit_options(call->arena); option->name; option++) {
        *PL_PUSH(call->arena, pairs) = option->name;
        *PL_PUSH(call->arena, pairs) = pl_flag_text(call, option->name);
    }
    PL_PUSH(call->arena, pairs);
    return pairs.items;
}

bool pl_cli_bot_options(const pl_call *call, pl_playtest_options *options) {
    int threads = 0;
    *options = (pl_playtest_options){.bot = pl_flag_text(call, "bot"),
                                     .only = pl_flag_text(call, "only"),
                                     .given = given_options(call),
                                     .seed = 1};
    if (!pl_flag_int(call, "runs", 1, PL_MAX_RUNS, &options->runs) ||
        !pl_flag_int(call, "pace", 1, PL_MAX_PACE, &options->pace) ||
        !pl_flag_int(call, "threads", 1, 256, &threads) ||
        !pl_flag_u64(call, "seed", &options->seed)) {
        return false;
    }
    options->workers = pl_host_workers(threads);
    return true;
}

void pl_cli_begin_progress(pl_playtest_options *options) {
    if (isatty(STDERR_FILENO)) pl_progress_start(&options->workers, show_progress);
}

void pl_cli_end_progress(void) {
    pl_progress_stop();
    if (isatty(STDERR_FILENO)) show_progress("");
}

static const char *write_files(const pl_call *call, const pl_report *report, const pl_game *game) {
    const char *replay = pl_flag_text(call, "replay"), *page = pl_flag_text(call, "report"),
               *fault = NULL;
    if (replay && report->replay)
        fault = pl_replace_file(call->arena, replay, pl_bytes_of(report->replay));
    if (replay && !report->replay)
        pl_cli_fail(call, "the bot never won, so %s is not written", replay);
    if (!page || fault) return fault;
    pl_buf html = {.arena = call->arena};
    pl_report_html(report, game, &html);
    return pl_replace_file(call->arena, page, pl_buf_bytes(&html));
}

static int playtest(pl_call *call) {
    pl_playtest_options options;
    if (!pl_cli_bot_options(call, &options)) return PL_EXIT_MISUSE;
    options.wants_replay = pl_flag_on(call, "replay");
    options.wants_charts = pl_flag_on(call, "report");
    bool json = pl_flag_on(call, "json");
    const pl_game *game = pl_cli_open(call, call->args.items[0], true);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->content) return pl_cli_refuse_game(call, game, json);
    if (!json && game->problems.warnings) {
        pl_cli_refuse_game(call, game, false);
        putchar('\n');
    }

    pl_cli_begin_progress(&options);
    double began = pl_cpu_seconds();
    pl_report *report = pl_playtest(call->arena, pl_tools_named(game->kit->name), game, &options);
    report->cpu_seconds = pl_cpu_seconds() - began;
    pl_cli_end_progress();
    if (report->mistake) return pl_cli_fail(call, "%s", report->mistake);
    pl_writer out = {.buf = {.arena = call->arena}, .pretty = true};
    if (json) {
        pl_report_write(report, game, &out);
        pl_cli_print_json(&out);
    } else {
        pl_report_print(report, game, &out.buf, pl_cli_colour());
        pl_cli_print(&out.buf);
    }
    const char *fault = write_files(call, report, game);
    if (fault) return pl_cli_fail(call, "%s", fault);
    return pl_flag_on(call, "strict") && (!report->fair || game->problems.warnings) ? PL_EXIT_STRICT
                                                                                    : PL_EXIT_FINE;
}

const pl_cli_command pl_playtest_command = {
    "playtest",
    "GAME",
    "have a bot play, and say whether the game can be won and is fair",
    NULL,
    "playloom playtest orchard.json --report report.html",
    PL_FLAGS({"json", NULL, "print the report as JSON"},
             {"strict", NULL, "fail on a warning or an unfair verdict"}, PL_BOT_FLAGS,
             {"replay", "FILE", "write a winning script, which \"run\" plays"},
             {"report", "FILE", "write the report as a page with charts"}),
    playtest,
    .takes_kit_options = true};
