// What the tables cannot check: settings that contradict each other, and things that are of no use.
#include "kits/hatchery/content/steps.h"

#include <stdlib.h>

static void check_settings(pl_loader *loader, const hatch_content *content) {
    pl_problems *problems = loader->problems;
    const hatch_settings *settings = &content->settings;
    const hatch_tree_rules *tree = &settings->tree;
    if (!settings->json) return;
    if (pl_load_is_valid(loader, settings->care.json) && settings->care.low > settings->care.good) {
        pl_error(problems, "bad-levels", pl_at_field(settings->care.json, "low"),
                 "\"low\" (%g) is above \"good\" (%g)", settings->care.low, settings->care.good);
        pl_fix(problems, "make \"low\" the smaller of the two");
    }
    if (pl_load_is_valid(loader, tree->json) && tree->most_branches < tree->branches) {
        pl_error(problems, "bad-tree", pl_at_field(tree->json, "most_branches"),
                 "the tree starts with %d branches but may have only %d", tree->branches,
                 tree->most_branches);
        pl_fix(problems, "write %d or more, or lower \"branches\"", tree->branches);
    }
    if (pl_load_is_valid(loader, tree->json) && pl_load_is_valid(loader, settings->start.json) &&
        settings->start.eggs.count > tree->branches) {
        pl_error(problems, "too-many-eggs", pl_at_field(settings->start.json, "eggs"),
                 "the game starts with %d eggs in nests, but the tree has %d branches",
                 settings->start.eggs.count, tree->branches);
        pl_fix(problems, "move the others to \"items\", or raise \"branches\" in \"tree\"");
    }
    const pl_json *quick = pl_json_get(settings->json, "quick_time_scale");
    if (settings->quick_time_scale > 0 && settings->quick_time_scale < 1 &&
        pl_load_is_valid(loader, quick)) {
        pl_error(problems, "slow-quick-time", pl_at(quick),
                 "quick time would be slower than real time");
        pl_fix(problems,
               "write 600 to pass three days in about seven minutes, or 0 for no quick time");
    }
    const hatch_market_rules *market = &settings->market;
    if (pl_load_is_valid(loader, market->json) && market->shortest_hours > market->longest_hours) {
        pl_error(problems, "bad-market", pl_at_field(market->json, "shortest_hours"),
                 "the shortest auction (%g hours) is longer than the longest (%g)",
                 market->shortest_hours, market->longest_hours);
        pl_fix(problems, "lower \"shortest_hours\", or raise \"longest_hours\"");
    }
    if (!content->skins.count && pl_load_is_complete(loader, "skin")) {
        pl_error(problems, "no-skin", pl_at_field(settings->json, "leave_out"),
                 "both standard skins are left out, and the game has none of its own");
        pl_fix(problems, "keep \"tree\" or \"laboratory\", or add a file to content/skins/");
    }
    if (settings->goal.wins && !content->competitions.count &&
        pl_load_is_complete(loader, "competition")) {
        pl_error(problems, "goal-unreachable", pl_at_field(settings->goal.json, "wins"),
                 "the goal asks for wins, but the game has no competition");
        pl_fix(problems, "remove \"wins\", or take a competition out of \"leave_out\"");
    }
}

static void check_improvement(pl_loader *loader, const hatch_item *item) {
    bool is_improvement = item->type == HATCH_ITEM_IMPROVEMENT;
    if (is_improvement && (item->tradable || item->sells_for)) {
        pl_error(loader->problems, "fixed-improvement",
                 pl_at_field(item->json, item->tradable ? "tradable" : "sells_for"),
                 "\"%s\" is built into the yard, so it cannot be traded or sold", item->id);
        pl_fix(loader->problems, "remove \"tradable\" and \"sells_for\"");
    } else if (!is_improvement && item->yard.json) {
        pl_error(loader->problems, "not-an-improvement", pl_at_field(item->json, "type"),
                 "\"%s\" has \"yard\", which only an improvement can have", item->id);
        pl_fix(loader->problems, "write \"type\": \"improvement\", or remove \"yard\"");
    }
}

static void check_given(pl_loader *loader, const hatch_content *content, const hatch_egg *egg) {
    for (int i = 0; i < egg->hatches.count; i++) {
        const hatch_outcome *outcome = &egg->hatches.items[i];
        if (outcome->given < 0 || outcome->given >= content->goods.count) continue;
        const hatch_good *good = &content->goods.items[outcome->given];
        if (hatch_item_is_given(good->item) || !pl_load_is_valid(loader, good->json)) continue;
        pl_error(loader->problems, "cannot-be-given", pl_at_field(outcome->json, "given"),
                 "\"%s\" cannot be given to an egg", good->id);
        pl_fix(loader->problems, "name an item that has \"restores\" or \"steers\"");
    }
}

static bool always_fits(const hatch_outcome *outcome) {
    return outcome->best_stat < 0 && outcome->given < 0 && outcome->temper < 0 &&
           outcome->care == 0 && outcome->chance == 1 && !outcome->at_least.count;
}

// Whether `earlier` fits every egg that `later` does.
static bool covers(const hatch_outcome *earlier, const hatch_outcome *later) {
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        if (hatch_tally_of(earlier->at_least, stat) > hatch_tally_of(later->at_least, stat)) {
            return false;
        }
    }
    return earlier->chance == 1 && earlier->care <= later->care &&
           (earlier->best_stat < 0 || earlier->best_stat == later->best_stat) &&
           (earlier->given < 0 || earlier->given == later->given) &&
           (earlier->temper < 0 || earlier->temper == later->temper);
}

static bool asks_too_much(const hatch_egg *egg, const hatch_outcome *outcome) {
    int64_t shared = 0;
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        int least = hatch_tally_of(outcome->at_least, stat);
        if (stat < HATCH_SHARED_STATS) shared += least;
        if (stat >= HATCH_SHARED_STATS && least > egg->potential / 2) return true;
    }
    return shared > egg->potential;
}

static void warn_of_outcomes(pl_problems *problems, const hatch_content *content,
                             const hatch_egg *egg) {
    bool ends_safely = false;
    for (int i = 0; i < egg->hatches.count; i++) {
        const hatch_outcome *outcome = &egg->hatches.items[i];
        const char *id = content->species.items[outcome->creature].id;
        ends_safely |= always_fits(outcome);
        int cover = 0;
        while (cover < i && !covers(&egg->hatches.items[cover], outcome)) cover++;
        if (cover < i) {
            pl_warning(problems, "outcome-never-taken", pl_at(outcome->json),
                       "\"%s\" never becomes \"%s\" here, as \"%s\" above it always fits first",
                       egg->id, id, content->species.items[egg->hatches.items[cover].creature].id);
            pl_fix(problems, "put the outcomes that ask the most first");
        } else if (asks_too_much(egg, outcome)) {
            pl_warning(problems, "outcome-never-taken", pl_at_field(outcome->json, "at_least"),
                       "\"%s\" cannot reach these stats: STR, DEX, SPD and INT share %d points, "
                       "and HP and ENERGY stop at %d",
                       egg->id, egg->potential, egg->potential / 2);
            pl_fix(problems, "ask for less, or give the egg more \"days\"");
        }
    }
    if (ends_safely) return;
    const hatch_outcome *last = &egg->hatches.items[egg->hatches.count - 1];
    pl_warning(problems, "no-plain-outcome", pl_at(last->json),
               "an egg \"%s\" that fits no outcome will become the last, \"%s\", all the same",
               egg->id, content->species.items[last->creature].id);
    pl_fix(problems, "end \"hatches\" with an outcome that has only \"creature\"");
}

static void mark_tallies(bool *marks, pl_tallies tallies) {
    for (int i = 0; i < tallies.count; i++) marks[tallies.items[i].key.index] = true;
}

static void mark_amounts(bool *marks, pl_amounts amounts) {
    for (int i = 0; i < amounts.count; i++) marks[amounts.items[i].key.index] = true;
}

static void mark_effect(bool *marks, const hatch_effect *effect) {
    if (effect) mark_tallies(marks, effect->gives);
}

const bool *hatch_find_sources(pl_arena *arena, const hatch_content *content) {
    const hatch_settings *settings = &content->settings;
    bool *had = PL_NEW(arena, bool, content->goods.count);
    for (int i = 0; i < content->goods.count; i++) had[i] = content->goods.items[i].price.count;
    mark_tallies(had, settings->start.items);
    for (int i = 0; i < settings->start.eggs.count; i++) {
        had[hatch_good_of_egg(content, settings->start.eggs.items[i])] = true;
    }
    if (settings->spare_egg >= 0) had[hatch_good_of_egg(content, settings->spare_egg)] = true;
    for (int i = 0; i < content->eggs.count; i++)
        mark_amounts(had, content->eggs.items[i].produces);
    for (int i = 0; i < content->species.count; i++) {
        mark_amounts(had, content->species.items[i].produces);
    }
    for (int i = 0; i < content->competitions.count; i++) {
        hatch_prizes prizes = content->competitions.items[i].prizes;
        for (int place = 0; place < prizes.count; place++) mark_tallies(had, prizes.items[place]);
    }
    for (int i = 0; i < content->specials.count; i++) {
        mark_tallies(had, content->specials.items[i].bonus);
    }
    const pl_story *story = &content->story;
    for (int i = 0; i < story->achievements.count; i++)
        mark_effect(had, story->achievements.items[i].effect);
    for (int i = 0; i < story->choices.count; i++)
        mark_effect(had, story->choices.items[i]->effect);
    return had;
}

static void warn_of_goods(pl_loader *loader, const hatch_content *content, const bool *had) {
    pl_problems *problems = loader->problems;
    bool food = false, fertilizer = false;
    for (int i = HATCH_CURRENCIES; i < content->goods.count; i++) {
        const hatch_good *good = &content->goods.items[i];
        food |= good->item && hatch_amount_of(good->item->restores, HATCH_FOOD) > 0;
        fertilizer |= good->item && good->item->fertilizer_hours > 0;
        int coins = hatch_tally_of(good->price, HATCH_COINS);
        if (!had[i]) {
            pl_warning(problems, "unobtainable", pl_at_field(good->json, "id"),
                       "a player can never get \"%s\"", good->id);
            pl_fix(problems, "give it a \"price\", or have a creature produce it");
        } else if (good->price.count == 1 && good->price.items[0].key.index == HATCH_COINS &&
                   good->sells_for > coins) {
            pl_warning(problems, "money-loop", pl_at_field(good->json, "sells_for"),
                       "\"%s\" costs %d coins and sells for %d, which makes money from nothing",
                       good->id, coins, good->sells_for);
            pl_fix(problems, "write %d or less", coins);
        }
    }
    const hatch_settings *settings = &content->settings;
    if (!food && settings->egg_needs.hunger > 0) {
        pl_warning(problems, "no-food", pl_at(settings->json), "no item is any use against hunger");
        pl_fix(problems, "give an item \"restores\": {\"food\": 30}");
    }
    if (!fertilizer && settings->tree.most_branches > settings->tree.branches) {
        pl_warning(problems, "no-fertilizer", pl_at_field(settings->json, "tree"),
                   "the tree can grow extra branches, but no item keeps them alive");
        pl_fix(problems,
               "give an item \"fertilizer_hours\", or set \"most_branches\" in \"tree\" "
               "to %d",
               settings->tree.branches);
    }
}

// Gives, for each kind of creature, whether an egg can become it.
static const bool *check_species(pl_loader *loader, const hatch_content *content) {
    bool *hatches = PL_NEW(loader->arena, bool, content->species.count);
    for (int i = 0; i < content->eggs.count; i++) {
        const hatch_egg *egg = &content->eggs.items[i];
        for (int j = 0; j < egg->hatches.count; j++) hatches[egg->hatches.items[j].creature] = true;
    }
    int count = 0;
    for (int i = 0; i < content->species.count; i++) {
        const hatch_species *species = &content->species.items[i];
        count += hatches[i];
        if (hatches[i]) continue;
        pl_note(loader->problems, "never-hatches", pl_at_field(species->json, "id"),
                "no egg becomes \"%s\", so it is only ever a rival", species->id);
        pl_fix(loader->problems,
               "add {\"creature\": \"%s\", \"best_stat\": \"SPD\"} to the top of "
               "an egg's \"hatches\"",
               species->id);
    }
    const hatch_goal *goal = &content->settings.goal;
    if (goal->kinds > count) {
        pl_error(loader->problems, "goal-unreachable", pl_at_field(goal->json, "kinds"),
                 "the goal asks for %d kinds of creature, but only %d can hatch", goal->kinds,
                 count);
        pl_fix(loader->problems, "write %d or less, or add creatures to the eggs' \"hatches\"",
               count);
    }
    return hatches;
}

typedef struct {
    const hatch_egg *egg;
    double price;
} priced_egg;

static int compare_prices(const void *a, const void *b) {
    const priced_egg *left = a, *right = b;
    if (left->price != right->price) return left->price < right->price ? -1 : 1;
    if (left->egg->days != right->egg->days) return left->egg->days < right->egg->days ? -1 : 1;
    return left->egg < right->egg ? -1 : 1;
}

// More days give more potential, so a dearer egg that takes fewer is the worse one.
static void warn_of_days(pl_loader *loader, const hatch_content *content) {
    PL_LIST_OF(priced_egg) eggs = {0};
    for (int i = 0; i < content->eggs.count; i++) {
        const hatch_egg *egg = &content->eggs.items[i];
        if (egg->price.count)
            *PL_PUSH(loader->arena, eggs) =
                (priced_egg){egg, hatch_coin_value(content, egg->price)};
    }
    if (eggs.count < 2) return;
    qsort(eggs.items, (size_t)eggs.count, sizeof *eggs.items, compare_prices);
    const hatch_egg *slowest = eggs.items[0].egg;
    for (int i = 1; i < eggs.count; i++) {
        const hatch_egg *egg = eggs.items[i].egg;
        if (egg->days >= slowest->days) {
            slowest = egg;
            continue;
        }
        pl_warning(loader->problems, "days-against-price", pl_at_field(egg->json, "days"),
                   "\"%s\" costs more than \"%s\" but takes fewer days (%g against %g), so it has "
                   "less potential",
                   egg->id, slowest->id, egg->days, slowest->days);
        pl_fix(loader->problems, "write \"days\": %g or more, or make it the cheaper of the two",
               slowest->days);
    }
}

typedef struct {
    const hatch_content *content;
    const bool *goods, *species;
    int kinds;
    double space;
    bool has_deaths;
} reach;

static bool can_hold(void *context, const pl_term *term) {
    const reach *within = context;
    const hatch_content *content = within->content;
    switch (term->counter) {
    case HATCH_IF_KINDS: return term->value <= within->kinds;
    case HATCH_IF_WINS: return content->competitions.count > 0;
    case HATCH_IF_TRAININGS: return content->activities.count > 0;
    case HATCH_IF_DEATHS: return within->has_deaths;
    case HATCH_IF_CREATURES: return term->value <= within->space;
    case HATCH_IF_BRANCHES: return term->value <= content->settings.tree.most_branches;
    case HATCH_IF_ITEMS:
        return term->value == 0 || term->subject == HATCH_COINS || within->goods[term->subject];
    case HATCH_IF_DISCOVERED: return within->species[term->subject];
    default: return true;
    }
}

static bool can_ever_pay(void *context, const pl_cost *cost) {
    const reach *within = context;
    for (int i = 0; i < cost->amounts.count; i++) {
        const pl_amount *part = &cost->amounts.items[i];
        if (part->value > 0 && part->key.index != HATCH_COINS && !within->goods[part->key.index])
            return false;
    }
    return true;
}

static void check_story(pl_loader *loader, const hatch_content *content, const bool *goods,
                        const bool *species) {
    const hatch_settings *settings = &content->settings;
    reach within = {.content = content,
                    .goods = goods,
                    .species = species,
                    .space = PL_MIN(hatch_space_offered(content), HATCH_MAX_CREATURES),
                    .has_deaths =
                        settings->egg_needs.starving > 0 || settings->creature_needs.starving > 0};
    for (int i = 0; i < content->species.count; i++) within.kinds += species[i];
    pl_story_check(loader, &content->story, &(pl_story_reach){&within, can_hold, can_ever_pay});
}

static void warn_of_special(pl_problems *problems, const hatch_content *content,
                            const hatch_special *special) {
    double paid = special->share * (special->to == HATCH_TO_BOTH ? 2 : 1);
    double fee = content->settings.market.fee;
    if (paid > fee) {
        pl_warning(problems, "money-loop", pl_at_field(special->json, "share"),
                   "\"%s\" pays more of a sale than the house's fee takes, so two players can "
                   "make coins by selling to each other",
                   special->id);
        pl_fix(problems, "write %g or less, or give a fixed \"bonus\"",
               fee * special->share / paid);
    } else if (paid == 0 && !special->bonus.count) {
        pl_warning(problems, "empty-special", pl_at_field(special->json, "id"),
                   "\"%s\" gives nothing", special->id);
        pl_fix(problems, "add \"bonus\": {\"gems\": 1}, or a \"share\" of the price");
    }
}

void hatch_check(pl_loader *loader, const hatch_content *content) {
    check_settings(loader, content);
    for (int i = 0; i < content->items.count; i++) {
        const hatch_item *item = &content->items.items[i];
        if (item->json && pl_load_is_valid(loader, item->json)) check_improvement(loader, item);
    }
    for (int i = 0; i < content->eggs.count && pl_load_is_complete(loader, "item"); i++) {
        check_given(loader, content, &content->eggs.items[i]);
    }
    // The rest follows references, which only a game without errors is sure to have.
    if (loader->problems->errors || loader->quick) return;
    const bool *species = check_species(loader, content),
               *goods = hatch_find_sources(loader->arena, content);
    warn_of_goods(loader, content, goods);
    warn_of_days(loader, content);
    check_story(loader, content, goods, species);
    for (int i = 0; i < content->eggs.count; i++) {
        warn_of_outcomes(loader->problems, content, &content->eggs.items[i]);
    }
    for (int i = 0; i < content->specials.count; i++) {
        warn_of_special(loader->problems, content, &content->specials.items[i]);
    }
}
