#include "kits/estate/bots/series.h"

#include "kits/estate/words/words.h"

#include <math.h>
#include <stdlib.h>

enum { PLANS_IN_A_LIBRARY = 480, MAX_BATCHES = 128 };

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

static pl_bytes write_book(void *content, int index, pl_arena *arena) {
    estate_playbook book = estate_make_playbook(arena, content, index);
    pl_buf out = {.arena = arena};
    pl_buf_add(&out, &book, sizeof book);
    pl_buf_add(&out, book.appraisals,
               sizeof(estate_appraisal) * (size_t)estate_purchase_count(content));
    pl_buf_add(&out, book.plans.items, sizeof(estate_plan) * (size_t)book.plans.count);
    for (int i = 0; i < book.plans.count; i++) {
        const estate_plan *plan = &book.plans.items[i];
        pl_buf_add(&out, plan->steps.items, sizeof(estate_step) * (size_t)plan->steps.count);
    }
    return pl_buf_bytes(&out);
}

static estate_playbook read_book(pl_arena *arena, const estate_content *content, pl_bytes from) {
    estate_playbook book;
    pl_unpack(&from, &book, sizeof book);
    book.appraisals =
        pl_unpack_array(arena, &from, sizeof(estate_appraisal), estate_purchase_count(content));
    book.plans.items = pl_unpack_array(arena, &from, sizeof(estate_plan), book.plans.count);
    book.plans.capacity = 0;
    for (int i = 0; i < book.plans.count; i++) {
        estate_plan *plan = &book.plans.items[i];
        plan->steps.items = pl_unpack_array(arena, &from, sizeof(estate_step), plan->steps.count);
        plan->steps.capacity = 0;
    }
    return book;
}

estate_library estate_make_library(pl_arena *arena, const estate_content *content, int most,
                                   const pl_workers *workers) {
    int count = PL_CLAMP(PLANS_IN_A_LIBRARY / content->buildings.count, PL_MIN(2, most), most);
    estate_library library = {PL_NEW(arena, estate_playbook, count), count};
    pl_arena scratch = {0};
    pl_bytes *books = pl_parallel_gather(&scratch, workers, count, write_book, (void *)content);
    for (int i = 0; i < count; i++) library.books[i] = read_book(arena, content, books[i]);
    pl_arena_free(&scratch);
    return library;
}

estate_campaign estate_series_campaign(const estate_series *series, int run) {
    const estate_library *library = series->library;
    // Seeds stay below 2^53, so that they survive JSON.
    pl_random seeds = pl_random_from(series->seed, (uint64_t)run);
    return (estate_campaign){series->bot, library ? &library->books[run % library->count] : NULL,
                             pl_random_bits(&seeds) >> 32, series->max_days};
}

// The runs are dealt to batches, as a list of purchases for each run could take too much memory.
static int batches_of(const estate_series *series) {
    return PL_MIN(series->runs, MAX_BATCHES);
}

static void begin_tally(pl_arena *arena, estate_series *series) {
    int purchases = estate_purchase_count(series->content);
    series->times_bought = PL_NEW(arena, int, purchases);
    series->paybacks = PL_NEW(arena, double, purchases);
    for (int i = 0; i < purchases; i++) series->paybacks[i] = INFINITY;
}

// Gives its campaigns, and then its own `times_bought` and `paybacks`.
static pl_bytes play_batch(void *context, int batch, pl_arena *arena) {
    estate_series own = *(const estate_series *)context;
    int purchases = estate_purchase_count(own.content);
    begin_tally(arena, &own);
    pl_buf out = {.arena = arena};
    pl_arena scratch = {0};
    for (int run = batch; run < own.runs; run += batches_of(&own)) {
        estate_campaign campaign = estate_series_campaign(&own, run);
        campaign.bought = PL_NEW(&scratch, bool, purchases);
        campaign.paybacks = own.paybacks;
        estate_play_campaign(&scratch, own.content, &campaign);
        for (int i = 0; i < purchases; i++) own.times_bought[i] += campaign.bought[i];
        campaign.book = NULL;
        campaign.bought = NULL;
        campaign.paybacks = NULL;
        pl_buf_add(&out, &campaign, sizeof campaign);
        pl_arena_reset(&scratch);
    }
    pl_arena_free(&scratch);
    pl_buf_add(&out, own.times_bought, sizeof(int) * (size_t)purchases);
    pl_buf_add(&out, own.paybacks, sizeof(double) * (size_t)purchases);
    return pl_buf_bytes(&out);
}

static void add_batch(pl_arena *scratch, estate_series *series, int batch, pl_bytes from) {
    int purchases = estate_purchase_count(series->content);
    for (int run = batch; run < series->runs; run += batches_of(series))
        pl_unpack(&from, &series->campaigns[run], sizeof(estate_campaign));
    const int *times_bought = pl_unpack_array(scratch, &from, sizeof(int), purchases);
    const double *paybacks = pl_unpack_array(scratch, &from, sizeof(double), purchases);
    for (int i = 0; i < purchases; i++) {
        series->times_bought[i] += times_bought[i];
        series->paybacks[i] = PL_MIN(series->paybacks[i], paybacks[i]);
    }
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
    pl_arena scratch = {0};
    pl_bytes *batches =
        pl_parallel_gather(&scratch, workers, batches_of(series), play_batch, series);
    series->campaigns = PL_NEW(arena, estate_campaign, series->runs);
    begin_tally(arena, series);
    for (int i = 0; i < batches_of(series); i++) add_batch(&scratch, series, i, batches[i]);
    pl_arena_free(&scratch);
    sum_up(arena, series);
}

int estate_days_at(const estate_series *series, double share) {
    return series->days[(int)(share * (series->runs - 1) + 0.5)];
}

const char *estate_report_money(pl_arena *arena, const pl_game *game, double gold) {
    const pl_noun_forms *noun = &game->info.catalogue->nouns[ESTATE_NOUN_GOLD];
    return pl_words_count(arena, estate_gold(gold), noun->one, noun->many);
}

bool estate_never_grew(const estate_series *series, int run) {
    const estate_campaign *campaign = &series->campaigns[run];
    return campaign->status != PL_WON &&
           (double)campaign->final_worth <= series->content->settings.start_gold;
}

estate_content estate_with_goal(const estate_content *content, double net_worth, int deadline) {
    estate_content copy = *content;
    copy.settings.goal.net_worth = net_worth;
    copy.settings.deadline = deadline;
    return copy;
}
