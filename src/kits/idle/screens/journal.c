// Trips under way, and the log.
#include "kits/idle/screens/parts.h"

#include <math.h>

enum { MAX_TRIPS_SHOWN = 6 };

void idle_draw_trips(const idle_screen *s) {
    const idle_state *state = s->state;
    if (state->trip_count == 0) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = "trips", .style = "section trips", .text = "Under way");
    for (int t = 0; t < PL_MIN(state->trip_count, MAX_TRIPS_SHOWN); t++) {
        const idle_trip *trip = &state->trips[t];
        const idle_item *craft = &s->game->items.items[trip->craft];
        double left = idle_seconds(trip->due - state->ticks);
        const char *many =
            pl_format(s->arena, "%s ×%s", craft->name, pl_words_whole(s->arena, trip->count));
        PL_ADD(s->ui, PL_METER,
               .key = pl_format(s->arena, "trip-%s-%lld", craft->id, (long long)trip->due),
               .style = "trip", .text = trip->count > 1 ? many : craft->name,
               .picture = s->view->icons.items[craft->vehicle >= 0 ? craft->vehicle : trip->craft],
               .value = craft->takes - left, .max = craft->takes,
               .value_text = pl_words_duration(s->arena, ceil(left)),
               .tooltip = idle_gain_words(s, craft->gives, (double)trip->count));
    }
    if (state->trip_count > MAX_TRIPS_SHOWN) {
        pl_ui_text(s->ui, "muted small", "and %d more", state->trip_count - MAX_TRIPS_SHOWN);
    }
    pl_ui_end(s->ui);
}

static const char *log_words(const idle_screen *s, const idle_log_line *line) {
    static const char *const patterns[] = {"Discovered {name}.", "Bought {name}{times}.",
                                           "{name}{times} ran short and left.",
                                           "Finished: {name}{times}.", "{name} began."};
    if (line->kind == IDLE_LOG_DANGER) return "You were in danger of losing.";
    const char *name = line->kind == IDLE_LOG_SEASON
                           ? s->game->calendar.seasons.items[line->subject].name
                           : s->game->items.items[line->subject].name;
    const char *times = pl_format(s->arena, " ×%s", pl_words_whole(s->arena, line->count));
    return PL_FILL(s->arena, patterns[line->kind], "name", name, "times",
                   line->count > 1 ? times : "");
}

void idle_draw_log(const idle_screen *s) {
    int count = s->view->log_count;
    if (count == 0) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = "log", .style = "section log", .text = "Log");
    pl_ui_panel(s->ui, "lines");
    for (int n = count - 1; n >= PL_MAX(0, count - IDLE_LOG_LINES); n--) {
        const idle_log_line *line = &s->view->log[n % IDLE_LOG_LINES];
        PL_ADD(s->ui, PL_LABEL, .key = pl_format(s->arena, "log-%d", n), .text = log_words(s, line),
               .style = line->kind == IDLE_LOG_LEFT || line->kind == IDLE_LOG_DANGER ? "bad" : NULL,
               .detail = pl_words_clock(s->arena, floor(idle_seconds(line->tick))));
    }
    pl_ui_end(s->ui);
    pl_ui_end(s->ui);
}
