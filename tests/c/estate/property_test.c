// What holds for any game and any commands.
#include "town.h"

#include "engine/ui.h"
#include "kits/estate/rules/works.h"

enum { GAMES = 12, DAYS = 25, ORDERS_A_DAY = 30 };

static void assert_slots_add_up(const estate_state *state) {
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (!holding->owned) continue;
        estate_holding recounted = *holding;
        estate_refresh(state->content, &recounted);
        assert_int_equal(holding->used.in, recounted.used.in);
        assert_int_equal(holding->used.ex, recounted.used.ex);
        assert_in_range(holding->used.in, 0, holding->building->in_slots);
        assert_in_range(holding->used.ex, 0, holding->building->ex_slots);
    }
    for (int i = 0; i < state->content->materials.count; i++) assert_true(state->stock[i] >= 0);
}

static int play_a_day(pl_session *session, pl_random *random, pl_arena *arena) {
    const estate_state *state = session->state;
    int64_t dawn = state->gold;
    int accepted = 0;
    for (int i = 0; i < ORDERS_A_DAY; i++) {
        int64_t worth = estate_net_worth(state);
        bool watched = i % 10 == 0;
        uint64_t hash = watched ? pl_session_hash(session) : 0;
        const char *line = random_order(session, random, arena);
        bool refused = pl_session_apply(session, line);
        accepted += !refused;
        if (refused && watched) assert_int_equal(pl_session_hash(session), hash);
        if (estate_net_worth(state) > worth) fail_msg("\"%s\" raised net worth", line);
        assert_slots_add_up(state);
    }
    test_play(session, "day");
    estate_ledger report = estate_yesterday(state);
    for (int line = 0; line < ESTATE_LINES; line++) dawn += report.lines[line];
    assert_int_equal(dawn, state->gold);
    assert_slots_add_up(state);
    return accepted;
}

static pl_session *rich_start(int seed) {
    pl_session *session =
        test_start(seed % 4 ? random_town((uint64_t)seed) : test_open(EXAMPLE), (uint64_t)seed);
    estate_state *state = session->state;
    state->gold = state->dawn_gold = 40 * state->gold;
    state->won_on = 1; // so that the goal does not end it
    return session;
}

TEST(slots_ledgers_and_net_worth_hold_under_random_orders) {
    pl_arena arena = {0};
    int accepted = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        pl_session *session = rich_start(seed);
        pl_random random = pl_random_from((uint64_t)seed, 7);
        for (int day = 0; day < DAYS && pl_session_status(session) == PL_PLAYING; day++)
            accepted += play_a_day(session, &random, &arena);
        pl_arena_reset(&arena);
    }
    pl_arena_free(&arena);
    assert_true(accepted > GAMES * DAYS * 5);
}

TEST(a_restored_game_goes_on_exactly_alike) {
    for (int seed = 0; seed < 4; seed++) {
        pl_session *session = rich_start(seed);
        pl_random random = pl_random_from((uint64_t)seed, 8);
        for (int day = 0; day < 12; day++) {
            for (int i = 0; i < ORDERS_A_DAY; i++)
                pl_session_apply(session, random_order(session, &random, test_arena()));
            pl_session *copy = test_reload(session, session->game);
            test_play(session, "day");
            test_play(copy, "day");
            assert_int_equal(pl_session_hash(copy), pl_session_hash(session));
        }
    }
}

static int collect_buttons(const pl_widget *widget, const pl_widget **buttons, int count,
                           int most) {
    for (; widget && count < most; widget = widget->next) {
        if (widget->type == PL_DIALOG) count = 0;
        bool usable = widget->type == PL_BUTTON || widget->type == PL_DIALOG;
        if (usable && widget->command && !widget->disabled && widget->command[0] != '!')
            buttons[count++] = widget;
        count = collect_buttons(widget->first, buttons, count, most);
    }
    return count;
}

TEST(no_button_that_is_offered_is_refused) {
    pl_arena arena = {0};
    for (int seed = 0; seed < 3; seed++) {
        pl_session *session = rich_start(seed);
        session->events = &(pl_events){.arena = test_arena()};
        pl_random random = pl_random_from((uint64_t)seed, 9);
        for (int click = 0; click < 700; click++) {
            const pl_widget *buttons[256];
            int count =
                collect_buttons(pl_ui_build(session, &arena)->root, buttons, 0, PL_COUNT(buttons));
            const char *command = buttons[pl_random_below(&random, count)]->command;
            const char *refusal = pl_session_input(session, command);
            if (refusal) fail_msg("\"%s\" was refused: %s", command, refusal);
            pl_arena_reset(&arena);
        }
        session->events = NULL;
    }
    pl_arena_free(&arena);
}

RUN_TESTS(T(slots_ledgers_and_net_worth_hold_under_random_orders),
          T(a_restored_game_goes_on_exactly_alike), T(no_button_that_is_offered_is_refused))
