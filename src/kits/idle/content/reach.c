// Each item waits on its first snag, and is looked at again when that thing has grown.
#include "kits/idle/content/reach.h"

#include "base/maths.h"

typedef struct {
    const idle_game *game;
    pl_arena *arena;
    idle_reach reach;
    // Things are resources and then items.
    pl_ints *readers; // by thing: the items that name it
    int *rises, *queue, head, waiting, things, reached;
    bool *queued;
    double *room, *boost, *whole; // by resource
    double *discount;             // by item: the lowest factor that effects could put on its price
} search;

static idle_snag stock_snag(const idle_reach *reach, pl_amounts amounts, const char *field) {
    IDLE_EACH(need, amounts) {
        if (idle_meets(reach->most[need->key.index], need->value)) continue;
        return (idle_snag){IDLE_SNAG_STOCK, need->key.index, need->value, need->key.json, field};
    }
    return (idle_snag){0};
}

static idle_snag copies_snag(const idle_reach *reach, pl_amounts amounts) {
    IDLE_EACH(need, amounts) {
        if (reach->copies[need->key.index] >= need->value) continue;
        return (idle_snag){IDLE_SNAG_COPIES, need->key.index, need->value, need->key.json,
                           "unlock"};
    }
    return (idle_snag){0};
}

static bool excludes(const idle_game *game, int upgrade, int other) {
    pl_ints excluded = game->items.items[upgrade].excludes;
    for (int i = 0; i < excluded.count; i++) {
        if (excluded.items[i] == other) return true;
    }
    return false;
}

// Two upgrades that exclude each other are never both owned.
static idle_snag rivals_snag(const idle_game *game, const idle_condition *condition) {
    pl_ints needed = condition->upgrades;
    for (int i = 0; i < PL_MIN(needed.count, 100); i++) {
        for (int k = 0; k < i; k++) {
            int a = needed.items[i], b = needed.items[k];
            if (a == b || !excludes(game, a, b) || !excludes(game, b, a)) continue;
            const pl_json *json = pl_json_item(pl_json_get(condition->whole.json, "upgrades"), i);
            return (idle_snag){IDLE_SNAG_RIVALS, a, b, json, "unlock"};
        }
    }
    return (idle_snag){0};
}

bool idle_term_in_reach(void *context, const pl_term *term) {
    const idle_reach *reach = context;
    switch (term->counter) {
    case IDLE_IF_RESOURCES: return idle_meets(reach->most[term->subject], term->value);
    case IDLE_IF_EARNED: return reach->made[term->subject] || idle_meets(0, term->value);
    case IDLE_IF_BUILDINGS:
    case IDLE_IF_UPGRADES:
    case IDLE_IF_DONE: return reach->copies[term->subject] >= term->value;
    case IDLE_IF_BELOW: return term->value > 0;
    case IDLE_IF_YEAR: return term->value <= 1 || reach->game->calendar.loop;
    case IDLE_IF_RESETS: return term->value <= 0 || reach->game->prestige.json;
    default: return true;
    }
}

// `any`, `not` and the story are taken to be possible.
idle_snag idle_condition_snag(const idle_reach *reach, const idle_condition *condition) {
    idle_snag rivals = rivals_snag(reach->game, condition);
    if (rivals.type) return rivals;
    for (int i = 0; i < condition->upgrades.count; i++) {
        int upgrade = condition->upgrades.items[i];
        if (reach->copies[upgrade] > 0) continue;
        const pl_json *json = pl_json_item(pl_json_get(condition->whole.json, "upgrades"), i);
        return (idle_snag){IDLE_SNAG_COPIES, upgrade, 1, json, "unlock"};
    }
    idle_snag snag = copies_snag(reach, condition->buildings);
    if (!snag.type) snag = copies_snag(reach, condition->done);
    if (snag.type) return snag;
    IDLE_EACH(need, condition->earned) {
        if (reach->made[need->key.index] || idle_meets(0, need->value)) continue;
        return (idle_snag){IDLE_SNAG_EARNED, need->key.index, need->value, need->key.json,
                           "unlock"};
    }
    return stock_snag(reach, condition->resources, "unlock");
}

static void enqueue(search *s, int thing) {
    if (s->queued[thing]) return;
    s->queued[thing] = true;
    s->queue[(s->head + s->waiting++) % s->things] = thing;
}

static void wake_readers(search *s, int thing) {
    for (int i = 0; i < s->readers[thing].count; i++) {
        enqueue(s, s->game->resources.count + s->readers[thing].items[i]);
    }
}

static void add_room(search *s, pl_amounts bonuses, double more) {
    IDLE_EACH(bonus, bonuses) {
        if (bonus->value == 0) continue;
        s->room[bonus->key.index] += bonus->value * more;
        enqueue(s, bonus->key.index);
    }
}

static void review_resource(search *s, int r) {
    const idle_resource *resource = &s->game->resources.items[r];
    idle_reach *reach = &s->reach;
    double cap = resource->has_cap ? s->room[r] * s->boost[r] : INFINITY;
    if (s->rises[r] > IDLE_MAX_RISES && reach->made[r]) cap = INFINITY;
    reach->cap[r] = cap;
    double most = reach->made[r] ? cap : fmin(cap, resource->start);
    if (most > reach->most[r])
        s->rises[r]++;
    else if (s->rises[r] > 0 || most > 0)
        return;
    reach->most[r] = most;
    wake_readers(s, r);
    double whole = idle_whole_units(most);
    if (whole > s->whole[r]) add_room(s, resource->cap_bonus, whole - s->whole[r]);
    s->whole[r] = whole;
}

// Whether there is a season in which it is offered, and one in which it gives anything.
static bool has_a_season(const idle_game *game, const idle_item *item, bool to_work) {
    if (!to_work && item->has_in_season) {
        for (int i = 0; i < item->in_season.count; i++) {
            if (item->kind != IDLE_ACTION) return true;
            if (idle_season_factor(item, item->in_season.items[i]) > 0) return true;
        }
        return false;
    }
    if (!to_work && item->kind != IDLE_ACTION) return true;
    return item->seasonal.count < PL_MAX(1, game->calendar.seasons.count) ||
           idle_any(item->seasonal);
}

// How many copies or uses the stocks allow. Where that is none, `snag` says why.
static double affordable_copies(const search *s, const idle_item *item, idle_snag *snag) {
    double copies = item->limit ? item->limit : INFINITY;
    for (int part = 0; part < item->cost.count; part++) {
        const pl_amount *cost = &item->cost.items[part];
        double price = idle_lowest_price(s->game, item, part, 0) *
                       s->discount[item - s->game->items.items],
               most = s->reach.most[cost->key.index];
        if (!idle_meets(most, price)) {
            *snag = (idle_snag){IDLE_SNAG_STOCK, cost->key.index, price, cost->key.json, "cost"};
            return 0;
        }
        if (price <= 1e-9 || most >= IDLE_MOST) continue;
        if (item->cost_ratio > 1) {
            double steps = pl_log(fmax(1, most / price)) / pl_log(item->cost_ratio);
            copies = fmin(copies, floor(steps + 1e-6) + 1);
        }
    }
    return copies;
}

static double usable_copies(const search *s, const idle_item *item, idle_snag *snag) {
    *snag = idle_condition_snag(&s->reach, &item->unlock);
    if (snag->type) return 0;
    if (!has_a_season(s->game, item, false)) {
        const char *field = item->has_in_season ? "inSeason" : "seasonal";
        *snag =
            (idle_snag){IDLE_SNAG_NEVER_IN_SEASON, -1, 0, pl_json_get(item->json, field), field};
        return 0;
    }
    if (item->vehicle >= 0 && s->reach.copies[item->vehicle] == 0) {
        const pl_json *json = pl_json_get(item->json, "vehicle");
        *snag = (idle_snag){IDLE_SNAG_COPIES, item->vehicle, 1, json, "vehicle"};
        return 0;
    }
    for (int i = item->uses.count - 1; i >= 0; i--) {
        *snag = stock_snag(&s->reach, item->uses.items[i], "uses");
        if (!snag->type) break;
    }
    return snag->type ? 0 : affordable_copies(s, item, snag);
}

static idle_snag input_snag(const idle_reach *reach, pl_amounts inputs, const char *field) {
    IDLE_EACH(need, inputs) {
        if (need->value == 0 || reach->most[need->key.index] > 0) continue;
        return (idle_snag){IDLE_SNAG_STOCK, need->key.index, need->value, need->key.json, field};
    }
    return (idle_snag){0};
}

static void note_made(search *s, int r) {
    if (s->reach.made[r]) return;
    s->reach.made[r] = true;
    enqueue(s, r);
    wake_readers(s, r);
    if (s->game->prestige.json && r == s->game->prestige.from)
        note_made(s, s->game->prestige.resource);
}

static void note_gifts(search *s, pl_amounts gifts) {
    IDLE_EACH(gift, gifts) {
        if (gift->value > 0) note_made(s, gift->key.index);
    }
}

static void note_effect(search *s, const idle_effect *effect, int times) {
    note_gifts(s, effect->gives);
    IDLE_EACH(factor, effect->caps) {
        double *boost = &s->boost[factor->key.index];
        *boost = idle_times(*boost, pl_pow_int(fmax(1, factor->value), times));
        enqueue(s, factor->key.index);
    }
}

// Discounts and the story's rewards are granted from the start, and a choice as if it came again
// and again.
static void grant_effect(void *context, const idle_effect *effect, const char *owner, int item) {
    search *s = context;
    (void)owner;
    int times = item >= 0 ? s->game->items.items[item].limit : 1000;
    if (item < 0) note_effect(s, effect, times);
    IDLE_EACH(factor, effect->costs)
        s->discount[factor->key.index] *= pl_pow_int(fmin(1, factor->value), times);
}

static void start_working(search *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    idle_snag *snag = &s->reach.snags[index];
    *snag = input_snag(&s->reach, item->consumes, "consumes");
    if (!snag->type) *snag = input_snag(&s->reach, item->upkeep, "upkeep");
    if (!snag->type && idle_any(item->produces) && !has_a_season(s->game, item, true)) {
        const pl_json *json = pl_json_get(item->json, "seasonal");
        *snag = (idle_snag){IDLE_SNAG_NEVER_IN_SEASON, -1, 0, json, "seasonal"};
    }
    if (snag->type) return;
    s->reach.works[index] = true;
    s->reach.order[index] = ++s->reached;
    note_gifts(s, item->kind == IDLE_BUILDING ? item->produces : item->gives);
    note_effect(s, &item->effect, item->limit);
}

static void review_item(search *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    int thing = s->game->resources.count + index;
    double had = s->reach.copies[index];
    idle_snag snag = {0};
    double copies = had == INFINITY ? had : usable_copies(s, item, &snag);
    copies = fmax(copies, item->start);
    if (copies == 0) s->reach.snags[index] = snag;
    if (copies > had) {
        if (++s->rises[thing] > IDLE_MAX_RISES) copies = INFINITY;
        s->reach.copies[index] = copies;
        add_room(s, item->cap_bonus, copies - had);
        wake_readers(s, thing);
    }
    if (copies > 0 && !s->reach.works[index]) start_working(s, index);
}

static void read_map(search *s, pl_amounts map, int offset, int reader) {
    IDLE_EACH(entry, map) *PL_PUSH(s->arena, s->readers[offset + entry->key.index]) = reader;
}

static void note_readings(search *s, int index) {
    const idle_item *item = &s->game->items.items[index];
    int items = s->game->resources.count;
    const pl_amounts stocks[] = {item->cost, item->consumes, item->upkeep, item->unlock.resources,
                                 item->unlock.earned};
    for (int i = 0; i < PL_COUNT(stocks); i++) read_map(s, stocks[i], 0, index);
    for (int i = 0; i < item->uses.count; i++) read_map(s, item->uses.items[i], 0, index);
    read_map(s, item->unlock.buildings, items, index);
    read_map(s, item->unlock.done, items, index);
    for (int i = 0; i < item->unlock.upgrades.count; i++) {
        *PL_PUSH(s->arena, s->readers[items + item->unlock.upgrades.items[i]]) = index;
    }
    if (item->vehicle >= 0) *PL_PUSH(s->arena, s->readers[items + item->vehicle]) = index;
}

idle_reach idle_reach_of(pl_arena *arena, const idle_game *game) {
    int resources = game->resources.count, items = game->items.count, things = resources + items;
    search s = {.game = game,
                .arena = arena,
                .discount = PL_NEW(arena, double, items),
                .reach = {game, PL_NEW(arena, bool, resources), PL_NEW(arena, double, resources),
                          PL_NEW(arena, double, resources), PL_NEW(arena, double, items),
                          PL_NEW(arena, bool, items), PL_NEW(arena, int, items),
                          PL_NEW(arena, idle_snag, items)},
                .readers = PL_NEW(arena, pl_ints, things),
                .rises = PL_NEW(arena, int, things),
                .queue = PL_NEW(arena, int, things),
                .things = things,
                .queued = PL_NEW(arena, bool, things),
                .room = PL_NEW(arena, double, resources),
                .boost = PL_NEW(arena, double, resources),
                .whole = PL_NEW(arena, double, resources)};
    for (int r = 0; r < resources; r++) {
        s.room[r] = game->resources.items[r].cap;
        s.boost[r] = 1;
    }
    for (int i = 0; i < items; i++) {
        note_readings(&s, i);
        s.discount[i] = 1;
    }
    idle_each_effect(game, grant_effect, &s);
    for (int thing = 0; thing < things; thing++) enqueue(&s, thing);
    while (s.waiting > 0) {
        int thing = s.queue[s.head];
        s.head = (s.head + 1) % things;
        s.waiting--;
        s.queued[thing] = false;
        if (thing < resources)
            review_resource(&s, thing);
        else
            review_item(&s, thing - resources);
    }
    return s.reach;
}
