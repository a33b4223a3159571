#include "engine/milestones.h"

#include "engine/session.h"
#include "engine/story.h"

enum { ENDINGS = 2 };

static void add(pl_milestones *all, pl_milestone milestone, int most) {
    if (all->list.count < most) *PL_PUSH(all->arena, all->list) = milestone;
}

static pl_milestone milestone_of(const char *kind, const char *id, const char *name, bool holds) {
    return (pl_milestone){kind, id, name, .status = holds ? PL_WON : PL_PLAYING};
}

void pl_add_milestone(pl_milestones *all, const char *kind, const char *id, const char *name,
                      bool holds) {
    add(all, milestone_of(kind, id, name, holds), PL_MAX_MILESTONES - ENDINGS);
}

void pl_add_level(pl_milestones *all, const char *kind, const char *id, const char *name,
                  pl_status status) {
    add(all, (pl_milestone){kind, id, name, .is_level = true, .status = status},
        PL_MAX_MILESTONES - ENDINGS);
}

static int64_t next_step(int64_t step) {
    int64_t digit = step;
    while (digit >= 10) digit /= 10;
    return digit == 2 ? step / 2 * 5 : step * 2;
}

void pl_add_counter(pl_milestones *all, const char *id, const char *name, int value, int top) {
    int last = 0;
    for (int64_t step = 1; last < top; step = next_step(step)) {
        last = (int)PL_MIN(step, top);
        pl_add_milestone(all, "count", pl_format(all->arena, "%s-%d", id, last),
                         pl_format(all->arena, "%s: %d", name, last), value >= last);
    }
}

void pl_add_achievements(pl_milestones *all, const pl_story_state *story) {
    for (int i = 0; i < story->story->achievements.count; i++) {
        const pl_achievement *achievement = &story->story->achievements.items[i];
        pl_add_milestone(all, "achievement", achievement->id, achievement->name,
                         story->achieved[i] > 0);
    }
}

pl_milestones pl_milestones_of(const pl_session *session, pl_arena *arena) {
    const pl_kit *kit = session->game->kit;
    pl_status status = pl_session_status(session);
    pl_milestones all = {arena};
    pl_add_milestone(&all, "game", "start", "Began to play", pl_session_has_begun(session));
    if (kit->milestones) kit->milestones(session->state, &all);
    add(&all, milestone_of("game", "lost", "Lost the game", status == PL_LOST), PL_MAX_MILESTONES);
    add(&all, milestone_of("game", "won", "Won the game", status == PL_WON), PL_MAX_MILESTONES);
    return all;
}

const char *pl_milestone_event(pl_arena *arena, const pl_milestone *milestone, pl_status status) {
    const char *what = !milestone->is_level ? "reached" : status == PL_WON ? "won" : "lost";
    return pl_format(arena, "%s:%s:%s", what, milestone->kind, milestone->id);
}
