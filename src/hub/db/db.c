#include "hub/db/driver.h"

#include "base/random.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

db_value db_text(const char *text) {
    return (db_value){DB_IS_TEXT, .bytes = {text, text ? strlen(text) : 0}};
}

bool db_address_is_postgres(const char *address) {
    if (pl_text_starts(address, "postgres://") || pl_text_starts(address, "postgresql://"))
        return true;
    // Whatever begins with "word=" is meant for libpq, even misspelt: taken for a path, it would
    // make a file with the password in its name. A file that is there already stays a file.
    const char *word = address + strspn(address, " ");
    const char *end = word + strspn(word, "abcdefghijklmnopqrstuvwxyz_");
    return end > word && end[strspn(end, " ")] == '=' && access(address, F_OK) != 0;
}

db_source *db_source_new(const char *address, bool create) {
    pl_arena arena = {0};
    db_source *source = PL_NEW(&arena, db_source, 1);
    source->driver = db_address_is_postgres(address) ? &db_postgres : &db_sqlite;
    source->address = pl_text_copy(&arena, address);
    source->create = create;
    source->shared = source->driver->share ? source->driver->share() : NULL;
    source->arena = arena;
    return source;
}

void db_source_free(db_source *source) {
    if (source->shared) source->driver->release(source->shared);
    pl_arena arena = source->arena;
    pl_arena_free(&arena);
}

bool db_is_embedded(const db_source *source) {
    return source->driver == &db_sqlite;
}

void db_fail(db_link *db, db_fault fault, const char *message) {
    if (db->fault) return;
    db->fault = fault;
    (void)snprintf(db->message, sizeof db->message, "%.*s", (int)strcspn(message, "\n"), message);
}

void db_close(db_link *db) {
    db_rollback(db);
    if (db->driver) db->source->driver->close(db);
    db->driver = NULL;
    db->has_large_buffers = false;
}

void db_recover(db_link *db) {
    db_rollback(db);
    if (db->fault || db->has_large_buffers) db_close(db);
    db->fault = DB_FINE;
    db->has_stalled = false;
}

void db_begin(db_link *db) {
    if (db->fault) return;
    db->in_transaction = true;
    db->source->driver->begin(db);
}

void db_begin_snapshot(db_link *db) {
    if (db->fault) return;
    db->in_transaction = true;
    db->source->driver->begin_snapshot(db);
}

static void end_transaction(db_link *db, bool commit) {
    if (db->in_transaction) db->source->driver->end(db, commit);
    db->in_transaction = false;
}

bool db_commit_within_budget(db_link *db) {
    end_transaction(db, !db->fault);
    return !db->fault;
}

bool db_commit(db_link *db) {
    pl_budget_lift();
    return db_commit_within_budget(db);
}

void db_rollback(db_link *db) {
    end_transaction(db, false);
}

void db_lock(db_link *db, const char *shared, const char *exclusive) {
    if (db->source->driver->lock) db->source->driver->lock(db, shared, exclusive);
}

void db_execute(db_link *db, const char *sql, const db_value *values, int count, db_rows *rows) {
    if (!db->fault) db->source->driver->execute(db, sql, values, count, rows);
}

void db_wait(db_link *db) {
    if (!db->fault && db->source->driver->wait) db->source->driver->wait(db);
}

db_rows db_all(db_link *db, const char *sql, const db_value *values, int count) {
    db_rows rows = {0};
    db_execute(db, sql, values, count, &rows);
    db_wait(db);
    return db->fault ? (db_rows){0} : rows;
}

db_row db_first(db_rows rows) {
    return rows.count ? rows.items[0] : NULL;
}

db_row db_one(db_link *db, const char *sql, const db_value *values, int count) {
    return db_first(db_all(db, sql, values, count));
}

int db_statement_slot(const char *const *table, const char *sql) {
    int slot = (int)(pl_mix((uintptr_t)sql) % DB_MAX_STATEMENTS);
    while (table[slot] && table[slot] != sql) slot = (slot + 1) % DB_MAX_STATEMENTS;
    return slot;
}
