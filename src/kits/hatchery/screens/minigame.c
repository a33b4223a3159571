// The screen around a minigame, and the way from a finger or a key to its inputs.
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/training.h"
#include "kits/hatchery/screens/boards.h"

#include <math.h>
#include <string.h>

enum { VERDICT_TICKS = 8, SWIRL_DEAD_ZONE = 14 };

const char *hatch_minigame_help(const hatch_screen *screen, hatch_minigame game) {
    static const int help[HATCH_MINIGAMES] = {SAY_HELP_WEIGHTS, SAY_HELP_BALANCE, SAY_HELP_WHACK,
                                              SAY_HELP_PUZZLE,  SAY_HELP_FORAGE,  SAY_HELP_SHAKE};
    return HATCH_SAY(screen, help[game]);
}

static const char *egg_picture(const hatch_screen *screen, hatch_face face) {
    const hatch_pet *egg = hatch_trainee(screen->state);
    const hatch_egg *kind = &screen->content->eggs.items[egg ? egg->kind : 0];
    return hatch_egg_picture(
        screen->arena, kind,
        &(hatch_pose){.face = face, .grown = egg ? (double)egg->age / (double)kind->seconds : 0});
}

static const pl_stage *draw_play(const hatch_screen *screen) {
    const hatch_play *play = &screen->state->play;
    bool recent = play->tick - play->verdict_tick < VERDICT_TICKS || play->pause > 0;
    hatch_verdict verdict = recent ? play->verdict : HATCH_NOTHING;
    hatch_face face = verdict == HATCH_MISS  ? HATCH_FACE_ILL
                      : verdict >= HATCH_HIT ? HATCH_FACE_JOY
                                             : HATCH_FACE_CONTENT;
    hatch_board board = {screen,
                         pl_stage_new(screen->arena, HATCH_BOARD_WIDTH, HATCH_BOARD_HEIGHT),
                         play,
                         egg_picture(screen, face),
                         hatch_stat_colours[play->activity->stat],
                         verdict};
    hatch_draw_board(&board);
    if (play->tick < 0) {
        hatch_draw_label(board.stage, HATCH_BOARD_WIDTH / 2.0F, 110, 52,
                         play->tick < -HATCH_LEAD_TICKS / 2 ? HATCH_SAY(screen, SAY_GAME_READY)
                                                            : HATCH_SAY(screen, SAY_GAME_STEADY),
                         "#43303ae6", "#fff");
    }
    return board.stage;
}

static void add_play(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_play *play = &screen->state->play;
    int left = hatch_play_length(play) - PL_MAX(play->tick, 0), score = hatch_play_score(play) / 10;
    ui->frames_per_second = 2 * HATCH_TICKS_PER_SECOND; // so that no tick is shown late
    PL_ADD(ui, PL_STAGE, .key = "board", .style = "board", .stage = draw_play(screen),
           .label = play->activity->name);
    pl_ui_panel(ui, "scoreboard");
    PL_ADD(ui, PL_METER, .key = "score", .text = HATCH_SAY(screen, SAY_GAME_SCORE), .value = score,
           .max = 100, .value_text = pl_say_percent(screen->ui->words, score / 100.0));
    PL_ADD(ui, PL_METER, .key = "time", .style = "clock", .text = HATCH_SAY(screen, SAY_GAME_TIME),
           .value = left, .max = hatch_play_length(play),
           .value_text =
               pl_say_duration(screen->ui->words, ceil((double)left / HATCH_TICKS_PER_SECOND)));
    pl_ui_end(ui);
    pl_ui_label(ui, "small centre muted", hatch_minigame_help(screen, play->activity->game));
}

// It keeps the board's place, so that a last tap lands on nothing.
static void add_result(const hatch_screen *screen, const hatch_activity *activity) {
    pl_ui *ui = screen->ui;
    int score = screen->state->last_score, stars = (score >= 200) + (score >= 550) + (score >= 850);
    const char *share = pl_say_percent(screen->ui->words, floor(score / 10.0) / 100);
    pl_stage *stage = pl_stage_new(screen->arena, HATCH_BOARD_WIDTH, HATCH_BOARD_HEIGHT);
    PL_DRAW(stage, PL_IMAGE, .x = 180, .y = 225, .width = 300, .height = 300, .motion = PL_SPIN,
            .picture = "kit:icons/rays", .fade = stars ? 0 : 1);
    PL_DRAW(stage, PL_IMAGE, .x = 180, .y = 225, .width = 170, .height = 170, .motion = PL_WOBBLE,
            .picture = egg_picture(screen, stars ? HATCH_FACE_JOY : HATCH_FACE_GLUM));
    for (int star = 0; star < 3; star++) {
        PL_DRAW(stage, PL_IMAGE, .x = 105 + 75 * (float)star, .y = star == 1 ? 52 : 66, .width = 66,
                .height = 66, .picture = "builtin:star", .fade = star < stars ? 0 : 0.7F,
                .filter = star < stars ? NULL : "grayscale(1)");
    }
    PL_DRAW(stage, PL_WORDS, .x = 180, .y = 362, .height = 44, .text = share);
    PL_ADD(ui, PL_STAGE, .key = "result", .style = "board", .stage = stage,
           .label = HATCH_SAY(screen, SAY_GAME_RESULT, {"share", share}));
    const hatch_pet *egg = hatch_trainee(screen->state);
    bool is_at_limit = egg && !screen->state->last_gain &&
                       hatch_training_room(screen->state, egg, activity->stat, 1) == 0;
    PL_ADD(ui, PL_LABEL, .key = "gain", .level = 2, .style = "centre", .live = true,
           .text = HATCH_SAY(
               screen, is_at_limit ? SAY_TRAIN_AT_LIMIT : SAY_GAME_GAIN,
               {"stat", hatch_stat_name(screen->content, screen->ui->words, activity->stat)},
               {"n", pl_say_decimal(screen->ui->words,
                                    (double)screen->state->last_gain / HATCH_TRAINING, 1)}));
    pl_ui_panel(ui, "row centre");
    if (egg) {
        PL_ADD(ui, PL_BUTTON, .key = "play-again", .text = HATCH_SAY(screen, SAY_GAME_AGAIN),
               .disabled = hatch_blocks_training(screen->state, screen->ui->words, egg, activity),
               .command = pl_format(screen->arena, "train %s %s",
                                    hatch_pet_word(screen->state, screen->arena, egg),
                                    hatch_quoted(screen, activity->id)));
    }
    PL_ADD(ui, PL_BUTTON, .key = "leave", .style = "primary",
           .text = HATCH_SAY(screen, SAY_GAME_DONE), .command = "@leave", .shortcut = "Escape");
    pl_ui_end(ui);
}

void hatch_minigame_screen(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_activity *playing = screen->state->play.activity;
    const hatch_activity *activity =
        playing ? playing : &screen->content->activities.items[screen->state->last_activity];
    PL_BEGIN(ui, PL_PANEL, .key = "minigame",
             .style = pl_format(screen->arena, "arena stat-%d", activity->stat));
    pl_ui_panel(ui, "arena-bar");
    PL_ADD(ui, PL_LABEL, .level = 1, .style = "grow", .picture = activity->picture,
           .text = activity->name);
    pl_ui_text(ui, "badge", "%s",
               hatch_stat_name(screen->content, screen->ui->words, activity->stat));
    if (playing)
        PL_ADD(ui, PL_BUTTON, .key = "stop", .text = HATCH_SAY(screen, SAY_GAME_STOP),
               .command = "stop", .shortcut = "Escape");
    pl_ui_end(ui);
    if (playing) {
        add_play(screen);
    } else {
        add_result(screen, activity);
    }
    pl_ui_end(ui);
}

// The input that a key stands for, or -1.
static int input_of_key(const hatch_play *play, const char *key, bool down) {
    int arrow = pl_text_index(PL_NAMES("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), key);
    int letter = key[0] && !key[1] ? key[0] | 0x20 : 0;
    static const char arrow_letters[] = "wdsa";
    const char *found = letter ? strchr(arrow_letters, letter) : NULL;
    if (found) arrow = (int)(found - arrow_letters);
    switch (play->activity->game) {
    case HATCH_WEIGHTS:
        return down && (letter == ' ' || arrow == 0 || pl_text_is(key, "Enter")) ? 0 : -1;
    case HATCH_BALANCE:
        if (arrow != 1 && arrow != 3) return -1;
        if (down) return arrow == 1 ? HATCH_LEAN_RIGHT : HATCH_LEAN_LEFT;
        return play->held == (arrow == 1 ? 1 : -1) ? HATCH_LEAN_STILL : -1;
    case HATCH_WHACK: {
        static const char keys[] = "qweadzxc78946123";
        found = down && letter ? strchr(keys, letter) : NULL;
        return found ? (int)(found - keys) % HATCH_HOLES : -1;
    }
    case HATCH_SHAKE: return down ? arrow : -1;
    default: return -1;
    }
}

static int input_of_pointer(const hatch_play *play, bool pressed, bool held, float x, float y) {
    switch (play->activity->game) {
    case HATCH_WEIGHTS: return pressed ? 0 : -1;
    case HATCH_BALANCE: {
        int lean = !held ? 0 : x < HATCH_BOARD_WIDTH / 2.0F ? -1 : 1;
        return lean == play->held ? -1
               : lean < 0         ? HATCH_LEAN_LEFT
               : lean             ? HATCH_LEAN_RIGHT
                                  : HATCH_LEAN_STILL;
    }
    case HATCH_SHAKE: {
        float across = x - HATCH_SWIRL_X, down = y - HATCH_SWIRL_Y;
        if (!held || fabsf(across) + fabsf(down) < SWIRL_DEAD_ZONE) return -1;
        int direction = fabsf(across) > fabsf(down) ? (across > 0 ? 1 : 3) : (down > 0 ? 2 : 0);
        return direction + 1 == play->held ? -1 : direction;
    }
    default: return pressed ? hatch_cell_at(play, x, y) : -1;
    }
}

void hatch_minigame_input(pl_session *session, const pl_command *command) {
    const hatch_play *play = &((const hatch_state *)session->state)->play;
    hatch_view *view = session->view.kit;
    if (!play->activity || !command->count) return;
    bool down = pl_text_is(command->args[0], "down"), up = pl_text_is(command->args[0], "up");
    double x, y;
    int input = -1;
    if (pl_text_is(command->verb, "cell")) {
        input = hatch_play_find_input(play, command->args[0]);
    } else if (pl_text_is(command->verb, "key") && command->count == 2) {
        input = input_of_key(play, command->args[1], down);
    } else if (pl_text_is(command->verb, "pointer") && command->count == 3 &&
               pl_parse_number(command->args[1], &x) && pl_parse_number(command->args[2], &y) &&
               fabs(x) + fabs(y) < 1e6 && (down || view->pointer_down)) {
        view->pointer_down = !up;
        input = input_of_pointer(play, down, !up, (float)x, (float)y);
    }
    if (input < 0) return;
    const char *const *names = hatch_rules_of(play)->inputs;
    pl_arena scratch = {0};
    pl_session_apply(session, names ? pl_format(&scratch, "play %s", names[input])
                                    : pl_format(&scratch, "play %d", input + 1));
    pl_arena_free(&scratch);
}
