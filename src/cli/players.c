// playloom players: how far people get in a published game, beside the bot.
#include "playtest/players.h"

#include "cli/bots.h"
#include "cli/links.h"
#include "kits/registry.h"
#include "playtest/playtest.h"

static pl_answer fetch(const pl_link *link, const char *what) {
    return pl_link_send(link, "GET", pl_format(link->call->arena, "/%s/%s", link->id, what),
                        link->authorization, pl_bytes_of(""));
}

static int compare(pl_call *call, const pl_game *game, const pl_json *counts,
                   pl_playtest_options options) {
    pl_arena *arena = call->arena;
    options.wants_replay = true;
    pl_cli_begin_progress(&options);
    const pl_report *report = pl_playtest(arena, pl_tools_named(game->kit->name), game, &options);
    pl_cli_end_progress();
    if (report->mistake) return pl_cli_fail(call, "%s", report->mistake);
    pl_writer levels = {.buf = {.arena = arena}}, out = {.buf = {.arena = arena}, .pretty = true};
    pl_write_bots_levels(report, NULL, &levels);
    pl_comparison found = pl_compare_players(arena, game, counts, report->replay,
                                             pl_json_parse(arena, pl_buf_bytes(&levels.buf)));
    if (pl_flag_on(call, "json")) {
        pl_comparison_write(&found, &out);
        pl_cli_print_json(&out);
    } else {
        pl_comparison_print(&found, &out.buf);
        pl_cli_print(&out.buf);
    }
    return PL_EXIT_FINE;
}

static int players(pl_call *call) {
    const char *path = call->args.items[0];
    pl_playtest_options options;
    pl_link link;
    if (!pl_cli_bot_options(call, &options) || !pl_link_find(call, path, &link))
        return PL_EXIT_MISUSE;
    if (!link.id)
        return pl_cli_fail(call, "%s has not been published to %s from this computer", path,
                           link.hub);
    pl_answer counted = fetch(&link, "counts");
    const pl_json *counts = pl_json_get(counted.json, "counts");
    if (counted.status != 200 || !counts) return pl_link_report_refusal(&link, &counted);
    if (!pl_json_bool(pl_json_get(counted.json, "stats"), false))
        pl_cli_fail(call, "the link is not counting: add \"stats\": true, and publish again");

    // People play what was last published, so the bot has to play that too.
    pl_answer source = fetch(&link, "source");
    if (source.status != 200) return pl_link_report_refusal(&link, &source);
    pl_load_options loading = pl_host_load_options();
    const char *name = pl_text_starts(source.body.data, "PK") ? "game.zip" : "game.json";
    const pl_game *game = pl_host_open_bytes(call->arena, name, source.body, &loading);
    if (!game->content) return pl_cli_refuse_game(call, game, pl_flag_on(call, "json"));
    return compare(call, game, counts, options);
}

const pl_cli_command pl_players_command = {
    .name = "players",
    .usage = "GAME",
    .summary = "show how far people get in a published game, beside the bot",
    .details = "The game needs \"stats\": true, and a link that \"publish\" made for this path.",
    .example = "playloom players orchard.json --to http://127.0.0.1:8080",
    .flags = PL_FLAGS({"to", "URL", "the hub", .required = true},
                      {"json", NULL, "print the comparison as JSON"}, PL_BOT_FLAGS),
    .run = players,
    .takes_kit_options = true,
};
