// The daily report: yesterday's ledger line by line, and charts of the days before.
#include "kits/estate/screens/parts.h"

enum { DAYS_IN_BARS = 14 };

static void add_line(const estate_screen *s, const char *style, const char *name,
                     const char *detail, int64_t gold) {
    bool is_balance = pl_text_is(style, "balance");
    PL_BEGIN(s->ui, PL_ROW, .style = style);
    PL_ADD(s->ui, PL_LABEL, .text = name, .detail = detail);
    PL_ADD(s->ui, PL_LABEL, .style = is_balance ? NULL : estate_tone((double)gold),
           .text = is_balance ? estate_number(s->words, (double)gold)
                              : estate_signed(s->words, (double)gold));
    pl_ui_end(s->ui);
}

static void add_lines(const estate_screen *s, const estate_ledger *ledger, const char *style) {
    static const int names[ESTATE_LINES] = {SAY_LINE_TAKINGS,  SAY_LINE_WAGES,     SAY_LINE_ADVERTS,
                                            SAY_LINE_CLEANING, SAY_LINE_FINES,     SAY_LINE_WORKS,
                                            SAY_LINE_PROPERTY, SAY_LINE_MATERIALS, SAY_LINE_STORY};
    for (int line = 0; line < ESTATE_LINES; line++)
        if (ledger->lines[line])
            add_line(s, style, PL_SAY(s->words, names[line]), NULL, ledger->lines[line]);
}

static bool is_blank(const estate_ledger *ledger) {
    for (int line = 0; line < ESTATE_LINES; line++)
        if (ledger->lines[line]) return false;
    return true;
}

static const char *visits_text(const estate_screen *s, const estate_visits *visits) {
    if (visits->came == 0) return NULL;
    pl_texts parts = {0};
    int waited = visits->came - visits->served - visits->put_off;
    *PL_PUSH(s->arena, parts) =
        PL_SAY(s->words, SAY_REPORT_SERVED, {"n", .number = visits->served});
    if (waited > 0)
        *PL_PUSH(s->arena, parts) = PL_SAY(s->words, SAY_REPORT_WAITED, {"n", .number = waited});
    if (visits->put_off > 0)
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_REPORT_PUT_OFF, {"n", .number = visits->put_off});
    return pl_say_series(s->words, parts.items, parts.count);
}

static void add_building(const estate_screen *s, const estate_holding *holding) {
    estate_ledger rest = holding->yesterday;
    PL_BEGIN(s->ui, PL_ROW, .style = "place");
    PL_ADD(s->ui, PL_LABEL, .style = "thing", .picture = holding->building->picture,
           .text = holding->building->name, .detail = visits_text(s, &holding->visits));
    PL_ADD(s->ui, PL_LABEL, .text = "");
    pl_ui_end(s->ui);
    for (int i = 0; holding->owned && i < holding->building->offers.count; i++) {
        int64_t takings = holding->branches[i].takings;
        if (takings) add_line(s, "line", holding->building->offers.items[i].name, NULL, takings);
        rest.lines[ESTATE_TAKINGS] -= takings;
    }
    add_lines(s, &rest, "line");
}

static bool has_entries(const estate_holding *holding) {
    return !is_blank(&holding->yesterday) || holding->visits.came > 0;
}

// Buildings on other pages are summed up, so the lines always add up.
static void show_ledger(const estate_screen *s) {
    const estate_state *state = s->state;
    estate_ledger others = state->yesterday;
    int count = 0;
    for (int i = 0; i < s->content->buildings.count; i++) count += has_entries(&state->holdings[i]);
    pl_pager pager = pl_ui_page(s->ui, "ledger", count, ESTATE_PAGE_SIZE);
    PL_BEGIN(s->ui, PL_GRID, .key = "ledger", .style = "sums ledger small");
    add_line(s, "balance", PL_SAY(s->words, SAY_LINE_OPENING), NULL, state->last_dawn_gold);
    for (int i = 0, place = -1; i < s->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (!has_entries(holding)) continue;
        place++;
        if (place >= pager.first && place < pager.end) {
            add_building(s, holding);
            continue;
        }
        for (int line = 0; line < ESTATE_LINES; line++)
            others.lines[line] =
                estate_gold_sum(others.lines[line], holding->yesterday.lines[line]);
    }
    add_lines(s, &others, "other");
    add_line(s, "balance", PL_SAY(s->words, SAY_LINE_CLOSING), NULL, state->dawn_gold);
    pl_ui_end(s->ui);
    pl_ui_pager(s->ui, pager);
}

static void show_chart(const estate_screen *s, bool of_profit) {
    const estate_state *state = s->state;
    int count =
        of_profit ? PL_MIN(state->day - 1, DAYS_IN_BARS) : PL_MIN(state->day, ESTATE_DAYS_KEPT);
    double *x = PL_NEW(s->arena, double, count);
    double *y = PL_NEW(s->arena, double, count);
    const char **days = PL_NEW(s->arena, const char *, count + 1);
    for (int i = 0; i < count; i++) {
        int day = state->day - count + i;
        const estate_record *record = &state->records[day % ESTATE_DAYS_KEPT];
        x[i] = day;
        y[i] = (double)(of_profit ? record->profit : record->worth);
        days[i] = pl_say_whole(s->words, day);
    }
    const char *title =
        of_profit ? PL_SAY(s->words, SAY_REPORT_CHART) : PL_SAY(s->words, SAY_STATUS_WORTH);
    pl_series *series = PL_NEW(s->arena, pl_series, 1);
    *series = (pl_series){title, of_profit ? NULL : x, y, count};
    pl_chart *chart = PL_NEW(s->arena, pl_chart, 1);
    *chart = (pl_chart){.type = of_profit ? PL_CHART_BARS : PL_CHART_LINES,
                        .title = title,
                        .series = series,
                        .series_count = 1,
                        .categories = of_profit ? days : NULL,
                        .catalogue = s->words.catalogue};
    PL_ADD(s->ui, PL_CHART, .chart = chart, .label = title);
}

void estate_show_report(const estate_screen *s) {
    pl_ui *ui = s->ui;
    const estate_state *state = s->state;
    PL_BEGIN(ui, PL_DIALOG, .key = "report", .style = state->day > 1 ? "report wide" : "report",
             .picture = s->icons[ESTATE_ICON_REPORT], .command = "@read none",
             .text = state->day > 1
                         ? PL_SAY(s->words, SAY_REPORT_TITLE, {"n", .number = state->day - 1})
                         : PL_SAY(s->words, SAY_HOME_REPORT));
    if (state->day == 1) {
        PL_UI_SAY(ui, NULL, SAY_REPORT_EMPTY,
                  {"amount", estate_money(s->words, (double)state->dawn_gold)});
    } else {
        const estate_record *record = &state->records[(state->day - 1) % ESTATE_DAYS_KEPT];
        double change = (double)(state->dawn_gold - state->last_dawn_gold);
        pl_ui_panel(ui, "figures");
        PL_ADD(ui, PL_LABEL, .key = "report-profit",
               .style = pl_format(s->arena, "figure %s", estate_tone((double)record->profit)),
               .text = estate_signed(s->words, (double)record->profit),
               .detail = PL_SAY(s->words, SAY_REPORT_PROFIT));
        PL_ADD(ui, PL_LABEL, .style = "figure", .text = estate_signed(s->words, change),
               .detail = PL_SAY(s->words, SAY_REPORT_CHANGE));
        PL_ADD(ui, PL_LABEL, .style = "figure",
               .text = estate_number(s->words, (double)record->worth),
               .detail = PL_SAY(s->words, SAY_REPORT_WORTH));
        pl_ui_end(ui);
        pl_ui_panel(ui, "columns");
        pl_ui_panel(ui, NULL);
        show_ledger(s);
        pl_ui_end(ui);
        pl_ui_panel(ui, "charts");
        show_chart(s, true);
        show_chart(s, false);
        pl_ui_end(ui);
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
}
