#include "hub/sharing/counts.h"

#include "base/hash.h"
#include "engine/milestones.h"
#include "engine/session.h"
#include "hub/handlers.h"
#include "hub/sharing/rulesets.h"

#include <stdatomic.h>
#include <string.h>

enum { MAX_WAITING_GAMES = 512, MAX_IN_A_BATCH = 20, LONGEST_EVENT = 120, MAX_BOARDS = 5 };

// Only what the game's kit lists is counted, so the counts of a game are as bounded as that list.
struct hub_count_table {
    pl_texts events;
    pl_index places;
    _Atomic int64_t *waiting; // for each event
    _Atomic bool is_pruned;   // the game's stored counts have been cut down to what is kept
    bool is_queued;           // under the lock of hub_counts
};

struct hub_counts {
    pthread_mutex_t mutex;
    hub_game *games[MAX_WAITING_GAMES]; // a ring of those with counts that wait, each held
    int first, count;
};

struct hub_counts *hub_counts_new(void) {
    struct hub_counts *counts = pl_heap_alloc(sizeof *counts);
    pthread_mutex_init(&counts->mutex, NULL);
    return counts;
}

static void allow(pl_arena *arena, struct hub_count_table *table, const char *event) {
    if (strlen(event) > LONGEST_EVENT) return;
    pl_index_set(arena, &table->places, event, table->events.count);
    *PL_PUSH(arena, table->events) = event;
}

struct hub_count_table *hub_count_table_new(pl_arena *arena, const pl_game *game) {
    struct hub_count_table *table = PL_NEW(arena, struct hub_count_table, 1);
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    pl_milestones all = pl_milestones_of(session, arena);
    for (int i = 0; i < all.list.count; i++) {
        const pl_milestone *milestone = &all.list.items[i];
        allow(arena, table, pl_milestone_event(arena, milestone, PL_WON));
        if (milestone->is_level) allow(arena, table, pl_milestone_event(arena, milestone, PL_LOST));
    }
    pl_session_free(session);
    table->waiting = PL_NEW(arena, _Atomic int64_t, table->events.count);
    return table;
}

static void queue(hub_state *hub, hub_game *game) {
    struct hub_counts *counts = hub->counts;
    pthread_mutex_lock(&counts->mutex);
    if (!game->counts->is_queued && counts->count < MAX_WAITING_GAMES) {
        game->counts->is_queued = true;
        counts->games[(counts->first + counts->count++) % MAX_WAITING_GAMES] =
            hub_hold_again(hub, game);
    }
    pthread_mutex_unlock(&counts->mutex);
}

static hub_game *next_in_queue(struct hub_counts *counts) {
    pthread_mutex_lock(&counts->mutex);
    hub_game *game = counts->count ? counts->games[counts->first] : NULL;
    if (game) {
        game->counts->is_queued = false;
        counts->first = (counts->first + 1) % MAX_WAITING_GAMES;
        counts->count--;
    }
    pthread_mutex_unlock(&counts->mutex);
    return game;
}

void hub_counts_free(hub_state *hub) {
    while (hub->counts->count) hub_release_game(hub, next_in_queue(hub->counts));
    pthread_mutex_destroy(&hub->counts->mutex);
    pl_heap_free(hub->counts);
}

// Drops the counts of the oldest sets of rules, and of events that this version no longer has.
static void prune(db_link *db, const hub_game *game) {
    db_value id = DB_TEXT(game->id), board = DB_INT(game->board);
    DB_DO(db,
          "DELETE FROM counts WHERE game = $1 AND board <> $2 AND board <= (SELECT board FROM"
          " counts WHERE game = $1 AND board <> $2 GROUP BY board ORDER BY board DESC LIMIT 1"
          " OFFSET $3)",
          id, board, DB_INT(MAX_BOARDS - 1));
    db_rows stored =
        DB_ALL(db, "SELECT event FROM counts WHERE game = $1 AND board = $2", id, board);
    for (int i = 0; i < stored.count; i++) {
        const char *event = stored.items[i][0].bytes.data;
        if (pl_index_get(&game->counts->places, event) >= 0) continue;
        DB_DO(db, "DELETE FROM counts WHERE game = $1 AND board = $2 AND event = $3", id, board,
              DB_TEXT(event));
    }
}

// What the database does not take goes back to wait.
static void store_game(hub_state *hub, db_link *db, hub_game *game) {
    struct hub_count_table *table = game->counts;
    int64_t *taken = PL_NEW(db->arena, int64_t, table->events.count), total = 0;
    for (int i = 0; i < table->events.count; i++) {
        taken[i] = atomic_exchange(&table->waiting[i], 0);
        total += taken[i];
    }
    if (!total) return;
    db_begin(db);
    db_lock(db, game->id, pl_format(db->arena, "%s counts", game->id));
    if (!table->is_pruned) prune(db, game);
    for (int i = 0; i < table->events.count; i++) {
        if (!taken[i]) continue;
        DB_DO(db,
              "INSERT INTO counts SELECT id, $2, $3, $4 FROM games WHERE id = $1"
              " ON CONFLICT (game, board, event) DO UPDATE SET count = counts.count + $4",
              DB_TEXT(game->id), DB_INT(game->board), DB_TEXT(table->events.items[i]),
              DB_INT(taken[i]));
    }
    if (db_commit(db)) {
        table->is_pruned = true;
        return;
    }
    for (int i = 0; i < table->events.count; i++) table->waiting[i] += taken[i];
    queue(hub, game);
}

void hub_store_counts(hub_state *hub, db_link *db) {
    // A busy game is back in the queue at once, and has to wait for the next time.
    pthread_mutex_lock(&hub->counts->mutex);
    int waiting = hub->counts->count;
    pthread_mutex_unlock(&hub->counts->mutex);
    for (int i = 0; i < waiting && !db->fault; i++) {
        hub_game *game = next_in_queue(hub->counts);
        store_game(hub, db, game);
        hub_release_game(hub, game);
    }
}

void hub_post_counts(hub_call *call) {
    if (!hub_is_within_rate(call, HUB_COUNTS, pl_hash_text(hub_client(call))) ||
        !hub_open_game(call))
        return;
    struct hub_count_table *table = call->game->counts;
    if (!table) {
        hub_refuse(call, 403, "not-counted", "This game's author has not turned on \"stats\".");
        return;
    }
    const pl_json *body = hub_body_object(call), *counts = pl_json_get(body, "counts");
    if (!body) return;
    int64_t board = pl_json_int(pl_json_get(body, "board"), 0);
    if (board < 1 || !pl_json_is(counts, PL_JSON_OBJECT)) {
        hub_refuse(call, 422, "bad-field",
                   "Send the game's \"board\", and \"counts\" as an object of events and numbers.");
        return;
    }
    hub_reply_nothing(call);
    if (board != call->game->board || pl_text_is(http_header(call->http, "Sec-GPC"), "1")) return;
    pl_budget_lift();
    for (int i = 0; i < counts->count; i++) {
        int place = pl_index_get(&table->places, counts->items[i].key);
        int64_t amount = pl_json_int(&counts->items[i], 0);
        if (place >= 0) table->waiting[place] += PL_CLAMP(amount, 0, MAX_IN_A_BATCH);
    }
    queue(call->hub, call->game);
}

void hub_get_counts(hub_call *call) {
    int64_t board = 0;
    if (!hub_is_author(call) || !hub_open_game(call) || !hub_query_board(call, &board)) return;
    pl_budget_lift();
    if (call->game->counts) store_game(call->hub, call->db, call->game);
    db_rows rows = DB_ALL(call->db,
                          "SELECT event, count FROM counts WHERE game = $1 AND board = $2"
                          " ORDER BY event",
                          DB_TEXT(call->game->id), DB_INT(board));
    pl_writer *out = hub_begin_reply(call);
    pl_write_bool(out, "stats", call->game->counts != NULL);
    pl_write_int(out, "board", board);
    pl_begin_object(out, "counts");
    for (int i = 0; i < rows.count; i++)
        pl_write_int(out, rows.items[i][0].bytes.data, rows.items[i][1].integer);
    pl_end_object(out);
    hub_reply(call);
}
