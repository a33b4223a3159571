#include "kits/idle/bots/model.h"

#include "base/maths.h"

// Keeps products of amounts finite.
#define LARGEST 1e280

typedef struct {
    idle_model *model;
    pl_ints resource_of, process_of;
} builder;

static void add_terms(builder *b, pl_amounts map, pl_ints *by_resource) {
    pl_arena *arena = b->model->arena;
    IDLE_EACH(entry, map) {
        if (entry->value > 0) *PL_PUSH(arena, by_resource[entry->key.index]) = b->resource_of.count;
        *PL_PUSH(arena, b->resource_of) = entry->key.index;
        *PL_PUSH(arena, b->process_of) = b->model->processes.count;
    }
}

// `fill_amounts` goes through the terms in the same order.
static void add_process(builder *b, int index, int wear, bool is_automatic) {
    idle_model *model = b->model;
    const idle_item *item = &model->game->items.items[index];
    idle_process process = {.item = index,
                            .wear = wear,
                            .inputs = b->resource_of.count,
                            .vehicle = item->vehicle,
                            .takes = fmin(item->takes, IDLE_TOO_SLOW),
                            .is_unattended = item->kind == IDLE_BUILDING || is_automatic,
                            .is_automatic = is_automatic,
                            .is_periodic =
                                item->takes > 0 || item->cooldown_ticks > IDLE_TICKS_PER_SECOND};
    if (item->uses.count) add_terms(b, item->uses.items[wear], model->users);
    if (item->kind == IDLE_CRAFT) add_terms(b, item->cost, model->users);
    add_terms(b, item->consumes, model->users);
    add_terms(b, item->upkeep, model->users);
    process.outputs = b->resource_of.count;
    process.has_switch =
        process.is_unattended && (process.outputs > process.inputs || item->takes > 0);
    add_terms(b, item->kind == IDLE_BUILDING ? item->produces : item->gives, model->makers);
    process.end = b->resource_of.count;
    for (int t = process.inputs; t < process.outputs && wear < item->uses.count - 1; t++) {
        model->is_worn_first[b->resource_of.items[t]] = true;
    }
    *PL_PUSH(model->arena, model->processes) = process;
    model->longest_trip = fmax(model->longest_trip, process.takes);
    model->longest_cooldown = fmax(model->longest_cooldown, fmin(item->cooldown, IDLE_TOO_SLOW));
}

// Kahn's topological sort. Where only cycles are left, it takes the first resource of the file.
static void sort_resources(idle_model *model) {
    int *waiting = PL_NEW(model->arena, int, model->resources);
    for (int r = 0; r < model->resources; r++) {
        for (int m = 0; m < model->makers[r].count; m++) {
            const idle_process *p =
                &model->processes.items[model->process_of[model->makers[r].items[m]]];
            waiting[r] += p->outputs - p->inputs;
        }
    }
    for (int r = 0; r < model->resources; r++) {
        if (waiting[r] == 0) *PL_PUSH(model->arena, model->order) = r;
    }
    for (int next = 0, forced = 0; next < model->resources; next++) {
        if (next == model->order.count) {
            while (waiting[forced] <= 0) forced++;
            waiting[forced] = 0;
            *PL_PUSH(model->arena, model->order) = forced;
            model->has_cycle = true;
        }
        pl_ints users = model->users[model->order.items[next]];
        for (int u = 0; u < users.count; u++) {
            const idle_process *p = &model->processes.items[model->process_of[users.items[u]]];
            for (int t = p->outputs; t < p->end; t++) {
                int r = model->resource_of[t];
                if (--waiting[r] == 0) *PL_PUSH(model->arena, model->order) = r;
            }
        }
    }
}

static void note_storage(idle_model *model, pl_amounts map, double above, pl_ints *lists, int who) {
    IDLE_EACH(entry, map) {
        if (entry->value > above) *PL_PUSH(model->arena, lists[entry->key.index]) = who;
    }
}

static void note_automation(void *is_automated, const idle_effect *effect, const char *owner,
                            int item) {
    (void)owner;
    (void)item;
    IDLE_EACH(rate, effect->automates) ((bool *)is_automated)[rate->key.index] = true;
}

idle_model *idle_model_new(pl_arena *arena, const idle_game *game) {
    int resources = game->resources.count, seasons = PL_MAX(1, game->calendar.seasons.count);
    idle_model *model = PL_NEW(arena, idle_model, 1);
    *model = (idle_model){.arena = arena,
                          .game = game,
                          .resources = resources,
                          .items = game->items.count,
                          .seasons = seasons,
                          .first_process = PL_NEW(arena, int, game->items.count + 1),
                          .makers = PL_NEW(arena, pl_ints, resources),
                          .users = PL_NEW(arena, pl_ints, resources),
                          .stores = PL_NEW(arena, pl_ints, resources),
                          .holders = PL_NEW(arena, pl_ints, resources),
                          .is_worn_first = PL_NEW(arena, bool, resources),
                          .periods = PL_NEW(arena, idle_period, 2 * seasons)};
    if (game->calendar.seasons.count)
        model->year_ticks = game->calendar.seasons.items[seasons - 1].ends;
    builder b = {.model = model};
    bool *is_automated = PL_NEW(arena, bool, model->items);
    idle_each_effect(game, note_automation, is_automated);
    for (int i = 0; i < model->items; i++) {
        const idle_item *item = &game->items.items[i];
        for (int w = 0; item->kind != IDLE_UPGRADE && w < PL_MAX(1, item->uses.count); w++) {
            add_process(&b, i, w, false);
            if (is_automated[i] && w == item->uses.count - (item->uses.count > 0))
                add_process(&b, i, w, true);
        }
        model->has_forks |= item->excludes.count || item->unlock.whole.negated;
        model->first_process[i + 1] = model->processes.count;
        note_storage(model, item->cap_bonus, 0, model->stores, i);
        note_storage(model, item->effect.caps, 1, model->stores, i);
    }
    for (int r = 0; r < resources; r++) {
        note_storage(model, game->resources.items[r].cap_bonus, 0, model->holders, r);
    }
    model->terms = b.resource_of.count;
    model->resource_of = b.resource_of.items;
    model->process_of = b.process_of.items;
    sort_resources(model);
    return model;
}

static double *add_amounts(double *amount, pl_amounts map, double factor) {
    IDLE_EACH(entry, map) *amount++ += fmin(entry->value * factor, LARGEST);
    return amount;
}

static void fill_amounts(const idle_item *item, const idle_process *process, int season,
                         double share, double *amount) {
    double factor = share * idle_season_factor(item, season);
    if (item->uses.count) amount = add_amounts(amount, item->uses.items[process->wear], share);
    for (int part = 0; item->kind == IDLE_CRAFT && part < item->cost.count; part++) {
        *amount++ += share * fmin(idle_price_part(item, part, 0, season), LARGEST);
    }
    amount = add_amounts(amount, item->consumes, factor);
    amount = add_amounts(amount, item->upkeep, share);
    add_amounts(amount, item->kind == IDLE_BUILDING ? item->produces : item->gives, factor);
}

// The last season of a calendar that plays once lasts for ever; it counts as a year.
static double weight_of(const idle_model *model, int season) {
    const idle_calendar *calendar = &model->game->calendar;
    if (!calendar->loop && season == model->seasons - 1) return (double)model->year_ticks + 1;
    return (double)PL_MAX(1, idle_ticks(calendar->seasons.items[season].seconds));
}

static void add_season(idle_model *model, idle_period *period, int season, double share) {
    const idle_game *game = model->game;
    if (game->calendar.seasons.count == 0) season = -1;
    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        const idle_item *item = &game->items.items[process->item];
        bool is_open = idle_in_season(item, season) && idle_season_factor(item, season) > 0;
        if ((!is_open && item->kind != IDLE_BUILDING) ||
            item->takes > idle_seconds(IDLE_LONGEST_GAME))
            continue;
        period->open[p] += share;
        fill_amounts(item, process, season, share, period->amount + process->inputs);
    }
    for (int r = 0; r < model->resources; r++) {
        const idle_resource *resource = &game->resources.items[r];
        period->decay[r] -= share * pl_log(fmax(idle_kept(resource, season, 1), 1e-9));
        period->drain[r] += share * fmin(idle_drain(resource, season), LARGEST);
        if (season >= 0 && idle_drain(resource, season) == 0)
            period->respite[r] += idle_seconds((int64_t)weight_of(model, season));
    }
}

static const idle_period *period_over(idle_model *model, idle_period *period, int first, int last) {
    if (period->open) return period;
    *period = (idle_period){.amount = PL_NEW(model->arena, double, model->terms),
                            .open = PL_NEW(model->arena, double, model->processes.count + 1),
                            .decay = PL_NEW(model->arena, double, model->resources),
                            .drain = PL_NEW(model->arena, double, model->resources),
                            .respite = PL_NEW(model->arena, double, model->resources)};
    double total = 0;
    for (int s = first; s <= last; s++) total += weight_of(model, s);
    for (int s = first; s <= last; s++) add_season(model, period, s, weight_of(model, s) / total);
    for (int t = 0; t < model->terms; t++) {
        double open = period->open[model->process_of[t]];
        if (open > 0) period->amount[t] /= open;
    }
    model->work += (int64_t)(last - first + 1) * 20 * model->game->size;
    return period;
}

const idle_period *idle_season_period(idle_model *model, int season) {
    season = PL_MAX(season, 0);
    return period_over(model, &model->periods[season], season, season);
}

const idle_period *idle_average_period(idle_model *model, int season) {
    int first = model->game->calendar.loop ? 0 : PL_MAX(season, 0), last = model->seasons - 1;
    if (first == last) return idle_season_period(model, last);
    return period_over(model, &model->periods[model->seasons + first], first, last);
}

bool idle_is_made_in(const idle_model *model, const idle_period *period, int resource) {
    for (int m = 0; m < model->makers[resource].count; m++) {
        if (period->amount[model->makers[resource].items[m]] > 0) return true;
    }
    return false;
}

idle_rates idle_rates_new(const idle_model *model) {
    return (idle_rates){.amount = PL_NEW(model->arena, double, model->terms),
                        .limit = PL_NEW(model->arena, double, model->processes.count),
                        .passive = PL_NEW(model->arena, double, model->resources),
                        .supply = PL_NEW(model->arena, double, model->resources),
                        .prompt = PL_NEW(model->arena, double, model->resources),
                        .held = PL_NEW(model->arena, double, model->resources)};
}

static double limit_of(const idle_state *state, const idle_process *process, double pace) {
    const idle_holding *holding = &state->holdings[process->item];
    if (process->is_unattended && !process->is_automatic) return (double)holding->count;
    if (!holding->visible) return 0;
    double limit = process->is_automatic ? holding->automation : pace;
    int64_t cooldown = state->game->items.items[process->item].cooldown_ticks;
    if (cooldown > 0) {
        // Both act on whole seconds, and automation comes first.
        double seconds = ceil(idle_seconds(cooldown)),
               most = seconds > 1 ? 1 / seconds : floor(1 / idle_seconds(cooldown));
        limit =
            fmin(limit, process->is_automatic ? most : fmax(0, 1 / seconds - holding->automation));
    }
    if (process->vehicle < 0) return limit;
    double fleet = (double)state->holdings[process->vehicle].count;
    return fleet == 0 ? 0 : fmin(limit, fleet / fmax(process->takes, 1e-9));
}

static void measure_process(const idle_model *model, const idle_state *state, int p,
                            idle_rates *rates) {
    const idle_process *process = &model->processes.items[p];
    const idle_holding *holding = &state->holdings[process->item];
    const double *plain = rates->period->amount;
    idle_kind kind = model->game->items.items[process->item].kind;
    for (int t = process->inputs; t < process->outputs; t++) {
        rates->amount[t] =
            kind == IDLE_CRAFT ? PL_MIN(plain[t] * holding->price_factor, LARGEST) : plain[t];
        double cap = state->stocks[model->resource_of[t]].cap;
        if (kind != IDLE_BUILDING && !idle_meets(cap, rates->amount[t])) rates->limit[p] = 0;
    }
    for (int t = process->outputs; t < process->end; t++) {
        int r = model->resource_of[t];
        double amount = PL_MIN(plain[t] * (process->takes > 0 ? 1 : holding->boost), LARGEST);
        rates->amount[t] =
            kind == IDLE_BUILDING ? PL_MIN(amount * state->stocks[r].boost, LARGEST) : amount;
        if (process->is_unattended && !process->has_switch)
            rates->passive[r] += rates->amount[t] * rates->limit[p];
    }
}

// What one maker could make a second. Hands do one thing after another, so their times add up. A
// building works beside its suppliers, so the slowest counts most; the others count a little, so
// that improving any link of a chain shows as a gain.
static double rate_of(const idle_model *model, const idle_state *state, const idle_rates *rates,
                      int term) {
    int p = model->process_of[term], made = model->resource_of[term];
    const idle_process *process = &model->processes.items[p];
    double seconds = 1 / rates->limit[p], gain = rates->amount[term];
    for (int t = process->inputs; t < process->outputs; t++) {
        int r = model->resource_of[t];
        if (rates->amount[t] == 0) continue;
        bool is_in_stock = rates->held[r] > 0 && idle_meets(rates->held[r], rates->amount[t]);
        double flow = rates->supply[r] + (is_in_stock ? rates->held[r] * rates->trickle : 0);
        if (flow == 0 || state->stocks[r].cap == 0) return 0;
        if (rates->burst > 0)
            flow +=
                rates->burst * rates->period->decay[made] * fmin(state->stocks[r].cap, 300 * flow);
        double wait =
            rates->amount[t] / (process->is_unattended ? flow * (1 + rates->optimism) : flow);
        if (r == made) {
            gain -= rates->amount[t];
        } else if (process->is_unattended || process->takes > 0) {
            double longer = PL_MAX(seconds, wait), ratio = PL_MIN(seconds, wait) / longer;
            seconds = longer * (1 + 0.25 * ratio * ratio);
        } else {
            seconds += wait;
        }
    }
    return gain > 0 ? gain / seconds : 0;
}

static void find_supply(const idle_model *model, const idle_state *state, idle_rates *rates,
                        int r) {
    double buildings = rates->passive[r], by_hand = 0, by_trip = 0;
    for (int m = 0; m < model->makers[r].count; m++) {
        int term = model->makers[r].items[m], p = model->process_of[term];
        const idle_process *process = &model->processes.items[p];
        if (rates->limit[p] == 0 || (process->is_unattended && !process->has_switch)) continue;
        double rate = rate_of(model, state, rates, term);
        if (process->is_unattended ? process->vehicle < 0
                                   : process->is_periodic && process->takes == 0)
            buildings += rate;
        else if (process->takes > 0)
            by_trip = PL_MAX(by_trip, rate);
        else
            by_hand = PL_MAX(by_hand, rate);
    }
    rates->prompt[r] = PL_MIN(buildings + by_hand, LARGEST);
    rates->supply[r] = PL_MIN(buildings + by_hand + by_trip, LARGEST);
}

static void find_supplies(idle_model *model, const idle_state *state, idle_rates *rates) {
    int passes = model->has_cycle ? 3 : 1;
    for (int r = 0; r < model->resources; r++) rates->supply[r] = 0;
    for (int pass = 0; pass < passes; pass++) {
        for (int i = 0; i < model->resources; i++)
            find_supply(model, state, rates, model->order.items[i]);
    }
    model->work += 4 * passes * (model->terms + model->resources);
}

void idle_measure(idle_model *model, const idle_state *state, const idle_period *period,
                  double pace, idle_rates *rates) {
    rates->period = period;
    // A stock counts as a trickle, so that what runs on stock alone is seen to be possible.
    rates->trickle = 1 / (600 + idle_seconds(state->ticks));
    idle_count_cargo(state, rates->held);
    for (int r = 0; r < model->resources; r++) {
        rates->passive[r] = 0;
        rates->held[r] += state->stocks[r].amount;
    }
    for (int p = 0; p < model->processes.count; p++) {
        rates->limit[p] = period->open[p] * limit_of(state, &model->processes.items[p], pace);
        if (rates->limit[p] > 0) measure_process(model, state, p, rates);
    }
    find_supplies(model, state, rates);
    model->work += 20 + 6 * (model->processes.count + state->trip_count);
}

void idle_measure_without_stocks(idle_model *model, const idle_state *state, idle_rates *rates) {
    for (int r = 0; r < model->resources; r++) rates->held[r] = 0;
    find_supplies(model, state, rates);
}

double idle_seconds_to_gather(const idle_rates *rates, int resource, double from, double to) {
    if (from >= to) return 0;
    double decay = rates->period->decay[resource], supply = rates->supply[resource];
    double loss = rates->period->drain[resource] + decay * to, spare = supply - loss;
    // What can be gathered between two seasons that drain is not held back by them.
    if (to - from < (supply - decay * to) * rates->period->respite[resource])
        spare = fmax(spare, 0.7 * (supply - decay * to));
    if (spare <= 0) return IDLE_TOO_SLOW * (1 + pl_log(1 + loss / fmax(supply, 1e-200)));
    double seconds = (to - from) / spare;
    if (decay * seconds > 0.01) seconds = pl_log(1 + decay * seconds) / decay;
    return seconds < IDLE_TOO_SLOW ? seconds
                                   : IDLE_TOO_SLOW * (1 + pl_log(seconds / IDLE_TOO_SLOW));
}

void idle_count_cargo(const idle_state *state, double *cargo) {
    for (int r = 0; r < state->game->resources.count; r++) cargo[r] = 0;
    for (int t = 0; t < state->trip_count; t++) {
        IDLE_EACH(gift, state->game->items.items[state->trips[t].craft].gives) {
            cargo[gift->key.index] += fmin(gift->value, LARGEST) * (double)state->trips[t].count;
        }
    }
}
