// What an author should change, as the careers of one keeper show it.
#include "kits/hatchery/bots/bots.h"

#include <math.h>

enum { DULL_DAYS = 21 };

typedef struct {
    const hatch_content *content;
    const hatch_career *careers;
    int runs;
    pl_report *report;
} evidence;

static const char *amount(const evidence *e, double number) {
    return pl_words_amount(e->report->arena, round(number), PL_ROUND_NEAREST);
}

static void advise_on_money(const evidence *e) {
    double left = 0, earned = 0, dearest = 0;
    for (int run = 0; run < e->runs; run++) {
        left += (double)e->careers[run].coins_left / e->runs;
        earned += (double)e->careers[run].totals.earned / e->runs;
    }
    const hatch_egg *top = e->content->eggs.items;
    for (int i = 0; i < e->content->eggs.count; i++) {
        double price = hatch_tally_of(e->content->eggs.items[i].price, HATCH_COINS);
        if (price > dearest) top = &e->content->eggs.items[i];
        dearest = fmax(dearest, price);
    }
    if (left < 0.4 * earned || left < 5 * fmax(dearest, 20)) return;
    pl_report_advise(
        e->report, 0.5, "money-piles-up", pl_at_field(top->json, "price"),
        "Money piles up: of %s coins earned, %s are never spent, and the dearest egg costs %s. Add "
        "a dearer egg or an improvement, or have creatures produce less.",
        amount(e, earned), amount(e, left), amount(e, dearest));
}

static void advise_on_eggs(const evidence *e) {
    for (int i = 0; i < e->content->eggs.count; i++) {
        const hatch_egg *egg = &e->content->eggs.items[i];
        bool was_had = false;
        for (int run = 0; run < e->runs; run++)
            was_had |= i >= PL_MAX_THINGS || (e->careers[run].had_egg[i / 8] & 1U << i % 8);

        if (was_had || !egg->price.count) continue;
        pl_report_advise(e->report, 0.6, "never-worth-buying", pl_at_field(egg->json, "price"),
                         "The %s keeper never buys \"%s\" in %d days. Lower its price, or let it "
                         "become a creature that no cheaper egg does.",
                         e->report->bot, egg->id, HATCH_DAYS_PLAYED);
    }
}

// Only for items that do nothing but restore needs, and cost nothing but coins.
static bool is_plain(const hatch_item *item) {
    return item->restores.count && !item->steers.count && item->fertilizer_hours == 0 &&
           item->price.count == 1 && item->price.items[0].key.index == HATCH_COINS;
}

static bool outdoes(const hatch_item *better, const hatch_item *item) {
    for (int need = 0; need < HATCH_NEEDS; need++) {
        if (hatch_amount_of(better->restores, need) < hatch_amount_of(item->restores, need))
            return false;
    }
    return better->price.items[0].value < item->price.items[0].value;
}

static void advise_on_items(const evidence *e) {
    const hatch_content *content = e->content;
    bool *is_asked = PL_NEW(e->report->arena, bool, content->goods.count);
    for (int i = 0; i < content->eggs.count; i++) {
        const hatch_egg *egg = &content->eggs.items[i];
        for (int k = 0; k < egg->hatches.count; k++) {
            if (egg->hatches.items[k].given >= 0) is_asked[egg->hatches.items[k].given] = true;
        }
    }
    for (int i = 0; i < content->items.count; i++) {
        const hatch_item *item = &content->items.items[i];
        for (int k = 0;
             is_plain(item) && !is_asked[HATCH_CURRENCIES + i] && k < content->items.count; k++) {
            const hatch_item *better = &content->items.items[k];
            if (!is_plain(better) || !outdoes(better, item)) continue;
            pl_report_advise(e->report, 0.4, "never-worth-buying", pl_at_field(item->json, "price"),
                             "\"%s\" is never worth buying: \"%s\" does as much for less. Lower "
                             "its price, or make it do more.",
                             item->id, better->id);
            break;
        }
    }
}

static int last_day_of(const hatch_career *career) {
    return career->won_day < 0 ? HATCH_DAYS_PLAYED
                               : PL_MIN((int)ceil(career->won_day), HATCH_DAYS_PLAYED);
}

// The most days on end, before the goal, in which no new kind of creature came.
static double longest_lull(const hatch_career *career) {
    int longest = 0;
    for (int day = 1, since = 0; day <= last_day_of(career); day++) {
        if (career->kinds[day] > career->kinds[day - 1]) since = day;
        longest = PL_MAX(longest, day - since);
    }
    return longest;
}

static bool is_met_by_the_first_eggs(const hatch_settings *settings) {
    return settings->goal.hatched <= settings->start.eggs.count && settings->goal.kinds <= 1 &&
           !settings->goal.wins;
}

bool hatch_advise(const hatch_content *content, const hatch_career *careers, int runs,
                  pl_report *report) {
    evidence e = {.content = content, .careers = careers, .runs = runs, .report = report};
    advise_on_money(&e);
    advise_on_eggs(&e);
    advise_on_items(&e);
    double *lulls = PL_NEW(report->arena, double, runs),
           *days = PL_NEW(report->arena, double, runs), *seen = PL_NEW(report->arena, double, runs);
    for (int run = 0; run < runs; run++) {
        const hatch_career *career = &careers[run];
        lulls[run] = longest_lull(career);
        days[run] = last_day_of(career);
        seen[run] = career->kinds[last_day_of(career)] / fmax(career->kinds[HATCH_DAYS_PLAYED], 1);
    }
    pl_place goal = pl_at_field(content->settings.json, "goal");
    double lull = pl_percentile(lulls, runs, 0.5), day = pl_percentile(days, runs, 0.5),
           share = pl_percentile(seen, runs, 0.5);
    if (lull >= DULL_DAYS)
        pl_report_advise(report, 0.55, "dull-stretch", goal,
                         "On the way to the goal, %.0f days pass without a new kind of creature. "
                         "Ask for less, or add an egg or an outcome in between.",
                         lull);
    bool is_early = share < 0.4;
    if (is_early) {
        pl_report_advise(report, 0.8, "goal-too-early", goal,
                         "The goal is met on day %.0f, when the keeper has seen only %s of the "
                         "kinds that it finds later. Ask for more \"kinds\" or \"hatched\".",
                         day, pl_words_percent(report->arena, share));
    } else if (is_met_by_the_first_eggs(&content->settings)) {
        pl_report_advise(report, 0.8, "goal-too-early", goal,
                         "The eggs that the game starts with meet the goal by themselves. Ask for "
                         "more \"kinds\" or \"hatched\".");
        is_early = true;
    }
    return is_early;
}
