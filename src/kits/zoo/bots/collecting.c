// The bot's plan for its collection: which kind to get next, in which pen, and by what steps.
#include "kits/zoo/bots/bot.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/wrangling.h"

#define CATCHING_EFFORT 3.0
#define BREEDING_EFFORT 1.0
enum { PEN_BLOCKS = 48 };

// How to get each kind into one pen.
typedef struct {
    double effort[ZOO_MAX_KINDS];
    int heads[ZOO_MAX_KINDS];      // how many goos that adds to it
    int parents[ZOO_MAX_KINDS][2]; // -1: it is there already, or is caught
    zoo_set present;
    int count;
} recipes;

typedef struct {
    double cost;
    int plot, block, kind; // `plot` is past the last for a new one
} project;

static int capacity(const zoo_bot *bot) {
    return PL_MAX((int)(ZOO_USUAL_PEN * ZOO_USUAL_PEN * 1.3 / bot->content->care.room), 3);
}

static void list_residents(const zoo_bot *bot, int plot, recipes *out) {
    const zoo_state *zoo = bot->zoo;
    for (int i = 0; plot < bot->plot_count && i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i], *mate = zoo_goo_by_id(zoo, goo->mate);
        if (!zoo_bot_lives_in(goo, &bot->plots[plot])) continue;
        out->present |= ZOO_BIT(goo->kind);
        out->count += 1 + (mate && mate->id < goo->id);
        if (mate) out->present |= ZOO_BIT(zoo_child_kind(bot->content, goo->kind, mate->kind));
    }
}

static void find_recipes(const zoo_bot *bot, int plot, zoo_set held, recipes *out) {
    const zoo_content *content = bot->content;
    *out = (recipes){0};
    list_residents(bot, plot, out);
    for (int i = 0; i < content->goos.count; i++) {
        const zoo_goo_kind *kind = &content->goos.items[i];
        bool in_reach = kind->frequency <= bot->zoo->stats[ZOO_FREQUENCY];
        bool catchable = kind->wild && ZOO_HAS(held, i) &&
                         (in_reach || zoo_tuner_for(bot->zoo, kind->frequency) >= 0);
        out->heads[i] = !ZOO_HAS(out->present, i);
        out->effort[i] = !out->heads[i] ? 0
                         : catchable    ? CATCHING_EFFORT + kind->fight.strength + 6 * !in_reach
                                        : HUGE_VAL;
        out->parents[i][0] = out->parents[i][1] = -1;
    }
    for (int round = 0; round < 3; round++) {
        for (int a = 0; a < content->goos.count; a++) {
            for (int b = a + 1; out->effort[a] < HUGE_VAL && b < content->goos.count; b++) {
                int child = zoo_child_kind(content, a, b);
                double effort = out->effort[a] + out->effort[b] + BREEDING_EFFORT;
                if (child < 0 || !ZOO_HAS(held, child) || effort >= out->effort[child]) continue;
                out->effort[child] = effort;
                out->heads[child] = PL_MIN(out->heads[a] + out->heads[b] + 1, 3);
                out->parents[child][0] = a;
                out->parents[child][1] = b;
            }
        }
    }
}

static zoo_set kinds_in_hand(const zoo_bot *bot) {
    zoo_set kinds = 0;
    for (int i = 0; i < bot->plot_count; i++) {
        recipes pen = {0};
        list_residents(bot, i, &pen);
        kinds |= pen.present;
    }
    return kinds;
}

static void consider(const zoo_bot *bot, project *best, int plot, int block, int price,
                     zoo_set have) {
    recipes ways;
    find_recipes(bot, plot, bot->content->blocks.items[block].held, &ways);
    double wealth = (double)PL_MAX(bot->zoo->money, 0) + bot->content->start.money + 1;
    for (int kind = 0; kind < bot->content->goos.count; kind++) {
        if (ZOO_HAS(have, kind) || ways.count + ways.heads[kind] > capacity(bot)) continue;
        double cost = ways.effort[kind] + 8.0 * price * PEN_BLOCKS / wealth;
        if (bot->content->goos.items[kind].colour == ZOO_BROWN) cost += 50;
        if (cost < best->cost) *best = (project){cost, plot, block, kind};
    }
}

static project choose_project(const zoo_bot *bot) {
    const zoo_block *blocks = bot->content->blocks.items;
    project best = {HUGE_VAL};
    zoo_set have = kinds_in_hand(bot);
    for (int plot = 0; plot < bot->plot_count; plot++) {
        int first = bot->plots[plot].block, block = first;
        for (int tier = 0;
             tier < 8 && block >= 0 && zoo_is_unlocked(bot->zoo, blocks[block].unlocked_by);
             tier++) {
            consider(bot, &best, plot, block, PL_MAX(blocks[block].price - blocks[first].price, 0),
                     have);
            block = blocks[block].upgrades_to;
        }
    }
    for (int block = 0;
         block < bot->content->blocks.count && bot->plot_count < zoo_bot_plot_room(bot); block++) {
        if (blocks[block].role != ZOO_PEN || !zoo_is_unlocked(bot->zoo, blocks[block].unlocked_by))
            continue;
        consider(bot, &best, bot->plot_count, block, blocks[block].price + 1, have);
    }
    return best;
}

bool zoo_bot_feed(zoo_bot *bot, const zoo_goo *goo) {
    int id = goo->id;
    if (!zoo_bot_get_food(bot, goo) || !(goo = zoo_goo_by_id(bot->zoo, id))) return false;
    zoo_bot_walk(bot, goo->body.at, 6);
    return zoo_bot_do(bot, "feed %d", id);
}

static const zoo_goo *resident(const zoo_bot *bot, const zoo_plot *plot, int kind,
                               const zoo_goo *except) {
    for (int i = 0; i < bot->zoo->goos.count; i++) {
        const zoo_goo *goo = &bot->zoo->goos.items[i];
        if (goo->kind == kind && goo != except && !goo->mate && zoo_bot_lives_in(goo, plot))
            return goo;
    }
    return NULL;
}

// A goo that is unhappy though fed gets a patch of its habitat.
static bool cheer_up(zoo_bot *bot, const zoo_plot *plot, const zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(bot->zoo, goo);
    zoo_welfare welfare = zoo_welfare_of(bot->zoo, goo);
    if (goo->fed < 0.62) return zoo_bot_feed(bot, goo);
    if (welfare.habitat || welfare.happiness > ZOO_CONTENTED + 0.05) return false;
    int block = kind->habitat.items[0];
    zoo_cell cell = zoo_beside(plot->middle, goo->kind % 5 - 2, 0, goo->kind / 5 % 5 - 2);
    zoo_bot_walk(bot, zoo_foot_of(cell), 6);
    return zoo_bot_do_at(bot, "place", block, cell);
}

static bool pair(zoo_bot *bot, const zoo_plot *plot, int first, int second) {
    const zoo_goo *a = resident(bot, plot, first, NULL), *b = resident(bot, plot, second, a);
    if (!a || !b) return false;
    int one = a->id, other = b->id;
    if (zoo_why_not_pair(bot->zoo, a, b, (pl_words){&bot->scratch})) {
        return cheer_up(bot, plot, a->happiness + a->fed < b->happiness + b->fed ? a : b);
    }
    zoo_bot_walk(bot, zoo_foot_of(plot->middle), 6);
    return zoo_bot_do(bot, "pair %d %d", one, other);
}

static bool let_out(zoo_bot *bot, const zoo_plot *plot, int id) {
    zoo_bot_walk(bot, zoo_foot_of(plot->middle), 6);
    return zoo_bot_do_at(bot, pl_format(&bot->scratch, "release %d", id), -1, plot->middle);
}

static bool fetch(zoo_bot *bot, const zoo_plot *plot, int kind) {
    int frequency = bot->content->goos.items[kind].frequency;
    if (frequency > bot->zoo->stats[ZOO_FREQUENCY]) {
        const char *id = bot->content->gear.items[zoo_tuner_for(bot->zoo, frequency)].id;
        return zoo_bot_do(bot, "buy %s", pl_command_quote(&bot->scratch, id));
    }
    if (!zoo_first_carried(bot->zoo, kind)) zoo_bot_catch(bot, kind);
    const zoo_goo *goo = zoo_first_carried(bot->zoo, kind);
    return goo && let_out(bot, plot, goo->id);
}

bool zoo_bot_collect_kinds(zoo_bot *bot) {
    project next = choose_project(bot);
    if (next.cost == HUGE_VAL) return false;
    if (next.plot == bot->plot_count) return zoo_bot_build_pen(bot, next.block);
    zoo_plot *plot = &bot->plots[next.plot];
    if (plot->block != next.block) return zoo_bot_upgrade(bot, plot);
    recipes ways;
    find_recipes(bot, next.plot, bot->content->blocks.items[next.block].held, &ways);
    for (int kind = next.kind;;) {
        const int *parents = ways.parents[kind];
        if (parents[0] < 0) return fetch(bot, plot, kind);
        if (ways.effort[parents[0]] + ways.effort[parents[1]] == 0)
            return pair(bot, plot, parents[0], parents[1]);
        kind = parents[ways.effort[parents[0]] == 0];
    }
}

bool zoo_bot_house_carried(zoo_bot *bot) {
    const zoo_goo *goo = zoo_first_carried(bot->zoo, -1);
    if (!goo) return false;
    int id = goo->id, block = zoo_cheapest_block(bot->content, ZOO_PEN, ZOO_BIT(goo->kind),
                                                 bot->zoo->story.achieved);
    for (int i = 0; i < bot->plot_count; i++) {
        recipes pen = {0};
        list_residents(bot, i, &pen);
        bool holds = ZOO_HAS(bot->content->blocks.items[bot->plots[i].block].held, goo->kind);
        if (holds && pen.count < capacity(bot)) return let_out(bot, &bot->plots[i], id);
    }
    return (block >= 0 && zoo_bot_build_pen(bot, block)) || zoo_bot_do(bot, "sell %d", id);
}

bool zoo_bot_pair_any(zoo_bot *bot) {
    for (int i = 0; i < bot->plot_count; i++) {
        const zoo_plot *plot = &bot->plots[i];
        recipes pen = {0};
        list_residents(bot, i, &pen);
        for (int a = 0; a < bot->content->goos.count && pen.count < capacity(bot); a++) {
            for (int b = a; ZOO_HAS(pen.present, a) && b < bot->content->goos.count; b++) {
                int child = zoo_child_kind(bot->content, a, b);
                if (child < 0 || !ZOO_HAS(bot->content->blocks.items[plot->block].held, child))
                    continue;
                if (pair(bot, plot, a, b)) return true;
            }
        }
    }
    return false;
}
