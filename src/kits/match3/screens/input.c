// The page's "@" lines: taps, drags, hints, aiming, and moving between screens and cards.
#include "kits/match3/screens/feedback.h"
#include "kits/match3/screens/pieces.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const m3_screen *screen;
    const pl_command *command;
} input;

static int number_at(const input *in, int index) {
    int64_t number = -1;
    if (index >= in->command->count || !pl_parse_int(in->command->args[index], &number)) return -1;
    return (int)PL_CLAMP(number, -1, INT32_MAX);
}

// -1 if nothing can be done there now. A move made while amulets fall would be made blind.
static int floor_square(const input *in, int row, int column) {
    const m3_journey *journey = in->screen->journey;
    if (m3_is_playing_out(in->screen->view)) return -1;
    if (!m3_can_move(journey) || !m3_is_floor(&journey->board, row, column)) return -1;
    return m3_square(&journey->board, row, column);
}

static void apply(const input *in, const char *line) {
    const char *refusal = pl_session_apply(in->screen->session, line);
    if (refusal) pl_event_toast(in->screen->session->events, "bad", NULL, refusal);
    m3_follow_trail(in->screen);
}

static void try_swap(const input *in, int from, int to) {
    const m3_screen *screen = in->screen;
    const m3_board *board = &screen->journey->board;
    m3_swap swap = {(int16_t)from, (int16_t)to};
    m3_swap_verdict verdict = m3_judge_swap(board, swap);
    if (verdict == M3_SWAP_LEGAL) {
        apply(in, pl_format(screen->arena, "swap %d %d %d %d", m3_row(board, from),
                            m3_column(board, from), m3_row(board, to), m3_column(board, to)));
        return;
    }
    m3_end_action(screen);
    m3_begin_action(screen->view, (m3_action){M3_SPRANG_BACK, .swap = swap});
    const m3_amulet *pinned = &board->amulets[board->amulets[from].layers > 0 ? from : to];
    pl_event_announce(
        in->screen->session->events,
        m3_plain(screen->arena, pinned->layers > 0
                                    ? screen->content->covers.items[pinned->cover].popup
                                    : M3_SAY(screen, SAY_SPOKEN_NO_MATCH)));
}

// The first tap shows what the boon would reach, as pointing at a square does; the second uses it.
static void aim_at(const input *in, int square) {
    const m3_screen *screen = in->screen;
    const m3_board *board = &screen->journey->board;
    m3_view *view = screen->view;
    if (view->has_aim && view->aim == square) {
        apply(in,
              pl_format(screen->arena, "boon %s %d %d", screen->content->boons.items[view->boon].id,
                        m3_row(board, square), m3_column(board, square)));
        return;
    }
    view->has_aim = true;
    view->aim = square;
    m3_play_sound(screen, M3_CUE_SELECT);
    pl_event_announce(in->screen->session->events, M3_SAY_PLAIN(screen, SAY_AIM_AGAIN));
}

static void tap(const input *in) {
    const m3_screen *screen = in->screen;
    const m3_board *board = &screen->journey->board;
    m3_view *view = screen->view;
    int square = floor_square(in, number_at(in, 0), number_at(in, 1));
    if (square < 0) return;
    if (view->is_aiming) {
        aim_at(in, square);
        return;
    }
    m3_swap swap = {(int16_t)view->selection, (int16_t)square};
    if (view->has_selection && m3_judge_swap(board, swap) != M3_SWAP_APART) {
        try_swap(in, view->selection, square);
    } else if (board->amulets[square].layers > 0) {
        try_swap(in, square, square);
    } else {
        view->has_selection = !view->has_selection || view->selection != square;
        view->selection = square;
        m3_play_sound(screen, M3_CUE_SELECT);
        if (view->has_selection)
            pl_event_announce(in->screen->session->events,
                              M3_SAY_PLAIN(screen, SAY_SPOKEN_SELECTED));
    }
}

static void swipe(const input *in) {
    static const int moves[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int way = pl_text_index(PL_NAMES("up", "down", "left", "right"), in->command->args[2]);
    int row = number_at(in, 0);
    int column = number_at(in, 1);
    int from = floor_square(in, row, column);
    if (way < 0 || from < 0) return;
    int to = floor_square(in, row + moves[way][0], column + moves[way][1]);
    if (to >= 0) try_swap(in, from, to);
}

static void point(const input *in) {
    m3_view *view = in->screen->view;
    double x = 0;
    double y = 0;
    if (in->command->count < 3 || !pl_text_is(in->command->args[0], "move")) return;
    if (!pl_parse_number(in->command->args[1], &x) || !pl_parse_number(in->command->args[2], &y))
        return;
    view->aim = floor_square(in, (int)PL_CLAMP(floor((y - M3_FRAME) / M3_SQUARE), -1, M3_MAX_ROWS),
                             (int)PL_CLAMP(floor((x - M3_FRAME) / M3_SQUARE), -1, M3_MAX_COLUMNS));
    view->has_aim = view->is_aiming && view->aim >= 0;
}

static void aim(const input *in) {
    const m3_screen *screen = in->screen;
    m3_view *view = screen->view;
    int boon = pl_thing_find(screen->content->things, "boon", in->command->args[0]);
    view->is_aiming = boon >= 0 && !(view->is_aiming && view->boon == boon);
    view->boon = boon;
    view->has_aim = view->has_selection = view->has_hint = false;
    m3_play_sound(screen, M3_CUE_SELECT);
    if (view->is_aiming)
        pl_event_announce(in->screen->session->events,
                          M3_SAY_PLAIN(screen, SAY_POPUP_CHOOSE_A_SQUARE));
}

static void hint(const input *in) {
    const m3_screen *screen = in->screen;
    const m3_board *board = &screen->journey->board;
    m3_view *view = screen->view;
    m3_swap swaps[M3_MAX_SWAPS];
    int count = m3_can_move(screen->journey) ? m3_list_swaps(board, swaps) : 0;
    if (count == 0) return;
    pl_random random = pl_random_from(view->serial, view->hints_given++);
    view->hint = swaps[pl_random_below(&random, count)];
    view->has_hint = true;
    if (in->command->count > 0) return; // it was not asked for, so it does not interrupt
    m3_play_sound(screen, M3_CUE_UI);
    pl_event_announce(in->screen->session->events,
                      M3_SAY_PLAIN(screen, SAY_SPOKEN_HINT,
                                   {"row", .number = m3_row(board, view->hint.from) + 1},
                                   {"column", .number = m3_column(board, view->hint.from) + 1},
                                   {"to_row", .number = m3_row(board, view->hint.to) + 1},
                                   {"to_column", .number = m3_column(board, view->hint.to) + 1}));
}

static void done(const input *in) {
    if (number_at(in, 0) != (int)in->screen->view->serial) return;
    m3_end_action(in->screen);
}

static void leave_shop(const input *in) {
    if (in->screen->journey->receipt_count > 0) apply(in, "close");
}

static void open_card(const input *in) {
    m3_view *view = in->screen->view;
    int card = pl_text_index(m3_card_names, in->command->args[0]);
    if (card <= M3_NO_CARD) return;
    leave_shop(in);
    bool leads_on = view->card == M3_MENU_CARD || view->card == M3_JOURNEY_CARD;
    view->card_below = leads_on && (int)view->card != card ? view->card : M3_NO_CARD;
    view->card = card;
    view->subject = PL_MAX(0, number_at(in, 1));
    view->is_aiming = false;
    m3_play_sound(in->screen, M3_CUE_UNROLL);
}

static void close_card(const input *in) {
    m3_view *view = in->screen->view;
    leave_shop(in);
    view->card = view->card_below;
    view->card_below = M3_NO_CARD;
    m3_play_sound(in->screen, M3_CUE_ROLLUP);
}

static void go_to_screen(const input *in) {
    m3_view *view = in->screen->view;
    int name = pl_text_index(PL_NAMES("title", "map", "board"), in->command->args[0]);
    if (name < 0) return;
    leave_shop(in);
    m3_end_action(in->screen);
    view->shown = name;

    view->card = view->card_below = M3_NO_CARD;
    view->is_aiming = view->has_selection = false;
    m3_play_sound(in->screen, M3_CUE_PAGE);
}

static void put_off_story(const input *in) {
    in->screen->view->story_put_off = true;
}

static void set_steady_sound(const input *in) {
    const m3_screen *screen = in->screen;
    bool is_on = pl_text_is(in->command->args[0], "on");
    pl_view_prefer(&screen->session->view, "sound-buffer",
                   is_on ? pl_format(screen->arena, "%d",
                                     (int)screen->content->settings.sound.steady_buffer_ms)
                         : NULL);
}

void m3_take_input(pl_session *session, const pl_command *command) {
    static const struct {
        const char *name;
        void (*take)(const input *in);
    } inputs[] = {{"tap", tap},
                  {"swipe", swipe},
                  {"point", point},
                  {"aim", aim},
                  {"hint", hint},
                  {"done", done},
                  {"open", open_card},
                  {"close", close_card},
                  {"screen", go_to_screen},
                  {"put-off", put_off_story},
                  {"steady", set_steady_sound}};
    pl_arena arena = {0};
    m3_screen screen = m3_screen_of(&arena, session);
    m3_follow_trail(&screen);
    for (int i = 0; i < PL_COUNT(inputs); i++) {
        if (pl_text_is(inputs[i].name, command->verb)) inputs[i].take(&(input){&screen, command});
    }
    pl_arena_free(&arena);
}
