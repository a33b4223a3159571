// The lantern puzzle: each lantern switches itself and its neighbours; light all nine. `marks` has
// a bit for each dark one, `round` counts puzzles solved, and `held` counts presses to spare.
#include "kits/hatchery/rules/minigames/minigames.h"

enum { SOLVED_TICKS = 14, FULL_MARKS = HATCH_PERFECT / HATCH_PUZZLES, SPARE_PRESSES = 4 };

int hatch_puzzle_flips(int lantern) {
    int flips = 0;
    for (int other = 0; other < HATCH_LANTERNS; other++) {
        int across = other % 3 - lantern % 3, down = other / 3 - lantern / 3;
        if (across * across + down * down <= 1) flips |= 1 << other;
    }
    return flips;
}

// Any set of presses leaves a different pattern on this board, so a scramble is never already lit.
static void scramble(hatch_play *play) {
    if (play->round >= HATCH_PUZZLES) {
        play->finished = true;
        return;
    }
    int round = PL_MAX(play->round, 0);
    int presses = PL_MAX(hatch_play_harder(play, 3 + round) / 2, 1), used = 0;
    play->marks = 0;
    play->held = presses + SPARE_PRESSES;
    for (int i = 0; i < presses; i++) {
        int lantern = hatch_play_roll(play, round * HATCH_LANTERNS + i, HATCH_LANTERNS);
        while (used & (1 << lantern)) lantern = (lantern + 1) % HATCH_LANTERNS;
        used |= 1 << lantern;
        play->marks ^= hatch_puzzle_flips(lantern);
    }
}

static hatch_verdict press(hatch_play *play, int lantern) {
    play->marks = (play->marks ^ hatch_puzzle_flips(lantern)) & ((1 << HATCH_LANTERNS) - 1);
    play->held = PL_MAX(play->held - 1, -FULL_MARKS);
    if (play->marks) return HATCH_TOUCH;
    // Every press past the spare ones takes a twentieth, so trying them all is worth nothing.
    play->points += PL_MAX(FULL_MARKS + PL_MIN(play->held, 0) * FULL_MARKS / 20, 0);
    play->round++;
    play->pause = SOLVED_TICKS;
    return HATCH_GREAT;
}

static int score(const hatch_play *play) {
    return play->points;
}

const hatch_minigame_rules hatch_puzzle_rules = {
    .cells = HATCH_LANTERNS, .begin_round = scramble, .input = press, .score = score};
