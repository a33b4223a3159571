// What a step's effects look and sound like: beams, sparks, words and notes.
#include "kits/match3/screens/board_view.h"

#include "base/maths.h"

#include <math.h>

enum { MAX_SPARKING_SQUARES = 48, MAX_RAYS = 60, KEYS_A_BLAST = MAX_RAYS + 2 };

typedef struct {
    const m3_board_view *shown;
    uint32_t key;
    m3_spot from;
    const char *colour;
    bool ended;
} blast;

void m3_pop_up(const m3_board_view *shown, float x, float y, const char *text, const char *colour) {
    const m3_screen *screen = shown->painter.screen;
    if (pl_text_empty(text)) return;
    pl_stage_burst(shown->painter.stage,
                   &(pl_burst){x, y, .colour = colour, .text = m3_plain(screen->arena, text)});
}

void m3_stage_sound(const m3_board_view *shown, m3_cue cue, int rise) {
    pl_sound sound = m3_sound(shown->painter.screen, cue, rise);
    pl_stage_sound(shown->painter.stage, &sound);
}

static void beam(blast *b, float turn) {
    const pl_stage *stage = b->shown->painter.stage;
    float length = 2.2F * fmaxf(stage->width, stage->height);
    for (int core = 0; core < 2; core++) {
        PL_DRAW(b->shown->painter.stage, PL_RECT, .key = b->key++, .x = b->from.x, .y = b->from.y,
                .width = b->ended ? length : length / 4, .turn = turn, .radius = 30,
                .height = (b->ended ? 30.0F : 96.0F) / (core ? 2.5F : 1),
                .fill = core ? "#fff" : b->colour, .fade = b->ended ? 1 : 0);
    }
}

static void shock_wave(blast *b, float squares) {
    float size = (b->ended ? squares * 1.25F : .7F) * M3_SQUARE;
    PL_DRAW(b->shown->painter.stage, PL_ELLIPSE, .key = b->key++, .x = b->from.x, .y = b->from.y,
            .width = size, .height = size, .fill = "#fff", .fill_to = b->colour, .stroke = "#fff",
            .line = 10, .fade = b->ended ? 1 : 0);
}

static void rays(blast *b, const m3_phase *phase, int kind) {
    int count = 0;
    for (int i = 0; i < phase->effects.count && count < MAX_RAYS; i++) {
        const m3_effect *gone = &phase->effects.items[i];
        if (gone->type != M3_REMOVED || gone->amulet.kind != kind) continue;
        m3_spot to = m3_spot_at(b->shown->board, gone->square);
        float across = to.x - b->from.x;
        float down = to.y - b->from.y;
        count++;
        PL_DRAW(b->shown->painter.stage, PL_RECT, .key = b->key++, .x = b->from.x + across / 2,
                .y = b->from.y + down / 2, .width = sqrtf(across * across + down * down),
                .height = b->ended ? 3 : 16, .turn = (float)(pl_atan2(down, across) * 180 / PL_PI),
                .radius = 8, .fill = "#fff6c4", .fade = b->ended ? 1 : 0);
    }
}

static void special_blast(blast *b, const m3_phase *phase, const m3_effect *effect) {
    const m3_board *board = b->shown->board;
    switch (effect->amulet.special) {
    case M3_ROW_BAND: beam(b, 0); break;
    case M3_COLUMN_BAND: beam(b, 90); break;
    case M3_RING: shock_wave(b, 3); break;
    case M3_STAR:
        beam(b, 45);
        beam(b, -45);
        break;
    default:
        if (effect->amount != M3_NO_KIND) rays(b, phase, effect->amount);
        shock_wave(b, effect->amount == M3_NO_KIND ? (float)(2 * board->columns) : 2.4F);
    }
}

static void badge_blast(blast *b, const m3_phase *phase, const m3_effect *effect) {
    const m3_badge *badge = &b->shown->painter.screen->content->badges.items[effect->amulet.badge];
    b->colour = badge->colour;
    if (badge->effect == M3_BADGE_ROW_AND_COLUMN || badge->effect == M3_BADGE_GILD_ROW_AND_COLUMN) {
        beam(b, 0);
        beam(b, 90);
        return;
    }
    if (badge->effect == M3_BADGE_CLEAR_ITS_KIND) rays(b, phase, effect->amulet.kind);
    bool wide = badge->effect == M3_BADGE_GILD_WIDE || badge->effect == M3_BADGE_CLEAR_AROUND;
    shock_wave(b, wide ? (float)(2 * PL_MIN(badge->amount, 8) + 1) : 2.4F);
}

void m3_draw_blasts(const m3_board_view *shown, const m3_phase *phase, bool ended) {
    uint32_t key = M3_BLAST_KEYS;
    for (int i = 0; i < phase->effects.count; i++) {
        const m3_effect *effect = &phase->effects.items[i];
        if (effect->type != M3_FIRED && effect->type != M3_BADGE_USED) continue;
        blast b = {shown, key, m3_spot_at(shown->board, effect->square), "#ffd75e", ended};
        (effect->type == M3_FIRED ? special_blast : badge_blast)(&b, phase, effect);
        key += KEYS_A_BLAST;
    }
}

static m3_cue badge_sound(const m3_badge *badge) {
    if (badge->cursed) return M3_CUE_BAD;
    if (badge->effect == M3_BADGE_EXTRA_MOVES) return M3_CUE_MOVES;
    return badge->effect == M3_BADGE_GIVE_LAPIS ? M3_CUE_GEMS : M3_CUE_BLESSING;
}

// M3_CUES if it is silent.
static m3_cue sound_of(const m3_content *content, const m3_effect *effect) {
    // In the order of m3_cover_sound_names.
    static const m3_cue cover_cues[] = {M3_CUE_SAND, M3_CUE_SPLASH,   M3_CUE_CRACK,  M3_CUE_STONE,
                                        M3_CUE_GILD, M3_CUE_BLESSING, M3_CUE_CREATE, M3_CUE_LAND};
    switch (effect->type) {
    case M3_DROPPED: return M3_CUE_COINS;
    case M3_REMOVED: return M3_CUE_MATCH;
    case M3_MADE: return M3_CUE_CREATE;
    case M3_FIRED:
        if (effect->amulet.special == M3_SUN) return M3_CUE_SUN;
        return effect->amulet.special == M3_RING ? M3_CUE_BOMB : M3_CUE_LINE;
    case M3_BADGE_USED: return badge_sound(&content->badges.items[effect->amulet.badge]);
    case M3_GILDED: return effect->amount > 0 ? M3_CUE_CRACK : M3_CUE_GILD;
    case M3_UNGILDED: return M3_CUE_STONE;
    case M3_COVER_HIT:
    case M3_COVERED:
        if (effect->amulet.cover < 0) return M3_CUES;
        return cover_cues[content->covers.items[effect->amulet.cover].sound];
    default: return M3_CUES;
    }
}

static void sparks(const m3_board_view *shown, const m3_effect *effect) {
    const m3_painter *painter = &shown->painter;
    m3_spot spot = m3_spot_at(shown->board, effect->square);
    pl_burst burst = {spot.x, spot.y, 75, 6, "#cfc6b4", "#7d7462"};
    if (effect->type == M3_COVER_HIT) {
        const pl_texts *colours =
            &painter->screen->content->covers.items[effect->amulet.cover].burst;
        burst.colour = colours->items[0];
        burst.colour_too = colours->items[1];
        burst.count = 10;
    } else if (effect->type == M3_MADE || effect->type == M3_DROPPED ||
               (effect->type == M3_GILDED && effect->amount == 0)) {
        burst.colour = m3_sparkle_colour(painter, 0);
        burst.colour_too = m3_sparkle_colour(painter, 1);
        burst.count = 9;
    } else if (effect->type != M3_GILDED && effect->type != M3_UNGILDED) {
        return;
    }
    pl_stage_burst(painter->stage, &burst);
}

static void words(const m3_board_view *shown, const m3_effect *effect) {
    const m3_screen *screen = shown->painter.screen;
    m3_spot spot = m3_spot_at(shown->board, effect->square);
    if (effect->type == M3_MADE && effect->amulet.special == M3_STAR) {
        m3_pop_up(shown, spot.x, spot.y - M3_SQUARE / 2.0F, M3_SAY(screen, SAY_POPUP_STAR),
                  "#ffe27a");
    }
    if (effect->type != M3_BADGE_USED) return;
    const m3_badge *badge = &screen->content->badges.items[effect->amulet.badge];
    bool nothing = effect->amount == 0 && !pl_text_empty(badge->popup_when_nothing);
    m3_pop_up(shown, spot.x, spot.y - M3_SQUARE / 2.0F,
              m3_with_amount(screen->words, nothing ? badge->popup_when_nothing : badge->popup,
                             effect->amount),
              badge->cursed ? "#ff8f85" : "#fff");
}

void m3_celebrate(const m3_board_view *shown, const m3_phase *phase) {
    const m3_screen *screen = shown->painter.screen;
    const pl_stage *stage = shown->painter.stage;
    bool sounded[M3_CUES] = {0};
    for (int i = 0; i < phase->effects.count; i++) {
        const m3_effect *effect = &phase->effects.items[i];
        if (stage->resting.bursts.count < MAX_SPARKING_SQUARES) sparks(shown, effect);
        words(shown, effect);
        m3_cue sound = sound_of(screen->content, effect);
        if (sound == M3_CUES || sounded[sound]) continue;
        sounded[sound] = true;
        m3_stage_sound(shown, sound, effect->type == M3_REMOVED ? phase->depth - 1 : 0);
    }
    if (phase->type == M3_PHASE_STEP && phase->depth >= 3) {
        m3_pop_up(shown, stage->width / 2, stage->height * .3F,
                  M3_SAY(screen, SAY_POPUP_CASCADE_N, {"n", .number = phase->depth}), "#ffe27a");
    }
    float row = 0;
    float column = 0;
    if (m3_find_goal(shown->board, M3_GOAL_SCORE) &&
        m3_find_clearing(shown->board, phase, &row, &column)) {
        m3_pop_up(shown, M3_FRAME + (column + .5F) * M3_SQUARE, M3_FRAME + (row + .5F) * M3_SQUARE,
                  pl_say_signed(screen->words, phase->score), "#fff");
    }
}
