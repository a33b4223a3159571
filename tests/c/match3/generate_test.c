// Drafts of new stops, before the bot plays them. tests/cli/generate.test.mjs goes on from there.
#include "board_support.h"

#include "kits/match3/bots/generate/draft.h"

static m3_draft *schedule(int count, uint64_t seed) {
    m3_draft *drafts = PL_NEW(test_arena(), m3_draft, count);
    m3_schedule(test_arena(), full_game(""), seed, drafts, count);
    return drafts;
}

TEST(covers_and_goals_come_one_at_a_time_on_a_rising_curve) {
    enum { COUNT = 50, IDEAS = M3_GOAL_TYPES + VINE + 1 };
    for (uint64_t seed = 1; seed <= 5; seed++) {
        const m3_draft *drafts = schedule(COUNT, seed);
        unsigned seen = 1U << M3_GOAL_GILD;
        int easier = 0;
        for (int i = 0; i < COUNT; i++) {
            unsigned ideas = 0;
            for (int j = 0; j < drafts[i].goal_count; j++) ideas |= 1U << drafts[i].goals[j].type;
            for (int j = 0; j < drafts[i].cover_count; j++)
                ideas |= 1U << (M3_GOAL_TYPES + drafts[i].covers[j]);
            assert_in_range(__builtin_popcount(ideas & ~seen), 0, 1);
            seen |= ideas;
            easier += i > 0 && drafts[i].wanted > drafts[i - 1].wanted;
            if (i > 0) assert_true(pl_compare_texts(&drafts[i - 1].path, &drafts[i].path) < 0);
        }
        assert_int_equal(seen, (1U << IDEAS) - 1);
        assert_true(easier >= COUNT / 5);
        assert_true(drafts[COUNT - 1].wanted + 0.1 < drafts[4].wanted);
    }
}

TEST(floors_are_mostly_mirrored) {
    m3_draft *draft = schedule(1, 1);
    int mirrored = 0;
    for (int i = 0; i < 100; i++) {
        m3_draw_outline(draft);
        m3_decorate(draft, full_content());
        const m3_plan *plan = &draft->plan;
        bool is_mirrored = true;
        for (int square = 0; square < plan->rows * plan->columns; square++) {
            const int8_t *row = plan->stone[square / plan->columns];
            is_mirrored &=
                row[square % plan->columns] == row[plan->columns - 1 - square % plan->columns];
        }
        mirrored += is_mirrored;
    }
    assert_in_range(mirrored, 80, 99);
}

TEST(a_new_stop_follows_the_others_and_passes_check) {
    const pl_game *game = full_game("");
    m3_draft *draft = schedule(1, 3);
    m3_draw_outline(draft);
    m3_decorate(draft, game->content);
    draft->budget = 20;
    pl_new_file file = {draft->path, m3_draft_text(test_arena(), game->content, draft)};
    pl_game *longer = pl_game_rewritten(test_arena(), game,
                                        pl_add_files(test_arena(), game, (pl_new_files){&file, 1}),
                                        &(pl_load_options){.no_media = true});
    assert_clean(longer);
    const m3_content *content = longer->content;
    assert_int_equal(content->stops.count, 2);
    assert_string_equal(content->stops.items[1].id, draft->id);
}

RUN_TESTS(T(covers_and_goals_come_one_at_a_time_on_a_rising_curve), T(floors_are_mostly_mirrored),
          T(a_new_stop_follows_the_others_and_passes_check))
