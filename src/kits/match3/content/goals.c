// A stop's goals and budget: each goal must be one that its floor and amulets can meet.
#include "kits/match3/content/loading.h"

enum { MIN_DROP_HEIGHT = 3 };

// The settings that each type of goal needs, with an example; it may have no others but "name".
static const struct {
    const char *key, *example;
} needs[M3_GOAL_TYPES][2] = {
    [M3_GOAL_COLLECT] = {{"amulet", "the id of one of the stop's amulets"}, {"count", "20"}},
    [M3_GOAL_SCORE] = {{"points", "3000"}},
    [M3_GOAL_BREAK] = {{"cover", "the id of a cover in the floor plan"}},
    [M3_GOAL_DROP] = {{"picture", "\"key\""}, {"count", "2"}},
};

bool m3_stop_has_goal(const m3_stop *stop, m3_goal_type type) {
    for (int i = 0; i < stop->goals.count; i++) {
        if (stop->goals.items[i].type == type) return true;
    }
    return stop->goals.count == 0 && type == M3_GOAL_GILD;
}

bool m3_stop_needs_stone(const m3_loading *load, const m3_stop *stop) {
    if (m3_is_written(stop->json, "goals") && !m3_sound_member(load, stop->json, "goals")) {
        return false;
    }
    return m3_stop_has_goal(stop, M3_GOAL_GILD);
}

static bool takes(m3_goal_type type, const char *key) {
    return pl_text_is(needs[type][0].key, key) || pl_text_is(needs[type][1].key, key) ||
           (type == M3_GOAL_DROP && pl_text_is(key, "name"));
}

static void check_members(const m3_loading *load, const m3_goal *goal) {
    const char *what = pl_format(load->arena, "a %s goal", m3_goal_names[goal->type]);
    bool is_whole = true;
    for (int i = 0; i < 2 && needs[goal->type][i].key; i++) {
        const char *key = needs[goal->type][i].key;
        m3_require(load, goal->json, key, what, needs[goal->type][i].example);
        is_whole &= m3_is_written(goal->json, key);
    }
    static const char *const keys[] = {"amulet", "count", "points", "cover", "picture", "name"};
    for (int i = 0; is_whole && i < PL_COUNT(keys); i++) {
        const pl_json *member = m3_sound_member(load, goal->json, keys[i]);
        if (!member || takes(goal->type, keys[i])) continue;
        pl_warning(load->problems, "no-effect", pl_at_key(member), "%s takes no notice of \"%s\"",
                   what, keys[i]);
        pl_fix(load->problems, "remove it");
    }
}

static bool is_listed(const m3_amulet_list *list, int amulet) {
    for (int i = 0; i < list->count; i++) {
        if (list->amulets[i] == amulet) return true;
    }
    return false;
}

static void settle_collect(const m3_loading *load, const m3_stop *stop, m3_goal *goal) {
    const pl_json *wanted = m3_sound_member(load, goal->json, "amulet");
    if (wanted) goal->amulet = m3_settle_amulet(load, goal->written_amulet, wanted);
    for (int i = 0; goal->amulet >= 0 && i < stop->amulets.count; i++) {
        const m3_amulet_list *list = &stop->amulets.items[i];
        if (list->count == 0 || is_listed(list, goal->amulet)) continue;
        pl_error(load->problems, "not-in-play", pl_at(wanted),
                 "\"%s\" is not %s, so none would ever fall", goal->written_amulet,
                 stop->amulets.count > 1
                     ? pl_format(load->arena, "in list %d of the stop's amulets", i + 1)
                     : "among the stop's amulets");
        pl_fix(load->problems, "add it to \"amulets\", or collect \"%s\"",
               load->content->amulets.items[list->amulets[0]].id);
        return;
    }
}

static void check_break(const m3_loading *load, const m3_stop *stop, const m3_goal *goal) {
    if (goal->cover < 0 || stop->plan.rows == 0 || m3_count_plan_covers(&stop->plan, goal->cover)) {
        return;
    }
    const m3_cover *cover = &load->content->covers.items[goal->cover];
    if (!m3_sound_member(load, cover->json, "letters")) return;
    pl_error(load->problems, "not-in-play", pl_at_field(goal->json, "cover"),
             "the floor plan has no \"%s\", so there is nothing to break",
             m3_clip(load, cover->id));
    pl_fix(load->problems, "write its letter, \"%s\", on some squares of \"floor_plan\"",
           cover->letters.items[0]);
}

static int tallest_column(const m3_plan *plan) {
    int tallest = 0;
    for (int column = 0; column < plan->columns; column++) {
        int height = 0;
        for (int row = 0; row < plan->rows; row++) height += plan->stone[row][column] != M3_GAP;
        tallest = PL_MAX(tallest, height);
    }
    return tallest;
}

static void check_drop(const m3_loading *load, const m3_stop *stop, const m3_goal *goal) {
    if (goal->count > M3_MAX_PIECES && m3_sound_member(load, goal->json, "count")) {
        pl_error(load->problems, "out-of-range", pl_at_field(goal->json, "count"),
                 "\"count\" is %d, and at most %d pieces can be dropped", goal->count,
                 M3_MAX_PIECES);
        pl_fix(load->problems, "each piece takes several moves: write 2 to 6");
    }
    if (stop->plan.rows > 0 && tallest_column(&stop->plan) < MIN_DROP_HEIGHT) {
        pl_error(load->problems, "plan-too-low", pl_at(goal->json),
                 "no column of the floor has 3 squares, so a piece has nowhere to fall");
        pl_fix(load->problems, "add rows of floor, or choose another goal");
    }
}

static void check_repeat(const m3_loading *load, const m3_stop *stop, const m3_goal *goal) {
    for (const m3_goal *other = stop->goals.items; other < goal; other++) {
        if (other->type != goal->type) continue;
        if (goal->type == M3_GOAL_COLLECT && (goal->amulet < 0 || other->amulet != goal->amulet)) {
            continue;
        }
        if (goal->type == M3_GOAL_BREAK && (goal->cover < 0 || other->cover != goal->cover)) {
            continue;
        }
        pl_error(load->problems, "repeated", pl_at(goal->json), "the stop already has %s %s goal",
                 goal->type == M3_GOAL_COLLECT || goal->type == M3_GOAL_BREAK ? "this" : "a",
                 m3_goal_names[goal->type]);
        pl_fix(load->problems, "join the two into one");
        return;
    }
}

static void check_budget(const m3_loading *load, const m3_stop *stop) {
    if (!m3_is_written(stop->json, "budget")) {
        const char *what = pl_format(load->arena, "the stop \"%s\"", m3_clip(load, stop->id));
        m3_require(load, stop->json, "moves", what, "15, or an exact \"budget\"");
    } else if (m3_sound_member(load, stop->json, "moves")) {
        pl_warning(load->problems, "no-effect", pl_at_key(pl_json_get(stop->json, "moves")),
                   "\"budget\" takes the place of \"moves\", which is ignored");
        pl_fix(load->problems, "keep one of the two");
    }
}

void m3_settle_goals(const m3_loading *load, m3_stop *stop) {
    check_budget(load, stop);
    if (stop->budget) stop->moves = 0;
    for (int i = 0; i < stop->goals.count; i++) {
        m3_goal *goal = &stop->goals.items[i];
        goal->amulet = -1;
        if (!m3_sound_member(load, goal->json, "type")) continue;
        check_members(load, goal);
        if (goal->type == M3_GOAL_COLLECT) settle_collect(load, stop, goal);
        if (goal->type == M3_GOAL_BREAK) check_break(load, stop, goal);
        if (goal->type == M3_GOAL_DROP) check_drop(load, stop, goal);
        check_repeat(load, stop, goal);
    }
}
