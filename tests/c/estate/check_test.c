// One mistake gives one problem, at its place and with a fix.
#include "town.h"

#define HOME(object, more)                                                                         \
    "'sections': {'mc_bedroom': 'entry', 'entry': {'img': 'room-hall', 'objects': [{'name': "      \
    "'exit', 'img': 'door', 'pos': [0, 0]}, "                                                      \
    "{'img': 'door', 'pos': [0, 0]" object "}]}" more "}"

typedef struct {
    const char *code;
    pl_severity severity;
    const char *words; // in the message or the fix
    town town;
} mistake;

static const mistake mistakes[] = {
    {"unknown-id", PL_ERROR, "\"Bar\"", {.allowed = "'Barr'"}},
    {"unknown-id", PL_ERROR, "\"Bar\"", {.allowed = "{'class': 'Barr', 'cost': 1}"}},
    {"unknown-id", PL_ERROR, "\"Bar\"", {.shop = "'build_businesses': ['Barr']"}},
    {"unknown-id", PL_ERROR, "\"Sign\"", {.crew = "'allowed_upgrades': ['Sing']"}},
    {"unknown-id",
     PL_ERROR,
     "\"Poster\"",
     {.more_buildings =
          "{'name': 'B', 'img': 'house', 'location': 'Midtown', 'adverts': ['Postr']}"}},
    {"unknown-id", PL_ERROR, "\"entry\"", {.shop = HOME(", 'location': 'entyr'", "")}},
    {"unknown-id", PL_ERROR, "\"nowhere\"", {.shop = HOME("", ", 'den': 'nowhere'")}},
    {"unknown-id", PL_ERROR, "\"Sign\"", {.shop = HOME(", 'upgrade': 'Sing'", "")}},
    {"unknown-id", PL_ERROR, "\"Bar\"", {.shop = HOME(", 'business': 'Barr'", "")}},
    {"unknown-id", PL_ERROR, "\"Tap\"", {.shop = HOME(", 'business_upgrade': 'Bar/Tapp'", "")}},
    {"unknown-id", PL_ERROR, "\"shop\"", {.settings = "'home': 'shoop'"}},
    {"bad-pair",
     PL_ERROR,
     "Cleaners/BroomCloset",
     {.shop = HOME(", 'business_upgrade': 'Tap'", "")}},
    {"alias-to-alias", PL_ERROR, "write \"entry\"", {.shop = HOME("", ", 'den': 'mc_bedroom'")}},
    {"duplicate-id", PL_ERROR, "Poster", {.poster = "'price': 1}, {'name': 'Poster'"}},
    {"duplicate-id",
     PL_ERROR,
     "Bar",
     {.crew = "'cost': 1}, {'class': 'Bar', 'name': 'B', 'img': 'door'"}},
    {NULL, PL_ERROR, "Flee Bottom", {.location = "Flea Bottom"}},
    {NULL, PL_ERROR, "fame", {.poster = "'fame': [1, 2, 3]"}},
    {NULL, PL_ERROR, "whole", {.poster = "'reputation': [1, 2.5]"}},
    {NULL, PL_ERROR, "duration", {.bar = "'duration': 3"}},
    {NULL, PL_ERROR, "days", {.sign = "'duration': [-1, 0]"}},
    {"slots-overflow",
     PL_ERROR,
     "to 12",
     {.shop = "'build_businesses': ['Bar', 'Crew']",
      .bar = "'in_slots': 6",
      .crew = "'in_slots': 6"}},
    {"impossible-goal", PL_ERROR, "1 or fewer", {.settings = "'goal': {'buildings': 2}"}},
    {"never-fits",
     PL_WARNING,
     "11 indoor",
     {.bar = "'capacity': 5, 'in_slots': 1, 'exp_cap_in_slots': 2"}},
    {"never-fits", PL_WARNING, "5 outdoor", {.sign = "'ex_slots': 5"}},
    {"never-fits", PL_WARNING, "together", {.bar = "'in_slots': 6", .tap = "'in_slots': 5"}},
    {"prebuilt-not-allowed",
     PL_WARNING,
     "allowed_businesses",
     {.more_buildings =
          "{'name': 'B', 'img': 'house', 'location': 'Midtown', 'build_businesses': ['Bar']}"}},
    {"missing-picture",
     PL_WARNING,
     "no.png",
     {.more_buildings = "{'name': 'B', 'img': 'no.png', 'location': 'Midtown'}"}},
    {"missing-section",
     PL_WARNING,
     "mc_bedroom",
     {.shop = "'sections': {'entry': {'img': 'room-hall', 'objects': [{'name': 'exit', 'img': "
              "'door', 'pos': [0, 0]}]}}"}},
    {"no-exit",
     PL_WARNING,
     "exit",
     {.shop = "'sections': {'entry': 'mc_bedroom', 'mc_bedroom': {'img': 'room-hall'}}"}},
    {"unreachable-section",
     PL_WARNING,
     "\"den\"",
     {.shop = HOME("", ", 'den': {'img': 'room-study'}")}},
    {"never-shown", PL_WARNING, "cannot have \"Tap\"", {.shop = HOME(", 'upgrade': 'Tap'", "")}},
    {"repeated-id",
     PL_WARNING,
     "Sign",
     {.tap = "'cost': 1}, {'class': 'Sign', 'name': 'S', 'img': 'door'"}},
    {"shrinking-factor", PL_WARNING, "1.2", {.sign = "'client_flow_mod': 0.2"}},
    {"unused-material",
     PL_WARNING,
     "\"Wood\"",
     {.sign = "'materials': {'Wood': 1}", .settings = "'materials': {'Wod': 2}"}},
};

TEST(each_mistake_gives_one_problem) {
    for (int i = 0; i < PL_COUNT(mistakes); i++) {
        const mistake *m = &mistakes[i];
        const pl_problems *problems = &town_game(&m->town)->problems;
        pl_buf text = {.arena = test_arena()};
        pl_problems_print(problems, &text, false);
        if (problems->errors + problems->warnings != 1)
            fail_msg("mistake %d gave:\n%s", i, pl_buf_string(&text));
        const pl_problem *problem = problems->list.items;
        while (problem->severity == PL_NOTE) problem++;
        if (m->code) assert_string_equal(problem->code, m->code);
        assert_int_equal(problem->severity, m->severity);
        assert_true(problem->fix && pl_problem_line(problem) > 0);
        assert_contains(pl_format(test_arena(), "%s %s", problem->message, problem->fix), m->words);
    }
}

TEST(a_problem_names_its_file_and_line) {
    const pl_game *game =
        TEST_OPEN_WITH(STARTER, "content/db/buildings/adverts.json",
                       "[{\"name\": \"Sign\"},\n{\"name\": \"Flyers\",\n\"fame\": [1]}]");
    assert_int_equal(game->problems.errors, 1);
    assert_string_equal(game->problems.list.items[0].place.file,
                        "content/db/buildings/adverts.json");
    assert_int_equal(pl_problem_line(&game->problems.list.items[0]), 3);
}

TEST(a_broken_file_does_not_spoil_the_others) {
    for (const char *const *name = PL_NAMES("adverts", "upgrades", "businesses", "buildings");
         *name; name++) {
        const char *path = pl_format(test_arena(), "content/db/buildings/%s.json", *name);
        for (const char *const *text = PL_NAMES("[{\"name\": \"Si", "12", ""); *text; text++) {
            const pl_problems *problems = &TEST_OPEN_WITH(EXAMPLE, path, *text)->problems;
            pl_buf printed = {.arena = test_arena()};
            pl_problems_print(problems, &printed, false);
            if (problems->errors != 1 || problems->warnings > 0)
                fail_msg("%s as %s gave:\n%s", path, *text, pl_buf_string(&printed));
        }
    }
}

TEST(the_games_are_clean) {
    assert_clean(test_open(EXAMPLE));
    assert_clean(test_open(STARTER));
    assert_clean(test_open("src/kits/estate/example.json"));
}

RUN_TESTS(T(each_mistake_gives_one_problem), T(a_problem_names_its_file_and_line),
          T(a_broken_file_does_not_spoil_the_others), T(the_games_are_clean))
