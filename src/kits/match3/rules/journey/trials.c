// Trials: their offer, their progress, and the curse that follows a failure.
#include "kits/match3/rules/journey/private.h"

enum { LEAST_MOVES_PERCENT_TO_SPARE = 80 };

static bool can_draw(const m3_journey *journey, const m3_curse *curse) {
    bool covers = curse->effect == M3_BURIED_AMULETS || curse->effect == M3_COVERED_EDGES;
    return curse->strength[journey->level.difficulty] > 0 &&
           (!covers || m3_has_arrived(journey, M3_PART_CHAMBERS));
}

int m3_draw_curse(m3_journey *journey) {
    int drawn = -1;
    int seen = 0;
    for (int i = 0; i < journey->content->curses.count; i++) {
        if (!can_draw(journey, &journey->content->curses.items[i])) continue;
        if (pl_random_below(&journey->random, ++seen) == 0) drawn = i;
    }
    return drawn;
}

// A stop with other goals may be won with its stone untouched, or have none.
static bool suits_goals(const m3_board *board, const m3_trial *trial) {
    bool is_about_stone = trial->goal == M3_TRIAL_GILD_IN_ONE_MOVE ||
                          trial->goal == M3_TRIAL_GILD_HALF_QUICKLY ||
                          trial->goal == M3_TRIAL_CRACK_THICK;
    return !is_about_stone || m3_find_goal(board, M3_GOAL_GILD);
}

static int draw_trial(m3_journey *journey, int other_than) {
    const m3_content *content = journey->content;
    int thick = m3_count_stones(&journey->board, 2);
    bool tight = content->settings.difficulty[journey->level.difficulty].moves_percent <
                 LEAST_MOVES_PERCENT_TO_SPARE;
    int drawn = -1;
    int seen = 0;
    for (int i = 0; i < content->trials.count; i++) {
        const m3_trial *trial = &content->trials.items[i];
        if (i == other_than || thick < trial->only_if_thick_stones) continue;
        if (!suits_goals(&journey->board, trial)) continue;
        if (tight && trial->goal == M3_TRIAL_MOVES_TO_SPARE) continue;
        if (pl_random_below(&journey->random, ++seen) == 0) drawn = i;
    }
    return drawn;
}

void m3_offer_trials(m3_journey *journey) {
    m3_level *level = &journey->level;
    double percent = journey->content->settings.trial_offer_percent +
                     m3_upgrade_total(journey, M3_UPGRADE_TRIAL_CHANCE);
    if (!m3_is_on(journey, M3_PART_TRIALS)) return;
    if (!pl_random_chance(&journey->random, percent / 100)) return;
    for (int trial = -1; level->offer_count < M3_MAX_OFFERS;) {
        trial = draw_trial(journey, trial);
        if (trial < 0) return;
        int kind = pl_random_below(&journey->random, journey->board.kinds.count);
        level->offers[level->offer_count++] = (m3_offer){trial, m3_draw_curse(journey), kind};
        level->progress = M3_CHOOSING;
    }
}

int m3_trial_target(const m3_journey *journey, const m3_trial *trial) {
    switch (trial->goal) {
    case M3_TRIAL_GILD_HALF_QUICKLY: return PL_MAX(1, (journey->board.start_layers + 1) / 2);
    case M3_TRIAL_NO_BOONS:
    case M3_TRIAL_COMBINE_SPECIALS: return 1;
    default: return trial->target;
    }
}

bool m3_trial_counts_swaps(const m3_trial *trial) {
    return trial->goal != M3_TRIAL_MOVES_TO_SPARE && trial->goal != M3_TRIAL_NO_BOONS &&
           trial->goal != M3_TRIAL_GILD_HALF_QUICKLY;
}

static const m3_trial *open_trial(const m3_journey *journey) {
    const m3_level *level = &journey->level;
    if (level->trial_state != M3_TRIAL_OPEN) return NULL;
    return &journey->content->trials.items[level->trial.trial];
}

static void meet(m3_journey *journey, const m3_trial *trial) {
    journey->level.trial_state = M3_TRIAL_MET;
    m3_give_boon(journey, trial->boon);
    m3_add(&journey->lapis, M3_TRIAL_LAPIS);
    m3_add(&journey->counters[M3_IF_TRIALS_FINISHED], 1);
    m3_tell(journey, M3_NEWS_TRIAL_MET, journey->level.trial.trial, 0);
}

static void fail(m3_journey *journey) {
    m3_level *level = &journey->level;
    level->trial_state = M3_TRIAL_FAILED;
    if (level->trial.curse >= 0) journey->curse = level->outcome.curse = level->trial.curse;
    m3_tell(journey, M3_NEWS_TRIAL_FAILED, level->trial.trial, 0);
}

static int progress_after(const m3_journey *journey, m3_trial_goal goal, const m3_tally *move) {
    int so_far = journey->level.trial_progress;
    const m3_board *board = &journey->board;
    switch (goal) {
    case M3_TRIAL_CLEAR_AMULETS: return so_far + move->removed_of_kind[journey->level.trial.kind];
    case M3_TRIAL_MAKE_SPECIALS: return so_far + move->specials;
    case M3_TRIAL_MAKE_SUNS: return so_far + move->made[M3_SUN];
    case M3_TRIAL_MAKE_BANDS: return so_far + move->made[M3_ROW_BAND] + move->made[M3_COLUMN_BAND];
    case M3_TRIAL_CRACK_THICK: return so_far + move->thick_cracked;
    case M3_TRIAL_CASCADE: return PL_MAX(so_far, move->depth);
    case M3_TRIAL_GILD_IN_ONE_MOVE: return PL_MAX(so_far, move->layers);
    case M3_TRIAL_CLEAR_IN_ONE_MOVE: return PL_MAX(so_far, move->removed);
    case M3_TRIAL_GILD_HALF_QUICKLY: return board->start_layers - m3_layers_left(board);
    case M3_TRIAL_COMBINE_SPECIALS: return move->combined;
    default: return 0; // judged at the win
    }
}

void m3_advance_trial(m3_journey *journey, const m3_tally *move) {
    const m3_trial *trial = open_trial(journey);
    if (!trial) return;
    int progress = progress_after(journey, trial->goal, move);
    journey->level.trial_progress = PL_CLAMP(progress, 0, M3_MAX_COUNT);
    if (progress >= m3_trial_target(journey, trial)) {
        meet(journey, trial);
    } else if (trial->goal == M3_TRIAL_GILD_HALF_QUICKLY &&
               journey->board.moves_made >= trial->within_moves) {
        fail(journey);
    }
}

void m3_trial_sees_boon(m3_journey *journey, const m3_tally *cleared) {
    const m3_trial *trial = open_trial(journey);
    if (!trial) return;
    if (trial->goal == M3_TRIAL_NO_BOONS) {
        fail(journey);
    } else if (cleared->removed > 0 && m3_trial_counts_swaps(trial)) {
        m3_tell(journey, M3_NEWS_UNCOUNTED_BOON, 0, 0);
    }
}

void m3_close_trial(m3_journey *journey, bool won) {
    const m3_trial *trial = open_trial(journey);
    if (!trial) return;
    bool spare =
        trial->goal == M3_TRIAL_MOVES_TO_SPARE && journey->board.moves_left >= trial->target;
    if (won && (spare || trial->goal == M3_TRIAL_NO_BOONS)) {
        meet(journey, trial);
    } else {
        fail(journey);
    }
}
