#include "engine/milestones.h"
#include "engine/session/private.h"

#include <string.h>

enum { ENDINGS = 2 };

static void add(pl_milestones *all, pl_milestone milestone) {
    if (all->list.count < PL_MAX_MILESTONES - ENDINGS) *PL_PUSH(all->arena, all->list) = milestone;
}

void pl_add_milestone(pl_milestones *all, const char *kind, const char *id, const char *name,
                      bool is_reached) {
    add(all, (pl_milestone){kind, id, name, .status = is_reached ? PL_WON : PL_PLAYING});
}

void pl_add_level(pl_milestones *all, const char *kind, const char *id, const char *name,
                  pl_status status) {
    add(all, (pl_milestone){kind, id, name, .is_level = true, .status = status});
}

const char *pl_milestone_event(pl_arena *arena, const pl_milestone *milestone, pl_status status) {
    const char *what = !milestone->is_level ? "reached" : status == PL_WON ? "won" : "lost";
    return pl_format(arena, "%s:%s:%s", what, milestone->kind, milestone->id);
}

static pl_milestones list_now(const pl_session *session, pl_arena *arena) {
    const pl_kit *kit = session->game->kit;
    pl_status status = pl_session_status(session);
    pl_milestones all = {arena};
    pl_add_milestone(&all, "game", "start", "Began to play", session->own->tracker->has_begun);
    if (kit->milestones) kit->milestones(session->state, &all);
    *PL_PUSH(arena, all.list) = (pl_milestone){"game", "lost", "Lost the game",
                                               .status = status == PL_LOST ? PL_WON : PL_PLAYING};
    *PL_PUSH(arena, all.list) = (pl_milestone){"game", "won", "Won the game",
                                               .status = status == PL_WON ? PL_WON : PL_PLAYING};
    return all;
}

static bool has_players_command(const pl_log *log) {
    for (const char *line = pl_buf_string(&log->text); *line; line += *line == '\n') {
        if (*line != '#' && !pl_text_starts(line, "wait ") && !pl_text_starts(line, "away "))
            return true;
        line += strcspn(line, "\n");
    }
    return false;
}

// What a save had reached was counted when it happened. A state without a log is a hub's, or a
// very long game's.
void pl_tracker_rebase(pl_session *session) {
    pl_tracker *tracker = session->own->tracker;
    const pl_log *log = &session->own->playthrough->log;
    tracker->has_begun = has_players_command(log);
    tracker->is_paused = log->overflowed;
    pl_arena_reset(&tracker->scratch);
    pl_milestones now = list_now(session, &tracker->scratch);
    for (int i = 0; i < PL_MIN(now.list.count, tracker->rows.count); i++)
        tracker->rows.items[i].milestone.status = now.list.items[i].status;
}

void pl_tracker_observe(pl_session *session, bool is_players_command) {
    pl_tracker *tracker = session->own->tracker;
    const pl_kit *kit = session->game->kit;
    tracker->has_begun |= is_players_command;
    if (tracker->is_paused || !tracker->has_begun) return;
    pl_arena_reset(&tracker->scratch);
    pl_milestones now = list_now(session, &tracker->scratch);
    for (int i = 0; i < PL_MIN(now.list.count, tracker->rows.count); i++) {
        pl_tracked *row = &tracker->rows.items[i];
        pl_status status = now.list.items[i].status, before = row->milestone.status;
        if (status == before || (before == PL_WON && !row->milestone.is_level)) continue;
        row->milestone.status = status;
        row->won += status == PL_WON;
        row->lost += status == PL_LOST;
        if (status != PL_WON || row->order) continue;
        row->order = ++tracker->wins;
        row->seconds = kit->seconds ? kit->seconds(session->state) : -1;
    }
}

pl_tracker *pl_tracker_begin(pl_session *session) {
    pl_arena *arena = &session->own->arena;
    pl_tracker *tracker = session->own->tracker = PL_NEW(arena, pl_tracker, 1);
    pl_milestones all = list_now(session, arena);
    for (int i = 0; i < all.list.count; i++)
        *PL_PUSH(arena, tracker->rows) = (pl_tracked){all.list.items[i]};
    pl_tracker_rebase(session);
    return tracker;
}

bool pl_tracker_take(pl_tracker *tracker, pl_writer *out) {
    bool has_any = false;
    for (int i = 0; i < tracker->rows.count; i++) {
        pl_tracked *row = &tracker->rows.items[i];
        pl_arena *arena = out->buf.arena;
        if (row->won)
            pl_write_int(out, pl_milestone_event(arena, &row->milestone, PL_WON), row->won);
        if (row->lost)
            pl_write_int(out, pl_milestone_event(arena, &row->milestone, PL_LOST), row->lost);
        has_any |= row->won || row->lost;
        row->won = row->lost = 0;
    }
    return has_any;
}
