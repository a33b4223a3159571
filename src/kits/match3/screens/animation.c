// Turns a trace into steps of the stage. A step of no length puts new things where they begin.
#include "kits/match3/screens/board_view.h"

#include <math.h>

static const float swap_seconds = .15F, clear_seconds = .2F, blast_seconds = .36F;

// The board between two phases.
typedef struct {
    const int8_t *stone;
    const m3_amulet *amulets;
} moment;

static void end_step(const m3_board_view *shown, float seconds) {
    m3_show_overlay(shown);
    pl_stage_step(shown->painter.stage, seconds);
}

static void draw_moment(const m3_board_view *shown, moment now, pl_ease ease) {
    m3_show_changing_stones(shown, now.stone);
    for (int square = 0; square < m3_squares(shown->board); square++) {
        m3_spot spot = m3_amulet_spot(shown->board, square, &now.amulets[square]);
        spot.ease = ease;
        m3_show_amulet(shown, &now.amulets[square], spot);
    }
}

static void animate_deal(const m3_board_view *shown) {
    const m3_board *board = shown->board;
    for (int square = 0; square < m3_squares(board); square++) {
        m3_spot spot = m3_amulet_spot(board, square, &board->amulets[square]);
        spot.y -= (float)(board->rows - m3_row(board, square) + m3_column(board, square) % 3) * 45;
        spot.fade = 1;
        spot.ease = PL_EASE_NONE;
        m3_show_amulet(shown, &board->amulets[square], spot);
    }
    end_step(shown, 0);
    draw_moment(shown, (moment){board->stone, board->amulets}, PL_EASE_FALL);
    m3_stage_sound(shown, M3_CUE_SHUFFLE, 0);
    end_step(shown, .45F);
}

static void animate_refusal(const m3_board_view *shown, m3_swap swap) {
    const m3_screen *screen = shown->painter.screen;
    const m3_board *board = shown->board;
    int pinned = board->amulets[swap.from].layers > 0 ? swap.from : swap.to;
    bool covered = board->amulets[pinned].layers > 0;
    float share = covered ? .12F : .62F;
    for (int square = 0; square < m3_squares(board); square++) {
        m3_spot spot = m3_amulet_spot(board, square, &board->amulets[square]);
        if (square == swap.from || square == swap.to) {
            m3_spot other = m3_spot_at(board, swap.from + swap.to - square);
            spot.x += (other.x - spot.x) * share;
            spot.y += (other.y - spot.y) * share;
        }
        m3_show_amulet(shown, &board->amulets[square], spot);
    }
    if (covered) {
        m3_spot spot = m3_spot_at(board, pinned);
        m3_pop_up(shown, spot.x, spot.y,
                  screen->content->covers.items[board->amulets[pinned].cover].popup, "#fff");
    }
    m3_stage_sound(shown, M3_CUE_BAD, 0);
    end_step(shown, .11F);
    draw_moment(shown, (moment){board->stone, board->amulets}, PL_EASE_SPRING);
    end_step(shown, .18F);
}

static int count_effects(const m3_phase *phase, m3_effect_type type) {
    int count = 0;
    for (int i = 0; i < phase->effects.count; i++) count += phase->effects.items[i].type == type;
    return count;
}

// The amulets that went into a new special are drawn into it; the others shrink where they are.
static m3_spot vanishing_spot(const m3_board *board, const m3_phase *phase, const m3_effect *gone) {
    m3_spot spot = m3_amulet_spot(board, gone->square, &gone->amulet);
    m3_spot from = spot;
    for (int i = 0; i < phase->effects.count; i++) {
        const m3_effect *made = &phase->effects.items[i];
        if (made->type != M3_MADE) continue;
        m3_spot to = m3_spot_at(board, made->square);
        bool alike = made->amulet.kind == gone->amulet.kind || made->amulet.special == M3_SUN;
        if (!alike || fabsf(to.x - from.x) + fabsf(to.y - from.y) > 3.5F * M3_SQUARE) continue;
        spot.x = to.x;
        spot.y = to.y;
    }
    spot.scale = .15F;
    spot.fade = .9F;
    return spot;
}

// The board as a step or a boon leaves it, under what has gone from it, which fades away.
static void draw_change(const m3_board_view *shown, moment before, const m3_phase *phase) {
    const m3_board *board = shown->board;
    m3_show_changing_stones(shown, phase->stone);
    for (int square = 0; square < m3_squares(board); square++) {
        if (before.stone[square] == phase->stone[square]) continue;
        m3_show_stone(shown, square, before.stone[square], 1);
    }
    for (int i = 0; i < phase->effects.count; i++) {
        const m3_effect *effect = &phase->effects.items[i];
        if (effect->type == M3_DROPPED) {
            m3_spot spot = m3_amulet_spot(board, effect->square, &effect->amulet);
            spot.y += M3_SQUARE;
            spot.fade = 1;
            m3_show_amulet(shown, &effect->amulet, spot);
        }
        if (effect->type != M3_REMOVED) continue;
        m3_show_amulet(shown, &effect->amulet, vanishing_spot(board, phase, effect));
    }
    for (int square = 0; square < m3_squares(board); square++) {
        const m3_amulet *was = &before.amulets[square];
        const m3_amulet *is = &phase->amulets[square];
        m3_spot spot = m3_amulet_spot(board, square, is);
        if (is->special != was->special || is->layers > was->layers) spot.scale = 1.28F;
        m3_show_amulet(shown, is, spot);
        if (is->serial == 0 || is->layers > 0 || was->layers == 0) continue;
        spot.scale = 1.4F;
        spot.fade = 1;
        m3_draw_cover(&shown->painter, was->cover, was->layers, spot);
    }
}

static void animate_change(m3_board_view *shown, moment before, const m3_phase *phase) {
    bool blasts = count_effects(phase, M3_FIRED) + count_effects(phase, M3_BADGE_USED) +
                      count_effects(phase, M3_DROPPED) >
                  0;
    if (blasts) {
        draw_moment(shown, before, PL_EASE_SMOOTH);
        m3_draw_blasts(shown, phase, false);
        end_step(shown, 0);
    }
    m3_find_clearing(shown->board, phase, &shown->lamp_row, &shown->lamp_column);
    draw_change(shown, before, phase);
    m3_draw_blasts(shown, phase, true);
    m3_celebrate(shown, phase);
    end_step(shown, blasts || phase->type != M3_PHASE_STEP ? blast_seconds : clear_seconds);
}

static void animate_fall(const m3_board_view *shown, moment before, const m3_phase *phase) {
    const m3_board *board = shown->board;
    float longest = 1;
    draw_moment(shown, before, PL_EASE_SMOOTH);
    for (int i = 0; i < phase->effects.count; i++) {
        const m3_effect *effect = &phase->effects.items[i];
        if (effect->type != M3_ARRIVED) continue;
        int top = 0;
        while (!m3_is_floor(board, top, m3_column(board, effect->square))) top++;
        float drop = (float)(m3_row(board, effect->square) - top + effect->amount);
        m3_spot spot = m3_amulet_spot(board, effect->square, &effect->amulet);
        spot.y -= drop * M3_SQUARE;
        spot.fade = top > 0 ? 1 : .6F;
        longest = fmaxf(longest, drop);
        m3_show_amulet(shown, &phase->amulets[effect->square], spot);
    }
    end_step(shown, 0);
    draw_moment(shown, (moment){phase->stone, phase->amulets}, PL_EASE_FALL);
    end_step(shown, .1F + .11F * sqrtf(longest));
    m3_stage_sound(shown, M3_CUE_LAND, 0);
}

static void animate_phase(m3_board_view *shown, moment before, const m3_phase *phase) {
    const m3_screen *screen = shown->painter.screen;
    const pl_stage *stage = shown->painter.stage;
    moment after = {phase->stone, phase->amulets};
    switch (phase->type) {
    case M3_PHASE_SWAP:
        draw_moment(shown, after, PL_EASE_SMOOTH);
        m3_stage_sound(shown, M3_CUE_SWAP, 0);
        end_step(shown, swap_seconds);
        break;
    case M3_PHASE_SHUFFLE:
        draw_moment(shown, after, PL_EASE_SMOOTH);
        m3_pop_up(shown, stage->width / 2, stage->height / 2,
                  M3_SAY(screen, SAY_POPUP_THE_AMULETS_SHIFT), "#fff");
        m3_stage_sound(shown, M3_CUE_SHUFFLE, 0);
        end_step(shown, .65F);
        break;
    case M3_PHASE_FALL: animate_fall(shown, before, phase); break;
    default: animate_change(shown, before, phase);
    }
}

static void announce_boon(const m3_board_view *shown, int effect) {
    const m3_screen *screen = shown->painter.screen;
    const pl_stage *stage = shown->painter.stage;
    const m3_boon *boon = &screen->content->boons.items[screen->view->action.boon];
    bool nothing = effect == 0 && !pl_text_empty(boon->popup_when_nothing);
    const char *text = nothing ? boon->popup_when_nothing : boon->popup;
    bool counts = boon->effect == M3_BOON_GILD_STONES || boon->effect == M3_BOON_MAKE_RINGED;
    m3_pop_up(shown, stage->width / 2, stage->height * .4F,
              m3_with_amount(screen->words, text, counts ? effect : boon->amount), "#aef0ff");
    bool shatters = boon->effect == M3_BOON_SHATTER_ONE || boon->effect == M3_BOON_SHATTER_SQUARE;
    bool moves = boon->effect == M3_BOON_EXTRA_MOVES;
    m3_stage_sound(shown, shatters ? M3_CUE_BOMB : moves ? M3_CUE_MOVES : M3_CUE_BLESSING, 0);
}

// A wave of sparks over a finished floor.
static void animate_win(const m3_board_view *shown) {
    const m3_board *board = shown->board;
    enum { WAVES = 6 };
    int stride = 1 + m3_squares(board) / 100;
    m3_stage_sound(shown, M3_CUE_WIN, 0);
    for (int wave = 0; wave <= WAVES; wave++) {
        m3_show_changing_stones(shown, board->stone);
        for (int square = 0; square < m3_squares(board); square++) {
            int along = m3_row(board, square) + m3_column(board, square);
            bool lit = along * WAVES / (board->rows + board->columns) == wave;
            m3_spot spot = m3_amulet_spot(board, square, &board->amulets[square]);
            if (lit) spot.scale = 1.22F;
            m3_show_amulet(shown, &board->amulets[square], spot);
            if (!lit || board->stone[square] == M3_GAP || square % stride) continue;
            pl_stage_burst(shown->painter.stage,
                           &(pl_burst){spot.x, spot.y, 90, 4, m3_sparkle_colour(&shown->painter, 0),
                                       m3_sparkle_colour(&shown->painter, 1)});
        }
        end_step(shown, wave == WAVES ? .3F : .1F);
    }
}

void m3_animate(m3_board_view *shown, const m3_trace *trace, int boon_effect) {
    const m3_screen *screen = shown->painter.screen;
    const m3_view *view = screen->view;
    if (view->action.type == M3_DEALT) {
        animate_deal(shown);
        return;
    }
    if (view->action.type == M3_SPRANG_BACK) {
        animate_refusal(shown, view->action.swap);
        return;
    }
    moment now = {view->before.board.stone, view->before.board.amulets};
    if (view->action.type == M3_USED_BOON) {
        announce_boon(shown, boon_effect);
        draw_moment(shown, now, PL_EASE_SMOOTH);
        end_step(shown, .05F);
    }
    for (int i = 0; i < trace->phases.count; i++) {
        const m3_phase *phase = &trace->phases.items[i];
        animate_phase(shown, now, phase);
        now = (moment){phase->stone, phase->amulets};
    }
    if (screen->journey->level.progress == M3_WON) {
        animate_win(shown);
        return;
    }
    draw_moment(shown, now, PL_EASE_SMOOTH);
    if (screen->journey->level.progress == M3_LOST) m3_stage_sound(shown, M3_CUE_LOSE, 0);
    end_step(shown, screen->journey->level.progress == M3_LOST ? .6F : .02F);
}
