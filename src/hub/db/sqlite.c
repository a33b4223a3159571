// Each thread reads through a connection of its own. All write through one, taking turns, and
// transactions that come together share one commit, so one flush to disk: each is a savepoint, and
// none returns before that flush.
#include "hub/db/driver.h"

#include <errno.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { BUSY_MILLISECONDS = 5000, MAX_IN_BATCH = 32 };

typedef struct {
    sqlite3 *handle;
    const char *sql[DB_MAX_STATEMENTS];
    sqlite3_stmt *statements[DB_MAX_STATEMENTS];
} connection;

typedef struct {
    connection writer;
    pthread_mutex_t turn;
    pthread_cond_t committed;
    atomic_int queueing;
    atomic_int timeouts; // of waiting for another process's lock
    uint64_t batch;
    db_link *members[MAX_IN_BATCH];
    int member_count;
} writing;

typedef struct {
    connection reader;
    bool has_turn;
} own_state;

// A connection outlives the request that opens it.
static void *allocate(size_t size) {
    void *memory = pl_heap_alloc(size);
    pl_heap_keep(memory);
    return memory;
}

static own_state *own(db_link *db) {
    if (!db->driver) db->driver = allocate(sizeof(own_state));
    return db->driver;
}

static void fail(db_link *db, sqlite3 *handle) {
    int cause = errno; // sqlite3_system_errno is not set by a failed commit
    int code = sqlite3_errcode(handle) & 0xff;
    db_fault fault = DB_BROKEN;
    if (code == SQLITE_BUSY || code == SQLITE_IOERR || code == SQLITE_NOMEM ||
        code == SQLITE_READONLY)
        fault = DB_UNAVAILABLE;
    if (code == SQLITE_FULL ||
        (code == SQLITE_IOERR && (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)))
        fault = DB_FULL;
    db_fail(db, fault, sqlite3_errmsg(handle));
}

static void disconnect(connection *link) {
    for (int i = 0; i < DB_MAX_STATEMENTS; i++) sqlite3_finalize(link->statements[i]);
    sqlite3_close(link->handle);
    *link = (connection){0};
}

// Two processes that turn a new file to WAL together get SQLITE_BUSY without the usual wait.
static int set_up(sqlite3 *handle, const char *settings) {
    int code = sqlite3_exec(handle, settings, NULL, NULL, NULL);
    for (int tries = 0; code == SQLITE_BUSY && tries < 3; tries++) {
        sqlite3_sleep(100);
        code = sqlite3_exec(handle, settings, NULL, NULL, NULL);
    }
    return code;
}

static bool connect_once(db_link *db, connection *link) {
    if (link->handle) return true;
    bool writes = own(db)->has_turn;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (writes && db->source->create) flags |= SQLITE_OPEN_CREATE;
    // Overwriting whole deleted pages would take as much room again as is being freed.
    const char *settings = writes
                               ? "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                                 "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8192;"
                                 "PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 8388608"
                               : "PRAGMA query_only = ON";
    if (sqlite3_open_v2(db->source->address, &link->handle, flags, NULL) == SQLITE_OK &&
        sqlite3_busy_timeout(link->handle, BUSY_MILLISECONDS) == SQLITE_OK &&
        set_up(link->handle, settings) == SQLITE_OK)
        return true;
    fail(db, link->handle);
    disconnect(link);
    return false;
}

// For sqlite3_free. It uses no arena, so that a budget cannot interrupt a commit.
static char *translate(const char *sql) {
    static const char *const pairs[] = {"$",       "?",     " FOR UPDATE", "",  "BIGSERIAL",
                                        "INTEGER", "BYTEA", "BLOB",        NULL};
    sqlite3_str *out = sqlite3_str_new(NULL);
    while (*sql) {
        const char *const *pair = pairs;
        while (*pair && strncmp(sql, *pair, strlen(*pair)) != 0) pair += 2;
        if (*pair) {
            sqlite3_str_appendall(out, pair[1]);
            sql += strlen(*pair);
        } else {
            sqlite3_str_appendchar(out, 1, *sql++);
        }
    }
    return sqlite3_str_finish(out);
}

static sqlite3_stmt *prepared(connection *link, const char *sql) {
    int slot = db_statement_slot(link->sql, sql);
    if (link->sql[slot]) return link->statements[slot];
    char *own_sql = translate(sql);
    if (sqlite3_prepare_v3(link->handle, own_sql, -1, SQLITE_PREPARE_PERSISTENT,
                           &link->statements[slot], NULL) == SQLITE_OK)
        link->sql[slot] = sql;
    sqlite3_free(own_sql);
    return link->statements[slot];
}

static int bind_value(sqlite3_stmt *statement, int place, const db_value *value) {
    pl_bytes bytes = value->bytes;
    switch (value->type) {
    case DB_IS_INT: return sqlite3_bind_int64(statement, place, value->integer);
    case DB_IS_REAL: return sqlite3_bind_double(statement, place, value->real);
    case DB_IS_TEXT:
        return sqlite3_bind_text(statement, place, bytes.data, (int)bytes.size, SQLITE_STATIC);
    default: return sqlite3_bind_blob(statement, place, bytes.data, (int)bytes.size, SQLITE_STATIC);
    }
}

static db_row read_row(pl_arena *arena, sqlite3_stmt *statement) {
    int columns = sqlite3_column_count(statement);
    db_value *row = PL_NEW(arena, db_value, columns);
    for (int i = 0; i < columns; i++) {
        int type = sqlite3_column_type(statement, i);
        if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
            row[i].integer = sqlite3_column_int64(statement, i);
            row[i].real = sqlite3_column_double(statement, i);
        } else if (type != SQLITE_NULL) {
            const char *data = sqlite3_column_blob(statement, i);
            size_t size = (size_t)sqlite3_column_bytes(statement, i);
            row[i].bytes = (pl_bytes){pl_text_slice(arena, data ? data : "", size), size};
        }
    }
    return row;
}

static void reset(void *statement) {
    sqlite3_reset(statement);
}

static bool run(db_link *db, connection *link, const char *sql, const db_value *values, int count,
                db_rows *rows) {
    if (!connect_once(db, link)) return false;
    sqlite3_stmt *statement = prepared(link, sql);
    int code = statement ? SQLITE_OK : SQLITE_ERROR;
    for (int i = 0; i < count && code == SQLITE_OK; i++)
        code = bind_value(statement, i + 1, &values[i]);
    if (code == SQLITE_OK) {
        pl_cleanup cleanup = {reset, statement};
        pl_cleanup_push(&cleanup);
        while ((code = sqlite3_step(statement)) == SQLITE_ROW)
            if (rows) *PL_PUSH(db->arena, *rows) = read_row(db->arena, statement);
        pl_cleanup_pop(&cleanup);
    }
    if (code != SQLITE_DONE) fail(db, link->handle);
    sqlite3_reset(statement);
    return code == SQLITE_DONE;
}

static bool run_plain(db_link *db, connection *link, const char *sql) {
    return run(db, link, sql, NULL, 0, NULL);
}

static bool is_in_transaction(const connection *link) {
    return link->handle && !sqlite3_get_autocommit(link->handle);
}

static void execute(db_link *db, const char *sql, const db_value *values, int count,
                    db_rows *rows) {
    writing *shared = db->source->shared;
    run(db, own(db)->has_turn ? &shared->writer : &own(db)->reader, sql, values, count, rows);
}

static void begin(db_link *db) {
    writing *shared = db->source->shared;
    own_state *state = own(db);
    int timeouts = shared->timeouts;
    shared->queueing++;
    pthread_mutex_lock(&shared->turn);
    shared->queueing--;
    state->has_turn = true;
    if (!is_in_transaction(&shared->writer)) {
        // Those who queued behind one that gave up do not each wait as long again.
        if (shared->timeouts != timeouts) {
            db_fail(db, DB_UNAVAILABLE, "database is locked");
            db->has_stalled = true;
            return;
        }
        if (!run_plain(db, &shared->writer, "BEGIN IMMEDIATE")) {
            db->has_stalled =
                shared->writer.handle && sqlite3_errcode(shared->writer.handle) == SQLITE_BUSY;
            shared->timeouts += db->has_stalled;
            return;
        }
    }
    run_plain(db, &shared->writer, "SAVEPOINT member");
}

static void begin_snapshot(db_link *db) {
    run_plain(db, &own(db)->reader, "BEGIN");
}

static void finish_batch(db_link *db, writing *shared, bool is_intact) {
    if (!is_intact || !run_plain(db, &shared->writer, "COMMIT")) {
        for (int i = 0; i < shared->member_count; i++)
            db_fail(shared->members[i], DB_UNAVAILABLE, db->message);
        // Once the log has been copied into the database, its room can be used again.
        if (db->fault == DB_FULL && shared->writer.handle)
            sqlite3_wal_checkpoint(shared->writer.handle, NULL);
        disconnect(&shared->writer);
    }
    shared->member_count = 0;
    shared->batch++;
    pthread_cond_broadcast(&shared->committed);
}

// One that rolls back waits too: its answer may rest on what the others have not committed yet.
static void end_turn(db_link *db, bool commit) {
    writing *shared = db->source->shared;
    connection *writer = &shared->writer;
    bool is_intact = is_in_transaction(writer) &&
                     (commit || run_plain(db, writer, "ROLLBACK TO member")) &&
                     run_plain(db, writer, "RELEASE member");
    shared->members[shared->member_count++] = db;
    if (is_intact && shared->queueing > 0 && shared->member_count < MAX_IN_BATCH) {
        uint64_t batch = shared->batch;
        while (shared->batch == batch) pthread_cond_wait(&shared->committed, &shared->turn);
    } else {
        finish_batch(db, shared, is_intact);
    }
    own(db)->has_turn = false;
    pthread_mutex_unlock(&shared->turn);
}

static void end(db_link *db, bool commit) {
    if (!db->driver) return;
    if (own(db)->has_turn)
        end_turn(db, commit);
    else if (is_in_transaction(&own(db)->reader))
        run_plain(db, &own(db)->reader, "ROLLBACK");
}

static void close_link(db_link *db) {
    disconnect(&own(db)->reader);
    pl_heap_free(db->driver);
}

// VACUUM INTO reads one moment of the database, and holds no writer up.
const char *db_copy(db_link *db, const char *path) {
    connection *reader = &own(db)->reader;
    if (run_plain(db, reader, "PRAGMA query_only = OFF"))
        run(db, reader, "VACUUM INTO $1", DB_VALUES(DB_TEXT(path)), NULL);
    disconnect(reader);
    return db->fault ? db->message : NULL;
}

static void *share(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); // its counters take a lock at each allocation
    writing *shared = allocate(sizeof(writing));
    pthread_mutex_init(&shared->turn, NULL);
    pthread_cond_init(&shared->committed, NULL);
    return shared;
}

static void release(void *memory) {
    writing *shared = memory;
    disconnect(&shared->writer);
    pthread_mutex_destroy(&shared->turn);
    pthread_cond_destroy(&shared->committed);
    pl_heap_free(shared);
}

const db_driver db_sqlite = {
    .share = share,
    .release = release,
    .close = close_link,
    .begin = begin,
    .begin_snapshot = begin_snapshot,
    .end = end,
    .execute = execute,
};
