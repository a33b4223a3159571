// The planner samples every swap a few times, then looks a move further along the best of them.
#include "kits/match3/bots/bots.h"

enum { FIRST_SAMPLES = 3, SHORT_LIST = 4, DEEP_SAMPLES = 4, MAX_REPLIES = 40 };

// In hundredths of a layer.
enum {
    LAYER = 100,
    EDGE_LAYER = 70,    // on top of LAYER: few runs pass through an edge
    CORNER_LAYER = 110, // on top of both
    COVER = 60,
    MOVE = 300,
    WIN = 3000,
};
static const int goal_worth[M3_GOAL_TYPES] = {[M3_GOAL_GILD] = LAYER,
                                              [M3_GOAL_COLLECT] = 300,
                                              [M3_GOAL_SCORE] = 3,
                                              [M3_GOAL_BREAK] = 350,
                                              [M3_GOAL_DROP] = 600};
static const int special_worth[M3_SPECIALS] = {
    [M3_ROW_BAND] = 220, [M3_COLUMN_BAND] = 200, [M3_RING] = 200, [M3_STAR] = 240, [M3_SUN] = 520};

typedef struct {
    const m3_match *match;
    pl_random *mind;
    int moves_left; // when the turn began
    m3_survey before;
} plan;

static int worth(const plan *p, const m3_position *position) {
    m3_survey survey;
    p->match->engine->survey(p->match, position, &survey);
    int total = MOVE * (position->moves_left - p->moves_left) - COVER * survey.covers;
    for (int i = 0; i < M3_SPECIALS; i++) total += special_worth[i] * survey.specials[i];
    if (position->won) total += WIN;
    const m3_board *board = p->match->board;
    for (int i = 0; i < board->goal_count; i++) {
        m3_goal_type goal = board->goals[i].type;
        if (goal == M3_GOAL_GILD) {
            total -= LAYER * survey.distances[i] + EDGE_LAYER * survey.edge_layers +
                     CORNER_LAYER * survey.corner_layers;
        } else if (m3_worth_of(goal, p->before.distances[i])) {
            total += goal_worth[goal] * (p->before.distances[i] - survey.distances[i]);
        }
    }
    return total;
}

static int sample(const plan *p, const m3_position *from, m3_swap swap, m3_position *after) {
    p->match->engine->imagine(p->match, from, swap, (pl_random){pl_random_bits(p->mind)}, after);
    return worth(p, after);
}

// What a swap leads to, with the best reply to that.
static int sample_two_moves(const plan *p, const m3_position *from, m3_swap swap) {
    m3_position after, further;
    int first = sample(p, from, swap, &after), best = first - MOVE;
    if (after.won) return 2 * first + WIN;
    m3_swap replies[M3_MAX_SWAPS];
    int count = p->match->engine->list_swaps(p->match, &after, replies);
    int stride = (count + MAX_REPLIES - 1) / MAX_REPLIES;
    for (int i = 0; i < count; i += stride) {
        int reply = sample(p, &after, replies[i], &further);
        best = PL_MAX(best, reply);
    }
    return first + best;
}

m3_swap m3_plan_swap(m3_player *player, const m3_match *match, const m3_position *position) {
    plan p = {match, &player->mind, position->moves_left};
    match->engine->survey(match, position, &p.before);
    m3_swap swaps[M3_MAX_SWAPS];
    int values[M3_MAX_SWAPS];
    int count = match->engine->list_swaps(match, position, swaps);
    player->swaps_seen += count;
    for (int i = 0; i < count; i++) {
        m3_position after;
        values[i] = 0;
        for (int j = 0; j < FIRST_SAMPLES; j++) values[i] += sample(&p, position, swaps[i], &after);
    }
    int listed[SHORT_LIST], deep[SHORT_LIST] = {0}, length = PL_MIN(count, SHORT_LIST);
    for (int i = 0; i < length; i++) {
        listed[i] = m3_pick_best(values, count, &player->mind);
        deep[i] = values[listed[i]];
        values[listed[i]] = INT32_MIN;
        for (int j = 0; j < DEEP_SAMPLES; j++) {
            deep[i] += sample_two_moves(&p, position, swaps[listed[i]]);
        }
    }
    return swaps[listed[m3_pick_best(deep, length, &player->mind)]];
}
