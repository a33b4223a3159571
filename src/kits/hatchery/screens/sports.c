// How a competitor looks at each moment of each sport.
#include "kits/hatchery/screens/sports.h"
#include "kits/hatchery/rules/wording.h"

#include "base/maths.h"

#include <math.h>

enum { BODY_KEY, SHADOW_KEY, PROP_KEY, MEDAL_KEY, NAME_KEY, EXTRA_KEY };
enum { START_X = 44, HURDLES = 3, VOLLEYS = 5, PIECES = 7, STONES = 4 };

static const char *medal_of(int place) {
    static const char *const medals[] = {"builtin:1st-place-medal", "builtin:2nd-place-medal",
                                         "builtin:3rd-place-medal"};
    return place <= PL_COUNT(medals) ? medals[place - 1] : NULL;
}

static float wave(float turns) {
    return (float)pl_sin(2 * PL_PI * turns);
}

static float time_of(const hatch_entrant *one) {
    return (float)one->step / HATCH_RACE_STEPS;
}

// It surges and flags on the way, so the lead changes hands.
float hatch_progress_of(const hatch_entrant *one) {
    float even = fminf(time_of(one) / one->finish, 1);
    return even + 0.06F * wave(even / 2) * wave(even * 1.2F + one->quirk) * (even < 1);
}

bool hatch_is_done(const hatch_entrant *one) {
    return time_of(one) >= one->finish;
}

static bool is_moving(const hatch_entrant *one) {
    return one->step > 0 && !hatch_is_done(one);
}

static void draw_part(const hatch_entrant *one, int key, pl_sprite sprite) {
    sprite.key = one->key + (uint32_t)key;
    sprite.ease = PL_EASE_LINEAR;
    pl_stage_sprite(one->stage, &sprite);
}

static void draw_picture(const hatch_entrant *one, int key, const char *picture, float x, float y,
                         float size, float turn) {
    draw_part(one, key,
              (pl_sprite){
                  .x = x, .y = y, .width = size, .height = size, .turn = turn, .picture = picture});
}

static void draw_name(const hatch_entrant *one, float x, float y) {
    bool is_players = one->runner->entry >= 0;
    draw_part(one, NAME_KEY,
              (pl_sprite){.shape = PL_WORDS,
                          .x = x,
                          .y = y,
                          .width = 80,
                          .height = 12,
                          .text = *one->runner->owner
                                      ? one->runner->owner
                                      : hatch_runner_name(one->screen->content,
                                                          one->screen->ui->words, one->runner),
                          .fill = is_players ? "#ffe066" : "#fff",
                          .stroke = HATCH_DARK,
                          .line = 3});
}

static void draw_body(const hatch_entrant *one, float x, float y, float turn) {
    draw_picture(one, BODY_KEY, hatch_is_done(one) ? one->done : one->striving, x, y, one->size,
                 turn);
}

static void draw_medal(const hatch_entrant *one, float x, float y, bool awarded) {
    const char *medal = medal_of(one->runner->place);
    if (medal) draw_picture(one, MEDAL_KEY, medal, x, y, awarded ? one->size * 0.55F : 0, 0);
}

// Its name under it, and its medal at the end of its lane.
static void draw_tags(const hatch_entrant *one, float x, bool awarded) {
    draw_name(one, x, one->y + one->size * 0.45F);
    draw_medal(one, HATCH_TRACK_WIDTH - 18, one->y, awarded);
}

static float track_x(float progress) {
    return START_X + (HATCH_FINISH_X - START_X) * progress;
}

static void draw_on_track(const hatch_entrant *one, float lift, float turn) {
    float x = track_x(hatch_progress_of(one));
    draw_part(one, SHADOW_KEY,
              (pl_sprite){.shape = PL_ELLIPSE,
                          .x = x,
                          .y = one->y + one->size * 0.44F,
                          .width = one->size * 0.7F,
                          .height = one->size * 0.16F,
                          .fill = "#0003"});
    draw_body(one, x, one->y - lift, turn);
    draw_tags(one, x, hatch_is_done(one));
}

static float stride_of(const hatch_entrant *one) {
    return is_moving(one) ? (float)((one->step + one->lane) % 2) : 0;
}

static void draw_running(const hatch_entrant *one) {
    draw_on_track(one, stride_of(one) * one->size * 0.13F,
                  is_moving(one) ? 6 + 8 * stride_of(one) : 0);
}

static void draw_hurdles(const hatch_entrant *one) {
    float lift = 0, progress = hatch_progress_of(one);
    for (int i = 0; i < HURDLES; i++) {
        float at = (float)(i + 1) / (HURDLES + 1), near = (progress - at) / 0.1F;
        bool clipped =
            progress > at && one->weakness * HURDLES > (float)((i + one->lane) % HURDLES) + 0.9F;
        lift = fmaxf(lift, (1 - near * near) * one->size * 0.62F);
        draw_picture(
            one, EXTRA_KEY + i, hatch_prop_picture(one->screen->content, HATCH_PROP_HURDLE),
            track_x(at) + (clipped ? 10 : 0), one->y + one->size * (clipped ? 0.34F : 0.2F),
            one->size * 0.6F, clipped ? 80 : 0);
    }
    draw_on_track(one, lift + stride_of(one) * 3, lift > 0 ? -10 : 8 * stride_of(one));
}

static void draw_swimming(const hatch_entrant *one) {
    float x = track_x(hatch_progress_of(one)), bob = wave((float)one->step / 6 + one->quirk);
    draw_body(one, x, one->y + 3 * bob - 2, is_moving(one) ? 22 + 8 * bob : 0);
    draw_part(one, PROP_KEY,
              (pl_sprite){.x = x - 4,
                          .y = one->y + one->size * 0.32F,
                          .width = one->size * 1.5F,
                          .height = one->size * 0.6F,
                          .turn = 3 * bob,
                          .picture = "kit:sports/wave"});
    draw_tags(one, x, hatch_is_done(one));
}

static void draw_tightrope(const hatch_entrant *one) {
    float x = track_x(hatch_progress_of(one));
    float sway =
        is_moving(one) ? wave((float)one->step / 9 + one->quirk) * (6 + 20 * one->weakness) : 0;
    draw_body(one, x + sway * 0.3F, one->y - 2, sway);
    draw_part(one, PROP_KEY,
              (pl_sprite){.shape = PL_RECT,
                          .x = x,
                          .y = one->y + one->size * 0.26F,
                          .width = one->size * 1.35F,
                          .height = 3.5F,
                          .radius = 2,
                          .turn = -sway,
                          .fill = "#ffd23f"});
    draw_tags(one, x, hatch_is_done(one));
}

// Side by side, under a growing pile. The last to topple wins.
static void draw_strongman(const hatch_entrant *one) {
    float x = HATCH_TRACK_WIDTH * ((float)one->lane + 0.5F) / (float)one->lanes, floor = 285,
          size = one->size;
    bool fallen = hatch_is_done(one) && one->runner->place > 1;
    float strain = is_moving(one) ? time_of(one) / one->finish : 0;
    float sway = wave((float)one->step / 7 + one->quirk) * 16 * strain * strain;
    draw_picture(one, PROP_KEY, hatch_prop_picture(one->screen->content, HATCH_PROP_BALL),
                 x - sway * 0.3F, floor, size * 0.6F, -3 * sway);
    draw_body(one, x + sway * 0.4F + (fallen ? size * 0.2F : 0),
              floor - size * (fallen ? 0.1F : 0.72F), fallen ? 70 : sway);
    for (int i = 0; i < STONES; i++) {
        float due = (float)i / STONES * 0.85F, stone = size * 0.46F;
        bool given = time_of(one) > due && due < one->finish;
        float y = floor - size * 1.22F - stone * 0.72F * (float)i;
        draw_picture(one, EXTRA_KEY + i, hatch_prop_picture(one->screen->content, HATCH_PROP_LOAD),
                     fallen ? x + stone * 0.5F * ((float)i - 1.5F)
                            : x + sway * (0.9F + 0.4F * (float)i),
                     fallen  ? floor + size * 0.25F
                     : given ? y
                             : y - 30,
                     given ? stone : 0, sway);
    }
    draw_name(one, x, 338);
    draw_medal(one, x, 92, hatch_is_done(one));
}

static void draw_shooting(const hatch_entrant *one) {
    enum { VOLLEY_STEPS = HATCH_RACE_STEPS / (VOLLEYS + 1), FLIGHT_STEPS = 6 };
    int since = one->step - 1 - one->lane * 3 % 8, volley = since / VOLLEY_STEPS,
        flown = since % VOLLEY_STEPS;
    int landed = PL_CLAMP((since + VOLLEY_STEPS - FLIGHT_STEPS) / VOLLEY_STEPS, 0, VOLLEYS);
    float target = one->size * 0.86F;
    draw_body(one, START_X, one->y, flown == 0 && volley < VOLLEYS && since >= 0 ? -14 : 0);
    draw_picture(one, PROP_KEY, "kit:sports/target", HATCH_FINISH_X, one->y, target, 0);
    for (int i = 0; i < VOLLEYS; i++) {
        float spread = target * (0.04F + 0.4F * one->weakness),
              turn = one->quirk + 0.382F * (float)i;
        float x = HATCH_FINISH_X + spread * wave(turn), y = one->y + spread * wave(turn + 0.25F);
        if (i < landed) {
            PL_DRAW(one->stage, PL_ELLIPSE, .x = x, .y = y, .width = 7, .height = 7,
                    .fill = HATCH_DARK, .stroke = "#ffb02e", .line = 1.5F);
        } else if (i == volley && since >= 0) {
            float share = (float)(flown + 1) / FLIGHT_STEPS;
            draw_picture(
                one, EXTRA_KEY + i, hatch_prop_picture(one->screen->content, HATCH_PROP_SHOT),
                START_X + 20 + (x - START_X - 20) * share,
                one->y + (y - one->y) * share - 12 * wave(share / 2), one->size * 0.5F, -90);
        }
    }
    draw_tags(one, START_X, one->step >= HATCH_RACE_STEPS - 4);
}

static void draw_timed_puzzle(const hatch_entrant *one) {
    static const char *const colours[PIECES] = {"#ef5b6b", "#ff9f43", "#ffd23f", "#5cc97b",
                                                "#38b6d8", "#5b7cf0", "#a770e8"};
    float side = fminf(one->size * 0.62F, 34), placed = hatch_progress_of(one) * PIECES;
    draw_body(one, START_X, one->y,
              is_moving(one) ? 8 * wave((float)one->step / 8 + one->quirk) : 0);
    for (int i = 0; i < PIECES; i++) {
        bool fitted = placed >= (float)i + 1, tried = !fitted && placed > (float)i;
        int away = (i * 3 + one->lane) % 4;
        draw_part(one, EXTRA_KEY + i,
                  (pl_sprite){
                      .shape = PL_PATH,
                      .x = 116 + 36 * (float)i,
                      .width = side,
                      .height = side,
                      .y = one->y + (fitted ? 0 : 3 * ((float)away - 1.5F)),
                      .text = pl_format(one->screen->arena,
                                        "M-18 -%gh36v%ga6 6 0 1 1 0 10v%gh-36v-%ga6 6 0 1 0 0-10z",
                                        side / 2, side / 2 - 5, side / 2 - 5, side / 2 - 5),
                      .turn = fitted  ? 0
                              : tried ? 45 * (float)(one->step % 8)
                                      : 30 + 70 * (float)away,
                      .fill = colours[i],
                      .stroke = HATCH_DARK,
                      .line = 1.5F,
                      .fade = fitted || tried ? 0 : 0.65F});
    }
    draw_tags(one, START_X, hatch_is_done(one));
}

const hatch_venue hatch_venues[HATCH_SPORTS] = {
    {draw_running, "#e08a63", "#cf6f4c", "#fff8", true},
    {draw_hurdles, "#8fcb62", "#6fb34c", "#fff8", true},
    {draw_swimming, "#5cc3f0", "#4aaee6", "#fffc", true},
    {draw_strongman, "#fbe6b5", "#e9c27e", NULL},
    {draw_tightrope, "#4b3577", "#2c2050", "#f3e3c2", true},
    {draw_shooting, "#3e5f73", "#2b4356", "#fff2"},
    {draw_timed_puzzle, "#f7ecd4", "#ecd9b2", "#0002"},
};
