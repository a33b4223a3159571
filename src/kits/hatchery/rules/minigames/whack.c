// Whack-a-mole: moles pop up around the egg, and now and then a ladybird that must be left alone.
// Who comes where follows from the seed. `marks` has a bit for each recent visitor that was hit.
#include "kits/hatchery/rules/minigames/minigames.h"

enum { REMEMBERED = 8, USUAL_GAP = 13, FIRST_LIFE = 26, LAST_LIFE = 16 }; // the last three in ticks
enum { MOLE = 2, EMPTY_HOLE = 1, FRIEND = 3 };

static int gap(const hatch_play *play) {
    return (int)(USUAL_GAP / play->activity->difficulty);
}

static int visitor_count(const hatch_play *play) {
    return (hatch_play_length(play) - LAST_LIFE) / gap(play);
}

static bool is_friend(const hatch_play *play, int number) {
    return number > 1 && hatch_play_roll(play, 2 * number, 6) == 0;
}

// Visitors take turns among three sets of holes, and no more than three are up at once.
static int hole_of(const hatch_play *play, int number) {
    int set = number % 3;
    int hole = set + 3 * hatch_play_roll(play, 2 * number + 1, set == 2 ? 2 : 3);
    return (hole * 3 + hatch_play_roll(play, -1, HATCH_HOLES)) % HATCH_HOLES;
}

hatch_holes hatch_whack_holes(const hatch_play *play) {
    hatch_holes holes = {0};
    int count = visitor_count(play), spacing = gap(play), newest = play->tick / spacing;
    for (int number = PL_MAX(newest - 2, 0); number <= PL_MIN(newest, count - 1); number++) {
        int age = play->tick - number * spacing;
        int life = (FIRST_LIFE - (FIRST_LIFE - LAST_LIFE) * number / count) * spacing / USUAL_GAP;
        if (age < 0 || age >= life || play->marks & (1 << number % REMEMBERED)) continue;
        holes.at[hole_of(play, number)] =
            (hatch_visitor){true, is_friend(play, number), number, age, life};
    }
    return holes;
}

static void forget_oldest(hatch_play *play) {
    if (play->tick % gap(play) == 0) play->marks &= ~(1 << play->tick / gap(play) % REMEMBERED);
}

static hatch_verdict whack(hatch_play *play, int hole) {
    hatch_visitor visitor = hatch_whack_holes(play).at[hole];
    bool is_mole = visitor.is_up && !visitor.is_friend;
    if (visitor.is_up) play->marks |= 1 << visitor.number % REMEMBERED;
    play->points += is_mole ? MOLE : visitor.is_friend ? -FRIEND : -EMPTY_HOLE;
    play->points = PL_MAX(play->points, -FRIEND);
    return is_mole ? HATCH_HIT : HATCH_MISS;
}

static int score(const hatch_play *play) {
    int moles = 0;
    for (int number = 0; number < visitor_count(play); number++) moles += !is_friend(play, number);
    return (int)((int64_t)play->points * HATCH_PERFECT / (MOLE * PL_MAX(moles, 1)));
}

const hatch_minigame_rules hatch_whack_rules = {
    .cells = HATCH_HOLES, .tick = forget_oldest, .input = whack, .score = score};
