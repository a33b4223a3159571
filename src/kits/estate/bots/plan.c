#include "kits/estate/bots/plan.h"

#include "kits/estate/rules/orders.h"
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"

#include <math.h>
#include <stdlib.h>

#define MISJUDGEMENT 0.3
#define DAYS_OF_UPKEEP 3 // held ready for a new advert
enum { MAX_PLANS = 120, MAX_STEPS = 120, MAX_TRIALS = 4000, LONGEST_PAYBACK = 400 };

int estate_purchase(const estate_content *content, estate_purchase_kind kind, int index) {
    int counts[] = {content->buildings.count, content->businesses.count, content->businesses.count,
                    content->upgrades.count, content->adverts.count};
    for (int i = 0; i < (int)kind; i++) index += counts[i];
    return index;
}

int estate_purchase_count(const estate_content *content) {
    return estate_purchase(content, ESTATE_PURCHASE_KINDS, 0);
}

int estate_purchase_of(const estate_content *content, const estate_building *building,
                       estate_work work) {
    if (work.kind == ESTATE_UPGRADE)
        return estate_purchase(content, ESTATE_AN_UPGRADE,
                               estate_upgrades_of(building, work.offer).items[work.upgrade]);
    return estate_purchase(content,
                           work.kind == ESTATE_OPENING ? ESTATE_A_BUSINESS : ESTATE_AN_EXPANSION,
                           building->offers.items[work.offer].base);
}

estate_set estate_allowed_adverts(const estate_content *content, const estate_building *building,
                                  int banned) {
    estate_set allowed = 0;
    int first = estate_purchase(content, ESTATE_AN_ADVERT, 0);
    for (int i = 0; i < building->adverts.count; i++)
        if (first + building->adverts.items[i] != banned) allowed |= ESTATE_BIT(i);
    return allowed;
}

void estate_note_payback(double *payback, double cost, double gain) {
    if (gain > 1e-6) *payback = PL_MIN(*payback, cost / gain);
}

// A piece of work, and further places in the same business: some pay only together.
typedef struct {
    estate_work work;
    int more_places;
    double score, cost, gain;
} move;

typedef struct {
    const estate_state *state;
    const estate_content *content;
    const estate_building *building;
    estate_playbook *book;
    estate_set adverts; // those allowed
    estate_sketch sketch;
    double profit, slot_price;
    int trials;
    move best;
} planner;

// What this player believes a purchase is worth here, as a share of the truth.
static double judgement(const planner *p, int purchase) {
    if (p->book->player == 0) return 1;
    uint64_t place = (uint64_t)(p->building - p->content->buildings.items);
    pl_random random = pl_random_from((uint64_t)p->book->player, place << 32 | (uint64_t)purchase);
    return 1 + MISJUDGEMENT * (2 * pl_random_unit(&random) - 1);
}

static void note(planner *p, int purchase, double cost, double gain) {
    p->book->appraisals[purchase].weighed = true;
    estate_note_payback(&p->book->appraisals[purchase].best_payback, cost, gain);
}

static void note_planned(planner *p, int purchase, double cost, double gain) {
    p->book->appraisals[purchase].cost += cost;
    p->book->appraisals[purchase].gain += gain;
}

static bool may_build(const planner *p, const estate_sketch *sketch, estate_work work) {
    return !estate_work_obstacle(p->content, &sketch->holding, work, NULL) &&
           estate_purchase_of(p->content, p->building, work) != p->book->banned;
}

static void try_work(planner *p, estate_work work) {
    if (!may_build(p, &p->sketch, work)) return;
    static const int further[] = {0, 2, 7, 16, 32};
    estate_work expansion = {ESTATE_EXPANSION, work.offer};
    int purchase = estate_purchase_of(p->content, p->building, work);
    estate_sketch trial;
    estate_sketch_from(p->content, &p->sketch.holding, &trial);
    estate_sketch_work(p->content, &trial, work);
    double cost = estate_work_outlay(p->content, p->building, work);
    move smaller = {0};
    for (int size = 0, places = 0; size < PL_COUNT(further); size++) {
        for (; places < further[size] && may_build(p, &trial, expansion); places++) {
            estate_sketch_work(p->content, &trial, expansion);
            cost += estate_work_outlay(p->content, p->building, expansion);
        }
        if (size > 0 && places <= further[size - 1]) return;
        p->trials++;
        double gain =
            estate_choose_adverts(p->state, &trial.holding, p->adverts, ESTATE_OUTLOOK_DAYS) -
            p->profit;
        note(p, purchase, cost, gain);
        // A business that is opened at its full size is never expanded by a move of its own.
        if (size > 0)
            note(p, estate_purchase_of(p->content, p->building, expansion), cost - smaller.cost,
                 gain - smaller.gain);
        smaller = (move){.cost = cost, .gain = gain};
        const estate_slots *used = &p->sketch.holding.used;
        double slots =
            (double)(trial.holding.used.in - used->in + trial.holding.used.ex - used->ex);
        double score = judgement(p, purchase) * gain / (1 + cost + slots * p->slot_price);
        bool pays = gain > 1e-6 && gain * LONGEST_PAYBACK > cost;
        if (pays && score > p->best.score) p->best = (move){work, places, score, cost, gain};
        if (work.kind == ESTATE_UPGRADE || (pays && (work.kind == ESTATE_EXPANSION || size >= 2)))
            return;
    }
}

static bool find_best_move(planner *p) {
    p->best = (move){0};
    for (int offer = -1; offer < p->building->offers.count; offer++) {
        bool open = offer < 0 || p->sketch.branches[offer].open;
        if (offer >= 0) try_work(p, (estate_work){open ? ESTATE_EXPANSION : ESTATE_OPENING, offer});
        for (int i = 0; open && i < estate_upgrades_of(p->building, offer).count; i++)
            try_work(p, (estate_work){ESTATE_UPGRADE, offer, i});
    }
    return p->best.score > 0;
}

static void weigh_adverts(planner *p) {
    estate_holding holding = p->sketch.holding;
    for (int i = 0; i < p->building->adverts.count && holding.places > 0; i++) {
        const estate_advert *advert = estate_advert_at(p->content, p->building, i);
        int purchase = estate_purchase(p->content, ESTATE_AN_ADVERT, p->building->adverts.items[i]);
        for (int alone = 0; alone < 2; alone++) {
            estate_outlook without;
            estate_outlook with;
            holding.adverts = alone ? 0 : p->sketch.holding.adverts & ~ESTATE_BIT(i);
            estate_look_ahead(p->state, &holding, ESTATE_OUTLOOK_DAYS, &without);
            holding.adverts |= ESTATE_BIT(i);
            estate_look_ahead(p->state, &holding, ESTATE_OUTLOOK_DAYS, &with);
            note(p, purchase, advert->unique ? 0 : advert->price, with.profit - without.profit);
        }
    }
}

// Picks the adverts for the sketch as it now is. Adds what starting them takes to `cost`, and gives
// the change in profit.
static double settle(planner *p, double *cost) {
    estate_holding *holding = &p->sketch.holding;
    estate_choose_adverts(p->state, holding, p->adverts, ESTATE_OUTLOOK_DAYS);
    for (estate_set set = holding->adverts & ~holding->adverts_paid; set; set &= set - 1) {
        const estate_advert *advert =
            estate_advert_at(p->content, p->building, __builtin_ctzll(set));
        *cost += advert->price + DAYS_OF_UPKEEP * advert->upkeep;
    }
    holding->adverts_paid |= holding->adverts;
    double before = p->profit;
    p->profit = estate_choose_adverts(p->state, holding, p->adverts, ESTATE_OUTLOOK_DAYS);
    return p->profit - before;
}

static void take_step(pl_arena *arena, planner *p, estate_plan *plan, estate_work work) {
    estate_step step = {work, estate_work_outlay(p->content, p->building, work),
                        .days = estate_quote_for(p->content, p->building, work).days};
    estate_sketch_work(p->content, &p->sketch, work);
    step.gain = settle(p, &step.cost);
    *PL_PUSH(arena, plan->steps) = step;
}

static estate_plan plan_building(pl_arena *arena, const estate_state *state, estate_playbook *book,
                                 int index) {
    const estate_content *content = state->content;
    const estate_building *building = &content->buildings.items[index];
    planner p = {state, content, building, book,
                 estate_allowed_adverts(content, building, book->banned)};
    estate_sketch_from(content, &state->holdings[index], &p.sketch);
    p.sketch.holding.owned = true;
    // Slots are worth something: a part of what the building cost, or a multiple of it.
    static const double slot_weights[] = {1, 0.3, 2, 0.6};
    p.slot_price = slot_weights[book->player % PL_COUNT(slot_weights)] * building->price /
                   (1.0 + building->in_slots + building->ex_slots);
    estate_plan plan = {index, building->price};
    plan.gain = settle(&p, &plan.cost);
    double cost = plan.cost;
    for (;;) {
        note(&p, index, cost, p.profit);
        weigh_adverts(&p);
        if (plan.steps.count >= MAX_STEPS || p.trials >= MAX_TRIALS || !find_best_move(&p)) break;
        note_planned(&p, estate_purchase_of(content, building, p.best.work), p.best.cost,
                     p.best.gain);
        for (int i = 0; i <= p.best.more_places; i++) {
            take_step(arena, &p, &plan,
                      i ? (estate_work){ESTATE_EXPANSION, p.best.work.offer} : p.best.work);
            cost += plan.steps.items[plan.steps.count - 1].cost;
        }
    }
    note_planned(&p, index, cost, p.profit);
    return plan;
}

static int by_price(const void *left, const void *right) {
    const estate_building *a = *(const estate_building *const *)left;
    const estate_building *b = *(const estate_building *const *)right;
    if (a->price != b->price) return a->price < b->price ? -1 : 1;
    return (a > b) - (a < b);
}

static estate_playbook blank_playbook(pl_arena *arena, const estate_content *content, int player,
                                      int banned) {
    int count = estate_purchase_count(content);
    estate_playbook book = {player, banned, .appraisals = PL_NEW(arena, estate_appraisal, count)};
    for (int i = 0; i < count; i++) book.appraisals[i].best_payback = INFINITY;
    return book;
}

// In a very large city, the home, the cheapest buildings and a spread of the others are planned.
estate_playbook estate_make_playbook(pl_arena *arena, const estate_content *content, int player) {
    pl_arena scratch = {0};
    const estate_state *state = estate_start(&scratch, content, 0);
    int count = content->buildings.count;
    const estate_building **sorted = PL_NEW(&scratch, const estate_building *, count);
    for (int i = 0; i < count; i++) sorted[i] = &content->buildings.items[i];
    qsort(sorted, (size_t)count, sizeof *sorted, by_price);
    estate_playbook book = blank_playbook(arena, content, player, -1);
    int stride = count <= MAX_PLANS ? 1 : 2 * count / MAX_PLANS;
    for (int i = 0; i < count; i++) {
        int index = (int)(sorted[i] - content->buildings.items);
        if (i >= MAX_PLANS / 2 && i % stride != 0 && index != state->home) continue;
        estate_plan plan = plan_building(arena, state, &book, index);
        *PL_PUSH(arena, book.plans) = plan;
    }
    pl_arena_free(&scratch);
    return book;
}

static bool depends_on(const estate_content *content, const estate_plan *plan, int purchase) {
    const estate_building *building = &content->buildings.items[plan->building];
    for (int i = 0; i < plan->steps.count; i++)
        if (estate_purchase_of(content, building, plan->steps.items[i].work) == purchase)
            return true;
    return estate_allowed_adverts(content, building, purchase) !=
           estate_allowed_adverts(content, building, -1);
}

estate_playbook estate_playbook_without(pl_arena *arena, const estate_content *content,
                                        const estate_playbook *book, int purchase) {
    const estate_state *state = estate_start(arena, content, 0);
    estate_playbook without = blank_playbook(arena, content, book->player, purchase);
    for (int i = 0; i < book->plans.count; i++) {
        estate_plan plan = book->plans.items[i];
        if (plan.building == purchase) continue;
        if (depends_on(content, &plan, purchase))
            plan = plan_building(arena, state, &without, plan.building);
        *PL_PUSH(arena, without.plans) = plan;
    }
    return without;
}
