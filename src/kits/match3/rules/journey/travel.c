// Getting from one level to another, and setting each up.
#include "kits/match3/rules/journey/private.h"

#include <math.h>
#include <string.h>

void m3_clear_level(m3_journey *journey, m3_place place, int index, int stop) {
    const m3_content *content = journey->content;
    journey->level = (m3_level){
        .place = place,
        .index = index,
        .stop = stop,
        .progress = M3_PLAYING,
        .difficulty = journey->difficulty,
        .kind = journey->kind,
        .curse = -1,
        .trial = {-1, -1, 0},
        .outcome = {.prize.boon = -1,
                    .choice = -1,
                    .boon_given_up = -1,
                    .boon_won = -1,
                    .curse = -1,
                    .curse_before = -1},
    };
    journey->receipt_count = 0;
    memset(journey->stall_purchases, 0, sizeof(int) * (size_t)content->stall.count);
    memset(journey->omens_braved, 0, (size_t)content->omens.count);
}

// A curse is spent only by playing its board to the end.
static void depart_for(m3_journey *journey, m3_place place, int index, int stop) {
    if (m3_can_move(journey) && journey->curse < 0) journey->curse = journey->level.curse;
    m3_close_trial(journey, false);
    m3_clear_level(journey, place, index, stop);
}

static bool size_fits(const m3_journey *journey, m3_size size) {
    return (size.columns == 0 && size.rows == 0) || m3_size_is_allowed(journey->kind, size);
}

m3_setup m3_setup_for(const m3_journey *journey, int stop, m3_size size) {
    int extra_moves = 0;
    m3_add(&extra_moves, fmin(m3_upgrade_total(journey, M3_UPGRADE_EXTRA_MOVES), M3_MAX_MOVES));
    return (m3_setup){
        .difficulty = journey->difficulty,
        .kind = journey->kind,
        .size = size,
        .badges_arrived = m3_has_arrived(journey, M3_PART_BADGES),
        .curses_arrived = m3_has_arrived(journey, M3_PART_CURSES),
        .failures = journey->stops[stop].failures,
        .extra_moves = extra_moves,
        .extra_badge_percent = m3_upgrade_total(journey, M3_UPGRADE_BADGE_CHANCE),
    };
}

static void choose_omens_for(m3_journey *journey, int stop) {
    if (journey->omen_stop == stop) return;
    memset(journey->omens_chosen, 0, (size_t)journey->content->omens.count);
    journey->omen_stop = stop;
}

// Puts the chosen omens and the carried curse in force, and gives how many there are.
static int take_hardships(m3_journey *journey, m3_hardship *hardships) {
    const m3_content *content = journey->content;
    m3_level *level = &journey->level;
    int count = 0;
    choose_omens_for(journey, level->index);
    for (int i = 0; i < content->omens.count; i++) {
        const m3_omen *omen = &content->omens.items[i];
        if (!journey->omens_chosen[i] || !m3_has_arrived(journey, M3_PART_OMENS)) continue;
        journey->omens_braved[i] = true;
        hardships[count++] = (m3_hardship){omen->effect, omen->amount, omen->cover};
    }
    level->omens = count;
    if (journey->curse >= 0) {
        const m3_curse *curse = &content->curses.items[journey->curse];
        int strength = curse->strength[level->difficulty];
        if (strength > 0) {
            level->curse = journey->curse;
            hardships[count++] = (m3_hardship){curse->effect, strength, curse->cover};
        }
    }
    journey->curse = -1;
    return count;
}

m3_refusal m3_go_to_stop(m3_journey *journey, int stop, m3_size size) {
    const m3_content *content = journey->content;
    if (stop >= journey->open) return SAY_REFUSAL_STOP_CLOSED;
    if (!size_fits(journey, size)) return SAY_REFUSAL_WRONG_SIZE;
    depart_for(journey, M3_AT_STOP, stop, stop);

    pl_arena scratch = {0};
    m3_hardship *hardships = PL_NEW(&scratch, m3_hardship, content->omens.count + 1);
    m3_setup setup = m3_setup_for(journey, stop, size);
    setup.hardships = hardships;
    setup.hardship_count = take_hardships(journey, hardships);
    m3_start_stop(&journey->board, content, stop, &setup, pl_random_bits(&journey->random));
    pl_arena_free(&scratch);

    int extra_moves = m3_persistence_moves(content, setup.failures);
    if (extra_moves > 0) m3_tell(journey, M3_NEWS_PERSISTENCE, extra_moves, 0);
    m3_settle(journey);
    if (journey->level.progress == M3_PLAYING) m3_offer_trials(journey);
    return M3_ALLOWED;
}

bool m3_chamber_is_open(const m3_journey *journey, int chamber) {
    return m3_has_arrived(journey, M3_PART_CHAMBERS) &&
           journey->stops[journey->content->chambers.items[chamber].at].stars > 0;
}

static bool follows_a_win(const m3_level *level) {
    return level->place == M3_AT_STOP ? level->progress == M3_WON : level->from_win;
}

m3_refusal m3_go_to_chamber(m3_journey *journey, int chamber) {
    if (!m3_has_arrived(journey, M3_PART_CHAMBERS)) return SAY_REFUSAL_CHAMBERS_LATER;
    if (!m3_chamber_is_open(journey, chamber)) return SAY_REFUSAL_CHAMBER_CLOSED;
    int stop = journey->content->chambers.items[chamber].at;
    bool from_win = follows_a_win(&journey->level) && journey->level.stop == stop;
    depart_for(journey, M3_AT_CHAMBER, chamber, stop);
    journey->level.from_win = from_win;
    m3_setup setup = m3_setup_for(journey, stop, (m3_size){0});
    m3_start_chamber(&journey->board, journey->content, chamber, journey->chamber_wins[chamber],
                     &setup, pl_random_bits(&journey->random));
    m3_settle(journey);
    return M3_ALLOWED;
}

bool m3_chamber_stirs(const m3_journey *journey, int chamber, int difficulty) {
    return journey->content->chambers.items[chamber].setting == M3_TOMB && difficulty > 0 &&
           m3_has_arrived(journey, M3_PART_CURSES);
}

m3_reward m3_chamber_reward(const m3_journey *journey, int chamber, int difficulty) {
    const m3_chamber *its = &journey->content->chambers.items[chamber];
    int wins = journey->chamber_wins[chamber];
    if (wins == 0) return its->reward;
    if (!m3_chamber_stirs(journey, chamber, difficulty)) return its->return_reward;
    const m3_returning *returning = &journey->content->settings.returning;
    double rises =
        ceil((returning->most - returning->curse_multiplier) / fmax(1, returning->each_return));
    double factor =
        1 + fmax(0, fmin(wins - 1, rises)) * returning->reward_percent_each_return / 100;
    m3_reward reward = {.json = its->return_reward.json, .boon = its->return_reward.boon};
    m3_add(&reward.gold, its->return_reward.gold * factor);
    m3_add(&reward.lapis, its->return_reward.lapis * factor);
    return reward;
}

void m3_go_to_event(m3_journey *journey, int event, int coming_stop) {
    depart_for(journey, M3_AT_EVENT, event, coming_stop);
    journey->last_event = event;
    journey->level.progress = M3_CHOOSING;
    if (!m3_has_board(journey)) return;
    m3_start_puzzle(&journey->board, journey->content, event, coming_stop,
                    pl_random_bits(&journey->random));
}

m3_refusal m3_retry(m3_journey *journey, m3_size size) {
    const m3_level *level = &journey->level;
    if (!m3_has_board(journey)) return SAY_REFUSAL_NOTHING_TO_DEAL;
    if (level->place == M3_AT_CHAMBER) return m3_go_to_chamber(journey, level->index);
    if (level->place == M3_AT_EVENT) {
        if (level->progress == M3_WON) return SAY_REFUSAL_PUZZLE_DONE;
        m3_go_to_event(journey, level->index, level->stop);
        return m3_choose(journey, 1);
    }
    if (!size_fits(journey, size)) return SAY_REFUSAL_WRONG_SIZE;
    journey->omen_stop = level->index;
    memcpy(journey->omens_chosen, journey->omens_braved, (size_t)journey->content->omens.count);
    return m3_go_to_stop(journey, level->index, size);
}

int m3_next_stop(const m3_journey *journey) {
    const m3_level *level = &journey->level;
    if (level->place == M3_AT_EVENT) return level->stop;
    if (level->place != M3_NOWHERE) return level->stop + 1 < journey->open ? level->stop + 1 : -1;
    int stop = 0;
    while (stop + 1 < journey->open && journey->stops[stop].stars > 0) stop++;
    return stop;
}

int m3_first_unwon_stop(const m3_journey *journey) {
    for (int stop = 0; stop < journey->open; stop++) {
        if (journey->stops[stop].stars == 0) return stop;
    }
    return -1;
}

m3_refusal m3_travel(m3_journey *journey, m3_size size) {
    const m3_level *level = &journey->level;
    if (level->place == M3_AT_STOP && level->progress != M3_WON) {
        return SAY_REFUSAL_NOT_WON;
    }
    int next = m3_next_stop(journey);
    if (next < 0) return SAY_REFUSAL_LAST_STOP;
    if (!size_fits(journey, size)) return SAY_REFUSAL_WRONG_SIZE;
    double chance = journey->content->settings.river_event_percent / 100;
    bool meets = follows_a_win(level) && m3_is_on(journey, M3_PART_EVENTS) &&
                 pl_random_chance(&journey->random, chance);
    int event = meets ? m3_draw_event(journey) : -1;
    if (event < 0) return m3_go_to_stop(journey, next, size);
    m3_go_to_event(journey, event, next);
    return M3_ALLOWED;
}

m3_refusal m3_choose_omen(m3_journey *journey, int stop, int omen, bool chosen) {
    if (!m3_has_arrived(journey, M3_PART_OMENS)) return SAY_REFUSAL_OMENS_LATER;
    if (journey->stops[stop].stars == 0) return SAY_REFUSAL_OMENS_NEED_WIN;
    choose_omens_for(journey, stop);
    journey->omens_chosen[omen] = chosen;
    return M3_ALLOWED;
}

double m3_omen_factor(const m3_content *content, int omens) {
    return 1 + omens * content->settings.omens.reward_percent_each / 100;
}
