// The fast engine plays the very same games as the general rules, move for move.
#include "board_support.h"

#include "kits/match3/bots/bots.h"

typedef struct {
    m3_board board;
    m3_match match;
    m3_position position;
    m3_player player;
} side;

static void scatter_powers(m3_board *board, pl_random *random, bool is_rich) {
    double specials = pl_random_unit(random) * 0.2, covers = pl_random_unit(random) * 0.4 - 0.15;
    for (int square = 0, badges = 0; square < m3_squares(board); square++) {
        m3_amulet *amulet = &board->amulets[square];
        if (!amulet->serial || amulet->is_piece) continue;
        if (pl_random_chance(random, specials)) {
            amulet->special = (uint8_t)pl_random_between(random, M3_ROW_BAND, M3_SUN);
            if (amulet->special == M3_SUN) amulet->kind = M3_NO_KIND;
        } else if (is_rich && badges < 5 && pl_random_chance(random, 0.04)) {
            amulet->badge = (int16_t)pl_random_below(random, M3_BADGE_POWERS);
            badges++;
        }
        if (is_rich && pl_random_chance(random, covers)) {
            m3_put_cover(board, square, pl_random_between(random, SAND, VINE));
        }
    }
}

static void set_goals(m3_board *board, pl_random *random) {
    static const int amounts[M3_GOAL_TYPES] = {0, 60, 20000, 0, 4};
    if (pl_random_chance(random, 0.3)) return;
    board->goal_count = 0;
    for (m3_goal_type type = 0; type < M3_GOAL_TYPES; type++) {
        if (pl_random_chance(random, 0.6)) continue;
        int share = pl_random_between(random, 1, 4);
        board->goals[board->goal_count++] =
            (m3_board_goal){type, pl_random_below(random, 4), amounts[type] * share / 4};
    }
    board->goal_count = PL_MAX(board->goal_count, 1);
}

static void deal_at_random(m3_board *board, pl_random *random, bool is_rich, m3_size least,
                           m3_size most) {
    *board = (m3_board){full_content(),
                        {pl_random_bits(random)},
                        pl_random_between(random, least.columns, most.columns),
                        pl_random_between(random, least.rows, most.rows),
                        {pl_random_between(random, most.columns > 16 ? 5 : 4, 6)},
                        .goal_count = 1,
                        .moves_left = 12};
    double gaps = pl_random_unit(random) * 0.45 - 0.15;
    for (int square = 0; square < m3_squares(board); square++) {
        board->amulets[square] = M3_NO_AMULET;
        board->stone[square] =
            (int8_t)(pl_random_chance(random, gaps) ? M3_GAP : pl_random_below(random, 3));
    }
    if (is_rich) {
        board->badge_chance = 0.02 * pl_random_below(random, 10);
        board->curse_factor = 3 * pl_random_below(random, 3);
        set_goals(board, random);
    }
    m3_deal_pieces(board);
    m3_deal(board);
    scatter_powers(board, random, is_rich);
    m3_unstick(board, 0, NULL);
}

static void assert_same(side *general, side *fast) {
    m3_survey one, other;
    general->match.engine->survey(&general->match, &general->position, &one);
    fast->match.engine->survey(&fast->match, &fast->position, &other);
    assert_memory_equal(&one, &other, sizeof one);
    general->match.engine->store(&general->match, &general->position);
    fast->match.engine->store(&fast->match, &fast->position);
    for (int square = 0; square < m3_squares(&general->board); square++) {
        m3_amulet a = general->board.amulets[square], b = fast->board.amulets[square];
        if (a.kind != b.kind || a.special != b.special || a.badge != b.badge ||
            a.cover != b.cover || a.is_piece != b.is_piece || a.layers != b.layers ||
            general->board.stone[square] != fast->board.stone[square]) {
            fail_msg("square %d differs:\n%s\n%s", square,
                     picture_of(&general->board, general->board.amulets),
                     picture_of(&fast->board, fast->board.amulets));
        }
    }
    assert_int_equal(general->board.random.state, fast->board.random.state);
    assert_int_equal(general->position.moves_left, fast->position.moves_left);
    assert_int_equal(general->position.won, fast->position.won);
    assert_int_equal(general->position.stuck, fast->position.stuck);
}

static bool is_over(const m3_position *position) {
    return position->won || position->stuck || position->moves_left <= 0;
}

// Gives the number of moves compared.
static int compare_game(const m3_board *board, m3_bot bot, uint64_t seed) {
    int most = bot == M3_PLANNER ? 2 : bot == M3_GREEDY && m3_squares(board) > 200 ? 3 : 20;
    static side sides[M3_GENERAL + 1];
    side *general = &sides[M3_GENERAL];
    for (int path = 0; path <= M3_GENERAL; path++) {
        side *s = &sides[path];
        s->board = *board;
        s->player = (m3_player){bot, {seed}};
        s->match.values_covers = seed % 2;
        m3_match_begin(&s->match, &s->board, path, &s->position);
        assert_int_equal(s->match.engine == &m3_general_engine, path == M3_GENERAL);
    }
    int moves = 0;
    for (; !is_over(&general->position) && moves < most; moves++) {
        m3_swap wanted = m3_choose_swap(&general->player, &general->match, &general->position);
        general->match.engine->play(&general->match, &general->position, wanted);
        for (side *s = sides; s < general; s++) {
            m3_swap swap = m3_choose_swap(&s->player, &s->match, &s->position);
            assert_memory_equal(&swap, &wanted, sizeof swap);
            assert_int_equal(s->player.swaps_seen, general->player.swaps_seen);
            s->match.engine->play(&s->match, &s->position, swap);
            assert_same(general, s);
        }
    }
    return moves;
}

static void compare(m3_bot bot, int games, m3_size least, m3_size most) {
    pl_random random = pl_random_from((uint64_t)most.rows, bot);
    int moves = 0;
    for (int game = 0; game < games; game++) {
        m3_board board;
        deal_at_random(&board, &random, game % 4, least, most);
        moves += compare_game(&board, bot, pl_random_bits(&random));
    }
    assert_true(moves > games);
}

// A range of sizes for each build of the engine.
static const struct {
    m3_size least, most;
    int random_games, greedy_games;
} sizes[] = {
    {{5, 3}, {8, 8}, 700, 400}, {{5, 9}, {8, 16}, 120, 14}, {{9, 5}, {16, 16}, 120, 14},
    {{17, 8}, {30, 16}, 30, 4}, {{8, 17}, {16, 22}, 30, 4}, {{17, 17}, {30, 22}, 20, 3},
};

TEST(random_swaps_agree) {
    for (int i = 0; i < PL_COUNT(sizes); i++) {
        compare(M3_RANDOM, sizes[i].random_games, sizes[i].least, sizes[i].most);
    }
}

TEST(greedy_takes_the_same_swaps) {
    for (int i = 0; i < PL_COUNT(sizes); i++) {
        compare(M3_GREEDY, sizes[i].greedy_games, sizes[i].least, sizes[i].most);
    }
}

TEST(the_planner_takes_the_same_swaps) {
    compare(M3_PLANNER, 10, (m3_size){5, 4}, (m3_size){10, 10});
}

RUN_TESTS(T(random_swaps_agree), T(greedy_takes_the_same_swaps),
          T(the_planner_takes_the_same_swaps))
