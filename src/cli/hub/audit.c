// playloom audit: whether every coin and item of a hub is where its ledger says.
#include "cli/hub/commands.h"
#include "cli/hub/database.h"
#include "engine/words.h"
#include "hub/hub.h"

#include <inttypes.h>

static void print_json(pl_arena *arena, const hub_audit_report *report) {
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_begin_object(&out, NULL);
    pl_write_bool(&out, "ok", report->faults.count == 0);
    pl_write_int(&out, "movements", report->movements);
    pl_write_int(&out, "players", report->players);
    pl_write_int(&out, "lots", report->lots);
    pl_begin_array(&out, "totals");
    for (int i = 0; i < report->totals.count; i++) {
        const hub_total *total = &report->totals.items[i];
        pl_begin_object(&out, NULL);
        pl_write_text(&out, "game", total->game);
        pl_write_text(&out, "good", total->good);
        pl_write_int(&out, "made", total->made);
        pl_write_int(&out, "players", total->with_players);
        pl_write_int(&out, "post", total->in_the_post);
        pl_write_int(&out, "escrow", total->in_escrow);
        pl_write_int(&out, "house", total->with_house);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    pl_begin_array(&out, "faults");
    for (int i = 0; i < report->faults.count; i++)
        pl_write_text(&out, NULL, report->faults.items[i]);
    pl_end_array(&out);
    pl_end_object(&out);
    pl_cli_print_json(&out);
}

static void print_table(pl_arena *arena, const hub_audit_report *report) {
    pl_buf out = {.arena = arena};
    for (int i = 0; i < report->totals.count; i++) {
        const hub_total *total = &report->totals.items[i];
        if (i == 0 || !pl_text_is(total->game, total[-1].game))
            pl_buf_format(&out, "%-24s%12s%12s%12s%12s%12s\n", total->game, "made", "players",
                          "post", "escrow", "house");
        pl_buf_format(&out,
                      "  %-22s%12" PRId64 "%12" PRId64 "%12" PRId64 "%12" PRId64 "%12" PRId64 "\n",
                      total->good, total->made, total->with_players, total->in_the_post,
                      total->in_escrow, total->with_house);
    }
    for (int i = 0; i < report->faults.count; i++)
        pl_buf_format(&out, "fault: %s\n", report->faults.items[i]);
    pl_buf_format(&out, "%s, %s, %s: %s.\n",
                  pl_words_count(arena, report->movements, "movement", "movements"),
                  pl_words_count(arena, report->players, "player", "players"),
                  pl_words_count(arena, report->lots, "lot", "lots"),
                  report->faults.count
                      ? pl_words_count(arena, report->faults.count, "fault", "faults")
                      : "every coin and item is accounted for");
    pl_cli_print(&out);
}

int pl_cli_audit(pl_call *call) {
    db_link db;
    if (!pl_cli_open_database(call, &db)) return PL_EXIT_MISUSE;
    hub_audit_report report = hub_audit(&db);
    if (!pl_cli_close_database(call, &db)) return PL_EXIT_MISUSE;
    if (pl_flag_on(call, "json"))
        print_json(call->arena, &report);
    else
        print_table(call->arena, &report);
    return report.faults.count ? PL_EXIT_ERRORS : PL_EXIT_FINE;
}
