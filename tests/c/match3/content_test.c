// What loading makes of a journey's data files, and that each mistake gives one problem.
#include "board_support.h"

#define FLOOR "11111111/11111111/11111111/11111111"
#define FILE_OF(folder, members) "'content/" folder "/x.json': {'id': 'x', " members "},"
#define SETTINGS(members) "'content/settings.jsonc': {" members "},"
#define PLAN                                                                                       \
    "['11111111','11111111','11111111','........','........','........','........','........']"
#define CHAMBER(members)                                                                           \
    FILE_OF("chambers", "'name': 'n', 'text': 't', 'moves': 9, 'floor_plan': " PLAN ", " members)
#define PUZZLE(members)                                                                            \
    FILE_OF("river-events",                                                                        \
            "'kind': 'puzzle', 'title': 't', 'text': 't', 'moves': 9, 'amulet_types': 4, "         \
            "'reward': {'gold': 1}, 'floor_plan': " PLAN ", " members)
#define CHOICE(choices)                                                                            \
    FILE_OF(                                                                                       \
        "river-events",                                                                            \
        "'kind': 'choice', 'title': 't', 'text': 't', 'moves': 'ignored', 'choices': " choices)
#define RELIC(members) FILE_OF("relics", "'name': 'n', 'description': 'd', " members)
#define CURSE(members) FILE_OF("curses", "'name': 'n', 'effect': 'fewer_moves', " members)
#define STRENGTH(easy, rest)                                                                       \
    "'strength': {'Relaxed': " #easy ", 'Normal': " #rest ", 'Hard': " #rest ", 'Hardest': " #rest \
    "}"
#define COVER(members)                                                                             \
    FILE_OF("covers", "'name': 'n', 'text': 't', 'popup': 'p', 'picture': 'star', " members)
#define BADGE(members)                                                                             \
    FILE_OF("badges", "'name': 'n', 'looks': 'l', 'text': 't', 'popup': 'p', 'picture': 'star', "  \
                      "'effect': 'gild_wide', " members)
#define STALL(gives)                                                                               \
    FILE_OF("stall",                                                                               \
            "'name': 'n', 'description': 'd', 'currency': 'gold', 'price': 1, 'gives': " gives)
#define AMULET_SET(members) FILE_OF("amulet-sets", "'name': 'n', 'description': 'd', " members)
#define EDITION(members)                                                                           \
    "'edition.jsonc': {'name': 'N', 'device_prefix': 'd', 'export_prefix': 'e', "                  \
    "'save_file_name': 's', " members "},"
#define FOUR "'ant', 'bat', 'cat', 'dog'"

typedef struct {
    const char *code, *text;
} mistake;

static void assert_reported(const char *files, const char *code) {
    const pl_problem *problem = assert_only_problem(full_game(files), code);
    assert_non_null(problem->place.file);
    assert_true(pl_problem_line(problem) >= 1);
}

static const m3_content *content_of(const char *files) {
    pl_game *game = full_game(files);
    assert_clean(game);
    return game->content;
}

TEST(each_rule_of_a_floor_plan_is_checked) {
    static const mistake plans[] = {
        {"plan-size", "1111111/11111111/11111111"},
        {"plan-character", "1111q111/11111111/11111111"},
        {"plan-too-small", "1111..../1111...."},
        {"plan-lone-square", "11111.../11111..1/11111..."},
        {"plan-no-stone", "00000000/00000000"},
        {"plan-sealed-covers", "11111111/11111111/......../sssi...."},
        {"plan-too-covered", "11111111/1111111s/ssssssss"},
        {"plan-no-move", "111.111./......../111.111."},
    };
    for (int i = 0; i < PL_COUNT(plans); i++) {
        assert_reported(stop_file("a", 20, plans[i].text, ""), plans[i].code);
    }
    content_of(stop_file("a", 20, "11111111/11111111/......../nn1.....//1111....", ""));
}

TEST(a_stops_settings_are_checked) {
    static const mistake members[] = {
        {"amulet-count", "'amulets': ['ant', 'bat', 'cat']"},
        {"amulet-count", "'amulets': [[" FOUR "], [" FOUR ", 'ewe', 'fox', 'owl']]"},
        {"repeated", "'amulets': [" FOUR ", 'ant']"},
        {"unknown-id", "'amulets': [" FOUR ", 'sun']"},
        {"unknown-id", "'amulets': [" FOUR ", 'no-such-thing']"},
        {"bad-id", "'amulets': [" FOUR ", 'Red Apple']"},
        {"wrong-type", "'amulets': [[" FOUR "], 'ewe']"},
        {"unknown-id", "'shared_floor_shapes': ['ring']"},
        {"markup", "'history': ['A <b>bold</b>', 'move']"},
        {"bad-note", "'music': {'key': 'H3'}"},
        {"odd-note", "'music': {'key': 'C6'}"},
        {"missing-picture", "'board_backing': 'deeps'"},
    };
    for (int i = 0; i < PL_COUNT(members); i++) {
        assert_reported(stop_file("a", 20, FLOOR, members[i].text), members[i].code);
    }
    assert_reported(stop_file("Old_Mill", 20, FLOOR, ""), "bad-id");
}

TEST(every_other_kind_of_file_is_checked) {
    static const mistake files[] = {
        {"unknown-id", CHAMBER("'at': 'frist', 'reward': {'gold': 1}")},
        {"unknown-id", CHAMBER("'at': 'first', 'reward': {'boon': 'shufle'}")},
        {"empty-object", CHAMBER("'at': 'first', 'reward': {'gold': null}")},
        {"amulet-count",
         CHAMBER("'at': 'first', 'reward': {'gold': 1}, 'amulet_types': 5, 'amulets': [" FOUR "]")},
        {"stop-taken",
         CHAMBER("'at': 'first', 'reward': {'gold': 1}") "'content/chambers/y.json': {'id': 'y', "
                                                         "'name': 'n', 'text': 't', 'moves': 9, "
                                                         "'at': 'first', 'reward': {'gold': 1}, "
                                                         "'floor_plan': " PLAN "},"},
        {"missing-field", PUZZLE("")},
        {"missing-field", PUZZLE("'goal': {'type': 'score'}")},
        {"missing-field", PUZZLE("'goal': {'type': 'collect', 'amulet': 'ant', 'count': 3}")},
        {"not-in-play",
         PUZZLE("'goal': {'type': 'collect', 'amulet': 'ewe', 'count': 3}, 'amulets': [" FOUR
                ", 'ewe']")},
        {"no-way-on", CHOICE("[{'label': 'Pay', 'cost': {'gold': 1}}]")},
        {"unknown-difficulty", RELIC("'found_when': {'win_on_difficulty': 'Brutal'}")},
        {"unknown-id", RELIC("'found_when': {'relic': 'y'}")},
        {"missing-picture", RELIC("'found_when': {'stars': 1}, 'icon': 'no-such-thing'")},
        {"missing-field", CURSE("'text': 't', 'strength': {'Relaxed': 0, 'Normal': 1, 'Hard': 1}")},
        {"unknown-difficulty",
         CURSE("'text': 't', 'strength': {'Relaxed': 0, 'normal': 1, 'Hard': 1, 'Hardest': 1}")},
        {"cursed-when-easy", CURSE("'text': 't', " STRENGTH(1, 2))},
        {"never-drawn", CURSE("'text': 't', " STRENGTH(0, 0))},
        {"said-twice", CURSE("'text': 'Less at the next stop', " STRENGTH(0, 2))},
        {"missing-field", FILE_OF("omens", "'name': 'n', 'text': 't', 'effect': 'thick_edges'")},
        {"out-of-range",
         FILE_OF("omens", "'name': 'n', 'text': 't', 'effect': 'thick_edges', 'amount': 0")},
        {"no-placeholder",
         FILE_OF("trials", "'goal': 'clear_amulets', 'target': 3, 'text': 't', 'boon': 'shuffle'")},
        {"too-long", FILE_OF("boons", "'short': 'Far too long', 'name': 'n', 'description': 'd', "
                                      "'effect': 'shuffle', 'icon': 'star'")},
        {"letter-taken", COVER("'letters': ['w', 'S']")},
        {"wrong-type", COVER("'letters': ['w', 'W'], 'broken_by': 'on', 'matches': []")},
        {"wrong-type", CHAMBER("'at': 'first', 'reward': {'gold': 1}, 'amulet_types': [], "
                               "'amulets': [" FOUR "]")},
        {"bad-letter", COVER("'letters': ['w', '3']")},
        {"hard-to-break", COVER("'letters': ['w', 'W'], 'broken_by': 'on'")},
        {"bad-colour", BADGE("'weight': 1, 'colour': '#12'")},
        {"no-good-badge", BADGE("'weight': 1, 'colour': '#ff0000', 'cursed': true")},
        {"one-gift", STALL("{'moves': 1, 'reshuffle': true}")},
        {"unknown-id", STALL("{'boon': ['shuffle', 'saw']}")},
        {"missing-field", AMULET_SET("'price': 5")},
        {"two-filters", AMULET_SET("'css_filter': 'sepia(1)', 'colour_changes': {'sepia': 1}")},
        {"unknown-filter", AMULET_SET("'css_filter': 'url(x.svg)'")},
        {"unknown-difficulty", SETTINGS("'difficulty': {'Easy': {}, 'Tough': {}}")},
        {"repeated", SETTINGS("'amulets_on_show': {'previews': ['ant', 'bat', 'cat', 'ant']}")},
        {"same-key", EDITION("'file': 'f', 'save_key': 'k', 'try_key': 'k'")},
        {"bad-name", EDITION("'file': 'My Game', 'save_key': 'k', 'try_key': 't'")},
        {"bad-name", EDITION("'file': 'f', 'save_key': 'a b', 'try_key': 't'")},
        {"wrong-type", "'content/text.jsonc': {'hud': {'moves': 5}},"},
    };
    for (int i = 0; i < PL_COUNT(files); i++) assert_reported(files[i].text, files[i].code);
}

TEST(all_faults_come_in_one_run) {
    pl_game *game = full_game(pl_format(test_arena(), "%s%s",
                                        stop_file("a", 500, "1111", "'music': {'key': 'x'}"),
                                        COVER("'letters': ['w', 'S']") STALL("{'boon': 'saw'}")));
    assert_null(game->content);
    assert_int_equal(game->problems.errors, 5);
}

TEST(what_is_left_out_gets_its_default) {
    const m3_content *content =
        content_of(CHAMBER("'at': 'first', 'reward': {'gold': 45, 'lapis': 1}"));
    const m3_settings *settings = &content->settings;
    assert_int_equal(settings->staging.arrives[M3_PART_CHAMBERS], 9);
    assert_int_equal(settings->staging.arrives[M3_PART_OMENS], M3_AFTER_THE_JOURNEY);
    assert_near(settings->difficulty[3].moves_percent, 72, 0);
    assert_near(content->stops.items[0].music.hertz, 146.832, 0.001);
    assert_memory_equal(content->stops.items[0].music.steps.items, ((int[]){0, 1, 4, 5, 7, 8, 10}),
                        7 * sizeof(int));
    const m3_chamber *chamber = &content->chambers.items[0];
    assert_int_equal(chamber->return_reward.gold, 22);
    assert_int_equal(chamber->return_reward.lapis, 1);
    assert_int_equal(chamber->amulets.items[0].count, 5);
    assert_string_equal(chamber->scenery, "kit:backdrops/meadow");
    assert_string_equal(content->amulets.items[m3_find_amulet(content, "bat")].plural, "bats");
    assert_string_equal(content->covers.items[0].chamber_note, "p");
    content = content_of(CHAMBER("'at': 'first', 'reward': {'boon': 'random'}"));
    assert_int_equal(content->chambers.items[0].return_reward.gold, 50);
}

TEST(four_keys_name_the_difficulties_in_written_order) {
    const m3_content *content = content_of(SETTINGS(
        "'difficulty': {'Calm': {}, 'Hard': {'moves_percent': 90}, 'Gale': {}, 'Storm': {}},"
        "'staging': {'seals': 'after the journey', 'omens': 4}")
                                               RELIC("'found_when': {'win_on_difficulty': 'gale', "
                                                     "'win_without_boons': true, 'stars': 3}"));
    assert_string_equal(content->settings.difficulty[1].name, "Hard");
    assert_near(content->settings.difficulty[1].moves_percent, 90, 0);
    assert_near(content->settings.difficulty[1].badge_chance_percent, 2.2, 0);
    assert_int_equal(content->settings.staging.arrives[M3_PART_SEALS], M3_AFTER_THE_JOURNEY);
    assert_int_equal(content->settings.staging.arrives[M3_PART_OMENS], 4);
    const pl_term *terms = content->relics.items[0].found_when->terms.items;
    assert_true(terms[0].counter == M3_IF_WIN_ON_DIFFICULTY && terms[0].subject == 2);
    assert_true(terms[1].counter == M3_IF_WIN_WITHOUT_BOONS && terms[1].value == 1);
    assert_true(terms[2].counter == M3_IF_STARS && terms[2].value == 3);
}

TEST(music_filters_and_gifts_are_settled) {
    const m3_music *music =
        &content_of(stop_file("a", 20, FLOOR, "'music': {'key': 'bb2', 'scale': [0, 3]}"))
             ->stops.items[0]
             .music;
    assert_near(music->hertz, 116.541, 0.001);
    assert_int_equal(music->steps.count, 2);
    const m3_content *content =
        content_of(AMULET_SET("'colour_changes': {'sepia': 0.5, 'hue_shift': -30}")
                       STALL("{'boon': ['shuffle', 'random']}") CHOICE("[{'label': 'On'}]"));
    assert_string_equal(content->looks[M3_AMULET_SETS].items[0].filter,
                        "sepia(0.5) hue-rotate(-30deg)");
    assert_int_equal(content->stall.items[0].gives.boons.count, 1);
    assert_int_equal(content->stall.items[0].gives.boons.items[0], M3_RANDOM_BOON);
    content = full_game(AMULET_SET("'css_filter': 'Saturate(150%) drop-shadow(0 0 2px rgb(1,2,3)) "
                                   "hue-rotate(.5turn)'"))
                  ->content;
    assert_string_equal(content->looks[M3_AMULET_SETS].items[0].filter,
                        "saturate(1.5) hue-rotate(180deg)");
}

TEST(texts_are_found_by_dotted_keys_and_compared_with_the_kits) {
    pl_game *game =
        full_game("'content/text.jsonc': {'title': {'name': 'Mine'}, 'a': {'b': {'c': 'deep'}}},");
    assert_clean(game);
    assert_contains(assert_problem(game, "unknown-phrase")->message, "a.b.c");
    assert_string_equal(game->info.title, "Mine");
}

RUN_TESTS(T(each_rule_of_a_floor_plan_is_checked), T(a_stops_settings_are_checked),
          T(every_other_kind_of_file_is_checked), T(all_faults_come_in_one_run),
          T(what_is_left_out_gets_its_default), T(four_keys_name_the_difficulties_in_written_order),
          T(music_filters_and_gifts_are_settled),
          T(texts_are_found_by_dotted_keys_and_compared_with_the_kits))
