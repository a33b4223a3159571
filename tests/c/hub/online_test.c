// A page's online client against a hub in the same process, with no network between them.
#include "engine/online/page.h"
#include "engine/ui.h"
#include "kits/registry.h"
#include "local.h"
#include "support/monkey.h"
#include "support/testing.h"

typedef struct {
    pl_session *session;
    pl_events events;
    const char *api, *token;
    double seconds;
} page;

// Makes one request if the page has one, as web/player/online.ts does. `meanwhile` is input that
// comes while it is on its way.
static bool carry_one(page *p, const char *meanwhile) {
    pl_arena arena = {0};
    pl_writer out = {.buf = {.arena = &arena}};
    pl_ui_build(p->session, &arena);
    bool has_request = pl_online_screens.next(p->session, p->seconds, &out);
    if (has_request) {
        const pl_json *next = pl_json_parse(&arena, pl_buf_bytes(&out.buf));
        http_request done = ask(&arena, text_of(next, "method"), text_of(next, "url"),
                                text_of(next, "body"), p->token);
        if (meanwhile) assert_null(pl_session_input(p->session, meanwhile));
        pl_online_screens.answer(p->session, done.status, done.answer);
        const char *token = text_of(pl_json_parse(&arena, done.answer), "token");
        if (*token) {
            p->token = pl_text_copy(test_arena(), token);
            pl_online_screens.enter(p->session);
        }
    }
    pl_arena_free(&arena);
    return has_request;
}

static void carry_all(page *p) {
    for (int requests = 0; carry_one(p, NULL); requests++) assert_in_range(requests, 0, 20);
}

static const char source[] =
    "{'kit': 'hatchery', 'files': {"
    "'game.jsonc': {'kit': 'hatchery', 'start': {'items': {'coins': 500, 'apple': 50}}},"
    "'content/eggs/e.jsonc': {'id': 'e', 'days': 3, 'price': {'coins': 5},"
    " 'hatches': {'creature': 'c'}},"
    "'content/creatures/c.jsonc': {'id': 'c'},"
    "'content/items/apple.jsonc': {'id': 'apple', 'type': 'food', 'price': {'coins': 4},"
    " 'restores': {'food': 40}, 'tradable': true}}}";

static const char *publish(void) {
    if (!pl_tools_named("hatchery")) skip();
    http_request done = ask(test_arena(), "POST", "/api/games", test_json(source), NULL);
    assert_int_equal(done.status, 201);
    return pl_format(test_arena(), "/api/games/%s",
                     text_of(pl_json_parse(test_arena(), done.answer), "id"));
}

static page *sign_up(const char *api, const char *name) {
    page *p = PL_NEW(test_arena(), page, 1);
    *p = (page){pl_session_new(test_load(source), &(pl_start){1}), {test_arena()}, api};
    p->session->events = &p->events;
    pl_online_screens.open(p->session, api);
    assert_int_equal(pl_online_presence(p->session), PL_SIGNED_OUT);
    pl_session_input(p->session, pl_format(test_arena(),
                                           "@set tab online\n@set online-name %s\n"
                                           "@set online-password a password\n@online sign-up",
                                           name));
    carry_all(p);
    assert_int_equal(pl_online_presence(p->session), PL_SIGNED_IN);
    assert_null(pl_view_get(&p->session->view, "online-password", NULL));
    return p;
}

static void leave(page *p) {
    pl_online_screens.close(p->session);
    pl_session_free(p->session);
}

static double held_on_hub(const page *p, const char *good) {
    pl_arena *arena = test_arena();
    http_request done = ask(arena, "GET", pl_format(arena, "%s/play", p->api), "", p->token);
    const pl_json *holdings = pl_json_get(pl_json_parse(arena, done.answer), "holdings");
    return pl_json_number(pl_json_get(holdings, good), 0);
}

TEST(an_answer_does_not_undo_what_was_done_meanwhile) {
    page *p = sign_up(publish(), "Ann");
    assert_null(pl_session_input(p->session, "buy apple"));
    assert_near(test_number(p->session, "items.coins"), 496, 0);
    assert_true(carry_one(p, "buy apple 2"));
    assert_near(held_on_hub(p, "coins"), 496, 0);
    assert_near(test_number(p->session, "items.coins"), 488, 0);
    carry_all(p);
    assert_near(held_on_hub(p, "coins"), 488, 0);
    assert_near(test_number(p->session, "items.coins"), 488, 0);
    leave(p);
}

TEST(a_secret_waits_for_the_hub_and_a_double_tap_asks_once) {
    page *p = sign_up(publish(), "Bob");
    assert_null(pl_session_input(p->session, "buy e 2\nnest e\nnest e"));
    assert_near(test_number(p->session, "items.e"), 2, 0);
    carry_all(p);
    assert_near(test_number(p->session, "items.e"), 1, 0);
    assert_null(pl_session_input(p->session, "nest e"));
    carry_all(p);
    assert_near(held_on_hub(p, "e"), 0, 0);
    assert_contains(pl_session_input(p->session, "give coins 5"), "no part of online play");
    leave(p);
}

TEST(a_second_device_keeps_out_of_a_game_of_skill) {
    const char *api = publish();
    page *first = sign_up(api, "Eve"), second = *first;
    second.session = pl_session_new(first->session->game, &(pl_start){.seed = 1});
    pl_online_screens.open(second.session, api);
    pl_online_screens.enter(second.session);
    assert_null(pl_session_input(first->session, "buy e\nnest e"));
    carry_all(first);
    assert_null(pl_session_input(first->session, "train 1 shake"));
    carry_all(first);
    carry_all(&second);
    assert_false(pl_online_screens.is_watching(first->session));
    assert_true(pl_online_screens.is_watching(second.session));
    pl_session_elapse(second.session, 0.2, false);
    assert_contains(pl_session_input(second.session, "stop"), "another device");
    assert_string_equal(pl_online_screens.unsent(second.session), "");
    pl_session_input(second.session, "@online take-over");
    assert_false(pl_online_screens.is_watching(second.session));
    leave(first);
    leave(&second);
}

TEST(players_who_press_anything_stay_in_step_with_the_hub) {
    const char *api = publish();
    page *pages[] = {sign_up(api, "Cat"), sign_up(api, "Dan")};
    pl_random random = pl_random_from(1, 0);
    for (int turn = 0; turn < 1200; turn++) {
        page *p = pages[turn % 2];
        if (pl_random_chance(&random, 0.5)) pl_session_input(p->session, "@set tab online");
        monkey_press(p->session, &random);
        p->events.list.count = 0;
        p->seconds += 0.6;
        carry_all(p);
    }
    for (int i = 0; i < PL_COUNT(pages); i++) {
        pages[i]->seconds += 60;
        carry_all(pages[i]);
        const pl_json *coins = test_state(pages[i]->session, "items.coins");
        assert_near(pl_json_number(coins, 0), held_on_hub(pages[i], "coins"), 0);
        leave(pages[i]);
    }
    hub_audit_report report = hub_audit(hub_link(hub, test_arena()));
    assert_int_equal(report.faults.count, 0);
    assert_true(report.lots > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        T(an_answer_does_not_undo_what_was_done_meanwhile),
        T(a_secret_waits_for_the_hub_and_a_double_tap_asks_once),
        T(a_second_device_keeps_out_of_a_game_of_skill),
        T(players_who_press_anything_stay_in_step_with_the_hub),
    };
    return cmocka_run_group_tests(tests, open_local_hub, close_local_hub);
}
