#include "board_support.h"

#include <string.h>

static const char SPECIAL_SIGNS[] = " -|ox", COVER_SIGNS[] = "SINV";

static const char *hyphenated(const char *name) {
    char *id = pl_text_copy(test_arena(), name);
    for (char *at = id; (at = strchr(at, '_'));) *at = '-';
    return id;
}

const char *plan_of(const char *rows) {
    pl_buf out = {.arena = test_arena()};
    for (int row = 0; row < M3_PLAN_SIZE; row++) {
        int length = (int)strcspn(rows, "/");
        pl_buf_format(&out, "%s'%.*s'", row ? "," : "[", length ? length : 8,
                      length ? rows : "........");
        rows += length + (rows[length] == '/');
    }
    pl_buf_char(&out, ']');
    return out.data;
}

const char *stop_file(const char *id, int moves, const char *plan, const char *more) {
    const char *amulets =
        strstr(more, "'amulets'") ? "" : "'amulets': ['ant', 'bat', 'cat', 'dog', 'ewe'],";
    return pl_format(
        test_arena(),
        "'content/stops/%s.json': {'id': '%s', 'name': 'A stop', 'moves': %d, %s"
        "'floor_plan': %s, 'scenery': 'meadow', 'map_position': {'x': 9, 'y': 9}, %s},",
        id, id, moves, amulets, plan_of(plan), more);
}

pl_game *full_game(const char *files) {
    static const char *const covers[][3] = {
        {"sand", "'s', 'S'", ""},
        {"ice", "'i', 'I'", "'layers': 2"},
        {"net", "'n', 'N'", "'matches': true, 'broken_by': 'on'"},
        {"vine", "'v', 'V'", "'spreads': true"}};
    pl_buf out = {.arena = test_arena()};
    pl_buf_format(&out, "{'kit': 'match3', 'files': {%s", files);
    if (!strstr(files, "content/stops/")) {
        pl_buf_text(&out, stop_file("first", 20, "11111111/11111111/11111111/11111111", ""));
    }
    for (int i = 0; i < M3_BADGE_POWERS && !strstr(files, "content/badges/"); i++) {
        pl_buf_format(&out,
                      "'content/badges/%02d.json': {'id': '%s', 'name': 'n', 'looks': 'l', 'text': "
                      "'t', 'popup': 'p', 'effect': '%s', 'weight': 1, 'colour': '#112233', "
                      "'cursed': %s, 'picture': 'star'},",
                      i, hyphenated(m3_badge_power_names[i]), m3_badge_power_names[i],
                      i >= M3_BADGE_LOSE_MOVES ? "true" : "false");
    }
    for (int i = 0; i < M3_BOON_EFFECTS; i++) {
        pl_buf_format(&out,
                      "'content/boons/%02d.json': {'id': '%s', 'short': 's', 'name': 'n', "
                      "'description': 'd', 'effect': '%s', 'random_reward': true, 'icon': 'star'},",
                      i, hyphenated(m3_boon_effect_names[i]), m3_boon_effect_names[i]);
    }
    for (int i = 0; i < PL_COUNT(covers); i++) {
        pl_buf_format(&out,
                      "'content/covers/%d.json': {'id': '%s', 'name': 'n', 'text': 't', 'popup': "
                      "'p', 'letters': [%s], 'picture': 'star', %s},",
                      i, covers[i][0], covers[i][1], covers[i][2]);
    }
    pl_buf_text(&out,
                "'content/amulets/fox.json': {'id': 'fox', 'name': 'Fox', 'plural': 'foxes'}}}");
    return test_load(out.data);
}

const m3_content *full_content(void) {
    static const m3_content *content;
    if (content) return content;
    pl_game *game = full_game("");
    assert_clean(game);
    return content = game->content;
}

static void read_square(m3_board *board, int row, int column, const char *sign, int badge) {
    int square = m3_square(board, row, column);
    m3_amulet *amulet = &board->amulets[square];
    *amulet = M3_NO_AMULET;
    board->stone[square] = *sign == '.' ? M3_GAP : 1;
    if (*sign == '.') return;
    amulet->serial = ++board->last_serial;
    if (*sign == '*') {
        amulet->special = M3_SUN;
    } else if (*sign == '@') {
        amulet->is_piece = true;
    } else {
        amulet->kind = (int8_t)(*sign == '~' ? 4 + (row + column) % 2 : *sign - 'a');
    }
    for (sign++; *sign && *sign != ' ' && *sign != '/'; sign++) {
        const char *special = strchr(SPECIAL_SIGNS, *sign), *cover = strchr(COVER_SIGNS, *sign);
        if (special) amulet->special = (uint8_t)(special - SPECIAL_SIGNS);
        if (cover) m3_put_cover(board, square, (int)(cover - COVER_SIGNS));
        if (*sign == '!') amulet->badge = (int16_t)badge;
    }
}

m3_board *draw_board_with(const char *picture, m3_badge_power power) {
    m3_board *board = PL_NEW(test_arena(), m3_board, 1);
    *board = (m3_board){full_content(),
                        pl_random_from(1, 0),
                        1,
                        1,
                        {6, {0, 1, 2, 3, 4, 5}},
                        .shape = -1,
                        .goal_count = 1,
                        .budget = 10,
                        .moves_left = 10};
    for (const char *at = picture; *at; at++) {
        board->columns += board->rows == 1 && *at == ' ';
        board->rows += *at == '/';
    }
    for (int place = 0; place < m3_squares(board); place++) {
        read_square(board, place / board->columns, place % board->columns, picture, power);
        picture += strcspn(picture, " /") + 1;
    }
    return board;
}

m3_board *draw_board(const char *picture) {
    return draw_board_with(picture, M3_BADGE_GIVE_LAPIS);
}

void lay_stone(m3_board *board, const char *picture) {
    for (int square = 0; square < m3_squares(board); square++) {
        char sign =
            picture[m3_row(board, square) * (board->columns + 1) + m3_column(board, square)];
        board->stone[square] = (int8_t)(sign == '.' ? M3_GAP : sign - '0');
    }
}

const char *picture_of(const m3_board *board, const m3_amulet *amulets) {
    pl_buf out = {.arena = test_arena()};
    for (int place = 0; place < m3_squares(board); place++) {
        int square = m3_square(board, place / board->columns, place % board->columns);
        const m3_amulet *amulet = &amulets[square];
        if (place) pl_buf_char(&out, place % board->columns ? ' ' : '/');
        if (!amulet->serial) {
            pl_buf_char(&out, board->stone[square] == M3_GAP ? '.' : '_');
            continue;
        }
        pl_buf_char(&out, amulet->is_piece ? '@' : "*abcd~~"[amulet->kind + 1]);
        if (amulet->special % M3_SUN) pl_buf_char(&out, SPECIAL_SIGNS[amulet->special]);
        if (amulet->badge >= 0) pl_buf_char(&out, '!');
        if (amulet->cover < 0) continue;
        pl_buf_char(&out,
                    amulet->cover == ICE && amulet->layers == 1 ? 'i' : COVER_SIGNS[amulet->cover]);
    }
    return out.data;
}

const char *stone_of(const m3_board *board, const int8_t *stone) {
    pl_buf out = {.arena = test_arena()};
    for (int row = 0; row < board->rows; row++) {
        if (row) pl_buf_char(&out, '/');
        for (int column = 0; column < board->columns; column++) {
            pl_buf_char(&out, ".012"[stone[m3_square(board, row, column)] + 1]);
        }
    }
    return out.data;
}

played play_swap(m3_board *board, int row, int column, int other_row, int other_column) {
    m3_swap swap = {(int16_t)m3_square(board, row, column),
                    (int16_t)m3_square(board, other_row, other_column)};
    assert_int_equal(m3_judge_swap(board, swap), M3_SWAP_LEGAL);
    played move = {board, .trace = {test_arena()}};
    move.tally = m3_play_swap(board, swap, &move.trace);
    return move;
}

const m3_phase *nth_phase(const played *move, m3_phase_type type, int place) {
    for (int i = 0; i < move->trace.phases.count; i++) {
        const m3_phase *phase = &move->trace.phases.items[i];
        if (phase->type == type && place-- == 0) return phase;
    }
    return NULL;
}

int count_effects(const m3_phase *phase, m3_effect_type type) {
    int count = 0;
    for (int i = 0; i < phase->effects.count; i++) count += phase->effects.items[i].type == type;
    return count;
}

int count_covers(const m3_board *board, int cover) {
    int count = 0;
    for (int i = 0; i < m3_squares(board); i++) count += board->amulets[i].cover == cover;
    return count;
}
