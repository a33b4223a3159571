// What an author should change, from the games that a bot has played.
#include "engine/words.h"
#include "kits/zoo/bots/bot.h"

#define LONG_LULL 300.0

static double median_of(const zoo_runs *runs, size_t offset) {
    return zoo_median_time(runs, offset, false);
}

static void advise_on_losses(pl_report *report, const zoo_content *content, const zoo_runs *runs) {
    const zoo_outcome *lost = runs->outcomes;
    while (lost->won) lost++;
    const pl_json *goal = content->goal.base.json;
    if (content->max_lawsuits && lost->records.lawsuits >= content->max_lawsuits) {
        pl_report_advise(report, 1, "sued-out", pl_at_field(goal, "lawsuits"),
                         "The bot is sued out of business. Allow more \"lawsuits\", or raise the "
                         "crowd's \"rescueSeconds\".");
    } else if (content->deadline && lost->ran_out_of_time) {
        pl_report_advise(
            report, 1, "deadline-too-near", pl_at_field(goal, "seconds"),
            "The deadline passes first. `playloom tune --target deadline` finds a fair one.");
    } else if (lost->records.captured && !lost->records.arrivals) {
        pl_report_advise(
            report, 1, "cannot-open",
            pl_at_field(content->start.json ? content->start.json : content->json, "money"),
            "The bot cannot pay for a pen, a visit block and two gates. Raise the start's "
            "\"money\".");
    } else {
        pl_report_advise(
            report, 0.9, "goal-not-met",
            pl_at(lost->unmet < 0 ? goal : content->goal.base.terms.items[lost->unmet].json),
            "The goal is not met: %s. Ask for less, or make that easier to get.", lost->obstacle);
    }
}

static void advise_on_goal(pl_report *report, const zoo_content *content, const zoo_runs *runs) {
    pl_arena *arena = report->arena;
    const pl_json *goal = content->goal.base.json;
    double seconds = zoo_median_time(runs, offsetof(zoo_outcome, seconds), true);
    double lull = median_of(runs, offsetof(zoo_outcome, lull));
    if (report->rating == PL_TOO_EASY) {
        pl_report_advise(report, 1, "goal-too-early", pl_at(goal),
                         "The goal is met after %s. Ask for \"kinds\" on show and a sum "
                         "\"earned\"; `playloom tune --target length=10m` finds the sum.",
                         pl_words_duration(arena, seconds));
    }
    if (!runs->wins || lull < LONG_LULL || lull < seconds / 3) return;
    double began = runs->outcomes[0].lull_began,
           sums_from = median_of(runs, offsetof(zoo_outcome, all_but_money));
    bool waits_for_sum = sums_from > 0 && seconds - sums_from >= lull;
    const char *key = zoo_asked(&content->goal.base, ZOO_EARNED) > 0 ? "earned" : "money";
    pl_report_advise(report, 0.6, "long-wait", waits_for_sum ? pl_at_field(goal, key) : pl_at(goal),
                     "For %s, from about %s on, no new kind, gear or achievement comes. %s, or add "
                     "something to aim for there.",
                     pl_words_duration(arena, lull), pl_words_clock(arena, began),
                     waits_for_sum ? "Lower this sum" : "Make the next pen cheaper");
}

static void advise_on_money(pl_report *report, const zoo_content *content, const zoo_runs *runs) {
    const zoo_outcome *first = runs->outcomes;
    const zoo_block *dearest = NULL;
    for (int i = 0; i < content->blocks.count; i++) {
        const zoo_block *block = &content->blocks.items[i];
        if (block->role == ZOO_PEN && (!dearest || block->price > dearest->price)) dearest = block;
    }
    int64_t spare = first->money - (int64_t)zoo_asked(&content->goal.base, ZOO_MONEY);
    // A whole pen is the largest thing that a player buys again and again.
    if (!dearest || spare < 3 * 48 * (int64_t)PL_MAX(dearest->price, 1) ||
        spare * 2 < first->earned_in_all)
        return;
    bool from_start = content->start.money > first->earned_in_all;
    pl_report_advise(
        report, 0.4, "money-piles-up",
        from_start && content->start.json ? pl_at_field(content->start.json, "money")
                                          : pl_at_field(dearest->json, "price"),
        "The bot ends with %s coins unspent, having earned %s. %s",
        pl_words_whole(report->arena, spare), pl_words_whole(report->arena, first->earned_in_all),
        from_start ? "Lower the start's \"money\"."
                   : "Make the later pens and gear dearer, or lower the goos' \"pay\".");
}

static void advise_on_gear(pl_report *report, const zoo_content *content, const zoo_runs *runs,
                           int index) {
    const zoo_gear *gear = &content->gear.items[index];
    int64_t richest = 0;
    bool opens_a_kind = false;
    for (int i = 0; i < runs->count; i++)
        richest = PL_MAX(richest, runs->outcomes[i].earned_in_all + content->start.money);
    for (int i = 0; i < content->goos.count; i++) {
        int frequency = content->goos.items[i].frequency;
        opens_a_kind |= frequency > content->start.gear[ZOO_FREQUENCY] && frequency <= gear->to;
    }
    if (gear->improves == ZOO_FREQUENCY && !opens_a_kind) {
        pl_report_advise(report, 0.3, "never-worth-buying", pl_at_field(gear->json, "to"),
                         "\"%s\" reaches no goo that the gun does not reach from the start. Raise "
                         "a goo's \"frequency\", or remove it.",
                         gear->id);
    } else if (runs->wins && gear->price > 2 * richest) {
        pl_report_advise(report, 0.3, "never-worth-buying", pl_at_field(gear->json, "price"),
                         "\"%s\" costs %s, and a whole game brings only %s. Lower its \"price\", "
                         "or make the game longer.",
                         gear->id, pl_words_whole(report->arena, gear->price),
                         pl_words_whole(report->arena, richest));
    }
}

static void advise_on_goo(pl_report *report, const zoo_content *content, const zoo_runs *runs,
                          int kind) {
    const zoo_goo_kind *goo = &content->goos.items[kind];
    int fights = 0, caught = 0;
    for (int i = 0; i < runs->count; i++) {
        fights += runs->outcomes[i].fights[kind];
        caught += runs->outcomes[i].caught[kind];
    }
    if (!goo->wild || fights < 8 || caught * 5 >= fights) return;
    pl_report_advise(report, caught ? 0.7 : 0.95, "hard-to-catch", pl_at_field(goo->json, "fight"),
                     "\"%s\" gets away in most fights: lower its \"strength\" or \"stamina\".",
                     goo->id);
}

void zoo_advise_author(pl_report *report, const zoo_content *content, const zoo_runs *runs) {
    if (4 * runs->wins < 3 * runs->count) advise_on_losses(report, content, runs);
    advise_on_goal(report, content, runs);
    advise_on_money(report, content, runs);
    for (int i = 0; i < content->gear.count; i++) advise_on_gear(report, content, runs, i);
    for (int i = 0; i < content->goos.count; i++) advise_on_goo(report, content, runs, i);
}
