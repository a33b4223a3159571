// The connection is a pipeline: statements travel together until one is waited for.
// After any failure it is dropped, which rolls back, and opened again when needed.
#include "hub/db/driver.h"

#include "base/hash.h"

#include <endian.h>
#include <errno.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MAX_UNANSWERED = 128, LARGE_VALUE = 1 << 20 };
enum { OID_BYTEA = 17, OID_INT8 = 20, OID_INT4 = 23, OID_TEXT = 25, OID_FLOAT8 = 701 };

typedef struct {
    PGconn *handle;
    const char *sql[DB_MAX_STATEMENTS];
    db_rows *unanswered[MAX_UNANSWERED]; // where the rows of each go, or NULL
    int unanswered_count;
} connection;

static void ignore_notice(void *context, const char *message) {
    (void)context;
    (void)message;
}

static connection *connect_to(db_link *db) {
    // What the address says wins over the keys before it.
    const char *keys[] = {"connect_timeout",
                          "tcp_user_timeout",
                          "keepalives_idle",
                          "application_name",
                          "dbname",
                          "client_encoding",
                          NULL};
    const char *values[] = {"4", "15000", "10", "playloom", db->source->address, "UTF8", NULL};
    connection *link = pl_heap_alloc(sizeof *link);
    pl_heap_keep(link); // a connection outlives the request that opens it
    time_t began = time(NULL);
    link->handle = PQconnectdbParams(keys, values, 1);
    if (PQstatus(link->handle) != CONNECTION_OK || PQsetnonblocking(link->handle, 1) != 0 ||
        !PQenterPipelineMode(link->handle)) {
        db_fail(db, DB_UNAVAILABLE, PQerrorMessage(link->handle));
        db->has_stalled = time(NULL) - began >= 2;
        PQfinish(link->handle);
        pl_heap_free(link);
        return NULL;
    }
    PQsetNoticeProcessor(link->handle, ignore_notice, NULL);
    db->driver = link;
    // Sent as a statement, because a pooler may refuse them as start-up options.
    db_all(db,
           "SELECT set_config('lock_timeout', '8s', false),"
           " set_config('idle_in_transaction_session_timeout', '60s', false),"
           " set_config('default_transaction_isolation', 'read committed', false)",
           NULL, 0);
    return db->fault ? NULL : link;
}

static void close_link(db_link *db) {
    connection *link = db->driver;
    PQfinish(link->handle);
    pl_heap_free(link);
}

static void fail(db_link *db, const connection *link, const PGresult *result) {
    // Connection, rollback, resources, a lock not had, and an operator's doing.
    static const char *const passing[] = {"08", "25", "40", "53", "55", "57"};
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    db_fault fault = state ? DB_BROKEN : DB_UNAVAILABLE;
    for (int i = 0; state && i < PL_COUNT(passing); i++)
        if (pl_text_starts(state, passing[i])) fault = DB_UNAVAILABLE;
    if (state && !strcmp(state, "53100")) fault = DB_FULL;
    db_fail(db, fault, state ? PQresultErrorMessage(result) : PQerrorMessage(link->handle));
}

// Values travel in PostgreSQL's binary form. A sum of integers has to be cast to BIGINT.
static db_value read_value(pl_arena *arena, const PGresult *result, int row, int column) {
    db_value value = {0};
    if (PQgetisnull(result, row, column)) return value;
    const char *data = PQgetvalue(result, row, column);
    size_t size = (size_t)PQgetlength(result, row, column);
    Oid type = PQftype(result, column);
    if (type != OID_INT8 && type != OID_INT4 && type != OID_FLOAT8) {
        value.bytes = (pl_bytes){pl_text_slice(arena, data, size), size};
        return value;
    }
    uint64_t bits = 0;
    memcpy(&bits, data, size);
    bits = be64toh(bits);
    value.integer = type == OID_INT4 ? (int32_t)(bits >> 32) : (int64_t)bits;
    value.real = (double)value.integer;
    if (type == OID_FLOAT8) memcpy(&value.real, &bits, sizeof bits);
    return value;
}

static void read_rows(pl_arena *arena, const PGresult *result, db_rows *rows) {
    for (int r = 0; r < PQntuples(result); r++) {
        db_value *row = PL_NEW(arena, db_value, PQnfields(result));
        for (int c = 0; c < PQnfields(result); c++) row[c] = read_value(arena, result, r, c);
        *PL_PUSH(arena, *rows) = row;
    }
}

// libpq by itself would wait for ever for a server that has stalled.
static PGresult *next_result(db_link *db, const connection *link) {
    while (!db->fault && PQisBusy(link->handle)) {
        int unsent = PQflush(link->handle);
        if (unsent >= 0 && !PQisBusy(link->handle)) break; // sending also reads
        struct pollfd socket = {PQsocket(link->handle), unsent ? POLLIN | POLLOUT : POLLIN};
        int ready = unsent < 0 ? -1 : poll(&socket, 1, db->timeout_ms ? db->timeout_ms : -1);
        db->has_stalled = ready == 0;
        if (ready == 0)
            db_fail(db, DB_UNAVAILABLE, "the database does not answer");
        else if (unsent < 0 || (ready < 0 && errno != EINTR) || !PQconsumeInput(link->handle))
            fail(db, link, NULL);
    }
    return db->fault ? NULL : PQgetResult(link->handle);
}

static void clear_result(void *result) {
    PQclear(result);
}

static void take_answer(db_link *db, const connection *link, db_rows *rows) {
    PGresult *result = next_result(db, link);
    ExecStatusType status = PQresultStatus(result);
    if (status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK) fail(db, link, result);
    if (rows && result) {
        db->has_large_buffers |= PQresultMemorySize(result) > LARGE_VALUE;
        pl_cleanup cleanup = {clear_result, result};
        pl_cleanup_push(&cleanup);
        read_rows(db->arena, result, rows);
        pl_cleanup_pop(&cleanup);
    }
    PQclear(result);
    PQclear(next_result(db, link)); // the NULL that ends each answer
}

static void await_answers(db_link *db) {
    connection *link = db->driver;
    if (!PQpipelineSync(link->handle)) fail(db, link, NULL);
    for (int i = 0; i < link->unanswered_count && !db->fault; i++)
        take_answer(db, link, link->unanswered[i]);
    link->unanswered_count = 0;
    PGresult *sync = next_result(db, link);
    if (PQresultStatus(sync) != PGRES_PIPELINE_SYNC) fail(db, link, sync);
    PQclear(sync);
}

typedef struct {
    Oid types[DB_MAX_VALUES];
    const char *data[DB_MAX_VALUES];
    int sizes[DB_MAX_VALUES], binary[DB_MAX_VALUES];
    uint64_t numbers[DB_MAX_VALUES];
} parameters;

static void set_parameter(parameters *to, int i, const db_value *value) {
    static const Oid types[] = {OID_INT8, OID_FLOAT8, OID_TEXT, OID_BYTEA};
    uint64_t bits = (uint64_t)value->integer;
    if (value->type == DB_IS_REAL) memcpy(&bits, &value->real, sizeof bits);
    bool is_number = value->type == DB_IS_INT || value->type == DB_IS_REAL;
    to->types[i] = types[value->type];
    to->binary[i] = true;
    to->numbers[i] = htobe64(bits);
    to->data[i] = is_number ? (const char *)&to->numbers[i] : value->bytes.data;
    to->sizes[i] = (int)(is_number ? sizeof bits : value->bytes.size);
}

static void execute(db_link *db, const char *sql, const db_value *values, int count,
                    db_rows *rows) {
    connection *link = db->driver ? db->driver : connect_to(db);
    if (!link) return;
    parameters given;
    for (int i = 0; i < count; i++) {
        set_parameter(&given, i, &values[i]);
        db->has_large_buffers |= given.sizes[i] > LARGE_VALUE;
    }
    int slot = db_statement_slot(link->sql, sql);
    char name[16];
    (void)snprintf(name, sizeof name, "s%d", slot);
    if (!link->sql[slot]) {
        if (!PQsendPrepare(link->handle, name, sql, count, given.types)) fail(db, link, NULL);
        link->sql[slot] = sql;
        link->unanswered[link->unanswered_count++] = NULL;
    }
    if (!PQsendQueryPrepared(link->handle, name, count, given.data, given.sizes, given.binary, 1))
        fail(db, link, NULL);
    link->unanswered[link->unanswered_count++] = rows;
    if (link->unanswered_count + 2 > MAX_UNANSWERED && !db->fault) await_answers(db);
}

static void begin(db_link *db) {
    execute(db, "BEGIN", NULL, 0, NULL);
}

static void begin_snapshot(db_link *db) {
    execute(db, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", NULL, 0, NULL);
}

static void end(db_link *db, bool commit) {
    if (db->fault) {
        if (db->driver) close_link(db);
        db->driver = NULL;
        return;
    }
    db_all(db, commit ? "COMMIT" : "ROLLBACK", NULL, 0);
    const connection *link = db->driver;
    if (commit && db->fault == DB_UNAVAILABLE &&
        PQtransactionStatus(link->handle) != PQTRANS_INERROR)
        db->fault = DB_IN_DOUBT;
}

static db_value lock_key(const char *name) {
    return DB_INT((int64_t)(pl_hash_text(name) >> 1));
}

static void lock(db_link *db, const char *shared, const char *exclusive) {
    if (shared && exclusive)
        DB_DO(db, "SELECT pg_advisory_xact_lock_shared($1), pg_advisory_xact_lock($2)",
              lock_key(shared), lock_key(exclusive));
    else if (shared)
        DB_DO(db, "SELECT pg_advisory_xact_lock_shared($1)", lock_key(shared));
    else
        DB_DO(db, "SELECT pg_advisory_xact_lock($1)", lock_key(exclusive));
}

const db_driver db_postgres = {
    .close = close_link,
    .begin = begin,
    .begin_snapshot = begin_snapshot,
    .end = end,
    .lock = lock,
    .execute = execute,
    .wait = await_answers,
};
