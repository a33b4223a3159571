// Plays the minigames from what a player can see, with a player's slips.
#include "kits/hatchery/bots/bots.h"

#include <stdlib.h>

enum { NONE = -1, THINKING_TICKS = 14, REACTION_TICKS = 7 };

static bool slips(hatch_keeper *keeper) {
    return !pl_random_chance(&keeper->random, keeper->habit.skill);
}

static int lift(hatch_keeper *keeper, const hatch_play *play) {
    hatch_zone zone = hatch_weights_zone(play);
    int off = abs(play->position - zone.centre);
    if (off <= zone.reach / 2) return 0;
    return off <= zone.reach * 3 / 2 && slips(keeper) && pl_random_chance(&keeper->random, 0.3)
               ? 0
               : NONE;
}

static int lean(hatch_keeper *keeper, const hatch_play *play) {
    if (play->tick % 5 || slips(keeper)) return NONE;
    int heading = play->position + 10 * play->speed;
    int push = heading > 1000 ? -1 : heading < -1000;
    if (push == play->held) return NONE;
    return push < 0 ? HATCH_LEAN_LEFT : push ? HATCH_LEAN_RIGHT : HATCH_LEAN_STILL;
}

static int whack(hatch_keeper *keeper, const hatch_play *play) {
    hatch_holes holes = hatch_whack_holes(play);
    for (int hole = 0; hole < HATCH_HOLES; hole++) {
        hatch_visitor visitor = holes.at[hole];
        if (!visitor.is_up || visitor.age != PL_MIN(REACTION_TICKS, visitor.life - 1)) continue;
        if (visitor.is_friend == slips(keeper)) return hole;
    }
    return NONE;
}

static int light(hatch_keeper *keeper, const hatch_play *play) {
    if (play->tick % THINKING_TICKS) return NONE;
    if (slips(keeper)) return pl_random_below(&keeper->random, HATCH_LANTERNS);
    int flips[HATCH_LANTERNS];
    for (int lantern = 0; lantern < HATCH_LANTERNS; lantern++)
        flips[lantern] = hatch_puzzle_flips(lantern);
    // In Gray code order, each set of presses differs from the last by one lantern.
    int dark = play->marks;
    for (unsigned tried = 1; tried < 1U << HATCH_LANTERNS; tried++) {
        dark ^= flips[__builtin_ctz(tried)];
        if (!dark) return __builtin_ctz(tried ^ (tried >> 1));
    }
    return NONE;
}

static int dig(hatch_keeper *keeper, const hatch_play *play) {
    if (play->tick % THINKING_TICKS) return NONE;
    if (slips(keeper)) return pl_random_below(&keeper->random, HATCH_BUSHES);
    for (int bush = 0; bush < HATCH_BUSHES; bush++) {
        bool possible = true;
        for (int seen = 0; seen < HATCH_BUSHES; seen++) {
            if (!(play->marks & (1 << seen))) continue;
            possible &= hatch_forage_steps(bush, seen) == hatch_forage_clue(play, seen);
        }
        if (possible) return bush;
    }
    return NONE;
}

static int shake(hatch_keeper *keeper, const hatch_play *play) {
    if (play->tick % 2 || play->position >= hatch_shake_zone(play).centre) return NONE;
    return slips(keeper) ? NONE : play->held % 4;
}

static void wait_ticks(hatch_keeper *keeper, int ticks) {
    int milliseconds = ticks * (1000 / HATCH_TICKS_PER_SECOND);
    if (!ticks) return;
    hatch_order(keeper, "wait %d.%03d", milliseconds / 1000, milliseconds % 1000);
    keeper->milliseconds += milliseconds;
}

// It watches a copy of the game, so that a stretch without input is one command.
void hatch_play_minigame(hatch_keeper *keeper) {
    static int (*const hands[HATCH_MINIGAMES])(hatch_keeper *, const hatch_play *) = {
        lift, lean, whack, light, dig, shake};
    hatch_play watched = keeper->state->play;
    const char *const *names = hatch_rules_of(&watched)->inputs;
    int ticks = 0;
    for (; !watched.finished; hatch_play_tick(&watched), ticks++) {
        if (watched.tick < 0 || watched.pause > 0) continue;
        int input = hands[watched.activity->game](keeper, &watched);
        if (input == NONE) continue;
        wait_ticks(keeper, ticks);
        ticks = 0;
        hatch_play_input(&watched, input);
        if (names) {
            hatch_order(keeper, "play %s", names[input]);
        } else {
            hatch_order(keeper, "play %d", input + 1);
        }
    }
    wait_ticks(keeper, ticks);
}
