// The connection is a pipeline: statements travel together until one is waited for.
// After any failure it is dropped, which rolls back, and opened again when needed.
#include "hub/db/driver.h"

#include "base/hash.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_UNANSWERED = 128 };
enum { OID_BYTEA = 17, OID_INT8 = 20, OID_TEXT = 25, OID_FLOAT8 = 701 };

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

// Sent as statements, because a pooler may refuse them as start-up options.
static const char settings[] = "SET lock_timeout = '10s';"
                               "SET idle_in_transaction_session_timeout = '60s';"
                               "SET default_transaction_isolation = 'read committed'";

static connection *connect_once(db_link *db) {
    if (db->driver) return db->driver;
    // What the URL says wins over the keys before it.
    const char *keys[] = {"connect_timeout",
                          "tcp_user_timeout",
                          "keepalives_idle",
                          "application_name",
                          "dbname",
                          "client_encoding",
                          NULL};
    const char *values[] = {"5", "15000", "10", "playloom", db->source->address, "UTF8", NULL};
    PGconn *handle = PQconnectdbParams(keys, values, 1);
    if (PQstatus(handle) == CONNECTION_OK) PQclear(PQexec(handle, settings));
    if (PQstatus(handle) != CONNECTION_OK || !PQenterPipelineMode(handle)) {
        db_fail(db, DB_UNAVAILABLE, PQerrorMessage(handle));
        PQfinish(handle);
        return NULL;
    }
    PQsetNoticeProcessor(handle, ignore_notice, NULL);
    connection *link = calloc(1, sizeof *link);
    if (!link) pl_out_of_memory();
    link->handle = handle;
    db->driver = link;
    return link;
}

static void close_link(db_link *db) {
    connection *link = db->driver;
    PQfinish(link->handle);
    free(link);
}

static void fail(db_link *db, const connection *link, const PGresult *result) {
    // Connection, rollback, resources, a lock not had, and an operator's doing.
    static const char *const passing[] = {"08", "25", "40", "53", "55", "57"};
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    db_fault fault = state ? DB_BROKEN : DB_UNAVAILABLE;
    for (int i = 0; state && i < PL_COUNT(passing); i++)
        if (pl_text_starts(state, passing[i])) fault = DB_UNAVAILABLE;
    db_fail(db, fault, state ? PQresultErrorMessage(result) : PQerrorMessage(link->handle));
}

static db_value read_value(pl_arena *arena, const PGresult *result, int row, int column) {
    db_value value = {0};
    if (PQgetisnull(result, row, column)) return value;
    const char *text = PQgetvalue(result, row, column);
    size_t size = (size_t)PQgetlength(result, row, column);
    Oid type = PQftype(result, column);
    if (type == OID_BYTEA) {
        unsigned char *data = PQunescapeBytea((const unsigned char *)text, &size);
        if (!data) pl_out_of_memory();
        value.bytes = (pl_bytes){pl_text_slice(arena, (const char *)data, size), size};
        PQfreemem(data);
    } else if (type == OID_TEXT) {
        value.bytes = (pl_bytes){pl_text_slice(arena, text, size), size};
    } else {
        value.integer = strtoll(text, NULL, 10);
        value.real = type == OID_FLOAT8 ? strtod(text, NULL) : (double)value.integer;
    }
    return value;
}

static void read_rows(pl_arena *arena, const PGresult *result, db_rows *rows) {
    for (int r = 0; r < PQntuples(result); r++) {
        db_value *row = PL_NEW(arena, db_value, PQnfields(result));
        for (int c = 0; c < PQnfields(result); c++) row[c] = read_value(arena, result, r, c);
        *PL_PUSH(arena, *rows) = row;
    }
}

static void await_answers(db_link *db) {
    connection *link = db->driver;
    if (!PQpipelineSync(link->handle)) fail(db, link, NULL);
    for (int i = 0; i < link->unanswered_count && !db->fault; i++) {
        PGresult *result = PQgetResult(link->handle);
        ExecStatusType status = PQresultStatus(result);
        if (status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK) fail(db, link, result);
        if (link->unanswered[i]) read_rows(db->arena, result, link->unanswered[i]);
        PQclear(result);
        if (!db->fault) PQclear(PQgetResult(link->handle)); // the NULL that ends each answer
    }
    link->unanswered_count = 0;
    if (db->fault) return;
    PGresult *sync = PQgetResult(link->handle);
    if (PQresultStatus(sync) != PGRES_PIPELINE_SYNC) fail(db, link, sync);
    PQclear(sync);
}

typedef struct {
    Oid types[DB_MAX_VALUES];
    const char *data[DB_MAX_VALUES];
    int sizes[DB_MAX_VALUES], binary[DB_MAX_VALUES];
    char digits[DB_MAX_VALUES][32];
} parameters;

static void set_parameter(parameters *to, int i, const db_value *value) {
    static const Oid types[] = {OID_INT8, OID_FLOAT8, OID_TEXT, OID_BYTEA};
    to->types[i] = types[value->type];
    to->binary[i] = value->type == DB_IS_TEXT || value->type == DB_IS_BLOB;
    to->data[i] = to->binary[i] ? value->bytes.data : to->digits[i];
    to->sizes[i] = (int)value->bytes.size;
    if (value->type == DB_IS_INT)
        (void)snprintf(to->digits[i], sizeof to->digits[i], "%" PRId64, value->integer);
    if (value->type == DB_IS_REAL)
        (void)snprintf(to->digits[i], sizeof to->digits[i], "%.17g", value->real);
}

static void execute(db_link *db, const char *sql, const db_value *values, int count,
                    db_rows *rows) {
    connection *link = connect_once(db);
    if (!link) return;
    parameters given;
    for (int i = 0; i < count; i++) set_parameter(&given, i, &values[i]);
    int slot = db_statement_slot(link->sql, sql);
    char name[16];
    (void)snprintf(name, sizeof name, "s%d", slot);
    if (!link->sql[slot]) {
        if (!PQsendPrepare(link->handle, name, sql, count, given.types)) fail(db, link, NULL);
        link->sql[slot] = sql;
        link->unanswered[link->unanswered_count++] = NULL;
    }
    if (!PQsendQueryPrepared(link->handle, name, count, given.data, given.sizes, given.binary, 0))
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
    if (commit && db->fault && PQtransactionStatus(link->handle) != PQTRANS_INERROR)
        db->fault = db->fault == DB_BROKEN ? DB_BROKEN : DB_IN_DOUBT;
}

static db_value lock_key(const char *name) {
    return DB_INT((int64_t)(pl_hash_text(name) >> 1));
}

static void lock(db_link *db, const char *shared, const char *alone) {
    if (shared && alone)
        DB_DO(db, "SELECT pg_advisory_xact_lock_shared($1), pg_advisory_xact_lock($2)",
              lock_key(shared), lock_key(alone));
    else if (shared)
        DB_DO(db, "SELECT pg_advisory_xact_lock_shared($1)", lock_key(shared));
    else
        DB_DO(db, "SELECT pg_advisory_xact_lock($1)", lock_key(alone));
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
