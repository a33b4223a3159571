// Requests that share a transaction have the effect of the same requests one after another.
#include "kits/registry.h"
#include "local.h"

static const char market[] =
    "{'kit': 'hatchery', 'files': {"
    "'game.jsonc': {'kit': 'hatchery', 'start': {'items': {'coins': 900000, 'apple': 900}}},"
    "'content/eggs/e.jsonc': {'id': 'e', 'days': 3, 'price': {'coins': 5},"
    " 'hatches': {'creature': 'c'}},"
    "'content/creatures/c.jsonc': {'id': 'c'},"
    "'content/items/apple.jsonc': {'id': 'apple', 'type': 'food', 'price': {'coins': 4},"
    " 'restores': {'food': 40}, 'tradable': true}}}";

enum { ANN, BOB, SELLER, PLAYERS };
static const char *api, *bids, *tokens[PLAYERS];

static struct {
    http_request requests[HTTP_MAX_BATCH], *list[HTTP_MAX_BATCH];
    int count;
} queue;

static const char *url_of(const char *path) {
    return pl_format(test_arena(), "%s/%s", api, path);
}

static const pl_json *answer_to(const char *method, const char *path, const char *body,
                                int player) {
    http_request done = ask(test_arena(), method, url_of(path), test_json(body), tokens[player]);
    assert_in_range(done.status, 200, 201);
    return pl_json_parse(test_arena(), done.answer);
}

static int64_t held(int player, const char *good) {
    const pl_json *holdings = pl_json_get(answer_to("GET", "play", "", player), "holdings");
    return pl_json_int(pl_json_get(holdings, good), 0);
}

// A new game, with one lot.
static void open_market(void) {
    if (!pl_tools_named("hatchery")) skip();
    pl_arena *arena = test_arena();
    api = pl_format(arena, "/api/games/%s",
                    answer_text(ask(arena, "POST", "/api/games", test_json(market), NULL), "id"));
    for (int i = 0; i < PLAYERS && !tokens[i]; i++) {
        const char *account =
            pl_format(arena, "{'name': 'Player %d', 'password': 'a password'}", i);
        tokens[i] =
            answer_text(ask(arena, "POST", "/api/accounts", test_json(account), NULL), "token");
    }
    const pl_json *lot =
        answer_to("POST", "auctions",
                  "{'item': 'apple', 'quantity': 1, 'price': 1, 'seconds': 3600}", SELLER);
    bids = pl_format(arena, "auctions/%d/bids", (int)pl_json_int(pl_json_get(lot, "id"), 0));
    queue.count = 0;
}

static http_request *enqueue(const char *path, const char *body, const char *token) {
    http_request *request = queue.list[queue.count] = &queue.requests[queue.count];
    queue.count++;
    *request = new_request(test_arena(), "POST", url_of(path), test_json(body), token);
    hub_admit(hub, request);
    assert_int_equal(request->lane, HUB_BATCHES);
    return request;
}

static void enqueue_bid(int player, int amount, const char *key) {
    http_request *request =
        enqueue(bids, pl_format(test_arena(), "{'amount': %d}", amount), tokens[player]);
    if (key) *PL_PUSH(test_arena(), request->headers) = (http_pair){"Idempotency-Key", key};
}

// The status of each, with 0 for one that has no answer yet.
static const char *statuses(void) {
    pl_buf out = {.arena = test_arena()};
    for (int i = 0; i < queue.count; i++)
        pl_buf_format(&out, "%s%d", i ? " " : "", queue.requests[i].status);
    return out.data;
}

static void finish_queue(const char *expected) {
    for (int i = 0; i < queue.count; i++) finish_request(queue.list[i]);
    assert_string_equal(statuses(), expected);
    queue.count = 0;
}

static bool never(void *clock) {
    (void)clock;
    return false;
}

static void run_batch(const char *expected) {
    hub_handle_batch_within(queue.list, queue.count,
                            &(pl_budget){SIZE_MAX, never, NULL, INT64_MAX});
    assert_string_equal(statuses(), expected);
}

static void assert_books_balance(void) {
    assert_int_equal(hub_audit(hub_link(hub, test_arena())).faults.count, 0);
}

TEST(a_member_sees_what_earlier_ones_did_to_its_lot_its_player_and_its_key) {
    open_market();
    enqueue_bid(ANN, 900000, "first");
    enqueue_bid(ANN, 900000, "first");
    enqueue_bid(ANN, 900001, "first");
    enqueue_bid(BOB, 900000, NULL);
    enqueue("play", "{'script': 'buy apple'}", tokens[ANN]);
    enqueue("play", "{'script': 'buy apple'}", tokens[BOB]);
    enqueue("play", "{'script': 'buy apple'}", tokens[BOB]);
    run_batch("201 201 422 409 422 200 200");
    finish_queue("201 201 422 409 422 200 200");
    assert_int_equal(held(ANN, "coins"), 0);
    assert_int_equal(held(BOB, "apple"), 902);
    assert_books_balance();
}

TEST(a_player_who_is_outbid_within_a_batch_can_spend_the_refund_in_it) {
    open_market();
    enqueue_bid(ANN, 500000, NULL);
    finish_queue("201");
    enqueue_bid(BOB, 500001, NULL);
    enqueue_bid(ANN, 500002, NULL);
    run_batch("201 201");
    finish_queue("201 201");
    assert_int_equal(held(ANN, "coins"), 900000 - 500002);
    assert_int_equal(held(BOB, "coins"), 900000);
}

TEST(a_member_whose_token_has_ended_goes_alone_and_holds_up_no_other) {
    open_market();
    const char *account = test_json("{'name': 'Player 0', 'password': 'a password'}");
    const char *token =
        answer_text(ask(test_arena(), "POST", "/api/tokens", account, NULL), "token");
    assert_int_equal(ask(test_arena(), "GET", url_of("play"), "", token).status, 200);
    assert_int_equal(ask(test_arena(), "DELETE", "/api/tokens", "", token).status, 204);
    enqueue(bids, "{'amount': 9}", token);
    enqueue_bid(BOB, 5, NULL);
    run_batch("0 201");
    finish_queue("401 201");
}

static void alter(const char *sql) {
    db_link *db = hub_link(hub, test_arena());
    db_begin(db);
    db_execute(db, sql, NULL, 0, NULL);
    assert_true(db_commit(db));
}

TEST(a_member_that_the_database_refuses_fails_alone) {
    open_market();
    alter("CREATE TRIGGER unlucky BEFORE INSERT ON bids WHEN new.amount = 13"
          " BEGIN SELECT RAISE(ABORT, 'unlucky'); END");
    enqueue("play", "{'script': 'buy apple'}", tokens[BOB]);
    enqueue_bid(ANN, 13, NULL);
    enqueue_bid(BOB, 14, NULL);
    run_batch("0 0 0");
    finish_queue("200 500 201");
    alter("DROP TRIGGER unlucky");
    assert_int_equal(held(BOB, "coins"), 900000 - 4 - 14);
    assert_int_equal(held(ANN, "coins"), 900000);
    assert_books_balance();
}

static bool count_down(void *checks) {
    return --*(int64_t *)checks < 0;
}

TEST(each_member_of_a_batch_that_is_abandoned_anywhere_happens_once) {
    open_market();
    int rounds = 0;
    for (int64_t step = 0, left = -1; left < 0; step += 1 + step / 50, rounds++) {
        enqueue("play", "{'script': 'buy apple'}", tokens[ANN]);
        enqueue_bid(BOB, 2 * rounds + 1, NULL);
        enqueue_bid(ANN, 2 * rounds + 2, NULL);
        left = step;
        hub_handle_batch_within(queue.list, queue.count,
                                &(pl_budget){SIZE_MAX, count_down, &left, 1});
        finish_queue("200 201 201");
    }
    assert_true(rounds > 50);
    assert_int_equal(held(ANN, "apple"), 900 + rounds);
    assert_int_equal(held(ANN, "coins"), 900000 - 6 * rounds);
    assert_int_equal(held(BOB, "coins"), 900000);
    assert_books_balance();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        T(a_member_sees_what_earlier_ones_did_to_its_lot_its_player_and_its_key),
        T(a_player_who_is_outbid_within_a_batch_can_spend_the_refund_in_it),
        T(a_member_whose_token_has_ended_goes_alone_and_holds_up_no_other),
        T(a_member_that_the_database_refuses_fails_alone),
        T(each_member_of_a_batch_that_is_abandoned_anywhere_happens_once),
    };
    return cmocka_run_group_tests(tests, open_local_hub, close_local_hub);
}
