#include "kits/match3/bots/bots.h"

const pl_bot m3_bots[] = {
    [M3_GREEDY] = {"greedy",
                   "tries each swap once and takes the one that gilds most: the yardstick"},
    [M3_RANDOM] = {"random", "takes any legal swap: a player who does not look"},
    [M3_PLANNER] = {"planner", "looks two moves ahead, and values specials and hard corners"},
    [M3_BOTS] = {0},
};

bool m3_values_covers(const m3_board *board, bool is_stop) {
    return is_stop != m3_only_gilds(board);
}

void m3_match_begin(m3_match *match, m3_board *board, m3_path path, m3_position *position) {
    match->engine = m3_choose_engine(board, path);
    match->board = board;
    match->engine->load(match, position);
}

static m3_swap any_swap(m3_player *player, const m3_match *match, const m3_position *position) {
    m3_swap swaps[M3_MAX_SWAPS];
    int count = match->engine->list_swaps(match, position, swaps);
    player->swaps_seen += count;
    return swaps[pl_random_below(&player->mind, count)];
}

m3_swap m3_choose_swap(m3_player *player, const m3_match *match, const m3_position *position) {
    player->turns++;
    if (player->bot == M3_RANDOM) return any_swap(player, match, position);
    if (player->bot == M3_PLANNER) return m3_plan_swap(player, match, position);
    return match->engine->greedy(match, position, &player->mind, &player->swaps_seen);
}

int m3_play_out(m3_player *player, m3_match *match, m3_position *position) {
    int budget = position->moves_left, lowest = budget;
    // Badges can give moves faster than they are spent, so turns have a limit of their own.
    for (int turn = 0; !position->won; turn++) {
        if (position->stuck || position->moves_left <= 0 || turn == M3_MAX_MOVES) return 0;
        lowest = PL_MIN(lowest, position->moves_left);
        match->engine->play(match, position, m3_choose_swap(player, match, position));
    }
    return budget - lowest + 1;
}
