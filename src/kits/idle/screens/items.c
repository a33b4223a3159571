// The cards of actions, crafts, buildings and upgrades.
#include "kits/idle/screens/effects.h"

#include <math.h>

// Counting what "max" buys is done for every frame, so it stops here.
enum { MAX_COUNTED = 1000 };

const char *const idle_headings[] = {"Actions", "Crafts", "Buildings", "Upgrades"};

// What one press of a card does.
typedef struct {
    int item;
    int64_t copies;
    const char *command, *refusal;
} offer;

static offer make_offer(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    const char *verb = item->kind == IDLE_ACTION  ? "click"
                       : item->kind == IDLE_CRAFT ? "craft"
                                                  : "buy";
    const char *line = pl_format(s->arena, "%s %s", verb, pl_command_quote(s->arena, item->id));
    offer o = {index, 1, line, idle_refusal(s->state, s->arena, index)};
    if (item->kind != IDLE_BUILDING && item->kind != IDLE_CRAFT) return o;
    const char *batch = pl_view_get(s->ui->view, idle_kind_names[item->kind], "1");
    if (pl_text_is(batch, "1")) return o;
    bool is_max = pl_text_is(batch, "max");
    int64_t affordable = idle_affordable(s->state, s->arena, index, is_max ? MAX_COUNTED : 10);
    o.command = pl_format(s->arena, "%s %s", line, is_max ? "max" : "10");
    o.copies = is_max || item->vehicle >= 0 ? PL_MAX(1, affordable) : 10;
    if (!o.refusal && affordable < o.copies) {
        o.refusal = pl_format(s->arena, "You can afford %d of the 10.", (int)affordable);
    }
    return o;
}

// Gives how much of the price is in hand, from 0 to 1.
static double draw_price(const idle_screen *s, const offer *o) {
    pl_amounts cost = s->game->items.items[o->item].cost;
    double share = 1;
    for (int part = 0; part < cost.count; part++) {
        int r = cost.items[part].key.index;
        double price = idle_price_of_many(s->state, o->item, part, o->copies);
        double stock = s->state->stocks[r].amount;
        bool met = idle_meets(stock, price);
        if (!met) share = fmin(share, stock / price);
        PL_ADD(s->ui, PL_LABEL, .style = met ? "cost" : "cost short",
               .picture = s->view->icons.resources[r],
               .text = pl_words_amount(s->arena, fmax(0, idle_least(price)), PL_ROUND_UP),
               .detail = s->game->resources.items[r].name);
    }
    if (cost.count == 0) PL_ADD(s->ui, PL_LABEL, .style = "cost", .text = "Free");
    return share;
}

static const char *next_arrival(const idle_screen *s, int craft) {
    for (int t = 0; t < s->state->trip_count; t++) {
        const idle_trip *trip = &s->state->trips[t];
        if (trip->craft != craft) continue;
        double left = idle_seconds(trip->due - s->state->ticks);
        return pl_format(s->arena, "one arrives in %s", pl_words_duration(s->arena, ceil(left)));
    }
    return NULL;
}

static const char *wait_words(const idle_screen *s, const offer *o) {
    idle_obstacle obstacle = idle_obstacle_to(s->state, o->item);
    const char *arrival = next_arrival(s, o->item);
    if (obstacle == IDLE_ENDED) return NULL;
    if (!o->refusal) return arrival;
    if (obstacle == IDLE_OUT_OF_SEASON) return "out of season";
    if (obstacle == IDLE_NO_VEHICLE) return arrival ? arrival : "none free";
    int full = idle_cap_in_the_way(s->state, o->item, o->copies);
    if (full >= 0)
        return pl_format(s->arena, "needs more %s storage", s->game->resources.items[full].name);
    double seconds = idle_seconds_until(s->state, &s->outlook, o->item, o->copies);
    if (!(seconds > 0 && seconds < 1e8)) return NULL;
    return pl_format(s->arena, "in %s", pl_words_duration(s->arena, ceil(seconds)));
}

static void draw_switch(const idle_screen *s, int index) {
    pl_ui *ui = s->ui;
    const idle_item *item = &s->game->items.items[index];
    const idle_holding *holding = &s->state->holdings[index];
    const char *id = pl_command_quote(s->arena, item->id);
    const char *none_on = holding->on == 0 ? "All are off." : NULL;
    const char *all_on = holding->on == holding->count ? "All are on." : NULL;
    const struct {
        const char *key, *text, *label, *disabled;
        int64_t on;
    } steps[] = {
        {"none", "Off", "all off", none_on, 0},
        {"fewer", "−", "one fewer on", none_on, holding->on - 1},
        {"more", "+", "one more on", all_on, holding->on + 1},
        {"all", "All", "all on", all_on, holding->count},
    };
    pl_ui_panel(ui, "switch");
    idle_draw_activity(s, index);
    pl_ui_panel(ui, "stepper");
    for (int i = 0; i < PL_COUNT(steps); i++) {
        if (i == 2) {
            PL_ADD(ui, PL_LABEL, .key = pl_format(s->arena, "on-%s", item->id),
                   .text = pl_format(s->arena, "%s on", pl_words_whole(s->arena, holding->on)));
        }
        PL_ADD(ui, PL_BUTTON, .key = pl_format(s->arena, "%s-%s", steps[i].key, item->id),
               .style = "repeats", .text = steps[i].text, .disabled = steps[i].disabled,
               .label = pl_format(s->arena, "%s: %s", item->name, steps[i].label),
               .command = pl_format(s->arena, "switch %s %lld", id, (long long)steps[i].on));
    }
    pl_ui_end(ui);
    pl_ui_end(ui);
}

static void draw_card(const idle_screen *s, int index, int place) {
    pl_ui *ui = s->ui;
    const idle_item *item = &s->game->items.items[index];
    int64_t owned = item->kind == IDLE_BUILDING ? s->state->holdings[index].count : 0;
    offer o = make_offer(s, index);
    const char *shortcut =
        item->kind == IDLE_ACTION && place < 9 ? pl_format(s->arena, "%d", place + 1) : NULL;
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(s->arena, "card-%s", item->id),
             .style = pl_format(s->arena, "item %s%s%s", idle_kind_names[item->kind],
                                o.refusal ? "" : " ready",
                                index == s->game->goal.upgrade ? " goal" : ""));
    pl_widget *button =
        PL_BEGIN(ui, PL_BUTTON, .key = idle_item_key(s, index),
                 .style = item->kind <= IDLE_CRAFT ? "use repeats" : "use",
                 .picture = s->view->icons.items[index], .text = item->name, .detail = item->desc,
                 .command = o.command, .disabled = o.refusal, .shortcut = shortcut);
    if (owned) {
        PL_ADD(ui, PL_LABEL, .key = pl_format(s->arena, "owned-%s", item->id), .style = "owned",
               .text = pl_words_whole(s->arena, owned));
    }
    idle_draw_effects(s, index);
    if (item->kind != IDLE_ACTION) {
        PL_BEGIN(ui, PL_PANEL, .key = pl_format(s->arena, "price-%s", item->id), .style = "price");
        if (o.copies > 1) {
            pl_ui_text(ui, "copies", "×%s%s", pl_words_whole(s->arena, o.copies),
                       o.copies == MAX_COUNTED ? "+" : "");
        }
        button->vars = pl_format(s->arena, "--saved:%.3f", draw_price(s, &o));
        const char *wait = wait_words(s, &o);
        if (wait) PL_ADD(ui, PL_LABEL, .style = "wait", .text = wait);
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
    if (owned && idle_has_switch(item)) draw_switch(s, index);
    pl_ui_end(ui);
}

static void draw_batches(const idle_screen *s, idle_kind kind) {
    static const char *const batches[][2] = {{"1", "×1"}, {"10", "×10"}, {"max", "Max"}};
    const char *name = idle_kind_names[kind];
    PL_BEGIN(s->ui, PL_TABS, .style = "batches", .label = "How many at a time");
    for (int i = 0; i < PL_COUNT(batches); i++) {
        PL_ADD(s->ui, PL_BUTTON, .key = pl_format(s->arena, "%s-batch-%s", name, batches[i][0]),
               .text = batches[i][1],
               .command = pl_format(s->arena, "@set %s %s", name, batches[i][0]),
               .selected = pl_text_is(pl_view_get(s->ui->view, name, "1"), batches[i][0]));
    }
    pl_ui_end(s->ui);
}

static void draw_bought_upgrades(const idle_screen *s) {
    int count = 0, most = idle_most_shown(s, "bought");
    if (s->state->upgrades_bought == 0) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = "bought", .style = "shelf", .label = "Bought upgrades");
    for (int i = s->game->first[IDLE_UPGRADE]; i < s->game->first[IDLE_KINDS]; i++) {
        const idle_item *item = &s->game->items.items[i];
        if (!s->state->holdings[i].count || count++ >= most) continue;
        PL_ADD(s->ui, PL_PICTURE, .key = pl_format(s->arena, "bought-%s", item->id),
               .picture = s->view->icons.items[i], .label = item->name,
               .tooltip = pl_format(s->arena, "%s\n%s", item->name, item->desc ? item->desc : ""));
    }
    idle_offer_more(s, "bought", count);
    pl_ui_end(s->ui);
}

void idle_draw_items(const idle_screen *s, idle_kind kind) {
    const char *name = idle_kind_names[kind];
    pl_ints offered = {0};
    int locked = 0;
    for (int i = s->game->first[kind]; i < s->game->first[kind + 1]; i++) {
        const idle_holding *holding = &s->state->holdings[i];
        if (!holding->visible)
            locked++;
        else if (kind != IDLE_UPGRADE || !holding->count)
            *PL_PUSH(s->arena, offered) = i;
    }
    bool teases = locked > 0 && kind >= IDLE_BUILDING;
    if (!offered.count && !teases && !(kind == IDLE_UPGRADE && s->state->upgrades_bought)) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = pl_format(s->arena, "%ss", name),
             .style = pl_format(s->arena, "section %ss", name));
    pl_ui_panel(s->ui, kind == IDLE_ACTION ? "unseen" : "spread heading");
    PL_ADD(s->ui, PL_LABEL, .level = 2, .text = idle_headings[kind]);
    if (offered.count && (kind == IDLE_BUILDING || kind == IDLE_CRAFT)) draw_batches(s, kind);
    pl_ui_end(s->ui);
    for (int i = 0; i < PL_MIN(offered.count, idle_most_shown(s, name)); i++) {
        draw_card(s, offered.items[i], i);
    }
    idle_offer_more(s, name, offered.count);
    if (teases) {
        PL_ADD(s->ui, PL_LABEL, .key = pl_format(s->arena, "locked-%ss", name), .style = "locked",
               .text =
                   pl_format(s->arena, "%d%s to discover", locked, offered.count ? " more" : ""));
    }
    if (kind == IDLE_UPGRADE) draw_bought_upgrades(s);
    pl_ui_end(s->ui);
}
