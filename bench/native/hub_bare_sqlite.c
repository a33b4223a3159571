// SQLite alone, as durable as the hub's, running a script of one statement a line again and again.
// :n counts the runs from a billion, and :client goes round 1 to 64.
// Usage: hub_bare_sqlite DATABASE SCRIPT SECONDS
#include "host/host.h"
#include "hub/http/request.h"

#include <sqlite3.h>
#include <stdio.h>

enum { FIRST_RUN = 1000000000, CLIENTS = 64 };

static bool run(sqlite3_stmt *statement, int64_t n) {
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":n"), n);
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":client"),
                       n % CLIENTS + 1);
    return sqlite3_step(statement) == SQLITE_DONE && sqlite3_reset(statement) == SQLITE_OK;
}

static int fail(sqlite3 *db) {
    (void)fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    return 2;
}

int main(int count, char **words) {
    pl_arena arena = {0};
    pl_bytes script;
    double seconds = 0;
    sqlite3 *db = NULL;
    if (count != 4 || pl_read_file(&arena, words[2], 1 << 20, &script) ||
        !pl_parse_number(words[3], &seconds) || sqlite3_open(words[1], &db) != SQLITE_OK)
        return 2;
    sqlite3_exec(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", NULL, NULL, NULL);
    PL_LIST_OF(sqlite3_stmt *) statements = {0};
    for (const char *at = script.data; *at;) {
        sqlite3_stmt *statement = NULL;
        if (sqlite3_prepare_v2(db, at, -1, &statement, &at) != SQLITE_OK) return fail(db);
        if (statement) *PL_PUSH(&arena, statements) = statement;
    }
    int64_t began = http_nanoseconds(), runs = 0;
    for (; (double)(http_nanoseconds() - began) < seconds * 1e9; runs++)
        for (int i = 0; i < statements.count; i++)
            if (!run(statements.items[i], FIRST_RUN + runs)) return fail(db);
    printf("{\"rate\": %.1f}\n", (double)runs / seconds);
    return 0;
}
