// Moves and boons on the level's board: what they earn, and how the level ends.
#include "kits/match3/rules/journey/private.h"

bool m3_has_board(const m3_journey *journey) {
    const m3_level *level = &journey->level;
    if (level->place != M3_AT_EVENT) return level->place != M3_NOWHERE;
    return journey->content->events.items[level->index].kind == M3_EVENT_PUZZLE;
}

bool m3_can_move(const m3_journey *journey) {
    return m3_has_board(journey) && journey->level.progress <= M3_PLAYING;
}

static m3_refusal why_not_move(const m3_journey *journey) {
    if (m3_can_move(journey)) return M3_ALLOWED;
    if (!m3_has_board(journey)) return SAY_REFUSAL_NO_BOARD;
    return journey->level.progress == M3_WON ? SAY_REFUSAL_FINISHED : SAY_REFUSAL_NO_MOVES;
}

static void raise_to(int *best, int value) {
    *best = PL_MAX(*best, value);
}

static int exchange(int *spare, int gained, int rate) {
    int total = *spare + gained;
    *spare = total % rate;
    return total / rate;
}

static void earn(m3_journey *journey, const m3_tally *tally) {
    const m3_earnings *earnings = &journey->content->settings.earnings;
    int dearer = journey->level.kind == M3_OMEGA ? 2 : 1;
    int gold = exchange(&journey->spare_layers, tally->layers, earnings->stones_per_gold * dearer);
    int lapis =
        exchange(&journey->spare_specials, tally->specials, earnings->specials_per_lapis * dearer);
    m3_add(&journey->gold, gold);
    m3_add(&journey->lapis, lapis + tally->lapis);
    m3_add(&journey->counters[M3_IF_GOLD_EARNED], gold);
    m3_add(&journey->counters[M3_IF_SUNS_FORGED], tally->made[M3_SUN]);
    m3_add(&journey->counters[M3_IF_THICK_STONES_CRACKED], tally->thick_cracked);
    raise_to(&journey->counters[M3_IF_BEST_CASCADE], tally->depth);
}

int m3_stars_for(const m3_journey *journey, int moves_left) {
    const m3_star_settings *stars = &journey->content->settings.stars;
    double budget = journey->board.budget;
    if (moves_left * 100.0 >= stars->three_stars_moves_left_percent * budget) return 3;
    return moves_left * 100.0 >= stars->two_stars_moves_left_percent * budget ? 2 : 1;
}

static void pay_for_win(m3_journey *journey) {
    const m3_earnings *earnings = &journey->content->settings.earnings;
    m3_level *level = &journey->level;
    m3_prize *prize = &level->outcome.prize;
    double factor = m3_omen_factor(journey->content, level->omens);
    double gold =
        earnings->gold_for_winning + journey->board.moves_left * earnings->gold_per_spare_move;
    if (level->kind == M3_OMEGA) gold /= 2;
    m3_add(&prize->gold, (gold + m3_upgrade_total(journey, M3_UPGRADE_WIN_GOLD)) * factor);
    m3_add(&prize->lapis,
           (earnings->lapis_for_winning + m3_upgrade_total(journey, M3_UPGRADE_WIN_LAPIS)) *
               factor);
    m3_add(&journey->gold, prize->gold);
    m3_add(&journey->lapis, prize->lapis);
    m3_add(&journey->counters[M3_IF_GOLD_EARNED], prize->gold);
}

static void record_win(m3_journey *journey) {
    const m3_board *board = &journey->board;
    m3_level *level = &journey->level;
    m3_stop_record *record = &journey->stops[level->index];
    level->outcome.stars = m3_stars_for(journey, board->moves_left);
    level->outcome.bonus = M3_POINTS_PER_SPARE_MOVE * board->moves_left;
    journey->last_win = (m3_win){
        .stop = level->index,
        .difficulty = level->difficulty,
        .kind = level->kind,
        .moves_left = board->moves_left,
        .failures = record->failures,
        .omens = level->omens,
        .suns = board->total.made[M3_SUN],
        .specials = board->total.specials,
        .depth = board->total.depth,
        .without_boons = board->boons_used == 0,
        .two_fired = board->total.two_fired,
    };
    int points = level->outcome.bonus;
    m3_add(&points, board->total.score);
    raise_to(&record->points, points);
    raise_to(&record->stars, level->outcome.stars);
    raise_to(&record->most_omens, level->omens);
    record->failures = 0;
    record->consoled = false;
    m3_add(&journey->counters[M3_IF_STOPS_WON], 1);
    m3_add(&journey->counters[M3_IF_WIN_STREAK], 1);
    m3_add(&journey->counters[M3_IF_HARD_WINS], level->difficulty >= M3_DIFFICULTIES - 2);
    int stops = journey->content->stops.count;
    raise_to(&journey->open, PL_MIN(level->index + 2, stops));
    journey->completed |= level->index == stops - 1;
}

static void stamp_seals(m3_journey *journey, int stop) {
    const m3_stop *its = &journey->content->stops.items[stop];
    unsigned *stamped = &journey->stops[stop].seals;
    for (int i = 0; i < its->seals.count; i++) {
        if (*stamped >> i & 1 || !pl_condition_holds(its->seals.items[i].when, journey)) continue;
        *stamped |= 1U << i;
        m3_add(&journey->lapis, journey->content->settings.seals.lapis_each);
        m3_tell(journey, M3_NEWS_SEAL, i, stop);
    }
}

static void win_stop(m3_journey *journey) {
    unsigned parts = m3_parts_on(journey);
    m3_close_trial(journey, true);
    record_win(journey);
    pay_for_win(journey);
    if (parts >> M3_PART_SEALS & 1) stamp_seals(journey, journey->level.index);
    m3_tell_arrivals(journey, parts);
}

static void win(m3_journey *journey) {
    m3_level *level = &journey->level;
    level->progress = M3_WON;
    if (level->place == M3_AT_STOP) {
        win_stop(journey);
    } else if (level->place == M3_AT_CHAMBER) {
        m3_reward reward = m3_chamber_reward(journey, level->index, level->difficulty);
        level->outcome.prize = m3_pay(journey, &reward);
        m3_add(&journey->chamber_wins[level->index], 1);
    } else {
        level->outcome.prize =
            m3_pay(journey, &journey->content->events.items[level->index].reward);
        m3_add(&journey->counters[M3_IF_RIVER_EVENTS], 1);
    }
    m3_discover(journey);
    if (level->place != M3_AT_STOP || level->index < journey->content->stops.count - 1) return;
    journey->story.ending = NULL;
    pl_story_end(&journey->story, journey);
}

static void lose_stop(m3_journey *journey) {
    m3_level *level = &journey->level;
    m3_stop_record *record = &journey->stops[level->index];
    level->outcome.streak_before = journey->counters[M3_IF_WIN_STREAK];
    level->outcome.curse_before = journey->curse;
    level->outcome.failed_trial = level->trial_state == M3_TRIAL_OPEN;
    m3_close_trial(journey, false);
    journey->counters[M3_IF_WIN_STREAK] = 0;
    m3_add(&record->failures, 1);
    if (record->failures != journey->content->settings.persistence.boon_after_failures) return;
    if (!record->consoled) level->outcome.boon_won = m3_give_boon(journey, M3_RANDOM_BOON);
    record->consoled = true;
}

// A boon given for the failure is kept, but not given a second time.
void m3_resume_after_loss(m3_journey *journey) {
    m3_level *level = &journey->level;
    m3_outcome *outcome = &level->outcome;
    level->progress = M3_PLAYING;
    m3_add(&journey->stops[level->index].failures, -1);
    journey->counters[M3_IF_WIN_STREAK] = outcome->streak_before;
    if (outcome->failed_trial && level->trial.trial >= 0) {
        level->trial_state = M3_TRIAL_OPEN;
        journey->curse = outcome->curse_before;
        outcome->curse = -1;
    }
    outcome->failed_trial = false;
    outcome->boon_won = -1;
}

void m3_settle(m3_journey *journey) {
    m3_board *board = &journey->board;
    bool at_stop = journey->level.place == M3_AT_STOP;
    if (m3_is_won(board)) {
        win(journey);
    } else if (m3_is_lost(board) && at_stop && journey->second_winds > 0 && !board->stuck) {
        journey->second_winds--;
        m3_add_moves(board, M3_SECOND_WIND_MOVES);
        m3_tell(journey, M3_NEWS_SECOND_WIND, 0, 0);
    } else if (m3_is_lost(board)) {
        journey->level.progress = M3_LOST;
        if (at_stop) lose_stop(journey);
    }
}

static void begin_move(m3_journey *journey) {
    journey->level.progress = M3_PLAYING;
    journey->level.offer_count = 0;
    journey->receipt_count = 0;
}

m3_refusal m3_make_swap(m3_journey *journey, m3_swap swap) {
    m3_refusal refusal = why_not_move(journey);
    if (refusal) return refusal;
    switch (m3_judge_swap(&journey->board, swap)) {
    case M3_SWAP_APART: return SAY_REFUSAL_APART;
    case M3_SWAP_COVERED: return SAY_REFUSAL_COVERED;
    case M3_SWAP_NO_RUN: return SAY_SPOKEN_NO_MATCH;
    case M3_SWAP_LEGAL: break;
    }
    begin_move(journey);
    m3_tally tally = m3_play_swap(&journey->board, swap, NULL);
    earn(journey, &tally);
    m3_advance_trial(journey, &tally);
    m3_discover(journey);
    m3_settle(journey);
    return M3_ALLOWED;
}

m3_refusal m3_spend_boon(m3_journey *journey, int boon, int square) {
    const m3_boon *its = &journey->content->boons.items[boon];
    m3_board *board = &journey->board;
    m3_refusal refusal = why_not_move(journey);
    if (refusal) return refusal;
    if (board->boons_locked) return SAY_REFUSAL_BOONS_LOCKED;
    if (m3_boons_held(journey, boon) == 0) return SAY_REFUSAL_BOON_NOT_HELD;
    bool on_floor = square >= 0 && square < m3_squares(board) && board->stone[square] != M3_GAP;
    if (m3_boon_is_aimed(its) && !on_floor) {
        return SAY_REFUSAL_BOON_NEEDS_SQUARE;
    }
    begin_move(journey);
    m3_take_boon(journey, boon);
    m3_boon_result result = m3_use_boon(board, its, square, NULL);
    m3_trial_sees_boon(journey, &result.tally);
    earn(journey, &result.tally);
    m3_discover(journey);
    m3_settle(journey);
    return M3_ALLOWED;
}
