// The room that a database takes, and that is left on the disk of a SQLite one.
#include "hub/db/driver.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { RESERVE = 8 << 20, RESERVE_PART = 256 << 10 };

typedef struct {
    char text[PATH_MAX];
} path;

static path beside(const db_source *source, const char *ending) {
    path made;
    (void)snprintf(made.text, sizeof made.text, "%s%s", source->address, ending);
    return made;
}

static int64_t file_size(const char *name) {
    struct stat status;
    return stat(name, &status) == 0 ? status.st_size : 0;
}

static int64_t free_on_disk(const db_source *source) {
    struct statvfs disk;
    if (statvfs(source->address, &disk) != 0 || !disk.f_blocks) return INT64_MAX / 2;
    return (int64_t)(disk.f_bavail * disk.f_frsize);
}

int64_t db_used_bytes(db_link *db) {
    const char *sql = db_is_embedded(db->source)
                          ? "SELECT page_size * (page_count - freelist_count)"
                            " FROM pragma_page_size, pragma_page_count, pragma_freelist_count"
                          : "SELECT pg_database_size(current_database())";
    db_row row = db_one(db, sql, NULL, 0);
    return row ? row[0].integer : 0;
}

// What is stored goes into the log first, and later into the database with all else in the log.
bool db_has_room(db_link *db, size_t bytes) {
    if (!db_is_embedded(db->source)) return true;
    int64_t needed = db_used_bytes(db) + (int64_t)bytes + RESERVE_PART;
    int64_t growth = PL_MAX(needed - file_size(db->source->address), 0);
    struct rlimit largest_file = {RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &largest_file);
    return (rlim_t)needed <= largest_file.rlim_cur &&
           growth + (int64_t)bytes <= free_on_disk(db->source);
}

void db_keep_reserve(const db_source *source) {
    if (!db_is_embedded(source)) return;
    path name = beside(source, "-reserve");
    int64_t wanted = PL_MIN(RESERVE, free_on_disk(source) / 8);
    if (wanted < RESERVE_PART || wanted <= file_size(name.text)) return;
    int file = open(name.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) return;
    posix_fallocate(file, 0, wanted);
    close(file);
}

bool db_spend_reserve(const db_source *source) {
    if (!db_is_embedded(source)) return false;
    path name = beside(source, "-reserve");
    int64_t size = file_size(name.text);
    return size > 0 && truncate(name.text, PL_MAX(size - RESERVE_PART, 0)) == 0;
}
