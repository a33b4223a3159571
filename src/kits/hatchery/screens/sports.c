#include "kits/hatchery/screens/sports.h"

#include "base/maths.h"

#include <math.h>

enum { WIDTH = 400, HEIGHT = 360, STAND_HEIGHT = 62, STEPS = 72, START_X = 44, FINISH_X = 340 };
enum { BODY_KEY, SHADOW_KEY, PROP_KEY, MEDAL_KEY, NAME_KEY, EXTRA_KEY, KEYS_PER_RUNNER = 32 };
enum { HURDLES = 3, VOLLEYS = 5, PIECES = 7, STONES = 4 };
static const float step_seconds = 0.11F;

// One competitor at one moment.
typedef struct {
    const hatch_screen *screen;
    pl_stage *stage;
    const hatch_runner *runner;
    const char *striving, *done; // its pictures
    uint32_t key;
    int lane, lanes, step;
    float y, size;  // of its lane's middle, and of itself
    float finish;   // the share of the show at which it is done
    float weakness; // 0 for the winner, 1 for the last
    float quirk;    // 0 to 1, for its own rhythm
} entrant;

const char *hatch_medal_of(int place) {
    static const char *const medals[] = {"builtin:1st-place-medal", "builtin:2nd-place-medal",
                                         "builtin:3rd-place-medal"};
    return place <= PL_COUNT(medals) ? medals[place - 1] : NULL;
}

static float wave(float turns) {
    return (float)pl_sin(2 * PL_PI * turns);
}

static float time_of(const entrant *one) {
    return (float)one->step / STEPS;
}

// From 0 to 1. It surges and flags on the way, so the lead changes hands.
static float progress_of(const entrant *one) {
    float even = fminf(time_of(one) / one->finish, 1);
    return even + 0.06F * wave(even / 2) * wave(even * 1.2F + one->quirk) * (even < 1);
}

static bool is_done(const entrant *one) {
    return time_of(one) >= one->finish;
}

static bool is_moving(const entrant *one) {
    return one->step > 0 && !is_done(one);
}

static void draw_part(const entrant *one, int key, pl_sprite sprite) {
    sprite.key = one->key + (uint32_t)key;
    sprite.ease = PL_EASE_LINEAR;
    pl_stage_sprite(one->stage, &sprite);
}

static void draw_picture(const entrant *one, int key, const char *picture, float x, float y,
                         float size, float turn) {
    draw_part(one, key,
              (pl_sprite){
                  .x = x, .y = y, .width = size, .height = size, .turn = turn, .picture = picture});
}

static void draw_name(const entrant *one, float x, float y) {
    bool is_players = one->runner->entry >= 0;
    draw_part(one, NAME_KEY,
              (pl_sprite){.shape = PL_WORDS,
                          .x = x,
                          .y = y,
                          .width = 80,
                          .height = 12,
                          .text = *one->runner->owner ? one->runner->owner : one->runner->name,
                          .fill = is_players ? "#ffe066" : "#fff",
                          .stroke = HATCH_DARK,
                          .line = 3});
}

static void draw_body(const entrant *one, float x, float y, float turn) {
    draw_picture(one, BODY_KEY, is_done(one) ? one->done : one->striving, x, y, one->size, turn);
}

static void draw_medal(const entrant *one, float x, float y, bool awarded) {
    const char *medal = hatch_medal_of(one->runner->place);
    if (medal) draw_picture(one, MEDAL_KEY, medal, x, y, awarded ? one->size * 0.55F : 0, 0);
}

// Its name under it, and its medal at the end of its lane.
static void draw_tags(const entrant *one, float x, bool awarded) {
    draw_name(one, x, one->y + one->size * 0.45F);
    draw_medal(one, WIDTH - 18, one->y, awarded);
}

static float track_x(float progress) {
    return START_X + (FINISH_X - START_X) * progress;
}

static void draw_on_track(const entrant *one, float lift, float turn) {
    float x = track_x(progress_of(one));
    draw_part(one, SHADOW_KEY,
              (pl_sprite){.shape = PL_ELLIPSE,
                          .x = x,
                          .y = one->y + one->size * 0.44F,
                          .width = one->size * 0.7F,
                          .height = one->size * 0.16F,
                          .fill = "#0003"});
    draw_body(one, x, one->y - lift, turn);
    draw_tags(one, x, is_done(one));
}

static float stride_of(const entrant *one) {
    return is_moving(one) ? (float)((one->step + one->lane) % 2) : 0;
}

static void draw_running(const entrant *one) {
    draw_on_track(one, stride_of(one) * one->size * 0.13F,
                  is_moving(one) ? 6 + 8 * stride_of(one) : 0);
}

static void draw_hurdles(const entrant *one) {
    float lift = 0, progress = progress_of(one);
    for (int i = 0; i < HURDLES; i++) {
        float at = (float)(i + 1) / (HURDLES + 1), near = (progress - at) / 0.1F;
        bool clipped =
            progress > at && one->weakness * HURDLES > (float)((i + one->lane) % HURDLES) + 0.9F;
        lift = fmaxf(lift, (1 - near * near) * one->size * 0.62F);
        draw_picture(one, EXTRA_KEY + i, "kit:sports/hurdle", track_x(at) + (clipped ? 10 : 0),
                     one->y + one->size * (clipped ? 0.34F : 0.2F), one->size * 0.6F,
                     clipped ? 80 : 0);
    }
    draw_on_track(one, lift + stride_of(one) * 3, lift > 0 ? -10 : 8 * stride_of(one));
}

static void draw_swimming(const entrant *one) {
    float x = track_x(progress_of(one)), bob = wave((float)one->step / 6 + one->quirk);
    draw_body(one, x, one->y + 3 * bob - 2, is_moving(one) ? 22 + 8 * bob : 0);
    draw_part(one, PROP_KEY,
              (pl_sprite){.x = x - 4,
                          .y = one->y + one->size * 0.32F,
                          .width = one->size * 1.5F,
                          .height = one->size * 0.6F,
                          .turn = 3 * bob,
                          .picture = "kit:sports/wave"});
    draw_tags(one, x, is_done(one));
}

static void draw_tightrope(const entrant *one) {
    float x = track_x(progress_of(one));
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
    draw_tags(one, x, is_done(one));
}

// Side by side, under a growing pile. The last to topple wins.
static void draw_strongman(const entrant *one) {
    float x = WIDTH * ((float)one->lane + 0.5F) / (float)one->lanes, floor = 285, size = one->size;
    bool fallen = is_done(one) && one->runner->place > 1;
    float strain = is_moving(one) ? time_of(one) / one->finish : 0;
    float sway = wave((float)one->step / 7 + one->quirk) * 16 * strain * strain;
    draw_picture(one, PROP_KEY, "kit:games/ball", x - sway * 0.3F, floor, size * 0.6F, -3 * sway);
    draw_body(one, x + sway * 0.4F + (fallen ? size * 0.2F : 0),
              floor - size * (fallen ? 0.1F : 0.72F), fallen ? 70 : sway);
    for (int i = 0; i < STONES; i++) {
        float due = (float)i / STONES * 0.85F, stone = size * 0.46F;
        bool given = time_of(one) > due && due < one->finish;
        float y = floor - size * 1.22F - stone * 0.72F * (float)i;
        draw_picture(one, EXTRA_KEY + i, "builtin:rock",
                     fallen ? x + stone * 0.5F * ((float)i - 1.5F)
                            : x + sway * (0.9F + 0.4F * (float)i),
                     fallen  ? floor + size * 0.25F
                     : given ? y
                             : y - 30,
                     given ? stone : 0, sway);
    }
    draw_name(one, x, 338);
    draw_medal(one, x, 92, is_done(one));
}

static void draw_shooting(const entrant *one) {
    enum { VOLLEY_STEPS = STEPS / (VOLLEYS + 1), FLIGHT_STEPS = 6 };
    int since = one->step - 1 - one->lane * 3 % 8, volley = since / VOLLEY_STEPS,
        flown = since % VOLLEY_STEPS;
    int landed = PL_CLAMP((since + VOLLEY_STEPS - FLIGHT_STEPS) / VOLLEY_STEPS, 0, VOLLEYS);
    float target = one->size * 0.86F;
    draw_body(one, START_X, one->y, flown == 0 && volley < VOLLEYS && since >= 0 ? -14 : 0);
    draw_picture(one, PROP_KEY, "kit:sports/target", FINISH_X, one->y, target, 0);
    for (int i = 0; i < VOLLEYS; i++) {
        float spread = target * (0.04F + 0.4F * one->weakness),
              turn = one->quirk + 0.382F * (float)i;
        float x = FINISH_X + spread * wave(turn), y = one->y + spread * wave(turn + 0.25F);
        if (i < landed) {
            PL_DRAW(one->stage, PL_ELLIPSE, .x = x, .y = y, .width = 7, .height = 7,
                    .fill = HATCH_DARK, .stroke = "#ffb02e", .line = 1.5F);
        } else if (i == volley && since >= 0) {
            float share = (float)(flown + 1) / FLIGHT_STEPS;
            draw_picture(
                one, EXTRA_KEY + i, "builtin:fire", START_X + 20 + (x - START_X - 20) * share,
                one->y + (y - one->y) * share - 12 * wave(share / 2), one->size * 0.5F, -90);
        }
    }
    draw_tags(one, START_X, one->step >= STEPS - 4);
}

static void draw_timed_puzzle(const entrant *one) {
    static const char *const colours[PIECES] = {"#ef5b6b", "#ff9f43", "#ffd23f", "#5cc97b",
                                                "#38b6d8", "#5b7cf0", "#a770e8"};
    float side = fminf(one->size * 0.62F, 34), placed = progress_of(one) * PIECES;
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
                      .text = HATCH_TEXT(one->screen,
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
    draw_tags(one, START_X, is_done(one));
}

static const struct {
    void (*draw)(const entrant *one);
    const char *ground, *ground_to, *line;
    bool has_finish;
} sports[HATCH_SPORTS] = {
    {draw_running, "#e08a63", "#cf6f4c", "#fff8", true},
    {draw_hurdles, "#8fcb62", "#6fb34c", "#fff8", true},
    {draw_swimming, "#5cc3f0", "#4aaee6", "#fffc", true},
    {draw_strongman, "#fbe6b5", "#e9c27e", NULL},
    {draw_tightrope, "#4b3577", "#2c2050", "#f3e3c2", true},
    {draw_shooting, "#3e5f73", "#2b4356", "#fff2"},
    {draw_timed_puzzle, "#f7ecd4", "#ecd9b2", "#0002"},
};

static void draw_ground(pl_stage *stage, int sport, const entrant *entrants, int count) {
    PL_DRAW(stage, PL_RECT, .x = WIDTH / 2.0F, .y = HEIGHT / 2.0F, .width = WIDTH, .height = HEIGHT,
            .fill = sports[sport].ground, .fill_to = sports[sport].ground_to);
    PL_DRAW(stage, PL_IMAGE, .x = WIDTH / 2.0F, .y = STAND_HEIGHT / 2.0F, .width = WIDTH,
            .height = STAND_HEIGHT, .cover = true, .picture = "kit:sports/stand");
    if (sports[sport].has_finish) {
        PL_DRAW(stage, PL_IMAGE, .x = FINISH_X + 14, .y = (HEIGHT + STAND_HEIGHT) / 2.0F,
                .width = 14, .height = HEIGHT - STAND_HEIGHT, .cover = true,
                .picture = "kit:sports/finish");
    }
    for (const entrant *one = entrants; one < entrants + count; one++) {
        if (sports[sport].line && one->runner->entry >= 0) {
            PL_DRAW(stage, PL_RECT, .x = WIDTH / 2.0F, .y = one->y, .width = WIDTH,
                    .height = (float)(HEIGHT - STAND_HEIGHT) / (float)count, .fill = "#fff3b033");
        }
        if (sports[sport].line) {
            PL_DRAW(stage, PL_RECT, .x = WIDTH / 2.0F, .y = one->y + one->size * 0.46F,
                    .width = WIDTH, .height = 2.5F, .fill = sports[sport].line);
        }
    }
    pl_stage_backdrop(stage);
}

static entrant entrant_of(const hatch_screen *screen, pl_stage *stage, const hatch_contest *contest,
                          int lane) {
    const hatch_runner *runner = &contest->runners[lane];
    const hatch_species *species = &screen->content->species.items[runner->kind];
    int sport = screen->content->competitions.items[contest->event].sport, best = 1,
        worst = HATCH_MOST_COUNT;
    for (int i = 0; i < contest->count; i++) {
        best = PL_MAX(best, contest->runners[i].form);
        worst = PL_MIN(worst, contest->runners[i].form);
    }
    // Half by place, so that the order is plain to see, and half by the margin.
    float weakness = 0.5F * (float)(runner->place - 1) / (float)PL_MAX(contest->count - 1, 1) +
                     0.5F * (float)(best - runner->form) / (float)PL_MAX(best - worst, 1);
    float height = (float)(HEIGHT - STAND_HEIGHT) / (float)contest->count;
    pl_random random = pl_random_from((uint64_t)contest->seed, (uint64_t)lane);
    hatch_face ending = runner->place == 1               ? HATCH_FACE_JOY
                        : runner->place < contest->count ? HATCH_FACE_CONTENT
                                                         : HATCH_FACE_SAD;
    bool in_row = sport == HATCH_STRONGMAN;
    return (entrant){
        screen,
        stage,
        runner,
        hatch_creature_picture(screen->arena, species,
                               &(hatch_pose){HATCH_FACE_CROSS, .number = runner->number}),
        hatch_creature_picture(screen->arena, species,
                               &(hatch_pose){ending, .number = runner->number}),
        (uint32_t)(lane + 1) * KEYS_PER_RUNNER,
        lane,
        contest->count,
        .y = STAND_HEIGHT + height * ((float)lane + 0.5F),
        .size =
            in_row ? fminf(0.9F * WIDTH / (float)contest->count, 78) : fminf(height * 0.92F, 72),
        .finish = in_row ? 0.95F - 0.5F * weakness : 0.78F + 0.19F * weakness,
        .weakness = weakness,
        .quirk = (float)pl_random_unit(&random)};
}

// What the announcer says, or NULL.
static const char *commentary_on(const entrant *entrants, int count, int sport) {
    const entrant *leader = entrants, *winner = entrants;
    for (const entrant *one = entrants; one < entrants + count; one++) {
        if (progress_of(one) > progress_of(leader)) leader = one;
        if (one->runner->place == 1) winner = one;
    }
    if (winner->step == 0) return "On your marks…";
    bool decided = sport == HATCH_SHOOTING ? winner->step >= STEPS - 4 : is_done(winner);
    if (decided) return HATCH_TEXT(winner->screen, "%s wins!", winner->runner->name);
    if (winner->step < STEPS / 10) return "Go!";
    if (winner->step < STEPS / 4 || sport == HATCH_STRONGMAN || sport == HATCH_SHOOTING)
        return NULL;
    return HATCH_TEXT(winner->screen, "%s leads", leader->runner->name);
}

const pl_stage *hatch_draw_contest(const hatch_screen *screen, const hatch_contest *contest,
                                   bool animated) {
    int sport = screen->content->competitions.items[contest->event].sport;
    pl_stage *stage = pl_stage_new(screen->arena, WIDTH, HEIGHT);
    entrant entrants[HATCH_MOST_RUNNERS];
    for (int i = 0; i < contest->count; i++) entrants[i] = entrant_of(screen, stage, contest, i);
    draw_ground(stage, sport, entrants, contest->count);
    for (int step = animated ? 0 : STEPS + 1; step <= STEPS + 1; step++) {
        for (entrant *one = entrants; one < entrants + contest->count; one++) {
            bool was_done = is_done(one);
            one->step = PL_MIN(step, STEPS);
            sports[sport].draw(one);
            if (!animated || was_done || !is_done(one)) continue;
            bool wins = one->runner->place == 1;
            pl_stage_sound(stage, &hatch_sounds[wins ? HATCH_SOUND_FANFARE : HATCH_SOUND_POP]);
            if (wins)
                pl_stage_burst(stage, &(pl_burst){WIDTH / 2.0F, 60, 200, 50, "#ffd23f", "#ff7d94"});
        }
        const char *words = commentary_on(entrants, contest->count, sport);
        if (words) hatch_draw_label(stage, WIDTH / 2.0F, 30, 34, words, "#43303ae6", "#fff");
        if (step == 1) pl_stage_sound(stage, &hatch_sounds[HATCH_SOUND_WHISTLE]);
        if (step <= STEPS) pl_stage_step(stage, step == 0 || step == STEPS ? 1 : step_seconds);
    }
    pl_stage_animation(stage, (uint32_t)screen->view->show_serial * 2 + animated,
                       animated ? "@finish" : NULL);
    return stage;
}
