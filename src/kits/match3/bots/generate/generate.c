// Makes new stops in rounds. Each round loads all the drafts as files of the game, so the checks
// and the bot see just what will be written, and plays those that are not yet confirmed.
#include "kits/match3/bots/generate/draft.h"

#include "engine/words.h"

#include <math.h>

enum { MAX_TRIES = 24, TRIES_AN_OUTLINE = 4, MAX_OUTLINES = 2000, MIN_BUDGET = 8, MAX_BUDGET = 60 };
static const int runs_at[M3_CONFIRMED] = {
    [M3_PROBING] = 300, [M3_BUDGETING] = 3000, [M3_CONFIRMING] = 3000};
// The band's margin allows for chance, so that a later playtest on other seeds agrees.
static const double BAND_MARGIN = 0.02, MAX_MISS = 0.06, MAX_STUCK = 0.004;

typedef struct {
    pl_arena *arena;
    const pl_game *game;
    const m3_content *content; // as it was
    const pl_generate_options *options;
    m3_draft *drafts;
    int count, round;
} generator;

static bool is_unique(const generator *g, const m3_draft *draft) {
    for (int i = 0; i < g->content->stops.count; i++) {
        if (m3_outlines_are_alike(&draft->plan, &g->content->stops.items[i].plan)) return false;
    }
    for (const m3_draft *other = g->drafts; other < g->drafts + g->count; other++) {
        if (other != draft && m3_outlines_are_alike(&draft->plan, &other->plan)) return false;
    }
    return true;
}

// A journey of many hundreds of stops runs out of outlines, and then differs in its stone alone.
static void redraw(const generator *g, m3_draft *draft, bool outline_too) {
    for (int i = 0; outline_too && i < MAX_OUTLINES; i++) {
        m3_draw_outline(draft);
        if (is_unique(g, draft)) break;
    }
    m3_decorate(draft, g->content);
    draft->stage = M3_PROBING;
    draft->budget = draft->length;
}

static int tidy_amount(m3_goal_type type, double amount) {
    int step = type == M3_GOAL_SCORE     ? (amount < 3000 ? 100 : 500)
               : type == M3_GOAL_COLLECT ? 5
                                         : 1;
    int most = type == M3_GOAL_SCORE ? 1000000 : type == M3_GOAL_COLLECT ? 300 : 8;
    return PL_CLAMP((int)floor(amount / step + 0.5) * step,
                    type == M3_GOAL_DROP ? M3_PIECES_AT_ONCE : step, most);
}

// Brings the goals nearer to the draft's length, and to each other. False if they are near enough.
static bool reshape(m3_draft *draft, const m3_results *results, int budget) {
    int slack = 3 + draft->tries;
    bool is_off = budget < PL_MAX(MIN_BUDGET, draft->length - slack) ||
                  budget > PL_MIN(draft->length + slack, MAX_BUDGET);
    double scale = is_off ? PL_CLAMP((double)draft->length / budget, 0.4, 2.5) : 1;
    bool has_idle_goal = false;
    for (int i = 0; i < draft->goal_count; i++) {
        m3_board_goal *goal = &draft->goals[i];
        if (goal->amount == 0) continue;
        // A goal that the others fulfil on the way is no goal.
        double reached =
            goal->amount + (double)results->beyond[i] / (double)PL_MAX(results->wins, 1);
        bool is_idle = goal->type != M3_GOAL_DROP && reached > 1.45 * goal->amount &&
                       draft->tries < MAX_TRIES / 2;
        if (is_off || is_idle)
            goal->amount =
                tidy_amount(goal->type, scale * (is_idle ? 0.85 * reached : goal->amount));
        has_idle_goal |= is_idle;
    }
    int weight = draft->weight + (scale > 1) + (scale > 1.5) - (scale < 1) - (scale < 0.7);
    if (weight < 0 && draft->amulets.count == M3_MAX_KINDS) {
        draft->amulets.count--;
        for (int i = 0; i < draft->goal_count; i++) {
            if (draft->goals[i].type == M3_GOAL_COLLECT) draft->goals[i].subject = i;
        }
    }
    draft->weight = PL_CLAMP(weight, 0, M3_MAX_WEIGHT);
    return is_off || has_idle_goal;
}

static bool is_fair(const m3_draft *draft, const m3_course *course, double rate) {
    m3_band band = m3_band_of(course);
    double most = MAX_MISS + 0.005 * draft->tries;
    return rate >= band.low + BAND_MARGIN && rate <= band.high - BAND_MARGIN &&
           fabs(rate - draft->wanted) <= most;
}

static void judge(const generator *g, m3_draft *draft, const m3_measurement *played) {
    const m3_results *results = &played->results;
    bool is_sound = (double)results->stuck <= MAX_STUCK * played->runs;
    if (draft->stage == M3_CONFIRMING) {
        draft->runs = played->runs;
        draft->wins = (int)results->wins;
        is_sound &= is_fair(draft, &played->course, m3_win_rate(results));
    } else {
        int budget = m3_nearest_setting(&played->course, results, draft->wanted);
        if (m3_win_rate(results) < draft->wanted) budget = M3_MAX_SETTING;
        draft->budget = budget;
        if (draft->stage == M3_PROBING) is_sound &= !reshape(draft, results, budget);
        if (draft->stage == M3_BUDGETING)
            is_sound &= is_fair(draft, &played->course, m3_win_rate_at(results, budget));
    }
    if (is_sound) {
        draft->stage++;
    } else {
        redraw(g, draft, ++draft->tries % TRIES_AN_OUTLINE == 0);
    }
}

static const pl_game *load_drafts(const generator *g, pl_arena *arena) {
    pl_new_files files = {0};
    for (int i = 0; i < g->count; i++) {
        const m3_draft *draft = &g->drafts[i];
        *PL_PUSH(arena, files) =
            (pl_new_file){draft->path, m3_draft_text(arena, g->content, draft)};
    }
    return pl_game_rewritten(arena, g->game, pl_add_files(arena, g->game, files),
                             &(pl_load_options){.no_media = true});
}

// Draws the floors again that `check` refuses. NULL, or an error that no new floor would mend.
static const char *redraw_refused(const generator *g, const pl_game *loaded) {
    for (int i = 0; i < loaded->problems.list.count; i++) {
        const pl_problem *problem = &loaded->problems.list.items[i];
        if (problem->severity == PL_ERROR && !pl_text_starts(problem->code, "plan-")) {
            return pl_format(g->arena, "The new stops would break the game: %s.", problem->message);
        }
    }
    for (m3_draft *draft = g->drafts; draft < g->drafts + g->count; draft++) {
        pl_arena arena = {0};
        generator alone = *g;
        alone.drafts = draft;
        alone.count = 1;
        if (draft->stage == M3_PROBING && !load_drafts(&alone, &arena)->content) {
            draft->tries++;
            redraw(g, draft, true);
        }
        pl_arena_free(&arena);
    }
    return NULL;
}

static void play_round(const generator *g, pl_arena *arena, const m3_content *content) {
    m3_study study;
    pl_playtest_options options = {.seed = pl_mix(g->options->seed) + (uint64_t)g->round,
                                   .workers = g->options->workers};
    m3_study_begin(&study, arena, content, &options);
    m3_measurements list = {0};
    for (const m3_draft *draft = g->drafts; draft < g->drafts + g->count; draft++) {
        if (draft->stage == M3_CONFIRMED) continue;
        m3_course course =
            m3_stop_course(&study, pl_thing_find(content->things, "stop", draft->id));
        course.setting.max = 2 * MAX_BUDGET;
        m3_ask(&study, &list, &course, draft->stage == M3_CONFIRMING ? M3_AS_SET : M3_EVERY_BUDGET,
               runs_at[draft->stage]);
    }
    pl_progress(study.workers,
                pl_format(arena, "%d of %d stops confirmed", g->count - list.count, g->count));
    m3_measure_all(&study, list);
    const m3_measurement *played = list.items;
    for (m3_draft *draft = g->drafts; draft < g->drafts + g->count; draft++) {
        if (draft->stage != M3_CONFIRMED) judge(g, draft, played++);
    }
}

// The draft that has been tried most of those not yet confirmed, or NULL.
static const m3_draft *most_stubborn(const generator *g) {
    const m3_draft *found = NULL;
    for (const m3_draft *draft = g->drafts; draft < g->drafts + g->count; draft++) {
        if (draft->stage != M3_CONFIRMED && (!found || draft->tries > found->tries)) found = draft;
    }
    return found;
}

static void hand_over(const generator *g, pl_generation *generation) {
    for (const m3_draft *draft = g->drafts; draft < g->drafts + g->count; draft++) {
        *PL_PUSH(g->arena, generation->levels) =
            (pl_new_level){draft->id,
                           draft->name,
                           m3_draft_summary(g->arena, g->content, draft),
                           {draft->path, m3_draft_text(g->arena, g->content, draft)},
                           draft->runs,
                           draft->wins};
    }
    *PL_PUSH(g->arena, generation->notes) = pl_format(
        g->arena,
        "The greedy bot confirmed %s on %s and the classic board, with %s fresh games each.",
        pl_words_count(g->arena, g->count, "stop", "stops"),
        g->content->settings.difficulty[1].name, pl_words_whole(g->arena, runs_at[M3_CONFIRMING]));
    *PL_PUSH(g->arena, generation->notes) =
        "Give them names and a story of your own. Tuning with the board grand, ruins or omega sets "
        "their moves there.";
}

void m3_generate(const pl_game *game, const pl_generate_options *options,
                 pl_generation *generation) {
    pl_arena *arena = generation->arena;
    generator g = {
        arena,         game, game->content, options, PL_NEW(arena, m3_draft, options->count),
        options->count};
    m3_schedule(arena, game, options->seed, g.drafts, g.count);
    for (int i = 0; i < g.count; i++) redraw(&g, &g.drafts[i], true);
    for (const m3_draft *stubborn; !generation->failure && (stubborn = most_stubborn(&g));
         g.round++) {
        if (stubborn->tries >= MAX_TRIES || g.round > 3 * MAX_TRIES) {
            generation->failure =
                pl_format(arena,
                          "No fair stop was found in %d tries at number %d (%s). Try another seed, "
                          "or check that the "
                          "game's covers and badges leave a stop both winnable and losable.",
                          stubborn->tries, (int)(stubborn - g.drafts) + 1,
                          m3_draft_summary(arena, g.content, stubborn));
            break;
        }
        pl_arena scratch = {0};
        const pl_game *loaded = load_drafts(&g, &scratch);
        if (loaded->content) {
            play_round(&g, &scratch, loaded->content);
        } else {
            generation->failure = redraw_refused(&g, loaded);
        }
        pl_arena_free(&scratch);
    }
    if (!generation->failure) hand_over(&g, generation);
}
