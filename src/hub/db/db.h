// One way to talk to SQLite and to PostgreSQL. Statements are written for PostgreSQL, in the SQL
// that both understand, and are string constants: their address names their prepared form.
//
// A failure sticks: after one, statements do nothing and give no rows until db_recover. So a
// handler is written for the good case, and whoever called it looks at `fault` once.
#pragma once

#include "base/text.h"

typedef struct db_source db_source; // where the database is; shared by all threads

typedef enum {
    DB_FINE,
    DB_UNAVAILABLE, // lost, locked or in a deadlock, and nothing was committed: worth another try
    DB_FULL,        // the same, for want of room on the disk
    DB_IN_DOUBT,    // lost during a commit
    DB_BROKEN,      // anything else
} db_fault;

// One thread's connection, which is opened when needed and again after a failure.
typedef struct {
    db_source *source;
    pl_arena *arena; // for rows
    db_fault fault;
    char message[256];
    int timeout_ms;   // how long a server may be silent while an answer is due. 0: for ever.
    bool has_stalled; // the failure came after a long wait, so another try would be as slow
    bool in_transaction;
    bool has_large_buffers; // which only closing the connection gives back
    void *driver;
} db_link;

typedef enum { DB_IS_INT, DB_IS_REAL, DB_IS_TEXT, DB_IS_BLOB } db_type;

typedef struct {
    db_type type;
    int64_t integer; // NULL reads as 0
    double real;
    pl_bytes bytes; // ends in NUL; `.data` is NULL for NULL
} db_value;

#define DB_INT(value) ((db_value){DB_IS_INT, .integer = (value)})
#define DB_REAL(value) ((db_value){DB_IS_REAL, .real = (value)})
#define DB_TEXT(value) db_text(value)
#define DB_BLOB(value) ((db_value){DB_IS_BLOB, .bytes = (value)})
db_value db_text(const char *text); // NULL is NULL

typedef const db_value *db_row;
typedef PL_LIST_OF(db_row) db_rows;

// A path, or what libpq takes. Only with `create` is a missing SQLite file made.
db_source *db_source_new(const char *address, bool create);
void db_source_free(db_source *source);
bool db_is_embedded(const db_source *source);
// A postgres:// URL, or libpq's other form, "host=… dbname=…".
bool db_address_is_postgres(const char *address);

void db_close(db_link *db);
void db_fail(db_link *db, db_fault fault, const char *message); // the first failure is kept
// Rolls back what is open and forgets the failure.
void db_recover(db_link *db);

// All writing happens between these. A commit that gives true is on disk. It lifts the running
// budget (base/budget.h), because abandoned work is done again, and this must not be.
void db_begin(db_link *db);
bool db_commit(db_link *db);
bool db_commit_within_budget(db_link *db); // for a caller that remembers what it has committed
void db_rollback(db_link *db);
// Reading that sees one moment throughout, and holds no writer up. Ends with db_rollback.
void db_begin_snapshot(db_link *db);
// Takes named locks until the transaction ends, across processes: first one that others may share,
// then one that they may not. Either may be NULL. SQLite has one writer, so needs none.
void db_lock(db_link *db, const char *shared, const char *exclusive);

// The statement may wait to travel with the next ones. `rows`, unless NULL, is filled by the time
// that the next db_wait, db_all or db_one returns, which must follow.
void db_execute(db_link *db, const char *sql, const db_value *values, int count, db_rows *rows);
void db_wait(db_link *db);
db_rows db_all(db_link *db, const char *sql, const db_value *values, int count);
db_row db_one(db_link *db, const char *sql, const db_value *values, int count); // NULL if none
db_row db_first(db_rows rows);                                                  // the same

#define DB_VALUES(...)                                                                             \
    (const db_value[]){__VA_ARGS__}, (int)(sizeof((db_value[]){__VA_ARGS__}) / sizeof(db_value))
#define DB_DO(db, sql, ...) db_execute(db, sql, DB_VALUES(__VA_ARGS__), NULL)
#define DB_SOON(db, rows, sql, ...) db_execute(db, sql, DB_VALUES(__VA_ARGS__), rows)
#define DB_ALL(db, sql, ...) db_all(db, sql, DB_VALUES(__VA_ARGS__))
#define DB_ONE(db, sql, ...) db_one(db, sql, DB_VALUES(__VA_ARGS__))

int64_t db_used_bytes(db_link *db);
// A full disk must not keep the operator from deleting, which itself writes. So SQLite's disk is
// not filled by uploads, and a reserve file beside the database holds some room against other
// programs. On PostgreSQL, whose disk is out of reach, these do nothing.
bool db_has_room(db_link *db, size_t bytes);
void db_keep_reserve(const db_source *source);  // makes the file, if there is room for it
bool db_spend_reserve(const db_source *source); // frees a part of it; false if none is left

// Copies a SQLite database, which may be in use, to a new file: NULL, or what went wrong.
const char *db_copy(db_link *db, const char *path);

// Brings the tables up to date: NULL, or what went wrong.
const char *db_migrate(db_link *db);
// NULL if the tables are those of this version of the program.
const char *db_check_version(db_link *db);
