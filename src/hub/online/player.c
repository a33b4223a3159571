#include "hub/online/player.h"

#include "engine/words.h"

#include <sodium.h>
#include <string.h>

enum { MAX_NEWS = 1000 };

const pl_online_rules *hub_rules_of(const pl_game *game) {
    return game && game->content && game->kit->online ? game->kit->online->rules(game->content)
                                                      : NULL;
}

const pl_online_rules *hub_open_online_game(hub_call *call) {
    if (!hub_open_game(call)) return NULL;
    const pl_online_rules *rules = hub_rules_of(call->game->game);
    if (!rules) hub_refuse(call, 404, "not-online", "This kind of game is not played online.");
    return rules;
}

bool hub_path_number(hub_call *call, const char *what, int64_t *number) {
    return pl_parse_int(call->params[1], number) ||
           hub_refuse(call, 404, pl_format(call->arena, "no-such-%s", what), "There is no such %s.",
                      what);
}

uint64_t hub_secret_seed(void) {
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

static const char *apply_within(hub_player *player, const char *line, int64_t *work) {
    pl_session *session = player->session;
    player->kit->reseed(session->state, hub_secret_seed());
    session->work_left = *work;
    const char *refusal = pl_session_apply(session, line);
    *work = session->work_left;
    return refusal;
}

const char *hub_apply(hub_player *player, const char *line) {
    return apply_within(player, line, &player->turn.work_left);
}

// Only whole ticks pass. What is left over stays on the clock for the next request, and so does
// what is too much work for this one, as other requests may be waiting for its locks.
void hub_catch_up(hub_player *player) {
    pl_arena *arena = player->call->arena;
    int64_t rate = player->session->game->kit->clock.ticks_per_second;
    int64_t ticks = (player->ledger.now - player->clock) * rate / 1000, passed = 0;
    for (int64_t step = ticks; step > 0; step = PL_MIN(step, ticks - passed)) {
        const char *seconds = pl_number_text(arena, (double)step / (double)rate);
        if (apply_within(player, pl_format(arena, "away %s", seconds), &player->catching_up_work))
            step /= 2;
        else
            passed += step;
    }
    if (passed > 0) player->clock += (passed * 1000 + rate - 1) / rate;
}

bool hub_can_pay(hub_player *player, int good, int64_t amount) {
    pl_arena *arena = player->call->arena;
    int64_t held = player->kit->held(player->session->state, good);
    if (held >= amount) return true;
    hub_refuse(player->call, 409, "not-enough", "That takes %s, and you have %s.",
               pl_parcel_words(arena, player->rules, (pl_parcel){good, amount}),
               held ? pl_words_whole(arena, held) : "none");
    hub_detail_text(player->call, "item", player->rules->goods.items[good].id);
    hub_detail_int(player->call, "needed", amount);
    return hub_detail_int(player->call, "held", held);
}

bool hub_take(hub_player *player, int good, int64_t amount) {
    if (!hub_can_pay(player, good, amount)) return false;
    const char *refusal = player->kit->move(player->session->state, good, -amount, &player->turn);
    return !refusal || hub_refuse(player->call, 409, "refused", "%s", refusal);
}

void hub_book_taken(hub_player *player, const char *reason, const char *taker, int good,
                    int64_t amount) {
    hub_book(&player->ledger, reason, player->holder, taker, player->rules->goods.items[good].id,
             amount);
    player->booked[good] -= amount;
}

// What the kit's own rules have made or used up.
static void book_changes(hub_player *player, const char *reason) {
    for (int i = 0; i < player->rules->goods.count; i++) {
        int64_t held = player->kit->held(player->session->state, i);
        hub_book(&player->ledger, reason, "game", player->holder, player->rules->goods.items[i].id,
                 held - player->booked[i]);
        player->booked[i] = held;
    }
}

static void read_holdings(hub_player *player, pl_bytes text) {
    const pl_json *holdings = pl_json_parse(player->call->arena, text);
    for (int i = 0; i < pl_json_count(holdings); i++) {
        const pl_json *holding = pl_json_item(holdings, i);
        int good = pl_good_named(player->rules, holding->key);
        if (good >= 0)
            player->booked[good] = pl_json_int(holding, 0);
        else
            hub_book(&player->ledger, "new version", player->holder, "game", holding->key,
                     pl_json_int(holding, 0));
    }
}

bool hub_restore_player(hub_player *player, db_row row) {
    hub_call *call = player->call;
    player->clock = player->ledger.now = hub_now();
    if (row) {
        const char *damage = pl_session_load(player->session, call->arena, row[3].bytes);
        if (damage)
            return hub_refuse(call, 409, "state-unreadable",
                              "Your game is kept, but this version cannot open it: %s", damage);
        player->clock = row[0].integer;
        read_holdings(player, row[1].bytes);
        pl_buf_text(&player->news, row[2].bytes.data);
    }
    book_changes(player, row ? "new version" : "start");
    return true;
}

static void tell_result(hub_player *player, pl_bytes text) {
    const pl_json *result = pl_json_parse(player->call->arena, text);
    int contest = pl_contest_named(player->rules, pl_json_text(pl_json_get(result, "event"), ""));
    if (contest < 0 || !player->kit->placed) return;
    player->kit->placed(player->session->state, contest,
                        pl_json_text(pl_json_get(result, "entrant"), ""),
                        (int)pl_json_int(pl_json_get(result, "place"), 0));
}

// What the state has no room for, or the game no longer knows, waits.
void hub_deliver(hub_player *player, db_rows rows) {
    enum { ID, GOOD, AMOUNT, NEWS, RESULT };
    hub_call *call = player->call;
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        int64_t amount = row[AMOUNT].integer;
        if (amount > 0) {
            int good = pl_good_named(player->rules, row[GOOD].bytes.data);
            if (good < 0 || player->kit->move(player->session->state, good, amount, &player->turn))
                continue;
            hub_book_taken(player, "delivery", hub_holder(call->arena, "post", call->account), good,
                           -amount);
        }
        if (row[NEWS].bytes.data) pl_buf_format(&player->news, "%s\n", row[NEWS].bytes.data);
        if (row[RESULT].bytes.data) tell_result(player, row[RESULT].bytes);
        DB_DO(call->db, "DELETE FROM deliveries WHERE id = $1", DB_INT(row[ID].integer));
    }
}

void hub_store_player(hub_player *player, bool is_new) {
    hub_call *call = player->call;
    book_changes(player, "play");
    pl_writer holdings = {.buf = {.arena = call->arena}}, state = holdings;
    pl_begin_object(&holdings, NULL);
    for (int i = 0; i < player->rules->goods.count; i++)
        if (player->booked[i])
            pl_write_int(&holdings, player->rules->goods.items[i].id, player->booked[i]);
    pl_end_object(&holdings);
    pl_session_save(player->session, &state);
    const char *news = pl_buf_string(&player->news);
    if (player->news.size > MAX_NEWS) news = strchr(news + player->news.size - MAX_NEWS, '\n') + 1;
    DB_DO(call->db,
          is_new ? "INSERT INTO players VALUES ($1, $2, $3, $4, $5, $6, $7)"
                 : "UPDATE players SET version = $3, clock = $4, holdings = $5, news = $6,"
                   " state = $7 WHERE game = $1 AND account = $2",
          DB_TEXT(call->game->id), DB_INT(call->account), DB_INT(call->game->version),
          DB_INT(player->clock), DB_TEXT(holdings.buf.data), DB_TEXT(news),
          DB_TEXT(state.buf.data));
}
