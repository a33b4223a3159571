#include "hub/online/act.h"

#include "hub/handlers.h"
#include "hub/online/lots.h"
#include "hub/online/player.h"

#include <inttypes.h>

// Milliseconds that a game of skill may fall behind the hub's clock.
enum { LAG_IN_REAL_TIME = 20000 };

enum { MAX_WORK = 10000000 }; // about a tenth of a second: see pl_turn_spend

enum { NAME, CLOCK, HOLDINGS, NEWS, STATE, FINGERPRINT, STATUS, ANSWER };

bool hub_read_pending(hub_pending *pending) {
    hub_call *call = pending->call;
    if (call->route->action->has_lot) (void)pl_parse_int(call->params[1], &pending->lot_id);
    return (pl_text_is(call->route->method, "GET") || hub_read_key(call, &pending->key)) &&
           hub_guess_account(call) && hub_is_within_rate(call, HUB_PLAYS, (uint64_t)call->account);
}

void hub_lock_player(const hub_pending *pending) {
    const hub_call *call = pending->call;
    const char *game = call->game->id;
    db_lock(call->db, game, pl_format(call->db->arena, "%s player %" PRId64, game, call->account));
}

void hub_lock_lot(hub_pending *pending) {
    const hub_call *call = pending->call;
    pending->lot = (db_rows){0};
    if (pending->lot_id)
        DB_SOON(call->db, &pending->lot, hub_lock_lot_sql, DB_INT(pending->lot_id),
                DB_TEXT(call->game->id));
}

void hub_fetch_player(hub_pending *pending) {
    const hub_call *call = pending->call;
    db_value game = DB_TEXT(call->game->id), account = DB_INT(call->account);
    pending->deliveries = pending->player = (db_rows){0};
    DB_SOON(call->db, &pending->deliveries,
            "SELECT id, good, amount, news, result FROM deliveries"
            " WHERE game = $1 AND account = $2 ORDER BY id",
            game, account);
    DB_SOON(call->db, &pending->player,
            "SELECT a.name, p.clock, p.holdings, p.news, p.state, r.fingerprint, r.status, r.answer"
            " FROM accounts a LEFT JOIN players p ON p.game = $1 AND p.account = $2"
            " LEFT JOIN receipts r ON r.game = $1 AND r.account = $2 AND r.request_key = $3"
            " WHERE a.id = $2 AND (SELECT version FROM games WHERE id = $1) = $4"
            " AND (SELECT account FROM tokens WHERE hash = $5 AND expires_at > $6) = $2",
            game, account, DB_TEXT(pending->key ? pending->key : ""), DB_INT(call->game->version),
            DB_TEXT(hub_token_hash(call)), DB_INT(hub_now()));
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

static void perform(hub_player *player, const hub_pending *pending) {
    hub_call *call = player->call;
    const hub_action *action = call->route->action;
    db_row row = db_first(pending->player);
    call->account_name = row[NAME].bytes.data;
    bool is_new = !row[STATE].bytes.data;
    if (is_new && !has_room_for_a_player(call)) return;
    if (!hub_restore_player(player, is_new ? NULL : row + CLOCK)) return;
    if (!player->kit->in_real_time(player->session->state) ||
        player->ledger.now - player->clock > LAG_IN_REAL_TIME)
        hub_catch_up(player);
    hub_deliver(player, pending->deliveries);
    if (pending->key)
        act_once(player, action, pending->key, row);
    else
        action->act(player);
    if (call->db->fault) return;
    if (action->finish) action->finish(player);
    hub_store_player(player, is_new);
}

void hub_perform(const hub_pending *pending) {
    hub_call *call = pending->call;
    const pl_online_rules *rules = hub_rules_of(call->game->game);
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
        .lot = db_first(pending->lot),
    };
    player.session->unlogged = true;
    perform(&player, pending);
    pl_session_free(player.session);
}

void hub_act(hub_call *call) {
    hub_pending pending = {call};
    if (!hub_read_pending(&pending)) return;
    bool is_recalled = hub_recall_game(call) && hub_rules_of(call->game->game);
    if (!is_recalled && !hub_open_online_game(call)) return;
    db_begin(call->db);
    hub_lock_player(&pending);
    hub_lock_lot(&pending);
    hub_fetch_player(&pending);
    db_wait(call->db);
    if (!pending.player.count)
        db_fail(call->db, DB_UNAVAILABLE, "the game or the token changed during the request");
    if (call->db->fault) return;
    hub_perform(&pending);
    db_commit(call->db);
}
