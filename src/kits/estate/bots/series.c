#include "kits/estate/bots/series.h"

#include <math.h>
#include <stdlib.h>

enum { PLANS_IN_A_LIBRARY = 480 };

const pl_bot estate_bots[] = {
    {"planner", "Plans each building, and buys what pays for itself soonest."},
    {"casual", "Staffs and cleans well, but buys and advertises at random."},
    {"idle", "Only ends the day."},
    {0}};

estate_bot_kind estate_bot_named(const char *name) {
    for (int i = 0; estate_bots[i].name; i++)
        if (pl_text_is(estate_bots[i].name, name)) return (estate_bot_kind)i;
    return ESTATE_PLANNER;
}

typedef struct {
    const estate_content *content;
    estate_library *library;
} writing;

static void write_book(void *context, int index, int worker) {
    (void)worker;
    const writing *w = context;
    w->library->books[index] = estate_make_playbook(&w->library->arenas[index], w->content, index);
}

estate_library estate_open_library(pl_arena *arena, const estate_content *content, int most,
                                   const pl_workers *workers) {
    int count = PL_CLAMP(PLANS_IN_A_LIBRARY / content->buildings.count, PL_MIN(2, most), most);
    estate_library library = {PL_NEW(arena, pl_arena, count), PL_NEW(arena, estate_playbook, count),
                              count};
    pl_parallel(workers, count, write_book, &(writing){content, &library});
    return library;
}

void estate_close_library(estate_library *library) {
    for (int i = 0; i < library->count; i++) pl_arena_free(&library->arenas[i]);
}

estate_campaign estate_series_campaign(const estate_series *series, int run) {
    const estate_library *library = series->library;
    // Seeds stay below 2^53, so that they survive JSON.
    pl_random seeds = pl_random_from(series->seed, (uint64_t)run);
    return (estate_campaign){series->bot, library ? &library->books[run % library->count] : NULL,
                             pl_random_bits(&seeds) >> 32, series->max_days};
}

// What one thread has found. Counts and minimums come out the same in any order.
typedef struct {
    pl_arena arena;
    int *times_bought;
    double *paybacks;
} tally;

typedef struct {
    estate_series *series;
    tally *tallies;
    int purchases;
} playing;

static void play_one(void *context, int index, int worker) {
    const playing *p = context;
    tally *t = &p->tallies[worker];
    estate_campaign campaign = estate_series_campaign(p->series, index);
    campaign.bought = PL_NEW(&t->arena, bool, p->purchases);
    campaign.paybacks = t->paybacks;
    estate_play_campaign(&t->arena, p->series->content, &campaign);
    for (int i = 0; i < p->purchases; i++) t->times_bought[i] += campaign.bought[i];
    campaign.bought = NULL;
    campaign.paybacks = NULL;
    p->series->campaigns[index] = campaign;
    pl_arena_reset(&t->arena);
}

static int ascending(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

static void sum_up(pl_arena *arena, estate_series *series) {
    series->wins = series->bankrupt = 0;
    series->days = PL_NEW(arena, int, series->runs);
    int deadline = series->content->settings.deadline;
    for (int i = 0; i < series->runs; i++) {
        const estate_campaign *campaign = &series->campaigns[i];
        series->wins += campaign->status == PL_WON;
        series->bankrupt += campaign->status == PL_LOST && campaign->days != deadline;
        series->days[i] = campaign->status == PL_WON ? campaign->days : series->max_days + 1;
    }
    qsort(series->days, (size_t)series->runs, sizeof(int), ascending);
}

void estate_play_series(pl_arena *arena, estate_series *series, const pl_workers *workers) {
    int deadline = series->content->settings.deadline;
    if (series->max_days == 0) series->max_days = deadline > 0 ? deadline : ESTATE_DAYS_TRIED;
    playing p = {series, PL_NEW(arena, tally, workers->threads),
                 estate_purchase_count(series->content)};
    for (int i = 0; i < workers->threads; i++) {
        p.tallies[i].times_bought = PL_NEW(arena, int, p.purchases);
        p.tallies[i].paybacks = PL_NEW(arena, double, p.purchases);
        for (int j = 0; j < p.purchases; j++) p.tallies[i].paybacks[j] = INFINITY;
    }
    series->campaigns = PL_NEW(arena, estate_campaign, series->runs);
    pl_parallel(workers, series->runs, play_one, &p);
    series->times_bought = p.tallies[0].times_bought;
    series->paybacks = p.tallies[0].paybacks;
    for (int i = 0; i < workers->threads; i++) {
        pl_arena_free(&p.tallies[i].arena);
        for (int j = 0; i > 0 && j < p.purchases; j++) {
            series->times_bought[j] += p.tallies[i].times_bought[j];
            series->paybacks[j] = PL_MIN(series->paybacks[j], p.tallies[i].paybacks[j]);
        }
    }
    sum_up(arena, series);
}

int estate_days_at(const estate_series *series, double share) {
    return series->days[(int)(share * (series->runs - 1) + 0.5)];
}

estate_content estate_with_goal(const estate_content *content, double net_worth, int deadline) {
    estate_content copy = *content;
    copy.settings.goal.net_worth = net_worth;
    copy.settings.deadline = deadline;
    return copy;
}
