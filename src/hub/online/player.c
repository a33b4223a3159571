#include "hub/online/player.h"

#include "engine/words.h"

#include <sodium.h>
#include <string.h>

enum {
    LAG_IN_REAL_TIME = 20000, // milliseconds that a game of skill may fall behind the hub
    LONGEST_AWAY = 30 * 86400,
    COMMAND_WORK = 20000000,
    MOST_NEWS = 1000,
    LONGEST_KEY = 200,
};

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
    return pl_parse_int(call->words[1], number) ||
           hub_refuse(call, 404, pl_format(call->arena, "no-such-%s", what), "There is no such %s.",
                      what);
}

uint64_t hub_secret_seed(void) {
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

static const char *apply_within(hub_player *player, const char *line, int64_t work) {
    player->kit->reseed(player->session->state, hub_secret_seed());
    player->session->work_left = work;
    player->session->over_budget = false;
    return pl_session_apply(player->session, line);
}

const char *hub_apply(hub_player *player, const char *line) {
    return apply_within(player, line, COMMAND_WORK);
}

// Only whole ticks pass, and the rest stays on the clock for next time.
void hub_catch_up(hub_player *player) {
    int64_t rate = player->session->game->kit->clock.ticks_per_second;
    int64_t ticks = (player->books.now - player->clock) * rate / 1000;
    for (int64_t left = ticks; left > 0; left -= LONGEST_AWAY * rate) {
        double seconds = (double)PL_MIN(left, LONGEST_AWAY * rate) / (double)rate;
        pl_arena *arena = player->call->arena;
        apply_within(player, pl_format(arena, "away %s", pl_number_text(arena, seconds)),
                     INT64_MAX);
    }
    if (ticks > 0) player->clock += (ticks * 1000 + rate - 1) / rate;
}

bool hub_can_pay(hub_player *player, int good, int64_t amount) {
    pl_arena *arena = player->call->arena;
    int64_t held = player->kit->held(player->session->state, good);
    return held >= amount ||
           hub_refuse(player->call, 409, "not-enough", "That takes %s, and you have %s.",
                      pl_parcel_words(arena, player->rules, (pl_parcel){good, amount}),
                      held ? pl_words_whole(arena, held) : "none");
}

bool hub_take(hub_player *player, int good, int64_t amount) {
    if (!hub_can_pay(player, good, amount)) return false;
    const char *refusal = player->kit->move(player->session->state, good, -amount, &player->turn);
    return !refusal || hub_refuse(player->call, 409, "refused", "%s", refusal);
}

void hub_book_taken(hub_player *player, const char *reason, const char *taker, int good,
                    int64_t amount) {
    hub_book(&player->books, reason, player->holder, taker, player->rules->goods.items[good].id,
             amount);
    player->booked[good] -= amount;
}

// What the kit's own rules have made or used up.
static void book_changes(hub_player *player, const char *reason) {
    for (int i = 0; i < player->rules->goods.count; i++) {
        int64_t held = player->kit->held(player->session->state, i);
        hub_book(&player->books, reason, "game", player->holder, player->rules->goods.items[i].id,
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
            hub_book(&player->books, "new version", player->holder, "game", holding->key,
                     pl_json_int(holding, 0));
    }
}

// What a request needs of the database, fetched in one round trip.
typedef struct {
    db_rows player, deliveries, receipt;
} records;

static records lock_and_fetch(const hub_player *player, const char *key) {
    const hub_call *call = player->call;
    db_link *db = call->db;
    db_value game = DB_TEXT(call->game->id), account = DB_INT(call->account);
    records found = {0};
    hub_lock_game(db, call->game->id, true);
    db_lock(db, pl_format(call->arena, "%s %s", call->game->id, player->holder), false);
    DB_SOON(db, &found.player,
            "SELECT clock, holdings, news, state FROM players WHERE game = $1 AND account = $2",
            game, account);
    DB_SOON(db, &found.deliveries,
            "SELECT id, good, amount, news, result FROM deliveries"
            " WHERE game = $1 AND account = $2 ORDER BY id",
            game, account);
    if (key)
        DB_SOON(db, &found.receipt,
                "SELECT fingerprint, status, answer FROM receipts"
                " WHERE game = $1 AND account = $2 AND request_key = $3",
                game, account, DB_TEXT(key));
    hub_check_version(db, call->game);
    return found;
}

static bool restore(hub_player *player, db_row row) {
    hub_call *call = player->call;
    player->clock = player->books.now = hub_now();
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
static void deliver(hub_player *player, db_rows rows) {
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

static void store(hub_player *player, bool is_new) {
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
    if (player->news.size > MOST_NEWS)
        news = strchr(news + player->news.size - MOST_NEWS, '\n') + 1;
    DB_DO(call->db,
          is_new ? "INSERT INTO players VALUES ($1, $2, $3, $4, $5, $6, $7)"
                 : "UPDATE players SET version = $3, clock = $4, holdings = $5, news = $6,"
                   " state = $7 WHERE game = $1 AND account = $2",
          DB_TEXT(call->game->id), DB_INT(call->account), DB_INT(call->game->version),
          DB_INT(player->clock), DB_TEXT(holdings.buf.data), DB_TEXT(news),
          DB_TEXT(state.buf.data));
}

static void act_once(hub_player *player, hub_action *action, const char *key, db_row receipt) {
    hub_call *call = player->call;
    http_request *request = call->http;
    const char *fingerprint =
        hub_digest(call->arena, pl_bytes_of(pl_format(call->arena, "%s %s %s", request->method,
                                                      request->path, request->body.data)));
    db_value game = DB_TEXT(call->game->id), account = DB_INT(call->account);
    if (!receipt) {
        action(player);
        DB_DO(call->db, "INSERT INTO receipts VALUES ($1, $2, $3, $4, $5, $6, $7)", game, account,
              DB_TEXT(key), DB_TEXT(fingerprint), DB_INT(request->status),
              DB_TEXT(request->answer.data), DB_INT(player->books.now));
    } else if (pl_text_is(receipt[0].bytes.data, fingerprint)) {
        http_answer(request, (int)receipt[1].integer, "application/json", receipt[2].bytes);
    } else {
        hub_refuse(call, 422, "key-reused", "That Idempotency-Key was used for another request.");
    }
}

static void act(hub_player *player, hub_action *action, hub_action *finish, const char *key) {
    hub_call *call = player->call;
    db_begin(call->db);
    records found = lock_and_fetch(player, key);
    if (call->db->fault || !restore(player, db_first(found.player))) return;
    if (!player->kit->in_real_time(player->session->state) ||
        player->books.now - player->clock > LAG_IN_REAL_TIME)
        hub_catch_up(player);
    deliver(player, found.deliveries);
    if (key)
        act_once(player, action, key, db_first(found.receipt));
    else
        action(player);
    if (call->db->fault) return;
    if (finish) finish(player);
    store(player, found.player.count == 0);
    db_commit(call->db);
}

void hub_act(hub_call *call, hub_action *action, hub_action *finish) {
    const char *key = http_header(call->http, "Idempotency-Key");
    if (pl_text_is(call->route->method, "GET")) key = NULL;
    if (key && (!*key || strlen(key) > LONGEST_KEY || !http_is_text(key))) {
        hub_refuse(call, 400, "bad-key", "An Idempotency-Key is 1 to %d characters of text.",
                   LONGEST_KEY);
        return;
    }
    if (!hub_keeps_pace(call)) return;
    const pl_online_rules *rules = hub_recall_game(call) ? hub_rules_of(call->game->game) : NULL;
    if (!rules) rules = hub_open_online_game(call);
    if (!rules) return;
    // The link says which game this is, so its author may change the id inside.
    pl_game *game = pl_copy(call->arena, call->game->game, sizeof *game);
    game->has_own_id = false;
    hub_player player = {
        .call = call,
        .books = {call->db, call->game->id},
        .kit = game->kit->online,
        .rules = rules,
        .session = pl_session_new(game, &(pl_start){.seed = hub_secret_seed()}),
        .turn = {.arena = call->arena, .work_left = COMMAND_WORK},
        .holder = hub_holder(call->arena, "player", call->account),
        .booked = PL_NEW(call->arena, int64_t, rules->goods.count),
        .news = {.arena = call->arena},
    };
    player.session->unlogged = true;
    act(&player, action, finish, key);
    pl_session_free(player.session);
}
