#include "playtest/players.h"

#include "engine/milestones.h"
#include "engine/session.h"
#include "engine/words.h"
#include "playtest/playtest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_TO_JUDGE = 10, MAX_COUNT = 1000000000 }; // players, or tries at a level
// A difference that may be smaller than this is not worth an author's time.
#define SMALLEST_GAP 0.05

static pl_share share_of(int count, int total) {
    pl_share share = {PL_CLAMP(count, 0, total), total};
    pl_wilson(share.count, total, &share.low, &share.high);
    return share;
}

static const char *share_text(pl_arena *arena, pl_share share) {
    return pl_format(arena, "%.0f%% (likely %.0f–%.0f%%)", round(100.0 * share.count / share.total),
                     round(100 * share.low), round(100 * share.high));
}

static int count_at(const pl_json *object, const char *key) {
    int64_t count = pl_json_int(pl_json_get(object, key), 0);
    return (int)PL_CLAMP(count, 0, MAX_COUNT);
}

void pl_write_bots_levels(const pl_report *report, const char *key, pl_writer *out) {
    pl_begin_array(out, key);
    for (int i = 0; i < report->levels.count; i++) {
        const pl_level *level = &report->levels.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", level->kind);
        pl_write_text(out, "id", level->id);
        pl_write_int(out, "runs", level->runs);
        pl_write_int(out, "wins", level->wins);
        pl_end_object(out);
    }
    pl_end_array(out);
}

// A NULL `kind` is any.
static pl_share bots_share(const pl_json *levels, const char *kind, const char *id) {
    for (int i = 0; i < pl_json_count(levels); i++) {
        const pl_json *level = pl_json_item(levels, i);
        if (pl_text_is(pl_json_text(pl_json_get(level, "id"), NULL), id) &&
            (!kind || pl_text_is(pl_json_text(pl_json_get(level, "kind"), NULL), kind)))
            return share_of(count_at(level, "wins"), count_at(level, "runs"));
    }
    return share_of(0, 0);
}

// When the bot reached a milestone.
typedef struct {
    int place; // in the kit's list
    int order; // from 1; 0: never
    double seconds;
} arrival;

static void follow_replay(pl_session *session, const char *replay, arrival *arrivals) {
    const pl_kit *kit = session->game->kit;
    pl_arena scratch = {0};
    int reached = 0;
    for (size_t size; *replay; replay += size + (replay[size] != 0)) {
        size = strcspn(replay, "\n");
        pl_arena_reset(&scratch);
        pl_session_run(session, &scratch, (pl_bytes){replay, size});
        pl_milestones now = pl_milestones_of(session, &scratch);
        for (int i = 0; i < now.list.count; i++) {
            if (now.list.items[i].status != PL_WON || arrivals[i].order) continue;
            arrivals[i].order = ++reached;
            arrivals[i].seconds = kit->seconds ? kit->seconds(session->state) : -1;
        }
    }
    pl_arena_free(&scratch);
}

// The start comes first, even for a bot that waits before its first command.
static int in_bots_order(const void *a, const void *b) {
    const arrival *first = a, *second = b;
    if (!first->place || !second->place || !first->order != !second->order)
        return !first->place ? -1 : !second->place || !first->order ? 1 : -1;
    return first->order ? first->order - second->order : first->place - second->place;
}

typedef struct {
    pl_compared *row; // NULL: nothing stands out
    const char *text;
} parting;

// The level whose two intervals lie furthest apart, with people's below the bot's or above it.
static parting weigh_levels(pl_arena *arena, pl_compared_list levels, bool people_do_worse) {
    pl_compared *most = NULL;
    double widest = SMALLEST_GAP;
    for (int i = 0; i < levels.count; i++) {
        pl_share people = levels.items[i].people, bot = levels.items[i].bot;
        double gap = people_do_worse ? bot.low - people.high : people.low - bot.high;
        if (people.total < FEWEST_TO_JUDGE || gap <= widest) continue;
        widest = gap;
        most = &levels.items[i];
    }
    if (!most) return (parting){0};
    return (parting){most,
                     pl_format(arena,
                               "People and the bot part most at \"%s\". People won %s of their %d "
                               "tries there, and the bot %s of its own.",
                               most->name, share_text(arena, most->people), most->people.total,
                               share_text(arena, most->bot))};
}

// People skip some of the bot's purchases, and make others earlier. The path that they share with
// it is the weightiest series of its milestones, to its last, whose counts never rise. Gives for
// each on the path the one before it.
static int *common_path(pl_arena *arena, const pl_compared *rows, int count) {
    int *before = PL_NEW(arena, int, count);
    double *weight = PL_NEW(arena, double, count);
    for (int i = 1; i < count; i++) {
        pl_share people = rows[i].people;
        for (int j = 1; j < i; j++) {
            if (rows[j].people.count >= people.count && weight[j] >= weight[before[i]])
                before[i] = j;
        }
        weight[i] = weight[before[i]] + (people.count > 0) + (double)people.count / people.total;
    }
    return before;
}

// The step of that path at which most people are lost.
static parting weigh_milestones(pl_arena *arena, const pl_comparison *found) {
    pl_compared *rows = found->milestones.items;
    int count = 0, from = 0, to = 0, lost = 0;
    while (count < found->milestones.count && rows[count].bot_reached) count++;
    if (found->players < FEWEST_TO_JUDGE || count < 2) return (parting){0};
    const int *before = common_path(arena, rows, count);
    for (int i = count - 1; i > 0; i = before[i]) {
        int drop = rows[before[i]].people.count - rows[i].people.count;
        if (drop < lost) continue;
        lost = drop;
        from = before[i];
        to = i;
    }
    if (share_of(lost, found->players).low < SMALLEST_GAP) return (parting){0};
    // Of those that about as few reach, the bot's first is what stands in the way.
    pl_compared *next = &rows[from + 1];
    while (abs(next->people.count - rows[to].people.count) > lost / 4) next++;
    pl_share stopped = share_of(rows[from].people.count - next->people.count, found->players);
    const char *against = from ? pl_format(arena, ", against %d for \"%s\" before it",
                                           rows[from].people.count, rows[from].name)
                               : "";
    return (parting){
        next, pl_format(arena,
                        "People and the bot part most at \"%s\". The bot gets there, and %d of %d "
                        "players do%s. So %s of players are lost at this step.",
                        next->name, next->people.count, found->players, against,
                        share_text(arena, stopped))};
}

// A level that is too hard is also why people stop there, and says more.
static const char *judge(pl_arena *arena, const pl_comparison *found) {
    parting most = weigh_levels(arena, found->levels, true);
    if (!most.row) most = weigh_milestones(arena, found);
    if (!most.row) most = weigh_levels(arena, found->levels, false);
    if (most.row) {
        most.row->parts_most = true;
        return most.text;
    }
    if (!found->players) return "Nobody has been counted with these rules yet.";
    if (found->players < FEWEST_TO_JUDGE)
        return pl_format(arena,
                         "With %s, it is too early to say where people get stuck. That takes at "
                         "least %d.",
                         pl_words_count(arena, found->players, "player", "players"),
                         FEWEST_TO_JUDGE);
    if (!found->has_replay)
        return "The bot did not win, so there is no game of its own to set beside people's.";
    return "So far, people and the bot differ nowhere by more than chance could explain.";
}

static pl_compared compare_level(pl_arena *arena, const pl_milestone *level, const pl_json *counts,
                                 const pl_json *levels) {
    int won = count_at(counts, pl_milestone_event(arena, level, PL_WON));
    int lost = count_at(counts, pl_milestone_event(arena, level, PL_LOST));
    return (pl_compared){level->kind,
                         level->id,
                         level->name,
                         .people = share_of(won, won + lost),
                         .bot = bots_share(levels, level->kind, level->id),
                         .bot_seconds = -1};
}

pl_comparison pl_compare_players(pl_arena *arena, const pl_game *game, const pl_json *counts,
                                 const char *replay, const pl_json *levels) {
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    pl_milestones all = pl_milestones_of(session, arena);
    arrival *arrivals = PL_NEW(arena, arrival, all.list.count);
    for (int i = 0; i < all.list.count; i++) arrivals[i] = (arrival){.place = i, .seconds = -1};
    if (replay) follow_replay(session, replay, arrivals);
    pl_session_free(session);
    qsort(arrivals, (size_t)all.list.count, sizeof *arrivals, in_bots_order);

    pl_comparison found = {
        .players = count_at(counts, pl_milestone_event(arena, &all.list.items[0], PL_WON)),
        .has_replay = replay != NULL};
    for (int i = 0; i < all.list.count; i++) {
        if (all.list.items[i].is_level)
            *PL_PUSH(arena, found.levels) =
                compare_level(arena, &all.list.items[i], counts, levels);
    }
    for (int i = 0; i < all.list.count; i++) {
        const pl_milestone *milestone = &all.list.items[arrivals[i].place];
        if (milestone->is_level) continue;
        int reached = count_at(counts, pl_milestone_event(arena, milestone, PL_WON));
        // A kit without levels reports its bot's whole games as the level "game".
        bool is_the_win = !found.levels.count && arrivals[i].place == all.list.count - 1;
        *PL_PUSH(arena, found.milestones) =
            (pl_compared){milestone->kind,
                          milestone->id,
                          milestone->name,
                          .people = share_of(reached, found.players),
                          .bot = bots_share(is_the_win ? levels : NULL, NULL, "game"),
                          .bot_reached = arrivals[i].order > 0,
                          .bot_seconds = arrivals[i].seconds};
    }
    found.headline = judge(arena, &found);
    return found;
}

static const char *share_or(pl_arena *arena, pl_share share, const char *none) {
    if (!share.total) return none;
    return pl_format(arena, "%d of %d, %s", share.count, share.total, share_text(arena, share));
}

static void print_rows(const char *title, pl_compared_list rows, bool are_levels, pl_buf *out) {
    pl_arena *arena = out->arena;
    if (rows.count) pl_buf_format(out, "\n%s\n", title);
    for (int i = 0; i < rows.count; i++) {
        const pl_compared *row = &rows.items[i];
        const char *bot =
            are_levels || row->bot.total > 1 ? share_or(arena, row->bot, "not played")
            : !row->bot_reached              ? "not reached"
            : row->bot_seconds < 0
                ? "reached"
                : pl_format(arena, "after %s", pl_words_duration(arena, row->bot_seconds));
        pl_buf_format(out, "%s %s (%s): people %s; bot %s\n", row->parts_most ? ">" : " ",
                      row->name, row->kind, share_or(arena, row->people, "none"), bot);
    }
}

void pl_comparison_print(const pl_comparison *found, pl_buf *out) {
    pl_buf_format(out, "%s\n", found->headline);
    print_rows("Tries won at each level", found->levels, true, out);
    if (found->players) print_rows("How far players got", found->milestones, false, out);
}

static void write_share(pl_writer *out, const char *key, pl_share share) {
    pl_begin_object(out, key);
    pl_write_int(out, "count", share.count);
    pl_write_int(out, "total", share.total);
    pl_write_number(out, "low", share.low);
    pl_write_number(out, "high", share.high);
    pl_end_object(out);
}

static void write_rows(pl_writer *out, const char *key, pl_compared_list rows) {
    pl_begin_array(out, key);
    for (int i = 0; i < rows.count; i++) {
        const pl_compared *row = &rows.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", row->kind);
        pl_write_text(out, "id", row->id);
        pl_write_text(out, "name", row->name);
        write_share(out, "people", row->people);
        write_share(out, "bot", row->bot);
        pl_write_bool(out, "botReached", row->bot_reached);
        pl_write_text(out, "botTime",
                      row->bot_seconds < 0 ? NULL
                                           : pl_words_duration(out->buf.arena, row->bot_seconds));
        pl_write_bool(out, "partsMost", row->parts_most);
        pl_end_object(out);
    }
    pl_end_array(out);
}

void pl_comparison_write(const pl_comparison *found, pl_writer *out) {
    pl_begin_object(out, NULL);
    pl_write_int(out, "players", found->players);
    pl_write_text(out, "headline", found->headline);
    write_rows(out, "levels", found->levels);
    write_rows(out, "milestones", found->milestones);
    pl_end_object(out);
}
