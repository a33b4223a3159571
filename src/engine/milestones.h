// How far a game has come, in terms that every kit shares: milestones, which are reached once, and
// levels, which are won or lost each time that they are tried. A shared game whose author asks for
// it counts these, and the studio sets the counts beside the bot's.
#pragma once

#include "engine/game.h"

enum { PL_MAX_MILESTONES = 500 }; // with the levels; those that a kit lists later are not counted

typedef struct {
    const char *kind, *id; // "upgrade" and "oven"; for a level, as the kit's playtest names it
    const char *name;      // for the author
    bool is_level;
    pl_status status; // a milestone is PL_WON once reached; a level, as its try now stands
} pl_milestone;

struct pl_milestones {
    pl_arena *arena;
    PL_LIST_OF(pl_milestone) list;
};

// For a kit's `milestones`, which lists the same ones in the same order for every state.
void pl_add_milestone(pl_milestones *all, const char *kind, const char *id, const char *name,
                      bool is_reached);
void pl_add_level(pl_milestones *all, const char *kind, const char *id, const char *name,
                  pl_status status);

// What is counted of one: "reached:upgrade:oven", "won:stop:delta" or "lost:stop:delta".
const char *pl_milestone_event(pl_arena *arena, const pl_milestone *milestone, pl_status status);

typedef struct {
    pl_milestone milestone;
    int won, lost;  // since the counts were last taken
    int64_t order;  // of the first win among all; 0 until then
    double seconds; // the game's time at that win; -1 in a kit without one
} pl_tracked;

// Counts what happens in a session from now on. Its rows begin with the milestone "game:start",
// the player's first command, and end with "game:lost" and "game:won".
typedef struct pl_tracker {
    pl_arena scratch;
    PL_LIST_OF(pl_tracked) rows;
    bool has_begun, is_paused;
    int64_t wins;
} pl_tracker;

pl_tracker *pl_tracker_begin(pl_session *session); // it lives as long as the session
// Writes the counts as members, by their events, and sets them to 0. False if there were none.
bool pl_tracker_take(pl_tracker *tracker, pl_writer *out);
