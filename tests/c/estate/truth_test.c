// What a preview promises is what then happens.
#include "town.h"

#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/wording.h"

enum { GAMES = 8, ORDERS = 400, SEEDS = 4 };

static pl_session *rich_start(const pl_game *game, int seed) {
    pl_session *session = test_start(game, (uint64_t)seed);
    estate_state *state = session->state;
    state->gold = state->dawn_gold = 400 * state->gold;
    state->won_on = 1; // so that the goal does not end it
    return session;
}

// Gives whether the order has a preview that can be confirmed.
static bool confirm_and_compare(pl_session *session, const char *order, pl_arena *arena) {
    const estate_state *state = session->state;
    pl_words words = pl_words_of(session->game, arena);
    pl_session_input(session, "@read none");
    pl_session_input(session, pl_format(arena, "@preview %s", order));
    pl_ui *ui = pl_ui_build(session, arena);
    const pl_widget *confirm = pl_ui_find(ui, "confirm");
    if (!confirm || confirm->disabled) return false;
    int64_t before = state->gold;
    test_play(session, confirm->command);
    const char *change = pl_format(arena, "%s → %s", estate_number(words, (double)before),
                                   estate_number(words, (double)state->gold));
    const char *unchanged = pl_format(arena, "%s → ", estate_number(words, (double)before));
    if (before == state->gold ? pl_ui_shows(ui, unchanged) : !pl_ui_shows(ui, change))
        fail_msg("the preview of \"%s\" did not say %s", order, change);
    return true;
}

TEST(a_confirmed_preview_is_accepted_and_costs_what_it_said) {
    pl_arena arena = {0};
    int confirmed = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        pl_session *session =
            rich_start(seed % 2 ? random_town((uint64_t)seed) : test_open(EXAMPLE), seed);
        pl_random random = pl_random_from((uint64_t)seed, 9);
        for (int i = 0; i < ORDERS; i++) {
            const char *order = i % 20 ? random_order(session, &random, &arena) : "day";
            if (confirm_and_compare(session, order, &arena)) {
                confirmed++;
            } else {
                pl_session_apply(session, order);
            }
            pl_arena_reset(&arena);
        }
    }
    pl_arena_free(&arena);
    assert_true(confirmed > GAMES * 10);
}

typedef struct {
    double served, takings, profit;
} daily;

// Opens all that fits in the building, leaves it to a steward, and plays the forecast's days.
static void forecast_and_play(const pl_game *game, int building, int seed, daily *said,
                              daily *played) {
    pl_session *session = rich_start(game, seed);
    const estate_state *state = session->state;
    const estate_holding *holding = &state->holdings[building];
    pl_arena *arena = test_arena();
    pl_session_apply(session, pl_format(arena, "buy %d", building + 1));
    for (int i = 0; holding->owned && i < holding->building->offers.count; i++) {
        const char *name = pl_json_quote(arena, holding->building->offers.items[i].name);
        confirm_and_compare(session, pl_format(arena, "build %d %s", building + 1, name), arena);
    }
    while (holding->works.count && !pl_session_apply(session, "day")) continue;
    if (pl_session_apply(session, pl_format(arena, "steward %d on", building + 1))) return;
    estate_outlook outlook;
    estate_look_ahead(state, holding, ESTATE_OUTLOOK_DAYS, &outlook);
    said->served += outlook.served / SEEDS;
    said->takings += outlook.takings / SEEDS;
    // The forecast is for an owner who hires and cleans without a steward.
    int64_t steward = estate_steward_wage(&state->content->settings, holding->building);
    said->profit += (outlook.profit - (double)steward) / SEEDS;
    for (int day = 0; day < ESTATE_OUTLOOK_DAYS; day++) {
        test_play(session, "day");
        played->served += (double)holding->visits.served / (SEEDS * ESTATE_OUTLOOK_DAYS);
        played->takings +=
            (double)holding->yesterday.lines[ESTATE_TAKINGS] / (SEEDS * ESTATE_OUTLOOK_DAYS);
        played->profit +=
            (double)estate_profit(&holding->yesterday) / (SEEDS * ESTATE_OUTLOOK_DAYS);
    }
}

TEST(expected_clients_and_profit_come_true) {
    const char *const paths[] = {STARTER, EXAMPLE, PLAIN};
    int compared = 0;
    for (int i = 0; i < PL_COUNT(paths); i++) {
        const pl_game *game = test_open(paths[i]);
        const estate_content *content = game->content;
        for (int building = 0; building < content->buildings.count; building++) {
            daily said = {0}, played = {0};
            for (int seed = 0; seed < SEEDS; seed++)
                forecast_and_play(game, building, seed, &said, &played);
            if (said.served == 0) continue;
            compared++;
            assert_near(played.served, said.served, 0.05 * said.served);
            // The forecast takes workers to be busy, and those with few clients tire less.
            assert_in_range(100 * played.takings / said.takings, 85, 130);
            // The forecast also counts the fine and the cleaning that have yet to fall due.
            assert_true(played.profit > said.profit - 0.1 * said.takings);
        }
    }
    assert_true(compared >= 15);
}

RUN_TESTS(T(a_confirmed_preview_is_accepted_and_costs_what_it_said),
          T(expected_clients_and_profit_come_true))
