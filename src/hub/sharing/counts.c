#include "hub/sharing/counts.h"

#include "base/hash.h"
#include "engine/milestones.h"
#include "engine/session.h"
#include "hub/handlers.h"
#include "hub/sharing/rulesets.h"

#include <stdatomic.h>
#include <string.h>

enum { MAX_WAITING_GAMES = 256, MAX_IN_A_BATCH = 20, LONGEST_EVENT = 120, MAX_BOARDS = 10 };

// Only what the game's kit lists is counted, so the counts of a game are as bounded as that list.
struct hub_count_table {
    pl_texts events;
    pl_index places;
    _Atomic int64_t *waiting; // for each event
    bool is_queued;           // under the lock of hub_counts
};

struct hub_counts {
    pthread_mutex_t mutex;
    hub_game *games[MAX_WAITING_GAMES]; // those with counts that wait, each held
    int count;
};

struct hub_counts *hub_counts_new(void) {
    struct hub_counts *counts = pl_heap_alloc(sizeof *counts);
    pthread_mutex_init(&counts->mutex, NULL);
    return counts;
}

void hub_counts_free(hub_state *hub) {
    for (int i = 0; i < hub->counts->count; i++) hub_release_game(hub, hub->counts->games[i]);
    pthread_mutex_destroy(&hub->counts->mutex);
    pl_heap_free(hub->counts);
}

static void allow(pl_arena *arena, struct hub_count_table *table, const char *event) {
    if (strlen(event) > LONGEST_EVENT) return;
    pl_index_set(arena, &table->places, event, table->events.count);
    *PL_PUSH(arena, table->events) = event;
}

struct hub_count_table *hub_count_table_new(pl_arena *arena, const pl_game *game) {
    struct hub_count_table *table = PL_NEW(arena, struct hub_count_table, 1);
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    const pl_tracker *tracker = pl_tracker_begin(session);
    for (int i = 0; i < tracker->rows.count; i++) {
        const pl_milestone *milestone = &tracker->rows.items[i].milestone;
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
        counts->games[counts->count++] = hub_hold_again(hub, game);
    }
    pthread_mutex_unlock(&counts->mutex);
}

static hub_game *next_in_queue(struct hub_counts *counts) {
    pthread_mutex_lock(&counts->mutex);
    hub_game *game = counts->count ? counts->games[--counts->count] : NULL;
    if (game) game->counts->is_queued = false;
    pthread_mutex_unlock(&counts->mutex);
    return game;
}

static void store_game(db_link *db, const hub_game *game) {
    const struct hub_count_table *table = game->counts;
    db_value id = DB_TEXT(game->id);
    db_begin(db);
    db_lock(db, game->id, pl_format(db->arena, "%s counts", game->id));
    for (int i = 0; i < table->events.count; i++) {
        int64_t count = atomic_exchange(&table->waiting[i], 0);
        if (count)
            DB_DO(db,
                  "INSERT INTO counts SELECT id, $2, $3, $4 FROM games WHERE id = $1"
                  " ON CONFLICT (game, board, event) DO UPDATE SET count = counts.count + $4",
                  id, DB_INT(game->board), DB_TEXT(table->events.items[i]), DB_INT(count));
    }
    DB_DO(db,
          "DELETE FROM counts WHERE game = $1 AND board <> $2 AND board < (SELECT DISTINCT board"
          " FROM counts WHERE game = $1 ORDER BY board DESC LIMIT 1 OFFSET $3)",
          id, DB_INT(game->board), DB_INT(MAX_BOARDS - 1));
    db_commit(db);
}

// If the database fails, a moment's counts are lost, which no player notices.
void hub_store_counts(hub_state *hub, db_link *db) {
    for (int i = 0; i < MAX_WAITING_GAMES && !db->fault; i++) {
        hub_game *game = next_in_queue(hub->counts);
        if (!game) return;
        store_game(db, game);
        hub_release_game(hub, game);
    }
}

static bool has_current_rules(hub_call *call, const pl_json *body, const char *key) {
    int64_t version = pl_json_int(pl_json_get(body, key), call->game->version);
    return hub_board_of(call, version) == call->game->board;
}

// A run that began on other rules was counted as a start there, so its milestones are left out.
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
    if (!pl_json_is(counts, PL_JSON_OBJECT)) {
        hub_refuse(call, 422, "bad-field", "\"counts\" must be an object of events and numbers.");
        return;
    }
    bool is_wanted = !pl_text_is(http_header(call->http, "Sec-GPC"), "1") &&
                     has_current_rules(call, body, "version");
    bool began_here = is_wanted && has_current_rules(call, body, "since");
    hub_reply_nothing(call);
    if (!is_wanted || call->db->fault) return;
    pl_budget_lift();
    for (int i = 0; i < counts->count; i++) {
        const pl_json *count = &counts->items[i];
        int place = pl_index_get(&table->places, count->key);
        int64_t amount = pl_json_int(count, 0);
        if (place >= 0 && (began_here || !pl_text_starts(count->key, "reached:")))
            table->waiting[place] += PL_CLAMP(amount, 0, MAX_IN_A_BATCH);
    }
    queue(call->hub, call->game);
}

void hub_get_counts(hub_call *call) {
    int64_t board = 0;
    if (!hub_is_author(call) || !hub_open_game(call) || !hub_query_board(call, &board)) return;
    if (call->game->counts) store_game(call->db, call->game);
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
