// playloom reports: what visitors have reported to a hub's operator.
#include "cli/hub/commands.h"
#include "cli/hub/database.h"
#include "hub/operator.h"

#include <inttypes.h>
#include <time.h>

static void print_json(pl_arena *arena, hub_reports reports) {
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_begin_object(&out, NULL);
    pl_begin_array(&out, "reports");
    for (int i = 0; i < reports.count; i++) {
        const hub_report *report = &reports.items[i];
        pl_begin_object(&out, NULL);
        pl_write_int(&out, "id", report->id);
        pl_write_text(&out, "game", report->game);
        pl_write_text(&out, "title", report->title);
        pl_write_text(&out, "name", report->name);
        pl_write_text(&out, "reason", report->reason);
        pl_write_int(&out, "count", report->count);
        pl_write_int(&out, "at", report->at);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    pl_end_object(&out);
    pl_cli_print_json(&out);
}

// Strangers wrote these texts, so they are quoted: none can send the terminal a command.
static void print_list(pl_arena *arena, hub_reports reports) {
    pl_buf out = {.arena = arena};
    for (int i = 0; i < reports.count; i++) {
        const hub_report *report = &reports.items[i];
        struct tm date;
        char day[32];
        (void)strftime(day, sizeof day, "%F", gmtime_r(&(time_t){report->at / 1000}, &date));
        pl_buf_format(&out, "report %" PRId64 ", %s", report->id, day);
        if (report->count > 1) pl_buf_format(&out, ", %" PRId64 " times", report->count);
        if (report->game)
            pl_buf_format(&out, "\n  game    %s %s", report->game,
                          pl_json_quote(arena, report->title ? report->title : ""));
        if (report->name) pl_buf_format(&out, "\n  name    %s", pl_json_quote(arena, report->name));
        if (*report->reason)
            pl_buf_format(&out, "\n  reason  %s", pl_json_quote(arena, report->reason));
        pl_buf_text(&out, "\n\n");
    }
    pl_buf_text(&out, reports.count
                          ? "`playloom remove` removes a game, a name or just the report.\n"
                          : "There are no reports.\n");
    pl_cli_print(&out);
}

int pl_cli_reports(pl_call *call) {
    db_link db;
    if (!pl_cli_open_database(call, &db)) return PL_EXIT_MISUSE;
    hub_reports reports = hub_list_reports(&db);
    if (!pl_cli_close_database(call, &db)) return PL_EXIT_MISUSE;
    if (pl_flag_on(call, "json"))
        print_json(call->arena, reports);
    else
        print_list(call->arena, reports);
    return PL_EXIT_FINE;
}
