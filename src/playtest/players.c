#include "playtest/players.h"

#include "engine/milestones.h"
#include "engine/session.h"
#include "engine/words.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_TO_JUDGE = 5 };
// A difference that may be smaller than this is not worth an author's time.
#define SMALLEST_GAP 0.05

pl_share pl_share_of(int64_t count, int64_t total) {
    if (total <= 0) return (pl_share){.high = 1};
    count = PL_CLAMP(count, 0, total);
    const double z = 1.96, n = (double)total, p = (double)count / n;
    double middle = p + z * z / (2 * n), spread = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    double scale = 1 + z * z / n;
    return (pl_share){count, total, fmax((middle - spread) / scale, 0),
                      fmin((middle + spread) / scale, 1)};
}

static int percent(pl_share share) {
    return (int)lround(100 * (double)share.count / (double)PL_MAX(share.total, 1));
}

static int64_t count_of(pl_arena *arena, const pl_json *counts, const pl_milestone *milestone,
                        pl_status status) {
    return pl_json_int(pl_json_get(counts, pl_milestone_event(arena, milestone, status)), 0);
}

static pl_share bots_share(const pl_json *levels, const pl_milestone *milestone) {
    for (int i = 0; i < pl_json_count(levels); i++) {
        const pl_json *level = pl_json_item(levels, i);
        if (pl_text_is(pl_json_text(pl_json_get(level, "id"), NULL), milestone->id) &&
            pl_text_is(pl_json_text(pl_json_get(level, "kind"), NULL), milestone->kind))
            return pl_share_of(pl_json_int(pl_json_get(level, "wins"), 0),
                               pl_json_int(pl_json_get(level, "runs"), 0));
    }
    return pl_share_of(0, 0);
}

static int in_bots_order(const void *a, const void *b) {
    const pl_tracked *first = *(const pl_tracked *const *)a,
                     *second = *(const pl_tracked *const *)b;
    // The order 0, of one that was never reached, wraps round to come last.
    uint64_t x = (uint64_t)first->order - 1, y = (uint64_t)second->order - 1;
    if (x != y) return x < y ? -1 : 1;
    return first < second ? -1 : first > second;
}

// The largest difference so far, by how large it is at the least.
typedef struct {
    double gap;
    pl_compared *row;
    const char *text;
} parting;

static void weigh_levels(pl_arena *arena, pl_compared_list levels, parting *most) {
    for (int i = 0; i < levels.count; i++) {
        pl_compared *level = &levels.items[i];
        pl_share people = level->people, bot = level->bot;
        double gap = fmax(bot.low - people.high, people.low - bot.high);
        if (people.total < FEWEST_TO_JUDGE || gap <= most->gap) continue;
        *most =
            (parting){gap, level,
                      pl_format(arena,
                                "People and the bot part most at \"%s\": people win %d%% of their "
                                "tries there, and the bot %d%%.",
                                level->name, percent(people), percent(bot))};
    }
}

// Those who skip a purchase and play on are not stuck. So whoever reaches a milestone counts as
// having got past all that the bot reached before it.
static void weigh_milestones(pl_arena *arena, pl_compared_list milestones, int64_t starts,
                             parting *most) {
    int64_t got_further = 0;
    for (int i = milestones.count - 1; i > 0; i--) {
        pl_compared *milestone = &milestones.items[i], *before = milestone - 1;
        if (!milestone->bot.count) continue;
        got_further = PL_MAX(got_further, milestone->people.count);
        pl_share stopped = pl_share_of(before->people.count - got_further, starts);
        if (stopped.low < most->gap) continue;
        *most =
            (parting){stopped.low, milestone,
                      pl_format(arena,
                                "People and the bot part most at \"%s\": %d%% of those who began "
                                "get as far as \"%s\" and no further, while the bot goes on.",
                                milestone->name, percent(stopped), before->name)};
    }
}

static const char *judge(pl_arena *arena, const pl_comparison *found) {
    parting most = {SMALLEST_GAP};
    weigh_levels(arena, found->levels, &most);
    // A level that is too hard is also why people stop there, and says more.
    if (!most.row && found->starts >= FEWEST_TO_JUDGE)
        weigh_milestones(arena, found->milestones, found->starts, &most);
    if (most.row) {
        most.row->parts_most = true;
        return most.text;
    }
    if (found->starts >= FEWEST_TO_JUDGE)
        return "So far, people and the bot do not differ by more than chance could explain.";
    if (!found->starts) return "Nobody has begun a game with these rules yet.";
    return pl_format(arena, "With %s begun, it is too early to say where people get stuck.",
                     pl_words_count(arena, found->starts, "game", "games"));
}

pl_comparison pl_compare_players(pl_arena *arena, const pl_game *game, const pl_json *counts,
                                 const char *replay, const pl_json *levels) {
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    const pl_tracker *tracker = pl_tracker_begin(session);
    if (replay) pl_session_run(session, arena, pl_bytes_of(replay));
    pl_comparison found = {.starts =
                               count_of(arena, counts, &tracker->rows.items[0].milestone, PL_WON)};
    PL_LIST_OF(const pl_tracked *) reachable = {0};
    for (int i = 0; i < tracker->rows.count; i++) {
        const pl_milestone *level = &tracker->rows.items[i].milestone;
        if (!level->is_level) {
            *PL_PUSH(arena, reachable) = &tracker->rows.items[i];
            continue;
        }
        int64_t won = count_of(arena, counts, level, PL_WON);
        *PL_PUSH(arena, found.levels) =
            (pl_compared){.kind = level->kind,
                          .name = pl_text_copy(arena, level->name),
                          .people = pl_share_of(won, won + count_of(arena, counts, level, PL_LOST)),
                          .bot = bots_share(levels, level),
                          .bot_seconds = -1};
    }
    if (reachable.count > 1)
        qsort((void *)reachable.items, (size_t)reachable.count, sizeof(void *), in_bots_order);
    for (int i = 0; i < reachable.count; i++) {
        const pl_tracked *row = reachable.items[i];
        *PL_PUSH(arena, found.milestones) = (pl_compared){
            .kind = row->milestone.kind,
            .name = pl_text_copy(arena, row->milestone.name),
            .people = pl_share_of(count_of(arena, counts, &row->milestone, PL_WON), found.starts),
            .bot = pl_share_of(row->order > 0, replay != NULL),
            .bot_seconds = row->order ? row->seconds : -1};
    }
    pl_session_free(session);
    found.headline = judge(arena, &found);
    return found;
}
