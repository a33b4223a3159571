#include "hub/sharing/replay.h"

#include "engine/verify.h"
#include "hub/sharing/rulesets.h"

#include <math.h>

enum { WORK_IN_A_MILLISECOND = 100000, MAX_STRETCHES = 500 };

// The boards of a run's last stretch, and of its first that was not on the current rules (or 0).
typedef struct {
    int64_t last, first_replaced;
    bool is_mixed;
} boards;

// Gives each stretch its game. False if the hub no longer has some of the rules.
static bool find_rules(hub_call *call, pl_stretches stretches, boards *found) {
    if (stretches.count > MAX_STRETCHES) return false;
    const pl_game *game = NULL;
    for (int i = 0; i < stretches.count; i++) {
        int64_t board = hub_board_of(call, stretches.items[i].version);
        if (board != found->last) {
            game = hub_open_board(call, board);
            found->is_mixed = i > 0;
        }
        if (!game) return false;
        stretches.items[i].game = game;
        found->last = board;
        if (!found->first_replaced && board != call->game->board) found->first_replaced = board;
    }
    return true;
}

static pl_verdict verify(hub_call *call, pl_stretches stretches) {
    int64_t work = (int64_t)hub_limit_of(call, HUB_REPLAY_WORK) * WORK_IN_A_MILLISECOND;
    return pl_verify_run(call->arena, stretches, work);
}

static pl_verdict verify_on(hub_call *call, const pl_game *game, const char *script) {
    pl_stretch whole = {.script = pl_bytes_of(script), .game = game};
    return verify(call, (pl_stretches){&whole, 1});
}

static bool refuse(hub_call *call, const pl_verdict *verdict) {
    static const char *const causes[] = {[PL_RUN_SANDBOXED] = "sandbox",
                                         [PL_RUN_TOO_FAST] = "too-fast",
                                         [PL_RUN_NOT_CARRIED] = "save",
                                         [PL_RUN_NO_RESULT] = "no-result"};
    if (verdict->fault == PL_RUN_TOO_LONG) {
        int limit = hub_limit_of(call, HUB_REPLAY_WORK);
        hub_refuse(call, 422, "replay-too-long",
                   "The script takes more work to replay than the hub's limit of %d ms.", limit);
        return hub_detail_int(call, "limit", limit);
    }
    hub_refuse(call, 422, "not-earned", "%s", verdict->reason);
    return hub_detail_text(call, "cause", causes[verdict->fault]);
}

// A run across a change of rules had some help or hindrance from the old ones. So it goes on their
// board, unless it earns the same on the last ones alone.
bool hub_replay(hub_call *call, const char *script, int64_t version, pl_score *score,
                int64_t *board) {
    pl_stretches stretches = pl_split_run(call->arena, script, version);
    boards found = {0};
    pl_verdict verdict;
    if (find_rules(call, stretches, &found)) {
        verdict = verify(call, stretches);
        *board = found.last;
        // A save code may have brought the script, with its notes, from another link.
        if (verdict.fault == PL_RUN_NO_RESULT && found.first_replaced) {
            verdict = verify_on(call, call->game->game, script);
            *board = call->game->board;
        } else if (found.is_mixed && !verdict.fault) {
            pl_verdict plain = verify_on(call, stretches.items[stretches.count - 1].game, script);
            if (plain.fault || plain.score.value != verdict.score.value)
                *board = found.first_replaced;
        }
    } else {
        verdict = verify_on(call, call->game->game, script);
        *board = call->game->board;
        if (verdict.fault == PL_RUN_NO_RESULT)
            return hub_refuse(call, 409, "version-gone",
                              "The game's author has changed its rules since this run began, and "
                              "the hub no longer has the old ones to check it with.");
    }
    if (!verdict.fault && !isfinite(verdict.score.value))
        verdict = (pl_verdict){.fault = PL_RUN_NO_RESULT, .reason = "That is no score."};
    *score = verdict.score;
    return !verdict.fault || refuse(call, &verdict);
}
