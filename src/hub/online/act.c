// The transaction around each request of an online player. Locks are taken in one order: the game,
// the player, and then what the action needs.
#include "hub/handlers.h"
#include "hub/online/player.h"

// Milliseconds that a game of skill may fall behind the hub's clock.
enum { LAG_IN_REAL_TIME = 20000 };

enum { MAX_WORK = 10000000 }; // about a tenth of a second: see pl_turn_spend

enum { NAME, CLOCK, HOLDINGS, NEWS, STATE, FINGERPRINT, STATUS, ANSWER };

// One round trip. The account and the game's version came from memory, so this checks both.
static db_row lock_and_fetch(hub_player *player, const hub_action *action, const char *key,
                             db_rows *deliveries) {
    const hub_call *call = player->call;
    db_link *db = call->db;
    db_value game = DB_TEXT(call->game->id), account = DB_INT(call->account);
    db_lock(db, call->game->id, pl_format(call->arena, "%s %s", call->game->id, player->holder));
    DB_SOON(db, deliveries,
            "SELECT id, good, amount, news, result FROM deliveries"
            " WHERE game = $1 AND account = $2 ORDER BY id",
            game, account);
    if (action->fetch) action->fetch(player);
    db_row row = DB_ONE(
        db,
        "SELECT a.name, p.clock, p.holdings, p.news, p.state, r.fingerprint, r.status, r.answer"
        " FROM accounts a LEFT JOIN players p ON p.game = $1 AND p.account = $2"
        " LEFT JOIN receipts r ON r.game = $1 AND r.account = $2 AND r.request_key = $3"
        " WHERE a.id = $2 AND (SELECT version FROM games WHERE id = $1) = $4"
        " AND (SELECT account FROM tokens WHERE hash = $5 AND expires_at > $6) = $2",
        game, account, DB_TEXT(key ? key : ""), DB_INT(call->game->version),
        DB_TEXT(hub_token_hash(call)), DB_INT(hub_now()));
    if (!row) db_fail(db, DB_UNAVAILABLE, "the game or the token changed during the request");
    return row;
}

static void act_once(hub_player *player, const hub_action *action, const char *key, db_row row) {
    hub_call *call = player->call;
    http_request *request = call->http;
    const char *fingerprint =
        hub_digest(call->arena, pl_bytes_of(pl_format(call->arena, "%s %s %s", request->method,
                                                      request->path, request->body.data)));
    if (!row[FINGERPRINT].bytes.data) {
        action->act(player);
        DB_DO(call->db, "INSERT INTO receipts VALUES ($1, $2, $3, $4, $5, $6, $7)",
              DB_TEXT(call->game->id), DB_INT(call->account), DB_TEXT(key), DB_TEXT(fingerprint),
              DB_INT(request->status), DB_TEXT(request->answer.data), DB_INT(player->ledger.now));
    } else if (pl_text_is(row[FINGERPRINT].bytes.data, fingerprint)) {
        http_answer(request, (int)row[STATUS].integer, "application/json", row[ANSWER].bytes);
    } else {
        hub_refuse(call, 422, "key-reused", "That Idempotency-Key was used for another request.");
    }
}

static bool has_room_for_a_player(hub_call *call) {
    db_row count =
        DB_ONE(call->db, "SELECT COUNT(*) FROM players WHERE game = $1", DB_TEXT(call->game->id));
    return (count && count[0].integer < hub_limit_of(call, HUB_GAME_PLAYERS)) ||
           hub_refuse_quota(call, 409, "game-full", HUB_GAME_PLAYERS,
                            "This game takes no more online players. It can be played offline.");
}

static void transact(hub_player *player, const hub_action *action, const char *key) {
    hub_call *call = player->call;
    db_rows deliveries = {0};
    db_begin(call->db);
    db_row row = lock_and_fetch(player, action, key, &deliveries);
    if (!row) return;
    call->account_name = row[NAME].bytes.data;
    bool is_new = !row[STATE].bytes.data;
    if (is_new && !has_room_for_a_player(call)) return;
    if (!hub_restore_player(player, is_new ? NULL : row + CLOCK)) return;
    if (!player->kit->in_real_time(player->session->state) ||
        player->ledger.now - player->clock > LAG_IN_REAL_TIME)
        hub_catch_up(player);
    hub_deliver(player, deliveries);
    if (key)
        act_once(player, action, key, row);
    else
        action->act(player);
    if (call->db->fault) return;
    if (action->finish) action->finish(player);
    hub_store_player(player, is_new);
    db_commit(call->db);
}

void hub_act(hub_call *call, const hub_action *action) {
    const char *key = NULL;
    if (!pl_text_is(call->route->method, "GET") && !hub_read_key(call, &key)) return;
    if (!hub_guess_account(call) || !hub_is_within_play_rate(call)) return;
    const pl_online_rules *rules = hub_recall_game(call) ? hub_rules_of(call->game->game) : NULL;
    if (!rules) rules = hub_open_online_game(call);
    if (!rules) return;
    // The link says which game this is, so its author may change the id inside.
    pl_game *game = pl_copy(call->arena, call->game->game, sizeof *game);
    game->has_own_id = false;
    hub_player player = {
        .call = call,
        .ledger = {call->db, call->game->id},
        .kit = game->kit->online,
        .rules = rules,
        .session = pl_session_new(game, &(pl_start){.seed = hub_secret_seed()}),
        .turn = {.arena = call->arena, .work_left = MAX_WORK},
        .catching_up_work = MAX_WORK,
        .holder = hub_holder(call->arena, "player", call->account),
        .booked = PL_NEW(call->arena, int64_t, rules->goods.count),
        .news = {.arena = call->arena},
    };
    player.session->unlogged = true;
    transact(&player, action, key);
    pl_session_free(player.session);
}
