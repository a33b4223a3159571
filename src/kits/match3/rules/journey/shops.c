// The stall, the treasury and the looks that are for sale.
#include "kits/match3/rules/journey/private.h"

#include "base/maths.h"

#include <string.h>

const char *const m3_shop_names[] = {"stall", "treasury", "amulet_set", "floor_set",
                                     "frame", "sparkle",  NULL};

const char *const m3_shop_targets[] = {"stall item", "upgrade", "amulet set",
                                       "floor set",  "frame",   "sparkle"};

// A loss is a near miss when no goal has more left than this share, or else than this count.
enum { NEAR_MISS_PERCENT = 15 };
static const int near_miss_counts[M3_GOAL_TYPES] = {
    [M3_GOAL_GILD] = 5, [M3_GOAL_COLLECT] = 5, [M3_GOAL_BREAK] = 2, [M3_GOAL_DROP] = 1};

static m3_look_kind look_kind(m3_shop shop) {
    return (m3_look_kind)(shop - M3_LOOK_SHOP);
}

static const m3_look *look_of(const m3_content *content, m3_ware ware) {
    return &content->looks[look_kind(ware.shop)].items[ware.index];
}

const char *m3_ware_id(const m3_content *content, m3_ware ware) {
    return pl_thing_id(content->things, m3_shop_targets[ware.shop], ware.index);
}

m3_currency m3_ware_currency(const m3_content *content, m3_ware ware) {
    if (ware.shop == M3_STALL) return content->stall.items[ware.index].currency;
    if (ware.shop == M3_TREASURY) return content->treasury.items[ware.index].currency;
    return look_of(content, ware)->currency == M3_LAPIS ? M3_LAPIS : M3_GOLD;
}

int m3_price(const m3_journey *journey, m3_ware ware) {
    const m3_content *content = journey->content;
    if (ware.shop == M3_STALL) {
        double rise = 1 + content->settings.stall_price_rise_percent / 100;
        int price = 0;
        m3_add(&price, content->stall.items[ware.index].price *
                           pl_pow_int(rise, journey->stall_purchases[ware.index]));
        return price;
    }
    if (ware.shop == M3_TREASURY) {
        const pl_ints *prices = &content->treasury.items[ware.index].prices;
        int level = journey->upgrade_levels[ware.index];
        return level < prices->count ? prices->items[level] : 0;
    }
    if (m3_owns_look(journey, look_kind(ware.shop), ware.index)) return 0;
    return look_of(content, ware)->price;
}

double m3_upgrade_total(const m3_journey *journey, m3_upgrade_effect effect) {
    double total = 0;
    for (int i = 0; i < journey->content->treasury.count; i++) {
        const m3_upgrade *upgrade = &journey->content->treasury.items[i];
        if (upgrade->effect == effect)
            total += journey->upgrade_levels[i] * upgrade->amount_per_level;
    }
    return PL_MIN(total, M3_MAX_COUNT);
}

static bool can_afford(const m3_journey *journey, m3_ware ware) {
    bool gold = m3_ware_currency(journey->content, ware) == M3_GOLD;
    return (gold ? journey->gold : journey->lapis) >= m3_price(journey, ware);
}

static bool is_near_miss(const m3_board *board) {
    for (int i = 0; i < board->goal_count; i++) {
        m3_goal_state goal = m3_goal_progress(board, i);
        int64_t share = ((int64_t)goal.total * NEAR_MISS_PERCENT + 50) / 100;
        if (goal.left > PL_MAX(near_miss_counts[board->goals[i].type], share)) return false;
    }
    return true;
}

int m3_rescue_item(const m3_journey *journey) {
    const m3_board *board = &journey->board;
    if (journey->level.place != M3_AT_STOP || journey->level.progress != M3_LOST) return -1;
    if (board->stuck || !m3_has_arrived(journey, M3_PART_STALL)) return -1;
    if (!is_near_miss(board)) return -1;
    for (int i = 0; i < journey->content->stall.count; i++) {
        if (journey->content->stall.items[i].gives.moves == 0) continue;
        return can_afford(journey, (m3_ware){M3_STALL, i}) ? i : -1;
    }
    return -1;
}

m3_refusal m3_why_not_buy(const m3_journey *journey, m3_ware ware) {
    if (ware.shop == M3_STALL) {
        const m3_gift *gift = &journey->content->stall.items[ware.index].gives;
        if (!m3_has_arrived(journey, M3_PART_STALL)) return SAY_REFUSAL_STALL_LATER;
        if (ware.index == m3_rescue_item(journey)) return M3_ALLOWED;
        if ((gift->moves > 0 || gift->reshuffle) && !m3_can_move(journey)) {
            return SAY_REFUSAL_NEEDS_BOARD;
        }
    }
    if (m3_price(journey, ware) == 0) return SAY_REFUSAL_NOT_FOR_SALE;
    if (can_afford(journey, ware)) return M3_ALLOWED;
    return m3_ware_currency(journey->content, ware) == M3_GOLD ? SAY_REFUSAL_SHORT_GOLD
                                                               : SAY_REFUSAL_SHORT_LAPIS;
}

// Drawn on a side stream, so that undoing a purchase and buying again gives the same boon.
static int stall_boon(const m3_journey *journey, int item) {
    const pl_ints *pool = &journey->content->stall.items[item].gives.boons;
    if (pool->count > 0 && pool->items[0] == M3_RANDOM_BOON) pool = &journey->content->random_boons;
    if (pool->count == 0) return -1;
    uint64_t stream = (uint64_t)item << 32 | (uint32_t)journey->stall_purchases[item];
    pl_random random = pl_random_from(journey->random.state, stream);
    return pool->items[pl_random_below(&random, pool->count)];
}

// Gives the boon that came with it, or -1.
static int hand_over(m3_journey *journey, int item) {
    const m3_gift *gift = &journey->content->stall.items[item].gives;
    int boon = m3_give_boon(journey, stall_boon(journey, item));
    m3_add(&journey->stall_purchases[item], 1);
    m3_add(&journey->second_winds, gift->second_wind);
    if (gift->moves > 0) m3_add_moves(&journey->board, gift->moves);
    if (gift->reshuffle) {
        m3_shuffle(&journey->board, NULL);
        m3_settle(journey);
    }
    return boon;
}

static int *purse_for(m3_journey *journey, m3_ware ware) {
    return m3_ware_currency(journey->content, ware) == M3_GOLD ? &journey->gold : &journey->lapis;
}

static void drop_receipt(m3_journey *journey, int receipt) {
    journey->receipt_count--;
    memmove(journey->receipts + receipt, journey->receipts + receipt + 1,
            sizeof(m3_receipt) * (size_t)(journey->receipt_count - receipt));
}

m3_refusal m3_buy(m3_journey *journey, m3_ware ware) {
    m3_refusal refusal = m3_why_not_buy(journey, ware);
    if (refusal) return refusal;
    m3_receipt receipt = {ware, m3_price(journey, ware), -1};
    bool rescue = ware.shop == M3_STALL && ware.index == m3_rescue_item(journey);
    *purse_for(journey, ware) -= receipt.price;
    if (ware.shop == M3_STALL) {
        if (rescue) m3_resume_after_loss(journey);
        receipt.detail = hand_over(journey, ware.index);
        if (rescue || journey->content->stall.items[ware.index].gives.reshuffle) return M3_ALLOWED;
    } else if (ware.shop == M3_TREASURY) {
        journey->upgrade_levels[ware.index]++;
    } else {
        m3_look_kind kind = look_kind(ware.shop);
        receipt.detail = journey->worn[kind];
        journey->looks[kind][ware.index] = true;
        journey->worn[kind] = ware.index;
    }
    if (journey->receipt_count == M3_MAX_RECEIPTS) drop_receipt(journey, 0);
    journey->receipts[journey->receipt_count++] = receipt;
    return M3_ALLOWED;
}

int m3_find_receipt(const m3_journey *journey, m3_ware ware) {
    for (int i = journey->receipt_count - 1; i >= 0; i--) {
        m3_ware bought = journey->receipts[i].ware;
        if (bought.shop == ware.shop && bought.index == ware.index) return i;
    }
    return -1;
}

static void take_look_back(m3_journey *journey, const m3_receipt *receipt) {
    m3_look_kind kind = look_kind(receipt->ware.shop);
    journey->looks[kind][receipt->ware.index] = false;
    if (journey->worn[kind] != receipt->ware.index) return;
    bool earlier_is_owned = receipt->detail >= 0 && m3_owns_look(journey, kind, receipt->detail);
    journey->worn[kind] =
        earlier_is_owned ? receipt->detail : journey->content->edition.starting_looks.look[kind];
}

void m3_undo_purchase(m3_journey *journey, int receipt) {
    m3_receipt its = journey->receipts[receipt];
    drop_receipt(journey, receipt);
    m3_add(purse_for(journey, its.ware), its.price);
    if (its.ware.shop == M3_STALL) {
        const m3_gift *gift = &journey->content->stall.items[its.ware.index].gives;
        m3_add(&journey->stall_purchases[its.ware.index], -1);
        m3_add(&journey->second_winds, -gift->second_wind);
        m3_take_boon(journey, its.detail);
        if (gift->moves > 0 && m3_can_move(journey)) {
            journey->board.moves_left = PL_MAX(1, journey->board.moves_left - gift->moves);
        }
    } else if (its.ware.shop == M3_TREASURY) {
        m3_add(&journey->upgrade_levels[its.ware.index], -1);
    } else {
        take_look_back(journey, &its);
    }
}
