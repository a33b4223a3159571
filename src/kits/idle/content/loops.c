// Loops of buying and selling that make something from nothing.
#include "kits/idle/content/checks.h"

// The highest price of the first copy in any season. It can be sold in all of them.
static double highest_price(const idle_item *item, int part, int seasons) {
    double highest = item->seasonal_cost.count < seasons ? idle_price_part(item, part, 0, -1) : 0;
    for (int i = 0; i < item->seasonal_cost.count; i++)
        highest =
            fmax(highest, idle_price_part(item, part, 0, item->seasonal_cost.items[i].key.index));
    return highest;
}

static void check_resale(pl_loader *loader, const idle_game *game, const idle_item *item) {
    const pl_amount *gained = NULL;
    if (item->sell_share <= 0 || !game->calendar.loop) return;
    for (int part = 0; part < item->cost.count; part++) {
        double refund = item->sell_share * highest_price(item, part, game->calendar.seasons.count);
        double price = idle_lowest_price(game, item, part, 0);
        if (!idle_meets(refund, price)) return;
        if (!idle_meets(price, refund)) gained = &item->cost.items[part];
    }
    if (!gained) return;
    pl_warning(loader->problems, "money-loop", pl_at_field(item->json, "sellShare"),
               "\"%s\" can be bought in one season and sold for more in another, which makes "
               "\"%s\" from nothing",
               item->id, gained->key.name);
    pl_fix(loader->problems, "lower its \"sellShare\", or narrow its \"seasonalCost\"");
}

// A craft that turns one resource into one other, at once and as often as it is pressed.
typedef struct {
    const idle_item *craft;
    int from, to;
    double ratio;
} trade;

typedef struct {
    double *worth; // by resource: the most that one of anything can be turned into
    int *by;       // by resource: the trade that gives that
} exchange;

// Bellman and Ford's step. Gives a resource whose worth rose, or -1.
static int relax(const trade *trades, int count, exchange *e) {
    int risen = -1;
    for (int i = 0; i < count; i++) {
        double worth = idle_times(e->worth[trades[i].from], trades[i].ratio);
        if (worth <= e->worth[trades[i].to] * (1 + 1e-9)) continue;
        risen = trades[i].to;
        e->worth[risen] = worth;
        e->by[risen] = i;
    }
    return risen;
}

static void report_ring(pl_loader *loader, const trade *trades, int count, const exchange *e,
                        int r) {
    for (int i = 0; i < count; i++) r = trades[e->by[r]].from;
    const char **ids = PL_NEW(loader->arena, const char *, count);
    int length = 0;
    for (int at = r; length < count && (length == 0 || at != r); at = trades[e->by[at]].from)
        ids[count - ++length] = pl_format(loader->arena, "\"%s\"", trades[e->by[at]].craft->id);
    pl_note(
        loader->problems, "money-loop", pl_at_field(trades[e->by[r]].craft->json, "gives"),
        "crafting %s in turn ends with more than it began with, as fast as the player can press",
        pl_words_list(loader->arena, ids + count - length, length));
    pl_fix(loader->problems,
           "if that is not meant, raise a \"cost\", or add \"takes\" or \"cooldown\"");
}

static void check_trades(pl_loader *loader, const idle_game *game) {
    PL_LIST_OF(trade) trades = {0};
    for (int i = 0; i < game->of_kind[IDLE_CRAFT].count && trades.count < IDLE_MAX_TRADES; i++) {
        const idle_item *craft = &game->of_kind[IDLE_CRAFT].items[i];
        if (craft->cost.count != 1 || craft->gives.count != 1 || craft->takes > 0 ||
            craft->cooldown > 0)
            continue;
        double price = idle_price_part(craft, 0, 0, -1);
        if (price <= 0 || craft->has_in_season) continue;
        *PL_PUSH(loader->arena, trades) = (trade){.craft = craft,
                                                  .from = craft->cost.items[0].key.index,
                                                  .to = craft->gives.items[0].key.index,
                                                  .ratio = craft->gives.items[0].value / price};
    }
    exchange e = {PL_NEW(loader->arena, double, game->resources.count),
                  PL_NEW(loader->arena, int, game->resources.count)};
    for (int r = 0; r < game->resources.count; r++) e.worth[r] = 1e-200;
    int risen = 0;
    for (int round = 0; round <= trades.count && risen >= 0; round++)
        risen = relax(trades.items, trades.count, &e);
    if (risen >= 0) report_ring(loader, trades.items, trades.count, &e, risen);
}

void idle_warn_of_loops(pl_loader *loader, const idle_game *game) {
    for (int i = 0; i < game->of_kind[IDLE_BUILDING].count; i++)
        check_resale(loader, game, &game->of_kind[IDLE_BUILDING].items[i]);
    check_trades(loader, game);
}
