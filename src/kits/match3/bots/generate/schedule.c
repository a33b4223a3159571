// What each new stop is about: one new thing at a time, then mixtures, on a rising curve.
#include "kits/match3/bots/generate/draft.h"
#include "kits/match3/content/schema.h"

enum {
    REGION_LENGTH = 5,
    MAX_LESSON_GAP = 4,
    FIRST_LENGTH = 15,
    LAST_LENGTH = 27,
    USUAL_KINDS = 5
};
static const double FIRST_RATE = 0.8, LAST_RATE = 0.65, MIN_RATE = 0.59, MAX_RATE = 0.85;
// A region opens with an easy stop, and ends with a hard one.
static const double swings[REGION_LENGTH] = {0.07, 0.02, -0.03, 0.02, -0.08};

// A goal, or with M3_GOAL_GILD a cover.
typedef struct {
    m3_goal_type goal;
    int cover;
} idea;

typedef struct {
    const m3_content *content;
    PL_LIST_OF(idea) ideas; // in the order that they are brought in
    int known;              // how many of them have been
} schedule;

bool m3_draft_has_goal(const m3_draft *draft, m3_goal_type type) {
    for (int i = 0; i < draft->goal_count; i++) {
        if (draft->goals[i].type == type) return true;
    }
    return false;
}

static void list_ideas(pl_arena *arena, schedule *s) {
    static const m3_goal_type goals[] = {M3_GOAL_COLLECT, M3_GOAL_BREAK, M3_GOAL_DROP,
                                         M3_GOAL_SCORE};
    int covers = s->content->covers.count;
    for (int i = 0; i < PL_MAX(PL_COUNT(goals), covers); i++) {
        if (i < PL_COUNT(goals) && (goals[i] != M3_GOAL_BREAK || covers > 0)) {
            *PL_PUSH(arena, s->ideas) = (idea){goals[i], -1};
        }
        if (i < covers) *PL_PUSH(arena, s->ideas) = (idea){M3_GOAL_GILD, i};
    }
}

static bool is_in_game(const m3_content *content, idea its) {
    for (int i = 0; i < content->stops.count; i++) {
        const m3_stop *stop = &content->stops.items[i];
        if (its.cover < 0 ? m3_stop_has_goal(stop, its.goal)
                          : m3_count_plan_covers(&stop->plan, its.cover) > 0) {
            return true;
        }
    }
    return false;
}

// One of the known covers, or of the known goals; at random. Its goal is M3_GOAL_TYPES if there is
// none.
static idea pick_known(const schedule *s, bool is_cover, pl_random *random) {
    idea picked = {M3_GOAL_TYPES, -1};
    for (int i = 0, seen = 0; i < s->known; i++) {
        if ((s->ideas.items[i].cover >= 0) != is_cover) continue;
        if (pl_random_below(random, ++seen) == 0) picked = s->ideas.items[i];
    }
    return picked;
}

static void add_cover(m3_draft *draft, int cover) {
    bool is_new = draft->cover_count == 0 || draft->covers[0] != cover;
    if (cover >= 0 && is_new && draft->cover_count < M3_DRAFT_COVERS)
        draft->covers[draft->cover_count++] = cover;
}

static void add_goal(const schedule *s, m3_draft *draft, m3_goal_type type) {
    if (type == M3_GOAL_TYPES || draft->goal_count == M3_DRAFT_GOALS) return;
    m3_board_goal goal = {.type = type};
    if (type == M3_GOAL_COLLECT)
        goal.subject = pl_random_below(&draft->random, draft->amulets.count);
    for (int i = 0; i < draft->goal_count; i++) {
        if (draft->goals[i].type == type &&
            (type != M3_GOAL_COLLECT || draft->goals[i].subject == goal.subject))
            return;
    }
    if (type == M3_GOAL_BREAK) {
        if (draft->cover_count == 0) add_cover(draft, pick_known(s, true, &draft->random).cover);
        goal.subject = draft->covers[0];
    }
    // These are first guesses, which the bot corrects.
    if (type == M3_GOAL_COLLECT) goal.amount = 5 * (draft->length * 2 / 5);
    if (type == M3_GOAL_SCORE) goal.amount = 200 * draft->length;
    if (type == M3_GOAL_DROP) goal.amount = 2 + (draft->length > 22);
    int place = draft->goal_count++;
    for (; place > 0 && draft->goals[place - 1].type > type; place--)
        draft->goals[place] = draft->goals[place - 1];
    draft->goals[place] = goal;
}

static bool is_like(const m3_draft *one, const m3_draft *other) {
    for (m3_goal_type type = 0; type < M3_GOAL_TYPES; type++) {
        if (m3_draft_has_goal(one, type) != m3_draft_has_goal(other, type)) return false;
    }
    return true;
}

// With six kinds, cascades are too few to bring pieces down.
static bool is_a_slog(const m3_draft *draft) {
    return draft->amulets.count == M3_MAX_KINDS && m3_draft_has_goal(draft, M3_GOAL_DROP);
}

static void mix(const schedule *s, m3_draft *draft) {
    pl_random *random = &draft->random;
    draft->goal_count = draft->cover_count = 0;
    if (pl_random_chance(random, 0.55)) add_cover(draft, pick_known(s, true, random).cover);
    if (pl_random_chance(random, 0.35 * draft->progress))
        add_cover(draft, pick_known(s, true, random).cover);
    int goals = 1 + pl_random_chance(random, 0.4 + 0.4 * draft->progress) +
                pl_random_chance(random, 0.3 * draft->progress);
    if (pl_random_chance(random, 0.45)) add_goal(s, draft, M3_GOAL_GILD);
    for (int i = draft->goal_count; i < goals; i++)
        add_goal(s, draft, pick_known(s, false, random).goal);
    if (draft->goal_count == 0) add_goal(s, draft, M3_GOAL_GILD);
}

static void add_amulet(m3_amulet_list *list, int amulet) {
    for (int i = 0; i < list->count; i++) {
        if (list->amulets[i] == amulet) return;
    }
    list->amulets[list->count++] = amulet;
}

// The author's own lists come first, as their amulets are known to look well together.
static void choose_amulets(const m3_content *content, m3_draft *draft) {
    int kinds = USUAL_KINDS + (!draft->is_lesson && draft->progress > 0.4 &&
                               pl_random_chance(&draft->random, 0.2));
    int first = pl_random_below(&draft->random, content->stops.count);
    for (int i = 0; i < content->stops.count; i++) {
        const m3_amulet_lists *lists =
            &content->stops.items[(first + i) % content->stops.count].amulets;
        const m3_amulet_list *list = &lists->items[pl_random_below(&draft->random, lists->count)];
        for (int j = 0; j < list->count && draft->amulets.count < kinds; j++) {
            add_amulet(&draft->amulets, list->amulets[j]);
        }
    }
}

static void place_on_curve(m3_draft *draft, int place, int number, int total) {
    draft->region = place / REGION_LENGTH;
    draft->progress = (double)number / (total - 1);
    double swing = swings[place % REGION_LENGTH];
    if (draft->is_lesson) swing = PL_MAX(swing, 0.04);
    double rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * draft->progress + swing;
    draft->wanted = PL_CLAMP(rate, MIN_RATE, MAX_RATE);
    draft->length =
        (int)(FIRST_LENGTH + (LAST_LENGTH - FIRST_LENGTH) * draft->progress - 30 * swing);
    draft->weight = (int)(2 + 3 * draft->progress);
}

void m3_schedule(pl_arena *arena, const pl_game *game, uint64_t seed, m3_draft *drafts, int count) {
    const m3_content *content = game->content;
    schedule s = {content};
    list_ideas(arena, &s);
    int gap = PL_CLAMP(2 * count / 3 / s.ideas.count, 1, MAX_LESSON_GAP), last_lesson = 1 - gap;
    for (int place = 0; place < count; place++) {
        m3_draft *draft = &drafts[place];
        int number = content->stops.count + place;
        draft->random = pl_random_from(seed, (uint64_t)number);
        // What the game has already shown needs no lesson, but still returns one thing at a time.
        const idea *next = place > 0 && s.known < s.ideas.count ? &s.ideas.items[s.known] : NULL;
        draft->is_lesson = next && !is_in_game(content, *next);
        if (draft->is_lesson && place < last_lesson + gap) {
            next = NULL;
            draft->is_lesson = false;
        }
        place_on_curve(draft, place, number, content->stops.count + count);
        choose_amulets(content, draft);
        if (next) {
            add_cover(draft, next->cover);
            add_goal(&s, draft, next->goal);
            s.known++;
            if (draft->is_lesson) last_lesson = place;
            continue;
        }
        mix(&s, draft);
        for (int again = 0;
             again < 8 && place > 0 && (is_like(draft, draft - 1) || is_a_slog(draft)); again++) {
            mix(&s, draft);
        }
    }
    m3_name_drafts(arena, content, drafts, count);
    for (int place = 0; place < count; place++) {
        drafts[place].path = pl_appended_path(arena, game, m3_file_kinds[M3_STOP_FILES].path,
                                              drafts[place].id, place, count);
    }
}
