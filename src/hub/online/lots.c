#include "hub/online/lots.h"

#include "base/random.h"
#include "engine/words/online_phrases.h"
#include "hub/online/player.h"

#include <inttypes.h>
#include <math.h>
#include <time.h>

hub_lot hub_read_lot(db_row row) {
    return (hub_lot){row[0].integer,    row[1].integer,    row[2].integer,    row[3].integer,
                     row[4].integer,    row[5].integer,    row[6].integer,    row[7].integer,
                     row[8].bytes.data, row[9].bytes.data, row[10].bytes.data};
}

const char hub_lock_lot_sql[] =
    "SELECT " HUB_LOT_COLUMNS " FROM lots l WHERE id = $1 AND game = $2 FOR UPDATE";

bool hub_lot_is_open(const hub_lot *lot) {
    return pl_text_is(lot->status, "open");
}

int64_t hub_least_bid(const hub_lot *lot) {
    return lot->bidder ? lot->bid + 1 : lot->start_price;
}

static void write_unless_zero(pl_writer *out, const char *key, int64_t value) {
    if (value)
        pl_write_int(out, key, value);
    else
        pl_write_null(out, key);
}

void hub_write_lot(pl_writer *out, const hub_lot *lot) {
    pl_write_int(out, "id", lot->id);
    pl_write_text(out, "item", lot->good);
    pl_write_int(out, "quantity", lot->quantity);
    pl_write_int(out, "price", lot->start_price);
    write_unless_zero(out, "buyNow", lot->buy_now);
    write_unless_zero(out, "bid", lot->bid);
    pl_write_int(out, "leastBid", hub_least_bid(lot));
    pl_write_text(out, "status", lot->status);
    pl_write_int(out, "endsAt", lot->ends_at);
}

const char *hub_lot_text(pl_arena *arena, const pl_online_rules *rules, const hub_lot *lot) {
    int good = rules ? pl_good_named(rules, lot->good) : -1;
    return good >= 0 ? pl_parcel_words(arena, rules, (pl_parcel){good, lot->quantity})
                     : pl_format(arena, "%" PRId64 " × %s", lot->quantity, lot->good);
}

static void close_lot(const hub_ledger *ledger, hub_lot *lot, const char *status) {
    lot->status = status;
    lot->ends_at = PL_MIN(lot->ends_at, ledger->now);
    DB_DO(ledger->db, "UPDATE lots SET status = $2, ends_at = $3 WHERE id = $1", DB_INT(lot->id),
          DB_TEXT(status), DB_INT(lot->ends_at));
}

void hub_return_lot(const hub_ledger *ledger, const pl_online_rules *rules, hub_lot *lot,
                    const char *status) {
    pl_arena *arena = ledger->db->arena;
    const char *escrow = hub_holder(arena, "lot", lot->id);
    const char *what = hub_lot_text(arena, rules, lot);
    pl_words words = pl_online_words(arena, rules);
    const char *news = NULL;
    if (pl_text_is(status, "unsold")) news = PL_SAY(words, ONLINE_TOLD_UNSOLD, {"what", what});
    if (pl_text_is(status, "returned")) news = PL_SAY(words, ONLINE_TOLD_LOT_OFF, {"what", what});
    hub_send(ledger, status, escrow, lot->seller, lot->good, lot->quantity, news);
    if (lot->bidder && !news) news = PL_SAY(words, ONLINE_TOLD_SELLER_LEFT, {"what", what});
    if (lot->bidder) hub_send(ledger, status, escrow, lot->bidder, lot->coin, lot->bid, news);
    close_lot(ledger, lot, status);
}

static bool applies(const pl_special *special, const pl_good *good, const hub_lot *lot) {
    struct tm date;
    gmtime_r(&(time_t){lot->ends_at / 1000}, &date);
    unsigned weekday = 1U << (unsigned)((date.tm_wday + 6) % 7);
    return lot->bid > special->over &&
           (pl_text_empty(special->item_type) || pl_text_is(special->item_type, good->type)) &&
           (!special->year || special->year == date.tm_year + 1900) &&
           (!special->month || special->month == date.tm_mon + 1) &&
           (!special->day || special->day == date.tm_mday) &&
           (!special->weekdays || (special->weekdays & weekday)) &&
           pl_random_chance(&(pl_random){hub_secret_seed()}, special->chance);
}

static void pay_special(const hub_ledger *ledger, const pl_online_rules *rules,
                        const pl_special *special, const hub_lot *lot, int64_t account) {
    pl_arena *arena = ledger->db->arena;
    db_row today = DB_ONE(ledger->db,
                          "INSERT INTO bonuses VALUES ($1, $2, $3, $4, 1)"
                          " ON CONFLICT (game, special, account, day)"
                          " DO UPDATE SET count = bonuses.count + 1 RETURNING count",
                          DB_TEXT(ledger->game), DB_TEXT(special->id), DB_INT(account),
                          DB_INT(lot->ends_at / 86400000));
    if (!today || today[0].integer > special->daily_limit) return;
    pl_parcels bonus = {0};
    *PL_PUSH(arena, bonus) =
        (pl_parcel){rules->coin, (int64_t)round((double)lot->bid * special->share)};
    for (int i = 0; i < special->bonus.count; i++) *PL_PUSH(arena, bonus) = special->bonus.items[i];
    for (int i = 0; i < bonus.count; i++)
        hub_send(ledger, "special", "house", account, rules->goods.items[bonus.items[i].good].id,
                 bonus.items[i].count, NULL);
    const char *text = pl_parcels_words(arena, rules, bonus);
    if (!*text) return;
    hub_tell(ledger, account,
             PL_SAY(pl_online_words(arena, rules), ONLINE_TOLD_SPECIAL, {"name", special->name},
                    {"bonus", text}),
             NULL);
}

// The lock keeps two transactions from waiting for each other's rows of bonuses.
static void pay_specials(const hub_ledger *ledger, const pl_online_rules *rules,
                         const hub_lot *lot) {
    int good = pl_good_named(rules, lot->good);
    for (int i = 0; good >= 0 && i < rules->specials.count; i++) {
        const pl_special *special = &rules->specials.items[i];
        if (!applies(special, &rules->goods.items[good], lot)) continue;
        db_lock(ledger->db, NULL, "specials");
        if (special->to_seller) pay_special(ledger, rules, special, lot, lot->seller);
        if (special->to_buyer) pay_special(ledger, rules, special, lot, lot->bidder);
    }
}

void hub_sell_lot(const hub_ledger *ledger, const pl_online_rules *rules, hub_lot *lot) {
    pl_arena *arena = ledger->db->arena;
    const char *escrow = hub_holder(arena, "lot", lot->id);
    const char *what = hub_lot_text(arena, rules, lot);
    const char *price = pl_parcel_words(arena, rules, (pl_parcel){rules->coin, lot->bid});
    pl_words words = pl_online_words(arena, rules);
    int64_t fee = pl_house_fee(&rules->market, lot->bid);
    hub_send(ledger, "sale", escrow, lot->bidder, lot->good, lot->quantity,
             PL_SAY(words, ONLINE_TOLD_BOUGHT, {"what", what}, {"money", price}));
    hub_send(ledger, "sale", escrow, lot->seller, lot->coin, lot->bid - fee,
             PL_SAY(words, ONLINE_TOLD_SOLD, {"what", what}, {"money", price},
                    {"n", .number = (double)fee}));
    hub_book(ledger, "fee", escrow, "house", lot->coin, fee);
    close_lot(ledger, lot, "sold");
    pay_specials(ledger, rules, lot);
}
