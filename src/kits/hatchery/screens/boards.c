#include "kits/hatchery/screens/boards.h"

#include "base/maths.h"

#include <math.h>
#include <stdlib.h>

enum { EGG_KEY = 1, MARKER_KEY, ZONE_KEY, PROP_KEY, FILL_KEY, CELL_KEY = 16 };
// Eases to where the next tick will find it.
#define GLIDING .ease = PL_EASE_LINEAR, .ease_seconds = 1.0F / HATCH_TICKS_PER_SECOND

typedef struct {
    float x, y, size;
} cell;

static cell cell_of(int game, int index) {
    if (game == HATCH_FORAGE) {
        int column = index % HATCH_PATCH_COLUMNS, row = index / HATCH_PATCH_COLUMNS;
        return (cell){44 + 68 * (float)column, 150 + 68 * (float)row, 68};
    }
    // The holes lie as on a keypad, around the egg in the middle.
    int place = game == HATCH_WHACK && index >= 4 ? index + 1 : index;
    int column = place % 3 - 1, row = place / 3 - 1;
    if (game == HATCH_WHACK) return (cell){180 + 114 * (float)column, 205 + 120 * (float)row, 114};
    return (cell){180 + 98 * (float)column, 244 + 98 * (float)row, 98};
}

int hatch_cell_at(const hatch_play *play, float x, float y) {
    for (int i = 0; i < hatch_rules_of(play)->cells; i++) {
        cell one = cell_of(play->activity->game, i);
        if (fabsf(x - one.x) <= one.size / 2 && fabsf(y - one.y) <= one.size / 2) return i;
    }
    return -1;
}

static const char *prop(const hatch_board *board, hatch_prop which) {
    return hatch_prop_picture(board->screen->content, which);
}

static bool is_replaced(const hatch_board *board, hatch_prop which) {
    return board->screen->content->props[which];
}

static void draw_words(pl_stage *stage, float x, float y, float height, const char *text,
                       const char *fill) {
    PL_DRAW(stage, PL_WORDS, .x = x, .y = y, .height = height, .text = text, .fill = fill);
}

static void draw_egg(const hatch_board *board, float x, float y, float size, float turn) {
    PL_DRAW(board->stage, PL_IMAGE, .key = EGG_KEY, .x = x, .y = y, .width = size, .height = size,
            .turn = turn, .picture = board->egg, .ease = PL_EASE_LINEAR, .ease_seconds = 0.07F);
}

static void draw_pips(const hatch_board *board, float y, int done, int count) {
    for (int i = 0; i < count; i++) {
        PL_DRAW(board->stage, PL_ELLIPSE, .x = 180 + 22 * ((float)i - (float)(count - 1) / 2),
                .y = y, .width = 14, .height = 14, .fill = i < done ? board->colour : "#8884");
    }
}

static void draw_weights(const hatch_board *board) {
    pl_stage *stage = board->stage;
    const hatch_play *play = board->play;
    hatch_zone zone = hatch_weights_zone(play);
    bool lifted = play->pause > 0 && play->verdict >= HATCH_HIT,
         dropped = play->pause > 0 && !lifted;
    const float left = 25, scale = 0.31F, bar = 345;
    draw_pips(board, 22, play->round, HATCH_LIFTS);
    PL_DRAW(stage, PL_ELLIPSE, .x = 180, .y = 284, .width = 250, .height = 28, .fill = "#0002");
    draw_egg(board, 180, lifted ? 200 : 212, 150, dropped ? 12 : 0);
    PL_DRAW(stage, PL_IMAGE, .key = PROP_KEY, .x = 180, .y = lifted ? 112 : 258, .height = 110,
            .width = 210 + 8 * (float)PL_MIN(play->round, HATCH_LIFTS), .turn = dropped ? -9 : 0,
            .picture = prop(board, HATCH_PROP_WEIGHT), .ease = PL_EASE_SPRING);
    PL_DRAW(stage, PL_RECT, .x = 180, .y = bar, .width = 326, .height = 38, .radius = 19,
            .fill = "var(--surface)", .stroke = "var(--line)", .line = 2);
    for (int core = 0; core < 2; core++) {
        PL_DRAW(stage, PL_RECT, .x = left + scale * (float)zone.centre, .y = bar, .height = 34,
                .radius = 4, .width = scale * (float)zone.reach * (core ? 1 : 2),
                .fill = board->colour, .fade = core ? 0 : 0.55F);
    }
    PL_DRAW(stage, PL_RECT, .key = play->position ? MARKER_KEY : 0, .y = bar, .width = 8,
            .height = 54, .x = left + scale * (float)play->position, .radius = 4,
            .fill = "var(--ink)", GLIDING);
    if (play->pause > 0) {
        draw_words(stage, 180, 56, 26,
                   HATCH_SAY(board->screen, dropped                        ? SAY_GAME_MISSED
                                            : play->verdict == HATCH_GREAT ? SAY_GAME_PERFECT
                                                                           : SAY_GAME_GOOD),
                   "var(--ink)");
    }
}

static void draw_balance(const hatch_board *board) {
    pl_stage *stage = board->stage;
    const hatch_play *play = board->play;
    float degrees = 70.0F * (float)play->position / HATCH_TILT_FALLEN;
    double angle = degrees * PL_PI / 180;
    bool steady = abs(play->position) <= HATCH_TILT_STEADY;
    PL_DRAW(stage, PL_PATH, .x = 180, .y = 290, .text = "M0 0L-82-215A230 230 0 0 1 82-215z",
            .fill = board->colour, .fade = steady ? 0.65F : 0.88F);
    PL_DRAW(stage, PL_ELLIPSE, .x = 180, .y = 338, .width = 150, .height = 20, .fill = "#0002");
    PL_DRAW(stage, PL_IMAGE, .key = PROP_KEY, .x = 180, .y = 290, .width = 100, .height = 100,
            .turn = degrees * 2, .picture = prop(board, HATCH_PROP_BALL), GLIDING);
    draw_egg(board, 180 + 102 * (float)pl_sin(angle), 290 - 102 * (float)pl_cos(angle), 125,
             degrees);
    int wind = hatch_balance_wind(play);
    PL_DRAW(stage, PL_IMAGE, .x = wind > 0 ? 42 : 318, .y = 70, .width = 58, .height = 58,
            .picture = "builtin:wind-face", .mirrored = wind < 0, .motion = PL_PULSE);
    for (int side = -1; side <= 1; side += 2) {
        float x = 180 + 128 * (float)side;
        PL_DRAW(stage, PL_ELLIPSE, .x = x, .y = 350, .width = 72, .height = 72, .line = 3,
                .fill = play->held == side ? board->colour : "var(--surface)",
                .stroke = board->colour);
        PL_DRAW(stage, PL_PATH, .x = x, .y = 350, .text = "M-6-14L10 0-6 14", .mirrored = side < 0,
                .stroke = "var(--ink)", .line = 6);
    }
}

static void draw_whack(const hatch_board *board) {
    pl_stage *stage = board->stage;
    const hatch_play *play = board->play;
    PL_DRAW(stage, PL_RECT, .x = 180, .y = 200, .width = 360, .height = 400, .fill = "var(--lawn)",
            .fill_to = "var(--lawn-edge)");
    bool is_plain = is_replaced(board, HATCH_PROP_PEST) || is_replaced(board, HATCH_PROP_FRIEND);
    draw_egg(board, 180, 205, 104, 0);
    for (int hole = 0; hole < HATCH_HOLES; hole++) {
        cell at = cell_of(HATCH_WHACK, hole);
        hatch_visitor visitor = hatch_whack_holes(play).at[hole];
        bool up = visitor.is_up;
        PL_DRAW(stage, PL_ELLIPSE, .x = at.x, .y = at.y + 30, .width = 92, .height = 38,
                .fill = is_plain ? "#262a3b" : "#4a3222",
                .stroke = is_plain ? "#8b93a3" : "#a9764a", .line = 7);
        PL_DRAW(stage, PL_IMAGE, .key = CELL_KEY + hole, .x = at.x, .y = at.y + (up ? 0 : 36),
                .width = up ? 82 : 0, .height = up ? 82 : 0, .ease_seconds = up ? 0.1F : 0.01F,
                .picture = prop(board, visitor.is_friend ? HATCH_PROP_FRIEND : HATCH_PROP_PEST));
        if (is_plain && up && visitor.is_friend) {
            PL_DRAW(stage, PL_IMAGE, .x = at.x + 30, .y = at.y - 28, .width = 36, .height = 36,
                    .picture = "builtin:red-heart");
        }
        if (!board->screen->ui->screen.touch) {
            draw_words(stage, at.x - 44, at.y + 52, 15,
                       pl_format(board->screen->arena, "%c", "QWEADZXC"[hole]), "var(--on-lawn)");
        }
        if (board->verdict == HATCH_NOTHING || play->last_input != hole) continue;
        PL_DRAW(stage, PL_IMAGE, .x = at.x, .y = at.y + 8, .width = 60, .height = 60,
                .motion = PL_PULSE,
                .picture =
                    board->verdict == HATCH_MISS ? "builtin:anger-symbol" : "builtin:glowing-star");
    }
}

static void draw_puzzle(const hatch_board *board) {
    pl_stage *stage = board->stage;
    const hatch_play *play = board->play;
    PL_DRAW(stage, PL_RECT, .x = 180, .y = 200, .width = 360, .height = 400, .fill = "#1d2b57",
            .fill_to = "#35508f");
    bool is_plain = is_replaced(board, HATCH_PROP_LIGHT);
    draw_egg(board, 50, 48, 76, 0);
    draw_pips(board, 48, play->round, HATCH_PUZZLES);
    for (int lantern = 0; lantern < HATCH_LANTERNS; lantern++) {
        cell at = cell_of(HATCH_PUZZLE, lantern);
        bool lit = !(play->marks & (1 << lantern));
        PL_DRAW(stage, PL_ELLIPSE, .key = CELL_KEY + lantern, .x = at.x, .y = at.y, .width = 124,
                .height = 124, .fill = "#ffe27acc", .fill_to = "#ffe27a00", .fade = lit ? 0 : 1);
        PL_DRAW(stage, PL_IMAGE, .x = at.x, .y = at.y, .width = 78, .height = 78,
                .picture = lit || is_plain ? prop(board, HATCH_PROP_LIGHT) : "kit:games/lantern",
                .filter = !lit && is_plain ? "grayscale(1) brightness(0.45)" : NULL,
                .motion = play->pause > 0 ? PL_WOBBLE : PL_STILL);
    }
}

static void draw_forage(const hatch_board *board) {
    static const char *const warmth[] = {"#d92b2b", "#d92b2b", "#c25a00",
                                         "#7d7400", "#1d7a6c", "#2b62c4"};
    pl_stage *stage = board->stage;
    const hatch_play *play = board->play;
    PL_DRAW(stage, PL_RECT, .x = 180, .y = 255, .width = 360, .height = 290, .fill = "var(--soil)");
    draw_egg(board, 52, 56, 90, 0);
    draw_pips(board, 76, play->round, HATCH_SNACKS);
    int digs = hatch_forage_digs(play);
    draw_words(stage, 180, 40, 22,
               HATCH_SAY(board->screen, SAY_GAME_TRIES, {"n", .number = PL_MAX(digs, 0)}),
               "var(--ink)");
    for (int bush = 0; bush < HATCH_BUSHES; bush++) {
        cell at = cell_of(HATCH_FORAGE, bush);
        int steps = hatch_forage_clue(play, bush);
        bool searched = play->marks & (1 << bush);
        if (!steps && (searched || play->pause > 0)) {
            PL_DRAW(stage, PL_IMAGE, .x = at.x, .y = at.y, .width = 52, .height = 52,
                    .motion = PL_PULSE, .picture = prop(board, HATCH_PROP_FIND),
                    .fade = searched ? 0 : 0.5F);
        } else if (searched) {
            PL_DRAW(stage, PL_ELLIPSE, .x = at.x, .y = at.y, .width = 50, .height = 50,
                    .fill = "#fffaf0");
            draw_words(stage, at.x, at.y, 32, pl_format(board->screen->arena, "%d", steps),
                       warmth[PL_MIN(steps, PL_COUNT(warmth) - 1)]);
        } else {
            PL_DRAW(stage, PL_IMAGE, .x = at.x, .y = at.y, .width = 64, .height = 64,
                    .picture = prop(board, HATCH_PROP_COVER));
        }
    }
}

static void draw_shake(const hatch_board *board) {
    pl_stage *stage = board->stage;
    const hatch_play *play = board->play;
    hatch_zone zone = hatch_shake_zone(play);
    const float bottom = 370, scale = 0.34F, gauge = 326;
    float lean_x = (float)((play->held == 2) - (play->held == 4)),
          lean_y = (float)((play->held == 3) - (play->held == 1));
    bool inside = abs(play->position - zone.centre) <= zone.reach;
    PL_DRAW(stage, PL_IMAGE, .x = HATCH_SWIRL_X, .y = HATCH_SWIRL_Y, .width = 270, .height = 270,
            .picture = "kit:games/swirl", .motion = PL_SPIN, .fade = inside ? 0 : 0.6F);
    draw_egg(board, HATCH_SWIRL_X + 16 * lean_x, HATCH_SWIRL_Y + 16 * lean_y, 140, 12 * lean_x);
    PL_DRAW(stage, PL_RECT, .x = gauge, .y = 200, .width = 36, .height = 352, .radius = 18,
            .fill = "var(--surface)", .stroke = "var(--line)", .line = 2);
    float height = scale * (float)play->position;
    PL_DRAW(stage, PL_RECT, .key = FILL_KEY, .x = gauge, .y = bottom - height / 2, .width = 24,
            .height = height, .radius = 10, .fill = inside ? board->colour : "#8b93a3", GLIDING);
    PL_DRAW(stage, PL_RECT, .key = ZONE_KEY, .x = gauge, .y = bottom - scale * (float)zone.centre,
            .width = 48, .height = 2 * scale * (float)zone.reach, .radius = 8, .fill = "#ffd23f44",
            .stroke = "#e0a400", .line = 4);
    draw_words(stage, HATCH_SWIRL_X, 40, 26,
               HATCH_SAY(board->screen, inside                         ? SAY_GAME_JUST_RIGHT
                                        : play->position < zone.centre ? SAY_GAME_FASTER
                                                                       : SAY_GAME_SLOWER),
               "var(--ink)");
}

// Games of thought get real buttons; games of speed read the pointer and keys as they go down.
static void add_cell_buttons(const hatch_board *board) {
    const hatch_play *play = board->play;
    int game = play->activity->game;
    for (int i = 0; i < hatch_rules_of(play)->cells; i++) {
        cell at = cell_of(game, i);
        bool marked = play->marks & (1 << i);
        int phrase = marked ? SAY_GAME_BUSH_CLUE : SAY_GAME_BUSH;
        if (game == HATCH_PUZZLE) phrase = marked ? SAY_GAME_LANTERN_DARK : SAY_GAME_LANTERN_LIT;
        const char *label = HATCH_SAY(board->screen, phrase, {"n", .number = i + 1},
                                      {"steps", .number = hatch_forage_clue(play, i)});
        pl_stage_hit(board->stage,
                     &(pl_hit){pl_format(board->screen->arena, "cell-%d", i + 1), at.x, at.y,
                               at.size, at.size, label,
                               .command = pl_format(board->screen->arena, "@cell %d", i + 1)});
    }
}

void hatch_draw_board(const hatch_board *board) {
    static void (*const painters[HATCH_MINIGAMES])(const hatch_board *) = {
        draw_weights, draw_balance, draw_whack, draw_puzzle, draw_forage, draw_shake};
    int game = board->play->activity->game;
    painters[game](board);
    if (game == HATCH_PUZZLE || game == HATCH_FORAGE) {
        add_cell_buttons(board);
    } else {
        pl_stage_listen(board->stage, "@pointer", "@key");
    }
}
