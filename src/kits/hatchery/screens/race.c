// Stages a contest: the ground, who finishes when, the announcer and the sounds.
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/sports.h"

#include <math.h>

static const float step_seconds = 0.11F;

static void draw_stadium(pl_stage *stage, int sport) {
    PL_DRAW(stage, PL_RECT, .x = HATCH_TRACK_WIDTH / 2.0F, .y = HATCH_TRACK_HEIGHT / 2.0F,
            .width = HATCH_TRACK_WIDTH, .height = HATCH_TRACK_HEIGHT,
            .fill = hatch_venues[sport].ground, .fill_to = hatch_venues[sport].ground_to);
    PL_DRAW(stage, PL_IMAGE, .x = HATCH_TRACK_WIDTH / 2.0F, .y = HATCH_STAND_HEIGHT / 2.0F,
            .width = HATCH_TRACK_WIDTH, .height = HATCH_STAND_HEIGHT, .cover = true,
            .picture = "kit:sports/stand");
}

static void draw_pool(pl_stage *stage) {
    const hatch_venue *pool = &hatch_venues[HATCH_SWIMMING];
    PL_DRAW(stage, PL_RECT, .x = HATCH_TRACK_WIDTH / 2.0F,
            .y = (HATCH_TRACK_HEIGHT + HATCH_STAND_HEIGHT) / 2.0F, .width = HATCH_TRACK_WIDTH,
            .height = HATCH_TRACK_HEIGHT - HATCH_STAND_HEIGHT, .fill = pool->ground,
            .fill_to = pool->ground_to);
}

static void draw_ground(const hatch_screen *screen, pl_stage *stage, int sport,
                        const hatch_entrant *entrants, int count) {
    if (screen->ui->game->info.theme.has_colours) {
        hatch_draw_backdrop(screen, stage, NULL, HATCH_STAND_HEIGHT);
        if (sport == HATCH_SWIMMING) draw_pool(stage);
    } else {
        draw_stadium(stage, sport);
    }
    if (hatch_venues[sport].has_finish) {
        PL_DRAW(stage, PL_IMAGE, .x = HATCH_FINISH_X + 14,
                .y = (HATCH_TRACK_HEIGHT + HATCH_STAND_HEIGHT) / 2.0F, .width = 14,
                .height = HATCH_TRACK_HEIGHT - HATCH_STAND_HEIGHT, .cover = true,
                .picture = "kit:sports/finish");
    }
    for (const hatch_entrant *one = entrants; one < entrants + count; one++) {
        if (hatch_venues[sport].line && one->runner->entry >= 0) {
            PL_DRAW(stage, PL_RECT, .x = HATCH_TRACK_WIDTH / 2.0F, .y = one->y,
                    .width = HATCH_TRACK_WIDTH,
                    .height = (float)(HATCH_TRACK_HEIGHT - HATCH_STAND_HEIGHT) / (float)count,
                    .fill = "#fff3b033");
        }
        if (hatch_venues[sport].line) {
            PL_DRAW(stage, PL_RECT, .x = HATCH_TRACK_WIDTH / 2.0F, .y = one->y + one->size * 0.46F,
                    .width = HATCH_TRACK_WIDTH, .height = 2.5F, .fill = hatch_venues[sport].line);
        }
    }
    pl_stage_backdrop(stage);
}

static hatch_entrant entrant_of(const hatch_screen *screen, pl_stage *stage,
                                const hatch_contest *contest, int lane) {
    const hatch_runner *runner = &contest->runners[lane];
    const hatch_species *species = &screen->content->species.items[runner->kind];
    int sport = screen->content->competitions.items[contest->event].sport, best = 1,
        worst = HATCH_MAX_COUNT;
    for (int i = 0; i < contest->count; i++) {
        best = PL_MAX(best, contest->runners[i].form);
        worst = PL_MIN(worst, contest->runners[i].form);
    }
    // Half by place, so that the order is plain to see, and half by the margin.
    float weakness = 0.5F * (float)(runner->place - 1) / (float)PL_MAX(contest->count - 1, 1) +
                     0.5F * (float)(best - runner->form) / (float)PL_MAX(best - worst, 1);
    float height = (float)(HATCH_TRACK_HEIGHT - HATCH_STAND_HEIGHT - 6) / (float)contest->count;
    pl_random random = pl_random_from((uint64_t)contest->seed, (uint64_t)lane);
    hatch_face ending = runner->place == 1               ? HATCH_FACE_JOY
                        : runner->place < contest->count ? HATCH_FACE_CONTENT
                                                         : HATCH_FACE_SAD;
    bool in_row = sport == HATCH_STRONGMAN;
    return (hatch_entrant){
        .screen = screen,
        .stage = stage,
        .runner = runner,
        .striving = hatch_creature_picture(
            screen->arena, species, &(hatch_pose){HATCH_FACE_CROSS, .number = runner->number}),
        .done = hatch_creature_picture(screen->arena, species,
                                       &(hatch_pose){ending, .number = runner->number}),
        .key = (uint32_t)(lane + 1) * HATCH_KEYS_PER_ENTRANT,
        .lane = lane,
        .lanes = contest->count,
        .y = HATCH_STAND_HEIGHT + height * ((float)lane + 0.5F),
        .size = in_row ? fminf(0.9F * HATCH_TRACK_WIDTH / (float)contest->count, 78)
                       : fminf(height * 0.92F, 72),
        .finish = in_row ? 0.95F - 0.5F * weakness : 0.78F + 0.19F * weakness,
        .weakness = weakness,
        .quirk = (float)pl_random_unit(&random)};
}

// What the announcer says, or NULL.
static const char *commentary_on(const hatch_entrant *entrants, int count, int sport) {
    const hatch_entrant *leader = entrants, *winner = entrants;
    for (const hatch_entrant *one = entrants; one < entrants + count; one++) {
        if (hatch_progress_of(one) > hatch_progress_of(leader)) leader = one;
        if (one->runner->place == 1) winner = one;
    }
    const hatch_screen *screen = winner->screen;
    if (winner->step == 0) return HATCH_SAY(screen, SAY_RACE_MARKS);
    bool decided =
        sport == HATCH_SHOOTING ? winner->step >= HATCH_RACE_STEPS - 4 : hatch_is_done(winner);
    if (decided)
        return HATCH_SAY(
            screen, SAY_RACE_WINS,
            {"name", hatch_runner_name(screen->content, screen->ui->words, winner->runner)});
    if (winner->step < HATCH_RACE_STEPS / 10) return HATCH_SAY(screen, SAY_RACE_GO);
    if (winner->step < HATCH_RACE_STEPS / 4 || sport == HATCH_STRONGMAN || sport == HATCH_SHOOTING)
        return NULL;
    return HATCH_SAY(
        screen, SAY_RACE_LEADS,
        {"name", hatch_runner_name(screen->content, screen->ui->words, leader->runner)});
}

const pl_stage *hatch_draw_contest(const hatch_screen *screen, const hatch_contest *contest,
                                   bool animated) {
    int sport = screen->content->competitions.items[contest->event].sport;
    pl_stage *stage = pl_stage_new(screen->arena, HATCH_TRACK_WIDTH, HATCH_TRACK_HEIGHT);
    hatch_entrant entrants[HATCH_MAX_RUNNERS];
    for (int i = 0; i < contest->count; i++) entrants[i] = entrant_of(screen, stage, contest, i);
    draw_ground(screen, stage, sport, entrants, contest->count);
    for (int step = animated ? 0 : HATCH_RACE_STEPS + 1; step <= HATCH_RACE_STEPS + 1; step++) {
        for (hatch_entrant *one = entrants; one < entrants + contest->count; one++) {
            bool was_done = hatch_is_done(one);
            one->step = PL_MIN(step, HATCH_RACE_STEPS);
            hatch_venues[sport].draw(one);
            if (!animated || was_done || !hatch_is_done(one)) continue;
            bool wins = one->runner->place == 1;
            hatch_stage_cue(screen, stage, wins ? HATCH_CUE_VICTORY : HATCH_CUE_FINISH);
            if (wins)
                pl_stage_burst(stage, &(pl_burst){HATCH_TRACK_WIDTH / 2.0F, 60, 200, 50, "#ffd23f",
                                                  "#ff7d94"});
        }
        const char *words = commentary_on(entrants, contest->count, sport);
        if (words)
            hatch_draw_label(stage, HATCH_TRACK_WIDTH / 2.0F, 30, 34, words, "#43303ae6", "#fff");
        if (step == 1) hatch_stage_cue(screen, stage, HATCH_CUE_START);
        if (step <= HATCH_RACE_STEPS)
            pl_stage_step(stage, step == 0 || step == HATCH_RACE_STEPS ? 1 : step_seconds);
    }
    pl_stage_animation(stage, (uint32_t)screen->view->show_serial * 2 + animated,
                       animated ? "@finish" : NULL);
    return stage;
}
