// What each database does in its own way.
#pragma once

#include "hub/db/db.h"

enum { DB_MAX_VALUES = 16, DB_MAX_STATEMENTS = 512 };

typedef struct {
    void *(*share)(void); // what the threads of one process have in common
    void (*release)(void *shared);
    void (*close)(db_link *db);
    void (*begin)(db_link *db);
    void (*begin_snapshot)(db_link *db);
    void (*end)(db_link *db, bool commit);
    void (*lock)(db_link *db, const char *shared, const char *exclusive);
    void (*execute)(db_link *db, const char *sql, const db_value *values, int count, db_rows *rows);
    void (*wait)(db_link *db); // for all that was executed. Optional.
} db_driver;

struct db_source {
    pl_arena arena;
    const db_driver *driver;
    const char *address;
    bool create;
    void *shared;
};

extern const db_driver db_sqlite, db_postgres;

// The slot of `sql` in a table of DB_MAX_STATEMENTS addresses: its own, or the free one to take.
int db_statement_slot(const char *const *table, const char *sql);
