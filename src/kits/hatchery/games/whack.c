// Whack-a-mole: moles pop up around the egg, and now and then a ladybird that must be left alone.
// Who comes where follows from the seed. `marks` has a bit for each recent visitor that was hit.
#include "kits/hatchery/games/games.h"

enum { REMEMBERED = 8, FIRST_LIFE = 26, LAST_LIFE = 16, MOLE = 2, EMPTY_HOLE = 1, FRIEND = 3 };

static int gap(const hatch_play *play) {
    return (int)(13 / play->activity->difficulty);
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

hatch_visitor hatch_whack_visitor(const hatch_play *play, int hole) {
    int count = visitor_count(play), newest = play->tick / gap(play);
    for (int number = PL_MIN(newest, count - 1); number >= PL_MAX(newest - 2, 0); number--) {
        int age = play->tick - number * gap(play);
        int life = (FIRST_LIFE - (FIRST_LIFE - LAST_LIFE) * number / count) * gap(play) / 13;
        bool was_hit = play->marks & (1 << number % REMEMBERED);
        if (age >= 0 && age < life && !was_hit && hole_of(play, number) == hole) {
            return (hatch_visitor){number, is_friend(play, number), age, life};
        }
    }
    return (hatch_visitor){-1};
}

static void forget_oldest(hatch_play *play) {
    if (play->tick % gap(play) == 0) play->marks &= ~(1 << play->tick / gap(play) % REMEMBERED);
}

static hatch_verdict whack(hatch_play *play, int hole) {
    hatch_visitor visitor = hatch_whack_visitor(play, hole);
    bool is_mole = visitor.number >= 0 && !visitor.is_friend;
    if (visitor.number >= 0) play->marks |= 1 << visitor.number % REMEMBERED;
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
