// The daily report: yesterday's ledger line by line, and charts of the days before.
#include "kits/estate/screens/view.h"

enum { DAYS_IN_BARS = 14 };

static void add_line(const estate_page *page, const char *style, const char *name,
                     const char *detail, int64_t gold) {
    bool is_balance = pl_text_is(style, "balance");
    PL_BEGIN(page->ui, PL_ROW, .style = style);
    PL_ADD(page->ui, PL_LABEL, .text = name, .detail = detail);
    PL_ADD(page->ui, PL_LABEL, .style = is_balance ? NULL : estate_tone((double)gold),
           .text =
               is_balance ? estate_number(page, (double)gold) : estate_signed(page, (double)gold));
    pl_ui_end(page->ui);
}

static void add_lines(const estate_page *page, const estate_ledger *ledger, const char *style) {
    static const char *const names[ESTATE_LINES] = {"Takings",  "Wages",    "Adverts",
                                                    "Cleaning", "Fines",    "Building works",
                                                    "Property", "Materials"};
    for (int line = 0; line < ESTATE_LINES; line++)
        if (ledger->lines[line]) add_line(page, style, names[line], NULL, ledger->lines[line]);
}

static bool is_blank(const estate_ledger *ledger) {
    for (int line = 0; line < ESTATE_LINES; line++)
        if (ledger->lines[line]) return false;
    return true;
}

static const char *visits_text(const estate_page *page, const estate_visits *visits) {
    if (visits->came == 0) return NULL;
    pl_buf text = {.arena = page->arena};
    int waited = visits->came - visits->served - visits->put_off;
    pl_buf_format(&text, "%s served",
                  pl_words_count(page->arena, visits->served, "client", "clients"));
    if (waited > 0) pl_buf_format(&text, ", %d found no free worker", waited);
    if (visits->put_off > 0)
        pl_buf_format(&text, ", %d put off by dirt or threat", visits->put_off);
    return pl_buf_string(&text);
}

static void add_building(const estate_page *page, const estate_holding *holding) {
    estate_ledger rest = holding->yesterday;
    PL_BEGIN(page->ui, PL_ROW, .style = "place");
    PL_ADD(page->ui, PL_LABEL, .style = "thing", .picture = holding->building->picture,
           .text = holding->building->name, .detail = visits_text(page, &holding->visits));
    PL_ADD(page->ui, PL_LABEL, .text = "");
    pl_ui_end(page->ui);
    for (int i = 0; holding->owned && i < holding->building->offers.count; i++) {
        int64_t takings = holding->branches[i].takings;
        if (takings) add_line(page, "line", holding->building->offers.items[i].name, NULL, takings);
        rest.lines[ESTATE_TAKINGS] -= takings;
    }
    add_lines(page, &rest, "line");
}

// Buildings past the page's size are summed up, so the lines always add up.
static void show_ledger(const estate_page *page) {
    const estate_state *state = page->state;
    estate_ledger others = state->yesterday;
    int count = 0;
    PL_BEGIN(page->ui, PL_GRID, .key = "ledger", .style = "sums ledger small");
    add_line(page, "balance", "Gold in the morning", NULL, state->last_dawn_gold);
    for (int i = 0; i < page->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (is_blank(&holding->yesterday) && holding->visits.came == 0) continue;
        if (count++ < estate_page_size(page))
            add_building(page, holding);
        else
            for (int line = 0; line < ESTATE_LINES; line++)
                others.lines[line] =
                    estate_gold_sum(others.lines[line], holding->yesterday.lines[line]);
    }
    add_lines(page, &others, "other");
    add_line(page, "balance", "Gold at night", NULL, state->dawn_gold);
    pl_ui_end(page->ui);
    estate_more_button(page, count - estate_page_size(page));
}

static void show_chart(const estate_page *page, bool of_profit) {
    const estate_state *state = page->state;
    int count =
        of_profit ? PL_MIN(state->day - 1, DAYS_IN_BARS) : PL_MIN(state->day, ESTATE_DAYS_KEPT);
    double *x = PL_NEW(page->arena, double, count);
    double *y = PL_NEW(page->arena, double, count);
    const char **days = PL_NEW(page->arena, const char *, count + 1);
    for (int i = 0; i < count; i++) {
        int day = state->day - count + i;
        const estate_record *record = &state->records[day % ESTATE_DAYS_KEPT];
        x[i] = day;
        y[i] = (double)(of_profit ? record->profit : record->worth);
        days[i] = ESTATE_TEXT(page, "%d", day);
    }
    const char *title = of_profit ? "Profit each day" : "Net worth";
    pl_series *series = PL_NEW(page->arena, pl_series, 1);
    *series = (pl_series){title, of_profit ? NULL : x, y, count};
    pl_chart *chart = PL_NEW(page->arena, pl_chart, 1);
    *chart = (pl_chart){of_profit ? PL_CHART_BARS : PL_CHART_LINES, title, NULL, NULL, series, 1,
                        .categories = of_profit ? days : NULL};
    PL_ADD(page->ui, PL_CHART, .chart = chart, .label = title);
}

void estate_show_report(const estate_page *page) {
    pl_ui *ui = page->ui;
    const estate_state *state = page->state;
    PL_BEGIN(ui, PL_DIALOG, .key = "report", .style = state->day > 1 ? "report wide" : "report",
             .picture = "builtin:ledger", .command = "@read none",
             .text = state->day > 1 ? ESTATE_TEXT(page, "Report for day %d", state->day - 1)
                                    : "Daily report");
    if (state->day == 1) {
        pl_ui_text(ui, NULL,
                   "The ledger is new, and you start with %s gold. Each morning it will list all "
                   "that the day before brought in and cost.",
                   estate_number(page, (double)state->dawn_gold));
    } else {
        const estate_record *record = &state->records[(state->day - 1) % ESTATE_DAYS_KEPT];
        double change = (double)(state->dawn_gold - state->last_dawn_gold);
        pl_ui_panel(ui, "figures");
        PL_ADD(ui, PL_LABEL, .key = "report-profit",
               .style = ESTATE_TEXT(page, "figure %s", estate_tone((double)record->profit)),
               .text = estate_signed(page, (double)record->profit), .detail = "profit from trade");
        PL_ADD(ui, PL_LABEL, .style = "figure", .text = estate_signed(page, change),
               .detail = "change in gold");
        PL_ADD(ui, PL_LABEL, .style = "figure", .text = estate_number(page, (double)record->worth),
               .detail = "net worth");
        pl_ui_end(ui);
        pl_ui_panel(ui, "columns");
        pl_ui_panel(ui, NULL);
        show_ledger(page);
        pl_ui_end(ui);
        pl_ui_panel(ui, "charts");
        show_chart(page, true);
        show_chart(page, false);
        pl_ui_end(ui);
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
}
