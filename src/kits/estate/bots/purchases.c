// The report on each purchase: how soon it pays, how often it is bought, and how the planner fares
// when it is forbidden.
#include "kits/estate/bots/series.h"

#include "engine/words.h"

#include <math.h>
#include <stdlib.h>

#define DOMINANCE 1.5 // times as many days without it
enum { MAX_FORBIDDEN = 48, BOOKS_WITHOUT = 2, RUNS_WITHOUT = 8, MAX_ROWS = 80, MAX_NAMED = 12 };

typedef struct {
    estate_purchase_kind kind;
    int number;
    const char *id, *name;
    const pl_json *json;
    double payback, best_payback; // where it is planned; anywhere
    int bought;
    int days_without; // 0: not tried
    bool is_way_in;   // without it, the starting gold opens nothing that pays
} purchase;
typedef PL_LIST_OF(purchase) purchases;

static const char *const kind_names[] = {"building", "business", "expansion", "upgrade", "advert"};

static void add(pl_arena *arena, purchases *all, const estate_series *series, purchase p) {
    estate_appraisal sum = {0};
    p.number = estate_purchase(series->content, p.kind, p.number);
    p.best_payback = series->paybacks[p.number];
    p.bought = series->times_bought[p.number];
    for (int i = 0; i < series->library->count; i++) {
        const estate_appraisal *appraisal = &series->library->books[i].appraisals[p.number];
        p.best_payback = PL_MIN(p.best_payback, appraisal->best_payback);
        sum.weighed |= appraisal->weighed;
        sum.cost += appraisal->cost;
        sum.gain += appraisal->gain;
    }
    p.payback = sum.gain > 0 ? sum.cost / sum.gain : p.best_payback;
    if (sum.weighed || p.bought) *PL_PUSH(arena, *all) = p;
}

static purchases list_purchases(pl_arena *arena, const estate_series *series) {
    const estate_content *content = series->content;
    purchases all = {0};
    pl_index names = {0};
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        bool repeats = pl_index_get(&names, building->name) >= 0;
        pl_index_set(arena, &names, building->name, i);
        const char *name =
            repeats ? pl_format(arena, "%s (%s)", building->name, building->id) : building->name;
        if (i != content->settings.home)
            add(arena, &all, series,
                (purchase){ESTATE_A_BUILDING, i, building->id, name, building->json});
    }
    for (int i = 0; i < content->businesses.count; i++) {
        const estate_business *business = &content->businesses.items[i];
        add(arena, &all, series,
            (purchase){ESTATE_A_BUSINESS, i, business->class, business->name, business->json});
        add(arena, &all, series,
            (purchase){ESTATE_AN_EXPANSION, i, business->class, business->name, business->json});
    }
    for (int i = 0; i < content->upgrades.count; i++) {
        const estate_upgrade *upgrade = &content->upgrades.items[i];
        add(arena, &all, series,
            (purchase){ESTATE_AN_UPGRADE, i, upgrade->class, upgrade->name, upgrade->json});
    }
    for (int i = 0; i < content->adverts.count; i++) {
        const char *name = content->adverts.items[i].name;
        add(arena, &all, series,
            (purchase){ESTATE_AN_ADVERT, i, name, name, content->adverts.items[i].json});
    }
    return all;
}

typedef struct {
    int days;
    bool never_grew;
} trial;

typedef struct {
    const estate_series *series;
    estate_content endless; // the game without its deadline
    purchase **tried;       // NULL forbids nothing
    trial *results;         // without each
} trials;

static void play_without(void *context, int index, int worker) {
    (void)worker;
    trials *t = context;
    const estate_library *all = t->series->library;
    pl_arena arena = {0};
    estate_playbook books[BOOKS_WITHOUT];
    estate_library library = {books, PL_MIN(BOOKS_WITHOUT, all->count)};
    purchase *forbidden = t->tried[index];
    for (int i = 0; i < library.count; i++)
        books[i] = forbidden ? estate_playbook_without(&arena, &t->endless, &all->books[i],
                                                       forbidden->number)
                             : all->books[i];
    estate_series series = {&t->endless,     &library,     ESTATE_PLANNER,
                            t->series->seed, RUNS_WITHOUT, 3 * estate_days_at(t->series, 0.5)};
    estate_play_series(&arena, &series, &(pl_workers){.threads = 1});
    trial *result = &t->results[index];
    *result = (trial){estate_days_at(&series, 0.5), true};
    for (int i = 0; i < series.runs; i++) result->never_grew &= estate_never_grew(&series, i);
    pl_arena_free(&arena);
}

static int most_bought_first(const void *left, const void *right) {
    const purchase *a = *(const purchase *const *)left;
    const purchase *b = *(const purchase *const *)right;
    if (a->bought != b->bought) return b->bought - a->bought;
    if (a->payback != b->payback) return a->payback < b->payback ? -1 : 1;
    return a->number - b->number;
}

static bool is_in_goal(const estate_content *content, const purchase *p) {
    pl_ints own = content->settings.goal.own;
    for (int i = 0; i < own.count; i++)
        if (own.items[i] == p->number) return true;
    return false;
}

// Gives the days that the same campaigns take with nothing forbidden, or 0 if they are not won
// even so, and there is nothing to compare with.
static int try_doing_without(pl_arena *arena, const estate_series *series, purchases all,
                             const pl_workers *workers) {
    const estate_content *content = series->content;
    trials t = {series, estate_with_goal(content, content->settings.goal.net_worth, 0),
                PL_NEW(arena, purchase *, all.count + 1), PL_NEW(arena, trial, all.count + 1)};
    int count = 0;
    for (int i = 0; i < all.count; i++)
        if (all.items[i].bought > 0 && !is_in_goal(content, &all.items[i]))
            t.tried[count++] = &all.items[i];
    qsort(t.tried, (size_t)count, sizeof *t.tried, most_bought_first);
    count = PL_MIN(count, PL_MAX(8, MAX_FORBIDDEN * 20 / PL_MAX(20, content->buildings.count)));
    t.tried[count] = NULL;
    pl_parallel_into(workers, count + 1, play_without, &t, t.results, sizeof *t.results);
    if (t.results[count].days > 3 * estate_days_at(series, 0.5)) return 0;
    for (int i = 0; i < count; i++) {
        t.tried[i]->days_without = t.results[i].days;
        t.tried[i]->is_way_in = t.results[i].never_grew;
    }
    return t.results[count].days;
}

static const char *label_of(pl_arena *arena, const purchase *p) {
    return p->kind == ESTATE_AN_EXPANSION ? pl_format(arena, "expanding %s", p->name) : p->name;
}

static void write_names(pl_writer *out, const char *key, purchases list) {
    pl_begin_array(out, key);
    for (int i = 0; i < list.count; i++)
        pl_write_text(
            out, NULL,
            pl_format(out->buf.arena, "%s:%s", kind_names[list.items[i].kind], list.items[i].id));
    pl_end_array(out);
}

static void advise_on(pl_report *report, purchases list, bool is_useless) {
    static const char *const price_keys[] = {"price", "cost", "exp_cap_cost", "cost", "upkeep"};
    for (int i = 0; i < PL_MIN(list.count, MAX_NAMED); i++) {
        const purchase *p = &list.items[i];
        const char *key = price_keys[p->kind];
        const char *name = pl_capitalised(report->arena, label_of(report->arena, p));
        if (is_useless) {
            pl_report_advise(report, 0.5, "never-worth-buying", pl_at_field(p->json, key),
                             "%s never pays for itself. Lower its \"%s\", or make it earn more.",
                             name, key);
        } else {
            pl_report_advise(report, 0.3, "dominant", pl_at_field(p->json, key),
                             "%s dominates: winning takes over half as long again without it. "
                             "Raise its \"%s\", or add a rival to it.",
                             name, key);
        }
    }
    if (list.count > MAX_NAMED)
        pl_report_text(report, "--json lists all %d that %s.", list.count,
                       is_useless ? "never pay" : "dominate");
}

// The first rung of a ladder has no rival by design, and nor has the growth of its business.
static bool is_first_rung(purchases all, const purchase *p) {
    for (int i = 0; i < all.count && p->kind == ESTATE_AN_EXPANSION; i++)
        if (all.items[i].is_way_in && all.items[i].json == p->json) return true;
    return p->is_way_in;
}

static void add_row(pl_report *report, const estate_series *series, const purchase *p, int usual) {
    pl_arena *arena = report->arena;
    int64_t days = p->payback < 1e6 ? (int64_t)ceil(p->payback) : -1;
    pl_report_cell(report, "%s", p->name);
    pl_report_cell(report, "%s", kind_names[p->kind]);
    pl_report_cell(report, "%s",
                   days < 0    ? "never"
                   : days == 0 ? "at once"
                               : pl_words_count(arena, days, "day", "days"));
    pl_report_cell(report, "%s", pl_words_percent(arena, (double)p->bought / series->runs));
    if (!p->days_without)
        pl_report_cell(report, "%s", "");
    else if (p->days_without > 3 * estate_days_at(series, 0.5))
        pl_report_cell(report, "no win");
    else
        pl_report_cell(report, "%s",
                       p->days_without <= usual ? "no slower"
                                                : pl_words_count(arena, p->days_without - usual,
                                                                 "day more", "days more"));
}

static void add_finding(pl_report *report, const purchase *p) {
    pl_arena *arena = report->arena;
    bool pays = p->payback < 1e6;
    const char *days = pl_words_count(arena, pays ? (int64_t)ceil(p->payback) : 0, "day", "days");
    *PL_PUSH(arena, report->findings) =
        (pl_finding){kind_names[p->kind], p->id,
                     pays ? pl_format(arena, "pays back in %s", days) : "never pays back"};
}

static void write_purchase(pl_writer *out, const estate_series *series, const purchase *p,
                           int usual) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "kind", kind_names[p->kind]);
    pl_write_text(out, "id", p->id);
    pl_write_number(out, "paybackDays", ceil(p->payback));
    pl_write_number(out, "bought", (double)p->bought / series->runs);
    pl_write_number(out, "slowdownWithout",
                    p->days_without ? (double)p->days_without / usual : NAN);
    pl_end_object(out);
}

void estate_report_purchases(const estate_series *series, const pl_workers *workers,
                             pl_report *report) {
    pl_arena *arena = report->arena;
    purchases all = list_purchases(arena, series);
    bool mostly_won = 2 * series->wins > series->runs;
    int usual = mostly_won ? try_doing_without(arena, series, all, workers) : 0;
    int length = mostly_won ? estate_days_at(series, 0.5) : series->max_days;
    double kept = series->content->settings.resale;
    purchases useless = {0};
    purchases dominant = {0};
    pl_texts ways_in = {0};
    pl_report_table(report, "Purchases",
                    PL_NAMES("purchase", "kind", "pays back in", "bought in", "without it"));
    pl_begin_array(&report->fields, "purchases");
    for (int i = 0; i < all.count; i++) {
        const purchase *p = &all.items[i];
        if (i < MAX_ROWS) add_row(report, series, p, usual);
        write_purchase(&report->fields, series, p, usual);
        add_finding(report, p);
        // What is bought can be sold again, so only the rest of its price has to be earned.
        if (!(p->best_payback * (1 - kept) < length) && !is_in_goal(series->content, p))
            *PL_PUSH(arena, useless) = *p;
        if (p->is_way_in) *PL_PUSH(arena, ways_in) = label_of(arena, p);
        if (p->days_without > DOMINANCE * usual && !is_first_rung(all, p))
            *PL_PUSH(arena, dominant) = *p;
    }
    pl_end_array(&report->fields);
    write_names(&report->fields, "neverPays", useless);
    write_names(&report->fields, "dominant", dominant);
    if (all.count > MAX_ROWS) pl_report_text(report, "--json lists all %d purchases.", all.count);
    advise_on(report, useless, true);
    advise_on(report, dominant, false);
    if (ways_in.count > 0)
        pl_report_text(report,
                       "Every win begins with %s: no other start that pays can be afforded.",
                       pl_words_list(arena, ways_in.items, ways_in.count));
    else if (dominant.count == 0 && usual > 0)
        pl_report_text(report, "No single purchase dominates: the planner can do without any one.");
}
