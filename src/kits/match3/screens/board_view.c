// The board at rest: its floor, amulets, marks and hit areas.
#include "kits/match3/screens/board_view.h"

#include <math.h>

static const float lit_squares = 2.1F;

m3_spot m3_spot_at(const m3_board *board, int square) {
    return (m3_spot){.x = M3_FRAME + ((float)m3_column(board, square) + .5F) * M3_SQUARE,
                     .y = M3_FRAME + ((float)m3_row(board, square) + .5F) * M3_SQUARE,
                     .scale = 1};
}

m3_spot m3_amulet_spot(const m3_board *board, int square, const m3_amulet *amulet) {
    m3_spot spot = m3_spot_at(board, square);
    spot.key = M3_AMULET_KEYS + amulet->serial * M3_KEYS_EACH;
    return spot;
}

void m3_show_amulet(const m3_board_view *shown, const m3_amulet *amulet, m3_spot spot) {
    if (amulet->serial == 0) return;
    if (amulet->is_piece) {
        m3_draw_piece(&shown->painter, shown->piece, spot);
        return;
    }
    int type = amulet->kind < 0 ? -1 : shown->board->kinds.amulets[amulet->kind];
    m3_draw_amulet(&shown->painter, amulet, type, spot);
}

void m3_show_stone(const m3_board_view *shown, int square, int layers, float fade) {
    m3_spot spot = m3_spot_at(shown->board, square);
    spot.key = M3_STONE_KEYS + (uint32_t)(square * 3 + layers) * M3_KEYS_EACH;
    spot.fade = fade;
    m3_draw_stone(&shown->painter, layers, square, spot);
}

void m3_show_changing_stones(const m3_board_view *shown, const int8_t *stone) {
    for (int square = 0; square < m3_squares(shown->board); square++) {
        if (shown->changes[square]) m3_show_stone(shown, square, stone[square], 0);
    }
}

// An arrow on the lower edge of each square from which a piece leaves the board.
static void draw_exits(const m3_board_view *shown) {
    const m3_board *board = shown->board;
    for (int square = 0; m3_find_goal(board, M3_GOAL_DROP) && square < m3_squares(board);
         square++) {
        if (!m3_is_exit(board, square)) continue;
        m3_spot spot = m3_spot_at(board, square);
        PL_DRAW(shown->painter.stage, PL_PATH, .x = spot.x, .y = spot.y + M3_SQUARE / 2.0F,
                .text = "M-19-6H19L0 15Z", .fill = "#fff", .stroke = "#16233d", .line = 4);
    }
}

// Rings of shade, each reaching past the board's edge, make a soft pool of light.
void m3_show_overlay(const m3_board_view *shown) {
    const float reach = 12 * M3_SQUARE;
    for (int i = 0; shown->dark && i < 10; i++) {
        float size = 2 * (lit_squares + .17F * (float)i) * M3_SQUARE + reach;
        PL_DRAW(shown->painter.stage, PL_ELLIPSE, .key = M3_LAMP_KEYS + i,
                .x = M3_FRAME + (shown->lamp_column + .5F) * M3_SQUARE,
                .y = M3_FRAME + (shown->lamp_row + .5F) * M3_SQUARE, .width = size, .height = size,
                .stroke = "#07050f", .line = reach, .fade = .83F);
    }
    m3_draw_frame(&shown->painter);
    draw_exits(shown);
}

bool m3_find_clearing(const m3_board *board, const m3_phase *phase, float *row, float *column) {
    int count = 0;
    int rows = 0;
    int columns = 0;
    for (int i = 0; i < phase->effects.count; i++) {
        const m3_effect *effect = &phase->effects.items[i];
        if (effect->type != M3_REMOVED) continue;
        count++;
        rows += m3_row(board, effect->square);
        columns += m3_column(board, effect->square);
    }
    if (count == 0) return false;
    *row = (float)rows / (float)count;
    *column = (float)columns / (float)count;
    return true;
}

static void draw_channel(const m3_board_view *shown) {
    const m3_screen *screen = shown->painter.screen;
    const m3_channel *colours = &screen->content->settings.river_channel;
    pl_stage *stage = shown->painter.stage;
    float x = M3_FRAME + (float)(shown->board->channel + 1) * M3_SQUARE;
    for (int i = 0; i < 5; i++) {
        PL_DRAW(stage, PL_RECT, .x = x, .y = stage->height / 2, .height = stage->height - M3_FRAME,
                .width = (2 - .36F * (float)i) * M3_SQUARE,
                .fill = i ? colours->water_middle : colours->water_edge, .fade = i ? .6F : 0);
    }
    for (int row = 0; row < shown->board->rows; row++) {
        float y = M3_FRAME + ((float)row + .5F) * M3_SQUARE;
        float side = row % 2 ? 1 : -1;
        PL_DRAW(stage, PL_PATH, .x = x + 26 * side, .y = y, .text = "M-36 0q12-12 24 0t24 0t24 0",
                .stroke = colours->ripples, .line = 4);
        if (pl_text_is(colours->reeds, "none")) continue;
        PL_DRAW(stage, PL_PATH, .x = x - 80 * side, .y = y, .stroke = colours->reeds, .line = 4,
                .text = "M0 24V-24M0 24q-2-24-12-36M0 24q2-22 12-32");
    }
}

static void draw_backdrop(const m3_board_view *shown) {
    const m3_board *board = shown->board;
    const m3_painter *painter = &shown->painter;
    pl_stage *stage = painter->stage;
    pl_sprite inside = {.shape = PL_RECT,
                        .x = stage->width / 2,
                        .y = stage->height / 2,
                        .width = stage->width - M3_FRAME,
                        .height = stage->height - M3_FRAME,
                        .radius = M3_FRAME,
                        .fill = m3_frame_colour(painter, 1)};
    pl_stage_sprite(stage, &inside);
    const m3_screen *screen = painter->screen;
    const char *backing = painter->stop->board_backing;
    const char *picture =
        backing ? backing : m3_scenery(screen->arena, screen->content, screen->journey->level.stop);
    if (picture && !screen->ui->screen.high_contrast) {
        PL_DRAW(stage, PL_IMAGE, .x = inside.x, .y = inside.y, .width = inside.width,
                .height = inside.height, .cover = true, .fade = backing ? 0 : .55F,
                .picture = picture);
    }
    bool has_water =
        !m3_theme(screen->content)->has_colours || screen->content->settings.river_channel.json;
    if (board->floor == M3_TWO_RUINS && has_water) draw_channel(shown);
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] == M3_GAP) continue;
        m3_spot spot = m3_spot_at(board, square);
        PL_DRAW(stage, PL_RECT, .x = spot.x, .y = spot.y + 1, .width = M3_SQUARE + 8,
                .height = M3_SQUARE + 10, .radius = 6, .fill = inside.fill);
    }
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] == M3_GAP || shown->changes[square]) continue;
        m3_draw_stone(painter, board->stone[square], square, m3_spot_at(board, square));
    }
    pl_stage_backdrop(stage);
}

// A frame around the squares from one to the other.
static void draw_mark(const m3_board_view *shown, m3_swap squares, const char *colour,
                      const char *fill, pl_motion motion) {
    m3_spot from = m3_spot_at(shown->board, squares.from);
    m3_spot to = m3_spot_at(shown->board, squares.to);
    pl_sprite mark = {.shape = PL_RECT,
                      .x = (from.x + to.x) / 2,
                      .y = (from.y + to.y) / 2,
                      .width = fabsf(to.x - from.x) + M3_SQUARE - 4,
                      .height = fabsf(to.y - from.y) + M3_SQUARE - 4,
                      .radius = 16,
                      .stroke = "#160c00",
                      .line = 14,
                      .motion = motion};
    pl_stage_sprite(shown->painter.stage, &mark);
    mark.stroke = colour;
    mark.fill = fill;
    mark.line = 8;
    pl_stage_sprite(shown->painter.stage, &mark);
}

static bool is_hinted(const m3_view *view, int square) {
    return view->has_hint && (square == view->hint.from || square == view->hint.to);
}

// Two corners of the rectangle that the boon reaches.
static m3_swap reach_of_aim(const m3_board_view *shown) {
    const m3_screen *screen = shown->painter.screen;
    const m3_board *board = shown->board;
    int aim = screen->view->aim;
    int top = m3_row(board, aim), bottom = top, left = m3_column(board, aim), right = left;
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] == M3_GAP ||
            !m3_boon_reaches(board, &screen->content->boons.items[screen->view->boon], aim, square))
            continue;
        top = PL_MIN(top, m3_row(board, square));
        bottom = PL_MAX(bottom, m3_row(board, square));
        left = PL_MIN(left, m3_column(board, square));
        right = PL_MAX(right, m3_column(board, square));
    }
    return (m3_swap){(int16_t)m3_square(board, top, left),
                     (int16_t)m3_square(board, bottom, right)};
}

static m3_swap just(int square) {
    return (m3_swap){(int16_t)square, (int16_t)square};
}

static void draw_marks(const m3_board_view *shown) {
    const m3_view *view = shown->painter.screen->view;
    if (view->has_hint) draw_mark(shown, view->hint, "#7dffb0", NULL, PL_PULSE);
    if (view->has_selection) draw_mark(shown, just(view->selection), "#fff", NULL, PL_STILL);
    if (!view->is_aiming || !view->has_aim) return;
    draw_mark(shown, reach_of_aim(shown), "#5fe3ff", "#5fe3ff30", PL_STILL);
    draw_mark(shown, just(view->aim), "#fff", NULL, PL_STILL);
}

static void draw_amulets(const m3_board_view *shown) {
    const m3_view *view = shown->painter.screen->view;
    for (int square = 0; square < m3_squares(shown->board); square++) {
        const m3_amulet *amulet = &shown->board->amulets[square];
        m3_spot spot = m3_amulet_spot(shown->board, square, amulet);
        if (is_hinted(view, square)) spot.motion = PL_WOBBLE;
        if (view->has_selection && square == view->selection) {
            spot.scale = 1.1F;
            spot.motion = PL_BOB;
        }
        m3_show_amulet(shown, amulet, spot);
    }
}

static void add_hits(const m3_board_view *shown) {
    const m3_screen *screen = shown->painter.screen;
    const m3_board *board = shown->board;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (!m3_is_floor(board, row, column)) continue;
            int square = m3_square(board, row, column);
            m3_spot spot = m3_spot_at(board, square);
            pl_hit hit = {
                .key = pl_format(screen->arena, "square-%d-%d", row, column),
                .x = spot.x,
                .y = spot.y,
                .width = M3_SQUARE,
                .height = M3_SQUARE,
                .label = m3_square_text(screen->words, screen->journey, square),
                .command = pl_format(screen->arena, "@tap %d %d", row, column),
                .swipe = screen->view->is_aiming
                             ? NULL
                             : pl_format(screen->arena, "@swipe %d %d", row, column),
                .selected = screen->view->has_selection && screen->view->selection == square,
            };
            pl_stage_hit(shown->painter.stage, &hit);
        }
    }
}

static void find_changing_stones(m3_board_view *shown, const m3_trace *trace) {
    const int8_t *before = shown->painter.screen->view->before.board.stone;
    for (int i = 0; i < trace->phases.count; i++) {
        for (int square = 0; square < m3_squares(shown->board); square++) {
            shown->changes[square] |= trace->phases.items[i].stone[square] != before[square];
        }
    }
}

bool m3_is_lamplit(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    return level->place == M3_AT_EVENT && screen->content->events.items[level->index].by_lamplight;
}

pl_stage *m3_board_stage(const m3_screen *screen) {
    const m3_board *board = &screen->journey->board;

    const m3_view *view = screen->view;
    m3_board_view *shown = PL_NEW(screen->arena, m3_board_view, 1);
    shown->painter = m3_painter_for(screen, (float)(board->columns * M3_SQUARE + 2 * M3_FRAME),
                                    (float)(board->rows * M3_SQUARE + 2 * M3_FRAME));
    shown->painter.lively = true;
    shown->board = board;
    const m3_board_goal *drop = m3_find_goal(board, M3_GOAL_DROP);
    m3_goal pieces = m3_goal_in_play(screen->journey, drop ? (int)(drop - board->goals) : 0);
    shown->piece = m3_piece_picture(&pieces);
    shown->dark = m3_is_lamplit(screen);
    shown->lamp_row = view->has_lamp ? view->lamp_row : (float)(board->rows - 1) / 2;
    shown->lamp_column = view->has_lamp ? view->lamp_column : (float)(board->columns - 1) / 2;
    pl_stage *stage = shown->painter.stage;

    m3_trace trace = {.arena = screen->arena};
    int boon_effect = m3_trace_action(screen, &trace);
    find_changing_stones(shown, &trace);
    draw_backdrop(shown);
    if (view->action.type != M3_NO_ACTION) {
        m3_animate(shown, &trace, boon_effect);
        pl_stage_animation(stage, view->serial, pl_format(screen->arena, "@done %u", view->serial));
    }
    m3_show_changing_stones(shown, board->stone);
    draw_amulets(shown);
    m3_show_overlay(shown);
    draw_marks(shown);
    add_hits(shown);
    if (view->is_aiming && !screen->ui->screen.touch) pl_stage_listen(stage, "@point", NULL);
    return stage;
}
