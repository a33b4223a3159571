// Stocks, their rates, and where those come from.
#include "kits/idle/screens/parts.h"

#include <math.h>

// What is left of a rate whose parts cancel is rounding.
static double net_rate(const idle_rate *rate) {
    double largest = 0;
    for (int i = 0; i < rate->parts.count; i++)
        largest = fmax(largest, fabs(rate->parts.items[i].rate));
    return fabs(rate->net) > largest * 1e-6 && fabs(rate->net) > 1e-6 ? rate->net : 0;
}

static const char *rate_words(const idle_screen *s, double rate) {
    return rate == 0 ? "0/s" : pl_format(s->arena, "%s/s", idle_signed_words(s, rate));
}

static const char *part_name(const idle_screen *s, const idle_rate_part *part) {
    if (part->cause == IDLE_DECAY) return "Spoiling";
    if (part->cause == IDLE_DRAIN) return "Steady loss";
    return pl_format(s->arena, "%s ×%s%s", s->game->items.items[part->item].name,
                     pl_words_whole(s->arena, s->state->holdings[part->item].on),
                     part->cause == IDLE_UPKEEP ? " (upkeep)" : "");
}

// Rounded down, so that a price that looks affordable is.
static const char *stock_words(const idle_screen *s, double amount) {
    return pl_words_amount(s->arena, amount, PL_ROUND_DOWN);
}

static const char *forecast(const idle_screen *s, int r) {
    const idle_stock *stock = &s->state->stocks[r];
    const idle_rate *rate = &s->outlook.rates[r];
    double net = net_rate(rate);
    if (rate->wasted > 0) return "Full: what is made now is lost.";
    double seconds = net < 0 ? stock->amount / -net : (stock->cap - stock->amount) / net;
    if (net == 0 || !(seconds < 1e9) || s->game->resources.items[r].decay > 0) return NULL;
    return pl_format(s->arena, "%s in %s at this rate.", net < 0 ? "Empty" : "Full",
                     pl_words_duration(s->arena, ceil(seconds)));
}

static const char *summary(const idle_screen *s, int r) {
    const idle_rate *rate = &s->outlook.rates[r];
    const char *desc = s->game->resources.items[r].desc, *ahead = forecast(s, r);
    pl_buf out = {.arena = s->arena};
    if (!pl_text_empty(desc)) pl_buf_format(&out, "%s\n", desc);
    for (int i = 0; i < PL_MIN(rate->parts.count, 12); i++) {
        const idle_rate_part *part = &rate->parts.items[i];
        pl_buf_format(&out, "%s  %s\n", rate_words(s, part->rate), part_name(s, part));
    }
    if (ahead) pl_buf_text(&out, ahead);
    return pl_text_trim(s->arena, pl_buf_string(&out));
}

static void draw_stock(const idle_screen *s, int r) {
    pl_ui *ui = s->ui;
    const idle_resource *resource = &s->game->resources.items[r];
    const idle_stock *stock = &s->state->stocks[r];
    double net = s->state->status == PL_PLAYING ? net_rate(&s->outlook.rates[r]) : 0;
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
           .text =
               full && net >= 0 ? pl_format(s->arena, "%s%sfull", rate, *rate ? " · " : "") : rate);
    if (capped) PL_ADD(ui, PL_METER, .label = "Storage", .value = stock->amount, .max = stock->cap);
    pl_ui_end(ui);
}

void idle_draw_stocks(const idle_screen *s) {
    int count = 0, most = idle_most_shown(s, "stocks");
    PL_BEGIN(s->ui, PL_PANEL, .key = "stocks", .style = "stocks", .label = "Stocks");
    for (int r = 0; r < s->game->resources.count; r++) {
        if (s->state->stocks[r].visible && count++ < most) draw_stock(s, r);
    }
    idle_offer_more(s, "stocks", count);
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
    pl_ui_text(ui, "", "You have %s%s%s, and have made %s in all.", stock_words(s, stock->amount),
               isfinite(stock->cap) ? " with room for " : "",
               isfinite(stock->cap) ? stock_words(s, stock->cap) : "",
               stock_words(s, stock->earned));
    PL_BEGIN(ui, PL_GRID, .style = "figures");
    for (int i = 0; i < rate->parts.count; i++) {
        const idle_rate_part *part = &rate->parts.items[i];
        draw_rate_row(s, NULL, part->item < 0 ? NULL : s->view->icons.items[part->item],
                      part_name(s, part), part->rate);
    }
    draw_rate_row(s, "total", NULL, "In all", net_rate(rate));
    pl_ui_end(ui);
    PL_ADD(ui, PL_LABEL, .style = "muted", .text = forecast(s, r));
    for (int i = 0; i < resource->cap_bonus.count; i++) {
        const pl_amount *bonus = &resource->cap_bonus.items[i];
        pl_ui_text(ui, "muted", "Each one makes room for %s %s.",
                   idle_amount_words(s, bonus->value),
                   s->game->resources.items[bonus->key.index].name);
    }
    pl_ui_end(ui);
}
