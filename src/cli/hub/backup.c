// playloom backup: a consistent copy of a SQLite hub, which may be running.
#include "cli/hub/commands.h"
#include "cli/hub/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

// The copy gets its name only when it is whole and on disk. It holds password hashes.
static const char *copy(db_link *db, const char *path) {
    const char *partial = pl_format(db->arena, "%s.%d.partial", path, getpid());
    int file = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) return strerror(errno);
    const char *failure = db_copy(db, partial);
    if (!failure && (fsync(file) != 0 || rename(partial, path) != 0)) failure = strerror(errno);
    close(file);
    if (failure) unlink(partial);
    return failure;
}

int pl_cli_backup(pl_call *call) {
    const char *address = pl_cli_database(call), *path = pl_flag_text(call, "output");
    if (db_address_is_postgres(address))
        return pl_cli_fail(call, "this copies SQLite hubs; for PostgreSQL use pg_dump");
    if (is_same_file(address, path) || access(pl_format(call->arena, "%s-wal", path), F_OK) == 0)
        return pl_cli_fail(call, "%s is a database in use; name another file", path);
    db_link db = {.source = db_source_new(address, false), .arena = call->arena};
    db_one(&db, "SELECT version FROM migrations", NULL, 0);
    int status = db.fault ? pl_cli_refuse_database(call, db.message) : PL_EXIT_FINE;
    const char *failure = db.fault ? NULL : copy(&db, path);
    if (failure) status = pl_cli_fail(call, "cannot write %s: %s", path, failure);
    db_close(&db);
    db_source_free(db.source);
    if (status == PL_EXIT_FINE) printf("Copied %s to %s\n", address, path);
    return status;
}
