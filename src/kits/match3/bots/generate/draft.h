// A stop in the making. Its outline comes from the schedule, and the bot then shapes its details.
#pragma once

#include "kits/match3/bots/study.h"

enum { M3_DRAFT_GOALS = 3, M3_DRAFT_COVERS = 2, M3_MAX_WEIGHT = 8 };

typedef enum {
    M3_PROBING,    // a few games tell whether it takes about as long as it should
    M3_BUDGETING,  // many give its budget
    M3_CONFIRMING, // on seeds that nothing so far has seen
    M3_CONFIRMED,
} m3_draft_stage;

typedef struct {
    pl_random random;
    const char *id, *name, *path;
    double progress; // through the whole journey, from 0 to 1
    double wanted;   // win rate
    int length;      // the budget aimed at
    int region;      // stops that look alike
    bool is_lesson;  // shows something for the first time
    m3_amulet_list amulets;
    int goal_count, cover_count;
    m3_board_goal goals[M3_DRAFT_GOALS]; // a collect goal's `subject` is a place in `amulets`
    int covers[M3_DRAFT_COVERS];

    m3_plan plan;
    int weight; // how much stone and cover it has, from 0 to M3_MAX_WEIGHT
    int budget;
    m3_draft_stage stage;
    int tries, runs, wins;
} m3_draft;

bool m3_draft_has_goal(const m3_draft *draft, m3_goal_type type);

// Gives each draft its names, place on the curve, amulets, goals and covers.
void m3_schedule(pl_arena *arena, const pl_game *game, uint64_t seed, m3_draft *drafts, int count);
// Gives the drafts names and ids that no level of the game has.
void m3_name_drafts(pl_arena *arena, const m3_content *content, m3_draft *drafts, int count);

void m3_draw_outline(m3_draft *draft);
bool m3_outlines_are_alike(const m3_plan *one, const m3_plan *other);
void m3_decorate(m3_draft *draft, const m3_content *content); // stone and covers, by its weight

const char *m3_draft_text(pl_arena *arena, const m3_content *content, const m3_draft *draft);
const char *m3_draft_summary(pl_arena *arena, const m3_content *content, const m3_draft *draft);
