// Trips under way, and the log.
#include "kits/idle/screens/parts.h"

#include <math.h>

enum { TRIPS_ON_A_PAGE = 6 };

void idle_draw_trips(const idle_screen *s) {
    const idle_state *state = s->state;
    if (state->trip_count == 0) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = "trips", .style = "section trips",
             .text = PL_SAY(s->words, SAY_UNDER_WAY));
    pl_pager pager = pl_ui_page(s->ui, "trips", state->trip_count, TRIPS_ON_A_PAGE);
    for (int t = pager.first; t < pager.end; t++) {
        const idle_trip *trip = &state->trips[t];
        const idle_item *craft = &s->game->items.items[trip->craft];
        double left = idle_seconds(trip->due - state->ticks);
        PL_ADD(s->ui, PL_METER,
               .key = pl_format(s->arena, "trip-%s-%lld", craft->id, (long long)trip->due),
               .style = "trip", .text = idle_say_copies(s, craft->name, trip->count),
               .picture = s->view->icons.items[craft->vehicle >= 0 ? craft->vehicle : trip->craft],
               .value = craft->takes - left, .max = craft->takes,
               .value_text = pl_say_duration(s->words, ceil(left)),
               .tooltip = idle_say_gain(s->words, s->game, craft->gives, (double)trip->count));
    }
    pl_ui_pager(s->ui, pager);
    pl_ui_end(s->ui);
}

static const char *log_words(const idle_screen *s, const idle_log_line *line) {
    static const int phrases[] = {SAY_LOG_UNLOCKED, SAY_LOG_BOUGHT, SAY_LOG_SOLD,   SAY_LOG_LEFT,
                                  SAY_LOG_ARRIVED,  SAY_LOG_SEASON, SAY_LOG_DANGER, SAY_LOG_RESET};
    const char *name = "";
    if (line->kind == IDLE_LOG_SEASON) name = s->game->calendar.seasons.items[line->subject].name;
    if (line->kind < IDLE_LOG_SEASON) name = s->game->items.items[line->subject].name;
    return PL_SAY(s->words, phrases[line->kind], {"name", idle_say_copies(s, name, line->count)});
}

void idle_draw_log(const idle_screen *s) {
    int count = s->view->log_count;
    if (count == 0) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = "log", .style = "section log",
             .text = PL_SAY(s->words, SAY_LOG));
    pl_ui_panel(s->ui, "lines");
    for (int n = count - 1; n >= PL_MAX(0, count - IDLE_LOG_LINES); n--) {
        const idle_log_line *line = &s->view->log[n % IDLE_LOG_LINES];
        PL_ADD(s->ui, PL_LABEL, .key = pl_format(s->arena, "log-%d", n), .text = log_words(s, line),
               .style = line->kind == IDLE_LOG_LEFT || line->kind == IDLE_LOG_DANGER ? "bad" : NULL,
               .detail = pl_say_clock(s->words, floor(idle_seconds(line->tick))));
    }
    pl_ui_end(s->ui);
    pl_ui_end(s->ui);
}
