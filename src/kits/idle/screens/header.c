// The top of the page: a landscape that fills with what is built, and the clocks.
#include "kits/idle/screens/parts.h"

#include <math.h>
#include <string.h>

enum { MAX_KINDS = 40, FIGURE_PIXELS = 19, MAX_OF_A_KIND = 10 };

// The season's own look, or else the one that its name suggests.
static const char *weather(const idle_screen *s) {
    static const char *const looks[][2] = {
        {"winter", "winter"}, {"frost", "winter"},  {"snow", "winter"}, {"autumn", "autumn"},
        {"fall", "autumn"},   {"dry", "autumn"},    {"rain", "rain"},   {"storm", "rain"},
        {"monsoon", "rain"},  {"wet", "rain"},      {"night", "night"}, {"dark", "night"},
        {"spring", "spring"}, {"summer", "summer"},
    };
    if (s->state->date.season < 0) return "";
    const idle_season *season = &s->game->calendar.seasons.items[s->state->date.season];
    if (season->weather >= 0) return idle_weather_names[season->weather];
    const char *words =
        pl_text_lower(s->arena, pl_format(s->arena, "%s %s", season->id, season->name));
    for (int i = 0; i < PL_COUNT(looks); i++) {
        if (strstr(words, looks[i][0])) return looks[i][1];
    }
    return "";
}

// Each kind has a plot of its own, which fills from the middle in two rows, so no figure ever
// moves.
static void draw_figure(const idle_screen *s, int item, int copy, int plots, int room) {
    const idle_holding *holding = &s->state->holdings[item];
    const idle_activity *activity = &s->outlook.activities[item];
    int plot = item - s->game->first[IDLE_BUILDING], step = (copy + 1) / 2;
    double aside = (double)(copy % 2 ? step : -step) / (room + 1);
    double across = (plot + 0.5 + aside) / plots;
    double near = (step + (room == 1 ? plot : 0)) % 2 ? 0.1 : 0.9;
    bool idle = copy >= holding->on || activity->resting || activity->pace == 0;
    bool away = holding->count - copy <= holding->away;
    PL_ADD(s->ui, PL_PICTURE, .key = pl_format(s->arena, "figure-%d-%d", item, copy),
           .picture = s->view->icons.items[item],
           .style = away   ? "figure away"
                    : idle ? "figure idle"
                           : "figure",
           .vars = pl_format(s->arena, "--across:%.3f;--near:%.2f;--layer:%d", across, near,
                             (int)(near * 20)));
}

static void draw_landscape(const idle_screen *s) {
    const int *first = s->game->first;
    int plots = PL_CLAMP(first[IDLE_UPGRADE] - first[IDLE_BUILDING], 1, MAX_KINDS);
    int room = PL_CLAMP(s->ui->screen.width / (plots * FIGURE_PIXELS), 1, MAX_OF_A_KIND);
    pl_ui_panel(s->ui, "landscape");
    for (int i = first[IDLE_BUILDING];
         i < PL_MIN(first[IDLE_UPGRADE], first[IDLE_BUILDING] + plots); i++) {
        for (int copy = 0; copy < PL_MIN(s->state->holdings[i].count, room); copy++)
            draw_figure(s, i, copy, plots, room);
    }
    pl_ui_end(s->ui);
}

static void draw_season(const idle_screen *s) {
    const idle_calendar *calendar = &s->game->calendar;
    const idle_date *date = &s->state->date;
    if (date->season < 0) return;
    const idle_season *season = &calendar->seasons.items[date->season];
    const idle_season *next =
        &calendar->seasons.items[(date->season + 1) % calendar->seasons.count];
    bool ends = date->ends != INT64_MAX;
    double left = ends ? idle_seconds(date->ends - s->state->ticks) : 0;
    const char *wait = pl_say_clock(s->words, ceil(left));
    PL_ADD(s->ui, PL_METER, .key = "season", .style = "clock",
           .picture = s->view->icons.seasons[date->season],
           .text = calendar->loop ? PL_SAY(s->words, SAY_SEASON_OF_YEAR, {"name", season->name},
                                           {"n", .number = (double)date->year})
                                  : season->name,
           .value_text =
               ends ? PL_SAY(s->words, SAY_NEXT_SEASON, {"name", next->name}, {"time", wait})
                    : NULL,
           .tooltip = season->desc, .value = season->seconds - left, .max = season->seconds);
}

static void draw_deadline(const idle_screen *s) {
    const idle_deadline *deadline = &s->game->deadline;
    static const int while_away[] = {SAY_AWAY_FROZEN, SAY_AWAY_RUNNING, SAY_AWAY_SAFE};
    if (idle_ticks_left(s->state) == INT64_MAX) return;
    double left = idle_seconds(idle_ticks_left(s->state));
    double whole = idle_seconds(idle_deadline_ticks(s->state));
    PL_ADD(s->ui, PL_METER, .key = "deadline", .style = left < whole * 0.15 ? "clock bad" : "clock",
           .text = deadline->show.json ? idle_say_deadline(s->words, s->state)
                                       : PL_SAY(s->words, SAY_TIME_LEFT),
           .value_text = pl_say_clock(s->words, ceil(left)), .value = left, .max = whole,
           .tooltip = PL_SAY(s->words, while_away[deadline->offline]));
}

void idle_draw_header(const idle_screen *s) {
    pl_ui *ui = s->ui;
    const pl_theme *theme = &ui->game->info.theme;
    // Night falls indoors too.
    const char *look = weather(s);
    bool shows = !theme->has_colours || theme->backdrop.outdoors || pl_text_is(look, "night");
    PL_BEGIN(ui, PL_PANEL, .key = "world",
             .style =
                 pl_format(s->arena, "world %s %s", pl_backdrop_style(theme), shows ? look : ""));
    draw_landscape(s);
    pl_ui_panel(ui, "masthead");
    pl_ui_panel(ui, "titles");
    PL_ADD(ui, PL_LABEL, .key = "title", .level = 1, .text = s->game->common.title,
           .picture = s->view->icons.game);
    if (!pl_text_empty(s->game->common.tagline))
        PL_ADD(ui, PL_LABEL, .text = s->game->common.tagline);
    pl_ui_end(ui);
    pl_ui_panel(ui, "clocks");
    draw_season(s);
    draw_deadline(s);
    pl_ui_end(ui);
    PL_ADD(ui, PL_BUTTON, .key = "menu", .style = "icon menu",
           .label = PL_SAY(s->words, PL_SAY_MENU), .command = "!menu");
    pl_ui_end(ui);
    pl_ui_end(ui);
}
