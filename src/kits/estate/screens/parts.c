// Words and widgets that several screens use.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/works.h"
#include "kits/estate/screens/view.h"

#include <math.h>

enum { PAGE_SIZE = 24 };

const char *estate_number(const estate_page *page, double number) {
    double size = fabs(number);
    const char *text = size < 1e8 ? pl_words_whole(page->arena, estate_gold(size))
                                  : pl_words_amount(page->arena, size, PL_ROUND_NEAREST);
    return number <= -0.5 ? ESTATE_TEXT(page, "−%s", text) : text;
}

const char *estate_signed(const estate_page *page, double number) {
    return ESTATE_TEXT(page, "%s%s", number >= 0.5 ? "+" : "", estate_number(page, number));
}

const char *estate_days(const estate_page *page, int64_t days) {
    return pl_words_count(page->arena, days, "day", "days");
}

const char *estate_tone(double change) {
    return change >= 0.5 ? "good" : change <= -0.5 ? "bad" : "muted";
}

const char *estate_goal_text(const estate_page *page) {
    const estate_goal *goal = &page->settings->goal;
    pl_texts parts = {0};
    if (goal->net_worth > 0)
        *PL_PUSH(page->arena, parts) =
            ESTATE_TEXT(page, "be worth %s gold", estate_number(page, goal->net_worth));
    if (goal->buildings > 0)
        *PL_PUSH(page->arena, parts) = ESTATE_TEXT(
            page, "own %s", pl_words_count(page->arena, goal->buildings, "building", "buildings"));
    for (int i = 0; i < goal->own.count; i++)
        *PL_PUSH(page->arena, parts) =
            ESTATE_TEXT(page, "own %s", page->content->buildings.items[goal->own.items[i]].name);
    const char *text = pl_words_list(page->arena, parts.items, parts.count);
    int deadline = page->settings->deadline;
    return deadline ? ESTATE_TEXT(page, "%s by day %d", text, deadline) : text;
}

const char *estate_news_text(const estate_state *state, const estate_news *news, pl_arena *arena) {
    static const char *const patterns[ESTATE_NEWS_KINDS] = {
        "{place} has a new owner.",
        "{place} has been sold.",
        "{thing} opens its doors at {place}.",
        "{thing} at {place} has grown.",
        "{place} unveils its {thing}.",
        "Unpaid bills end {thing} for {place}, and tongues wag.",
        "The watch fines {place} after a night of trouble.",
        "Clients turn up their noses at the dirt in {place}.",
        "Clients no longer feel safe at {place}.",
        "{place} is the talk of the town."};
    return PL_FILL(arena, patterns[news->kind], "place",
                   state->holdings[news->building].building->name, "thing", news->subject);
}

static void add_part(pl_buf *text, const char *part) {
    pl_buf_format(text, "%s%s", text->size ? " · " : "", part);
}

const char *estate_slots_text(const estate_page *page, estate_slots slots) {
    pl_buf text = {.arena = page->arena};
    if (slots.in)
        add_part(&text, ESTATE_TEXT(page, "%s indoors", estate_number(page, (double)slots.in)));
    if (slots.ex)
        add_part(&text, ESTATE_TEXT(page, "%s outdoors", estate_number(page, (double)slots.ex)));
    return text.size ? pl_buf_string(&text) : NULL;
}

const char *estate_effects_text(const estate_page *page, const estate_upgrade *upgrade) {
    pl_buf text = {.arena = page->arena};
    if (upgrade->effectiveness != 0)
        add_part(&text, ESTATE_TEXT(page, "%s effectiveness",
                                    estate_signed(page, upgrade->effectiveness)));
    if (upgrade->client_flow != 1)
        add_part(&text, ESTATE_TEXT(page, "%s%% clients",
                                    estate_signed(page, 100 * upgrade->client_flow - 100)));
    if (upgrade->daily_modifier != 1)
        add_part(&text, ESTATE_TEXT(page, "%s%% rest",
                                    estate_signed(page, 100 * upgrade->daily_modifier - 100)));
    return text.size ? pl_buf_string(&text) : "For show";
}

void estate_begin_street(const estate_page *page, const char *style, int district) {
    const char *street = PL_NAMES("flee-bottom", "midtown", "richford")[district];
    PL_BEGIN(page->ui, PL_PANEL, .style = ESTATE_TEXT(page, "%s %s", style, street),
             .vars = ESTATE_TEXT(page, "--street:url(asset:kit:street-%s)", street));
}

void estate_chip(const estate_page *page, const char *style, const char *picture,
                 const char *text) {
    if (text)
        PL_ADD(page->ui, PL_LABEL, .style = ESTATE_TEXT(page, "chip %s", style), .picture = picture,
               .text = text);
}

static pl_widget *button_for(const estate_page *page, const estate_order *order, const char *style,
                             const char *text) {
    const char *line = estate_order_line(page->state, order, page->arena);
    return PL_ADD(page->ui, PL_BUTTON, .key = line, .style = style, .text = text, .command = line,
                  .disabled = page->state->status == PL_PLAYING ? NULL : "The game is over.");
}

pl_widget *estate_order_button(const estate_page *page, estate_order order, const char *style,
                               const char *text) {
    pl_widget *button = button_for(page, &order, style, text);
    if (!button->disabled) button->disabled = estate_refusal(page->state, &order, page->arena);
    return button;
}

pl_widget *estate_preview_button(const estate_page *page, estate_order order, const char *style,
                                 const char *text) {
    pl_widget *button = button_for(page, &order, style, text);
    button->key = ESTATE_TEXT(page, "preview %s", button->command);
    button->command = ESTATE_TEXT(page, "@%s", button->key);
    return button;
}

void estate_work_button(const estate_page *page, int building, estate_work work, const char *text) {
    const estate_holding *holding = &page->state->holdings[building];
    int64_t price = estate_price_with_supplies(page->state, building, work);
    pl_widget *button =
        estate_preview_button(page, (estate_order){ESTATE_BEGIN, building, .work = work},
                              price > page->state->gold ? "priced dear" : "priced", text);
    button->detail = ESTATE_TEXT(page, "%s gold", estate_number(page, (double)price));
    if (!holding->owned)
        button->disabled = ESTATE_TEXT(page, "Buy %s first.", holding->building->name);
    if (!button->disabled)
        button->disabled = estate_work_obstacle(page->content, holding, work, page->arena);
}

void estate_show_progress(const estate_page *page, int building, estate_work work) {
    const estate_holding *holding = &page->state->holdings[building];
    int left = holding->works.items[estate_find_work(holding, work)].days_left;
    int days = PL_MAX(left, estate_quote_for(page->content, holding->building, work).days);
    pl_ui_panel(page->ui, "row progress");
    PL_ADD(page->ui, PL_METER, .style = "grow", .picture = "builtin:hammer",
           .text = work.kind == ESTATE_EXPANSION ? "Expanding" : "Building",
           .value = days - left + 0.15, .max = days,
           .value_text = ESTATE_TEXT(page, "%s left", estate_days(page, left)));
    estate_preview_button(page, (estate_order){ESTATE_CANCEL, building, .work = work},
                          "quiet small", "Cancel");
    pl_ui_end(page->ui);
}

const char *estate_restaffing(const estate_page *page, int building, int *change) {
    const estate_holding *holding = &page->state->holdings[building];
    estate_outlook outlook;
    estate_look_at_today(page->state, holding, &outlook);
    pl_buf lines = {.arena = page->arena};
    *change = 0;
    for (int i = 0; i < holding->building->offers.count; i++) {
        if (!holding->branches[i].open || holding->branches[i].staff == outlook.staff[i]) continue;
        *change += outlook.staff[i] - holding->branches[i].staff;
        estate_order order = {ESTATE_HIRE, building, i, outlook.staff[i]};
        pl_buf_format(&lines, "%s\n", estate_order_line(page->state, &order, page->arena));
    }
    return lines.size ? pl_buf_string(&lines) : NULL;
}

int estate_page_size(const estate_page *page) {
    return PAGE_SIZE << page->view->shown_more;
}

void estate_more_button(const estate_page *page, int hidden) {
    if (hidden > 0)
        PL_ADD(page->ui, PL_BUTTON, .style = "more", .command = "@more",
               .text = ESTATE_TEXT(page, "Show more (%d)", hidden));
}
