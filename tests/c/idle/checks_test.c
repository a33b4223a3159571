// One mistake gives one problem, and a game that keeps the rules gives none.
#include "c/idle/games.h"

#define CALENDAR                                                                                   \
    "'calendar': {'seasons': [{'id': 'warm', 'seconds': 9}, {'id': 'cold', 'seconds': 9}]},"
#define CAPPED "'resources': [{'id': 'a', 'cap': 100}],"
#define GOAL_COSTS(amount) "'upgrades': [{'id': 'end', 'cost': {'a': " #amount "}}]"

typedef struct {
    const char *members;
    const char *code; // NULL: the loader's own
    const char *says;
} mistake;

static void assert_each(const mistake *mistakes, int count, pl_severity severity) {
    for (const mistake *m = mistakes; m < mistakes + count; m++) {
        const pl_game *game = idle_test_game(m->members);
        if (game->problems.list.count == 0) fail_msg("no problem in %s", m->members);
        const pl_problem *problem =
            assert_only_problem(game, m->code ? m->code : game->problems.list.items[0].code);
        assert_int_equal(problem->severity, severity);
        assert_true(pl_problem_line(problem) > 0);
        assert_contains(problem->message, m->says);
    }
}

TEST(each_broken_rule_is_one_error) {
    static const mistake mistakes[] = {
        {"'buildings': [{'id': 'a'}]", NULL, "\"a\""},
        {"'buildings': [{'id': 'mill', 'cost': {'aa': 1}}]", "unknown-id", "aa"},
        {"'buildings': [{'id': 'mill', 'produces': {'a': -1}}]", NULL, "-1"},
        {"'buildings': [{'id': 'mill', 'costRatio': 0.9}]", NULL, "costRatio"},
        {CAPPED GOAL_COSTS(101), "cost-over-cap", "never be more than 100"},
        {CAPPED "'upgrades': [{'id': 'end', 'cost': {'a': 301}}, {'id': 'more', 'effect': "
                "{'capMultiplier': {'a': 3}}}]",
         "cost-over-cap", "300"},
        {"'resources': [{'id': 'a', 'cap': 0}, {'id': 'jar', 'cap': 4.5, 'capBonus': {'a': "
         "10}}]," GOAL_COSTS(41),
         "cost-over-cap", "40"},
        {CAPPED "'buildings': [{'id': 'shed', 'capBonus': {'aa': 9}}]," GOAL_COSTS(101),
         "unknown-id", "aa"},
        {"'actions': []", "no-first-step", "no action"},
        {"'actions': [{'id': 'tap', 'unlock': {'earned': {'a': 1}}}]", "no-first-step", "unlock"},
        {"'deadline': {'seconds': 0}", NULL, "seconds"},
        {"'deadline': {'seconds': 9, 'offline': 'paused'}", NULL, "paused"},
        {"'deadline': {'seconds': 9, 'show': {'total': 5, 'label': '{days} left'}}",
         "bad-placeholder", "{days}"},
        {"'upgrades': [{'id': 'end', 'effect': {'addTime': 5}}]", "no-deadline", "addTime"},
        {"'deadline': {'seconds': 9}, 'crafts': [{'id': 'c', 'effect': {'addTime': 5}}]",
         "misplaced-field", "addTime"},
        {"'buildings': [{'id': 'b', 'seasonal': {'cold': 0}, 'inSeason': ['warm']}]", "no-calendar",
         "2 places"},
        {"'calendar': true, 'buildings': [{'id': 'b', 'unlock': {'year': 2}}]", NULL, "calendar"},
        {CALENDAR "'buildings': [{'id': 'b', 'inSeason': ['worm']}]", "unknown-id", "worm"},
        {CALENDAR "'buildings': [{'id': 'b', 'unlock': {'year': 2}}]", "year-needs-loop", "loop"},
        {CALENDAR "'crafts': [{'id': 'c', 'seasonal': {'cold': 0}}]", "misplaced-field",
         "seasonal"},
        {CALENDAR "'actions': [{'id': 'tap', 'seasonalCost': {}}]", "misplaced-field",
         "seasonalCost"},
        {"'calendar': {'seasons': [{'id': 'warm', 'seconds': 0}]}", NULL, "seconds"},
        {"'buildings': [{'id': 'b', 'unlock': {'done': {'tap': 1.5}}}]", "not-whole", "1.5"},
        {"'buildings': [{'id': 'b', 'unlock': {'done': {'end': 1}}}]", NULL, "end"},
        {"'resources': [{'id': 'a', 'decay': 1}]", NULL, "decay"},
        {"'buildings': [{'id': 'b', 'leavesAfter': 5}]", "leaves-without-consuming",
         "consumes nothing"},
        {"'lose': [{'when': {'below': {'a': 1}}}]", NULL, "message"},
        {"'crafts': [{'id': 'c', 'takes': 5, 'vehicle': 'tap'}]", NULL, "tap"},
    };
    assert_each(mistakes, PL_COUNT(mistakes), PL_ERROR);
}

TEST(what_can_never_happen_is_one_warning) {
    static const mistake mistakes[] = {
        {"'resources': [{'id': 'a'}, {'id': 'b'}], 'crafts': [{'id': 'c', 'cost': {'b': 1}}], "
         "'upgrades': [{'id': 'end', 'unlock': {'done': {'c': 1}}}]",
         "never-made", "cannot be won"},
        {"'buildings': [{'id': 'x', 'unlock': {'buildings': {'y': 1}}}, {'id': 'y', 'unlock': "
         "{'buildings': {'x': 1}}}]",
         "unlock-cycle", "2 things can never"},
        {"'resources': [{'id': 'a'}, {'id': 'b'}], 'buildings': [{'id': 'x', 'cost': {'b': 1}, "
         "'produces': {'b': 1}}]",
         "unlock-cycle", "waits on itself"},
        {CAPPED "'upgrades': [{'id': 'end', 'unlock': {'resources': {'a': 101}}}]", "above-cap",
         "cannot be won"},
        {CAPPED "'buildings': [{'id': 'b', 'cost': {'a': 50}, 'costRatio': 2}], "
                "'upgrades': [{'id': 'end', 'unlock': {'buildings': {'b': 3}}}]",
         "above-cap", "copy 3"},
        {CAPPED "'buildings': [{'id': 'shed', 'cost': {'a': 80}, 'costRatio': 2, 'capBonus': {'a': "
                "60}}]," GOAL_COSTS(221),
         "storage-stalls", "copy 3 of \"shed\" costs 320"},
        {CAPPED
         "'buildings': [{'id': 'shed', 'cost': {'a': 150}, 'capBonus': {'a': 500}}]," GOAL_COSTS(
             200),
         "unlock-cycle", "cannot be won"},
        {CALENDAR "'upgrades': [{'id': 'end', 'inSeason': []}]", "never-in-season",
         "cannot be won"},
        {"'buildings': [{'id': 'shed', 'capBonus': {'a': 5}}]", "no-effect", "no cap"},
        {"'actions': [{'id': 'tap', 'gives': {'a': 1}, 'cost': {'a': 1}}]", "no-effect", "cost"},
        {"'buildings': [{'id': 'b', 'costRatoi': 2}]", NULL, "costRatoi"},
        {"'resources': [{'id': 'a', 'cap': 5, 'start': 6}]", "start-over-cap", "5"},
        {"'lose': [{'when': {}, 'message': 'Oh.'}]", "always-lost", "always true"},
    };
    assert_each(mistakes, PL_COUNT(mistakes), PL_WARNING);
}

TEST(null_is_no_game) {
    assert_only_problem(test_load("null"), "wrong-type");
}

TEST(near_misses_are_clean) {
    static const char *const games[] = {
        CAPPED GOAL_COSTS(100),
        CAPPED "'buildings': [{'id': 'shed', 'cost': {'a': 80}, 'costRatio': 2, 'capBonus': {'a': "
               "60}}]," GOAL_COSTS(220),
        CAPPED "'buildings': [{'id': 'shed', 'cost': {'a': 80}, 'costRatio': 1, 'capBonus': {'a': "
               "1}}]," GOAL_COSTS(1e9),
        CALENDAR CAPPED
        "'upgrades': [{'id': 'end', 'cost': {'a': 200}, 'seasonalCost': {'cold': {'a': 0.5}}}]",
        "'resources': [{'id': 'a', 'cap': 2, 'capBonus': {'a': 1}}]," GOAL_COSTS(5000),
        "'resources': [{'id': 'a', 'start': 5}], 'actions': []," GOAL_COSTS(5),
        "'buildings': [{'id': 'hand', 'upkeep': {'a': 1}, 'leavesAfter': 5}]",
    };
    for (int i = 0; i < PL_COUNT(games); i++) assert_clean(idle_test_game(games[i]));
}

RUN_TESTS(T(each_broken_rule_is_one_error), T(what_can_never_happen_is_one_warning),
          T(null_is_no_game), T(near_misses_are_clean))
