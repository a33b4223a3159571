// The report.
#include "kits/toy/bots/bots.h"

void toy_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report) {
    const toy_content *content = game->content;
    int runs, wins = 0;
    double *turns = toy_play_all(content, options, report->arena, &runs);
    for (int i = 0; i < runs; i++) {
        if (turns[i] > content->turns || wins++ > 0) continue;
        pl_buf script = {.arena = report->arena};
        toy_play(content, options->seed + (uint64_t)i, &script);
        report->replay = pl_buf_string(&script);
    }
    double usual = pl_percentile(turns, runs, 0.5);
    report->rating = usual > content->turns         ? PL_TOO_HARD
                     : usual < content->turns / 2.0 ? PL_TOO_EASY
                                                    : PL_FAIR;
    report->fair = report->rating == PL_FAIR;
    report->verdict = pl_rating_name(report->rating);
    report->headline = pl_format(report->arena, "The bot usually needs %g of the %d turns.", usual,
                                 content->turns);
    pl_report_level(
        report,
        &(pl_level){
            .id = "game", .kind = "game", .runs = runs, .wins = wins, .verdict = report->verdict});
    if (report->fair) return;
    pl_report_advise(report, 1, "unfair-turns", pl_at_field(content->json, "turns"),
                     "Allow about a third more than %g turns.", usual);
}
