// The card of an action, craft, building or upgrade.
#include "kits/idle/screens/parts.h"

// Counting what "max" buys is done for every frame, so it stops here, and shows a "+".
enum { MAX_COUNTED = 1000, BATCH = 10, ACTIONS_WITH_KEYS = 9 };

// What one press of a card does.
typedef struct {
    int item;
    int64_t copies;
    const char *command, *refusal;
} offer;

static offer make_offer(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    const char *line =
        pl_format(s->arena, "%s %s", idle_verb_for(item), pl_command_quote(s->arena, item->id));
    offer o = {.item = index,
               .copies = 1,
               .command = line,
               .refusal = idle_refusal(s->words, s->state, index)};
    if ((item->kind != IDLE_BUILDING && item->kind != IDLE_CRAFT) || item->cooldown > 0) return o;
    const char *batch =
        pl_view_get(s->ui->view, idle_list_id(s, (idle_list){item->tab, item->kind}), "1");
    if (pl_text_is(batch, "1")) return o;
    bool is_max = pl_text_is(batch, "max");
    int64_t room = item->limit ? PL_MAX(1, item->limit - s->state->holdings[index].count) : BATCH;
    int64_t affordable = idle_affordable(s->state, s->arena, index, is_max ? MAX_COUNTED : BATCH);
    o.command =
        is_max ? pl_format(s->arena, "%s max", line) : pl_format(s->arena, "%s %d", line, BATCH);
    o.copies = is_max || item->vehicle >= 0 ? PL_MAX(1, affordable) : PL_MIN(BATCH, room);
    if (!o.refusal && affordable < o.copies) {
        o.refusal = PL_SAY(s->words, SAY_AFFORD_SOME, {"n", .number = (double)affordable},
                           {"total", .number = (double)o.copies});
    }
    return o;
}

// Gives how much of the price is in hand, from 0 to 1.
static double draw_price(const idle_screen *s, const offer *o) {
    pl_amounts cost = s->game->items.items[o->item].cost;
    pl_price parts = {0};
    double share = 1;
    for (int part = 0; part < cost.count; part++) {
        int r = cost.items[part].key.index;
        double price = idle_price_of_many(s->state, o->item, part, o->copies),
               stock = s->state->stocks[r].amount;
        bool met = idle_meets(stock, price);
        if (!met) share = fmin(share, stock / price);
        const char *shown = pl_say_amount(s->words, fmax(0, idle_least(price)), PL_ROUND_UP);
        *PL_PUSH(s->arena, parts) = (pl_price_part){.picture = s->view->icons.resources[r],
                                                    .amount = shown,
                                                    .name = idle_name_after(s->game, r, shown),
                                                    .lacking = !met};
    }
    pl_ui_price(s->ui, parts);
    return share;
}

static const char *say_wait(const idle_screen *s, int phrase, double seconds) {
    return PL_SAY(s->words, phrase, {"time", pl_say_duration(s->words, ceil(seconds))});
}

static const char *next_arrival(const idle_screen *s, int craft) {
    for (int t = 0; t < s->state->trip_count; t++) {
        const idle_trip *trip = &s->state->trips[t];
        if (trip->craft == craft)
            return say_wait(s, SAY_ONE_ARRIVES, idle_seconds(trip->due - s->state->ticks));
    }
    return NULL;
}

static const char *wait_text(const idle_screen *s, const offer *o) {
    idle_obstacle obstacle = idle_obstacle_to(s->state, o->item);
    const char *arrival = next_arrival(s, o->item);
    if (obstacle == IDLE_ENDED) return NULL;
    if (!o->refusal) return arrival;
    if (obstacle == IDLE_OUT_OF_SEASON) return PL_SAY(s->words, SAY_NOT_IN_SEASON);
    if (obstacle == IDLE_NO_VEHICLE) return arrival ? arrival : PL_SAY(s->words, SAY_NONE_FREE);
    if (obstacle == IDLE_COOLING)
        return say_wait(s, SAY_IN,
                        idle_seconds(s->state->holdings[o->item].ready_at - s->state->ticks));
    int full = idle_cap_in_the_way(s->state, o->item, o->copies);
    if (full >= 0)
        return PL_SAY(s->words, SAY_NEEDS_STORAGE, {"name", s->game->resources.items[full].name});
    double seconds = idle_seconds_until(s->state, &s->outlook, o->item, o->copies);
    return seconds > 0 && seconds < 1e8 ? say_wait(s, SAY_IN, seconds) : NULL;
}

static pl_confirm confirm_exclusion(const idle_screen *s, const idle_item *item) {
    pl_texts names = {0};
    for (int i = 0; i < item->excludes.count; i++) {
        const idle_item *other = &s->game->items.items[item->excludes.items[i]];
        const idle_holding *holding = &s->state->holdings[item->excludes.items[i]];
        if (other != item && !holding->excluded && holding->count < other->limit)
            *PL_PUSH(s->arena, names) = other->name;
    }
    if (names.count == 0) return (pl_confirm){0};
    return (pl_confirm){.question = PL_SAY(s->words, SAY_EXCLUDE_QUESTION, {"name", item->name}),
                        .loss =
                            PL_SAY(s->words, SAY_EXCLUDE_LOSS,
                                   {"what", pl_say_choices(s->words, names.items, names.count)}),
                        .yes = PL_SAY(s->words, SAY_BUY)};
}

static void draw_owned(const idle_screen *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    int64_t count = s->state->holdings[index].count;
    bool has_limit = item->limit > (item->kind == IDLE_UPGRADE);
    if (!has_limit && (item->kind != IDLE_BUILDING || count == 0)) return;
    PL_ADD(s->ui, PL_LABEL, .key = pl_format(s->arena, "owned-%s", item->id), .style = "owned",
           .text = has_limit ? PL_SAY(s->words, SAY_OF_MOST, {"n", .number = (double)count},
                                      {"total", .number = item->limit})
                             : pl_say_whole(s->words, count));
}

// Gives how near it is to being usable, from 0 to 1.
static double draw_terms(const idle_screen *s, const offer *o) {
    const idle_item *item = &s->game->items.items[o->item];
    idle_obstacle obstacle = idle_obstacle_to(s->state, o->item);
    if (obstacle == IDLE_AT_MOST || (item->kind == IDLE_ACTION && item->cooldown == 0)) return 0;
    PL_BEGIN(s->ui, PL_PANEL, .key = pl_format(s->arena, "price-%s", item->id), .style = "price");
    if (o->copies > 1)
        pl_ui_text(s->ui, "copies", "×%s%s", pl_say_whole(s->words, o->copies),
                   o->copies == MAX_COUNTED ? "+" : "");
    double share = item->kind == IDLE_ACTION ? 1 : draw_price(s, o);
    if (obstacle == IDLE_COOLING)
        share = 1 - (double)(s->state->holdings[o->item].ready_at - s->state->ticks) /
                        (double)PL_MAX(1, item->cooldown_ticks);
    pl_ui_label(s->ui, "wait", wait_text(s, o));
    pl_ui_end(s->ui);
    return share;
}

// The first actions that are shown have the keys 1 to 9.
static const char *shortcut_of(const idle_screen *s, int index) {
    int place = 1;
    if (s->game->items.items[index].kind != IDLE_ACTION) return NULL;
    for (int i = 0; i < index && place <= ACTIONS_WITH_KEYS; i++)
        place += s->state->holdings[i].visible;
    return place <= ACTIONS_WITH_KEYS ? pl_format(s->arena, "%d", place) : NULL;
}

void idle_draw_card(const idle_screen *s, int index) {
    pl_ui *ui = s->ui;
    const idle_item *item = &s->game->items.items[index];
    offer o = make_offer(s, index);
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(s->arena, "card-%s", item->id),
             .style = pl_format(s->arena, "item %s%s%s", idle_kind_names[item->kind],
                                o.refusal ? "" : " ready",
                                index == s->game->goal.upgrade ? " goal" : ""));
    pl_widget *button =
        PL_BEGIN(ui, PL_BUTTON, .key = idle_item_key(s, index),
                 .style = item->kind <= IDLE_CRAFT ? "use repeats" : "use",
                 .picture = s->view->icons.items[index], .text = item->name, .detail = item->desc,
                 .command = o.command, .disabled = o.refusal, .shortcut = shortcut_of(s, index),
                 .confirm = confirm_exclusion(s, item));
    draw_owned(s, index);
    idle_draw_effects(s, index);
    button->vars = pl_format(s->arena, "--saved:%.3f", draw_terms(s, &o));
    pl_ui_end(ui);
    idle_draw_controls(s, index);
    pl_ui_end(ui);
}
