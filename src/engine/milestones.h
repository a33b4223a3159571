// How far a game has come, in terms that every kit shares: milestones, which are reached once, and
// levels, which are won or lost each time that they are tried. A shared game whose author asks for
// it counts these, and the studio sets the counts beside the bot's.
#pragma once

#include "engine/game.h"

enum { PL_MAX_MILESTONES = 1000 }; // with the levels; those that a kit lists later are not counted

typedef struct {
    const char *kind, *id; // "upgrade" and "oven"; for a level, as the kit's playtest names it
    const char *name;      // for the author
    bool is_level;
    pl_status status; // a milestone is PL_WON if it holds; a level, as the try in hand stands
} pl_milestone;

struct pl_milestones {
    pl_arena *arena;
    PL_LIST_OF(pl_milestone) list;
};

// For a kit's `milestones`, which lists the same ones in the same order for every state. A
// milestone that holds and later does not, as a building that is sold, has still been reached.
void pl_add_milestone(pl_milestones *all, const char *kind, const char *id, const char *name,
                      bool holds);
void pl_add_level(pl_milestones *all, const char *kind, const char *id, const char *name,
                  pl_status status);
// A milestone for each of 1, 2, 5, 10, 20, 50… below `top`, and for `top`: "Eggs hatched: 5".
void pl_add_counter(pl_milestones *all, const char *id, const char *name, int value, int top);
struct pl_story_state;
void pl_add_achievements(pl_milestones *all, const struct pl_story_state *story);

// The kit's, after "game:start" (the player's first command) and before "game:lost" and "game:won".
pl_milestones pl_milestones_of(const pl_session *session, pl_arena *arena);

// What is counted of one: "reached:upgrade:oven", "won:stop:delta" or "lost:stop:delta".
const char *pl_milestone_event(pl_arena *arena, const pl_milestone *milestone, pl_status status);
