#include "kits/idle/bots/sales.h"

enum { MAX_COPIES = 1000 }; // of one building in one sale

// What selling a building brings of a resource, up to `enough`. `copies` gets how many that takes.
// Storage is never sold, as the price would then spill.
static double proceeds_of(const idle_state *state, int building, int r, double enough,
                          int *copies) {
    const idle_item *item = &state->game->items.items[building];
    int most = (int)PL_MIN(idle_sellable(state, building), MAX_COPIES);
    double sum = 0;
    *copies = 0;
    for (int part = 0; most > 0 && item->cap_bonus.count == 0 && part < item->cost.count; part++) {
        if (item->cost.items[part].key.index != r) continue;
        double refund = idle_refund(state, building, part);
        for (; *copies < most && sum < enough; ++*copies) {
            sum += refund;
            refund /= item->cost_ratio;
        }
    }
    return sum;
}

void idle_deduct_refunds(const idle_state *state, int item, idle_needs *needs) {
    const idle_game *game = state->game;
    for (idle_need *need = needs->items; need < needs->items + needs->count; need++) {
        if (need->type != IDLE_NEEDS_STOCK ||
            !idle_meets(state->stocks[need->subject].cap, need->amount))
            continue;
        for (int b = game->first[IDLE_BUILDING], copies; b < game->first[IDLE_UPGRADE]; b++) {
            if (b != item)
                need->amount = fmax(0, need->amount - 0.9999 * proceeds_of(state, b, need->subject,
                                                                           INFINITY, &copies));
        }
    }
}

bool idle_next_sale(const idle_state *state, int item, idle_move *move) {
    const idle_game *game = state->game;
    pl_amounts cost = game->items.items[item].cost;
    double most = 0;
    for (int part = 0; part < cost.count && most == 0; part++) {
        int r = cost.items[part].key.index;
        double price = idle_price(state, item, part), held = state->stocks[r].amount;
        if (idle_meets(held, price) || !idle_meets(state->stocks[r].cap, price)) continue;
        for (int b = game->first[IDLE_BUILDING], copies; b < game->first[IDLE_UPGRADE]; b++) {
            double proceeds = b == item ? 0 : proceeds_of(state, b, r, price - held, &copies);
            if (proceeds <= most) continue;
            most = proceeds;
            *move = (idle_move){.type = IDLE_MOVE_SELL, .subject = b, .count = copies};
        }
    }
    return most > 0;
}
