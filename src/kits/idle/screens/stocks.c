// Stocks, their rates, and where those come from.
#include "kits/idle/screens/parts.h"

#include <math.h>

enum { PARTS_IN_A_TOOLTIP = 12 }; // the stock's dialog has them all

// What is left of a rate whose parts cancel is rounding.
static double net_rate(const idle_rate *rate) {
    double largest = 0;
    for (int i = 0; i < rate->parts.count; i++)
        largest = fmax(largest, fabs(rate->parts.items[i].rate));
    return fabs(rate->net) > largest * 1e-6 && fabs(rate->net) > 1e-6 ? rate->net : 0;
}

static const char *rate_words(const idle_screen *s, double rate) {
    return PL_SAY(s->words, SAY_RATE, {"n", rate == 0 ? NULL : pl_say_signed(s->words, rate)});
}

static const char *part_name(const idle_screen *s, const idle_rate_part *part) {
    static const int phrases[] = {
        [IDLE_PRODUCES] = SAY_COPIES,    [IDLE_CONSUMES] = SAY_COPIES,
        [IDLE_UPKEEP] = SAY_UPKEEP_PART, [IDLE_DECAY] = SAY_SPOILING,
        [IDLE_DRAIN] = SAY_STEADY_LOSS,  [IDLE_AUTOMATION] = SAY_AUTOMATIC_PART};
    if (part->item < 0) return PL_SAY(s->words, phrases[part->cause]);
    return PL_SAY(s->words, phrases[part->cause], {"name", s->game->items.items[part->item].name},
                  {"n", .number = (double)s->state->holdings[part->item].on});
}

// Rounded down, so that a price that looks affordable is.
static const char *stock_words(const idle_screen *s, double amount) {
    return pl_say_amount(s->words, amount, PL_ROUND_DOWN);
}

static const char *forecast(const idle_screen *s, int r) {
    const idle_stock *stock = &s->state->stocks[r];
    const idle_rate *rate = &s->outlook.rates[r];
    double net = net_rate(rate);
    if (rate->wasted > 0) return PL_SAY(s->words, SAY_SPILLING);
    double seconds = net < 0 ? stock->amount / -net : (stock->cap - stock->amount) / net;
    if (net == 0 || !(seconds < 1e9) || s->game->resources.items[r].decay > 0) return NULL;
    return PL_SAY(s->words, net < 0 ? SAY_EMPTY_IN : SAY_FULL_IN,
                  {"time", pl_say_duration(s->words, ceil(seconds))});
}

static const char *summary(const idle_screen *s, int r) {
    const idle_rate *rate = &s->outlook.rates[r];
    const char *desc = s->game->resources.items[r].desc, *ahead = forecast(s, r);
    pl_buf out = {.arena = s->arena};
    if (!pl_text_empty(desc)) pl_buf_format(&out, "%s\n", desc);
    for (int i = 0; i < PL_MIN(rate->parts.count, PARTS_IN_A_TOOLTIP); i++) {
        const idle_rate_part *part = &rate->parts.items[i];
        pl_buf_format(&out, "%s  %s\n", rate_words(s, part->rate), part_name(s, part));
    }
    if (rate->parts.count > PARTS_IN_A_TOOLTIP) pl_buf_text(&out, "…\n");
    if (ahead) pl_buf_text(&out, ahead);
    return pl_text_trim(s->arena, pl_buf_string(&out));
}

static void draw_stock(const idle_screen *s, int r) {
    pl_ui *ui = s->ui;
    const idle_resource *resource = &s->game->resources.items[r];
    const idle_stock *stock = &s->state->stocks[r];
    double net = idle_goes_on(s->state) ? net_rate(&s->outlook.rates[r]) : 0;
    bool capped = isfinite(stock->cap), full = capped && stock->amount >= stock->cap;
    PL_BEGIN(ui, PL_BUTTON, .key = pl_format(s->arena, "stock-%s", resource->id),
             .style = full ? "stock full" : "stock", .picture = s->view->icons.resources[r],
             .text = resource->name, .tooltip = summary(s, r),
             .command = pl_format(s->arena, "@set breakdown %d", r));
    PL_ADD(ui, PL_LABEL, .key = pl_format(s->arena, "amount-%s", resource->id), .style = "amount",
           .text = stock_words(s, stock->amount),
           .detail = capped ? pl_format(s->arena, "/ %s", stock_words(s, stock->cap)) : NULL);
    const char *rate = net == 0 ? "" : rate_words(s, net);
    PL_ADD(ui, PL_LABEL, .key = pl_format(s->arena, "rate-%s", resource->id),
           .style = full      ? "rate warn"
                    : net < 0 ? "rate bad"
                              : "rate good",
           .text = full && net >= 0
                       ? PL_SAY(s->words, *rate ? SAY_FULL_AT_RATE : SAY_FULL, {"rate", rate})
                       : rate);
    if (capped)
        PL_ADD(ui, PL_METER, .label = PL_SAY(s->words, SAY_STORAGE), .value = stock->amount,
               .max = stock->cap);
    pl_ui_end(ui);
}

void idle_draw_stocks(const idle_screen *s) {
    pl_ints visible = {0};
    for (int r = 0; r < s->game->resources.count; r++) {
        if (s->state->stocks[r].visible) *PL_PUSH(s->arena, visible) = r;
    }
    pl_pager pager = pl_ui_page(s->ui, "stocks", visible.count, IDLE_ITEMS_ON_A_PAGE);
    PL_BEGIN(s->ui, PL_PANEL, .key = "stocks", .style = "stocks",
             .label = PL_SAY(s->words, SAY_STOCKS));
    for (int i = pager.first; i < pager.end && i < visible.count; i++)
        draw_stock(s, visible.items[i]);
    pl_ui_pager(s->ui, pager);
    pl_ui_end(s->ui);
}

static void draw_rate_row(const idle_screen *s, const char *style, const char *picture,
                          const char *name, double rate) {
    PL_BEGIN(s->ui, PL_ROW, .style = style);
    PL_ADD(s->ui, PL_LABEL, .picture = picture, .text = name);
    PL_ADD(s->ui, PL_LABEL, .style = rate < 0 ? "bad" : "good", .text = rate_words(s, rate));
    pl_ui_end(s->ui);
}

void idle_draw_breakdown(const idle_screen *s) {
    pl_ui *ui = s->ui;
    int r = pl_view_get_int(ui->view, "breakdown", -1);
    if (r < 0 || r >= s->game->resources.count) return;
    const idle_resource *resource = &s->game->resources.items[r];
    const idle_stock *stock = &s->state->stocks[r];
    const idle_rate *rate = &s->outlook.rates[r];
    PL_BEGIN(ui, PL_DIALOG, .key = "breakdown", .text = resource->name,
             .picture = s->view->icons.resources[r], .command = "@set breakdown");
    if (!pl_text_empty(resource->desc))
        PL_ADD(ui, PL_LABEL, .style = "muted", .text = resource->desc);
    PL_UI_SAY(ui, NULL, isfinite(stock->cap) ? SAY_YOU_HAVE_ROOM : SAY_YOU_HAVE,
              {"n", stock_words(s, stock->amount)}, {"cap", stock_words(s, stock->cap)},
              {"earned", stock_words(s, stock->earned)});
    PL_BEGIN(ui, PL_GRID, .style = "figures");
    for (int i = 0; i < rate->parts.count; i++) {
        const idle_rate_part *part = &rate->parts.items[i];
        draw_rate_row(s, NULL, part->item < 0 ? NULL : s->view->icons.items[part->item],
                      part_name(s, part), part->rate);
    }
    draw_rate_row(s, "total", NULL, PL_SAY(s->words, SAY_IN_ALL), net_rate(rate));
    pl_ui_end(ui);
    PL_ADD(ui, PL_LABEL, .style = "muted", .text = forecast(s, r));
    for (int i = 0; i < resource->cap_bonus.count; i++) {
        const pl_amount *bonus = &resource->cap_bonus.items[i];
        PL_UI_SAY(ui, "muted", SAY_MAKES_ROOM,
                  {"what", idle_say_amount(s->words, s->game, bonus->key.index, bonus->value,
                                           PL_ROUND_NEAREST)});
    }
    pl_ui_end(ui);
}
